"""How a ship that decides for itself weighs its own safety, and narrows a fight to its prey."""

from game.rules.fight.state import Combatant, Fight
from game.rules.fight.temper import beaten, can_leave, loaded_guns
from game.rules.record import Record

_WARD_CAUTION = 4.0


def is_ward(fight: Fight, ship: Combatant) -> bool:
    return fight.goal.kind == "protect" and fight.goal.target == ship.name


def caution(fight: Fight, ship: Combatant) -> float:
    """What a point of its own hull is worth to a ship, in points of its enemy's."""
    if is_ward(fight, ship) or running(fight, ship):
        return _WARD_CAUTION
    return ship.design.temperament.caution / 100


def running(fight: Fight, ship: Combatant) -> bool:
    """Whether a ship is beaten and can try to get away. One that is held or has no engines fights on."""
    if not can_leave(ship):
        return False
    return (is_ward(fight, ship) and bool(ship.wounds or not loaded_guns(ship))) or beaten(fight, ship)


def can_swallow(fight: Fight, ship: Combatant, foe: Combatant) -> bool:
    """Whether any ship on its side has a working beam and a bay large enough for an enemy."""
    return any(
        friend.side == ship.side
        and friend.design.chassis.size > foe.design.chassis.size
        and any(gun.weapon.family == "beam" for gun in loaded_guns(friend))
        for friend in fight.fighting()
    )


def narrowed(fight: Fight, ship: Combatant, foe: Combatant) -> Fight:
    """The fight as if a ship had this one enemy, so that the standing orders aim at nothing else."""
    duel = Record.copy(fight)
    duel.ships = {name: s for name, s in fight.ships.items() if s.side == ship.side or s is foe}
    return duel
