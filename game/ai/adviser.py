"""The best choice and how the others compare, from the player's view alone.

In a one-card fight and on a scenario's map, each choice is tried in the same sampled worlds, so most of their
luck cancels out of the differences. The plans of a standard round are weighed by `plan_advice`.
The work is bounded by counts: a larger fight gets fewer worlds, then fewer choices, and at last none.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt
from statistics import fmean, stdev

from game.ai import behaviour, budget, expert, plan_advice, plot_expert, run_expert, sampled_voyages
from game.ai.budget import Budget
from game.ai.damage_race import Plan, Race
from game.ai.fight_payoffs import payoffs_of
from game.ai.plan_advice import MoveScale, Option
from game.ai.sampled_fights import FightSampler, play_out
from game.ai.win_chance import ahead, prospects
from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.dice import Stream
from game.rules.fight import availability, orders
from game.rules.fight import choices as fight_choices
from game.rules.fight.state import Fight
from game.rules.game_state import Game

SHOWN = 6
EFFORT = 1100
"""The budget of one piece of advice, in turns of one ship."""
_WORK = 70_000
"""The most work that one piece of advice may take in a fight, as `budget` counts it."""
_LEAST_SAMPLES = 6
_FEWEST_SAMPLES = 4
"""With fewer than these, which only a spent budget leaves, choices are not compared."""
_MOST_SAMPLES = 200
_VOYAGE_TURNS = 2
_LEAST_GAP = 0.003
_PLAN_MARGIN = 0.02
_ERRORS = 2
"""Standard errors in the margin that is shown, which the true gap is within about 19 times in 20."""


@dataclass(frozen=True)
class Rated:
    choice: Choice
    prospects: float | None
    """None in a fight that is too large to size up."""
    gap: float
    """How far its prospects are behind those of the best choice."""
    error: float
    """The margin of sampling error on the gap."""
    option: Option | None = None
    """In a standard round, the whole plan or the jump. `choice` is then its next step."""

    @property
    def worse(self) -> bool:
        return self.gap > max(self.error, _LEAST_GAP)


@dataclass(frozen=True)
class Advice:
    rated: tuple[Rated, ...]
    """The best first."""
    samples: int
    """How often each choice was played out; 0 where they were reckoned from their exact odds."""
    plan: Plan | None
    """In a one-card fight, the way out of it that looks best."""
    usual: Choice | None = None
    """What Enter would do. None where there was too much to weigh, and the best was compared with nothing."""

    @property
    def best(self) -> Choice:
        return self.rated[0].choice


def advise(view: Game, effort: int = EFFORT) -> Advice:
    """Return the advice for a game that is not over. The same view gets the same advice."""
    if view.fight and view.fight.rules.stations:
        return _in_standard_fight(view, view.fight)
    work, view = Budget(_WORK), plot_expert.with_calls(view)
    if view.fight and not _pay_for_basics(work, view, view.fight):
        return Advice((Rated(_cheap_default(view.fight), None, 0.0, 0.0),), 0, None)
    choices = candidates(view)
    results = trials(view, choices, effort if len(choices) > 1 else effort // 8, "advice", work)
    if not results:
        return Advice((Rated(choices[0], prospects(view), 0.0, 0.0),), 0, _plan(view))
    choices = list(results)
    # The expert's own choice stands unless another beats it by more than the error.
    against = [compare(results, choices[0], choice) for choice in choices]
    best = min(against, key=lambda r: r.gap if r is against[0] else r.gap + max(r.error, _LEAST_GAP)).choice
    others = sorted((compare(results, best, c) for c in choices if c != best), key=lambda rated: rated.gap)
    samples = len(results[best])
    usual = (
        engine.default(view)
        if view.fight or view.run or plot_expert.appraise(view)
        else sampled_voyages.default(view)
    )
    return Advice((compare(results, best, best), *others), samples if samples > 1 else 0, _plan(view), usual)


def _in_standard_fight(view: Game, fight: Fight) -> Advice:
    """Weigh a round's plans. The card that a trigger asks for is the usual one, and is compared with none."""
    if fight.phase != "plan":
        now = prospects(view) if Budget(_WORK).spend_on_race(fight) else None
        return Advice((Rated(engine.default(view), now, 0.0, 0.0),), 0, None)
    if not plan_advice.can_weigh(fight):
        plain = plan_advice.unweighed(fight)
        return Advice((Rated(plain.steps[0], None, 0.0, 0.0, plain),), 0, None)
    scale = MoveScale(view, ahead(view))
    options = scale.options()
    top, gaps = scale.prospects(scale.best), [scale.loss(option.move) for option in options]
    rated = [Rated(o.steps[0], top - gap, gap, 0.0, o) for o, gap in zip(options, gaps, strict=True)]
    if found := scale.item_option():
        item, gain = found[0], min(found[1], 1 - top)
        rated = [replace(each, gap=each.gap + gain) for each in rated]
        rated.insert(0, Rated(item.steps[0], top + gain, 0.0, 0.0, item))
    return Advice(tuple(rated), 0, None)


def _pay_for_basics(work: Budget, view: Game, fight: Fight) -> bool:
    """Pay for the expert's choice, the default, the odds that explain them, and any voyage still to come."""
    voyage = sampled_voyages.WORK if view.scenario.goal.kind == "reach" else 0
    look = 3 * budget.decision(fight) + 2 * budget.forecast(fight)
    return work.spend(voyage + look) and work.spend_on_race(fight)


