"""What a run keeps track of, beyond the ship and the voyage.

It holds no secrets: what the chart does not show is drawn on arrival, from a stream that views do not have.
"""

from dataclasses import dataclass, field
from typing import Literal

from game.rules.cards import Card
from game.rules.design import Design
from game.rules.parts import Crew
from game.rules.record import Record
from game.rules.run.campaign import Sign
from game.rules.run.stories import Battle
from game.rules.ship import Ship
from game.rules.travel.hexes import Hex

Phase = Literal["prize", "reward", "story", "system"]
Step = Literal["lost", "fleet", "site", "dock"]


@dataclass(frozen=True)
class Reward:
    """Goods that are on offer, after a win or in a port."""

    kind: Literal[
        "talent", "part", "upgrade", "item", "credits", "repairs", "delay",
        "card", "remove", "copy", "mark", "rank", "suit",
    ]  # fmt: skip
    name: str
    """Its name in a choice: that of its talent, part, item or mark, or `7S Gilded`, `rank 7`, `copy`."""
    amount: int = 0
    """Credits, hull or days, or the cards for which an edit is good."""
    card: Card | None = None
    to: str = ""
    """The mark, rank or suit that an edit gives, or the part that an upgrade replaces."""
    price: int = 0
    """Its list price, in a port."""


@dataclass(frozen=True)
class Site:
    """What the chart shows to be waiting at a system."""

    prizes: tuple[str, ...] = ()
    """Kinds of reward."""
    squad: str = ""
    """The text of the squad that guards them."""
    story: str = ""


@dataclass(frozen=True)
class Contract:
    name: str
    kind: Literal["cargo", "contraband", "passengers"]
    size: int
    """Tons or seats."""
    to: Hex
    pay: int


@dataclass(frozen=True)
class Market:
    """What a port still has on offer."""

    parts: tuple[str, ...] = ()
    hull: str = ""
    recruits: tuple[Crew, ...] = ()
    contracts: tuple[Contract, ...] = ()
    wares: tuple[Reward, ...] = ()


@dataclass(frozen=True)
class Escort:
    design: Design
    hull: int


@dataclass
class Run(Record):
    leg: int = 0
    """The stage, counted from 0."""
    fleet_day: int = 0
    """The day on which the fleet takes this sector's first column."""
    signs: dict[Hex, Sign] = field(default_factory=dict)
    visited: tuple[Hex, ...] = ()
    """The hexes of this sector whose event or fight has taken place."""
    climbed: tuple[Hex, ...] = ()
    """The hexes of this sector where the locals have been rolled for on a climb."""
    engaged: bool = False
    """Whether the fleet has been fought on this visit."""
    climb_day: int = -1
    """The day of the last climb, which is not rolled for twice."""
    cleared: bool = False
    """Whether this sector's set piece is behind the ship."""
    markets: dict[Hex, Market] = field(default_factory=dict)
    """The stock of each port that the ship has docked at in this sector."""
    contracts: tuple[Contract, ...] = ()
    escorts: tuple[Escort, ...] = ()

    # What is under way.
    agenda: tuple[Step, ...] = ()
    """The steps of an arrival that are still to be taken."""
    story: str = ""
    prizes: tuple[Escort, ...] = ()
    rewards: tuple[Reward, ...] = ()
    battle: Battle | None = None
    parked: Ship | None = None
    """The ship, while the crew are away in a vehicle. It is not changed until they take it back."""

    # The story so far.
    told: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    met: tuple[str, ...] = ()
    """The texts of the latest squads, so that none comes twice running."""
    fallen: tuple[str, ...] = ()
    days_ahead: int = 0
    """The lead over the fleet at each exit so far, added up."""

    fork: int = 0
    """Which of its stage's sectors this is."""
    guard: str = ""
    """The event that was drawn to guard this sector's exit; below, that of each sector of the next stage."""
    guards_ahead: tuple[str, ...] = ()
    sites: dict[Hex, Site] = field(default_factory=dict)
    owed: tuple[str, ...] = ()
    """The kinds of reward that are to be dealt after those on offer."""
    bought: dict[str, int] = field(default_factory=dict)
    """How many have been bought of each ware whose price rises."""
    prepared: tuple[str, ...] = ()
    """The kinds of reward on which days have been spent at this sector's exit."""

    def sign(self, where: Hex) -> Sign | None:
        """Return the chart's sign for a hex as it is now, or None where there is no system."""
        mark = self.signs.get(where)
        return "quiet" if mark and mark != "exit" and where in self.visited else mark

    @property
    def phase(self) -> Phase:
        """What is being decided, out of a fight."""
        return "prize" if self.prizes else "reward" if self.rewards else "story" if self.story else "system"


@dataclass
class PlotState(Run):
    """What a scenario with a plot keeps track of. It has no fleet, and `leg` is its act."""

    goals_met: int = 0
    done: tuple[int, ...] = ()
    """The scenes that will not come again; below, those begun since the last jump, and the one under way."""
    played_here: tuple[int, ...] = ()
    scene: int | None = None

    # What the player is told of scenes, which a view does not have.
    revisits: dict[str, int] = field(default_factory=dict)
    """The scenes here that can be begun again, by title."""
    dead_ends: tuple[str, ...] = ()
    """The options of the event in hand after which the goals cannot be met."""
    stakes: str = ""
    """The reason for which the game would be lost by leaving the fight in hand."""

    def sign(self, where: Hex) -> Sign | None:
        """Return the chart's sign for a hex, which a scene may bring back after a visit."""
        return self.signs.get(where)
