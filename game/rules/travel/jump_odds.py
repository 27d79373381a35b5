"""The exact odds of a jump: how long it takes, where it ends, and what it may cost."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import fsum
from typing import Any, Self

from game.rules.design import LIFE_SUPPORT
from game.rules.dice import totals
from game.rules.game_state import Game
from game.rules.memo import Memo
from game.rules.tables import Dice
from game.rules.travel.days import death_chance, late_chance
from game.rules.travel.hexes import Hex, distance
from game.rules.travel.jumps import Course, damageable_systems, plot
from game.rules.travel.landing import Landing, merged, ordinary_ends, scatter_from
from game.rules.travel.port import stranded_at


@dataclass(frozen=True)
class JumpOdds:
    distance: int
    refined: bool
    days: tuple[int, int]
    """The least and most days that the jump takes, unless the ship gets lost."""
    lost_days: tuple[int, int]
    """The least and most days that getting lost adds."""
    mean_days: float
    catastrophic: float
    lost: float
    displaced: float
    on_target: float
    drive_damaged: float
    drive_ruined: float
    fried: float
    stranded: float
    """The chance of arriving with no way to jump again, anywhere but at the destination."""
    hungry: float
    """The chance that the food runs out on the way."""
    death: float
    """The chance that the living crew die on the way."""
    late: float
    """The chance that the game's last day passes on the way."""
    landing: dict[Hex, float]

    @classmethod
    def of(cls, fields: dict[str, Any]) -> Self:
        """Takes over a table of every field, which is ten times as quick as the constructor."""
        odds = object.__new__(cls)
        object.__setattr__(odds, "__dict__", fields)
        return odds


def _span(dice: Dice) -> tuple[int, int]:
    return dice.count + dice.plus, dice.count * dice.sides + dice.plus


@lru_cache(maxsize=256)
def _durations(days: Dice, lost: Dice, risk: int) -> dict[int, float]:
    chances: dict[int, float] = defaultdict(float)
    for base, p in totals(days.count, days.sides).items():
        chances[base + days.plus] += p * (1 - risk / 100)
        for extra, q in totals(lost.count, lost.sides).items() if risk else ():
            chances[base + days.plus + extra + lost.plus] += p * q * risk / 100
    return dict(chances)


def durations(course: Course) -> dict[int, float]:
    """Return the chance of each number of days."""
    return _durations(course.days, course.leap.lost, course.misjump_risk)


class JumpForecast:
    """The odds of every jump from one place, with what they share worked out once.

    The place is here or, if `climbed`, the top of the well. A forecast is stale once the game changes.
    """

    def __init__(self, game: Game, *, climbed: bool = False) -> None:
        self._game, self._climbed, self._rules = game, climbed, game.rules.travel
        self._wrecked = self._rules.drive_wrecked / 100
        ruin = self._ruin = self._wrecked * (1 - self._rules.drive_only_damaged / 100)
        self._by_distance: dict[int, tuple[Course, dict[str, Any]]] = {}
        stuck = self._stuck = Memo(_stuck(game, ruined=False))
        ruined = _stuck(game, ruined=True)
        self._stuck_after_disaster = Memo[Hex, float](
            lambda where: ruin * ruined(where) + (1 - ruin) * stuck[where]
        )

    def odds(self, target: Hex) -> JumpOdds:
        """Return the odds of a jump to a hex in reach."""
        return JumpOdds.of(self._figures(target)[2])

    def _last_day(self) -> int:
        return self._game.scenario.days

    def _figures(self, target: Hex) -> tuple[Course, Landing, dict[str, Any]]:
        """Return the course of a jump, where it may land, and the fields of its `JumpOdds`."""
        hexes = distance(self._game.voyage.at, target)
        if hexes not in self._by_distance:
            course = plot(self._game, target, climbed=self._climbed)
            self._by_distance[hexes] = course, self._on_the_way(course)
        course, shared = self._by_distance[hexes]
        landing, stranded = self._arrival(course, target)
        on_target = landing.chances.get(target, 0.0)
        return course, landing, dict(shared, landing=landing.chances, on_target=on_target, stranded=stranded)

    def _arrival(self, course: Course, target: Hex) -> tuple[Landing, float]:
        """Return where a jump may land, and the chance that the ship is stranded there."""
        near, disaster, scatter = ordinary_ends(course, target), course.well_risk / 100, None
        stranded = fsum([p for where, p in near.items() if self._stuck[where]])
        if disaster:
            scatter = scatter_from(target, course.size, self._rules.scatters, self._rules.scatter_die)
            stuck = self._stuck_after_disaster
            for where, p in scatter.chances.items():
                stranded += disaster * p * stuck[where]
        return merged(near, scatter, disaster), stranded

    def _on_the_way(self, course: Course) -> dict[str, Any]:
        """Return the figures that are the same for every jump of one length."""
        game, days, food = self._game, durations(course), self._game.food_days
        disaster, misjump = course.well_risk / 100, course.misjump_risk / 100
        fried = disaster * game.rules.travel.fried / 100 if damageable_systems(game.player) else 0.0
        return {
            "distance": course.distance,
            "refined": course.refined,
            "days": _span(course.days),
            "lost_days": _span(course.leap.lost),
            "mean_days": fsum([n * p for n, p in days.items()]),
            "catastrophic": disaster,
            "lost": misjump,
            "displaced": (1 - disaster) * misjump,
            "drive_damaged": disaster * (self._wrecked - self._ruin),
            "drive_ruined": disaster * self._ruin,
            "fried": fried,
            "hungry": 0.0 if food is None else fsum([p for n, p in days.items() if n > food]),
            "death": _death(game, days, fried),
            "late": late_chance(game, self._last_day(), days),
        }


def _stuck(game: Game, *, ruined: bool) -> Callable[[Hex], bool]:
    """Return a test of whether a jump that ends in a hex leaves the ship stranded."""
    voyage = game.voyage
    systems, fuel = voyage.sector.by_hex if voyage.sector else {}, max(0, voyage.fuel - 1)
    # Every hex with neither a port nor a gas giant is alike in this.
    barren = stranded_at(game, "", fuel, ruined)

    def stuck(where: Hex) -> bool:
        system = systems.get(where)
        if where == voyage.destination:
            return False
        if system and system.has_fuel:
            pay = sum(job.pay for job in game.run.contracts if job.to == where) if game.run else 0
            return stranded_at(game, where, fuel, ruined, pay)
        return barren

    return stuck


def _death(game: Game, days: dict[int, float], fried: float) -> float:
    """Return the chance that the living crew die on the way, given that of a system being fried."""
    ship, aboard = game.player, game.ship.copy()
    # What is only offline, or disabled in a fight, works again once the ship is in the bulk.
    aboard.hull, aboard.faults = ship.hull, ship.lasting_faults
    death, systems = death_chance(game, aboard, days), damageable_systems(ship)
    if not (fried and (LIFE_SUPPORT in systems or not aboard.works(LIFE_SUPPORT))):
        return death
    unharmed, death = death, death * (1 - fried)
    for system in systems:
        chance = unharmed
        # Another system's loss matters only to the repair of the life support.
        if system == LIFE_SUPPORT or not aboard.works(LIFE_SUPPORT):
            burnt = aboard.copy()
            burnt.harm(system, "damaged")
            chance = death_chance(game, burnt, days)
        death += fried / len(systems) * chance
    return death


def jump_odds(game: Game, target: Hex) -> JumpOdds:
    """Return the odds of a jump from here to a hex in reach."""
    return JumpForecast(game).odds(target)
