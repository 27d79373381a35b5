"""What a plan would bring this round. One preview serves every plan for a hand, and shares work between them.

The dice are reckoned and not rolled: each ship acts with the chance that those before it have left it able
to. That treats the ships' fortunes as unrelated, so the figures for a whole round are close and not exact.
Where one result changes all that follows, such as the end of the fight, the round branches.
"""

from copy import copy
from typing import NamedTuple

from game.rules.abilities import Talent
from game.rules.choice import Verb
from game.rules.design import ENGINES, counts_of
from game.rules.fight import counting, stations
from game.rules.fight.fates import UNTOUCHED, Fate, Fates, Incoming, Volley, thinned, unharmed, weighted
from game.rules.fight.plan import Plan, sets
from game.rules.fight.stance import Stance, alters
from game.rules.fight.stand_ins import with_stand_ins
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.stations import Work

_MOST_FORKS = 2
"""The times that a round branches after its first turn. Past them, it goes the likelier way."""
_RARE = 0.01


class Branch(NamedTuple):
    """One course of the round, such as that in which the player's scan and maneuver both succeed."""

    chance: float
    locked: str
    outflanked: str
    fates: dict[str, Fate]
    acts: dict[str, float]
    """For each ship, the chance that it carries out its intent or plan."""
    volleys: dict[str, Volley]


class Outcome(NamedTuple):
    stance: Stance
    work: list[Work]
    jammed: str
    barrier: int
    branches: list[Branch]
    before: Fight
    """The fight without the plan."""


class _Course:
    """A branch of the round, as far as it has been followed."""

    __slots__ = ("acts", "chance", "forks", "healed", "incoming", "over", "stance", "stays", "volleys")

    def __init__(self, stance: Stance, chance: float, forks: int) -> None:
        self.stance, self.chance, self.forks, self.over = stance, chance, forks, False
        self.incoming: dict[str, Incoming] = {}
        self.acts: dict[str, float] = {}
        self.volleys: dict[str, Volley] = {}
        self.stays: dict[str, float] = {}
        """For a ship that has tried to leave, the chance that it is still there."""
        self.healed: dict[str, tuple[int, Fate]] = {}
        """For a ship that has mended hull, how much, and its fate until then."""

    def fork(self, chance: float) -> "tuple[_Course | None, _Course | None]":
        """Return the course in which something with this chance happens, and that in which it does not."""
        if not (self.forks and _RARE < chance < 1 - _RARE):
            return (self, None) if chance >= 0.5 else (None, self)
        self.forks -= 1
        twin = _Course(self.stance, self.chance * chance, self.forks)
        twin.incoming, twin.acts, twin.volleys = {**self.incoming}, {**self.acts}, {**self.volleys}
        twin.stays, twin.healed = {**self.stays}, {**self.healed}
        self.chance *= 1 - chance
        return twin, self


