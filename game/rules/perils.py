"""The ways in which one choice could end the game, which front ends ask about before it is made."""

from dataclasses import dataclass

from game.rules import challenge, engine
from game.rules.choice import Choice
from game.rules.design import LIFE_SUPPORT
from game.rules.run import pursuit
from game.rules.state import View
from game.rules.travel.days import death_chance, late_chance
from game.rules.travel.jump_odds import JumpOdds
from game.rules.travel.options import MendOdds, SkimOdds
from game.rules.travel.port import Bill


@dataclass(frozen=True)
class Perils:
    death: float = 0.0
    late: float = 0.0
    catastrophic: float = 0.0
    stranded: float = 0.0
    forfeit: str | None = None
    """The reason for which the game would be lost by leaving the fight."""


def perils(view: View, choice: Choice) -> Perils:
    """Of an open choice."""
    if choice.verb == "outrun" and view.fight:
        leaves = view.fight.player.lead + 1 >= view.rules.turns.lead_to_escape
        return Perils(forfeit=challenge.forfeit(view) if leaves else None)
    if choice.verb not in ("jump", "skim", "buy", "mend"):
        return Perils()
    odds = engine.odds(view, choice)
    if isinstance(odds, JumpOdds):
        return Perils(odds.death, odds.late, odds.catastrophic, odds.stranded, challenge.forfeit(view))
    days = _days(odds)
    last_day = pursuit.last_day(view) if view.run else view.scenario.days
    return Perils(death_chance(view, view.ship, days), late_chance(view, last_day, days))


def _days(odds: object) -> dict[int, float]:
    """The chance of each number of days that a stop takes."""
    if isinstance(odds, SkimOdds | Bill):
        return {odds.days: 1.0} if odds.days else {}
    # Work on life support is the way out of a danger, so it is never asked about.
    if isinstance(odds, MendOdds) and odds.system != LIFE_SUPPORT:
        failing, most = 1 - odds.chance, odds.most_days
        return {n: failing ** (n - 1) * (odds.chance if n < most else 1) for n in range(1, most + 1)}
    return {}
