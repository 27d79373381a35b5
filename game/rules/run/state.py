"""What a run keeps track of, beyond the ship and the voyage."""

from dataclasses import dataclass

from game.rules.record import Record


@dataclass
class Run(Record):
    leg: int = 0
