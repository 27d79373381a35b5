"""Changing the ship: fitting a part, selling one, and trading up to a larger hull."""

from dataclasses import replace
from math import fsum

from game.rules.choice import Choice, Offer, Verb
from game.rules.design import Design
from game.rules.events import Log
from game.rules.fight.crewing import assign, free_hands, slot_actions
from game.rules.fight.gunnery import line_up
from game.rules.fight.state import Combatant
from game.rules.parts import Fitting, Part
from game.rules.run import crew
from game.rules.run.odds import Figures, RefitOdds
from game.rules.run.pursuit import campaign_of, run_of
from game.rules.run.run_events import Refitted
from game.rules.run.run_state import Market
from game.rules.state import Game
from game.rules.travel import port

FIXED = "fixed "
"""Before a weapon's name, for its fixed mount."""
PRACTICE_AC = 17
"""Of the practice target that firepower is measured on, at short range and with advantage."""
_PRACTICE_HULL = 1000


def fitting_named(game: Game, name: str) -> Fitting:
    part = campaign_of(game).part(name.removeprefix(FIXED))
    return Fitting(part, "fixed" if name.startswith(FIXED) else "turret")


def saleable(design: Design) -> dict[str, int]:
    """Where each part that could be sold sits among the fittings: weapons by system, the rest by name."""
    guns = iter(design.guns)
    return {
        next(guns) if fitting.part.weapon else fitting.part.name: place
        for place, fitting in enumerate(design.fittings)
        if fitting.part.kind != "drive"
    }


def refitted(game: Game, choice: Choice) -> Design:
    """The ship as it would be after `fit`, `sell`, `trade`, or `take` of a part."""
    design = game.ship.design
    if choice.verb == Verb.TRADE:
        return replace(design, chassis=campaign_of(game).chassis[choice.what])
    if choice.verb == Verb.SELL:
        place = saleable(design)[choice.what]
        return replace(design, fittings=design.fittings[:place] + design.fittings[place + 1 :])
    return replace(design, fittings=(*design.fittings, fitting_named(game, choice.what)))


def shots_a_round(game: Game, design: Design) -> int:
    """How many weapons the crew can fire in a round."""
    return len(slot_actions(Combatant(design.name, game.rules, design, design.chassis.hull)))


def _firepower(ship: Combatant) -> float:
    """What a round's shots at a practice target do on average, with the best hands on the best weapons."""
    design, chassis = (
        ship.design,
        replace(ship.design.chassis, agility=PRACTICE_AC - ship.rules.ships.base_ac),
    )
    mark = Combatant(
        "", ship.rules, Design("", replace(chassis, hull=_PRACTICE_HULL), (), ()), _PRACTICE_HULL
    )
    shots_a_round = free_hands(ship)
    guns = sorted(design.guns.values(), key=lambda gun: -line_up(ship, gun, mark, ship.pilot).harm()[0])
    return round(
        fsum([line_up(ship, gun, mark, hand).harm()[0] for gun, hand in assign(guns, shots_a_round)]), 1
    )


def figures(game: Game, design: Design) -> Figures:
    ship = Combatant(design.name, game.rules, design, design.chassis.hull, initiative=1, range="short")
    return Figures(
        ship.max_hull, ship.ac, ship.agility, ship.shielding, design.sensors or 0, _firepower(ship),
        design.fuel_capacity, design.total("cargo"), design.total("passengers"), crew.bunks(game, design),
        design.slots_used, design.chassis.slots,
    )  # fmt: skip


def free_room(game: Game, design: Design, kind: str) -> int:
    """The seats, for passengers, or else the tons that contracts leave free."""
    seated = kind == "passengers"
    taken = sum(c.size for c in run_of(game).contracts if (c.kind == "passengers") == seated)
    return design.total("passengers" if seated else "cargo") - taken


def list_price(game: Game, fitting: Fitting) -> int:
    percent = campaign_of(game).market.fixed if fitting.mount == "fixed" else 100
    return fitting.part.price * percent // 100


