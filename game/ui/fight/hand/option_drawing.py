"""The lower half of the hand: speeds as tiles, cards as cards, and any other choice as a list."""

from game.rules.choice import Choice, Verb
from game.rules.fight import forecast
from game.rules.game_state import View
from game.rules.queries.about_game import gravity_well
from game.ui.art.card_art import draw_card
from game.ui.fight import short_words
from game.ui.fight.hand.hand_options import Option
from game.ui.kit.canvas import Canvas, Line, width_of, wrap
from game.ui.kit.menu import Menu
from game.ui.kit.scroll import first_shown
from game.ui.kit.text_fit import shorten
from game.words import terms
from game.words.terms import percent

_SIZES = ((11, 8, 13), (9, 7, 11), (9, 7, 10), (7, 5, 9), (7, 5, 8), (5, 5, 6), (4, 5, 5))
"""A card's width and height, and the columns from one card to the next."""

_HEADS = "chance kill"
_BANDS = {"short": "shrt", "medium": "med"}

_WORDS = 33
"""The columns that the words beside the cards keep, however many cards there are."""


def _draw_lines(canvas: Canvas, lines: list[Line]) -> None:
    """Draw lines, each indented after its sign.

    If they do not fit, a dim last line is dropped, and then long lines are cut and not wrapped.
    """
    wrapped = [wrap(line[1:], canvas.width - 2) for line in lines]
    if sum(map(len, wrapped)) > canvas.height and lines[-1][-1][1] == "dim":
        lines, wrapped = lines[:-1], wrapped[:-1]
    spare, y = canvas.height - len(lines), 0
    for line, rows in zip(lines, wrapped, strict=True):
        canvas.spans(0, y, line[:1])
        shown = rows if len(rows) - 1 <= max(0, spare) else [line[1:]]
        spare -= len(shown) - 1
        for row in shown:
            canvas.spans(2, y, row)
            y += 1


def _closed_reason(option: Option) -> list[Line]:
    return [[("✗ ", "warn bold"), (option.closed, "warn")]] if option.closed else []


def _gauge(canvas: Canvas, y: int, name: str, chance: float, style: str) -> None:
    canvas.text(0, y, name, "dim")
    if (size := canvas.width - 14) > 4:
        full = round(size * chance)
        canvas.spans(9, y, [("━" * full, style), ("─" * (size - full), "faint")])
    canvas.right(canvas.width, y, percent(chance), "bright bold")


def _draw_speed(tile: Canvas, odds: forecast.SpeedOdds, number: int) -> None:
    edge = sum(n for name, n in odds.modifiers.items() if "fast" in name)
    tile.spans(0, 0, [(str(odds.speed), "bright bold"), ("›" * number, "player bold")])
    tile.right(tile.width, 0, f"faster {edge:+}" if edge else "", "good")
    rows = [("success", odds.success), ("+1 card", odds.raises[0]), ("+2 cards", odds.raises[1])]
    for y, (name, chance) in enumerate(rows[: tile.height - 2], 1):
        _gauge(tile, y, name, chance, "good" if y == 1 else "player")
    tile.text(0, tile.height - 1, terms.count(odds.actions, "slot action"), "dim" if odds.actions else "warn")


def _draw_jump(tile: Canvas, view: View) -> None:
    risk, hours, _ = gravity_well(view)
    tile.text(0, 0, "in the well" if risk else "clear to jump", "warn" if risk else "good bold")
    tile.spans(0, 1, [(f"{risk}%", "bad bold" if risk else "good bold"), (" scattered", "text")])
    tile.bar(0, 2, tile.width, risk, 100, "bad")
    tile.text(0, tile.height - 1, f"{terms.count(hours, 'round')} to go" if hours else "to the map", "dim")


