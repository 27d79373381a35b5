"""The routine trade of a port: fuel, food, ammunition and repairs."""

from dataclasses import dataclass
from math import ceil

from game.rules.design import DRIVE, LIFE_SUPPORT
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.travel.days import pass_days
from game.rules.travel.hexes import Hex
from game.rules.travel.jumps import targets
from game.rules.travel.sector import System
from game.rules.travel.travel_events import Bought

WARES = ("fuel", "food", "ammo", "repairs", "hull")
RESTOCK = "restock"


@dataclass(frozen=True)
class Line:
    ware: str
    system: str
    """The weapon loaded or the system repaired, where the ware is for one."""
    count: int
    """Loads, rations, shots, systems or points of hull."""
    cost: int


@dataclass(frozen=True)
class Bill:
    lines: tuple[Line, ...]
    cost: int
    days: int
    short: bool
    """Whether the credits fall short of all that was wanted."""


def price(game: Game, system: System, base: int) -> int:
    """Return what a system's port asks of this ship for something with a list price."""
    percent = max(10, 100 + system.markup + game.player.amount("markup", frozenset()))
    return ceil(base * percent / 100)


def repair_price(game: Game, name: str, ruined: bool) -> int:
    part, rules = game.player.design.part(name), game.rules.ports
    return (part.price if part else rules.replacement) if ruined else rules.repair


def stranded_at(game: Game, where: Hex, fuel: int, drive_ruined: bool, earned: int = 0) -> bool:
    """Whether the ship, in this hex with these loads, could never jump again.

    It has its present credits, and what it has `earned` by coming there.
    """
    system = game.voyage.sector.by_hex.get(where) if game.voyage.sector else None
    needs = [repair_price(game, DRIVE, True)] if drive_ruined else []
    if not fuel and not (system and system.has_unrefined):
        needs.append(game.player.fuel_price)
    if not needs:
        return False
    purse = game.voyage.credits + earned
    return not (system and system.port and sum(price(game, system, n) for n in needs) <= purse)


def stranded(game: Game, earned: int = 0) -> bool:
    """Whether the ship has no way to jump again, even with so many more credits."""
    ship, voyage = game.ship, game.voyage
    if DRIVE not in ship.design.systems or not targets(game):
        return True
    lost = ship.faults.get(DRIVE) == "ruined" or (not ship.works(DRIVE) and not ship.crew)
    return stranded_at(game, voyage.at, voyage.fuel, lost, earned)


def _wants(game: Game, ware: str) -> list[tuple[str, str, int, int]]:
    """Return the ware, system, count and list price of all that is wanted, the most pressing first."""
    ship, voyage, rules = game.ship, game.voyage, game.rules.ports
    refuel, empty = ship.fuel_price, ship.design.fuel_capacity - voyage.fuel
    repairs = [
        ("repairs", s, 1, repair_price(game, s, fault == "ruined")) for s, fault in ship.faults.items()
    ]
    repairs.sort(key=lambda want: want[1] not in (LIFE_SUPPORT, DRIVE))
    ammo = [("ammo", s, n, ship.design.guns[s].weapon.ammo_price) for s, n in ship.spent.items()]
    match ware:
        case "fuel":
            # With full tanks, a refined load takes the place of an unrefined one.
            return [("fuel", "", min(1, empty + voyage.unrefined), refuel)]
        case "food":
            return [("food", "", rules.food_lot * game.mouths, rules.ration)]
        case "ammo":
            return ammo
        case "repairs":
            return repairs
        case "hull":
            return [("hull", "", ship.max_hull - ship.hull, rules.hull)]
    vital = [want for want in repairs if want[1] in (LIFE_SUPPORT, DRIVE)]
    first = min(empty, 0 if voyage.fuel else 1)
    food = ("food", "", rules.food_stock * game.mouths - voyage.food, rules.ration)
    more = ("fuel", "", empty - first + voyage.unrefined, refuel)
    return [*vital, ("fuel", "", first, refuel), food, more, *repairs[len(vital) :], *ammo]


def bill(game: Game, ware: str) -> Bill:
    """Return the bill for as much of a ware, or of a whole `restock`, as the credits allow."""
    system, purse, short = game.voyage.system, game.voyage.credits, False
    assert system
    lines: dict[tuple[str, str], Line] = {}
    for kind, name, wanted, base in _wants(game, ware):
        each = price(game, system, base)
        count = min(wanted, purse // each) if each else wanted
        short = short or count < wanted
        if count > 0:
            purse -= count * each
            count += lines[kind, name].count if (kind, name) in lines else 0
            lines[kind, name] = Line(kind, name, count, count * each)
    hull = sum(line.count for line in lines.values() if line.ware == "hull")
    return Bill(
        tuple(lines.values()), game.voyage.credits - purse, ceil(hull / game.rules.ports.hull_a_day), short
    )


def why_not_buy(game: Game, ware: str) -> str | None:
    system = game.voyage.system
    if not (system and system.port):
        return "no_port"
    order = bill(game, ware)
    return None if order.lines else "no_credits" if order.short else "not_needed"


def buy(game: Game, ware: str, log: Log) -> None:
    """Pay the bill for a ware, take delivery, and wait for any work on the hull."""
    ship, voyage, order = game.ship, game.voyage, bill(game, ware)
    items: dict[str, int] = {}
    for line in order.lines:
        items[line.ware] = items.get(line.ware, 0) + line.count
        match line.ware:
            case "fuel":
                voyage.refined += line.count
                voyage.unrefined = min(voyage.unrefined, ship.design.fuel_capacity - voyage.refined)
            case "food":
                voyage.food += line.count
            case "ammo":
                left = {**ship.spent, line.system: ship.spent[line.system] - line.count}
                ship.spent = {system: n for system, n in left.items() if n}
            case "repairs":
                ship.fix(line.system)
            case "hull":
                ship.hull += line.count
    voyage.credits -= order.cost
    log.append(Bought(items, order.cost, order.days))
    pass_days(game, order.days, log)
