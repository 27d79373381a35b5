"""What a ship does in its turn: the start of it, moves and slot actions."""

from itertools import cycle

from game.rules.cards import FACES, SUIT, Face
from game.rules.design import DRIVE, ENGINES, LIFE_SUPPORT, ROBOT, SHIELDS, Gun
from game.rules.dice import Contest, Modifiers, TraitRoll, roll_d20
from game.rules.effects import NO_TAGS
from game.rules.event_log import Log, Secret
from game.rules.fight import checks, events, hands
from game.rules.fight.boosts import NO_BOOST, Boost
from game.rules.fight.crewing import slot_actions
from game.rules.fight.damage import after_damage, lose_hull, take_out, working_systems
from game.rules.fight.gunnery import CRITICAL, dealt, line_up, shot_tags
from game.rules.fight.naming import claim_name
from game.rules.fight.state import Combatant, Fight, report
from game.rules.fight.triggers import notify
from game.rules.parts import Crew


def by_need(ship: Combatant, systems: list[str]) -> list[str]:
    """Systems in the order that a crew under fire wants them back, and an enemy wants them gone."""
    guns = ship.design.guns

    def need(system: str) -> float:
        if system in guns:
            return guns[system].weapon.weight
        return {ENGINES: 12, SHIELDS: 2 + 1.5 * ship.design.shields, DRIVE: 6, ROBOT: 5}.get(system, 3)

    return sorted(systems, key=need, reverse=True)


def start_turn(fight: Fight, ship: Combatant, log: Log) -> None:
    """Begin a ship's turn: first what is certain, then the check that a club calls for."""
    report_recovery(fight, ship, *prepare(ship), log)
    if fight.observer is None and (trouble := checks.club(ship)):
        check = checks.club_check(ship, trouble)
        roll = check.roll(fight.dice) if check else None
        passed, face = roll.passed if roll else None, ship.card.face if ship.card else ""
        report(log, ship, events.Complication(ship.name, fight.round, face, trouble.kind, passed, roll))
        if passed is False and trouble.kind != "disaster" and fight.rules.rounds.draws_for_systems:
            _draw_for_systems(fight, ship, log)
        elif passed is False:
            _suffer(fight, ship, trouble.kind == "disaster", log)
    ship.idle = slot_actions(ship)
    notify(fight, ship, "turn_start", log)


def prepare(ship: Combatant) -> tuple[list[str], bool, int]:
    """Do all of the start of a turn that needs no roll.

    Returns the systems that came back, whether the shields recharged, and the hull that was mended.
    """
    if not ship.plan:
        ship.evading = ""
    systems = prepare_guns(ship)
    recharged = ship.strain > 0 and ship.amount("recharge") > 0 and recharge(ship)
    return systems, recharged, mend(ship, ship.amount("mend")) if ship.hull < ship.max_hull else 0


def prepare_guns(ship: Combatant) -> list[str]:
    """Do the part of `prepare` that bears on the ship's own shots, and return the systems that came back."""
    if (trouble := checks.club(ship)) and trouble.kind == "distraction":
        ship.distraction = trouble.modifier
    return restore(ship, ship.amount("restore")) if ship.faults else []


def restore(ship: Combatant, count: int) -> list[str]:
    """Bring back up to so many offline systems, the most needed first."""
    offline = [system for system, fault in ship.faults.items() if fault == "offline"]
    systems = by_need(ship, offline)[: max(0, count)]
    for system in systems:
        ship.fix(system)
    return systems


def recharge(ship: Combatant) -> bool:
    """Take the strain off the shields. False if they had none."""
    strained, ship.strain = ship.strain > 0, 0
    return strained


def mend(ship: Combatant, most: int) -> int:
    hull = max(0, min(most, ship.max_hull - ship.hull))
    ship.hull += hull
    return hull


def report_recovery(
    fight: Fight, ship: Combatant, systems: list[str], recharged: bool, hull: int, log: Log
) -> None:
    if not (systems or recharged or hull):
        return
    unseen = tuple(system for system in systems if ship.side == "enemy" and ship.conceals(system))
    known = tuple(system for system in systems if system not in unseen)
    if known or recharged or hull:
        report(log, ship, events.Recovered(ship.name, fight.round, known, recharged, hull))
    if unseen:
        log.append(Secret(events.Recovered(ship.name, fight.round, unseen, False, 0)))


def _suffer(fight: Fight, ship: Combatant, disaster: bool, log: Log) -> None:
    candidates: list[str | None] = [ENGINES, LIFE_SUPPORT, None] if disaster else [*working_systems(ship)]
    if not candidates:
        return
    system = fight.dice.pick(candidates)
    if system is None:
        breach = fight.rules.rounds.breach
        damage = sum(fight.dice.roll(breach.count, breach.sides)) + breach.plus
        wounds = lose_hull(ship, damage)
        report(log, ship, events.Breach(ship.name, fight.round, damage, ship.hull))
        if damage > 0:
            after_damage(fight, ship, wounds, log)
    else:
        _lose_system(fight, ship, system, log)


