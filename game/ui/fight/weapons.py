"""The weapon slots."""

from game.ui.fight.hand import HandPane
from game.ui.kit.canvas import Canvas
from game.ui.kit.pane import Bridge, Pane


class WeaponsPane(Pane):
    def __init__(self, bridge: Bridge, hand: HandPane | None = None) -> None:
        super().__init__(bridge)

    def draw(self, canvas: Canvas) -> None:
        canvas.rule(0, "Weapons")
