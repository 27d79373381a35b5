"""The events of a fight. Ships go by name, and each event carries the dice behind it.

An event is logged once the change that it tells of is made, so that a picture taken then shows it.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal

from game.rules.cards import Face
from game.rules.dice import ContestRoll, D20Roll, Modifiers, TraitRoll
from game.rules.event_log import Event
from game.rules.fight.plan import SetKind
from game.rules.fight.state import Ending, Foil, Status
from game.rules.ship import Fault
from game.rules.tables import Dice, Range, Speed, Terrain, WoundEffect


@dataclass(slots=True)
class FightStarted(Event):
    type: ClassVar[str] = "fight_started"
    terrain: Terrain
    enemies: tuple[str, ...]
    allies: tuple[str, ...]
    contacts: int
    text: str


@dataclass(slots=True)
class Ambushed(Event):
    type: ClassVar[str] = "ambushed"
    ship: str


@dataclass(slots=True)
class RoundStarted(Event):
    type: ClassVar[str] = "round"
    round: int


@dataclass(slots=True)
class Joined(Event):
    type: ClassVar[str] = "joined"
    ship: str
    round: int


@dataclass(slots=True)
class Revealed(Event):
    type: ClassVar[str] = "revealed"
    ship: str
    round: int


@dataclass(slots=True)
class SpeedSet(Event):
    type: ClassVar[str] = "speed"
    ship: str
    round: int
    setting: Speed
    speed: int


@dataclass(slots=True)
class Piloting(Event):
    type: ClassVar[str] = "piloting"
    ship: str
    round: int
    speed: int
    agility_passed: bool
    modifier: int
    total: int
    hand: tuple[Face, ...]
    agility: TraitRoll
    check: TraitRoll


@dataclass(slots=True)
class CardPlayed(Event):
    type: ClassVar[str] = "card"
    ship: str
    round: int
    card: Face
    range: Range
    sleeved: bool


@dataclass(slots=True)
class Sleeved(Event):
    type: ClassVar[str] = "sleeve"
    ship: str
    round: int
    cards: tuple[Face, ...]


@dataclass(slots=True)
class TurnOrder(Event):
    """Every visible ship's card, now face up, from the first to act."""

    type: ClassVar[str] = "turn_order"
    round: int
    cards: dict[str, Face]


@dataclass(slots=True)
class Shuffled(Event):
    type: ClassVar[str] = "shuffled"
    round: int
    joker: bool


@dataclass(slots=True)
class Recovered(Event):
    """What came back without a roll: by a card as the turn starts, or as an EMP wore off."""

    type: ClassVar[str] = "recovered"
    ship: str
    round: int
    systems: tuple[str, ...]
    shields: bool
    hull: int


@dataclass(slots=True)
class Complication(Event):
    type: ClassVar[str] = "complication"
    ship: str
    round: int
    card: Face
    kind: str
    passed: bool | None
    check: TraitRoll | None


@dataclass(slots=True)
class Breach(Event):
    type: ClassVar[str] = "breach"
    ship: str
    round: int
    damage: int
    hull: int


@dataclass(slots=True)
class SystemLost(Event):
    """To a complication. A wound names the system that it breaks itself."""

    type: ClassVar[str] = "system_lost"
    ship: str
    round: int
    system: str


@dataclass(slots=True)
class ClubDrawn(Event):
    """A system has gone offline, under the rule by which a complication draws a card for each."""

    type: ClassVar[str] = "club_drawn"
    ship: str
    round: int
    system: str
    card: Face


@dataclass(slots=True)
class NoClubDrawn(Event):
    type: ClassVar[str] = "no_club_drawn"
    ship: str
    round: int


@dataclass(slots=True)
class Maneuver(Event):
    type: ClassVar[str] = "maneuver"
    ship: str
    target: str
    round: int
    won: bool
    contest: ContestRoll | None
    """None if the engines had the card that they want."""


@dataclass(slots=True)
class Outrun(Event):
    """There is no contest, and no target, when no enemy has engines to give chase."""

    type: ClassVar[str] = "outrun"
    ship: str
    target: str | None
    round: int
    won: bool
    lead: int
    contest: ContestRoll | None


@dataclass(slots=True)
class Attack(Event):
    type: ClassVar[str] = "attack"
    ship: str
    target: str
    round: int
    weapon: str
    family: str
    gunner: str
    roll: int
    bonus: int
    ac: int
    chance: float
    hit: bool
    rolled: int
    damage: int
    hull: int
    """The target's, afterwards."""
    modifiers: Modifiers
    defence: Modifiers
    dice: Dice
    faces: tuple[int, ...]
    aim: str = ""
    """The system that it went for."""
    stopped: int = 0
    """By the shields."""


@dataclass(slots=True)
class NoShot(Event):
    """An armed ship ends its turn unable to fire, for the reason that this code gives."""

    type: ClassVar[str] = "no_shot"
    ship: str
    round: int
    reason: str
    weapon: str = ""
    """In a standard fight, the one weapon that does not."""


@dataclass(slots=True)
class Wound(Event):
    type: ClassVar[str] = "wound"
    ship: str
    round: int
    roll: int
    effect: WoundEffect
    system: str | None
    fault: Fault | None
    faces: tuple[int, ...]


