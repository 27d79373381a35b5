"""Divides the table's pane, with cards as large as the window allows."""

from dataclasses import dataclass

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import FILL, inset, split_columns, split_rows

_OUTLOOK = 26
"""The least width of the forecast."""


@dataclass(frozen=True)
class _Scale:
    card: tuple[int, int]
    details: int
    """The rows under a station's card. `gap` is above the hand, and `labels` below it."""
    gap: int
    labels: int

    @property
    def spots(self) -> int:
        return 1 + self.card[1] + self.details

    @property
    def rows(self) -> int:
        return self.spots + 1 + self.gap + self.card[1] + self.labels


_SMALL, _MEDIUM, _LARGE = _Scale((5, 3), 2, 0, 1), _Scale((7, 5), 3, 0, 2), _Scale((9, 7), 3, 1, 2)
LEAST_TABLE_ROWS = _SMALL.rows


class TableLayout:
    def __init__(self, canvas: Canvas, cards: int, *, sleeve: bool) -> None:
        scale = _SMALL
        if canvas.width >= 120 and canvas.height >= _LARGE.rows + 14:
            scale = _LARGE
        elif canvas.width >= 100 and canvas.height >= _MEDIUM.rows + 11:
            scale = _MEDIUM
        sentence = 2 if canvas.height >= scale.rows + 12 and canvas.width < 120 else 1
        self.field, self.spots, self.sentence, _, self.foot = split_rows(
            canvas, FILL, scale.spots, sentence, scale.gap, scale.card[1] + scale.labels
        )
        self.card = scale.card
        beside = scale.card[0] + 3 if sleeve else 0
        pitch = min(scale.card[0] + 1, (canvas.width - _OUTLOOK - beside - 1) // max(1, cards))
        self.held_card = max(3, pitch - 1), scale.card[1]
        """The size of a card in the hand, which is narrower when there are many."""
        hand = 1 + pitch * max(cards, 5)
        self.hand, self.sleeve, outlook = split_columns(self.foot, hand, beside, FILL)
        self.outlook = inset(outlook, left=min(3, max(0, outlook.width - _OUTLOOK - 7)))
