"""A game as the player meets it: every other ship decides for itself, until the player is asked again."""

from game.ai import opponents
from game.ai.stopping import checkpoint
from game.rules import engine
from game.rules.choice import Choice
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.scenario import Scenario


def begin(scenario: Scenario, seed: str) -> tuple[Game, Log]:
    game, log = engine.new_game(scenario, seed)
    let_others_play(game, log)
    return game, log


def decide(game: Game, choice: Choice) -> tuple[Game, Log]:
    """The game at the player's next prompt. Raises `IllegalChoice`; leaves the game given as it was."""
    after, log = engine.apply(game, choice)
    let_others_play(after, log)
    return after, log


def advance(game: Game, choice: Choice, log: Log) -> None:
    """`decide` for simulation: in place, and trusting that the choice is open."""
    engine.step(game, choice, log)
    let_others_play(game, log)


def let_others_play(game: Game, log: Log) -> None:
    while engine.decider(game):
        checkpoint()
        engine.step(game, opponents.choose(engine.fight_view(game)), log)
