"""All the content of one run, so that a save is whole in itself. The figures are in `assets/run.yaml`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeVar

from game.rules.abilities import Item, Talent
from game.rules.cards import Card
from game.rules.design import Design
from game.rules.parts import Chassis, Part
from game.rules.run.stories import Squad, Story
from game.rules.temperament import Temperament
from game.rules.travel.hexes import Hex, Size
from game.rules.travel.sector import Sector

T = TypeVar("T")

Sign = Literal["quiet", "signal", "unknown", "hostile", "ace", "exit", "cache"]
"""What the chart says waits at a system: nothing, an event, either, a fight, a named ace, the set piece, or
prizes that nobody guards."""
Shelf = Literal["card", "edit", "item", "talent", "upgrade"]
WARES = ("card", "remove", "copy", "mark", "rank", "suit", "talent", "delay")
"""The kinds of ware that a shop sets a price for."""
CONTRACT_KINDS = ("cargo", "contraband", "passengers")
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
    enemy_hull: int = 100
    """The percent of its model's hull that every enemy has."""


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
    set_piece: str | None
    """The event that guards the exit. Without one, a boss of the sector's stage is drawn."""
    squads: tuple[Squad, ...]
    aces: tuple[Squad, ...]
    fleet: tuple[Squad, ...]
    purse: int
    """The credits that can be taken as a reward, and the base of a contract's pay."""
    opening: tuple[Squad, ...] = ()
    """The squads that are met in place of `squads` in a run's first fights."""
    stage: int = 0
    """Sectors of one stage are alternatives, for the player to pick from. With 0 it is a stage by itself."""
    rule: Talent | None = None
    """The player's ship has this while it is in the sector."""
    prizes: dict[str, int] = field(default_factory=dict)
    """The weight of each kind of reward for a charted fight or a cache. Without any, neither is charted."""
    caches: int = 0
    pickets: tuple[Squad, ...] = ()
    """The squads that contest a climb in place of `squads`. Only a jump or a win ends such a fight."""

    @property
    def every_squad(self) -> tuple[Squad, ...]:
        return (*self.opening, *self.squads, *self.aces, *self.fleet, *self.pickets)


def by_stage(legs: Iterable[Leg]) -> tuple[tuple[Leg, ...], ...]:
    grouped: dict[int, tuple[Leg, ...]] = {}
    for number, leg in enumerate(legs, 1):
        grouped[leg.stage or number] = (*grouped.get(leg.stage or number, ()), leg)
    return tuple(grouped[stage] for stage in sorted(grouped))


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
    most_lost: int = 0
    """The most days that leaving a sector behind the fleet takes off the next head start."""
    caught_at: int = 0
    """The hours that a contested climb has made when its fight begins."""
    amber: int = 0
    """The points that an amber zone adds to the chances of a contested climb and of a fight under no news."""
    red: int = 0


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
    forget_lost_tries: bool = False
    """Whether the ships beaten in a lost fight that can be tried again are left out of the tally."""
    forget_unpaid: bool = False
    """Whether those beaten in a fight that pays no bounties, such as the fleet's, are left out too."""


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
class DeckRules:
    """How the deck changes in a run. Chances are in percent."""

    fewest: int
    most: int
    marked: int
    """The chance that a card on offer has a mark."""
    reranked: int
    """How many cards an edit of rank is good for; below, an edit of suit."""
    resuited: int
    skip: int
    """The credits for passing up a card, an edit or an item."""
    dents: tuple[Card, ...]
    """The bad cards of which a wound may bring one."""
    dented: int
    summonses: tuple[Card, ...]
    """The bad cards of which a fight with the fleet brings one."""
    purge_days: int
    """The days that the crew need to get rid of a bad card."""


