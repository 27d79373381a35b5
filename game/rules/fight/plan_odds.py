"""The forecast of a plan, as the screens, the words and the protocol give it.

The chance of a single shot or check is exact. The figures for the whole round are those of `plan_preview`,
corrected by `plan_samples` where triggers that wait on the dice can take or save hull.
"""

from dataclasses import dataclass
from math import fsum

from game.rules.cards import Face, faces
from game.rules.choice import Verb
from game.rules.dice import Modifiers
from game.rules.fight import checks, planning, stations
from game.rules.fight.events import Triggered
from game.rules.fight.fates import Attempt, Fate
from game.rules.fight.gunnery import DamageSum
from game.rules.fight.plan import Plan, SetKind, sets
from game.rules.fight.plan_preview import Outcome, PlanPreview, acts, fate_of
from game.rules.fight.plan_samples import corrected, needs_samples
from game.rules.fight.stand_ins import UNSEEN
from game.rules.fight.state import Combatant, Foil
from game.rules.fight.stations import Work
from game.rules.tables import Dice, Range


@dataclass(frozen=True)
class GunOdds:
    weapon: str
    target: str
    reason: str | None
    """Why it cannot fire, however the scan and the maneuver go."""
    hit: float = 0.0
    """Should the ship get to fire, over all the ways that the scan and the maneuver can go."""
    dice: Dice | None = None
    """None for a weapon that does no damage."""
    halved: bool = False
    pierces: bool = False
    knocks: tuple[str, ...] = ()
    """The systems that a hit puts out."""
    grab: float | None = None
    """For a beam, the chance of both the hit and the contest."""
    modifiers: Modifiers | None = None
    """With `defence`, the arithmetic of the shot in the likeliest of those ways."""
    defence: Modifiers | None = None
    terms: DamageSum | None = None
    """How its dice come about in that way, if they are not the weapon's own."""


@dataclass(frozen=True)
class JobOdds:
    station: str
    who: str
    """Empty if there is no hand left for it."""
    worth: int = 0
    wanted: bool = False
    gun: GunOdds | None = None
    chance: float | None = None
    """That of a scan, a maneuver, a chase or a repair."""
    modifiers: Modifiers | None = None
    against: Modifiers | None = None
    """The other side of a contest, or what a scan must reach."""
    amount: int = 0
    """What the shields hold, or the hull that damage control mends."""
    jams: bool = False


@dataclass(frozen=True)
class ShipOdds:
    """What the round does to another ship, and what that ship does."""

    loss: float
    out: float
    """The chance that it is destroyed or captured or, for a boss, loses a section."""
    captured: float
    shields: int
    first: bool
    """Whether it acts before the player."""
    foiled: Foil | None
    """Why its intent is sure to come to nothing."""
    acts: float
    """The chance that it carries out its intent."""
    spoiled: float
    """The chance that it is out, or its intent spoiled, by the end of the round."""
    guns: tuple[GunOdds, ...]
    guessed: bool
    """Whether its card is face down, so that all this supposes the worst card."""


@dataclass(frozen=True)
class PlanOdds:
    take: float
    """The hull that the player's ship loses on average; below, the chances of a new wound and of its end."""
    wound: float
    death: float
    """Destroyed or captured."""
    range: Range | None
    """None until the helm has a card. The figures are then for a ship that acts last and does not fire."""
    ac: int
    shields: int
    hands: int
    """Slot actions that are still free; below 0 if there are too many jobs."""
    sets: dict[SetKind, tuple[Face, ...]]
    kept: tuple[Face, ...]
    """What goes into the sleeve, asked for or not."""
    complication: str | None
    trouble: float
    """The chance that the complication strikes."""
    jobs: dict[str, JobOdds]
    ships: dict[str, ShipOdds]
    triggers: dict[str, float]
    """By name, the chance that a talent, part or mark is set off, where that is known."""
    unseen: int
    """Ships that hide, whose fire is guessed at."""
    guessed: bool
    """Whether the figures rest on anything unseen."""
    sampled: bool


def _gun_odds(ways: list[tuple[float, Attempt]]) -> GunOdds:
    first = ways[0][1]
    shots = [
        (chance, attempt, attempt.shot) for chance, attempt in ways if attempt.shot and not attempt.reason
    ]
    if not shots:
        return GunOdds(first.system, first.target, first.reason)
    _, likeliest, shot = max(shots, key=lambda way: way[0])
    return GunOdds(
        first.system,
        first.target,
        None,
        fsum([chance * each.chance for chance, _, each in shots]),
        shot.dice if shot.count else None,
        shot.halved,
        shot.pierces,
        likeliest.knocks,
        fsum([chance * attempt.grab for chance, attempt, _ in shots]) if likeliest.grab else None,
        shot.modifiers,
        shot.defence,
        shot.terms,
    )


def _guns(outcome: Outcome, name: str) -> dict[str, GunOdds]:
    ways: dict[str, list[tuple[float, Attempt]]] = {}
    for branch in outcome.branches:
        for attempt in branch.volleys.get(name, ()):
            if attempt.system:
                ways.setdefault(attempt.system, []).append((branch.chance, attempt))
    return {system: _gun_odds(each) for system, each in ways.items()}


