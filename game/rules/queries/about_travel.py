"""Questions about travel in any game: where the ship can jump, the suggested route, and the day's repair."""

from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.dice import TraitCheck
from game.rules.game_state import View
from game.rules.queries.voyage_odds import HireOdds, OptionOdds, RefitOdds, RewardOdds
from game.rules.run import run_default, yard
from game.rules.travel import days, jumps, port, routes
from game.rules.travel.hexes import Hex, distance
from game.rules.travel.jump_odds import JumpOdds, jump_odds


def hexes_in_reach(view: View) -> tuple[Hex, ...]:
    return jumps.targets(view)


def suggested_route(view: View) -> list[Hex]:
    """Return the stops by which Enter would go to the destination. It is empty if there is no route."""
    return run_default.suggested_route(view) if view.run else routes.route(view, view.voyage.destination)


def stop_without_route(view: View) -> Hex | None:
    """Return where Enter would jump if there is no route."""
    return routes.stop_without_route(view, view.voyage.destination)


def view_after_climb(view: View, hours: int) -> View:
    """Return the view with the ship so many hours further out of the gravity well."""
    ahead = view.copy()
    ahead.voyage.hours += hours
    return View(ahead)


def jump_course(view: View, target: Hex) -> jumps.Course:
    """Return the dice and the base chances of a jump to a hex in reach."""
    return jumps.plot(view, target)


def shortest_jump_odds(view: View) -> JumpOdds | None:
    """Return the odds of the shortest jump from here, or None if the ship cannot jump."""
    targets = () if jumps.why_not_jump(view) else jumps.targets(view)
    nearest = min(targets, key=lambda target: distance(view.voyage.at, target), default=None)
    return jump_odds(view, nearest) if nearest else None


def is_stranded(view: View) -> bool:
    return port.stranded(view)


def could_sell_its_way_out(view: View) -> bool:
    """Whether the sale of some one part here would pay for a stranded ship's next jump."""
    sales = [choice for choice in engine.choices(view) if choice.verb == Verb.SELL]
    return any(not port.stranded(view, yard.sale_price(view, choice.what)) for choice in sales)


def fuel_money_spent(view: View, choice: Choice) -> tuple[int, int] | None:
    """Return the price of a load here and what a choice leaves, if that no longer fills empty tanks."""
    voyage = view.voyage
    if view.fight or voyage.fuel or not (voyage.system and voyage.system.port):
        return None
    odds, load = engine.odds(view, choice), port.price(view, voyage.system, view.ship.fuel_price)
    if isinstance(odds, port.Bill):
        spent = 0 if any(line.ware == "fuel" for line in odds.lines) else odds.cost
    else:
        spent = odds.price if isinstance(odds, RefitOdds | RewardOdds | HireOdds | OptionOdds) else 0
    left = voyage.credits - spent
    return (load, left) if left < load <= voyage.credits else None


def returns_to_planet(view: View, choice: Choice) -> bool:
    """Whether a choice between fights undoes the climb that the ship has made."""
    return engine.voyage_choices(view).returns_to_planet(view, choice)


def mend_check(view: View) -> TraitCheck | None:
    """Return the check that each day of a stop for repairs would roll."""
    repair = days.next_repair(view.ship)
    return repair[2] if repair else None
