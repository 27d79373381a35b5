"""Applies the `Change` that comes of an event or a fight."""

from dataclasses import replace
from typing import TypeVar

from game.rules.design import DRIVE, LIFE_SUPPORT
from game.rules.event_log import Log
from game.rules.game_state import Game, Outcome
from game.rules.parts import Crew
from game.rules.run import crew, deck_edits, market, rewards, sector_setup, yard
from game.rules.run.pursuit import campaign_of, run_of
from game.rules.run.run_events import ChangeApplied, CrewChanged, ShipChanged
from game.rules.run.run_state import Escort
from game.rules.run.stories import Change
from game.rules.travel.days import pass_days

C = TypeVar("C", bound=Change)


def with_hulk_sold(game: Game, change: C) -> C:
    """Return a change with the price of its hulk among its credits."""
    if not change.hulk:
        return change
    price = rewards.prize_money(game, campaign_of(game).friend(change.hulk))
    return replace(change, credits=change.credits + price, hulk="")


def spare_part(game: Game) -> str | None:
    """Return the name of the cheapest part that the ship can do without."""
    design = game.ship.design
    places = design.saleable
    spare = [name for name in places if yard.why_not_remove(game, name) is None]
    if len(design.guns) == 1:
        spare = [name for name in spare if name not in design.guns]
    return min(spare, key=lambda name: design.fittings[places[name]].part.price, default=None)


def apply_change(game: Game, change: Change, member: Crew | None, log: Log, *, then: str = "") -> None:
    """Apply every part of a change.

    `member` is whoever made the roll, if there was one, and `then` a kind of reward to follow its own.
    """
    run, ship, voyage = run_of(game), game.ship, game.voyage
    if change.crew in ("joins", "robot"):
        member = crew.new_recruit(
            game, sector_setup.stream(game, f"crew {run.story}"), robot=change.crew == "robot"
        )
    member = member or game.dice.pick(ship.design.crew)
    _apply_amounts(game, with_hulk_sold(game, change), change.text.replace("{name}", member.name), log)
    _alter_ship(game, change, log)
    alter_deck(game, change, log)
    _alter_crew(game, change, member, log)
    if change.forfeit:
        market.close(game, list(run.contracts), "lapsed", log)
    if change.flag and change.flag not in run.flags:
        run.flags += (change.flag,)
    if change.escort:
        design = campaign_of(game).friend(change.escort)
        run.prizes += (Escort(design, design.chassis.hull),)
    run.cleared = run.cleared or change.passage
    if change.ending:
        game.outcome = Outcome(change.passage, change.ending)
    if change.days:
        voyage.hours = 0
        pass_days(game, change.days, log)
    if not game.outcome:
        rewards.owe(game, change.reward, change.also, then)


def _apply_amounts(game: Game, change: Change, text: str, log: Log) -> None:
    ship, voyage, mouths = game.ship, game.voyage, game.mouths
    credits = max(change.credits, -voyage.credits)
    rations = max(change.food * mouths, -voyage.food)
    hull = max(1 - ship.hull, min(change.hull, ship.max_hull - ship.hull))
    fuel, capacity = max(change.fuel, -voyage.fuel), ship.design.fuel_capacity
    if fuel > 0:
        # A refined load takes the place of an unrefined one, as it does in port.
        fuel = min(fuel, capacity - voyage.refined)
        voyage.refined += fuel
        voyage.unrefined = min(voyage.unrefined, capacity - voyage.refined)
    else:
        remove_fuel(game, -fuel)
    voyage.credits += credits
    voyage.food += rations
    ship.hull += hull
    run_of(game).fleet_day += change.delay
    event = ChangeApplied(
        text, credits, rations // mouths if mouths else 0, fuel, hull, change.days, change.delay
    )
    if event != ChangeApplied(""):
        log.append(event)


def remove_fuel(game: Game, loads: int) -> None:
    """Take loads of fuel from the tanks, the unrefined first."""
    voyage = game.voyage
    unrefined = min(loads, voyage.unrefined)
    voyage.unrefined -= unrefined
    voyage.refined -= loads - unrefined


def _alter_ship(game: Game, change: Change, log: Log) -> None:
    ship = game.ship
    match change.ship:
        case "damaged" if systems := [s for s in ship.undamaged() if s != LIFE_SUPPORT]:
            system = game.dice.pick(systems)
            ship.harm(system, "damaged")
            log.append(ShipChanged("damaged", system))
        case "overhauled":
            ship.faults, ship.spent = {}, {}
            log.append(ShipChanged("overhauled"))
        case "stripped" if part := spare_part(game):
            yard.remove_part(game, part)
            log.append(ShipChanged("stripped", part))
        case "emptied" if ship.items:
            lost, ship.items = ship.items[0], ship.items[1:]
            log.append(ShipChanged("emptied", lost.name))
    if change.rescue:
        ship.fix(DRIVE)
        game.voyage.unrefined = ship.design.fuel_capacity - game.voyage.refined
        log.append(ShipChanged("rescued"))


def alter_deck(game: Game, change: Change, log: Log) -> None:
    if change.deck:
        deck_edits.apply_deck_change(game, change.deck, log)
    for face in change.cards:
        deck_edits.add(game, face, (campaign_of(game).marks[change.marked],) if change.marked else (), log)


def _alter_crew(game: Game, change: Change, member: Crew, log: Log) -> None:
    match change.crew:
        case "hurt":
            crew.hurt(game, member, log)
        case "lost":
            crew.lose(game, member, log)
        case "healed":
            crew.heal(game, log)
        case "joins" | "robot" if crew.has_bunk(game):
            crew.join(game, member, 0, log)
        case "joins" | "robot":
            log.append(CrewChanged(member.name, "no_bunk"))
            crew.give_experience(game, crew.experience_instead_of_recruit(game), log)
    if change.experience:
        crew.give_experience(game, change.experience, log)
