"""The exact odds of a jump: how long it takes, where it ends, and what it may cost."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from math import fsum

from game.rules.design import LIFE_SUPPORT
from game.rules.dice import totals
from game.rules.state import Game
from game.rules.tables import Dice
from game.rules.travel.days import death_chance, late_chance
from game.rules.travel.hexes import Hex, Size
from game.rules.travel.jumps import Course, displacements, fryable, plot, scatterings
from game.rules.travel.port import stranded_at


@dataclass(frozen=True)
class JumpOdds:
    distance: int
    refined: bool
    days: tuple[int, int]
    """The least and most, unless lost; below, the least and most that getting lost adds."""
    lost_days: tuple[int, int]
    mean_days: float
    catastrophic: float
    lost: float
    displaced: float
    on_target: float
    drive_damaged: float
    drive_ruined: float
    fried: float
    stranded: float
    """Of arriving with no way to jump again, anywhere but where the game is to end."""
    hungry: float
    """Of the food running out on the way."""
    death: float
    """Of the living crew dying on the way."""
    late: float
    """Of the game's last day passing on the way."""
    landing: dict[Hex, float]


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
    """The chance of each number of days."""
    return _durations(course.days, course.leap.lost, course.misjump_risk)


@lru_cache(maxsize=1024)
def _scattered(target: Hex, size: Size, times: int, die: int) -> dict[Hex, float]:
    if not times:
        return {target: 1.0}
    chances: dict[Hex, float] = defaultdict(float)
    for where, p in _scattered(target, size, times - 1, die).items():
        ends = scatterings(where, die, size)
        for end in ends:
            chances[end] += p / len(ends)
    return dict(chances)


def jump_odds(game: Game, target: Hex, *, climbed: bool = False) -> JumpOdds:
    """For a hex in reach, from here or, if `climbed`, from the top of the well."""
    course = plot(game, target, climbed=climbed)
    rules, ship, voyage = game.rules.travel, game.player, game.voyage
    disaster, misjump = course.well_risk / 100, course.misjump_risk / 100
    wrecked = rules.drive_wrecked / 100
    ruin = wrecked * (1 - rules.drive_only_damaged / 100)

    systems_at, fuel = voyage.sector.by_hex if voyage.sector else {}, max(0, voyage.fuel - 1)
    # Every hex with neither a port nor a gas giant is alike in this.
    barren = [stranded_at(game, "", fuel, ruined) for ruined in (False, True)]

    def stuck(where: Hex, ruined: bool) -> bool:
        system = systems_at.get(where)
        if where == voyage.destination:
            return False
        if system and (system.port or system.gas_giant):
            return stranded_at(game, where, fuel, ruined)
        return barren[ruined]

    landing: dict[Hex, float] = defaultdict(float)
    if disaster < 1:
        landing[target] = (1 - disaster) * (1 - misjump)
        ends = displacements(course) if misjump else ()
        for end in ends:
            landing[end] += (1 - disaster) * misjump / len(ends)
    stranded = fsum(p for where, p in landing.items() if stuck(where, False))
    if disaster:
        for where, p in _scattered(target, course.size, rules.scatters, rules.scatter_die).items():
            landing[where] += disaster * p
            stranded += disaster * p * (ruin * stuck(where, True) + (1 - ruin) * stuck(where, False))

    days, systems = durations(course), fryable(ship)
    fried = disaster * rules.fried / 100 if systems else 0.0
    # What is only offline, or disabled in a fight, works again once the ship is in the bulk.
    aboard = game.ship.copy()
    aboard.hull, aboard.faults = ship.hull, ship.lasting_faults
    death = death_chance(game, aboard, days)
    if fried and (LIFE_SUPPORT in systems or not aboard.works(LIFE_SUPPORT)):
        death *= 1 - fried
        for system in systems:
            burnt = aboard.copy()
            burnt.harm(system, "damaged")
            death += fried / len(systems) * death_chance(game, burnt, days)
    food = game.food_days
    return JumpOdds(
        distance=course.distance,
        refined=course.refined,
        days=_span(course.days),
        lost_days=_span(course.leap.lost),
        mean_days=fsum(n * p for n, p in days.items()),
        catastrophic=disaster,
        lost=misjump,
        displaced=(1 - disaster) * misjump,
        on_target=landing.get(target, 0.0),
        drive_damaged=disaster * (wrecked - ruin),
        drive_ruined=disaster * ruin,
        fried=fried,
        stranded=stranded,
        hungry=0.0 if food is None else fsum(p for n, p in days.items() if n > food),
        death=death,
        late=late_chance(game, game.scenario.days, days),
        landing=dict(sorted(landing.items())),
    )
