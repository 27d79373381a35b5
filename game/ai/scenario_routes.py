"""The routes that the expert follows on a scenario's map, each found with bounded work."""

from dataclasses import dataclass, field
from functools import lru_cache

from game.ai.firepower import Same
from game.ai.stopping import checkpoint
from game.rules.design import Design
from game.rules.game_state import Game
from game.rules.travel import routes
from game.rules.travel.hexes import Hex, distance
from game.rules.travel.sector import Sector

CAREFUL = routes.RISK_PER_JUMP
_RISK_TOLERANCES = (CAREFUL, 1, 40)
"""The points of misjump chance that cost as much as a jump, on a careful, a timid and a bold route."""
_NEAR = 20
"""The distance within which the best route is sought. A goal further off gets a quicker search."""
_HASTE = 1.3
_MOST_STOPS = 300
"""The stops that one search may try."""
_FEW_STOPS = 20
"""The stops that a search for only the start of a long route may try."""


@dataclass(frozen=True)
class _RouteKey:
    """The cache key of a route: all that it depends on, and a game of which that is true."""

    sector: Same[Sector | None]
    design: Same[Design]
    at: Hex
    goal: Hex
    fuel: int
    solvent: bool
    tolerance: int
    most: int
    game: Game = field(compare=False)


def goal_is_far(game: Game) -> bool:
    voyage = game.voyage
    return bool(voyage.destination) and distance(voyage.at, voyage.destination) > _NEAR


@lru_cache(maxsize=256)
def _search(key: _RouteKey) -> routes.Search:
    haste = _HASTE if goal_is_far(key.game) else 1.0
    return routes.search(key.game, key.goal, key.tolerance, haste=haste, most=key.most)


def find_route(game: Game, tolerance: int = CAREFUL, *, brief: bool = False) -> routes.Search:
    """Return the route to the destination or, if `brief` and that is far, the start of it."""
    checkpoint()
    voyage, rules = game.voyage, game.rules
    sector, design = Same(rules, voyage.sector), Same(rules, game.player.design)
    solvent, most = routes.can_buy_fuel(game), _FEW_STOPS if brief and goal_is_far(game) else _MOST_STOPS
    return _search(
        _RouteKey(sector, design, voyage.at, voyage.destination, voyage.fuel, solvent, tolerance, most, game)
    )


def first_jumps(game: Game) -> list[Hex]:
    """Return the first stop of the careful, the timid and the bold route, without repeats."""
    stops = [way[0] for tolerance in _RISK_TOLERANCES if (way := find_route(game, tolerance).way)]
    if not stops and (stop := routes.stop_without_route(game, game.voyage.destination)):
        return [stop]
    return list(dict.fromkeys(stops))
