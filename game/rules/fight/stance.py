"""A fight with a plan's helm card, speed, sets and marks in force, and the shots and checks that it holds.

The plan is committed on a copy of the fight by the real rules, which also line up every shot.
"""

from copy import copy
from typing import Any

from game.rules.abilities import Action
from game.rules.choice import Verb
from game.rules.design import ENGINES, SHIELDS, Gun
from game.rules.dice import d20_chance
from game.rules.effects import Tags
from game.rules.event_log import Log
from game.rules.fight import checks, intents, planning, resolve, stations, turns
from game.rules.fight.boosts import NO_BOOST, Boost, boost, reads_target, want_of
from game.rules.fight.crewing import free_hands
from game.rules.fight.damage import gun_risk, working_systems
from game.rules.fight.fates import Attempt, Volley
from game.rules.fight.foiling import cancel
from game.rules.fight.gunnery import line_up
from game.rules.fight.losses import Hit, blow_of
from game.rules.fight.plan import Job, Plan
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.stations import Work
from game.rules.fight.triggers import enqueue_actions, notify
from game.rules.parts import Crew

_ORDNANCE = 0.3
"""The share of the hits of a ship whose card and weapons are both unknown that is taken to pass shields."""
_BREACH = 1 / 3
"""The share of disasters that take hull."""


class Unrolled:
    """Keeps a copy of a fight from rolling a shot or asking for a card."""

    def shot(self, ship: Combatant, target: Combatant, shot: Any) -> bool:
        return False


def alters(action: Action) -> bool:
    """Whether an action of an intent changes the shots that follow it."""
    return action.kind in ("gain", "lose", "break", "mend")


def is_blow(action: Action) -> bool:
    """Whether an action of an intent takes hull off the other side."""
    return action.kind == "damage" and action.target in ("other", "enemies")


