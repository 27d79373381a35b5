"""The tables of the standard fight, in which a hand is split between the helm and the stations."""

from dataclasses import dataclass
from typing import Literal

from game.rules.cards import Card
from game.rules.effects import Effect
from game.rules.intent import Intent, Suit

Match = Literal["helm_rank", "helm_suit", "target_suit", "above_target"]
WANTING = ("laser", "radium", "ordnance", "emp", "beam", "shields", "sensors", "engines", "damage control")
"""The families of weapon, and the stations that are no guns."""


@dataclass(frozen=True)
class Want:
    """The card that a station wants, and what it gives for one. Every condition that is set must hold."""

    gives: tuple[Effect, ...]
    suit: Suit | None = None
    lowest: int = 2
    highest: int = 14
    """Ranks, with J, Q, K and A as 11 to 14."""
    match: Match | None = None


@dataclass(frozen=True)
class StationRules:
    worths: dict[str, int]
    """What a card of each rank adds at a station."""
    wants: dict[str, Want]
    """For each station that is no gun, and each family of weapon, unless its part states its own."""
    aimed: int
    """To hit, for a shot at one system."""
    aimed_rounds: int
    """The rounds after this one for which that system stays out, unless it is a gun that was yet to fire."""
    evasion: int
    """To hit, for a ship that fires at one that has outmaneuvered it."""
    most_cards: int
    """In hand and sleeve together."""
    deck: tuple[Card, ...]
    """For a player's ship without a deck; below, for any other."""
    other_deck: tuple[Card, ...]
    intents: tuple[Intent, ...]
    """For each suit that a model gives no meaning."""
    running: Intent
    """For a ship that has had enough; below, for one whose card calls for guns that are all out."""
    mending: Intent
    most_welded: int = 0
    """The hull that damage control can mend in one fight; 0 for no limit."""
    boss_pulses: int = 0
    """The most systems that one EMP hit disables in a ship with phases; 0 for no limit."""
