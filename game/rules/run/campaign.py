"""All the content of one run, so that a save is whole in itself. The figures are in `assets/run.yaml`."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from game.rules.abilities import Talent
from game.rules.design import Design
from game.rules.parts import Chassis, Part
from game.rules.run.stories import Squad, Story
from game.rules.temperament import Temperament
from game.rules.travel.hexes import Size

Sign = Literal["quiet", "signal", "unknown", "hostile", "ace", "exit"]
"""What the chart says waits at a system: nothing, an event, either, a fight, a named ace, the set piece."""
Gain = Literal["dex", "mnd", "piloting", "repair"]


@dataclass(frozen=True)
class Difficulty:
    name: str
    text: str
    enemy_dex: int
    """Added to every enemy's DEX."""
    pay: int
    """The percent of their usual amount that bounties and contracts pay."""
    head_start: int
    """Days added to the lead over the fleet in each sector."""
    score: int
    """The percent by which the score is scaled."""


@dataclass(frozen=True)
class Leg:
    """The settings of one sector of the run. Shares and chances are in percent."""

    name: str
    text: str
    size: Size
    density: int
    ports: int
    gas_giants: int
    asteroids: int
    atmospheres: int
    debris: int
    signs: dict[Sign, int]
    """The weight of each sign, when one is drawn for a system."""
    unknown_fight: int
    contested: int
    """The chance that a climb is contested."""
    head_start: int
    """Days until the fleet takes the first column."""
    pace: int
    """The days that the fleet needs for each further column."""
    exit: str
    """The name of the last system."""
    set_piece: str
    squads: tuple[Squad, ...]
    aces: tuple[Squad, ...]
    fleet: tuple[Squad, ...]
    purse: int
    """The credits that can be taken as a reward, and the base of a contract's pay."""
    opening: tuple[Squad, ...] = ()
    """The squads that are met in place of `squads` in a run's first fights."""


@dataclass(frozen=True)
class PursuitRules:
    grace: int
    """Days that the run lasts once the fleet has the whole sector."""
    carried: int
    """The percent of the lead at a sector's exit that is kept for the next."""
    most_carried: int
    near: int
    """The lead in days below which the fleet's scouts contest the climb."""
    scouts: int
    """The points added to the chance of a contested climb for each day of lead below `near`."""
    contraband: int
    passage_days: int


@dataclass(frozen=True)
class FightRules:
    opening: int
    """How many of a run's fights are against its opening squads."""
    stacked: int
    """The number of armor plates, or of shields, from which squads that counter them are sent."""
    answered: int
    """The chance that such a ship meets a squad that counters it."""
    bounty: dict[str, int]
    """The credits for destroying a ship, by its chassis."""
    veteran_bounty: int
    """The percent of the bounty that a veteran pays."""
    surrender_bounty: int
    """The percent of the bounty that a ship pays if it surrenders."""
    prize: int
    """The percent of the bounty that selling a captured ship pays."""
    escorts: int
    escort_name: str
    """Put before the name of a ship that is kept, to tell it from others of its model."""
    rewards: int
    rare: int
    """The chance that the part among the rewards is a rare one, and not a weapon."""
    patch: int
    """The percent of the hull that the reward of repairs restores."""
    wreck: int
    """The chance that an empty hex holds a wreck."""
    wreck_difficulty: int


@dataclass(frozen=True)
class CrewRules:
    hurt: int
    """The chance that a wound to the ship hurts one of the crew."""
    lost: int
    """The chance that someone who is hurt again is lost."""
    level: int
    """The experience that each improvement takes."""
    pilot_gains: tuple[Gain, ...]
    gains: tuple[Gain, ...]
    bunks: dict[str, int]
    """The largest crew for each chassis. Only the chassis listed here are sold."""
    dex: tuple[int, int]
    mnd: tuple[int, int]
    wage: int
    wage_per_point: int
    talented: int
    talent_wage: int
    robot_wage: int


@dataclass(frozen=True)
class MarketRules:
    markups: tuple[int, ...]
    weapons: int
    parts: int
    rare: int
    """With `weapons` and `parts`, how many of each sort a shipyard stocks."""
    fixed: int
    """The percent of its list price that a weapon costs on a fixed mount."""
    resale: int
    """The percent of its list price that a part sells for."""
    rising: int
    """The percent added to the price of armor or shields for each that the ship has."""
    hulls: int
    """The chance that a yard has the next larger hull."""
    hull_price: int
    """The percent of the difference in list prices that a larger hull costs."""
    scar: int
    """The percent taken off the old hull's worth for each scar."""
    recruits: int
    contracts: int
    tons: dict[int, int]
    """The sizes of cargo, each with its pay as a percent of the sector's purse."""
    seats: dict[int, int]
    """The sizes of parties of passengers, each with its pay as a percent of the sector's purse."""
    per_hex: int
    contraband: int
    contraband_pay: int


@dataclass(frozen=True)
class ScoreRules:
    sector: int
    win: int
    kill: int
    capture: int
    crew: int
    day_ahead: int
    credits_a_point: int


@dataclass(frozen=True)
class Names:
    systems: tuple[str, ...]
    people: tuple[str, ...]
    robots: tuple[str, ...]


@dataclass(frozen=True)
class Campaign:
    difficulty: Difficulty
    legs: tuple[Leg, ...]
    pursuit: PursuitRules
    fights: FightRules
    crew: CrewRules
    market: MarketRules
    score: ScoreRules
    names: Names
    stories: tuple[Story, ...]
    opening: str
    """The event that begins a run."""
    stranded: str
    """The event that a stranded ship can call on."""
    cargoes: dict[str, tuple[str, ...]]
    """What contracts are for: `cargo`, `contraband` and `passengers`."""
    ships: dict[str, Design]
    talents: dict[str, Talent]
    parts: dict[str, Part]
    """What every yard may stock."""
    rare_parts: dict[str, Part]
    chassis: dict[str, Chassis]
    escort: Temperament
    friends: dict[str, Design] = field(default_factory=dict)
    """The models that the difficulty changes in `ships`, as they are on the player's side."""
    needs_working: bool = False
    """Whether a weapon or system that an event needs must be in working order."""

    @cached_property
    def story(self) -> dict[str, Story]:
        return {story.id: story for story in self.stories}

    def friend(self, model: str) -> Design:
        """Return a model as it flies on the player's side."""
        return self.friends.get(model) or self.ships[model]

    def part(self, name: str) -> Part:
        return self.parts.get(name) or self.rare_parts[name]
