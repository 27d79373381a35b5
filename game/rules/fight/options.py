"""What the ship that is to decide may choose, and why not the rest."""

from collections.abc import Iterator

from game.rules.cards import highest_first
from game.rules.choice import Choice, Offer
from game.rules.design import ENGINES
from game.rules.fight.actions import by_need
from game.rules.fight.checks import sweep_difficulty
from game.rules.fight.damage import working_systems
from game.rules.fight.gunnery import why_not_bearing, why_not_ready
from game.rules.fight.state import Combatant, Fight
from game.rules.tables import Speed

HOLD = Choice("hold")
OUTRUN = Choice("outrun")
ORDERS = Choice("orders")
END = Choice("end")


def why_not_speed(ship: Combatant, speed: Speed) -> str | None:
    if speed == "slow":
        return None
    return "no_engines" if not ship.works(ENGINES) else "ambushed" if ship.ambushed else None


def why_not_outrun(ship: Combatant) -> str | None:
    return "held" if ship.held else None if ship.pace == "full" else "not_full_run"


def why_not_repair(ship: Combatant, system: str) -> str | None:
    return "ruined" if ship.faults[system] == "ruined" else "disabled" if system in ship.disabled else None


def why_not_scan(ship: Combatant, target: Combatant | None) -> str | None:
    if not any(member.name in ship.idle for member in ship.scanners):
        return "no_crew" if ship.scanners else "no_sensors"
    return "scanned" if target and target.scanned and ship.amount("lock") <= 0 else None


def emp_targets(fight: Fight) -> list[str]:
    """The systems that the EMP hit can disable, the most telling first."""
    target = fight.ships[fight.actor.aim]
    return by_need(target, working_systems(target))


def _tasks(fight: Fight, ship: Combatant) -> Iterator[tuple[Choice, str | None]]:
    """Every slot action, as yet without anyone to do it."""
    foes = fight.foes(ship)
    for system, gun in ship.design.guns.items():
        if reason := why_not_ready(ship, gun) or (None if foes else "no_target"):
            yield Choice("fire", system), reason
        else:
            for foe in foes:
                yield Choice("fire", system, foe.name), why_not_bearing(ship, gun, foe)
    for system in ship.faults:
        yield Choice("repair", system), why_not_repair(ship, system)
    for foe in foes:
        yield Choice("scan", "", foe.name), why_not_scan(ship, foe)
    if sweep_difficulty(fight, ship) is not None:
        yield Choice("scan"), why_not_scan(ship, None)


def can_act(fight: Fight, ship: Combatant) -> bool:
    return bool(ship.idle) and any(reason is None for _, reason in _tasks(fight, ship))


def why_no_shot(fight: Fight, ship: Combatant) -> str | None:
    """Why a ship that has not fired could not have; None if it could, or carries no weapon."""
    reasons = [reason for task, reason in _tasks(fight, ship) if task.verb == "fire"]
    if ship.range == "out" and reasons:
        return "out_of_range"
    return None if None in reasons or not reasons else reasons[0]


def offer(fight: Fight) -> Offer:
    ship = fight.actor
    match fight.phase:
        case "speed":
            return {Choice("speed", speed): why_not_speed(ship, speed) for speed in fight.rules.rounds.speeds}
        case "card":
            cards = highest_first(ship.hand) + ship.sleeve
            return {Choice("card", card): None if card in ship.playable else "stuck" for card in cards}
        case "sleeve":
            return {Choice("sleeve", card): None for card in ship.playable}
        case "move":
            moves = [HOLD, *(Choice("maneuver", "", foe.name) for foe in fight.foes(ship))]
            return {**dict.fromkeys(moves), OUTRUN: why_not_outrun(ship)}
        case "emp":
            return {Choice("disable", system): None for system in emp_targets(fight)}
        case "act":
            result: Offer = {ORDERS: None}
            scanners = [member.name for member in ship.scanners]
            for task, reason in _tasks(fight, ship):
                if reason:
                    result[task] = reason
                    continue
                for who in ship.idle:
                    if task.verb != "scan" or who in scanners:
                        result[task._replace(who=who)] = None
            return {**result, END: None}
