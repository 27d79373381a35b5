"""The state of a fight and of each ship in it."""

from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, Self

from game.rules.abilities import Action, Talent
from game.rules.cards import Card
from game.rules.choice import Choice
from game.rules.design import ENGINES
from game.rules.dice import Stream, TraitRoll
from game.rules.effects import Count, Tags
from game.rules.event_log import Event, Log, Secret
from game.rules.fight.plan import Plan
from game.rules.intent import Intent
from game.rules.record import Record
from game.rules.scenario import Goal, Side
from game.rules.ship import Ship
from game.rules.tables import Range, Rules, Speed, Terrain

Status = Literal["waiting", "fighting", "destroyed", "captured", "surrendered", "gone"]
BEATEN: tuple[Status, ...] = ("destroyed", "captured", "surrendered")
Phase = Literal["speed", "card", "sleeve", "move", "act", "emp", "choose", "plan", "stations"]
"""A standard round asks only in `plan`. `choose` is when a trigger asks a ship for one of its cards."""
Foil = Literal["jammed", "spoiled", "out_of_reach", "pinned", "broken"]
"""Why an intent came to nothing. `pinned` is for a ship that cannot leave, `broken` for a boss's section."""
Ending = Literal["victory", "destroyed", "captured", "escaped", "jumped", "parted", "time", "decided"]
"""`parted` is by the die and `time` by a round limit; `decided` is when the goal's ship is taken or lost."""

HULL_TAGS = frozenset(("wounded", "half_hull"))


@dataclass(frozen=True)
class TalentChange:
    """A talent that a ship has gained or lost in this fight."""

    name: str
    gained: Talent | None
    """None if the talent is lost."""
    until: int = 0
    """The last round for which it lasts; 0 for the rest of the fight."""


@dataclass(frozen=True)
class Task:
    """An action of a trigger that waits in the queue."""

    ship: str
    """The owner of the trigger."""
    target: str
    source: str
    action: Action


@dataclass
class Combatant(Ship):
    side: Side = "enemy"
    status: Status = "waiting"
    arrives: int = 1

    # What the other side knows of it.
    hidden: bool = False
    scanned: bool = False
    seen: tuple[str, ...] = ()
    """Weapons that have given themselves away."""

    # Cards. Only `piles.move` takes one from a pile to another.
    stack: tuple[Card, ...] = ()
    """Set aside by the scenario, to be dealt first."""
    deck: tuple[Card, ...] = ()
    """Like the discards, it is empty unless the ship has a deck of its own."""
    discards: tuple[Card, ...] = ()
    hand: tuple[Card, ...] = ()
    """Dealt or drawn, and not yet played or sleeved."""
    playable: tuple[Card, ...] = ()
    """Of hand and sleeve, highest first: those open to play and, after that, those open to keep."""
    sleeve: tuple[Card, ...] = ()
    card: Card | None = None
    last_card: Card | None = None
    face_down: bool = False
    """True only in a view, for a card that is played but cannot be seen."""

    # This round.
    speed: Speed = "cruise"
    ambushed: bool = False
    piloting: TraitRoll | None = None
    initiative: int = 0
    range: Range = "out"
    tags: Tags = frozenset()
    acted: bool = False
    idle: tuple[str, ...] = ()
    """A name for each slot action that the crew have left."""
    fired: tuple[str, ...] = ()
    attackers: tuple[str, ...] = ()
    outflanked: str = ""
    """The enemy that it outmaneuvered this round."""
    fumbled: bool = False
    distraction: int = 0

    # From round to round.
    evading: str = ""
    """The enemy that it outmaneuvered, until its own next turn."""
    aim: str = ""
    """The ship that it last fired at."""
    shaken: bool = False
    strain: int = 0
    lead: int = 0
    held: int = 0
    locks: dict[str, int] = field(default_factory=dict)
    disabled: dict[str, int] = field(default_factory=dict)
    """Like `held` and `locks`, this gives the last round for which it lasts."""
    wounds_taken: int = 0

    # Triggers, each counted under its key.
    changes: tuple[TalentChange, ...] = ()
    counts: dict[str, int] = field(default_factory=dict)
    """How often the moment and tags of each have held; below, how often each has acted."""
    uses: dict[str, int] = field(default_factory=dict)
    uses_this_round: dict[str, int] = field(default_factory=dict)
    queued: int = 0
    """The actions that its triggers have queued this round."""

    # What effects and actions scale by.
    round_counts: dict[str, int] = field(default_factory=dict)
    card_counts: dict[str, int] = field(default_factory=dict)
    growth: dict[str, int] = field(default_factory=dict)
    """The charges of each talent or part that grows."""

    # The standard fight.
    plan: Plan | None = None
    """The player's, as laid so far or as committed."""
    laid: tuple[Card, ...] = ()
    """The cards at its stations, once they are committed."""
    unsleeved: tuple[str, ...] = ()
    """The ids of the cards that were in the sleeve as they were laid."""
    intent: Intent | None = None
    target: str = ""
    volley: tuple[str, ...] = ()
    """The weapons that its intent fires at that target."""
    foiled: Foil | None = None
    steps: int = 0
    """How much of its plan or intent it has done in this turn."""
    barrier: int = 0
    """What its shields can still stop this round."""
    lost: int = 0
    """The hull that it has lost this round; below, in the last."""
    lost_before: int = 0
    welded: int = 0
    """The hull that its damage control has mended in this fight, where that is limited."""
    stage: int = 0
    """Which of its phases a boss is in."""
    sheltered: bool = False
    """Whether a boss has lost a section this round, and so can lose no more."""
    called: bool = False
    """Whether it has called in its reserve."""

    def count(self, what: Count, source: str) -> int:
        if what == "growth":
            return self.growth.get(source, 0)
        if what == "copies":
            return self.card_counts.get(f"copies {source}", 0)
        return self.card_counts.get(what) or self.round_counts.get(what, 0)

    def works(self, system: str) -> bool:
        return system not in self.faults and system not in self.disabled

    @property
    def hull_tags(self) -> Tags:
        """The tags that its hull earns at this moment."""
        if not self.wounds:
            return frozenset()
        return HULL_TAGS if 2 * self.hull <= self.max_hull else frozenset(("wounded",))

    @property
    def pace(self) -> Speed:
        """The speed declared or, once the engines are lost, slow."""
        return self.speed if self.works(ENGINES) else "slow"

    @property
    def velocity(self) -> int:
        return self.acceleration * self.rules.rounds.speeds[self.pace]

    @property
    def shielding(self) -> int:
        """What the shields would take off the next hit."""
        if self.rules.stations:
            return self.barrier
        full = self.design.shields
        if not (full and self.works("shields")):
            return 0
        return max(0, full + self.amount("shields") - self.strain)

    @property
    def phases_left(self) -> int:
        """Those of a boss that are still to come after this one."""
        return max(0, len(self.design.phases) - 1 - self.stage)

    def has_advantage(self, other: "Combatant") -> bool:
        if self.rules.stations and other.outflanked == self.name:
            return False
        return self.initiative > other.initiative or self.outflanked == other.name

    def conceals(self, system: str) -> bool:
        """Whether a system is a weapon that the other side does not know of."""
        return not self.scanned and system in self.design.guns and system not in self.seen

    def show(self, system: str) -> None:
        """Let the other side know of a system that has fired or broken."""
        if system in self.design.guns and system not in self.seen:
            self.seen += self.design.alike(system)

    def show_intent(self) -> None:
        """Let the other side know of the weapons that its intent fires or names, now or next round."""
        if self.card and (intent := self.intent):
            for system, gun in self.design.guns.items():
                named = gun.fitting.part.name in intent.fires or (intent.then and gun.fired_by(intent.then))
                if named or system in self.volley:
                    self.show(system)