@dataclass(frozen=True)
class ShopRules:
    """What a port sells beside parts, crew and supplies."""

    stock: dict[Shelf, int]
    """How many of each sort it has."""
    prices: dict[str, int]
    """By kind of ware. A marked card or a joker costs a mark more. Items and upgrades have their own."""
    rising: dict[str, int]
    """The wares that every port has without end, each with what a purchase adds to its price for the run."""
    delay: int
    """The days for which one appeal holds the fleet up."""
    item_room: int
    preparing: dict[str, int] = field(default_factory=dict)
    """The kinds of reward that can be had at an exit before its boss, each with the days that it takes."""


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
class DealLimits:
    """The most of each sort of content that the seed deals to one run, and that its save must hold."""

    sectors: int
    """For each stage but the first, which is dealt one; below, for each such sector."""
    bosses: int
    events: int
    """For each sector, of those that wait at systems. Their sequels come with them."""
    rare_events: int
    """For each sector, of the events of a misjump and of those of a wreck; and of openings."""
    squads: int
    """For each of a sector's lists of squads."""
    talents: int
    parts: int
    """Of common weapons, and of other common parts."""
    rare_parts: int
    upgrades: int
    """For each part."""
    marks: int
    items: int


@dataclass(frozen=True)
class Names:
    systems: tuple[str, ...]
    people: tuple[str, ...]
    robots: tuple[str, ...]


@dataclass(frozen=True)
class Twist:
    """A named change to a run, as the player is told of it. What it does is already in the campaign."""

    name: str
    text: str


@dataclass(frozen=True)
class Variant:
    """How a run was set up, beyond its ship, its difficulty and its rules."""

    ladder: tuple[Twist, ...] = ()
    """The rule of each level of the ladder, from the first up to the run's."""
    twists: tuple[Twist, ...] = ()
    daily: str = ""
    """The date of which this is the daily run, as `2027-03-09`."""
    packs: tuple[str, ...] = ()
    star_map: str = ""
    """The name of the sector, if the run is flown across one from a file."""

    @property
    def level(self) -> int:
        return len(self.ladder)


@dataclass(frozen=True)
class Stretch:
    """The part of a star map that one sector of the run is flown across."""

    sector: Sector
    start: Hex
    end: Hex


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
    opening: str | None
    """The event that begins a run. Without one, an opening is drawn."""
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
    deck: DeckRules | None = None
    """Without these, the deck never changes."""
    shop: ShopRules | None = None
    marks: dict[str, Talent] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    upgrades: dict[str, tuple[Part, ...]] = field(default_factory=dict)
    """By the name of a part, those that it can be made into."""
    deal: DealLimits | None = None
    """With these, a run begins by being dealt a share of all this. That share has none."""
    variant: Variant = Variant()
    own: tuple[str, ...] = ()
    """The goods that a scenario defines. They come only by name, and are never drawn."""
    favoured: frozenset[str] = frozenset()
    """The names, events' ids and squads' texts that the deal makes likelier. A share has none."""
    star_map: Sector | None = None
    """With this, a run begins by having `stretches` cut from it, and keeps only those."""
    stretches: dict[str, Stretch] = field(default_factory=dict)
    """By the name of a sector, its chart. A sector without one is generated."""

    @cached_property
    def stages(self) -> tuple[tuple[Leg, ...], ...]:
        """The sectors that can come first, second and so on."""
        return by_stage(self.legs)

    @cached_property
    def upgrade(self) -> dict[str, tuple[str, Part]]:
        """By the name of an upgraded part, the name of the one that it is made from, and the part."""
        return {part.name: (base, part) for base, parts in self.upgrades.items() for part in parts}

    def guards(self, stage: int, leg: Leg) -> list[Story]:
        """Return the events that may guard the exit of a sector, in a stage counted from 0."""
        if leg.set_piece:
            return [self.story[leg.set_piece]]
        return [each for each in self.stories if each.where == "boss" and each.belongs(stage + 1, leg.name)]

    @cached_property
    def story(self) -> dict[str, Story]:
        return {story.id: story for story in self.stories}

    def drawn(self, goods: dict[str, T]) -> dict[str, T]:
        """Return those of some goods that can be drawn for a reward or a port."""
        return {name: each for name, each in goods.items() if name not in self.own} if self.own else goods

    def friend(self, model: str) -> Design:
        """Return a model as it flies on the player's side."""
        return self.friends.get(model) or self.ships[model]

    def part(self, name: str) -> Part:
        return self.parts.get(name) or self.rare_parts[name]
