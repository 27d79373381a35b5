"""Globes and sprites from `assets/scenery.yaml`, painted two pixels to a cell."""

import math
import random
from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from game.content.assets import read_asset
from game.ui.kit.pixels import Pixels, stamp

_LIGHT = (-0.66, -0.42, 0.62)
_SHADES = ("/15", "/25", "/40", "/60", "/80", "")
_DAYLIGHT = (-0.15, 0.08, 0.3, 0.55, 0.8)
"""The light at which each shade gives way to the next."""
_TILT = 0.22
RING = 1.9
"""The outer radius of a ring, in radii of its planet."""


@dataclass(frozen=True)
class Globe:
    paint: Literal["bands", "patches", "glows"]
    colours: tuple[str, ...]
    ring: str = ""


@dataclass(frozen=True)
class Scenery:
    globes: dict[str, tuple[Globe, ...]]
    inks: dict[str, str]
    sprites: dict[str, tuple[str, ...]]
    """The pictures of each sprite, from the smallest up."""
    paints: tuple[str, ...]
    faces: dict[str, tuple[str, ...]]


@cache
def scenery() -> Scenery:
    return read_asset("scenery.yaml", Scenery)


def _ground(rng: random.Random) -> Callable[[float, float, float], float]:
    """Return a smooth, wandering height from 0 to 1 at each point of a sphere."""
    waves = [
        (*(rng.uniform(-scale, scale) for _ in range(3)), rng.uniform(0, math.tau))
        for scale in (4, 4, 5, 6, 8, 10)
    ]

    def height(x: float, y: float, z: float) -> float:
        total = 0.0
        for a, b, c, d in waves:
            total += math.sin(a * x + b * y + c * z + d)
        return 0.5 + total / 7

    return height


def _around(x: int, y: int, radius: float, wide: float) -> list[tuple[tuple[int, int], float, float]]:
    """List the pixels of a box two radii tall and `wide` times as wide, each with its place in radii."""
    across, down = math.ceil(radius * wide), math.ceil(radius)
    columns = [(x + n, (n + 0.5) / radius) for n in range(-across, across)]
    rows = [(y + n, (n + 0.5) / radius) for n in range(-down, down)]
    return [((column, row), u, v) for row, v in rows for column, u in columns]


def paint_globe(pixels: Pixels, globe: Globe, x: int, y: int, radius: float, rng: random.Random) -> None:
    ground, colours, last = _ground(rng), globe.colours, len(globe.colours) - 1
    light_u, light_v, light_w = _LIGHT

    def colour(share: float) -> str:
        band = int(share * len(colours))
        return colours[0 if band < 0 else last if band > last else band]

    # A ring is seen so nearly edge on that it is no taller than its planet.
    for at, u, v in _around(x, y, radius, RING if globe.ring else 1):
        far, latitude = math.hypot(u, v), v + _TILT * u
        if globe.paint == "glows":
            if far <= 1:
                pixels[at] = colour(far / 0.75) + ("" if far < 0.68 else "/40" if far < 0.82 else "/15")
            continue
        if far <= 1:
            w = math.sqrt(1 - far * far)
            height = ground(u, v, w)
            if globe.paint == "bands":
                height = (latitude - 0.2 * w + 1.1) / 2.1 + (height - 0.5) / 16
            pixels[at] = colour(height) + _SHADES[bisect(_DAYLIGHT, u * light_u + v * light_v + w * light_w)]
        if (
            globe.ring
            and (far > 1 or latitude > 0)
            and 1.35 <= (out := math.hypot(u, latitude / 0.2)) <= RING
        ):
            pixels[at] = globe.ring + ("/70" if out < 1.65 else "/35")


def rows_of(name: str, width: int, height: int) -> list[str]:
    """Return the largest of a sprite's pictures that fits so many pixels, or its smallest."""
    pictures = [picture.split() for picture in scenery().sprites[name]]
    return [pictures[0], *(p for p in pictures if len(p[0]) <= width and len(p) <= height)][-1]


def paint_sprite(pixels: Pixels, rows: list[str], x: int, y: int, paint: str = "port") -> None:
    stamp(pixels, rows, x, y, scenery().inks | {"#": paint})
