"""The expert's choices of options, rewards and wares in a scenario with a plot.

A plot shows no sectors or squads to measure a ship against, so these are priced in credits by rules of thumb.
"""

from collections.abc import Sequence
from math import ceil, fsum

from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.game_state import Game, View
from game.rules.plot import plot_mode
from game.rules.run.pursuit import campaign_of, purse, run_of
from game.rules.run.refit_choices import RefitOdds
from game.rules.run.reward_choices import PrizeOdds, RewardOdds
from game.rules.run.stories import Change, Result
from game.rules.run.story_choices import OptionOdds
from game.rules.travel import default_choice
from game.rules.travel.hexes import Hex, distance
from game.rules.travel.sector import SAFE_JUMP

WHOLE_GAME = 30_000
"""What winning is worth, in credits. So are the figures below."""
_HULL, _DAY, _FOOD, _LOAD = 80, 20, 8, 250
_FIREPOWER, _AC, _SHIELD = 350, 700, 450
"""A point of each of the ship's figures."""
_GOODS = {"talent": 1500, "part": 900, "upgrade": 900, "item": 500, "mark": 500, "card": 250}
_MISHAPS = {"hurt": -400, "lost": -3000, "joins": 2000, "robot": 2000, "damaged": -400, "stripped": -700}
_FLAG, _STAR_FLAG, _ESCORT, _FIGHT = 500, 3000, 2500, -900
_SPARE_CREDIT = 0.5
"""What a credit is worth while more than `_RESERVE` of them are left, as they are of no use after the end."""
_RESERVE = 1200
_TRUST = 0.25
"""The share of a gap between two such prices that is counted against the player."""
_STOP_DAYS = 9
"""What a jump and the stop after it are likely to take; below, the stops that each later act is allowed."""
_STOPS_AN_ACT = 1


def _change(view: Game, change: Change) -> float:
    if change.ending:
        # A win that gives up a star is no better than playing on.
        flags = {"", change.flag, *run_of(view).flags}
        skips = any(bonus.kind == "flag" and bonus.target not in flags for bonus in view.scenario.bonuses)
        return -WHOLE_GAME if not change.passage else 0.0 if skips else WHOLE_GAME
    ship, campaign = view.ship, campaign_of(view)
    starred = any(bonus.kind == "flag" and bonus.target == change.flag for bonus in view.scenario.bonuses)
    bad = change.marked in campaign.marks and campaign.marks[change.marked].harmful
    return fsum(
        [
            change.credits,
            _HULL * min(change.hull, ship.max_hull - ship.hull),
            _FOOD * change.food + _LOAD * change.fuel - _DAY * change.days,
            _MISHAPS.get(change.crew, 0) + _MISHAPS.get(change.ship, 0),
            _GOODS["card"] * len(change.cards) * (-2 if bad else 1),
            1.5 * purse(view) * len([kind for kind in (change.reward, change.also) if kind]),
            _ESCORT if change.escort else 0,
            _STAR_FLAG if starred or change.passage else _FLAG if change.flag else 0,
        ]
    )


def _result(view: Game, result: Result) -> float:
    fight = _FIGHT + _change(view, result.battle.won) / 2 if result.battle else 0.0
    return _change(view, result) + fight


def _option(view: Game, choice: Choice, odds: OptionOdds) -> float:
    if plot_mode.gives_up(view, choice):
        return -WHOLE_GAME
    worth = odds.chance * _result(view, odds.then)
    if odds.otherwise:
        worth += (1 - odds.chance) * _result(view, odds.otherwise)
    return worth - odds.price - _FOOD * odds.rations - _LOAD * odds.loads - WHOLE_GAME * odds.death


def _cost(view: Game, price: int) -> float:
    return price * (_SPARE_CREDIT if view.voyage.credits - price >= _RESERVE else 3)


def _refit(odds: RefitOdds) -> float:
    before, after = odds.before, odds.after
    return (
        _FIREPOWER * (after.firepower - before.firepower)
        + _AC * (after.ac - before.ac)
        + _SHIELD * (after.shields - before.shields)
        + _HULL * (after.hull - before.hull)
        + _LOAD * 4 * min(0, after.fuel - before.fuel)
    )


