"""Cuts a run's sectors out of a larger star map, as stretches that join up into one journey.

A stretch is a window of the map, turned by a multiple of 60 degrees so that it is flown from left to right.
The journey is planned backwards from its last port. All the stretches of a stage end at the same port, and
begin within a jump of the port at which the stage before ends.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from math import inf
from statistics import mode

from game.rules.dice import Stream
from game.rules.memo import Memo
from game.rules.run.campaign import Campaign, Stretch
from game.rules.scenario import Scenario
from game.rules.travel.hexes import (
    Axial,
    Hex,
    Size,
    axial,
    every_hex,
    hex_at,
    place,
    turned,
    within,
)
from game.rules.travel.sector import SAFE_JUMP, Sector, System

_PASSAGE = 5
"""The most hexes from one stage's exit to the entrance of the next."""
_FEWEST_SYSTEMS, _FEWEST_PORTS = 15, 3
_SPARE_JUMPS = 3
"""How many more safe jumps a crossing may need than one in a straight line."""
_JOURNEYS = 4
"""How many journeys are planned for a seed, of which the best is flown."""
_TURN_COSTS = (0, 8, 8, 4, 8, 8)
"""Costs are in systems: a stretch costs 1 for each system that it has too many or too few."""
_JUMP_COST, _DRY_START_COST = 8, 10
"""For each safe jump above the least, and for an entrance that has no port."""
_REVISIT_COST = 4
"""For each world that another stage has too."""
_SHARED_COST, _SAME_COST = 1.5, 1000
"""For each world that two stretches of one stage share, and for their being the same window."""
_EDGE_COST = 2
"""For each row by which a crossing's two ends together lie off the middle, which leaves less in reach."""
_WHIM = 20
"""The die that is added to the cost of each window, so that seeds do not all favour the same ones."""
_HEADINGS = ("east", "south-east", "south-west", "west", "north-west", "north-east")
"""Where the right of the chart lies on the map, for each turn."""


@dataclass(frozen=True)
class _Window:
    """A window of the map that can be crossed to its exit."""

    origin: Axial
    turn: int
    systems: dict[Hex, System]
    """The map's systems, by their hexes in the window."""
    entrances: dict[Hex, float]
    """Where a crossing may begin, and what it costs from there."""
    exit: Hex
    worlds: frozenset[Hex]
    """The hexes that its systems have on the map."""


_Crossing = tuple[_Window, Hex]
"""A window and an entrance."""


@cache
def _offsets(size: Size, turn: int) -> dict[Hex, Axial]:
    """Return how far each hex of a window is from its origin on the map, from the last column back."""
    return {where: turned(axial(where), turn) for where in reversed(every_hex(size))}


@cache
def _ahead(where: Hex, size: Size) -> tuple[Hex, ...]:
    return tuple(there for there in within(where, SAFE_JUMP, size) if place(there)[0] > place(where)[0])


