"""The player's stations: which there are, who works them, and what each does once the plan is committed."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.choice import Verb
from game.rules.design import ENGINES, SENSORS, SHIELDS
from game.rules.dice import Contest, Modifiers, TraitCheck
from game.rules.event_log import Log
from game.rules.fight import availability, checks, events, intents, turns
from game.rules.fight.boosts import NO_BOOST, Boost, boost, needs_hand
from game.rules.fight.crewing import assign, free_hands
from game.rules.fight.foiling import foil
from game.rules.fight.gunnery import why_not_loaded
from game.rules.fight.plan import DAMAGE_CONTROL, Job
from game.rules.fight.state import Combatant, Fight, report
from game.rules.fight.triggers import notify
from game.rules.parts import Crew
from game.rules.ship import Ship

EARLY = (Verb.SCAN, Verb.MANEUVER, Verb.SHIELD)
"""The jobs that are done before any ship's turn, in this order. The rest wait for the ship's own."""


class Work(NamedTuple):
    """A job with whoever does it and what its card adds."""

    job: Job
    member: Crew
    boost: Boost


def names(ship: Ship) -> list[str]:
    """A ship's stations: its guns, then the rest."""
    fitted = [SHIELDS] if SHIELDS in ship.design.systems else []
    if ship.design.sensors is not None or ship.scanners:
        fitted.append(SENSORS)
    return [*ship.design.guns, *fitted, ENGINES, DAMAGE_CONTROL]


def repairable(ship: Combatant) -> list[str]:
    """The systems that damage control can bring back, the most needed first."""
    disabled = [system for system in ship.disabled if system not in ship.faults]
    return turns.by_need(ship, ship.broken() + disabled)


def bring_back(ship: Combatant, system: str) -> None:
    """Make a system work, whether it was broken or disabled."""
    ship.fix(system)
    ship.disabled = {name: last for name, last in ship.disabled.items() if name != system}


def weldable(ship: Combatant) -> int:
    """The hull that damage control can still mend: what was lost last round, while its plate lasts."""
    hull, plate = min(ship.lost_before, ship.max_hull - ship.hull), plate_left(ship)
    return hull if plate is None else min(hull, plate)


def plate_left(ship: Combatant) -> int | None:
    """The hull that damage control may yet mend in this fight, or None if there is no limit."""
    most = ship.rules.stations.most_welded if ship.rules.stations else 0
    return most - ship.welded if most else None


def jobs(fight: Fight, ship: Combatant, station: str) -> Iterator[tuple[Job, str | None]]:
    """Each thing that a station could do, as yet without a card, and why it cannot."""
    foes = fight.foes(ship)
    if gun := ship.design.guns.get(station):
        if reason := why_not_loaded(ship, gun) or (None if foes else "no_target"):
            yield Job(Verb.FIRE, station), reason
        else:
            yield from ((Job(Verb.FIRE, station, foe.name), None) for foe in foes)
    elif station == SHIELDS:
        yield Job(Verb.SHIELD), None if ship.works(SHIELDS) else ship.faults.get(SHIELDS, "disabled")
    elif station == SENSORS:
        reason = None if ship.scanners else "no_sensors"
        if checks.sweep_difficulty(fight, ship) is not None:
            yield Job(Verb.SCAN), reason
        yield from ((Job(Verb.SCAN, "", foe.name), reason) for foe in foes)
    elif station == ENGINES:
        reason = None if ship.works(ENGINES) else "no_engines"
        yield from ((Job(Verb.MANEUVER, "", foe.name), reason) for foe in foes)
        yield Job(Verb.OUTRUN), availability.why_not_speed(ship, "full") or ("held" if ship.held else None)
    elif systems := repairable(ship):
        yield from ((Job(Verb.REPAIR, system), None) for system in systems)
    else:
        yield (
            Job(Verb.REPAIR),
            None if weldable(ship) else "no_plate" if plate_left(ship) == 0 else "nothing_broken",
        )


def aims(ship: Combatant, gun: str, target: Combatant) -> list[str]:
    """The systems of a target that a gun can go for: those that are known, work, and matter in a fight."""
    if ship.design.guns[gun].weapon.family == "beam":
        return []
    guns = [system for system, each in target.design.guns.items() if not each.fitting.presumed]
    known = [system for system in (*guns, ENGINES, SHIELDS) if not target.conceals(system)]
    return [system for system in known if target.has_working(system)]


def opposed(fight: Fight, ship: Combatant, job: Job) -> Combatant | None:
    """The ship that a job is done against."""
    return checks.best_pursuer(fight, ship) if job.verb is Verb.OUTRUN else fight.ships.get(job.target)


def manned(ship: Combatant, todo: tuple[Job, ...], hands: list[Crew]) -> list[tuple[Job, Crew]]:
    """Give each job its hand, the best shots to the heaviest guns. Jobs beyond the last hand go undone."""
    crewed = [job for job in todo if needs_hand(job.verb)][: len(hands)]
    shots = [job for job in crewed if job.verb is Verb.FIRE]
    if len(shots) > 1:
        guns = ship.design.guns
        shots.sort(
            key=lambda job: (guns[job.what].weapon.family == "beam", -guns[job.what].weapon.damage.mean)
        )
    found, left = assign(shots, hands), hands[len(shots) :]
    for job in crewed:
        if job.verb is Verb.SCAN:
            left.remove(member := max(left, key=lambda member: member.mnd))
            found.append((job, member))
    for job in crewed:
        if job.verb is not Verb.FIRE and job.verb is not Verb.SCAN:
            found.append((job, max(left, key=lambda member: member.repair)))
    return found + [(job, ship.pilot) for job in todo if not needs_hand(job.verb)]


