"""The expert between the fights of a run. It knows no part, talent or event by name, only by its data."""

from collections.abc import Iterator, Sequence
from math import fsum

from game.ai.jump_values import JumpValues
from game.ai.leaning import FREE, Leaning
from game.ai.run_values import STRANDED, WHOLE_RUN, RunValues
from game.ai.trade_values import TradeValues
from game.ai.trial_values import trial_value
from game.rules.choice import Choice, Offer, Verb
from game.rules.game_state import Game
from game.rules.run import run_mode, sector_choices, sector_setup
from game.rules.run.pursuit import forks_ahead, lead, run_of
from game.rules.run.story_choices import OptionOdds
from game.rules.travel import default_choice, jumps, port
from game.rules.travel import travel_choices as travel

_TIE_BREAK = 1e-4
"""A tiny value, which puts a chore ahead of choices that can as well be made after it."""
_LEAST_FOOD_GAIN = 0.002
"""The least value for which more food is bought."""
_UPKEEP = (Verb.RESTOCK, Verb.BUY, Verb.MEND, Verb.DISTRESS)
_TRADES = (Verb.FIT, Verb.SELL, Verb.TRADE, Verb.HIRE, Verb.DISMISS, Verb.ACCEPT, Verb.SHOP, Verb.PURGE)
_PRICED = (*_UPKEEP, *_TRADES, Verb.PREPARE, Verb.SKIM, Verb.CONFRONT, Verb.ONWARD, Verb.CLIMB, Verb.JUMP)
"""The verbs of the `system` phase that are priced from their odds. Any other is priced by trying it."""
_NEEDS = {"fuel": 0.05, "ammo": 0.02, "repairs": 0.06}
"""The cost of leaving a port short of each ware."""
_ONE_SECTOR = 0.5
"""What strength for one sector is worth, as a share of strength for good."""
_DETOUR_COST = 0.3
"""The cost of jumping away from a sector's exit, or of being in port when the fleet comes."""


def choose(view: Game) -> Choice:
    return Captain()(view)


class Captain:
    """The expert for one run. It does not look again at what it has turned down, until it has moved on."""

    def __init__(self, leaning: Leaning = FREE) -> None:
        self._leaning, self._passed = leaning, set[Choice]()
        self._visit: object = None

    def __call__(self, view: Game) -> Choice:
        run = run_of(view)
        if (visit := (run.leg, view.tally.jumps, view.tally.fights, run.rewards, run.prizes)) != self._visit:
            self._visit, self._passed = visit, set()
        passed = self._passed if run.phase == "system" else None
        worths = _worths(RunValues(view, self._leaning), (), passed, thorough=False)
        return max(worths, key=worths.__getitem__)


def appraise(view: Game, also: Sequence[Choice] = ()) -> dict[Choice, float]:
    """Return the value of the likely choices, and of those in `also`, as shares of the prospects."""
    return {
        choice: worth / WHOLE_RUN
        for choice, worth in _worths(RunValues(view), also, None, thorough=True).items()
    }


def next_jump(view: Game) -> Choice | None:
    return Choice(Verb.JUMP, next(iter(JumpValues(RunValues(view)).shortlist)))


def early_jump_share(view: Game, target: str) -> float:
    """Return the share of the prospects that is kept by jumping at once, and not by the best safe jump."""
    jump_values = JumpValues(RunValues(view))
    loss = max(jump_values.shortlist.values()) - jump_values.exact(target, climbed=False)
    if view.voyage.at == view.voyage.destination:
        loss += 2 * _DETOUR_COST
    return min(1.0, max(0.0, 1 - loss / WHOLE_RUN))


def _chores(
    values: RunValues,
    jump_values: JumpValues,
    offer: Offer,
    also: Sequence[Choice],
    passed: set[Choice] | None,
) -> Iterator[dict[Choice, float]]:
    """Yield the gains of what can be done before leaving, in groups, in the order that they are seen to."""
    open_now = [choice for choice, reason in offer.items() if reason is None]
    yield {c: _upkeep(values, jump_values, c) for c in open_now if c.verb in _UPKEEP}
    yield {c: values.preparing(c.what) for c in open_now if c.verb == Verb.PREPARE}
    if trades := {choice: reason for choice, reason in offer.items() if choice.verb in _TRADES}:
        yield TradeValues(values, trades, also, passed).worths()
    yield {c: trial_value(values, c) for c in open_now if c.verb not in _PRICED}
    yield {c: _upkeep(values, jump_values, c) for c in open_now if c.verb == Verb.SKIM}


