"""How much hull some shots take off a ship whose shields are spent by what they stop."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import fsum
from typing import NamedTuple

from game.rules.dice import totals
from game.rules.fight.bells import Bell, Moments, bells
from game.rules.fight.gunnery import Shot, dealt


class Hit(NamedTuple):
    """The dice of a shot, should it hit."""

    count_: int
    sides: int
    plus: int
    halved: bool = False
    pierces: bool = False

    @property
    def mean(self) -> float:
        return max(0.0, self.count_ * (self.sides + 1) / 2 + self.plus) / (1 + self.halved)

    @property
    def most(self) -> int:
        return dealt(self.count_ * self.sides + self.plus, self.halved)

    @property
    def moments(self) -> Moments:
        variance = self.count_ * (self.sides * self.sides - 1) / (48 if self.halved else 12)
        return Moments(0, 0, self.mean, variance) if self.pierces else Moments(self.mean, variance)


Blow = tuple[float, Hit]
"""A shot's chance, and its dice."""
Hits = tuple[Hit, ...]

_MOST_CASES = 64
"""With more ways than this for the shots to fall, those of like damage are taken together."""
_NEGLIGIBLE = 1e-7
_NO_DAMAGE = {0: 1.0}
_MOST_BLOWS, _MOST_SUM, _MOST_WORK = 14, 300, 500_000
"""Past any of these the sums of the dice are not added up: the shots, the highest sum, and the products."""


def blow_of(shot: Shot) -> Blow:
    return shot.chance, Hit(shot.count, shot.sides, shot.plus, shot.halved, shot.pierces)


@lru_cache(maxsize=4096)
def _cases(blows: tuple[Blow, ...]) -> tuple[tuple[Hits, float], ...]:
    """Each set of the shots that may be those that hit, with its chance."""
    found: dict[Hits, float] = {(): 1.0}
    for chance, hit in blows:
        grown: dict[Hits, float] = {}
        for hits, p in found.items():
            more = tuple(sorted((*hits, hit)))
            grown[more] = grown.get(more, 0.0) + p * chance
            if chance < 1:
                grown[hits] = grown.get(hits, 0.0) + p * (1 - chance)
        found = _merged(grown) if len(grown) > _MOST_CASES else grown
    return tuple(found.items())


def _merged(found: dict[Hits, float]) -> dict[Hits, float]:
    """The likeliest case of each band of damage, standing for all of that band."""
    means = {hits: fsum([hit.mean for hit in hits]) for hits in found}
    width = max(1.0, 2 * max(means.values()) / _MOST_CASES)
    standing: dict[int, Hits] = {}
    merged: dict[Hits, float] = {}
    for hits in sorted(found, key=lambda hits: -found[hits]):
        chosen = standing.setdefault(-int(-means[hits] // width), hits)
        merged[chosen] = merged.get(chosen, 0.0) + found[hits]
    return merged


def _added(first: dict[int, float], second: dict[int, float], cap: int) -> dict[int, float]:
    if first == _NO_DAMAGE:
        return {amount: p for amount, p in second.items() if p > _NEGLIGIBLE}
    total, pairs = [0.0] * (min(cap, max(first) + max(second)) + 1), list(second.items())
    for a, p in first.items():
        for b, q in pairs:
            total[a + b if a + b < cap else cap] += p * q
    return {amount: p for amount, p in enumerate(total) if p > _NEGLIGIBLE}


@lru_cache(maxsize=512)
def _spread(hit: Hit, cap: int) -> dict[int, float]:
    """The chance of each amount that one hit does, with all from `cap` up counted as that."""
    spread: dict[int, float] = {}
    for total, p in totals(hit.count_, hit.sides).items():
        amount = min(cap, dealt(total + hit.plus, hit.halved))
        spread[amount] = spread.get(amount, 0.0) + p
    return spread


def _sum(hits: Hits, cap: int) -> dict[int, float]:
    """The chance of each total of some hits, with all from `cap` up counted as that."""
    # A cap that they cannot reach makes no difference, so one sum serves for every large ship.
    return _capped_sum(hits, min(cap, sum([hit.most for hit in hits])))


@lru_cache(maxsize=2048)
def _capped_sum(hits: Hits, cap: int) -> dict[int, float]:
    if not hits:
        return _NO_DAMAGE
    return _added(_sum(hits[:-1], cap), _spread(hits[-1], min(cap, hits[-1].most)), cap)


@dataclass(eq=False, slots=True)
class Tail:
    """A loss whose chances are exact."""

    chances: Sequence[float]
    """By amount, the chance of losing that much or more. It ends in a 0, or at the cap."""
    means: Sequence[float]
    """By the hull that there is to lose, the average loss."""

    def at_least(self, amount: int) -> float:
        return self.chances[amount] if amount < len(self.chances) else 0.0

    def mean_up_to(self, hull: int) -> float:
        return self.means[min(hull, len(self.means) - 1)]


Loss = Tail | Bell


@lru_cache(maxsize=8192)
def _tail(hits: Hits, barrier: int, cap: int) -> Tail:
    """The hull that some hits take, up to `cap`. The order in which they land makes no difference."""
    spread: dict[int, float] = {}
    # A rounder cap for the sum lets one serve for shields of any usual strength.
    for total, p in _sum(tuple([hit for hit in hits if not hit.pierces]), cap + (barrier | 31)).items():
        through = 0 if total <= barrier else cap if total - barrier >= cap else total - barrier
        spread[through] = spread.get(through, 0.0) + p
    if piercing := tuple([hit for hit in hits if hit.pierces]):
        spread = _added(spread, _sum(piercing, cap), cap)
    at_least = list(accumulate([spread.get(amount, 0.0) for amount in range(max(spread), -1, -1)]))[::-1]
    # Thousands are cached, and arrays take a quarter of the room of lists.
    return Tail(array("d", at_least), array("d", [0.0, *accumulate(at_least[1:])]))


@lru_cache(maxsize=4096)
def losses(blows: tuple[Blow, ...], barrier: int, cap: int) -> tuple[tuple[float, Loss], ...]:
    """The ways for some shots to fall, each with its chance and the hull that it takes, up to `cap`."""
    highest = min(cap + (barrier | 31), sum([hit.most for _, hit in blows]))
    widest = max([hit.count_ * hit.sides for _, hit in blows], default=0)
    work = highest * widest * min(_MOST_CASES, 2 ** len(blows))
    if len(blows) > _MOST_BLOWS or highest > _MOST_SUM or work > _MOST_WORK:
        return bells([(chance, hit.moments) for chance, hit in blows], barrier)
    return tuple([(p, _tail(hits, barrier, cap)) for hits, p in _cases(blows)])


def forget() -> None:
    """Free what has been worked out, which after a few fights is several megabytes."""
    for worked_out in (_cases, _spread, _capped_sum, _tail, losses, totals):
        worked_out.cache_clear()
