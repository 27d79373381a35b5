"""Builds a scenario's sector, and finds the places that the rest of the file names on it."""

import re
from collections import Counter

from game import limits
from game.content.content import Content
from game.content.form import Form
from game.content.problems import quoted
from game.content.record_form import record_from
from game.content.scenario_forms import ScenarioForm, SectorForm
from game.content.spelling import Index, fold
from game.content.values import read_hex
from game.rules.travel.hexes import Hex, hex_at, on_map, place
from game.rules.travel.sector import Sector, SectorPlan, System


class SectorBuilder:
    """Holds the sector and the starting hex of one scenario."""

    def __init__(self, scenario: ScenarioForm, content: Content) -> None:
        self._form = form = scenario.sector
        self.has_sector = scenario.given("sector")
        self.systems: dict[Hex, System] = {}
        self.sector: Sector | SectorPlan | None = None
        self.size = (0, 0)
        if form and form.valid():
            self.size = _size(form)
            self._add_systems(form)
            self.sector = self._sector(form, content)
        self._by_name = Index((system.name, system.hex) for system in self.systems.values())
        self._name_counts = Counter(fold(system.name) for system in self.systems.values())
        self.start = self._start(scenario)

    def _add_systems(self, form: SectorForm) -> None:
        for row in form.systems:
            if row.hex in self.systems:
                row.refuse(f"hex {row.hex} already holds {quoted(self.systems[row.hex].name)}", "hex")
            elif row.hex:
                self._check_on_map(row.hex, row, "hex")
                name = row.name or f"System {row.hex}"
                self.systems[row.hex] = record_from(
                    row, System, name=name, gas_giant=row.gas_giant or row.gas_giants > 0
                )

    def _sector(self, form: SectorForm, content: Content) -> Sector | SectorPlan:
        systems = tuple(self.systems.values())
        if self.size == (1, 1):
            form.refuse("size: a sector of one hex has nowhere to jump to", "size")
        if not form.generate:
            if form.given("shares") and form.valid("generate"):
                form.refuse('shares are for a sector with "generate: true"', "shares")
            return Sector(self.size, systems, form.name)
        shares = form.shares.model_dump() if form.shares else {}
        return SectorPlan(self.size, content.names.systems, systems=systems, name=form.name, **shares)

    def _start(self, scenario: ScenarioForm) -> Hex:
        if scenario.given("start"):
            return self.find(scenario, "start")
        if self._form and self._form.valid("systems") and not self._form.systems:
            scenario.refuse('a sector that lists no systems needs "start": a hex', "sector")
        return next(iter(self.systems), "")

    def _check_on_map(self, where: Hex, form: Form, key: str) -> bool:
        fits = on_map(where, self.size)
        if not fits and self._form and self._form.valid("size"):
            form.refuse(f"hex {where} is off the map, which runs from 0101 to {hex_at(*self.size)}", key)
        return fits

    def find(self, form: Form, key: str) -> Hex:
        """Return the hex that a value gives or names, or an empty string if there is none."""
        text: str = getattr(form, key)
        if text and not self.has_sector:
            form.refuse(f'{key}: {quoted(text)} is a place on a map, and the scenario has no "sector"', key)
        if not (text and self.sector):
            return ""
        if re.fullmatch(r"\d{4}", text) or (re.fullmatch(r"[\d\W]+", text) and text not in self._by_name):
            try:
                where = read_hex(text)
            except ValueError as error:
                form.refuse(f"{key}: {error}", key)
                return ""
            if not on_map(where, self.size) and text in self._by_name:
                return self._by_name.get(text) or ""
            return where if self._check_on_map(where, form, key) else ""
        if self._name_counts[fold(text)] > 1:
            form.refuse(f"{key}: several systems are called {quoted(text)}; give the hex", key)
        elif text not in self._by_name and self._form and all(row.hex for row in self._form.systems):
            form.refuse(f"{key}: {self._by_name.unknown('system', text)}", key)
        return self._by_name.get(text) or ""


def _size(form: SectorForm) -> tuple[int, int]:
    """Return the size as given, or else the usual size, grown to hold every system."""
    if form.has("size"):
        return form.size
    if form.given("size"):
        return limits.MAP, limits.MAP
    places = [form.size, *(place(row.hex) for row in form.systems if row.hex)]
    return max(column for column, _ in places), max(row for _, row in places)
