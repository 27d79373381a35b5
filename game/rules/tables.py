"""The shape of a rule set. Its figures are in `assets/rules.yaml`."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from game.rules.abilities import Trigger, TriggerIndex, index_triggers
from game.rules.effects import Effect, EffectIndex, index_effects
from game.rules.station_rules import StationRules

Speed = Literal["slow", "cruise", "full"]
Range = Literal["short", "medium", "long", "out"]
Terrain = Literal["open", "asteroids", "debris", "atmosphere"]
WoundEffect = Literal["maimed", "offline", "internal", "engine", "cockpit"]

RANGES: tuple[Range, ...] = ("short", "medium", "long", "out")


@dataclass(frozen=True)
class Dice:
    count: int = 0
    sides: int = 6
    plus: int = 0

    @property
    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.plus


@dataclass(frozen=True)
class Club:
    kind: Literal["disaster", "major", "complication", "distraction"]
    modifier: int
    """On the check to avoid it or, for a distraction, on every shot this round."""


@dataclass(frozen=True)
class ShipRules:
    base_ac: int
    acceleration: int
    agility_dice: dict[int, int]
    """The die that each Agility earns, from that Agility up."""
    lowest_die: int
    most_wounds: int
    wound: int
    airless: int
    hurt: int
    thruster_damage: int
    plates_per_agility: int = 0
    """Armor plates that cost a point of Agility; 0 where armor has no mass."""


@dataclass(frozen=True)
class RoundRules:
    speeds: dict[Speed, int]
    cards: int
    agility_check: int
    faster: int
    twice_as_fast: int
    better_climb: int
    terrain: dict[Terrain, int]
    shaken: int
    ranges: dict[str, Range]
    clubs: dict[str, Club]
    breach: Dice
    parting: int
    """The first round after which the ships may part."""
    longest: int
    """The round after which even a fight to the end is a stand-off."""
    crowd: int
    """Ships that one deck can serve. Any more wait for a place."""
    numbered_as_seen: bool = field(default=False, compare=False)
    """Whether namesakes are numbered as they come into sight, and not as they are listed.

    It changes only what ships are called, so rules that differ in nothing else are equal.
    """
    draws_for_systems: bool = False
    """Whether a complication draws a card for each working system, and puts those that draw clubs offline."""


@dataclass(frozen=True)
class TurnRules:
    range_to_hit: dict[Range, int]
    no_advantage: int
    snapfire: int
    fixed_damage: int
    maneuver: int
    lead_to_escape: int
    repair_damaged: int
    scan_difficulty: int
    hiding: dict[Terrain, int]
    emp_rounds: Dice
    wounds: dict[int, WoundEffect]
    emp_resisted_rounds: int = 0
    """How long a system is lost if the target passes a Vigor check; 0 where there is no check."""
    emp_ignores_armor: bool = False
    ammunition: bool = False
    surrender_wounds: int = 0
    """The wounds that an enemy with no engines and no weapon must have before it surrenders."""


@dataclass(frozen=True)
class Leap:
    """A row of the jump table. Chances are percent, each of getting lost and of being displaced."""

    refined: int
    unrefined: int
    lost: Dice
    displaced: int


@dataclass(frozen=True)
class TravelRules:
    leaps: dict[int, Leap]
    days: Dice
    well_hours: int
    scatters: int
    scatter_die: int
    drive_wrecked: int
    drive_only_damaged: int
    fried: int
    starving_days: int
    airless_days: int
    drifting_days: int
    skim_days: int

    @property
    def reach(self) -> int:
        return max(self.leaps)


@dataclass(frozen=True)
class PortRules:
    ration: int
    hull: int
    hull_a_day: int
    repair: int
    replacement: int
    """For a ruined system that is no part of its own; a part costs its price."""
    food_lot: int
    food_stock: int
    fuel: int = 100
    """The percent of its chassis's price that a load of fuel costs."""
    unrefined: int = 20
    """The percent of that which a depot asks for an unrefined load."""


@dataclass(frozen=True)
class Rules:
    name: str
    ships: ShipRules
    rounds: RoundRules
    turns: TurnRules
    travel: TravelRules
    ports: PortRules
    effects: tuple[Effect, ...] = ()
    """What holds for every ship, as do the triggers."""
    triggers: tuple[Trigger, ...] = ()
    stations: StationRules | None = None
    """Without these, every ship plays one card a round and takes its turn step by step."""

    @cached_property
    def listeners(self) -> TriggerIndex:
        return index_triggers([(self.name, self.triggers)])

    @cached_property
    def index(self) -> EffectIndex:
        return index_effects([(self.name, self.effects)])
