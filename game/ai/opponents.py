"""The ships that the player does not fly."""

from game.rules.choice import Choice
from game.rules.fight import orders
from game.rules.fight.state import Fight


def choose(fight: Fight) -> Choice:
    """The choice of the ship that is to decide, from its side's view of the fight."""
    return orders.default(fight)
