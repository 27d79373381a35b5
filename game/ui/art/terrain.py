"""What lies behind the ships."""

from functools import lru_cache
from math import sin

from game.rules.dice import Stream
from game.rules.tables import Terrain
from game.ui.kit.canvas import Canvas

_STARS = (("·",), ("·",), (".",), ("+",))
_THINGS: dict[Terrain, tuple[tuple[tuple[str, ...], ...], int]] = {
    "open": ((), 1),
    "asteroids": ((("▄▓▓▄", "▀▓▒▀"), ("▄▒",), ("▓▄",), ("▪",), ("•",), (" ▄▄", "▓▒▓▀")), 60),
    "debris": ((("╱",), ("╲",), ("▪",), ("┴─",), ("╘═",), ("▞",), ("╤╕",), ("▫",)), 30),
    "atmosphere": ((("~~~",), ("~~",), (" ░░░", "░░░░░░"), ("──",)), 70),
}
"""What floats in each terrain, and the cells that there are to each thing."""


@lru_cache(maxsize=16)
def _terrain_marks(terrain: Terrain, width: int, height: int) -> list[tuple[int, int, str]]:
    stream = Stream.seeded("terrain", terrain)
    marks = []
    for things, cells in ((() if terrain == "atmosphere" else _STARS, 34), _THINGS[terrain]):
        for _ in range(width * height // cells if things else 0):
            x, y = stream.d(width) - 1, stream.d(height) - 1
            marks += [(x, y + dy, row) for dy, row in enumerate(stream.pick(things))]
    if terrain == "atmosphere":
        ridge = ("▁▂▃▄▅▆▇"[round(3 + 2 * sin(x / 4) + sin(x / 1.7))] for x in range(width))
        marks.append((0, height - 1, "".join(ridge)))
    return marks


@lru_cache(maxsize=8)
def _planet(width: int, rise: int) -> list[tuple[int, str]]:
    """Return the rows of a planet's edge from the bottom up, each with its first column.

    `rise` is its height in eighths of a row.
    """
    half = min(width / 2, 8 + rise * 1.5)
    heights = [round(rise * (1 - ((x + 0.5 - width / 2) / half) ** 2)) for x in range(width)]
    rows = ["".join(" ▁▂▃▄▅▆▇█"[max(0, min(8, h - floor))] for h in heights) for floor in range(0, rise, 8)]
    return [(len(row) - len(row.lstrip()), row.strip()) for row in rows]


def draw_terrain(canvas: Canvas, terrain: Terrain) -> None:
    for x, y, mark in _terrain_marks(terrain, canvas.width, canvas.height):
        canvas.text(x, y, mark, "faint")
