"""Views, events and odds as the JSON that bots read. docs/bots.md describes every key."""

import dataclasses
from typing import Any

from game.rules import challenge
from game.rules.choice import Choice
from game.rules.design import Design
from game.rules.events import Event
from game.rules.fight.state import Combatant, Fight
from game.rules.parts import Crew
from game.rules.ship import Ship
from game.rules.state import View
from game.words import run

Json = dict[str, Any]


def data(value: object) -> Any:
    """Any value of the rules. A dataclass becomes an object with the same fields."""
    match value:
        case str() | int() | None:
            return value
        case float():
            return round(value, 12)
        case Choice():
            return value.id
        case Design():
            return _design(value)
        case Crew():
            return _fields(value) | {"talents": [talent.name for talent in value.talents]}
        case dict():
            return {data(key): data(item) for key, item in value.items()}
        case frozenset() | set():
            return sorted(map(data, value))
        case tuple() | list():
            return [data(item) for item in value]
    return _fields(value)


def _fields(value: Any) -> Json:
    return {field.name: data(getattr(value, field.name)) for field in dataclasses.fields(value)}


def _pick(value: object, names: str) -> Json:
    return {name: data(getattr(value, name)) for name in names.split()}


def event(happened: Event) -> Json:
    return {"type": happened.type} | _fields(happened)


def _design(design: Design) -> Json:
    return {
        "name": design.name,
        "chassis": design.chassis.name,
        "veteran": design.veteran,
        "parts": [fitting.part.name for fitting in design.fittings if not fitting.presumed],
        "crew": data(design.crew),
        "talents": [talent.name for talent in design.talents],
    }


def _ship(ship: Ship) -> Json:
    guns = [gun for gun in ship.design.guns.values() if not gun.fitting.presumed]
    weapons = [
        {"name": gun.system, "mount": gun.fitting.mount, "ammo": ship.ammo(gun.system)}
        | _pick(gun.weapon, "family to_hit range damage")
        for gun in guns
    ]
    figures = _pick(ship, "name hull max_hull wounds scars ac agility faults")
    return _design(ship.design) | figures | {"shields": ship.design.shields, "weapons": weapons}


def _combatant(ship: Combatant) -> Json:
    seen = _ship(ship) | _pick(ship, "side status hidden scanned speed velocity shielding card face_down")
    seen["range"] = ship.range if ship.card else None
    seen |= _pick(ship, "initiative acted shaken lead held locks disabled evading aim")
    if ship.side == "enemy":
        return seen | {"temperament": ship.design.temperament.name}
    return seen | _pick(ship, "hand playable sleeve idle fired")


def _fight(fight: Fight) -> Json:
    _, *others = fight.ships.values()
    figures = _pick(fight, "round phase terrain goal limit parting contacts")
    return figures | {"ships": [_combatant(ship) for ship in others]}


def view(seen: View) -> Json:
    scenario, voyage, fight = seen.scenario, seen.voyage, seen.fight
    hint = challenge.hint(seen)
    return {
        "scenario": scenario.name,
        "rules": scenario.rules.name,
        "goal": data(scenario.goal),
        "bonuses": data(scenario.bonuses),
        "hint": hint.text if hint else None,
        "player": _combatant(fight.player) if fight else _ship(seen.ship),
        "voyage": _pick(voyage, "at destination day hours credits refined unrefined passengers")
        | {"food_days": seen.food_days},
        "fight": _fight(fight) if fight else None,
        "sector": data(voyage.sector),
        "run": data(run.summary(seen)) if seen.run else None,
        "tally": _pick(seen.tally, "fights rounds jumps kills captures"),
    }
