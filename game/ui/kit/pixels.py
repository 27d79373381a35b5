"""Pictures with two pixels to a cell, and the game's display lettering."""

from game.ui.kit.canvas import Canvas

Pixels = dict[tuple[int, int], str]
"""The role of each pixel that is lit, by column and row."""

Cell = tuple[int, int, str, str]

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
    """Seven rows of pixels, in which each lit one is the digit of its row.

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


def cells(pixels: Pixels) -> list[Cell]:
    result = []
    for x, y in sorted({(x, y // 2) for x, y in pixels}):
        top, bottom = pixels.get((x, 2 * y)), pixels.get((x, 2 * y + 1))
        if top and bottom:
            result.append((x, y, "█", top) if top == bottom else (x, y, "▀", f"{top} on {bottom}"))
        elif role := top or bottom:
            result.append((x, y, "▀" if top else "▄", role))
    return result


def paint(canvas: Canvas, pixels: Pixels) -> None:
    for x, y, char, style in cells(pixels):
        canvas.text(x, y, char, style)