class _Round:
    """The turns of one plan's round."""

    def __init__(self, preview: "PlanPreview", stance: Stance, work: list[Work]) -> None:
        self.preview, self.stance, self.jammed = preview, stance, ""
        self.shots: list[Work] = []
        self.ways = [(1.0, "", "")]
        """How the scan and the maneuver may go: a chance, the ship locked and the ship outflanked."""
        self.escape, self.welded, shields, ship = 0.0, 0, None, stance.ship
        for done in work:
            verb, _, target, _, _ = done.job
            if verb is Verb.FIRE:
                self.shots.append(done)
            elif verb is Verb.SHIELD:
                shields = done.boost
            elif verb is Verb.SCAN and stations.jams(done):
                self.jammed = target
            elif verb is Verb.SCAN:
                if target not in ship.locks and any(shot.job.target == target for shot in self.shots):
                    p = stance.chance(done)
                    self.ways = [w for q, _, o in self.ways for w in ((q * p, target, o), (q - q * p, "", o))]
            elif verb is Verb.MANEUVER:
                p = stance.chance(done)
                self.ways = [w for q, k, _ in self.ways for w in ((q * p, k, target), (q - q * p, k, ""))]
            elif verb is Verb.REPAIR:
                self.welded = stations.welded(ship, done)
            elif ship.lead + 1 >= ship.rules.turns.lead_to_escape:
                self.escape = stance.chance(done)
        self.barrier = stations.own_shields(ship, shields) + stance.barrier(ship, self.jammed)

    def unshielded(self) -> "_Round":
        """Return the same round with the player's own shields broken."""
        twin = copy(self)
        twin.barrier = self.stance.barrier(self.stance.ship, self.jammed)
        return twin

    def fate(self, course: _Course, name: str) -> Fate:
        """Return what has come to a ship so far."""
        if name not in course.incoming:
            return UNTOUCHED
        stance = self.stance
        ship = stance.fight.ships[name]
        barrier = self.barrier if ship is stance.ship else stance.barrier(ship, self.jammed)
        mended, before = course.healed.get(name, (0, None))
        fate = self.preview.fates(stance.fight, ship, mended).of(course.incoming[name], barrier)
        if before:
            return fate._replace(out=max(fate.out, before.out), wound=max(fate.wound, before.wound))
        return fate

    def branches(self, chance: float, locked: str, outflanked: str) -> list[Branch]:
        order = self.stance.order
        courses = [_Course(self.stance, chance, self.preview.forks)]
        for ship in order:
            last = ship is order[-1]
            before, courses = courses, []
            for course in before:
                courses += self._turn(course, ship, locked, outflanked, last)
        return [
            Branch(c.chance, locked, outflanked, {n: self.fate(c, n) for n in c.incoming}, c.acts, c.volleys)
            for c in courses
        ]

    def _volley(self, course: _Course, ship: Combatant, locked: str, outflanked: str) -> Volley:
        stance, shots = course.stance, self.shots
        if ship is not self.stance.ship:
            provoked = "revenge" in ship.design.conditions and _is_provoked(course, ship)
            return stance.theirs(ship.name, ship.name == outflanked, provoked)
        if stance is not self.stance:
            shots = [done._replace(boost=stance.boost(done.job)) for done in shots]
        return tuple([stance.own(done, self.jammed, locked, outflanked) for done in shots])

    def _turn(self, course: _Course, ship: Combatant, locked: str, flanked: str, last: bool) -> list[_Course]:
        """Follow a course through one ship's turn, and return the courses that it becomes."""
        name, intent, stance = ship.name, ship.intent, self.stance
        course.acts[name], course.volleys[name] = 0.0, self._volley(course, ship, locked, flanked)
        if course.over:
            return [course]
        if ship is stance.ship and stance.breach:
            course.incoming[name] = (*course.incoming.get(name, ()), (1.0, stance.breach))
        fate = self.fate(course, name)
        if mended := stance.mends[name] + (self.welded if ship is stance.ship else 0):
            course.healed[name] = min(mended, ship.max_hull - ship.hull), fate
        if name == self.jammed or stance.foiled[name]:
            return [course]
        able = 1 - fate.stopped
        armed = fate.armed / able if able > 0 else 0.0
        found = []
        if intent and intent.do and any(map(alters, intent.do)):
            acting, stopped = course.fork(able)
            found += [stopped] if stopped else []
            if acting is None:
                return found
            course, able = acting, 1.0
            self._alter(course, name)
            course.volleys[name] = self._volley(course, ship, locked, flanked)
        if (kept := 1 - stance.disarmed[name]) < 1 and len(volley := course.volleys[name]) > 1:
            # A wound breaks one gun, and the others still fire.
            course.volleys[name] = tuple([thinned(each, kept) if each.system else each for each in volley])
        else:
            armed *= kept
        ends = self._act(course, ship, able, armed * (1 - stance.silenced[name]))
        if ends and not last:
            ended, goes_on = course.fork(ends)
            if ended:
                ended.over = True
            return [*filter(None, (goes_on, ended)), *found]
        return [course, *found]

    def _alter(self, course: _Course, name: str) -> None:
        """Take a course past those actions of a ship's intent that change the shots to come."""
        course.stance = course.stance.after(name)
        for ship in self.stance.order:
            mended = course.stance.fight.ships[ship.name].hull - ship.hull
            if mended > 0 and ship.name not in course.healed:
                course.healed[ship.name] = mended, self.fate(course, ship.name)

    def _act(self, course: _Course, ship: Combatant, able: float, armed: float) -> float:
        """Send a ship's volley on its way, and return the chance that the fight ends in its turn."""
        name, fight, incoming = ship.name, self.stance.fight, course.incoming
        volley, before = course.volleys[name], incoming.get(name, ())
        if ship.intent and ship.intent.leaves:
            able = able * armed * _spared(before, ENGINES, beams=True)
            # A ship that leaves fires no gun, but still takes any hull that its intent takes outright.
            volley = tuple([attempt for attempt in volley if not attempt.system])
            course.stays[name] = 1 - able
        if armed != 1 and volley and all(attempt.system for attempt in volley):
            able *= armed
        if before and any(attempt.knocks for _, each in before for attempt in each):
            if len(volley) == 1:
                able *= _spared(before, volley[0].system)
            else:
                volley = tuple([thinned(attempt, _spared(before, attempt.system)) for attempt in volley])
        course.acts[name] = able
        ends = self.escape * able if ship is fight.player else 0.0
        if name in course.stays and fight.goal.kind == "capture" and name == fight.goal.target:
            ends = able
        for target, aimed in _by_target(volley).items():
            if (chance := able * course.stays.get(target, 1.0)) <= 0.005:
                continue
            decides = target == fight.goal.ship and not fight.ships[target].phases_left
            was = self.fate(course, target).out if decides else 0.0
            incoming[target] = (*incoming.get(target, ()), (chance, aimed))
            if decides and was < 1:
                ends += (1 - ends) * (self.fate(course, target).out - was) / (1 - was)
        return ends


def _is_provoked(course: _Course, ship: Combatant) -> bool:
    """Say whether a ship's target has probably fired on it by now."""
    shots = course.volleys.get(ship.target, ()) if course.acts.get(ship.target, 0.0) >= 0.5 else ()
    return any(each.shot and not each.reason and each.target == ship.name for each in shots)