def _worths(
    values: RunValues, also: Sequence[Choice], passed: set[Choice] | None, *, thorough: bool
) -> dict[Choice, float]:
    view = values.view
    offer = run_mode.CHOICES.offer(view)
    match values.run.phase:
        case "story":
            return {c: _option(values, c) for c, reason in offer.items() if reason is None}
        case "prize" | "reward":
            return TradeValues(values, offer, also).worths()
    jump_values, chores = JumpValues(values), dict[Choice, float]()
    for group in _chores(values, jump_values, offer, also, passed):
        chores |= group
        if not thorough and any(gain > 0 for gain in chores.values()):
            return chores
    # Until the ship leaves, the best chore can still be done, so other choices keep its gain.
    pending = max([0.0, *chores.values()])
    worths = {
        c: pending + (gain * _TIE_BREAK if gain > 0 else gain - _TIE_BREAK) for c, gain in chores.items()
    }
    if sector_choices.CONFRONT in offer:
        worths[sector_choices.CONFRONT] = 0.0
    worths |= _forks(values, [choice for choice in offer if choice.verb == Verb.ONWARD])
    at_exit, can_jump = view.voyage.at == view.voyage.destination, jumps.why_not_jump(view) is None
    if jumps.hours_to_climb(view):
        waste = _TIE_BREAK if at_exit or not can_jump else 0.0
        worths |= {travel.CLIMB_OUT: pending - 3 * waste, travel.CLIMB: pending - 3 * waste - _TIE_BREAK**2}
    if can_jump and (thorough or not (at_exit or jumps.hours_to_climb(view))):
        best = max(jump_values.shortlist.values()) + (_DETOUR_COST if at_exit else 0.0)
        for target in (*jump_values.shortlist, *(choice.what for choice in also if choice.verb == Verb.JUMP)):
            worths[Choice(Verb.JUMP, target)] = jump_values.exact(target, climbed=False) - best
    if not (pending or at_exit or can_jump):
        worths[run_mode.default(view)] = _TIE_BREAK
    return worths


def _forks(values: RunValues, choices: list[Choice]) -> dict[Choice, float]:
    """Return what each way on falls short of the best, by how its sector's rule suits the ship."""
    worths = {
        choice: values.design(sector_setup.with_rule(values.ship.design, values.leg, leg)) * _ONE_SECTOR
        for choice, (leg, _) in zip(choices, forks_ahead(values.view), strict=False)
    }
    return {choice: worth - max(worths.values()) for choice, worth in worths.items()}


def _option(values: RunValues, choice: Choice) -> float:
    odds = run_mode.CHOICES.odds(values.view, choice)
    if not isinstance(odds, OptionOdds):
        return trial_value(values, choice)
    worth = values.result(odds.then)
    if odds.otherwise:
        worth = odds.chance * worth + (1 - odds.chance) * values.result(odds.otherwise)
    return worth + values.credits(-odds.price) + values.food(-odds.rations) + values.fuel(-odds.loads)


def _upkeep(values: RunValues, jump_values: JumpValues, choice: Choice) -> float:
    """Return what a routine chore adds, net of its price and its days."""
    view, ship, voyage = values.view, values.ship, values.view.voyage
    finale = values.last and voyage.at == voyage.destination
    if choice == sector_choices.DISTRESS:
        return STRANDED
    if choice == travel.MEND:
        return _TIE_BREAK if default_choice.upkeep(view) == choice else -values.day
    if choice == travel.SKIM:
        if voyage.at == voyage.destination or jumps.why_not_jump(view) not in (None, "no_fuel"):
            return -values.day
        if not voyage.fuel:
            return _NEEDS["fuel"]
        full = jump_values.first_jump_estimates(ship.design.fuel_capacity, voyage.refined > 0)
        return max(full.values()) - max(jump_values.first.values()) - values.day
    bill = port.bill(view, choice.what or port.RESTOCK)
    price = values.credits(-bill.cost)
    match choice.what:
        case "hull":
            hull = values.hull(bill.lines[0].count) * (2 if voyage.at == voyage.destination else 1)
            late = bill.days >= lead(view) > 0 or (view.food_days or 99) < bill.days
            return hull + price / 2 - bill.days * values.day - (_DETOUR_COST if late else 0.0)
        case "fuel":
            needed = voyage.at != voyage.destination and voyage.refined < min(2, ship.design.fuel_capacity)
            if needed and voyage.system and voyage.system.has_unrefined and voyage.credits < 2 * bill.cost:
                return price
            return _NEEDS["fuel"] if needed else price
        case "food":
            return price + (
                0 if finale else values.food(bill.lines[0].count // view.mouths) - _LEAST_FOOD_GAIN
            )
        case "ammo" | "repairs":
            return _NEEDS[choice.what]
    # Restocking is all of those at once, and sometimes more than is needed.
    wares = dict.fromkeys(line.ware for line in bill.lines)
    gains = [_upkeep(values, jump_values, Choice(Verb.BUY, ware)) for ware in wares]
    wanted = min(gains) > 0 and voyage.refined + 2 >= ship.design.fuel_capacity
    return fsum(gains) + _TIE_BREAK if wanted else price / 10
