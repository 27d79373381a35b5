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
    """Return the title of every edition of a shipped challenge, by identity. Editions share stars."""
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
        """List the finished games of a scenario. For a run, those are of any ship, difficulty and release."""
        run = scenario.campaign is not None
        namesakes = [each for each in self._by_title[scenario.name] if bool(each.result.difficulty) == run]
        if run or not namesakes:
            return namesakes
        key = _key(fingerprint(scenario))
        return [entry for entry in namesakes if _key_of(entry) in (key, None)]

    def best(self, scenario: Scenario) -> Entry | None:
        """Return the best game: a win, then by stars, then by score, and then one without advice."""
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
    """Return the key of an entry's scenario, or None if it can be matched only by title.

    An entry of version 1 has no fingerprint, so its replay is read.
    """
    if entry.result.fingerprint:
        return _key(entry.result.fingerprint)
    with suppress(StorageError):
        return _key(fingerprint(Replay.read(entry.replay_path).scenario))
    return None
