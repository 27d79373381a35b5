"""The chart's symbols, and the legend that names those in use."""

from game.rules.game_state import View
from game.rules.queries import about_sector
from game.rules.travel.hexes import Hex
from game.rules.travel.sector import System
from game.ui.kit.canvas import Line, Span, width_of
from game.words import chart, situation

SHIP: Span = ("▲", "player bold")
GOAL: Span = ("⚑", "good bold")
PORT: Span = ("⌂", "port bold")
DEPOT: Span = ("∩", "port")
GAS_GIANT: Span = ("◉", "gas")
STAR: Span = ("✶", "dim")
FLEET: Span = ("×", "enemy")
FLEET_SOON: Span = ("›", "enemy/70")
NOTE: Span = ("†", "dim")
DELIVERY: Span = ("$", "good bold")
TRAIL: Span = ("·", "player")
ROUTE: Span = ("•", "good/70")
STOP: Span = ("○", "good bold")
PRIZE = "heading bold"
"""The style of a prize."""

_ZONES: dict[str, Span] = {"amber": ("z", "warn bold reverse"), "red": ("Z", "bad bold reverse")}
_BELT: Span = ("∴", "text")
_WORLD: Span = ("●", "ally")
_TERRAINS = {"asteroids": _BELT, "debris": _BELT, "atmosphere": _WORLD}

SIGNS: dict[str, tuple[Span, str, str]] = {
    "hostile": (("!", "enemy bold"), "fight", "A fight, and its rewards."),
    "signal": (("≈", "shield bold"), "signal", "Someone is calling."),
    "unknown": (("?", "warn bold"), "either", "A fight or a signal."),
    "cache": (("◆", "good bold"), "cache", "Two prizes, unguarded."),
    "story": (("&", "shield bold"), "story", "A story goes on."),
    "ace": (("★", "enemy bold"), "ace", "An ace, with a rare part."),
}
"""What the chart of a run says waits at a system: its symbol, its name, and a sentence."""


def bodies(system: System) -> Line:
    """Return a symbol for each of `situation.features`, or that of a bare star."""
    found = [_ZONES[system.zone]] if system.zone else []
    found += (
        ([PORT] if system.port else [])
        + ([DEPOT] if system.depot else [])
        + ([GAS_GIANT] if system.gas_giant else [])
    )
    if system.terrain in _TERRAINS:
        found.append(_TERRAINS[system.terrain])
    return found or [STAR]


def features(system: System) -> Line:
    """Return a system's features, each after its symbol and none broken across lines."""
    line: Line = []
    for (glyph, style), name in zip(
        bodies(system), situation.features(system) or ["a bare star"], strict=True
    ):
        line += [("  " if line else "", "text"), (f"{glyph} {name}".replace(" ", "\u00a0"), style.split()[0])]
    return line


def sign(view: View, where: Hex) -> str | None:
    """Return the chart's sign for a hex, unless it has been visited."""
    run = view.run
    if view.plot_state:
        return view.plot_state.sign(where)
    if run is None or where in run.visited:
        return None
    return "story" if where in run.sites and run.sites[where].story else run.signs.get(where)


def _run_entries(view: View, *, lettered: bool) -> list[tuple[Span, str]]:
    assert view.run
    signs, sites = {sign(view, where) for where in view.run.signs}, about_sector.charted(view).values()
    entries = [(symbol, name) for key, (symbol, name, _) in SIGNS.items() if key in signs]
    if lettered:
        prizes = sorted({chart.prize(site.prizes[0])[:2] for site in sites if site.prizes})
        entries += [((letter, PRIZE), word) for letter, word in prizes]
    entries += [(("1" if lettered else "+1", "warn"), "extra jump")] if sites else []
    entries += [(FLEET, "fleet"), (FLEET_SOON, "fleet soon")]
    return entries + ([(DELIVERY, "delivery")] if view.run.contracts else [])


def legend(view: View, width: int, rows: int, *, lettered: bool = True) -> list[Line]:
    """Return as much of the legend as fits, with the least obvious symbols first.

    `lettered` is for small hexes, which have a letter in place of a prize's name.
    """
    terse = rows == 1 or (width < 100 and view.run is not None)
    systems = view.voyage.sector.systems if view.voyage.sector else ()
    drawn = {body for system in systems for body in bodies(system)}
    named = [
        *((symbol, zone if terse else f"{zone} zone") for zone, symbol in _ZONES.items()),
        (PORT, "port"),
        (DEPOT, "depot"),
        (GAS_GIANT, "gas" if terse else "gas giant"),
        (_BELT, "belt"),
        (_WORLD, "world"),
    ]
    entries = [entry for entry in named if entry[0] in drawn]
    if view.run:
        entries = _run_entries(view, lettered=lettered) + entries
    elif view.plot_state:
        signs = set(view.plot_state.signs.values())
        entries = [(symbol, name) for key, (symbol, name, _) in SIGNS.items() if key in signs] + entries
    goal = "goal" if view.run is None else "exit" if view.run.cleared else "boss"
    entries += [(SHIP, "you")] + (
        [(GOAL, goal), (STOP, "route" if terse else "suggested stop")] if view.voyage.destination else []
    )
    entries += [
        (("3", "good bold reverse"), "hexes away"),
        (("2%", "emp on emp/25"), "misjump" if terse else "a misjump may land here"),
    ]
    entries += [(NOTE, "note")] if any(system.note for system in systems) else []
    entries += [(STAR, "star" if terse else "bare star")] if STAR in drawn else []
    entries.append((TRAIL, "wake" if terse else "your wake"))
    lines: list[Line] = [[]]
    used = 0
    for symbol, name in entries:
        size = width_of(symbol[0]) + 1 + len(name)
        if used + size > width:
            if len(lines) == rows:
                continue
            lines.append([])
            used = 0
        lines[-1] += [symbol, (f" {name}", "dim"), ("  ", "dim")]
        used += size + 2
    return [line[:-1] for line in lines]
