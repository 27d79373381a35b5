"""Pictures with two pixels to a cell, and the game's display lettering."""

from itertools import groupby

from game.ui.kit.canvas import Canvas, Span

Pixels = dict[tuple[int, int], str]
"""The role of each pixel that is lit, by column and row."""

Stroke = tuple[int, int, str, str]
"""Column, row, text and style."""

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


def two_pixels(top: str | None, bottom: str | None) -> Span | None:
    """Return the cell that shows one pixel's role above another's. None is an unlit pixel."""
    if top and bottom:
        return ("█", top) if top == bottom else ("▀", f"{top} on {bottom}")
    return ("▀", top) if top else ("▄", bottom) if bottom else None


def strokes(pixels: Pixels, width: int, height: int) -> list[Stroke]:
    """Turn pixels into runs of like cells, within a size in cells."""
    result = []
    for y in range(height):
        x, cells = 0, (two_pixels(pixels.get((n, 2 * y)), pixels.get((n, 2 * y + 1))) for n in range(width))
        for look, run in groupby(cells):
            length = len(list(run))
            if look:
                result.append((x, y, look[0] * length, look[1]))
            x += length
    return result


def paint(canvas: Canvas, pixels: Pixels) -> None:
    for stroke in strokes(pixels, canvas.width, canvas.height):
        canvas.text(*stroke)
