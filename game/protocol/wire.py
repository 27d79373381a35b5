"""Views, events and odds as the JSON that bots read. docs/authors/bots.md describes every key."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence, Set
from functools import cache, lru_cache
from typing import Any

from game.protocol import chart_wire, goods_wire
from game.rules import challenge
from game.rules.cards import Card
from game.rules.choice import Choice, Verb
from game.rules.design import Design
from game.rules.event_log import Event
from game.rules.fight.events import Breach
from game.rules.fight.state import Combatant, Fight
from game.rules.game_state import Game, View
from game.rules.memo import Memo
from game.rules.parts import Crew, Weapon
from game.rules.queries import about_game
from game.rules.run.run_events import ChangeApplied
from game.rules.run.stories import Battle
from game.rules.run.yard import Figures
from game.rules.ship import Ship
from game.rules.travel.jump_odds import JumpOdds
from game.rules.travel.sector import Sector
from game.words import run

Json = dict[str, Any]


_AS_THEY_ARE = frozenset((str, int, bool, type(None)))


def data(value: object) -> Any:
    """Turn any value of the rules into JSON data. A dataclass becomes an object with the same fields."""
    return value if type(value) in _AS_THEY_ARE else _WRITERS[type(value)](value)


def _writer(kind: type) -> Callable[[Any], Any]:
    writers: dict[type, Callable[[Any], Any]] = {
        float: _rounded,
        Choice: lambda choice: choice.id,
        Card: lambda card: card.id,
        Verb: str,
        Design: _design,
        Battle: _battle,
        Crew: _crew,
        Sector: _sector,
        Figures: _figures,
        Mapping: lambda table: {data(key): data(item) for key, item in table.items()},
        Set: lambda items: sorted(map(data, items)),
        Sequence: lambda items: [data(item) for item in items],
    }
    return next((writer for family, writer in writers.items() if issubclass(kind, family)), _fields)


_WRITERS = Memo(_writer)
"""How values of each type are written. A line holds thousands of values, so this is worked out once."""


@lru_cache(maxsize=1024)
def _rounded(chance: float) -> float:
    return round(chance, 12)


_split = cache(str.split)


@cache
def _field_names(kind: type) -> str:
    return " ".join(field.name for field in dataclasses.fields(kind))


def _fields(value: object) -> Json:
    kind: type = type(value)
    return pick(value, _field_names(kind))


def pick(value: object, names: str) -> Json:
    """Turn some attributes of a value into JSON data. `names` has spaces between them."""
    return {
        name: item if type(item := getattr(value, name)) in _AS_THEY_ARE else _WRITERS[type(item)](item)
        for name in _split(names)
    }


@lru_cache(maxsize=1)
def _sector(sector: Sector) -> Json:
    return _fields(sector)


@lru_cache(maxsize=64)
def _figures(figures: Figures) -> Json:
    return _fields(figures)


def _battle(battle: Battle) -> Json:
    """Write an event's fight, which says only whether any ship hides."""
    return _fields(battle) | {"hidden": bool(battle.hidden)}


def event(happened: Event, game: Game) -> Json:
    """Turn an event into JSON data. Each kind that takes hull has a `target` and a `damage`."""
    fields = {"type": happened.type} | _fields(happened)
    match happened:
        case Breach():
            fields["target"] = happened.ship
        case ChangeApplied():
            fields |= {"target": game.ship.name, "damage": max(0, -happened.hull)}
    return fields


def short_odds(odds: object) -> Any:
    """Turn odds into JSON data for a prompt. A jump has only its main chances, as there may be a hundred."""
    if not isinstance(odds, JumpOdds):
        return data(odds)
    return {
        "on_target": _rounded(odds.on_target),
        "lost": _rounded(odds.lost),
        "displaced": _rounded(odds.displaced),
        "catastrophic": _rounded(odds.catastrophic),
        "stranded": _rounded(odds.stranded),
        "death": _rounded(odds.death),
        "late": _rounded(odds.late),
    }


@lru_cache(maxsize=64)
def _crew(member: Crew) -> Json:
    names = [talent.name for talent in member.talents]
    return _fields(dataclasses.replace(member, talents=())) | {"talents": names}


def _design(design: Design) -> Json:
    return {
        "name": design.name,
        "chassis": design.chassis.name,
        "veteran": design.veteran,
        "parts": [fitting.part.name for fitting in design.fittings if not fitting.presumed],
        "crew": data(design.crew),
        "talents": [talent.name for talent in design.talents],
    }


@lru_cache(maxsize=64)
def _weapon(weapon: Weapon) -> Json:
    return pick(weapon, "family to_hit range damage")


def _ship(ship: Ship) -> Json:
    guns = [gun for gun in ship.design.guns.values() if not gun.fitting.presumed]
    weapons = [
        {"name": gun.system, "mount": gun.fitting.mount, "ammo": ship.ammo(gun.system)} | _weapon(gun.weapon)
        for gun in guns
    ]
    figures = pick(ship, "name hull max_hull wounds scars ac agility faults")
    return _design(ship.design) | figures | {"shields": ship.design.shields, "weapons": weapons}


def _combatant(ship: Combatant) -> Json:
    seen = _ship(ship) | pick(ship, "side status hidden scanned speed velocity shielding card face_down")
    seen["range"] = ship.range if ship.card else None
    seen |= pick(ship, "initiative acted shaken lead held locks disabled evading aim")
    if ship.side == "enemy":
        return seen | {"temperament": ship.design.temperament.name}
    return seen | pick(ship, "hand playable sleeve idle fired")


def _fight(fight: Fight) -> Json:
    _, *others = fight.ships.values()
    figures = pick(fight, "round phase terrain goal limit parting contacts")
    return figures | {"ships": [_combatant(ship) for ship in others]}


def _plot(seen: View) -> dict[str, object]:
    plot, state = seen.scenario.plot, seen.plot_state
    assert plot and state
    return {
        "act": state.leg + 1,
        "acts": len(plot.acts),
        "name": plot.acts[state.leg].name,
        "goals": [_fields(goal) | {"met": met} for goal, met in about_game.goals_met(seen)],
        "dead_ends": state.dead_ends,
    }


def view(seen: View) -> Json:
    scenario, voyage, fight = seen.scenario, seen.voyage, seen.fight
    hint = challenge.hint(seen)
    return {
        "scenario": scenario.name,
        "rules": scenario.rules.name,
        "goal": data(about_game.current_goal(seen)),
        "bonuses": data(scenario.bonuses),
        "hint": hint.text if hint else None,
        "player": _combatant(fight.player) if fight else _ship(seen.ship),
        "voyage": pick(voyage, "at destination day hours credits refined unrefined passengers")
        | {"food_days": seen.food_days},
        "fight": _fight(fight) if fight else None,
        "sector": data(voyage.sector),
        "run": data(run.summary(seen) | chart_wire.chart(seen) | goods_wire.on_offer(seen))
        if seen.run
        else None,
        "plot": data(_plot(seen) | run.story_summary(seen) | goods_wire.on_offer(seen))
        if scenario.plot
        else None,
        "tally": pick(seen.tally, "fights rounds jumps kills captures"),
    }
