"""The choices between fights that every game has: climb, jump, skim, buy, repair and drift."""

from dataclasses import dataclass

from game.rules.choice import Choice, Offer, Verb
from game.rules.design import DRIVE, LIFE_SUPPORT
from game.rules.events import Log
from game.rules.state import Game, Outcome
from game.rules.travel import jumps, port
from game.rules.travel.days import death_chance, next_repair, pass_days
from game.rules.travel.jump_odds import JumpOdds, jump_odds
from game.rules.travel.routes import next_stop
from game.rules.travel.travel_events import Climbed, Skimmed, Waited

CLIMB = Choice(Verb.CLIMB)
CLIMB_OUT = Choice(Verb.CLIMB, "out")
SKIM = Choice(Verb.SKIM)
RESTOCK = Choice(Verb.RESTOCK)
MEND = Choice(Verb.MEND)
DRIFT = Choice(Verb.DRIFT)

_MENDING_DAYS = 7
"""The longest that one `mend` keeps at a system before asking again."""


@dataclass(frozen=True)
class ClimbOdds:
    hours: int
    risk: float
    """Of a catastrophic jump afterwards."""


@dataclass(frozen=True)
class SkimOdds:
    loads: int
    refined: bool
    days: int
    death: float


@dataclass(frozen=True)
class MendOdds:
    system: str
    who: str
    chance: float
    """Each day."""
    most_days: int


TravelOdds = JumpOdds | ClimbOdds | SkimOdds | MendOdds | port.Bill


def stranded(game: Game) -> bool:
    """Whether the ship has no way to jump again."""
    ship, voyage = game.ship, game.voyage
    if DRIVE not in ship.design.systems or not jumps.targets(game):
        return True
    lost = ship.faults.get(DRIVE) == "ruined" or (not ship.works(DRIVE) and not ship.crew)
    return port.stranded_at(game, voyage.at, voyage.fuel, lost)


def jump_offer(game: Game) -> Offer:
    if reason := jumps.why_not_jump(game):
        return {} if reason == "no_map" else {Choice(Verb.JUMP): reason}
    return {Choice(Verb.JUMP, target): None for target in jumps.targets(game)}


def _why_not_skim(game: Game) -> str | None:
    system = game.voyage.system
    if not (system and system.gas_giant):
        return "no_gas_giant"
    return None if game.voyage.fuel < game.ship.design.fuel_capacity else "tanks_full"


def offer(game: Game) -> Offer:
    system, result = game.voyage.system, Offer()
    if system and system.port:
        result[RESTOCK] = port.why_not_buy(game, port.RESTOCK)
        result.update({Choice(Verb.BUY, ware): port.why_not_buy(game, ware) for ware in port.WARES})
    result[SKIM] = _why_not_skim(game)
    result[MEND] = None if next_repair(game.ship) else "nothing_damaged"
    if stranded(game):
        result[DRIFT] = None
    result[CLIMB_OUT] = result[CLIMB] = None if jumps.hours_to_climb(game) else "out_of_well"
    return result | jump_offer(game)


def perform(game: Game, choice: Choice, log: Log) -> None:
    voyage = game.voyage
    match choice.verb:
        case "jump":
            jumps.jump(game, choice.what, log)
        case "climb":
            voyage.hours += _climb(game, choice).hours
            log.append(Climbed(voyage.hours, jumps.well_risk(game)))
        case "restock" | "buy":
            port.buy(game, choice.what or port.RESTOCK, log)
        case "skim":
            haul = _skim(game)
            if haul.refined:
                voyage.refined += haul.loads
            else:
                voyage.unrefined += haul.loads
            voyage.hours = 0
            log.append(Skimmed(haul.loads, haul.refined, haul.days))
            pass_days(game, haul.days, log)
        case "mend":
            start, faults = voyage.day, len(game.ship.faults)
            while len(game.ship.faults) == faults and voyage.day - start < _MENDING_DAYS and not game.outcome:
                pass_days(game, 1, log)
            log.append(Waited(voyage.day - start, adrift=False))
        case "drift":
            start = voyage.day
            pass_days(game, game.rules.travel.drifting_days, log)
            log.append(Waited(voyage.day - start, adrift=True))
            game.outcome = game.outcome or Outcome(False, "adrift")


def _climb(game: Game, choice: Choice) -> ClimbOdds:
    left = jumps.hours_to_climb(game)
    hours = left if choice == CLIMB_OUT else min(1, left)
    return ClimbOdds(hours, min(1.0, (left - hours) / game.rules.travel.well_hours))


def _skim(game: Game) -> SkimOdds:
    ship, days = game.ship, game.rules.travel.skim_days
    loads = ship.design.fuel_capacity - game.voyage.fuel
    return SkimOdds(loads, ship.amount("refinery") > 0, days, death_chance(game, ship, {days: 1.0}))


def odds(game: Game, choice: Choice) -> TravelOdds | None:
    match choice.verb:
        case "jump":
            return jump_odds(game, choice.what)
        case "climb":
            return _climb(game, choice)
        case "restock" | "buy":
            return port.bill(game, choice.what or port.RESTOCK)
        case "skim":
            return _skim(game)
        case "mend" if repair := next_repair(game.ship):
            return MendOdds(repair[0], repair[1].name, repair[2].chance(), _MENDING_DAYS)
    return None


def upkeep(game: Game) -> Choice | None:
    """The chore that a careful captain would see to before leaving, if there is one."""
    ship, voyage, system = game.ship, game.voyage, game.voyage.system
    if system and system.port:
        food = game.food_days
        lines = port.bill(game, port.RESTOCK).lines
        hungry = food is not None and food < game.rules.ports.food_stock - game.rules.ports.food_lot
        if any(line.ware != "food" or hungry for line in lines):
            return RESTOCK
        mending = port.bill(game, "hull")
        if ship.wounds and mending.lines and (food is None or food > mending.days):
            return Choice(Verb.BUY, "hull")
    if (repair := next_repair(ship)) and repair[0] in (DRIVE, LIFE_SUPPORT) and not stranded(game):
        return MEND
    if voyage.fuel == 0 and _why_not_skim(game) is None:
        return SKIM
    return None


def default(game: Game) -> Choice:
    """Upkeep, then the climb, then the next jump of the route."""
    if chore := upkeep(game):
        return chore
    if jumps.why_not_jump(game) or not (target := next_stop(game, game.voyage.destination)):
        return DRIFT if stranded(game) else MEND if next_repair(game.ship) else Choice(Verb.BUY, "fuel")
    return CLIMB_OUT if jumps.hours_to_climb(game) else Choice(Verb.JUMP, target)
