"""What ships are made of. The items themselves are in `assets/`."""

from dataclasses import dataclass, field
from typing import Literal

from game.rules.abilities import Talent, Trigger
from game.rules.effects import Effect
from game.rules.station_rules import Want
from game.rules.tables import Dice, Range

Mount = Literal["turret", "fixed"]
PartKind = Literal[
    "armor", "shields", "engines", "sensors", "drive", "tank", "passengers", "cargo", "weapon", "device"
]
Family = Literal["laser", "radium", "ordnance", "emp", "beam"]


@dataclass(frozen=True)
class Weapon:
    family: Family
    to_hit: int
    range: Range
    damage: Dice = Dice()  # noqa: RUF009 (frozen)
    snapfire: bool = False
    disables: int = 0
    ammo: int = 0
    """Shots in a full magazine; 0 for a weapon that never runs out."""
    ammo_price: int = 0

    @property
    def weight(self) -> float:
        """What guns are ranked by: the average damage, or a middling figure for a weapon that does none."""
        return self.damage.mean or 8


@dataclass(frozen=True)
class Part:
    name: str
    kind: PartKind
    slots: int = 1
    amount: int = 0
    """The AC, damage stopped, Agility, Sensors, loads, seats or tons that it gives, by its kind."""
    price: int = 0
    weapon: Weapon | None = None
    effects: tuple[Effect, ...] = ()
    """These act on the whole ship, so a weapon has none."""
    text: str = ""
    triggers: tuple[Trigger, ...] = ()
    wants: Want | None = None
    """The card that its station wants, if not the usual one for its kind."""
    system: str = ""
    """What a weapon is called among the ship's systems, if its name is that of another place for cards."""
    built_in: bool = False
    """Whether it only comes with a ship. A run's yards neither sell it nor buy it."""
    stock: bool = field(default=False, compare=False)
    """Whether it is one of the game's own, and not one that a scenario defines."""


@dataclass(frozen=True)
class Chassis:
    name: str
    size: int
    """Its place from the smallest up, which decides what a beam can swallow."""
    hull: int
    agility: int
    sensors: int | None
    slots: int
    engine_slots: int
    vigor: int
    presumed: Part
    """The weapon that forecasts credit to such a ship until one of its own is seen."""
    refuel: int = 0
    price: int = 0
    atmosphere_only: bool = False
    text: str = ""


@dataclass(frozen=True)
class Fitting:
    """A part as it sits in a ship."""

    part: Part
    mount: Mount = "turret"
    presumed: bool = False
    """True only in a view, for the guess that stands in for an unknown loadout."""


@dataclass(frozen=True)
class Crew:
    name: str
    dex: int = 0
    mnd: int = 0
    piloting: int = 4
    repair: int = 4
    robot: bool = False
    built_in: bool = False
    """A robot that is one of the ship's systems, and can be knocked out with them."""
    talents: tuple[Talent, ...] = ()
    hurt: bool = False
    experience: int = 0
