"""The expert's advice on the decision in hand."""

from functools import partial
from threading import Event

from game.ai.adviser import advise
from game.ai.stopping import unless_stopped
from game.rules.fight.plan import Plan
from game.rules.game_state import View
from game.rules.queries import about_plan
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.chrome import dialog, key_bar
from game.ui.kit.layout import FILL, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import Host, KeyHint, Page
from game.ui.play.game_frame import GameFrame
from game.words.advice import Counsel, Row, explain

_WIDTH = 72
_PLANS_WIDTH = 100
"""The most that the box takes for whole plans."""


def _ask(view: View) -> Counsel:
    return explain(view, advise(view))


def _details(row: Row, width: int, *, named: bool) -> list[Line]:
    """Return a plan in words and its forecast, or nothing for a row that is no plan or jump."""
    name = [(f"{row.label}: ", "heading bold")] if named and row.move != f"{row.label}." else []
    lines = wrap([*name, (row.move, "bright")], width) if row.move else []
    return lines + (wrap([(row.forecast, "text")], width) if row.forecast else [])


class AdviceDialog(Page):
    overlay = True

    def __init__(self, host: Host, game: GameFrame) -> None:
        self.host, self.game = host, game
        self.counsel: Counsel | None = None
        self.menu = Menu[Row](self._take)
        game.session.mark_advised()
        self._closed = Event()
        draft = game.hand.draft
        view = about_plan.view_with_plan(game.view, draft.plan) if draft else game.view
        host.work(partial(unless_stopped, self._closed, partial(_ask, view)), self._show_advice)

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
                row,
                f"{row.figures}  {row.prospects:>4}  {row.gap:>{gaps}}  {row.verdict:{verdicts}}".lstrip(),
                note_style={"best": "good", "worse": "warn"}.get(row.verdict, "dim"),
            )
            for row in counsel.rows
        )

    def _take(self, row: Row) -> None:
        self.host.pop()
        if row.option and isinstance(row.option.move, Plan):
            self.game.load_plan(row.option.move)
        elif row.option and row.option.use and (draft := self.game.hand.draft):
            self.game.commit(draft.plan, draft.rules.choices(draft.plan, row.choice))
        else:
            self.game.decide(row.choice)

    def draw(self, canvas: Canvas) -> None:
        key_bar(canvas, self.host.keymap, self.keys(), [("help", "help")])
        if not (counsel := self.counsel):
            dialog(canvas, 30, 1, "Advice").centre(0, "Playing it out…", "dim")
            return
        rows = len(counsel.rows)
        width = max(_WIDTH, min(_PLANS_WIDTH, canvas.width - 8)) if counsel.rows[0].option else _WIDTH
        why = wrap([(f"{counsel.headline}\n", "good bold"), (" ".join(counsel.why), "text")], width)
        note = wrap([(f"{counsel.note} This game is marked as advised.", "dim")], width)
        spare = canvas.height - 7 - rows
        why = why[: spare - len(note)]
        below = self._below(counsel, width, spare - len(why), note)
        room = dialog(canvas, width, len(why) + rows + len(below) + 2, "Advice")
        above, menu, foot = split_rows(room, len(why), rows, FILL, gap=1)
        above.write(0, 0, why)
        self.menu.draw(menu)
        foot.write(0, 0, below)

    def _below(self, counsel: Counsel, width: int, height: int, note: list[Line]) -> list[Line]:
        """Return every plan in full if there is room, or else the one at the cursor, and then the note."""
        if not counsel.rows[0].option:
            return note
        blank: Line = []
        every = [line for row in counsel.rows for line in (*_details(row, width, named=True), blank)]
        if len(every) + len(note) <= height:
            return every + note
        each = [_details(row, width, named=False) for row in counsel.rows]
        # The box keeps its size as the cursor moves.
        tallest = max(map(len, each))
        lines = each[self.menu.cursor] + [blank] * (tallest - len(each[self.menu.cursor]))
        if tallest + len(note) > height:
            return lines[:height]
        return [*lines, blank, *note] if tallest + len(note) < height else lines + note

    def act(self, action: str) -> bool:
        if action == "advice":
            self.host.pop()
            return True
        return self.menu.act(action)

    def keys(self) -> list[KeyHint]:
        if not (item := self.menu.current):
            return [("back", "close")]
        lays = item.value.option and isinstance(item.value.option.move, Plan)
        return [("accept", "lay it out" if lays else "do it"), ("up down", "choose"), ("back", "close")]

    def subject(self) -> str:
        return "advice"

    def help(self) -> str:
        return (
            "The expert knows only what you know. Beside each choice are your prospects of winning after it, "
            "and how many points it falls short of the best. A plan that you take is only laid on the table, "
            "where you can change it, undo it or commit it. The history notes that a game used advice."
        )
