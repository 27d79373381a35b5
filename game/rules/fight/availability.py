"""Why a ship cannot take a speed, a move or a slot action. Each reason is a code that `words/` explains."""

from collections.abc import Iterator

from game.rules.choice import Choice, Verb
from game.rules.design import ENGINES
from game.rules.fight.damage import working_systems
from game.rules.fight.gunnery import why_not_bearing, why_not_ready
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.turns import by_need
from game.rules.tables import Speed

HOLD = Choice(Verb.HOLD)
OUTRUN = Choice(Verb.OUTRUN)
ORDERS = Choice(Verb.ORDERS)
END = Choice(Verb.END)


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
    return (
        by_need(target, working_systems(target)) if target.status == "fighting" == fight.actor.status else []
    )


def shots(fight: Fight, ship: Combatant) -> Iterator[tuple[Choice, str | None]]:
    """Every weapon at every enemy, as yet without a gunner, and why it cannot fire."""
    foes = fight.foes(ship)
    for system, gun in ship.design.guns.items():
        if reason := why_not_ready(ship, gun) or (None if foes else "no_target"):
            yield Choice(Verb.FIRE, system), reason
        else:
            for foe in foes:
                yield Choice(Verb.FIRE, system, foe.name), why_not_bearing(ship, gun, foe)


def why_no_shot(fight: Fight, ship: Combatant) -> str | None:
    """Why a ship that has not fired could not have; None if it could, or carries no weapon."""
    reasons = [reason for _, reason in shots(fight, ship)]
    if ship.range == "out" and reasons:
        return "out_of_range"
    return None if None in reasons or not reasons else reasons[0]
