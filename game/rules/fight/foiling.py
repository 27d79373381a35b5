"""An intent that comes to nothing."""

from game.rules.event_log import Log
from game.rules.fight import talents
from game.rules.fight.events import Foiled
from game.rules.fight.state import Combatant, Fight, Foil, report


def spoil_margin(ship: Combatant) -> int:
    """The hull that a ship must yet lose for its intent to be spoiled; 0 if that cannot happen any more."""
    intent = ship.intent
    if intent is None or ship.foiled or not intent.spoiled_by or (ship.acted and not intent.then):
        return 0
    return max(1, intent.spoiled_by - ship.lost)


def cancel(ship: Combatant, how: Foil) -> None:
    ship.foiled = how
    if ship.intent and ship.intent.effects:
        talents.refresh(ship)


def foil(fight: Fight, ship: Combatant, how: Foil, log: Log) -> None:
    if ship.face_down:
        cancel(ship, how)
    elif ship.intent and not ship.foiled:
        cancel(ship, how)
        report(log, ship, Foiled(ship.name, fight.round, ship.intent.name, how))
