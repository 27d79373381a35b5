"""Builds the plot of a scenario that tells a story: its scenes, its stalls and its campaign."""

from dataclasses import replace
from typing import Any

from game.content import derelict_scenes
from game.content.derelict_scenes import Derelict
from game.content.encounter_builder import EncounterBuilder
from game.content.form import Form
from game.content.goods_catalog import GoodsCatalog
from game.content.layers import distinct
from game.content.scenario_forms import ActForm, EncounterForm, ScenarioForm
from game.content.spelling import Index, index_of
from game.rules.design import Design
from game.rules.fight.opening import ship_names
from game.rules.run.stories import Battle, Change, Exit, Option, Result, Story, models_named
from game.rules.scenario import DERELICT, Act, Plot, Scene, Stall

_FIGHT_KEYS = (
    "allies", "terrain", "leaving", "hours", "ambushed", "rounds", "parting", "cards", "lost", "wins",
    "salvage", "vehicle", "unaided",
)  # fmt: skip
_GO_ON = "Go on"


class PlotBuilder:
    """Lists a scenario's scenes in the order in which those at one place are played."""

    def __init__(self, form: ScenarioForm, fights: EncounterBuilder, catalog: GoodsCatalog) -> None:
        self._form, self._fights, self._catalog = form, fights, catalog
        self._places = fights.places
        self._lookups: dict[str, Index[Any]] = catalog.lookups | {
            "model": index_of(fights.ships.model_names),
            "sector": Index(),
        }
        self.scenes: list[Scene] = []
        self.sources: list[Form] = []
        """The form that each scene was made from."""
        self.stories: list[Story] = []
        self.derelicts: list[Derelict] = []
        self.complete = True
        parts: list[tuple[int | None, ScenarioForm | ActForm]] = [(None, form), *enumerate(form.acts)]
        for number, act in enumerate(form.acts):
            if act.text:
                self._add_beat(act, Scene(act=number), act.name or f"Act {number + 1}", act.text, Change())
        distinct(form.all_events, "id")
        for number_or_none, part in parts:
            for event in part.events:
                self._add_event(event, number_or_none)
        for number_or_none, part in parts:
            for encounter in part.encounters:
                self._add_encounter(encounter, number_or_none)

    def _add(self, source: Form, scene: Scene, story: Story | None = None) -> None:
        self.scenes.append(replace(scene, story=story.id) if story else scene)
        self.sources.append(source)
        self.stories += [story] if story else []

    def _add_beat(self, source: Form, scene: Scene, title: str, text: str, change: Change) -> None:
        option = Option("go on", _GO_ON, Result(**vars(change)))
        self._add(
            source, scene, Story(f"(scene {len(self.scenes) + 1})", title, text, (option,), "set_piece")
        )

    def _add_event(self, form: Any, act: int | None) -> None:
        at, story = self._places.find(form, "at"), form.build(self._lookups)
        if story is None:
            self.complete = False
            return
        drawn = form.given("where")
        story = replace(story, sectors=() if act is None else (act + 1,), where=form.where or "set_piece")
        requires, unless = ((flag,) if flag else () for flag in (story.flag, story.unless))
        self._add(
            form,
            Scene(at=at, act=act, requires=requires, unless=unless, repeat=form.repeat, drawn=drawn),
            story,
        )

    def _change(self, form: Any) -> Change:
        change = form.build(self._lookups) if form else Change()
        self.complete = self.complete and change is not None
        return change or Change()

    def _add_encounter(self, form: EncounterForm, act: int | None) -> None:
        at, won = self._places.find(form, "at"), self._change(form.won)
        if form.victory_text:
            won = replace(won, text=f"{form.victory_text} {won.text}".strip())
        scene = Scene(
            at=at, act=act, requires=tuple(form.requires), unless=tuple(form.unless), repeat=form.repeat
        )
        system = self._places.systems.get(at)
        title = form.title or (system.name if system else self._form.name) or "On the way"
        if form.is_fight:
            if form.derelicts and not won.flag:
                won = replace(won, flag=f"(scene {len(self.scenes) + 1}) won")
            self._add_fight(form, scene, won)
            self._add_derelicts(form, replace(scene, requires=(won.flag,), unless=()), "")
            return
        for key in filter(form.given, _FIGHT_KEYS):
            if key != "terrain" or not form.derelicts:
                form.refuse(f'{key}: is for a fight, and this encounter has no "enemies" with a crew', key)
        if not form.derelicts:
            if form.repeat and won != Change():
                form.refuse("repeat: its reward would be given on every visit; leave one out", "repeat")
            self._add_beat(form, scene, title, form.text, won)
            return
        last = self._add_derelicts(form, scene, form.text)
        if won != Change():
            told = won.text or "The crew come back aboard."
            after = replace(scene, requires=last, repeat=False)
            self._add_beat(form, after, form.title or "Salvage", told, replace(won, text=""))

    def _add_fight(self, form: EncounterForm, scene: Scene, won: Change) -> None:
        vehicle = self._fights.ships.model(form, "vehicle")
        encounter = self._fights.add(form, vehicle)
        usual: tuple[Exit, ...] = ("beaten", "outlasted") if form.given("rounds") else ("beaten",)
        wins = tuple(dict.fromkeys(form.wins)) or usual
        terms = Battle(
            rounds=encounter.rounds,
            parting=encounter.parting,
            goal="escape" if "escaped" in wins and "beaten" not in wins else "survive",
            vehicle=vehicle.name if vehicle else "",
            wins=wins,
            salvage=form.salvage,
            won=won,
            lost=self._change(form.lost),
        )
        ships = tuple(ship_names(self._fights.player_name, encounter)[1:])
        self._add(form, replace(scene, encounter=len(self._fights.built) - 1, terms=terms, ships=ships))

    def _add_derelicts(self, form: EncounterForm, scene: Scene, text: str) -> tuple[str, ...]:
        """Add the scenes of an encounter's derelicts, one after another. Return what follows requires."""
        scene = replace(scene, repeat=True)
        for ship in form.derelicts:
            for key in filter(ship.given, ("count", "arrives", "cards")):
                ship.refuse(f"{key}: a derelict takes no part in a fight", key)
            if (entry := self._fights.ships.entry(ship, "Derelict")) is None:
                self.complete = False
                continue
            derelict = Derelict(f"{DERELICT}{len(self.derelicts) + 1})", entry)
            self.derelicts.append(derelict)
            aboard = replace(scene, unless=(*scene.unless, derelict.salvaged))
            if ship.hidden:
                search = derelict_scenes.search(
                    derelict, text, self._fights.rules, self._fights.terrain(form)
                )
                self._add(form, replace(scene, unless=(*scene.unless, derelict.found)), search)
                aboard, text = replace(aboard, requires=(derelict.found,)), ""
            goods = set(self._lookups["reward"].names)
            self._add(form, aboard, derelict_scenes.boarding(derelict, text, goods))
            scene, text = replace(scene, requires=(derelict.salvaged,)), ""
        return scene.requires

    @property
    def battles(self) -> list[Battle]:
        """The fights that events start."""
        return [battle for story in self.stories for battle in story.battles]

    def _stalls(self) -> dict[str, Stall]:
        systems = self._form.sector.systems if self._form.sector else []
        return {system.hex: stall for system in systems if (stall := self._catalog.stall(system))}

    def plot(self, acts: tuple[Act, ...]) -> Plot:
        terms = [scene.terms for scene in self.scenes if scene.terms]
        changes = [change for story in self.stories for change in story.changes]
        changes += [change for battle in terms for change in (battle.won, battle.lost)]
        names = [name for side in models_named((), self.stories) for name in side]
        names += [battle.vehicle for battle in terms] + [name for c in changes for name in (c.escort, c.hulk)]
        found: dict[str, Design | None] = {
            name: self._fights.ships.model_named(name) for name in names if name
        }
        found |= {derelict.key: derelict.entry.design for derelict in self.derelicts}
        ships = {name: design for name, design in found.items() if design}
        self.complete = self.complete and len(ships) == len(found)
        # By the standard rules a fight with salvage also pays a card, which is drawn.
        stations = self._fights.rules.stations
        paid = [Change(reward="card") for battle in (*terms, *self.battles) if battle.salvage and stations]
        stalls = self._stalls()
        campaign = self._catalog.campaign(self.stories, ships, changes + paid, list(stalls.values()))
        return Plot(campaign, acts, tuple(self.scenes), stalls, self._catalog.purse)
