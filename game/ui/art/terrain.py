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


def draw_terrain(canvas: Canvas, terrain: Terrain) -> None:
    for x, y, mark in _terrain_marks(terrain, canvas.width, canvas.height):
        canvas.text(x, y, mark, "faint")
