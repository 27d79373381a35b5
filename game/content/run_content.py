"""What a run is set up from, once it is built, and the campaign that follows from a difficulty."""

from dataclasses import dataclass, field, replace

from game import limits
from game.content.pack_contents import Packing
from game.content.twist_specs import TwistSpec
from game.rules.abilities import Item, Talent
from game.rules.design import Design
from game.rules.parts import Chassis, Part
from game.rules.run.campaign import (
    Campaign,
    CrewRules,
    DealLimits,
    DeckRules,
    Difficulty,
    FightRules,
    Leg,
    MarketRules,
    Names,
    PursuitRules,
    ScoreRules,
    ShopRules,
    Variant,
)
from game.rules.run.stories import Story, models_named
from game.rules.tables import Rules
from game.rules.temperament import Temperament


@dataclass(frozen=True)
class YardRates:
    """The price and the pace of work on the hull, and the price of fuel, in place of those in the rules."""

    hull: int
    hull_a_day: int
    fuel: int = 100


@dataclass(frozen=True)
class ScatterRates:
    """What a scattered jump does, in place of the standard rules' figures. `TravelRules` has the fields."""

    scatters: int
    scatter_die: int
    drive_wrecked: int
    drive_only_damaged: int


@dataclass(frozen=True)
class FightEnds:
    """When a fight is a stand-off and when an enemy surrenders, in place of the standard rules' figures."""

    longest: int
    surrender_wounds: int


@dataclass(frozen=True)
class RunSettings:
    """The run's text and figures. `Campaign` explains the fields that it shares."""

    name: str
    briefing: str
    stranded: str
    escort: Temperament
    needs_working: bool
    difficulty: str
    """The name of the default one."""
    pursuit: PursuitRules
    fights: FightRules
    crew: CrewRules
    market: MarketRules
    score: ScoreRules
    cargoes: dict[str, tuple[str, ...]]
    opening: str | None = None
    deck: DeckRules | None = None
    shop: ShopRules | None = None
    yards: YardRates | None = None
    scatter: ScatterRates | None = None
    fight_ends: FightEnds | None = None
    airless_days: int | None = None
    deal: DealLimits | None = None


@dataclass(frozen=True)
class StartingShip:
    name: str
    text: str
    design: Design
    credits: int
    food: int


@dataclass(frozen=True, eq=False)
class RunContent:
    """Everything that a run is set up from.

    It is incomplete if a pack among its layers is left with problems, and must then not be played.
    """

    settings: RunSettings
    starts: list[StartingShip]
    """The first is the default."""
    difficulties: list[Difficulty]
    sectors: list[Leg]
    events: list[Story]
    talents: dict[str, Talent]
    """Those that the crew are offered."""
    marks: dict[str, Talent]
    items: dict[str, Item]
    parts: dict[str, Part]
    """The common ones that a yard sells."""
    rare_parts: dict[str, Part]
    upgrades: dict[str, tuple[Part, ...]]
    models: dict[str, Design]
    chassis: dict[str, Chassis]
    chassis_like: dict[str, str]
    names: Names
    packing: Packing
    ladder: list[TwistSpec] = field(default_factory=list)
    """The rule of each level above normal, in order."""
    twists: list[TwistSpec] = field(default_factory=list)
    """The pool of daily and custom runs."""
    _campaigns: dict[Difficulty, Campaign] = field(default_factory=dict, init=False)
    _rules: dict[str, Rules] = field(default_factory=dict, init=False)

    def rules(self, rules: Rules) -> Rules:
        """Return a rule set with the run's figures in place of its own. Each is built once."""
        if rules.name not in self._rules:
            rates, scatter = self.settings.yards, self.settings.scatter if rules.stations else None
            travel = replace(rules.travel, **vars(scatter)) if scatter else rules.travel
            if rules.stations and self.settings.airless_days:
                travel = replace(travel, airless_days=self.settings.airless_days)
            ports = replace(rules.ports, **vars(rates)) if rates else rules.ports
            if rules.stations and (ends := self.settings.fight_ends):
                rounds = replace(rules.rounds, longest=ends.longest)
                turns = replace(rules.turns, surrender_wounds=ends.surrender_wounds)
                rules = replace(rules, rounds=rounds, turns=turns)
            self._rules[rules.name] = replace(rules, ports=ports, travel=travel)
        return self._rules[rules.name]

    def campaign(self, difficulty: Difficulty) -> Campaign:
        """Return all that a run at this difficulty may meet. Each is built once."""
        if difficulty not in self._campaigns:
            self._campaigns[difficulty] = self._campaign(difficulty)
        return self._campaigns[difficulty]

    def _for_every_chassis(self, figures: dict[str, int]) -> dict[str, int]:
        """Return a table in which a pack's chassis with no row has that of the one that it is like."""
        likes = self.chassis_like.items()
        return figures | {name: figures.get(name, figures[like]) for name, like in likes if like in figures}

    def _campaign(self, difficulty: Difficulty) -> Campaign:
        models, settings = self.models, self.settings
        squads = [squad for leg in self.sectors for squad in leg.every_squad]
        enemies, friends = models_named(squads, self.events)
        ships = {name: models[name] for name in friends}
        ships |= {name: _at_difficulty(models[name], difficulty) for name in enemies}
        return Campaign(
            difficulty=difficulty,
            legs=tuple(self.sectors),
            pursuit=settings.pursuit,
            fights=replace(settings.fights, bounty=self._for_every_chassis(settings.fights.bounty)),
            crew=replace(settings.crew, bunks=self._for_every_chassis(settings.crew.bunks)),
            market=settings.market,
            score=settings.score,
            names=self.names,
            stories=tuple(self.events),
            opening=settings.opening,
            stranded=settings.stranded,
            cargoes=settings.cargoes,
            ships=ships,
            talents=self.talents,
            parts=self.parts,
            rare_parts=self.rare_parts,
            chassis={name: self.chassis[name] for name in settings.crew.bunks},
            escort=settings.escort,
            friends={name: models[name] for name in enemies if ships[name] != models[name]},
            needs_working=settings.needs_working,
            deck=settings.deck,
            shop=settings.shop,
            marks=self.marks,
            items=self.items,
            upgrades=self.upgrades,
            deal=settings.deal,
            favoured=frozenset(self.packing.favoured if settings.deal else ()),
            variant=Variant(packs=self.packing.names),
        )


def _at_difficulty(design: Design, level: Difficulty) -> Design:
    crew = tuple(replace(member, dex=member.dex + level.enemy_dex) for member in design.crew)
    hull = min(limits.HULL, max(1, design.chassis.hull * level.enemy_hull // 100))
    chassis = design.chassis if hull == design.chassis.hull else replace(design.chassis, hull=hull)
    return replace(
        design, crew=crew, chassis=chassis, reserve=design.reserve and _at_difficulty(design.reserve, level)
    )
