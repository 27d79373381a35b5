"""The form of a pack file, whose sections hold the same forms as the files of the game's own content."""

# ruff: noqa: RUF012 (pydantic copies a default for each form)

from typing import TYPE_CHECKING, Annotated, Any, Union

from pydantic import PlainValidator

from game.content.ability_forms import ItemForm, TalentForm
from game.content.form import Form
from game.content.goods_builder import PartUpgradeForm, UpgradeForm, WeaponUpgradeForm
from game.content.rule_forms import NamesForm, TemperamentForm
from game.content.run_forms import (
    DifficultyForm,
    EventForm,
    PlacedSquadForm,
    RunSectorForm,
    SettingsForm,
    StartForm,
)
from game.content.ship_forms import AnyPartForm, ModelForm, PartForm, WeaponForm
from game.content.values import Name, Prose, list_of


def _mixed(kind: type[Form], *forms: type[Form]) -> Any:
    """Return the type of an item that `kind` reads as one of several forms."""
    either = Union[forms]  # type: ignore[valid-type]  # noqa: UP007
    read = PlainValidator(lambda node, info: kind.read(node, info.context), json_schema_input_type=either)
    return Annotated[Any, read]


if TYPE_CHECKING:
    _Starts = _Models = _Squads = _Events = _Sectors = _Talents = _Items = _Weapons = Any
    _Parts = _Upgrades = _Temperaments = _Difficulties = _Names = _Settings = Any
else:
    _Starts, _Models, _Squads = list_of(StartForm), list_of(ModelForm), list_of(PlacedSquadForm)
    _Events, _Sectors = list_of(EventForm), list_of(RunSectorForm)
    _Talents, _Items, _Weapons = list_of(TalentForm), list_of(ItemForm), list_of(WeaponForm)
    _Parts = list_of(_mixed(AnyPartForm, WeaponForm, PartForm))
    _Upgrades = list_of(_mixed(UpgradeForm, WeaponUpgradeForm, PartUpgradeForm))
    _Temperaments, _Difficulties = list_of(TemperamentForm), list_of(DifficultyForm)
    _Names, _Settings = NamesForm | None, SettingsForm | None


class PackForm(Form):
    what, required = "a pack", ("pack",)
    synonyms = {"ships": "models"}
    elsewhere = {
        "name": 'the name of a pack goes after "pack:"',
        "enemies": 'write each under "models", and send them out under "squads"',
        "bosses": 'a boss is one of the "models", with one of the "events" that has "where: boss"',
        **dict.fromkeys(("rules", "chassis"), "a pack cannot change the rule sets or the chassis"),
        **dict.fromkeys(("player", "encounters", "goal"), 'that is for a scenario, which has no "pack"'),
    }

    pack: Name = ""
    """Its name, which marks the results of runs with it."""
    text: Prose = ""
    """What the Packs screen says of it."""
    starts: _Starts = []
    """The models that a run can start in."""
    models: _Models = []
    """Ships, for starts, squads and events to name."""
    squads: _Squads = []
    """Enemies that join the lists of some sectors."""
    events: _Events = []
    sectors: _Sectors = []
    talents: _Talents = []
    """Each is offered to the crew, unless a ship, a sector or an action has it."""
    marks: _Talents = []
    """Talents that go on cards."""
    items: _Items = []
    weapons: _Weapons = []
    """Weapons that any yard may stock."""
    parts: _Parts = []
    """Parts that any yard may stock."""
    rare_parts: _Parts = []
    upgrades: _Upgrades = []
    temperaments: _Temperaments = []
    difficulties: _Difficulties = []
    names: _Names = None
    """More names for systems and crew."""
    run: _Settings = None
    """Text and figures in place of the run's own."""
