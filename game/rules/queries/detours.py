"""What a call at any hex of a run's sector costs, on the way to the exit."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from heapq import heapify, heappop, heappush

from game.rules.game_state import View
from game.rules.memo import MethodMemo
from game.rules.run import pursuit, run_default
from game.rules.travel import jumps, routes
from game.rules.travel.hexes import Hex, Size, every_hex, within
from game.rules.travel.route_bounds import stop_penalty

_Stop = tuple[Hex, int]
"""A hex, and the loads of fuel with which the ship leaves it."""
_Ways = dict[_Stop, tuple[float, tuple[Hex, ...]]]
"""For each stop, the least cost of reaching it and the hexes on the way."""


@dataclass(frozen=True)
class Detour:
    """A careful way to the exit through one hex, by safe jumps of average length."""

    there: tuple[Hex, ...]
    """The stops as far as the hex itself; below, those after it."""
    onward: tuple[Hex, ...]
    jumps: int
    """The jumps that it adds to the suggested route; below, the days."""
    days: int
    lead: int
    """The days of lead over the fleet on reaching the hex; below, on reaching the exit."""
    exit_lead: int


def _cheapest(starts: Iterable[_Stop], steps: Callable[[_Stop], list[tuple[_Stop, float]]]) -> _Ways:
    """Find the cheapest way from any of the starts to every stop, by Dijkstra's search."""
    ways: _Ways = dict.fromkeys(starts, (0.0, ()))
    frontier = [(0.0, stop) for stop in ways]
    heapify(frontier)
    while frontier:
        cost, stop = heappop(frontier)
        least, hexes = ways[stop]
        if cost > least:
            continue
        hexes += (stop[0],)
        for other, more in steps(stop):
            if (known := ways.get(other)) is None or cost + more < known[0]:
                ways[other] = cost + more, hexes
                heappush(frontier, (cost + more, other))
    return ways


@dataclass(frozen=True)
class _Network:
    """All that decides the cheapest ways across a sector."""

    size: Size
    fuelled: frozenset[Hex]
    tanks: int
    safe: int
    """The longest jump that has no risk."""
    costs: tuple[float, ...]
    """The cost of a stop in each hex, in the order of `every_hex`."""

    @cached_property
    def _cost(self) -> dict[Hex, float]:
        return dict(zip(every_hex(self.size), self.costs, strict=True))

    def _left(self, where: Hex, fuel: int) -> int:
        """Return the fuel with which a hex is left, after jumping to it with so much."""
        return self.tanks if where in self.fuelled else fuel - 1

    @cached_property
    def _arrivals(self) -> dict[int, dict[Hex, tuple[_Stop, float]]]:
        """By the fuel before a jump and the hex jumped to, the stop that is made there and its cost."""
        return MethodMemo(self._arrivals_with)

    def _arrivals_with(self, fuel: int) -> dict[Hex, tuple[_Stop, float]]:
        return {at: ((at, self._left(at, fuel)), cost) for at, cost in self._cost.items()}

    def forward(self, stop: _Stop) -> list[tuple[_Stop, float]]:
        here, fuel = stop
        if not fuel:
            return []
        arrivals = self._arrivals[fuel]
        return [arrivals[there] for there in within(here, self.safe, self.size)]

    def backward(self, stop: _Stop) -> list[tuple[_Stop, float]]:
        here, left = stop
        cost, tanks, fuelled = self._cost[here], self.tanks, self.fuelled
        return [
            ((before, fuel), cost)
            for fuel in range(1, tanks + 1)
            if self._left(here, fuel) == left
            for before in within(here, self.safe, self.size)
            if fuel == tanks or before not in fuelled
        ]


@lru_cache(maxsize=2)
def _both_ways(network: _Network, start: _Stop, goal: Hex) -> tuple[_Ways, _Ways]:
    """Return the ways from the start to each stop, and those from the goal back to each."""
    ends = [(goal, fuel) for fuel in range(network.tanks + 1)]
    return _cheapest([start], network.forward), _cheapest(ends, network.backward)


class Detours:
    """The suggested route, and every detour from it. It is stale once the game changes."""

    def __init__(self, view: View) -> None:
        voyage, ship, sector = view.voyage, view.player, view.voyage.sector
        assert sector
        self._view, self._days, self._tanks = view, jumps.jump_days(view).mean, ship.design.fuel_capacity
        self.route = tuple(run_default.suggested_route(view))
        self.exit_lead = self._lead(voyage.destination, len(self.route))
        """The lead with which the suggested route reaches the exit."""
        fuelled, caution = routes.refuelling_hexes(view, sector), run_default.stop_cost(view)
        lengths = range(1, view.rules.travel.reach + 1)
        safe = max((n for n in lengths if not jumps.misjump_risk(ship, n, True)), default=1)
        costs = (1 + stop_penalty(at, sector.ports, fuelled) + caution(at) for at in every_hex(sector.size))
        network = _Network(sector.size, fuelled, self._tanks, safe, tuple(costs))
        fuel = self._tanks if voyage.at in fuelled else voyage.fuel
        self._out, self._home = _both_ways(network, (voyage.at, fuel), voyage.destination)

    def _lead(self, where: Hex, jumps_made: int) -> int:
        return pursuit.lead(self._view, where) - round(jumps_made * self._days)

    def via(self, where: Hex) -> Detour | None:
        """Return the way through a hex, or None if the ship is there or the fuel allows no safe way."""
        if where == self._view.voyage.at:
            return None
        if where in self.route:
            cut = self.route.index(where) + 1
            return self._detour(self.route[:cut], self.route[cut:])
        stops = [(where, fuel) for fuel in range(self._tanks + 1)]
        stops = [stop for stop in stops if stop in self._out and stop in self._home]
        if not stops:
            return None
        # A hex that is one safe jump away is reached in that jump, as it would be by Enter on the map.
        best = min(stops, key=lambda s: (len(self._out[s][1]) > 1, self._out[s][0] + self._home[s][0]))
        return self._detour((*self._out[best][1][1:], where), self._home[best][1][::-1])

    def _detour(self, there: tuple[Hex, ...], onward: tuple[Hex, ...]) -> Detour:
        total = len(there) + len(onward)
        exit_lead = self._lead(self._view.voyage.destination, total)
        extra, days = total - len(self.route), self.exit_lead - exit_lead
        return Detour(there, onward, extra, days, self._lead(there[-1], len(there)), exit_lead)