def _goods(view: Game, choice: Choice, odds: RewardOdds) -> float:
    goods = odds.reward
    if goods.kind in ("credits", "repairs"):
        return goods.amount * (_SPARE_CREDIT if goods.kind == "credits" else _HULL)
    # Taking it by giving something up is judged only by the figures that change.
    worth = 0.0 if choice.target and goods.kind in ("part", "item") else _GOODS.get(goods.kind, 0)
    return worth + (_refit(odds.refit) if odds.refit else 0) - _cost(view, odds.price)


def worth(view: Game, choice: Choice) -> float:
    """Return what an open choice gains, in credits. A sale, or a choice that cannot be judged, loses 1."""
    match odds := engine.odds(View(view), choice):
        case OptionOdds():
            return _option(view, choice, odds)
        case RewardOdds():
            return _goods(view, choice, odds)
        case RefitOdds() if choice.verb != Verb.SELL:
            return _refit(odds) - _cost(view, max(1, odds.price))
        case PrizeOdds():
            return (
                odds.price * _SPARE_CREDIT if choice.verb == Verb.RANSOM else 0 if odds.replaces else _ESCORT
            )
    return -1


def _is_open_question(view: Game, choice: Choice) -> bool:
    """Whether a choice sets a flag and keeps the game alive, so that only the story knows its worth."""
    odds = engine.odds(View(view), choice)
    if not isinstance(odds, OptionOdds) or plot_mode.gives_up(view, choice):
        return False
    return any(change.flag or change.ending for change in odds.then.changes)


def losses(view: Game, choices: Sequence[Choice]) -> dict[Choice, float]:
    """Return the share of the prospects by which each choice falls short of the best of them."""
    worths = {choice: worth(view, choice) for choice in choices}
    best = max(worths.values())
    gaps = {
        c: 1.0 if own <= -WHOLE_GAME else min(1.0, _TRUST * (best - own) / WHOLE_GAME)
        for c, own in worths.items()
    }
    return {choice: 0.0 if _is_open_question(view, choice) else gap for choice, gap in gaps.items()}


def appraise(view: Game) -> dict[Choice, float]:
    """Return the worth of each choice to be made before travelling on, if any is, the best first."""
    if view.plot_state is None or view.fight:
        return {}
    choices = engine.choices(view)
    if run_of(view).phase == "system":
        if default_choice.upkeep(view):
            return {}
        if (usual := engine.default(view)).verb == Verb.REVISIT:
            return {usual: 0.0}
        choices = [c for c in choices if c.verb in (Verb.FIT, Verb.SHOP, Verb.TRADE) and not c.target]
    worths = {choice: worth(view, choice) for choice in choices}
    if run_of(view).phase == "system" and max(worths.values(), default=0) <= 0:
        return {}
    return dict(sorted(worths.items(), key=lambda entry: -entry[1]))


def with_calls(view: Game) -> Game:
    """Return the view, bound for the nearest sign on the chart if there are days to call at one."""
    state, plot, voyage = view.plot_state, view.scenario.plot, view.voyage
    if not (state and plot) or view.fight or voyage.destination in ("", voyage.at):
        return view

    def days_by(where: Hex) -> int:
        jumps = sum(ceil(distance(where, end) / SAFE_JUMP) for end in (voyage.at, voyage.destination))
        return _STOP_DAYS * (jumps + _STOPS_AN_ACT * (len(plot.acts) - state.leg - 1))

    fuelled = voyage.sector.fuel_stops if voyage.sector else ()
    calls = [h for h in state.signs if h in fuelled and h not in (*voyage.route, voyage.destination)]
    calls = [h for h in calls if voyage.day + days_by(h) <= view.scenario.days]
    if not calls:
        return view
    bound = view.copy()
    bound.voyage.destination = min(calls, key=lambda h: (distance(voyage.at, h), h))
    return bound
