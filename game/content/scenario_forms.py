"""The forms of a scenario and of its encounters, sector, goals and hints."""

# ruff: noqa: RUF012 (pydantic copies a default for each form)

from typing import Annotated, Any, Literal, get_type_hints

from game import limits
from game.content.ability_forms import TalentForm
from game.content.form import Form
from game.content.nodes import Node, Text
from game.content.ship_forms import (
    Hull,
    ModelForm,
    OtherShipForm,
    PartForm,
    PlayerForm,
    WeaponForm,
)
from game.content.values import (
    Amount,
    Cards,
    Flag,
    HexName,
    MapSize,
    Name,
    Percent,
    Prose,
    Seed,
    at_most,
    one_of,
    whole,
)
from game.rules.scenario import Hint, Side
from game.rules.tables import Terrain

TerrainName = Annotated[Terrain, one_of(Terrain, asteroid="asteroids", space="open")]
Hours = Annotated[int, whole(0, 100)]
Round = Annotated[int, whole(1, 100)]
Ships = Annotated[list[OtherShipForm], at_most(limits.SHIPS_IN_ENCOUNTER)]
PLAIN_GOALS: tuple[Literal["survive", "destroy", "escape"], ...] = ("survive", "destroy", "escape")
_HINT_PHASE = get_type_hints(Hint)["phase"]


class EncounterForm(Form):
    what, required = "an encounter", ("enemies",)

    enemies: Ships = []
    terrain: TerrainName = "open"
    """If left out, that of the system that `at` names."""
    allies: Ships = []
    at: Name = ""
    """A hex or a system's name. Encounters without one are fought first, in order."""
    leaving: Flag = False
    """Whether it waits until the player starts to climb out."""
    hours: Hours = 0
    """How far out of the gravity well it starts. Five hours make a jump safe."""
    ambushed: Annotated[Side, one_of(Side, enemies="enemy")] = "player"
    """The side that is slow in round 1, whatever its sensors say."""
    rounds: Round = 100
    """The round after which the ships part."""
    parting: Flag = True
    """Whether the die can part the ships from round 5 on. If left out, it can unless `rounds` is given."""
    cards: Cards = []
    """Dealt to the player first, in order."""
    text: Prose = ""
    """Told as it starts."""


class SystemForm(Form):
    what, short, required = "a system", "hex", ("hex",)

    hex: HexName = ""
    name: Name = ""
    port: Flag = False
    gas_giant: Flag = False
    terrain: TerrainName = "open"
    note: Prose = ""
    """What the chart says of it."""
    markup: Annotated[int, whole(-90, 1000, "%")] = 0
    """Percent on its port's prices."""


class SharesForm(Form):
    what = "shares of a generated sector"

    density: Percent = 33
    """Percent of hexes that hold a system."""
    ports: Percent = 30
    """Percent of systems, as are the rest."""
    gas_giants: Percent = 40
    asteroids: Percent = 20
    atmospheres: Percent = 15


class SectorForm(Form):
    what = "a sector"

    size: MapSize = (12, 8)
    """[columns, rows]."""
    systems: Annotated[list[SystemForm], at_most(limits.MAP**2)] = []
    name: Name = ""
    generate: Flag = False
    """Whether to fill the other hexes from the seed, with a safe route to every place that the file names."""
    shares: SharesForm | None = None
    """What a generated sector holds."""


class GoalForm(Form):
    what = "a goal"
    elsewhere = {"destroy": 'write "goal: destroy" for every enemy, or name one under "bonuses"'}

    capture: Name = ""
    """The name of an enemy."""
    protect: Name = ""
    """The name of an ally."""
    reach: Name = ""
    """A hex or a system's name."""

    @classmethod
    def expand(cls, text: Text) -> dict[str, Node]:
        """A goal of one word has no keys. The word is read from the scenario's own node."""
        return {}

    @classmethod
    def schemas(cls, mapping: dict[str, Any]) -> list[dict[str, Any]]:
        return [{"enum": list(PLAIN_GOALS)}, mapping | {"minProperties": 1, "maxProperties": 1}]


class BonusForm(Form):
    what = "an optional goal"

    hull: Hull = 0
    """End with at least this much."""
    rounds: Amount = 0
    """Fight at most this many in all."""
    kills: Amount = 0
    """At least this many."""
    captures: Amount = 0
    """At least this many."""
    credits: Amount = 0
    """End with at least this many."""
    days: Amount = 0
    """Take at most this many."""
    jumps: Amount = 0
    """Make at most this many."""
    destroy: Name = ""
    """The name of an enemy."""
    capture: Name = ""
    """The name of an enemy."""
    protect: Name = ""
    """The name of a ship that must not be destroyed or captured."""


class HintForm(Form):
    what, required = "a hint", ("text", "phase")

    text: Prose = ""
    phase: Annotated[Any, one_of(_HINT_PHASE)] = "travel"
    """The kind of prompt at which it is shown."""
    encounter: Annotated[int, whole(1, limits.ENCOUNTERS)] = 0
    """Counted from 1. While travelling, the last that was fought."""
    round: Round = 0
    at: Name = ""
    """A hex or a system's name."""


class ScenarioForm(Form):
    what, required = "a scenario", ("player",)
    elsewhere = {
        **dict.fromkeys(("enemies", "allies", "terrain", "rounds"), 'it belongs in one of the "encounters"'),
        **dict.fromkeys(("fuel", "food", "credits", "crew", "slots"), 'it belongs under "player"'),
        "stars": 'optional goals go under "bonuses"',
    }

    name: Name = ""
    player: PlayerForm | None = None
    briefing: Prose = ""
    rules: Annotated[str, one_of(Literal["standard", "classic"])] = "standard"
    seed: Seed = ""
    """Any text. With one, everybody meets the same cards and dice."""
    encounters: Annotated[list[EncounterForm], at_most(limits.ENCOUNTERS)] = []
    goal: GoalForm | None = None
    bonuses: Annotated[list[BonusForm], at_most(2)] = []
    """Optional goals, each worth a star."""
    sector: SectorForm | None = None
    start: Name = ""
    """A hex or a system's name. If left out, the first system."""
    hours: Hours = 0
    """How far out of the gravity well the ship starts."""
    days: Annotated[int, whole(1, limits.DAYS)] = 1000
    """The game is lost when more than these have passed."""
    practice: Flag = False
    """Whether it is a lesson, which the history does not count as won or lost."""
    models: Annotated[list[ModelForm], at_most(limits.DEFINITIONS)] = []
    """Ships to use by name."""
    weapons: Annotated[list[WeaponForm], at_most(limits.DEFINITIONS)] = []
    parts: Annotated[list[PartForm], at_most(limits.DEFINITIONS)] = []
    talents: Annotated[list[TalentForm], at_most(limits.DEFINITIONS)] = []
    hints: Annotated[list[HintForm], at_most(limits.DEFINITIONS)] = []
    """Words shown at a prompt. The first that fits is shown."""