class Observer(Protocol):
    """What a preview sets on its copy of a fight. It has no complications, and its wounds break nothing."""

    def shot(self, ship: Combatant, target: Combatant, shot: Any) -> bool:
        """Take note of a shot, and say whether to roll it."""


@dataclass
class Fight(Record):
    rules: Rules
    terrain: Terrain
    goal: Goal
    ships: dict[str, Combatant]
    """By name: the player's first, then allies, then enemies."""
    dice: Stream
    shuffle: Stream
    deck: tuple[Card, ...]
    """In no order: each draw takes one at random."""
    limit: int
    parting: bool
    may_jump: bool = False
    """Whether there is a map to jump on, and fuel."""
    text: str = ""
    round: int = 0
    phase: Phase = "speed"
    queue: tuple[str, ...] = ()
    """The ships yet to finish this phase; the first is the one to decide."""
    discards: tuple[Card, ...] = ()
    joker: bool = False
    """Whether this round has shown one."""
    pulses: int = 0
    """Systems left to pick for an EMP hit on the ship that the actor aims at."""
    contacts: tuple[int, ...] = ()
    """Only in a view: the scan difficulty of each enemy that is still hidden."""
    ending: Ending | None = None
    starting: bool = False
    """Whether the first ship in the queue has yet to start its turn."""
    following: bool = False
    """Whether that ship is carrying out its crew's standing orders."""
    orders: tuple[Choice, ...] | None = None
    """Those that are left of them; None when they are to be planned afresh."""
    pending: tuple[Task, ...] = ()
    """What triggers have yet to do, the next first. The fight goes on only when there is none."""
    resume: Phase | None = None
    """The phase that a trigger's question has interrupted."""
    observer: Observer | None = field(default=None, init=False, compare=False)
    unclaimed: tuple[str, ...] = ()
    """Numbered names that the player has yet to see, lowest first. Unseen ships hold them for now."""
    hours_gained: int = 0
    """Hours of the well that an action has just climbed, until the voyage counts them."""
    unaided: bool = False
    """Whether Enter only fills the helm, and leaves the rest of the plan to the player."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.ships = {name: ship.copy() for name, ship in self.ships.items()}
        twin.dice, twin.shuffle = self.dice.copy(), self.shuffle.copy()
        return twin

    @property
    def player(self) -> Combatant:
        return next(iter(self.ships.values()))

    @property
    def actor(self) -> Combatant:
        return self.ships[self.queue[0]]

    @property
    def at_first_prompt(self) -> bool:
        """Whether the round is at its first question, which is the one at which the player may jump."""
        return self.phase in ("speed", "plan")

    @property
    def turns_begun(self) -> bool:
        """Whether this round's cards are all shown, and the ships are taking their turns."""
        return (self.resume or self.phase) in ("move", "act", "emp", "stations")

    def fighting(self) -> list[Combatant]:
        return [ship for ship in self.ships.values() if ship.status == "fighting"]

    def foes(self, ship: Combatant) -> list[Combatant]:
        """The opponents that a ship can see."""
        side = ship.side
        return [s for s in self.ships.values() if s.side != side and s.status == "fighting" and not s.hidden]

    def lurkers(self, ship: Combatant) -> list[Combatant]:
        return [s for s in self.ships.values() if s.hidden and s.side != ship.side and s.status == "fighting"]


def report(log: Log, ship: Combatant, event: Event, system: str = "") -> None:
    """Log what a ship does, in secret if the player cannot see the ship, or the system that it concerns."""
    log.append(Secret(event) if ship.side == "enemy" and (ship.hidden or ship.conceals(system)) else event)
