"""The choice between the sectors that can come next, side by side."""

from itertools import zip_longest

from game.rules import engine
from game.rules.choice import Choice
from game.rules.queries import about_sector
from game.rules.queries.about_sector import Fork
from game.rules.queries.voyage_odds import OnwardOdds
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.chrome import key_bar, starfield
from game.ui.kit.layout import FILL, centred, inset, split_columns, split_rows
from game.ui.kit.page import KeyHint, Page
from game.ui.kit.pane import Bridge
from game.ui.kit.scroll import Scroll, first_shown
from game.ui.voyage.sector.boss_lines import (
    boss_heading,
    company_lines,
    draw_boss,
    rule_lines,
    section_lines,
    standing_lines,
)
from game.ui.voyage.text_lines import GAP, hanging, lay_out, write_centred
from game.words import chart, sector_facts, terms
from game.words.voyage.sector_words import passage

_NARROWEST, _WIDEST = 38, 62
_PICTURE_ROWS = 4, 12


def _blocks(fork: Fork, width: int, *, roomy: bool) -> list[list[Line]]:
    """Return what is said of a sector, in blocks that stand level with those of the sector beside it."""
    leg, guard = fork.leg, fork.guard
    figures: list[Line] = [[("Ports: ", "dim"), (sector_facts.ports(leg), "port")]]
    if prizes := sector_facts.prizes(leg):
        figures.append([("Usual prizes: " if roomy else "Prizes: ", "dim"), (prizes, "heading")])
    rules = [*standing_lines(guard), *section_lines(guard, named=roomy)]
    boss = [
        boss_heading(guard),
        *(line for rule in rules for line in hanging(rule, width)),
        *company_lines(guard),
    ]
    return [*([[[(leg.text, "text italic")]]] if roomy else []), figures, rule_lines(leg), boss]


def _columns(forks: list[Fork], width: int, *, roomy: bool) -> list[list[Line]]:
    """Return the lines of each sector. Where there is room, blocks are parted and stand level."""
    columns: list[list[Line]] = [[] for _ in forks]
    for blocks in zip(*(_blocks(fork, width, roomy=roomy) for fork in forks), strict=True):
        rows = list(zip_longest(*(lay_out(block, width) for block in blocks), fillvalue=GAP))
        for n, column in enumerate(columns):
            column += [*([GAP] if roomy and column and rows else []), *(row[n] for row in rows)]
    return columns


class ForkPage(Page):
    def __init__(self, bridge: Bridge, choice: Choice) -> None:
        self.bridge, self.forks = bridge, about_sector.forks(bridge.view)
        self.at = [fork.choice for fork in self.forks].index(choice)
        self.scroll = Scroll()

    def _heading(self, width: int, *, roomy: bool) -> list[Line]:
        """Return the lines above the sectors. Without room, they have the text of the one in hand."""
        odds = engine.odds(self.bridge.view, self.forks[self.at].choice)
        assert isinstance(odds, OnwardOdds)
        costly = odds.death or odds.forfeited
        terms_line: Line = [(f"{terms.capital(passage(odds))}.", "warn" if costly else "dim")]
        if roomy:
            return [*lay_out([[("W H I C H   W A Y ?", "heading bold")], terms_line], width), GAP]
        texts = [lay_out([[(fork.leg.text, "text italic")]], width) for fork in self.forks]
        spare = [GAP] * (max(map(len, texts)) - len(texts[self.at]))
        return [*texts[self.at], *spare, *lay_out([terms_line] if costly else [], width)]

    def draw(self, canvas: Canvas) -> None:
        starfield(canvas)
        count = min(len(self.forks), max(1, canvas.width // _NARROWEST))
        first = first_shown(self.at, count, len(self.forks))
        forks, width = self.forks[first : first + count], min(_WIDEST, canvas.width // count)
        for roomy in (True, False):
            head, columns = (
                self._heading(canvas.width - 2, roomy=roomy),
                _columns(forks, width - 4, roomy=roomy),
            )
            rows = canvas.height - len(head) - 3
            if len(columns[0]) <= rows:
                break
        tall = min(_PICTURE_ROWS[1], rows - len(columns[0]) - 1)
        tall = tall if tall >= _PICTURE_ROWS[0] else 0
        height = len(head) + 2 + len(columns[0]) + (tall + 1 if tall else 0)
        title, body = split_rows(centred(inset(canvas, bottom=1), canvas.width, height), len(head), FILL)
        title.fill()
        write_centred(title, head)
        frames = split_columns(centred(body, width * count, body.height), *[width] * count)
        for number, (frame, lines) in enumerate(zip(frames, columns, strict=True), first):
            self._draw_fork(frame, number, lines, tall)
        key_bar(canvas, self.bridge.host.keymap, self.keys(), [("help", "help")])

    def _draw_fork(self, frame: Canvas, number: int, lines: list[Line], tall: int) -> None:
        fork, here = self.forks[number], number == self.at
        frame.hot(0, 0, frame.width, frame.height, f"fork {number}")
        inside = frame.box("", "accent" if here else "line", "heavy" if here else "round")
        title = f" {'►' if here else number + 1} {fork.leg.name.upper()} "
        frame.text(2, 0, title, "heading bold reverse" if here else "heading", frame.width - 4)
        lead = f" Head start: {terms.count(fork.head_start, 'day')} "
        frame.centre(frame.height - 1, lead, "bright bold")
        picture, text = split_rows(inset(inside, left=1), tall, FILL, gap=1 if tall else 0)
        draw_boss(picture, fork.guard)
        self.scroll.draw(text, lines)

    def act(self, action: str) -> bool:
        command, _, what = action.partition(" ")
        if action in ("left", "right", "next", "previous"):
            self.at = (self.at + (1 if action in ("right", "next") else -1)) % len(self.forks)
        elif command in ("fork", "pick"):
            # A click or a number points at a sector, and the same again goes there.
            number = int(what) - (1 if command == "pick" else 0)
            if number == self.at:
                self._go()
            elif number < len(self.forks):
                self.at = number
        elif action == "accept":
            self._go()
        elif action == "deck":
            return self.bridge.act(action)
        else:
            return self.scroll.act(action)
        return True

    def _go(self) -> None:
        self.bridge.host.pop()
        self.bridge.decide(self.forks[self.at].choice)

    def keys(self) -> list[KeyHint]:
        return [
            ("accept", f"on to {self.forks[self.at].leg.name}"),
            ("left right", "choose"),
            *([("up down", "scroll")] if self.scroll.needed else []),
            ("back", "not yet"),
            *([("deck", "deck")] if self.bridge.view.rules.stations else []),
        ]

    def scene(self) -> object:
        return self

    def subject(self) -> str:
        return "the next sector"

    def help(self) -> str:
        return (
            "You cross one of these sectors, and never see the other. Its rule holds for as long as you are "
            "there, and its boss guards the exit: each numbered section has a rule of its own, and a rule "
            "marked · holds for the whole fight.\n\n"
            "The head start is the days until the fleet enters the sector. "
            f"{chart.carrying(self.bridge.view)} The prizes are those that its chart shows most often."
        )
