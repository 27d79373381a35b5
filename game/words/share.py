"""The few lines that a finished daily run gives the player to paste to a friend."""

from game.rules.game_state import Game
from game.rules.run.pursuit import campaign_of, leg_of, run_of
from game.rules.travel.hexes import place
from game.words import terms
from game.words.variant_words import variant_of

_STEPS = 5
"""The squares that stand for the way across a sector."""


def _sector_trace(game: Game, stage: int) -> str:
    """Return a sector as squares, filled as far as the ship came, and then a sign for its boss."""
    run = run_of(game)
    if stage < run.leg or (stage == run.leg and run.cleared):
        return "■" * _STEPS + "★"
    if stage > run.leg:
        return "□" * _STEPS + "☆"
    if game.voyage.at == game.voyage.destination:
        return "■" * _STEPS + "✗"
    done = min(_STEPS - 1, _STEPS * (place(game.voyage.at)[0] - 1) // leg_of(game).size[0])
    return "■" * done + "✗" + "□" * (_STEPS - 1 - done) + "☆"


def trace(game: Game) -> str:
    """Return how far a run came, such as `■■■■■★ ■■✗□□☆ □□□□□☆`. It gives nothing of the map away."""
    return " ".join(_sector_trace(game, stage) for stage in range(len(campaign_of(game).stages)))


def _result(game: Game) -> str:
    assert game.outcome
    if game.outcome.won:
        return f"Delivered on day {game.voyage.day}, with {game.ship.hull} of {game.ship.max_hull} hull"
    at_boss = game.voyage.at == game.voyage.destination and not run_of(game).cleared
    where = "at the exit of" if at_boss else "in"
    return f"Lost {where} sector {run_of(game).leg + 1}, on day {game.voyage.day}"


def can_share(game: Game) -> bool:
    """Say whether a game is a daily run that is over."""
    return bool(game.outcome and variant_of(game.scenario).daily)


def lines(game: Game, fingerprint: str, *, first_try: bool, advised: bool) -> list[str]:
    """Return the lines for a game that can be shared."""
    assert game.outcome
    variant = variant_of(game.scenario)
    notes = ([] if first_try else ["not the day's first try"]) + (["with advice"] if advised else [])
    twists = terms.listed([twist.name for twist in variant.twists])
    return [
        f"Bulkrunner daily {variant.daily}" + (f" ({', '.join(notes)})" if notes else ""),
        f"{game.scenario.player.design.name}, with {twists}",
        f"{trace(game)}  Score {game.outcome.score:,}",
        _result(game),
        f"Seed {game.seed}, fingerprint {fingerprint}",
        f"bulkrunner play --daily --date {variant.daily}",
    ]
