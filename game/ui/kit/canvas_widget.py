"""The app's one widget. It paints a canvas, and sends the terminal only what has changed."""

from collections.abc import Iterable
from itertools import groupby, starmap
from operator import indexOf, ne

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

Runs = list[tuple[str, Style]]


class _Changes(CompositorUpdate):
    def __init__(self, stretches: list[tuple[int, int, Runs]]) -> None:
        """Each stretch comes with its column and row."""
        self.stretches = stretches

    def render_segments(self, console: Console) -> str:
        pieces, colours = [], console._color_system or ColorSystem.TRUECOLOR
        for x, y, runs in self.stretches:
            pieces.append(f"\x1b[{y + 1};{x + 1}H")
            pieces += [Strip.render_style(style, text, colours) for text, style in runs]
        return "".join(pieces)


def _shared(before: Iterable[str], after: Iterable[str]) -> int:
    """Count the cells that two rows begin with alike. They must differ somewhere."""
    return indexOf(map(ne, before, after), True)


def changed_stretch(old: Canvas, new: Canvas, y: int) -> tuple[int, int] | None:
    """Return the start and end of what must be painted again in a row, or None if nothing changed."""
    styles, rows = new.styles[y], ((old.chars[y], new.chars[y]), (old.styles[y], new.styles[y]))
    if not (changed := [(before, after) for before, after in rows if before != after]):
        return None
    if "" in old.chars[y] or "" in new.chars[y]:
        # Terminals disagree about wide characters, so the columns after one are in doubt.
        return 0, new.width
    # A run of one style is painted as a whole, and those beside the change may have lost or gained cells.
    start = max(0, min([_shared(before, after) for before, after in changed]) - 1)
    tail = min([_shared(reversed(before), reversed(after)) for before, after in changed])
    end = min(new.width, new.width - tail + 1)
    while start > 0 and styles[start - 1] == styles[start]:
        start -= 1
    while end < new.width and styles[end] == styles[end - 1]:
        end += 1
    return start, end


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
        changes = [
            (stretch[0], y, self._runs(y, *stretch))
            for y in range(canvas.height)
            if (stretch := changed_stretch(old, canvas, y))
        ]
        if changes:
            self.app._display(self.screen, _Changes(changes))  # type: ignore[arg-type]

    def render_lines(self, crop: Region) -> list[Strip]:
        """Go round Textual's cache of lines, which `show` leaves out of date."""
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y >= self.canvas.height:
            return Strip.blank(self.size.width, self.palette.style("text"))
        return Strip(starmap(Segment, self._runs(y, 0, self.canvas.width)), self.canvas.width)

    def _runs(self, y: int, start: int, end: int) -> Runs:
        """Cut a stretch of a row into runs of one style."""
        chars, paint, runs = self.canvas.chars[y], self.palette.paint, []
        for name, run in groupby(self.canvas.styles[y][start:end]):
            after = start + len(list(run))
            runs.append(paint("".join(chars[start:after]), name))
            start = after
        return runs
