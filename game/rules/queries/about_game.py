"""Questions that may be asked at any moment of a game: about the gravity well, the goals and the score."""

from typing import NamedTuple

from game.rules import challenge
from game.rules.game_state import View
from game.rules.plot import scenes
from game.rules.run import run_mode
from game.rules.scenario import Goal
from game.rules.travel import days, jumps


class GravityWell(NamedTuple):
    risk: int
    """The percent chance that a jump made now is catastrophic."""
    hours: int
    """How long the ship must climb until a jump is safe. A round of a fight is an hour."""
    no_jump: str | None
    """The code that says why the ship cannot jump at all."""


def gravity_well(view: View) -> GravityWell:
    return GravityWell(jumps.well_risk(view), jumps.hours_to_climb(view), jumps.why_not_jump(view))


def can_jump_clear(view: View) -> bool:
    """Say whether the ship could jump out of its fight now, clear of the well and without losing the game."""
    if view.fight is None or not view.fight.may_jump:
        return False
    return not (jumps.why_not_jump(view) or jumps.well_risk(view) or challenge.forfeit(view))


def next_to_mend(view: View) -> str | None:
    """Return the system on which the crew would start if the ship stopped for repairs."""
    repair = days.next_repair(view.player)
    return repair[0] if repair else None


def hint(view: View) -> str:
    """Return what the scenario has to say at this prompt, if anything."""
    found = challenge.hint(view)
    return found.text.strip() if found else ""


def current_goal(view: View) -> Goal:
    return scenes.current_goal(view)


def decisive_ship(view: View) -> str:
    """Return the ship that a scenario's goal names. Of several, it is one that was fought in vain."""
    named = [goal.ship for goal, _ in goals_met(view) if goal.ship]
    lost = [goal.ship for goal, met in goals_met(view) if goal.ship in view.fates and not met]
    return next(iter(lost + named), "")


def goals_met(view: View) -> list[tuple[Goal, bool]]:
    """Return a scenario's goal, or those of the act that is under way, each with whether it is met."""
    if view.plot_state is None:
        return [(view.scenario.goal, False)]
    return [(goal, place < view.plot_state.goals_met) for place, goal in enumerate(scenes.goals_of(view))]


def bonuses_met(view: View) -> list[bool]:
    """Say for each optional goal whether it would be met if the game ended now."""
    return [challenge.bonus_met(view, bonus) for bonus in view.scenario.bonuses]


def run_score(view: View) -> dict[str, int]:
    """Return the parts of a finished run's score by name, before the difficulty multiplies them."""
    return run_mode.score_lines(view, bool(view.outcome and view.outcome.won))
