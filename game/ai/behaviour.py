"""What a ship's temperament makes of the fight that it is in: whether to run, and whom to go for."""

from game.rules.design import ENGINES, Gun
from game.rules.fight.state import Combatant, Fight
from game.rules.record import Record

_WARD_CAUTION = 4.0


def loaded_guns(ship: Combatant) -> list[Gun]:
    """The weapons that work and have something to fire."""
    guns = ship.design.guns.values()
    if not (ship.faults or ship.disabled or ship.spent):
        return list(guns)
    return [gun for gun in guns if ship.works(gun.system) and ship.ammo(gun.system) != 0]


def is_ward(fight: Fight, ship: Combatant) -> bool:
    return fight.goal.kind == "protect" and fight.goal.target == ship.name


def caution(fight: Fight, ship: Combatant) -> float:
    """What a point of its own hull is worth to a ship, in points of its enemy's."""
    if is_ward(fight, ship) or running(fight, ship):
        return _WARD_CAUTION
    return ship.design.temperament.caution / 100


def running(fight: Fight, ship: Combatant) -> bool:
    """Whether a ship is beaten and can try to get away. One that is held or has no engines fights on."""
    if ship.held or not ship.works(ENGINES):
        return False
    temper = ship.design.temperament
    if is_ward(fight, ship) and (ship.wounds or not loaded_guns(ship)):
        return True
    if temper.flees_wounds is not None and (ship.wounds >= temper.flees_wounds or _toothless(ship)):
        return True
    if temper.flees_losses is None:
        return False
    side = [other.status for other in fight.ships.values() if other.side == ship.side]
    lost = len(side) - side.count("fighting")
    return lost > 0 and 100 * lost >= temper.flees_losses * len(side)


def _toothless(ship: Combatant) -> bool:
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
