"""A grid of cells to draw on. Text is only ever text here: no markup is read, and no escape gets through."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from game.ui.kit.cells import cells_of, chop

Span = tuple[str, str]
"""Text and its style: a role of the palette, then any of `bold`, `italic`, `reverse` and `on ROLE`."""

Line = list[Span]

Stroke = tuple[int, int, str, tuple[str, ...]]
"""A stretch of one row of a picture: its column, its row, its narrow characters and the style of each."""

_BOXES = {"light": "┌┐└┘─│", "round": "╭╮╰╯─│", "heavy": "┏┓┗┛━┃", "double": "╔╗╚╝═║"}


class Hotspot(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    action: str


def width_of(text: str) -> int:
    return len(cells_of(text))


def line_width(line: Line) -> int:
    return sum(width_of(text) for text, _ in line)


def fit(text: str, width: int) -> str:
    """Return the text, cut short with an ellipsis if it is wider than `width`."""
    cells = cells_of(text)
    if len(cells) <= width:
        return text
    if width <= 0:
        return ""
    return "".join(cells[: width - (1 if cells[width - 1] else 2)]) + "…"


def wrap(spans: Iterable[Span], width: int) -> list[Line]:
    """Break styled text into lines, at spaces and newlines."""
    return [line.copy() for line in _wrapped(tuple(spans), width)]


@lru_cache(maxsize=256)
def _wrapped(spans: tuple[Span, ...], width: int) -> list[Line]:
    lines: list[Line] = [[]]
    used, width = 0, max(2, width)
    for text, style in spans:
        for p, paragraph in enumerate(text.split("\n")):
            if p:
                lines.append([])
                used = 0
            whole = paragraph if used else paragraph.lstrip(" ")
            if used + width_of(whole) <= width:
                lines[-1].append((whole, style))
                used += width_of(whole)
                continue
            for w, word in enumerate(paragraph.split(" ")):
                gap = " " if w and used else ""
                for piece in chop(word, width) if len(cells_of(word)) > width else (word,):
                    size = len(cells_of(piece))
                    if size and used + len(gap) + size > width:
                        lines.append([])
                        used, gap = 0, ""
                    lines[-1].append((gap + piece, style))
                    used += len(gap) + size
    return [
        [("".join([text for text, _ in run]), style) for style, run in groupby(line, itemgetter(1))]
        for line in lines
    ]


def _between(cells: Sequence[str], start: int, end: int) -> list[str]:
    """Return a stretch of cells, with a blank for a wide character that either end cuts in half."""
    shown = list(cells[start : max(start, end)])
    if shown:
        shown[0] = shown[0] or " "
        if end < len(cells) and not cells[end]:
            shown[-1] = " "
    return shown


class Canvas:
    """A grid of cells. Coordinates are from its own corner, and what falls outside it is cut off."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.chars = [[" "] * width for _ in range(height)]
        self.styles = [["text"] * width for _ in range(height)]
        self.hotspots: list[Hotspot] = []
        self._left = self._top = 0

    def part(self, x: int, y: int, width: int, height: int) -> "Canvas":
        """Return a rectangle of this canvas as a canvas with coordinates of its own."""
        x, y = max(0, x), max(0, y)
        part = object.__new__(Canvas)
        part.width, part.height = max(0, min(width, self.width - x)), max(0, min(height, self.height - y))
        part.chars, part.styles, part.hotspots = self.chars, self.styles, self.hotspots
        part._left, part._top = self._left + x, self._top + y
        return part

    def text(self, x: int, y: int, text: str, style: str = "text", width: int | None = None) -> int:
        """Write text, cut short to `width` if given, and return the column after it."""
        cells = cells_of(text)
        if width is not None and len(cells) > width:
            cells = cells_of(fit(text, width))
        after = x + len(cells)
        if x < 0 or after > self.width:
            x, cells = max(0, x), _between(cells, max(0, -x), self.width - x)
        if not (cells and 0 <= y < self.height):
            return after
        row, left = self.chars[self._top + y], self._left + x
        right = left + len(cells)
        # Half of a wide character that is written over leaves a blank.
        if not row[left]:
            row[left - 1] = " "
        if right < len(row) and not row[right]:
            row[right] = " "
        row[left:right] = cells
        self.styles[self._top + y][left:right] = [style] * (right - left)
        return after

    def spans(self, x: int, y: int, spans: Iterable[Span], width: int | None = None) -> int:
        """Write styled pieces one after another, cut short at `width` or the edge."""
        end = self.width if width is None else x + width
        for text, style in spans:
            x = self.text(x, y, text, style, end - x)
        return x

    def picture(self, left: int, top: int, strokes: Iterable[Stroke]) -> None:
        """Draw a picture with its corner at a place. What lies between its strokes shows through."""
        for across, down, chars, styles in strokes:
            x, y = left + across, top + down
            start, end = max(0, x), min(self.width, self.text(x, y, chars))
            if start < end and 0 <= y < self.height:
                row = self.styles[self._top + y]
                row[self._left + start : self._left + end] = styles[start - x : end - x]

    def right(self, x: int, y: int, text: str, style: str = "text") -> int:
        """Write text that ends just before column `x`, and return the column where it starts."""
        start = x - width_of(text)
        self.text(start, y, text, style)
        return start

    def centre(self, y: int, text: str, style: str = "text") -> None:
        self.text(max(0, (self.width - width_of(text)) // 2), y, text, style, self.width)

    def paragraph(self, x: int, y: int, width: int, spans: Iterable[Span]) -> int:
        """Write wrapped text, and return the row after it."""
        return self.write(x, y, wrap(spans, width))

    def write(self, x: int, y: int, lines: Iterable[Line]) -> int:
        """Write lines one below another, and return the row after them."""
        for line in lines:
            self.spans(x, y, line)
            y += 1
        return y

    def fill(self, char: str = " ", style: str = "text") -> None:
        for y in range(self.height):
            self.text(0, y, char * self.width, style)

    def rule(self, y: int, title: str = "", style: str = "line") -> None:
        self.text(0, y, "─" * self.width, style)
        if title:
            self.text(1, y, f" {title} ", "heading", self.width - 2)

    def box(self, title: str = "", style: str = "line", kind: str = "round") -> "Canvas":
        """Clear the canvas, draw a frame along its edge, and return the inside."""
        nw, ne, sw, se, across, down = tuple(_BOXES[kind])
        inner = self.width - 2
        for y in range(1, self.height - 1):
            self.text(0, y, down + " " * inner + down, style)
        self.text(0, 0, nw + across * inner + ne, style)
        self.text(0, self.height - 1, sw + across * inner + se, style)
        if title:
            self.text(2, 0, f" {title} ", "heading", inner - 2)
        return self.part(1, 1, inner, self.height - 2)

    def bar(self, x: int, y: int, width: int, value: float, most: float, style: str = "good") -> int:
        """Draw a gauge that looks full or empty only when it is, and return the column after it."""
        filled = (
            width
            if value >= most
            else 0
            if value <= 0
            else min(width - 1, max(1, round(width * value / most)))
        )
        return self.text(self.text(x, y, "█" * filled, style), y, "░" * (width - filled), "faint")

    def tint(self, x: int, y: int, width: int, back: str) -> None:
        """Put a colour behind what is written in a stretch of a row."""
        if 0 <= y < self.height:
            row = self.styles[self._top + y]
            for at in range(self._left + max(0, x), self._left + min(self.width, x + width)):
                row[at] = f"{row[at].partition(' on ')[0]} on {back}"

    def fade(self) -> None:
        """Dim everything drawn so far, and remove its hotspots."""
        self.styles[:] = [["faint"] * len(row) for row in self.styles]
        self.hotspots.clear()

    def hot(self, x: int, y: int, width: int, height: int, action: str) -> None:
        """Make a click in this rectangle send an action. The last one drawn is on top."""
        width, height = min(width, self.width - x), min(height, self.height - y)
        self.hotspots.append(Hotspot(self._left + x, self._top + y, width, height, action))

    def mark_clicks(self, since: int, prefix: str) -> None:
        """Put a prefix on the action of every hotspot from index `since` on."""
        self.hotspots[since:] = [spot._replace(action=prefix + spot.action) for spot in self.hotspots[since:]]

    def action_at(self, x: int, y: int) -> str | None:
        hits = (s for s in reversed(self.hotspots) if s.x <= x < s.x + s.width and s.y <= y < s.y + s.height)
        return next((spot.action for spot in hits), None)

    def lines(self) -> list[str]:
        return ["".join(row) for row in self.chars]
