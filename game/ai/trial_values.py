"""Prices a choice of a run by making it on copies of the view, so a new kind needs no AI of its own."""

from statistics import fmean

from game.ai.run_values import WHOLE_RUN, RunValues
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.game_state import Game
from game.rules.run import run_mode
from game.rules.run.pursuit import lead, run_of
from game.rules.run.stories import Change

_TRIALS = 12


def trial_value(values: RunValues, choice: Choice) -> float:
    """Return the mean gain of an open choice, over several rolls of the dice."""
    gains = []
    for number in range(_TRIALS):
        game = values.view.copy()
        game.dice, game.deck, game.chart = (Stream.seeded("trial", number, n) for n in range(3))
        run_mode.perform(game, choice, [])
        gains.append(_gain(values, game))
    return fmean(gains)


def _gain(values: RunValues, after: Game) -> float:
    """Price the change in stores, hull, lead, design and crew, and any fight or reward that has come up."""
    if after.outcome:
        return WHOLE_RUN if after.outcome.won else -WHOLE_RUN
    before, run = values.view, run_of(after)
    ship = run.parked or after.player
    change = Change(
        credits=after.voyage.credits - before.voyage.credits,
        food=(after.food_days or 0) - (before.food_days or 0),
        fuel=after.voyage.fuel - before.voyage.fuel,
        hull=ship.hull - before.ship.hull,
        delay=lead(after) - lead(before),
        reward="any" if run.rewards and not values.run.rewards else "",
    )
    gain = values.change(change) + values.design(ship.design) - values.design(before.ship.design)
    return gain + values.battle(run.battle) if run.battle else gain
