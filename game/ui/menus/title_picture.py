"""The picture on the title screen: a freighter climbing away from a gas giant, under fire."""

from functools import lru_cache
from math import sin, sqrt

from game.ui.kit.canvas import Canvas
from game.ui.kit.chrome import starfield
from game.ui.kit.pixels import Pixels, lettering, paint, stamp

_SHIP = [
    "..................++...................",
    "..................+=...................",
    ".............++++++++++................",
    "...........++oo+oo++++==...............",
    ".......+++++++++++++++++++++++++++=....",
    "....++++ooo+++=###=###=###=+++++===**..",
    ".+++++oooo++++=###=###=###=++++-===****",
    "++++++++++++++++++++++++++++++++++=**..",
    "..============-%%%-%%%-%%%-======-.....",
    ".....=========-%%%-%%%-%%%-====-===**..",
    ".........-----==================-==****",
    "...............--=-.......-----===-**..",
    ".............---.......................",
]
_FIGHTER = ["....!!!.", ".....!..", "=+o++++*", ".....!..", "....!!!."]
_PAINT = {
    "+": "text",
    "=": "dim",
    "-": "line",
    "o": "accent",
    "#": "player",
    "%": "player/60",
    "*": "fire",
    "!": "enemy",
}
_SUNSET = dict(zip("0123456", ["bright", "heading", "heading", "warn", "warn", "fire", "fire"], strict=True))
_MOTTO = "♠ Play your card.  ♥ Run the well.  ♦ Jump.  ♣ Hope."
_NO_SUITS = str.maketrans("", "", "♠♥♦♣")
_BANDS = ("gas", "gas", "emp", "gas", "fire", "gas", "emp", "shield")


def scale_for(width: int, height: int) -> int:
    return 2 if width >= 150 and height >= 42 else 1


def _planet(pixels: Pixels, width: int, height: int) -> None:
    """Paint a gas giant whose centre is beyond the lower right corner, lit from the upper left."""
    radius = min(width * 0.52, height * 0.9)
    middle_x, middle_y = width * 0.88, height * 0.7 + radius
    for y in range(int(middle_y - radius), height):
        for x in range(max(0, int(middle_x - radius)), width):
            u, v = (x - middle_x) / radius, (y - middle_y) / radius
            if (depth := 1 - u * u - v * v) > 0:
                light = -0.45 * u - 0.8 * v - 0.75 * sqrt(depth) + 0.1
                band = int((v + 0.3 * u + 2) * 15 + 0.5 * sin(u * 14)) % len(_BANDS)
                pixels[x, y] = f"{_BANDS[band]}/{max(10, min(90, round(light * 10) * 10))}"


def _chase(pixels: Pixels, width: int, height: int, scale: int) -> None:
    x, y = width // 2 - 8 * scale, height * 42 // 100 - scale
    stern = x + len(_SHIP[0]) * scale
    for row in (6, 10):
        for step in range(12 * scale):
            for thick in range(scale):
                pixels[stern + step, y + row * scale + thick] = f"fire/{75 - step // scale // 2 * 10}"
    stamp(pixels, _SHIP, x, y, _PAINT, scale)
    left, top = min(width - 10 * scale, stern + 6 * scale), y - 3 * scale
    stamp(pixels, _FIGHTER, left, top, _PAINT, scale)
    stamp(pixels, ["!!!...!!!"], left - 12 * scale, top + 2 * scale, {"!": "bad"}, scale)


@lru_cache(maxsize=2)
def _title_picture(width: int, height: int, ascii_only: bool) -> Canvas:
    canvas, pixels, scale = Canvas(width, height), Pixels(), scale_for(width, height)
    starfield(canvas)
    _planet(pixels, width, 2 * height)
    _chase(pixels, width, 2 * height, scale)
    logo = lettering("BULKRUNNER", ascii_only and scale == 1)
    rows = (len(logo) + 1) // 2 * scale
    left, top = (width - len(logo[0]) * scale) // 2, height // 12 - ascii_only
    canvas.part(left, top, len(logo[0]) * scale, rows).fill()
    stamp(pixels, logo, left, 2 * top, _SUNSET, scale)
    paint(canvas, pixels)
    canvas.centre(top + rows, f" {_MOTTO.translate(_NO_SUITS) if ascii_only else _MOTTO} ", "dim")
    return canvas


def draw_title_picture(canvas: Canvas, ascii_only: bool) -> None:
    """Draw the picture over all of a window but its last row."""
    picture = _title_picture(canvas.width, canvas.height - 1, ascii_only)
    for y in range(picture.height):
        canvas.chars[y][:], canvas.styles[y][:] = picture.chars[y], picture.styles[y]
