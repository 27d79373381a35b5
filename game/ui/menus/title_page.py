"""The title screen. Each page beyond it is imported when it is first opened."""

from collections.abc import Callable
from importlib import import_module

from game.storage.slots import SlotInfo
from game.ui import warmup
from game.ui.kit.canvas import Canvas
from game.ui.kit.chrome import key_bar
from game.ui.kit.keys import FURTHER_LINES, as_pick
from game.ui.kit.layout import inset, split_columns, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.menus.title_picture import draw_title_picture, scale_for
from game.ui.shell import Shell

_ABOUT = {
    "New run": "Three sectors, a fleet behind you, and one life.",
    "Daily run": "One ship and two twists, the same for everyone today.",
    "Challenges": "Set pieces, puzzles, two stories, and your own.",
    "Tutorial": "Learn cards, guns, damage and the jump in five minutes.",
    "Saved games": "Every game in progress. They save themselves.",
    "Logbook": "Ships, levels, deeds and records, over all your runs.",
    "History": "Finished games, with their reports and replays.",
    "Reference": "Rules, parts, talents and ships.",
    "Packs": "Add ships, enemies and events to the run.",
    "Settings": "Theme, characters, animation, locks and keys.",
    "Quit": "",
}
_PAGES = {
    "New run": "menus.new_run_page.NewRunPage",
    "Daily run": "menus.daily_page.DailyPage",
    "Challenges": "menus.challenges_page.ChallengesPage",
    "Saved games": "menus.saved_games_page.SavedGamesPage",
    "Logbook": "review.logbook_page.LogbookPage",
    "History": "review.history_page.HistoryPage",
    "Reference": "menus.reference_page.ReferencePage",
    "Packs": "menus.packs_page.PacksPage",
    "Settings": "menus.settings_page.SettingsPage",
}


class TitlePage(Page):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.menu = Menu[str](self._choose, eager=True)
        self.latest: SlotInfo | None = None
        self.uncovered()
        if not (self.latest or shell.saves.has_history()):
            self.menu.set(self.menu.items, "Tutorial")

    def uncovered(self) -> None:
        was, self.latest = self.latest, self.shell.saves.latest()
        closed = dict.fromkeys(("Continue", "Saved games"), "" if self.latest else "none")
        self.menu.set(Item(name, name, closed=closed.get(name, "")) for name in ("Continue", *_ABOUT))
        if self.latest and self.latest != was:
            self.menu.cursor = 0
        elif self.menu.current and self.menu.current.closed:
            self.menu.set(self.menu.items, "New run")

    def _about(self) -> str:
        assert self.menu.current
        name, latest = self.menu.current.value, self.latest
        if name != "Continue":
            return _ABOUT[name]
        if latest is None:
            return "There is no game in progress."
        return latest.name if latest.problem else f"{latest.ship} at {latest.place}, day {latest.day}."

    def draw(self, canvas: Canvas) -> None:
        draw_title_picture(canvas, self.shell.settings.ascii)
        scale = scale_for(canvas.width, canvas.height)
        x, y = (canvas.width - 72 * scale) // 2 + 12 * scale - 14, canvas.height * (30 + 8 * scale) // 100
        y = min(y, canvas.height - len(self.menu.items) - 4)
        menu, below = split_rows(inset(canvas, left=x, top=y), len(self.menu.items), 4)
        self.menu.further_keys = [self.shell.keymap.label(action) for action in FURTHER_LINES]
        self.menu.draw(split_columns(menu, 23)[0])
        _, about = split_columns(below, 2, 30)
        about.fill()
        about.paragraph(0, 1, about.width, [(self._about(), "dim")])
        key_bar(canvas, self.shell.keymap, self.keys(), [("help", "help")])

    def _choose(self, name: str) -> None:
        if name == "Quit":
            self.shell.unwind(0)
            return
        if name != "Settings":
            warmup.stop()
        if name == "Continue" and self.latest:
            self.shell.resume(self.latest.name)
        elif name == "Tutorial":
            from game.content.scenarios import load_shipped

            self.shell.start(load_shipped(self.shell.content, "tutorial"))
        else:
            self.shell.push(_page(name)(self.shell))

    def act(self, action: str) -> bool:
        return self.menu.act(as_pick(action))

    def keys(self) -> list[KeyHint]:
        return [("up down", "choose"), ("accept", "open")]

    def help(self) -> str:
        return (
            "Bulkrunner is a game of cards, dice and getting away. You fly one ship through fights, and jump "
            "from star to star. Every choice shows its odds first. Enter takes a plain one, and a run takes "
            "better than that.\n\n"
            "The tutorial takes five minutes. A run is the main game, and takes under an hour. There is no "
            "save button: quit whenever you like, and Continue brings you back to the same moment."
        )


def _page(name: str) -> Callable[[Shell], Page]:
    module, _, kind = _PAGES[name].rpartition(".")
    page: Callable[[Shell], Page] = getattr(import_module(f"game.ui.{module}"), kind)
    return page
