"""The form of a twist, which is also that of a level of the ladder. See docs/authors/twists.md."""

# ruff: noqa: RUF012 (pydantic copies a default for each form)

from typing import Annotated, Literal

from game import limits
from game.content.ability_forms import CarriedItemForm, Effects, TalentForm, TalentName, Triggers
from game.content.form import Form
from game.content.rule_forms import RuleSetName
from game.content.ship_forms import CardForm
from game.content.twist_figures import FIGURES
from game.content.twist_specs import CardGroup, Kind
from game.content.values import Flag, Name, Prose, SignedFigure, at_most, one_of, table, whole
from game.rules.intent import Suit

_FigureName = Annotated[str, one_of(Literal[tuple(FIGURES)])]
_Figures = table(_FigureName, SignedFigure)
_Percents = table(_FigureName, Annotated[int, whole(0, 1000, "%")])
_Names = Annotated[list[Name], at_most(limits.DEFINITIONS)]


class PlayerChangeForm(Form):
    what = "a change to a ship"

    effects: Effects = []
    """With `triggers`, these make a talent that has the twist's name."""
    triggers: Triggers = []
    text: Prose = ""
    """What that talent says. If left out, the twist's text."""
    talents: Annotated[list[TalentName], at_most(3)] = []
    """Further talents, by name."""


class EnemyChangeForm(PlayerChangeForm):
    hull: Annotated[int, whole(10, 500, "%")] = 100
    """The percent of its usual hull that each has."""


class DeckChangeForm(Form):
    what = "a change to the deck"

    add: Annotated[list[CardForm], at_most(limits.DECK)] = []
    """Cards that join the deck."""
    cards: Annotated[CardGroup, one_of(CardGroup)] = "all"
    """Those that the keys below act on."""
    count: Annotated[int, whole(1, limits.DECK)] = limits.DECK
    """The most of them. They are taken from the highest down, except with `lowest`."""
    remove: Flag = False
    double: Flag = False
    """Whether each gets a twin."""
    mark: TalentName = ""
    rank: Annotated[int, whole(-12, 12)] = 0
    """The ranks by which each is raised."""
    suit: Annotated[Suit | None, one_of(Suit)] = None


class TwistForm(Form):
    what, required = "a twist", ("name", "text")

    name: Name = ""
    text: Prose = ""
    """The whole rule, as the player is told it."""
    kind: Annotated[Kind, one_of(Kind)] = "trade"
    talents: Annotated[list[TalentForm], at_most(limits.EFFECTS)] = []
    """Talents that only this twist can name. They are never offered as rewards."""
    player: PlayerChangeForm | None = None
    enemies: EnemyChangeForm | None = None
    """For every enemy, with the bosses and the aces."""
    bosses: EnemyChangeForm | None = None
    aces: EnemyChangeForm | None = None
    deck: Annotated[list[DeckChangeForm], at_most(limits.ACTIONS)] = []
    """Changes to the starting deck, in order."""
    items: Annotated[list[CarriedItemForm], at_most(limits.ITEMS)] = []
    """Items that the ship starts with."""
    set: _Figures = {}  # type: ignore[valid-type]
    """Figures that are replaced."""
    scale: _Percents = {}  # type: ignore[valid-type]
    """Figures that are multiplied by a percent."""
    add: _Figures = {}  # type: ignore[valid-type]
    """Figures that are added to."""
    score: Annotated[int, whole(-90, 1000, "%")] = 0
    """Points added to the percent by which the score is scaled."""
    excludes: _Names = []
    """Twists that cannot be played with it."""
    not_for: _Names = []
    """Starting ships that cannot be played with it."""
    rules: Annotated[list[RuleSetName], at_most(2, 1)] = ["standard"]
    """The rule sets that it can be played by."""
