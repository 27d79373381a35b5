"""The card hand: the fight as a picture, and below it whatever the pilot is asked."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.pane import Pane


class HandPane(Pane):
    @property
    def playing(self) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas.rule(0, "Hand")

    def act(self, action: str) -> bool:
        if action == "accept" and self.bridge.default:
            self.bridge.decide(self.bridge.default)
            return True
        return False
