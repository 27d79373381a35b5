"""A decision, the kinds of decision that there are, and the reasons for which one may be closed."""

from abc import ABC, abstractmethod
from enum import StrEnum, auto
from typing import ClassVar, Generic, NamedTuple, TypeVar

from game.rules.event_log import Log

S = TypeVar("S")


class Verb(StrEnum):
    """The kinds of choice. Each value is the first word of its ids."""

    # In a fight.
    SPEED = auto()
    CARD = auto()
    SLEEVE = auto()
    HOLD = auto()
    MANEUVER = auto()
    OUTRUN = auto()
    ORDERS = auto()
    FIRE = auto()
    REPAIR = auto()
    SCAN = auto()
    END = auto()
    DISABLE = auto()
    CHOOSE = auto()
    SHIELD = auto()
    PLACE = auto()
    AIM = auto()
    CLEAR = auto()
    COMMIT = auto()
    USE = auto()
    # On a voyage.
    JUMP = auto()
    CLIMB = auto()
    SKIM = auto()
    MEND = auto()
    DRIFT = auto()
    RESTOCK = auto()
    BUY = auto()
    # In a run.
    FIT = auto()
    SELL = auto()
    TRADE = auto()
    HIRE = auto()
    DISMISS = auto()
    ACCEPT = auto()
    OPTION = auto()
    TAKE = auto()
    KEEP = auto()
    RANSOM = auto()
    CONFRONT = auto()
    ONWARD = auto()
    DISTRESS = auto()
    SHOP = auto()
    PURGE = auto()
    PREPARE = auto()
    # In a scenario with a plot.
    REVISIT = auto()


class Choice(NamedTuple):
    verb: Verb
    what: str = ""
    target: str = ""
    who: str = ""

    @property
    def id(self) -> str:
        """Its name, such as `fire missiles at Red One by Okoro`. `ids` makes those of an offer unique."""
        words: list[str] = [self.verb]
        if self.what:
            words.append(self.what)
        if self.target:
            words.append(f"at {self.target}" if self.what else self.target)
        if self.who:
            words.append(f"by {self.who}")
        return " ".join(words)


Offer = dict[Choice, str | None]
"""What could be chosen: None for what is open, and for the rest a code that says why it is not."""


def ids(offer: Offer) -> dict[Choice, str]:
    """The id of each choice in the protocol and in replays, the open choices first.

    Names such as `A` and `A by B` can spell two choices alike. The later one then ends in `#2`.
    """
    spelled, found = {choice.id for choice in offer}, {}
    given: set[str] = set()
    for choice in sorted(offer, key=lambda choice: offer[choice] is not None):
        name, number = choice.id, 1
        while name in given or (number > 1 and name in spelled):
            number += 1
            name = f"{choice.id} #{number}"
        given.add(name)
        found[choice] = name
    return found


class ChoiceKind(ABC, Generic[S]):
    """All the rules of one verb: when it is on offer, its odds, and what it does to a state."""

    verb: ClassVar[Verb]

    @abstractmethod
    def offer(self, state: S) -> Offer:
        """Its choices that are open, and those that are not with the reason for each."""

    @abstractmethod
    def odds(self, state: S, choice: Choice) -> object:
        """A dataclass of what an open choice risks and brings, or None if it needs no figures."""

    @abstractmethod
    def perform(self, state: S, choice: Choice, log: Log) -> None:
        """Carry out a choice that is open."""


class IllegalChoice(ValueError):
    """The choice is not one of those open."""
