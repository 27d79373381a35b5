"""The forms of a scenario and of its encounters, sector, goals and hints."""

# ruff: noqa: RUF012 (pydantic copies a default for each form)

from typing import Annotated, Any, Literal, get_type_hints

from pydantic import create_model

from game import limits
from game.content.ability_forms import ItemForm, TalentForm
from game.content.form import Form
from game.content.nodes import Node, Text
from game.content.rule_forms import OwnChassisForm
from game.content.run_forms import ChangeForm, EventForm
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
    Count,
    Flag,
    HexName,
    MapSize,
    Name,
    Percent,
    Prose,
    Seed,
    at_most,
    flag_or_names,
    list_of,
    one_of,
    one_or_list,
    table,
    whole,
)
from game.rules.run.stories import Exit
from game.rules.scenario import Hint, Side
from game.rules.tables import Terrain

TerrainName = Annotated[Terrain, one_of(Terrain, asteroid="asteroids", space="open")]
Hours = Annotated[int, whole(0, 100)]
Round = Annotated[int, whole(1, 100)]
Ships = Annotated[list[OtherShipForm], at_most(limits.SHIPS_IN_ENCOUNTER)]
PLAIN_GOALS: tuple[Literal["survive", "destroy", "escape"], ...] = ("survive", "destroy", "escape")
_HINT_PHASE = get_type_hints(Hint)["phase"]

_PlacedEventForm = create_model("EventForm", __base__=EventForm, at=(Name, ""), repeat=(Flag, False))
_Result: Any = create_model("FightResultForm", __base__=ChangeForm)
_Result.short = "reward"
_Events: Any = list_of(_PlacedEventForm)
_Chassis: Any = list_of(OwnChassisForm)
_Stock: Any = flag_or_names(limits.STOCK)
_Flags: Any = one_or_list(Name, limits.GOALS)
_Endings: Any = table(Name, Prose)
_STORY_KEYS = (
    "requires",
    "unless",
    "repeat",
    "title",
    "won",
    "lost",
    "victory_text",
    "wins",
    "salvage",
    "vehicle",
)


class EncounterForm(Form):
    what = "an encounter"
    synonyms = {"reward": "won", "rewards": "won"}
    elsewhere = {
        "flag": 'write "requires: NAME" to wait for a flag, or "won: {flag: NAME}" to set one',
        "options": 'a choice is one of the "events"',
        "goal": 'goals belong to the scenario or to an act; "wins" says how this fight counts as won',
    }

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
    """Told as it starts. An encounter with this and no enemies is a page of the story."""
    unaided: Flag = False
    """Whether Enter leaves the plan to the player, as a puzzle needs."""
    title: Name = ""
    """The heading of such a page."""
    requires: _Flags = []
    """The flags that must all be set before it can happen."""
    unless: _Flags = []
    """Flags, any of which rules it out."""
    repeat: Flag = False
    """Whether a fight can be tried again until it is won."""
    won: _Result | None = None
    """What comes of winning."""
    victory_text: Prose = ""
    lost: _Result | None = None
    """What comes of surviving the fight without winning it."""
    wins: Annotated[list[Annotated[Exit, one_of(Exit)]], at_most(3)] = []
    """The ways out of the fight that count as winning it."""
    salvage: Flag = False
    """Whether it pays bounties, experience and a card, as the fights of a run do."""
    vehicle: Name = ""
    """A model that the crew take, leaving the ship behind."""

    @property
    def derelicts(self) -> list[OtherShipForm]:
        return [ship for ship in self.enemies if ship.is_derelict]

    @property
    def is_fight(self) -> bool:
        """Whether it is a fight, and not a page of the story or only derelicts."""
        if self.given("enemies"):
            return not self.enemies or len(self.derelicts) < len(self.enemies)
        return not self.given("text")

    @property
    def tells_story(self) -> bool:
        return not self.is_fight or bool(self.derelicts) or any(map(self.given, _STORY_KEYS))


