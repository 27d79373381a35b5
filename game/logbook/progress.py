"""The ships and levels that are open to a player, and their tries at the daily run."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.rules.run.deeds import Deed
from game.storage.history import Entry, GameResult
from game.storage.saves import Saves

if TYPE_CHECKING:
    from game.content.content import Content


class Progress:
    """What a history has earned. It knows nothing of the setting that opens everything."""

    def __init__(self, content: "Content", history: list[Entry], dailies_begun: set[str]) -> None:
        self._content, self._begun = content, dailies_begun
        self.runs = [entry for entry in history if entry.result.difficulty and not entry.result.practice]
        """The latest first."""
        self.deeds: tuple[Deed, ...] = ()

    @classmethod
    def read(cls, saves: Saves, content: "Content") -> "Progress":
        return cls(content, saves.history(), saves.dailies_begun())

    def opener(self, ship: str) -> Deed | None:
        """Return the deed that opens a ship, done or not, or None for one that is open from the start."""
        return next((deed for deed in self.deeds if deed.opens == ship), None)

    def is_open(self, ship: str) -> bool:
        return self.opener(ship) is None

    @cached_property
    def _levels_won(self) -> dict[str, int]:
        won: dict[str, int] = {}
        for result in (entry.result for entry in self.runs):
            apart = result.twists or result.daily or result.packs or result.star_map
            if result.won and not apart and result.rules != "classic" and result.difficulty != "easy":
                won[result.ship] = max(result.level, won.get(result.ship, 0))
        return won

    def level_won(self, ship: str) -> int | None:
        """Return the highest level that a ship has won, which is 0 for a win off the ladder, or None."""
        return self._levels_won.get(ship)

    def level_open(self, ship: str) -> int:
        """Return the highest level that a ship may fly."""
        won = self.level_won(ship)
        return 0 if won is None else won + 1

    @property
    def last_run(self) -> GameResult | None:
        """The latest run whose set-up the player chose, which a daily's is not."""
        return next((entry.result for entry in self.runs if not entry.result.daily), None)

    def daily(self, date: str) -> Entry | None:
        """Return the try that counts at the daily of a date such as `2027-03-09`, if it has ended."""
        tries = (each for each in reversed(self.runs) if each.result.daily == date and each.result.first_try)
        return next(tries, None)

    def daily_begun(self, date: str) -> bool:
        """Say whether a date's daily has been started, so that another try would not count."""
        return date in self._begun or self.daily(date) is not None
