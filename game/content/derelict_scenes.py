"""Makes the events in which a derelict is found by the sensors and salvaged. It is never in a fight."""

from dataclasses import replace
from typing import NamedTuple

from game.rules.design import DRIVE, Design
from game.rules.fight.checks import scan_needed
from game.rules.run.stories import Option, Result, Story
from game.rules.scenario import Entry
from game.rules.tables import Rules, Terrain

_MOST_PARTS = 3
_LEAVE = Option("leave", "Leave it for now")


class Derelict(NamedTuple):
    key: str
    """What its events and flags are named after. No two in a scenario have the same."""
    entry: Entry

    @property
    def found(self) -> str:
        return f"{self.key} found"

    @property
    def salvaged(self) -> str:
        return f"{self.key} salvaged"


def search(derelict: Derelict, text: str, rules: Rules, terrain: Terrain) -> Story:
    """Return the event of a sweep, which is as hard as the scan for a hidden ship."""
    design = derelict.entry.design
    sweep = Option(
        "sweep",
        "Sweep with the sensors",
        Result(flag=derelict.found, hint="you find it"),
        Result(
            hint="you can try again in a day",
            text="{name} finds dust, ice and the ship's own echo. Another day might do it.",
        ),
        "sensors",
        scan_needed(rules, terrain, design.agility, hidden=True),
    )
    text = text or "Something out here is very slightly warmer than nothing."
    return Story(f"{derelict.key} search", "A faint echo", text, (sweep, _LEAVE), "set_piece")


def _parts(entry: Entry, known: set[str]) -> list[str]:
    """Return the dearest of the parts that can be fitted to another ship, and that are not ruined."""
    design: Design = entry.design
    ruined = {design.part(system) for system, fault in entry.faults.items() if fault == "ruined"}
    whole = {f.part.name: f.part.price for f in design.fittings if f.part not in ruined}
    return sorted((name for name in whole if name in known), key=lambda name: -whole[name])[:_MOST_PARTS]


def boarding(derelict: Derelict, text: str, goods: set[str]) -> Story:
    """Return the event in which one thing is salvaged: a part among `goods`, the fuel, or the whole hulk."""
    design, done = derelict.entry.design, Result(flag=derelict.salvaged, hint="salvaged")
    options = [Option("sell", "Claim the hulk, and sell it", replace(done, hulk=derelict.key))]
    options += [
        Option(f"strip {name}", f"Cut out the {name}", replace(done, reward=name))
        for name in _parts(derelict.entry, goods)
    ]
    if design.fuel_capacity and derelict.entry.faults.get(DRIVE) != "ruined":
        fuel = replace(done, fuel=min(100, design.fuel_capacity))
        options.append(Option("pump", "Pump out its tanks", fuel))
    text = " ".join(filter(None, (text, design.text))) or "It lies still, with no lights and nobody aboard."
    text += " You can take one thing off it, or sell it whole." if len(options) > 1 else ""
    return Story(f"{derelict.key} boarding", design.name, text, (*options, _LEAVE), "set_piece")
