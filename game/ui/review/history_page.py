"""The finished games, and the report of each."""

from game.logbook.deed_words import set_up
from game.storage.history import Entry
from game.storage.playback import Playback
from game.storage.replay import Replay
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.chrome import key_bar, page_frame
from game.ui.kit.layout import FILL, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.kit.scroll import Scroll
from game.ui.review.replay_file_page import ReplayFilePage
from game.ui.shell import Shell

_REVIEW_KEYS: list[KeyHint] = [("replay", "replay"), ("advice", "debrief")]


def _open_replay_or_debrief(shell: Shell, entry: Entry, action: str) -> bool:
    if action not in dict(_REVIEW_KEYS):
        return False
    from game.ui.review.debrief_page import DebriefPage

    with shell.showing_errors("The replay cannot be opened"):
        replay = Replay.read(entry.replay_path)
        shell.push(
            ReplayFilePage(shell, Playback(replay)) if action == "replay" else DebriefPage(shell, replay)
        )
    return True


def _item(entry: Entry) -> Item[Entry]:
    result = entry.result
    name = f"{result.ship}, {set_up(result)}" if result.difficulty else result.title
    verdict = f"{'★' * result.stars} won" if result.won else "lost"
    if result.practice:
        verdict = "practice"
    if result.advised:
        verdict = f"advised, {verdict}"
    note = f"{verdict} {result.score:>7,}  {entry.ended:%d %b %Y}"
    return Item(name, entry, note, note_style="good" if result.won and not result.practice else "dim")


class HistoryPage(Page):
    def __init__(self, shell: Shell) -> None:
        self.shell, self.entries = shell, shell.saves.history()
        self.by_score = False
        self.menu = Menu(
            lambda entry: shell.push(ReportPage(shell, entry)), map(_item, self.entries), numbered=False
        )

    def draw(self, canvas: Canvas) -> None:
        counted = [entry.result.won for entry in self.entries if not entry.result.practice]
        inside = page_frame(
            canvas, "History", f"{sum(counted)} won of {len(counted)}" if counted else "", 100, 30
        )
        key_bar(canvas, self.shell.keymap, self.keys(), [("help", "help")])
        if self.menu.current is None:
            inside.centre(inside.height // 2, "No game has ended yet.", "dim")
            return
        result = self.menu.current.value.result
        _, games, foot = split_rows(inside, 1, FILL, 5)
        self.menu.draw(games)
        foot.rule(0, style="faint")
        if result.fingerprint and not result.difficulty:
            foot.right(foot.width - 1, 0, f" fingerprint {result.fingerprint} ", "dim")
        foot.spans(2, 1, [(result.ship, "bright bold"), (f"  day {result.day}, seed {result.seed}", "dim")])
        foot.paragraph(2, 2, foot.width - 4, [(result.ending, "text")])

    def act(self, action: str) -> bool:
        if action == "next":
            self.by_score = not self.by_score
            self.menu.set(
                map(
                    _item, sorted(self.entries, key=lambda entry: -entry.result.score if self.by_score else 0)
                )
            )
            self.menu.cursor = 0
            return True
        current = self.menu.current
        return bool(current and _open_replay_or_debrief(self.shell, current.value, action)) or self.menu.act(
            action
        )

    def keys(self) -> list[KeyHint]:
        some = [("accept", "report"), *_REVIEW_KEYS, ("next", "by date" if self.by_score else "by score")]
        return [*(some if self.entries else []), ("back", "back")]

    def subject(self) -> str:
        return "history"

    def help(self) -> str:
        return (
            "Every game that has ended, with its score. Its report names the replay file, which you "
            "can send to a friend."
        )


class ReportPage(Page):
    def __init__(self, shell: Shell, entry: Entry) -> None:
        self.shell, self.entry, self.text = shell, entry, entry.report()
        self.scroll = Scroll()

    def draw(self, canvas: Canvas) -> None:
        inside = page_frame(canvas, "Report", width=84, height=canvas.height)
        self.scroll.draw(inside, self._lines(inside.width - 2))
        key_bar(canvas, self.shell.keymap, self.keys(), [("help", "help")])

    def _lines(self, width: int) -> list[Line]:
        """Style and wrap the report: a title, a verdict, and rows whose headings take nine columns."""
        head, _, table = self.text.rstrip().rpartition("\n\n")
        title, _, verdict = head.partition("\n\n")
        lines = [*wrap([(f"{title}\n", "bright bold"), (" ".join(verdict.split()), "text")], width), []]
        rows = f"{table}\n{'Replay':9}{self.entry.replay_path}".replace("\n" + " " * 11, " ").splitlines()
        for row in rows:
            heading, text = (row[:9], row[9:]) if head else ("", row)
            for n, line in enumerate(wrap([(text, "text")], width - 9)):
                lines.append([(" " * 9 if n else heading, "heading"), *line])
        return lines

    def act(self, action: str) -> bool:
        return _open_replay_or_debrief(self.shell, self.entry, action) or self.scroll.act(action)

    def keys(self) -> list[KeyHint]:
        return [*([("up down", "scroll")] if self.scroll.needed else []), *_REVIEW_KEYS, ("back", "back")]

    def subject(self) -> str:
        return "report"

    def help(self) -> str:
        return (
            f"This is the text of {self.entry.report_path}. `bulkrunner replay FILE` plays the replay "
            "beside it."
        )
