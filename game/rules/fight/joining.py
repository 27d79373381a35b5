"""A ship as it joins a fight."""

from game.rules.design import Design
from game.rules.fight import talents
from game.rules.fight.state import Combatant, Fight
from game.rules.scenario import Side
from game.rules.ship import Ship


def combatant(ship: Ship, name: str, side: Side, *, flown: bool = False) -> Combatant:
    """`flown` is for the player's own. In a standard fight, every ship has a deck."""
    design = ship.design
    if (stations := ship.rules.stations) and not design.deck:
        design = design.with_deck(stations.deck if flown else stations.other_deck)
    fighter = Combatant(name, ship.rules, design, ship.hull, ship.faults, ship.spent, ship.scars, side)
    fighter.deck, fighter.items = design.deck, ship.items
    if design.phases:
        talents.refresh(fighter)
    return fighter


def add_reserve(fight: Fight, design: Design, side: Side) -> None:
    """Have a ship wait to join as the next round starts, under a name that no other has."""
    name, number = design.name, sum([ship.design.name == design.name for ship in fight.ships.values()])
    while number or name in fight.ships:
        number += 1
        if (name := f"{design.name} {number}") not in fight.ships:
            break
    ship = combatant(Ship(name, fight.rules, design, design.chassis.hull), name, side)
    ship.arrives, ship.called = fight.round + 1, True
    fight.ships = {**fight.ships, name: ship}
