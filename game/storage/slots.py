"""The files of a game in progress: its save, the one before it, and its lock."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.storage import files, versions
from game.storage.errors import Damaged, StorageError, TooNew, cause
from game.storage.text import one_line, slot_name, slug

if TYPE_CHECKING:
    from filelock import BaseFileLock

_HEAD = re.compile(r'"version":\s*(\d{1,9})\b(?:.*?"summary":\s*)?', re.DOTALL)
_HEAD_BYTES = 2**14


@dataclass(frozen=True)
class SlotInfo:
    name: str
    saved: datetime
    title: str = ""
    """The name of the scenario."""
    ship: str = ""
    place: str = ""
    day: int = 0
    problem: str | None = None
    """Why it will not open, as far as its first lines tell."""


class Slot:
    def __init__(self, folder: Path, name: str) -> None:
        self.folder = folder
        self.name = slot_name(name)
        self.damaged = False
        """Whether the save is to be moved aside before the next, so that it never becomes the backup."""
        self._lock: BaseFileLock | None = None
        self._found: int | None = None
        """When the save was written, as of the time that it could not be locked."""

    @property
    def path(self) -> Path:
        return self.folder / f"{self.name}.json"

    @property
    def backup(self) -> Path:
        return self.folder / f"{self.name}.json.bak"

    @property
    def locked(self) -> bool:
        return self._lock is not None

    def written(self) -> int | None:
        """When it was last saved, in nanoseconds; None if it holds no game."""
        for path in (self.path, self.backup):
            with suppress(OSError):
                return path.stat().st_mtime_ns
        return None

    def _take_lock(self) -> bool:
        """False if another copy of the game has it. The system frees it when a process dies."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.folder / "locks" / f"{self.name}.lock", blocking=False, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            return False
        self._lock = lock
        return True

    def claim(self) -> bool:
        """False if it is in use. On a disk that cannot be written, the lock is left for `write` to take."""
        try:
            return self._take_lock()
        except OSError:
            self._found = self.written()
            return True

    def claim_new(self) -> bool:
        if self.written() is None and self.claim() and self.written() is None:
            return True
        self.release()
        return False

    def claim_fresh(self) -> None:
        """Take this name or, if it is taken, the first like it that is free."""
        stem, numbers = slug(self.name), count(2)
        while not self.claim_new():
            self.name = f"{stem}-{next(numbers)}"

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    @contextmanager
    def released_on_error(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.release()
            raise

    def write(self, pieces: list[bytes | bytearray]) -> None:
        """Raises `OSError`."""
        if not self._lock and not (self._take_lock() and self.written() == self._found):
            # Another game took the slot while this one could not lock it.
            self.claim_fresh()
        elif self.damaged:
            with suppress(FileNotFoundError):
                self.path.rename(self.aside())
        self.damaged = False
        files.write(self.path, pieces, keep=self.backup)

    def aside(self) -> Path:
        """Where a damaged save goes, for good."""
        names = (self.folder / f"{self.name}.json.damaged-{number}" for number in count(1))
        return next(path for path in names if not path.exists())

    def erase(self) -> None:
        """The older save goes first, so that a crash here cannot take a decision back. Raises `OSError`."""
        for path in (self.backup, files.draft_of(self.path), self.path):
            path.unlink(missing_ok=True)

    def info(self) -> SlotInfo:
        saved, problems = datetime.fromtimestamp((self.written() or 0) / 1e9), []
        for path in (self.path, self.backup):
            try:
                return SlotInfo(self.name, saved, *_summary(path))
            except TooNew:
                return SlotInfo(self.name, saved, problem="made by a newer version")
            except Damaged:
                problems.append("damaged")
            except OSError as error:
                problems.append(cause(error))
        return SlotInfo(self.name, saved, problem=problems[0])


def _summary(path: Path) -> tuple[str, str, str, int]:
    with path.open("rb") as file:
        start = file.read(_HEAD_BYTES)
    text = start.decode(json.detect_encoding(start), "replace")
    head = _HEAD.search(text)
    if head and int(head[1]) > versions.VERSION:
        raise TooNew
    try:
        summary: Any = json.JSONDecoder().raw_decode(text, head.end() if head else 0)[0]
        title, ship, place = (one_line(summary[key]) for key in ("title", "ship", "place"))
        return title, ship, place, int(summary["day"])
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        raise Damaged from None


def listing(folder: Path) -> list[SlotInfo]:
    """The latest first."""
    slots = {}
    with suppress(OSError):
        for path in folder.iterdir():
            if (name := path.name.removesuffix(".bak")).endswith(".json"):
                with suppress(StorageError):
                    slots[name] = Slot(folder, name.removesuffix(".json"))
    return sorted((slot.info() for slot in slots.values()), key=lambda info: info.saved, reverse=True)
