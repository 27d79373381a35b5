"""The ships as pictures, two pixels to a cell. `assets/art.txt` has them, and says how they are written."""

from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from math import ceil

from game.rules.design import Design
from game.rules.dice import Stream
from game.ui.kit.canvas import Canvas, Stroke
from game.ui.kit.pixels import strokes_of

_ROLES = {"+": "text", "=": "dim", "-": "line", "_": "faint", "o": "accent", "*": "fire", "!": "bad"}
_SHADOW = str.maketrans("+=-", "=-_")
_PLATES = "#+="
_MOST_SCARS = 5
_MOST_HOLED = 0.4
"""The share of its plates that a ship has lost when it has no hull left."""


@dataclass(frozen=True)
class Sprite:
    width: int
    height: int
    strokes: tuple[Stroke, ...]

    @property
    def cells(self) -> list[tuple[int, int, str, str]]:
        """The column, row, character and style of each cell that it covers."""
        return [
            (x, y, char, style)
            for left, y, chars, styles in self.strokes
            for x, (char, style) in enumerate(zip(chars, styles, strict=True), left)
        ]

    def draw(self, canvas: Canvas, x: int, y: int, style: str | None = None) -> None:
        """Draw it over what is there or, given a style, its silhouette."""
        if style is None:
            canvas.picture(x, y, self.strokes)
            return
        for dx, dy, char, own in self.cells:
            canvas.text(x + dx, y + dy, "█" if " on " in own else char, style)


@cache
def _read_art() -> tuple[dict[str, list[list[str]]], dict[str, list[str]]]:
    """Read each picture in its sizes, as rows of pixels, and its two icons."""
    pictures: dict[str, list[list[str]]] = {}
    icons = {}
    for block in (files("assets") / "art.txt").read_text("utf-8").split("\n@ ")[1:]:
        head, *rows = block.strip().splitlines()
        name, kind, *glyphs = head.split()
        if kind == "icon":
            icons[name] = glyphs
            continue
        if kind == "top":
            rows += [row.translate(_SHADOW) for row in reversed(rows[:-1])]
        width = max(map(len, rows))
        rows = [row.ljust(width, ".") for row in rows + [""] * (len(rows) % 2)]
        pictures.setdefault(name, []).append(rows)
    return pictures, icons


def picture_of(design: Design) -> str:
    """Return the name of a ship's picture, followed by any rows of its own.

    A stored ship may name a picture or a chassis that this version lacks.
    """
    names = design.art, design.chassis.name
    return next((name for name in names if name.partition("\n")[0] in _read_art()[0]), "large")


def _resized(own: list[str], width: int, height: int) -> list[str]:
    """Return a ship's own rows, enlarged or thinned by a whole factor to fit so many pixels."""
    wide, high = max(1, *map(len, own)), len(own)
    own = [row.ljust(wide, ".") for row in own]
    if times := min(width // wide, height // high):
        rows = ["".join(pixel * times for pixel in row) for row in own for _ in range(times)]
    else:
        step = max(ceil(wide / width), ceil(high / height))
        rows = [row[(wide - 1) % step // 2 :: step] for row in own[(high - 1) % step // 2 :: step]]
    return rows + ["." * len(rows[0])] * (len(rows) % 2)


@lru_cache(maxsize=8)
def _weak_spots(rows: tuple[str, ...], name: str) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """Return a picture's plates in the order in which they are holed, and the middle of each scar."""
    plates = [(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel in _PLATES]
    stream = Stream.seeded("art", name)
    order = stream.shuffled(plates)
    blasts = list(enumerate(order[:7]))
    # Each blast grows from its middle, and the later ones start later.
    order.sort(key=lambda p: min([abs(p[0] - x) + abs(p[1] - y) + n for n, (x, y) in blasts]))
    return order, [stream.pick(plates) for _ in range(_MOST_SCARS if plates else 0)]


def _damaged(rows: list[str], name: str, harm: float, scars: int) -> list[list[str]]:
    """Put holes and scars in a picture. Holes always open in the same order, so damage only spreads."""
    grid, (plates, middles) = [list(row) for row in rows], _weak_spots(tuple(rows), name)
    holes, reach = round(len(plates) * _MOST_HOLED * harm), len(rows) // 6
    for n, (x, y) in enumerate(plates[:holes]):
        grid[y][x] = "." if n < holes // 5 else "_*_!_"[(x * 3 + y * 2 + x * y) % 5]
    for x, y in middles[:scars]:
        for step in range(-reach, reach + 1):
            if (x + step, y - step) in plates:
                grid[y - step][x + step] = "!"
    return grid


@lru_cache(maxsize=64)
def sprite(
    name: str,
    width: int,
    height: int,
    paint: str = "player",
    left: bool = False,
    harm: float = 0.0,
    scars: int = 0,
    cold: bool = False,
) -> Sprite:
    """Return a picture in the largest size that fits. Its name is a chassis's, or comes from `picture_of`.

    `harm` is the share of its hull that is lost, and a `cold` ship has no engine flames.
    """
    (pictures, icons), (name, *own) = _read_art(), name.split("\n")
    name = name if name in pictures else "large"  # A chassis that a file defines has no picture.
    fitting = [rows for rows in pictures[name] if len(rows[0]) <= width and len(rows) <= 2 * height]
    if not fitting:
        icon = icons[name][left]
        return Sprite(len(icon), 1, ((0, 0, icon, (paint,) * len(icon)),))
    rows = fitting[-1]
    if own:
        # It is drawn as large as it was written, or as its chassis if that is larger.
        rows = _resized(own, min(width, max(len(rows[0]), *map(len, own))), 2 * height)
    rows = [row.replace("*", ".") for row in rows] if cold else rows
    grid = _damaged(rows, name, harm, scars) if harm or scars else [list(row) for row in rows]
    roles = {**_ROLES, "#": paint}
    pixels = (map(roles.get, reversed(row) if left else row) for row in grid)
    return Sprite(len(grid[0]), len(grid) // 2, strokes_of(pixels))


def draw_ship(
    canvas: Canvas, name: str, paint: str = "player", left: bool = False, harm: float = 0.0, scars: int = 0
) -> None:
    """Draw the largest picture that fits, in the middle of the canvas."""
    art = sprite(name, canvas.width, canvas.height, paint, left, harm, scars)
    art.draw(canvas, (canvas.width - art.width) // 2, (canvas.height - art.height) // 2)
