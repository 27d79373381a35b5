"""A session that puts every decision on disk, and itself in the history when it ends."""

import secrets
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from game.rules.scenario import Scenario
from game.storage import dailies, files, report, savefile
from game.storage.errors import Damaged, StorageError, TooNew, cause
from game.storage.fact_keeper import FactKeeper
from game.storage.frames import Frame, first_frame
from game.storage.history import Entry
from game.storage.playback import frames_of
from game.storage.recording import Recorder
from game.storage.replay import Replay, engine_fingerprint
from game.storage.savefile import SaveNotes, Snapshot, Writer
from game.storage.session import Session
from game.storage.slots import Slot
from game.storage.user_text import one_line, slug
from game.words import narration

_DISK = ThreadPoolExecutor(max_workers=1)
"""Writes the saves that are not waited for at once."""


def _fresh_id() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(3)}"


def _recorder(snapshot: Snapshot) -> Recorder:
    """Make a recorder that holds the game so far. A game from an earlier version is recorded afresh."""
    game, recording = snapshot.game, snapshot.recording
    if recording and (recorder := Recorder.resume(recording, game.scenario, snapshot.state)):
        return recorder
    recorder = Recorder.start(game.scenario)
    last = Frame(len(snapshot.moves), game, snapshot.recent)
    if snapshot.moves:
        # Frames that can be neither read nor played again are skipped.
        with suppress(StorageError):
            for frame in frames_of(
                Replay(game.scenario, game.seed, tuple(snapshot.moves), "", False, recording)
            ):
                if frame.decisions == last.decisions:
                    last = replace(frame, game=game)
                else:
                    recorder.add(frame)
    recorder.add(last)
    return recorder


class SavedSession(Session):
    def __init__(self, snapshot: Snapshot, slot: Slot, history: Path) -> None:
        super().__init__(snapshot.game, snapshot.recent)
        self.moves, self.advised = snapshot.moves, snapshot.notes.advised
        self._notes, self._slot, self._history = snapshot.notes, slot, history
        self.latest = self.recent[max(0, len(self.recent) - snapshot.notes.latest) :]
        self._closed, self._kept = False, self.game
        self._writing: Future[None] | None = None
        if self._notes.engine != engine_fingerprint():
            self._notes.engine = ""
        if self.game.run and not self._notes.keeper:
            # It is a new run, or one that 0.1.0 saved, which gathers its facts from here on.
            self._notes.keeper = FactKeeper()
            self._notes.keeper.note(None, Frame(0, self.game, []))
        self._writer = Writer(_recorder(snapshot))
        self._writer.add_events(self.recent)
        for move in self.moves:
            self._writer.add_move(move)

    @classmethod
    def start(cls, scenario: Scenario, seed: str, slot: Slot, history: Path) -> "SavedSession":
        frame = first_frame(scenario, seed)
        route = report.stops(None, frame.game, frame.events)
        notes = SaveNotes(_fresh_id(), engine_fingerprint(), route=route, latest=len(frame.events))
        session = cls(Snapshot(frame.game, notes, frame.events, []), slot, history)
        if scenario.campaign and (variant := scenario.campaign.variant).daily and not variant.packs:
            notes.first_try = dailies.claim(history, variant.daily)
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
            session._check_playable()
        except StorageError:
            raise
        except Exception as error:
            raise Damaged("it holds a game that cannot be played") from error
        return session

    def _check_playable(self) -> None:
        """Fail now, rather than in play, on a state that is well formed but makes no sense."""
        report.summary(self.game)
        narration.tell_all(self.recent, self.view)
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
        if missing:
            # The game stopped in the middle of a save, so the player never saw that decision's result.
            return session
        slot.damaged = True
        session.notices.append(
            f'The save "{slot.name}" {what}, so the game goes on from the previous save. '
            f"The bad file is kept as {one_line(str(slot.damaged_path()))}."
        )
        return session

    @property
    def first_try(self) -> bool:
        return self._notes.first_try

    @property
    def slot(self) -> str:
        return self._slot.name

    def _decided(self, frames: list[Frame], wait: bool) -> None:
        self.finish_save()
        seen = self.latest
        if self.game.outcome:
            # Copies of one save share its name until they end, and each then needs its own entry.
            self._notes.id = _fresh_id()
        before = self._kept
        for frame, move in zip(frames, self.moves[-len(frames) :], strict=True):
            if self._notes.keeper:
                self._notes.keeper.note(before, frame)
            before = frame.game
            self._writer.recorder.add(frame)
            self._writer.add_move(move)
        self._writer.add_events(seen)
        self._notes.route += report.stops(self._kept, self.game, seen)
        self._notes.latest, self._kept = len(seen), self.game
        # Taking the lock, moving to the history and getting out of trouble all stay in this thread.
        if wait or self._closed or self.trouble or self.game.outcome or not self._slot.locked:
            self.save()
        else:
            self._writing = _DISK.submit(self._slot.write, [b"".join(self._pieces())])

    def replay(self) -> Replay:
        return replace(
            super().replay(), engine=self._notes.engine, recording=self._writer.recorder.recording()
        )

    def _pieces(self) -> list[bytes | bytearray]:
        self._notes.advised = self.advised
        return self._writer.pieces(self._notes, report.summary(self.game))

    def _trouble_of(self, error: OSError) -> str:
        return (
            f"Not saved: {cause(error)} ({self._slot.folder.parent}). "
            "Play goes on, and saving resumes when it can."
        )

    def finish_save(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            try:
                writing.result()
            except OSError as error:
                self.trouble = self._trouble_of(error)

    def save(self) -> None:
        self.finish_save()
        # A signal can cut a decision short, and leave the game ahead of its list of moves.
        if self._closed or self.entry or self._kept is not self.game:
            return
        try:
            self._slot.write(self._pieces())
            if self.game.outcome:
                self._move_to_history()
        except OSError as error:
            self.trouble = self._trouble_of(error)
        else:
            self.trouble = None

    def _move_to_history(self) -> None:
        """Move the finished game to the history. This is safe to repeat, since the save names the entry."""
        result = report.result(self.game, len(self.moves), self.advised, self.first_try, self.fingerprint)
        path = self._history / f"{slug(self._notes.id)}-{slug(result.ship)}.json"
        entry = Entry(result, path, self._notes.keeper.facts if self._notes.keeper else None)
        entry.write(report.text(self.game, result, self._notes.route), self.replay().to_bytes())
        self._slot.erase()
        self._slot.release()
        self.entry = entry

    def close(self) -> None:
        self.finish_save()
        if self.trouble:
            self.save()
        self._closed = True
        self._slot.release()
