"""The page of a practice, which lies over the replay or the debrief that it was taken from."""

from game.storage.practice_session import PracticeSession
from game.ui.kit.canvas import Canvas, wrap
from game.ui.kit.chrome import dialog, key_bar
from game.ui.kit.layout import FILL, inset, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.play.play_page import PlayPage
from game.ui.shell import Shell
from game.words.debrief import PRACTICE_NOTE

_TAG = " PRACTICE "
_ON, _AGAIN, _LEAVE = "Go on practising", "Try again, with new dice", "End the practice"
_MENU_WIDTH = 40


class PracticePage(PlayPage):
    def __init__(self, host: Shell, session: PracticeSession) -> None:
        super().__init__(host, session)
        self.practice = session

    def open(self, *, briefed: bool) -> None:
        self.host.push(self)
        self.catch_up(None, [])
        self.report(len(self.session.recent) - len(self.session.latest))
        self.host.notify(
            f"{PRACTICE_NOTE} It ends with this fight." if self.practice.one_fight else PRACTICE_NOTE, "good"
        )

    def _go_on(self) -> None:
        if self.practice.over:
            self.host.push(PracticeMenu(self.host, self.practice))
        else:
            super()._go_on()

    def remark(self) -> str:
        return super().remark() if self.session.moves else self.practice.hint or super().remark()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        hints = self.keys()
        menu = [hint for hint in hints if hint == ("back", "menu")]
        others = [hint for hint in hints if hint not in menu]
        key_bar(inset(canvas, left=len(_TAG)), self.host.keymap, others, [*menu, ("help", "help")])
        canvas.text(0, canvas.height - 1, _TAG, "warn bold reverse")
        canvas.hot(0, canvas.height - 1, len(_TAG), 1, "back")

    def _open_menu(self) -> None:
        self.host.push(PracticeMenu(self.host, self.practice))

    def _debrief(self) -> None:
        self.host.notify("A practice has no debrief.")

    def keys(self) -> list[KeyHint]:
        hints = super().keys()
        return [hint for hint in hints if hint[1] != "debrief"]

    def help(self) -> str:
        back = self.host.keymap.label("back")
        return f"{PRACTICE_NOTE} {back} lets you try again or leave.\n\n{super().help()}"


class PracticeMenu(Page):
    overlay = True

    def __init__(self, shell: Shell, session: PracticeSession) -> None:
        self.shell, self.session = shell, session
        names = [_AGAIN, _LEAVE] if session.over else [_ON, _AGAIN, _LEAVE]
        self.menu = Menu[str](self._choose, [Item(name, name) for name in names], eager=True)

    def draw(self, canvas: Canvas) -> None:
        outcome, title = self.session.game.outcome, "Practice is over" if self.session.over else "Practice"
        if outcome:
            title = f"Practice {'won' if outcome.won else 'lost'}"
        lines, rows = wrap([(PRACTICE_NOTE, "dim")], _MENU_WIDTH - 2), len(self.menu.items)
        menu, foot = split_rows(dialog(canvas, _MENU_WIDTH, rows + 1 + len(lines), title), rows, FILL, gap=1)
        self.menu.draw(menu)
        foot.write(2, 0, lines)
        key_bar(canvas, self.shell.keymap, self.keys())

    def _choose(self, name: str) -> None:
        self.shell.pop()
        if name != _ON:
            self.shell.pop()
        if name == _AGAIN:
            self.shell.practise(self.session.again())

    def act(self, action: str) -> bool:
        if action == "back" and self.session.over:
            self._choose(_LEAVE)
            return True
        return self.menu.act(action)

    def keys(self) -> list[KeyHint]:
        return [("up down", "choose"), ("accept", "open"), ("back", "leave" if self.session.over else "back")]
