"""A line of text that the player types and edits."""

from bisect import bisect_left
from itertools import islice, pairwise

from game.ui.kit.canvas import Canvas, width_of
from game.ui.kit.cells import cells_of
from game.ui.kit.layout import FILL, split_columns


class TextField:
    """A page passes it keys with `typed` and clicks with `act`.

    The cursor steps over a wide character, or a letter with its marks, as one. While the field is empty it
    leaves the arrows, Home and End to the page.
    """

    def __init__(self, longest: int) -> None:
        self.text, self.longest = "", longest
        self.cursor = 0
        """The index in `text` at which typing goes in."""
        self._scrolled = 0
        """The number of cells that are out of sight on the left."""

    def clear(self) -> None:
        self.text, self.cursor = "", 0

    def _stops(self) -> list[int]:
        """Return the indexes at which the cursor may rest, from 0 to the end of the text."""
        starts, end = [], 0
        for cell in filter(None, cells_of(self.text)):
            starts.append(self.text.index(cell, end))
            end = starts[-1] + len(cell)
        return [0, *starts[1:], len(self.text)] if self.text else [0]

    def _replace(self, start: int, end: int, text: str = "") -> None:
        self.text = self.text[:start] + text + self.text[end:]
        stops = self._stops()
        self.cursor = stops[bisect_left(stops, start + len(text))]

    def typed(self, key: str, text: str) -> bool:
        """Take a key, or the text of a `paste`. Return False for a key that is no part of editing."""
        stops, cursor = self._stops(), self.cursor
        at = stops.index(cursor)
        before, after = stops[max(0, at - 1)], stops[min(len(stops) - 1, at + 1)]
        moves = {"left": before, "right": after, "home": 0, "end": len(self.text)}
        cuts = {
            "backspace": (before, cursor),
            "delete": (cursor, after),
            "ctrl+w": (self.text[:cursor].rstrip().rfind(" ") + 1, cursor),
            "ctrl+u": (0, len(self.text)),
        }
        if key in moves and self.text:
            self.cursor = moves[key]
        elif key in cuts:
            self._replace(*cuts[key])
        elif text:
            printable = filter(str.isprintable, " ".join(text.split()) if key == "paste" else text)
            self._replace(cursor, cursor, "".join(islice(printable, self.longest - len(self.text))))
        else:
            return False
        return True

    def act(self, action: str) -> bool:
        """Take a click. Return False for any other action."""
        verb, _, index = action.partition(" ")
        if verb == "caret":
            self.cursor = min(self._stops(), key=lambda stop: abs(stop - int(index)))
        return verb == "caret"

    def draw(self, canvas: Canvas, prompt: str) -> None:
        """Draw the text, scrolled to the cursor, on one row. While there is no text, draw the prompt."""
        canvas.fill(" ", "text on panel")
        canvas.hot(0, 0, canvas.width, 1, f"caret {len(self.text)}")
        left, row, right = split_columns(canvas, 1, FILL, 1)
        pieces = {start: self.text[start:end] for start, end in pairwise(self._stops())}
        pieces[len(self.text)] = "_" if self.cursor == len(self.text) else ""
        cursor_x, whole = width_of(self.text[: self.cursor]), width_of("".join(pieces.values()))
        least = cursor_x + width_of(pieces[self.cursor]) - row.width
        self._scrolled = max(0, least, min(self._scrolled, cursor_x, whole - row.width))
        x = -self._scrolled
        for start, piece in pieces.items():
            style = "bright bold"
            if start == self.cursor:
                style = "accent bold" if start == len(self.text) else "accent bold reverse"
            if 0 <= x < row.width:
                row.hot(x, 0, width_of(piece), 1, f"caret {start}")
            x = row.text(x, 0, piece, f"{style} on panel")
        if not self.text:
            row.text(x, 0, prompt, "dim italic on panel", row.width - x)
        for edge, sign, more in ((left, "‹", self._scrolled), (right, "›", x > row.width and self.text)):
            if more:
                edge.text(0, 0, sign, "dim on panel")
        left.hot(0, 0, 1, 1, "caret 0")
