"""Whole plans for a standard round, and the jump, each weighed against what the expert would do."""

from dataclasses import dataclass
from typing import Literal

from game.ai import damage_race, expert
from game.ai.budget import Budget, plan_work
from game.ai.fight_payoffs import payoffs_of
from game.ai.item_trials import ItemUse
from game.ai.planners import ExpertPlanner
from game.rules.choice import Choice
from game.rules.fight import planning
from game.rules.fight.plain_plan import plain_plan, usual_plan
from game.rules.fight.plan import Plan
from game.rules.fight.plan_choices import COMMIT, plan_of, steps
from game.rules.fight.plan_odds import PlanOdds, plan_odds
from game.rules.fight.plan_preview import fate_of
from game.rules.fight.plan_samples import needs_samples
from game.rules.fight.safer_plan import most_plans
from game.rules.fight.state import Fight
from game.rules.game_state import Game

Move = Plan | Choice
"""All that the player decides in a standard round: a plan, or a jump."""
Source = Literal["expert", "draft", "plain", "helm", "other", "jump", "item"]
"""`helm` is the best plan with another card at the helm, and `other` the best with other jobs."""

_SHOWN = 4
_WORK = 72_000
"""The most work that weighing the moves of a round may take, with the search, as `budget` counts it."""
_REAL = 0.1
"""The share of a gap in the expert's values, the chance of ruin apart, that is really lost."""
_CLOSE_JUMP = 0.05
"""A jump is shown if it keeps all but this share of the prospects."""
_SAME = 0.05
"""Plans whose values are this close, in points of hull, are as good as each other."""


@dataclass(frozen=True)
class Option:
    source: Source
    move: Move
    steps: tuple[Choice, ...]
    """The choices that make the move from what is laid, the commit or the jump being the last."""
    odds: PlanOdds | None
    """None for a jump, and for a plan in a fight that is too large to forecast in a moment."""
    use: ItemUse | None = None
    """For an item, which is used before any plan is made, what it gains."""


def same_plan(plan: Plan, other: Move) -> bool:
    """Say whether two plans lay the same cards on the same jobs, in whatever order."""
    return isinstance(other, Plan) and plan[:2] == other[:2] and set(plan.jobs) == set(other.jobs)


def _tasks(plan: Plan) -> set[tuple[str, ...]]:
    return {job[:3] for job in plan.jobs}


def _option(fight: Fight, source: Source, move: Move, odds: PlanOdds | None) -> Option:
    made = (*steps(plan_of(fight), move), COMMIT) if isinstance(move, Plan) else (move,)
    return Option(source, move, made, odds)


def unweighed(fight: Fight) -> Option:
    """Return a plain plan that takes no forecast to make."""
    return _option(fight, "plain", usual_plan(fight, planning.empty_plan(fight.player)), None)


def can_weigh(fight: Fight) -> bool:
    """Say whether a round is small enough to size up, and to forecast a few plans for, in a moment."""
    work = Budget(_WORK / 2)
    return work.spend(4 * plan_work(fight).stance) and work.spend_on_race(fight)


