"""Writes a sector as the `sector:` of a scenario."""

import json
from functools import partial

from game.rules.travel.sector import Sector, System

_scalar = partial(json.dumps, ensure_ascii=False)
"""YAML reads JSON's values, and their quotes keep `0105` and `No` as text for any reader."""


def _keys(system: System) -> dict[str, object]:
    notes = [f"{system.zone.capitalize()} zone."] if system.zone else []
    if system.depot:
        notes.append("Its starport has unrefined fuel only.")
    return {
        "hex": system.hex,
        "name": system.name,
        "port": system.port,
        "gas_giant": system.gas_giant,
        "terrain": system.terrain,
        "note": " ".join(notes),
    }


def as_json(sector: Sector) -> str:
    systems = [_keys(system) for system in sector.systems]
    return json.dumps({"sector": {"name": sector.name, "size": sector.size, "systems": systems}})


def as_yaml(sector: Sector) -> str:
    lines = ["sector:", f"  name: {_scalar(sector.name)}", f"  size: {_scalar(sector.size)}", "  systems:"]
    for system in sector.systems:
        pairs = ", ".join(f"{key}: {_scalar(value)}" for key, value in _keys(system).items())
        lines.append(f"    - {{{pairs}}}")
    return "\n".join(lines)
