"""Judges travel in a scenario by playing out the rest of the voyage many times."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil
from statistics import fmean
from typing import TypeVar

from game.ai import budget
from game.ai.budget import Budget
from game.ai.damage_race import kept
from game.ai.fight_payoffs import VOYAGE
from game.ai.scenario_routes import find_route, first_jumps, goal_is_far
from game.rules import challenge, engine
from game.rules.choice import Choice, Verb
from game.rules.dice import Stream
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.travel import default_choice, jumps, port, routes, travel_choices
from game.rules.travel.hexes import Hex, distance
from game.rules.travel.sector import SAFE_JUMP

First = TypeVar("First", bound=Choice | None)
"""The choice that a voyage begins with; None for the usual one."""

_VOYAGES = 24
WORK = 24_000
"""The most work that the voyages from one position may take, as `budget` counts it."""
_A_STOP = 12
"""The work of each stop that the search for a route tries."""
_LONGEST = 30
"""The steps of a voyage that are played out. One that is still going then counts as made."""
_A_DAY = 0.0005
"""What a day costs, so that of two safe ways the shorter is the better."""
_DAYS_A_HEX = 3
"""What the rest of the way is likely to take, with some to spare."""
_HULL = Choice(Verb.BUY, "hull")


def upkeep(game: Game) -> Choice | None:
    """Return the upkeep that is due, with any hull repair that the credits and the deadline allow."""
    chore = default_choice.upkeep(game)
    if chore not in (None, _HULL) or port.why_not_buy(game, "hull"):
        return chore
    bill, food, voyage = port.bill(game, "hull"), game.food_days, game.voyage
    way = distance(voyage.at, voyage.destination) if voyage.destination else 0
    if voyage.day + bill.days + _DAYS_A_HEX * way > game.scenario.days:
        return None
    rich = voyage.credits - bill.cost >= 2 * game.ship.fuel_price
    return chore or (_HULL if rich and (food is None or food > bill.days) else None)


def default(view: Game) -> Choice:
    """Return the default choice, but by a route that is found with bounded work."""
    if jumps.why_not_jump(view) or default_choice.upkeep(view):
        return engine.default(view)
    if jumps.hours_to_climb(view):
        return travel_choices.CLIMB_OUT
    return next((Choice(Verb.JUMP, target) for target in first_jumps(view)), travel_choices.DRIFT)


def is_travel(choice: Choice) -> bool:
    """Whether a choice can be played out, which those of a plot's events and markets cannot."""
    return choice.verb in travel_choices.WITHOUT_ENCOUNTERS.kinds


def candidates(view: Game) -> list[Choice]:
    """Return the default first, and the other choices that are worth a look."""
    choices = list(filter(is_travel, engine.choices(view)))
    next_jumps = [Choice(Verb.JUMP, target) for target in first_jumps(view)]
    chores = [choice for choice in choices if choice.verb != Verb.JUMP and choice != travel_choices.CLIMB]
    return list(dict.fromkeys([default(view), *(c for c in next_jumps if c in choices), *chores]))


class VoyageSampler:
    """Plays out voyages from one position. All of them share one budget of work."""

    def __init__(self, view: Game) -> None:
        self.view, self._budget = view, Budget(WORK)
        self._stops: dict[tuple[Hex, int, bool], Hex | None] = {}
        self._along: dict[tuple[Hex, bool], tuple[Hex, int]] = {}
        """For each hex of a long route, the next, and the loads of fuel that it takes to reach more."""

    def sample(self, firsts: Sequence[First], streams: Iterable[Stream] = ()) -> dict[First, list[float]]:
        """How the voyage ends after each first choice, with each stream, for as long as the budget lasts.

        The lists are of one length, and empty if the budget does not cover one voyage for each choice.
        """
        results: dict[First, list[float]] = {first: [] for first in firsts}
        for stream in streams or (Stream.seeded("voyage", n) for n in range(_VOYAGES)):
            ends = [self._play_out(first, stream.copy()) for first in results]
            if self._budget.left < 0:
                break
            for each, end in zip(results.values(), ends, strict=True):
                each.append(end)
        return results

    def mean(self) -> float:
        """Return the mean prospects of playing on by the defaults, or an estimate if the budget is spent."""
        ends = self.sample([None])[None]
        return fmean(ends) if ends else _value_so_far(self.view, self.view.player.hull)

    def _play_out(self, first: Choice | None, stream: Stream) -> float:
        """Return the value of one voyage that begins with this choice and goes on by the defaults."""
        game, log = self.view.copy(), Log()
        game.dice, game.fight = stream, None
        game.ship.hull, game.ship.faults = self.view.player.hull, self.view.player.lasting_faults
        voyage, hull = game.voyage, 0
        for _ in range(_LONGEST):
            if game.outcome or self._budget.left < 0 or (not first and voyage.destination in ("", voyage.at)):
                break
            choice, first = first or self.usual(game), None
            if choice == travel_choices.DRIFT or not self._budget.spend(budget.travel_step(game, choice)):
                return 0.0
            if choice.verb == Verb.JUMP:
                hull = hull or game.ship.hull
            travel_choices.WITHOUT_ENCOUNTERS.perform(game, choice, log)
        return _value_so_far(game, hull or game.ship.hull)

    def usual(self, game: Game) -> Choice:
        """Return the upkeep that is due, or else the climb, or else the next jump of the careful route."""
        if chore := upkeep(game):
            return chore
        if jumps.why_not_jump(game):
            return challenge.default(game)
        if jumps.hours_to_climb(game):
            return travel_choices.CLIMB_OUT
        return Choice(Verb.JUMP, stop) if (stop := self._next_stop(game)) else travel_choices.DRIFT

    def _next_stop(self, game: Game) -> Hex | None:
        """Return the route's next hex. Routes are cached, and a long one is followed while fuel allows."""
        voyage, solvent = game.voyage, routes.can_buy_fuel(game)
        if (known := self._along.get((voyage.at, solvent))) and voyage.fuel >= known[1]:
            return known[0]
        key = (voyage.at, voyage.fuel, solvent)
        if key not in self._stops:
            found = find_route(game, brief=voyage.at != self.view.voyage.at)
            self._budget.spend(_A_STOP * found.tried)
            self._stops[key] = (
                found.way[0] if found.way else routes.stop_without_route(game, voyage.destination)
            )
            if voyage.sector and goal_is_far(game):
                fuelled, loads = routes.refuelling_hexes(game, voyage.sector), 0
                for here, there in reversed(list(pairwise(found.way))):
                    loads = 1 if there in fuelled else loads + 1
                    self._along.setdefault((here, solvent), (there, loads))
        return self._stops[key]


def _value_so_far(game: Game, hull: int) -> float:
    """Return the value of a voyage, supposing that the rest of it goes well by safe jumps."""
    voyage, travel = game.voyage, game.rules.travel
    way = distance(voyage.at, voyage.destination) if voyage.destination else 0
    if game.outcome or voyage.day + ceil(way / travel.reach) > game.scenario.days:
        return 0.0
    days = voyage.day + way / SAFE_JUMP * travel.days.mean
    return kept(VOYAGE, hull / game.ship.max_hull) * (1 - _A_DAY * min(200, days))
