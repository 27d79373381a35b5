"""Builds the run's starts, difficulties, sectors and events from the layers, and a campaign from those."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.content.layers import Layer, Section, reading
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
from game.content.ship_builder import Definitions
from game.content.spelling import Index, index_of
from game.rules.abilities import Talent
from game.rules.design import Design
from game.rules.parts import Part
from game.rules.run.campaign import Campaign, Difficulty, Leg, Names
from game.rules.run.stories import Story, models_named

_REWARD_KINDS = ("any", "talent", "rare")


@dataclass(frozen=True)
class StartingShip:
    name: str
    text: str
    design: Design
    credits: int
    food: int


class RunContent:
    """Everything that a run is set up from. Making one reads and checks the run's sections."""

    def __init__(self, layers: Sequence[Layer], content: Definitions, names: Names) -> None:
        self._layers, self._content, self._names = layers, content, names
        traits = _not_for_crew(content)
        self._talents = {name: talent for name, talent in content.talents.items() if name not in traits}
        self._parts = {name: part for name, part in content.common_parts.items() if part.kind != "drive"}
        self._campaigns: dict[Difficulty, Campaign] = {}

        lookups: dict[str, Index[Any]] = {
            "model": index_of(content.models),
            "chassis": index_of(content.chassis),
            "temperament": Index(content.temperaments.items()),
            "reward": index_of((*self._talents, *self._parts, *content.rare_parts, *_REWARD_KINDS)),
        }
        self.starts = self._starts(lookups)
        """The first is the default."""
        self.difficulties: list[Difficulty] = self._records("difficulties", DifficultyForm, lookups)
        self.events: list[Story] = self._records("events", EventForm, lookups, "id")
        lookups["event"] = index_of(event.id for event in self.events)
        lookups["difficulty"] = index_of(level.name for level in self.difficulties)
        self.sectors: list[Leg] = self._records("sectors", RunSectorForm, lookups)
        self.settings = self._settings(lookups)

    def _records(
        self, section: Section, kind: type[RecordForm], lookups: Lookups, key: str = "name"
    ) -> list[Any]:
        with reading(self._layers, section) as reader:
            records = [form.build(lookups) for form in reader.items(kind, key)]
        reader.require(records)
        return Index((getattr(record, key), record) for record in records).values

    def _starts(self, lookups: Lookups) -> list[StartingShip]:
        starts = Index[StartingShip]()
        with reading(self._layers, "starts") as reader:
            for form in reader.items(StartForm, "ship"):
                if start := form.build(lookups):
                    design = replace(self._content.models[start.ship], veteran=True)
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
            unpriced = [
                name for name in self._content.chassis if settings and name not in settings.fights.bounty
            ]
            if unpriced:
                form = next(form for form in reversed(forms) if form.given("fights"))
                form.refuse(f"bounty: needs a figure for the {unpriced[0]} chassis", "fights", "bounty")
        return settings

    def campaign(self, difficulty: Difficulty) -> Campaign:
        """Return all that a run at this difficulty may meet. Each is built once."""
        if difficulty not in self._campaigns:
            self._campaigns[difficulty] = self._campaign(difficulty)
        return self._campaigns[difficulty]

    def _campaign(self, difficulty: Difficulty) -> Campaign:
        models, settings = self._content.models, self.settings
        squads = [
            squad for leg in self.sectors for squad in (*leg.opening, *leg.squads, *leg.aces, *leg.fleet)
        ]
        enemies, friends = models_named(squads, self.events)
        ships = {name: models[name] for name in friends}
        ships |= {name: _with_extra_dex(models[name], difficulty.enemy_dex) for name in enemies}
        return Campaign(
            difficulty=difficulty,
            legs=tuple(self.sectors),
            pursuit=settings.pursuit,
            fights=settings.fights,
            crew=settings.crew,
            market=settings.market,
            score=settings.score,
            names=self._names,
            stories=tuple(self.events),
            opening=settings.opening,
            stranded=settings.stranded,
            cargoes=settings.cargoes,
            ships=ships,
            talents=self._talents,
            parts=self._parts,
            rare_parts=self._content.rare_parts,
            chassis={name: self._content.chassis[name] for name in settings.crew.bunks},
            escort=settings.escort,
            friends={name: models[name] for name in enemies if ships[name] != models[name]},
            needs_working=settings.needs_working,
        )


def _not_for_crew(content: Definitions) -> set[str]:
    """Return the talents that belong to a model, its cards, intents or phases, or that others give."""
    owned: list[Talent] = []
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
    ]
    owned += [a.talent for owner in offered for trigger in owner.triggers for a in trigger.do if a.talent]
    return {talent.name for talent in owned}


def _with_extra_dex(design: Design, dex: int) -> Design:
    crew = tuple(replace(member, dex=member.dex + dex) for member in design.crew)
    return replace(design, crew=crew, reserve=design.reserve and _with_extra_dex(design.reserve, dex))
