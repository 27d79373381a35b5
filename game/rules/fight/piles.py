"""Where cards lie, and the one function that moves them.

The table has a deck and discards. A ship has a stack, a hand, a sleeve, the card that it has played and
those laid at its stations, and may have a deck and discards of its own. Every card is in exactly one of these
at all times.
"""

from typing import Literal

from game.rules.cards import DECK, Card
from game.rules.event_log import Log, Secret
from game.rules.fight.events import Shuffled
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.triggers import notify

Owner = Fight | Combatant
Pile = Literal["deck", "discards", "stack", "hand", "sleeve", "card", "laid"]
"""`card` has room for one."""

_HELD: tuple[Pile, ...] = ("stack", "hand", "sleeve", "card", "laid")


def cards_in(owner: Owner, pile: Pile) -> tuple[Card, ...]:
    cards: tuple[Card, ...] = getattr(owner, pile)
    return cards if pile != "card" else (cards,) if cards else ()  # type: ignore[return-value]


def _set(owner: Owner, pile: Pile, cards: tuple[Card, ...]) -> None:
    setattr(owner, pile, cards if pile != "card" else cards[-1] if cards else None)


def move(cards: tuple[Card, ...], giver: Owner, source: Pile, taker: Owner, destination: Pile) -> None:
    """Move cards from one pile to the end of another. Raises `ValueError` if one is not there."""
    if not cards:
        return
    left = cards_in(giver, source)
    if cards is left:
        left = ()
    else:
        for card in cards:
            at = left.index(card)
            left = left[:at] + left[at + 1 :]
    _set(giver, source, left)
    _set(taker, destination, cards_in(taker, destination) + cards)


def alter(ship: Combatant, pile: Pile, card: Card, altered: Card) -> None:
    """Put a changed card in the place of the one that it was."""
    _set(ship, pile, tuple([altered if each == card else each for each in cards_in(ship, pile)]))


def dealer(fight: Fight, ship: Combatant) -> Owner:
    """The owner of the deck that a ship draws from, and of the discards that its cards go to."""
    return ship if ship.design.deck else fight


def all_cards(fight: Fight, owner: Owner) -> list[Card]:
    """Every card of one owner's deck, wherever it lies."""
    holders = [ship for ship in fight.ships.values() if dealer(fight, ship) is owner]
    return [*owner.deck, *owner.discards, *(c for s in holders for pile in _HELD for c in cards_in(s, pile))]


def reshuffle(owner: Owner) -> None:
    move(owner.discards, owner, "discards", owner, "deck")


def draw(fight: Fight, ship: Combatant, count: int, log: Log) -> tuple[Card, ...]:
    """Draw into a ship's hand from its stack, then the deck, then the discards. Fewer if all run out."""
    held, owner = len(ship.hand), dealer(fight, ship)
    if stations := fight.rules.stations:
        count = max(0, min(count, stations.most_cards - held - len(ship.sleeve)))
    if ship.stack:
        move(ship.stack[:count], ship, "stack", ship, "hand")
    for _ in range(held + count - len(ship.hand)):
        if not owner.deck:
            if not owner.discards:
                break
            reshuffle(owner)
            event = Shuffled(fight.round, joker=False)
            log.append(event if owner is fight or owner is fight.player else Secret(event))
            if stations:
                notify(fight, ship, "reshuffle", log)
        move((owner.deck[fight.shuffle.d(len(owner.deck)) - 1],), owner, "deck", ship, "hand")
    return ship.hand[held:]


def discard(fight: Fight, ship: Combatant, pile: Pile, cards: tuple[Card, ...] | None = None) -> None:
    """Discard some of the cards in one of a ship's piles, or all."""
    move(cards_in(ship, pile) if cards is None else cards, ship, pile, dealer(fight, ship), "discards")


def spare_cards(fight: Fight, ship: Combatant) -> int:
    """How many more cards a ship may hold back between rounds, with a full deal still possible."""
    if ship.design.deck:
        return len(ship.design.deck)
    ships = [other for other in fight.ships.values() if not other.design.deck]
    dealt = min(len(ships), fight.rules.rounds.crowd) * fight.rules.rounds.cards
    held = sum([len(other.sleeve) + len(other.stack) for other in ships])
    if fight.phase not in ("card", "sleeve"):
        held += sum([len(other.hand) for other in ships])
    return len(DECK) - dealt - held


def restock(fight: Fight) -> None:
    """Give a view of a fight the decks that it lacks: each with every card that is not seen elsewhere."""
    owners: list[Owner] = [fight, *(s for s in fight.ships.values() if s.design.deck and s.side == "enemy")]
    for owner in owners:
        seen = all_cards(fight, owner)
        whole = DECK if isinstance(owner, Fight) else owner.design.deck
        owner.deck += tuple([card for card in whole if card not in seen])
