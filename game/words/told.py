"""The two hooks by which each part of the game gives words to its events and its odds."""

from dataclasses import dataclass
from functools import singledispatch
from typing import Literal

from game.rules.choice import Choice
from game.rules.event_log import Event
from game.rules.game_state import View

Tone = Literal["plain", "dim", "good", "bad", "warn", "heading"]


@dataclass(frozen=True)
class Told:
    text: str
    tone: Tone = "plain"
    """`dim` is for routine lines, which a short log may leave out."""
    dice: tuple[str, ...] = ()
    """The rolls behind it, a line each."""


@singledispatch
def narrate(event: Event, view: View) -> Told | None:
    """Register one for each kind of event. None is for those that need no words."""
    return None


@singledispatch
def summarise(odds: object, view: View, choice: Choice) -> str:
    """Register one for each kind of odds."""
    return ""
