"""The whole state of a game: plain data, complete at every prompt."""

from dataclasses import dataclass, field
from typing import NewType, Self

from game.rules.dice import Stream
from game.rules.fight.state import Fight, Status
from game.rules.record import Record
from game.rules.run.run_state import PlotState, Run
from game.rules.scenario import Scenario
from game.rules.ship import Ship
from game.rules.tables import Rules
from game.rules.travel.hexes import Hex
from game.rules.travel.sector import Sector, System


@dataclass(frozen=True)
class Outcome:
    won: bool
    reason: str
    """A code, such as `reached` or `starved`."""
    score: int = 0
    stars: int = 0
    bonuses: tuple[bool, ...] = ()
    """Which of the scenario's optional goals were met."""


@dataclass
class Voyage(Record):
    sector: Sector | None
    at: Hex
    credits: int
    food: int
    """Rations: each mouth eats one a day."""
    refined: int = 0
    unrefined: int = 0
    day: int = 0
    hours: int = 0
    """How far the ship has climbed from the planet."""
    passengers: int = 0
    hungry_days: int = 0
    airless_days: int = 0
    destination: Hex = ""
    """Where the game asks the player to go next."""
    route: tuple[Hex, ...] = ()
    """The hexes that the ship has been in, on this map."""

    def number(self, where: Hex) -> Hex:
        """Return the number by which the player knows a hex."""
        return self.sector.number(where) if self.sector else where

    @property
    def fuel(self) -> int:
        return self.refined + self.unrefined

    @property
    def system(self) -> System | None:
        return self.sector.by_hex.get(self.at) if self.sector else None


@dataclass
class Tally(Record):
    decisions: int = 0
    """By every side."""
    fights: int = 0
    rounds: int = 0
    jumps: int = 0
    kills: int = 0
    captures: int = 0


@dataclass
class Game(Record):
    scenario: Scenario
    seed: str
    dice: Stream
    deck: Stream
    chart: Stream
    """Draws the map and what is on it, so that neither depends on how a fight went."""
    ship: Ship
    """The player's ship between fights. `player` is right during one too."""
    voyage: Voyage
    tally: Tally = field(default_factory=Tally)
    fight: Fight | None = None
    met: tuple[int, ...] = ()
    """The scenario's encounters that have begun, in the order that they did."""
    fates: dict[str, Status] = field(default_factory=dict)
    """How each of a scenario's ships left its last fight."""
    run: Run | None = None
    outcome: Outcome | None = None
    plot_state: PlotState | None = None

    def copy(self) -> Self:
        twin = super().copy()
        twin.dice, twin.deck, twin.chart = self.dice.copy(), self.deck.copy(), self.chart.copy()
        twin.ship, twin.voyage, twin.tally = self.ship.copy(), self.voyage.copy(), self.tally.copy()
        twin.fight = self.fight.copy() if self.fight else None
        twin.run = self.run.copy() if self.run else None
        twin.plot_state = self.plot_state.copy() if self.plot_state else None
        return twin

    @property
    def story_state(self) -> Run | None:
        """The state of events, rewards and ports, which a run and a scenario with a plot both have."""
        return self.run or self.plot_state

    @property
    def rules(self) -> Rules:
        return self.scenario.rules

    @property
    def player(self) -> Ship:
        return self.fight.player if self.fight else self.ship

    @property
    def mouths(self) -> int:
        return self.voyage.passengers + sum(not member.robot for member in self.player.design.crew)

    @property
    def food_days(self) -> int | None:
        """Whole days of food left; None if nobody aboard eats."""
        mouths = self.mouths
        return self.voyage.food // mouths if mouths else None


View = NewType("View", Game)
"""A game with everything taken out that one side may not know. To be read, never changed."""
