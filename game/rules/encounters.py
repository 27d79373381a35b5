"""Where a voyage and its fights meet."""

from game.rules.event_log import Log
from game.rules.fight.opening import after_fight, open_fight, set_up
from game.rules.fight.state import Fight
from game.rules.game_state import Game, Outcome
from game.rules.scenario import Encounter, Goal


def begin_fight(game: Game, encounter: Encounter, goal: Goal, log: Log) -> None:
    voyage = game.voyage
    if encounter.hours is not None:
        voyage.hours = encounter.hours
    game.tally.fights += 1
    named = tuple(bonus.target for bonus in game.scenario.bonuses)
    game.fight = set_up(game.ship, encounter, goal, game.dice.fork(), game.deck.fork(), named)
    game.fight.may_jump = voyage.sector is not None and voyage.fuel > 0
    open_fight(game.fight, encounter.ambush, log)
    count_hours(game, game.fight, 0)


def count_hours(game: Game, fight: Fight, rounds: int) -> None:
    """Take the ship up the well by an hour for each of some rounds, and by what actions have gained."""
    game.voyage.hours += rounds + fight.hours_gained
    fight.hours_gained = 0


def count_beaten(game: Game, fight: Fight, times: int = 1) -> None:
    """Add a fight's kills and captures to the tally or, with `times` at -1, take them off it again."""
    fates = [ship.status for ship in fight.ships.values() if ship.side == "enemy"]
    game.tally.kills += times * fates.count("destroyed")
    game.tally.captures += times * (fates.count("captured") + fates.count("surrendered"))


def close_fight(game: Game, fight: Fight) -> None:
    """Take the player's ship back from a fight that has ended, and count what happened in it."""
    game.fight, game.ship = None, after_fight(fight.player)
    count_beaten(game, fight)
    game.tally.rounds += fight.round - (fight.ending == "jumped")
    if fight.ending in ("destroyed", "captured"):
        game.outcome = Outcome(False, fight.ending)
    elif fight.ending != "jumped":
        game.voyage.hours += 1
