"""The actions that bring cards into a hand other than by a plain draw. Each returns the cards that came."""

from game.rules.abilities import Action
from game.rules.cards import Card, another
from game.rules.event_log import Log
from game.rules.fight import piles
from game.rules.fight.state import Combatant, Fight

_MOST_ADDED = 8
"""The cards that a deck may have gained in a fight before no more can be copied."""
_BURIED: tuple[piles.Pile, ...] = ("stack", "deck", "discards")


def hand_room(fight: Fight, ship: Combatant) -> int:
    """Return how many more cards a ship may hold."""
    if stations := fight.rules.stations:
        return max(0, stations.most_cards - len(ship.hand) - len(ship.sleeve))
    return max(0, piles.spare_cards(fight, ship))


def redraw(fight: Fight, ship: Combatant, log: Log) -> tuple[Card, ...]:
    """Change a hand for as many new cards. The old ones come back only if there are no others."""
    old = ship.hand
    piles.move(old, ship, "hand", ship, "laid")
    piles.draw(fight, ship, len(old), log)
    piles.discard(fight, ship, "laid", old)
    piles.draw(fight, ship, len(old) - len(ship.hand), log)
    return ship.hand


def _merit(card: Card) -> tuple[bool, int, int, int]:
    return not any(mark.harmful for mark in card.marks), len(card.marks), card.order, -card.copy


def diggable(fight: Fight, ship: Combatant, action: Action) -> list[Card]:
    """Return the cards that an action digs out of a ship's own deck and discards.

    The best card has the most marks, and then the highest rank. A bad card comes last.
    """
    buried = [card for pile in _BURIED for card in piles.cards_in(ship, pile)] if ship.design.deck else []
    fitting = [card for card in buried if action.suit in ("any", card.suit)]
    return sorted(fitting, key=_merit, reverse=True)[: min(action.amount, hand_room(fight, ship))]


def dig(fight: Fight, ship: Combatant, action: Action) -> tuple[Card, ...]:
    cards = tuple(diggable(fight, ship, action))
    for card in cards:
        pile = next(pile for pile in _BURIED if card in piles.cards_in(ship, pile))
        piles.move((card,), ship, pile, ship, "hand")
    return cards


def can_copy(fight: Fight, ship: Combatant) -> bool:
    """Say whether a ship has a deck of its own, with room in it and in the hand for one more card."""
    most = len(ship.design.deck) + _MOST_ADDED
    return bool(ship.design.deck) and hand_room(fight, ship) > 0 and len(piles.all_cards(fight, ship)) < most


def copy(fight: Fight, ship: Combatant, card: Card) -> tuple[Card, ...]:
    """Add a card's twin to the hand. It stays in the deck until the fight ends."""
    if not can_copy(fight, ship):
        return ()
    twin = another(card.face, piles.all_cards(fight, ship), card.marks)
    ship.hand += (twin,)
    return (twin,)
