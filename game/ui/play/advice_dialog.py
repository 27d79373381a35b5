"""The expert's advice on the decision in hand."""

from functools import partial
from threading import Event

from game.ai.adviser import advise
from game.ai.stopping import unless_stopped
from game.rules.choice import Choice
from game.rules.state import View
from game.ui.kit.canvas import Canvas, wrap
from game.ui.kit.chrome import dialog, key_bar
from game.ui.kit.layout import FILL, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import Host, KeyHint, Page
from game.ui.play.game_frame import GameFrame
from game.words.advice import Counsel, explain

_WIDTH = 72


def _ask(view: View) -> Counsel:
    return explain(view, advise(view))


class AdviceDialog(Page):
    overlay = True

    def __init__(self, host: Host, game: GameFrame) -> None:
        self.host, self.game = host, game
        self.counsel: Counsel | None = None
        self.menu = Menu[Choice](self._take)
        game.session.mark_advised()
        self._closed = Event()
        host.work(partial(unless_stopped, self._closed, partial(_ask, game.view)), self._show_advice)

    def close(self) -> None:
        self._closed.set()

    def _show_advice(self, counsel: Counsel | None) -> None:
        if counsel is None:
            return
        self.counsel = counsel
        verdicts, gaps = (max(len(getattr(row, name)) for row in counsel.rows) for name in ("verdict", "gap"))
        self.menu.set(
            Item(
                row.label,
                row.choice,
                f"{row.prospects:>4}  {row.gap:>{gaps}}  {row.verdict:{verdicts}}",
                note_style={"best": "good", "worse": "warn"}.get(row.verdict, "dim"),
            )
            for row in counsel.rows
        )

    def _take(self, choice: Choice) -> None:
        self.host.pop()
        self.game.decide(choice)

    def draw(self, canvas: Canvas) -> None:
        key_bar(canvas, self.host.keymap, self.keys(), [("help", "help")])
        if not (counsel := self.counsel):
            dialog(canvas, 30, 1, "Advice").centre(0, "Playing it out…", "dim")
            return
        rows = len(counsel.rows)
        why = wrap([(f"{counsel.headline}\n", "good bold"), (" ".join(counsel.why), "text")], _WIDTH)
        note = wrap([(f"{counsel.note} This game is marked as advised.", "dim")], _WIDTH)
        why = why[: canvas.height - 7 - rows - len(note)]
        room = dialog(canvas, _WIDTH, len(why) + rows + len(note) + 2, "Advice")
        above, menu, below = split_rows(room, len(why), rows, FILL, gap=1)
        above.write(0, 0, why)
        self.menu.draw(menu)
        below.write(0, 0, note)

    def act(self, action: str) -> bool:
        if action == "advice":
            self.host.pop()
            return True
        return self.menu.act(action)

    def keys(self) -> list[KeyHint]:
        return [*([("accept", "do it"), ("up down", "choose")] if self.counsel else []), ("back", "close")]

    def subject(self) -> str:
        return "advice"

    def help(self) -> str:
        return (
            "The expert knows only what you know. Beside each choice are your prospects of winning after it, "
            "and how many points it falls short of the best. The history notes that a game used advice."
        )
