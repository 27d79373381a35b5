"""A map of star systems, written out or generated."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from game.rules.design import numbered
from game.rules.dice import Stream
from game.rules.tables import Terrain
from game.rules.travel.hexes import Axial, Hex, Size, axial, distance, every_hex, hex_at, turned, within

SAFE_JUMP = 3
Zone = Literal["", "amber", "red"]


@dataclass(frozen=True)
class System:
    hex: Hex
    name: str
    port: bool = False
    gas_giant: bool = False
    terrain: Terrain = "open"
    """An asteroid belt, a debris field or a world with an atmosphere."""
    note: str = ""
    """What the chart says of it."""
    markup: int = 0
    """Percent on its port's prices."""
    depot: bool = False
    """Whether it has a lesser starport, which sells unrefined fuel and nothing else."""
    zone: Zone = ""
    """A star map's warning of danger, which makes a run's fights likelier."""

    @property
    def has_unrefined(self) -> bool:
        """Whether a ship can fill its tanks here, even with no credits."""
        return self.gas_giant or self.depot

    @property
    def has_fuel(self) -> bool:
        return self.port or self.has_unrefined


@dataclass(frozen=True)
class Sector:
    size: Size
    systems: tuple[System, ...]
    name: str = ""
    origin: Axial = (0, 0)
    """With `turn`, where it lies on the star map that it was cut from. `number` applies the two."""
    turn: int = 0

    def number(self, where: Hex) -> Hex:
        """Return the number by which the player knows a hex, which is the star map's own if there is one.

        Beyond the map's first column or row, the numbers go on with 00, 99 and so on.
        """
        dq, dr = turned(axial(where), self.turn)
        column = self.origin[0] + dq
        return hex_at(column % 100, (self.origin[1] + dr + (column + 1) // 2) % 100)

    @cached_property
    def by_hex(self) -> dict[Hex, System]:
        return {system.hex: system for system in self.systems}

    @cached_property
    def ports(self) -> frozenset[Hex]:
        return frozenset(system.hex for system in self.systems if system.port)

    @cached_property
    def unrefined_stops(self) -> frozenset[Hex]:
        return frozenset(system.hex for system in self.systems if system.has_unrefined)

    @cached_property
    def fuel_stops(self) -> frozenset[Hex]:
        """The hexes with a port, a gas giant or a depot."""
        return self.unrefined_stops | self.ports


@dataclass(frozen=True)
class SectorPlan:
    """What to generate. Shares are percent: of hexes that hold a system, and of systems that have each."""

    size: Size
    names: tuple[str, ...]
    density: int = 33
    ports: int = 30
    gas_giants: int = 40
    asteroids: int = 20
    atmospheres: int = 15
    systems: tuple[System, ...] = ()
    """These are placed as given."""
    name: str = ""


def generate(plan: SectorPlan, start: Hex, stops: list[Hex], chart: Stream) -> Sector:
    """Generate a sector in which safe jumps, each to fuel, lead from `start` to every one of `stops`."""
    given = {system.hex: system for system in plan.systems}

    def invent(where: Hex) -> System:
        roll = chart.d(100)
        terrain: Terrain = "open"
        if roll <= plan.asteroids + plan.atmospheres:
            terrain = "asteroids" if roll <= plan.asteroids else "atmosphere"
        return System(where, "", chart.percent(plan.ports), chart.percent(plan.gas_giants), terrain)

    made = {h: invent(h) for h in every_hex(plan.size) if h not in given and chart.percent(plan.density)}

    def has_fuel(where: Hex) -> bool:
        system = given.get(where) or made.get(where)
        return bool(system and system.has_fuel)

    def supply(where: Hex) -> None:
        if where not in given and not has_fuel(where):
            made[where] = replace(made.get(where) or invent(where), gas_giant=True)

    supply(start)
    for stop in stops:
        supply(stop)
        here = start
        while distance(here, stop) > SAFE_JUMP:
            nearer = [
                h for h in within(here, SAFE_JUMP, plan.size) if distance(h, stop) < distance(here, stop)
            ]
            fuelled = [h for h in nearer if has_fuel(h)]
            here = chart.pick(fuelled or [h for h in nearer if h not in given] or nearer)
            supply(here)

    taken = {system.name for system in plan.systems}
    pool = chart.shuffled(name for name in plan.names if name not in taken)
    names = numbered(pool[n % len(pool)] for n in range(len(made)))
    named = [replace(system, name=name) for system, name in zip(made.values(), names, strict=True)]
    return Sector(plan.size, tuple(sorted([*plan.systems, *named], key=lambda system: system.hex)), plan.name)