def draw_speeds(canvas: Canvas, view: View, options: list[Option], cursor: int | None) -> None:
    width = min(30, (canvas.width - 1) // len(options))
    height = 7 if canvas.height > 9 else 6
    for n, option in enumerate(options):
        frame = canvas.part(1 + n * width, 0, width - (width > 20), height)
        here = n == cursor
        inside = frame.box("", "accent" if here else "line", "heavy" if here else "round")
        tone = "dim" if option.closed else "bright bold" if here else "text"
        frame.spans(1, 0, [(f"{'►' if here else ' '}{n + 1} ", "key bold"), (f"{option.label} ", tone)])
        tile = inside.part(1, 0, inside.width - 2, inside.height)
        if option.closed:
            tile.paragraph(0, 0, tile.width, [(option.closed, "dim")])
        elif isinstance(option.odds, forecast.SpeedOdds):
            _draw_speed(tile, option.odds, n + 1)
        else:
            _draw_jump(tile, view)
        frame.hot(0, 0, frame.width, height, f"item {n}")
    if cursor is not None:
        y = height + (canvas.height > 10)
        for line in _closed_reason(options[cursor]) or options[cursor].lines:
            y = canvas.paragraph(2, y, canvas.width - 3, line)


def _draw_under(column: Canvas, option: Option, number: int, here: bool, best: float) -> None:
    """Draw what stands under a card: its key, and the damage to deal and take or its range."""
    back, odds = " on panel" if here else "", option.odds
    column.fill(" ", "text" + back)
    key = str(number) if number < 10 else " "
    column.centre(0, f"►{key}◄" if here else key, ("dim" if option.closed else "key bold") + back)
    if isinstance(odds, forecast.CardOdds):
        deal, take = (
            ("dim", "dim") if option.closed else ("good" + (" bold" if odds.deal == best else ""), "bad")
        )
        column.centre(1, short_words.amount(odds.deal), deal + back)
        column.centre(2, short_words.amount(odds.take) + ("?" if odds.guessed else ""), take + back)
    else:
        band = option.note.split()[0]
        column.centre(1, band if len(band) <= column.width else _BANDS.get(band, band), "dim" + back)


def _draw_card_border(canvas: Canvas, x: int, width: int, height: int, closed: bool, role: str) -> None:
    """Draw a border round a card, half a cell thick above and below so that it looks even."""
    edge = f"{'line' if closed else 'card'} on {role}"
    canvas.text(x, 0, "▄" * width, edge)
    canvas.text(x, height - 1, "▀" * width, edge)
    side = ("█", role) if role == "accent" else (" ", f"text on {role}")
    for y in range(height):
        canvas.text(x - 1, y, *side)
        canvas.text(x + width, y, *side)


def draw_cards(canvas: Canvas, options: list[Option], cursor: int | None, dealt: float) -> None:
    """Draw the cards side by side, narrower if they are many, and describe the one picked.

    `dealt` is how far the animation of the deal has come, from 0 to 1.
    """
    room = canvas.width - _WORDS - 7
    sizes = [size for size in _SIZES if size[1] + 3 <= max(8, canvas.height)]
    width, height, pitch = next((size for size in sizes if size[2] * len(options) <= room), sizes[-1])
    shown = min(len(options), room // pitch)
    first = first_shown(cursor or 0, shown, len(options))
    figures = [o.odds for o in options if isinstance(o.odds, forecast.CardOdds) and not o.closed]
    best = max((odds.deal for odds in figures), default=0)
    if figures:
        canvas.text(1, height + 1, "deal", "dim")
        canvas.text(1, height + 2, "take", "dim")
    for place, option in enumerate(options[first : first + shown]):
        n, x = first + place, 7 + place * pitch
        # Each card in its turn slides out face down, narrows, and widens face up.
        stage = min(1.0, max(0.0, dealt * 1.6 - 0.6 * place / shown))
        if stage < 1:
            turned = max(1, round(width * min(1, abs(stage - 0.7) / 0.3)))
            at = round(x * min(1, stage / 0.4)) + (width - turned) // 2
            draw_card(canvas.part(at, 0, turned, height), option.card if stage > 0.7 else None)
            continue
        draw_card(canvas.part(x, 0, width, height), option.card, bool(option.closed))
        if n == cursor or pitch > width + 1:
            _draw_card_border(
                canvas, x, width, height, bool(option.closed), "accent" if n == cursor else "panel"
            )
        if option.closed or option.card in option.fight.player.sleeve:
            word = (("✗", "barred") if option.closed else ("kept", "sleeve"))[width > 5]
            canvas.text(x, 0, word.center(width), "text on line" if option.closed else "player reverse")
        _draw_under(canvas.part(x, height, width, 3 if figures else 2), option, n + 1, n == cursor, best)
        canvas.hot(x, 0, width, height + 3, f"item {n}")
    end = 7 + shown * pitch
    for x, more, sign, action in ((3, first, "‹", "left"), (end, len(options) - shown - first, "›", "right")):
        if more:
            canvas.text(x, height // 2, sign, "key bold")
            canvas.hot(x, 0, 1, height, action)
    if cursor is not None and dealt >= 1:
        option, words = (
            options[cursor],
            canvas.part(end + 1 + (shown < len(options)), 0, canvas.width, canvas.height),
        )
        words = words.part(0, 0, words.width - 1, words.height)
        title = [
            (terms.capital(terms.card(option.choice.what)), "bright bold"),
            (f"  {option.note}", "bright"),
        ]
        words.spans(0, 0, title)
        _draw_lines(words.part(0, 1, words.width, words.height), _closed_reason(option) + option.lines)


def _figures(odds: object) -> str:
    """Format the columns under `_HEADS`. A beam shows its chance to grip in place of a kill."""
    if not isinstance(odds, forecast.ShotOdds):
        return f"{short_words.chances(odds):>6}"
    chance = f"{percent(odds.hit):>6}"
    if odds.grab is not None:
        return f"{chance} {percent(odds.grab):>4} {'take' if odds.captures else 'hold'}"
    return chance + (f" {percent(odds.kill):>4}" if odds.dice.count else "")


def _draw_orders(canvas: Canvas, orders: dict[Choice, object]) -> None:
    """Draw a heading and a row for each order. A target that all share is named once."""
    who = min(canvas.width // 5, max(width_of(order.who) for order in orders))
    figures = [_figures(odds) for odds in orders.values()]
    end = max(0, min(canvas.width, 72) - max(len(_HEADS), *map(len, figures)))
    targets = {order.target for order in orders} - {""}
    shared, room = targets.pop() if len(targets) == 1 else "", end - who - 1
    canvas.spans(0, 0, [("At ", "dim"), (shared, "enemy")] if shared else [], end - 1)
    canvas.text(end, 0, _HEADS[: max(map(len, figures))], "dim")
    for y, (order, figure) in enumerate(zip(orders, figures, strict=True), 1):
        if y == canvas.height - 1 and len(orders) > y:
            canvas.text(0, y, f"and {len(orders) - y + 1} more", "dim")
            break
        canvas.text(0, y, order.who, "player", who)
        canvas.text(end, y, figure, "bright")
        task = order.what if order.verb == Verb.FIRE else f"{order.verb} {order.what}".strip()
        target = "" if shared else shorten(order.target, max(9, room - width_of(task) - 3))
        x = canvas.text(who + 1, y, shorten(task, room - (width_of(target) + 3 if target else 0)))
        canvas.spans(x, y, [(" → ", "dim"), (target, "enemy")] if target else [])


def draw_list(canvas: Canvas, menu: Menu[Choice], option: Option, focus: bool) -> None:
    """Draw the options as a menu, and beside it what the one under the cursor does."""
    widest = max(width_of(item.label) + width_of(item.note) for item in menu.items) + 7
    width = max(21, min(widest, canvas.width // 2))
    top = canvas.height > 10 or len(menu.items) < canvas.height - 1
    menu.draw(canvas.part(1, top, width, canvas.height - top), focus=focus)
    words = canvas.part(width + 3, top, canvas.width - width - 4, canvas.height - top)
    if isinstance(option.odds, dict) and option.odds:
        words = canvas.part(width + 3, 0, words.width, canvas.height)
        _draw_orders(words, option.odds)
        under = len(option.odds) + 1
        words = words.part(0, under + (under + len(option.lines) < words.height), words.width, words.height)
    _draw_lines(words, _closed_reason(option) + option.lines)
