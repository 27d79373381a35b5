"""Prices each first jump in a run, together with the best route on from it to the exit."""

from dataclasses import replace
from functools import cached_property
from math import erf, fsum, sqrt

from game.ai.run_values import STRANDED, WHOLE_RUN, RunValues
from game.rules.memo import Memo
from game.rules.run import battles, pursuit, sector_setup, sites
from game.rules.run.run_jump_odds import jump_odds_in_run
from game.rules.run.stories import Battle
from game.rules.travel.hexes import Hex, distance, place, within
from game.rules.travel.jumps import misjump_risk, plot
from game.rules.travel.sector import SAFE_JUMP

_EVENT, _SEQUEL = 0.1, 0.18
_NEW_STOCK = 0.22
"""The value of seeing a new port's stock, for a ship with credits to spare."""
_CAUGHT = 0.35
"""What a fight with the fleet costs beyond its own danger: a bad card, and hull with no time to mend it."""
_SCATTERED = 0.3
_RUINED = 0.15 * WHOLE_RUN
_DAY_LOST = 0.03
"""The extra cost of a day lost in a jump, since such days come many at once and use up the food."""
_DAY_BEHIND = 0.08
"""The further cost of each such day that brings the fleet upon the ship."""
_JUMP = 0.012
"""The fixed cost of a jump: its food, and the chance that a plan made so far ahead fails."""
_HUNGER = 0.0015
_PLANNED_RISK = 0.1
_DEPTH = 9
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
        self.load = -values.credits(-ship.fuel_price)
        self._onward: dict[tuple[Hex, int, bool, int], float] = {}
        self._stop_values: dict[tuple[Hex, int], float] = {}
        self._fights: dict[tuple[Hex, int], float] = {}
        self._leads = Memo[Hex, int](lambda where: pursuit.lead(view, where))
        self._ahead: dict[Hex, list[tuple[Hex, int]]] = {}

    def _fight(self, kind: Hex, jumps: int) -> float:
        """Return the value of a kind of fight, or of the one charted at a hex, as the last of some jumps.

        The hull is taken to be as it is at the next stop, and half mended at later ones.
        """
        ship = self.values.ship
        hull = ship.hull if jumps == 1 or not ship.wounds else (ship.hull + ship.max_hull + 1) // 2
        if (kind, hull) not in self._fights:
            self._fights[kind, hull] = self._fight_with(kind, hull)
        return self._fights[kind, hull]

    def _fight_with(self, kind: Hex, hull: int) -> float:
        values, leg = self.values, self.values.leg
        aces = tuple(squad for squad in leg.aces if squad.ships[0] not in values.run.flags)
        if (site := values.run.sites.get(kind)) and (squad := sites.squad_of(self.view, site)):
            # The chart says only that something hides, so one like the first stands in for it.
            seen = replace(squad, hidden=(squad.ships + squad.hidden)[:1] if squad.hidden else ())
            return values.battle(battles.charted_battle(seen, site.prizes, ace=squad in leg.aces), hull)
        if kind == "fleet":
            return min(0.0, values.squads(leg.fleet, battles.FLEET, hull)) - _CAUGHT
        if kind == "picket" and leg.pickets:
            return values.squads(leg.pickets, battles.PICKET, hull)
        if kind == "ace" and aces:
            return values.squads(aces, battles.ACE, hull)
        return values.squads(values.locals, Battle(), hull)

    def _site(self, where: Hex, jumps: int) -> float:
        """Return the value of what waits at a system that the fleet does not hold."""
        run = self.values.run
        if where in run.visited:
            return 0.0
        sign, site = run.signs[where], run.sites.get(where)
        if site and site.squad:
            return self._fight(where, jumps)
        if site:
            return _SEQUEL if site.story else fsum(map(self.values.reward, site.prizes))
        fight = sector_setup.fight_chance(self.view, where) / 100
        found = fight * self._fight("ace" if sign == "ace" else "usual", jumps) if fight else 0.0
        return found + (1 - fight) * _EVENT if sign in ("signal", "unknown") else found

    def _lead(self, where: Hex, jumps: int) -> float:
        """Return the usual lead over the fleet at a hex, after this many jumps."""
        return self._leads[where] - jumps * (self.days + 0.8)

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
        rules, lead = values.campaign.pursuit, self._leads[where]
        found, fleet = self._site(where, jumps), self._fight("fleet", jumps)
        found += values.credits(sum(contract.pay for contract in run.contracts if contract.to == where))
        if system.port:
            found += self._port(where, jumps)
        elif jumps == 1:
            found -= self.hunger
        left = self._lead(where, jumps)
        if where == self.exit:
            worth += values.at_exit(left)
        else:
            if where not in run.climbed:
                contested = min(100, values.leg.contested + pursuit.zone_danger(self.view, where))
                found += contested / 100 * min(0.0, self._fight("picket", jumps))
            found += min(1.0, max(0, rules.near - left) * rules.scouts / 100) * fleet
        overrun = self._late(lead, jumps)
        # The fleet meets the ship as it arrives and as it leaves, and shuts the port before a set piece.
        caught = 2 * fleet - (0.1 if where == self.exit else 0.0)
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
            behind = lost + self.values.campaign.pursuit.near - self._lead(target, jumps)
            worth -= risk * _DAY_BEHIND * min(lost, max(0.0, behind))
            worth -= risk * (lost * (self.values.day + _DAY_LOST) + (_SCATTERED if fuel else 0.75 * STRANDED))
        if target == self.exit:
            return worth
        if system and system.port and (jumps > 1 or self.view.voyage.credits >= self.values.reserve):
            return (
                worth - self.load * (self.capacity - fuel) + self.onward(target, self.capacity, True, jumps)
            )
        if system and system.has_unrefined and fuel < self.capacity:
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
        if odds.catastrophic:
            worth -= self._scattering * odds.catastrophic + STRANDED * odds.stranded
        return worth

    @cached_property
    def _scattering(self) -> float:
        """What it costs to be scattered: the jumps back to the route, and perhaps the drive."""
        rules = self.view.rules.travel
        astray = sqrt(rules.scatters) * (rules.scatter_die + 1) / 2 / SAFE_JUMP
        ruin = rules.drive_wrecked / 100 * (1 - rules.drive_only_damaged / 100)
        return _SCATTERED * astray + _RUINED * ruin

    @cached_property
    def shortlist(self) -> dict[Hex, float]:
        """The few best first jumps from the top of the well, the best first."""
        best = sorted(self.first, key=lambda target: -self.first[target])[:_CHECKED]
        return dict(sorted(((target, self.exact(target)) for target in best), key=lambda entry: -entry[1]))
