"""Everything in `assets/` that ships are built from."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from pydantic import TypeAdapter

from game.rules.parts import Chassis, Part
from game.rules.tables import Rules


@dataclass(frozen=True)
class Catalog:
    rules: dict[str, Rules]
    chassis: dict[str, Chassis]
    parts: dict[str, Part]


def _read(name: str) -> Any:
    return yaml.load(files("assets").joinpath(name).read_bytes(), yaml.CSafeLoader)


@cache
def catalog() -> Catalog:
    parts = {part.name: part for part in TypeAdapter(list[Part]).validate_python(_read("parts.yaml"))}
    rows = [row | {"presumed": parts[row["presumed"]]} for row in _read("chassis.yaml")]
    chassis = {row.name: row for row in TypeAdapter(list[Chassis]).validate_python(rows)}
    return Catalog(TypeAdapter(dict[str, Rules]).validate_python(_read("rules.yaml")), chassis, parts)
