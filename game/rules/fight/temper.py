"""What a ship's temperament makes of the fight that it is in: whether to run, and whom to go for."""

from game.rules.design import ENGINES, Gun
from game.rules.fight.state import Combatant, Fight


def loaded_guns(ship: Combatant) -> list[Gun]:
    """The weapons that work and have something to fire."""
    guns = ship.design.guns.values()
    if not (ship.faults or ship.disabled or ship.spent):
        return list(guns)
    return [gun for gun in guns if ship.works(gun.system) and ship.ammo(gun.system) != 0]


def can_leave(ship: Combatant) -> bool:
    return not ship.held and ship.works(ENGINES)


def beaten(fight: Fight, ship: Combatant) -> bool:
    """Whether a ship has had enough."""
    temper = ship.design.temperament
    if temper.flees_wounds is not None and (ship.wounds >= temper.flees_wounds or has_no_weapon_left(ship)):
        return True
    if temper.flees_losses is None:
        return False
    side = [other.status for other in fight.ships.values() if other.side == ship.side]
    side = [status for status in side if status != "waiting"]
    lost = len(side) - side.count("fighting")
    return lost > 0 and 100 * lost >= temper.flees_losses * len(side)


def has_no_weapon_left(ship: Combatant) -> bool:
    """Whether it has no weapon that its crew could bring back into this fight."""
    if not (ship.faults or ship.spent):
        return not ship.design.guns
    return all(ship.faults.get(system) == "ruined" or ship.ammo(system) == 0 for system in ship.design.guns)


def prey(fight: Fight, ship: Combatant, foes: list[Combatant]) -> Combatant | None:
    """The enemy that a ship singles out, or None if it takes the best shot."""
    match ship.design.temperament.prey:
        case "weakest":
            return min(foes, key=lambda foe: foe.hull, default=None)
        case "largest":
            return max(foes, key=lambda foe: foe.design.chassis.size, default=None)
        case "raider":
            raiders = [foe for foe in foes if foe.aim and foe.aim != ship.name]
            return max(raiders, key=lambda foe: foe.aim == fight.goal.target, default=None)
    return None
