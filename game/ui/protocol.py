"""The JSON protocol: the game writes a line, and reads back a line that holds a choice's id."""

import json
import sys
from typing import BinaryIO

from game.rules import engine
from game.rules.choice import Choice
from game.rules.events import Log
from game.rules.state import View
from game.storage.session import Session
from game.ui import wire
from game.words import choices as words
from game.words.endings import ending

LONGEST_LINE = 2**16

dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Quit(Exception):
    """The other program has left this game."""


class EndOfInput(Exception):
    """The other program has gone."""


def _choice(view: View, choice: Choice, default: Choice) -> wire.Json:
    odds = engine.odds(view, choice)
    return {
        "id": choice.id,
        "label": words.label(view, choice),
        "default": choice == default,
        "summary": words.summary(view, choice, odds),
        "odds": wire.data(odds),
    }


def prompt(view: View, events: Log) -> wire.Json:
    """The line for a view, and for the visible events that led to it."""
    line = {"events": [wire.event(event) for event in events], "view": wire.view(view)}
    if outcome := view.outcome:
        return line | {"choices": [], "outcome": wire.data(outcome) | {"text": ending(outcome, view)}}
    default = engine.default(view)
    return line | {"choices": [_choice(view, c, default) for c in engine.choices(view)], "outcome": None}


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


def play(session: Session, channel: Channel) -> None:
    """Until the game ends, or the other program leaves it."""
    warnings, trouble = list(session.notices), None
    while True:
        if session.trouble != trouble:
            trouble = session.trouble
            warnings.append(trouble or "The game is being saved again.")
        line = prompt(session.view, session.latest)
        if warnings:
            line["warning"] = " ".join(warnings)
            print(line["warning"], file=sys.stderr)
            warnings.clear()
        channel.send(line)
        if session.view.outcome:
            return
        try:
            session.decide(channel.receive(session.view))
        except (Quit, EndOfInput):
            return
