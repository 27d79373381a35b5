"""Finished games. Each is three files with one name: its entry, its report and its replay."""

import os
from contextlib import suppress
from dataclasses import dataclass, field, fields
from datetime import datetime
from pathlib import Path
from typing import Any

from game import cache_files
from game.storage import files, kinds, versions
from game.storage.codec import Specs, Table, decode, encode, omitted
from game.storage.errors import StorageError, cause
from game.storage.facts import Facts, read_facts
from game.storage.user_text import printable


@dataclass(frozen=True)
class GameResult:
    title: str
    """The name of the scenario."""
    ship: str
    seed: str
    won: bool
    ending: str
    """A sentence."""
    score: int
    stars: int
    day: int
    decisions: int
    ended: float
    """Seconds since 1970."""
    advised: bool = False
    difficulty: str | None = None
    """None unless the game was a run."""
    fingerprint: str = ""
    """That of the scenario. An entry of version 1 has none."""
    practice: bool = False
    """Whether the game counts for nothing, as the tutorial does."""
    rules: str = ""
    """The name of the rule set. An entry of version 1 has none."""
    reason: str = ""
    """The code of the ending, such as `starved`. An entry of version 1 has none."""
    level: int = 0
    """The level of the ladder."""
    twists: tuple[str, ...] = ()
    daily: str = ""
    """The date of which this was the daily run, as `2027-03-09`."""
    first_try: bool = False
    """Whether it was the first try at that daily to be started on the date itself."""
    packs: tuple[str, ...] = ()
    star_map: str = ""


kinds.register({"Finish": GameResult})


@dataclass(frozen=True)
class Entry:
    result: GameResult
    path: Path
    facts: Facts | None = field(default=None, hash=False)
    """None unless the game was a run. An entry of version 1 has none."""

    @property
    def ended(self) -> datetime:
        return datetime.fromtimestamp(self.result.ended)

    @property
    def report_path(self) -> Path:
        return self.path.with_suffix(".txt")

    @property
    def replay_path(self) -> Path:
        return self.path.with_suffix(".replay")

    def report(self) -> str:
        """Return the text of the report, or why it cannot be read."""
        try:
            with self.report_path.open(encoding="utf-8-sig", errors="replace") as file:
                return printable(file.read(2**18))
        except OSError as error:
            return f"The report cannot be read: {cause(error)}."

    def write(self, report: str, replay: bytes) -> None:
        """Write the three files, the entry last so that none is listed without the others.

        Raises `OSError`.
        """
        files.write(self.replay_path, [replay])
        files.write(self.report_path, [report.encode(errors="replace")])
        files.write_json(self.path, self.document())

    def document(self) -> dict[str, Any]:
        """Return what its file holds. Empty fields are left out, since each takes time to read."""
        empty, written = omitted(GameResult), encode(self.result, Specs())
        result = {k: v for k, v in written.items() if k not in empty or getattr(self.result, k) != empty[k]}
        facts = {"facts": vars(self.facts)} if self.facts else {}
        return versions.stamp("result") | {"result": result} | facts


def _read(path: Path) -> Entry | None:
    with suppress(OSError, StorageError, ValueError, OverflowError):
        document = files.read(path)
        result = versions.migrated(document.get("result"), versions.version_of(document, "result"))
        return Entry(decode(GameResult, result, Table([])), path, read_facts(document.get("facts")))
    return None


_SHAPE = " ".join([str(versions.VERSION), *(each.name for each in (*fields(GameResult), *fields(Facts)))])
UNCACHED = 40
"""How many entries may be missing from the cache before it is written again."""


def _row(stamp: str, entry: Entry) -> list[Any]:
    facts = entry.facts and list(vars(entry.facts).values())
    return [stamp, entry.path.name, list(vars(entry.result).values()), facts]


class History:
    """Lists the entries of a folder. Each file is read only when it is new or has changed."""

    def __init__(self, folder: Path, cache: Path) -> None:
        self._folder, self._cache = folder, cache
        self._known: dict[str, Entry] | None = None
        """By the name, time and size of its file."""
        self._cached: set[str] = set()

    def is_empty(self) -> bool:
        with suppress(OSError), os.scandir(self._folder) as found:
            return not any(file.name.endswith(".json") for file in found)
        return True

    def _stamps(self) -> dict[str, str]:
        """Return the name of each entry's file, by a text that changes when the file does."""
        stamps = {}
        with suppress(OSError), os.scandir(self._folder) as found:
            for file in found:
                if file.name.endswith(".json"):
                    with suppress(OSError):
                        status = file.stat()
                        stamps[f"{file.name} {status.st_mtime_ns} {status.st_size}"] = file.name
        return stamps

    def _read_cache(self) -> dict[str, Entry]:
        return {
            stamp: Entry(
                GameResult(*[tuple(value) if type(value) is list else value for value in result]),  # type: ignore[arg-type]
                self._folder / name,
                facts and Facts(*facts),
            )
            for stamp, name, result, facts in cache_files.read(self._cache, _SHAPE)
        }

    def listing(self) -> list[Entry]:
        """List the entries, the latest first. Those that cannot be read are left out."""
        if (known := self._known) is None:
            known = self._read_cache()
            self._cached = set(known)
        stamps = self._stamps()
        self._known = found = {
            stamp: entry
            for stamp in sorted(stamps)
            if (entry := known.get(stamp) or _read(self._folder / stamps[stamp]))
        }
        if len(found.keys() ^ self._cached) > UNCACHED:
            cache_files.write(self._cache, _SHAPE, [_row(*each) for each in found.items()])
            self._cached = set(found)
        return sorted(found.values(), key=lambda entry: entry.result.ended, reverse=True)
