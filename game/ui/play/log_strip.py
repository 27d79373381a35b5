"""The strip of log beneath a pane. When the news does not fit, it keeps what matters most."""

from game.ui.kit.canvas import Line, fit, width_of, wrap
from game.words.told import Told

TONES = {"plain": "text", "dim": "dim", "good": "good", "bad": "bad", "warn": "warn", "heading": "heading"}

_WEIGHTS = {"bad": 4, "heading": 3, "good": 3, "warn": 3, "plain": 2, "dim": 0}
_ROOMY = 4
"""Rows from which the strip is simply the end of the log, routine lines and all."""


class LogStrip:
    def __init__(self, earlier: list[Told], news: list[Told], terse: list[Told] | None = None) -> None:
        """`terse` is the same news in fewer words."""
        self.earlier, self.news, self.terse = earlier, news, terse or news
        self._laid: dict[tuple[int, int], tuple[list[Line], int]] = {}

    def headline(self, width: int) -> Line:
        """Return the most important news as one line, which is empty if all of it is routine."""
        first = max((t for t in reversed(self.terse) if t.tone != "dim"), key=_weight, default=None)
        if first is None:
            return []
        if width_of(first.text) > width:
            return [(fit(first.text, width) + " ", TONES[first.tone])]
        line = self.lay_out(width, 1)[0][0]
        return line if "".join(text for text, _ in line).endswith(" ") else [*line, (" ", "text")]

    def lay_out(self, width: int, rows: int) -> tuple[list[Line], int]:
        """Return the lines to show, and how many notable sentences are left out."""
        if (width, rows) not in self._laid:
            laid = self._lay_out(self.news, width, rows)
            self._laid[width, rows] = self._lay_out(self.terse, width, rows) if laid[1] else laid
        return self._laid[width, rows]

    def _lay_out(self, latest: list[Told], width: int, rows: int) -> tuple[list[Line], int]:
        told, old = self.earlier + latest, len(self.earlier)
        news = sorted(range(old, len(told)), key=lambda n: (_weight(told[n]), n), reverse=True)
        notable, routine = ([n for n in news if (told[n].tone == "dim") == dim] for dim in (False, True))
        earlier = [n for n in reversed(range(old)) if rows >= _ROOMY or told[n].tone != "dim"][:rows]

        def wrapped(chosen: list[int], between: str) -> list[Line]:
            spans = [
                (told[n].text + between, TONES[told[n].tone] if n >= old else "dim") for n in sorted(chosen)
            ]
            return [line for line in wrap(spans, width) if any(text for text, _ in line)]

        between = "\n" if len(wrapped(notable, "\n")) <= rows else " "
        chosen: list[int] = []
        for n in notable:
            if not chosen or len(wrapped([*chosen, n], between)) <= rows:
                chosen.append(n)
        hidden = len(notable) - len(chosen)
        full = hidden or latest is not self.news or (rows == 1 and chosen)
        for n in () if full else routine + earlier if rows >= _ROOMY else earlier[: rows - 1] + routine:
            if len(wrapped([*chosen, n], between)) > rows:
                break
            chosen.append(n)
        lines = wrapped(chosen, between)
        if len(lines) > rows > 0:
            # Only a lone sentence can overflow, so the rest of it has one tone.
            rest = " ".join("".join(text for text, _ in line).strip() for line in lines[rows - 1 :])
            return [*lines[: rows - 1], [(fit(rest, width), lines[rows - 1][0][1])]], hidden + 1
        return lines[:rows], hidden + (len(lines) > rows)


def _weight(told: Told) -> int:
    return _WEIGHTS[told.tone]
