"""How the ship measures against a boss, in words."""

from math import ceil

from game.ai.boss_practice import Practice
from game.words import terms

_MOST_ROUNDS = 30


def _rounds(count: float) -> str:
    if count > _MOST_ROUNDS:
        return f"over {_MOST_ROUNDS} rounds"
    return f"about {terms.count(max(1, round(count)), 'round')}"


def race(practice: Practice) -> str:
    """Say how long the boss takes to beat, and how long the ship lasts."""
    needs, lasts = _rounds(practice.rounds_to_win), _rounds(practice.rounds_lasted)
    return f"On Enter alone, you need {needs} to beat it, and last {lasts.rpartition(' ')[0]}."


def damage(practice: Practice) -> str:
    """Say what the ship does in a round and, if that is too little, what it would have to do."""
    does = f"You deal {round(practice.dealt)} a round"
    if practice.rounds_to_win <= practice.rounds_lasted:
        return f"{does}, and take {round(practice.taken)}."
    needed = ceil(practice.boss_hull / practice.rounds_lasted)
    return f"{does}, and need {needed} for an even fight."


def source(practice: Practice) -> str:
    won = f"{practice.won} of {practice.fights} practice fights"
    return f"Enter won {won}. Careful play often deals half as much again, and lasts longer."


def sentences(practice: Practice) -> str:
    return f"{race(practice)} {damage(practice)} {source(practice)}"
