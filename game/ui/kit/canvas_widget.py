"""The app's one widget. It paints a canvas, and sends the terminal only the rows that changed."""

from itertools import groupby, starmap

from rich.color import ColorSystem
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual._compositor import CompositorUpdate
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import Palette


class _ChangedRows(CompositorUpdate):
    def __init__(self, rows: dict[int, list[tuple[str, Style]]]) -> None:
        self.rows = rows

    def render_segments(self, console: Console) -> str:
        pieces, colours = [], console._color_system or ColorSystem.TRUECOLOR
        for y, runs in self.rows.items():
            pieces.append(f"\x1b[{y + 1};1H")
            pieces += [Strip.render_style(style, text, colours) for text, style in runs]
        return "".join(pieces)


class CanvasWidget(Widget):
    ALLOW_SELECT = False

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self.palette = palette

    def show(self, canvas: Canvas, palette: Palette) -> None:
        """Display a canvas at once. Textual's own refresh takes longer than the drawing does."""
        old, self.canvas = self.canvas, canvas
        if (old.width, old.height) != (canvas.width, canvas.height) or palette is not self.palette:
            self.palette = palette
            self.refresh()
            return
        rows = range(canvas.height)
        changed = [y for y in rows if old.chars[y] != canvas.chars[y] or old.styles[y] != canvas.styles[y]]
        if changed:
            update = _ChangedRows({y: self._runs(y) for y in changed})
            self.app._display(self.screen, update)  # type: ignore[arg-type]

    def render_lines(self, crop: Region) -> list[Strip]:
        """Go round Textual's cache of lines, which `show` leaves out of date."""
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y >= self.canvas.height:
            return Strip.blank(self.size.width, self.palette.style("text"))
        return Strip(starmap(Segment, self._runs(y)), self.canvas.width)

    def _runs(self, y: int) -> list[tuple[str, Style]]:
        """Return each stretch of a row that has one style."""
        chars, paint, runs, end = self.canvas.chars[y], self.palette.paint, [], 0
        for name, run in groupby(self.canvas.styles[y]):
            start, end = end, end + len(list(run))
            runs.append(paint("".join(chars[start:end]), name))
        return runs
