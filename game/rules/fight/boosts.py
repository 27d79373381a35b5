"""What a card does for the station at which it is laid."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple, assert_never

from game.rules.cards import JOKERS, LOW, RANK, SUIT, VALUE, Card, Face, is_bad
from game.rules.choice import Verb
from game.rules.design import Gun
from game.rules.dice import Modifiers
from game.rules.effects import NO_TAGS, Effect, Stat, Tag, Tags, bound
from game.rules.fight.state import Combatant
from game.rules.ship import Ship
from game.rules.station_rules import Want
from game.rules.vocabulary import STATION_TAGS

_HERE: frozenset[Tag] = frozenset(("here",))
_SWITCHES: tuple[Stat, ...] = ("double", "jam", "sure", "weld")
_CHECKS: tuple[Stat, ...] = ("scan", "maneuver", "outrun", "repair", "beam", "pulse")
"""The rules read these from the ship, which does not know of a station's card."""
_THROUGH_CARDS = (*_SWITCHES, *_CHECKS)


class Boost(NamedTuple):
    worth: int = 0
    gives: tuple[Effect, ...] = ()
    """What the station gives, if it has the card that it wants, and what talents give for this card."""
    tags: Tags = NO_TAGS

    @property
    def wanted(self) -> bool:
        return "wanted" in self.tags

    def amount(self, stat: Stat) -> int:
        total = 0
        for effect in self.gives:
            if effect.stat == stat:
                total += effect.amount
        return total

    def added(self, stat: Stat, modifiers: Modifiers) -> Modifiers:
        """Add the card's worth to a roll's modifiers, with whatever its station gives to that roll."""
        if self.worth:
            modifiers["card"] = self.worth
        return self.given(stat, modifiers)

    def given(self, stat: Stat, modifiers: Modifiers) -> Modifiers:
        """Add to some modifiers what the station gives to a stat."""
        for effect in self.gives:
            if effect.stat == stat and effect.amount:
                name = effect.source or "wanted"
                modifiers[name] = modifiers.get(name, 0) + effect.amount
        return modifiers


NO_BOOST = Boost()


def want_of(ship: Ship, station: str) -> Want:
    """What a station wants: that which a part of it states, or else what the rules do."""
    assert ship.rules.stations
    usual = ship.rules.stations.wants
    if gun := ship.design.guns.get(station):
        return gun.fitting.part.wants or usual[gun.weapon.family]
    return ship.design.wants.get(station) or usual[station]


def fed_factor(ship: Ship, gun: Gun) -> float:
    """What its wanted card multiplies a gun's dice by, if the gun gets most of them from it. Otherwise 1."""
    count, gives = gun.weapon.damage.count, want_of(ship, gun.system).gives
    dice = sum([effect.amount for effect in gives if effect.stat == "dice"])
    return 1 + dice / count if 0 < count < dice else 1.0


def _beats(card: Card, theirs: Card | None) -> bool:
    return theirs is not None and VALUE[card.face] > VALUE[theirs.face]


def satisfies(want: Want, card: Card, helm: Card | None, theirs: Card | None) -> bool:
    """Whether a card is the one wanted, beside the helm's and the target's. A joker is wanted everywhere."""
    face = card.face
    if face in JOKERS:
        return True
    if (want.suit and card.suit != want.suit) or not want.lowest <= VALUE[face] <= want.highest:
        return False
    match want.match:
        case None:
            return True
        case "helm_rank":
            return helm is not None and helm.rank == card.rank
        case "helm_suit":
            return helm is not None and helm.suit in (card.suit, "joker")
        case "target_suit":
            return theirs is not None and theirs.suit in (card.suit, "joker")
        case "above_target":
            return _beats(card, theirs)
        case _:
            assert_never(want.match)


def reads_target(want: Want) -> bool:
    """Whether the card that a station wants depends on the target's."""
    return want.match in ("target_suit", "above_target")


@cache
def _face_tags(face: Face) -> tuple[str, ...]:
    tags = f"laid_{SUIT[face]}", "laid_low" if VALUE[face] <= LOW else "laid_high"
    return (*tags, "laid_face") if RANK[face] in ("J", "Q", "K") else tags


def _card_tags(ship: Combatant, card: Card) -> list[str]:
    tags = list(_face_tags(card.face))
    if card.id in ship.unsleeved:
        tags.append("laid_sleeved")
    if card.marks:
        tags.append("laid_bad" if is_bad(card) else "laid_marked")
        tags += [tag for mark in card.marks for tag in bound(_HERE, mark.name)]
    return tags


def _from_talents(ship: Combatant, tags: Tags) -> tuple[Effect, ...]:
    """The effects of the rules, talents and parts that count at a station only through its card."""
    found = []
    for index in (ship.rules.index, ship.design.index):
        for stat in filter(index.__contains__, _THROUGH_CARDS):
            for effect in index[stat]:
                if effect.when <= tags and (stat in _SWITCHES or effect.when & STATION_TAGS):
                    found.append(replace(effect, amount=ship.scaled(effect)) if effect.per else effect)
    return tuple(found)


def _excused(ship: Combatant, tags: list[str]) -> bool:
    return ship.amount("satisfied", ship.tags.union(tags)) > 0


def is_excused(ship: Combatant, card: Card) -> bool:
    """Whether an ability lets a card stand in for the one that a station wants."""
    return _excused(ship, _card_tags(ship, card))


def boost(ship: Combatant, station: str, card: Card | None, target: Combatant | None) -> Boost:
    """What a card does at a station of a ship whose plan is in force."""
    if card is None:
        return NO_BOOST
    assert ship.rules.stations
    want, tags = want_of(ship, station), _card_tags(ship, card)
    theirs = target.card if target and not target.face_down else None
    wanted = satisfies(want, card, ship.card, theirs)
    if not wanted and _excused(ship, tags):
        # Nothing excuses a card from beating the target's.
        wanted = want.match != "above_target" or _beats(card, theirs)
    if wanted:
        tags.append("wanted")
    holding = ship.tags.union(tags)
    worth = max(0, ship.rules.stations.worths[card.rank] + ship.amount("worth", holding))
    found = Boost(worth, (want.gives if wanted else ()) + _from_talents(ship, holding), frozenset(tags))
    return found._replace(worth=2 * worth) if found.amount("double") > 0 else found


def needs_hand(verb: Verb) -> bool:
    """Whether a job takes a slot action. To outrun takes the pilot's, which a full run has cost already."""
    return verb is not Verb.OUTRUN
