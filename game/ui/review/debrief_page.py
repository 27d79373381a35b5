"""The debrief: how the prospects went, what was luck, and which decisions cost most."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import Event
from typing import TypeVar

from game.ai.decision_review import Moment, is_decision, sum_up, weigh
from game.ai.stopping import checkpoint, unless_stopped
from game.storage.playback import Playback
from game.storage.replay import Replay
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.chrome import key_bar, page_frame
from game.ui.kit.layout import FILL, Flex, inset, split_columns, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.review.replay_page import ReplayPage
from game.ui.review.win_chance_plot import draw_plot
from game.ui.shell import Shell
from game.ui.voyage.text_lines import write
from game.words import debrief as words

T = TypeVar("T")

_BATCH = 8
"""Decisions weighed between one drawing of the plot and the next."""

_LEAST_PLOT = 5
"""The rows that the plot keeps, however much there is to say of a turning point."""
_MOST_BESIDE = 9
"""The most lines that a turning point's text takes beside the list; below, the list's rows above more."""
_STACKED_ROWS = 4


@dataclass(frozen=True)
class _Verdict:
    report: words.Report
    prospects: tuple[float, ...]


def _list_width(width: int) -> int:
    """Return the width of the list of turning points."""
    return max(45, width * 45 // 100)


class DebriefPage(Page):
    """The debrief of a whole game so far, or of one of its fights by number."""

    def __init__(self, shell: Shell, replay: Replay, fight: int | None = None) -> None:
        self.shell, self.playback, self.fight = shell, Playback(replay), fight
        self.decisions: list[int] = []
        self.moments: list[Moment] = []
        self.verdict: _Verdict | None = None
        self.menu = Menu[words.Item](lambda item: self._open(item.index))
        self._closed = Event()
        self._work(self._find_decisions, self._begin)

    def _work(self, job: Callable[[], T], then: Callable[[T], None]) -> None:
        """Do a slow job, which stops and is not followed up once the page is closed."""

        def follow_up(result: T | None) -> None:
            if result is not None and not self._closed.is_set():
                then(result)

        self.shell.work(partial(unless_stopped, self._closed, job), follow_up)

    def _find_decisions(self) -> list[int]:
        for place in range(self.playback.last + 1):
            checkpoint()
            self.playback.frame(place)
        made = [(n, self.playback.frame(n).game, self.playback.choice(n)) for n in range(self.playback.last)]
        games = {n: game for n, game, choice in made if choice and is_decision(game, choice)}
        return [n for n, g in games.items() if not self.fight or (g.fight and g.tally.fights == self.fight)]

    def _begin(self, decisions: list[int]) -> None:
        self.decisions = decisions
        self._weighed([])

    def _weigh(self) -> list[Moment]:
        frame, done = self.playback.frame, len(self.moments)
        steps = ((n, frame(n), frame(n + 1)) for n in self.decisions[done : done + _BATCH])
        return [weigh(n, before.game, then.after, then.game) for n, before, then in steps if then.after]

    def _weighed(self, moments: list[Moment]) -> None:
        self.moments += moments
        if len(self.moments) < len(self.decisions):
            self._work(self._weigh, self._weighed)
            return
        summed = sum_up(self.moments)
        report = words.report(summed)
        self.verdict = _Verdict(report, summed.prospects)
        kinds = [(item, "mistake", "warn") for item in report.mistakes]
        kinds += [
            (i, *(("bad luck", "bad") if i.cost.startswith("-") else ("good luck", "good")))
            for i in report.swings
        ]
        self.menu.set(
            Item(f"{item.when}: {kind}", item, item.cost, note_style=style) for item, kind, style in kinds
        )
        if self.playback.problem:
            self.shell.notify(self.playback.problem, "bad")

    def close(self) -> None:
        self._closed.set()

    def _open(self, index: int) -> None:
        notes = {item.index: item.remark for item in self.verdict.report.mistakes} if self.verdict else {}
        self.shell.push(ReplayPage(self.shell, self.playback, index, notes))

    def draw(self, canvas: Canvas) -> None:
        title = f"Debrief of fight {self.fight}" if self.fight else "Debrief"
        inside = page_frame(canvas, title, "your chance to win; ═ fights")
        key_bar(canvas, self.shell.keymap, self.keys(), [("help", "help")])
        width, gap = inside.width, int(inside.height > 26)
        report = self.verdict.report if self.verdict else None
        working = f"Weighing your decisions: {len(self.moments)} of {len(self.decisions) or '…'}"
        top = (
            inside.paragraph(1, gap, width - 2, [(report.headline if report else working, "bright bold")])
            + gap
        )
        totals: list[Line] = []
        for head, *rest in filter(None, (report.luck, report.decisions) if report else ()):
            totals += wrap([(f"{head} ", "heading bold"), (" ".join(rest), "dim")], width - 2)
        between = max(3, len(totals)) + 2 * gap
        beside = max(6 + gap, self._tallest_text(width - _list_width(width) - 1))
        # Two whole plans are too much for half of a narrow window, so there they go below a shorter list.
        stacked = beside > _MOST_BESIDE
        wanted = 1 + (self._listed_rows + self._tallest_text(width - 2) if stacked else beside)
        _, plot, middle, foot = split_rows(inside, top, Flex(least=_LEAST_PLOT), between, wanted)
        self._draw_plot(inset(plot, right=1))
        if report:
            middle.write(1, gap, totals)
            self._draw_turning_points(foot, stacked=stacked)

    def _tallest_text(self, width: int) -> int:
        return max([len(wrap([(item.value.text, "text")], width)) for item in self.menu.items], default=0)

    @property
    def _listed_rows(self) -> int:
        return min(_STACKED_ROWS, len(self.menu.items))

    def _draw_turning_points(self, canvas: Canvas, *, stacked: bool) -> None:
        canvas.rule(0, "Turning points", "faint")
        if not self.menu.current:
            canvas.text(2, 2, "No decision was clearly a mistake, and no roll swung it.", "dim")
            return
        if stacked:
            menu, below = split_rows(inset(canvas, top=1), self._listed_rows, FILL)
            text = inset(below, left=1, right=1)
        else:
            menu, text = split_columns(inset(canvas, top=1), _list_width(canvas.width), FILL, gap=1)
        self.menu.draw(menu)
        write(text, [[(self.menu.current.value.text, "text")]])

    def _draw_plot(self, canvas: Canvas) -> None:
        values = self.verdict.prospects if self.verdict else [moment.before for moment in self.moments]
        places = [self.decisions.index(item.value.index) for item in self.menu.items]
        marks = {
            at: (str(n), item.note_style)
            for n, (at, item) in enumerate(zip(places, self.menu.items, strict=True), 1)
        }
        cursor = places[self.menu.cursor] if places else None
        draw_plot(canvas, values, [m.fight for m in self.moments], len(self.decisions) + 1, marks, cursor)

    def act(self, action: str) -> bool:
        if not (self.verdict and self.decisions):
            return False
        if action.startswith("moment "):
            self._open([*self.decisions, self.decisions[-1] + 1][int(action[7:])])
        elif action == "replay":
            self._open(self.decisions[0])
        elif action == "accept" and not self.menu.items:
            self.shell.pop()
        else:
            return self.menu.act(action)
        return True

    def keys(self) -> list[KeyHint]:
        some = [("accept", "see it in the replay"), ("up down", "choose")] if self.menu.items else []
        return [*some, *([("replay", "from the start")] if self.verdict else []), ("back", "back")]

    def subject(self) -> str:
        return "debrief"

    def help(self) -> str:
        return (
            "The plot is your prospects before each decision, with fights marked beneath it and the turning "
            "points by number. Click anywhere on it to open the replay there.\n\n"
            f"Luck is what the dice and the deck gave you, less what they give on average. {words.NOTE}"
        )
