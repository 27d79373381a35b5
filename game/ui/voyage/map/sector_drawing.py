"""Draws the sector: its hexes and what is in them, how far a jump reaches, and where it may end."""

from functools import lru_cache
from itertools import pairwise

from game.rules.queries import about_run
from game.rules.travel.hexes import Hex, Size, distance, hex_at, place, within
from game.ui.kit.canvas import Canvas, Line, Span, line_width, width_of
from game.ui.voyage import symbols
from game.ui.voyage.jump_planner import JumpPlanner
from game.ui.voyage.map.hexgrid import SIDES, SOUTH, Grid, beside
from game.ui.voyage.map.site_lines import price_tag
from game.words import chart
from game.words.terms import percent

_RINGS = {3: "good", 4: "warn", 5: "bad"}
_SHADES = ((0.1, 45), (0.03, 35), (0.016, 25), (0.012, 20), (0.008, 15), (0.005, 10), (0.002, 5))
"""The least chance of landing in a hex for each strength of tint."""
_RICH = {"cache": "good/20", "ace": "heading/15", "story": "shield/20"}
"""The tints that pick out the places most worth a detour."""
_WORTH_A_FIGURE, _WORTH_A_DOT = 0.016, 0.005


@lru_cache(maxsize=12)
def _ring(centre: Hex, hexes: int, size: Size) -> list[tuple[Hex, list[int]]]:
    """The hexes at a distance, each with its outer edges. Those nearest to the centre's column come first."""
    ring = [where for where in within(centre, hexes, size) if distance(centre, where) == hexes]
    ring.sort(key=lambda where: abs(place(where)[0] - place(centre)[0]))
    return [
        (where, [s for s in SIDES if (other := beside(where, s, size)) and distance(centre, other) > hexes])
        for where in ring
    ]


