"""The line at the top of every screen between fights."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.pane import Bridge


def draw_status(canvas: Canvas, bridge: Bridge) -> None:
    canvas.text(1, 0, f"Day {bridge.view.voyage.day}")
