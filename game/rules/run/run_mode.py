"""The engine's `Mode` for a run, which is a scenario with a campaign."""

from dataclasses import replace

from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.event_log import Log
from game.rules.fight.state import Fight
from game.rules.game_state import Game, Outcome
from game.rules.run import (
    arrival,
    battles,
    market,
    run_choices,
    run_default,
    sector_setup,
    story_play,
)
from game.rules.run.pursuit import campaign_of, head_start, last_day, lead, run_of
from game.rules.run.run_state import Run

CHOICES = run_choices.CHOICES


def start(game: Game, log: Log) -> None:
    campaign, game.run = campaign_of(game), Run()
    fork = Stream.seeded(game.chart.state, "first").d(len(campaign.stages[0])) - 1
    sector_setup.enter(game, 0, fork, head_start(game, campaign.stages[0][fork]), log)
    if campaign.opening:
        story_play.begin(game, campaign.story[campaign.opening], log)
    else:
        story_play.begin_unused(game, ("opening",), log)


def default(game: Game) -> Choice:
    return run_default.default(game)


def perform(game: Game, choice: Choice, log: Log) -> None:
    CHOICES.perform(game, choice, log)
    _advance(game, log)


def fight_over(game: Game, fight: Fight, log: Log) -> None:
    battles.apply_aftermath(game, fight, log)
    if fight.ending != "jumped":
        _advance(game, log)


def _advance(game: Game, log: Log) -> None:
    """End the run if its last day has passed, and otherwise go on with the arrival."""
    if game.outcome or game.fight:
        return
    if game.voyage.day > last_day(game):
        game.outcome = Outcome(False, "foreclosed")
        return
    market.void_contracts(game, log)
    arrival.resume(game, log)


def score_lines(game: Game, won: bool) -> dict[str, int]:
    """Return the parts of the score by name, before the difficulty scales them."""
    rules, run, tally = campaign_of(game).score, run_of(game), game.tally
    lines = {
        "sectors": rules.sector * (run.leg + run.cleared),
        "kills": rules.kill * tally.kills,
        "captures": rules.capture * tally.captures,
        "days ahead": rules.day_ahead * (run.days_ahead + (max(0, lead(game)) if won else 0)),
    }
    if won:
        lines["delivery"] = rules.win
        lines["crew"] = rules.crew * len(game.ship.design.crew)
        lines["credits"] = game.voyage.credits // rules.credits_a_point
    return lines


def finish(game: Game, outcome: Outcome) -> Outcome:
    total = sum(score_lines(game, outcome.won).values())
    return replace(outcome, score=total * campaign_of(game).difficulty.score // 100)
