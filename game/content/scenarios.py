"""Scenario files."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from game.content.catalog import catalog
from game.rules.design import Design
from game.rules.parts import Crew, Fitting
from game.rules.scenario import Encounter, Entry, Goal, Scenario
from game.rules.travel.sector import Sector, System


class ContentError(Exception):
    """A file that cannot be used. Its text is the whole message for the user."""


def _entry(ship: Any, veteran: bool = False) -> Entry:
    known = catalog()
    slots: Any = [{"part": slot} if isinstance(slot, str) else slot for slot in ship["slots"]]
    fittings = tuple(Fitting(known.parts[slot["part"]], slot.get("mount", "turret")) for slot in slots)
    crew = tuple(
        Crew(
            c["name"],
            int(c["dex"]),
            int(c["mnd"]),
            int(c["piloting"][1:]),
            int(c["repair"][1:]),
            "robot" in c,
        )
        for c in ship["crew"]
    )
    return Entry(
        Design(ship["name"], known.chassis[ship["chassis"]], fittings, crew, veteran or "veteran" in ship)
    )


def load_scenario(source: str) -> Scenario:
    """From a path, or the name of a shipped scenario."""
    path = Path(source) if Path(source).is_file() else files("scenarios") / f"{source}.yaml"
    data = yaml.load(path.read_bytes(), yaml.BaseLoader)
    player, goal, sector = data["player"], data["goal"], None
    if "sector" in data:
        systems = tuple(
            System(s["hex"], s["name"], "port" in s, "gas_giant" in s) for s in data["sector"]["systems"]
        )
        sector = Sector((int(data["sector"]["size"][0]), int(data["sector"]["size"][1])), systems)
    return Scenario(
        data["name"],
        catalog().rules[data.get("rules", "standard")],
        _entry(player, True),
        data.get("briefing", ""),
        fuel=player.get("fuel", "refined"),
        food=int(player.get("food", 30)),
        credits=int(player.get("credits", 0)),
        encounters=tuple(
            Encounter(tuple(map(_entry, e["enemies"])), (), e.get("terrain", "open"), e.get("at"))
            for e in data.get("encounters", ())
        ),
        sector=sector,
        start=data.get("start", ""),
        goal=Goal(goal) if isinstance(goal, str) else Goal(*next(iter(goal.items()))),  # type: ignore[arg-type]
    )
