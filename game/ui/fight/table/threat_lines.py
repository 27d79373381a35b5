"""What another ship of a one-card fight can do, in the fullest words that fit its lane."""

from collections import Counter

from game.rules.fight.forecast import ShotOdds
from game.rules.fight.state import Combatant
from game.rules.queries.turn_forecast import EnemyForecast
from game.ui.kit.canvas import Line, Span, wrap
from game.words import situation, terms
from game.words.terms import percent

_INDENT = 2
_NO_SHOT = {
    "out_of_range": "out of range",
    "too_far": "too far for its guns",
    "needs_advantage": "its guns need advantage",
    "not_fired_on": "it can only return fire",
    **dict.fromkeys(("offline", "damaged", "ruined", "disabled"), "its guns are out"),
    "harmless": "its guns cannot hurt you",
    "unarmed": "no weapon to fire",
}


def shot_figures(shot: ShotOdds) -> str:
    """Give a shot in a few characters, such as `55% 4d8`."""
    if shot.grab is not None:
        return f"{percent(shot.grab)} {'take' if shot.captures else 'hold'}"
    return f"{percent(shot.hit)} {terms.dice(shot.dice) if shot.dice.count else 'pulse'}"


def _volley(ship: Combatant, shots: dict[str, ShotOdds], *, named: bool) -> str:
    said: Counter[str] = Counter()
    for system, shot in shots.items():
        fitting = ship.design.guns[system].fitting
        name = f"{fitting.part.name} " if named and not fitting.presumed else ""
        said[name + shot_figures(shot) + ("?" if fitting.presumed else "")] += 1
    return ", ".join(text if times == 1 else f"{text} ×{times}" for text, times in said.items())


def _wordings(ship: Combatant, threat: EnemyForecast | None) -> list[list[Line]]:
    """List the ways to tell of a ship, the fullest first. Each is a list of paragraphs."""
    pace: Span = f"{terms.SPEEDS[ship.pace]} {ship.velocity}", "text italic"
    band: Span = (
        (ship.range, "text italic") if ship.card else ("face down", "warn") if ship.face_down else pace
    )
    known = situation.armament(ship)
    guns: Line = [
        (known or ("unarmed" if ship.scanned or ship.side == "player" else "guns not yet seen"), "dim")
    ]
    if ship.acted:
        return [[[("has acted", "dim italic")], guns], [[("has acted", "dim italic")]]]
    if threat is None:
        return [[[band], guns], [[band, (": ", "dim"), *guns]], [[band]]]
    lead = [band, (": ", "dim")]
    if not threat.shots:
        doubt = "" if ship.scanned or threat.reason == "out_of_range" else "?"
        why: Line = [(_NO_SHOT.get(threat.reason or "", "no shot") + doubt, "warn" if doubt else "good")]
        why = [*lead, *why] if ship.range != "out" else why
        return [[why, guns], [why], [[("no shot" + doubt, "text")]]]
    full, brief = ([(_volley(ship, threat.shots, named=named), "bad bold")] for named in (True, False))
    if threat.maneuver is None:
        return [[[*lead, *full]], [[*lead, *brief]], [brief]]
    long, short = (
        [(f"{words} ({percent(threat.maneuver)})", "warn")]
        for words in ("if it outmaneuvers you", " if it turns")
    )
    return [
        [[*lead, *full], long],
        [[*lead, *brief], long],
        [[*lead, *brief, *short]],
        [brief + short],
        [brief],
    ]


def threat_lines(ship: Combatant, threat: EnemyForecast | None, width: int, rows: int) -> list[Line]:
    """Tell a ship's shots at the player. Without a forecast, give its speed or range and its known guns."""
    wordings = _wordings(ship, threat)
    laid = ([line for spans in each for line in wrap(spans, width - _INDENT)] for each in wordings)
    lines = next((each for each in laid if len(each) <= rows), wordings[-1])
    sign = ("◄ ", "bad bold") if threat and threat.shots else ("· ", "dim")
    return [[(" " * _INDENT, "text") if n else sign, *line] for n, line in enumerate(lines[:rows])]
