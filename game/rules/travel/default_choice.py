"""What Enter does between fights, in any game: upkeep first, then the way to the destination."""

from game.rules.choice import Choice, Verb
from game.rules.design import DRIVE, LIFE_SUPPORT
from game.rules.game_state import Game
from game.rules.travel import jumps, port
from game.rules.travel.days import next_repair
from game.rules.travel.port import stranded
from game.rules.travel.routes import next_stop
from game.rules.travel.travel_choices import CLIMB_OUT, DRIFT, MEND, RESTOCK, SKIM, why_not_skim


def upkeep(game: Game) -> Choice | None:
    """Return the purchase, repair or refuelling that should come before leaving, if there is one."""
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
    if voyage.fuel == 0 and why_not_skim(game) is None:
        return SKIM
    return None


def default(game: Game) -> Choice:
    """Return the upkeep that is due, or else the climb, or else the next jump of the route."""
    if chore := upkeep(game):
        return chore
    if jumps.why_not_jump(game) or not (target := next_stop(game, game.voyage.destination)):
        return DRIFT if stranded(game) else MEND if next_repair(game.ship) else Choice(Verb.BUY, "fuel")
    return CLIMB_OUT if jumps.hours_to_climb(game) else Choice(Verb.JUMP, target)
