"""The logbook: an overview, and then a list with details for each chapter."""

from functools import cache

from game.logbook.chapters import Logbook, Row
from game.logbook.progress import Progress
from game.ui.art.ship_art import draw_ship, picture_of
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.chrome import key_bar, list_and_detail, page_frame, picture_above, tab_row
from game.ui.kit.keys import SIDEWAYS
from game.ui.kit.layout import inset
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.kit.scroll import Scroll
from game.ui.kit.text_fit import hanging
from game.ui.review.history_page import ReportPage
from game.ui.shell import Shell

_OVERVIEW = "Record"
_GAUGE = 24


def _gauge(share: float, width: int, style: str) -> Line:
    filled = max(1, int(width * share)) if share else 0
    return [("■" * filled, style), ("·" * (width - filled), "faint")]


def _item(row: Row) -> Item[Row]:
    style = "text" if row.known else "dim"
    return Item(row.name, row, row.note, style=style, note_style="good" if row.won else "dim")


def _details(row: Row, width: int) -> list[Line]:
    lines = wrap([(row.name, "bright bold")], width)
    if row.gauge is not None:
        lines.append(_gauge(row.gauge, _GAUGE, "good" if row.won else "accent"))
    if row.text:
        lines += [[], *wrap([(row.text, "text")], width)]
    return [*lines, [], *hanging({name: text for name, text in row.facts.items() if text}, width)]


class LogbookPage(Page):
    def __init__(self, shell: Shell) -> None:
        self.shell, self.logbook = shell, Logbook(Progress.read(shell.saves, shell.content))
        self.titles = [_OVERVIEW, *self.logbook.chapters]
        self.title = _OVERVIEW
        self.chapter = cache(lambda title: self.logbook.chapters[title]())
        self.menu, self.scroll = Menu(self._open, numbered=False), Scroll()

    def _turn_to(self, number: int) -> None:
        self.title = self.titles[number % len(self.titles)]
        rows = [] if self.title == _OVERVIEW else self.chapter(self.title).rows
        self.menu, self.scroll = Menu(self._open, map(_item, rows), numbered=False), Scroll()

    def _open(self, row: Row) -> None:
        if row.entry:
            self.shell.push(ReportPage(self.shell, row.entry))

    def draw(self, canvas: Canvas) -> None:
        chapter = None if self.title == _OVERVIEW else self.chapter(self.title)
        inside = page_frame(canvas, "Logbook", chapter.summary if chapter else "", 110, 38)
        tab_row(inside, self.titles, self.title)
        inside.rule(1, style="faint")
        body = inset(inside, top=2)
        if chapter is None:
            room = inset(body, left=1, top=1 if body.height > 24 else 0)
            self.scroll.draw(room, self._overview(room.width - 2))
        elif self.menu.current is None:
            body.centre(body.height // 2 - 1, chapter.empty, "dim")
        else:
            self._draw_chapter(inset(inside, top=1), self.menu.current.value)
        key_bar(canvas, self.shell.keymap, self.keys(), [("help", "help")])

    def _draw_chapter(self, canvas: Canvas, row: Row) -> None:
        wide = 46 if canvas.width > 90 else 39
        side, room = list_and_detail(canvas, wide)
        canvas.text(wide + 1, 0, "┬", "faint")
        self.menu.draw(side)
        lines = _details(row, room.width - 2)
        picture, below = picture_above(room, len(lines))
        if row.design and picture:
            draw_ship(picture, picture_of(row.design), "line" if not row.known else self._side)
            room = below
        self.scroll.draw(room, lines)

    @property
    def _side(self) -> str:
        return "player" if self.title == "Ships" else "enemy"

    def _overview(self, width: int) -> list[Line]:
        lines = [*hanging(self.logbook.overview, width), [], [("How your runs end", "heading bold")]]
        endings = self.logbook.endings
        names, notes = (
            max((len(getattr(row, part)) for row in endings), default=0) for part in ("name", "note")
        )
        for row in endings:
            bar = _gauge(row.gauge or 0, min(50, width - names - notes - 4), "good" if row.won else "bad")
            lines.append([(f"{row.name:{names}}  ", "text"), (f"{row.note:>{notes}}  ", "bright"), bar[0]])
        if not endings:
            lines.append([("None has ended yet. They all do.", "dim")])
        lines += [[], [("The ladder", "heading bold")]]
        ships = self.chapter("Ships").rows
        names = max(len(row.name) for row in ships)
        for row in ships:
            name = (f"{row.name:{names}}  ", "text" if row.known else "dim")
            lines.append([name, *_gauge(row.gauge or 0, _GAUGE, "good"), (f"  {row.note}", "dim")])
        return lines

    def act(self, action: str) -> bool:
        if action in SIDEWAYS:
            self._turn_to(self.titles.index(self.title) + SIDEWAYS[action])
        elif action.startswith("section "):
            self._turn_to(int(action.removeprefix("section ")))
        elif self.title == _OVERVIEW or (action in ("page_up", "page_down") and self.scroll.needed):
            return self.scroll.act(action)
        else:
            self.scroll.top = 0
            return self.menu.act(action)
        return True

    def keys(self) -> list[KeyHint]:
        keys: list[KeyHint] = [("left right", "chapter")]
        if current := self.menu.current:
            keys += [
                ("up down", "choose"),
                *([("accept", "that run's report")] if current.value.entry else []),
            ]
        if self.scroll.needed:
            keys.append(("page_up page_down", "read on") if current else ("up down", "scroll"))
        return [*keys, ("back", "back")]

    def subject(self) -> str:
        return "logbook"

    def help(self) -> str:
        return (
            "What your finished runs add up to. A run is entered when it ends, won or lost, and nothing here "
            "makes a ship stronger.\n\n"
            "Levels and streaks go by runs on normal or harder, with no twists. Those and a daily's first "
            "try count for deeds. Easy runs and runs with twists can still open ships. Runs with packs "
            "or on a star map are left out.\n\n"
            "Cards are listed by their marks. `bulkrunner logbook` prints all this."
        )
