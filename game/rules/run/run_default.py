"""What Enter does between the fights of a run, and the route that the map suggests."""

from functools import cache

from game.rules.choice import Choice, Offer, Verb
from game.rules.game_state import Game
from game.rules.run.preparing_choices import Prepare
from game.rules.run.pursuit import lead, run_of, waits_for_the_fleet, zone_danger
from game.rules.run.reward_choices import displaced_escort, reward_named
from game.rules.run.run_choices import CHOICES
from game.rules.run.sector_choices import CONFRONT, DISTRESS, ONWARD, at_exit
from game.rules.run.stories import Result
from game.rules.run.story_play import current, option_named
from game.rules.travel import default_choice, jumps, port
from game.rules.travel.hexes import Hex
from game.rules.travel.routes import StopCost, next_stop, route
from game.rules.travel.travel_choices import CLIMB_OUT, DRIFT

_STOP_COSTS = {None: 0.7, "ace": 0.8, "hostile": 0.4, "unknown": 0.2}
"""The cost, in jumps, of a stop in an empty hex and of one under each sign of a fight."""
_PORTLESS_COST = 1.2
"""The cost of a next stop with no port, when the ship has two wounds or food for under `_LOW_FOOD` days."""
_LOW_FOOD = 24
_SPARE_DAYS = 3
_SAFE_LEAD = 12
"""The days of lead that an event is not let cut into, as the next jump may use up half of them."""
_AMPLE_LEAD, _DAYS_A_JUMP = 20, 6
"""A stop that the fleet takes in fewer days than the first costs a jump for each so many that it is short."""
_REPAIRS = Choice(Verb.TAKE, "repairs")


def default(game: Game) -> Choice:
    phase = run_of(game).phase
    if phase == "system":
        return _travel_default(game)
    offer = CHOICES.offer(game)
    if phase == "story" and current(game).where != "boss":
        sound = [c for c, reason in offer.items() if reason is None and _can_spare(game, c)]
        offer = dict.fromkeys([c for c in sound if not _is_wasted(game, c)] or sound) or offer
    return first_pick(game, offer)


def _is_wasted(game: Game, choice: Choice) -> bool:
    """Whether all that an event's option gives is hull, to a ship that has lost none."""
    result = option_named(game, choice.what).then
    only_hull = result == Result(text=result.text, hint=result.hint, days=result.days, hull=result.hull)
    return only_hull and result.hull > 0 and game.ship.hull == game.ship.max_hull


def _can_spare(game: Game, choice: Choice) -> bool:
    """Whether the ship can spare what an event's option may cost: days of lead, hull, a fight or the game."""
    option, ship = option_named(game, choice.what), game.ship
    for result in filter(None, (option.then, option.otherwise)):
        days = result.days - result.delay
        if days > 0 and lead(game) - days < _SAFE_LEAD:
            return False
        if ship.wounds and (result.battle or result.hull < 0):
            return False
        if result.ending and not result.passage:
            return False
    return True


def first_pick(game: Game, offer: Offer) -> Choice:
    """Return the first open option or reward, except where a rule of thumb has a better one."""
    run = run_of(game)
    old = displaced_escort(game) if run.phase == "prize" else None
    if old and old.design.chassis.hull >= run.prizes[0].design.chassis.hull:
        return Choice(Verb.RANSOM, run.prizes[0].design.name)
    if run.phase == "reward" and _REPAIRS in offer and game.ship.wounds > 1:
        return _REPAIRS
    return next(c for c, reason in offer.items() if reason is None and not _gives_something_up(game, c))


def _gives_something_up(game: Game, choice: Choice) -> bool:
    """Whether a choice takes a reward by selling a part or dropping an item."""
    return bool(choice.target) and reward_named(game, choice.what).kind in ("part", "item")


def _preparation(game: Game) -> Choice | None:
    """Return the first way to prepare for the boss that leaves some days of lead, and of food."""
    prepare, food = Prepare(), game.food_days
    for choice, reason in prepare.offer(game).items():
        odds = prepare.odds(game, choice)
        if not reason and odds.lead >= _SPARE_DAYS and (food is None or food - odds.days >= _LOW_FOOD // 2):
            return choice
    return None


def _travel_default(game: Game) -> Choice:
    """Return the upkeep that is due, or else the next step of the suggested route."""
    chore = default_choice.upkeep(game)
    if chore == Choice(Verb.BUY, "hull") and waits_for_the_fleet(game, port.bill(game, "hull").days):
        chore = None
    if at_exit(game):
        return chore or _preparation(game) or (ONWARD if run_of(game).cleared else CONFRONT)
    if chore or jumps.why_not_jump(game):
        choice = chore or default_choice.default(game)
        return DISTRESS if choice == DRIFT else choice
    if jumps.hours_to_climb(game):
        return CLIMB_OUT
    goal = game.voyage.destination
    return Choice(Verb.JUMP, next_stop(game, goal, stop_cost(game)) or goal)


def suggested_route(game: Game) -> list[Hex]:
    """Return the stops of a careful route to the exit. It is empty if there is none."""
    return route(game, game.voyage.destination, stop_cost=stop_cost(game))


def stop_cost(game: Game) -> StopCost:
    """Return what a careful route counts against a stop in each hex."""
    run, voyage, food = run_of(game), game.voyage, game.food_days
    assert voyage.sector
    systems, near = voyage.sector.by_hex, frozenset(jumps.targets(game))
    needs_port = game.ship.wounds > 1 or (food is not None and food < _LOW_FOOD)

    def cost_of(where: Hex) -> float:
        cost = _STOP_COSTS.get(run.sign(where), 0.0) + zone_danger(game, where) / 100
        cost += max(0, _AMPLE_LEAD - lead(game, where)) / _DAYS_A_JUMP
        if needs_port and where in near and not (where in systems and systems[where].port):
            cost += _PORTLESS_COST
        return cost

    return cache(cost_of)
