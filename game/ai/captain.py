"""The expert between the fights of a run. It knows no part, talent or event by name, only by its data."""

from collections.abc import Sequence
from math import fsum

from game.ai.ledger import LIFE, STRANDED, Ledger
from game.ai.navigator import Navigator
from game.ai.outfitter import Outfitter
from game.rules.choice import Choice, Verb
from game.rules.run import course, market, passage, telling
from game.rules.run.pursuit import lead
from game.rules.state import Game
from game.rules.travel import jumps, port
from game.rules.travel import options as travel

_HAIR = 1e-4
"""The share of a gain by which a chore is put ahead of others that can as well be done after it."""
_TRIFLE = 0.002
"""The least that more food must be worth."""
_CHORES = (("restock", "buy", "mend", "distress"), market.VERBS, ("skim",))
"""In the order that they are seen to."""
_NEEDS = {"fuel": 0.05, "ammo": 0.02, "repairs": 0.06}
"""What it costs to leave a port short of each."""
_ASTRAY = 0.3
"""What it costs to leave the way out of a sector, or to be still in port when the fleet comes."""


def choose(view: Game) -> Choice:
    worths = _worths(Ledger(view), (), thorough=False)
    return max(worths, key=worths.__getitem__)


def appraise(view: Game, also: Sequence[Choice] = ()) -> dict[Choice, float]:
    """What the likely choices, and those asked for, are worth, as shares of the prospects."""
    return {choice: worth / LIFE for choice, worth in _worths(Ledger(view), also, thorough=True).items()}


def next_jump(view: Game) -> Choice | None:
    return Choice(Verb.JUMP, next(iter(Navigator(Ledger(view)).shortlist)))


def haste(view: Game, target: str) -> float:
    """The share of the prospects that is left by jumping to a hex at once, and not by the best safe jump."""
    navigator = Navigator(Ledger(view))
    loss = max(navigator.shortlist.values()) - navigator.exact(target, climbed=False)
    return min(1.0, max(0.0, 1 - loss / LIFE))


def _worths(ledger: Ledger, also: Sequence[Choice], *, thorough: bool) -> dict[Choice, float]:
    view = ledger.view
    match ledger.run.phase:
        case "story":
            return {c: _option(ledger, c) for c, reason in course.offer(view).items() if reason is None}
        case "prize" | "reward":
            return Outfitter(ledger, course.offer(view)).worths()
    offer, navigator, chores = course.offer(view), Navigator(ledger), dict[Choice, float]()
    for verbs in _CHORES:
        some = {choice: reason for choice, reason in offer.items() if choice.verb in verbs}
        if verbs == market.VERBS:
            chores |= Outfitter(ledger, some).worths() if some else {}
        else:
            chores |= {c: _upkeep(ledger, navigator, c) for c, reason in some.items() if reason is None}
        if not thorough and any(gain > 0 for gain in chores.values()):
            return chores
    # A chore that is put off is not lost, until the ship leaves.
    pending = max([0.0, *chores.values()])
    worths = {c: pending + (gain * _HAIR if gain > 0 else gain - _HAIR) for c, gain in chores.items()}
    for choice in (passage.CONFRONT, passage.ONWARD):
        if choice in offer:
            worths[choice] = 0.0
    at_exit, can_jump = view.voyage.at == view.voyage.destination, jumps.why_not_jump(view) is None
    if jumps.hours_to_climb(view):
        waste = _HAIR * (at_exit or not can_jump)
        worths |= {travel.CLIMB_OUT: pending - 3 * waste, travel.CLIMB: pending - 3 * waste - _HAIR**2}
    if can_jump and (thorough or not (at_exit or jumps.hours_to_climb(view))):
        best = max(navigator.shortlist.values()) + at_exit * _ASTRAY
        for target in (*navigator.shortlist, *(choice.what for choice in also if choice.verb == Verb.JUMP)):
            worths[Choice(Verb.JUMP, target)] = navigator.exact(target, climbed=False) - best
    if not (pending or at_exit or can_jump):
        worths[course.default(view)] = _HAIR
    return worths


def _option(ledger: Ledger, choice: Choice) -> float:
    odds = telling.odds(ledger.view, choice)
    worth = ledger.result(odds.then)
    if odds.otherwise:
        worth = odds.chance * worth + (1 - odds.chance) * ledger.result(odds.otherwise)
    return worth + ledger.credits(-odds.price) + ledger.food(-odds.rations) + ledger.fuel(-odds.loads)


def _upkeep(ledger: Ledger, navigator: Navigator, choice: Choice) -> float:
    """What a routine chore adds, net of its price and its days."""
    view, ship, voyage = ledger.view, ledger.ship, ledger.view.voyage
    finale = ledger.last and voyage.at == voyage.destination
    if choice == passage.DISTRESS:
        return STRANDED
    if choice == travel.MEND:
        return _HAIR if travel.upkeep(view) == choice else -ledger.day
    if choice == travel.SKIM:
        if voyage.at == voyage.destination or jumps.why_not_jump(view) not in (None, "no_fuel"):
            return -ledger.day
        if not voyage.fuel:
            return _NEEDS["fuel"]
        full = navigator.rough(ship.design.fuel_capacity, voyage.refined > 0)
        return max(full.values()) - max(navigator.first.values()) - ledger.day
    bill = port.bill(view, choice.what or port.RESTOCK)
    price = ledger.credits(-bill.cost)
    match choice.what:
        case "hull":
            hull = ledger.hull(bill.lines[0].count) * (2 if voyage.at == voyage.destination else 1)
            late = bill.days >= lead(view) > 0 or (view.food_days or 99) < bill.days
            return hull + price / 2 - bill.days * ledger.day - _ASTRAY * late
        case "fuel":
            needed = voyage.at != voyage.destination and voyage.refined < min(2, ship.design.fuel_capacity)
            if needed and voyage.system and voyage.system.gas_giant and voyage.credits < 2 * bill.cost:
                return price
            return _NEEDS["fuel"] if needed else price
        case "food":
            return price + (0 if finale else ledger.food(bill.lines[0].count // view.mouths) - _TRIFLE)
        case "ammo" | "repairs":
            return _NEEDS[choice.what]
    # Restocking is all of those at once, and sometimes more than is needed.
    wares = dict.fromkeys(line.ware for line in bill.lines)
    gains = [_upkeep(ledger, navigator, Choice(Verb.BUY, ware)) for ware in wares]
    wanted = min(gains) > 0 and voyage.refined + 2 >= ship.design.fuel_capacity
    return fsum(gains) + _HAIR if wanted else price / 10
