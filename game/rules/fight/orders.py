"""Sensible orders for a whole crew, and the default of every prompt in a fight.

Everything here reads only what the ship's side knows, so it gives the same answer on a view.
"""

from math import fsum

from game.rules.choice import Choice, Verb
from game.rules.design import DRIVE, ENGINES, ROBOT, SHIELDS, Gun
from game.rules.dice import d20_chance
from game.rules.fight import availability, checks
from game.rules.fight.crewing import assign, free_hands
from game.rules.fight.gunnery import Shot, hit_chance, line_up, why_not_bearing, why_not_ready
from game.rules.fight.hands import usual_pick
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.what_if import after_maneuver
from game.rules.parts import Crew

# What things are worth, in points of hull taken from an enemy.
_KILL = 8.0
_SYSTEM = 7.0
_CAPTURE = 25.0
_HOLD = 1.5
_FINDING = 5.0
_LOADOUT = 0.2
_REPAIRS = {ENGINES: 7.0, SHIELDS: 4.0, DRIVE: 1.0, ROBOT: 3.0}
_LEAST_ORDNANCE_CHANCE = 0.3
_SAME_TARGET = 1.15

RatedShot = tuple[float, Gun, Combatant, Shot]
"""What a shot is worth, its weapon, its target and its figures."""


def shot_worth(fight: Fight, ship: Combatant, gun: Gun, foe: Combatant, shot: Shot, edge: int = 0) -> float:
    """What a shot is worth, with `edge` more to hit."""
    chance, weapon = hit_chance(shot.needed - edge), gun.weapon
    wanted = fight.goal.kind == "capture" and fight.goal.target == foe.name
    if weapon.disables:
        return chance * _SYSTEM * weapon.disables * (2 if wanted else 1) / (1 + len(foe.disabled) / 2)
    if weapon.family == "beam":
        prize = _CAPTURE * (2 if wanted else 1) if checks.capturable(ship, foe) else _HOLD
        return chance * checks.beam_contest(ship, foe).chance() * prize
    if weapon.ammo and chance < _LEAST_ORDNANCE_CHANCE and ship.ammo(gun.system) is not None:
        return 0.0
    damage, kill = shot.harm(edge)
    if wanted:
        return 0.0 if kill > chance / 10 or checks.capturable(ship, foe) else damage
    return damage + kill * _KILL


def best_shots(fight: Fight, ship: Combatant, gunner: Crew, foes: list[Combatant]) -> list[RatedShot]:
    """The best target of each weapon worth firing, the best weapon first. A crew keeps to its target."""
    shots = []
    for gun in ship.design.guns.values():
        if why_not_ready(ship, gun):
            continue
        best, most = None, 0.0
        for foe in foes:
            if why_not_bearing(ship, gun, foe) is None:
                shot = line_up(ship, gun, foe, gunner)
                worth = shot_worth(fight, ship, gun, foe, shot)
                if (score := worth * _SAME_TARGET if foe.name == ship.aim else worth) > most:
                    best, most = (worth, gun, foe, shot), score
        if best:
            shots.append(best)
    if len(shots) > 1:
        shots.sort(key=lambda entry: -entry[0])
    return shots


def plan(fight: Fight, ship: Combatant) -> list[Choice]:
    """A slot action for each idle hand that has a use: repairs first, then a scan, then the shots."""
    if not ship.idle:
        return []
    hands = free_hands(ship)
    shots = best_shots(fight, ship, hands[0], fight.foes(ship))
    chores = []
    for verb, what, target, worth in _chores(fight, ship, shots):
        # Whoever takes on a chore leaves the least of the manned guns silent.
        silenced = shots[len(hands) - 1][0] if len(shots) >= len(hands) else 0.0
        best, most = None, silenced
        for place, member in enumerate(hands):
            gain = worth * _chance(fight, ship, verb, what or target, member)
            if place < len(shots):
                gain -= shots[place][0] * (member.dex - hands[min(len(shots), len(hands) - 1)].dex) / 10
            if gain > most:
                best, most = member, gain
        if best:
            chores.append(Choice(verb, what, target, best.name))
            hands.remove(best)
            if not hands:
                break
    return chores + _manned(shots, hands)


def _manned(shots: list[RatedShot], hands: list[Crew]) -> list[Choice]:
    return [Choice(Verb.FIRE, gun.system, foe.name, m.name) for (_, gun, foe, _), m in assign(shots, hands)]


def open_fire(fight: Fight, ship: Combatant, foes: list[Combatant]) -> list[Choice]:
    """The orders of a crew that does nothing but fire at these enemies."""
    hands = free_hands(ship) if ship.idle else []
    return _manned(best_shots(fight, ship, hands[0], foes), hands) if hands else []