def _cheap_default(fight: Fight) -> Choice:
    """Return the default choice, worked out as if the weakest enemy were the only one."""
    foe = min(fight.foes(fight.player), key=lambda foe: foe.hull, default=None)
    return orders.default(
        behaviour.narrowed(fight, fight.player, foe) if foe and fight.phase == "move" else fight
    )


def _plan(view: Game) -> Plan | None:
    if view.fight is None:
        return None
    race = Race(view.fight, payoffs_of(view))
    worth, plan = race.best()
    return plan if worth > race.worth("fight") + _PLAN_MARGIN else "fight"


def compare(results: dict[Choice, list[float]], best: Choice, choice: Choice) -> Rated:
    gaps = [ours - theirs for ours, theirs in zip(results[best], results[choice], strict=True)]
    error = _ERRORS * stdev(gaps) / sqrt(len(gaps)) if len(gaps) > 1 else 0.0
    return Rated(choice, min(1.0, max(0.0, fmean(results[choice]))), fmean(gaps), error)


def candidates(view: Game) -> list[Choice]:
    """Return the choices that are worth comparing, the expert's first."""
    if view.fight is None and view.run:
        worths = run_expert.appraise(view)
        others = sorted(worths, key=lambda choice: -worths[choice])
    elif view.fight is None:
        others = list(plot_expert.appraise(view)) or sampled_voyages.candidates(view)
    elif view.fight.phase == "act":
        others = _tasks(view.fight)
    else:
        others = [choice for choice in engine.choices(view) if choice.verb != Verb.JUMP]
        others += [jump] if expert.may_jump(view) and (jump := expert.way_out(view)) else []
    return list(dict.fromkeys([expert.choose(view), *others]))[:SHOWN]


def _tasks(fight: Fight) -> list[Choice]:
    """Return the standing orders, and one way to begin on each other thing that the crew could do."""
    planned = {(order.verb, order.target or order.what) for order in orders.plan(fight, fight.actor)}
    roster, tasks = fight.actor.design.roster, dict[tuple[str, str], Choice]()
    open_now = [
        choice for choice, reason in fight_choices.offer(fight).items() if choice.who and reason is None
    ]
    for choice in sorted(open_now, key=lambda c: roster[c.who].dex * (-1 if c.verb == Verb.FIRE else 1)):
        if (task := (choice.verb, choice.target or choice.what)) not in planned:
            tasks.setdefault(task, choice)
    return [availability.ORDERS, *tasks.values(), availability.END]


def trials(
    view: Game, choices: Sequence[Choice], effort: int, salt: str, work: Budget | None = None
) -> dict[Choice, list[float]]:
    """Return the prospects after each choice in each of some worlds, as many as the effort pays for.

    Where the work is too much, the last of the choices are left out, or all of them. Those of a standard
    fight are never played out.
    """
    fight = view.fight
    if fight and fight.rules.stations:
        return {}
    if fight is None and view.run:
        now, worths = prospects(view), run_expert.appraise(view, choices)
        top = max(worths.values())
        return {choice: [now * (1 - _calibrated_loss(top - worths[choice]))] for choice in choices}
    if fight is None and view.plot_state and not all(map(sampled_voyages.is_travel, choices)):
        now = prospects(view)
        return {choice: [now * (1 - loss)] for choice, loss in plot_expert.losses(view, choices).items()}
    turns = _VOYAGE_TURNS if fight is None else _turns(fight)
    count = min(_MOST_SAMPLES, max(_LEAST_SAMPLES, effort // (turns * len(choices))))
    streams = [Stream.seeded(salt, view.tally.rounds, fight and fight.round, n) for n in range(count)]
    if fight is None:
        results = sampled_voyages.VoyageSampler(view).sample(choices, streams)
    else:
        results = _fight_trials(view, fight, choices, streams, work or Budget(_WORK))
    return results if len(results[choices[0]]) >= _FEWEST_SAMPLES else {}


def _fight_trials(
    view: Game, fight: Fight, choices: Sequence[Choice], streams: list[Stream], work: Budget
) -> dict[Choice, list[float]]:
    """Play out the choices in each world while the budget lasts. The first shows how many it can cover."""
    beyond, payoffs, worlds = ahead(view), payoffs_of(view), FightSampler(fight)
    jumps = {
        choice: expert.jump_worth(view, payoffs, choice) for choice in choices if choice.verb == Verb.JUMP
    }
    results: dict[Choice, list[float]] = {choice: [] for choice in choices}
    for number, stream in enumerate(streams):
        world, ends = worlds.draw(stream), dict[Choice, float]()
        for choice in results:
            before = work.left
            end = jumps[choice] if choice in jumps else play_out(world.copy(), choice, payoffs, work)
            if end is None:
                return results
            ends[choice] = beyond * end
            # The very first trial also pays for sizing up the ships, so it is no guide to the rest.
            if (
                number == 0
                and len(ends) > 1
                and work.left < (before - work.left) * (len(ends) + 1) * _LEAST_SAMPLES
            ):
                break
        results = {choice: [*results[choice], end] for choice, end in ends.items()}
    return results


def _calibrated_loss(gap: float) -> float:
    """Return the share of the prospects that is really lost by a gap in the run expert's values.

    Summed over whole runs, small gaps come to about twice what they cost in wins, since a later port
    makes some of them good. A gap of 1, which is a certain loss, stays 1.
    """
    gap = min(1.0, gap)
    return gap * (1 + gap) / 2


def _turns(fight: Fight) -> int:
    """Return about how many turns one trial costs. An ace's turn counts as several."""
    turns = len(fight.contacts) + sum(1 + ship.design.temperament.foresight // 3 for ship in fight.fighting())
    return turns * {"speed": 3, "sleeve": 4}.get(fight.phase, 2) // 2 + 1
