"""How a ship that the player does not fly likes to fight. Only the opponents read it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Temperament:
    name: str = "steady"
    text: str = ""
