"""Sets up a run as a scenario, from a starting ship and a difficulty."""

from datetime import date
from typing import TypeVar

from game.content.content import Content
from game.content.problems import ContentError, Problem
from game.content.spelling import Index
from game.rules.scenario import Entry, Scenario

T = TypeVar("T")


def daily_seed(day: date) -> str:
    """Return the seed that everyone gets on a date."""
    return f"daily-{day.isoformat()}"


def _pick(option: str, name: str, known: Index[T]) -> T:
    if (found := known.get(name)) is None:
        raise ContentError([Problem(f"--{option}", 0, 0, known.unknown(option, name))])
    return found


def run_scenario(content: Content, ship: str | None = None, difficulty: str | None = None) -> Scenario:
    """Return the run for a ship and a difficulty, named in any spelling. None stands for the default."""
    run = content.run
    start = run.starts[0] if ship is None else _pick("ship", ship, Index((s.name, s) for s in run.starts))
    levels = Index((level.name, level) for level in run.difficulties)
    level = _pick("difficulty", run.settings.difficulty if difficulty is None else difficulty, levels)
    return Scenario(
        run.settings.name,
        run.rules(content.rules["standard"]),
        Entry(start.design),
        run.settings.briefing,
        food=start.food,
        credits=start.credits,
        campaign=run.campaign(level),
    )
