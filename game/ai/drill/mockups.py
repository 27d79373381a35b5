"""One station on a ship that has nothing else, with just those effects that hold for it at the time.

Most changes to a design leave most of its stations as they were, so their mock-ups are tried only once.
A mock-up is built from its key alone. It therefore does not matter which design asked for it first.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple, cast

from game.ai.drill.panel import Panel
from game.ai.drill.station_yields import USUAL, boosts_of, gun_yield, shield_yield, support_yield
from game.ai.drill.twists import LATER
from game.rules.abilities import Talent
from game.rules.cards import Card, is_bad
from game.rules.design import ENGINES, SENSORS, SHIELDS, Design
from game.rules.effects import Effect, Stat, Tag, Tags
from game.rules.fight.boosts import NO_BOOST, Boost, want_of
from game.rules.fight.plan import DAMAGE_CONTROL, Plan
from game.rules.fight.state import Combatant
from game.rules.parts import Chassis, Crew, Fitting, Part, PartKind
from game.rules.tables import Range

OF_A_CARD: tuple[Stat, ...] = ("worth", "double", "satisfied")
OF_A_SHOT: tuple[Stat, ...] = (
    "hit", "damage", "dice", "multiplier", "pierce", "gimbal", "traverse", "reload", "pulse", "beam",
    "softening", "bay",
)  # fmt: skip
OF_STATION: dict[str, tuple[Stat, ...]] = {
    SHIELDS: ("shields", "standby"),
    SENSORS: ("scan", "jam", "lock"),
    ENGINES: ("maneuver", "sure"),
    DAMAGE_CONTROL: ("weld",),
}
_GUN = "gun"
_FIRST = 10**6

Holding = tuple[tuple[Stat, int, Tags, str], ...]
"""Effects with their counts applied: a stat, an amount, the tags that are still to be met and a source."""


def holding(ship: Combatant, effects: Sequence[tuple[Tags, Effect]]) -> Holding:
    """Return those of some effects that hold for a ship. Each comes with the tags that the ship must have."""
    return tuple([
        (effect.stat, amount, effect.when & LATER, effect.source if effect.stat == "multiplier" else "")
        for needs, effect in effects
        if needs <= ship.tags and (amount := ship.scaled(effect))
    ])  # fmt: skip


class _State(NamedTuple):
    tags: Tags
    effects: Holding
    range: Range
    distraction: int
    matched: bool
    """Whether the helm has the twin of the station's card."""


class Mockup:
    def __init__(self, post: "Post", state: _State) -> None:
        self.panel, self.station, self.matched = post.panel, post.station, state.matched
        effects = [Effect(stat, n, cast(frozenset[Tag], when), name) for stat, n, when, name in state.effects]
        design, rules = replace(post.design, traits=(Talent("mock-up", tuple(effects)),)), post.panel.rules
        self.ship = ship = Combatant("ship", rules, design, design.chassis.hull, side="player")
        ship.tags, ship.range, ship.distraction = state.tags, state.range, state.distraction
        ship.initiative, ship.speed = _FIRST, "slow" if "slow" in state.tags else "cruise"
        ship.plan = Plan() if rules.stations else None
        self._read = design.conditions | post.rules_read
        self._yields: dict[Boost, float] = {}
        """It is no `Memo`, whose cycle would keep a dropped mock-up in memory until a full collection."""
        self._cards: dict[object, float] = {}

    def _yield(self, card: Boost) -> float:
        if (found := self._yields.get(card)) is None:
            found = self._yields[card] = self._tried(card)
        return found

    def _tried(self, card: Boost) -> float:
        ship = self.ship
        if self.station == _GUN:
            return gun_yield(self.panel, ship, ship.design.guns[_GUN], ship.pilot, card)[0]
        if self.station == SHIELDS:
            return shield_yield(self.panel, ship, card) if ship.plan else 0.0
        return (
            0.0
            if self.station == SENSORS and not ship.scanners
            else support_yield(self.panel, ship, self.station, card)
        )

    @cached_property
    def usual(self) -> float:
        return self._yield(USUAL if self.ship.plan else NO_BOOST)

    @cached_property
    def shots(self) -> tuple[float, float, float, float]:
        """Return a gun's yield and chance with the usual card: with advantage, and then without it."""
        first, late = self.ship, self.ship.copy()
        late.initiative, late.attackers = -_FIRST, ("foe",)
        shot = first.design.guns[_GUN], first.pilot, USUAL if first.plan else NO_BOOST
        return gun_yield(self.panel, first, *shot) + gun_yield(self.panel, late, *shot)

    def with_card(self, card: Card | None) -> float:
        key = (card.face, is_bad(card)) if card and card.marks else card and card.face
        if (done := self._cards.get(key)) is None:
            ship, done = self.ship.copy(), 0.0
            ship.card = card if self.matched else None
            for chance, given in boosts_of(self.panel, ship, self.station, card):
                done += chance * self._yield(Boost(given.worth, given.gives, given.tags & self._read))
            self._cards[key] = done
        return done


class Post:
    """A station with its part and its hand."""

    def __init__(self, panel: Panel, station: str, design: Design) -> None:
        self.panel, self.station, self.design = panel, station, design
        self.stats = OF_A_CARD + OF_STATION.get(station, OF_A_SHOT)
        ruled = [effect for effect in panel.rules.effects if effect.stat in self.stats]
        self.rules_read = frozenset(("slow", *(tag for effect in ruled for tag in effect.when)))

    def mockup(self, ship: Combatant, effects: Holding, band: Range, *, matched: bool = False) -> Mockup:
        return _mockup(self, ship.tags & self.rules_read, effects, band, ship.distraction, matched)


@lru_cache(maxsize=3000)
def _mockup(post: Post, tags: Tags, effects: Holding, band: Range, distraction: int, matched: bool) -> Mockup:
    return Mockup(post, _State(tags, effects, band, distraction, matched))


@lru_cache(maxsize=400)
def _post(panel: Panel, station: str, hull: tuple[int, int, int], fitting: Fitting, hand: Crew) -> Post:
    size, points, agility = hull
    chassis = Chassis("", size, points, agility, None, 0, 0, 4, fitting.part)
    return Post(panel, station, Design("mock-up", chassis, (fitting,), (hand,)))


def gun_post(panel: Panel, ship: Combatant, system: str, gunner: Crew) -> Post:
    gun, chassis = ship.design.guns[system], ship.design.chassis
    part = Part(_GUN, "weapon", weapon=gun.weapon, wants=gun.fitting.part.wants)
    hull = (chassis.size, chassis.hull, ship.agility) if gun.weapon.family == "beam" else (0, 1, 0)
    return _post(panel, _GUN, hull, Fitting(part, gun.fitting.mount), Crew("", gunner.dex, hurt=gunner.hurt))


def other_post(panel: Panel, ship: Combatant, station: str) -> Post:
    design, amount, agility, hand = ship.design, 0, 0, Crew("")
    if station == SHIELDS:
        amount = design.shields
    elif station == ENGINES:
        agility, hand = ship.agility, Crew("", ship.pilot.dex, hurt=ship.pilot.hurt)
    elif station == SENSORS:
        # A robot can scan with no sensors at all, and so stands in for a ship that has them at +0.
        best = max([each.mnd for each in ship.scanners], default=0)
        amount, hand = design.sensors or 0, Crew("", mnd=best, robot=bool(ship.scanners))
    kind = cast(PartKind, "device" if station == DAMAGE_CONTROL else station)
    part = Part(station, kind, amount=amount, wants=want_of(ship, station) if panel.rules.stations else None)
    return _post(panel, station, (0, 1, agility), Fitting(part), hand)
