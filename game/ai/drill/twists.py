"""The ways in which a round can differ from a plain one at cruise, and which of them abilities ask for."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.rules.abilities import Action, Talent, Trigger
from game.rules.effects import NO_TAGS, OWN_CARD, Effect, Tags
from game.rules.parts import Part
from game.rules.vocabulary import STATION_TAGS, TAGS

HELM_TAGS: Tags = frozenset(tag for tag, info in TAGS.items() if info.scope == "card") - OWN_CARD
CARD_TAGS: Tags = STATION_TAGS - {"laid_sleeved"}
"""Those that the card at a station brings."""
SHOT_TAGS: Tags = frozenset(
    ("advantage", "disadvantage", "revenge", *(tag for tag, info in TAGS.items() if info.needs))
)
"""Those that lining up a practice shot brings."""
LATER: Tags = CARD_TAGS | SHOT_TAGS
_GIVEN: Tags = HELM_TAGS | LATER | OWN_CARD | {"veteran", "stations", "cruise"}
OF_THE_DECK = ("thin", "thick", "bad_in_deck", "escorts")
"""The counts that are the same in every round."""
CHOSEN = {
    "set_pair": 1, "set_run": 2, "set_flush": 2, "helm_suit": 1, "pair": 0, "suited": 0, "streak": 0,
    "one_up": 0, "sleeved": 0, "lowest": 0, "slow": 0, "full": 0,
}  # fmt: skip
"""The tags that a player goes for or leaves, each with the cards at stations that it ties down."""
SET_COUNTS = {"paired": "set_pair", "in_row": "set_run"}
"""The counts that are 0 without a set."""


class Twist(NamedTuple):
    """Tags that are made to hold, and counts."""

    tags: Tags = NO_TAGS
    counts: tuple[tuple[str, int], ...] = ()

    def plus(self, other: "Twist") -> "Twist":
        return Twist(self.tags | other.tags, self.counts + other.counts)


PLAIN = Twist()


class Condition(NamedTuple):
    """What an ability asks for that a plain round does not bring: tags, a count, or both."""

    tags: tuple[str, ...]
    per: str = ""
    """For a count that is kept by owner, the owner's name follows it."""

    @property
    def counts_a_set(self) -> bool:
        """Whether its count is of the cards in the set that it asks for."""
        return self.per in SET_COUNTS or (self.per == "helm_suit" and "set_flush" in self.tags)


@lru_cache(maxsize=1024)
def twist_of(condition: Condition) -> Twist:
    """Return the twist that meets a condition which has no count, or one that can come to only one number."""
    tags, per = condition
    if per:
        return Twist(frozenset(tags), ((per.replace("copy", "copies", 1), 1),))
    # A pair is taken to have one of its cards at the helm, and the other at any gun that wants that rank.
    return Twist(frozenset((*tags, "helm_rank") if tags == ("set_pair",) else tags))


Helms = list[Tags]
"""For each ability whose worth hangs on the helm card, the tags that the card must bring."""


class Asks(NamedTuple):
    conditions: dict[Condition, Helms]
    helms: Helms
    """Those of all the abilities."""
    own: list[Condition]
    """Those of the effects that count only where a mark's own card lies, with the helm's tags among them."""
    at_helm: bool
    anywhere: bool
    """Whether a mark has abilities for its card at the helm, and any for the whole ship from anywhere."""


def _helms(ability: Effect | Trigger) -> Helms:
    ranked = isinstance(ability, Effect) and ability.stat in ("initiative", "closer", "immune", "gimbal")
    return [ability.when & HELM_TAGS] if ranked or ability.when & HELM_TAGS else []


def _count(scaled: Effect | Action, owner: str) -> str:
    per = scaled.per
    if per == "copies" and scaled.every == 1:
        # Each such card is counted as it is laid.
        return f"copy {owner}"
    if per is None or per in OF_THE_DECK or per in ("stopped", "hull_left"):
        return ""
    return f"{per} {owner}" if per in ("growth", "copies") else per


def _abilities(owner: Talent | Part) -> Iterator[tuple[Effect | Trigger, str]]:
    """Yield each ability that acts in a round, with a count that it scales by."""
    for effect in owner.effects:
        yield effect, _count(effect, effect.source or owner.name)
    for trigger in owner.triggers:
        for action in trigger.do if trigger.on != "held" else ():
            yield trigger, _count(action, trigger.source or owner.name)


def asks(owners: Iterable[Talent | Part]) -> Asks:
    conditions, helms, own = dict[Condition, Helms](), Helms(), dict[Condition, None]()
    at_helm = anywhere = False
    for ability, count in (each for owner in owners for each in _abilities(owner)):
        tags = _unplayed(ability.when)
        if count in SET_COUNTS:
            tags = tuple(sorted({*tags, SET_COUNTS[count]}))
        if isinstance(ability, Effect) and "here" in ability.when:
            tags += tuple(sorted(ability.when & HELM_TAGS))
            if tags or count:
                own[Condition(tags, count)] = None
            continue
        steering = "at_helm" in ability.when
        at_helm, anywhere = at_helm or steering, anywhere or not steering
        helms += _helms(ability)
        if tags or count:
            conditions.setdefault(Condition(tags, count), []).extend(_helms(ability))
    return Asks(conditions, helms, list(own), at_helm, anywhere)


@lru_cache(maxsize=1024)
def _unplayed(when: Tags) -> tuple[str, ...]:
    return tuple(sorted(when - _GIVEN))
