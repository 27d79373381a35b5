"""Whether a talent, a part or a ship can be used by the classic rules.

Those have one shared deck and one card a round, in which only ♣ matters. They have no stations, sleeve,
marks, intents, locks, ammunition or strain on the shields.
"""

from game.rules.abilities import ActionKind, Moment, Talent, Trigger
from game.rules.design import Design, with_granted
from game.rules.effects import Count, Effect, Stat, Tag
from game.rules.parts import Part
from game.rules.vocabulary import STATION_TAGS

STANDARD_MOMENTS: frozenset[Moment] = frozenset(("dealt", "held", "reshuffle", "jam", "jammed"))
_STANDARD_STATS: frozenset[Stat] = frozenset((
    "hand", "sleeve", "primed", "as_spade", "as_heart", "as_diamond", "worth", "double", "satisfied", "aim",
    "jam", "sure", "weld", "standby", "recharge", "reload", "strain", "lock", "exposure",
))  # fmt: skip
_STANDARD_TAGS: frozenset[Tag] = STATION_TAGS.union((
    "stations", "spade", "heart", "diamond", "at_helm", "suited", "streak", "sleeved", "set_pair", "set_run",
    "set_flush", "aimed", "locked", "target_jammed", "new_section",
))  # fmt: skip
_CLASSIC_COUNTS: tuple[Count | None, ...] = (None, "escorts", "growth", "stopped")
_CLASSIC_ACTIONS: tuple[ActionKind, ...] = (
    "draw", "damage", "mend", "restore", "fire", "gain", "lose", "break", "grow", "repair", "climb",
)  # fmt: skip


def _effect_suits(effect: Effect) -> bool:
    return (
        effect.stat not in _STANDARD_STATS
        # A classic beam asks for no wounds, so it cannot be made to ask for fewer.
        and not (effect.stat == "softening" and effect.amount < 0)
        and _STANDARD_TAGS.isdisjoint(effect.when)
        and effect.per in _CLASSIC_COUNTS
    )


def _trigger_suits(trigger: Trigger) -> bool:
    return (
        trigger.on not in STANDARD_MOMENTS
        and _STANDARD_TAGS.isdisjoint(trigger.when)
        and all(action.kind in _CLASSIC_ACTIONS and action.per in _CLASSIC_COUNTS for action in trigger.do)
    )


def suits_classic(owner: Talent | Part) -> bool:
    """Say whether every ability of a talent or a part works, with those of the talents that it grants."""
    return all(
        all(map(_effect_suits, each.effects)) and all(map(_trigger_suits, each.triggers))
        for each in with_granted([owner])
    )


def flies_classic(design: Design) -> bool:
    """Say whether a ship is dealt from the shared deck, and has nothing that needs the standard rules."""
    if design.deck or design.intents or design.phases or design.reserve:
        return False
    return all(map(suits_classic, design.able))
