"""Fitting a part that lacks the room, by selling one or two others in the same step."""

from dataclasses import replace
from itertools import combinations

from game.rules.choice import Verb
from game.rules.design import Design
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run import yard
from game.rules.run.run_events import Refitted

_MOST_PAIRS = 4
"""How many swaps of two parts are offered, the cheapest first."""


def _swaps(game: Game, name: str) -> dict[str, tuple[str, ...]]:
    """Return, by its name as a choice, each smallest set of parts whose sale makes room for one."""
    design, places = game.ship.design, game.ship.design.saleable
    crowded = yard.with_part(game, name)
    short = crowded.slots_used - design.chassis.slots
    parts = {old: design.fittings[place].part for old, place in places.items()}
    spare = [
        old
        for old, part in parts.items()
        if part.name != crowded.fittings[-1].part.name and design.width(part) and not yard.in_use(game, old)
    ]
    narrow = [old for old in spare if design.width(parts[old]) < short]
    pairs = [
        pair
        for pair in combinations(narrow, 2)
        if sum(design.width(parts[old]) for old in pair) >= short
        and not parts[pair[0]].kind == parts[pair[1]].kind in ("cargo", "passengers")
    ]
    pairs.sort(key=lambda pair: sum(parts[old].price for old in pair))
    found: list[tuple[str, ...]] = [(old,) for old in spare if old not in narrow]
    found += pairs[:_MOST_PAIRS]
    lethal = {gun.system for gun in design.guns.values() if gun.weapon.damage.count}
    weapon, arms = crowded.fittings[-1].part.weapon, lethal or set(design.guns)
    armed = not arms or bool(weapon and (weapon.damage.count or not lethal))
    return {" and ".join(sold): sold for sold in found if armed or not arms <= set(sold)}


def ways_to_fit(game: Game, name: str) -> dict[str, str | None]:
    """Return the plain way to fit a part and, if that lacks only slots, each swap."""
    reason = yard.why_not_add(game, name)
    if reason != "no_slots" or yard.with_part(game, name).overarmored:
        return {"": reason}
    return {"": reason} | dict.fromkeys(_swaps(game, name))


def sold(game: Game, name: str, way: str) -> tuple[str, ...]:
    """Return the parts that go in a swap, named as in `Design.saleable`."""
    return _swaps(game, name)[way] if way else ()


def proceeds(game: Game, name: str, way: str) -> int:
    return sum(yard.sale_price(game, old) for old in sold(game, name, way))


def with_swap(game: Game, name: str, way: str) -> Design:
    crowded, places = yard.with_part(game, name), game.ship.design.saleable
    gone = {places[old] for old in sold(game, name, way)}
    return replace(crowded, fittings=tuple(f for n, f in enumerate(crowded.fittings) if n not in gone))


def fit(game: Game, name: str, way: str, log: Log) -> None:
    """Sell the parts of a swap, and fit the new one without paying for it."""
    after, parts = with_swap(game, name, way), sold(game, name, way)
    for old in parts:
        game.voyage.credits += (price := yard.sale_price(game, old))
        log.append(Refitted(Verb.SELL, old, -price))
    yard.rebuild(game, after, *parts)
