"""The chances of a deal, reckoned and not sampled: which card each place gets, and which sets can be laid."""

from collections.abc import Sequence
from math import pow

from game.rules.cards import JOKERS, ORDER, SUIT, VALUE, Face


def picks(held: Sequence[float], priorities: Sequence[float]) -> list[float]:
    """Return the chance that each card is the one in the hand with the highest priority.

    `held` is each card's chance of being in the hand. The result is exact for a whole hand from an even
    deal, and adds up to less than 1 if the hand may be empty.
    """
    left = 0.0
    for chance in held:
        left += chance
    found, size, unmet = [0.0] * len(held), max(1.0, left), min(1.0, left)
    for at in sorted(range(len(held)), key=priorities.__getitem__, reverse=True):
        if (chance := held[at]) > 0:
            if chance * size >= left:
                found[at] = unmet
                break
            found[at] = taken = unmet * chance * size / left
            unmet -= taken
            left -= chance
    return found


def lower_of_two(faces: Sequence[Face]) -> list[float]:
    """Return the chance that each card is the lower of the pilot's two."""
    even = min(1.0, 2 / len(faces))
    return picks([even] * len(faces), [-ORDER[face] for face in faces])


class HandOdds:
    """What else is in a hand that holds a given card."""

    def __init__(self, faces: Sequence[Face], hand: float) -> None:
        self.others, self.hand = max(1, len(faces) - 1), hand
        self.values, self.suits = [0] * 18, dict.fromkeys(("club", "diamond", "heart", "spade", "joker"), 0)
        for face in faces:
            self.values[VALUE[face]] += face not in JOKERS
            self.suits[SUIT[face]] += 1
        self._none = [1.0]
        """By a number of the other cards, the chance that none of them is in the hand."""
        for drawn in range(self.others + 1):
            self._none.append(self._none[-1] * max(0.0, 1 - (hand - 1) / max(1, self.others - drawn)))

    def _any(self, cards: int) -> float:
        return 1 - self._none[max(0, min(cards, self.others))]

    def _both(self, some: int, more: int) -> float:
        """Return the chance of one from each of two groups of cards."""
        return max(0.0, self._any(some) + self._any(more) - self._any(some + more))

    def pair(self, face: Face) -> float:
        return self._any(self.values[VALUE[face]] - 1)

    def held_of(self, alike: int, known: int) -> float:
        """Return how many of a group of cards are in the hand on average, given that some of them are."""
        return known + max(0.0, self.hand - known) * max(0, alike - known) / max(1, self.others + 1 - known)

    def second_pair(self, alike: int, held: int) -> float:
        """Return the chance of another pair, in a hand with so many cards of a rank that has `alike`."""
        rest, left = self.others + 1 - alike, self.hand - held
        if rest < 2 or left < 2:
            return 0.0
        twins = sum([n * (n - 1) for n in self.values]) - alike * (alike - 1)
        return 1 - pow(1 - twins / (rest * (rest - 1)), left * (left - 1) / 2)

    def suited(self, face: Face) -> float:
        return 0.0 if face in JOKERS else self._any(self.suits[SUIT[face]] - 1)

    def run(self, face: Face) -> float:
        if face in JOKERS:
            return 0.0
        below2, below, _, above, above2 = self.values[VALUE[face] - 2 : VALUE[face] + 3]
        low, middle, high = self._both(below2, below), self._both(below, above), self._both(above, above2)
        return 1 - (1 - low) * (1 - middle) * (1 - high)

    def flush(self, face: Face) -> float:
        alike = max(self.suits.values()) if face in JOKERS else self.suits[SUIT[face]]
        alike = min(self.others, alike - 1 + self.suits["joker"])
        if alike < 2:
            return 0.0
        one = alike * (self._none[alike - 1] - self._none[alike])
        return max(0.0, self._any(alike) - one)

    def streak(self, face: Face) -> float:
        return self.suits[SUIT[face]] / (self.others + 1)

    def one_up(self, face: Face) -> float:
        """Return the chance that last round's hand could have had the rank below at the helm.

        The sleeve carries a card from round to round, which gives it a second hand to come in.
        """
        return 0.0 if face in JOKERS else 1 - (1 - self._any(self.values[VALUE[face] - 1])) ** 2

    def lowest(self, face: Face) -> float:
        return 1 - self._any(sum(self.values[: VALUE[face]]))
