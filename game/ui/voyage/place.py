"""Where the ship is, and what can be done there."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.pane import Pane


class PlacePane(Pane):
    def draw(self, canvas: Canvas) -> None:
        canvas.text(1, 0, self.bridge.view.voyage.at)

    def act(self, action: str) -> bool:
        if action != "accept" or not self.bridge.default:
            return False
        self.bridge.decide(self.bridge.default)
        return True