def price(game: Game, choice: Choice) -> int:
    """What a refit costs; below zero for a sale."""
    rules, ship, system = campaign_of(game).market, game.ship, game.voyage.system
    design = ship.design
    if choice.verb == Verb.TAKE:
        return 0
    if choice.verb == Verb.SELL:
        fitting = design.fittings[saleable(design)[choice.what]]
        worth, fault = list_price(game, fitting) * rules.resale // 100, ship.faults.get(choice.what)
        if weapon := fitting.part.weapon:
            worth -= ship.spent.get(choice.what, 0) * weapon.ammo_price
        return 0 if fault == "ruined" else -max(0, worth - (game.rules.ports.repair if fault else 0))
    assert system
    if choice.verb == Verb.TRADE:
        old = design.chassis.price * max(0, 100 - rules.scar * ship.scars) // 100
        new = campaign_of(game).chassis[choice.what].price
        return port.price(game, system, (new - old) * rules.hull_price // 100)
    fitting = fitting_named(game, choice.what)
    kind = fitting.part.kind
    owned = sum(f.part.kind == kind for f in design.fittings) if kind in ("armor", "shields") else 0
    return port.price(game, system, list_price(game, fitting) * (100 + rules.rising * owned) // 100)


def is_fitted(game: Game, part: Part) -> bool:
    return any(fitting.part.name == part.name for fitting in game.ship.design.fittings)


def why_not(game: Game, choice: Choice) -> str | None:
    if choice.verb == Verb.SELL:
        kind = game.ship.design.fittings[saleable(game.ship.design)[choice.what]].part.kind
        if kind == "weapon" and len(game.ship.design.guns) == 1 and not _replacement_in_sight(game):
            return "last_weapon"
        in_use = kind in ("cargo", "passengers") and free_room(game, refitted(game, choice), kind) < 0
        return "in_use" if in_use else None
    after = refitted(game, choice)
    if choice.what.removeprefix(FIXED) in campaign_of(game).rare_parts and is_fitted(
        game, after.fittings[-1].part
    ):
        return "have_one"
    if after.overfull:
        return "no_slots"
    if after.overarmored:
        return "armor_limit"
    return "no_credits" if price(game, choice) > game.voyage.credits else None


def _replacement_in_sight(game: Game) -> bool:
    run = run_of(game)
    names = [reward.name for reward in run.rewards if reward.kind == "part"]
    stock = names if run.rewards else run.markets.get(game.voyage.at, Market()).parts
    return any(fitting_named(game, name).part.weapon for name in stock)


def sales(game: Game) -> Offer:
    return {(choice := Choice(Verb.SELL, name)): why_not(game, choice) for name in saleable(game.ship.design)}


def offer(game: Game, market: Market) -> Offer:
    wares = []
    for name in market.parts:
        weapon = campaign_of(game).part(name).weapon
        wares.append(Choice(Verb.FIT, name))
        if weapon and weapon.damage.count:
            wares.append(Choice(Verb.FIT, FIXED + name))
    if market.hull and campaign_of(game).chassis[market.hull].size > game.ship.design.chassis.size:
        wares.append(Choice(Verb.TRADE, market.hull))
    return {choice: why_not(game, choice) for choice in wares} | sales(game)


def odds(game: Game, choice: Choice) -> RefitOdds:
    before, after = game.ship.design, refitted(game, choice)
    return RefitOdds(price(game, choice), figures(game, before), figures(game, after))


def rebuild(game: Game, choice: Choice) -> None:
    """Make the change. Faults and magazines follow their weapons, whose numbers may shift."""
    ship, voyage, after = game.ship, game.voyage, refitted(game, choice)
    kept = [name for name in ship.design.guns if (choice.verb, choice.what) != ("sell", name)]
    names = dict(zip(kept, after.guns, strict=False))
    gone = set(ship.design.systems) - set(after.systems) | set(ship.design.guns)
    ship.faults = {names.get(s, s): f for s, f in ship.faults.items() if s in names or s not in gone}
    ship.spent = {names[s]: shots for s, shots in ship.spent.items() if s in names}
    if choice.verb == Verb.TRADE:
        ship.hull, ship.scars = after.chassis.hull, 0
    ship.design = after
    voyage.refined = min(voyage.refined, after.fuel_capacity)
    voyage.unrefined = min(voyage.unrefined, after.fuel_capacity - voyage.refined)


def perform(game: Game, choice: Choice, log: Log) -> None:
    cost = price(game, choice)
    rebuild(game, choice)
    game.voyage.credits -= cost
    log.append(Refitted(choice.verb, choice.what, cost))
