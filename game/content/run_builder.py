"""Builds the run's starts, difficulties, sectors and events from the layers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from game.content.campaign_checks import refuse_endless_passages, refuse_shared_names
from game.content.layers import Layer, Section, reading, waiting_problems
from game.content.pack_contents import Packing
from game.content.problems import quoted
from game.content.record_form import Lookups, RecordForm, merged
from game.content.run_content import RunContent, RunSettings, StartingShip
from game.content.run_forms import (
    DifficultyForm,
    EventForm,
    RunSectorForm,
    SettingsForm,
    StartForm,
)
from game.content.run_sector_builder import build_sectors, with_squads
from game.content.ship_builder import Definitions
from game.content.spelling import Index, index_of
from game.content.twist_builder import build_twists
from game.rules.abilities import Talent
from game.rules.cards import FACES, Card
from game.rules.parts import Part
from game.rules.run import rewards
from game.rules.run.campaign import Difficulty, Leg, Names, by_stage
from game.rules.run.stories import Story


class RunBuilder:
    """Making one reads and checks the run's sections, but for the ladder and the twists."""

    def __init__(self, layers: Sequence[Layer], content: Definitions, names: Names, packing: Packing) -> None:
        self._packing = packing
        self._layers, self._content, self._names = layers, content, names
        self.items = content.items
        self.upgrades = content.upgrades
        with reading(layers, "sectors") as reader:
            sector_forms: list[Any] = reader.items(RunSectorForm)
        self.talents = _crew_talents(content, packing, sector_forms)
        self._parts = {n: p for n, p in content.common_parts.items() if p.kind != "drive" and not p.built_in}
        refuse_shared_names(layers, self._names_of_goods())
        lookups = self._lookups(sector_forms)
        self._start_names: list[str] = []
        self.starts = self._starts(lookups)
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

    def without_twists(self) -> RunContent:
        content = self._content
        return RunContent(
            settings=self.settings,
            starts=self.starts,
            difficulties=self.difficulties,
            sectors=self.sectors,
            events=self.events,
            talents=self.talents,
            marks=content.marks,
            items=self.items,
            parts=self._parts,
            rare_parts=content.rare_parts,
            upgrades=self.upgrades,
            models=content.models,
            chassis=content.chassis,
            chassis_like=content.chassis_like,
            names=self._names,
            packing=self._packing,
        )

    def whole(self) -> RunContent:
        ships = [*self._start_names, *(start.name for start in self.starts)]
        ladder = build_twists(self._layers, "ladder", self._content, ships, ())
        twists = build_twists(self._layers, "twists", self._content, ships, [level.name for level in ladder])
        return replace(self.without_twists(), ladder=ladder, twists=twists)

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
