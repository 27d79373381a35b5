"""Builds ships from their forms, and checks them against the limits."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any, Protocol

from game import limits
from game.content.ability_builder import AbilityBuilder
from game.content.chassis_type import Spans
from game.content.deck_builder import build_deck
from game.content.form import Form
from game.content.part_builder import build_part
from game.content.picture_names import read_art
from game.content.record_form import changed_by, record_from
from game.content.ship_checks import check_limits, starting_faults
from game.content.ship_forms import VARIABLE_FIGURES, AnyPartForm, ChassisForm, DesignForm, ShipForm
from game.content.slot_builder import build_fittings
from game.content.spelling import Index, either
from game.content.station_builder import IntentBuilder
from game.content.station_checks import check_inherited_guns, check_reserve
from game.rules.abilities import Item, Talent
from game.rules.design import STOCK_FIELDS, Design, numbered
from game.rules.parts import Chassis, Crew, Fitting, Part
from game.rules.scenario import Entry
from game.rules.temperament import Temperament

"""The least and the most for each of some figures."""


class Definitions(Protocol):
    """The part of `Content` that its own builders read."""

    @property
    def chassis(self) -> dict[str, Chassis]: ...
    @property
    def chassis_like(self) -> dict[str, str]: ...
    @property
    def common_parts(self) -> dict[str, Part]: ...
    @property
    def rare_parts(self) -> dict[str, Part]: ...
    @property
    def talents(self) -> dict[str, Talent]: ...
    @property
    def marks(self) -> dict[str, Talent]: ...
    @property
    def items(self) -> dict[str, Item]: ...
    @property
    def upgrades(self) -> dict[str, tuple[Part, ...]]: ...
    @property
    def temperaments(self) -> dict[str, Temperament]: ...
    @property
    def models(self) -> dict[str, Design]: ...
    @property
    def model_names(self) -> list[str]: ...
    def variable_figures(self, chassis: str) -> Spans: ...


def _own_fields(form: DesignForm, base: Design) -> tuple[str, ...]:
    """Return the fields in which a ship no longer follows the game's model that it starts from."""
    if not base.stock_model:
        return ()
    given = {{"slots": "fittings", "bulkheads": "chassis"}.get(key, key) for key in form.node}
    return tuple(name for name in STOCK_FIELDS if name in given or name in base.own_fields)


