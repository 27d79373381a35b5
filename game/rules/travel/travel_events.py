"""The events between fights."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from game.rules.dice import TraitRoll
from game.rules.event_log import Event
from game.rules.travel.hexes import Hex


@dataclass(slots=True)
class Climbed(Event):
    type: ClassVar[str] = "climbed"
    hours: int
    risk: int
    """The percent chance that a jump from here is catastrophic."""


@dataclass(slots=True)
class Jumped(Event):
    type: ClassVar[str] = "jumped"
    origin: Hex
    target: Hex
    arrived: Hex
    days: int
    lost: bool
    displaced: bool
    catastrophic: bool
    drive: Literal["ok", "damaged", "ruined"]
    fried: str | None
    system: str | None
    """The name of the star system arrived at."""
    refined: bool
    lost_days: int
    well_risk: int
    misjump_risk: int
    rolls: dict[str, int]
    """The d100 for `catastrophic`, `lost` and `displaced`, where each was rolled."""
    numbers: dict[Hex, Hex] = field(default_factory=dict)
    """A star map's own numbers for the `target` and for where the ship `arrived`, where they differ."""


@dataclass(slots=True)
class Skimmed(Event):
    type: ClassVar[str] = "skimmed"
    loads: int
    refined: bool
    days: int
    cost: int | None = None
    """What a depot was paid, if the fuel came from one."""


@dataclass(slots=True)
class Bought(Event):
    type: ClassVar[str] = "bought"
    items: dict[str, int]
    cost: int
    days: int


@dataclass(slots=True)
class Mended(Event):
    """The day's try at a damaged system."""

    type: ClassVar[str] = "mended"
    day: int
    who: str
    system: str
    passed: bool
    check: TraitRoll


@dataclass(slots=True)
class Waited(Event):
    type: ClassVar[str] = "waited"
    days: int
    adrift: bool


@dataclass(slots=True)
class FoodGone(Event):
    type: ClassVar[str] = "food_gone"
    day: int


@dataclass(slots=True)
class CrewDied(Event):
    type: ClassVar[str] = "crew_died"
    day: int
    names: tuple[str, ...]
    cause: Literal["starved", "suffocated"]
