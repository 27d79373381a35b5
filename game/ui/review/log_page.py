"""The whole log, with the dice behind the line under the cursor."""

from game.storage.session import Session
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.chrome import key_bar, page_frame
from game.ui.kit.layout import FILL, split_rows
from game.ui.kit.page import Host, KeyHint, Page
from game.ui.kit.scroll import scrollbar
from game.ui.play.log_strip import TONES
from game.words.narration import tell_all

_DICE_ROWS = 4


class LogPage(Page):
    def __init__(self, host: Host, session: Session) -> None:
        self.host = host
        self.told = tell_all(session.recent, session.view)
        # The latest line of note with dice is the one that a player most often comes to ask about.
        latest = range(max(0, len(self.told) - 10), len(self.told))
        rolled = (n for n in latest if self.told[n].dice and self.told[n].tone != "dim")
        self.cursor = max(rolled, default=max(0, len(self.told) - 1))
        self._rows: dict[int, list[tuple[int, Line]]] = {}
        self._top: int | None = None
        self._page = 1

    def _lines(self, width: int) -> list[tuple[int, Line]]:
        """Wrap the log, and return each row with the index of its sentence."""
        if width not in self._rows:
            lines = (wrap([(told.text, TONES[told.tone])], width) for told in self.told)
            self._rows = {width: [(n, line) for n, each in enumerate(lines) for line in each]}
        return self._rows[width]

    def draw(self, canvas: Canvas) -> None:
        inside = page_frame(canvas, "Log", "▪ has dice", height=canvas.height)
        key_bar(canvas, self.host.keymap, self.keys(), [("help", "help")])
        if not self.told:
            inside.centre(inside.height // 2, "Nothing has happened yet.", "dim")
            return
        dice = self.told[self.cursor].dice
        spans = [("\n".join(dice), "bright") if dice else ("No dice were rolled for this.", "dim")]
        lines = wrap(spans, inside.width - 2)
        sentences, foot = split_rows(inside, FILL, 1 + min(inside.height // 2, max(_DICE_ROWS, len(lines))))
        self._draw_rows(sentences)
        foot.rule(0, "Dice")
        foot.write(2, 1, lines)

    def _draw_rows(self, canvas: Canvas) -> None:
        rows, self._page = self._lines(canvas.width - 6), max(1, canvas.height - 2)
        mine = [y for y, (n, _) in enumerate(rows) if n == self.cursor]
        top = max(len(rows) if self._top is None else self._top, mine[-1] + 1 - canvas.height)
        self._top = top = max(0, min(top, mine[0], len(rows) - canvas.height))
        width = canvas.width - scrollbar(canvas, top, len(rows))
        for y, (n, line) in enumerate(rows[top : top + canvas.height]):
            back = " on panel" if n == self.cursor else ""
            canvas.text(0, y, " " * width, "text" + back)
            if top + y == 0 or rows[top + y - 1][0] != n:
                canvas.text(0, y, "►" if back else " ", "accent bold" + back)
                canvas.text(2, y, "▪" if self.told[n].dice else " ", "dim" + back)
            canvas.spans(4, y, [(text, style + back) for text, style in line])
            canvas.hot(0, y, width, 1, f"line {n}")

    def act(self, action: str) -> bool:
        count = len(self.told)
        steps = {
            "up": -1,
            "down": 1,
            "page_up": -self._page,
            "page_down": self._page,
            "first": -count,
            "last": count,
        }
        if action in steps:
            self.cursor = max(0, min(count - 1, self.cursor + steps[action]))
        elif action in ("left", "right"):
            beyond = range(self.cursor + 1, count) if action == "right" else range(self.cursor - 1, -1, -1)
            self.cursor = next((n for n in beyond if self.told[n].dice), self.cursor)
        elif action.startswith("line "):
            self.cursor = int(action[5:])
        elif action in ("log", "accept"):
            self.host.pop()
        else:
            return False
        return True

    def keys(self) -> list[KeyHint]:
        return [("up down", "line"), ("left right", "roll"), ("page_up page_down", "page"), ("back", "back")]

    def subject(self) -> str:
        return "log"

    def help(self) -> str:
        return (
            "What has happened lately, the newest last. A line marked ▪ came from dice: put the cursor on it "
            "to see every face and modifier. The replay, in the game's menu, goes back to the very start."
        )
