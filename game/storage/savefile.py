"""The bytes of a save: one JSON object, a member to a line. Only what has changed is encoded anew."""

from collections import deque
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from game.rules.event_log import Event, Log
from game.rules.game_state import Game
from game.storage import kinds, versions
from game.storage.codec import decode, dumps, encode
from game.storage.errors import Damaged, TooNew, Unfamiliar
from game.storage.fact_keeper import FactKeeper
from game.storage.recording import Recorder, Recording
from game.storage.replay import Move, read_moves, read_recording
from game.storage.session import RECENT_EVENTS


@dataclass
class SaveNotes:
    """What is known of a game besides its state."""

    id: str
    """Its name in the history."""
    engine: str
    """The fingerprint of the code that played it; empty if more than one did."""
    advised: bool = False
    route: tuple[str, ...] = ()
    """Where the ship has been."""
    latest: int = 0
    """How many of the recent events came since the prompt before this one."""
    first_try: bool = False
    """Whether it is a daily run, and the first try at it to be started on its own date."""
    keeper: FactKeeper | None = None
    """None unless it is a run."""


kinds.register({"Notes": SaveNotes})


@dataclass
class Snapshot:
    game: Game
    notes: SaveNotes
    recent: Log
    moves: list[Move]
    recording: Recording | None = None
    state: Any = None
    """The game as the file has it, which is where its recording ends."""


def _checksum(running: Any, *members: bytes) -> str:
    for member in members:
        running.update(member)
    return str(running.hexdigest())


class Writer:
    """Holds the text of a game's moves and recent events, and their checksums, from one save to the next."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self._moves = bytearray()
        self._recent: deque[bytes] = deque(maxlen=RECENT_EVENTS)
        self._running = sha256(b'"%b"[' % recorder.content)
        self._record, self._summed = sha256(b'"'), 0

    def add_move(self, move: Move) -> None:
        text = (b"," if self._moves else b"") + dumps(move).encode()
        self._moves += text
        self._running.update(text)

    def add_events(self, events: Log) -> None:
        self._recent.extend(map(self._text, events))

    def _text(self, value: object) -> bytes:
        return dumps(encode(value, self.recorder.specs)).encode()

    def pieces(self, notes: SaveNotes, summary: dict[str, Any]) -> list[bytes | bytearray]:
        """Return the bytes of the save of the latest game that the recorder holds."""
        recorder = self.recorder
        self._record.update(recorder.text[self._summed :])
        self._summed = len(recorder.text)
        record = _checksum(self._record.copy(), recorder.tail, b'"').encode()
        recent = b"[%b]" % b",".join(self._recent)
        members = dumps(summary).encode(), self._text(notes), dumps(recorder.state).encode(), recent
        checksum = _checksum(self._running.copy(), b"]", *members, record)
        return [
            dumps(versions.stamp("save") | {"checksum": checksum})[:-1].encode(),
            b',\n"summary":%b,\n"notes":%b,\n"game":%b,\n"recent":%b' % members,
            *(b',\n"content":"', recorder.content),
            *(b'",\n"moves":[', self._moves),
            *(b'],\n"record":"', recorder.text, recorder.tail, b'"}\n'),
        ]


_SUMMED = ("content", "moves", "summary", "notes", "game", "recent")


def checksum_of(document: dict[str, Any]) -> str:
    """Hash a save's members as compact JSON, so that changed line ends or spacing do no harm."""
    members = [dumps(document.get(name)).encode() for name in _SUMMED]
    if "record" in document:
        members.append(_checksum(sha256(), dumps(document["record"]).encode()).encode())
    return _checksum(sha256(), *members)


def load(document: dict[str, Any]) -> Snapshot:
    """Check and decode a save. Raises `Damaged` or `TooNew`."""
    version = versions.version_of(document, "save")
    if document.get("checksum") != checksum_of(document):
        raise Damaged("its checksum is wrong")
    recording = read_recording(document, version)

    def member(name: str, hint: Any) -> Any:
        return decode(hint, versions.migrated(document.get(name), version), recording.table)

    try:
        game, notes, recent = member("game", Game), member("notes", SaveNotes), member("recent", list[Event])
    except Unfamiliar as error:
        # The checksum is right, and a release may add to the format without a new version of it.
        raise TooNew(f"it was made by a newer version of Bulkrunner ({error})") from error
    return Snapshot(game, notes, recent[-RECENT_EVENTS:], read_moves(document), recording, document["game"])
