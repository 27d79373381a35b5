"""What the cards of a ship that the player does not fly mean, and the phases of a boss."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.rules.abilities import Action, Talent
from game.rules.effects import Effect

Suit = Literal["spade", "heart", "diamond", "club"]
Reach = Literal["short", "medium", "any"]

ALL_GUNS = "all"


@dataclass(frozen=True)
class Intent:
    """What a ship will do in its turn. It is shown before the player plans, and the ship keeps to it."""

    name: str
    suits: tuple[Suit, ...] = ()
    """Those of the cards that bring it. A joker counts as a spade."""
    fires: tuple[str, ...] = ()
    """Weapons by name or by family, or `ALL_GUNS`."""
    effects: tuple[Effect, ...] = ()
    """These hold for the ship from the moment that it shows the card."""
    reach: Reach = "any"
    """It comes to nothing if its target's helm card stands further off than this."""
    spoiled_by: int = 0
    """The hull that the ship must lose this round for it to come to nothing; 0 if none will do."""
    screens: int = 0
    """Shields for this round: for a friend if it `lends` them and has one, and otherwise for itself."""
    do: tuple[Action, ...] = ()
    """Done before it fires. `other` is its target."""
    then: "Intent | None" = None
    """Next round's intent, whatever the card, unless this one comes to nothing."""
    repairs: bool = False
    """Whether it brings back the system that it needs most."""
    leaves: bool = False
    """Whether it leaves the fight, if its engines work and no beam holds it."""

    @property
    def lends(self) -> bool:
        """Whether its target is a friend to screen. One that fires or acts on its target needs an enemy."""
        return self.screens > 0 and not self.fires and all(action.target != "other" for action in self.do)

    def names(self, weapon: str, family: str) -> bool:
        """Whether it fires a weapon of this name and family."""
        return any(name in (ALL_GUNS, weapon, family) for name in self.fires)

    @cached_property
    def talent(self) -> Talent:
        return Talent(self.name, self.effects)


@dataclass(frozen=True)
class BossPhase:
    """A section of a boss. Each has the whole hull of its chassis, and the next begins when that is gone."""

    name: str
    rule: Talent | None = None
    """The boss has this for as long as the phase lasts."""
    intents: tuple[Intent, ...] = ()
    """These come before the model's own."""
