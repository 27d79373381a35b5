"""How the ship measures against the boss, worked out in the background for the pages that show it."""

from functools import partial

from game.ai.boss_practice import Practice, practise
from game.rules.game_state import View
from game.rules.queries import about_sector
from game.ui.kit.canvas import Line
from game.ui.kit.page import Host
from game.ui.voyage.text_lines import chance_style
from game.words import practice_words


class BossMeasure:
    """The practice fights of one view. They begin when their lines are first asked for."""

    def __init__(self, host: Host, view: View) -> None:
        self._host, self._view = host, view
        self._asked = self._done = False
        self._practice: Practice | None = None

    @property
    def key(self) -> str:
        """The key that opens the boss's page."""
        return self._host.keymap.label("briefing")

    def _finish(self, practice: Practice | None) -> None:
        self._practice, self._done = practice, True

    def lines(self, *, brief: bool = False) -> list[Line]:
        """Return a paragraph, or nothing if there is no boss left to fight."""
        if not about_sector.can_practise(self._view):
            return []
        if not self._asked:
            self._asked = True
            self._host.work(partial(practise, self._view), self._finish)
        if (practice := self._practice) is None:
            return [] if self._done else [[("Measuring your ship against it.", "dim")]]
        style = chance_style(practice.won / practice.fights)
        line: Line = [(practice_words.race(practice), f"{style} bold")]
        line.append((f" {practice_words.damage(practice)}", "text"))
        voyage = self._view.voyage
        if practice.rounds_to_win > practice.rounds_lasted and voyage.at != voyage.destination:
            line.append((" Build for it on the way.", "text"))
        return [line if brief else [*line, (f" {practice_words.source(practice)}", "dim")]]
