"""From the forms of ships to designs, with the limits of the rules checked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from game import limits
from game.content import inventions
from game.content.errors import quoted
from game.content.fittings import fit
from game.content.inspection import FIGURES, check_limits, starting_faults
from game.content.ship_forms import (
    ChassisForm,
    CrewForm,
    DesignForm,
    PartForm,
    ShipForm,
    TalentForm,
    WeaponForm,
)
from game.content.spelling import Index, either
from game.content.stock import Stock
from game.rules.abilities import Talent
from game.rules.design import (
    Design,
    numbered,
)
from game.rules.parts import Chassis, Crew, Fitting
from game.rules.scenario import Entry

_Definition = TypeVar("_Definition", DesignForm, PartForm | WeaponForm, TalentForm)


def _distinct(forms: Sequence[_Definition], taken: Index[str]) -> Iterator[_Definition]:
    """Those that have a name of their own."""
    for form in forms:
        if form.name in taken:
            form.fault(f"{quoted(form.name)} is defined twice", "name")
        elif form.name:
            taken.add(form.name, form.name)
            yield form


class Shipyard:
    """Builds the ships of a file. What the file defines hides anything of the game's with the same name."""

    def __init__(self, stock: Stock, models: Callable[[], dict[str, Design]]) -> None:
        self._stock, self._stock_models = stock, models
        self._parts = Index(stock.parts.items())
        self._common = list(stock.common_parts.values())
        self._chassis = Index(stock.chassis.items())
        self._models = Index[Design | None]()
        """The file's own; None for one that could not be built."""
        self._model_names = Index[str]()
        self.own_models: dict[str, Design] = {}

    @cached_property
    def _talents(self) -> Index[Talent]:
        return Index(self._stock.talents.items())

    @cached_property
    def _game_models(self) -> Index[Design]:
        return Index(self._stock_models().items())

    def add_talents(self, forms: list[TalentForm]) -> None:
        for form in _distinct(forms, Index()):
            self._talents.add(form.name, inventions.talent(form))

    def add_parts(self, forms: list[PartForm | WeaponForm]) -> None:
        for form in _distinct(forms, Index()):
            if part := inventions.part(form):
                self._parts.add(form.name, part)

    def add_models(self, forms: list[DesignForm]) -> None:
        for form in forms:
            form.require("name")
        for form in _distinct(forms, self._model_names):
            design = self.design(form, form.name)
            self._models.add(form.name, design if form.sound("slots", "crew") else None)
            if design:
                self.own_models[form.name] = design

    def _model(self, form: DesignForm) -> Design | None:
        if not form.has("model"):
            return None
        if form.model in self._models:
            return self._models.get(form.model)
        if (model := self._game_models.get(form.model)) is None:
            known = self._models if self._models.nearest(form.model) else self._game_models
            form.fault(known.unknown("model", form.model), "model")
        return model

    def design(self, form: DesignForm, unnamed: str) -> Design | None:
        """None if too much is wrong to tell what ship is meant."""
        model = self._model(form)
        if not form.given("model"):
            form.require("chassis", f"{either(self._chassis.names)}; or a model to start from")
            form.require("crew", "a pilot at least")
        elif model:
            for key, inherited in (("slots", model.fittings), ("traits", model.traits)):
                if inherited:
                    form.refuse_blank(key, "[]")
        chassis = self._frame(form.chassis) if form.chassis else model.chassis if model else None
        fittings, complete = self._fittings(form)
        crew, traits = self._crew(form), self._named_talents(form, "traits")
        temperament = None
        if form.has("temperament"):
            known = Index(self._stock.temperaments.items())
            if (temperament := known.get(form.temperament)) is None:
                form.fault(known.unknown("temperament", form.temperament), "temperament")
        if chassis is None:
            return None
        base = model or Design(unnamed, chassis, (), ())
        design = Design(
            form.name or base.name,
            chassis,
            fittings if form.given("slots") else base.fittings,
            crew if form.given("crew") else base.crew,
            form.veteran if form.given("veteran") else base.veteran,
            traits if form.given("traits") else base.traits,
            temperament or base.temperament,
            form.faction or base.faction,
            form.text or base.text,
        )
        if form.given("slots") or form.given("chassis"):
            check_limits(form, design)
        # What is missing from it must not be reported again as something that the ship lacks.
        if not complete and form.given("slots"):
            form.node["slots"].bad = True
        return design

    def _frame(self, form: ChassisForm) -> Chassis | None:
        chassis = self._chassis.get(form.name)
        if chassis is None:
            if form.has("name"):
                form.fault(self._chassis.unknown("chassis", form.name), "name")
            return None
        varies, changes = self._stock.varies(chassis.name), {}
        for key, ceiling in FIGURES.items():
            value, usual = getattr(form, key), getattr(chassis, key)
            if not form.has(key) or value == usual:
                continue
            least, most = varies.get(key, (0, 0))
            if key not in varies:
                form.fault(f"{key}: that of a {chassis.name} chassis is fixed at {usual or 'none'}", key)
            elif least <= value <= (most or ceiling):
                changes[key] = value
            else:
                form.fault(
                    f"{key}: expected {least} to {most or ceiling} for a {chassis.name}, not {value}", key
                )
        return replace(chassis, **changes) if changes else chassis

    def _fittings(self, form: DesignForm) -> tuple[tuple[Fitting, ...], bool]:
        """Those that could be told, and whether that is all of them."""
        fittings: list[Fitting] = []
        complete = True
        for slot in form.slots:
            fitted = fit(slot, self._parts, self._common)
            complete = complete and fitted is not None
            fittings += fitted or []
            if len(fittings) > limits.SLOTS:
                slot.fault(f"too many parts; the limit is {limits.SLOTS}")
                return (), False
        return tuple(fittings), complete

    def _crew(self, form: DesignForm) -> tuple[Crew, ...]:
        if form.has("crew") and not form.crew:
            form.fault("a ship needs a crew: a pilot at least", "crew")
        if (heads := sum(member.count for member in form.crew)) > limits.CREW:
            form.fault(f"crew: too many: {heads:,}; the limit is {limits.CREW}", "crew")
            return ()
        crew: list[Crew] = []
        for m in form.crew:
            if m.built_in and m.has("robot") and not m.robot:
                m.fault("built_in: only a robot can be built in", "built_in")
            robot = m.robot or m.built_in
            name = m.name or ("Robot" if robot else "Crew" if crew or m.count > 1 else "Pilot")
            talents = self._named_talents(m, "talents")
            crew += [
                Crew(name, m.dex, m.mnd, m.piloting, m.repair, robot, m.built_in, talents, m.hurt)
            ] * m.count
        names = numbered(member.name for member in crew)
        return tuple(
            m if m.name == name else replace(m, name=name) for m, name in zip(crew, names, strict=True)
        )

    def _named_talents(self, form: DesignForm | CrewForm, key: str) -> tuple[Talent, ...]:
        talents = []
        for place, name in enumerate(getattr(form, key)):
            if talent := self._talents.get(name):
                talents.append(talent)
            else:
                form.fault(self._talents.unknown("talent", name), key, place)
        return tuple(talents)

    def entry(self, form: ShipForm, unnamed: str) -> Entry | None:
        """A ship with the damage that it starts with."""
        design = self.design(form, unnamed)
        if design is None:
            return None
        if form.hull > (full := design.chassis.hull):
            message = f"hull: this is what the ship has left, and a {design.chassis.name} has {full} at most"
            if "hull" in self._stock.varies(design.chassis.name):
                message += (
                    f"; for a larger one, write chassis: {{name: {design.chassis.name}, hull: {form.hull}}}"
                )
            form.fault(message, "hull")
        return Entry(design, form.hull or None, starting_faults(form, design))
