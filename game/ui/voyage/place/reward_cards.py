"""The choice of rewards, laid out as cards."""

from game.rules.choice import Choice, Verb
from game.rules.queries import about_run
from game.rules.queries.voyage_odds import RewardOdds
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.layout import FILL, centred, inset, split_columns, split_rows
from game.ui.kit.menu import Menu
from game.ui.voyage.jump_planner import JumpPlanner
from game.ui.voyage.place import refit_preview
from game.ui.voyage.place.entry_details import details
from game.ui.voyage.place.place_menu import Entry, PlaceMenu
from game.ui.voyage.place.place_scene import news_lines
from game.ui.voyage.system_picture import draw_surroundings
from game.ui.voyage.text_lines import GAP, write, write_centred
from game.words import abilities, terms, wants
from game.words.told import Told

_LOOKS = {
    "talent": ("◆", "emp"),
    "part": ("■", "fire"),
    "repairs": ("+", "good"),
    "credits": ("$", "heading"),
}
_LEAST_CARD, _WIDEST_CARD = 16, 32
_LEAST_PICTURE_ROWS = 7


def _face(place: PlaceMenu, choice: Choice, odds: RewardOdds) -> tuple[str, list[Line]]:
    """Return a reward's name, and what it does."""
    view, reward = place.view, odds.reward
    if reward.kind == "credits":
        return terms.credits(reward.amount), [[(f"making {view.voyage.credits + reward.amount:,}", "text")]]
    if reward.kind == "repairs":
        hull = f"{view.ship.hull}→{view.ship.hull + reward.amount}▲"
        mended: list[Line] = [[("and all systems", "text")]] if view.ship.faults else []
        return "Patch the ship", [[("Hull ", "bright"), (hull, "good bold")], *mended]
    name = terms.capital(reward.name)
    if odds.refit and (fitting := about_run.fitting_of(view, choice)):
        size, free = (
            view.ship.design.width(fitting.part),
            odds.refit.before.slots - odds.refit.before.slots_used,
        )
        slots = f"{terms.count(size, 'slot')}, {free} free" if size else "needs no slot"
        return name, [
            [(abilities.pitch(fitting.part), "text")],
            *([[(bargain, "good")]] if (bargain := wants.part_bargain(view.rules, fitting.part)) else []),
            GAP,
            *refit_preview.changes(odds.refit),
            [(slots, "dim")],
        ]
    return name, [[(odds.text, "text")], GAP, [(f"for {odds.who}", "dim")]]


def _card(canvas: Canvas, place: PlaceMenu, choice: Choice, number: int, here: bool) -> None:
    odds, closed = place.odds(choice), place.reason(choice)
    assert isinstance(odds, RewardOdds)
    (glyph, role), (name, lines) = _LOOKS[odds.reward.kind], _face(place, choice, odds)
    role = "dim" if closed else role
    inside = canvas.box("", "accent bold" if here else f"{role}/60", "double" if here else "round")
    canvas.centre(0, f" {glyph} {odds.reward.kind} ", role)
    canvas.centre(canvas.height - 1, f" {number}{' ✗' if closed else ''} ", "dim" if closed else "key bold")
    pad = 2 if inside.width > 26 else 1 if inside.width > 17 else 0
    room = inset(inside, left=pad, top=1 if inside.height > 11 else 0, right=pad)
    write(room, [[(name, f"{role} bold")], GAP, *lines])
    canvas.hot(0, 0, canvas.width, canvas.height, f"item {number - 1}")


def _columns(place: PlaceMenu, takes: list[Choice]) -> list[list[Choice]]:
    """Sort the rewards into columns. Credits and repairs need few words, so they share one."""
    small = [c for c in takes if isinstance(odds := place.odds(c), RewardOdds) and odds.reward.amount]
    return [[choice] for choice in takes if choice not in small] + ([small] if small else [])


def _draw_cards(canvas: Canvas, place: PlaceMenu, takes: list[Choice], cursor: int) -> None:
    columns = _columns(place, takes)
    across = min(len(columns), canvas.width // _LEAST_CARD)
    width = min(_WIDEST_CARD, canvas.width // across)
    reached = next((n for n, column in enumerate(columns) if takes[min(cursor, len(takes) - 1)] in column), 0)
    first = max(0, reached + 1 - across)
    title, body = split_rows(canvas, 1, FILL)
    more = f" of {len(takes)}: ← → for more" if across < len(columns) else ""
    title.centre(0, f"Take one{more}", "heading bold")
    rooms = split_columns(centred(body, across * width, body.height), *[width] * across)
    for room, column in zip(rooms, columns[first:], strict=False):
        room = inset(room, right=1 if width > 20 else 0)
        cards = split_rows(room, *[room.height // len(column)] * len(column))
        for card, choice in zip(cards, column, strict=True):
            _card(card, place, choice, takes.index(choice) + 1, takes.index(choice) == cursor)


def _draw_buttons(canvas: Canvas, menu: Menu[Entry], first: int) -> int:
    """Draw the menu's lines from `first` on as a row of buttons, and return the column after them."""
    x = 1
    for n, item in enumerate(menu.items[first:], first):
        back = " on panel" if n == menu.cursor else ""
        spans = [("► " if back else "  ", "accent"), (str(n + 1), "key"), (f" {item.label} ", "text")]
        after = canvas.spans(x, 0, [(text, style + back) for text, style in spans])
        canvas.hot(x, 0, after - x, 1, f"item {n}")
        x = after + 1
    return x


def draw_rewards(
    canvas: Canvas, place: PlaceMenu, menu: Menu[Entry], planner: JumpPlanner, news: list[Told]
) -> None:
    """Draw the rewards as cards, and the rest of the menu as a row of buttons under them."""
    takes = [i.value for i in menu.items if isinstance(i.value, Choice) and i.value.verb == Verb.TAKE]
    lines = news_lines(news, min(110, canvas.width - 4), 3 if canvas.height < 22 else 4)
    tall = min(15, canvas.height - len(lines) - 1)
    spare = canvas.height - len(lines) - tall - 1
    slot_rows = min(7, spare) if spare >= 5 else 0
    above = spare - slot_rows
    has_picture = above >= _LEAST_PICTURE_ROWS
    picture, text, cards, foot = split_rows(
        canvas, above if has_picture else min(above, 1), len(lines), tall, FILL
    )
    if has_picture:
        draw_surroundings(
            centred(inset(picture, bottom=1), min(canvas.width, 6 * above), above - 1), place.view
        )
    write_centred(text, lines)
    _draw_cards(cards, place, takes, menu.cursor)
    after = _draw_buttons(foot, menu, len(takes))
    entry = menu.items[menu.cursor].value
    if isinstance(entry, Choice) and (closed := place.reason(entry)):
        foot.text(after, 0, f"✗ {closed}", "warn", foot.width - after)
    if isinstance(entry, Choice) and entry not in takes and not closed:
        _, half = split_columns(foot, FILL, FILL)
        write(half, details(place, entry, planner, half.width))
    elif slot_rows:
        odds = place.odds(entry) if isinstance(entry, Choice) else None
        part = entry if isinstance(entry, Choice) and isinstance(odds, RewardOdds) and odds.refit else None
        refit_preview.draw_slot_grid(split_rows(foot, 1, slot_rows)[1], place.view, part)
