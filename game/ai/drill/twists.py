"""The ways in which a round can differ from a plain one at cruise, and which of them abilities ask for."""

from collections.abc import Iterable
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
_GIVEN: Tags = HELM_TAGS | CARD_TAGS | SHOT_TAGS | OWN_CARD | {"veteran", "stations", "cruise"}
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


class Asks(NamedTuple):
    conditions: dict[Condition, bool]
    """Each with whether its worth hangs on the helm card; below, whether that of any ability does."""
    by_helm: bool
    own: dict[Condition, None]
    """Those of the effects that count only where a mark's own card lies, with the helm's tags among them."""
    at_helm: bool
    """Whether any asks for its own card at the helm."""


def _by_helm(ability: Effect | Trigger) -> bool:
    if ability.when & HELM_TAGS:
        return True
    return isinstance(ability, Effect) and ability.stat in ("initiative", "closer", "immune", "gimbal")


def _count(per: str | None, owner: str) -> str:
    if per is None or per in OF_THE_DECK or per == "stopped":
        return ""
    return f"{per} {owner}" if per in ("growth", "copies") else per


def asks(owners: Iterable[Talent | Part]) -> Asks:
    conditions, own, by_helm = dict[Condition, bool](), dict[Condition, None](), False
    at_helm = False
    for owner in owners:
        found: list[tuple[Effect | Trigger, str]] = [
            (e, _count(e.per, e.source or owner.name)) for e in owner.effects
        ]
        for trigger in owner.triggers:
            found += [(trigger, _count(action.per, trigger.source or owner.name)) for action in trigger.do]
        for ability, count in found:
            tags, at_helm = _unplayed(ability.when), at_helm or "at_helm" in ability.when
            if isinstance(ability, Effect) and "here" in ability.when:
                tags += tuple(sorted(ability.when & HELM_TAGS))
                if tags or count:
                    own[Condition(tags, count)] = None
                continue
            by_helm = by_helm or _by_helm(ability)
            if tags or count:
                condition = Condition(tags, count)
                conditions[condition] = conditions.get(condition, False) or _by_helm(ability)
    return Asks(conditions, by_helm, own, at_helm)


@lru_cache(maxsize=1024)
def _unplayed(when: Tags) -> tuple[str, ...]:
    return tuple(sorted(when - _GIVEN))
