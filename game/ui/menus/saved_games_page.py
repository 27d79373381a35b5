"""The games in progress."""

from functools import partial

from game.storage.slots import SlotInfo
from game.ui.kit.canvas import Canvas
from game.ui.kit.chrome import key_bar, page_frame
from game.ui.kit.layout import FILL, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.shell import Shell


class SavedGamesPage(Page):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.menu = Menu[SlotInfo](lambda slot: shell.resume(slot.name))
        self.uncovered()

    def uncovered(self) -> None:
        self.menu.set(map(_item, self.shell.saves.slots()))

    def draw(self, canvas: Canvas) -> None:
        inside = page_frame(canvas, "Saved games", width=100, height=26)
        key_bar(canvas, self.shell.keymap, self.keys(), [("help", "help")])
        if self.menu.current is None:
            inside.centre(inside.height // 2, "No game is in progress.", "dim")
            return
        slot = self.menu.current.value
        _, games, foot = split_rows(inside, 1, FILL, 4)
        self.menu.draw(games)
        foot.rule(0, style="faint")
        foot.spans(2, 1, [("Slot ", "dim"), (slot.name, "bright bold")])
        if slot.problem:
            foot.paragraph(2, 2, foot.width - 4, [(slot.problem, "bad")])
        else:
            foot.spans(2, 2, [(f"{slot.title}. Last played {slot.saved:%A %d %B %Y, %H:%M}.", "text")])

    def act(self, action: str) -> bool:
        if action == "delete" and self.menu.current:
            name = self.menu.current.value.name
            self.shell.confirm(
                f'Delete the game "{name}"? It cannot be brought back.',
                "Delete it",
                partial(self._delete, name),
            )
            return True
        return self.menu.act(action)

    def _delete(self, name: str) -> None:
        with self.shell.showing_errors("The game cannot be deleted"):
            self.shell.saves.delete(name)
        self.uncovered()

    def keys(self) -> list[KeyHint]:
        some = (
            [("accept", "continue"), ("up down", "choose"), ("delete", "delete")] if self.menu.items else []
        )
        return [*some, ("back", "back")]

    def subject(self) -> str:
        return "saved games"

    def help(self) -> str:
        return (
            "Every game saves itself at each decision, in a slot of its own, and moves to the "
            "history when it "
            f"ends. The files are in {self.shell.saves.folder}."
        )


def _item(slot: SlotInfo) -> Item[SlotInfo]:
    when = f"{slot.saved:%d %b %H:%M}"
    if slot.problem:
        return Item(f"{slot.name} (has a problem)", slot, when, style="bad")
    return Item(f"{slot.ship} at {slot.place}, day {slot.day}", slot, when)
