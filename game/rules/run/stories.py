"""The shape of an event: a few lines, some options, and what each may bring. Set pieces are events too."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from game.rules.cards import Face
from game.rules.tables import Terrain

Skill = Literal["piloting", "repair", "dex", "mnd", "sensors", "luck"]
Need = Literal[
    # Aboard.
    "robot", "company", "cargo", "contraband", "passengers", "escort", "spare",
    "bad_card", "marked_card", "item",
    # Fitted: a kind of part, or a family of weapon.
    "hold", "berth", "armor", "shields", "sensors", "laser", "radium", "ordnance", "emp", "beam",
]  # fmt: skip
Setting = Literal[
    "system", "port", "gas_giant", "asteroids", "debris", "atmosphere", "wreck", "lost",
    "opening", "boss", "set_piece",
]  # fmt: skip
"""A run begins with an `opening`, and a `boss` guards each exit. A `set_piece` comes only by name."""
DeckChange = Literal["loses_highest", "loses_lowest", "loses_marked", "cleansed", "raised", "lowered"]
"""`cleansed` removes every bad card. `raised` and `lowered` move every card by a rank."""
Exit = Literal["beaten", "escaped", "outlasted"]
"""The ways out of a fight that can count as winning it."""


@dataclass(frozen=True)
class Change:
    """The result of an option or a fight. `{name}` in its text is whoever of the crew it concerns."""

    text: str = ""
    credits: int = 0
    food: int = 0
    """The days of food, for all aboard, that are gained or lost."""
    fuel: int = 0
    hull: int = 0
    """The points of hull that are gained or lost. The last point is never taken."""
    days: int = 0
    delay: int = 0
    """Days by which the fleet is held up or, below zero, gains."""
    experience: int = 0
    crew: Literal["", "hurt", "lost", "healed", "joins", "robot"] = ""
    ship: Literal["", "damaged", "overhauled", "stripped", "emptied"] = ""
    """`damaged` harms one system, `overhauled` mends and loads all, `stripped` takes a spare part, and
    `emptied` an item."""
    rescue: bool = False
    """Whether the drive works again, and the tanks are topped up with unrefined fuel."""
    forfeit: bool = False
    """Whether every contract is lost."""
    reward: str = ""
    """A choice of rewards: one of `rewards.KINDS`, or a talent, part, mark or item by name."""
    escort: str = ""
    """A model that can be kept as an escort, or sold."""
    flag: str = ""
    """Remembered for the rest of the run, for options that ask for it."""
    passage: bool = False
    """Whether the way out of the sector opens."""
    ending: str = ""
    """The run ends for this reason: won if `passage` is set too, and otherwise lost."""
    also: str = ""
    """A second choice of rewards, dealt after the first."""
    cards: tuple[Face, ...] = ()
    """These join the deck, each with the mark named below if there is one."""
    marked: str = ""
    deck: DeckChange | None = None
    hulk: str = ""
    """A model that is sold as a prize, for credits."""
    hint: str = ""
    """What the player is told beforehand, in place of the usual words for a flag."""


@dataclass(frozen=True)
class Squad:
    """Enemies, by the names of their models."""

    ships: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    late: tuple[str, ...] = ()
    arrives: int = 3
    """The round in which the late ones join."""
    answers: Literal["", "armor", "shields"] = ""
    """The defence that it is sent to deal with."""
    text: str = ""


@dataclass(frozen=True)
class Battle(Squad):
    """A fight that an event starts. With no ships of its own, it is against one of the sector's squads."""

    allies: tuple[str, ...] = ()
    terrain: Terrain | None = None
    ambush: Literal["player", "enemy"] | None = None
    rounds: int | None = None
    parting: bool = True
    goal: Literal["survive", "destroy", "escape", "protect"] = "survive"
    target: str = ""
    """The ally to protect, or the enemy whose fall ends the fight."""
    softened: int = 0
    """The percent of its hull that the first enemy has lost already."""
    vehicle: str = ""
    """A speeder or flier that the crew take, leaving the ship behind. Losing it does not end the run."""
    wins: tuple[Exit, ...] = ("beaten",)
    salvage: bool = True
    """Whether it pays bounties."""
    won: Change = Change(reward="any")
    beaten: Change | None = None
    """In place of `won`, if the enemy is beaten outright."""
    lost: Change = Change()

    @property
    def must_stay(self) -> bool:
        """Whether leaving it loses the run, even by a jump."""
        return bool(self.lost.ending) and not self.lost.passage and "escaped" not in self.wins


@dataclass(frozen=True)
class Result(Change):
    battle: Battle | None = None

    @property
    def changes(self) -> list[Change]:
        """The result itself, and what can come of its fight."""
        battle = self.battle
        return [self, *filter(None, (battle.won, battle.beaten, battle.lost) if battle else ())]


@dataclass(frozen=True)
class Option:
    id: str
    label: str
    then: Result = Result()
    otherwise: Result | None = None
    """What comes of failing the roll."""
    roll: Skill | None = None
    target: int = 4
    """The total to reach or, for luck, the percent chance."""
    needs: Need | None = None
    flag: str = ""
    """The flag that an earlier change must have set. Without it the option is not shown."""
    price: int = 0
    rations: int = 0
    """Days of food that it costs."""
    loads: int = 0

    @property
    def changes(self) -> list[Change]:
        return [change for result in (self.then, self.otherwise) if result for change in result.changes]


@dataclass(frozen=True)
class Story:
    id: str
    title: str
    text: str
    options: tuple[Option, ...]
    """The first that is open is the default. The last is always open."""
    where: Setting = "system"
    sectors: tuple[int, ...] = ()
    """The stages of the run in which it can happen, counted from 1. If it is empty, all of them."""
    needs: Need | None = None
    places: tuple[str, ...] = ()
    """The names of the sectors where it can happen. If it is empty, all of them."""
    flag: str = ""
    """The flag that an earlier change must have set. Such a sequel comes before other events, and one of any
    system is put on the chart of each sector that it fits."""
    unless: str = ""
    """The flag that rules it out."""
    boss: str = ""
    """The model that the chart shows for an event that guards an exit."""
    weight: int = 1
    """How many chances it has in the draw among the events that fit a place."""

    @property
    def is_passable(self) -> bool:
        """Whether some option that needs no flag can open the way out of a sector."""
        return any(change.passage for option in self.options if not option.flag for change in option.changes)

    def belongs(self, stage: int, sector: str) -> bool:
        """Whether it can happen in the sector of this name, in a stage counted from 1."""
        return (not self.sectors or stage in self.sectors) and (not self.places or sector in self.places)

    @property
    def results(self) -> list[Result]:
        return [result for option in self.options for result in (option.then, option.otherwise) if result]

    @property
    def battles(self) -> list[Battle]:
        return [result.battle for result in self.results if result.battle]

    @property
    def changes(self) -> list[Change]:
        """Every change that can come of the event, at once or after a fight."""
        return [*self.results, *(c for b in self.battles for c in (b.won, b.beaten, b.lost) if c)]


def models_named(squads: Iterable[Squad], stories: Sequence[Story]) -> tuple[list[str], list[str]]:
    """Return the models that can be met as enemies, and as friends."""
    battles = [battle for story in stories for battle in story.battles]
    enemies = [name for squad in (*squads, *battles) for name in squad.ships + squad.hidden + squad.late]
    friends = [name for battle in battles for name in (*battle.allies, battle.vehicle)]
    friends += [name for story in stories for c in story.changes for name in (c.escort, c.hulk)]
    return list(dict.fromkeys(enemies)), [name for name in dict.fromkeys(friends) if name]
