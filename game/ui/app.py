"""The Textual app: one widget, which paints the top page's canvas and repaints only the rows that changed."""

from collections.abc import Callable
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Keymap
from game.ui.kit.page import Animation, Host, Page
from game.ui.kit.palette import DARK, Palette


class Glass(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self.palette = Palette(DARK)

    def show(self, canvas: Canvas) -> None:
        old, self.canvas = self.canvas, canvas
        if (old.width, old.height) != (canvas.width, canvas.height):
            self.refresh()
            return
        for y in range(canvas.height):
            if old.chars[y] != canvas.chars[y] or old.styles[y] != canvas.styles[y]:
                self.refresh(Region(0, y, canvas.width, 1))

    def render_line(self, y: int) -> Strip:
        if y >= self.canvas.height:
            return Strip.blank(self.size.width, self.palette.style("text"))
        runs = groupby(zip(self.canvas.styles[y], self.canvas.chars[y], strict=True), itemgetter(0))
        segments = [Segment("".join(map(itemgetter(1), run)), self.palette.style(name)) for name, run in runs]
        return Strip(segments, self.canvas.width)


class Stage:
    """The pages that are open, the last on top."""

    def __init__(self) -> None:
        self.keymap = Keymap()
        self.pages: list[Page] = []

    def push(self, page: Page) -> None:
        self.pages.append(page)

    def pop(self) -> None:
        self.pages.pop()

    def confirm(self, question: str, yes: str, then: Callable[[], None]) -> None:
        then()

    def animate(self, animation: Animation) -> None:
        animation.seek(animation.seconds)

    def draw(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height)
        self.pages[-1].draw(canvas)
        return canvas


class Bulkrunner(App[None]):
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, first: Callable[[Host], Page]) -> None:
        super().__init__()
        self.stage, self.glass = Stage(), Glass()
        self.stage.push(first(self.stage))

    def compose(self) -> ComposeResult:
        yield self.glass

    def _paint(self) -> None:
        self.glass.show(self.stage.draw(*self.size))

    def _act(self, action: str | None) -> None:
        if action:
            self.stage.pages[-1].act(action)
            self._paint()

    def on_resize(self) -> None:
        self._paint()

    def on_key(self, event: events.Key) -> None:
        self._act(self.stage.keymap.action(event.key))

    def on_click(self, event: events.Click) -> None:
        self._act(self.glass.canvas.action_at(event.screen_x, event.screen_y))
