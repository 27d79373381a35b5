"""Deeds, which are goals to attempt over many runs. They are in `assets/deeds.yaml`, and change no game."""

from dataclasses import dataclass, field
from typing import Literal

RunKind = Literal["standard", "daily", "easy", "custom", "classic"]
"""`daily` is a first try. A run with twists is `custom`, and so is a later try at a daily."""

# fmt: off
Figure = Literal[
    # Of a result: 1 for a win, the level of the ladder, and the number of twists.
    "won", "level", "twists",
    # The most in one round: damage dealt, enemies destroyed, cards laid of one rank, bad cards laid, kinds of
    # set made, and stations that had the card that they want.
    "volley", "round_kills", "of_a_kind", "bad_laid", "sets", "wanted",
    # The most in one fight: intents jammed, damage that the shields stopped, cards laid from the sleeve,
    # enemies destroyed at a full run, rounds with all four suits laid, and rounds running in which the helm's
    # card rose by one rank.
    "jams", "stopped", "unsleeved", "fast_kills", "four_suits", "rising",
    # Of a fight that left no enemy: the most ships beaten with no hull lost, and the least hull left.
    "unscathed", "last_hull",
    # The highest percent risk of the well at which a jump out of a fight ended safely.
    "rash_jump",
    # How many in the run: aces beaten, wins against the fleet, ships taken, loads of contraband delivered,
    # and stories followed into the last sector.
    "aces", "fleet_wins", "captures", "contraband", "stories",
    # Exits passed: in all, with the boss still whole, in a borrowed vehicle, and by an option that an earlier
    # event opened.
    "exits", "bosses_spared", "vehicle_exits", "favours",
    # Of a boss that was beaten: the fewest rounds, the smallest deck, the most bad cards, the highest percent
    # of the deck in one suit, and the most days behind the fleet.
    "boss_rounds", "boss_deck", "boss_bad_cards", "boss_suit", "boss_days_late",
    # Over all standard runs: wins in a row, and different winning endings.
    "streak", "endings",
]
# fmt: on

LEAST: frozenset[Figure] = frozenset(("last_hull", "boss_rounds", "boss_deck"))
"""The figures of which a run keeps the lowest, and which a deed asks to be brought down to its goal."""


@dataclass(frozen=True)
class Deed:
    name: str
    text: str
    figure: Figure
    goal: int = 1
    also: dict[Figure, int] = field(default_factory=dict, hash=False)
    """The goals that other figures of the same run must reach, for it to count at all."""
    runs: tuple[RunKind, ...] = ("standard", "daily")
    """The kinds of run that count."""
    opens: str = ""
    """The starting ship that is closed until this is done."""


def reaches(figure: Figure, value: int | None, goal: int) -> bool:
    """Say whether a value meets a goal. None stands for a figure that a run does not have."""
    return value is not None and (value <= goal if figure in LEAST else value >= goal)
