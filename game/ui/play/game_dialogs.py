"""The dialogs that open over a game: its briefing, and the breakdown of its numbers."""

from dataclasses import replace

from game.rules.game_state import View
from game.rules.queries import about_game
from game.rules.scenario import Scenario
from game.rules.travel.sector import Sector
from game.ui.kit.canvas import Line, line_width, wrap
from game.ui.kit.dialogs import Note
from game.ui.kit.page import Host, Page
from game.ui.kit.pane import Breakdown
from game.ui.voyage.sector.sector_page import SectorPage
from game.words import situation, terms


def goals(scenario: Scenario, width: int, view: View | None = None) -> list[Line]:
    """List what earns each star. With a view, each optional goal says whether it is met so far."""
    goal, sector, plot = scenario.goal, scenario.sector, scenario.plot
    if view is None and goal.kind == "reach" and isinstance(sector, Sector) and goal.target in sector.by_hex:
        goal = replace(goal, target=sector.by_hex[goal.target].name)
    rows = [(situation.goal(goal, view), "")]
    if plot and len(plot.acts) > 1:
        rows = [(f"Come through {terms.count(len(plot.acts), 'act')}", "")]
    elif plot and len(plot.acts[0].goals) > 1:
        rows = [("; ".join(situation.goal(each, view) for each in plot.acts[0].goals), "")]
    met = about_game.bonuses_met(view) if view else []
    for n, bonus in enumerate(scenario.bonuses):
        standing = "" if view is None else "  met so far" if met[n] else "  not met"
        rows.append((situation.bonus(bonus), standing))
    lines = []
    for text, standing in rows:
        for n, line in enumerate(wrap([(text, "bright"), (standing, "dim")], width - 2)):
            lines.append([("  " if n else "★ ", "accent"), *line])
    return lines


def briefing(host: Host, view: View) -> Page:
    """Return the page of a game's goals, which in a run is that of the sector and its boss."""
    return SectorPage(host, view) if view.run else Briefing(host, view)


class Briefing(Note):
    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view.scenario.name, self._write, "briefing")
        self.view = view

    def _write(self, width: int) -> list[Line]:
        scenario, width = self.view.scenario, min(width, 66)
        parts = [wrap([(scenario.briefing.strip(), "text")], width)] if scenario.briefing else []
        if scenario.plot and (len(scenario.plot.acts) > 1 or len(scenario.plot.acts[0].goals) > 1):
            parts.append(self._act(width))
        parts.append(goals(scenario, width, self.view))
        if scenario.days < Scenario.days:
            parts.append([[(f"You have until day {scenario.days}.", "warn")]])
        if scenario.rules.name == "classic":
            parts.append(
                wrap([("Classic rules: no suit but clubs acts, and there is no sleeve.", "dim")], width)
            )
        if scenario.rules.rounds.draws_for_systems:
            rule = "A complication draws a card for each system, and each ♣ puts one offline."
            parts.append(wrap([(rule, "dim")], width))
        return [line for part in parts for line in ([], *part)][1:]

    def _act(self, width: int) -> list[Line]:
        """List the goals of the act that is under way, under its name."""
        plot, state = self.view.scenario.plot, self.view.plot_state
        assert plot and state
        lines = wrap([(name, "heading bold")], width) if (name := plot.acts[state.leg].name) else []
        for goal, met in about_game.goals_met(self.view):
            text = situation.goal(goal, self.view)
            lines += wrap([(f"✓ {text}", "dim") if met else (f"⚑ {text}", "good")], width)
        return lines


def explain(host: Host, breakdowns: list[Breakdown]) -> None:
    if breakdowns:
        host.push(Note(host, "The numbers", lambda width: _lines(breakdowns, min(width, 76)), "explain"))
    else:
        host.notify("There are no numbers under the cursor to open.", "text")


def _lines(breakdowns: list[Breakdown], width: int) -> list[Line]:
    lines: list[Line] = []
    for item in breakdowns:
        lines += [[], *wrap([(item.title, "bright bold")], width)]
        shown = {name: amount for name, amount in item.modifiers.items() if amount}
        pieces = [
            [(terms.signed(amount), "good bold" if amount > 0 else "bad bold"), (f" {name}  ", "text")]
            for name, amount in shown.items()
        ]
        if len(shown) > 1:
            pieces.append([(f"= {sum(shown.values())}", "bright bold")])
        used = width
        for piece in pieces:
            size = line_width(piece)
            if used + size > width:
                lines.append([("  ", "text")])
                used = 2
            lines[-1] += piece
            used += size
        if item.note:
            lines += [[("  ", "dim"), *line] for line in wrap([(item.note, "dim")], width - 2)]
    return lines[1:]
