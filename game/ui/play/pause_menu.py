"""The game's menu."""

from collections.abc import Callable

from game.storage.playback import Playback
from game.storage.session import Session
from game.ui.kit.canvas import Canvas, width_of
from game.ui.kit.chrome import dialog, key_bar
from game.ui.kit.layout import FILL, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.play.game_dialogs import briefing
from game.ui.shell import Shell

_ENTRIES = {
    "Back to the game": "back",
    "Briefing": "briefing",
    "Reference": "search",
    "Replay so far": "",
    "Debrief so far": "",
    "Copy the seed": "",
    "Settings": "",
    "Title screen": "",
    "Quit": "",
}


class PauseMenu(Page):
    overlay = True

    def __init__(self, shell: Shell, session: Session) -> None:
        self.shell, self.session = shell, session
        early = "" if session.moves else "nothing yet"
        items = [
            Item(name, name, shell.keymap.label(action), early * name.endswith("so far"), note_style="key")
            for name, action in _ENTRIES.items()
        ]
        self.menu = Menu(self._choose, items, eager=True)

    def draw(self, canvas: Canvas) -> None:
        session, rows = self.session, len(_ENTRIES)
        room = dialog(canvas, 38, rows + 3, session.view.scenario.name)
        menu, foot = split_rows(room, rows, FILL, gap=1)
        self.menu.draw(menu)
        safe = session.slot and not session.trouble
        foot.spans(2, 0, [(f"Saved as {session.slot}", "dim") if safe else ("Not saved", "bad bold")])
        seed = f"Seed {session.game.seed}"
        advised = ", with advice" if session.advised else ""
        if width_of(seed + advised) > foot.width - 2:
            seed = "The seed is long"
        foot.spans(2, 1, [(seed + advised, "dim")])
        key_bar(canvas, self.shell.keymap, self.keys(), [("help", "help")])

    def _choose(self, name: str) -> None:
        shell, session = self.shell, self.session
        shell.pop()
        match name:
            case "Briefing":
                shell.push(briefing(shell, session.view))
            case "Reference":
                from game.ui.menus.reference_page import ReferencePage

                shell.push(ReferencePage(shell, session.view))
            case "Replay so far":
                from game.ui.review.replay_page import ReplayPage

                shell.push(ReplayPage(shell, Playback(session.replay()), len(session.moves)))
            case "Debrief so far":
                from game.ui.review.debrief_page import DebriefPage

                shell.push(DebriefPage(shell, session.replay()))
            case "Copy the seed":
                shell.copy(session.game.seed, "The seed")
            case "Settings":
                from game.ui.menus.settings_page import SettingsPage

                shell.push(SettingsPage(shell))
            case "Title screen" | "Quit":
                self._leave(shell.home if name == "Title screen" else lambda: shell.unwind(0))

    def _leave(self, go: Callable[[], None]) -> None:
        if self.session.trouble:
            self.session.save()
        if self.session.trouble:
            self.shell.confirm(
                "The game cannot be saved. Leaving loses all since the last save.", "Leave anyway", go
            )
        else:
            go()

    def act(self, action: str) -> bool:
        for name, shortcut in _ENTRIES.items():
            if action == shortcut:
                self._choose(name)
                return True
        return self.menu.act(action)

    def keys(self) -> list[KeyHint]:
        return [("up down", "choose"), ("accept", "open"), ("back", "back")]

    def subject(self) -> str:
        return "menu"

    def help(self) -> str:
        return (
            "The game is saved at every decision, so you may leave at any time. Continue brings you "
            "back here. To give a game up, delete it under Saved games on the title screen."
        )
