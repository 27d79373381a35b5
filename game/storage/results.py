"""The finished games of each scenario, matched by content and not by title."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.resources import files

from game.rules.scenario import Scenario
from game.storage.errors import StorageError
from game.storage.fingerprint import fingerprint, identity
from game.storage.history import Entry
from game.storage.replay import Replay


@cache
def released() -> dict[str, str]:
    """By identity, the title of every edition of a shipped challenge. Their stars count as one's."""
    lines = (files("scenarios") / "editions.txt").read_text("utf-8").splitlines()
    return dict(line.split(" ", 1) for line in lines)


def _key(mark: str) -> str:
    own = identity(mark)
    return f"shipped {released()[own]}" if own in released() else own


class Results:
    def __init__(self, history: Iterable[Entry]) -> None:
        self._by_title: dict[str, list[Entry]] = defaultdict(list)
        for entry in history:
            self._by_title[entry.result.title].append(entry)

    def of(self, scenario: Scenario) -> list[Entry]:
        """The games of this scenario. Those of a run are of any ship, difficulty and release."""
        run = scenario.campaign is not None
        namesakes = [each for each in self._by_title[scenario.name] if bool(each.result.difficulty) == run]
        if run or not namesakes:
            return namesakes
        key = _key(fingerprint(scenario))
        return [entry for entry in namesakes if _key_of(entry) in (key, None)]

    def best(self, scenario: Scenario) -> Entry | None:
        """A win with the most stars, then the best score, and then without advice."""
        return max(
            self.of(scenario),
            key=lambda entry: (
                entry.result.won,
                entry.result.stars,
                entry.result.score,
                not entry.result.advised,
            ),
            default=None,
        )


@cache
def _key_of(entry: Entry) -> str | None:
    """An entry of version 1 is told by its replay. If that is gone too, its title is all that it has."""
    if entry.result.fingerprint:
        return _key(entry.result.fingerprint)
    with suppress(StorageError):
        return _key(fingerprint(Replay.read(entry.replay_path).scenario))
    return None