class _Planner:
    """Plans journeys across one map, for one campaign's size and density of sector."""

    def __init__(self, star_map: Sector, campaign: Campaign, dice: Stream) -> None:
        self.dice = dice
        self.map, self.size = star_map, mode(leg.size for leg in campaign.legs)
        legs, hexes = campaign.legs, self.size[0] * self.size[1]
        self.usual_systems = sum(leg.density for leg in legs) * hexes // (100 * len(legs))
        self.usual_ports = sum(leg.ports for leg in legs) * self.usual_systems // (100 * len(legs))
        self.least_jumps = -(-(self.size[0] - 1) // SAFE_JUMP)
        self.at = {axial(system.hex): system for system in star_map.systems}
        self.ports = [system.hex for system in star_map.systems if system.port and system.zone != "red"]
        self._port_set = frozenset(self.ports)
        self.windows = Memo[Hex, list[_Window]](lambda port: list(self._windows(port)))
        self.feeders = Memo[Hex, dict[Hex, list[_Crossing]]](self._feeders)
        self.can_end = Memo[tuple[Hex, int], bool](lambda key: self._can_end(*key))

    def _windows(self, port: Hex) -> Iterator[_Window]:
        """Yield every window that can be crossed to a port in its last column."""
        (columns, rows), (q, r), at = self.size, axial(port), self.at
        for turn in range(len(_HEADINGS)):
            offsets = _offsets(self.size, turn)
            for end in (hex_at(columns, row) for row in range(2, rows)):
                q0, r0 = q - offsets[end][0], r - offsets[end][1]
                systems = {h: s for h, (dq, dr) in offsets.items() if (s := at.get((q0 + dq, r0 + dr)))}
                if entrances := self._entrances(systems, end, _TURN_COSTS[turn] + self.dice.d(_WHIM)):
                    worlds = frozenset(system.hex for system in systems.values())
                    yield _Window((q0, r0), turn, systems, entrances, end, worlds)

    def _entrances(self, systems: dict[Hex, System], end: Hex, cost: int) -> dict[Hex, float]:
        """Return the hexes of the first column from which safe jumps, each to fuel, lead to the exit."""
        ports = sum(system.port for system in systems.values())
        if len(systems) < min(_FEWEST_SYSTEMS, self.usual_systems) or ports < _FEWEST_PORTS:
            return {}
        jumps = {end: 0}
        for where, system in systems.items():
            if system.has_fuel and (onward := [jumps[h] for h in _ahead(where, self.size) if h in jumps]):
                jumps[where] = 1 + min(onward)
        cost += abs(len(systems) - self.usual_systems) + 2 * max(0, self.usual_ports - ports)
        entrances, rows = {}, self.size[1]
        for row in range(1, rows + 1):
            spare = jumps.get(where := hex_at(1, row), inf) - self.least_jumps
            if spare <= _SPARE_JUMPS and systems[where].zone != "red":
                aside = _EDGE_COST * abs(row + place(end)[1] - rows - 1)
                dry = 0 if systems[where].port else _DRY_START_COST
                entrances[where] = cost + _JUMP_COST * spare + aside + dry
        return entrances

    def _crossings(self, port: Hex) -> list[_Crossing]:
        return [(window, start) for window in self.windows[port] for start in window.entrances]

    def _openings(self, port: Hex) -> list[_Crossing]:
        """Return the crossings to a port with which a run can begin, which are those from another port."""
        return [(window, start) for window, start in self._crossings(port) if window.systems[start].port]

    def _feeders(self, port: Hex) -> dict[Hex, list[_Crossing]]:
        """Return the crossings to a port, by each port at which the stage before them could end."""
        found: dict[Hex, list[_Crossing]] = {}
        for window, start in self._crossings(port):
            for before in within(window.systems[start].hex, _PASSAGE, self.map.size):
                if before in self._port_set:
                    found.setdefault(before, []).append((window, start))
        return found

    def _can_end(self, port: Hex, stage: int) -> bool:
        """Whether a journey can reach a port at the end of a stage, counted from 0."""
        if stage == 0:
            return bool(self._openings(port))
        return any(self.can_end[before, stage - 1] for before in self.feeders[port])

    def _best(self, crossings: list[_Crossing], count: int, seen: set[Hex]) -> tuple[float, list[_Crossing]]:
        """Return the mean cost of the best few crossings, and those. They differ as much as they can."""
        costs: list[float] = [
            w.entrances[start] + _REVISIT_COST * len(w.worlds & seen) for w, start in crossings
        ]
        total, chosen = 0.0, []
        for _ in range(count):
            best = costs.index(min(costs))
            total += costs[best]
            chosen.append(crossings[best])
            taken = crossings[best][0]
            for n, (window, _) in enumerate(crossings):
                costs[n] += (
                    _SAME_COST if window is taken else _SHARED_COST * len(window.worlds & taken.worlds)
                )
        return total / count, chosen

    def journey(self, port: Hex, counts: list[int]) -> tuple[float, list[list[_Crossing]]]:
        """Return the cost of a journey to a port, and so many crossings for each of its stages."""
        total, stages, seen = 0.0, list[list[_Crossing]](), set[Hex]()
        for stage in range(len(counts) - 1, 0, -1):
            ranked = {
                before: self._best(crossings, counts[stage], seen)
                for before, crossings in self.feeders[port].items()
            }
            in_order = sorted(
                ranked, key=lambda before: ranked[before][0] + self._doubling_back(before, ranked[before][1])
            )
            port = next(before for before in in_order if self.can_end[before, stage - 1])
            cost, chosen = ranked[port]
            total, stages = total + cost, [chosen, *stages]
            seen.update(*(window.worlds for window, _ in chosen))
        cost, chosen = self._best(self._openings(port), counts[0], seen)
        return total + cost, [chosen, *stages]

    @staticmethod
    def _doubling_back(before: Hex, chosen: list[_Crossing]) -> int:
        """Return the cost of doubling back, where a stage's exit lies inside the next stage."""
        return _JUMP_COST * sum(before in window.worlds for window, _ in chosen)

    def stretch(self, window: _Window, start: Hex) -> Stretch:
        systems = tuple(replace(window.systems[where], hex=where) for where in sorted(window.systems))
        return Stretch(
            Sector(self.size, systems, self.map.name, window.origin, window.turn), start, window.exit
        )


def why_not_flown(star_map: Sector, campaign: Campaign) -> str | None:
    """Say why no journey crosses a map, or return None if one does, in which case every seed finds one."""
    planner, stages = _Planner(star_map, campaign, Stream.seeded("any")), len(campaign.stages)
    if any(planner.can_end[port, stages - 1] for port in planner.ports):
        return None
    (columns, rows), worlds = planner.size, len(star_map.systems)
    if max(star_map.size) < columns:
        return f"it is {star_map.size[0]} by {star_map.size[1]} hexes, and each stage is {columns} hexes long"
    if len(planner.ports) < _FEWEST_PORTS:
        return (
            f"it needs at least {_FEWEST_PORTS} starports of class A or B outside red zones, and has "
            f"{len(planner.ports)} among its {worlds} {'world' if worlds == 1 else 'worlds'}"
        )
    if any(planner.can_end[port, 0] for port in planner.ports):
        return f"some stretches of it can be crossed, but no {stages} of them join up within {_PASSAGE} hexes"
    return (
        f"its {worlds} worlds are too far apart. No stretch of {columns} by {rows} hexes has "
        f"{min(_FEWEST_SYSTEMS, planner.usual_systems)} worlds, {_FEWEST_PORTS} starports of class A or B, "
        f"and a way across to one of them by jumps of {SAFE_JUMP} hexes or less, each to fuel"
    )


def cut(star_map: Sector, campaign: Campaign, whole: Campaign, dice: Stream) -> dict[str, Stretch]:
    """Return a stretch for each sector that a campaign was dealt from a `whole` one, by the sector's name."""
    planner, counts = _Planner(star_map, whole, dice), [len(legs) for legs in campaign.stages]
    journeys = []
    for port in dice.shuffled(planner.ports):
        if planner.can_end[port, len(counts) - 1]:
            journeys.append(planner.journey(port, counts))
        if len(journeys) == _JOURNEYS:
            break
    _, stages = min(journeys, key=lambda journey: journey[0])
    found: dict[str, Stretch] = {}
    for legs, crossings in zip(campaign.stages, stages, strict=True):
        # The sector that is known for having fewer ports gets the stretch that has.
        stretches = sorted((planner.stretch(*each) for each in crossings), key=_share_of_ports)
        found.update(
            zip((leg.name for leg in sorted(legs, key=lambda leg: leg.ports)), stretches, strict=True)
        )
    return found


def _share_of_ports(stretch: Stretch) -> int:
    return 100 * len(stretch.sector.ports) // len(stretch.sector.systems)


def _named(stretch: Stretch, where: Hex) -> str:
    return f"{stretch.sector.by_hex[where].name} ({stretch.sector.number(where)})"


def flown_across(scenario: Scenario, stretches: dict[str, Stretch]) -> Scenario:
    """Return a dealt run with a stretch for each sector, and with texts and figures that are true of it."""
    campaign = scenario.campaign
    assert campaign
    legs = []
    for leg in campaign.legs:
        stretch = stretches[leg.name]
        sector = stretch.sector
        legs.append(
            replace(
                leg,
                text=f"{leg.text} From {_named(stretch, stretch.start)}, heading {_HEADINGS[sector.turn]}.",
                size=sector.size,
                ports=_share_of_ports(stretch),
                exit=sector.by_hex[stretch.end].name,
            )
        )
    last = campaign.stages[-1][0]
    court = stretches[last.name]
    variant = replace(campaign.variant, star_map=court.sector.name)
    return replace(
        scenario,
        briefing=f"{scenario.briefing} Charts of {court.sector.name} call it {_named(court, court.end)}.",
        campaign=replace(campaign, legs=tuple(legs), variant=variant, star_map=None, stretches=stretches),
    )
