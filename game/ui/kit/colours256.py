"""Chooses from the 256 colours of a terminal such as macOS Terminal.

Rich rounds each channel by itself, which turns a dark tint black and cream pink. Here the nearest colour is
found in Oklab, where distance follows the eye, and a tint keeps the hue that gives it its meaning.
"""

import math
from functools import cache

from rich.color import Color
from rich.color_triplet import ColorTriplet

Oklab = tuple[float, float, float]
"""Lightness, green to red, and blue to yellow."""

_NUMBERS = range(16, 256)
"""The first sixteen are left out, since each terminal has its own."""
_GREY = 0.03
"""A colour with less chroma than this has no hue to speak of."""
_SAME_HUE = math.radians(30)


def oklab(colour: ColorTriplet) -> Oklab:
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized)
    long = math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b)
    medium = math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b)
    short = math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b)
    return (
        0.2104542553 * long + 0.7936177850 * medium - 0.0040720468 * short,
        1.9779984951 * long - 2.4285922050 * medium + 0.4505937099 * short,
        0.0259040371 * long + 0.7827717662 * medium - 0.8086757660 * short,
    )


@cache
def _table() -> dict[int, Oklab]:
    return {number: oklab(Color.from_ansi(number).get_truecolor()) for number in _NUMBERS}


def _has_hue(colour: Oklab) -> bool:
    return math.hypot(*colour[1:]) >= _GREY


def _same_hue(one: Oklab, other: Oklab) -> bool:
    turn = math.atan2(one[2], one[1]) - math.atan2(other[2], other[1])
    return _has_hue(one) and abs(math.remainder(turn, math.tau)) <= _SAME_HUE


@cache
def nearest(colour: ColorTriplet, hue: ColorTriplet, *, may_be_grey: bool) -> int:
    """Find the number of the nearest colour that has the hue of `hue`. If that has none, it is a grey."""
    wanted, like, table = oklab(colour), oklab(hue), _table()
    numbers = [n for n in table if _has_hue(like) and _same_hue(table[n], like)]
    if may_be_grey or not numbers:
        numbers += [n for n in table if math.hypot(*table[n][1:]) < 0.001]
    return min(numbers, key=lambda number: math.dist(table[number], wanted))
