"""Talents, and the triggers that they may hold beside their effects.

A trigger says: at this moment, while these tags hold, do these actions. Moments and actions are closed sets.
`vocabulary.py` words each of them, and `fight/actions.py` carries the actions out.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from game.rules.effects import OWN_CARD, Count, Effect, Tag, bound

Moment = Literal[
    "fight_start", "round_start", "dealt", "held", "card", "turn_start", "turn_end",
    "hit", "miss", "kill", "struck", "damaged", "wound", "blocked", "jam", "jammed", "capture",
    "reshuffle",
]  # fmt: skip
ActionKind = Literal[
    "draw", "discard", "mark", "rank", "damage", "mend", "restore", "recharge", "fire", "gain", "lose",
    "plant", "break", "call", "grow",
    "redraw", "dig", "copy", "jam", "repair", "climb",
]  # fmt: skip
Target = Literal["self", "other", "enemies", "allies"]
"""`other` is the other ship of the moment: the one that was shot at, or the one that fired."""
Pick = Literal["choose", "highest", "lowest"]
DugSuit = Literal["any", "spade", "heart", "diamond", "club", "choose"]
"""Only an item can leave the suit to be chosen."""
Period = Literal["fight", "round"]


@dataclass(frozen=True)
class Action:
    """One thing that a trigger does. `vocabulary.ACTIONS` says which fields each kind reads."""

    kind: ActionKind
    amount: int = 1
    target: Target = "self"
    talent: "Talent | None" = None
    """The one to gain, or to mark a card with. A card that is planted has it as its mark."""
    name: str = ""
    """The name of the talent to lose."""
    rounds: int = 0
    """How long a gain or a loss lasts, this round included; 0 for the rest of the fight."""
    pick: Pick = "choose"
    """Which of the cards that the target holds. Its own crew do the choosing."""
    per: Count | None = None
    every: int = 1
    """With `per`, it is done once for every so many that the trigger's owner counts."""
    suit: DugSuit = "any"
    """That of the cards to dig out."""


@dataclass(frozen=True)
class Trigger:
    on: Moment
    do: tuple[Action, ...]
    when: frozenset[Tag] = frozenset()
    every: int = 1
    """It acts only on every so-manyth time in a fight that its moment and its tags hold."""
    limit: int = 0
    """The most times that it acts; 0 for no limit."""
    per: Period = "fight"
    source: str = ""
    """The name under which it is announced; that of its owner if left empty."""


@dataclass(frozen=True)
class Talent:
    """A named set of abilities. One of the crew, a ship or a marked card may have it."""

    name: str
    effects: tuple[Effect, ...]
    text: str = ""
    triggers: tuple[Trigger, ...] = ()
    stock: bool = field(default=False, compare=False)
    """Whether it is one of the game's own, and not one that a scenario defines."""
    harmful: bool = False
    """Whether a card that is marked with it is a bad one, which a player wants out of the deck."""


@dataclass(frozen=True)
class Item:
    """Something that a ship carries, and uses once in a fight."""

    name: str
    do: tuple[Action, ...]
    price: int = 0
    text: str = ""


class Listener(NamedTuple):
    """A trigger as a ship has it."""

    trigger: Trigger
    source: str
    key: str
    """What its counters are kept under."""


TriggerIndex = dict[str, tuple[Listener, ...]]


def index_triggers(owners: Iterable[tuple[str, Iterable[Trigger]]]) -> TriggerIndex:
    """Group the triggers of named owners by moment. Two parts of one name count apart."""
    index: dict[str, list[Listener]] = {}
    counts: dict[str, int] = {}
    for name, triggers in owners:
        for trigger in triggers:
            counts[name] = number = counts.get(name, 0) + 1
            heard = replace(trigger, when=bound(trigger.when, name)) if trigger.when & OWN_CARD else trigger
            listener = Listener(heard, trigger.source or name, f"{name} {number}")
            index.setdefault(trigger.on, []).append(listener)
    return {moment: tuple(listeners) for moment, listeners in index.items()}
