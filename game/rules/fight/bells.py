"""The hull that shots take, reckoned from means and variances where there are too many sums to add up.

It uses only arithmetic and square roots, which give the same result on every machine.
"""

from collections.abc import Iterable
from math import fsum, sqrt
from typing import NamedTuple

_MOST_SPLIT = 12
"""So many shots, the heaviest, are followed both ways: hit and miss. The rest are taken as one sum."""
_BANDS = 16


class Bell(NamedTuple):
    """A loss with a bell-shaped spread: that of the biweight curve, which ends `width` from its mean."""

    mean: float
    width: float

    def at_least(self, amount: int) -> float:
        if amount <= 0:
            return 1.0
        u = (amount - 0.5 - self.mean) / self.width
        if abs(u) >= 1:
            return 1.0 if u < 0 else 0.0
        return 0.5 - 15 / 16 * u * (1 - u * u * (2 / 3 - u * u / 5))

    def above(self, amount: int) -> float:
        """Return the average of what the loss has over an amount."""
        u = (amount - self.mean) / self.width
        if abs(u) >= 1:
            return max(0.0, self.mean - amount)
        square = u * u
        curve = square * (1 / 2 - square * (1 / 6 - square / 30))
        return self.width * ((1 - u) / 2 - 15 / 16 * (11 / 30 - curve))

    def mean_up_to(self, hull: int) -> float:
        return self.above(0) - self.above(hull)


def _bell(mean: float, variance: float) -> Bell:
    return Bell(mean, max(0.01, sqrt(7 * max(0.0, variance))))


class Moments(NamedTuple):
    """The mean and the variance of the damage that shields meet, and of that which passes them."""

    met: float = 0.0
    met_variance: float = 0.0
    passing: float = 0.0
    passing_variance: float = 0.0

    @property
    def mean(self) -> float:
        return self.met + self.passing

    def through(self, barrier: int) -> Bell:
        met = _bell(self.met - barrier, self.met_variance)
        if not self.passing:
            return met
        return _bell(met.above(0) + self.passing, self.met_variance * met.at_least(1) + self.passing_variance)


def _total(parts: Iterable[Moments]) -> Moments:
    return Moments(*map(fsum, zip(*parts, strict=True)))


def _mixed(ways: list[tuple[float, Moments]]) -> tuple[float, Moments]:
    """Return one case that has the chance, the means and the variances of several together."""
    chance = fsum([p for p, _ in ways])
    figures: list[float] = []
    for at in (0, 2):
        mean = fsum([p * way[at] for p, way in ways]) / chance
        square = fsum([p * (way[at + 1] + way[at] * way[at]) for p, way in ways]) / chance
        figures += mean, square - mean * mean
    return chance, Moments(*figures)


def bells(shots: list[tuple[float, Moments]], barrier: int) -> tuple[tuple[float, Bell], ...]:
    """Return a few ways for some shots to fall, each with its chance. A shot is its chance and its damage."""
    shots = sorted(shots, key=lambda shot: -shot[1].mean)
    rest = [_mixed([(p, shot), (1 - p, Moments())])[1] for p, shot in shots[_MOST_SPLIT:]]
    ways = [(1.0, _total(rest))]
    for chance, shot in shots[:_MOST_SPLIT]:
        ways = [w for p, way in ways for w in ((p * chance, _total((way, shot))), (p * (1 - chance), way))]
        ways = [(p, way) for p, way in ways if p > 0]
        if len(ways) > _BANDS:
            width, bands = (
                max([way.mean for _, way in ways]) / _BANDS + 1,
                dict[float, list[tuple[float, Moments]]](),
            )
            for p, way in ways:
                bands.setdefault(-way.mean // width, []).append((p, way))
            ways = list(map(_mixed, bands.values()))
    return tuple([(p, way.through(barrier)) for p, way in ways])
