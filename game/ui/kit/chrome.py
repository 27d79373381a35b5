"""What pages have in common: the key bar, the frame of a dialog, and the stars behind a menu."""

import random
from collections.abc import Iterable
from functools import lru_cache

from game.ui.kit.canvas import Canvas, width_of
from game.ui.kit.keys import DEFAULT_KEYS, Keymap
from game.ui.kit.layout import FILL, Flex, centred, inset, split_columns, split_rows
from game.ui.kit.page import KeyHint

_GAP = 2


def key_bar(canvas: Canvas, keymap: Keymap, hints: Iterable[KeyHint], always: Iterable[KeyHint] = ()) -> None:
    """Fill the last row with as many hints as fit, and against the right edge those shown `always`."""
    _, row = split_rows(canvas, FILL, 1)
    row.fill()

    def size(hint: KeyHint) -> int:
        return width_of(keymap.label(hint[0])) + 1 + width_of(hint[1])

    def put(x: int, hint: KeyHint) -> int:
        after = row.spans(x, 0, [(keymap.label(hint[0]), "key bold"), (" " + hint[1], "dim")])
        if hint[0] in DEFAULT_KEYS:
            row.hot(x, 0, after - x, 1, hint[0])
        return after + _GAP

    always = list(always)
    x = edge = row.width - 1 + _GAP - sum(size(hint) + _GAP for hint in always)
    for hint in always:
        x = put(x, hint)
    x = 1
    for hint in hints:
        if x + size(hint) + _GAP <= edge:
            x = put(x, hint)


def dialog(canvas: Canvas, width: int, height: int, title: str, style: str = "line") -> Canvas:
    """Draw a frame in the middle of the window, and return the room of that size inside it."""
    frame = centred(inset(canvas, bottom=1), min(width + 6, canvas.width - 2), height + 4)
    frame.hot(0, 0, frame.width, frame.height, "")
    return inset(frame.box(title, style), left=2, top=1, right=2, bottom=1)


@lru_cache(maxsize=8)
def _stars(width: int, height: int) -> list[tuple[int, int, str, str]]:
    sky = random.Random(7)
    looks = [("·", "faint")] * 6 + [(".", "faint")] * 3 + [("·", "dim"), ("+", "faint")]
    return [
        (sky.randrange(width), sky.randrange(height), *sky.choice(looks)) for _ in range(width * height // 36)
    ]


def starfield(canvas: Canvas) -> None:
    for x, y, star, style in _stars(canvas.width, canvas.height):
        canvas.text(x, y, star, style)


def page_frame(canvas: Canvas, title: str, note: str = "", width: int = 116, height: int = 36) -> Canvas:
    """Draw a titled frame in the middle of a starfield, and return the room inside it."""
    starfield(canvas)
    frame = centred(inset(canvas, bottom=1), width, height)
    inside = frame.box()
    x = frame.text(2, 0, f" {title.upper()} ", "heading bold", frame.width - 4)
    if note and x + width_of(note) + 6 < frame.width:
        frame.right(frame.width - 2, 0, f" {note} ", "dim")
    return inset(inside, left=1, right=1)


def tab_row(canvas: Canvas, names: Iterable[str], current: str) -> None:
    """Write the names of some sections along the first row. A click on one sends `section` and its number."""
    x = 0
    for n, name in enumerate(names):
        canvas.hot(x, 0, len(name) + 2, 1, f"section {n}")
        x = canvas.text(x, 0, f" {name} ", "heading bold reverse" if name == current else "dim")


def list_and_detail(canvas: Canvas, left: int) -> tuple[Canvas, Canvas]:
    """Draw a dividing line, and return the rooms for a list and for its details."""
    side, line, room = split_columns(canvas, left, 1, FILL, gap=1)
    line.fill("│", "faint")
    return inset(side, top=1), inset(room, top=1)


def picture_above(canvas: Canvas, lines: int) -> tuple[Canvas | None, Canvas]:
    """Split off room for a picture above so many lines of text, if they leave enough of it."""
    picture, _ = split_rows(canvas, Flex(most=10), lines, gap=1)
    return (picture, inset(canvas, top=picture.height + 1)) if picture.height >= 3 else (None, canvas)


def stars(won: int, possible: int) -> str:
    return "★" * won + "☆" * (possible - won)
