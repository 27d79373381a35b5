"""The record of what happened in a game, from which it is watched without playing it again.

It is one zlib stream with a line of JSON for each frame: the number of decisions, the choice, the events, how
the game differs from the frame before, and how a fight that has just ended does. The stream is flushed after
each line and never ended, so a resumed game can add to it.
"""

import base64
import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from io import BytesIO
from typing import Any

import game.storage.rule_kinds  # noqa: F401 (registers every kind that a file may name)
from game.rules.choice import Choice
from game.rules.event_log import Event
from game.rules.fight.state import Fight
from game.rules.game_state import Game
from game.rules.scenario import Scenario
from game.storage import files, versions
from game.storage.codec import Specs, Table, decode, dumps, encode, encode_changed
from game.storage.delta import difference, patched
from game.storage.errors import Damaged, StorageError
from game.storage.frames import Frame

_LONGEST = 2 * files.LARGEST_FILE
_LONGEST_PACKED = files.LARGEST_FILE // 4
"""Past either length a game is no longer recorded, so that its save always opens. That is some 20 runs."""

_ZLIB_HEADER = b"\x78\x9c"


def _packed(pieces: Iterable[bytes]) -> str:
    packer = zlib.compressobj(8)
    return base64.b64encode(b"".join([*map(packer.compress, pieces), packer.flush()])).decode()


@dataclass(frozen=True)
class Recording:
    """A scenario and the frames played from it, as a file holds them: in zlib, then base64."""

    content: Any
    """Version 1 saves have the rows themselves."""
    frames: Any = ""
    """Empty in version 1."""
    version: int = versions.VERSION

    def _content_pieces(self) -> Iterable[bytes]:
        if isinstance(self.content, list):
            return [dumps({"content": self.content}).encode()]
        return files.inflate(self.content, files.LARGEST_FILE, "scenario")

    def _line_pieces(self) -> Iterable[bytes]:
        return files.inflate(self.frames, _LONGEST + files.LARGEST_FILE, "record")

    @cached_property
    def lines(self) -> bytes:
        return b"".join(self._line_pieces())

    @cached_property
    def table(self) -> Table:
        """Raises `Damaged`."""
        document = files.parse(b"".join(self._content_pieces()))
        return Table(versions.migrated(document.get("content"), self.version))

    def compacted(self) -> "Recording":
        """Return this recording packed in one piece, which is smaller than one flushed at every line."""
        return replace(self, content=_packed(self._content_pieces()), frames=_packed(self._line_pieces()))

    def read(self) -> Iterator[Frame]:
        """Yield the frames in order. Raises `Damaged` on coming to one that is bad."""
        state: Any = None
        for line in BytesIO(self.lines):
            try:
                number, choice, events, change, ending = json.loads(line)
                ended = None if ending is None else patched(state["fight"], ending)
                state = patched(state, change)
            except (ValueError, TypeError, LookupError, RecursionError):
                raise Damaged("its record is malformed") from None
            stored = versions.migrated([number, state, events, choice, ended], self.version)
            yield Frame(*decode(_STORED_FRAME, stored, self.table))


_STORED_FRAME: Any = tuple[int, Game, list[Event], Choice | None, Fight | None]


class Recorder:
    """Adds frames to a recording. Each costs the same, however long the game has been."""

    def __init__(self, specs: Specs, content: bytes) -> None:
        self.specs, self.content = specs, content
        self.state: Any = None
        """The latest game, as JSON data."""
        self._game: Game | None = None
        """The latest that was added."""
        self.text = bytearray()
        """The base64 of the stream as far as it fills whole groups, which never change again."""
        self._rest, self._length = _ZLIB_HEADER, 0
        self._packer = zlib.compressobj(wbits=-zlib.MAX_WBITS)

    @classmethod
    def start(cls, scenario: Scenario) -> "Recorder":
        specs = Specs(scenario)
        text = b'{"content":%b}' % specs.text.encode()
        specs.rows.clear()
        # The other half is for the game, so that no save grows too large to be opened.
        if len(text) > (room := files.LARGEST_FILE // 2):
            raise StorageError(f"The scenario is too large to be saved: it takes more than {room >> 20} MB.")
        return cls(specs, base64.b64encode(zlib.compress(text, 4)))

    @classmethod
    def resume(cls, recording: Recording, scenario: Scenario, state: Any) -> "Recorder | None":
        """Go on with a recording that ends in this state. None if it is not stored as this version would."""
        current = recording.version == versions.VERSION and isinstance(recording.content, str)
        if not (current and (specs := Specs.stored_in(recording.table, scenario))):
            return None
        recorder = cls(specs, recording.content.encode())
        recorder.state, recorder._rest, recorder._length = state, b"", len(recording.lines)
        recorder._append(base64.b64decode(recording.frames) or _ZLIB_HEADER)
        return recorder

    @property
    def tail(self) -> bytes:
        """The end of the base64, which the next frame will change."""
        return base64.b64encode(self._rest)

    def add(self, frame: Frame) -> None:
        specs, before = self.specs, self.state
        specs.forget_unused()
        last, self._game = self._game, frame.game
        self.state = encode_changed(frame.game, last, before, specs) if last else encode(frame.game, specs)
        if self._length > _LONGEST or len(self.text) > _LONGEST_PACKED:
            return
        choice = encode(frame.after, specs) if frame.after else None
        events = [encode(event, specs) for event in frame.events]
        ending = difference(before["fight"], encode(frame.ended, specs)) if frame.ended else None
        line = dumps([frame.decisions, choice, events, difference(before, self.state), ending]).encode()
        self._length += len(line) + 1
        self._append(self._packer.compress(line + b"\n") + self._packer.flush(zlib.Z_SYNC_FLUSH))

    def _append(self, packed: bytes) -> None:
        packed = self._rest + packed
        whole = len(packed) - len(packed) % 3
        self.text += base64.b64encode(packed[:whole])
        self._rest = packed[whole:]

    def recording(self) -> Recording:
        return Recording(self.content.decode(), (self.text + self.tail).decode())


def record(scenario: Scenario, frames: Iterable[Frame]) -> Recording:
    recorder = Recorder.start(scenario)
    for frame in frames:
        recorder.add(frame)
    return recorder.recording()
