"""The lines that the game sends."""

from game.protocol import wire
from game.rules import engine
from game.rules.choice import Choice
from game.rules.events import Log
from game.rules.state import View
from game.words import choices as words
from game.words.endings import ending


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
