"""The rules, and everything in `assets/` that ships are built from. Each file is read when first needed."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from game.content.assets import convert, has_asset, open_asset, read_asset
from game.content.nodes import Items, Map, Text
from game.content.spelling import fold
from game.rules.abilities import Talent
from game.rules.parts import Chassis, Part
from game.rules.tables import Rules
from game.rules.temperament import Temperament

Span = tuple[int, int | None]
"""The least and the most; None where the rules set no limit."""


@dataclass(frozen=True, kw_only=True)
class _ChassisRow:
    name: str
    size: int
    hull: int
    agility: int
    sensors: int | None
    slots: int
    engine_slots: int
    vigor: int
    presumed: str
    refuel: int = 0
    price: int = 0
    atmosphere_only: bool = False
    text: str = ""
    varies: dict[str, Span] | None = None


_T = TypeVar("_T", Part, Talent, Temperament, _ChassisRow)


def _named(name: str, shape: type[list[_T]]) -> dict[str, _T]:
    """A file that lists things with names, of which no two may be spelled alike."""
    if not has_asset(name):
        return {}
    node, report = open_asset(name)
    seen = set()
    for item in node if isinstance(node, Items) else ():
        if isinstance(item, Map) and isinstance(title := item.get("name"), Text):
            if fold(title) in seen:
                report.add(title.spot, f'"{title}" is defined twice')
            seen.add(fold(title))
    return {thing.name: thing for thing in convert(node, shape, report)}


class Stock:
    @cached_property
    def rules(self) -> dict[str, Rules]:
        return read_asset("rules.yaml", dict[str, Rules])

    @cached_property
    def common_parts(self) -> dict[str, Part]:
        return _named("parts.yaml", list[Part])

    @cached_property
    def rare_parts(self) -> dict[str, Part]:
        return _named("rare_parts.yaml", list[Part])

    @cached_property
    def parts(self) -> dict[str, Part]:
        return self.common_parts | self.rare_parts

    @cached_property
    def talents(self) -> dict[str, Talent]:
        return _named("talents.yaml", list[Talent])

    @cached_property
    def temperaments(self) -> dict[str, Temperament]:
        return _named("temperaments.yaml", list[Temperament])

    @cached_property
    def _chassis_rows(self) -> dict[str, _ChassisRow]:
        return _named("chassis.yaml", list[_ChassisRow])

    @cached_property
    def chassis(self) -> dict[str, Chassis]:
        rows: list[dict[str, Any]] = [
            vars(row) | {"presumed": self.common_parts[row.presumed]} for row in self._chassis_rows.values()
        ]
        return {row["name"]: Chassis(**{k: v for k, v in row.items() if k != "varies"}) for row in rows}

    def varies(self, chassis: str) -> dict[str, Span]:
        """The figures of a chassis that a ship may set for itself."""
        return self._chassis_rows[chassis].varies or {}

    @cached_property
    def names(self) -> dict[str, tuple[str, ...]]:
        """Lists of names by their use. Generated sectors draw on `systems`."""
        if not has_asset("names.yaml"):
            return {"systems": ("System",)}
        return read_asset("names.yaml", dict[str, tuple[str, ...]])
