"""The deal, the sleeve, and what a played card makes of a ship."""

from game.rules.abilities import Action
from game.rules.cards import FACES, JOKERS, RANK, SUIT, SUITS, Card, faces, follows, highest_first, shifted
from game.rules.effects import Stat, Tag, bound
from game.rules.event_log import Log, Secret
from game.rules.fight import counting, piles, talents
from game.rules.fight.checks import agility_check, piloting_check
from game.rules.fight.events import CardPlayed, Piloting, Shuffled, Sleeved, SpeedSet
from game.rules.fight.state import Combatant, Fight, report
from game.rules.tables import RANGES, Speed

_RANK_TAGS = {"A": "ace", "K": "face", "Q": "face", "J": "face"}
_AT_HELM: frozenset[Tag] = frozenset(("at_helm",))
_HAND_TAGS = frozenset(("pair", "suited", "streak", "one_up", "sleeved", "lowest", "stuck"))
_COUNTS_AS: tuple[tuple[Stat, str], ...] = (
    ("as_spade", "spade"),
    ("as_heart", "heart"),
    ("as_diamond", "diamond"),
)


def set_speed(ship: Combatant, speed: Speed) -> None:
    ship.speed = speed
    ship.tags |= {speed}


def declare_speed(fight: Fight, ship: Combatant, speed: Speed, log: Log) -> None:
    set_speed(ship, speed)
    report(log, ship, SpeedSet(ship.name, fight.round, speed, ship.velocity))
    fight.queue = fight.queue[1:]


def deal(fight: Fight, log: Log) -> None:
    """Deal to every ship, then make its Agility and Piloting checks."""
    ships = fight.fighting()
    dealt = [piles.draw(fight, ship, fight.rules.rounds.cards, log) for ship in ships]
    for ship, first in zip(ships, dealt, strict=True):
        check_piloting(fight, ship, first, log)


def is_stuck(ship: Combatant) -> bool:
    """Whether a failed Piloting check has left a ship no choice among the pilot's cards."""
    return ship.piloting is not None and not ship.piloting.passed and ship.amount("steady") <= 0


def check_piloting(
    fight: Fight, ship: Combatant, first: tuple[Card, ...], log: Log, further: int = 0
) -> None:
    """Make the checks of a ship that has the pilot's cards, and deal what they earn and `further` more."""
    agility = agility_check(ship).roll(fight.dice)
    ship.piloting = check = piloting_check(fight, ship, agility.passed).roll(fight.dice)
    ship.shaken = False
    if check.passed and (extra := check.raises + ship.amount("cards")) > 0:
        piles.draw(fight, ship, extra, log)
    crews = piles.draw(fight, ship, further, log) if further > 0 else ()
    # A failure bars all but the lowest of the cards just dealt, and none that was held before.
    barred = highest_first(first)[:-1] + crews if is_stuck(ship) else ()
    ship.playable = highest_first(tuple([c for c in ship.hand if c not in barred]) + ship.sleeve)
    shown = faces(ship.hand)
    if JOKERS[0] in shown or JOKERS[1] in shown:
        fight.joker = fight.joker or not ship.design.deck
    modifier = sum(check.modifiers.values())
    event = Piloting(
        ship.name, fight.round, ship.velocity, agility.passed, modifier, check.total, shown, agility, check
    )
    log.append(event if ship.side == "player" else Secret(event))


def apply_card(ship: Combatant, card: Card, laid: tuple[Card, ...] = ()) -> None:
    """Give a ship the place in the order, the range, the tags and the marks of a card that it holds."""
    ship.card = card
    if card.marks:
        talents.refresh(ship, laid)
        if "at_helm" in ship.design.conditions:
            ship.tags = ship.tags.union(*[bound(_AT_HELM, mark.name) for mark in card.marks])
    if not ship.plan and (counted := ship.design.counted):
        # Opponents can read these, so only those that a talent shows off are kept.
        counts = counting.of_cards(ship, card, (card,))
        ship.card_counts = {name: n for name, n in counts.items() if name.split()[0] in counted}
    rank, suit, place = card.rank, card.suit, card.order
    ship.range = ship.rules.rounds.ranges[rank]
    if ship.rules.effects or ship.rules.triggers or ship.design.has_abilities:
        ship.tags |= {suit, _RANK_TAGS.get(rank, suit)}
        if not _HAND_TAGS.isdisjoint(ship.design.conditions):
            # These tell of the hand, and opponents read tags, so only those that a talent shows off are kept.
            ship.tags |= _hand_tags(ship, card) & ship.design.conditions
        natural = ship.tags | {ship.range}
        ship.tags |= {tag for stat, tag in _COUNTS_AS if ship.amount(stat, natural) > 0}
        band = RANGES.index(ship.range) - ship.amount("closer", ship.tags | natural)
        ship.range = RANGES[min(len(RANGES) - 1, max(0, band))]
        ship.tags |= {ship.range}
        place += len(SUITS) * ship.amount("initiative")
    # The card itself breaks a tie between ships that talents have brought level.
    ship.initiative = place * len(FACES) + card.order


