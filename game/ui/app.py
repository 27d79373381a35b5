"""The Textual app. It hands keys, clicks and time to the shell, and paints what the shell draws."""

import asyncio
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App, ComposeResult
from textual.driver import Driver
from textual.timer import Timer

from game.garbage import collect_if_due, keep_loaded
from game.storage.saves import Saves
from game.storage.user_text import printable
from game.ui import signals, warmup
from game.ui.key_events import KeyPress
from game.ui.kit.canvas_widget import CanvasWidget
from game.ui.kit.keys import SUSPEND_KEY
from game.ui.kit.palette import Depth, Palette, palette
from game.ui.kit.repeat_filter import RepeatFilter
from game.ui.menus.title_page import TitlePage
from game.ui.shell import Shell

if TYPE_CHECKING:
    from game.content.content import Content
    from game.storage.playback import Playback
    from game.storage.session import Session

_FRAME_SECONDS = 1 / 30
_IDLE_SECONDS = 0.01
"""How long after a frame other work may begin, by when the frame has been written."""
_SWITCH_SECONDS = 0.0001
"""How long a thread keeps the interpreter from a key or a save, which ask again after each system call."""
_DEPTHS: dict[str | None, Depth] = {"standard": "sixteen", "windows": "sixteen", "256": "256"}


class Bulkrunner(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    TITLE = "Bulkrunner"

    def __init__(self, shell: Shell) -> None:
        if os.environ.get("NO_COLOR") == "":
            # An empty value asks for nothing, but Textual would take it as set.
            del os.environ["NO_COLOR"]
        # With `ansi_color`, Textual leaves the colours of a palette as they are.
        super().__init__(ansi_color=True)
        self.shell = shell
        self.crash: Exception | None = None
        self.widget = CanvasWidget(self._palette())
        self._input = RepeatFilter(shell)
        self._frame_timer: Timer | None = None
        self._collection: asyncio.TimerHandle | None = None
        self._painted = 0.0

    def compose(self) -> ComposeResult:
        yield self.widget

    def _palette(self) -> Palette:
        depth: Depth = "none" if self.no_color else _DEPTHS.get(self.console.color_system, "full")
        return palette(self.shell.settings.theme, depth, self.shell.settings.ascii)

    def _do(self, step: Callable[[], object] = lambda: None) -> None:
        """Take a step, paint its result, and start whatever it asked for."""
        shell = self.shell
        step()
        if not shell.pages:
            self.exit()
            return
        self._painted = time.monotonic()
        self.widget.show(shell.draw(*self.size), self._palette())
        if shell.saves.session and not self.is_headless:
            self._collect_soon()
        if shell.animating and not self._frame_timer:
            self._frame_timer = self.set_timer(_FRAME_SECONDS, self._next_frame)
        while shell.alarms:
            seconds, then = shell.alarms.pop()
            # Through the queue, so that it comes after the keys that have arrived by then.
            self.set_timer(seconds, partial(self.call_later, self._do, then))
        while shell.clipboard:
            self.copy_to_clipboard(shell.clipboard.pop(0))
        while shell.jobs:
            # A daemon, so that leaving never waits for a job.
            worker = threading.Thread(target=self._work, args=shell.jobs.pop(), daemon=True)
            asyncio.get_running_loop().call_later(_IDLE_SECONDS, worker.start)

    def _collect_soon(self) -> None:
        """Collect garbage once the frame is out."""
        if self._collection:
            self._collection.cancel()
        else:
            keep_loaded()  # The first game is open, and the warm-up may not have been let finish.
        self._collection = asyncio.get_running_loop().call_later(_IDLE_SECONDS, collect_if_due)

    def _next_frame(self) -> None:
        self._frame_timer = None
        if self.shell.animating:
            self._do(partial(self.shell.tick, time.monotonic() - self._painted))

    def _work(self, job: Callable[[], Any], then: Callable[[Any], None]) -> None:
        step: Callable[[], None]
        try:
            step = partial(then, job())
        except Exception as error:
            step = partial(self._handle_exception, error)
        with suppress(RuntimeError):
            self.call_later(self._do, step)

    async def on_event(self, event: events.Event) -> None:
        """Input goes straight to the shell: there is no focus to follow, and no binding to look up."""
        shell = self.shell
        if isinstance(event, events.Key):
            self._press(event)
        elif isinstance(event, events.Paste):
            self._do(partial(self._input.press, "paste", event.text, event.time, False))
        elif isinstance(event, events.MouseDown) and event.button == 1:
            self._do(partial(self._input.click, int(event.screen_x), int(event.screen_y), event.time))
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            self._do(partial(shell.send, "up" if isinstance(event, events.MouseScrollUp) else "down"))
        elif not isinstance(event, events.MouseEvent):
            await super().on_event(event)

    def _press(self, event: events.Key) -> None:
        base, repeat = (event.base, event.repeat) if isinstance(event, KeyPress) else ("", None)
        key = self.shell.keymap.resolve(event.key, base)
        if key != SUSPEND_KEY or self.shell.keymap.action(key):
            text = event.character or "" if event.is_printable else ""
            self._do(partial(self._input.press, key, text, event.time, repeat))
        elif suspend := getattr(self._driver, "suspend", None):
            suspend()

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from game.ui.unix_driver import UnixDriver

        return UnixDriver

    def on_load(self) -> None:
        if not self.is_headless:
            signals.watch(self.exit)

    def on_mount(self) -> None:
        if not self.is_headless and isinstance(self.shell.pages[-1], TitlePage):
            keep_loaded()
            self.call_after_refresh(self.set_timer, _IDLE_SECONDS, partial(warmup.start, self.shell))

    def on_resize(self) -> None:
        self.call_later(self._do)

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or error
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Close without laying out Textual's traceback, which takes seconds and is never printed."""
        self.bell()
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        """Print nothing, since a crash gets a report in place of Textual's traceback."""


def _open_game(shell: Shell, session: "Session", briefed: bool) -> None:
    from game.storage.practice_session import PracticeSession
    from game.ui.play.play_page import PlayPage

    if isinstance(session, PracticeSession):
        # Its words import the expert, which a game has no other need of.
        from game.ui.play.practice_page import PracticePage

        PracticePage(shell, session).open(briefed=briefed)
    else:
        PlayPage(shell, session).open(briefed=briefed)


def open_shell(
    saves: Saves,
    session: "Session | None" = None,
    replay: "Playback | None" = None,
    content: "Content | None" = None,
) -> Shell:
    """Make a shell that shows the title screen, a game or a replay."""
    shell = Shell(saves, _open_game, content)
    shell.settings.ascii |= not (sys.stdout.encoding or "utf").lower().startswith("utf")
    if replay:
        from game.ui.review.replay_file_page import ReplayFilePage

        shell.push(ReplayFilePage(shell, replay))
        return shell
    shell.push(TitlePage(shell))
    if session:
        shell.play(session)
    return shell


def run(
    folder: Path,
    session: "Session | None" = None,
    replay: "Playback | None" = None,
    content: "Content | None" = None,
) -> int:
    """Play until the player leaves, and return the exit status."""
    saves = Saves(folder)
    saves.session = session
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        app = Bulkrunner(open_shell(saves, session, replay, content))
        with signals.exit_deadline():
            app.run()
        crash = app.crash
    except Exception as error:
        crash = error
    message = saves.report_crash(crash) if crash else None
    if last := saves.session:
        last.close()
        if last.trouble and not message:
            message = (
                f"The last of that game was not saved: {printable(str(saves.folder))} cannot be written to."
            )
    if message:
        with suppress(OSError):
            print(message, file=sys.stderr)
    return int(bool(crash))
