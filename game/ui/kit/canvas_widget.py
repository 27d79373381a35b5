"""The app's one widget. It paints a canvas, and repaints only the rows that changed."""

from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import Palette


class CanvasWidget(Widget):
    ALLOW_SELECT = False

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self.palette = palette

    def show(self, canvas: Canvas, palette: Palette) -> None:
        old, self.canvas = self.canvas, canvas
        if (old.width, old.height) != (canvas.width, canvas.height) or palette is not self.palette:
            self.palette = palette
            self.refresh()
            return
        rows = range(canvas.height)
        changed = [y for y in rows if old.chars[y] != canvas.chars[y] or old.styles[y] != canvas.styles[y]]
        if changed:
            self.refresh(*(Region(0, y, canvas.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        if y >= self.canvas.height:
            return Strip.blank(self.size.width, self.palette.style("text"))
        runs = groupby(zip(self.canvas.styles[y], self.canvas.chars[y], strict=True), itemgetter(0))
        segments = [
            Segment(*self.palette.paint("".join(map(itemgetter(1), run)), name)) for name, run in runs
        ]
        return Strip(segments, self.canvas.width)
