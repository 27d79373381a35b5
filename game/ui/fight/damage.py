"""The damage readout."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.pane import Pane


class DamagePane(Pane):
    def draw(self, canvas: Canvas) -> None:
        canvas.rule(0, "Damage")
