"""How an ace picks a card: by what its enemy, who will see that card, could best answer."""

from math import fsum

from game.ai.shot_values import promise, strike, trouble
from game.rules.cards import DECK, Card
from game.rules.fight import what_if
from game.rules.fight.state import Combatant, Fight

# In points of hull: a system lost or regained, and a promising card left for the sleeve.
_SYSTEM = 3.0
_KEPT = 2.5

_SPREAD = tuple(DECK[(48 + n * 33) % 53] for n in range(53))
"""The deck in an order whose every beginning is an even spread of ranks and suits."""


def best_card(fight: Fight, holder: Combatant, foe: Combatant, caution: float) -> Card:
    unseen = [card for card in _SPREAD if card not in holder.hand + holder.sleeve]
    answers = [what_if.ready_to_fire(foe, card) for card in unseen[: holder.design.temperament.foresight]]
    keeps = holder.amount("sleeve") > 0

    def worth(card: Card) -> float:
        ship = what_if.ready_to_fire(holder, card)
        results = sorted(strike(fight, ship, a) - caution * strike(fight, a, ship) for a in answers)
        # The enemy picks the worse for us of two cards, which favours the front of the list.
        count = len(results)
        total = fsum([result * (2 * (count - n) - 1) for n, result in enumerate(results)]) / count**2
        total += _SYSTEM * (len(holder.faults) - len(ship.faults) - trouble(ship))
        left = [promise(other) for other in holder.playable if other != card]
        return total + _KEPT * max(left) if keeps and left else total

    return max(holder.playable, key=worth)
