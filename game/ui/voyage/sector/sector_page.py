"""The briefing of a run: this sector's boss in full, its rule, and how far the run has come."""

from game.rules.game_state import View
from game.rules.queries import about_run, about_sector
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.chrome import key_bar, page_frame
from game.ui.kit.layout import Flex, inset, split_columns
from game.ui.kit.page import Host, KeyHint, Page
from game.ui.kit.scroll import Scroll
from game.ui.voyage.sector.boss_lines import (
    boss_heading,
    company_lines,
    draw_boss,
    in_force_line,
    rule_lines,
    section_lines,
    standing_lines,
)
from game.ui.voyage.sector.boss_measure import BossMeasure
from game.ui.voyage.text_lines import GAP, hanging, lay_out, write
from game.words import chart, run_terms, variant_words

_ROOMY_ROWS = 24


class SectorPage(Page):
    def __init__(self, host: Host, view: View) -> None:
        assert view.run
        self.host, self.view, self.run = host, view, view.run
        self.leg, self.guard = about_run.current_leg(view), about_sector.guard(view)
        self.scroll, self.measure = Scroll(), BossMeasure(host, view)

    def _boss(self, standing: list[Line], width: int, *, brief: bool = False) -> list[Line]:
        guard = self.guard
        past: Line = [("✓ The way is open.", "good bold")] if self.run.cleared else GAP
        return [
            boss_heading(guard),
            *company_lines(guard),
            past,
            *self.measure.lines(brief=brief),
            GAP,
            *(line for rule in (*section_lines(guard), *standing) for line in hanging(rule, width)),
        ]

    def _story(self, width: int) -> list[Line]:
        guard = self.guard
        return [
            GAP,
            [(guard.text, "text italic")],
            GAP,
            [("Ways past", "dim")],
            *(line for way in guard.ways for line in hanging([("· ", "dim"), (way, "text")], width)),
        ]

    def _in_force(self, width: int) -> list[Line]:
        rules = variant_words.in_force(self.view.scenario)
        lines = [line for rule in rules for line in hanging(in_force_line(rule), width)]
        return [GAP, *lines] if lines else []

    def _sector(self) -> list[Line]:
        lead = f"You are {run_terms.lead(about_run.fleet_lead(self.view))}. "
        return [
            [(f"Cross it to {self.leg.exit}.", "good")],
            *rule_lines(self.leg),
            GAP,
            [(lead, "text"), (chart.carrying(self.view), "dim")],
        ]

    def draw(self, canvas: Canvas) -> None:
        stage = f"sector {self.run.leg + 1} of {len(about_run.campaign(self.view).stages)}"
        room = page_frame(canvas, self.leg.name, stage, width=130, height=26)
        if not self._draw_columns(room):
            self._draw_across(room)
        key_bar(canvas, self.host.keymap, self.keys(), [("help", "help")])

    def _draw_columns(self, room: Canvas) -> bool:
        """Draw the sector beside the boss and return True, unless the rules would not fit that way.

        The boss's story, which is told again where it is met, is the first thing to go.
        """
        side, line, text = split_columns(room, Flex(2), 1, Flex(3), gap=1)
        sector, standing = lay_out(self._sector(), side.width, side.height), standing_lines(self.guard)
        if crowded := bool(standing) and room.height < _ROOMY_ROWS:
            sector, standing = self._crowded_side(side, standing)
        width = text.width - 2
        boss, in_force = self._boss(standing, width), self._in_force(width)
        choices = [lay_out([*boss, *story, *in_force], width) for story in (self._story(width), [])]
        tight = lay_out([*self._boss(standing, width, brief=True), *in_force], width)
        choices += [tight, [line for line in tight if line != GAP]]
        if (lines := next((each for each in choices if len(each) <= text.height), None)) is None:
            return False
        line.fill("│", "faint")
        if not crowded:
            draw_boss(inset(side, bottom=len(sector) + 1), self.guard)
        write(side, sector, min(1, side.height - len(sector)) if crowded else side.height - len(sector))
        self.scroll.draw(inset(text, top=min(1, text.height - len(lines))), lines)
        return True

    def _crowded_side(self, side: Canvas, standing: list[Line]) -> tuple[list[Line], list[Line]]:
        """Lay out the sector with standing rules in place of the picture, and return those left over too.

        The lead, which the map also gives, makes way for them.
        """
        rules = [hanging(rule, side.width) for rule in standing]
        ways = [(self._sector(), len(rules))]
        ways += [(rule_lines(self.leg), count) for count in range(len(rules), 0, -1)]
        for sector, count in ways:
            moved = [line for rule in rules[:count] for line in rule]
            if len(lines := [*lay_out(sector, side.width), GAP, *moved]) <= side.height:
                return lines, standing[count:]
        return lay_out(self._sector(), side.width, side.height), standing

    def _rules_across(self, width: int) -> list[Line]:
        boss = self._boss(standing_lines(self.guard), width)
        return lay_out([*boss, GAP, *rule_lines(self.leg), *self._in_force(width)], width)

    def _draw_across(self, room: Canvas) -> None:
        """Draw the rules alone at the full width, and scroll them if there are too many even so."""
        lines = self._rules_across(room.width)
        fits = sum(line != GAP for line in lines) <= room.height
        lines = lay_out(lines, room.width, room.height) if fits else self._rules_across(room.width - 2)
        self.scroll.draw(room, lines)

    def keys(self) -> list[KeyHint]:
        return [("accept", "close"), *([("up down", "scroll")] if self.scroll.needed else [])]

    def act(self, action: str) -> bool:
        if action in ("accept", "briefing"):
            self.host.pop()
            return True
        return self.scroll.act(action)

    def subject(self) -> str:
        return "the sector"

    def help(self) -> str:
        if not self.view.rules.stations:
            return (
                f"{self.view.scenario.briefing.strip()}\n\n"
                "The sector's rule holds for as long as you are in it. Your ship is measured against its "
                "boss in practice fights, with its present hull and damage. They use dice of their own."
            )
        return (
            f"{self.view.scenario.briefing.strip()}\n\n"
            "The sector's rule holds for as long as you are in it. Its boss is fought a section at a time, "
            "each with a rule and a hull of its own, and you have the whole sector in which to build for it."
            "\n\nYour ship is measured against it in practice fights, with its present hull, damage and "
            "deck. They use dice of their own, spend no items, and leave out ships that hide."
        )
