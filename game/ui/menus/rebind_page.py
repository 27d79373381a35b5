"""The list of actions, each with its key."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.chrome import key_bar, page_frame
from game.ui.kit.keys import DEFAULT_KEYS, Keymap
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.shell import Shell

_RESET = "reset"
_NAMES = {
    "accept": "Choose, or take the default",
    "back": "Back, or the game's menu",
    "log": "The whole log",
    "explain": "Open a number",
    "advice": "Advice and debrief",
    "replay": "Watch a replay or last round",
    "take_over": "Take over a replay, as practice",
    "orders": "Plain plan, or standing orders",
    "target": "Change a target or job",
    "aim": "Aim at a system",
    "work": "Work a station, or next swap",
    "items": "Use an item",
    "inspect": "Decks and intents",
    "deck": "Your deck, talents and items",
    "skim": "Skim fuel, or change speed",
    "gunner": "Change the gunner",
    "end": "Commit as is, or end the turn",
    "search": "Reference",
    "delete": "Delete a saved game",
    "next": "Next tab or target",
    "previous": "Previous tab or target",
}


def _name(action: str) -> str:
    return _NAMES.get(action) or action.replace("_", " ").capitalize()


class RebindPage(Page):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.menu = Menu[str](self._choose, numbered=False)
        self.waiting: str | None = None
        """The action that the next key goes to."""
        self._list()

    def _list(self) -> None:
        keymap = self.shell.keymap
        notes = {
            action: "press a key" if action == self.waiting else keymap.label(action)
            for action in DEFAULT_KEYS
        }
        items = [Item(_name(action), action, note, note_style="key bold") for action, note in notes.items()]
        self.menu.set(
            [*items, Item("Put every key back", _RESET, closed="" if keymap.changes else "none is changed")]
        )

    def _choose(self, action: str) -> None:
        if action == _RESET:
            self.shell.confirm("Put every key back as it came?", "Put them back", self._reset)
        else:
            self.waiting = action
            self._list()

    def _reset(self) -> None:
        self.shell.settings.keymap = Keymap()
        self.shell.keep_settings()
        self._list()

    def typed(self, key: str, text: str) -> bool:
        action, self.waiting = self.waiting, None
        if action is None:
            return False
        if key != "paste" and (key != "escape" or action == "back"):
            if other := self.shell.keymap.bind(action, key):
                self.shell.notify(
                    f'"{_name(other)}" had that key, and is now {self.shell.keymap.label(other)}.'
                )
            self.shell.keep_settings()
        self._list()
        return True

    def act(self, action: str) -> bool:
        self.waiting = None
        self._list()
        return self.menu.act(action)

    def draw(self, canvas: Canvas) -> None:
        self.menu.draw(page_frame(canvas, "Keys", width=56, height=len(self.menu.items) + 2))
        key_bar(canvas, self.shell.keymap, self.keys(), [] if self.waiting else [("help", "help")])

    def keys(self) -> list[KeyHint]:
        if self.waiting:
            return [("back", "keep the old key")]
        return [("up down", "choose"), ("accept", "change"), ("back", "back")]

    def subject(self) -> str:
        return "keys"

    def help(self) -> str:
        return (
            "Choose an action, then press its new key. Another action that had the key gets a spare one, so "
            "nothing is left without one. The arrows, Enter and Esc keep working unless you give them other "
            "work. Ctrl+C and Ctrl+Q always quit, and Ctrl+Z goes to the shell."
        )
