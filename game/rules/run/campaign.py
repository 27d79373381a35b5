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
    """Percent of bounties and contracts."""
    head_start: int
    """Days added to the lead over the fleet in each sector."""
    score: int
    """Percent."""


@dataclass(frozen=True)
class Leg:
    """A sector. Shares are percent."""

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
    """The weight of each."""
    unknown_fight: int
    contested: int
    """The chance that a climb is contested."""
    head_start: int
    """Days until the fleet takes the first column."""
    pace: int
    """Days that it needs for each further column."""
    exit: str
    """The name of the last system."""
    set_piece: str
    squads: tuple[Squad, ...]
    aces: tuple[Squad, ...]
    fleet: tuple[Squad, ...]
    purse: int
    """The credits that can be taken as a reward, and the base of a contract's pay."""
    opening: tuple[Squad, ...] = ()
    """Met in place of `squads` in a run's first fights."""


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
    """Points on the chance of a contested climb for each day below that."""
    contraband: int
    passage_days: int


@dataclass(frozen=True)
class FightRules:
    opening: int
    """How many of a run's fights are against its opening squads."""
    stacked: int
    """The armor plates, or shields, at which squads that answer them are sent."""
    answered: int
    """The chance that one is."""
    bounty: dict[str, int]
    """By chassis."""
    veteran_bounty: int
    """Percent, as are the next two."""
    surrender_bounty: int
    prize: int
    escorts: int
    escort_name: str
    """Put before the name of a ship that is kept, to tell it from others of its model."""
    rewards: int
    rare: int
    """The chance that the part among them is a rare one, and not a weapon."""
    patch: int
    """The percent of the hull that the reward of repairs restores."""
    wreck: int
    """The chance that an empty hex holds one."""
    wreck_difficulty: int


@dataclass(frozen=True)
class CrewRules:
    hurt: int
    """The chance that a wound to the ship hurts one of the crew."""
    lost: int
    """The chance that someone who is hurt again is lost."""
    level: int
    """Experience for each gain."""
    pilot_gains: tuple[Gain, ...]
    gains: tuple[Gain, ...]
    bunks: dict[str, int]
    """By chassis; only those listed are sold."""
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
    """How many of each a yard stocks."""
    fixed: int
    """Percent of the price for a fixed mount; below, for what is sold."""
    resale: int
    rising: int
    """Percent on armor or shields for each that the ship has."""
    hulls: int
    """The chance that a yard has the next larger hull."""
    hull_price: int
    """Percent of the difference in list prices."""
    scar: int
    """Percent off the old hull's worth for each."""
    recruits: int
    contracts: int
    tons: dict[int, int]
    """Sizes of cargo, each with its percent of the sector's purse; below, of parties of passengers."""
    seats: dict[int, int]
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
    """The event that begins a run; below, the one that a stranded ship can call on."""
    stranded: str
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
        """A model as it flies on the player's side."""
        return self.friends.get(model) or self.ships[model]

    def part(self, name: str) -> Part:
        return self.parts.get(name) or self.rare_parts[name]
