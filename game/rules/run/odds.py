"""What the run's choices risk and bring. The plain travel choices keep the odds of `travel.options`."""

from dataclasses import dataclass

from game.rules.dice import Modifiers
from game.rules.parts import Crew
from game.rules.run.campaign import Sign
from game.rules.run.run_state import Contract, Reward
from game.rules.run.stories import Result, Skill
from game.rules.travel.jump_odds import JumpOdds
from game.rules.travel.travel_choices import ClimbOdds


@dataclass(frozen=True)
class RunJumpOdds(JumpOdds):
    sign: Sign | None
    """None for an empty hex."""
    fight: float
    """Of a fight on arriving on target, the fleet aside."""
    lead: tuple[int, int]
    """The least and most days ahead of the fleet at the target, unless lost. From 0 down, it is there."""
    overtaken: float
    """Of landing where the fleet is already."""
    pay: int
    """For contracts that end at the target."""


@dataclass(frozen=True)
class RunClimbOdds(ClimbOdds):
    contested: float
    fleet: bool
    """Whether it would be the fleet that contests it."""


@dataclass(frozen=True)
class OptionOdds:
    chance: float
    roll: Skill | None
    who: str
    die: int
    """20, a trait die, or 100 for luck; 0 with no roll."""
    target: int
    modifiers: Modifiers
    price: int
    rations: int
    loads: int
    then: Result
    otherwise: Result | None
    """Both without their text, which is told afterwards."""
    death: float = 0.0
    """Of the crew dying in the days that it takes."""


@dataclass(frozen=True)
class Figures:
    hull: int
    ac: int
    agility: int
    shields: int
    sensors: int
    firepower: float
    """The mean damage of a round at a practice target, with misses and the lack of hands counted."""
    fuel: int
    tons: int
    seats: int
    bunks: int
    slots_used: int
    slots: int


@dataclass(frozen=True)
class RefitOdds:
    price: int
    """Below zero for a sale."""
    before: Figures
    after: Figures


@dataclass(frozen=True)
class RewardOdds:
    reward: Reward
    text: str
    who: str
    """Who would learn a talent."""
    refit: RefitOdds | None


@dataclass(frozen=True)
class HireOdds:
    member: Crew
    price: int
    pilot: bool
    """Whether they would take the helm."""


@dataclass(frozen=True)
class ContractOdds:
    contract: Contract
    system: str
    distance: int
    room: int
    """Tons or seats free now."""
    lead: int
    """Days until the fleet takes the port that it goes to, which voids it."""


@dataclass(frozen=True)
class PrizeOdds:
    name: str
    hull: int
    max_hull: int
    weapons: tuple[str, ...]
    price: int
    """What selling it brings."""
    replaces: str
    """The escort that keeping it would sell, if there is no room for both."""


@dataclass(frozen=True)
class OnwardOdds:
    sector: str
    days: int
    head_start: int
    """Days until the fleet enters the next sector."""
    forfeited: int
    """The pay of contracts that would lapse."""
    death: float
