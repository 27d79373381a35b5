"""A ship in its present state, and the figures and checks that depend on nothing but that."""

from dataclasses import dataclass, field
from typing import Literal

from game.rules.abilities import Item
from game.rules.design import LIFE_SUPPORT, ROBOT, SENSORS, THRUSTERS, Design
from game.rules.dice import Modifiers, TraitCheck
from game.rules.effects import NO_TAGS, Count, Effect, Stat, Tags
from game.rules.parts import Crew
from game.rules.record import Record
from game.rules.tables import Rules

Fault = Literal["offline", "damaged", "ruined"]

_SEVERITY = {None: 0, "offline": 1, "damaged": 2, "ruined": 3}
_NOBODY = Crew("autopilot", robot=True)


@dataclass
class Ship(Record):
    name: str
    rules: Rules
    design: Design
    hull: int
    faults: dict[str, Fault] = field(default_factory=dict)
    spent: dict[str, int] = field(default_factory=dict)
    """Shots gone from each weapon's magazine."""
    scars: int = 0
    items: tuple[Item, ...] = field(default=(), kw_only=True)
    tags = NO_TAGS
    """Those that hold for it now. Only a ship in a fight has any."""

    def effects(self, stat: Stat, tags: Tags, modifiers: Modifiers) -> Modifiers:
        """Add to `modifiers` what the rules, talents and parts give to a stat, and return it."""
        for effect in self.rules.index.get(stat, ()) + self.design.index.get(stat, ()):
            if effect.when <= tags:
                amount = self.scaled(effect) if effect.per else effect.amount
                if amount or not effect.per:
                    modifiers[effect.source] = modifiers.get(effect.source, 0) + amount
        return modifiers

    def amount(self, stat: Stat, tags: Tags | None = None) -> int:
        total, tags = 0, self.tags if tags is None else tags
        for effect in self.rules.index.get(stat, ()) + self.design.index.get(stat, ()):
            if effect.when <= tags:
                total += self.scaled(effect) if effect.per else effect.amount
        return total

    def scaled(self, effect: Effect) -> int:
        """What an effect adds while its tags hold."""
        if effect.per is None:
            return effect.amount
        return effect.amount * (self.count(effect.per, effect.source) // effect.every)

    def count(self, what: Count, source: str) -> int:
        """How many there are of something, for the talent or part that asks. Only a fight has any."""
        return 0

    def works(self, system: str) -> bool:
        """Whether a system that the ship has is working."""
        return system not in self.faults

    def has_working(self, system: str) -> bool:
        return system in self.design.systems and self.works(system)

    def harm(self, system: str, fault: Fault) -> bool:
        """Make a system worse. False if it is that bad already."""
        if _SEVERITY[fault] <= _SEVERITY[self.faults.get(system)]:
            return False
        self.faults = {**self.faults, system: fault}
        return True

    def fix(self, system: str) -> None:
        self.faults = {name: fault for name, fault in self.faults.items() if name != system}

    @property
    def lasting_faults(self) -> dict[str, Fault]:
        """Those that do not clear by themselves after a fight."""
        return {system: fault for system, fault in self.faults.items() if fault != "offline"}

    def broken(self) -> list[str]:
        """The systems that are offline or damaged, and so can be repaired."""
        return [system for system, fault in self.faults.items() if fault != "ruined"]

    def undamaged(self) -> list[str]:
        """The systems that can still be damaged."""
        return [s for s in self.design.systems if self.faults.get(s) in (None, "offline")]

    def ammo(self, system: str) -> int | None:
        """Shots left for a weapon, or None if it never runs out."""
        full = self.design.guns[system].weapon.ammo
        return full - self.spent.get(system, 0) if full and self.rules.turns.ammunition else None

    @property
    def fuel_price(self) -> int:
        """The list price of a load."""
        return self.design.chassis.refuel * self.rules.ports.fuel // 100

    @property
    def max_hull(self) -> int:
        return self.design.chassis.hull

    @property
    def wounds(self) -> int:
        full = self.design.chassis.hull
        if self.hull == full:
            return 0
        most = self.rules.ships.most_wounds
        return min(most, (full - self.hull) * (most + 1) // full)

    @property
    def agility(self) -> int:
        rules, design = self.rules.ships, self.design
        agility = design.agility
        if rules.plates_per_agility:
            agility -= design.plates // rules.plates_per_agility
        return agility + rules.thruster_damage if THRUSTERS in self.faults else agility

    @property
    def agility_die(self) -> int:
        agility, die = self.agility, self.rules.ships.lowest_die
        for least, sides in self.rules.ships.agility_dice.items():
            if agility >= least and sides > die:
                die = sides
        return die

    @property
    def acceleration(self) -> int:
        return max(1, self.agility + self.rules.ships.acceleration)

    def defence(self) -> Modifiers:
        """What the ship's AC is made of."""
        parts = {"base": self.rules.ships.base_ac, "Agility": self.agility, "armor": self.design.armor}
        return self.effects("ac", self.tags, parts)

    @property
    def ac(self) -> int:
        return sum(self.defence().values())

    @property
    def crew(self) -> tuple[Crew, ...]:
        """Those who can act."""
        if self.works(ROBOT):
            return self.design.crew
        return tuple(member for member in self.design.crew if not member.built_in)

    @property
    def pilot(self) -> Crew:
        crew = self.crew
        return crew[0] if crew else _NOBODY

    @property
    def scanners(self) -> tuple[Crew, ...]:
        """Those who can scan: anyone while the sensors work, and robots in a vehicle built without."""
        if self.design.sensors is None:
            return tuple(member for member in self.crew if member.robot)
        return self.crew if self.works(SENSORS) else ()

    def personal(self, member: Crew, modifiers: Modifiers) -> Modifiers:
        """Add what weighs on every roll of one of the crew."""
        if member.hurt:
            modifiers["hurt"] = self.rules.ships.hurt
        if not (member.robot or self.works(LIFE_SUPPORT)):
            modifiers["no life support"] = self.rules.ships.airless
        return modifiers

    def trait(self, die: int, modifiers: Modifiers) -> TraitCheck:
        """A trait check made aboard this ship."""
        if wounds := self.wounds:
            modifiers["wounds"] = wounds * self.rules.ships.wound
        return TraitCheck(die, self.design.veteran, modifiers)

    def vigor_check(self, modifiers: Modifiers) -> TraitCheck:
        return self.trait(self.design.chassis.vigor, self.effects("vigor", self.tags, modifiers))

    def repair_check(self, member: Crew, system: str) -> TraitCheck:
        damaged = self.faults.get(system) == "damaged"
        modifiers = {"damaged": self.rules.turns.repair_damaged} if damaged else {}
        self.effects("repair", self.tags, self.personal(member, modifiers))
        return self.trait(member.repair, modifiers)

    def scan_bonus(self, member: Crew) -> Modifiers:
        modifiers = {"MND": member.mnd, "Sensors": self.design.sensors or 0}
        return self.effects("scan", self.tags, self.personal(member, modifiers))
