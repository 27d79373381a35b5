"""Questions about the ship's deck: the cards that its stations want, its sets, and what a talent asks."""

from collections import Counter
from functools import lru_cache
from math import comb
from typing import NamedTuple, get_args

from game.rules.abilities import Action, Talent
from game.rules.cards import JOKERS, VALUE, Card, Face, another, faces
from game.rules.effects import OWN_CARD, Count, Effect, Tag, Tags
from game.rules.fight import hands, planning, stations, talents
from game.rules.fight.boosts import boost, is_excused, satisfies, want_of
from game.rules.fight.plan import SetKind
from game.rules.fight.state import Combatant
from game.rules.game_state import View
from game.rules.parts import Family, Part
from game.rules.run import deck_edits, usefulness
from game.rules.station_rules import Want
from game.rules.vocabulary import TAGS

Deck = tuple[Card, ...]

_SET_TAGS: dict[Tag, SetKind] = {"set_pair": "pair", "set_run": "run", "set_flush": "flush"}
_COUNTED: dict[Count | None, Tag] = {
    "spades": "laid_spade", "hearts": "laid_heart", "diamonds": "laid_diamond", "clubs": "laid_club",
    "low": "laid_low", "faces": "laid_face", "marked": "laid_marked", "bad": "laid_bad",
    "bad_in_deck": "laid_bad", "paired": "set_pair", "in_row": "set_run",
}  # fmt: skip
"""The tag of the cards, or of the set, that each count is a count of."""
_OF_THE_ROUND = OWN_CARD | {"laid_sleeved"}
"""The tags of a card that depend on where it lies, and not on what it is."""
_FAMILIES = frozenset(get_args(Family))
_PAIR = 2
_SET_SIZE = 3
"""The cards in a run, and in a set of one suit."""


class Condition(NamedTuple):
    """Something that an ability asks of the cards, and how well the deck meets it."""

    tags: tuple[Tag, ...] = ()
    cards: int = 0
    """How many cards have the tags; below, a set that is asked for, and the chance that a hand holds one."""
    kind: SetKind | None = None
    chance: float = 0.0
    paired: int = 0
    """The paired cards that are asked for, where one pair is too few."""


def deck(view: View) -> Deck:
    """Return the deck that the ship takes from fight to fight."""
    return deck_edits.deck_of(view)


def _at_rest(view: View) -> Combatant:
    design = view.ship.design
    return Combatant(design.name, view.rules, design, design.chassis.hull)


def station_wants(view: View) -> dict[str, Want]:
    """Return the ship's stations, the guns first, each with the card that it wants.

    Under rules of one card a round it has none.
    """
    if not view.rules.stations:
        return {}
    return {station: want_of(view.ship, station) for station in stations.names(view.ship)}


def _depends_on_the_round(want: Want) -> bool:
    return want.match not in (None, "helm_rank")


def _holding(ship: Combatant, card: Card) -> Combatant:
    """Return a ship with the marks of a card that it lays."""
    if card.marks:
        talents.refresh(ship := ship.copy(), (card,))
    return ship


def _meets(ship: Combatant, want: Want, card: Card, others: Deck) -> bool:
    helms: list[Card | None] = [other for other in others if other != card] if want.match else [None]
    return any(satisfies(want, card, helm, None) for helm in helms) or is_excused(_holding(ship, card), card)


def cards_meeting(view: View, want: Want) -> Deck | None:
    """Return the cards of the deck that a station wants, or None if that depends on the round.

    A card meets a want for the helm's rank if another of its rank is there to take the helm.
    """
    ship, cards = _at_rest(view), deck(view)
    return None if _depends_on_the_round(want) else tuple(c for c in cards if _meets(ship, want, c, cards))


def stations_wanting(view: View, card: Card, others: Deck) -> list[str]:
    """Return the stations among whose `cards_meeting` a card would be, in a deck with these others."""
    ship, wants = _at_rest(view), station_wants(view).items()
    card = another(card.face, others, card.marks)
    return [name for name, w in wants if not _depends_on_the_round(w) and _meets(ship, w, card, others)]


def hand_size(view: View) -> int:
    """Return the cards that a round deals, without those that a good Piloting check adds."""
    return view.rules.rounds.cards + planning.further_cards(_at_rest(view))


def set_chances(view: View, cards: Deck) -> dict[SetKind, float]:
    """Return the chance that a hand from a whole deck holds each kind of set."""
    return _set_chances(tuple(sorted(faces(cards))), min(hand_size(view), len(cards)))


@lru_cache(maxsize=256)
def _set_chances(cards: tuple[Face, ...], size: int) -> dict[SetKind, float]:
    plain = [face for face in cards if face not in JOKERS]
    jokers, every = len(cards) - len(plain), comb(len(cards), size)
    values, suits = Counter(VALUE[face] for face in plain), Counter(face[-1] for face in plain)
    without: dict[SetKind, int] = {"pair": 0, "run": 0, "flush": 0}
    unpaired, unbroken = _hands_with_at_most(values, 1), _hands_without_a_run(values)
    for wild in range(min(jokers, size) + 1):
        ways, rest = comb(jokers, wild), size - wild
        without["pair"] += ways * unpaired[rest]
        without["run"] += ways * unbroken[rest]
        without["flush"] += ways * _hands_with_at_most(suits, max(0, _SET_SIZE - 1 - wild))[rest]
    return {kind: 1 - count / every for kind, count in without.items()}


