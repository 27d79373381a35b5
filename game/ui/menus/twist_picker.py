"""Picks the twists of a custom run."""

from game import limits
from game.content.twist_specs import TwistSpec
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.chrome import key_bar, list_and_detail, page_frame
from game.ui.kit.layout import FILL, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import Host, KeyHint, Page
from game.ui.menus.run_setup import RunSetup
from game.ui.voyage.text_lines import GAP, write
from game.words import terms

OFF_THE_LADDER = "A run with twists is kept off the ladder."


def twist_line(twist: TwistSpec) -> Line:
    return [(f"{twist.name}. ", "accent bold"), (twist.text, "text")]


class TwistPicker(Page):
    def __init__(self, host: Host, setup: RunSetup) -> None:
        self.host, self.setup = host, setup
        self.menu = Menu[int](self._toggle, numbered=False)
        self._list()

    def _why_not(self, twist: TwistSpec) -> str:
        reason = None if twist in self.setup.twists else self.setup.why_not_add(twist)
        return f"{terms.capital(reason)}." if reason else ""

    def _list(self) -> None:
        items = []
        for number, twist in enumerate(self.setup.pool):
            picked, closed = twist in self.setup.twists, self._why_not(twist)
            box, style = ("[✓]", "accent") if picked else (" ✗ ", "dim") if closed else ("[ ]", "text")
            items.append(Item(f"{box} {twist.name}", number, style=style))
        self.menu.set(items)

    def _toggle(self, number: int) -> None:
        twist = self.setup.pool[number]
        if reason := self._why_not(twist):
            self.host.notify(reason)
        else:
            self.setup.toggle(twist)
            self._list()

    def draw(self, canvas: Canvas) -> None:
        setup, twist = self.setup, self.setup.pool[self.menu.cursor]
        note = f"{len(setup.twists)} picked, of {limits.TWISTS} at most"
        side, room = list_and_detail(page_frame(canvas, "Twists", note, width=100, height=32), 30)
        self.menu.draw(side)
        about, picked, foot = split_rows(room, 8, FILL, 1)
        score: Line = [(f"Score {twist.score:+}%.", "dim")] if twist.score else GAP
        refusal: Line = [(f"✗ {reason}", "warn")] if (reason := self._why_not(twist)) else GAP
        write(about, [[(twist.name, "bright bold")], GAP, [(twist.text, "text")], score, refusal])
        picked.rule(0, f"{setup.ship} flies with", "faint")
        lines = [line for each in setup.twists for line in (twist_line(each), GAP)]
        if sum(len(each.name + each.text) // picked.width + 1 for each in setup.twists) >= picked.height - 2:
            lines = [[(each.name, "accent bold")] for each in setup.twists]
        write(picked, lines or [[("No twists.", "dim")]], 1)
        foot.text(0, 0, OFF_THE_LADDER, "warn" if setup.twists else "dim")
        key_bar(canvas, self.host.keymap, self.keys(), [("help", "help")])

    def act(self, action: str) -> bool:
        if action == "target":
            self.host.pop()
        elif action == "undo":
            self.setup.twists = []
            self._list()
        else:
            return self.menu.act("accept" if action == "work" else action)
        return True

    def keys(self) -> list[KeyHint]:
        picked = self.setup.pool[self.menu.cursor] in self.setup.twists
        clear = [("undo", "drop all")] if self.setup.twists else []
        return [("accept", "drop" if picked else "pick"), ("up down", "look"), ("back", "done"), *clear]

    def subject(self) -> str:
        return "twists"

    def help(self) -> str:
        return (
            "A twist changes one rule for a whole run. These are the ones that the daily run draws from. "
            f"Some cannot be played together, or in some ships. {OFF_THE_LADDER}"
        )
