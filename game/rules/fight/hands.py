"""The deck, the deal, and what a played card makes of a ship."""

from game.rules.cards import DECK, JOKERS, ORDER, RANK, SUIT, SUITS, Card, highest_first
from game.rules.effects import Stat
from game.rules.events import Log, Secret
from game.rules.fight.checks import agility_check, piloting_check
from game.rules.fight.events import CardPlayed, Piloting, Shuffled, Sleeved
from game.rules.fight.state import Combatant, Fight
from game.rules.tables import RANGES

_RANK_TAGS = {"A": "ace", "K": "face", "Q": "face", "J": "face"}
_COUNTS_AS: tuple[tuple[Stat, str], ...] = (
    ("as_spade", "spade"),
    ("as_heart", "heart"),
    ("as_diamond", "diamond"),
)


def draw(fight: Fight, ship: Combatant, count: int, log: Log) -> tuple[Card, ...]:
    """Draw for a ship: from its stacked cards, then the deck, then the discards. Fewer if all run out."""
    cards, ship.stack = list(ship.stack[:count]), ship.stack[count:]
    while len(cards) < count:
        if not fight.deck:
            if not fight.discards:
                break
            fight.deck, fight.discards = list(fight.discards), ()
            log.append(Shuffled(fight.round, joker=False))
        cards.append(fight.deck.pop(fight.shuffle.d(len(fight.deck)) - 1))
    return tuple(cards)


def spare_cards(fight: Fight) -> int:
    """How many more cards may be held back, in sleeves and stacks, with a full deal still possible."""
    ships = fight.ships.values()
    dealt = min(len(ships), fight.rules.rounds.crowd) * fight.rules.rounds.cards
    return len(DECK) - dealt - sum([len(ship.sleeve) + len(ship.stack) for ship in ships])


def deal(fight: Fight, log: Log) -> None:
    """Deal to every ship, then make its Agility and Piloting checks."""
    ships = fight.fighting()
    for ship in ships:
        ship.hand = draw(fight, ship, fight.rules.rounds.cards, log)
    for ship in ships:
        agility = agility_check(ship).roll(fight.dice)
        ship.piloting = check = piloting_check(fight, ship, agility.passed).roll(fight.dice)
        ship.shaken = False
        if check.passed and (extra := check.raises + ship.amount("cards")) > 0:
            ship.hand += draw(fight, ship, extra, log)
        free = check.passed or ship.amount("steady") > 0
        ship.playable = highest_first((ship.hand if free else highest_first(ship.hand)[-1:]) + ship.sleeve)
        if JOKERS[0] in ship.hand or JOKERS[1] in ship.hand:
            fight.joker = True
        modifier = sum(check.modifiers.values())
        event = Piloting(
            ship.name,
            fight.round,
            ship.velocity,
            agility.passed,
            modifier,
            check.total,
            ship.hand,
            agility,
            check,
        )
        log.append(event if ship.side == "player" else Secret(event))


def adopt(ship: Combatant, card: Card) -> None:
    """Give a ship the place in the order, the range and the tags of a card from its hand or sleeve."""
    ship.card = card
    ship.range = ship.rules.rounds.ranges[RANK[card]]
    place = ORDER[card]
    if ship.rules.effects or ship.design.index:
        ship.tags |= {SUIT[card], _RANK_TAGS.get(RANK[card], SUIT[card])}
        if ship.design.conditions:
            # These tell of the hand, and opponents read tags, so only those that a talent shows off are kept.
            ship.tags |= _hand_tags(ship, card) & ship.design.conditions
        natural = ship.tags | {ship.range}
        ship.tags |= {tag for stat, tag in _COUNTS_AS if ship.amount(stat, natural) > 0}
        band = RANGES.index(ship.range) - ship.amount("closer", ship.tags | natural)
        ship.range = RANGES[min(len(RANGES) - 1, max(0, band))]
        ship.tags |= {ship.range}
        place += len(SUITS) * ship.amount("initiative")
    # The card itself breaks a tie between ships that talents have brought level.
    ship.initiative = place * len(DECK) + ORDER[card]


def _hand_tags(ship: Combatant, card: Card) -> set[str]:
    rank, suit = RANK[card], SUIT[card]
    tags = set()
    for other in ship.hand + ship.sleeve:
        if other != card:
            if RANK[other] == rank:
                tags.add("pair")
            elif SUIT[other] == suit:
                tags.add("suited")
    if ship.last_card and SUIT[ship.last_card] == suit:
        tags.add("streak")
    if card in ship.sleeve:
        tags.add("sleeved")
    if len(ship.playable) > 1 and card == ship.playable[-1]:
        tags.add("lowest")
    if ship.piloting and not ship.piloting.passed:
        tags.add("stuck")
    return tags


def sees_cards(ship: Combatant) -> bool:
    """Whether a ship sees its opponents' cards before the turns begin."""
    return bool(ship.scanners)


def _without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    return tuple([other for other in cards if other != card])


def play(fight: Fight, ship: Combatant, card: Card, log: Log) -> None:
    adopt(ship, card)
    fight.joker = fight.joker or card in JOKERS
    event = CardPlayed(ship.name, fight.round, card, ship.range, card in ship.sleeve)
    shown = ship.side == "player" or (not ship.hidden and sees_cards(fight.player))
    log.append(event if shown else Secret(event))
    # What was in the sleeve must win its place again, against the rest of the hand.
    ship.hand, ship.sleeve = _without(ship.hand + ship.sleeve, card), ()
    ship.playable = _without(ship.playable, card)


def sleeve_room(fight: Fight, ship: Combatant) -> int:
    room = ship.amount("sleeve") - len(ship.sleeve)
    return min(room, spare_cards(fight)) if room > 0 else 0


def keep(fight: Fight, ship: Combatant, cards: tuple[Card, ...], log: Log) -> None:
    for card in cards:
        ship.hand, ship.playable = _without(ship.hand, card), _without(ship.playable, card)
    ship.sleeve += cards
    event = Sleeved(ship.name, fight.round, cards)
    log.append(event if ship is fight.player else Secret(event))


def discard_hand(fight: Fight, ship: Combatant) -> None:
    fight.discards += ship.hand
    ship.hand = ship.playable = ()


def gather(fight: Fight, log: Log) -> None:
    """Clear the table at the end of a round, and shuffle if it showed a joker."""
    for ship in fight.ships.values():
        if ship.card:
            fight.discards += (ship.card,)
            ship.last_card, ship.card = ship.card, None
        if ship.status not in ("fighting", "waiting"):
            fight.discards += ship.sleeve + ship.stack
            ship.sleeve = ship.stack = ()
    if fight.joker:
        fight.deck += fight.discards
        fight.discards, fight.joker = (), False
        log.append(Shuffled(fight.round, joker=True))
