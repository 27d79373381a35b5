"""Globes and sprites from `assets/scenery.yaml`, painted two pixels to a cell."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from game.content.assets import read_asset
from game.ui.kit.pixels import Pixels, stamp

_LIGHT = (-0.66, -0.42, 0.62)
_DAYLIGHT = ((0.8, ""), (0.55, "/80"), (0.3, "/60"), (0.08, "/40"), (-0.15, "/25"), (-2.0, "/15"))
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
    return lambda x, y, z: 0.5 + sum(math.sin(a * x + b * y + c * z + d) for a, b, c, d in waves) / 7


def paint_globe(pixels: Pixels, globe: Globe, x: int, y: int, radius: float, rng: random.Random) -> None:
    ground, colours, reach = _ground(rng), globe.colours, math.ceil(radius * (RING if globe.ring else 1))

    def colour(share: float) -> str:
        return colours[max(0, min(len(colours) - 1, int(share * len(colours))))]

    for down in range(-reach, reach):
        for across in range(-reach, reach):
            u, v, at = (across + 0.5) / radius, (down + 0.5) / radius, (x + across, y + down)
            far, latitude = math.hypot(u, v), v + _TILT * u
            if globe.paint == "glows":
                if far <= 1:
                    pixels[at] = colour(far / 0.75) + ("" if far < 0.68 else "/40" if far < 0.82 else "/15")
                continue
            if far <= 1:
                w = math.sqrt(1 - far * far)
                height = ground(u, v, w)
                band = (latitude - 0.2 * w + 1.1) / 2.1 + (height - 0.5) / 16
                light = u * _LIGHT[0] + v * _LIGHT[1] + w * _LIGHT[2]
                shade = next(tint for least, tint in _DAYLIGHT if light >= least)
                pixels[at] = colour(band if globe.paint == "bands" else height) + shade
            out = math.hypot(u, latitude / 0.2)
            if globe.ring and 1.35 <= out <= RING and (far > 1 or latitude > 0):
                pixels[at] = globe.ring + ("/70" if out < 1.65 else "/35")


def rows_of(name: str, width: int, height: int) -> list[str]:
    """Return the largest of a sprite's pictures that fits so many pixels, or its smallest."""
    pictures = [picture.split() for picture in scenery().sprites[name]]
    return [pictures[0], *(p for p in pictures if len(p[0]) <= width and len(p) <= height)][-1]


def paint_sprite(pixels: Pixels, rows: list[str], x: int, y: int, paint: str = "port") -> None:
    stamp(pixels, rows, x, y, scenery().inks | {"#": paint})
