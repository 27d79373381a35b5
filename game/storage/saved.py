"""A session that puts every decision on disk, and itself in the history when it ends."""

import secrets
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from game.ai import table
from game.rules.events import Log, visible
from game.rules.scenario import Scenario
from game.storage import files, report, savefile
from game.storage.errors import Damaged, StorageError, TooNew, cause
from game.storage.history import Entry
from game.storage.replay import Replay, engine_fingerprint
from game.storage.savefile import Notes, Snapshot, Writer
from game.storage.session import Session
from game.storage.slots import Slot
from game.storage.text import slug


class SavedSession(Session):
    def __init__(self, snapshot: Snapshot, slot: Slot, history: Path) -> None:
        super().__init__(snapshot.game, snapshot.recent)
        self.moves, self.advised = snapshot.moves, snapshot.notes.advised
        self._notes, self._slot, self._history = snapshot.notes, slot, history
        self.latest = self.recent[max(0, len(self.recent) - snapshot.notes.latest) :]
        self._closed, self._kept = False, self.game
        if self._notes.engine != engine_fingerprint():
            self._notes.engine = ""
        self._writer = Writer(self.game.scenario)
        self._writer.add_events(self.recent)
        for move in self.moves:
            self._writer.add_move(move)

    @classmethod
    def start(cls, scenario: Scenario, seed: str, slot: Slot, history: Path) -> "SavedSession":
        game, log = table.begin(scenario, seed)
        name = f"{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(3)}"
        notes = Notes(
            name, engine_fingerprint(), route=report.stops(None, game, log), latest=len(visible(log))
        )
        session = cls(Snapshot(game, notes, visible(log), []), slot, history)
        session.save()
        return session

    @classmethod
    def resume(cls, slot: Slot, history: Path) -> "SavedSession":
        try:
            session = cls._open(slot.path, slot, history)
        except (Damaged, FileNotFoundError) as fault:
            session = cls._fall_back(slot, history, fault)
        except (TooNew, OSError) as error:
            why = cause(error) if isinstance(error, OSError) else error
            raise StorageError(f'Cannot open the save "{slot.name}": {why}. It is left as it was.') from error
        if session.game.outcome or session.notices or not slot.locked:
            session.save()
        return session

    @classmethod
    def _open(cls, path: Path, slot: Slot, history: Path) -> "SavedSession":
        document = files.read(path)
        try:
            session = cls(savefile.load(document), slot, history)
            session._rehearse()
        except StorageError:
            raise
        except Exception as error:
            raise Damaged("it holds a game that cannot be played") from error
        return session

    def _rehearse(self) -> None:
        """Fail now, rather than in play, on a state that is well formed but makes no sense."""
        report.summary(self.game)
        if not (self.game.outcome or None in self.offer.values()):
            raise Damaged("it holds a game with no choice to make")

    @classmethod
    def _fall_back(cls, slot: Slot, history: Path, fault: Exception) -> "SavedSession":
        missing = isinstance(fault, FileNotFoundError)
        what = "is missing" if missing else f"is damaged ({fault})"
        try:
            session = cls._open(slot.backup, slot, history)
        except (StorageError, OSError) as error:
            raise StorageError(
                f'The save "{slot.name}" {what}, and there is no good one before it. '
                f"Its files in {slot.folder} are left as they were."
            ) from error
        if missing and files.draft_of(slot.path).exists():
            # The game stopped in the middle of a save, so the player never saw that decision's result.
            return session
        notice = f'The save "{slot.name}" {what}, so the game goes on from the previous save.'
        if not missing:
            slot.damaged = True
            notice += f" The bad file is kept as {slot.aside()}."
        session.notices.append(notice)
        return session

    @property
    def slot(self) -> str:
        return self._slot.name

    def _decided(self, seen: Log) -> None:
        self._writer.add_move(self.moves[-1])
        self._writer.add_events(seen)
        self._notes.route += report.stops(self._kept, self.game, seen)
        self._notes.latest, self._kept = len(seen), self.game
        self.save()

    def replay(self) -> Replay:
        return replace(super().replay(), engine=self._notes.engine)

    def save(self) -> None:
        # A signal can cut a decision short, and leave the game ahead of its list of moves.
        if self._closed or self.entry or self._kept is not self.game:
            return
        self._notes.advised = self.advised
        try:
            self._slot.write(self._writer.pieces(self.game, self._notes, report.summary(self.game)))
            if self.game.outcome:
                self._retire()
        except OSError as error:
            self.trouble = (
                f"Not saved: {cause(error)} ({self._slot.folder.parent}). "
                "Play goes on, and saving resumes when it can."
            )
        else:
            self.trouble = None

    def _retire(self) -> None:
        """Safe to repeat after a crash, since the entry's name is in the save."""
        result = report.result(self.game, len(self.moves), self.advised)
        entry = Entry(result, self._history / f"{slug(self._notes.id)}-{slug(result.ship)}.json")
        entry.write(report.text(self.game, result, self._notes.route), self.replay().to_bytes())
        self._slot.erase()
        self._slot.release()
        self.entry = entry

    def close(self) -> None:
        if self.trouble:
            self.save()
        self._closed = True
        self._slot.release()
