"""The gravity well and the jump. `Course` holds the chances that both the roll and the odds read."""

from dataclasses import dataclass
from typing import Literal

from game.rules.design import DRIVE
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.ship import Ship
from game.rules.tables import Dice, Leap
from game.rules.travel.days import pass_days
from game.rules.travel.hexes import Hex, Size, distance, straight, within
from game.rules.travel.travel_events import Jumped


@dataclass(frozen=True)
class Course:
    """What all jumps of one length from one place have in common."""

    distance: int
    size: Size
    refined: bool
    leap: Leap
    days: Dice
    well_risk: int
    misjump_risk: int


def hours_to_climb(game: Game) -> int:
    """Return the hours of climbing until a jump is safe. Empty hexes have no well."""
    if game.voyage.system is None:
        return 0
    return max(0, game.rules.travel.well_hours - game.voyage.hours - game.player.amount("well", frozenset()))


def well_risk(game: Game) -> int:
    """Return the percent chance that a jump made now is catastrophic."""
    return min(100, 100 * hours_to_climb(game) // game.rules.travel.well_hours)


def why_not_jump(game: Game) -> str | None:
    ship = game.player
    if game.voyage.sector is None:
        return "no_map"
    if DRIVE not in ship.design.systems:
        return "no_drive"
    if not ship.works(DRIVE):
        return "drive_" + ship.faults.get(DRIVE, "disabled")
    if not game.voyage.fuel:
        return "no_fuel"
    return "held" if game.fight and game.fight.player.held else None


def targets(game: Game) -> tuple[Hex, ...]:
    sector = game.voyage.sector
    return within(game.voyage.at, game.rules.travel.reach, sector.size) if sector else ()


def misjump_risk(ship: Ship, hexes: int, refined: bool) -> int:
    """Return the percent chance of getting lost, which is also the chance of being displaced."""
    leap = ship.rules.travel.leaps[hexes]
    chance = leap.refined if refined else leap.unrefined
    return chance and min(100, max(0, chance + ship.amount("misjump", frozenset())))


def jump_days(game: Game) -> Dice:
    """Return the dice for the days that the ship takes over a jump of any length."""
    days = game.rules.travel.days
    return Dice(days.count, days.sides, max(0, days.plus + game.player.amount("jump_days", frozenset())))


def plot(game: Game, target: Hex, *, climbed: bool = False) -> Course:
    """Return the jump to a hex in reach, from here or, if `climbed`, from the top of the well."""
    voyage, rules, ship = game.voyage, game.rules.travel, game.player
    assert voyage.sector
    hexes = distance(voyage.at, target)
    refined = voyage.refined > 0 or not voyage.unrefined
    risk = 0 if climbed else well_risk(game)
    misjump = misjump_risk(ship, hexes, refined)
    return Course(hexes, voyage.sector.size, refined, rules.leaps[hexes], jump_days(game), risk, misjump)


def displacements(course: Course, target: Hex) -> tuple[Hex, ...]:
    """Return the hexes where a displacement may end, all equally likely."""
    return straight(target, course.leap.displaced, course.size) or (target,)


def scatterings(where: Hex, die: int, size: Size) -> list[Hex]:
    """Return the hexes where one scatter may end, all equally likely."""
    return [end for steps in range(1, die + 1) for end in straight(where, steps, size)] or [where]


def damageable_systems(ship: Ship) -> list[str]:
    return [system for system in ship.undamaged() if system != DRIVE]


def jump(game: Game, target: Hex, log: Log) -> None:
    """Make a jump that is open, and let its days pass."""
    voyage, rules, dice, ship = game.voyage, game.rules.travel, game.dice, game.ship
    course, origin = plot(game, target), voyage.at
    if course.refined:
        voyage.refined -= 1
    else:
        voyage.unrefined -= 1
    rolls: dict[str, int] = {}

    def strikes(name: str, risk: int) -> bool:
        if risk:
            rolls[name] = dice.d(100)
        return bool(risk) and rolls[name] <= risk

    def roll(days: Dice) -> int:
        return sum(dice.roll(days.count, days.sides)) + days.plus

    catastrophic = strikes("catastrophic", course.well_risk)
    lost = strikes("lost", course.misjump_risk)
    lost_days = roll(course.leap.lost) if lost else 0
    days = roll(course.days) + lost_days
    displaced = not catastrophic and strikes("displaced", course.misjump_risk)
    arrived = dice.pick(displacements(course, target)) if displaced else target
    drive: Literal["ok", "damaged", "ruined"] = "ok"
    fried = None
    if catastrophic:
        for _ in range(rules.scatters):
            arrived = dice.pick(scatterings(arrived, rules.scatter_die, course.size))
        if dice.percent(rules.drive_wrecked):
            drive = "damaged" if dice.percent(rules.drive_only_damaged) else "ruined"
            ship.harm(DRIVE, drive)
        if dice.percent(rules.fried) and (systems := damageable_systems(ship)):
            fried = dice.pick(systems)
            ship.harm(fried, "damaged")

    voyage.at, voyage.hours, voyage.route = arrived, 0, (*voyage.route, arrived)
    game.tally.jumps += 1
    name = voyage.system.name if voyage.system else None
    numbers = {where: number for where in (target, arrived) if (number := voyage.number(where)) != where}
    log.append(
        Jumped(
            origin, target, arrived, days, lost, displaced, catastrophic, drive, fried,
            name, course.refined, lost_days, course.well_risk, course.misjump_risk, rolls, numbers,
        )
    )  # fmt: skip
    pass_days(game, days, log)
