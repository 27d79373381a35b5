"""Text that is longer than its room."""

from collections.abc import Sequence

from game.ui.kit.canvas import Canvas, Line


def scrollbar(canvas: Canvas, top: int, total: int) -> int:
    """Draw one in the last column if `total` rows do not fit, and return the columns that it took."""
    rows, x = canvas.height, canvas.width - 1
    if total <= rows or rows < 1:
        return 0
    size = max(1, rows * rows // total)
    start = round((rows - size) * top / (total - rows))
    for y in range(rows):
        thumb = start <= y < start + size
        canvas.text(x, y, "█" if thumb else "│", "dim" if thumb else "faint")
        if not thumb:
            canvas.hot(x, y, 1, 1, "page_up" if y < start else "page_down")
    return 1


def first_shown(cursor: int, room: int, total: int) -> int:
    """Return the first of `total` items to show, so that the cursor is near the middle of `room` of them."""
    return max(0, min(cursor - room // 2, total - room))


class Scroll:
    def __init__(self) -> None:
        self.top = 0
        self._rows = self._most = 0

    @property
    def needed(self) -> bool:
        """Whether the text overflowed when it was last drawn."""
        return self._most > 0

    def draw(self, canvas: Canvas, lines: Sequence[Line]) -> None:
        """Draw the lines in sight, with a scrollbar. They should leave the last two columns free."""
        self._rows, self._most = canvas.height, max(0, len(lines) - canvas.height)
        self.top = min(self.top, self._most)
        for y, line in enumerate(lines[self.top : self.top + canvas.height]):
            canvas.spans(0, y, line)
        scrollbar(canvas, self.top, len(lines))

    def act(self, action: str) -> bool:
        page = max(1, self._rows - 1)
        steps = {
            "up": -1,
            "down": 1,
            "page_up": -page,
            "page_down": page,
            "first": -self.top,
            "last": self._most,
        }
        if action in steps:
            self.top = max(0, min(self._most, self.top + steps[action]))
        return action in steps

    def turn(self, action: str) -> bool:
        """Scroll a page by left, right or the page keys, and leave up and down to a list beside it."""
        action = {"left": "page_up", "right": "page_down"}.get(action, action)
        return self.needed and action in ("page_up", "page_down") and self.act(action)