def _job_odds(outcome: Outcome, done: Work, guns: dict[str, GunOdds]) -> JobOdds:
    stance, job = outcome.stance, done.job
    ship, basics = stance.ship, (job.station, done.member.name, done.boost.worth, done.boost.wanted)
    if job.verb is Verb.FIRE:
        return JobOdds(*basics, gun=guns.get(job.what))
    if job.verb is Verb.SHIELD:
        return JobOdds(*basics, amount=outcome.barrier)
    chance = stance.chance(done)
    if job.verb is Verb.SCAN:
        needed = {"difficulty": checks.scan_target(stance.fight, ship, job.target)}
        return JobOdds(
            *basics, None, chance, stations.scan_bonus(ship, done), needed, jams=stations.jams(done)
        )
    if job.verb is Verb.REPAIR:
        modifiers = stations.repair_check(ship, done).modifiers if job.what else None
        return JobOdds(
            *basics, None, chance if job.what else None, modifiers, amount=stations.welded(ship, done)
        )
    other = stations.opposed(stance.fight, ship, job)
    contest = stations.contest(ship, done, other) if other else None
    return JobOdds(
        *basics, None, chance, contest.ours if contest else None, contest.theirs if contest else None
    )


def _ship_odds(outcome: Outcome, ship: Combatant, fate: Fate, reckoned: Fate) -> ShipOdds:
    stance, acting = outcome.stance, acts(outcome, ship.name)
    if ship.initiative < stance.ship.initiative and reckoned.stopped < 1:
        acting = min(1.0, acting * (1 - fate.stopped) / (1 - reckoned.stopped))
    return ShipOdds(
        fate.loss,
        fate.out,
        fate.captured,
        stance.barrier(ship, outcome.jammed),
        ship.initiative > stance.ship.initiative,
        "jammed" if ship.name == outcome.jammed else stance.foiled.get(ship.name),
        acting,
        fate.stopped,
        tuple(_guns(outcome, ship.name).values()),
        ship.face_down,
    )


def _likely_triggers(outcome: Outcome, fates: dict[str, Fate]) -> dict[str, float]:
    """The chance of those of the player's triggers that wait only for a wound, or for a kill."""
    fight, ship = outcome.stance.fight, outcome.stance.ship
    own, foes, spared = fates[ship.name], fight.foes(ship), 1.0
    for foe in foes:
        # The kill that ends the fight sets nothing off.
        if foe.name in fates and (foe.phases_left or (len(foes) > 1 and foe.name != fight.goal.ship)):
            spared *= 1 - fates[foe.name].out + fates[foe.name].captured
    alone = sum([each.side == ship.side for each in fight.fighting()]) == 1
    found = {}
    for moment, chance in (("wound", own.wound - own.out), ("kill", 1 - spared if alone else 0.0)):
        for trigger, source, _ in ship.design.listeners.get(moment, ()):
            if chance > 0.005 and trigger.when <= ship.tags and trigger.every == 1 and not trigger.limit:
                found[source] = chance
    return found


def plan_odds(preview: PlanPreview, plan: Plan, *, with_samples: bool = True) -> PlanOdds:
    """Return a plan's forecast. Without samples it is quick, and `sampled` says whether it lacks them."""
    outcome, start = preview.of(plan), preview.fight
    stance = outcome.stance
    ship, guns = stance.ship, _guns(outcome, stance.ship.name)
    fates = {each.name: fate_of(outcome, each.name) for each in start.fighting() if UNSEEN not in each.name}
    triggers = {event.source: 1.0 for event in stance.log if isinstance(event, Triggered)}
    reckoned = fates
    sampled = plan.helm is not None and needs_samples(stance.fight)
    if sampled and with_samples:
        fates, triggers = corrected(start, plan, fates)
    elif ship.design.listeners:
        triggers = _likely_triggers(outcome, fates) | triggers
    own, jobs = fates.pop(ship.name), {job.station: JobOdds(job.station, "") for job in plan.jobs}
    trouble = checks.club(ship)
    return PlanOdds(
        take=own.loss,
        wound=own.wound,
        death=own.out,
        range=ship.range if plan.helm else None,
        ac=ship.ac,
        shields=outcome.barrier,
        hands=planning.free_hands(start.player, plan),
        sets={kind: faces(cards) for kind, cards in sets(plan.laid).items()},
        kept=faces(planning.kept(start.player, plan)),
        complication=trouble.kind if trouble else None,
        trouble=1.0 if trouble and trouble.kind == "distraction" else stance.trouble,
        jobs=jobs | {done.job.station: _job_odds(outcome, done, guns) for done in outcome.work},
        ships={
            name: _ship_odds(outcome, stance.fight.ships[name], fate, reckoned[name])
            for name, fate in fates.items()
        },
        triggers=triggers,
        unseen=len(start.contacts),
        guessed=preview.guessed,
        sampled=sampled,
    )