def _by_target(volley: Volley) -> dict[str, Volley]:
    found: dict[str, Volley] = {}
    for attempt in volley:
        found[attempt.target] = (*found.get(attempt.target, ()), attempt)
    return found


def _spared(incoming: Incoming, system: str, *, beams: bool = False) -> float:
    """The chance that some volleys leave a system working and, with `beams`, the ship free."""
    spared = 1.0
    for chance, volley in incoming:
        clear = unharmed(volley, system)
        for attempt in volley if beams else ():
            clear *= 1 - attempt.grab
        spared *= 1 - chance * (1 - clear)
    return spared


def _counts_in_play(fight: Fight) -> frozenset[str]:
    """Return every count by which something of the player's may come to scale in this round."""
    ship, ships, rules = fight.player, fight.fighting(), fight.rules
    owners = [Talent(rules.name, rules.effects, triggers=rules.triggers)]
    owners += [mark for card in ship.hand + ship.sleeve for mark in card.marks]
    owners += [action.talent for each in ships if each.intent for action in each.intent.do if action.talent]
    return counts_of(owners).union(*[each.design.counted for each in ships])


class PlanPreview:
    """For a view of a fight in which the player is planning."""

    def __init__(self, seen: Fight) -> None:
        self.fight = with_stand_ins(seen)
        ship, ships = self.fight.player, self.fight.fighting()
        self.guessed = any(each.face_down for each in ships)
        """Whether any card or ship is unseen."""
        self.shots = len(ship.crew) + sum([len(each.volley) for each in ships])
        """About how many there are in the round, which is the measure of a forecast's work."""
        self.forks = _MOST_FORKS if self.shots <= 40 else 0
        self._marked = any(card.marks for card in ship.hand + ship.sleeve)
        self._counted = sorted(_counts_in_play(self.fight))
        self._stances: dict[tuple[object, ...], Stance] = {}
        self._by_cards: dict[tuple[object, ...], Stance] = {}
        self._fates: dict[tuple[str, int, int, int], Fates] = {}

    @property
    def stance_count(self) -> int:
        """How many stances have been worked out, which is a measure of the work done."""
        return len(self._stances)

    def fates(self, fight: Fight, ship: Combatant, mended: int) -> Fates:
        key = (ship.name, ship.hull + mended, ship.lost, ship.stage)
        if (found := self._fates.get(key)) is None:
            ship = ship.copy()
            ship.hull += mended
            found = self._fates[key] = Fates(fight, ship)
        return found

    def stance(self, plan: Plan) -> Stance:
        at_stations = frozenset([job.card[:2] for job in plan.jobs if job.card])
        cards = (plan.speed, plan.helm and plan.helm[:2], at_stations)
        if (found := self._by_cards.get(cards)) is None:
            found = self._by_cards[cards] = self._shared_stance(plan)
        return found

    def _shared_stance(self, plan: Plan) -> Stance:
        laid, helm = plan.laid, plan.helm
        key: tuple[object, ...] = (helm and helm[:2], plan.speed, *sets(laid))
        if self._marked:
            key += tuple(sorted([card[:2] for card in laid if card.marks]))
        if self._counted:
            counts = counting.of_cards(self.fight.player, helm, laid)
            key += tuple([counts.get(name, 0) for name in self._counted])
        if (found := self._stances.get(key)) is None:
            found = self._stances[key] = Stance(self.fight, plan)
        return found

    def of(self, plan: Plan) -> Outcome:
        stance = self.stance(plan)
        turns = _Round(self, stance, work := stance.work(plan.jobs))
        branches = [branch for way in turns.ways if way[0] > 0 for branch in turns.branches(*way)]
        if (risk := stance.unshielded) and (bare := turns.unshielded()).barrier < turns.barrier:
            branches = [branch._replace(chance=branch.chance * (1 - risk)) for branch in branches]
            branches += [each for p, *way in turns.ways if p > 0 for each in bare.branches(p * risk, *way)]
        return Outcome(stance, work, turns.jammed, turns.barrier, branches, self.fight)


def fate_of(outcome: Outcome, name: str) -> Fate:
    """A ship's fate over all the branches of a round, with what triggers took before the first turn."""
    ship, before, branches = outcome.stance.fight.ships[name], outcome.before.ships[name], outcome.branches
    early = ship.lost - before.lost
    if ship.status != "fighting" or ship.stage > before.stage:
        return Fate(early, 1.0, 1.0, 1.0, 0.0)
    if len(branches) == 1:
        fate = branches[0].fates.get(name, UNTOUCHED)
    else:
        fate = weighted([(branch.chance, branch.fates.get(name, UNTOUCHED)) for branch in branches])
    if early:
        return fate._replace(loss=fate.loss + early, wound=1.0 if ship.wounds > before.wounds else fate.wound)
    return fate


def acts(outcome: Outcome, name: str) -> float:
    """The chance that a ship carries out its intent or plan."""
    chance = 0.0
    for branch in outcome.branches:
        chance += branch.chance * branch.acts.get(name, 0.0)
    return chance
