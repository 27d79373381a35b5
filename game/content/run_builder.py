"""Builds the run's starts, difficulties, sectors and events from the layers, and a campaign from those."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game import limits
from game.content.campaign_checks import refuse_endless_passages, refuse_shared_names
from game.content.layers import Layer, Section, reading, waiting_problems
from game.content.pack_contents import Packing
from game.content.problems import quoted
from game.content.record_form import Lookups, RecordForm, merged
from game.content.run_forms import (
    DifficultyForm,
    EventForm,
    RunSectorForm,
    RunSettings,
    SettingsForm,
    StartForm,
)
from game.content.run_sector_builder import build_sectors, with_squads
from game.content.ship_builder import Definitions
from game.content.spelling import Index, index_of
from game.rules.abilities import Talent
from game.rules.cards import FACES, Card
from game.rules.design import Design
from game.rules.parts import Part
from game.rules.run import rewards
from game.rules.run.campaign import Campaign, Difficulty, Leg, Names, Variant, by_stage
from game.rules.run.stories import Story, models_named
from game.rules.tables import Rules

if TYPE_CHECKING:
    from game.content.twist_specs import TwistSpec


@dataclass(frozen=True)
class StartingShip:
    name: str
    text: str
    design: Design
    credits: int
    food: int


class RunContent:
    """Everything that a run is set up from. Making one reads and checks the run's sections.

    It is incomplete if a pack among the layers is left with problems, and must then not be played.
    """

    def __init__(self, layers: Sequence[Layer], content: Definitions, names: Names, packing: Packing) -> None:
        self._packing = packing
        self._layers, self._content, self._names = layers, content, names
        self.items = content.items
        self.upgrades = content.upgrades
        with reading(layers, "sectors") as reader:
            sector_forms: list[Any] = reader.items(RunSectorForm)
        self.talents = _crew_talents(content, packing, sector_forms)
        """Those that the crew are offered."""
        self._parts = {n: p for n, p in content.common_parts.items() if p.kind != "drive" and not p.built_in}
        self._campaigns: dict[Difficulty, Campaign] = {}
        self._rules: dict[str, Rules] = {}
        refuse_shared_names(layers, self._names_of_goods())
        lookups = self._lookups(sector_forms)
        self._start_names: list[str] = []
        self.starts = self._starts(lookups)
        """The first is the default."""
        self.difficulties: list[Difficulty] = self._records(
            "difficulties", "difficulty", DifficultyForm, lookups
        )
        self.events: list[Story] = self._records("events", "event", EventForm, lookups, "id")
        built = build_sectors(sector_forms, lookups)
        reader.close()
        self.sectors: list[Leg] = with_squads(reader.require(built), layers, lookups)
        self.settings = self._settings(lookups)
        if not waiting_problems(layers):
            self._refuse_unguarded(Index((form.name, form) for form in sector_forms))
            reader.close()
            refuse_endless_passages(layers, self.events, self.sectors)

    def _names_of_goods(self) -> dict[Section, Iterable[str]]:
        return {
            "parts": self._parts,
            "rare_parts": self._content.rare_parts,
            "upgrades": [part.name for parts in self.upgrades.values() for part in parts],
            "talents": self.talents,
            "marks": self._content.marks,
            "items": self.items,
        }

    def _lookups(self, sector_forms: list[Any]) -> dict[str, Index[Any]]:
        """Return, by noun, the things that the run's files may refer to by name."""
        content = self._content
        good_marks = [name for name, mark in content.marks.items() if not mark.harmful]
        return {
            "model": index_of(content.model_names),
            "chassis": index_of(content.chassis),
            "temperament": Index(content.temperaments.items()),
            "reward": index_of(
                (*self.talents, *self._parts, *content.rare_parts, *self.items, *good_marks, *rewards.KINDS)
            ),
            "talent": Index(content.talents.items()),
            "mark": index_of(content.marks),
            "sector": index_of(form.name for form in sector_forms),
            "bad card": Index(
                (f"{face} {name}", Card(face, marks=(mark,)))
                for name, mark in content.marks.items()
                if mark.harmful
                for face in FACES
            ),
        }

    @cached_property
    def ladder(self) -> "list[TwistSpec]":
        """The rule of each level above normal, in order. Like `twists`, it is read when first used."""
        return self._twists("ladder")

    @cached_property
    def twists(self) -> "list[TwistSpec]":
        """The pool of daily and custom runs."""
        return self._twists("twists", [level.name for level in self.ladder])

    def _twists(self, section: Section, taken: Iterable[str] = ()) -> "list[TwistSpec]":
        # Imported here so that a plain run does not wait for these forms to be made.
        from game.content.twist_builder import build_twists

        ships = [*self._start_names, *(start.name for start in self.starts)]
        return build_twists(self._layers, section, self._content, ships, taken)

    def _records(
        self, section: Section, noun: str, kind: type[RecordForm], lookups: dict[str, Any], key: str = "name"
    ) -> list[Any]:
        """Return a section's records, and add their names to the lookups under `noun`."""
        with reading(self._layers, section) as reader:
            built = [(getattr(form, key), form.build(lookups)) for form in reader.each(kind, key)]
        records = reader.require([record for _, record in built if record])
        lookups[noun] = index_of(name for name, _ in built)
        return Index((getattr(record, key), record) for record in records).values

    def _refuse_unguarded(self, forms: Index[Any]) -> None:
        bosses = [event for event in self.events if event.where == "boss"]
        for stage, legs in enumerate(by_stage(self.sectors), 1):
            for leg in legs:
                if not (leg.set_piece or any(boss.belongs(stage, leg.name) for boss in bosses)):
                    form: Any = forms.get(leg.name)
                    form.require("set_piece", f'or add an event with "where: boss" for stage {stage}')

    def _starts(self, lookups: Lookups) -> list[StartingShip]:
        starts = Index[StartingShip]()
        with reading(self._layers, "starts") as reader:
            for form in reader.items(StartForm, "ship"):
                self._start_names.append(str(form.node["ship"]))
                if (start := form.build(lookups)) and start.ship in self._content.models:
                    design = replace(self._content.models[start.ship], veteran=True, phases=())
                    if not design.total("drive"):
                        form.refuse(f"ship: {quoted(design.name)} needs a bulk drive to fly the run", "ship")
                    starts.add(
                        start.ship, StartingShip(start.ship, design.text, design, start.credits, start.food)
                    )
        reader.require(starts.values)
        return starts.values

    def _settings(self, lookups: Lookups) -> RunSettings:
        with reading(self._layers, "run") as reader:
            forms = reader.require(reader.mappings(SettingsForm))
            settings: RunSettings = merged(forms, lookups)
            own = [name for name in self._content.chassis if name not in self._content.chassis_like]
            unpriced = [name for name in own if settings and name not in settings.fights.bounty]
            if unpriced:
                form = next(form for form in reversed(forms) if form.given("fights"))
                form.refuse(f"bounty: needs a figure for the {unpriced[0]} chassis", "fights", "bounty")
        return settings

    def rules(self, rules: Rules) -> Rules:
        """Return a rule set with the run's figures in place of its own. Each is built once."""
        if rules.name not in self._rules:
            rates, scatter = self.settings.yards, self.settings.scatter if rules.stations else None
            travel = replace(rules.travel, **vars(scatter)) if scatter else rules.travel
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
        likes = self._content.chassis_like.items()
        return figures | {name: figures.get(name, figures[like]) for name, like in likes if like in figures}

    def _campaign(self, difficulty: Difficulty) -> Campaign:
        models, settings = self._content.models, self.settings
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
            names=self._names,
            stories=tuple(self.events),
            opening=settings.opening,
            stranded=settings.stranded,
            cargoes=settings.cargoes,
            ships=ships,
            talents=self.talents,
            parts=self._parts,
            rare_parts=self._content.rare_parts,
            chassis={name: self._content.chassis[name] for name in settings.crew.bunks},
            escort=settings.escort,
            friends={name: models[name] for name in enemies if ships[name] != models[name]},
            needs_working=settings.needs_working,
            deck=settings.deck,
            shop=settings.shop,
            marks=self._content.marks,
            items=self.items,
            upgrades=self.upgrades,
            deal=settings.deal,
            favoured=frozenset(self._packing.favoured if settings.deal else ()),
            variant=Variant(packs=self._packing.names),
        )


