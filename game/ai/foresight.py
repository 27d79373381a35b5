"""How an ace picks a card: by what its enemy, who will see that card, could best answer."""

from game.rules.cards import DECK, ORDER, SUIT, Card
from game.rules.fight import checks
from game.rules.fight.forecast import threat, with_card
from game.rules.fight.state import Combatant, Fight

_SUIT_PROMISE = {"joker": 0.6, "spade": 0.3, "heart": 0.25, "diamond": 0.05, "club": -0.2}
_SYSTEM = 3.0
_KEPT = 2.5
"""In points of hull: a system lost or regained, and a promising card left for the sleeve."""
_STRIDE = 19
"""Steps of this size through the deck visit every rank and suit evenly."""


def promise(card: Card) -> float:
    """How good a card is likely to be in some later round, from about 0 to 1.6."""
    return ORDER[card] / len(DECK) + _SUIT_PROMISE[SUIT[card]]


def strike(ship: Combatant, target: Combatant) -> float:
    """The damage that a ship can expect to do, with a maneuver if it is behind and that helps."""
    steady = threat(ship, target).damage
    if ship.has_advantage(target) or ship.range == "out" or not ship.works("engines"):
        return steady
    ship = ship.copy()
    ship.outflanked = target.name
    chance = checks.maneuver_contest(ship, target).chance()
    return max(steady, chance * threat(ship, target).damage + (1 - chance) * 0.8 * steady)


def trouble(ship: Combatant) -> float:
    """The chance that a ship's card costs it a system."""
    club = checks.club(ship)
    check = checks.club_check(ship, club) if club else None
    return 1 - check.chance() if check else 0.0


def best_card(fight: Fight, holder: Combatant, foe: Combatant, caution: float) -> Card:
    spread = (DECK[(7 + n * _STRIDE) % len(DECK)] for n in range(len(DECK)))
    unseen = [card for card in spread if card not in holder.hand + holder.sleeve]
    answers = [with_card(foe, card) for card in unseen[: holder.design.temperament.foresight]]
    keeps = holder.amount("sleeve") > 0

    def worth(card: Card) -> float:
        ship = with_card(holder, card)
        results = sorted(strike(ship, answer) - caution * strike(answer, ship) for answer in answers)
        # The enemy picks the worse for us of two cards, which favours the front of the list.
        count = len(results)
        total = sum([result * (2 * (count - n) - 1) for n, result in enumerate(results)]) / count**2
        total += _SYSTEM * (len(holder.faults) - len(ship.faults) - trouble(ship))
        left = [promise(other) for other in holder.playable if other != card]
        return total + _KEPT * max(left) if keeps and left else total

    return max(holder.playable, key=worth)
