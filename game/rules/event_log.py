"""What happens, as data. Front ends narrate and animate it; `type` is its name in the protocol."""

from dataclasses import dataclass
from typing import ClassVar


class Event:
    __slots__ = ()
    type: ClassVar[str]


Log = list[Event]


@dataclass(slots=True)
class Secret(Event):
    """Wraps an event that the player may not see."""

    event: Event


@dataclass(slots=True)
class GameEnded(Event):
    type: ClassVar[str] = "game_ended"
    won: bool
    reason: str


def visible(log: Log) -> Log:
    """What the player sees of a log."""
    return [event for event in log if not isinstance(event, Secret)]


def unveiled(log: Log) -> Log:
    """Every event, the secret ones too."""
    return [event.event if isinstance(event, Secret) else event for event in log]
