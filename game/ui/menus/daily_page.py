"""Today's daily run: its ship and twists, and how the first try stands."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from functools import partial

from game.content.runs import daily
from game.logbook.progress import Progress
from game.storage.errors import StorageError
from game.storage.history import Entry
from game.storage.playback import Playback
from game.storage.replay import Replay
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.chrome import key_bar, page_frame
from game.ui.kit.layout import FILL, inset, split_columns, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.menus.ship_sheet import draw_ship_sheet
from game.ui.menus.twist_picker import twist_line
from game.ui.shell import Shell
from game.ui.voyage.text_lines import GAP, lay_out, write
from game.words import share, terms

_MOST_SLOTS = 3


class DailyPage(Page):
    """It keeps to the date on which it was opened, so that Enter starts the run that is shown."""

    def __init__(self, shell: Shell) -> None:
        self.shell, now = shell, datetime.now(UTC)
        self.daily = daily(shell.content, now.date())
        start = next(each for each in shell.content.run.starts if each.name == self.daily.ship)
        self.start = replace(
            start, design=self.daily.scenario.player.design, credits=self.daily.scenario.credits
        )
        self.left = datetime.combine(now.date() + timedelta(days=1), time(), UTC) - now
        date, progress = now.date().isoformat(), Progress.read(shell.saves, shell.content)
        self.begun, self.result = progress.daily_begun(date), progress.daily(date)
        self.slots = [info for info in shell.saves.slots() if info.daily == date]
        items: list[Item[Callable[[], None]]] = [
            Item("Continue", partial(shell.resume, info.name), f"day {info.day}")
            for info in self.slots[:_MOST_SLOTS]
        ]
        if self.result:
            items.append(Item("Copy the result", partial(self._copy_result, self.result)))
        items.append(Item("Fly it for practice" if self.begun else "Launch the first try", self._launch))
        items.append(Item("Copy the seed", partial(shell.copy, self.daily.seed, "The seed")))
        self.menu = Menu[Callable[[], None]](lambda go: go(), items, eager=True)

    def _launch(self) -> None:
        self.shell.start(self.daily.scenario, self.daily.seed)

    def _copy_result(self, entry: Entry) -> None:
        with self.shell.showing_errors("The result cannot be read"):
            playback = Playback(Replay.read(entry.replay_path))
            game = playback.frame(playback.last).game
            if not share.can_share(game):
                raise StorageError(playback.problem or "Its replay stops before the end.")
            lines = share.lines(game, entry.result.fingerprint, first_try=True, advised=entry.result.advised)
            self.shell.copy("\n".join(lines), "Your daily run")

    def _standing(self) -> list[Line]:
        if self.result:
            result = self.result.result
            verdict = ("You won.", "good bold") if result.won else ("You lost.", "bad bold")
            score = f" Score {result.score:,}{', with advice' if result.advised else ''}."
            return [[("First try: ", "dim"), verdict, (score, "bright")], [(result.ending, "text")]]
        if not self.begun:
            return [[("Your first try is the one that counts.", "good")]]
        if self.slots:
            return [[("Your first try has begun.", "warn")]]
        return [[("Your first try is spent, and was not finished.", "warn")]]

    def draw(self, canvas: Canvas) -> None:
        today, hours = self.daily, self.left // timedelta(hours=1)
        following = f"in {terms.count(hours, 'hour')}" if hours else "within the hour"
        note = f"{today.day.day} {today.day:%B %Y}, UTC"
        room = page_frame(canvas, "Daily run", note, width=124, height=39)
        air = 1 if room.height >= 30 else 0
        twists = lay_out(map(twist_line, today.twists), room.width - 2)
        body, foot = split_rows(inset(room, top=air), FILL, 1 + len(twists) + 2 * air)
        side, line, sheet = split_columns(body, 27 + 3 * air, 2 + air, FILL)
        line.part(0, 0, 1, line.height).fill("│", "faint")
        menu, about = split_rows(side, len(self.menu.items), FILL, gap=1)
        self.menu.draw(menu)
        same: Line = [(f"Everyone flies the same run today. The next comes {following}.", "dim")]
        write(inset(about, left=2, right=1), [*self._standing(), GAP, same])
        draw_ship_sheet(sheet, self.start, today.scenario.rules, told=[twist.name for twist in today.twists])
        foot.rule(0, "Today's twists", "faint")
        foot.write(1, 1 + air, twists)
        key_bar(canvas, self.shell.keymap, self.keys(), [("help", "help")])

    def act(self, action: str) -> bool:
        return self.menu.act(action)

    def keys(self) -> list[KeyHint]:
        return [("accept", "go"), ("up down", "choose"), ("back", "back")]

    def subject(self) -> str:
        return "daily run"

    def help(self) -> str:
        return (
            "The date alone decides the ship, the two twists and the seed, so everyone flies the same run, "
            "with no network. The day changes at midnight UTC. Locks and packs make no difference to it.\n\n"
            "The first try counts from the moment that it starts. It is saved like any game, and can be "
            "finished on a later day. Further tries are practice."
        )
