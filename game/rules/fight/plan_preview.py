"""What a plan would bring this round. One preview serves every plan for a hand, and shares work between them.

The plan is committed on a copy of the fight by the real rules, which also line up every shot. The dice are
then reckoned and not rolled: each ship acts with the chance that those before it have left it able to. That
treats the ships' fortunes as unrelated, so the figures for a whole round are close and not exact. A card that
is face down, or a ship that hides, is taken to fire first and with all that it is presumed to have.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

from game.rules.cards import Card
from game.rules.choice import Verb
from game.rules.design import ENGINES, Gun
from game.rules.dice import d20_chance
from game.rules.events import Log
from game.rules.fight import checks, intents, planning, resolve, stations, turns
from game.rules.fight.boosts import NO_BOOST, Boost, boost
from game.rules.fight.crewing import free_hands
from game.rules.fight.damage import gun_risk
from game.rules.fight.foiling import cancel, spoil_margin
from game.rules.fight.gunnery import Shot, line_up
from game.rules.fight.joining import combatant
from game.rules.fight.losses import Blow, Hit, Hits, blow_of, cases, tail
from game.rules.fight.plan import Job, Plan, sets
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.stations import Work
from game.rules.parts import Crew
from game.rules.ship import Ship

UNSEEN = "\0"
"""Begins the name of a stand-in for a ship that hides."""
_WORST_CARD = Card("RJ")
_MOST_BRANCHES = 3
"""Of the ships that fire at one target, so many are followed both ways: able to fire, and not."""


class Fate(NamedTuple):
    """What the round does to one ship. All but `loss` are chances."""

    loss: float = 0.0
    out: float = 0.0
    """Destroyed or captured or, for a boss, a section lost."""
    stopped: float = 0.0
    """Out, or its intent spoiled."""
    wound: float = 0.0
    """A new wound, or worse."""
    armed: float = 1.0
    """Not stopped, and any one of its guns not broken by a wound."""
    captured: float = 0.0


UNTOUCHED = Fate()


@dataclass(eq=False, slots=True)
class Attempt:
    """One shot that is to be tried, or what an intent does without one."""

    system: str
    target: str
    shot: Shot | None = None
    reason: str | None = None
    """Why there is no shot."""
    blow: Blow | None = None
    knocks: tuple[str, ...] = ()
    """The systems that a hit puts out."""
    grab: float = 0.0
    """For a beam, the chance of both the hit and the contest."""
    softening: int = 0
    """The wounds at which that captures; more than any ship can have if it cannot."""


Volley = tuple[Attempt, ...]


class Branch(NamedTuple):
    """The round, given how the player's scan and maneuver go."""

    chance: float
    locked: str
    outflanked: str
    fates: dict[str, Fate]
    acts: dict[str, float]
    """For each ship, the chance that it carries out its intent or plan."""
    volleys: dict[str, Volley]


class Outcome(NamedTuple):
    stance: "Stance"
    work: list[Work]
    jammed: str
    barrier: int
    branches: list[Branch]


class _Unrolled:
    """Keeps a copy of a fight from rolling a shot or asking for a card."""

    def shot(self, ship: Combatant, target: Combatant, shot: Any) -> bool:
        return False


def with_stand_ins(seen: Fight) -> Fight:
    """A copy of a view, with a guess in the place of each card that is face down and each ship that hides."""
    fight, rules = seen.copy(), seen.rules.stations
    assert rules
    known = [ship.design for ship in fight.foes(fight.player)] or [fight.player.design]
    for number in range(len(fight.contacts)):
        design, name = known[0].altered().outside(()), f"{UNSEEN}{number}"
        lurker = fight.ships[name] = combatant(
            Ship(name, fight.rules, design, design.chassis.hull), name, "enemy"
        )
        lurker.status, lurker.hidden, lurker.face_down = "fighting", True, True
    for ship in fight.fighting():
        if ship.face_down:
            intents.adopt(fight, ship, _WORST_CARD, next(i for i in rules.intents if "spade" in i.suits))
            ship.target, ship.barrier = fight.player.name, stations.own_shields(ship, None)
    return fight


