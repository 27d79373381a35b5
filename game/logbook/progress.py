"""The deeds that a player has done, the ships and levels that are open, and their tries at the daily run."""

from functools import cached_property
from typing import NamedTuple

from game.content.content import Content
from game.content.deed_list import builtin_deeds
from game.logbook.counted_runs import CountedRun, counted_runs
from game.rules.run.deeds import LEAST, Deed, reaches
from game.storage.history import Entry, GameResult
from game.storage.saves import Saves


class Standing(NamedTuple):
    """How far a player has come with a deed."""

    deed: Deed
    done: CountedRun | None
    """The run that first did it."""
    best: int | None
    """While it is not done, the nearest that any run has come."""

    @property
    def nearness(self) -> float:
        """From 0 to 1, which is done."""
        if self.done or not self.best:
            return 1.0 if self.done else 0.0
        return self.deed.goal / self.best if self.deed.figure in LEAST else self.best / self.deed.goal


class Progress:
    """What a history has earned. It knows nothing of the setting that opens everything."""

    def __init__(self, content: Content, history: list[Entry], dailies_begun: set[str]) -> None:
        """`history` has the latest entry first."""
        self.content, self.history, self.dailies_begun = content, history, dailies_begun
        self.deeds = builtin_deeds()
        self._standings: dict[str, Standing] = {}

    @classmethod
    def read(cls, saves: Saves, content: Content) -> "Progress":
        return cls(content, saves.history(), saves.dailies_begun())

    @cached_property
    def runs(self) -> list[CountedRun]:
        """The runs that count for anything, the earliest first."""
        difficulties, default = self.content.run.difficulties, self.content.run.settings.difficulty
        usual = next(each.score for each in difficulties if each.name == default)
        return counted_runs(reversed(self.history), {d.name for d in difficulties if d.score < usual})

    def standing(self, deed: Deed) -> Standing:
        if deed.name not in self._standings:
            self._standings[deed.name] = _standing(deed, self.runs)
        return self._standings[deed.name]

    @property
    def standings(self) -> list[Standing]:
        return [self.standing(deed) for deed in self.deeds]

    def opener(self, ship: str) -> Deed | None:
        """Return the deed that opens a ship, done or not, or None for one that is open from the start."""
        return next((deed for deed in self.deeds if deed.opens == ship), None)

    def is_open(self, ship: str) -> bool:
        deed = self.opener(ship)
        return deed is None or self.standing(deed).done is not None

    @cached_property
    def _levels_won(self) -> dict[str, int]:
        won: dict[str, int] = {}
        for result in (each.result for each in self.runs if each.kind == "standard" and each.result.won):
            won[result.ship] = max(result.level, won.get(result.ship, 0))
        return won

    def level_won(self, ship: str) -> int | None:
        """Return the highest level that a ship has won, which is 0 for a win off the ladder, or None."""
        return self._levels_won.get(ship)

    def level_open(self, ship: str) -> int:
        """Return the highest level that a ship may fly."""
        won = self.level_won(ship)
        return 0 if won is None else min(won + 1, len(self.content.run.ladder))

    @property
    def last_run(self) -> GameResult | None:
        """The latest run whose set-up the player chose, which a daily's is not."""
        results = (entry.result for entry in self.history)
        return next((each for each in results if each.difficulty and not (each.daily or each.practice)), None)

    @cached_property
    def dailies(self) -> dict[str, Entry]:
        """By date, the try that counts at each daily, if it has ended."""
        return {each.result.daily: each.entry for each in self.runs if each.kind == "daily"}

    def daily(self, date: str) -> Entry | None:
        """Return the try that counts at the daily of a date such as `2027-03-09`, if it has ended."""
        return self.dailies.get(date)

    def daily_begun(self, date: str) -> bool:
        """Say whether a date's daily has been started, so that another try would not count."""
        return date in self.dailies_begun or date in self.dailies


def _standing(deed: Deed, runs: list[CountedRun]) -> Standing:
    figure = deed.figure
    runs = [each for each in runs if figure in each.figures and each.kind in deed.runs]
    for other, goal in deed.also.items():
        runs = [each for each in runs if reaches(other, each.figures.get(other), goal)]
    best = (min if figure in LEAST else max)([each.figures[figure] for each in runs], default=None)
    if not reaches(figure, best, deed.goal):
        return Standing(deed, None, best)
    return Standing(deed, next(f for f in runs if reaches(figure, f.figures[figure], deed.goal)), None)
