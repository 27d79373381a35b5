"""The debrief: why a game went as it did, the chance to win throughout, and the turning points."""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import TypeVar

from game.ai.stopping import unless_stopped
from game.storage.debriefing import Debriefing
from game.storage.playback import Playback
from game.storage.replay import Replay
from game.ui.kit.canvas import Canvas, wrap
from game.ui.kit.chrome import key_bar, page_frame
from game.ui.kit.layout import FILL, Flex, inset, split_columns, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.review.move_sides import CARD_ROWS, draw_point, rows_wanted
from game.ui.review.replay_page import ReplayPage
from game.ui.review.take_over import TAKE_OVER_HELP, take_over
from game.ui.review.win_chance_plot import draw_plot
from game.ui.shell import Shell
from game.words.debrief import NOTE, Point, Report

T = TypeVar("T")

_LEAST_PLOT, _MOST_PLOT = 4, 14
_LIST_WIDTH = 37
_ROOMY = 30
"""The rows from which there is room for gaps, the counts and large cards."""
_STYLES = {
    "mistake": "warn",
    "close call": "dim",
    "best move": "good",
    "good luck": "good",
    "bad luck": "bad",
    "too weak": "bad",
}


class DebriefPage(Page):
    """The debrief of a whole game so far, or of one of its fights by number."""

    def __init__(self, shell: Shell, replay: Replay, fight: int | None = None) -> None:
        self.shell, self.playback, self.fight = shell, Playback(replay), fight
        self.debriefing: Debriefing | None = None
        self.report: Report | None = None
        self.menu = Menu[Point](lambda point: self._open(point.index))
        self._closed = Event()
        self._work(partial(Debriefing, self.playback, fight), self._go_on)

    def _work(self, job: Callable[[], T], then: Callable[[T], None]) -> None:
        """Do a slow job, which stops and is not followed up once the page is closed."""

        def follow_up(result: T | None) -> None:
            if result is not None and not self._closed.is_set():
                then(result)

        self.shell.work(partial(unless_stopped, self._closed, job), follow_up)

    def _go_on(self, debriefing: Debriefing) -> None:
        def weigh() -> Debriefing:
            debriefing.weigh_more()
            return debriefing

        self.debriefing = debriefing
        if debriefing.done:
            self._work(debriefing.report, self._finish)
        else:
            self._work(weigh, self._go_on)

    def _finish(self, report: Report) -> None:
        self.report = report
        self.menu.set(Item(p.when, p, p.kind, note_style=_STYLES[p.kind]) for p in report.points)
        if self.playback.problem:
            self.shell.notify(self.playback.problem, "bad")

    def close(self) -> None:
        self._closed.set()

    def _open(self, index: int) -> None:
        points = self.report.points if self.report else ()
        notes = {point.index: point.remark for point in points if point.remark}
        self.shell.push(ReplayPage(self.shell, self.playback, index, notes))

    def draw(self, canvas: Canvas) -> None:
        title = f"Debrief of fight {self.fight}" if self.fight else "Debrief"
        inside = inset(page_frame(canvas, title, width=124, height=42), left=1, right=1)
        key_bar(canvas, self.shell.keymap, self.keys(), [("help", "help")])
        if self.report is None:
            done, places = (len(d.moments), len(d.places)) if (d := self.debriefing) else (0, 0)
            inside.text(0, 1, f"Weighing your decisions: {done} of {places or '…'}", "bright bold")
            self._draw_plot(inside.part(0, 3, inside.width, _MOST_PLOT))
            return
        roomy, width = inside.height >= _ROOMY, inside.width
        gap, words = 1 if roomy else 0, wrap([(self.report.why, "bright bold")], width)
        wanted = max((rows_wanted(point, width) for point in self.report.points), default=1)
        wanted += CARD_ROWS + 2 if roomy else 0
        words += wrap([(" ".join(self.report.counts), "dim")], width) if roomy else []
        plot = Flex(least=_LEAST_PLOT + 1, most=_MOST_PLOT)
        top, middle, foot = split_rows(inset(inside, top=gap), len(words), plot, wanted + 1, gap=gap)
        top.write(0, 0, words)
        self._draw_overview(middle)
        if current := self.menu.current:
            point = current.value
            foot.rule(0, f"{point.kind.capitalize()}: {point.when}", "faint")
            draw_point(inset(foot, top=1 + gap), point)
        elif self.report.counts:
            foot.text(0, 1, "No decision was clearly a mistake, and no roll swung it.", "dim")

    def _draw_overview(self, canvas: Canvas) -> None:
        """Draw the list of turning points, and the plot beside it."""
        plot = canvas
        if self.menu.items:
            points, plot = split_columns(canvas, max(_LIST_WIDTH, canvas.width // 3), FILL, gap=1)
            points.rule(0, "Turning points", "faint")
            self.menu.draw(inset(points, top=1))
        self._draw_plot(plot)

    def _draw_plot(self, canvas: Canvas) -> None:
        canvas.rule(0, "Chance to win", "faint")
        canvas.spans(canvas.width - 11, 0, [(" ═", "enemy"), (" fights ", "dim")])
        places, moments = (d.places, d.moments[:]) if (d := self.debriefing) else ([], [])
        values = [*(moment.before for moment in moments), *(moment.after for moment in moments[-1:])]
        marked = [places.index(item.value.index) for item in self.menu.items]
        marks = {at: (str(n + 1), self.menu.items[n].note_style) for n, at in reversed([*enumerate(marked)])}
        cursor = marked[self.menu.cursor] if marked else None
        if cursor is not None:
            marks[cursor] = str(self.menu.cursor + 1), self.menu.items[self.menu.cursor].note_style
        draw_plot(inset(canvas, top=1), values, [m.fight for m in moments], len(places) + 1, marks, cursor)

    def act(self, action: str) -> bool:
        places = self.debriefing.places if self.debriefing else []
        if not places:
            return False
        if action.startswith("moment "):
            self._open([*places, places[-1] + 1][int(action[7:])])
        elif action == "replay":
            self._open(places[0])
        elif action == "take_over" and (current := self.menu.current):
            take_over(self.shell, self.playback, current.value.index, current.value.remark)
        elif action == "accept" and self.report and not self.menu.items:
            self.shell.pop()
        else:
            return self.menu.act(action)
        return True

    def keys(self) -> list[KeyHint]:
        some = [("up down", "choose"), ("take_over", "take over"), ("accept", "watch it")]
        replay = [("replay", "whole replay")] if self.debriefing and self.debriefing.places else []
        return [*(some if self.menu.items else []), *replay, ("back", "back")]

    def subject(self) -> str:
        return "debrief"

    def help(self) -> str:
        plot = (
            "The plot is your chance to win before each decision, with the turning points by number. Click "
            "anywhere on it to open the replay there."
        )
        counts = " ".join(self.report.counts) if self.report else ""
        return "\n\n".join(filter(None, [counts, plot, NOTE, TAKE_OVER_HELP]))
