"""A saved game played over the protocol."""

import sys

from game.protocol.channel import Channel, EndOfInput, Quit
from game.protocol.lines import prompt
from game.storage.session import Session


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