class ShipBuilder:
    """Builds ships. The talents, parts and models added to it hide the content's of the same name."""

    def __init__(self, content: Definitions, inherited_models: Callable[[], dict[str, Design]]) -> None:
        self._content, self._inherited_models = content, inherited_models
        self.abilities = AbilityBuilder(lambda: content.talents)
        self._parts = Index((content.common_parts | content.rare_parts).items())
        self._common = list(content.common_parts.values())
        self._chassis = Index(content.chassis.items())
        self._pictures = dict(content.chassis_like)
        """For each added chassis, the one that it is drawn as."""
        self._models = Index[Design | None]()
        """The added models, with None for one that could not be built."""
        self._adding = False
        """Whether models are being added, so that one that is named may be yet to come."""

    @cached_property
    def _game_models(self) -> Index[Design]:
        return Index(self._inherited_models().items())

    @property
    def model_names(self) -> list[str]:
        return [*self._game_models.names, *self._models.names]

    def model_named(self, name: str) -> Design | None:
        return self._models.get(name) if name in self._models else self._game_models.get(name)

    def part(self, name: str) -> Part | None:
        return self._parts.get(name)

    def add_chassis(self, forms: Iterable[Any]) -> None:
        """Add chassis, each with the figures of one of the game's where it gives none."""
        weapons = Index((part.name, part) for part in self._parts.values if part.weapon)
        lookups: dict[str, Index[Any]] = {"chassis": Index(self._content.chassis.items()), "weapon": weapons}
        for form in forms:
            form.require("like", "the chassis whose other figures it has, such as speeder")
            like = (form.like and lookups["chassis"].get(form.like.name)) or self._chassis.values[-1]
            chassis = form.build_like(replace(like, text=""), lookups)
            self._chassis.add(form.name, chassis or replace(like, name=form.name))
            self._pictures[form.name] = like.name

    def _variable_figures(self, chassis: str) -> Spans:
        return {} if chassis in self._pictures else self._content.variable_figures(chassis)

    def add_parts(self, forms: Iterable[AnyPartForm]) -> None:
        for form in forms:
            if part := build_part(form, self.abilities):
                self._parts.add(form.name, part)

    def add_models(self, forms: Iterable[DesignForm]) -> dict[str, Design]:
        """Build and return some models. Of two with one name, the later counts.

        A model may start only from an earlier one, but its reserve may be any of them.
        """
        self._adding, with_reserves = True, []
        for form in forms:
            design = self.design(form, form.name)
            self._models.add(form.name, design if form.valid("slots", "crew") else None)
            if form.has("reserve"):
                with_reserves.append((form, design))
        self._adding = False
        for form, design in with_reserves:
            if self.model(form, "reserve") and design:
                check_reserve(form, design)
        for name, design in self._models.as_dict().items():
            if design and design.reserve and not design.reserve.crew:
                reserve = self.model_named(design.reserve.name)
                self._models.add(name, replace(design, reserve=reserve and replace(reserve, reserve=None)))
        return {name: design for name, design in self._models.as_dict().items() if design}

    def _reserve(self, form: DesignForm, chassis: Chassis) -> Design | None:
        """Return a ship's reserve. A model has a crewless stand-in for it until all are built."""
        if form.has("reserve") and self._adding:
            return Design(form.reserve, chassis, (), ())
        return self.model(form, "reserve")

    def model(self, form: Form, key: str = "model") -> Design | None:
        """Return the model that a form names, if it does, and refuse an unknown name."""
        if not form.has(key):
            return None
        if (name := getattr(form, key)) in self._models:
            return self._models.get(name)
        if (model := self._game_models.get(name)) is None:
            known = self._models if self._models.nearest(name) else self._game_models
            form.refuse(known.unknown("model", name), key)
        return model

    def design(self, form: DesignForm, unnamed: str) -> Design | None:
        """Return the design, or None if too much is wrong to tell what ship is meant."""
        model = self.model(form)
        self._check_keys(form, model)
        chassis = self._build_chassis(form.chassis) if form.chassis else model.chassis if model else None
        fittings, complete = self._fittings(form)
        crew, traits = self._crew(form), self.abilities.named(form, "traits")
        deck, temperament = build_deck(form, self.abilities), self._temperament(form)
        like = self._pictures.get(chassis.name, "") if chassis else ""
        art = read_art(form, like or (chassis.name if chassis else "")) if form.has("art") else ""
        if chassis is None:
            return None
        if form.has("bulkheads"):
            plain = chassis if form.given("chassis") else self._chassis.get(chassis.name) or chassis
            chassis = replace(chassis, hull=min(limits.HULL, plain.hull + form.bulkheads))
        base = model or Design(unnamed, chassis, (), ())
        fittings = fittings if form.given("slots") else base.fittings
        tactics = IntentBuilder(self.abilities, fittings if complete else None)
        reserve = self._reserve(form, chassis)
        design: Design = changed_by(
            form,
            base,
            chassis=chassis,
            fittings=fittings,
            intents=tactics.intents(form.intents) if form.given("intents") else base.intents,
            phases=tactics.phases(form.phases) if form.given("phases") else base.phases,
            reserve=replace(reserve, reserve=None) if reserve else base.reserve,
            crew=crew if form.given("crew") else base.crew,
            traits=traits if form.given("traits") else base.traits,
            deck=deck if form.given("deck") else base.deck,
            temperament=temperament or base.temperament,
            art=art or base.art or like,
            own_fields=_own_fields(form, base),
        )
        if form.given("slots") or form.given("chassis"):
            check_limits(form, design)
        # What is missing from it must not be reported again as something that the ship lacks.
        if not complete and form.given("slots"):
            form.node["slots"].bad = True
        check_inherited_guns(form, design)
        if not (self._adding and reserve):
            check_reserve(form, design)
        return design

    def _check_keys(self, form: DesignForm, model: Design | None) -> None:
        """Require a chassis and crew of a ship with no model, and refuse a blank where a model has a list."""
        if not form.given("model"):
            form.require("chassis", f"{either(self._chassis.names)}; or a model to start from")
            if not form.is_derelict:
                form.require("crew", "a pilot at least")
        elif model:
            inherited = {"slots": model.fittings, "traits": model.traits, "deck": model.deck}
            for key, items in inherited.items():
                if items:
                    form.refuse_blank(key, "[]")

    def _temperament(self, form: DesignForm) -> Temperament | None:
        if not form.has("temperament"):
            return None
        known = Index(self._content.temperaments.items())
        if (temperament := known.get(form.temperament)) is None:
            form.refuse(known.unknown("temperament", form.temperament), "temperament")
        return temperament

    def _build_chassis(self, form: ChassisForm) -> Chassis | None:
        chassis = self._chassis.get(form.name)
        if chassis is None:
            if form.has("name"):
                form.refuse(self._chassis.unknown("chassis", form.name), "name")
            return None
        varies, changes = self._variable_figures(chassis.name), {}
        for key in VARIABLE_FIGURES:
            value, usual = getattr(form, key), getattr(chassis, key)
            if not form.has(key) or value == usual:
                continue
            least, most = varies.get(key, (0, 0))
            if key not in varies:
                fixed = f"that of a {chassis.name} chassis is fixed at {usual or 'none'}"
                form.refuse(f'{key}: {fixed}; list one of your own under "chassis"', key)
            elif least <= value <= most:
                changes[key] = value
            else:
                form.refuse(f"{key}: expected {least} to {most} for a {chassis.name}, not {value}", key)
        return replace(chassis, **changes) if changes else chassis

    def _fittings(self, form: DesignForm) -> tuple[tuple[Fitting, ...], bool]:
        """Return the fittings that could be built, and whether that is all of them."""
        fittings: list[Fitting] = []
        complete = True
        for slot in form.slots:
            fitted = build_fittings(slot, self._parts, self._common)
            complete = complete and fitted is not None
            fittings += fitted or []
            if len(fittings) > limits.SLOTS:
                slot.refuse(f"too many parts; the limit is {limits.SLOTS}")
                return (), False
        return tuple(fittings), complete

    def _crew(self, form: DesignForm) -> tuple[Crew, ...]:
        if form.has("crew") and not (form.crew or form.is_derelict):
            form.refuse("a ship needs a crew: a pilot at least", "crew")
        if (heads := sum(member.count for member in form.crew)) > limits.CREW:
            form.refuse(f"crew: too many: {heads:,}; the limit is {limits.CREW}", "crew")
            return ()
        crew: list[Crew] = []
        for member in form.crew:
            if member.built_in and member.has("robot") and not member.robot:
                member.refuse("built_in: only a robot can be built in", "built_in")
            robot = member.robot or member.built_in
            name = member.name or ("Robot" if robot else "Crew" if crew or member.count > 1 else "Pilot")
            talents = self.abilities.named(member, "talents")
            crew += [record_from(member, Crew, name=name, robot=robot, talents=talents)] * member.count
        names = numbered(each.name for each in crew)
        return tuple(
            each if each.name == name else replace(each, name=name)
            for each, name in zip(crew, names, strict=True)
        )

    def entry(self, form: ShipForm, unnamed: str) -> Entry | None:
        """Return a ship with the damage that it starts with."""
        design = self.design(form, unnamed)
        if design is None:
            return None
        if form.hull > (full := design.chassis.hull):
            message = f"hull: this is what the ship has left, and a {design.chassis.name} has {full} at most"
            if "hull" in self._variable_figures(design.chassis.name):
                message += (
                    f"; for a larger one, write chassis: {{name: {design.chassis.name}, hull: {form.hull}}}"
                )
            form.refuse(message, "hull")
        return Entry(design, form.hull or None, starting_faults(form, design))
