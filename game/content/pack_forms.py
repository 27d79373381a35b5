"""The form of a pack file, whose sections hold the same forms as the files of the game's own content."""

# ruff: noqa: RUF012 (pydantic copies a default for each form)
# Forms that are derived from dataclasses are made as the program runs.
# mypy: disable-error-code="valid-type"

from typing import Annotated, Any, Union

from pydantic import PlainValidator

from game import limits
from game.content.ability_forms import ItemForm, TalentForm
from game.content.form import Form
from game.content.goods_builder import PartUpgradeForm, UpgradeForm, WeaponUpgradeForm
from game.content.rule_forms import NamesForm, OwnChassisForm, TemperamentForm
from game.content.run_forms import (
    DifficultyForm,
    EventForm,
    PlacedSquadForm,
    RunSectorForm,
    SettingsForm,
    StartForm,
)
from game.content.ship_forms import AnyPartForm, ModelForm, PartForm, WeaponForm
from game.content.twist_forms import TwistForm
from game.content.values import Name, Prose, at_most, table


def _mixed(kind: type[Form], *forms: type[Form]) -> Any:
    """Return the type of an item that `kind` reads as one of several forms."""
    either = Union[forms]  # noqa: UP007
    read = PlainValidator(lambda node, info: kind.read(node, info.context), json_schema_input_type=either)
    return Annotated[Any, read]


_Part = _mixed(AnyPartForm, WeaponForm, PartForm)
_Upgrade = _mixed(UpgradeForm, WeaponUpgradeForm, PartUpgradeForm)
_Endings: Any = table(Name, Prose)
_MOST = at_most(limits.DEFINITIONS)


class PackForm(Form):
    what, required = "a pack", ("pack",)
    synonyms = {"ships": "models", "ending": "endings", "vehicles": "chassis"}
    elsewhere = {
        "name": 'the name of a pack goes after "pack:"',
        "enemies": 'write each under "models", and send them out under "squads"',
        "bosses": 'a boss is one of the "models", with one of the "events" that has "where: boss"',
        **dict.fromkeys(("rules", "ladder"), "a pack cannot change this part of the game"),
        **dict.fromkeys(("player", "encounters", "goal"), 'that is for a scenario, which has no "pack"'),
    }

    pack: Name = ""
    """Its name, which marks the results of runs with it."""
    text: Prose = ""
    """What the Packs screen says of it."""
    starts: Annotated[list[StartForm], _MOST] = []
    """The models that a run can start in."""
    models: Annotated[list[ModelForm], _MOST] = []
    """Ships, for starts, squads and events to name."""
    chassis: Annotated[list[OwnChassisForm], _MOST] = []
    """Hulls and vehicles, each `like` one that there is already."""
    squads: Annotated[list[PlacedSquadForm], _MOST] = []
    """Enemies that join the lists of some sectors."""
    events: Annotated[list[EventForm], _MOST] = []
    sectors: Annotated[list[RunSectorForm], _MOST] = []
    talents: Annotated[list[TalentForm], _MOST] = []
    """Each is offered to the crew, unless a ship, a sector or an action has it."""
    marks: Annotated[list[TalentForm], _MOST] = []
    """Talents that go on cards."""
    items: Annotated[list[ItemForm], _MOST] = []
    weapons: Annotated[list[WeaponForm], _MOST] = []
    """Weapons that any yard may stock."""
    parts: Annotated[list[_Part], _MOST] = []
    """Parts that any yard may stock."""
    rare_parts: Annotated[list[_Part], _MOST] = []
    upgrades: Annotated[list[_Upgrade], _MOST] = []
    twists: Annotated[list[TwistForm], _MOST] = []
    temperaments: Annotated[list[TemperamentForm], _MOST] = []
    difficulties: Annotated[list[DifficultyForm], _MOST] = []
    endings: _Endings = {}
    """The last words of a run, by the `ending` of a result."""
    names: NamesForm | None = None
    """More names for systems and crew."""
    run: SettingsForm | None = None
    """Text and figures in place of the run's own."""