@dataclass(slots=True)
class Disabled(Event):
    type: ClassVar[str] = "disabled"
    ship: str
    round: int
    system: str
    rounds: int
    check: TraitRoll | None


@dataclass(slots=True)
class Beam(Event):
    type: ClassVar[str] = "beam"
    ship: str
    target: str
    round: int
    result: Literal["slipped", "held", "captured"]
    contest: ContestRoll


@dataclass(slots=True)
class Repair(Event):
    type: ClassVar[str] = "repair"
    ship: str
    round: int
    who: str
    system: str
    passed: bool
    check: TraitRoll | None
    """None if damage control had the card that it wants."""


@dataclass(slots=True)
class Scan(Event):
    """Without a target, a sweep for hidden ships, against the easiest of them."""

    type: ClassVar[str] = "scan"
    ship: str
    target: str | None
    round: int
    who: str
    difficulty: int
    passed: bool
    lock: int
    check: D20Roll


@dataclass(slots=True)
class Triggered(Event):
    """A trigger is set off. The events of its actions follow."""

    type: ClassVar[str] = "triggered"
    ship: str
    round: int
    source: str


@dataclass(slots=True)
class ChainBroken(Event):
    """A ship's triggers have done all that they may this round."""

    type: ClassVar[str] = "chain_broken"
    ship: str
    round: int


@dataclass(slots=True)
class Drew(Event):
    type: ClassVar[str] = "drew"
    ship: str
    round: int
    cards: tuple[Face, ...]


@dataclass(slots=True)
class Discarded(Event):
    type: ClassVar[str] = "discarded"
    ship: str
    round: int
    card: Face


@dataclass(slots=True)
class CardAltered(Event):
    type: ClassVar[str] = "card_altered"
    ship: str
    round: int
    was: Face
    card: Face
    mark: str
    """The name of the mark that it has gained, if any."""


@dataclass(slots=True)
class Damaged(Event):
    """A trigger takes hull without a shot."""

    type: ClassVar[str] = "damaged"
    ship: str
    target: str
    round: int
    source: str
    damage: int
    hull: int


@dataclass(slots=True)
class TalentChanged(Event):
    type: ClassVar[str] = "talent_changed"
    ship: str
    round: int
    talent: str
    has: bool
    """Whether the ship has it now."""


@dataclass(slots=True)
class Declared(Event):
    """A ship shows its card, and what it means to do."""

    type: ClassVar[str] = "intent"
    ship: str
    round: int
    card: Face
    intent: str
    target: str


@dataclass(slots=True)
class IntentBegun(Event):
    """A ship carries out its intent. The events of its actions and shots follow."""

    type: ClassVar[str] = "intent_begun"
    ship: str
    round: int
    intent: str
    target: str


@dataclass(slots=True)
class Foiled(Event):
    type: ClassVar[str] = "foiled"
    ship: str
    round: int
    intent: str
    how: Foil


@dataclass(slots=True)
class SetMade(Event):
    type: ClassVar[str] = "set"
    ship: str
    round: int
    kind: SetKind
    cards: tuple[Face, ...]


@dataclass(slots=True)
class Worked(Event):
    """A station is worked. The events of its job follow."""

    type: ClassVar[str] = "station"
    ship: str
    round: int
    station: str
    card: Face | None
    worth: int
    wanted: bool


@dataclass(slots=True)
class Shielded(Event):
    type: ClassVar[str] = "shielded"
    ship: str
    round: int
    amount: int


@dataclass(slots=True)
class Planted(Event):
    """A card is put into a ship's next hand, and stays in its deck for the fight."""

    type: ClassVar[str] = "planted"
    ship: str
    round: int
    card: Face
    mark: str


@dataclass(slots=True)
class Grew(Event):
    """A talent or a part has gained charges, and now has so many."""

    type: ClassVar[str] = "grew"
    ship: str
    round: int
    source: str
    charges: int


@dataclass(slots=True)
class Called(Event):
    """A ship calls in its reserve, which joins as the next round starts."""

    type: ClassVar[str] = "called"
    ship: str
    round: int


@dataclass(slots=True)
class PhaseBegun(Event):
    """A boss has lost a section, and its next phase begins with a whole hull."""

    type: ClassVar[str] = "phase"
    ship: str
    round: int
    phase: str
    left: int
    """The phases after this one."""


@dataclass(slots=True)
class ItemUsed(Event):
    """The player spends an item. The events of its actions follow."""

    type: ClassVar[str] = "item_used"
    ship: str
    round: int
    item: str
    target: str
    """The enemy that it is used on, if any."""


@dataclass(slots=True)
class HoursGained(Event):
    """An action takes the ship some hours further up the well."""

    type: ClassVar[str] = "hours_gained"
    ship: str
    round: int
    hours: int


@dataclass(slots=True)
class ShipOut(Event):
    type: ClassVar[str] = "ship_out"
    ship: str
    round: int
    status: Status


@dataclass(slots=True)
class PartingRoll(Event):
    type: ClassVar[str] = "parting"
    round: int
    roll: int
    parted: bool


@dataclass(slots=True)
class FightEnded(Event):
    type: ClassVar[str] = "fight_ended"
    round: int
    reason: Ending
