"""Lost hull, wounds and their table, and leaving the fight."""

from math import fsum

from game.rules.design import DRIVE, ROBOT, SENSORS, THRUSTERS
from game.rules.dice import totals
from game.rules.effects import NO_TAGS, Tags
from game.rules.event_log import Log
from game.rules.fight import talents
from game.rules.fight.events import FightEnded, PhaseBegun, ShipOut, Wound
from game.rules.fight.foiling import foil, spoil_margin
from game.rules.fight.naming import claim_name
from game.rules.fight.state import Combatant, Ending, Fight, Status, report
from game.rules.fight.triggers import notify
from game.rules.ship import Fault
from game.rules.tables import WoundEffect


def lose_hull(ship: Combatant, amount: int) -> int:
    """Take hull off a ship, and return how many new wounds that is. `after_damage` must follow."""
    before = ship.wounds
    if ship.rules.stations:
        ship.lost += min(amount, ship.hull)
    ship.hull = max(0, ship.hull - amount)
    ship.shaken = ship.shaken or amount > 0
    return ship.wounds - before


def after_damage(
    fight: Fight,
    ship: Combatant,
    wounds: int,
    log: Log,
    attacker: Combatant | None = None,
    shot: Tags = NO_TAGS,
) -> None:
    """Destroy a ship that has just lost the last of its hull, or else roll its new wounds."""
    if ship.hull == 0:
        if ship.phases_left:
            _next_phase(fight, ship, log)
        else:
            take_out(fight, ship, "destroyed", log)
        if attacker and attacker.side != ship.side:
            notify(fight, attacker, "kill", log, shot=shot)
        return
    if ship.intent and spoil_margin(ship) and ship.lost >= ship.intent.spoiled_by:
        foil(fight, ship, "spoiled", log)
    notify(fight, ship, "damaged", log, attacker)
    for _ in range(wounds):
        if fight.observer is None and not ship.design.phases:
            _wound(fight, ship, log)
        notify(fight, ship, "wound", log, attacker)


def _next_phase(fight: Fight, ship: Combatant, log: Log) -> None:
    """A boss loses a section. What was broken went with it, and nothing more reaches the boss this round."""
    if not ship.acted or (ship.intent and ship.intent.then):
        foil(fight, ship, "broken", log)
    ship.stage, ship.hull, ship.sheltered = ship.stage + 1, ship.max_hull, True
    ship.faults, ship.disabled = {}, {}
    talents.refresh(ship)
    log.append(PhaseBegun(ship.name, fight.round, ship.design.phases[ship.stage].name, ship.phases_left))


def gun_risk(fight: Fight, ship: Combatant, system: str) -> float:
    """Return the chance that a wound breaks one working weapon of a ship, or its shields or engines."""
    if ship.design.phases:
        return 0.0
    chances: dict[WoundEffect, float] = {}
    for roll, chance in totals(2, 6).items():
        effect = fight.rules.turns.wounds[roll]
        chances[effect] = chances.get(effect, 0.0) + chance
    stakes = [(_at_stake(fight, ship, effect)[0], p) for effect, p in chances.items() if effect != "engine"]
    return fsum([chance / len(systems) for systems, chance in stakes if system in systems])


def working_systems(ship: Combatant) -> list[str]:
    return [system for system in ship.design.systems if ship.works(system)]


def _wound(fight: Fight, ship: Combatant, log: Log) -> None:
    faces = fight.dice.roll(2, 6)
    effect = fight.rules.turns.wounds[sum(faces)]
    ship.wounds_taken += 1
    ship.scars += effect == "maimed"
    candidates, fault = _at_stake(fight, ship, effect)
    system = fight.dice.pick(candidates) if candidates else None
    if system:
        ship.harm(system, fault)
        ship.show(system)
    report(
        log, ship, Wound(ship.name, fight.round, sum(faces), effect, system, fault if system else None, faces)
    )


def _at_stake(fight: Fight, ship: Combatant, effect: WoundEffect) -> tuple[list[str], Fault]:
    """The systems of which a wound breaks one, and how badly."""
    match effect:
        case "maimed":
            return [], "offline"
        case "offline":
            return working_systems(ship), "offline"
        case "internal":
            return [s for s in ship.undamaged() if s not in (SENSORS, ROBOT)], "damaged"
        case "engine":
            if ship.has_working(DRIVE) and fight.dice.d(2) == 1:
                return [DRIVE], "offline"
            return [] if THRUSTERS in ship.faults else [THRUSTERS], "damaged"
        case "cockpit":
            return [s for s in working_systems(ship) if s in (SENSORS, ROBOT, *ship.design.guns)], "offline"


def take_out(fight: Fight, ship: Combatant, status: Status, log: Log) -> None:
    """Take a ship out of the fight, and end the fight if that settles it."""
    ship.status = status
    ship.hidden = False
    claim_name(fight, ship)
    for other in fight.ships.values():
        if ship.name in other.locks:
            other.locks = {name: last for name, last in other.locks.items() if name != ship.name}
    log.append(ShipOut(ship.name, fight.round, status))
    if ship is fight.player:
        end(fight, "escaped" if status == "gone" else "destroyed" if ship.hull == 0 else "captured", log)
    elif not any(s.side == "enemy" and s.status in ("fighting", "waiting") for s in fight.ships.values()):
        end(fight, "victory", log)
    elif fight.goal.ship == ship.name and (status != "gone" or fight.goal.kind == "capture"):
        end(fight, "decided", log)


def end(fight: Fight, ending: Ending, log: Log) -> None:
    if fight.ending is None:
        fight.ending = ending
        log.append(FightEnded(fight.round, ending))
