"""A ship as built: chassis, parts and crew, with the figures that follow from them and the limits on them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.rules.abilities import Talent, TriggerIndex, index_triggers
from game.rules.cards import Card
from game.rules.effects import EffectIndex, index_effects
from game.rules.intent import BossPhase, Intent
from game.rules.parts import Chassis, Crew, Fitting, Part, PartKind, Weapon
from game.rules.station_rules import Want
from game.rules.temperament import Temperament

SHIELDS = "shields"
ENGINES = "engines"
SENSORS = "sensors"
DRIVE = "bulk drive"
LIFE_SUPPORT = "life support"
ROBOT = "robot"
THRUSTERS = "thrusters"
"""Where lost Agility is recorded. It is repaired like a system, but nothing else can strike it."""

STOCK_FIELDS = (
    "chassis", "fittings", "crew", "traits", "temperament", "faction", "text", "deck",
    "intents", "phases", "reserve",
)  # fmt: skip
"""What a ship takes over from the model that it starts from."""

_SEEN_FROM_OUTSIDE = ("armor", "shields", "engines", "drive", "device")


def numbered(names: Iterable[str]) -> list[str]:
    """The names, with a number after each that occurs more than once."""
    names = list(names)
    counts, taken, result = Counter(names), set(names), []
    last: Counter[str] = Counter()
    for name in names:
        unique = name
        while counts[name] > 1 and unique in taken:
            last[name] += 1
            unique = f"{name} {last[name]}"
        taken.add(unique)
        result.append(unique)
    return result


def with_granted(owners: Iterable[Talent | Part]) -> list[Talent | Part]:
    """These talents and parts, and every talent that their triggers can lead to."""
    found = list(owners)
    known = set(map(id, found))
    for owner in found:  # It grows as it is read.
        for action in (action for trigger in owner.triggers for action in trigger.do):
            if action.talent and id(action.talent) not in known:
                known.add(id(action.talent))
                found.append(action.talent)
    return found


def counts_of(owners: Iterable[Talent | Part]) -> frozenset[str]:
    """Every count by which some talents and parts scale, or any talent that they can lead to."""
    found = set()
    for owner in with_granted(owners):
        found |= {effect.per for effect in owner.effects}
        found |= {action.per for trigger in owner.triggers for action in trigger.do}
    return frozenset(filter(None, found))


@dataclass(frozen=True)
class Gun:
    """A fitted weapon, under the name that it has among the ship's systems."""

    system: str
    fitting: Fitting
    weapon: Weapon
    fixed: bool
    tags: frozenset[str]

    def fired_by(self, intent: Intent) -> bool:
        return intent.names(self.fitting.part.name, self.weapon.family)


