"""What one plan has over another, in a sentence that is made from their forecasts."""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from game.rules.cards import VALUE
from game.rules.choice import Verb
from game.rules.fight import planning
from game.rules.fight.plan import Job, Plan
from game.rules.fight.plan_odds import PlanOdds, ShipOdds
from game.rules.fight.state import Combatant, Fight
from game.words import plan as plan_words
from game.words import terms
from game.words.terms import listed, percent

_NOTICEABLE = 0.5
"""Points of expected damage."""
_LIKELIER = 0.1
"""A difference between two chances that is worth telling; below, the same for death."""
_DEADLIER = 0.01
_MOST_GAINS = 3


class Forecast(NamedTuple):
    plan: Plan
    odds: PlanOdds


def dealt(fight: Fight, odds: PlanOdds) -> float:
    """Return the hull that a plan takes off the enemy on average."""
    return fsum([each.loss for name, each in odds.ships.items() if fight.ships[name].side == "enemy"])


def _rather(ours: float, theirs: float) -> str:
    return f"{percent(ours)}, not {percent(theirs)}"


def _answer(foe: Combatant, ours: ShipOdds, theirs: ShipOdds, *, prize: bool) -> str:
    """Say how one plan deals with an enemy better than another does. Empty if it does not."""
    name, intent = foe.name, foe.intent
    if ours.captured - theirs.captured >= _LIKELIER:
        return f"is likelier to capture {name} ({_rather(ours.captured, theirs.captured)})"
    deed = f"{name}'s “{intent.name}”" if intent else name
    if ours.foiled in ("jammed", "out_of_reach") and not theirs.foiled:
        return f"jams {deed}" if ours.foiled == "jammed" else f"stands out of reach of {deed}"
    if ours.out - theirs.out >= _LIKELIER and not prize:
        end = f"take a section off {name}" if foe.phases_left else f"destroy {name}"
        return f"is likelier to {end} ({_rather(ours.out, theirs.out)})"
    if intent and intent.spoiled_by and not theirs.foiled and ours.spoiled - theirs.spoiled >= _LIKELIER:
        return f"is likelier to spoil {deed} ({_rather(ours.spoiled, theirs.spoiled)})"
    return ""


def _this_round(fight: Fight, ours: PlanOdds, theirs: PlanOdds) -> Iterator[str]:
    if theirs.death - ours.death >= _DEADLIER:
        yield f"risks death less ({_rather(ours.death, theirs.death)})"
    saved = {}
    for name, odds in ours.ships.items():
        ship, other = fight.ships[name], theirs.ships[name]
        prize = fight.goal.kind == "capture" and fight.goal.target == name
        if ship.side == "player":
            if other.loss - odds.loss >= 1:
                saved[name] = f"saves {name} {other.loss - odds.loss:.0f} hull"
        elif prize and (other.out - other.captured) - (odds.out - odds.captured) >= _LIKELIER:
            yield f"is less likely to wreck {name}"
        else:
            yield _answer(ship, odds, other, prize=prize)
    yield saved.pop(fight.goal.target, "")
    if theirs.take - ours.take >= _NOTICEABLE:
        yield f"takes {theirs.take - ours.take:.1f} less"
    if (more := dealt(fight, ours) - dealt(fight, theirs)) >= _NOTICEABLE:
        yield f"deals {more:.1f} more"
    yield from saved.values()


def _purpose(job: Job) -> tuple[str, ...]:
    return job.verb, job.what if job.verb is Verb.REPAIR else job.target, job.aim


def _jobs(fight: Fight, ours: Forecast, theirs: Forecast) -> Iterator[str]:
    """Yield what a plan's stations do for the rounds to come, and another's leave undone."""
    done = {_purpose(job) for job in theirs.plan.jobs}
    for job in ours.plan.jobs:
        odds = ours.odds.jobs[job.station]
        if _purpose(job) in done:
            continue
        if job.verb is Verb.REPAIR:
            yield (
                f"repairs the {job.what} ({percent(odds.chance or 0)})"
                if job.what
                else f"mends {odds.amount} hull"
            )
        elif job.verb is Verb.OUTRUN:
            yield "tries to outrun them"
        elif job.verb is Verb.SCAN and not odds.jams:
            yield f"tries for a lock on {job.target}" if job.target else "sweeps for hidden ships"
        elif odds.gun and odds.gun.knocks:
            yield f"goes for the {listed(odds.gun.knocks[:2])} of {job.target}"
    for job in theirs.plan.jobs:
        limited = job.verb is Verb.FIRE and fight.player.ammo(job.what) is not None
        if limited and not ours.plan.job(job.station):
            yield f"saves the {job.what} for later"


def _later(fight: Fight, ours: Forecast, theirs: Forecast) -> Iterator[str]:
    for card in ours.plan.laid:
        if planning.is_burden(card) and card not in theirs.plan.laid:
            yield f"gets rid of the {plan_words.card(card)}"
    yield from _jobs(fight, ours, theirs)
    if theirs.odds.trouble - ours.odds.trouble >= _LIKELIER:
        yield "risks a lesser complication" if ours.odds.trouble else "avoids a complication"
    kept = [face for face in ours.odds.kept if face not in theirs.odds.kept]
    lost = [VALUE[face] for face in theirs.odds.kept if face not in ours.odds.kept]
    if kept and max([VALUE[face] for face in kept]) >= max(lost, default=0):
        yield f"keeps the {listed(map(terms.card, kept))} for next round"
    speeds = fight.rules.rounds.speeds
    if speeds[ours.plan.speed] > speeds[theirs.plan.speed]:
        yield "carries more speed into next round's Piloting check"


def _gains(fight: Fight, ours: Forecast, theirs: Forecast) -> list[str]:
    """List what a plan does better, with room kept for one thing that it leaves for later."""
    now = list(filter(None, _this_round(fight, ours.odds, theirs.odds)))
    later = list(dict.fromkeys(_later(fight, ours, theirs)))
    return [*now[: _MOST_GAINS - 1 if later else _MOST_GAINS], *later][:_MOST_GAINS]


def _price(fight: Fight, ours: PlanOdds, theirs: PlanOdds) -> str:
    """Say what a plan gives up this round. Empty if that is little."""
    if ours.death - theirs.death >= _DEADLIER:
        return f"risks death more ({_rather(ours.death, theirs.death)})"
    taken, forgone = ours.take - theirs.take, dealt(fight, theirs) - dealt(fight, ours)
    if taken >= 1:
        return f"takes {taken:.1f} more"
    return f"deals {forgone:.1f} less" if forgone >= 1 else ""


def contrast(fight: Fight, ours: Forecast, theirs: Forecast, name: str) -> str:
    """Say what a plan has over another, which is called `name`. Empty if the forecasts show nothing."""
    if not (gains := _gains(fight, ours, theirs)):
        return ""
    price = _price(fight, ours.odds, theirs.odds)
    return f"Compared with {name}, it {listed(gains)}{f', though it {price}' if price else ''}."
