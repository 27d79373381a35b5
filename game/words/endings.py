"""How a game ended, in a sentence."""

from game.rules.game_state import Outcome, View
from game.rules.queries import about_game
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
    "story_told": "{ship} has done what it came to do.",
    "dead_end": "{ship} has no way left to do what it came for.",
}

SHORT_ENDINGS = {
    "station_broken": "Broke the Final Notice",
    "read_aloud": "Read the receipt aloud",
    "blockade_run": "Ran the blockade",
    "claim_paid": "Sank the Utmost Good Faith",
    "syndicate_broken": "Broke the syndicate",
    "policy_lapsed": "Let the policy lapse",
    "bank_broken": "Broke the bank",
    "judge_delivered": "Delivered the judge",
    "long_odds": "Outran the House Edge",
    "destroyed": "Destroyed",
    "captured": "Captured",
    "no_judge": "Lost the judge",
    "foreclosed": "Missed the court date",
    "surrendered": "Gave up",
    "starved": "Starved",
    "suffocated": "Ran out of air",
    "adrift": "Left adrift",
}
"""The endings of a run, as the logbook lists them."""


def reason_of(sentence: str, ship: str) -> str:
    """Return the code of the run's ending that this sentence tells, or nothing if there is none."""
    words = ENDINGS | run.ENDINGS
    return next((code for code, text in words.items() if text.replace("{ship}", ship) == sentence), "")


def ending(outcome: Outcome, view: View) -> str:
    """Return the last words. A scenario's own follow the cause of a loss, and replace the words for a win."""
    own = {name: text.replace("{ship}", view.ship.name) for name, text in view.scenario.endings.items()}
    if outcome.reason in own or (outcome.won and "won" in own):
        return own.get(outcome.reason) or own.get("won", "")
    words = ENDINGS | run.ENDINGS if view.run else ENDINGS
    usual = words.get(outcome.reason, "The story of {ship} ends here.")
    cause = usual.format(ship=view.ship.name, target=about_game.decisive_ship(view))
    return cause if outcome.won else f"{cause} {own.get('lost', '')}".rstrip()
