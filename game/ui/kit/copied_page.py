"""Shows copied text without a frame, so that it can be selected where the clipboard is out of reach."""

from game.ui.kit.canvas import Canvas, wrap
from game.ui.kit.cells import chop
from game.ui.kit.chrome import key_bar
from game.ui.kit.layout import FILL, split_rows
from game.ui.kit.page import Host, KeyHint, Page

_ADVICE = "If your terminal did not take it, select it below with Shift held (Fn or Option on a Mac)."
_RUNS_ON = " A line runs on at the window's edge: take those breaks out after you paste."


class CopiedPage(Page):
    def __init__(self, host: Host, text: str, title: str) -> None:
        self.host, self.text, self.title = host, text, title
        self._top = self._most = 0

    def draw(self, canvas: Canvas) -> None:
        lines = self.text.split("\n")
        rows = [row for line in lines for row in chop(line, canvas.width) or [""]]
        advice = wrap([(_ADVICE + (_RUNS_ON if len(rows) > len(lines) else ""), "dim")], canvas.width - 2)
        head, body, _ = split_rows(canvas, len(advice) + 1, FILL, 1, gap=1)
        head.rule(0, f"{self.title}: sent to the clipboard")
        head.write(2, 1, advice)
        # A scrollbar would be selected with the text, so there is none.
        self._most = max(0, len(rows) - body.height)
        self._top = min(self._top, self._most)
        body.write(0, 0, [[(row, "bright")] for row in rows[self._top :]])
        key_bar(canvas, self.host.keymap, self.keys())

    def keys(self) -> list[KeyHint]:
        return [("accept", "close"), *([("up down", "scroll for the rest")] if self._most else [])]

    def act(self, action: str) -> bool:
        if action == "accept":
            self.host.pop()
        elif action in ("up", "down"):
            self._top = max(0, min(self._most, self._top + (1 if action == "down" else -1)))
        else:
            return False
        return True
