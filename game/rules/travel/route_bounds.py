"""The least that a route from each hex to a goal can cost, which keeps a search of a large map narrow."""

from functools import lru_cache
from heapq import heappop, heappush
from math import inf

from game.rules.travel.hexes import Hex, Size, axial, every_hex

GAS_GIANT_STOP, DRY_STOP = 0.1, 0.2
"""What a stop costs, in jumps, where there is no port. They settle the choice between equal routes."""


def stop_penalty(where: Hex, ports: frozenset[Hex], fuelled: frozenset[Hex]) -> float:
    return 0.0 if where in ports else GAS_GIANT_STOP if where in fuelled else DRY_STOP


def _useful_lengths(jump_costs: tuple[float, ...]) -> set[int]:
    """Return the lengths of jump that two shorter jumps cannot always replace for as little."""
    cost = dict(enumerate(jump_costs, 1))
    return {n for n in cost if all(cost[n] < cost[a] + cost[n - a] + DRY_STOP for a in range(1, n))}


@lru_cache(maxsize=8)
def least_costs(
    size: Size, goal: Hex, jump_costs: tuple[float, ...], ports: frozenset[Hex], fuelled: frozenset[Hex]
) -> dict[Hex, float]:
    """Return the cost of the best route from each hex for a ship that needs no fuel.

    `jump_costs` has the cost of each length of jump, from 1 up. This is Dijkstra's search from the goal. For
    speed, the hexes are numbered on a grid of axial coordinates with a margin as wide as a jump.
    """
    reach, lengths = len(jump_costs), _useful_lengths(jump_costs)
    margin = reach + size[0]
    stride = size[1] + 2 * margin

    def number(where: Hex) -> int:
        q, r = axial(where)
        return (q + reach) * stride + r + margin

    steps = [
        (dq * stride + dr, jump_costs[length - 1])
        for dq in range(-reach, reach + 1)
        for dr in range(-reach, reach + 1)
        if (length := max(abs(dq), abs(dr), abs(dq + dr))) in lengths
    ]
    hexes = {number(where): where for where in every_hex(size)}
    # The margin starts below any cost, so the search never enters it.
    best = [inf if n in hexes else -1.0 for n in range((size[0] + 2 * reach + 1) * stride)]
    best[number(goal)] = 0.0
    frontier = [(0.0, number(goal))]
    while frontier:
        cost, there = heappop(frontier)
        if cost > best[there]:
            continue
        cost += stop_penalty(hexes[there], ports, fuelled)
        for step, jump in steps:
            if cost + jump < best[there + step]:
                best[there + step] = cost + jump
                heappush(frontier, (cost + jump, there + step))
    return {where: best[n] for n, where in hexes.items()}