def _hand_tags(ship: Combatant, card: Card) -> set[str]:
    """Return those of `_HAND_TAGS` that a card earns."""
    tags, others = set(), [other.face for other in ship.hand + ship.sleeve if other != card]
    if card.rank in [RANK[face] for face in others]:
        tags.add("pair")
    if card.face not in JOKERS and card.suit in [SUIT[face] for face in others]:
        tags.add("suited")
    if ship.last_card and ship.last_card.suit == card.suit:
        tags.add("streak")
    if ship.last_card and follows(card, ship.last_card):
        tags.add("one_up")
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


def cards_lie_open(fight: Fight) -> bool:
    """Whether the player of a standard fight can see the enemy's cards, and so their intents."""
    return fight.turns_begun or sees_cards(fight.player)


def show_intents(fight: Fight) -> None:
    """Give away the weapons of every intent that the player can see."""
    if fight.rules.stations and cards_lie_open(fight):
        for ship in fight.foes(fight.player):
            ship.show_intent()


def play(fight: Fight, ship: Combatant, card: Card, log: Log) -> None:
    sleeved = card in ship.sleeve
    apply_card(ship, card)
    # What was in the sleeve must win its place again, against the rest of the hand.
    piles.move(ship.sleeve, ship, "sleeve", ship, "hand")
    piles.move((card,), ship, "hand", ship, "card")
    ship.playable = tuple([other for other in ship.playable if other != card])
    fight.joker = fight.joker or (card.face in JOKERS and not ship.design.deck)
    fight.phase = "sleeve"
    event = CardPlayed(ship.name, fight.round, card.face, ship.range, sleeved)
    shown = ship.side == "player" or (not ship.hidden and sees_cards(fight.player))
    log.append(event if shown else Secret(event))


def sleeve_room(fight: Fight, ship: Combatant) -> int:
    room = ship.amount("sleeve") - len(ship.sleeve)
    return min(room, piles.spare_cards(fight, ship)) if room > 0 else 0


def keep(fight: Fight, ship: Combatant, cards: tuple[Card, ...], log: Log) -> None:
    """Move cards from a ship's hand to its sleeve."""
    piles.move(cards, ship, "hand", ship, "sleeve")
    ship.playable = tuple([card for card in ship.playable if card not in cards])
    event = Sleeved(ship.name, fight.round, faces(cards))
    log.append(event if ship is fight.player else Secret(event))


def discard_hand(fight: Fight, ship: Combatant) -> None:
    piles.discard(fight, ship, "hand")
    ship.playable = ()


def held_cards(ship: Combatant) -> tuple[Card, ...]:
    """The cards that a trigger can take or change, the highest first."""
    return highest_first(ship.hand + ship.sleeve)


def _sets_with(ship: Combatant, changed: Card, ranks: int) -> int:
    """How many of a ship's cards would be in a row or paired if one of them changed its rank."""
    cards = [Card(shifted(c.face, ranks)) if c == changed else c for c in ship.hand + ship.sleeve]
    counts = counting.of_cards(ship, None, tuple(cards))
    return counts.get("in_row", 0) + counts.get("paired", 0)


def usual_pick(ship: Combatant, action: Action) -> Card:
    """The card that an action names.

    If it asks, that is the highest to mark, one whose new rank makes a set, and otherwise the lowest.
    """
    if action.pick == "choose" and action.kind == "rank" and ship.plan:
        return max(reversed(held_cards(ship)), key=lambda card: _sets_with(ship, card, action.amount))
    highest = action.pick == "highest" or (action.pick == "choose" and action.kind == "mark")
    return held_cards(ship)[0 if highest else -1]


def gather(fight: Fight, log: Log) -> None:
    """Clear the table at the end of a round, and shuffle its deck if the round showed a joker."""
    for ship in fight.ships.values():
        if card := ship.card:
            ship.last_card = card
            piles.discard(fight, ship, "card")
            piles.discard(fight, ship, "laid")
            if ship.design.gained:
                talents.refresh(ship)
        if ship.status not in ("fighting", "waiting"):
            for pile in ("hand", "sleeve", "stack"):
                piles.discard(fight, ship, pile)
    if fight.joker:
        piles.reshuffle(fight)
        fight.joker = False
        log.append(Shuffled(fight.round, joker=True))