def _broken(name: str, width: int) -> list[str]:
    """Return a name in one row, or in two of which the second is narrower. One too long is left out."""
    if width_of(name) <= width:
        return [name]
    half = max(len(name) // 2, len(name) - width + 2)
    for first, second in (name.rpartition(" ")[::2], (name[:half] + "-", name[half:])):
        if 0 < width_of(first) <= width and width_of(second) <= width - 1:
            return [first, second]
    return []


class SectorDrawing:
    """One drawing of the map, in layers from the back."""

    def __init__(
        self, canvas: Canvas, grid: Grid, planner: JumpPlanner, cursor: Hex, *, aiming: bool = True
    ) -> None:
        self.canvas, self.grid, self.planner, self.cursor = canvas, grid, planner, cursor
        self.view, self.voyage, self.odds = (
            planner.view,
            planner.view.voyage,
            planner.odds(cursor) if aiming else None,
        )
        self.aiming = aiming
        self.shown = dict.fromkeys(grid.visible(canvas))
        self.landing = self.odds.landing if self.odds and self.odds.on_target < 1 else {}
        self.held = self.surely_held = self.maybe_held = 0
        """The last column that the fleet holds now, will by any arrival, and may by a slow one."""
        if self.view.run:
            days = self.odds.days if self.odds else (0, 0)
            self.held, self.surely_held, self.maybe_held = (
                about_run.fleet_column(self.view, n) for n in (0, *days)
            )

    def draw(self) -> None:
        self.grid.draw_all(self.canvas, "faint")
        self._paths()
        self._rings()
        self.grid.outline(self.canvas, self.voyage.at, "player bold")
        self.grid.outline(self.canvas, self.cursor, "accent bold")
        for where in self.shown:
            self._contents(where)
            self.grid.add_hotspot(self.canvas, where, f"hex {where}")
            if tint := self._tint(where):
                self._apply_tint(where, tint)
        x, y, width = self.grid.inside(self.cursor)[self.grid.slant - 1]
        self.canvas.text(x - 1, y, "►", "accent bold")
        self.canvas.text(x + width, y, "◄", "accent bold")
        if self.view.run:
            self._fleet_days()

    def _rings(self) -> None:
        systems = self.voyage.sector.by_hex if self.voyage.sector else {}
        for hexes, role in _RINGS.items() if self.planner.reach else ():
            label = None
            for where, sides in _ring(self.voyage.at, hexes, self.grid.size):
                if where not in self.shown:
                    continue
                self.grid.outline(self.canvas, where, f"{role}/70", sides)
                if label or SOUTH not in sides or where in systems or where in self.landing:
                    continue
                x, y = self.grid.centre(where)
                if y + self.grid.slant < self.canvas.height - 1 and not self._marks(where):
                    label = x, y + self.grid.slant
            if label:
                self.canvas.text(*label, str(hexes), f"{role} bold reverse")

    def _paths(self) -> None:
        at = self.voyage.at
        for start, end in pairwise(self.voyage.route):
            self._dots(start, end, symbols.TRAIL)
        for start, end in pairwise([at, *self.planner.route]):
            self._dots(start, end, symbols.ROUTE)
        detour = self.planner.detour(self.cursor) if self.aiming else None
        if detour and self.cursor not in self.planner.route:
            for start, end in pairwise([at, *detour.there, *detour.onward]):
                self._dots(start, end, ("•", "accent/70"))
        if self.odds:
            self._dots(at, self.cursor, ("•", "accent bold"))

    def _dots(self, start: Hex, end: Hex, dot: Span) -> None:
        if start not in self.shown and end not in self.shown:
            return
        (x, y), (to_x, to_y) = self.grid.centre(start), self.grid.centre(end)
        steps = max(abs(to_x - x) // 2, abs(to_y - y))
        for n in range(1, steps):
            self.canvas.text(round(x + (to_x - x) * n / steps), round(y + (to_y - y) * n / steps), *dot)

    def _marks(self, where: Hex) -> Line:
        """Return a hex's symbols for the ship, the goal, a sign and so on, the most important first."""
        voyage, run = self.voyage, self.view.run
        system = voyage.sector.by_hex.get(where) if voyage.sector else None
        marks = ([symbols.SHIP] if where == voyage.at else []) + (
            [symbols.GOAL] if where == voyage.destination else []
        )
        if (sign := symbols.sign(self.view, where)) in symbols.SIGNS:
            marks.append(symbols.SIGNS[sign][0])
        if run and any(contract.to == where for contract in run.contracts):
            marks.append(symbols.DELIVERY)
        site, small = self.planner.sites.get(where), self.grid.slant == 1
        if site and site.prizes and small:
            marks.append((chart.prize(site.prizes[0]).letter, symbols.PRIZE))
        if tag := price_tag(self.planner, where):
            marks.append((tag[0].lstrip("+"), tag[1]) if small else tag)
        if where in self.planner.route[:-1]:
            marks.append(symbols.STOP)
        return marks + ([symbols.NOTE] if system and system.note else [])

    def _contents(self, where: Hex) -> None:
        system = self.voyage.sector.by_hex.get(where) if self.voyage.sector else None
        marks, chance, column = self._marks(where), self.landing.get(where, 0.0), place(where)[0]
        things = symbols.bodies(system) if system else []
        if not things and column <= self.maybe_held:
            soon = symbols.FLEET_SOON if column <= self.surely_held else ("·", "enemy/70")
            things = [symbols.FLEET if column <= self.held else soon]
        figure = [(percent(chance), "emp") if chance >= _WORTH_A_FIGURE else (".", "emp/70")]
        if chance < _WORTH_A_DOT or where == self.cursor:
            figure = []
        if not (things or marks or figure):
            return
        rows = self.grid.inside(where)
        if self.grid.slant == 1:
            lines = [things, marks or figure] if system or not marks else [marks, figure]
        else:
            words = self._label(where, system.name, rows[2][2] + 2) if system else []
            lines = [marks, things, words[0] if words else [], words[1] if len(words) > 1 else figure]
        for (x, y, width), line in zip(rows, lines, strict=True):
            if line:
                self._centred(x, y, width, line, clear=bool(system) and y != rows[-1][1])

    def _label(self, where: Hex, name: str, width: int) -> list[Line]:
        """Return the words in a large hex, which may cover its edges: its prizes, or else its whole name."""
        if (site := self.planner.sites.get(where)) and (site.prizes or site.story):
            words = [chart.prize(kind).word for kind in site.prizes] or ["story"]
            return [[(word, symbols.PRIZE)] for word in sorted(words, key=len, reverse=True)]
        style = "bright bold" if where == self.cursor else "text" if where in self.planner.reach else "dim"
        return [[(row, "player" if where == self.voyage.at else style)] for row in _broken(name, width)]

    def _centred(self, x: int, y: int, width: int, line: Line, *, clear: bool) -> None:
        if clear:
            self.canvas.text(x, y, " " * width)
        while len(line) > 1 and line_width(line) > width:
            line = line[:-1]
        size = line_width(line)
        gap = 1 if self.grid.slant > 1 and size + len(line) - 1 < width else 0
        x += (width - size - gap * (len(line) - 1)) // 2
        for text, style in line:
            x = self.canvas.text(x, y, text, style) + gap

    def _tint(self, where: Hex) -> str | None:
        if where == self.cursor:
            return "accent/35"
        if where == self.voyage.at:
            return "player/30"
        if (chance := self.landing.get(where, 0.0)) >= _SHADES[-1][0]:
            return f"emp/{next(strength for least, strength in _SHADES if chance >= least)}"
        column = place(where)[0]
        if column > self.held and (tint := _RICH.get(symbols.sign(self.view, where) or "")):
            return tint
        return "enemy/20" if column <= self.held else "enemy/10" if column <= self.surely_held else None

    def _apply_tint(self, where: Hex, tint: str) -> None:
        for x, y, width in self.grid.inside(where):
            self.canvas.tint(x, y, width, tint)

    def _fleet_days(self) -> None:
        """Write over each column the days until the fleet takes it."""
        canvas, grid = self.canvas, self.grid
        y = max(0, -grid.top - 1)
        canvas.text(0, y, " " * canvas.width)
        for column in grid.columns(canvas):
            top = hex_at(column, 1)
            days = about_run.fleet_lead(self.view, top)
            text = f"{days}d" if days > 0 else symbols.FLEET[0] * 3
            style = (
                "enemy bold"
                if column <= self.surely_held
                else "warn"
                if column <= self.maybe_held
                else "enemy/70"
            )
            x = grid.corner(top)[0] + grid.slant + (grid.flat - len(text) + 1) // 2
            if x >= 0 and x + len(text) <= canvas.width:
                canvas.text(x, y, text, style)