class _Odds:
    """The dice against one ship."""

    def __init__(self, fight: Fight, ship: Combatant) -> None:
        self.hull, self.cap, self.wounds = ship.hull, ship.max_hull, ship.wounds
        self.margin = min(spoil_margin(ship) or ship.hull, ship.hull)
        self.adrift = not ship.works(ENGINES)
        most = ship.rules.ships.most_wounds
        lost = ship.max_hull - ship.hull
        self.steps = [-(-n * ship.max_hull // (most + 1)) - lost for n in range(ship.wounds + 1, most + 1)]
        """The loss that brings each further wound."""
        self._fight, self._ship = fight, ship
        self._risk: float | None = None
        self._known: dict[tuple[Hits, int], tuple[float, float, float, float, float]] = {}

    def _gun_risk(self) -> float:
        if self._risk is None:
            gun = next((gun for gun in self._ship.design.guns if self._ship.works(gun)), None)
            self._risk = gun_risk(self._fight, self._ship, gun) if gun else 0.0
        return self._risk

    def _given(self, hits: Hits, barrier: int) -> tuple[float, float, float, float, float]:
        at_least, mean_up_to = tail(hits, barrier, self.cap)
        stopped, risk = at_least[self.margin], self._gun_risk()
        armed, kept = 1 - stopped, 1.0
        for step in self.steps:
            if step < self.margin:
                armed -= kept * risk * (at_least[step] - stopped)
                kept *= 1 - risk
        wound = at_least[min(self.steps[0], self.hull) if self.steps else self.hull]
        return mean_up_to[self.hull], at_least[self.hull], stopped, wound, armed

    def fate(self, attempts: Volley, blows: tuple[Blow, ...], barrier: int) -> Fate:
        loss = out = stopped = wound = armed = 0.0
        known = self._known
        for hits, p in cases(blows):
            if (given := known.get((hits, barrier))) is None:
                given = known[hits, barrier] = self._given(hits, barrier)
            loss += p * given[0]
            out += p * given[1]
            stopped += p * given[2]
            wound += p * given[3]
            armed += p * given[4]
        captured = 0.0
        for beam in attempts:
            if beam.grab:
                captured += (1 - captured) * beam.grab * self._soft(beam, attempts, blows, barrier, out)
        if captured:
            out, stopped, armed = out + captured, min(1.0, stopped + captured), max(0.0, armed - captured)
        return Fate(loss, out, stopped, wound, armed, captured)

    def _soft(
        self, beam: Attempt, attempts: Volley, blows: tuple[Blow, ...], barrier: int, out: float
    ) -> float:
        """The chance that the ship is left whole, and weak enough to capture."""
        needed = beam.softening - self.wounds
        if needed > len(self.steps):
            return 0.0
        if needed <= 0 or self.adrift:
            return 1 - out
        step = min(self.steps[needed - 1], self.hull)
        soft = -out
        for hits, p in cases(blows):
            soft += p * tail(hits, barrier, self.cap).at_least[step]
        return soft + (1 - out - soft) * (1 - unharmed(attempts, ENGINES))


def unharmed(attempts: Volley, system: str) -> float:
    """The chance that no aimed shot or EMP among some puts a system out."""
    chance = 1.0
    for attempt in attempts:
        if attempt.shot and system in attempt.knocks:
            chance *= 1 - attempt.shot.chance
    return chance


class Stance:
    """The fight once a helm card, a speed, sets and marks are in force. Many plans share one."""

    def __init__(self, preview: "PlanPreview", plan: Plan) -> None:
        self.preview, self.fight, self.log = preview, preview.fight.copy(), Log()
        fight = self.fight
        self.ship = ship = fight.player
        fight.observer = _Unrolled()
        if plan.helm:
            planning.lay_down(fight, plan, self.log)
            resolve.run_queue(fight, self.log)
            turns.prepare_guns(ship)
        else:
            planning.take_stance(ship, plan)
        self.order = sorted(fight.fighting(), key=lambda each: -each.initiative)
        self.hands = free_hands(ship)
        self.early = {
            name: before.hull - fight.ships[name].hull for name, before in preview.fight.ships.items()
        }
        """The hull that each ship has lost to triggers by now."""
        self._boosts: dict[tuple[str, str, str], Boost] = {}
        self._work: dict[tuple[tuple[Verb, str], ...], list[tuple[int, Crew]]] = {}
        self._own: dict[tuple[object, ...], Attempt] = {}
        self._theirs: dict[tuple[str, bool], Volley] = {}
        self._barriers: dict[tuple[str, str], int] = {}
        self._fates: dict[tuple[Volley, int], Fate] = {}
        self._chances: dict[tuple[Verb, str, str, int, bool], float] = {}
        self.foiled = {each.name: intents.why_not_carried_out(fight, each) for each in self.order}

    def boost(self, job: Job) -> Boost:
        if job.card is None:
            return NO_BOOST
        station = job.station
        if (found := self._boosts.get(key := (station, job.card.face, job.target))) is None:
            other = stations.opposed(self.fight, self.ship, job)
            found = self._boosts[key] = boost(self.ship, station, job.card, other)
        return found

    def work(self, jobs: tuple[Job, ...]) -> list[Work]:
        key = tuple([job[:2] for job in jobs])
        if (crewed := self._work.get(key)) is None:
            manned = stations.manned(self.ship, jobs, self.hands)
            crewed = self._work[key] = [(jobs.index(job), member) for job, member in manned]
        return [Work(jobs[at], member, self.boost(jobs[at])) for at, member in crewed]

    def chance(self, done: Work) -> float:
        """That of a job that is no shot."""
        job, ship = done.job, self.ship
        key = (job.verb, job.target or job.what, done.member.name, done.boost.worth, done.boost.wanted)
        if (chance := self._chances.get(key)) is None:
            other = stations.opposed(self.fight, ship, job)
            if job.verb is Verb.SCAN and stations.jams(done):
                chance = 1.0
            elif job.verb is Verb.SCAN:
                bonus = sum(stations.scan_bonus(ship, done).values())
                chance = d20_chance(checks.scan_target(self.fight, ship, job.target) - bonus)
            elif stations.is_sure(done):
                chance = 1.0
            elif job.verb is Verb.REPAIR:
                chance = stations.repair_check(ship, done).chance() if job.what else 1.0
            else:
                chance = stations.contest(ship, done, other).chance() if other else 1.0
            self._chances[key] = chance
        return chance

    def _attempt(self, ship: Combatant, gun: Gun, target: Combatant, work: Work) -> Attempt:
        if reason := intents.why_not_shot(ship, gun, target):
            return Attempt(gun.system, target.name, reason=reason)
        aim, weapon = work.job.aim, gun.weapon
        shot = line_up(ship, gun, target, work.member, work.boost, aim)
        attempt = Attempt(gun.system, target.name, shot)
        if shot.count:
            attempt.blow, attempt.knocks = blow_of(shot), (aim,) if aim else ()
        elif weapon.disables:
            pulses = weapon.disables + ship.amount("pulse") + work.boost.amount("pulse")
            attempt.knocks = tuple(turns.pulse_order(ship, target, aim)[:pulses])
        elif weapon.family == "beam":
            attempt.grab = shot.chance * turns.grab_contest(ship, target, work.boost).chance()
            attempt.softening = checks.wounds_to_capture(ship, target)
        return attempt

    def own(self, done: Work, jammed: str, locked: str, outflanked: str) -> Attempt:
        """One of the player's shots."""
        _, system, name, _, aim = done.job
        card = done.boost
        how = name == jammed, name == locked, name == outflanked
        key = (system, name, aim, done.member.name, card.worth, card.tags, how)
        if (found := self._own.get(key)) is None:
            ship, target = self.ship, self.fight.ships[name]
            if name in (locked, outflanked):
                ship = ship.copy()
                if name == locked:
                    turns.take_lock(self.fight, ship, target)
                if name == outflanked:
                    turns.settle_maneuver(ship, target, True)
            if name == jammed:
                cancel(target := target.copy(), "jammed")
            found = self._own[key] = self._attempt(ship, ship.design.guns[system], target, done)
            if ship.card is None:
                found.reason = "no_helm"
        return found

    def theirs(self, ship: Combatant, outflanked: bool) -> Volley:
        """What another ship's intent does to its target."""
        if (found := self._theirs.get((ship.name, outflanked))) is None:
            attempts, target = [], self.fight.ships.get(ship.target)
            if ship.intent and target:
                if outflanked and target is self.ship:
                    turns.settle_maneuver(target := target.copy(), ship, True)
                for action in ship.intent.do:
                    if action.kind == "damage" and action.target in ("other", "enemies"):
                        attempts.append(
                            Attempt("", target.name, blow=(1.0, Hit(0, 1, action.amount, pierces=True)))
                        )
                for gun, gunner in intents.gunners(ship):
                    attempts.append(self._attempt(ship, gun, target, Work(Job(Verb.FIRE), gunner, NO_BOOST)))
            found = self._theirs[ship.name, outflanked] = tuple(attempts)
        return found

    def barrier(self, ship: Combatant, jammed: str) -> int:
        """Without anything that the player's own shields add."""
        if (found := self._barriers.get((ship.name, jammed))) is None:
            own = 0 if ship is self.ship else stations.own_shields(ship, None)
            found = self._barriers[ship.name, jammed] = own + intents.screen_of(self.fight, ship, jammed)
        return found

    def _fate(self, ship: Combatant, attempts: Volley, barrier: int) -> Fate:
        if not attempts:
            return UNTOUCHED
        if (found := self._fates.get((attempts, barrier))) is None:
            blows = tuple([attempt.blow for attempt in attempts if attempt.blow])
            found = self._fates[attempts, barrier] = self.preview.odds(self.fight, ship).fate(
                attempts, blows, barrier
            )
        return found

    def fate(self, ship: Combatant, incoming: list[tuple[float, Volley]], barrier: int) -> Fate:
        """What some volleys do to a ship, each of which comes with a chance."""
        sure: Volley = ()
        ways: list[tuple[float, Volley]] = [(1.0, ())]
        for chance, volley in incoming:
            if chance > 0.995:
                sure += volley
            elif len(ways) < 2**_MOST_BRANCHES:
                without = [(p * (1 - chance), before) for p, before in ways]
                ways = [(p * chance, before + volley) for p, before in ways] + without
            else:
                sure += tuple([_thinned(attempt, chance) for attempt in volley])
        if len(ways) == 1:
            return self._fate(ship, sure, barrier)
        loss = out = stopped = wound = armed = captured = 0.0
        for p, volley in ways:
            a, b, c, d, e, f = self._fate(ship, sure + volley, barrier)
            loss += p * a
            out += p * b
            stopped += p * c
            wound += p * d
            armed += p * e
            captured += p * f
        return Fate(loss, out, stopped, wound, armed, captured)

    def play(self, shots: list[Work], jammed: str, barrier: int, way: tuple[float, str, str]) -> Branch:
        """The ships' turns in order, given the chance of a branch and its lock and maneuver."""
        _, locked, outflanked = way
        incoming: dict[str, list[tuple[float, Volley]]] = {}
        acts: dict[str, float] = {}
        volleys: dict[str, Volley] = {}
        for ship in self.order:
            name = ship.name
            if ship is self.ship:
                volley = tuple([self.own(done, jammed, locked, outflanked) for done in shots])
            else:
                volley = self.theirs(ship, name == outflanked)
            volleys[name], chance = volley, 1.0
            if name == jammed or self.foiled[name]:
                acts[name] = 0.0
                continue
            if before := incoming.get(name):
                fate = self.fate(ship, before, barrier if ship is self.ship else self.barrier(ship, jammed))
                chance = fate.armed if volley else 1 - fate.stopped
                if volley and (knocks := [a for _, each in before for a in each if a.knocks]):
                    chance, volley = _knocked(tuple(knocks), volley, chance)
            acts[name] = chance
            if ship is self.ship:
                for target in {attempt.target: None for attempt in volley}:
                    aimed = tuple([attempt for attempt in volley if attempt.target == target])
                    incoming.setdefault(target, []).append((chance, aimed))
            elif volley and chance > 0.005:
                incoming.setdefault(ship.target, []).append((chance, volley))
        fates = {}
        for name, shots_at in incoming.items():
            ship = self.fight.ships[name]
            fates[name] = self.fate(
                ship, shots_at, barrier if ship is self.ship else self.barrier(ship, jammed)
            )
        return Branch(*way, fates, acts, volleys)


def _thinned(attempt: Attempt, share: float) -> Attempt:
    """An attempt that is made only so often."""
    if share == 1:
        return attempt
    blow = (round(attempt.blow[0] * share, 2), attempt.blow[1]) if attempt.blow else None
    return Attempt(
        attempt.system, attempt.target, None, None, blow, (), attempt.grab * share, attempt.softening
    )


def _knocked(knocks: Volley, volley: Volley, chance: float) -> tuple[float, Volley]:
    """A ship's chance to fire, and its volley, after shots at its systems."""
    if len(volley) == 1:
        return chance * unharmed(knocks, volley[0].system), volley
    return chance, tuple([_thinned(attempt, unharmed(knocks, attempt.system)) for attempt in volley])


class PlanPreview:
    """For a view of a fight in which the player is planning."""

    def __init__(self, seen: Fight) -> None:
        self.fight = with_stand_ins(seen)
        self.guessed = any(ship.face_down for ship in self.fight.fighting())
        """Whether any card or ship is unseen."""
        ship = self.fight.player
        self._marked = any(card.marks for card in ship.hand + ship.sleeve)
        self._stances: dict[tuple[object, ...], Stance] = {}
        self._odds: dict[tuple[str, int, int], _Odds] = {}

    def odds(self, fight: Fight, ship: Combatant) -> _Odds:
        key = (ship.name, ship.hull, ship.stage)
        if key not in self._odds:
            self._odds[key] = _Odds(fight, ship)
        return self._odds[key]

    def stance(self, plan: Plan) -> Stance:
        laid, helm = plan.laid, plan.helm
        key: tuple[object, ...] = (helm and helm[:2], plan.speed, *sets(laid))
        if self._marked:
            key += tuple(sorted([card[:2] for card in laid if card.marks]))
        if (found := self._stances.get(key)) is None:
            found = self._stances[key] = Stance(self, plan)
        return found

    def of(self, plan: Plan) -> Outcome:
        stance = self.stance(plan)
        work, jammed, shields, shots = stance.work(plan.jobs), "", None, []
        ways = [(1.0, "", "")]
        for done in work:
            verb, _, target, _, _ = done.job
            if verb is Verb.FIRE:
                shots.append(done)
            elif verb is Verb.SHIELD:
                shields = done.boost
            elif verb is Verb.SCAN and target:
                jammed = target if stations.jams(done) else ""
                if not jammed and target not in stance.ship.locks and any(shot.job.target == target for shot in shots):
                    p = stance.chance(done)
                    ways = [w for q, _, o in ways for w in ((q * p, target, o), (q * (1 - p), "", o))]
            elif verb is Verb.MANEUVER:
                p = stance.chance(done)
                ways = [w for q, lock, _ in ways for w in ((q * p, lock, target), (q * (1 - p), lock, ""))]
        barrier = stations.own_shields(stance.ship, shields) + stance.barrier(stance.ship, jammed)
        branches = [stance.play(shots, jammed, barrier, way) for way in ways if way[0] > 0]
        return Outcome(stance, work, jammed, barrier, branches)


def fate_of(outcome: Outcome, name: str) -> Fate:
    """A ship's fate over all the branches of a round, with what triggers took before the first turn."""
    ship, early = outcome.stance.fight.ships[name], outcome.stance.early[name]
    if ship.status != "fighting":
        return Fate(early, 1.0, 1.0, 1.0, 0.0)
    if len(outcome.branches) == 1:
        fate = outcome.branches[0].fates.get(name, UNTOUCHED)
    else:
        totals = [0.0] * len(UNTOUCHED)
        for branch in outcome.branches:
            for place, figure in enumerate(branch.fates.get(name, UNTOUCHED)):
                totals[place] += branch.chance * figure
        fate = Fate(*totals)
    if early:
        wounded = ship.wounds > outcome.stance.preview.fight.ships[name].wounds
        return fate._replace(loss=fate.loss + early, wound=1.0 if wounded else fate.wound)
    return fate


def acts(outcome: Outcome, name: str) -> float:
    """The chance that a ship carries out its intent or plan."""
    chance = 0.0
    for branch in outcome.branches:
        chance += branch.chance * branch.acts.get(name, 0.0)
    return chance
