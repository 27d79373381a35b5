"""A whole deck laid out by suit and rank, at the largest size of card that fits."""

from collections.abc import Collection
from typing import NamedTuple

from game.rules.cards import Card
from game.ui.art.card_art import draw_card, mark_signs, small_card
from game.ui.kit.canvas import Canvas, Line, wrap
from game.words import deck_words, terms


class _Size(NamedTuple):
    width: int
    height: int
    name_width: int
    """The cells beside which the signs of a card's marks must fit."""


_SIZES = (_Size(7, 5, 5), _Size(5, 3, 3), _Size(4, 2, 3), _Size(4, 1, 3))
_SIGNS = {"*": ("marked", "emp"), "!": ("bad", "bad")}
"""The name and the colour of each sign that `mark_signs` gives."""


def legend(cards: Collection[Card]) -> Line:
    """Explain the signs that some of these cards have."""
    used = "".join(map(mark_signs, cards))
    return [
        span
        for sign, (name, role) in _SIGNS.items()
        if sign in used
        for span in ((f"{sign}\u00a0{name}", role), ("  ", "dim"))
    ]


def deck_line(cards: tuple[Card, ...]) -> Line:
    """Return a deck as a line of text, which wraps only between suits."""
    line: Line = [("Your deck:", "dim")]
    for row in deck_words.by_suit(cards):
        ranks = "\u00a0".join(card.rank for card in row)
        line.append((f"  {terms.SUIT_SIGNS[row[0].suit]}\u00a0{ranks}", "text"))
    return line


def flowed(cards: tuple[Card, ...], width: int) -> list[Line]:
    """Return a deck in as few lines as it takes, each card with its sign, and the signs explained."""
    line: Line = [("The deck:", "dim")]
    for card in (card for row in deck_words.by_suit(cards) for card in row):
        signs = mark_signs(card)
        line.append((f" {terms.card(card.face)}{signs}", _SIGNS[signs[0]][1] if signs else "text"))
    return wrap([*line, ("  ", "dim"), *legend(cards)], width)


class DeckGrid:
    """The cards in rows, a suit to each unless it needs more."""

    def __init__(self, cards: tuple[Card, ...]) -> None:
        self._suits = deck_words.by_suit(cards)
        self.rows = self._suits
        """The rows as they were last drawn."""
        signs = max([len(card.marks) for card in cards], default=0)
        self._sizes = [size._replace(width=max(size.width, size.name_width + signs)) for size in _SIZES]

    def _wrapped(self, size: _Size, width: int) -> list[list[Card]]:
        across = max(1, width // (size.width + 1))
        return [suit[n : n + across] for suit in self._suits for n in range(0, len(suit), across)]

    def _size(self, width: int, height: int) -> _Size:
        fitting = (size for size in self._sizes if len(self._wrapped(size, width)) * size.height <= height)
        return next(fitting, self._sizes[-1])

    def height(self, width: int, most: int) -> int:
        """Return the rows that the grid takes in a room of this size."""
        size = self._size(width, most)
        return min(most, len(self._wrapped(size, width)) * size.height)

    def moved(self, card: Card, direction: str, closed: Collection[Card] = ()) -> Card:
        """Return the card that an arrow key leads to from another, past closed ones. The edges wrap round."""
        step = 1 if direction in ("down", "right") else -1
        if direction in ("left", "right"):
            order = [each for row in self.rows for each in row if each == card or each not in closed]
            return order[(order.index(card) + step) % len(order)]
        y = next(y for y, row in enumerate(self.rows) if card in row)
        x = self.rows[y].index(card)
        for distance in range(1, len(self.rows)):
            row = self.rows[(y + step * distance) % len(self.rows)]
            if places := [n for n, each in enumerate(row) if each not in closed]:
                return row[min(places, key=lambda n: abs(n - x))]
        return card

    def draw(self, canvas: Canvas, cursor: Card | None = None, closed: Collection[Card] = ()) -> None:
        """Draw the cards, the closed ones dark. A click on one sends `card` and its id."""
        size = self._size(canvas.width, canvas.height)
        self.rows = self._wrapped(size, canvas.width)
        for y, row in enumerate(self.rows):
            for x, card in enumerate(row):
                cell = canvas.part(x * (size.width + 1), y * size.height, size.width + 1, size.height)
                _draw_cell(cell, card, here=card == cursor, closed=card in closed)
                cell.hot(0, 0, cell.width, cell.height, f"card {card.id}")


def _draw_cell(cell: Canvas, card: Card, *, here: bool, closed: bool) -> None:
    face, middle = cell.part(1, 0, cell.width - 1, cell.height), cell.height // 2
    if here:
        cell.text(0, middle, "►", "accent bold")
    if cell.height > 2:
        draw_card(face, card, closed)
        if here:
            face.text(0, 0, "▄" * face.width, "accent")
            face.text(0, face.height - 1, "▀" * face.width, "accent")
        return
    text, style = small_card(card)
    style = "ink bold on accent" if here else "text on line" if closed else style
    face.text(0, middle, (text + mark_signs(card)).ljust(face.width), style)
    if middle:
        face.text(0, 0, "▄" * face.width, style.partition(" on ")[2])
