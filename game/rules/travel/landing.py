"""Where a jump may end, and the chance of each hex."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.travel.hexes import Hex, Size, place
from game.rules.travel.jumps import Course, displacements, scatterings


@lru_cache(maxsize=1024)
def _scattered(target: Hex, size: Size, times: int, die: int) -> dict[Hex, float]:
    if not times:
        return {target: 1.0}
    chances: dict[Hex, float] = defaultdict(float)
    for where, p in _scattered(target, size, times - 1, die).items():
        ends = scatterings(where, die, size)
        for end in ends:
            chances[end] += p / len(ends)
    return dict(chances)


class Scatter(NamedTuple):
    """Where a catastrophe may end."""

    chances: dict[Hex, float]
    in_order: dict[Hex, float]
    columns: tuple[int, ...]
    """The column of each hex of `in_order`."""


@lru_cache(maxsize=256)
def scatter_from(target: Hex, size: Size, times: int, die: int) -> Scatter:
    chances = _scattered(target, size, times, die)
    in_order = dict(sorted(chances.items()))
    return Scatter(chances, in_order, _columns(in_order))


_column = cache(lambda where: place(where)[0])


def _columns(hexes: Iterable[Hex]) -> tuple[int, ...]:
    return tuple(map(_column, hexes))


class Landing(NamedTuple):
    chances: dict[Hex, float]
    columns: tuple[int, ...]
    """The column of each of those hexes."""


def merged(near: dict[Hex, float], scatter: Scatter | None, disaster: float) -> Landing:
    """Return the hexes of an ordinary jump and those of a catastrophe as one table, in order."""
    if scatter is None:
        chances = near
    elif disaster == 1:
        return Landing(scatter.in_order.copy(), scatter.columns)
    else:
        chances = {where: disaster * p for where, p in scatter.in_order.items()}
        for where, p in near.items():
            chances[where] = p + chances.get(where, 0.0)
        if len(chances) == len(scatter.columns):
            return Landing(chances, scatter.columns)
    chances = dict(sorted(chances.items()))
    return Landing(chances, _columns(chances))


def ordinary_ends(course: Course, target: Hex) -> dict[Hex, float]:
    """Return the chance of ending in each hex with no catastrophe."""
    safe, misjump = 1 - course.well_risk / 100, course.misjump_risk / 100
    if not safe:
        return {}
    chances = {target: safe * (1 - misjump)}
    ends = displacements(course, target) if misjump else ()
    for end in ends:
        chances[end] = chances.get(end, 0.0) + safe * misjump / len(ends)
    return chances
