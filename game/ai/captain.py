"""The expert between the fights of a run."""

from collections.abc import Sequence

from game.rules import engine
from game.rules.choice import Choice
from game.rules.state import Game


def standing(view: Game) -> float:
    return 0.6


def appraise(view: Game, also: Sequence[Choice] = ()) -> dict[Choice, float]:
    return {engine.default(view): 0.0} | dict.fromkeys(also, 0.0)


def choose(view: Game) -> Choice:
    return engine.default(view)


def next_jump(view: Game) -> Choice | None:
    return None


def haste(view: Game, target: str) -> float:
    return 0.5
