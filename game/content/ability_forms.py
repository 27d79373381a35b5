"""The forms of talents, and of the abilities that talents, parts and rule sets may have."""

# ruff: noqa: RUF012 (pydantic copies a default for each form)

from typing import Annotated

from game import limits
from game.content.form import Form
from game.content.values import Modifier, Name, Prose, at_most, one_of, suggesting
from game.rules.effects import Stat, Tag

TalentName = Annotated[str, suggesting("talents")]
Conditions = Annotated[list[Annotated[Tag, one_of(Tag)]], at_most(limits.EFFECTS)]


class EffectForm(Form):
    what, short, required = "an effect", "stat", ("stat",)

    stat: Annotated[Stat, one_of(Stat)] = "hit"
    """What it adds to."""
    amount: Modifier = 1
    when: Conditions = []
    """Conditions that must all hold."""
    source: Name = ""
    """What a roll's modifiers call it. If left out, the name of its talent or part."""


Effects = Annotated[list[EffectForm], at_most(limits.EFFECTS)]


class TalentForm(Form):
    what, required = "a talent", ("name", "effects")

    name: Name = ""
    effects: Effects = []
    text: Prose = ""
