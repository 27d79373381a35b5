"""How a ship that the player does not fly likes to fight. Only the opponents read it."""

from dataclasses import dataclass
from typing import Literal

from game.rules.tables import Range, Speed


@dataclass(frozen=True)
class Temperament:
    name: str = "steady"
    text: str = "Cruises, takes the best shot that it has, and runs once it is nearly wrecked."
    speed: Speed = "cruise"
    """The speed that it likes. Unless it is running, it makes a full run only with a hand to spare."""
    range: Range | None = None
    """The range at which it likes to fight, if it has a liking."""
    caution: int = 50
    """What a point of its own hull is worth to it, in percent of a point of its enemy's."""
    prey: Literal["best", "weakest", "largest", "raider"] = "best"
    """Whom it goes for: the best shot, the least hull, the largest ship, or whoever fires on its friends."""
    dogfights: bool = False
    """Whether it maneuvers even when it has the advantage, to spoil its prey's aim."""
    locks: bool = False
    """Whether it spends an action on a lock before it spends ordnance."""
    grabs: bool = False
    """Whether it disables engines and captures, where it has the weapons, rather than destroy."""
    flees_wounds: int | None = 3
    """The wounds at which it runs, if any."""
    flees_losses: int | None = None
    """The percent of its side's ships whose loss makes it run, if any."""
    foresight: int = 0
    """How many of its enemy's possible cards it tries against each of its own, before it plays one."""
