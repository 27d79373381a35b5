"""The card that follows the helm's in rank, for a ship that is paid for counting upwards."""

from game.rules.cards import Card, follows
from game.rules.fight.state import Combatant


def counts_up(ship: Combatant) -> bool:
    return "one_up" in ship.design.conditions


def successor(ship: Combatant, helm: Card | None, cards: list[Card]) -> Card | None:
    """Return the one of some cards that would follow a helm card next round, if that pays this ship."""
    if helm is None or not counts_up(ship):
        return None
    return next((card for card in cards if follows(card, helm)), None)


def successor_first(ship: Combatant, helm: Card | None, cards: list[Card]) -> list[Card]:
    """Return some cards in their order, but with any `successor` at the front."""
    following = successor(ship, helm, cards)
    return sorted(cards, key=lambda card: card != following) if following else cards


def chance_to_be_dealt(ship: Combatant, helm: Card, kept: tuple[Card, ...], dealt: int) -> float:
    """Return the chance that the cards kept, or so many dealt next round, hold a helm card's successor."""
    if any(follows(card, helm) for card in kept):
        return 1.0
    spent = [card for card in (*ship.discards, *ship.hand, *ship.sleeve) if card not in kept]
    missed = 1.0
    for pile in (ship.deck, spent):
        others = len(pile) - sum([follows(card, helm) for card in pile])
        for drawn in range(min(dealt, len(pile))):
            missed *= max(0, others - drawn) / (len(pile) - drawn)
        dealt -= len(pile)
    return 1 - missed
