"""A player's bests, and their record with or against each thing that they have met."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import chain
from typing import Literal, NamedTuple

from game.logbook.counted_runs import CountedRun

Goods = Literal["marks", "talents", "parts"]
_COMPARABLE = ("standard", "daily", "easy")
"""The kinds of run that set records. A choice of twists could be made to inflate any figure."""


class Carried(NamedTuple):
    """By name, in how many runs each was carried, and how many of those were won."""

    runs: Counter[str]
    wins: Counter[str]


class Foes(NamedTuple):
    """By model, how many were met, how many were beaten, and how many runs each ended."""

    met: Counter[str]
    beaten: Counter[str]
    lost_to: Counter[str]


class Records:
    def __init__(self, runs: list[CountedRun]) -> None:
        self.runs = runs
        self._facts = [(each.entry.facts, each.result.won) for each in runs if each.entry.facts]

    def _best(self, value: Callable[[CountedRun], int]) -> CountedRun | None:
        """Return the earliest run with the highest value, if that is above 0."""
        best = max((each for each in self.runs if each.kind in _COMPARABLE), key=value, default=None)
        return best if best and value(best) > 0 else None

    @cached_property
    def best_score(self) -> CountedRun | None:
        return self._best(lambda run: run.result.score)

    @cached_property
    def best_volley(self) -> CountedRun | None:
        return self._best(lambda run: run.figures.get("volley", 0))

    @cached_property
    def quickest_win(self) -> CountedRun | None:
        wins = (each for each in self.runs if each.result.won and each.kind in _COMPARABLE)
        return min(wins, key=lambda run: run.result.day, default=None)

    @cached_property
    def streaks(self) -> tuple[int, int]:
        """The wins in a row as they stand, and the most that there have been."""
        streaks = [each.figures["streak"] for each in self.runs if each.kind == "standard"] or [0]
        return streaks[-1], max(streaks)

    def carried(self, goods: Goods) -> Carried:
        return Carried(
            Counter(chain.from_iterable(getattr(facts, goods) for facts, _ in self._facts)),
            Counter(chain.from_iterable(getattr(facts, goods) for facts, won in self._facts if won)),
        )

    def names_met(self, field: Goods | Literal["met"]) -> set[str]:
        return set(chain.from_iterable(getattr(facts, field) for facts, _ in self._facts))

    @cached_property
    def lost_to(self) -> Counter[str]:
        """By model, how many runs each ended."""
        return Counter(facts.lost_to for facts, _ in self._facts if facts.lost_to)

    @cached_property
    def foes(self) -> Foes:
        met: dict[str, int] = {}
        beaten: dict[str, int] = {}
        for facts, _ in self._facts:
            for totals, counts in ((met, facts.met), (beaten, facts.beaten)):
                for name, count in counts.items():
                    totals[name] = totals.get(name, 0) + count
        return Foes(Counter(met), Counter(beaten), self.lost_to)
