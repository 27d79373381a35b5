"""The files of a game in progress: its save, the one before it, and its lock."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.storage import files, versions
from game.storage.errors import Damaged, TooNew, cause
from game.storage.user_text import one_line, slot_name, slug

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
    daily: str = ""
    """The date of which it is the daily run."""
    problem: str | None = None
    """Why it will not open, as far as its first lines tell."""


class Slot:
    def __init__(self, folder: Path, stem: str) -> None:
        self.folder = folder
        self.stem = stem
        """Its file's name without `.json`: one that `slot_name` gave, or that the folder has."""
        self.damaged = False
        """Whether the save is to be moved aside before the next, so that it never becomes the backup."""
        self._lock: BaseFileLock | None = None
        self._found: int | None = None
        """When the save was written, as of the time that it could not be locked."""

    @property
    def name(self) -> str:
        return one_line(self.stem)

    @property
    def path(self) -> Path:
        return self.folder / f"{self.stem}.json"

    @property
    def backup(self) -> Path:
        return self.folder / f"{self.stem}.json.bak"

    @property
    def locked(self) -> bool:
        return self._lock is not None

    def written(self) -> int | None:
        """Return when the slot was last saved, in nanoseconds, or None if it holds no game.

        The previous save alone is a game only beside a draft. Without one, the game has been moved away.
        """
        with suppress(OSError):
            return self.path.stat().st_mtime_ns
        with suppress(OSError):
            files.draft_of(self.path).stat()
            return self.backup.stat().st_mtime_ns
        return None

    def _take_lock(self) -> bool:
        """Take the lock, or return False if another process has it. The system frees it when one dies."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.folder / "locks" / f"{self.stem}.lock", blocking=False, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            return False
        self._lock = lock
        return True

    def claim(self) -> bool:
        """Lock the slot, or return False if it is in use.

        On a read-only disk, `write` takes the lock later.
        """
        try:
            return self._take_lock()
        except OSError:
            self._found = self.written()
            return True

    def claim_new(self) -> bool:
        if self.written() is None and self.claim() and self.written() is None:
            # What a game that was moved away left here must not become this one's previous save.
            with suppress(OSError):
                self.backup.unlink()
            return True
        self.release()
        return False

    def claim_fresh(self) -> None:
        """Take this name or, if it is taken, the first like it that is free."""
        stem, numbers = slug(self.name), count(2)
        while not self.claim_new():
            self.stem = f"{stem}-{next(numbers)}"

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
        """Write a save, and keep the last one as the backup. Raises `OSError`."""
        if not self._lock and not (self._take_lock() and self.written() == self._found):
            # Another game took the slot while this one could not lock it.
            self.claim_fresh()
        elif self.damaged:
            with suppress(FileNotFoundError):
                self.path.rename(self.damaged_path())
        self.damaged = False
        files.write(self.path, pieces, keep=self.backup)

    def damaged_path(self) -> Path:
        """Return a free path to which a damaged save can be moved."""
        names = (self.folder / f"{self.stem}.json.damaged-{number}" for number in count(1))
        return next(path for path in names if not path.exists())

    def erase(self) -> None:
        """Delete the slot's files, the older first so that a crash cannot undo a decision.

        Raises `OSError`.
        """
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


def _summary(path: Path) -> tuple[str, str, str, int, str]:
    with path.open("rb") as file:
        start = file.read(_HEAD_BYTES)
    text = start.decode(json.detect_encoding(start), "replace")
    head = _HEAD.search(text)
    if head and int(head[1]) > versions.VERSION:
        raise TooNew
    try:
        summary: Any = json.JSONDecoder().raw_decode(text, head.end() if head else 0)[0]
        title, ship, place = (one_line(summary[key])[:200] for key in ("title", "ship", "place"))
        daily = one_line(summary.get("daily", ""))[:200]
        return title, ship, place, min(max(0, int(summary["day"])), 10**7), daily
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        raise Damaged from None


def _occupied(folder: Path) -> list[Slot]:
    """Return a slot for each save in a folder, whatever its name. Hidden files are left out."""
    names: set[str] = set()
    with suppress(OSError):
        names = {path.name.removesuffix(".bak") for path in folder.iterdir()}
    saves = sorted(name for name in names if name.endswith(".json") and not name.startswith("."))
    slots = (Slot(folder, name.removesuffix(".json")) for name in saves)
    return [slot for slot in slots if slot.written() is not None]


def named(folder: Path, name: str) -> Slot:
    """Return the slot that is listed under a name, or else an empty one. Raises `BadName`."""
    slots = _occupied(folder)
    # An accent can be one character or two, and file systems differ in which they keep.
    typed = unicodedata.normalize("NFC", name).strip()
    matches = [slot for slot in slots if slot.name == name]
    matches += [slot for slot in slots if unicodedata.normalize("NFC", slot.name) == typed]
    return matches[0] if matches else Slot(folder, slot_name(name))


def listing(folder: Path) -> list[SlotInfo]:
    """Describe the games in a folder, the latest first."""
    return sorted((slot.info() for slot in _occupied(folder)), key=lambda info: info.saved, reverse=True)