class MoveScale:
    """Weighs the moves of one round. `beyond` is the prospects after the fight, with a whole hull."""

    def __init__(self, view: Game, beyond: float) -> None:
        assert view.fight
        self.view, self.fight, self.payoffs = view, view.fight, payoffs_of(view)
        self.planner = planner = ExpertPlanner(self.fight, self.payoffs)
        self.best = expert.planned_move(view, planner)
        self._beyond, self._jumps = beyond, dict[Choice, float]()
        self._work, self._budget = plan_work(planner.preview.fight), Budget(_WORK - planner.search.spent)
        self._budget.spend_on_race(self.fight)
        # The race is blind to this round's cards, and the forecast is not.
        self._staying = min(damage_race.worth(self.fight, self.payoffs), 1 - self._ruin(planner.plan))
        if isinstance(self.best, Choice):
            self._staying = min(self._staying, planner.prospects)

    def _ruin(self, plan: Plan) -> float:
        """Return the share of the prospects that goes this round with the ship, its ward or its prize."""
        outcome, goal, payoffs = self.planner.preview.of(plan), self.fight.goal, self.payoffs
        left = 1 - fate_of(outcome, self.fight.player.name).out * (1 - payoffs.wrecked)
        if any(ship.name == goal.target for ship in self.fight.fighting()):
            fate = fate_of(outcome, goal.target)
            if goal.kind == "protect":
                left *= 1 - fate.out * (1 - payoffs.ward)
            elif goal.kind == "capture":
                left *= 1 - (fate.out - fate.captured) * (1 - payoffs.parted)
        return 1 - left

    def points(self, plan: Plan) -> float:
        """Return the expert's value of a plan, which supposes that the best cards are sleeved."""
        return self.planner.search.value(plan)

    def _worth(self, move: Move) -> float:
        """Return the share of the prospects beyond the fight that a move keeps."""
        planner = self.planner
        if isinstance(move, Choice):
            if move not in self._jumps:
                self._jumps[move] = expert.jump_worth(self.view, self.payoffs, move)
            if isinstance(self.best, Choice) or self._staying >= planner.prospects:
                return self._jumps[move]
            # A jump that the expert turns down must not look better than staying.
            return self._jumps[move] * self._staying / planner.prospects
        ruin = self._ruin(move) - self._ruin(planner.plan)
        behind = (self.points(planner.plan) - self.points(move)) / planner.value.death
        return self._staying * max(0.0, 1 - ruin - _REAL * (behind - ruin))

    def prospects(self, move: Move) -> float:
        return min(1.0, self._beyond * self._worth(move))

    def loss(self, move: Move) -> float:
        """Return how far a move's prospects fall short of those of the best."""
        gap = self._beyond * max(0.0, self._worth(self.best) - self._worth(move))
        return min(self.prospects(self.best), gap)

    def matches(self, move: Move) -> bool:
        """Say whether a move is the best, or a plan that is as good."""
        if isinstance(move, Plan) and isinstance(self.best, Plan):
            return self.points(move) >= self.points(self.best) - _SAME
        return move == self.best

    def option(self, source: Source, move: Move) -> Option:
        """Return a move with its forecast, for as long as the budget pays for those."""
        odds, preview = None, self.planner.preview
        if isinstance(move, Plan):
            sampled = needs_samples(preview.stance(move).fight)
            if self._budget.spend(self._work.stance + (self._work.samples if sampled else 0)):
                odds = plan_odds(preview, move)
        return _option(self.fight, source, move, odds)

    def options(self) -> list[Option]:
        """Return the best move and a few that really differ from it, the better first.

        The player's draft or the plain plan becomes the best if it beats what the search found.
        """
        laid, own = plan_of(self.fight), self.planner.plan
        moves: dict[Source, Move] = {"draft": laid} if laid.helm and laid.jobs else {}
        if jump := self._close_jump():
            moves["jump"] = jump
        plans = most_plans(self.planner.preview)
        if self._budget.left > (work := plans * self._work.branch + min(30, plans) * self._work.stance):
            self._budget.spend(work)
            moves["plain"] = plain_plan(self.fight, planning.empty_plan(self.fight.player))
        if not any(same_plan(own, move) and self._keeps_as_well(move) for move in moves.values()):
            moves = {"expert": own, **moves}
        shown: dict[Source, Move] = {}
        for source, move in moves.items():
            if source == "draft" or not any(
                isinstance(m, Plan) and same_plan(m, move) for m in shown.values()
            ):
                shown[source] = move
        self._add_others(shown)
        if isinstance(self.best, Plan):
            self.best = max([move for move in shown.values() if isinstance(move, Plan)], key=self.points)
        ranked = sorted(shown.items(), key=lambda entry: (entry[1] != self.best, self.loss(entry[1])))
        return [self.option(source, move) for source, move in ranked]

    def item_option(self) -> tuple[Option, float] | None:
        """Return the item that the expert would use first, if any, and what it adds to the prospects."""
        if (use := expert.item_to_use(self.view, self.planner, self.best)) is None:
            return None
        share = min(1.0, _REAL * (use.gain - use.kept) / self.planner.value.death)
        return Option("item", use.choice, (use.choice,), None, use), share * self.prospects(self.best)

    def _keeps_as_well(self, move: Move) -> bool:
        """Say whether a plan sleeves the cards that the expert's does."""
        ship = self.fight.player
        return isinstance(move, Plan) and {*planning.kept(ship, move)} == {
            *planning.kept(ship, self.planner.plan)
        }

    def _close_jump(self) -> Choice | None:
        if isinstance(self.best, Choice):
            return self.best
        if self.payoffs.safe_jump_round is None or not expert.may_jump(self.view):
            return None
        jump = expert.way_out(self.view)
        return jump if jump and self._worth(jump) >= (1 - _CLOSE_JUMP) * self._staying else None

    def _add_others(self, shown: dict[Source, Move]) -> None:
        """While there is room, add the best plan with another rank at the helm, and that with other jobs.

        If the player has laid a card at the helm, the first of those has that card.
        """
        own, begun = self.planner.plan, plan_of(self.fight).helm
        rated = sorted(self.planner.search.rated.values(), key=lambda entry: -entry[0])
        whole = [plan for _, plan in rated if len(plan.jobs) >= len(own.jobs) - 1]
        plans = [move for move in shown.values() if isinstance(move, Plan)]
        helms, tasks = [plan.helm for plan in plans if plan.helm], [_tasks(plan) for plan in plans]
        ranks = {card.rank for card in helms}
        with_begun = [plan for plan in whole if plan.helm == begun and begun not in helms]
        with_own = [plan for plan in whole if plan.helm == own.helm]
        found: dict[Source, list[Plan]] = {
            "helm": with_begun or [plan for plan in whole if plan.helm and plan.helm.rank not in ranks],
            "other": [plan for plan in with_own if not any(_tasks(plan) <= each for each in tasks)],
        }
        for source, candidates in found.items():
            manned = (plan for plan in candidates if planning.free_hands(self.fight.player, plan) >= 0)
            if len(shown) < _SHOWN and (plan := next(manned, None)):
                shown[source] = plan._replace(sleeve=self.planner.value.sleeved(plan))