def _lose_system(fight: Fight, ship: Combatant, system: str, log: Log, card: Face | None = None) -> None:
    if ship.harm(system, "offline"):
        ship.show(system)
        lost = events.SystemLost(ship.name, fight.round, system)
        report(log, ship, events.ClubDrawn(ship.name, fight.round, system, card) if card else lost)


def _draw_for_systems(fight: Fight, ship: Combatant, log: Log) -> None:
    """Draw a card for each working system from a deck apart, and put those that draw clubs offline."""
    drawn = zip(working_systems(ship), cycle(fight.dice.shuffled(FACES)))
    clubs = [(system, face) for system, face in drawn if SUIT[face] == "club"]
    for system, face in clubs:
        _lose_system(fight, ship, system, log, face)
    if not clubs:
        report(log, ship, events.NoClubDrawn(ship.name, fight.round))


def reveal(fight: Fight, ship: Combatant, log: Log) -> None:
    if ship.hidden:
        ship.hidden = False
        claim_name(fight, ship)
        hands.show_intents(fight)
        log.append(events.Revealed(ship.name, fight.round))


def maneuver(fight: Fight, ship: Combatant, target: Combatant, log: Log, contest: Contest | None) -> None:
    """Without a contest, it is won."""
    reveal(fight, ship, log)
    roll = contest.roll(fight.dice) if contest else None
    won = roll is None or roll.won
    settle_maneuver(ship, target, won)
    log.append(events.Maneuver(ship.name, target.name, fight.round, won, roll))


def settle_maneuver(ship: Combatant, target: Combatant, won: bool) -> None:
    if won:
        ship.outflanked = ship.evading = target.name
    elif not ship.plan:
        ship.fumbled = True


def lead_after(ship: Combatant, won: bool) -> int:
    """A ship's lead once it has tried to outrun."""
    return ship.lead + 1 if won else max(0, ship.lead - 1)


def outrun(
    fight: Fight, ship: Combatant, pursuer: Combatant | None, contest: Contest | None, log: Log
) -> None:
    """Without a contest, it is won."""
    reveal(fight, ship, log)
    roll = contest.roll(fight.dice) if contest else None
    won = roll is None or roll.won
    ship.lead = lead_after(ship, won)
    log.append(events.Outrun(ship.name, pursuer.name if pursuer else None, fight.round, won, ship.lead, roll))
    if ship.lead >= fight.rules.turns.lead_to_escape:
        take_out(fight, ship, "gone", log)


def aimed_rounds(target: Combatant, system: str) -> int:
    """The rounds after this one for which an aimed hit puts a system out. A gun misses one shot."""
    assert target.rules.stations
    return 0 if system in target.volley and not target.acted else target.rules.stations.aimed_rounds


def uses_ammo(ship: Combatant, gun: Gun, target: Combatant, boost: Boost) -> bool:
    return ship.amount("reload", shot_tags(ship, gun, target, boost)) + boost.amount("reload") <= 0


def fire(
    fight: Fight, ship: Combatant, system: str, target: Combatant, gunner: Crew, log: Log,
    boost: Boost = NO_BOOST, aim: str = "",
) -> None:  # fmt: skip
    reveal(fight, ship, log)
    gun = ship.design.guns[system]
    weapon, shot = gun.weapon, line_up(ship, gun, target, gunner, boost, aim)
    if weapon.ammo and ship.ammo(system) and uses_ammo(ship, gun, target, boost):
        ship.spent = {**ship.spent, system: ship.spent.get(system, 0) + 1}
    ship.show(system)
    ship.fired += (system,)
    ship.aim = target.name
    target.attackers += (ship.name,)
    if fight.observer and not fight.observer.shot(ship, target, shot):
        return

    face = fight.dice.d(20)
    hit, tags = shot.hits(face), NO_TAGS
    if ship.design.listeners or ship.rules.triggers:
        tags = shot_tags(ship, gun, target, boost, aim) | (CRITICAL if face == 20 else NO_TAGS)
    faces = fight.dice.roll(shot.count, shot.sides) if hit else ()
    rolled = damage = 0
    if faces:
        shields = shot.critical_shields if face == 20 else shot.shields
        rolled = dealt(sum(faces) + shot.plus, shot.halved)
        damage = max(0, rolled - shields)
        if fight.rules.stations:
            target.barrier -= rolled - damage
        elif shields:
            target.strain += max(0, target.amount("strain"))
    wounds = lose_hull(target, damage)
    log.append(
        events.Attack(
            ship.name, target.name, fight.round, gun.fitting.part.name, weapon.family, gunner.name,
            face, sum(shot.modifiers.values()), sum(shot.defence.values()), shot.chance, hit,
            rolled, damage, target.hull, shot.modifiers, shot.defence, shot.dice, faces, aim,
            rolled - damage,
        )
    )  # fmt: skip
    notify(fight, ship, "hit" if hit else "miss", log, target, tags)
    if hit and target.hull:
        notify(fight, target, "struck", log, ship)
    if rolled > damage and target.hull:
        notify(fight, target, "blocked", log, ship, stopped=rolled - damage)
    if damage:
        after_damage(fight, target, wounds, log, ship, tags)
    if hit and target.status == "fighting" and not target.sheltered:
        if shot.halved and target.works(aim):
            _knock_out(fight, target, aim, aimed_rounds(target, aim), None, log)
        elif weapon.disables:
            # The pulse lights up every circuit, so the gunner has the whole ship to pick from.
            target.scanned = True
            fight.pulses = weapon.disables + ship.amount("pulse") + boost.amount("pulse")
        elif weapon.family == "beam":
            _grab(fight, ship, target, boost, log)


