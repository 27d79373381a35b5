"""The ways in which one choice could end the game, which front ends ask about before it is made."""

from dataclasses import dataclass
from math import fsum

from game.rules import challenge, engine
from game.rules.choice import Choice, Verb
from game.rules.design import DRIVE, LIFE_SUPPORT
from game.rules.fight.plan_choices import plan_of
from game.rules.fight.state import Fight
from game.rules.game_state import View
from game.rules.run import pursuit
from game.rules.run.run_jump_odds import RunJumpOdds
from game.rules.run.stories import Battle
from game.rules.run.story_choices import OptionOdds
from game.rules.travel.days import death_chance, late_chance
from game.rules.travel.jump_odds import JumpOdds
from game.rules.travel.port import stranded_at
from game.rules.travel.travel_choices import MendOdds


@dataclass(frozen=True)
class Perils:
    death: float = 0.0
    late: float = 0.0
    catastrophic: float = 0.0
    stranded: float = 0.0
    forfeit: str | None = None
    """The reason for which the game would be lost by leaving the fight."""
    setback: "Perils | None" = None
    """The perils of the days lost by failing in a run's fight, which the choice starts or leaves."""
    overtaken: float = 0.0
    """The chance that a run's jump lands in the fleet."""


def _tries_to_outrun(fight: Fight, choice: Choice) -> bool:
    """Whether a choice makes the attempt. To lay one in a plan risks nothing until the commit."""
    if fight.phase != "plan":
        return choice.verb == Verb.OUTRUN
    return choice.verb == Verb.COMMIT and any(job.verb == Verb.OUTRUN for job in plan_of(fight).jobs)


def perils(view: View, choice: Choice) -> Perils:
    """Return the ways in which an open choice could end the game."""
    if view.fight and _tries_to_outrun(view.fight, choice):
        leaves = view.fight.player.lead + 1 >= view.rules.turns.lead_to_escape
        battle = view.story_state.battle if view.story_state else None
        if leaves and battle and not challenge.forfeit(view) and "escaped" not in battle.wins:
            return Perils(setback=_setback(view, battle))
        return Perils(forfeit=challenge.forfeit(view) if leaves else None)
    if view.fight and choice.verb != Verb.JUMP:
        return Perils()
    odds = engine.odds(view, choice)
    if isinstance(odds, JumpOdds):
        overtaken = odds.overtaken if isinstance(odds, RunJumpOdds) else 0.0
        forfeit = challenge.forfeit(view)
        return Perils(odds.death, odds.late, odds.catastrophic, odds.stranded, forfeit, overtaken=overtaken)
    if isinstance(odds, OptionOdds):
        return _of_option(view, odds)
    risks = _of_days(view, engine.voyage_choices(view).kinds[choice.verb].days(view, choice))
    # Work on life support is the way out of a danger to the crew, so that danger is never asked about.
    return Perils(late=risks.late) if isinstance(odds, MendOdds) and odds.system == LIFE_SUPPORT else risks


def _of_days(view: View, days: dict[int, float]) -> Perils:
    last_day = pursuit.last_day(view)
    return Perils(death_chance(view, view.player, days), late_chance(view, last_day, days))


def _setback(view: View, battle: Battle) -> Perils | None:
    return _of_days(view, {battle.lost.days: 1.0}) if battle.lost.days else None


def _of_option(view: View, odds: OptionOdds) -> Perils:
    voyage, last_day = view.voyage, pursuit.last_day(view)
    results = [(r, p) for r, p in ((odds.then, odds.chance), (odds.otherwise, 1 - odds.chance)) if r]
    late = fsum(p * late_chance(view, last_day + r.delay, {r.days: 1.0}) for r, p in results)
    ruined = view.ship.faults.get(DRIVE) == "ruined"
    now, after = (stranded_at(view, voyage.at, voyage.fuel - loads, ruined) for loads in (0, odds.loads))
    battle = next((result.battle for result, _ in results if result.battle), None)
    setback = _setback(view, battle) if battle else None
    return Perils(odds.death, late, stranded=float(after and not now), setback=setback)
