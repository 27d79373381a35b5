"""Finished games. Each is three files with one name: its entry, its report and its replay."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from game.storage import files, kinds, versions
from game.storage.codec import Specs, Table, decode, encode
from game.storage.errors import StorageError, cause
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
    """Whether no try at that daily had been started before this one."""
    packs: tuple[str, ...] = ()
    star_map: str = ""


kinds.register({"Finish": GameResult})


@dataclass(frozen=True)
class Entry:
    result: GameResult
    path: Path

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
        files.write_json(self.path, versions.stamp("result") | {"result": encode(self.result, Specs())})


def listing(folder: Path) -> list[Entry]:
    """List the entries in a folder, the latest first. Those that cannot be read are left out."""
    entries, paths = [], []
    with suppress(OSError):
        paths = sorted(folder.glob("*.json"))
    for path in paths:
        with suppress(OSError, StorageError, ValueError, OverflowError):
            document = files.read(path)
            result = versions.migrated(document.get("result"), versions.version_of(document, "result"))
            entry = Entry(decode(GameResult, result, Table([])), path)
            entries.append((entry.ended, entry))
    return [entry for _, entry in sorted(entries, key=lambda pair: pair[0], reverse=True)]
