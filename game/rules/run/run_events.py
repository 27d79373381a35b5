"""What happens in a run, between its fights."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from game.rules.cards import Face
from game.rules.dice import D20Roll, TraitRoll
from game.rules.event_log import Event
from game.rules.run.campaign import Gain
from game.rules.scenario import Goal

Cause = Literal["", "wound", "fleet"]


@dataclass(slots=True)
class SectorEntered(Event):
    type: ClassVar[str] = "sector_entered"
    number: int
    name: str
    text: str
    lead: int


@dataclass(slots=True)
class Overtaken(Event):
    type: ClassVar[str] = "overtaken"
    days_left: int


@dataclass(slots=True)
class StoryBegan(Event):
    type: ClassVar[str] = "story_began"
    story: str
    title: str


@dataclass(slots=True)
class OptionTried(Event):
    type: ClassVar[str] = "option_tried"
    story: str
    option: str
    label: str
    who: str
    chance: float
    passed: bool | None
    """None where nothing was rolled."""
    target: int
    check: TraitRoll | D20Roll | None


@dataclass(slots=True)
class ChangeApplied(Event):
    """What came of an option or a fight, with the amounts that really changed hands."""

    type: ClassVar[str] = "befell"
    text: str
    credits: int = 0
    food: int = 0
    fuel: int = 0
    hull: int = 0
    days: int = 0
    delay: int = 0


@dataclass(slots=True)
class ShipChanged(Event):
    type: ClassVar[str] = "ship_changed"
    what: Literal["damaged", "overhauled", "stripped", "rescued", "patched", "emptied"]
    system: str = ""
    hull: int = 0


@dataclass(slots=True)
class CrewChanged(Event):
    type: ClassVar[str] = "crew_changed"
    who: str
    what: Literal["hurt", "lost", "healed", "joined", "dismissed", "helm", "no_bunk"]
    cost: int = 0


@dataclass(slots=True)
class Improved(Event):
    type: ClassVar[str] = "improved"
    who: str
    gain: Gain
    now: int


@dataclass(slots=True)
class Salvaged(Event):
    type: ClassVar[str] = "salvaged"
    ships: tuple[str, ...]
    credits: int


@dataclass(slots=True)
class EscortChanged(Event):
    type: ClassVar[str] = "escort_changed"
    ship: str
    what: Literal["joined", "sold", "lost"]
    credits: int = 0


@dataclass(slots=True)
class Rewarded(Event):
    type: ClassVar[str] = "rewarded"
    kind: str
    name: str
    amount: int
    who: str
    way: str = ""
    """The card that is edited, the parts that are sold for room, or the item that is dropped."""
    price: int = 0


@dataclass(slots=True)
class DeckChanged(Event):
    type: ClassVar[str] = "deck_changed"
    what: Literal["added", "removed", "changed", "raised", "lowered"]
    card: Face | None = None
    """None if the change is to every card."""
    marks: tuple[str, ...] = ()
    was: Face | None = None
    cause: Cause = ""
    """What put a bad card in, unless it was an event."""


@dataclass(slots=True)
class PrizeMissed(Event):
    """A fight that had a prize ended without being won."""

    type: ClassVar[str] = "prize_missed"
    prizes: tuple[str, ...]
    why: Literal["left", "too_few", "failed"]
    beaten: int
    ships: int


@dataclass(slots=True)
class CacheFound(Event):
    type: ClassVar[str] = "cache_found"


@dataclass(slots=True)
class Refitted(Event):
    type: ClassVar[str] = "refitted"
    verb: str
    name: str
    price: int


@dataclass(slots=True)
class ContractChanged(Event):
    type: ClassVar[str] = "contract_changed"
    name: str
    what: Literal["accepted", "delivered", "lapsed"]
    system: str
    pay: int


@dataclass(slots=True)
class SensorsSwept(Event):
    """The sensors searched an empty hex, or a system that has no event left."""

    type: ClassVar[str] = "swept"
    found: bool


@dataclass(slots=True)
class GoalMet(Event):
    type: ClassVar[str] = "goal_met"
    goal: Goal
