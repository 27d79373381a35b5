"""Prices each first jump in a run, together with the best route on from it to the exit."""

from functools import cached_property
from math import erf, sqrt

from game.ai.run_values import STRANDED, WHOLE_RUN, RunValues
from game.rules.run import pursuit, sector_setup
from game.rules.run.run_jump_odds import jump_odds_in_run
from game.rules.run.stories import Battle, Change
from game.rules.travel.hexes import Hex, distance, place, within
from game.rules.travel.jumps import misjump_risk, plot

_EVENT = 0.03
_ACE = Battle(parting=False, won=Change(reward="rare", experience=2))
_FLEET = Battle(salvage=False, won=Change())
_NEW_STOCK = 0.22
"""The value of seeing a new port's stock, for a ship with credits to spare."""
_SCATTERED = 0.3
_CATASTROPHE = 0.1 * WHOLE_RUN
_DAY_AHEAD = 0.004
_DAY_LOST = 0.009
"""The extra cost of a day lost in a jump, since such days come many at once and use up the food."""
_JUMP = 0.012
"""The fixed cost of a jump: its food, and the chance that a plan made so far ahead fails."""
_HUNGER = 0.0015
_PLANNED_RISK = 0.1
_DEPTH = 8
_CHECKED = 6


class JumpValues:
    def __init__(self, values: RunValues) -> None:
        self.values, self.view = values, (view := values.view)
        assert view.voyage.sector
        self.systems, self.exit = view.voyage.sector.by_hex, view.voyage.destination
        self.size, self.reach = view.voyage.sector.size, view.rules.travel.reach
        ship = values.ship
        self.capacity = ship.design.fuel_capacity
        self.days = plot(view, within(view.voyage.at, 1, self.size)[0]).days.mean
        self.risks = {
            (n, refined): misjump_risk(ship, n, refined) / 100
            for n in view.rules.travel.leaps
            for refined in (True, False)
        }
        food = view.food_days
        self.hunger = 0.0 if food is None else _HUNGER * max(0.0, 3 * self.days - food) ** 2
        """What it costs to make the next stop anywhere but at a port."""
        self.load = -values.credits(-ship.design.chassis.refuel)
        self._onward: dict[tuple[Hex, int, bool, int], float] = {}
        self._stop_values: dict[tuple[Hex, int], float] = {}
        self._ahead: dict[Hex, list[tuple[Hex, int]]] = {}

    def _fights(self, hull: int) -> dict[str, float]:
        values, leg = self.values, self.values.leg
        usual = values.squads(values.locals, Battle(), hull)
        aces = tuple(squad for squad in leg.aces if squad.ships[0] not in values.run.flags)
        return {
            "usual": usual,
            "ace": values.squads(aces, _ACE, hull) if aces else usual,
            "fleet": min(-_JUMP, values.squads(leg.fleet, _FLEET, hull)),
        }

    @cached_property
    def fights(self) -> tuple[dict[str, float], dict[str, float]]:
        """The value of each kind of fight at the next stop and, with the hull mended, at later ones."""
        ship = self.values.ship
        soon = self._fights(ship.hull)
        return soon, self._fights(ship.max_hull) if ship.wounds else soon

    def _late(self, days_left: float, jumps: int) -> float:
        """Return the chance that this many jumps take the days left, or longer."""
        spread = 1.9 * sqrt(jumps)
        return 0.5 - 0.5 * erf((days_left - 0.5 - jumps * self.days - 0.8 * (jumps - 1)) / spread / sqrt(2))

    def stop_value(self, where: Hex, jumps: int) -> float:
        """Return the value of arriving at a hex as the last of this many jumps."""
        if (where, jumps) not in self._stop_values:
            self._stop_values[where, jumps] = self._stop_value(where, jumps)
        return self._stop_values[where, jumps]

    def _stop_value(self, where: Hex, jumps: int) -> float:
        view, values, run = self.view, self.values, self.values.run
        worth = -_JUMP
        if where == self.exit:
            worth -= WHOLE_RUN * self._late(pursuit.last_day(view) - view.voyage.day, jumps)
        if (system := self.systems.get(where)) is None:
            return worth
        fights, rules, lead = self.fights[jumps > 1], values.campaign.pursuit, pursuit.lead(view, where)
        sign, fight = (
            None if where in run.visited else run.signs[where],
            sector_setup.fight_chance(view, where) / 100,
        )
        found = fight * fights["ace" if sign == "ace" else "usual"]
        if sign in ("signal", "unknown"):
            found += (1 - fight) * _EVENT
        found += values.credits(sum(contract.pay for contract in run.contracts if contract.to == where))
        if system.port:
            found += self._port(where, jumps)
        elif jumps == 1:
            found -= self.hunger
        left = lead - jumps * (self.days + 0.8)
        if where == self.exit:
            kept = min(rules.most_carried, max(0, left) * rules.carried / 100)
            found += 0.0 if values.last else _DAY_AHEAD * kept
        else:
            found += min(1.0, max(0, rules.near - left) * rules.scouts / 100) * fights["fleet"] * 0.8
        overrun = self._late(lead, jumps)
        # The fleet meets the ship as it arrives and as it leaves, and shuts the port before a set piece.
        caught = 2 * fights["fleet"] - (0.1 if where == self.exit else 0.0)
        return worth + (1 - overrun) * found + overrun * caught

    def _port(self, where: Hex, jumps: int) -> float:
        values, view, ship = self.values, self.view, self.values.ship
        spare = max(0, view.voyage.credits - values.reserve)
        worth = 0.0
        if where not in values.run.markets:
            worth = _NEW_STOCK * spare / (spare + 4000) * (0.5 if jumps == 1 else 0.25)
        if jumps == 1:
            mended = min(ship.max_hull - ship.hull, spare // view.rules.ports.hull)
            worth += 0.35 * values.hull(mended)
        return worth + _JUMP

    def jump_value(self, target: Hex, hexes: int, fuel: int, refined: bool, jumps: int) -> float:
        """Return the value of a jump that leaves `fuel` loads, with the best route on from it."""
        worth, system = self.stop_value(target, jumps), self.systems.get(target)
        if risk := self.risks[hexes, refined]:
            lost = self.view.rules.travel.leaps[hexes].lost.mean
            worth -= risk * (lost * (self.values.day + _DAY_LOST) + (_SCATTERED if fuel else 0.75 * STRANDED))
        if target == self.exit:
            return worth
        if system and system.port and (jumps > 1 or self.view.voyage.credits >= self.values.reserve):
            return (
                worth - self.load * (self.capacity - fuel) + self.onward(target, self.capacity, True, jumps)
            )
        if system and system.gas_giant and fuel < self.capacity:
            skimmed = self.onward(target, self.capacity, refined and fuel > 0, jumps) - self.values.day
            return worth + (max(skimmed, self.onward(target, fuel, refined, jumps)) if fuel else skimmed)
        if fuel:
            return worth + self.onward(target, fuel, refined, jumps)
        return worth - STRANDED + self.onward(target, self.capacity, False, jumps + 1)

    def onward(self, here: Hex, fuel: int, refined: bool, jumps: int) -> float:
        """Return the value of the best route on from a hex, by systems that are further to the right."""
        key = (here, fuel, refined, jumps)
        if key not in self._onward:
            if here not in self._ahead:
                near = [h for h in within(here, self.reach, self.size) if h in self.systems]
                ahead = [h for h in near if place(h)[0] > place(here)[0] or h == self.exit]
                ways = [(h, distance(here, h)) for h in ahead]
                safer = [way for way in ways if self.risks[way[1], True] <= _PLANNED_RISK]
                self._ahead[here] = safer or ways
            ways = self._ahead[here] if jumps < _DEPTH else []
            worths = [self.jump_value(there, hexes, fuel - 1, refined, jumps + 1) for there, hexes in ways]
            self._onward[key] = max(worths, default=-5 * WHOLE_RUN)
        return self._onward[key]

    def first_jump_estimates(self, fuel: int, refined: bool) -> dict[Hex, float]:
        """Return the value of each first jump, by the same estimate that serves for later jumps."""
        here = self.view.voyage.at
        targets = within(here, self.reach, self.size)
        return {
            target: self.jump_value(target, distance(here, target), fuel - 1, refined, 1)
            for target in targets
        }

    @cached_property
    def first(self) -> dict[Hex, float]:
        voyage = self.view.voyage
        return self.first_jump_estimates(voyage.fuel, voyage.refined > 0)

    def exact(self, target: Hex, *, climbed: bool = True) -> float:
        """Return the value of a first jump, less its dangers as the rules' own odds give them."""
        odds = jump_odds_in_run(self.view, target, climbed=climbed)
        worth = self.first[target] - WHOLE_RUN * odds.death - _SCATTERED * odds.hungry
        # The dangers of a misjump are in the rough figure already; those of the well are not.
        return worth - _CATASTROPHE * (odds.catastrophic + 2 * odds.stranded) if odds.catastrophic else worth

    @cached_property
    def shortlist(self) -> dict[Hex, float]:
        """The few best first jumps from the top of the well, the best first."""
        best = sorted(self.first, key=lambda target: -self.first[target])[:_CHECKED]
        return dict(sorted(((target, self.exact(target)) for target in best), key=lambda entry: -entry[1]))
