"""Travel in a scenario, judged by making the rest of the voyage many times over."""

from statistics import fmean

from game.ai.attrition import kept
from game.ai.stakes import VOYAGE
from game.rules import engine
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.events import Log
from game.rules.state import Game
from game.rules.travel import jumps, options, port
from game.rules.travel.hexes import Hex, distance
from game.rules.travel.routes import next_stop, route

_TEMPERS = (6, 1, 40)
"""Points of misjump chance that are worth a further jump: to a careful, a timid and a bold captain."""
_VOYAGES = 24
_LONGEST = 30
"""The steps of a voyage that are played out. One that is still going then counts as made."""
_A_DAY = 0.0005
"""What a day costs, so that of two safe ways the shorter is the better."""
_DAYS_A_HEX = 3
"""What the rest of the way is likely to take, with some to spare."""
_HULL = Choice("buy", "hull")


def first_jumps(game: Game) -> list[Hex]:
    """Where each kind of captain would jump next."""
    goal = game.voyage.destination
    ways = [way[0] for temper in _TEMPERS if (way := route(game, goal, temper))]
    return list(dict.fromkeys(ways)) or [stop for stop in [next_stop(game, goal)] if stop]


def upkeep(game: Game) -> Choice | None:
    """The core's chores and, with credits to spare, every dent. The hull waits if the deadline will not."""
    chore = options.upkeep(game)
    if chore not in (None, _HULL) or port.why_not_buy(game, "hull"):
        return chore
    bill, food, voyage = port.bill(game, "hull"), game.food_days, game.voyage
    way = distance(voyage.at, voyage.destination) if voyage.destination else 0
    if voyage.day + bill.days + _DAYS_A_HEX * way > game.scenario.days:
        return None
    rich = voyage.credits - bill.cost >= 2 * game.ship.design.chassis.refuel
    return chore or (_HULL if rich and (food is None or food > bill.days) else None)


def candidates(view: Game) -> list[Choice]:
    """The default first, and the other choices that are worth a look."""
    choices = engine.choices(view)
    leaps = [Choice("jump", target) for target in first_jumps(view)]
    chores = [choice for choice in choices if choice.verb != "jump" and choice != options.CLIMB]
    return list(dict.fromkeys([engine.default(view), *(c for c in leaps if c in choices), *chores]))


class Voyages:
    def __init__(self, view: Game) -> None:
        self.view = view
        self._stops: dict[tuple[Hex, int, bool], Hex | None] = {}

    def mean(self, first: Choice | None) -> float:
        return fmean(self.play_out(first, Stream.seeded("voyage", n)) for n in range(_VOYAGES))

    def play_out(self, first: Choice | None, stream: Stream) -> float:
        """How one voyage ends that begins with this choice and goes on by the defaults."""
        game, log = self.view.copy(), Log()
        game.dice, game.fight = stream, None
        game.ship.hull, game.ship.faults = self.view.player.hull, self.view.player.lasting_faults
        voyage, hull = game.voyage, 0
        for _ in range(_LONGEST):
            if game.outcome or (first is None and voyage.destination in ("", voyage.at)):
                break
            choice, first = first or self.usual(game), None
            if choice.verb == "jump":
                hull = hull or game.ship.hull
            options.perform(game, choice, log)
        if game.outcome or voyage.day > game.scenario.days:
            return 0.0
        return kept(VOYAGE, (hull or game.ship.hull) / game.ship.max_hull) * (
            1 - _A_DAY * min(200, voyage.day)
        )

    def usual(self, game: Game) -> Choice:
        """Upkeep, the climb and the careful route, which is not worked out twice."""
        if chore := upkeep(game):
            return chore
        if jumps.why_not_jump(game):
            return options.default(game)
        if jumps.hours_to_climb(game):
            return options.CLIMB_OUT
        voyage = game.voyage
        key = (voyage.at, voyage.fuel, voyage.credits >= game.ship.design.chassis.refuel)
        if key not in self._stops:
            self._stops[key] = next_stop(game, voyage.destination)
        return Choice("jump", stop) if (stop := self._stops[key]) else options.DRIFT
