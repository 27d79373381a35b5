"""The title screen."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.chrome import starfield
from game.ui.kit.page import Page
from game.ui.shell import Shell


class TitlePage(Page):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def draw(self, canvas: Canvas) -> None:
        starfield(canvas)
        canvas.centre(canvas.height // 2, "BULKRUNNER", "heading")