def _crew_talents(content: Definitions, packing: Packing, sector_forms: list[Any]) -> dict[str, Talent]:
    """Return the talents that a pack offers, and those of the game's that have no other use."""
    sector_rules = index_of(form.rule.name for form in sector_forms if form.rule)
    traits = _not_for_crew(content)
    from_packs, offered = index_of(packing.own_talents), index_of(packing.offered)
    return {
        name: talent
        for name, talent in content.talents.items()
        if (name in offered if name in from_packs else name not in traits and name not in sector_rules)
    }


def _not_for_crew(content: Definitions) -> set[str]:
    """Return the marks, the talents that belong to a model or its intents, and those that actions give."""
    owned = list(content.marks.values())
    owned += [action.talent for item in content.items.values() for action in item.do if action.talent]
    for design in content.models.values():
        intents = [*design.intents, *(intent for phase in design.phases for intent in phase.intents)]
        actions = [
            action for intent in intents for each in (intent, intent.then) if each for action in each.do
        ]
        owned += [*design.traits, *(mark for card in design.deck for mark in card.marks)]
        owned += filter(
            None, [*(phase.rule for phase in design.phases), *(action.talent for action in actions)]
        )
    offered: list[Talent | Part] = [
        *content.talents.values(),
        *content.common_parts.values(),
        *content.rare_parts.values(),
        *(part for parts in content.upgrades.values() for part in parts),
    ]
    owned += [a.talent for owner in offered for trigger in owner.triggers for a in trigger.do if a.talent]
    return {talent.name for talent in owned}


def _at_difficulty(design: Design, level: Difficulty) -> Design:
    crew = tuple(replace(member, dex=member.dex + level.enemy_dex) for member in design.crew)
    hull = min(limits.HULL, max(1, design.chassis.hull * level.enemy_hull // 100))
    chassis = design.chassis if hull == design.chassis.hull else replace(design.chassis, hull=hull)
    return replace(
        design, crew=crew, chassis=chassis, reserve=design.reserve and _at_difficulty(design.reserve, level)
    )
