"""Estimates the expert's chance of winning a run from here, with a logistic curve fitted to its runs."""

from math import exp, fsum

from game.ai.run_values import RunValues
from game.rules.game_state import Game
from game.rules.run.pursuit import lead
from game.rules.travel.port import stranded

WEIGHTS = {
    "base": -6.14, "might": 1.04, "sector": -1.58, "left": 0.28,
    "lead": 1.45, "hunger": 0.0, "stranded": -0.13,
}  # fmt: skip
"""`python -m tools.fit_standing` prints these. Fit them again after a change to the balance or the expert."""

_SAFE_DAYS = 20
"""A longer lead, or more food, makes little difference."""


def features(view: Game) -> dict[str, float]:
    """Return the curve's inputs. The hull is not one, since the prospects allow for damage separately."""
    values, food = RunValues(view), view.food_days
    return {
        "base": 1.0,
        "might": values.design(values.ship.design) + values.purse(view.voyage.credits),
        # Might is measured against each sector's own enemies, so it drops at the border.
        "sector": values.run.leg / len(values.campaign.stages),
        "left": values.left,
        "lead": min(1.0, lead(view) / _SAFE_DAYS),
        "hunger": 0.0 if food is None else max(0.0, 1 - food / _SAFE_DAYS),
        "stranded": float(view.fight is None and stranded(view)),
    }


def chance(weights: dict[str, float], facts: dict[str, float]) -> float:
    return 1 / (1 + exp(-fsum(weights[name] * value for name, value in facts.items())))


def run_win_chance(view: Game) -> float:
    return chance(WEIGHTS, features(view))