class SystemForm(Form):
    what, short, required = "a system", "hex", ("hex",)

    hex: HexName = ""
    name: Name = ""
    port: Flag = False
    gas_giant: Flag = False
    gas_giants: Count = 0
    """Their number, for a file that counts them. One is as good as several."""
    terrain: TerrainName = "open"
    note: Prose = ""
    """What the chart says of it."""
    markup: Annotated[int, whole(-90, 1000, "%")] = 0
    """Percent on its port's prices."""
    shop: _Stock = False
    """The goods that its port sells, or true for cards, items and talents drawn as in a run."""
    yard: _Stock = False
    """Likewise, or true for parts, a hull and recruits drawn as in a run."""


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
    synonyms = {"salvage": "capture", "beat": "destroy"}

    destroy: Name = ""
    """The name of an enemy."""
    capture: Name = ""
    """The name of an enemy."""
    protect: Name = ""
    """The name of an ally."""
    reach: Name = ""
    """A hex or a system's name."""
    flag: Name = ""
    """A flag that an event or a fight sets."""
    text: Name = ""
    """What the player is told to do, in place of the usual words."""

    @classmethod
    def expand(cls, text: Text) -> dict[str, Node]:
        """A goal of one word has no keys. The word is read from the scenario's own node."""
        return {}

    @classmethod
    def schemas(cls, mapping: dict[str, Any]) -> list[dict[str, Any]]:
        return [{"enum": list(PLAIN_GOALS)}, mapping | {"minProperties": 1, "maxProperties": 2}]


_Goals: Any = one_or_list(GoalForm, limits.GOALS)


class BonusForm(Form):
    what = "an optional goal"
    synonyms = GoalForm.synonyms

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
    flag: Name = ""
    """A flag that an event or a fight sets."""
    text: Name = ""
    """What the player is told to do, in place of the usual words."""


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


class ActForm(Form):
    what = "an act"
    synonyms = {"briefing": "text", "title": "name", "goals": "goal"}
    elsewhere = dict.fromkeys(
        ("player", "sector", "start", "models", "ending", "bonuses"),
        "all acts share the one at the top of the file",
    )

    name: Name = ""
    text: Prose = ""
    """Told as it begins."""
    goal: _Goals = []
    """One, or several that are met in order."""
    events: _Events = []
    encounters: Annotated[list[EncounterForm], at_most(limits.ENCOUNTERS)] = []


class ScenarioForm(Form):
    what, required = "a scenario", ("player",)
    elsewhere = {
        **dict.fromkeys(("enemies", "allies", "terrain", "rounds"), 'it belongs in one of the "encounters"'),
        **dict.fromkeys(("fuel", "food", "credits", "crew", "slots"), 'it belongs under "player"'),
        "stars": 'optional goals go under "bonuses"',
        "next": 'a file never reads another; put each part under "acts" in this one',
        "flags": 'flags need no list; a result sets one with "flag: NAME"',
        **dict.fromkeys(("shop", "shops", "yard", "yards"), 'it belongs to one of the sector\'s "systems"'),
    }
    synonyms = {"goals": "goal", "endings": "ending", "vehicles": "chassis"}

    name: Name = ""
    player: PlayerForm | None = None
    briefing: Prose = ""
    rules: Annotated[str, one_of(Literal["standard", "classic"])] = "standard"
    seed: Seed = ""
    """Any text. With one, everybody meets the same cards and dice."""
    encounters: Annotated[list[EncounterForm], at_most(limits.ENCOUNTERS)] = []
    goal: _Goals = []
    """One, or several that are met in order."""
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
    events: _Events = []
    """Choices, each with what comes of it."""
    acts: Annotated[list[ActForm], at_most(limits.ACTS)] = []
    """Parts of the story that come in order, each with its own goal."""
    ending: _Endings = {}
    """The last words: for a game that is won, one that is lost, and each ending that a result names."""
    marks: Annotated[list[TalentForm], at_most(limits.DEFINITIONS)] = []
    """Talents that a reward or a shop puts on a card."""
    items: Annotated[list[ItemForm], at_most(limits.DEFINITIONS)] = []
    """One-use items to carry, give or sell by name."""
    chassis: _Chassis = []
    """Hulls and vehicles with figures of their own."""
    complications: Annotated[str, one_of(Literal["usual", "cards"])] = "usual"
    """With cards, a complication draws a card for each system, and those that draw clubs go offline."""

    @property
    def parts_of_story(self) -> list["ScenarioForm | ActForm"]:
        """The top of the file and each act, which all may list goals, events and encounters."""
        return [self, *self.acts]

    @property
    def all_events(self) -> list[Any]:
        return [event for part in self.parts_of_story for event in part.events]

    @property
    def all_encounters(self) -> list[EncounterForm]:
        return [encounter for part in self.parts_of_story for encounter in part.encounters]

    @property
    def tells_story(self) -> bool:
        """Whether it needs a plot. One that does not is played, stored and scored without one."""
        systems = self.sector.systems if self.sector else []
        return bool(
            self.events
            or self.acts
            or len(self.goal) > 1
            or any(goal.given("destroy") for goal in self.goal)
            or any(encounter.tells_story for encounter in self.encounters)
            or any(system.shop or system.yard for system in systems)
        )
