"""Lines to and from the other program."""

import json
import sys
from contextlib import suppress
from typing import BinaryIO

from pydantic_core import PydanticSerializationError, to_json

from game.protocol import wire

LONGEST_LINE = 2**16

_ESCAPES = {sign.encode(): json.dumps(sign)[1:-1].encode() for sign in "♠♥♦♣×“”"}
"""The characters beyond ASCII that every line of a standard fight has."""


def encode(line: wire.Json) -> bytes:
    """Return one line of JSON, in ASCII, with its ending."""
    # pydantic's writer is five times as quick, but slow to escape, and refuses a path that is not Unicode.
    with suppress(PydanticSerializationError):
        text = to_json(line)
        for sign, escape in () if text.isascii() else _ESCAPES.items():
            text = text.replace(sign, escape)
        if text.isascii():
            return text + b"\n"
    return json.dumps(line, separators=(",", ":")).encode() + b"\n"


class EndOfInput(Exception):
    """The other program has gone."""


class Channel:
    def __init__(self, source: BinaryIO | None = None, sink: BinaryIO | None = None) -> None:
        self._source, self._sink = source or sys.stdin.buffer, sink or sys.stdout.buffer

    def send(self, line: wire.Json) -> None:
        self._sink.write(encode(line))
        self._sink.flush()

    def read(self) -> str:
        """Read a line, without the spaces round it. Raises `EndOfInput`."""
        line = rest = self._source.readline(LONGEST_LINE)
        if not line:
            raise EndOfInput
        while len(rest) == LONGEST_LINE and not rest.endswith(b"\n"):
            rest = self._source.readline(LONGEST_LINE)
        return line.decode("utf-8-sig", "replace").strip()