class Stance:
    """Many plans share one: all that differ only in their jobs, and in cards that change no set or count."""

    def __init__(self, seen: Fight, plan: Plan) -> None:
        fight, self.log = seen.copy(), Log()
        fight.observer = Unrolled()
        if plan.helm:
            planning.lay_down(fight, plan, self.log)
            resolve.run_queue(fight, self.log)
            turns.prepare_guns(fight.player)
        else:
            planning.take_stance(fight.player, plan)
            # Whichever card takes the helm, the others' cards will be shown.
            for other in fight.fighting():
                if other is not fight.player:
                    notify(fight, other, "card", self.log)
            resolve.run_queue(fight, self.log)
        self._take(fight)
        self.order = sorted(fight.fighting(), key=lambda each: -each.initiative)
        self.hands = free_hands(self.ship)
        self.foiled = {each.name: intents.why_not_carried_out(fight, each) for each in self.order}
        self.mends = {s.name: max(0, s.amount("mend")) if s.hull < s.max_hull else 0 for s in self.order}
        """For each ship, the hull that it regains as its turn starts, if it has lost so much."""
        self.trouble = 0.0
        """The chance that the helm's club breaks something."""
        self.silenced = dict.fromkeys(fight.ships, 0.0)
        """For each ship, the chance that its club breaks any one of its guns."""
        self.disarmed = dict.fromkeys(fight.ships, 0.0)
        """The same for the wounds that it takes before any turn."""
        self.unshielded = 0.0
        """The chance that a wound breaks the player's shields before they are raised."""
        self.breach: Volley = ()
        self._weigh_club()
        for each in self.order:
            self._weigh_wounds(each, each.wounds - seen.ships[each.name].wounds)
        self._work: dict[tuple[tuple[Verb, str], ...], list[tuple[int, Crew]]] = {}
        self._barriers: dict[tuple[str, str], int] = {}

    def _take(self, fight: Fight) -> None:
        self.fight, self.ship = fight, fight.player
        self._boosts: dict[tuple[str, tuple[object, ...], str], Boost] = {}
        self._own: dict[tuple[object, ...], Attempt] = {}
        self._theirs: dict[tuple[str, bool, bool], Volley] = {}
        self._chances: dict[tuple[Verb, str, str, int, Tags], float] = {}
        self._later: dict[str, Stance] = {}

    def _weigh_club(self) -> None:
        ship = self.ship
        if (club := checks.club(ship)) and (check := checks.club_check(ship, club)):
            self.trouble = 1 - check.chance()
            if club.kind == "disaster":
                dice = ship.rules.rounds.breach
                blow = round(self.trouble * _BREACH, 2), Hit(dice.count, dice.sides, dice.plus, pierces=True)
                self.breach = (Attempt("", ship.name, blow=blow),)
            else:
                self.silenced[ship.name] = self.trouble / max(1, len(working_systems(ship)))

    def _weigh_wounds(self, ship: Combatant, wounds: int) -> None:
        """Allow for the wounds that triggers, such as a mine's, have brought a ship before any turn."""
        for _ in range(wounds):
            gun = next((gun for gun in (*ship.volley, *ship.design.guns) if ship.works(gun)), "")
            self.disarmed[ship.name] += (1 - self.disarmed[ship.name]) * gun_risk(self.fight, ship, gun)
            if ship is self.ship:
                self.unshielded += (1 - self.unshielded) * gun_risk(self.fight, ship, SHIELDS)

    def after(self, name: str) -> "Stance":
        """This stance once a ship has done those actions of its intent that change the shots to come."""
        if (found := self._later.get(name)) is None:
            fight = self.fight.copy()
            ship = fight.ships[name]
            assert ship.intent
            actions = tuple(filter(alters, ship.intent.do))
            enqueue_actions(fight, ship, ship.intent.name, actions, fight.ships.get(ship.target))
            resolve.run_queue(fight, Log())
            found = self._later[name] = copy(self)
            found._take(fight)
        return found

    def boost(self, job: Job) -> Boost:
        if job.card is None:
            return NO_BOOST
        station = job.station
        if (found := self._boosts.get(key := (station, job.card[:2], job.target))) is None:
            shared = key if reads_target(want_of(self.ship, station)) else (station, job.card[:2], "")
            if (found := self._boosts.get(shared)) is None:
                found = boost(self.ship, station, job.card, stations.opposed(self.fight, self.ship, job))
            self._boosts[key] = self._boosts[shared] = found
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
        key = (job.verb, job.target or job.what, done.member.name, done.boost.worth, done.boost.tags)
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
            attempt.knocks = tuple(turns.pulse_order(ship, target, aim)[: max(0, pulses)])
        elif weapon.family == "beam":
            attempt.contest = turns.grab_contest(ship, target, work.boost)
            adrift = not target.works(ENGINES) and checks.capturable(ship, target)
            attempt.softening = 0 if adrift else checks.wounds_to_capture(ship, target)
        return attempt

    def own(self, done: Work, jammed: str, locked: str, outflanked: str) -> Attempt:
        """One of the player's shots."""
        _, system, name, _, aim = done.job
        card = done.boost
        how = name == jammed, name == locked, name == outflanked
        key = (system, name, aim, done.member.name, card.worth, card.tags, how)
        if (found := self._own.get(key)) is None:
            ship, target = self.ship, self.fight.ships[name]
            first = target.initiative > ship.initiative
            stopped = "jammed" if name == jammed else self.foiled.get(name) if first else None
            provoked = first and not stopped and target.target == ship.name and target.volley
            if provoked or name in (locked, outflanked):
                ship = ship.copy()
                if provoked and any(each.shot for each in self.theirs(name, name == outflanked)):
                    ship.attackers += (name,)
                if name == locked:
                    turns.take_lock(self.fight, ship, target)
                if name == outflanked:
                    turns.settle_maneuver(ship, target, True)
            if stopped:
                cancel(target := target.copy(), stopped)
            found = self._own[key] = self._attempt(ship, ship.design.guns[system], target, done)
            if ship.card is None:
                found.reason = "no_helm"
        return found

    def theirs(self, name: str, outflanked: bool, provoked: bool = False) -> Volley:
        """What another ship's intent does to the other side. If `provoked`, its target has shot at it."""
        if (found := self._theirs.get(key := (name, outflanked, provoked))) is None:
            ship, attempts = self.fight.ships[name], list[Attempt]()
            target = self.fight.ships.get(ship.target)
            for action in filter(is_blow, ship.intent.do if ship.intent else ()):
                blow = 1.0, Hit(0, 1, action.amount, pierces=True)
                struck = self.fight.foes(ship) if action.target == "enemies" else [target] if target else []
                attempts += [Attempt("", each.name, blow=blow) for each in struck if not each.sheltered]
            if target:
                if provoked:
                    ship = ship.copy()
                    ship.attackers += (target.name,)
                if outflanked and target is self.ship:
                    turns.settle_maneuver(target := target.copy(), ship, True)
                for gun, gunner in intents.gunners(ship):
                    attempt = self._attempt(ship, gun, target, Work(Job(Verb.FIRE), gunner, NO_BOOST))
                    attempts += (
                        _partly_ordnance(attempt) if ship.face_down and not ship.scanned else [attempt]
                    )
            found = self._theirs[key] = tuple(attempts)
        return found

    def barrier(self, ship: Combatant, jammed: str) -> int:
        """Without anything that the player's own shields add."""
        if (found := self._barriers.get((ship.name, jammed))) is None:
            own = 0 if ship is self.ship else stations.own_shields(ship, None)
            found = self._barriers[ship.name, jammed] = own + intents.screen_of(self.fight, ship, jammed)
        return found


def _partly_ordnance(attempt: Attempt) -> list[Attempt]:
    """Split a guessed shot in two, so that no shields make it look safe."""
    if attempt.blow is None or attempt.blow[1].pierces:
        return [attempt]
    chance, hit = attempt.blow
    attempt.blow = chance * (1 - _ORDNANCE), hit
    return [attempt, Attempt("", attempt.target, blow=(chance * _ORDNANCE, hit._replace(pierces=True)))]
