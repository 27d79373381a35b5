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


def _boss_rules(fork: Fork, width: int, *, named: bool) -> list[Line]:
    rules = [*standing_lines(fork.guard), *section_lines(fork.guard, named=named)]
    return [*(line for rule in rules for line in hanging(rule, width)), *company_lines(fork.guard)]


def _boss_in_few_rows(fork: Fork, width: int) -> list[Line]:
    """Run a boss's heading, company and standing rules on in one paragraph, above those of its sections."""
    guard = fork.guard
    facts = [boss_heading(guard), *company_lines(guard), *(rule[1:] for rule in standing_lines(guard))]
    sections = [line for rule in section_lines(guard, named=False) for line in hanging(rule, width)]
    return lay_out([[span for fact in facts for span in (*fact, (" ", "text"))], *sections], width)


def _blocks(fork: Fork, width: int, *, roomy: bool) -> list[list[Line]]:
    """Return what is said of a sector, in blocks that stand level with those of the sector beside it."""
    leg = fork.leg
    figures: list[Line] = [[("Ports: ", "dim"), (sector_facts.ports(leg), "port")]]
    if prizes := sector_facts.prizes(leg):
        figures.append([("Usual prizes: " if roomy else "Prizes: ", "dim"), (prizes, "heading")])
    if not roomy:
        return [
            figures,
            rule_lines(leg),
            [[("Boss: ", "dim"), (sector_facts.boss_name(fork.guard), "enemy bold")]],
        ]
    boss = [boss_heading(fork.guard), *_boss_rules(fork, width, named=True)]
    return [[[(leg.text, "text italic")]], figures, rule_lines(leg), boss]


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

    def _passage(self) -> tuple[Line, bool]:
        """Return what going on to the sector in hand takes, and whether that costs anything."""
        odds = engine.odds(self.bridge.view, self.forks[self.at].choice)
        assert isinstance(odds, OnwardOdds)
        costly = bool(odds.death or odds.forfeited)
        return [(f"{terms.capital(passage(odds))}.", "warn" if costly else "dim")], costly

    def draw(self, canvas: Canvas) -> None:
        count = min(len(self.forks), max(1, canvas.width // _NARROWEST))
        first, width = first_shown(self.at, count, len(self.forks)), min(_WIDEST, canvas.width // count)
        shown, room = range(first, first + count), inset(canvas, bottom=1)
        if not self._draw_whole(room, shown, width):
            self._draw_brief(room, shown, width)
        key_bar(canvas, self.bridge.host.keymap, self.keys(), [("help", "help")])

    def _draw_whole(self, canvas: Canvas, shown: range, width: int) -> bool:
        """Draw each sector with all its boss's rules and return True, unless they would not fit."""
        head = [
            *lay_out([[("W H I C H   W A Y ?", "heading bold")], self._passage()[0]], canvas.width - 2),
            GAP,
        ]
        columns = _columns([self.forks[n] for n in shown], width - 4, roomy=True)
        spare = canvas.height - len(head) - 2 - len(columns[0])
        if spare < 0:
            return False
        starfield(canvas)
        tall = min(_PICTURE_ROWS[1], spare - 1)
        tall = tall if tall >= _PICTURE_ROWS[0] else 0
        height = canvas.height - spare + (tall + 1 if tall else 0)
        title, body = split_rows(centred(canvas, canvas.width, height), len(head), FILL)
        title.fill()
        write_centred(title, head)
        self._draw_forks(body, shown, width, columns, tall)
        self.scroll = Scroll()
        return True

    def _draw_brief(self, canvas: Canvas, shown: range, width: int) -> None:
        """Draw the sectors in brief. Under them is the boss of the one in hand and, if it fits, its text."""
        canvas, (cost, costly) = centred(canvas, width * len(shown), canvas.height), self._passage()
        fork, room = self.forks[self.at], canvas.width - 3
        columns = _columns([self.forks[n] for n in shown], width - 4, roomy=False)
        head = lay_out([cost] if costly else [], room)
        title, body, below = split_rows(canvas, len(head), len(columns[0]) + 2, FILL)
        write_centred(title, head)
        self._draw_forks(body, shown, width, columns, 0)
        boss = lay_out([boss_heading(fork.guard), *_boss_rules(fork, room, named=False)], room)
        text = lay_out([[(fork.leg.text, "text italic")]], room)
        wordings = [*text, GAP, *boss], [*text, *boss], boss, _boss_in_few_rows(fork, room + 1)
        self.scroll.draw(inset(below, left=1), next((w for w in wordings if len(w) <= below.height), boss))

    def _draw_forks(
        self, canvas: Canvas, shown: range, width: int, columns: list[list[Line]], tall: int
    ) -> None:
        frames = split_columns(centred(canvas, width * len(shown), canvas.height), *[width] * len(shown))
        for number, frame, lines in zip(shown, frames, columns, strict=True):
            fork, here = self.forks[number], number == self.at
            frame.hot(0, 0, frame.width, frame.height, f"fork {number}")
            inside = frame.box("", "accent" if here else "line", "heavy" if here else "round")
            title = f" {'►' if here else number + 1} {fork.leg.name.upper()} "
            frame.text(2, 0, title, "heading bold reverse" if here else "heading", frame.width - 4)
            lead = f" Head start: {terms.count(fork.head_start, 'day')} "
            frame.centre(frame.height - 1, lead, "bright bold")
            picture, text = split_rows(inset(inside, left=1), tall, FILL, gap=1 if tall else 0)
            draw_boss(picture, fork.guard)
            text.write(0, 0, lines)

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
