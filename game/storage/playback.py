"""Stepping through a replay: from its record, and by playing it again where it has none."""

from collections.abc import Iterator
from contextlib import suppress
from threading import Lock

from game.rules import engine
from game.rules.choice import Choice, ids
from game.rules.event_log import Log
from game.rules.fight.state import Fight
from game.rules.queries.about_plan import is_decision
from game.storage.errors import Damaged, StorageError
from game.storage.frames import Frame, digest, first_frame, next_frame
from game.storage.replay import Replay, engine_fingerprint
from game.storage.session import RECENT_EVENTS, Session
from game.storage.user_text import one_line


class ReplayDiffers(StorageError):
    """A replay that was played again did not go as it was recorded."""

    def __init__(self, replay: Replay, decision: int, how: str) -> None:
        why = "The file has been changed since it was recorded."
        if replay.engine != engine_fingerprint():
            why = "This replay was made under other rules, by another version of Bulkrunner."
        what = "The start"
        if decision:
            what = f'Decision {decision} of {len(replay.moves)} ("{one_line(replay.moves[decision - 1][0])}")'
        super().__init__(f"{what} differs: {how}. {why}")


def played_again(replay: Replay, start: Frame | None = None) -> Iterator[Frame]:
    """Play a replay's moves by today's rules, and yield all its frames or those after `start`.

    The scenario is a stranger's data, so whatever the rules raise on it becomes a `StorageError`.
    """
    try:
        frame = start or first_frame(replay.scenario, replay.seed)
    except Exception as error:
        raise StorageError("The replay holds a scenario that cannot be played.") from error
    if start is None:
        yield frame
    for number, (chosen, recorded) in enumerate(replay.moves[frame.decisions :], frame.decisions + 1):
        try:
            offer = engine.offer(frame.game)
            choice = next((each for each, name in ids(offer).items() if name == chosen), None)
            following = next_frame(frame.game, choice, number) if choice and offer[choice] is None else None
        except Exception as error:
            raise ReplayDiffers(replay, number, "the rules cannot play it") from error
        if following is None:
            raise ReplayDiffers(replay, number, "it is not a choice at that point")
        if digest(following.game) != recorded:
            raise ReplayDiffers(replay, number, "its result is not the one recorded")
        yield (frame := following)


def recorded_frames(replay: Replay) -> Iterator[Frame]:
    """Yield the frames that a replay holds. Raises `StorageError`."""
    if replay.recording is None:
        return
    last = -1
    try:
        for frame in replay.recording.read():
            if not last < frame.decisions <= len(replay.moves):
                raise Damaged("its record does not fit its moves")
            last = frame.decisions
            yield frame
    except Damaged as error:
        raise StorageError(f"The replay is damaged after decision {max(0, last)}: {error}.") from error


def frames_of(replay: Replay) -> Iterator[Frame]:
    """Yield a replay's recorded frames, then play any further moves. Raises `StorageError`."""
    last = None
    for last in recorded_frames(replay):
        yield last
    yield from played_again(replay, last)


class Playback:
    """A replay's frames by their place, from 0. Each is read once, when it is first asked for."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.last = len(replay.moves)
        """The place of the last frame. It drops if there turn out to be fewer."""
        self.problem: str | None = None
        """Once found, why the replay stops short of its end."""
        self._source = frames_of(replay)
        self._frames = [next(self._source)]
        self._lock = Lock()

    def frame(self, place: int) -> Frame:
        """Return the frame at a place or, past either end, the nearest one."""
        while len(self._frames) <= min(place, self.last):
            with self._lock:
                self._read_one()
        return self._frames[max(0, min(place, self.last))]

    def _read_one(self) -> None:
        try:
            self._frames.append(next(self._source))
        except StopIteration:
            self.last = len(self._frames) - 1
        except StorageError as error:
            self.last, self.problem = len(self._frames) - 1, str(error)

    def choice(self, place: int) -> Choice | None:
        """Return what the player chose at a frame, or None at the last."""
        following = self.frame(place + 1)
        return following.after if place < self.last else None

    def still_fought(self, place: int) -> bool:
        """Say whether a place is in the fight that is still on where the replay ends."""
        game, latest = self.frame(place).game, self.frame(self.last).game
        return bool(game.fight and latest.fight and game.tally.fights == latest.tally.fights)

    def span(self, place: int) -> range:
        """Return the places that make one step with this: those of a plan from its deal until it is laid."""
        first = last = place
        while first > 0 and self._lays_plan(first - 1):
            first -= 1
        while self._lays_plan(last):
            last += 1
        return range(first, last + 1)

    def _lays_plan(self, place: int) -> bool:
        chosen = self.choice(place)
        return chosen is not None and not is_decision(self.frame(place).game, chosen)

    def pictures(self, place: int) -> list[Fight | None]:
        """Return the fight after each of a frame's events, or nothing if today's rules bring others."""
        before, frame = self.frame(place - 1), self.frame(place)
        with suppress(Exception):
            if frame.after and before.game.fight:
                again = next_frame(before.game, frame.after, frame.decisions, pictured=True)
                return again.pictures if again.events == frame.events else []
        return []

    def session(self, place: int) -> Session:
        """Make an unsaved session at a frame, with the events up to it, for the screens to draw."""
        shown, recent = self.frame(place), Log()
        for frame in reversed(self._frames[: max(0, place) + 1]):
            recent = frame.events + recent
            if len(recent) >= RECENT_EVENTS:
                break
        return Session(shown.game, recent[-RECENT_EVENTS:])
