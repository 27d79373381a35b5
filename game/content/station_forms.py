"""The forms of the standard fight: what a station wants, what a ship's suits mean, and a boss's phases."""

# ruff: noqa: RUF012 (pydantic copies a default for each form)

from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import WithJsonSchema

from game import limits
from game.content.ability_forms import ActionForm, TalentName
from game.content.form import Form
from game.content.values import Flag, Modifier, Name, at_most, one_of, table, whole
from game.rules.cards import RANKS
from game.rules.intent import Reach, Suit
from game.rules.station_rules import Match
from game.rules.vocabulary import GIVEN

_SUITS: dict[str, Any] = {f"{suit}s": suit for suit in get_args(Suit)}
SuitName = Annotated[Suit, one_of(Suit, **_SUITS)]
Rank = Annotated[str, one_of(Literal[RANKS]), WithJsonSchema({"enum": [*RANKS, *range(2, 11)]})]
_GIVEN = tuple(dict.fromkeys(stat for stats in GIVEN.values() for stat in stats))
_HELD = (
    "hit", "damage", "dice", "ac", "shields", "initiative", "closer", "as_spade", "as_heart", "as_diamond",
    "pierce", "gimbal", "traverse", "reload", "pulse", "beam", "softening", "actions", "mend", "restore",
    "jinx", "maneuver", "outrun", "vigor",
)  # fmt: skip
"""The stats that are read of a ship that the player does not fly, while its card lies on the table."""


def _amounts(stats: tuple[str, ...], fewest: int) -> Any:
    """Return the type of a mapping from some stats to their amounts."""
    amount = {"type": "integer", "minimum": -limits.BONUS, "maximum": limits.BONUS}
    schema = {"type": "object", "properties": dict.fromkeys(stats, amount), "additionalProperties": False}
    return Annotated[
        table(Annotated[str, one_of(Literal[stats])], Modifier, fewest=fewest), WithJsonSchema(schema)
    ]


Gifts: Any = _amounts(_GIVEN, 1)
Bonuses: Any = _amounts(_HELD, 0)


class WantForm(Form):
    what, required = "a want", ("gives",)

    suit: SuitName = "spade"
    lowest: Rank = "2"
    highest: Rank = "A"
    match: Annotated[Match, one_of(Match)] = "helm_rank"
    """What the card must share with the helm's or the target's, or that it must beat the target's."""
    gives: Gifts = {}
    """Stats and their amounts, such as {dice: 1}."""


class FollowUpForm(Form):
    what = "an intent"
    required: ClassVar[tuple[str, ...]] = ("name",)
    elsewhere = {"suits": "a follow-up comes whatever the card", "then": "a follow-up has none of its own"}

    name: Name = ""
    """A few words that follow the ship's name, such as "close pass"."""
    fires: Annotated[list[Name], at_most(limits.WEAPONS)] = []
    """Weapons by name or by family, or "all"."""
    bonus: Bonuses = {}
    """Stats and their amounts, such as {hit: 4}, which hold while the intent stands."""
    reach: Annotated[Reach, one_of(Reach)] = "any"
    """It comes to nothing if its target's helm card stands further off."""
    spoiled_by: Annotated[int, whole(1, limits.HULL)] = 0
    """The hull that the ship must lose this round for it to come to nothing."""
    screens: Annotated[int, whole(1, limits.BONUS)] = 0
    """Shields for its largest friend this round or, if it fires, acts on `other` or is alone, itself."""
    do: Annotated[list[ActionForm], at_most(limits.ACTIONS)] = []
    """Actions, as of a trigger, done before it fires. `other` is its target."""
    repairs: Flag = False
    """Whether it brings back a broken system."""
    leaves: Flag = False
    """Whether it leaves the fight."""


class StandingIntentForm(FollowUpForm):
    then: FollowUpForm | None = None
    """Next round's intent, whatever the card, unless this one comes to nothing."""


class IntentForm(StandingIntentForm):
    required = ("name", "suits")

    suits: Annotated[list[SuitName], at_most(4, 1)] = []
    """Those of the cards that bring it."""


Intents = Annotated[list[IntentForm], at_most(4)]


class PhaseForm(Form):
    what, short, required = "a phase", "name", ("name",)
    synonyms = {"text": "name", "trait": "rule", "talent": "rule"}
    elsewhere = {
        "below": "each phase has the ship's whole hull, so for a change at half way, list two phases",
        "traits": 'a phase gives one talent; write "rule: NAME"',
    }

    name: Name = ""
    rule: TalentName = ""
    """A talent that the ship has while the phase lasts."""
    intents: Intents = []
    """These take the place of the ship's own for their suits."""
