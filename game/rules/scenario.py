"""What a game starts from. A scenario is whole in itself: it refers to no content by name."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from game.rules.abilities import Item
from game.rules.cards import Face
from game.rules.design import Design
from game.rules.run.campaign import Campaign
from game.rules.run.stories import Battle
from game.rules.ship import Fault
from game.rules.tables import Rules, Terrain
from game.rules.travel.hexes import Hex
from game.rules.travel.sector import Sector, SectorPlan

Side = Literal["player", "enemy"]

DERELICT = "(derelict "
"""What the ids of the events that are made for a derelict start with."""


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
    kind: Literal["survive", "destroy", "escape", "capture", "protect", "reach", "flag"] = "survive"
    target: str = ""
    """A ship's name, the hex to reach, or the flag to set."""
    text: str = field(default="", compare=False)
    """The scenario's own words for it."""

    @property
    def ship(self) -> str:
        """The ship whose fall decides a fight, if there is one."""
        return "" if self.kind in ("reach", "flag") else self.target


@dataclass(frozen=True)
class Bonus:
    """An optional goal, worth a star in a game that is won.

    At least so much `hull` or so many `credits`, `kills` or `captures`; at most so many `rounds`, `days` or
    `jumps`; or a named ship to `destroy`, `capture` or `protect`; or a `flag` to set.
    """

    kind: Literal[
        "hull", "credits", "kills", "captures", "rounds", "days", "jumps", "destroy", "capture", "protect",
        "flag",
    ]  # fmt: skip
    amount: int = 0
    target: str = ""
    text: str = ""
    """The scenario's own words for it."""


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
    unaided: bool = False
    """Whether Enter leaves the plan to the player, as a puzzle needs."""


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
class Scene:
    """An event or a fight of a plot, with where and when it happens."""

    story: str = ""
    encounter: int = 0
    """The place of a fight among the scenario's encounters; below, how it is won and what comes of it."""
    terms: Battle | None = None
    ships: tuple[str, ...] = ()
    """What the allies and enemies of a fight are called in it."""
    at: Hex = ""
    """Without one, it happens wherever the ship is."""
    act: int | None = None
    """Counted from 0. Without one, it can happen in any."""
    requires: tuple[str, ...] = ()
    """The flags that must all be set first; below, those that each rule it out."""
    unless: tuple[str, ...] = ()
    repeat: bool = False
    """Whether an event comes again on every visit, or a fight until it is won."""
    drawn: bool = False
    """Whether it is an event that is drawn for a kind of place, as those of a run are."""


@dataclass(frozen=True)
class Act:
    name: str
    goals: tuple[Goal, ...]
    """They are met in order."""


@dataclass(frozen=True)
class Stall:
    """What a port of a scenario sells beside supplies."""

    goods: tuple[str, ...] = ()
    yard: bool = False
    """Whether it also draws a yard's stock, as a run's port does; below, a shop's."""
    shop: bool = False


@dataclass(frozen=True)
class Plot:
    """What makes a scenario tell a story."""

    campaign: Campaign
    """Its events and goods, with the run's figures. It has no sectors."""
    acts: tuple[Act, ...]
    scenes: tuple[Scene, ...] = ()
    stalls: dict[Hex, Stall] = field(default_factory=dict)
    purse: int = 0
    """The credits that can be taken in place of a reward."""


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
    plot: Plot | None = None
    """With one, `goal` is only the last goal of its last act."""
    endings: dict[str, str] = field(default_factory=dict)
    """Its own last words: for any game `won` or `lost`, and for each ending that an event names."""

    @property
    def is_puzzle(self) -> bool:
        """Whether it is one round, for which the player must find the plan."""
        return [(each.rounds, each.unaided) for each in self.encounters] == [(1, True)] and not self.plot

    @property
    def stops(self) -> list[Hex]:
        """The hexes to which a generated map must have a safe route."""
        goals = [goal for act in self.plot.acts for goal in act.goals] if self.plot else [self.goal]
        places = [each.at for each in (self.plot.scenes if self.plot else self.encounters)]
        return [where for where in (*places, *(g.target for g in goals if g.kind == "reach")) if where]

    @cached_property
    def public(self) -> "Scenario":
        """Without what the player has yet to find out."""
        return replace(self, encounters=(), seed=None, plot=self.plot and replace(self.plot, scenes=()))
