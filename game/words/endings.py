"""How a game ended, in a sentence."""

from game.rules.game_state import Outcome, View
from game.words import run

ENDINGS = {
    "reached": "{ship} has arrived.",
    "survived": "{ship} has come through.",
    "escaped": "{ship} has got away.",
    "enemies_destroyed": "No enemy is left.",
    "prize_taken": "{target} is yours.",
    "ward_safe": "{target} is safe.",
    "destroyed": "{ship} is destroyed.",
    "captured": "{ship} is captured.",
    "enemy_survived": "An enemy lives to tell of it.",
    "prize_destroyed": "{target} is destroyed, and was wanted whole.",
    "prize_escaped": "{target} has slipped away.",
    "ward_lost": "{target} is lost.",
    "ward_abandoned": "You left {target} to the enemy.",
    "starved": "The crew of {ship} has starved.",
    "suffocated": "The air aboard {ship} has run out.",
    "adrift": "{ship} drifts, and nobody comes.",
    "out_of_time": "{ship} has run out of time.",
}


def ending(outcome: Outcome, view: View) -> str:
    words = ENDINGS | run.ENDINGS if view.run else ENDINGS
    # A pack's event may end a run for a reason of its own.
    usual = "{ship} has come through." if outcome.won else "The voyage of {ship} ends here."
    return words.get(outcome.reason, usual).format(ship=view.ship.name, target=view.scenario.goal.target)