def _chores(fight: Fight, ship: Combatant, shots: list[RatedShot]) -> list[tuple[Verb, str, str, float]]:
    """The repairs and the one scan that would help, each with its worth if it succeeds."""
    chores = []
    for system in ship.faults:
        if availability.why_not_repair(ship, system) is None:
            gun = ship.design.guns.get(system)
            worth = (gun.weapon.damage.mean or _SYSTEM) * 0.7 if gun else _REPAIRS.get(system, 2.0)
            if system == DRIVE and fight.may_jump and ship is fight.player:
                worth *= 6
            chores.append((Verb.REPAIR, system, "", worth))
    chores.sort(key=lambda chore: -chore[3])
    if checks.sweep_difficulty(fight, ship) is not None:
        chores.append((Verb.SCAN, "", "", _FINDING))
    elif (lock := ship.amount("lock")) > 0 and ship.design.guns:
        foes = fight.foes(ship)
        target = (
            shots[0][2] if shots else next((f for f in foes if f.name == ship.aim), foes[0] if foes else None)
        )
        if target and ship.locks.get(target.name, 0) <= fight.round:
            others = shots[: len(ship.idle) - 1] if target.name not in ship.locks else []
            now = fsum([shot_worth(fight, ship, g, f, s, lock) - w for w, g, f, s in others if f is target])
            later = max(gun.weapon.damage.mean for gun in ship.design.guns.values()) * lock / 40
            chores.append((Verb.SCAN, "", target.name, now + later + _LOADOUT))
    elif len(ship.idle) > len(shots) and (unknown := [f for f in fight.foes(ship) if not f.scanned]):
        chores.append((Verb.SCAN, "", unknown[0].name, _LOADOUT))
    return chores


def _chance(fight: Fight, ship: Combatant, verb: Verb, name: str, member: Crew) -> float:
    if verb == Verb.REPAIR:
        return ship.repair_check(member, name).chance()
    return scan_chance(fight, ship, name, member) if member in ship.scanners else 0.0


def scan_chance(fight: Fight, ship: Combatant, target: str, member: Crew) -> float:
    return d20_chance(checks.scan_target(fight, ship, target) - sum(ship.scan_bonus(member).values()))


def volley(fight: Fight, ship: Combatant) -> float:
    """What the ship's idle hands could do with its guns now."""
    if not ship.idle:
        return 0.0
    shots = best_shots(fight, ship, ship.design.roster[ship.idle[-1]], fight.foes(ship))
    return fsum([entry[0] for entry in shots[: len(ship.idle)]])


def best_attack_move(fight: Fight, ship: Combatant) -> Choice:
    """Hold steady, or the maneuver that adds most to this turn's shots."""
    ahead = [foe for foe in fight.foes(ship) if foe.initiative > ship.initiative]
    if not ahead or ship.range == "out":
        return availability.HOLD
    best, most = availability.HOLD, volley(fight, ship)
    lost = volley(fight, after_maneuver(ship, ahead[0], won=False)) if most else 0.0
    for foe in ahead:
        chance, won = checks.maneuver_contest(ship, foe).chance(), after_maneuver(ship, foe, won=True)
        if (worth := chance * volley(fight, won) + (1 - chance) * lost) > most:
            best, most = Choice(Verb.MANEUVER, "", foe.name), worth
    return best


def default(fight: Fight) -> Choice:
    """What Enter does: the last speed, the highest card, a move for the guns or the lead, and the plan."""
    ship = fight.actor
    match fight.phase:
        case "speed":
            return Choice(Verb.SPEED, "slow" if availability.why_not_speed(ship, ship.speed) else ship.speed)
        case "card":
            return Choice(Verb.CARD, ship.playable[0].id)
        case "sleeve":
            return Choice(Verb.SLEEVE, ship.playable[0].id)
        case "choose":
            return Choice(Verb.CHOOSE, usual_pick(ship, fight.pending[0].action).id)
        case "move":
            fleeing = ship.lead or (fight.goal.kind == "escape" and ship is fight.player)
            if fleeing and availability.why_not_outrun(ship) is None:
                return availability.OUTRUN
            return best_attack_move(fight, ship)
        case "act":
            return availability.ORDERS
        case "plan" | "stations":
            raise ValueError("A plan has its own default")
        case "emp":
            systems = availability.emp_targets(fight)
            grabs = any(gun.weapon.family == "beam" for gun in ship.design.guns.values())
            return Choice(Verb.DISABLE, ENGINES if grabs and ENGINES in systems else systems[0])
