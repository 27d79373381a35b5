"""The passing of days: food is eaten, a repair is tried, and a crew without food or air dies."""

from dataclasses import replace
from math import fsum
from typing import Literal

from game.rules.design import DRIVE, ENGINES, LIFE_SUPPORT
from game.rules.dice import TraitCheck
from game.rules.event_log import Log
from game.rules.game_state import Game, Outcome
from game.rules.parts import Crew
from game.rules.ship import Ship
from game.rules.travel.travel_events import CrewDied, FoodGone, Mended, Waited

_FIRST = (LIFE_SUPPORT, DRIVE, ENGINES)


def next_repair(ship: Ship) -> tuple[str, Crew, TraitCheck] | None:
    """Return the day's repair: the damaged system that matters most, and whoever is best at it."""
    damaged = [system for system, fault in ship.faults.items() if fault == "damaged"]
    if not damaged or not ship.crew:
        return None
    system = next((first for first in _FIRST if first in damaged), damaged[0])
    member = max(ship.crew, key=lambda member: ship.repair_check(member, system).chance())
    return system, member, ship.repair_check(member, system)


def pass_days(game: Game, days: int, log: Log) -> None:
    """Let days go by, or as many as pass before the game is lost."""
    for _ in range(days):
        if game.outcome:
            return
        _pass_day(game, log)


def wait(game: Game, days: int, log: Log, *, adrift: bool = False) -> None:
    """Let days go by, and report how many did."""
    start = game.voyage.day
    pass_days(game, days, log)
    log.append(Waited(game.voyage.day - start, adrift=adrift))


def _pass_day(game: Game, log: Log) -> None:
    ship, voyage, rules = game.ship, game.voyage, game.rules.travel
    voyage.day += 1
    if ship.faults and (repair := next_repair(ship)):
        system, member, check = repair
        roll = check.roll(game.dice)
        if roll.passed:
            ship.fix(system)
        log.append(Mended(voyage.day, member.name, system, roll.passed, roll))
    if mouths := game.mouths:
        voyage.hungry_days = 0 if voyage.food >= mouths else voyage.hungry_days + 1
        voyage.food = max(0, voyage.food - mouths)
        voyage.airless_days = 0 if ship.works(LIFE_SUPPORT) else voyage.airless_days + 1
        if voyage.hungry_days == 1:
            log.append(FoodGone(voyage.day))
        if voyage.airless_days >= rules.airless_days:
            _die(game, "suffocated", log)
        elif voyage.hungry_days >= rules.starving_days:
            _die(game, "starved", log)
    if voyage.day > game.scenario.days and not game.outcome:
        game.outcome = Outcome(False, "out_of_time")


def _die(game: Game, cause: Literal["starved", "suffocated"], log: Log) -> None:
    """Kill the living crew and the passengers. The game is lost unless a robot is left."""
    design, voyage = game.ship.design, game.voyage
    log.append(CrewDied(voyage.day, tuple(member.name for member in design.crew if not member.robot), cause))
    voyage.passengers = voyage.hungry_days = voyage.airless_days = 0
    if robots := tuple(member for member in design.crew if member.robot):
        game.ship.design = replace(design, crew=robots)
    else:
        game.outcome = Outcome(False, cause)


def death_chance(game: Game, ship: Ship, days: dict[int, float]) -> float:
    """Return the chance that the living crew die aboard `ship`, given that of each number of days."""
    food, voyage, rules = game.food_days, game.voyage, game.rules.travel
    if food is None:
        return 0.0
    starving = food + rules.starving_days - (0 if food else voyage.hungry_days)
    airless, unmended = rules.airless_days - voyage.airless_days, 0.0
    if ship.faults.get(LIFE_SUPPORT) in ("damaged", "ruined"):
        repair = next_repair(ship)
        unmended = (1 - repair[2].chance()) ** airless if repair and repair[0] == LIFE_SUPPORT else 1.0
    return fsum(p * (1.0 if n >= starving else unmended if n >= airless else 0.0) for n, p in days.items())


def late_chance(game: Game, last_day: int, days: dict[int, float]) -> float:
    """Return the chance that `last_day` passes, given the chance of each number of days."""
    return min(1.0, fsum(p for n, p in days.items() if game.voyage.day + n > last_day))
