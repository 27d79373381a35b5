"""Finds a route to a hex that has few and safe jumps, with fuel for each of them."""

from collections.abc import Callable
from dataclasses import dataclass
from heapq import heappop, heappush
from math import inf

from game.rules.game_state import Game
from game.rules.travel.hexes import Hex, distance, within, within_by_distance
from game.rules.travel.jumps import misjump_risk
from game.rules.travel.route_bounds import least_costs, stop_penalty
from game.rules.travel.sector import SAFE_JUMP, Sector

RISK_PER_JUMP = 6
"""The points of misjump chance that cost as much as one more jump."""
_LONG_ROUTE = 20
"""The distance beyond which it pays to work out the least cost from every hex of the map first."""
_ROUNDING = 1e-9
_BOUND_ROUNDING = 1e-6


StopCost = Callable[[Hex], float]
"""Returns an extra cost, in jumps and never below zero, for a stop in a hex."""


@dataclass(frozen=True)
class Search:
    way: tuple[Hex, ...]
    """The hexes to jump to, in order, after refuelling here if need be. Empty if there is no way."""
    tried: int = 0
    """The stops from which a way on was sought."""
    cost: float = inf
    """What the way costs, in jumps, if it reaches the goal."""


def can_buy_fuel(game: Game) -> bool:
    """Whether the ship can pay for a load of fuel."""
    return game.voyage.credits >= game.player.fuel_price


def refuelling_hexes(game: Game, sector: Sector) -> frozenset[Hex]:
    """Return the hexes where the ship can refuel."""
    return sector.fuel_stops if can_buy_fuel(game) else sector.unrefined_stops


def route(
    game: Game, goal: Hex, risk_per_jump: float = RISK_PER_JUMP, stop_cost: StopCost | None = None
) -> list[Hex]:
    """Return the stops of the best route to a hex. The list is empty if there is no route."""
    if game.voyage.sector is None or not goal or goal == game.voyage.at:
        return []
    finder = _RouteFinder(game, game.voyage.sector, goal, risk_per_jump, stop_cost)
    if distance(game.voyage.at, goal) <= _LONG_ROUTE:
        return list(finder.search(finder.by_distance(1.0)).way)
    # The first search finds what the best route costs. The second tries stops in the same order as the search
    # for a short route, so it breaks ties in the same way, but leaves out every stop that must cost more.
    least = finder.least_costs()
    first = finder.search(least.__getitem__)
    if not first.way:
        return []
    limit = first.cost + _BOUND_ROUNDING
    return list(finder.search(finder.by_distance(1.0), ceiling=lambda where: limit - least[where]).way)


def search(
    game: Game,
    goal: Hex,
    risk_per_jump: float = RISK_PER_JUMP,
    *,
    haste: float = 1.0,
    most: int | None = None,
) -> Search:
    """Search for a route with bounded work.

    With `haste` above 1 the search is quicker, and its route may cost that many times the best. After trying
    the `most` stops, it returns the route to the fuel that it has found nearest to the goal.
    """
    if game.voyage.sector is None or not goal or goal == game.voyage.at:
        return Search(())
    finder = _RouteFinder(game, game.voyage.sector, goal, risk_per_jump, None)
    return finder.search(finder.by_distance(haste), most=most)


class _RouteFinder:
    """An A* search over hexes and loads of fuel, from the ship to one goal."""

    def __init__(
        self, game: Game, sector: Sector, goal: Hex, risk_per_jump: float, stop_cost: StopCost | None
    ) -> None:
        self.game, self.sector, self.goal, self.stop_cost = game, sector, goal, stop_cost
        self.fuelled, lengths = refuelling_hexes(game, sector), range(1, game.rules.travel.reach + 1)
        self.jump_costs = {n: 1 + misjump_risk(game.player, n, True) / risk_per_jump for n in lengths}

    def by_distance(self, haste: float) -> Callable[[Hex], float]:
        """Return an estimate of the cost from a hex to the goal that goes by its distance alone."""
        per_hex = haste * min(cost / n for n, cost in self.jump_costs.items())
        return lambda where: distance(where, self.goal) * per_hex

    def least_costs(self) -> dict[Hex, float]:
        costs = tuple(self.jump_costs.values())
        return least_costs(self.sector.size, self.goal, costs, self.sector.ports, self.fuelled)

    def search(
        self,
        estimate: Callable[[Hex], float],
        *,
        ceiling: Callable[[Hex], float] | None = None,
        most: int | None = None,
    ) -> Search:
        """Search, and drop any route that has cost more than the `ceiling` of a hex on reaching it."""
        voyage, goal, fuelled, costs = self.game.voyage, self.goal, self.fuelled, self.jump_costs
        size, ports, stop_cost = self.sector.size, self.sector.ports, self.stop_cost
        capacity, reach = self.game.player.design.fuel_capacity, len(costs)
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
                return Search(path[1:], tried, cost)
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
                    spent = cost + costs[hexes] + stop_penalty(there, ports, fuelled)
                    if stop_cost:
                        spent += stop_cost(there)
                    if (rival := queued.get(there)) and rival[0] < spent - _ROUNDING and rival[1] >= left:
                        continue
                    if ceiling and spent > ceiling(there):
                        continue
                    queued[there] = spent, left
                    heappush(frontier, (spent + estimate(there), spent, left, (*path, there)))
        return Search((), tried)


def next_stop(game: Game, goal: Hex, stop_cost: StopCost | None = None) -> Hex | None:
    """Return the first hex of the route, or the best guess where there is none."""
    way = route(game, goal, stop_cost=stop_cost)
    return way[0] if way else stop_without_route(game, goal)


def stop_without_route(game: Game, goal: Hex) -> Hex | None:
    """Return the safe hex nearest to the goal or, with no goal, any hex nearby."""
    voyage = game.voyage
    if voyage.sector is None:
        return None
    if not goal:
        return _way_out(game, voyage.sector)
    near = within(voyage.at, SAFE_JUMP, voyage.sector.size)
    return min(near, key=lambda where: distance(where, goal), default=None)


def _way_out(game: Game, sector: Sector) -> Hex | None:
    """Return the nearest hex that does not leave the ship in empty space with no fuel."""
    voyage = game.voyage

    def rank(where: Hex) -> tuple[bool, int]:
        return voyage.fuel < 2 and where not in sector.by_hex, distance(voyage.at, where)

    return min(within(voyage.at, game.rules.travel.reach, sector.size), key=rank, default=None)