def _with_card(fight: Fight, ship: Combatant, job: Job, member: Crew) -> Work:
    return Work(job, member, boost(ship, job.station, job.card, opposed(fight, ship, job)))


def _committed(ship: Combatant) -> list[tuple[Job, Crew]]:
    assert ship.plan
    return manned(ship, ship.plan.jobs, free_hands(ship))


def own_shields(ship: Combatant, worked: Boost | None) -> int:
    """What a ship's own shields hold this round. Those of a ship with stations need a hand."""
    if not ship.has_working(SHIELDS) or (worked is None and ship.plan and ship.amount("standby") <= 0):
        return 0
    card = worked or NO_BOOST
    plain = ship.design.shields + ship.amount("shields", ship.tags | card.tags)
    return max(0, plain + card.worth + card.amount("shields"))


def raise_shields(fight: Fight, worked: Boost | None) -> None:
    """Set what every ship's shields hold this round. `worked` is the player's station, if it is."""
    for ship in fight.fighting():
        ship.barrier = own_shields(ship, worked if ship.plan else None) + intents.screen_of(fight, ship)


def scan_bonus(ship: Combatant, done: Work) -> Modifiers:
    return done.boost.added("scan", ship.scan_bonus(done.member))


def contest(ship: Combatant, done: Work, other: Combatant) -> Contest:
    """That of a maneuver, or of an attempt to outrun."""
    if done.job.verb is Verb.OUTRUN:
        plain = checks.outrun_contest(ship, other)
        return Contest(done.boost.added("outrun", plain.ours), plain.theirs)
    plain = checks.maneuver_contest(ship, other)
    return Contest(done.boost.added("maneuver", plain.ours), plain.theirs)


def repair_check(ship: Combatant, done: Work) -> TraitCheck:
    check = ship.repair_check(done.member, done.job.what)
    done.boost.added("repair", check.modifiers)
    return check


def welded(ship: Combatant, done: Work) -> int:
    return min(weldable(ship), done.boost.worth) if done.boost.amount("weld") > 0 else 0


def is_sure(done: Work) -> bool:
    """Whether a maneuver or a repair needs no roll. A chase always does."""
    return done.job.verb is not Verb.OUTRUN and done.boost.amount("sure") > 0


def jams(done: Work) -> bool:
    """Whether the sensors jam their target, which they then do not scan."""
    return done.boost.amount("jam") > 0 and bool(done.job.target)


def work_early(fight: Fight, ship: Combatant, log: Log) -> None:
    """Work the sensors, the engines and the shields, before the first turn."""
    early = {
        job.verb: _with_card(fight, ship, job, who) for job, who in _committed(ship) if job.verb in EARLY
    }
    for verb in EARLY:
        if (done := early.get(verb)) is None:
            continue
        target = fight.ships.get(done.job.target)
        if target and target.status != "fighting":
            continue
        _announce(fight, ship, done, log)
        if verb is Verb.SCAN and target and jams(done):
            foil(fight, target, "jammed", log)
            notify(fight, ship, "jam", log, target)
            notify(fight, target, "jammed", log, ship)
        elif verb is Verb.SCAN and (target or fight.lurkers(ship)):
            turns.scan(fight, ship, target, done.member, log, scan_bonus(ship, done))
        elif verb is Verb.MANEUVER and target:
            turns.maneuver(fight, ship, target, log, None if is_sure(done) else contest(ship, done, target))
    shielded = early.get(Verb.SHIELD)
    raise_shields(fight, shielded.boost if shielded else None)
    if ship.barrier:
        log.append(events.Shielded(ship.name, fight.round, ship.barrier))


def _announce(fight: Fight, ship: Combatant, done: Work, log: Log) -> None:
    job, face = done.job, done.job.card.face if done.job.card else None
    log.append(events.Worked(ship.name, fight.round, job.station, face, done.boost.worth, done.boost.wanted))


def step(fight: Fight, ship: Combatant, log: Log) -> bool:
    """Do the next job of the ship's own turn: the repair, each shot, then the run. False if none is left."""
    late = [(job, member) for job, member in _committed(ship) if job.verb not in EARLY]
    late.sort(key=lambda entry: entry[0].verb is not Verb.REPAIR)
    if ship.steps >= len(late):
        return False
    done = _with_card(fight, ship, *late[ship.steps])
    ship.steps += 1
    job, other = done.job, opposed(fight, ship, done.job)
    if job.verb is Verb.FIRE:
        if reason := intents.why_not_shot(ship, ship.design.guns[job.what], other):
            log.append(events.NoShot(ship.name, fight.round, reason, job.what))
        elif other:
            _announce(fight, ship, done, log)
            turns.fire(fight, ship, job.what, other, done.member, log, done.boost, job.aim)
            turns.spend_pulses(fight, ship, other, job.aim, log)
    elif job.verb is Verb.REPAIR:
        _announce(fight, ship, done, log)
        _repair(fight, ship, done, log)
    elif ship.works(ENGINES) and not ship.held:
        _announce(fight, ship, done, log)
        rolled = contest(ship, done, other) if other else None
        turns.outrun(fight, ship, other, rolled, log)
    return True


def _repair(fight: Fight, ship: Combatant, done: Work, log: Log) -> None:
    system = done.job.what
    if system in repairable(ship):
        roll = None if is_sure(done) else repair_check(ship, done).roll(fight.dice)
        passed = roll is None or roll.passed
        if passed:
            bring_back(ship, system)
        report(log, ship, events.Repair(ship.name, fight.round, done.member.name, system, passed, roll))
    mended = turns.mend(ship, welded(ship, done))
    if plate_left(ship) is not None:
        ship.welded += mended
    turns.report_recovery(fight, ship, [], False, mended, log)
