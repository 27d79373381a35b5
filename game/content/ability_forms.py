"""The forms of talents, and of the abilities that talents, parts and rule sets may have.

The moments, actions and tags that they accept are those of the tables in `rules/vocabulary.py`.
"""

# ruff: noqa: RUF012 (pydantic copies a default for each form)

from typing import Annotated, Any, ClassVar, get_args

from game import limits
from game.content.form import Form
from game.content.nodes import Node, Text, text_at
from game.content.spelling import Index
from game.content.values import Amount, Flag, Modifier, Name, Prose, at_most, one_of, suggesting, whole
from game.rules.abilities import ActionKind, DugSuit, Moment, Period, Pick, Target
from game.rules.effects import Count, Stat, Tag
from game.rules.vocabulary import ACTIONS

TalentName = Annotated[str, suggesting("talents")]
Conditions = Annotated[list[Annotated[Tag, one_of(Tag)]], at_most(limits.EFFECTS)]
_KINDS = Index[ActionKind]((kind, kind) for kind in get_args(ActionKind))


class EffectForm(Form):
    what, short, required = "an effect", "stat", ("stat",)

    stat: Annotated[Stat, one_of(Stat)] = "hit"
    """What it adds to."""
    amount: Modifier = 1
    when: Conditions = []
    """Conditions that must all hold."""
    source: Name = ""
    """What a roll's modifiers call it. If left out, the name of its talent or part."""
    per: Annotated[Count | None, one_of(Count)] = None
    """What is counted. The amount is added once for each."""
    every: Annotated[int, whole(1, 100)] = 1
    """With `per`, the amount is added once for every so many."""


def keys_of(kind: ActionKind) -> list[str]:
    """Return the keys that an action takes beside `kind` and `target`. A talent's name goes in `talent`."""
    return ["talent" if field == "name" else field for field in ACTIONS[kind].reads]


class ActionForm(Form):
    what, required = "an action", ("kind",)
    elsewhere = {kind: f'write "kind: {kind}", or "{kind}" with no colon' for kind in ACTIONS}

    kind: Annotated[ActionKind, one_of(ActionKind)] = "draw"
    target: Annotated[Target, one_of(Target)] = "self"
    """The ship that does it or suffers it. `other` is the one that was shot at, or the one that fired."""
    amount: Modifier = 1
    talent: TalentName = ""
    """The one to gain, to lose or to mark a card with."""
    rounds: Annotated[int, whole(1, 100)] = 0
    """How long a gain or a loss lasts, this round included. If left out, for the rest of the fight."""
    pick: Annotated[Pick, one_of(Pick)] = "choose"
    """Which of the cards that the target holds."""
    per: Annotated[Count | None, one_of(Count)] = None
    """What is counted, in a trigger. The action is done once for each."""
    every: Annotated[int, whole(1, 100)] = 1
    """With `per`, it is done once for every so many."""
    suit: Annotated[DugSuit, one_of(DugSuit)] = "any"
    """That of the cards to dig out. Only an item may leave it to be chosen."""

    def require(self, key: str, advice: str = "") -> None:
        """Refuse a missing key, unless an unknown key such as `gain` has been reported in its place."""
        if not self.node.has_unknown_keys:
            super().require(key, advice)

    @classmethod
    def expand(cls, text: Text) -> dict[str, Node]:
        """Read `draw`, `draw 2` or `gain Fury`: a kind, and then its talent or else its amount."""
        word, _, rest = text.strip().partition(" ")
        if text in _KINDS or not rest:
            return {"kind": text}
        entries: dict[str, Node] = {"kind": text_at(word, text.position)}
        if kind := _KINDS.get(word):
            entries["talent" if "talent" in keys_of(kind) else "amount"] = text_at(rest, text.position)
        return entries

    @classmethod
    def schemas(cls, mapping: dict[str, Any]) -> list[dict[str, Any]]:
        return [mapping, {"enum": list(ACTIONS)}, {"type": "string", "pattern": f"^({'|'.join(ACTIONS)}) "}]


class TriggerForm(Form):
    what, required = "a trigger", ("on", "do")
    synonyms = {"true": "on"}  # A program that follows YAML 1.1 reads `on` as true, and writes that back.

    on: Annotated[Moment, one_of(Moment)] = "round_start"
    """The moment that sets it off."""
    do: Annotated[list[ActionForm], at_most(limits.ACTIONS, 1)] = []
    """Its actions, in order."""
    when: Conditions = []
    """Conditions that must all hold."""
    every: Annotated[int, whole(1, 100)] = 1
    """With 3, it acts on every third time in a fight that its moment and its conditions hold."""
    limit: Annotated[int, whole(1, 100)] = 0
    """The most times that it acts."""
    per: Annotated[Period, one_of(Period)] = "fight"
    """What the limit is counted over."""
    source: Name = ""
    """The name under which it is announced. If left out, that of its talent or part."""


# Several forms hold these. Built once here, they are not built again for each.
EffectForm.model_rebuild()
TriggerForm.model_rebuild()

Effects = Annotated[list[EffectForm], at_most(limits.EFFECTS)]
Triggers = Annotated[list[TriggerForm], at_most(limits.TRIGGERS)]


class TalentForm(Form):
    what, required = "a talent", ("name",)

    name: Name = ""
    effects: Effects = []
    triggers: Triggers = []
    text: Prose = ""
    harmful: Flag = False
    """Whether a card that is marked with it is a bad one."""


class ItemForm(Form):
    what = "an item"
    required: ClassVar[tuple[str, ...]] = ("name", "do")

    name: Name = ""
    do: Annotated[list[ActionForm], at_most(limits.ACTIONS, 1)] = []
    """Its actions, as of a trigger. With `target: other`, the player names an enemy."""
    price: Amount = 500
    text: Prose = ""


class CarriedItemForm(ItemForm):
    """Without `do`, it is the game's own item of that name."""

    short, required = "name", ("name",)
