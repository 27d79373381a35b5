"""A challenge's chances, found by letting the expert finish its fight many times with new dice.

A challenge turns on something that the race between the two sides leaves out, such as a capture, a few
torpedoes or one exact plan. Playing it out is too slow for advice, but not for a debrief.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import fsum, sqrt
from statistics import fmean, variance

from game.ai import autoplay, damage_race, expert
from game.ai.budget import Budget
from game.ai.decision_review import Moment, Rival
from game.ai.fight_payoffs import payoffs_of
from game.ai.plan_advice import Move, can_weigh
from game.ai.planners import ExpertPlanner
from game.ai.stopping import checkpoint
from game.rules import engine
from game.rules.choice import Choice
from game.rules.fight.plan_choices import COMMIT, plan_of, steps
from game.rules.game_state import Game

_WORK = 240_000
"""The most work that the games from one move may take, as `budget` counts it."""
_ROUND = 1000
"""The work of a round, apart from its search."""
_FEWEST, _MOST = 8, 24
_ALIKE = 16
"""Another move gets only this many games if by then it has done as well as the player's, to within one."""
_TELLING = 3
"""From this many games on, it is judged whether the fewest can be paid for."""
_WORTH_PLAYING = 0.9
"""The plain plan is played out if the fight is short, or it is reckoned to keep less than this share."""


def applies(view: Game) -> bool:
    """Say whether a view is of a standard fight that decides a challenge."""
    standard = view.fight is not None and view.fight.rules.stations is not None
    return standard and view.story_state is None and view.scenario.goal.kind != "reach"


def _make(game: Game, move: Move) -> None:
    assert game.fight
    for choice in [move] if isinstance(move, Choice) else [*steps(plan_of(game.fight), move), COMMIT]:
        autoplay.advance(game, choice, [])


def _play(game: Game, move: Move, work: Budget) -> float | None:
    """Make a move, finish the fight in place, and return its result. None if the work runs out first."""
    fight, payoffs = game.fight, payoffs_of(game)
    assert fight
    _make(game, move)
    while not fight.ending:
        checkpoint()
        view = engine.view(game)
        assert view.fight
        if fight.phase != "plan":
            _make(game, engine.default(view))
            continue
        planner = ExpertPlanner(view.fight, payoffs_of(view))
        if not work.spend(_ROUND + planner.search.spent):
            return None
        move = expert.planned_move(view, planner)
        use = expert.item_to_use(view, planner, move)
        _make(game, use.choice if use else move)
    return float(game.outcome.won) if game.outcome else min(1.0, damage_race.worth(fight, payoffs))


def results(game: Game, move: Move, *salt: object, beside: Sequence[float] = ()) -> list[float]:
    """Return the results of the games from a move, or none if too few can be paid for.

    `beside` are the results of the move that it is compared with.
    """
    work, found = Budget(_WORK), list[float]()
    while len(found) < _MOST:
        if (result := _play(engine.with_new_dice(game, *salt, len(found)), move, work)) is None:
            break
        found.append(result)
        if len(found) >= _TELLING and (_WORK - work.left) / len(found) * _FEWEST > _WORK:
            break
        if len(found) == _ALIKE <= len(beside) and abs(fsum(found) - fsum(beside[:_ALIKE])) <= 1:
            break
    return found if len(found) >= _FEWEST else []


def _margin(samples: list[float]) -> float:
    """Return two standard errors of a mean. A few results that all agree still leave some doubt."""
    return 2 * sqrt((variance(samples) + 1 / len(samples)) / len(samples))


def _replayed(rival: Rival, own: list[float], other: list[float]) -> Rival | None:
    if not (pairs := list(zip(own, other, strict=False))):
        return None
    ours, theirs = (fmean(column) for column in zip(*pairs, strict=True))
    return replace(rival, own=ours, other=theirs, error=_margin([one - another for one, another in pairs]))


def _against_expert(moment: Moment, before: Game, rival: Rival, own: list[float]) -> Rival | None:
    first = _replayed(rival, own, results(before, rival.move, moment.index, beside=own))
    if first is None or not first.error / 2 < first.lead < 1.5 * first.error:
        return first
    # A lead that is in doubt is tried again with other dice, and only that second look counts.
    ours, theirs = (results(before, move, moment.index, "again") for move in (moment.move, rival.move))
    return _replayed(rival, ours, theirs)


def _against_plain(moment: Moment, before: Game, rival: Rival, own: list[float]) -> Rival | None:
    share, chance = rival.other / rival.own if rival.own else 0.0, fmean(own)
    if share < _WORTH_PLAYING or len(own) == _MOST:
        return _replayed(rival, own, results(before, rival.move, moment.index, beside=own))
    return replace(rival, own=chance, other=min(1.0, chance * share))


def played_out(moment: Moment, before: Game) -> Moment:
    """Return a moment with chances that are played and not reckoned, if its fight is small enough."""
    assert moment.view.fight
    if not (can_weigh(moment.view.fight) and (own := results(before, moment.move, moment.index))):
        return moment
    better = moment.better and _against_expert(moment, before, moment.better, own)
    usual = moment.usual and _against_plain(moment, before, moment.usual, own)
    weighed, chance = moment.weighed and bool(better) == bool(moment.better), fmean(own)
    if better and -better.lead > better.error:
        usual = usual if usual and usual.lead <= better.lead else better
        better = None
    moment = replace(moment, better=better, usual=usual, weighed=weighed, error=_margin(own))
    top = chance
    if better and moment.mistake:
        chance, top = better.own, better.other
    elif better:
        chance = top = (better.own + better.other) / 2
    return replace(moment, before=top, expected=chance, luck=moment.after - chance)