@dataclass(frozen=True)
class Design:
    name: str
    chassis: Chassis
    fittings: tuple[Fitting, ...]
    crew: tuple[Crew, ...]
    """The pilot first. No two share a name."""
    veteran: bool = False
    traits: tuple[Talent, ...] = ()
    """Talents of the ship itself."""
    temperament: Temperament = Temperament()  # noqa: RUF009 (frozen)
    faction: str = ""
    text: str = ""
    deck: tuple[Card, ...] = ()
    """Its own cards. Without any, it is dealt from the table's deck."""
    gained: tuple[Talent, ...] = ()
    """Talents that it has only for now, in a fight; below, the names of those that it is without."""
    muted: tuple[str, ...] = ()
    intents: tuple[Intent, ...] = ()
    """What its suits mean in a standard fight, when the player does not fly it."""
    phases: tuple[BossPhase, ...] = ()
    reserve: "Design | None" = None
    """The ship that it can call in, once in a fight."""
    art: str = ""
    """The name of its picture, if that is not its chassis's."""
    stock_model: str = field(default="", compare=False)
    """The game's model that it starts from, if any; below, the `STOCK_FIELDS` that a scenario changes."""
    own_fields: tuple[str, ...] = field(default=(), compare=False)

    def is_stock(self, name: str) -> bool:
        """Whether a field is as one of the game's models has it."""
        return bool(self.stock_model) and name in STOCK_FIELDS and name not in self.own_fields

    def width(self, part: Part) -> int:
        """The slots that a part takes in this chassis."""
        return self.chassis.engine_slots if part.kind == "engines" else part.slots

    def total(self, kind: PartKind) -> int:
        return sum(f.part.amount for f in self.fittings if f.part.kind == kind)

    def part(self, system: str) -> Part | None:
        """The part that is this system, where one is."""
        if system in self.guns:
            return self.guns[system].fitting.part
        kind = {DRIVE: "drive", SHIELDS: "shields"}.get(system)
        return next((f.part for f in self.fittings if f.part.kind == kind), None)

    @cached_property
    def slots_used(self) -> int:
        return sum(self.width(f.part) for f in self.fittings)

    @cached_property
    def armor(self) -> int:
        return self.total("armor")

    @property
    def armor_limit(self) -> int:
        return self.chassis.hull // 2

    @property
    def overfull(self) -> bool:
        return self.slots_used > self.chassis.slots

    @property
    def overarmored(self) -> bool:
        return self.armor > self.armor_limit

    @cached_property
    def plates(self) -> int:
        return sum(f.part.kind == "armor" for f in self.fittings)

    @cached_property
    def shields(self) -> int:
        return self.total("shields")

    @cached_property
    def agility(self) -> int:
        return self.chassis.agility + self.total("engines")

    @cached_property
    def sensors(self) -> int | None:
        fitted = self.total("sensors")
        if self.chassis.sensors is None:
            return fitted or None
        return self.chassis.sensors + fitted

    @cached_property
    def fuel_capacity(self) -> int:
        return self.total("drive") + self.total("tank")

    @cached_property
    def guns(self) -> dict[str, Gun]:
        armed = [(f, f.part.weapon) for f in self.fittings if f.part.weapon]
        names = numbered(f.part.name for f, _ in armed)
        if aliases := {f.part.name: f.part.system for f, _ in armed if f.part.system}:
            names = numbered(aliases.get(name, name) for name in names)
        return {
            name: Gun(name, f, weapon, f.mount == "fixed", frozenset((f.mount, weapon.family)))
            for name, (f, weapon) in zip(names, armed, strict=True)
        }

    @cached_property
    def saleable(self) -> dict[str, int]:
        """The index among the fittings of each part that could be sold. Weapons go by system name."""
        guns = iter(self.guns)
        places = {next(guns) if f.part.weapon else f.part.name: at for at, f in enumerate(self.fittings)}
        loose = [at for at, f in enumerate(self.fittings) if f.part.kind != "drive" and not f.part.built_in]
        return {name: at for name, at in places.items() if at in loose}

    @cached_property
    def systems(self) -> tuple[str, ...]:
        present = {
            SHIELDS: self.shields > 0,
            ENGINES: True,
            SENSORS: self.sensors is not None,
            DRIVE: self.part(DRIVE) is not None,
            LIFE_SUPPORT: True,
            ROBOT: any(member.built_in for member in self.crew),
        }
        return (*self.guns, *(system for system, there in present.items() if there))

    @cached_property
    def wants(self) -> dict[str, Want]:
        """By kind of part, what the first that states a want does."""
        return {f.part.kind: f.part.wants for f in reversed(self.fittings) if f.part.wants}

    @cached_property
    def roster(self) -> dict[str, Crew]:
        return {member.name: member for member in self.crew}

    @cached_property
    def talents(self) -> tuple[Talent, ...]:
        """The ship's own and its crew's. A talent counts once, however many have it."""
        every = (*self.traits, *(talent for member in self.crew for talent in member.talents), *self.gained)
        return tuple({talent.name: talent for talent in every if talent.name not in self.muted}.values())

    @property
    def able(self) -> list[Talent | Part]:
        """All that may give the ship abilities."""
        return [*self.talents, *(f.part for f in self.fittings)]

    @cached_property
    def index(self) -> EffectIndex:
        return index_effects((owner.name, owner.effects) for owner in self.able)

    @cached_property
    def listeners(self) -> TriggerIndex:
        return index_triggers((owner.name, owner.triggers) for owner in self.able)

    @cached_property
    def has_abilities(self) -> bool:
        return bool(self.index or self.listeners)

    @cached_property
    def effect_counts(self) -> tuple[int, int]:
        """How many effects the ship has in all, and how many at most on one stat."""
        # Not from the index, which takes far longer to build than to count.
        owners: list[Talent | Part] = [*self.talents, *(f.part for f in self.fittings)]
        counts = Counter(effect.stat for owner in owners for effect in owner.effects).values()
        return sum(counts), max(counts, default=0)

    @cached_property
    def conditions(self) -> frozenset[str]:
        """Every tag on which one of the ship's abilities depends, or one that its triggers can give it."""
        owners = with_granted(self.able)
        whens = [
            ability.when for owner in owners for each in (owner.effects, owner.triggers) for ability in each
        ]
        return frozenset(tag for when in whens for tag in when)

    @cached_property
    def counted(self) -> frozenset[str]:
        """Every count by which one of the ship's abilities scales, or one that its triggers can give it."""
        return counts_of(self.able)

    @property
    def cards_bring_hands(self) -> bool:
        """Whether it has slot actions that it counts by the cards laid."""
        return any(effect.per for effect in self.index.get("actions", ()))

    @cached_property
    def _variants(self) -> dict[object, "Design"]:
        return {(tuple(map(id, self.gained)), self.muted): self}

    def altered(self, gained: tuple[Talent, ...] = (), muted: tuple[str, ...] = ()) -> "Design":
        """This ship with other passing talents, or by default with none. Each variant is built once."""
        if not (gained or muted or self.gained or self.muted):
            # The table of variants is a cycle, which would keep the expert's many trial designs in memory.
            return self
        variants, key = self._variants, (tuple(map(id, gained)), muted)
        if key not in variants:
            variants[key] = variant = replace(self, gained=gained, muted=muted)
            variant.__dict__["_variants"] = variants
        return variants[key]

    @cached_property
    def _dealt(self) -> dict[int, "Design"]:
        return {}

    def with_deck(self, deck: tuple[Card, ...]) -> "Design":
        """This ship with a deck that the rules lend it. Each is built once."""
        if id(deck) not in self._dealt:
            self._dealt[id(deck)] = replace(self, deck=deck)
        return self._dealt[id(deck)]

    @cached_property
    def _outsides(self) -> dict[tuple[str, ...], "Design"]:
        return {}

    def outside(self, seen: tuple[str, ...]) -> "Design":
        """This ship as an enemy knows it before a scan: its outward parts, and the weapons named."""
        if seen not in self._outsides:
            shown = [f for f in self.fittings if f.part.kind in _SEEN_FROM_OUTSIDE]
            guns = [gun.fitting for gun in self.guns.values() if gun.system in seen]
            guess = Fitting(self.chassis.presumed, presumed=True)
            phases = tuple([replace(phase, intents=()) for phase in self.phases])
            self._outsides[seen] = replace(
                self, fittings=(*shown, *(guns or [guess])), deck=(), intents=(), phases=phases, reserve=None,
                stock_model="", own_fields=(),
            )  # fmt: skip
        return self._outsides[seen]

    def alike(self, system: str) -> tuple[str, ...]:
        """A weapon and all others of its kind. They are seen together, so they keep their numbers."""
        name = self.guns[system].fitting.part.name
        return tuple(gun.system for gun in self.guns.values() if gun.fitting.part.name == name)
