"""Draws the places of a plan: side by side as cards on a table or, when they are too many, as a list."""

from dataclasses import dataclass, field
from typing import Literal

from game.rules.cards import Card, is_bad
from game.rules.fight.plan import DAMAGE_CONTROL, HELM
from game.ui.art.card_art import draw_card, mark_signs, small_card
from game.ui.fight.short_words import abbreviated, short_name
from game.ui.fight.turn_places import MOVE
from game.ui.kit.canvas import Canvas, Line, Span, fit, width_of
from game.ui.kit.layout import Flex, inset, share_out, split_columns
from game.ui.kit.scroll import first_shown

State = Literal["idle", "worked", "closed"]

_LIST_WIDTH = 39
_NAME_WIDTH = 13
_WORD_SLOT = 11
_HELM_COLUMN, _GUN_COLUMN, _NARROW_COLUMN = Flex(5, 10, 25), Flex(5, 9, 25), Flex(4, 8, 25)


@dataclass
class Spot:
    """What is shown at the helm, a station or the sleeve."""

    place: str
    state: State = "idle"
    card: Card | None = None
    want: str = ""
    """The card that it wants, in five cells at most."""
    lines: list[Line] = field(default_factory=list)
    """What stands under the card. A small window shows the first two."""
    worth: str = ""
    wanted: bool = False
    edge: Span | None = None
    """A word on the lower edge of a card that has no mark, such as the set that it is in."""
    grey: bool = False
    """Whether its card is drawn unlit."""
    family: str = ""
    """That of its weapon, if it is a gun."""
    actions: tuple[str, ...] = ()
    """What a click on each line does, once the cursor is there."""
    word: str = ""
    """What its slot holds in place of a card, such as who works it. The slot is then wider."""

    @property
    def narrow(self) -> bool:
        """Whether it can do with less width than a gun, the helm or the move."""
        return self.place not in (HELM, MOVE) and not self.family


