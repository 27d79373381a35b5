"""Random streams, and the three kinds of check. A check knows both how to roll and its exact odds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from itertools import accumulate
from math import fsum
from operator import sub
from typing import TypeVar

T = TypeVar("T")

Modifiers = dict[str, int]
"""Named amounts that add up to a bonus. The roll, the odds and the explanation read the same one."""

SUCCESS = 4
RAISE = 4
VETERAN_DIE = 6
_FINE = 1000


@dataclass(slots=True)
class Stream:
    """A 64-bit linear congruential generator (Knuth's MMIX constants), read from its top 32 bits.

    Its whole state is one integer, so it is cheap to copy and save, and the same on every Python.
    """

    state: int

    @classmethod
    def seeded(cls, *words: object) -> "Stream":
        text = "\n".join(map(str, words)).encode("utf-8", "surrogatepass")
        return cls(int.from_bytes(sha256(text).digest()[:8]))

    def copy(self) -> "Stream":
        return Stream(self.state)

    def fork(self) -> "Stream":
        """A new stream, unrelated to what this one gives next."""
        self.d(2)
        return Stream.seeded(self.state)

    def d(self, sides: int) -> int:
        self.state = state = (self.state * 6364136223846793005 + 1442695040888963407) & 0xFFFFFFFFFFFFFFFF
        return ((state >> 32) * sides >> 32) + 1

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple([self.d(sides) for _ in range(count)])

    def percent(self, chance: int) -> bool:
        return self.d(100) <= chance

    def pick(self, items: Sequence[T]) -> T:
        return items[self.d(len(items)) - 1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pool = list(items)
        return [pool.pop(self.d(len(pool)) - 1) for _ in range(len(pool))]

    def explode(self, sides: int) -> tuple[int, ...]:
        """Roll a die, and again for as long as it shows its top face."""
        face = self.d(sides)
        return (face, *self.explode(sides)) if face == sides else (face,)


@dataclass(slots=True)
class EvenStream(Stream):
    """One of a prime number of streams whose rolls, taken across them all, cover each die's faces evenly.

    An average over the whole set is much steadier than one over as many unrelated streams.
    """

    number: int = 0
    count: int = 2

    @classmethod
    def of(cls, number: int, count: int) -> "EvenStream":
        return cls(count, number, count)

    def d(self, sides: int) -> int:
        # Every stream of the set has the same state, and so the same shuffle of the set for this roll.
        step, shift = Stream.d(self, self.count - 1), Stream.d(self, self.count * _FINE) - 1
        place = (self.number * step * _FINE + shift) % (self.count * _FINE)
        return place * sides // (self.count * _FINE) + 1


@cache
def totals(count: int, sides: int) -> dict[int, float]:
    """The chance of each sum of `count` dice."""
    ways, nothing = [1], [0] * (sides - 1)
    for _ in range(count):
        # With one more die, the ways to a sum are those to any of the `sides` sums below it.
        running = list(accumulate([0, *nothing, *ways, *nothing]))
        ways = list(map(sub, running[sides:], running))
    outcomes: int = sides**count
    return {total: n / outcomes for total, n in enumerate(ways, count)}


def _explodes_to(sides: int, target: int) -> float:
    if target <= 1:
        return 1.0
    tops, rest = divmod(target - 1, sides)
    return float((sides - rest) / sides ** (tops + 1))


@cache
def trait_chance(die: int, veteran: bool, target: int) -> float:
    """The chance that the dice of a trait check show `target` or more."""
    miss = 1 - _explodes_to(die, target)
    return 1 - (miss * (1 - _explodes_to(VETERAN_DIE, target)) if veteran else miss)


@dataclass(slots=True)
class TraitRoll:
    die: int
    faces: tuple[int, ...]
    veteran_faces: tuple[int, ...]
    modifiers: Modifiers
    total: int

    @property
    def passed(self) -> bool:
        return self.total >= SUCCESS

    @property
    def raises(self) -> int:
        return max(0, (self.total - SUCCESS) // RAISE)


@dataclass(slots=True)
class TraitCheck:
    die: int
    veteran: bool
    modifiers: Modifiers

    def chance(self, raises: int = 0) -> float:
        """The chance of a success with at least this many raises."""
        return trait_chance(self.die, self.veteran, SUCCESS + RAISE * raises - sum(self.modifiers.values()))

    def roll(self, dice: Stream) -> TraitRoll:
        faces = dice.explode(self.die)
        extra = dice.explode(VETERAN_DIE) if self.veteran else ()
        total = max(sum(faces), sum(extra)) + sum(self.modifiers.values())
        return TraitRoll(self.die, faces, extra, self.modifiers, total)


@dataclass(slots=True)
class D20Roll:
    face: int
    modifiers: Modifiers
    total: int


def roll_d20(dice: Stream, modifiers: Modifiers) -> D20Roll:
    face = dice.d(20)
    return D20Roll(face, modifiers, face + sum(modifiers.values()))


def d20_chance(face: int) -> float:
    """The chance of rolling `face` or more."""
    return min(20, max(0, 21 - face)) / 20


@cache
def _contest_chance(edge: int) -> float:
    return fsum(d20_chance(theirs - edge + 1) for theirs in range(1, 21)) / 20


@dataclass(slots=True)
class ContestRoll:
    ours: D20Roll
    theirs: D20Roll

    @property
    def won(self) -> bool:
        return self.ours.total > self.theirs.total


@dataclass(slots=True)
class Contest:
    """An opposed d20 check. A tie goes to the defender."""

    ours: Modifiers
    theirs: Modifiers

    def chance(self, edge: int = 0) -> float:
        """With `edge` more on our side."""
        return _contest_chance(edge + sum(self.ours.values()) - sum(self.theirs.values()))

    def roll(self, dice: Stream) -> ContestRoll:
        return ContestRoll(roll_d20(dice, self.ours), roll_d20(dice, self.theirs))
