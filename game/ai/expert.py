"""The expert: a pilot for the fights, a captain for the run, and the judgement of when to jump out."""

from math import sqrt
from statistics import fmean, stdev

from game.ai import damage_race, plot_expert, run_expert, sampled_voyages
from game.ai.fight_expert import FightExpert
from game.ai.fight_payoffs import Payoffs, payoffs_of
from game.ai.item_trials import ItemTrials, ItemUse
from game.ai.planners import ExpertPlanner
from game.ai.scenario_routes import first_jumps, goal_is_far
from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.fight.item_use import carried
from game.rules.fight.plan import Plan
from game.rules.fight.plan_choices import next_step
from game.rules.game_state import Game
from game.rules.travel import jumps
from game.rules.travel.jump_odds import jump_odds

_SCATTERED = 0.15
"""What a catastrophic jump costs a voyage that it neither strands nor ends."""
_CAREFUL = 0.03
"""By how much another route must beat the careful one, in a sample that may have missed its dangers."""


def choose(view: Game) -> Choice:
    if view.fight is None:
        return (
            run_expert.choose(view)
            if view.run
            else next(iter(plot_expert.appraise(view)), None) or _travel(plot_expert.with_calls(view))
        )
    if view.fight.phase == "plan":
        made = plan_or_jump(view)
        return made if isinstance(made, Choice) else next_step(view.fight, made)
    if view.fight.rules.stations:
        return engine.default(view)
    payoffs = payoffs_of(view)
    pilot = FightExpert(view.fight, payoffs)
    if may_jump(view) and payoffs.safe_jump_round is not None:
        staying = pilot.race.best()[0]
        # No jump is better than a safe one, so most rounds need no look at the map.
        if _leaving(view, payoffs) > staying and (jump := way_out(view)):
            return jump if jump_worth(view, payoffs, jump) > staying else pilot.choose()
    return pilot.choose()


def plan_or_jump(view: Game) -> Plan | Choice:
    """The plan for a standard round, the jump that is better than any, or an item to use first."""
    assert view.fight
    planner = ExpertPlanner(view.fight, payoffs_of(view))
    move = planned_move(view, planner)
    use = item_to_use(view, planner, move)
    return use.choice if use else move


def item_trials(view: Game, planner: ExpertPlanner) -> ItemTrials:
    def jump_prospects(seen: Game) -> float:
        payoffs = payoffs_of(seen)
        tempted = may_jump(seen) and payoffs.safe_jump_round is not None
        jump = way_out(seen) if tempted and _leaving(seen, payoffs) > planner.prospects else None
        return jump_worth(seen, payoffs, jump) if jump else 0.0

    return ItemTrials(view, planner, jump_prospects)


def item_to_use(view: Game, planner: ExpertPlanner, move: Plan | Choice) -> ItemUse | None:
    """Return the use of an item that pays, given the plan or the jump that the expert would make without."""
    if not view.player.items or (isinstance(move, Choice) and not jumps.hours_to_climb(view)):
        return None
    use = item_trials(view, planner).best()
    if use is None or isinstance(move, Plan):
        return use
    if any(action.kind == "climb" for action in carried(view.player, use.choice.what).do):
        return use
    staying = planner.prospects + (use.gain - use.kept) / planner.value.death
    return use if staying > jump_worth(view, planner.value.payoffs, move) else None


def planned_move(view: Game, planner: ExpertPlanner) -> Plan | Choice:
    """Return a planner's plan, or the jump that is better."""
    payoffs = planner.value.payoffs
    if may_jump(view) and payoffs.safe_jump_round is not None:
        staying = planner.prospects
        jump = way_out(view) if _leaving(view, payoffs) > staying else None
        if jump and jump_worth(view, payoffs, jump) > staying:
            return jump
    return planner.plan


def may_jump(view: Game) -> bool:
    fight = view.fight
    return fight is not None and fight.phase in ("speed", "plan") and jumps.why_not_jump(view) is None


def way_out(view: Game) -> Choice | None:
    """The jump with which to leave a fight."""
    if view.run:
        return run_expert.next_jump(view)
    return next((Choice(Verb.JUMP, target) for target in first_jumps(view)), None)


def _leaving(view: Game, payoffs: Payoffs) -> float:
    assert view.fight
    fight = view.fight.copy()
    fight.ending = "jumped"
    return damage_race.worth(fight, payoffs)


def jump_worth(view: Game, payoffs: Payoffs, jump: Choice) -> float:
    """The prospects of a jump out of a fight, in the terms of the race that it breaks off."""
    if view.run:
        return _leaving(view, payoffs) * run_expert.early_jump_share(view, jump.what)
    odds = jump_odds(view, jump.what)
    left = 1 - odds.death
    if view.voyage.destination:
        left *= (1 - odds.stranded) * (1 - _SCATTERED * odds.catastrophic)
        left *= 1 if jump.what in first_jumps(view) else 1 - _SCATTERED
    return _leaving(view, payoffs) * left


def _travel(view: Game) -> Choice:
    """The default, but by the best of the careful, the timid and the bold route where they differ."""
    if view.plot_state and view.voyage.destination in ("", view.voyage.at):
        return engine.default(view)
    voyages = sampled_voyages.VoyageSampler(view)
    usual = voyages.usual(view)
    if usual.verb != Verb.JUMP or len(targets := first_jumps(view)) < 2:
        return usual
    ends = voyages.sample([Choice(Verb.JUMP, target) for target in targets])
    if len(careful := ends.get(usual, [])) < 2:
        return usual

    def worth(jump: Choice) -> float:
        gains = [ours - theirs for ours, theirs in zip(ends[jump], careful, strict=True)]
        # On a long way, the luck of the later jumps swamps what hangs on the first.
        doubt = 2 * stdev(gains) / sqrt(len(gains)) if goal_is_far(view) else 0.0
        return fmean(gains) - doubt + (_CAREFUL if jump == usual else 0.0)

    return max(ends, key=worth)
