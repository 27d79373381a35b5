"""What a game starts from. A scenario is whole in itself: it refers to no content by name."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from game.rules.abilities import Item
from game.rules.cards import Face
from game.rules.design import Design
from game.rules.run.campaign import Campaign
from game.rules.ship import Fault
from game.rules.tables import Rules, Terrain
from game.rules.travel.hexes import Hex
from game.rules.travel.sector import Sector, SectorPlan

Side = Literal["player", "enemy"]


@dataclass(frozen=True)
class Entry:
    """A ship as it enters the game."""

    design: Design
    hull: int | None = None
    faults: dict[str, Fault] = field(default_factory=dict)
    hidden: bool = False
    arrives: int = 1
    """The round in which it joins the fight."""
    cards: tuple[Face, ...] = ()
    """Dealt to it first, in order."""
    items: tuple[Item, ...] = ()
    """Only the player's ship has any."""


@dataclass(frozen=True)
class Goal:
    kind: Literal["survive", "destroy", "escape", "capture", "protect", "reach"] = "survive"
    target: str = ""
    """A ship's name, or the hex to reach."""

    @property
    def ship(self) -> str:
        """The ship whose fall decides a fight, if there is one."""
        return "" if self.kind == "reach" else self.target


@dataclass(frozen=True)
class Bonus:
    """An optional goal, worth a star in a game that is won.

    At least so much `hull` or so many `credits`, `kills` or `captures`; at most so many `rounds`, `days` or
    `jumps`; or a named ship to `destroy`, `capture` or `protect`.
    """

    kind: Literal[
        "hull", "credits", "kills", "captures", "rounds", "days", "jumps", "destroy", "capture", "protect"
    ]
    amount: int = 0
    target: str = ""


@dataclass(frozen=True)
class Encounter:
    enemies: tuple[Entry, ...]
    allies: tuple[Entry, ...] = ()
    terrain: Terrain = "open"
    at: Hex | None = None
    leaving: bool = False
    """Whether it waits at its hex until the player starts to climb out."""
    hours: int | None = None
    """How far out of the gravity well it starts, if not where the ship is."""
    ambush: Side | None = None
    """The side that is ambushed whatever its sensors say."""
    rounds: int | None = None
    """The round after which the ships part for certain."""
    parting: bool = True
    """Whether the die can part the ships."""
    cards: tuple[Face, ...] = ()
    """Dealt to the player first, in order."""
    text: str = ""


@dataclass(frozen=True)
class Hint:
    """Words shown at a prompt, as in the tutorial. The first that fits is shown."""

    text: str
    phase: Literal["speed", "card", "sleeve", "move", "act", "emp", "choose", "plan", "travel"]
    encounter: int | None = None
    """Counted from 1, in the file's order."""
    round: int | None = None
    at: Hex | None = None


@dataclass(frozen=True)
class Scenario:
    name: str
    rules: Rules
    player: Entry
    briefing: str = ""
    seed: str | None = None
    fuel: Literal["refined", "unrefined", "none"] = "refined"
    food: int = 30
    credits: int = 0
    encounters: tuple[Encounter, ...] = ()
    sector: Sector | SectorPlan | None = None
    start: Hex = ""
    hours: int = 0
    goal: Goal = Goal()
    days: int = 1000
    """The game is lost when more than these have passed."""
    bonuses: tuple[Bonus, ...] = ()
    hints: tuple[Hint, ...] = ()
    campaign: Campaign | None = None
    """What makes the game a run."""
    practice: bool = False
    """Whether a game of it is left out of the count of wins."""

    @cached_property
    def public(self) -> "Scenario":
        """Without what the player has yet to find out."""
        return replace(self, encounters=(), seed=None)
