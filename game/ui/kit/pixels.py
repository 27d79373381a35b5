"""Pictures with two pixels to a cell, and the game's display lettering."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Any

from game.ui.kit.canvas import Canvas, Span, Stroke

Pixels = dict[tuple[int, int], str]
"""The role of each pixel that is lit, by column and row."""

_LETTERS = "BULKRNEOSTMADI"
_FONT = """
#####. ##..## ##.... ##..## #####. ##...## ###### .####. .##### ###### ##...## .####. #####. ##
##..## ##..## ##.... ##.##. ##..## ###..## ##.... ##..## ##.... ..##.. ###.### ##..## ##..## ##
##..## ##..## ##.... ####.. ##..## ####.## ##.... ##..## ##.... ..##.. ####### ##..## ##..## ##
#####. ##..## ##.... ###... #####. ##.#### #####. ##..## .####. ..##.. ##.#.## ###### ##..## ##
##..## ##..## ##.... ####.. ####.. ##..### ##.... ##..## ....## ..##.. ##...## ##..## ##..## ##
##..## ##..## ##.... ##.##. ##.##. ##...## ##.... ##..## ....## ..##.. ##...## ##..## ##..## ##
#####. .####. ###### ##..## ##..## ##...## ###### .####. #####. ..##.. ##...## ##..## #####. ##
"""
_GLYPHS = dict(zip(_LETTERS, zip(*map(str.split, _FONT.strip().splitlines()), strict=True), strict=True))
_GLYPHS[" "] = ("..",) * 7


def lettering(word: str, whole_cells: bool = False) -> list[str]:
    """Return a word in large letters: seven rows, in which a lit pixel is the digit of its row.

    With `whole_cells` each row comes twice, since half cells cannot be read in ASCII.
    """
    rows = [".".join(_GLYPHS[letter][y] for letter in word).replace("#", str(y)) for y in range(7)]
    return [row for row in rows for _ in range(1 + whole_cells)]


def stamp(pixels: Pixels, rows: list[str], x: int, y: int, roles: dict[str, str], scale: int = 1) -> None:
    """Light the pixels of a picture whose letters stand for roles."""
    for down in range(len(rows) * scale):
        row = rows[down // scale]
        for across in range(len(row) * scale):
            if role := roles.get(row[across // scale]):
                pixels[x + across, y + down] = role


@lru_cache(maxsize=1024)
def two_pixels(top: str | None, bottom: str | None) -> Span | None:
    """Return the cell that shows one pixel's role above another's. None is an unlit pixel."""
    if top and bottom:
        return ("█", top) if top == bottom else ("▀", f"{top} on {bottom}")
    return ("▀", top) if top else ("▄", bottom) if bottom else None


def strokes_of(rows: Iterable[Iterable[str | None]]) -> tuple[Stroke, ...]:
    """Turn an even number of rows of pixels, each a role or None, into cells."""
    result, pairs = [], iter(rows)
    for y, (above, below) in enumerate(zip(pairs, pairs, strict=True)):
        x = 0
        for lit, run in groupby(map(two_pixels, above, below), bool):
            cells: list[Any] = list(run)
            if lit:
                chars, styles = zip(*cells, strict=True)
                result.append((x, y, "".join(chars), styles))
            x += len(cells)
    return tuple(result)


def strokes(pixels: Pixels, width: int, height: int) -> tuple[Stroke, ...]:
    """Turn the pixels that lie within a size in cells into cells."""
    rows: list[list[str | None]] = [[None] * width for _ in range(2 * height)]
    for (x, y), role in pixels.items():
        if 0 <= x < width and 0 <= y < 2 * height:
            rows[y][x] = role
    return strokes_of(rows)


def paint(canvas: Canvas, pixels: Pixels) -> None:
    canvas.picture(0, 0, strokes(pixels, canvas.width, canvas.height))
