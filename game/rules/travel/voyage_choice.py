"""The base of every kind of choice between fights, and the table in which a mode lists its kinds."""

from typing import ClassVar

from game.rules.choice import Choice, ChoiceKind, Offer, Verb
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run.run_state import Phase


class VoyageChoice(ChoiceKind[Game]):
    """A choice that the player makes between fights."""

    phases: ClassVar[tuple[Phase, ...]] = ("system",)
    """The phases in which it is offered. A game with no events is always in `system`."""
    at_planet: ClassVar[bool] = False
    """Whether making it in the `system` phase takes the ship back to the foot of the gravity well."""

    def odds(self, game: Game, choice: Choice) -> object:
        return None

    def days(self, game: Game, choice: Choice) -> dict[int, float]:
        """Return the chance of each number of days that the ship stops for. Warnings are made from it."""
        return {}


def phase_of(game: Game) -> Phase:
    return game.story_state.phase if game.story_state else "system"


class ChoiceTable:
    """The kinds of choice that a mode has, one for each verb, in the order in which they are offered."""

    def __init__(self, *kinds: VoyageChoice) -> None:
        self.kinds: dict[Verb, VoyageChoice] = {kind.verb: kind for kind in kinds}
        if len(self.kinds) < len(kinds):
            raise ValueError("Two kinds of choice have the same verb")

    def offer(self, game: Game) -> Offer:
        phase, found = phase_of(game), Offer()
        for kind in self.kinds.values():
            if phase in kind.phases:
                found |= kind.offer(game)
        return found

    def odds(self, game: Game, choice: Choice) -> object:
        return self.kinds[choice.verb].odds(game, choice)

    def returns_to_planet(self, game: Game, choice: Choice) -> bool:
        """Whether a choice undoes the climb that the ship has made."""
        return self.kinds[choice.verb].at_planet and phase_of(game) == "system"

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        if self.returns_to_planet(game, choice):
            game.voyage.hours = 0
        self.kinds[choice.verb].perform(game, choice, log)
