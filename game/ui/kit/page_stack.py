"""The stack of open pages, and the routing of keys and clicks to them. It needs no Textual."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.ui.kit.canvas import Canvas, wrap
from game.ui.kit.copied_page import CopiedPage
from game.ui.kit.dialogs import Confirm, Help
from game.ui.kit.keys import QUIT_KEYS, Keymap
from game.ui.kit.layout import FILL, split_rows
from game.ui.kit.page import Animation, Page
from game.ui.kit.settings import Settings

T = TypeVar("T")

SMALLEST = (80, 24)


class PageStack:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.pages: list[Page] = []
        """The last is on top. The app ends when there are none."""
        self.jobs: list[tuple[Callable[[], Any], Callable[[Any], None]]] = []
        """Like `alarms` and `clipboard`, these wait for whoever drives the stack to take them."""
        self.alarms: list[tuple[float, Callable[[], None]]] = []
        self.clipboard: list[str] = []
        self.canvas = Canvas(0, 0)
        self._awaited: list[Callable[[], bool]] = []
        self._notice: tuple[str, str] | None = None
        self._playing: list[tuple[Animation, float]] = []
        self._too_small = False

    @property
    def keymap(self) -> Keymap:
        return self.settings.keymap

    @property
    def animating(self) -> bool:
        return bool(self._playing)

    @property
    def scene(self) -> object:
        """The scene of the topmost page that has one."""
        return next((scene for page in reversed(self.pages) if (scene := page.scene()) is not None), None)

    def push(self, page: Page) -> None:
        if self.pages and type(self.pages[-1]) is type(page) and page.overlay:
            self.pages.pop().close()
        self.pages.append(page)

    def pop(self) -> None:
        self.unwind(len(self.pages) - 1)

    def unwind(self, depth: int) -> None:
        """Close all but the first `depth` pages."""
        self._finish_animations()
        while len(self.pages) > depth:
            self.pages.pop().close()
        if self.pages:
            self.pages[-1].uncovered()

    def confirm(self, question: str, yes: str, then: Callable[[], None]) -> None:
        self.push(Confirm(self, question, yes, then))

    def notify(self, text: str, style: str = "warn") -> None:
        self._notice = text, style

    def copy(self, text: str, title: str = "Text") -> None:
        self.clipboard.append(text)
        self.push(CopiedPage(self, text, title))

    def work(self, job: Callable[[], T], then: Callable[[T], None]) -> None:
        self.jobs.append((job, then))

    def before_showing(self, wait: Callable[[], bool]) -> None:
        """Hold back the next frame, once it is drawn, until `wait` returns whether to draw it again."""
        self._awaited.append(wait)

    def later(self, seconds: float, then: Callable[[], None]) -> None:
        self.alarms.append((seconds, then))

    def animate(self, animation: Animation) -> None:
        if self.settings.animation and animation.seconds > 0:
            animation.seek(0)
            self._playing.append((animation, 0))
        else:
            animation.seek(animation.seconds)

    def tick(self, seconds: float) -> None:
        """Let time pass for whatever is moving."""
        playing, self._playing = self._playing, []
        for animation, elapsed in playing:
            animation.seek(min(elapsed + seconds, animation.seconds))
            if elapsed + seconds < animation.seconds:
                self._playing.append((animation, elapsed + seconds))

    def _finish_animations(self) -> None:
        while self._playing:
            self.tick(float("inf"))

    def _prepare_for_input(self) -> bool:
        """End animations and clear the notice before an input. Return False if no page can take it."""
        if self._too_small or not self.pages:
            return False
        busy = self.pages[-1].busy()
        self._finish_animations()
        self._notice = None
        return not busy

    def press(self, key: str, text: str = "") -> None:
        key = self.keymap.resolve(key)
        if key in QUIT_KEYS:
            self.unwind(0)
        elif self._prepare_for_input() and not self.pages[-1].typed(key, text):
            self._send(self.keymap.action(key))

    def click(self, x: int, y: int) -> None:
        self.send(self.canvas.action_at(x, y))

    def send(self, action: str | None) -> None:
        if self._prepare_for_input():
            self._send(action)

    def _send(self, action: str | None) -> None:
        page = self.pages[-1]
        if not action or page.act(action):
            return
        if action == "help" and page.help():
            self.push(Help(self, page))
        elif action == "back" and len(self.pages) > 1:
            self.pop()

    def draw(self, width: int, height: int) -> Canvas:
        self._draw(width, height)
        while self._awaited:
            if self._awaited.pop(0)():
                self._draw(width, height)
        return self.canvas

    def _draw(self, width: int, height: int) -> None:
        self.canvas = canvas = Canvas(width, height)
        self._too_small = width < SMALLEST[0] or height < SMALLEST[1]
        if self._too_small:
            _draw_too_small(canvas)
        elif self.pages:
            next(page for page in reversed(self.pages) if not page.overlay).draw(canvas)
            if self.pages[-1].overlay:
                canvas.fade()
                canvas.hot(0, 0, width, height, "back")
                self.pages[-1].draw(canvas)
            if self._notice:
                _draw_notice(canvas, *self._notice)


def _draw_notice(canvas: Canvas, text: str, style: str) -> None:
    lines = wrap([(text, f"{style} bold on panel")], canvas.width - 4)[:4]
    _, room, _ = split_rows(canvas, FILL, len(lines), 1)
    room.fill(" ", "text on panel")
    room.text(1, 0, "»", f"{style} bold on panel")
    room.write(3, 0, lines)


def _draw_too_small(canvas: Canvas) -> None:
    need = "{}x{}".format(*SMALLEST)
    long = f"Bulkrunner needs {need}.\nThis window is {canvas.width}x{canvas.height}.\nThe game is waiting."
    for text in (long, f"Enlarge to {need}", need):
        lines = wrap([(text, "text")], canvas.width)
        if len(lines) <= canvas.height:
            break
    for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
        canvas.centre(y, "".join(text for text, _ in line), "heading")