def narrow_room(room: int) -> int:
    """Return the cells for text in a narrow place, where the others have so many."""
    return max(7, room * 4 // 5)


def _title(spot: Spot, spots: list[Spot], width: int) -> str:
    """Name a place within a width. A gun keeps its number, and the word that best tells it from the rest."""
    if width_of(spot.place) <= width:
        return spot.place
    if spot.place == DAMAGE_CONTROL:
        return fit("repair", width)
    base = spot.place.rstrip("0123456789 ") or spot.place
    number = spot.place.removeprefix(base)
    others = [other.place for other in spots if not other.place.startswith(base)]
    taken = {word.rstrip("s") for place in others for word in place.split()}
    words = [word for word in base.split() if width_of(word + number) <= width] or base.split()
    word = max(
        words, key=lambda each: (each.rstrip("s") not in taken, each.lower() == spot.family, len(each))
    )
    rest = base.split()[base.split().index(word) + 1 :]
    while rest and width_of(f"{word} {rest[0]}{number}") <= width:
        word = f"{word} {rest.pop(0)}"
    if width_of(word + number) > width:
        word = fit(word, min(5, width - len(number))).replace("…", ".")
    return word + number


def draw_slot(canvas: Canvas, text: str, style: str, frame: str, *, solid: bool = False) -> None:
    """Fill the canvas with the outline of a card that is not there, with a word in its middle."""
    inner, last = canvas.width - 2, canvas.height - 1
    across = ("─" if solid else "╌") * inner
    canvas.text(0, 0, f"╭{across}╮", frame)
    canvas.text(0, last, f"╰{across}╯", frame)
    for y in range(1, last):
        canvas.text(0, y, ("│" if solid else "╎") + " " * inner + ("│" if solid else "╎"), frame)
    if width_of(text) > inner:
        canvas.text(0, last // 2, " " * canvas.width)
    canvas.centre(last // 2, text, style)


def _mark_tags(card: Card, width: int, rows: int) -> list[Span]:
    """Name a card's marks, one to a row. The last row has all the rest, or else ends in `…`."""
    marks = sorted(card.marks, key=lambda mark: not mark.harmful)
    tags = []
    for n, mark in enumerate(marks[:rows], 1):
        name = abbreviated(mark.name, width)
        if n == rows < len(marks):
            rest = " ".join(each.name for each in marks[n - 1 :])
            name = rest if width_of(rest) <= width else fit(name.rstrip(".") + "…", width)
        tags.append((name, "bad" if mark.harmful else "emp"))
    return [(text, f"{role} bold reverse") for text, role in tags]


def draw_tags(canvas: Canvas, width: int, card: Card, edge: Span | None) -> None:
    """Draw a card's marks up from its lower edge, or else another word. They may pass the card's `width`."""
    tags = _mark_tags(card, canvas.width, max(1, canvas.height - 2)) or ([edge] if edge else [])
    for y, (text, style) in enumerate(tags, canvas.height - len(tags)):
        padded = text.center(width) if card.marks else text
        canvas.text(max(0, (width - width_of(padded)) // 2), y, padded, style)


def draw_face(canvas: Canvas, spot: Spot, here: bool) -> None:
    """Fill the canvas with a place's card, or with its empty slot."""
    if spot.card:
        draw_card(canvas, spot.card, spot.grey)
    elif spot.state == "closed":
        draw_slot(canvas, "✗", "dim", "accent" if here else "faint")
    else:
        worked = spot.state == "worked"
        frame = "accent" if here else "player" if worked else "line"
        text = short_name(spot.word, canvas.width) if spot.word else spot.want
        draw_slot(canvas, text, "bright bold" if here or worked else "text", frame, solid=worked)


def _name_style(spot: Spot, here: bool) -> str:
    if here:
        return "accent bold reverse"
    return {"worked": "player bold", "idle": "text", "closed": "dim"}[spot.state]


def _draw_column(canvas: Canvas, spot: Spot, name: str, here: bool, size: tuple[int, int]) -> None:
    room = canvas.width - 1
    canvas.text(0, 0, " ", "text")
    padded = name.upper() if spot.place == HELM else name
    canvas.text(canvas.text(1, 0, padded, _name_style(spot, here)), 0, " ")
    width, height = min(_WORD_SLOT, room - 1) if spot.word else min(size[0], room - 2), size[1]
    draw_face(canvas.part(1, 1, width, height), spot, here)
    if spot.card:
        draw_tags(
            canvas.part(1, 1, room - 1 if height == 3 else width + 1, height), width, spot.card, spot.edge
        )
    middle = 1 + height // 2
    if here:
        canvas.text(0, middle, "►", "accent bold")
    beside = 1 + width + (1 if room > width + max(2, len(spot.worth)) else 0)
    # A figure that was cut short would read as a smaller one.
    whole = (
        text for text in (spot.worth, spot.worth.removeprefix("+")) if beside + len(text) <= canvas.width
    )
    canvas.text(beside, middle, next(whole, ""), "good bold" if spot.wanted else "text")
    if spot.wanted:
        canvas.text(beside, middle - 1, "✓", "good bold")
    canvas.hot(0, 0, canvas.width, canvas.height, f"place {spot.place}")
    for y, line in enumerate(spot.lines[: canvas.height - 1 - height], 1 + height):
        canvas.spans(1, y, line, room)
    for y, action in enumerate(spot.actions, 1 + height):
        if action and (here or spot.place == HELM):
            canvas.hot(1, y, room, 1, action)


def _draw_row(row: Canvas, spot: Spot, name: str, here: bool) -> None:
    row.text(0, 0, "►" if here else "", "accent bold")
    row.text(1, 0, name, _name_style(spot, here))
    x = 1 + _NAME_WIDTH
    if spot.card:
        text, style = small_card(spot.card)
        row.text(x, 0, text, "text bold on line" if spot.grey else style)
        sign = mark_signs(spot.card)[:1], "bad bold" if is_bad(spot.card) else "emp bold"
        row.spans(x + 3, 0, [sign, ("✓" if spot.wanted else "", "good bold")])
    elif spot.state != "closed":
        row.text(x, 0, fit(spot.word, 5) or spot.want, "player bold" if spot.state == "worked" else "dim")
    x += 5 if spot.card else 6
    middle = x + (row.width - x) // 2
    for start, end, line in zip((x, middle), (middle - 1, row.width), spot.lines, strict=False):
        row.spans(start, 0, line, end - start)
    row.hot(0, 0, row.width, 1, f"place {spot.place}")


def _draw_list(canvas: Canvas, spots: list[Spot], cursor: str) -> None:
    """List the places from left to right and then down, and scroll if even that is too little room."""
    across, rows = max(1, canvas.width // _LIST_WIDTH), canvas.height
    needed = -(-len(spots) // across)
    if needed < rows:
        canvas.rule(0)
        canvas, rows = inset(canvas, top=1), rows - 1
    at = next((n for n, spot in enumerate(spots) if spot.place == cursor), 0)
    top, width = first_shown(at // across, rows, needed), (canvas.width - 1) // across
    for n, spot in enumerate(spots[top * across : (top + rows) * across]):
        row = canvas.part(n % across * width, n // across, width, 1)
        _draw_row(row, spot, _title(spot, spots, _NAME_WIDTH - 1), spot.place == cursor)
    for y, sign, more in ((0, "▲", top > 0), (rows - 1, "▼", top + rows < needed)):
        if more:
            canvas.text(canvas.width - 1, y, sign, "accent bold")


def column_room(width: int, guns: int, stations: int) -> int:
    """Return the cells that a line under a gun's card has, with so many stations beside the helm."""
    sizes = [_HELM_COLUMN, *[_GUN_COLUMN] * guns, *[_NARROW_COLUMN] * (stations - guns)]
    if sum(size.least for size in sizes) > width:
        return ((width - 1) // max(1, width // _LIST_WIDTH) - _NAME_WIDTH - 7) // 2
    return min(share_out(width, sizes)[: guns + 1]) - 1


def draw_spots(canvas: Canvas, spots: list[Spot], cursor: str, card_size: tuple[int, int]) -> None:
    """Draw the places, with their names on a rule above them. A click sends `place NAME`."""
    sizes = [
        _NARROW_COLUMN if spot.narrow else _GUN_COLUMN if spot.family else _HELM_COLUMN for spot in spots
    ]
    if sum(size.least for size in sizes) > canvas.width:
        _draw_list(canvas, spots, cursor)
        return
    canvas.rule(0)
    for spot, column in zip(spots, split_columns(canvas, *sizes), strict=True):
        _draw_column(column, spot, _title(spot, spots, column.width - 1), spot.place == cursor, card_size)
