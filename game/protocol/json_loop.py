"""A saved game played over the protocol."""

import sys
from contextlib import suppress

from game.protocol.channel import Channel, EndOfInput
from game.protocol.messages import Prompts
from game.protocol.requests import next_choice
from game.storage.session import Session


def play(session: Session, channel: Channel) -> None:
    """Play until the game ends, or the other program leaves it."""
    warnings, trouble, prompts = list(session.notices), None, Prompts()
    with suppress(EndOfInput):
        while True:
            if session.trouble != trouble:
                trouble = session.trouble
                warnings.append(trouble or "The game is being saved again.")
            line = prompts.line(session)
            if warnings:
                line["warning"] = " ".join(warnings)
                print(line["warning"], file=sys.stderr)
                warnings.clear()
            channel.send(line)
            if session.view.outcome or (choice := next_choice(session, channel)) is None:
                return
            session.decide(choice)
