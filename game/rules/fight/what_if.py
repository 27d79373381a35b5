"""A copy of one ship as a choice would leave it, made by the same functions that carry the choice out."""

from game.rules.cards import Card
from game.rules.fight import hands, turns
from game.rules.fight.state import Combatant
from game.rules.tables import Speed


def at_speed(ship: Combatant, speed: Speed) -> Combatant:
    ship = ship.copy()
    hands.set_speed(ship, speed)
    return ship


def playing(ship: Combatant, card: Card) -> Combatant:
    """The ship on playing a card, before its turn starts."""
    ship = ship.copy()
    hands.apply_card(ship, card)
    return ship


def at_its_turn(ship: Combatant) -> Combatant:
    """The ship as it starts its turn, if no complication strikes."""
    ship = ship.copy()
    turns.prepare(ship)
    return ship


def ready_to_fire(ship: Combatant, card: Card) -> Combatant:
    """The ship on a card, with its guns as its turn will find them and its defences as they are now."""
    ship = playing(ship, card)
    turns.prepare_guns(ship)
    return ship


def after_maneuver(ship: Combatant, target: Combatant, *, won: bool) -> Combatant:
    ship = ship.copy()
    turns.settle_maneuver(ship, target, won)
    return ship
