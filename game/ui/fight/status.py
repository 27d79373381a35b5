"""The line above a fight."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.pane import Bridge


def draw_status(canvas: Canvas, bridge: Bridge) -> None:
    if fight := bridge.view.fight:
        canvas.text(1, 0, f"ROUND {fight.round}", "heading bold")
