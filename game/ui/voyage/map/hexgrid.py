"""Where hexes fall among the cells of a canvas, and how their edges are drawn."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.rules.travel.hexes import Hex, Size, hex_at, place
from game.ui.kit.canvas import Canvas

NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_WEST = SIDES = range(6)

_SHAPES = ((2, 7), (2, 6), (2, 5), (2, 4), (1, 5), (1, 4), (1, 3))
"""The rows of a slanting edge and the columns of a flat one, from the roomiest hex to the tightest."""
_ENOUGH = (15, 10)
"""The columns and rows worth seeing at once of a map that is larger."""


def beside(where: Hex, side: int, size: Size) -> Hex | None:
    """Return the hex across an edge, if it is on the map."""
    column, row = place(where)
    low = 1 - column % 2
    across, down = ((0, -1), (1, low - 1), (1, low), (0, 1), (-1, low), (-1, low - 1))[side]
    column, row = column + across, row + down
    return hex_at(column, row) if 1 <= column <= size[0] and 1 <= row <= size[1] else None


@dataclass(frozen=True)
class Grid:
    size: Size
    slant: int
    flat: int
    left: int = 0
    top: int = 0
    """How many cells of the map lie beyond the canvas's left and top edges."""

    @classmethod
    def fitting(cls, size: Size, width: int, height: int) -> "Grid":
        """Return the grid with the largest hexes that shows the whole map, or enough of a large one."""
        wanted = (min(size[0], _ENOUGH[0]), min(size[1], _ENOUGH[1]))
        for shape in _SHAPES:
            across, down = cls(wanted, *shape).extent
            if across <= width and down <= height:
                return cls(size, *shape)
        return cls(size, *_SHAPES[-1])

    @property
    def step(self) -> int:
        """The cells from one column to the next."""
        return self.slant + self.flat

    @property
    def extent(self) -> tuple[int, int]:
        return self.size[0] * self.step + self.slant, (2 * self.size[1] + 1) * self.slant + 1

    def corner(self, where: Hex) -> tuple[int, int]:
        """Return the column of a hex's leftmost cell, and the row of its top edge."""
        column, row = place(where)
        return (column - 1) * self.step - self.left, (2 * row - 1 - column % 2) * self.slant - self.top

    def centre(self, where: Hex) -> tuple[int, int]:
        x, y = self.corner(where)
        return x + self.slant + (self.flat - 1) // 2, y + self.slant

    def inside(self, where: Hex) -> list[tuple[int, int, int]]:
        """Return the column, row and width of each row within a hex. The last is also its bottom edge."""
        (x, y), slant = self.corner(where), self.slant
        insets = [*range(slant, 0, -1), *range(1, slant + 1)]
        return [(x + inset, y + 1 + n, self.flat + 2 * (slant - inset)) for n, inset in enumerate(insets)]

    def columns(self, canvas: Canvas) -> range:
        """Return the columns of hexes that show, in whole or in part."""
        last = min(self.size[0], (self.left + canvas.width - 1) // self.step + 1)
        return range(max(1, (self.left - self.slant) // self.step + 1), last + 1)

    def visible(self, canvas: Canvas) -> list[Hex]:
        tall = 2 * self.slant
        rows = range(max(1, self.top // tall), min(self.size[1], (self.top + canvas.height) // tall + 1) + 1)
        return [hex_at(column, row) for column in self.columns(canvas) for row in rows]

    def _edge(self, where: Hex, side: int) -> Iterator[tuple[int, int, str]]:
        (x, y), slant, flat = self.corner(where), self.slant, self.flat
        if side in (NORTH, SOUTH):
            yield x + slant, y + 2 * slant if side == SOUTH else y, "_" * flat
            return
        for n in range(slant):
            if side == NORTH_EAST:
                yield x + slant + flat + n, y + 1 + n, "╲"
            elif side == SOUTH_EAST:
                yield x + 2 * slant + flat - 1 - n, y + slant + 1 + n, "╱"
            elif side == SOUTH_WEST:
                yield x + n, y + slant + 1 + n, "╲"
            else:
                yield x + slant - 1 - n, y + 1 + n, "╱"

    def draw_all(self, canvas: Canvas, style: str) -> None:
        """Draw every hex that shows, a row of cells at a time."""
        slant, flat, columns = self.slant, self.flat, self.columns(canvas)
        start = (columns.start - 1) * self.step - self.left
        for y in range(canvas.height):
            row = [" "] * (len(columns) * self.step + slant)
            for n, column in enumerate(columns):
                x, down = n * self.step, y + self.top - slant * (1 - column % 2)
                if not 0 <= down <= 2 * slant * self.size[1]:
                    continue
                if down % (2 * slant) == 0:
                    row[x + slant : x + slant + flat] = "_" * flat
                if down:
                    part = (down - 1) % (2 * slant)
                    inset, left, right = (
                        (slant - 1 - part, "╱", "╲") if part < slant else (part - slant, "╲", "╱")
                    )
                    row[x + inset], row[x + 2 * slant + flat - 1 - inset] = left, right
            canvas.text(start, y, "".join(row), style)

    def outline(self, canvas: Canvas, where: Hex, style: str, sides: Iterable[int] = SIDES) -> None:
        for side in sides:
            for x, y, text in self._edge(where, side):
                canvas.text(x, y, text, style)

    def add_hotspot(self, canvas: Canvas, where: Hex, action: str) -> None:
        x, y = self.corner(where)
        x, y = x + 1, y + 1
        width, height = self.step + min(0, x), 2 * self.slant + min(0, y)
        canvas.hot(max(0, x), max(0, y), width, height, action)
