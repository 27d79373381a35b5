"""Drives the screens without a terminal or an event loop: keys and clicks in, lines of text out."""

import tempfile
from pathlib import Path

from game.rules.scenario import Scenario
from game.storage.saves import Saves
from game.storage.session import Session
from game.ui.app import open_shell
from game.ui.fight.draft import Draft
from game.ui.kit.canvas import Canvas, width_of
from game.ui.kit.page import Page
from game.ui.play.game_frame import GameFrame
from tools.builtin import CONTENT

_NAMES = {"?": "question_mark", "/": "slash", " ": "space", "esc": "escape"}


class Driver:
    """Starts at the title screen, or in `session` with its briefing closed. Slow jobs finish at once."""

    def __init__(
        self,
        session: Session | None = None,
        size: tuple[int, int] = (80, 24),
        *,
        folder: Path | None = None,
        animation: bool = False,
    ) -> None:
        if folder is None:
            self._scratch = tempfile.TemporaryDirectory()
            folder = Path(self._scratch.name)
        self.size, self.shell = size, open_shell(Saves(folder), content=CONTENT)
        self.shell.settings.animation = animation
        self.working = True
        """While False, slow jobs wait, as they would for a busy thread."""
        if session:
            self.shell.play(session, briefed=True)
        self.settle()

    @classmethod
    def playing(cls, scenario: Scenario, seed: str = "1", size: tuple[int, int] = (80, 24)) -> "Driver":
        """In a new game that is not saved."""
        return cls(Session.unsaved(scenario, seed), size)

    @property
    def page(self) -> Page:
        return self.shell.pages[-1]

    @property
    def bridge(self) -> GameFrame:
        """The game on the screen, with its `view`, `offer`, `tab`, `pane` and `session`."""
        return next(page for page in reversed(self.shell.pages) if isinstance(page, GameFrame))

    @property
    def canvas(self) -> Canvas:
        return self.shell.canvas

    @property
    def lines(self) -> list[str]:
        return self.canvas.lines()

    @property
    def text(self) -> str:
        return "\n".join(line.rstrip() for line in self.lines)

    @property
    def draft(self) -> Draft:
        """The plan that is being laid on the table."""
        draft = self.bridge.hand.draft
        assert draft, "no plan is being laid"
        return draft

    def lay(self, *faces: str) -> "Driver":
        """Press the key of each of these cards of the hand, such as `KS`."""
        for face in faces:
            self.press(str(1 + [card.id for card in self.draft.cards].index(face)))
        return self

    def settle(self) -> "Driver":
        """Draw, as the app does after every event."""
        self.shell.draw(*self.size)
        while self.working and self.shell.jobs:
            job, then = self.shell.jobs.pop()
            then(job())
            self.shell.draw(*self.size)
        return self

    def press(self, *keys: str) -> "Driver":
        """Keys go by their characters, or by Textual's names: `enter`, `escape`, `left`."""
        for key in keys:
            self.shell.press(_NAMES.get(key, key), key if len(key) == 1 else "")
            self.settle()
        return self

    def click(self, x: int, y: int) -> "Driver":
        self.shell.click(x, y)
        return self.settle()

    def click_on(self, text: str) -> "Driver":
        """Click where this text first starts."""
        y = next(y for y, line in enumerate(self.lines) if text in line)
        return self.click(width_of(self.lines[y].partition(text)[0]), y)

    def resize(self, width: int, height: int) -> "Driver":
        self.size = width, height
        return self.settle()

    def wait(self, seconds: float) -> "Driver":
        """Let animations run and alarms ring."""
        alarms, self.shell.alarms = self.shell.alarms, []
        for left, then in alarms:
            if left <= seconds:
                then()
            else:
                self.shell.later(left - seconds, then)
        self.shell.tick(seconds)
        return self.settle()
