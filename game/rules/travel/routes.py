"""The way to a hex by few and safe jumps, with fuel for each of them."""

from collections.abc import Callable
from dataclasses import dataclass
from heapq import heappop, heappush

from game.rules.state import Game
from game.rules.travel.hexes import Hex, distance, within, within_by_distance
from game.rules.travel.jumps import misjump_risk
from game.rules.travel.sector import SAFE_JUMP, Sector

RISK_PER_JUMP = 6
"""The points of misjump chance that a careful captain would make a whole jump more to avoid."""
_ROUNDING = 1e-9


StopCost = Callable[[Hex], float]
"""What a stop in a hex costs, in jumps."""


@dataclass(frozen=True)
class Search:
    way: tuple[Hex, ...]
    """The hexes to jump to, in order, after refuelling here if need be. Empty if there is no way."""
    tried: int = 0
    """The stops from which a way on was sought."""


def can_buy_fuel(game: Game) -> bool:
    """Whether the ship can pay for a load of fuel."""
    return game.voyage.credits >= game.player.design.chassis.refuel


def refuelling_hexes(game: Game, sector: Sector) -> frozenset[Hex]:
    """The hexes where the ship can refuel."""
    return sector.fuel_stops if can_buy_fuel(game) else sector.gas_giants


def route(
    game: Game, goal: Hex, risk_per_jump: float = RISK_PER_JUMP, stop_cost: StopCost | None = None
) -> list[Hex]:
    """The best way to a hex. Empty if there is none."""
    return list(search(game, goal, risk_per_jump, stop_cost).way)


def search(
    game: Game,
    goal: Hex,
    risk_per_jump: float = RISK_PER_JUMP,
    stop_cost: StopCost | None = None,
    *,
    haste: float = 1.0,
    most: int | None = None,
) -> Search:
    """An A* search. With `haste` above 1 it is quicker, and its way may cost that many times the best.

    After trying the `most` stops, it settles for the way to the fuel that it has found nearest to the goal.
    """
    voyage, ship = game.voyage, game.player
    if voyage.sector is None or not goal or goal == voyage.at:
        return Search(())
    systems, size, reach = voyage.sector.by_hex, voyage.sector.size, game.rules.travel.reach
    capacity, fuelled = ship.design.fuel_capacity, refuelling_hexes(game, voyage.sector)
    costs = {n: 1 + misjump_risk(ship, n, True) / risk_per_jump for n in range(1, reach + 1)}
    per_hex = haste * min(cost / n for n, cost in costs.items())

    fuel = voyage.fuel or (capacity if voyage.at in fuelled else 0)
    nearest: tuple[Hex, ...] = (voyage.at,)
    frontier = [(0.0, 0.0, fuel, nearest)]
    best_fuel: dict[Hex, int] = {}
    queued: dict[Hex, tuple[float, int]] = {}
    tried = 0
    while frontier:
        _, cost, fuel, path = heappop(frontier)
        here = path[-1]
        if here == goal:
            return Search(path[1:], tried)
        if fuel <= best_fuel.get(here, 0):
            continue
        if here in fuelled and distance(here, goal) < distance(nearest[-1], goal):
            nearest = path
        if tried == most:
            return Search(nearest[1:], tried)
        best_fuel[here], tried = fuel, tried + 1
        for there, hexes in within_by_distance(here, reach, size):
            left = capacity if there in fuelled else fuel - 1
            if there == goal or left > best_fuel.get(there, 0):
                system = systems.get(there)
                # Between equal routes, a port beats a gas giant, and either beats a dry stop.
                stop = 0.0 if system and system.port else 0.1 if there in fuelled else 0.2
                spent = cost + costs[hexes] + stop + (stop_cost(there) if stop_cost else 0.0)
                if (rival := queued.get(there)) and rival[0] < spent - _ROUNDING and rival[1] >= left:
                    continue
                queued[there] = spent, left
                heappush(frontier, (spent + distance(there, goal) * per_hex, spent, left, (*path, there)))
    return Search((), tried)


def next_stop(game: Game, goal: Hex, stop_cost: StopCost | None = None) -> Hex | None:
    """The first hex of the route, or the best guess where there is none."""
    way = route(game, goal, stop_cost=stop_cost)
    return way[0] if way else stop_without_route(game, goal)


def stop_without_route(game: Game, goal: Hex) -> Hex | None:
    """Where to jump without a route: the safe hex nearest to the goal or, with no goal, just away."""
    voyage = game.voyage
    if voyage.sector is None:
        return None
    if not goal:
        return _way_out(game, voyage.sector)
    near = within(voyage.at, SAFE_JUMP, voyage.sector.size)
    return min(near, key=lambda where: distance(where, goal), default=None)


def _way_out(game: Game, sector: Sector) -> Hex | None:
    """With nowhere to go, the shortest jump that does not leave the ship dry between the stars."""
    voyage = game.voyage

    def rank(where: Hex) -> tuple[bool, int]:
        return voyage.fuel < 2 and where not in sector.by_hex, distance(voyage.at, where)

    return min(within(voyage.at, game.rules.travel.reach, sector.size), key=rank, default=None)