def disable(fight: Fight, target: Combatant, system: str, log: Log) -> None:
    rules = fight.rules.turns
    check = target.vigor_check({}).roll(fight.dice) if rules.emp_resisted_rounds else None
    if check and check.passed:
        rounds = aimed_rounds(target, system) if target.intent else rules.emp_resisted_rounds
    else:
        rounds = sum(fight.dice.roll(rules.emp_rounds.count, rules.emp_rounds.sides)) + rules.emp_rounds.plus
    fight.pulses -= 1
    _knock_out(fight, target, system, rounds, check, log)


def _knock_out(
    fight: Fight, target: Combatant, system: str, rounds: int, check: TraitRoll | None, log: Log
) -> None:
    target.disabled = {**target.disabled, system: fight.round + rounds}
    log.append(events.Disabled(target.name, fight.round, system, rounds, check))


def pulse_order(ship: Combatant, target: Combatant, aim: str) -> list[str]:
    """The systems that a ship's EMP goes for when nobody is asked: any that it aims at, then the best."""
    grabs = any(gun.weapon.family == "beam" for gun in ship.design.guns.values())
    first = aim or (ENGINES if grabs else "")
    order = sorted(by_need(target, working_systems(target)), key=lambda system: system != first)
    stations = ship.rules.stations
    return (
        order[: stations.boss_pulses] if stations and stations.boss_pulses and target.design.phases else order
    )


def spend_pulses(fight: Fight, ship: Combatant, target: Combatant, aim: str, log: Log) -> None:
    """Disable the systems that an EMP hit has earned, without asking which."""
    if fight.pulses > 0:
        for system in pulse_order(ship, target, aim)[: fight.pulses]:
            disable(fight, target, system, log)
    fight.pulses = 0


def grab_contest(ship: Combatant, target: Combatant, boost: Boost) -> Contest:
    contest = checks.beam_contest(ship, target)
    boost.added("beam", contest.ours)
    return contest


def _grab(fight: Fight, ship: Combatant, target: Combatant, boost: Boost, log: Log) -> None:
    contest = grab_contest(ship, target, boost).roll(fight.dice)
    if not contest.won:
        log.append(events.Beam(ship.name, target.name, fight.round, "slipped", contest))
    elif checks.capturable(ship, target):
        log.append(events.Beam(ship.name, target.name, fight.round, "captured", contest))
        take_out(fight, target, "captured", log)
        notify(fight, ship, "capture", log)
    else:
        target.held = fight.round + 1
        log.append(events.Beam(ship.name, target.name, fight.round, "held", contest))


def repair(fight: Fight, ship: Combatant, system: str, member: Crew, log: Log) -> None:
    check = ship.repair_check(member, system).roll(fight.dice)
    if check.passed:
        ship.fix(system)
    report(log, ship, events.Repair(ship.name, fight.round, member.name, system, check.passed, check), system)


def scan(
    fight: Fight,
    ship: Combatant,
    target: Combatant | None,
    member: Crew,
    log: Log,
    bonus: Modifiers | None = None,
) -> None:
    """Scan one ship or, with no target, sweep for all that hide."""
    sought = {s.name: checks.scan_difficulty(fight, s) for s in ([target] if target else fight.lurkers(ship))}
    check = roll_d20(fight.dice, bonus or ship.scan_bonus(member))
    found = [fight.ships[name] for name, difficulty in sought.items() if check.total >= difficulty]
    lock = max(0, ship.amount("lock")) if found else 0
    name, least = target.name if target else None, min(sought.values())
    report(log, ship, events.Scan(ship.name, name, fight.round, member.name, least, bool(found), lock, check))
    for other in found:
        other.scanned = other.scanned or not other.hidden
        reveal(fight, other, log)
        take_lock(fight, ship, other)


def take_lock(fight: Fight, ship: Combatant, target: Combatant) -> None:
    if ship.amount("lock") > 0:
        ship.locks = {**ship.locks, target.name: fight.round + 1}
