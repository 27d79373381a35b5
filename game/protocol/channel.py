"""The exchange of lines with the other program."""

import json
import sys
from typing import BinaryIO

from game.protocol import wire
from game.rules import engine
from game.rules.choice import Choice
from game.rules.state import View
from game.words import choices as words

LONGEST_LINE = 2**16

dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Quit(Exception):
    """The other program has left this game."""


class EndOfInput(Exception):
    """The other program has gone."""


class Channel:
    def __init__(self, source: BinaryIO | None = None, sink: BinaryIO | None = None) -> None:
        self._source, self._sink = source or sys.stdin.buffer, sink or sys.stdout.buffer

    def send(self, line: wire.Json) -> None:
        self._sink.write(dumps(line).encode() + b"\n")
        self._sink.flush()

    def _read(self) -> str:
        line = rest = self._source.readline(LONGEST_LINE)
        if not line:
            raise EndOfInput
        while len(rest) == LONGEST_LINE and not rest.endswith(b"\n"):
            rest = self._source.readline(LONGEST_LINE)
        return line.decode("utf-8-sig", "replace").strip()

    def receive(self, view: View) -> Choice:
        """The next line that is an open choice; any other gets an error. Raises `Quit` or `EndOfInput`."""
        offer = engine.offer(view)
        by_id = {choice.id.strip(): choice for choice in offer}
        while (text := self._read()) != "quit":
            choice = by_id.get(text)
            if choice is None:
                self.send(
                    {"error": f'Unknown id "{text[:100]}". Send the id of one of the choices, or quit.'}
                )
            elif code := offer[choice]:
                self.send({"error": f'"{text}" is not open: {words.reason(view, choice, code)}'})
            else:
                return choice
        raise Quit
