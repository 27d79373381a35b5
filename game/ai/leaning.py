"""A habit that can be forced on the expert between fights, to measure what a way of playing is worth."""

from game.rules.choice import Choice
from game.rules.design import Design
from game.rules.game_state import Game


class Leaning:
    """The base has none, and is the free expert's."""

    def liking(self, design: Design) -> float:
        """Return what is added to the value of a design."""
        return 0.0

    def refuses(self, view: Game, choice: Choice) -> bool:
        """Whether a reward or a purchase is out of the question."""
        return False


FREE = Leaning()
