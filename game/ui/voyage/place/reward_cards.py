"""The choice of rewards, laid out as cards. Money, repairs and the rest are buttons beneath them."""

from game.rules.choice import Choice
from game.rules.run.run_state import Reward
from game.ui.art.card_art import draw_card
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.layout import FILL, centred, inset, split_columns, split_rows
from game.ui.kit.menu import Menu
from game.ui.kit.scroll import first_shown
from game.ui.voyage.place import refit_preview
from game.ui.voyage.place.goods_lines import ROLES, describe
from game.ui.voyage.place.place_menu import Entry, PlaceMenu
from game.ui.voyage.place.place_scene import news_lines
from game.ui.voyage.system_picture import draw_surroundings
from game.ui.voyage.text_lines import GAP, lay_out, write, write_centred
from game.words.told import Told
from game.words.voyage import reward_words

_LEAST_CARD, _WIDEST_CARD, _LEAST_TALL = 20, 32, 12
_AIR = 4
"""The rows that a reward gets beyond its text, if they can be spared."""
_WIDEST_TEXT = 110
_ART_SIZES = ((9, 7), (7, 5), (5, 3))
_LEAST_PICTURE_ROWS = 7
_SLOT_ROWS = 7
_SUITS_ROWS = 1
"""The rows kept under the boxes for how a reward suits the ship, if its box has no room to say."""


class _RewardCard:
    """One reward's box, whose text is wrapped once for a width."""

    def __init__(self, place: PlaceMenu, stem: Choice, goods: Reward, width: int) -> None:
        self.goods, self.closed = goods, place.reason(stem)
        self._pad = 2 if width > 28 else 1 if width > 21 else 0
        self._role = "dim" if self.closed else ROLES[reward_words.kind_of(goods)]
        inner, said = width - 2 - 2 * self._pad, describe(place, stem)
        name: list[Line] = [] if goods.card else [[(reward_words.name(goods), f"{self._role} bold")]]
        self._name, self._does, self._suits = (lay_out(each, inner) for each in (name, said.does, said.suits))
        self.least_rows = 2 + len(self._name) + len(self._does) + (_ART_SIZES[-1][1] if goods.card else 0)
        """The rows that it needs to say what it does; below, to say how it suits the ship too."""
        self.whole_rows = self.least_rows + len(self._suits)

    def draw(self, canvas: Canvas, number: int, art_rows: int, *, here: bool) -> None:
        role = self._role
        inside = canvas.box("", "accent bold" if here else f"{role}/60", "double" if here else "round")
        canvas.centre(0, f" {reward_words.kind_of(self.goods)} ", role)
        key = f" {number}{' ✗' if self.closed else ''} "
        canvas.centre(canvas.height - 1, key, "dim" if self.closed else "key bold")
        room = inset(inside, left=self._pad, right=self._pad)
        if self.goods.card:
            art, room = split_rows(room, art_rows, FILL)
            draw_card(centred(art, art_rows + 2, art_rows), self.goods.card)
        elif canvas.height > self.whole_rows + 2:
            room = inset(room, top=1)
        suits = self._suits if canvas.height >= self.whole_rows else []
        write(room, [*self._name, GAP, *self._does, GAP, *suits])
        canvas.hot(0, 0, canvas.width, canvas.height, f"item {number - 1}")


