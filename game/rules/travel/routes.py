"""The way to a hex by few and safe jumps, with fuel for each of them."""

from collections.abc import Callable
from heapq import heappop, heappush

from game.rules.state import Game
from game.rules.travel.hexes import Hex, distance, within
from game.rules.travel.jumps import misjump_risk
from game.rules.travel.sector import SAFE_JUMP, Sector

_RISK_PER_JUMP = 6
"""The points of misjump chance that a careful captain would make a whole jump more to avoid."""


Toll = Callable[[Hex], float]
"""What a stop in a hex costs, in jumps."""


def route(
    game: Game, goal: Hex, risk_per_jump: float = _RISK_PER_JUMP, toll: Toll | None = None
) -> list[Hex]:
    """The hexes to jump to, in order, after refuelling here if need be. Empty if there is no way."""
    voyage, ship = game.voyage, game.player
    if voyage.sector is None or not goal or goal == voyage.at:
        return []
    systems, size, reach = voyage.sector.by_hex, voyage.sector.size, game.rules.travel.reach
    capacity, solvent = ship.design.fuel_capacity, voyage.credits >= ship.design.chassis.refuel
    wells = {h for h, system in systems.items() if system.gas_giant or (system.port and solvent)}
    costs = {n: 1 + misjump_risk(ship, n, True) / risk_per_jump for n in range(1, reach + 1)}
    per_hex = min(cost / n for n, cost in costs.items())

    fuel = voyage.fuel or (capacity if voyage.at in wells else 0)
    frontier: list[tuple[float, float, int, tuple[Hex, ...]]] = [(0.0, 0.0, fuel, (voyage.at,))]
    best_fuel: dict[Hex, int] = {}
    while frontier:
        _, cost, fuel, path = heappop(frontier)
        here = path[-1]
        if here == goal:
            return list(path[1:])
        if fuel <= best_fuel.get(here, 0):
            continue
        best_fuel[here] = fuel
        for there in within(here, reach, size):
            left = capacity if there in wells else fuel - 1
            if there == goal or left > best_fuel.get(there, 0):
                system = systems.get(there)
                # Between equal routes, a port beats a gas giant, and either beats a dry stop.
                stop = 0.0 if system and system.port else 0.1 if there in wells else 0.2
                spent = cost + costs[distance(here, there)] + stop + (toll(there) if toll else 0.0)
                heappush(frontier, (spent + distance(there, goal) * per_hex, spent, left, (*path, there)))
    return []


def next_stop(game: Game, goal: Hex, toll: Toll | None = None) -> Hex | None:
    """The first hex of the route or, where there is none, the safe hex nearest to the goal."""
    voyage = game.voyage
    if way := route(game, goal, toll=toll):
        return way[0]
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
