"""A replay that comes from a file, which may be a stranger's."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.storage.playback import Playback
from game.storage.verify import notice
from game.ui.kit.canvas import Canvas
from game.ui.kit.chrome import key_bar, page_frame
from game.ui.review.replay_page import ReplayPage
from game.ui.shell import Shell


class ReplayFilePage(ReplayPage):
    """A replay that warns of other rules, and shows an error if its record cannot be drawn."""

    def __init__(self, host: Shell, playback: Playback) -> None:
        self._fault: Exception | None = None
        self.host = host
        with self._catching_faults():
            if other := notice(host.content, playback.replay, host.saves.folder / "scenarios"):
                host.notify(other)
            super().__init__(host, playback)

    @contextmanager
    def _catching_faults(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._fault = error

    def _show(self, number: int, *, stepping: bool = False) -> None:
        with self._catching_faults():
            super()._show(number, stepping=stepping)

    def draw(self, canvas: Canvas) -> None:
        if self._fault is None:
            with self._catching_faults():
                super().draw(canvas)
        if self._fault:
            canvas.fill()
            inside = page_frame(canvas, "This replay cannot be shown", width=70, height=9)
            text = (
                f"It holds a game that makes no sense ({self._fault!a:.120}), so the file has been changed."
            )
            inside.paragraph(2, 1, inside.width - 4, [(text, "bad")])
            key_bar(canvas, self.host.keymap, [("back", "leave")], [])

    def act(self, action: str) -> bool:
        if self._fault is None:
            with self._catching_faults():
                return super().act(action)
        elif action in ("back", "accept"):
            self.host.pop()
        return True
