"""The bytes of a save: one JSON object, a member to a line. Only what has changed is encoded anew."""

from collections import deque
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from game.rules.events import Event, Log
from game.rules.scenario import Scenario
from game.rules.state import Game
from game.storage import versions
from game.storage.codec import Specs, Table, decode, dumps, encode
from game.storage.errors import Damaged, StorageError, TooNew, Unfamiliar
from game.storage.files import LARGEST_FILE
from game.storage.replay import Move, read_moves
from game.storage.session import RECENT_EVENTS


@dataclass
class Notes:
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


@dataclass
class Snapshot:
    game: Game
    notes: Notes
    recent: Log
    moves: list[Move]


def _checksum(running: Any, *members: bytes) -> str:
    for member in members:
        running.update(member)
    return str(running.hexdigest())


class Writer:
    """Holds the text of a game's content, moves and recent events from one save to the next."""

    def __init__(self, scenario: Scenario) -> None:
        self._specs = Specs(scenario)
        self._content = self._specs.text.encode()
        # The other half is for the game, so that no save grows too large to be opened.
        if len(self._content) > (room := LARGEST_FILE // 2):
            raise StorageError(f"The scenario is too large to be saved: it takes more than {room >> 20} MB.")
        self._moves = bytearray()
        self._recent: deque[bytes] = deque(maxlen=RECENT_EVENTS)
        self._running = sha256(self._content + b"[")

    def add_move(self, move: Move) -> None:
        text = (b"," if self._moves else b"") + dumps(move).encode()
        self._moves += text
        self._running.update(text)

    def add_events(self, events: Log) -> None:
        self._recent.extend(map(self._text, events))

    def _text(self, value: object) -> bytes:
        return dumps(encode(value, self._specs)).encode()

    def pieces(self, game: Game, notes: Notes, summary: dict[str, Any]) -> list[bytes | bytearray]:
        members = dumps(summary).encode(), self._text(notes), self._text(game), b",".join(self._recent)
        rest = b',\n"summary":%b,\n"notes":%b,\n"game":%b,\n"recent":[%b]' % members
        checksum = _checksum(self._running.copy(), b"]", *members[:3], b"[", members[3], b"]")
        head = dumps(versions.stamp("save") | {"checksum": checksum})[:-1].encode()
        return [head, rest, b',\n"content":', self._content, b',\n"moves":[', self._moves, b"]}\n"]


_SUMMED = ("content", "moves", "summary", "notes", "game", "recent")


def checksum_of(document: dict[str, Any]) -> str:
    """Of the members as compact JSON, so that changed line ends or spacing do no harm."""
    return _checksum(sha256(), *(dumps(document.get(name)).encode() for name in _SUMMED))


def load(document: dict[str, Any]) -> Snapshot:
    """Raises `Damaged` or `TooNew`."""
    version = versions.version_of(document, "save")
    if document.get("checksum") != checksum_of(document):
        raise Damaged("its checksum is wrong")
    versions.migrate(document, version)
    table = Table(document.get("content"))
    try:
        return Snapshot(
            decode(Game, document.get("game"), table),
            decode(Notes, document.get("notes"), table),
            decode(list[Event], document.get("recent"), table),
            read_moves(document.get("moves")),
        )
    except Unfamiliar as error:
        # The checksum is right, and a release may add to the format without a new version of it.
        raise TooNew(f"it was made by a newer version of Bulkrunner ({error})") from error
