"""What the other program may send: a choice, a request for odds or advice, or `quit`."""

from game.protocol import messages
from game.protocol.channel import Channel
from game.rules.choice import Choice
from game.storage.session import Session
from game.words import choices as words


class _Mistake(Exception):
    """The line names no open choice, for the reason that its text gives."""


def next_choice(session: Session, channel: Channel) -> Choice | None:
    """Answer requests and mistakes until an open choice comes. None is `quit`. Raises `EndOfInput`."""
    while (text := channel.read()) != "quit":
        request, _, rest = text.partition(" ")
        try:
            if text == "advice":
                session.mark_advised()
                channel.send(messages.advice(session))
            elif request == "odds" and rest:
                channel.send(messages.full_odds(session, _named(session, rest.lstrip())))
            else:
                return _named(session, text)
        except _Mistake as mistake:
            channel.send({"error": str(mistake)})
    return None


def _named(session: Session, text: str) -> Choice:
    """Return the open choice with this id, or raise `_Mistake`."""
    choice = next((choice for choice, name in session.ids.items() if name.strip() == text), None)
    if choice is None:
        raise _Mistake(f'Unknown id "{text[:100]}". Send the id of a choice, odds ID, advice or quit.')
    if code := session.offer[choice]:
        raise _Mistake(f'"{text}" is not open: {words.reason(session.view, choice, code)}')
    return choice