def _hands_with_at_most(groups: Counter[int] | Counter[str], most: int) -> Counter[int]:
    """Count, by their size, the hands that have no more than so many cards from any group."""
    found = Counter({0: 1})
    for count in groups.values():
        before, found = found, Counter()
        for size, ways in before.items():
            for taken in range(min(count, most) + 1):
                found[size + taken] += ways * comb(count, taken)
    return found


def _hands_without_a_run(values: Counter[int]) -> Counter[int]:
    """Count, by their size, the hands that have no three ranks in a row."""
    found = Counter({(0, 0): 1})
    for value in range(min(values, default=0), max(values, default=0) + 1):
        before, found = found, Counter()
        for (size, streak), ways in before.items():
            found[size, 0] += ways
            for taken in range(1, values[value] + 1 if streak + 1 < _SET_SIZE else 0):
                found[size + taken, streak + 1] += ways * comb(values[value], taken)
    by_size = Counter[int]()
    for (size, _), ways in found.items():
        by_size[size] += ways
    return by_size


def _tags_of(ship: Combatant, card: Card) -> Tags:
    """Return the tags that a card brings at the helm, and at any station."""
    ship = _holding(ship, card)
    steered = ship.copy()
    steered.hand = (card,)
    hands.apply_card(steered, card)
    return steered.tags.union(*(boost(ship, name, card, None).tags for name in stations.names(ship)))


def kin(view: View, offered: Talent | Part) -> list[str]:
    """Return the names of what is aboard that asks for the same sort of deck as a new piece."""
    return usefulness.kin(view.ship.design, offered)


def pieces_served(view: View, card: Card) -> list[str]:
    """Return the talents and parts aboard that ask for a sort of card, of which this is one."""
    brought = _tags_of(_at_rest(view), card) - {"wanted"}
    owners = [owner for owner in view.ship.design.able if owner.effects or owner.triggers]
    served = [o for o in owners if any(tags and brought.issuperset(tags) for tags in _asked(_whens(o)))]
    return list(dict.fromkeys(owner.name for owner in served))


def _whens(owner: Talent | Part) -> list[frozenset[Tag]]:
    """Return the conditions of what a talent or a part gives, but not of its penalties."""
    gains = [effect for effect in owner.effects if effect.amount > 0 or effect.stat == "softening"]
    whens = [ability.when - _OF_THE_ROUND for each in (gains, owner.triggers) for ability in each]
    counts = [e.per for e in owner.effects] + [action.per for each in owner.triggers for action in each.do]
    return whens + [frozenset([_COUNTED[count]]) for count in counts if count in _COUNTED]


def _asked(whens: list[frozenset[Tag]]) -> list[tuple[Tag, ...]]:
    """Return what some conditions ask of the card at the helm, and of one at a station."""
    return list(
        dict.fromkeys(
            tuple(tag for tag, info in TAGS.items() if tag in when and info.scope == scope)
            for when in whens
            for scope in ("card", "station")
        )
    )


def _paired_needed(owner: Talent | Part) -> int:
    """Return the fewest paired cards for which any ability that counts them does something."""
    scaled: list[Effect | Action] = [*owner.effects, *(a for trigger in owner.triggers for a in trigger.do)]
    return min((each.every for each in scaled if each.per == "paired"), default=0)


def _paired_chance(cards: Deck, size: int, least: int) -> float:
    """Return the chance that so many cards of a hand, or more, share their rank with another."""
    ranks = Counter(card.rank for card in cards if card.face not in JOKERS)
    found = Counter({(0, 0): 1})
    for count in (*ranks.values(), *[1] * (len(cards) - ranks.total())):
        before, found = found, Counter()
        for (held, paired), ways in before.items():
            for taken in range(min(count, size - held) + 1):
                found[held + taken, paired + (taken if taken > 1 else 0)] += ways * comb(count, taken)
    enough = sum(ways for (held, paired), ways in found.items() if held == size and paired >= least)
    return enough / comb(len(cards), size)


def conditions(view: View, owner: Talent | Part) -> list[Condition]:
    """Return what the abilities of a talent or a part ask of the cards, as far as a deck alone can say."""
    whens = _whens(owner)
    # What any station wants says nothing of what one family of gun does.
    asked = _asked([when - {"wanted"} if when & _FAMILIES else when for when in whens])
    cards, found = deck(view), []
    if any(asked):
        ship = _at_rest(view)
        brought = [_tags_of(ship, card) for card in cards]
        found = [Condition(tags, sum(each.issuperset(tags) for each in brought)) for tags in asked if tags]
    sets = [kind for tag, kind in _SET_TAGS.items() if any(tag in when for when in whens)]
    for kind in sets:
        if kind == "pair" and (paired := _paired_needed(owner)) > _PAIR:
            chance = _paired_chance(cards, min(hand_size(view), len(cards)), paired)
            found.append(Condition(kind=kind, chance=chance, paired=paired))
        else:
            found.append(Condition(kind=kind, chance=set_chances(view, cards)[kind]))
    return found
