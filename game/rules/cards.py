"""Playing cards. A face is named by rank and suit: `2C`, `10H`, `AS`, and the jokers `BJ` and `RJ`."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.abilities import Talent

Face = str

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
JOKERS = ("BJ", "RJ")
LOW = 7
"""The highest rank that counts as low."""
MOST_MARKS = 3
"""The marks that one card can carry."""

FACES: tuple[Face, ...] = (*(rank + suit for rank in RANKS for suit in SUITS), *JOKERS)
"""Every face, from the one that acts last to the one that acts first."""

ORDER = {face: place for place, face in enumerate(FACES)}
RANK = {face: "joker" if face in JOKERS else face[:-1] for face in FACES}
VALUE = {face: 15 if face in JOKERS else 2 + RANKS.index(face[:-1]) for face in FACES}
"""Ranks as numbers: J, Q, K and A are 11 to 14, and a joker is above them."""
SUIT = {face: "joker" if face in JOKERS else SUITS[face[-1]] for face in FACES}


class Card(NamedTuple):
    """One card. No two in a deck have both the same face and the same copy number."""

    face: Face
    copy: int = 1
    marks: tuple[Talent, ...] = ()
    """The ship has these for the round in which it plays the card."""

    @property
    def id(self) -> str:
        """Its name in a choice: `7S`, or `7S#2` for a second seven of spades."""
        return self.face if self.copy == 1 else f"{self.face}#{self.copy}"

    @property
    def rank(self) -> str:
        return RANK[self.face]

    @property
    def suit(self) -> str:
        return SUIT[self.face]

    @property
    def order(self) -> int:
        return ORDER[self.face]


DECK: tuple[Card, ...] = tuple(map(Card, FACES))
"""The table's deck, with one card of each face."""


def is_bad(card: Card) -> bool:
    return any(mark.harmful for mark in card.marks) if card.marks else False


def face_of(card_id: str) -> Face:
    return card_id.partition("#")[0]


def faces(cards: Iterable[Card]) -> tuple[Face, ...]:
    return tuple([card.face for card in cards])


def find(cards: Iterable[Card], card_id: str) -> Card:
    return next(card for card in cards if card.id == card_id)


def highest_first(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: ORDER[card.face], reverse=True))


def another(face: Face, deck: Iterable[Card], marks: tuple[Talent, ...] = ()) -> Card:
    """A card that can join a deck, whichever copies of its face are there already."""
    return Card(face, 1 + max((card.copy for card in deck if card.face == face), default=0), marks)


def follows(card: Card, other: Card) -> bool:
    """Whether a card is one rank above another. A joker has no rank."""
    return card.face not in JOKERS and VALUE[card.face] == VALUE[other.face] + 1


def shifted(face: Face, ranks: int) -> Face:
    """The face so many ranks higher, within 2 and ace. A joker stays as it is."""
    if face in JOKERS:
        return face
    return RANKS[min(len(RANKS) - 1, max(0, RANKS.index(RANK[face]) + ranks))] + face[-1]
