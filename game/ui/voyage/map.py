"""The jump map."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.pane import Pane


class MapPane(Pane):
    def draw(self, canvas: Canvas) -> None:
        canvas.text(1, 0, self.bridge.view.voyage.at)
