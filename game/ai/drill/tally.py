"""What a round comes to, and the arithmetic of the factors by which something changes that."""

from math import log
from typing import NamedTuple


class Tally(NamedTuple):
    """The hull that a ship takes and loses in a round, or a factor on each."""

    fire: float
    harm: float
    bonus: float = 0.0
    """The worth of all else, in units of strength. It is added where the others are multiplied."""

    def times(self, factor: "Tally", chance: float = 1.0) -> "Tally":
        """Return this tally with a factor that applies in a share of the rounds."""
        return Tally(
            self.fire * (1 + chance * (factor.fire - 1)),
            self.harm * (1 + chance * (factor.harm - 1)),
            self.bonus + chance * factor.bonus,
        )

    def over(self, base: "Tally") -> "Tally":
        return Tally(self.fire / base.fire, self.harm / base.harm, self.bonus - base.bonus)

    @property
    def gain(self) -> float:
        return log(self.fire / self.harm) + self.bonus


SAME = Tally(1.0, 1.0)


def blend(factors: list[tuple[float, Tally]]) -> Tally:
    """Return the mean of factors that exclude each other, given their chances. Otherwise nothing changes."""
    fire, harm, bonus = SAME
    for chance, factor in factors:
        fire += chance * (factor.fire - 1)
        harm += chance * (factor.harm - 1)
        bonus += chance * factor.bonus
    return Tally(fire, harm, bonus)
