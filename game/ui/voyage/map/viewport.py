"""The part of the map that the window shows, and how it follows the cursor."""

from dataclasses import replace

from game.rules.travel.hexes import Hex, Size
from game.ui.kit.canvas import Canvas
from game.ui.voyage import symbols
from game.ui.voyage.map.hexgrid import Grid

_PANS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def _clamp(start: int, room: int, extent: int) -> int:
    """Keep a scroll position within the map. A map smaller than its room is centred."""
    return -((room - extent) // 2) if extent <= room else max(0, min(start, extent - room))


class Viewport:
    def __init__(self) -> None:
        self.following = True
        """Whether it keeps the cursor in sight. A click never moves the map from under the mouse."""
        self._grid: Grid | None = None

    def recentre(self) -> None:
        self._grid, self.following = None, True

    def pan(self, direction: str) -> None:
        if grid := self._grid:
            across, down = _PANS[direction]
            left, top = grid.left + 4 * across * grid.step, grid.top + 6 * down * grid.slant
            self._grid, self.following = replace(grid, left=left, top=top), False

    def grid(self, canvas: Canvas, size: Size, ship: Hex, cursor: Hex) -> Grid:
        whole, last = Grid.fitting(size, canvas.width, canvas.height), self._grid
        x, y = whole.centre(cursor)
        if last and replace(last, left=0, top=0) == whole:
            left, top = last.left, last.top
        else:
            ship_x, ship_y = whole.centre(ship)
            left, top = (x + ship_x - canvas.width) // 2, (y + ship_y - canvas.height) // 2 + 1
        if self.following:
            across, down = 2 * whole.step, 3 * whole.slant
            left = max(min(left, x - across), x + across - canvas.width + 1)
            top = max(min(top, y - down), y + down - canvas.height + 2)
        width, height = whole.extent
        self._grid = replace(
            whole, left=_clamp(left, canvas.width, width), top=_clamp(top, canvas.height, height)
        )
        return self._grid


def draw_margins(canvas: Canvas, grid: Grid, goal: Hex) -> None:
    """Draw an arrow to click at each edge where the map goes on, and one to a goal out of sight."""
    (width, height), right, bottom = grid.extent, canvas.width - 1, canvas.height - 1
    arrows = [
        (grid.left > 0, 0, bottom // 2, "←", "left"),
        (grid.left + canvas.width < width, right, bottom // 2, "→", "right"),
        (grid.top > 0, right // 2, 0, "↑", "up"),
        (grid.top + canvas.height < height, right // 2, bottom, "↓", "down"),
    ]
    for more, x, y, arrow, direction in arrows:
        if more:
            x = max(0, min(x - 1, right - 2))
            canvas.text(x, y, f" {arrow} ", "key bold on panel")
            canvas.hot(x, y, 3, 1, f"pan {direction}")
    if goal:
        x, y = grid.centre(goal)
        arrow = "→" if x > right else "←" if x < 0 else "↓" if y >= bottom else "↑" if y < 0 else ""
        if arrow:
            x, y = max(0, min(x, right - 2)), max(0, min(y, bottom))
            canvas.text(x, y, f" {symbols.GOAL[0]}{arrow}", "good bold on panel")