def _draw_cards(canvas: Canvas, cards: list[_RewardCard], width: int, cursor: int) -> None:
    across = min(len(cards), canvas.width // width)
    first = first_shown(min(cursor, len(cards) - 1), across, len(cards))
    spare = min((canvas.height - card.whole_rows for card in cards if card.goods.card), default=0)
    least = _ART_SIZES[-1][1]
    art_rows = next((rows for _, rows in _ART_SIZES if rows - least <= spare), least)
    rooms = split_columns(centred(canvas, across * width, canvas.height), *[width] * across)
    for n, room in enumerate(rooms, first):
        cards[n].draw(room, n + 1, art_rows, here=n == cursor)
    if first:
        canvas.text(1, canvas.height - 1, "‹ more", "key bold")
    if first + across < len(cards):
        canvas.right(canvas.width - 1, canvas.height - 1, "more ›", "key bold")


def _draw_buttons(canvas: Canvas, menu: Menu[Entry], first: int) -> None:
    """Draw the menu's lines from `first` on as a row of buttons."""
    buttons = list(enumerate(menu.items))[first:]
    lead = f"Take {'one' if first > 1 else 'it'}, or:" if first else ""
    size = sum(len(item.label) + 6 for _, item in buttons)
    lead = lead if len(lead) + size <= canvas.width else ""
    x = canvas.text(max(0, (canvas.width - size - len(lead)) // 2), 0, lead, "heading bold") + 1
    for n, item in buttons:
        here = n == menu.cursor
        back = " on panel" if here else ""
        spans = [("► " if here else "  ", "accent"), (str(n + 1), "key bold"), (f" {item.label} ", "bright")]
        after = canvas.spans(x, 0, [(text, style + back) for text, style in spans])
        canvas.hot(x, 0, after - x, 1, f"item {n}")
        x = after + 1


def _changes(place: PlaceMenu, entry: Entry, *, with_suits: bool) -> list[Line]:
    """Return what is written under the cards while the cursor is on an entry."""
    if not (isinstance(entry, Choice) and place.goods(entry)):
        return [[("Sell a part, to make room for one of these.", "text")]]
    said, closed = describe(place, entry), place.reason(entry)
    refusal: list[Line] = [[(f"✗ {closed}", "warn")]] if closed else []
    suits: Line = [(text + " ", style) for line in said.suits for text, style in line]
    return [*refusal, *([suits] if with_suits and suits else []), *said.changes]


def draw_rewards(canvas: Canvas, place: PlaceMenu, menu: Menu[Entry], news: list[Told]) -> None:
    """Draw the rewards, and beneath them what the one under the cursor would change."""
    entries, entry = [item.value for item in menu.items], menu.items[menu.cursor].value
    stems = [each for each in entries if isinstance(each, Choice)]
    boxed = {s: goods for s in stems if (goods := place.goods(s)) and reward_words.kind_of(goods) in ROLES}
    width = max(_LEAST_CARD, min(_WIDEST_CARD, canvas.width // max(1, len(boxed))))
    cards = [_RewardCard(place, stem, goods, width) for stem, goods in boxed.items()]
    text_width = min(_WIDEST_TEXT, canvas.width - 2, max(78, width * len(cards)))

    # The rows go first to what each reward does, then to what it changes, how it suits, and the news.
    below = max(len(lay_out(_changes(place, each, with_suits=False), text_width)) for each in entries)
    least, whole = (
        max((getattr(c, rows) for c in cards), default=0) for rows in ("least_rows", "whole_rows")
    )
    free = canvas.height - 1 - below
    if whole > free:
        free = max(min(least, free), free - _SUITS_ROWS)
    told = news_lines(news, text_width, max(0, min(4, free - whole, free - _LEAST_TALL))) if news else []
    tall = max(least, min(free - len(told), max(whole + _AIR, _LEAST_TALL))) if cards else 0
    spare = free - len(told) - tall
    slot_rows = _SLOT_ROWS if spare > _SLOT_ROWS and any(map(place.changes_slots, stems)) else 0
    above = max(0, spare - slot_rows - 2)
    picture, text, boxes, buttons, foot = split_rows(
        canvas, above, len(told), tall, 2 if spare > 1 else 1, FILL
    )

    if above >= _LEAST_PICTURE_ROWS:
        draw_surroundings(centred(picture, min(canvas.width, 6 * above), above - 1), place.view)
    write_centred(text, told)
    if cards:
        _draw_cards(boxes, cards, width, menu.cursor)
    _draw_buttons(buttons, menu, len(cards))
    detail, slots = split_rows(centred(foot, text_width, foot.height), FILL, slot_rows)
    squeezed = menu.cursor < len(cards) and cards[menu.cursor].whole_rows > tall
    lines = lay_out(_changes(place, entry, with_suits=squeezed), detail.width)
    write(detail, lines if len(lines) <= detail.height else _changes(place, entry, with_suits=False))
    if slot_rows:
        refit = place.way(entry) if isinstance(entry, Choice) and place.changes_slots(entry) else None
        refit_preview.draw_slot_grid(slots, place.view, refit)
