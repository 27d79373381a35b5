"""The ways in which a round can differ from a plain one at cruise, and which of them abilities ask for."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.rules.abilities import Talent, Trigger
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


def _count(per: str | None, owner: str) -> str:
    if per is None or per in OF_THE_DECK or per == "stopped":
        return ""
    return f"{per} {owner}" if per in ("growth", "copies") else per


def _abilities(owner: Talent | Part) -> Iterator[tuple[Effect | Trigger, str]]:
    """Yield each ability that acts in a round, with a count that it scales by."""
    for effect in owner.effects:
        yield effect, _count(effect.per, effect.source or owner.name)
    for trigger in owner.triggers:
        for action in trigger.do if trigger.on != "held" else ():
            yield trigger, _count(action.per, trigger.source or owner.name)


def asks(owners: Iterable[Talent | Part]) -> Asks:
    conditions, helms, own = dict[Condition, Helms](), Helms(), dict[Condition, None]()
    at_helm = anywhere = False
    for ability, count in (each for owner in owners for each in _abilities(owner)):
        tags = _unplayed(ability.when)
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
