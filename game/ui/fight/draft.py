"""The plan that the player is laying. It lives in the screens until it is committed."""

from typing import NamedTuple

from game.rules.cards import Card
from game.rules.choice import Verb
from game.rules.design import ENGINES, SENSORS
from game.rules.fight.plan import HELM, SLEEVE, Job, Plan
from game.rules.fight.plan_odds import PlanOdds
from game.rules.fight.state import Fight
from game.rules.queries import about_plan
from game.rules.queries.about_build import Contribution
from game.ui.fight.look_ahead import LookAhead
from game.ui.kit.page import Host
from game.words import plan as plan_words
from game.words import terms
from game.words.reasons import REASONS

_NEARLY_SURE = 0.8


class _Step(NamedTuple):
    """All that an undo brings back."""

    plan: Plan
    cursor: str
    target: str


class Draft:
    """A plan that is always open to commit once its helm has a card.

    A method that changes it returns any refusal or side effect, in words for the player.
    """

    def __init__(self, fight: Fight, host: Host) -> None:
        self.fight, self.ship = fight, fight.player
        self.rules = about_plan.PlanQueries(fight)
        self._ahead = LookAhead(self.rules, host)
        self.wants = about_plan.stations_of(self.ship)
        self.cards = about_plan.cards_held(self.ship)
        self.places = [HELM, *self.wants, *([SLEEVE] if self.rules.sleeve_room else [])]
        self.plan, self.cursor = self.rules.laid, HELM
        self._target = ""
        """The enemy that the player last picked for the guns."""
        self._history: list[_Step] = []
        self._usual: tuple[object, dict[str, list[Job]]] = None, {}
        """The jobs of each station in their order, after all that the order depends on."""
        self.fills = 0
        """How often a whole plan has been put on the table at once."""
        if self.plan.helm:
            self.cursor = self._next_place()
        elif len(self.rules.helm_cards) == 1:
            # The cursor stays at the helm, so that a round's first digit is always the helm's.
            self.plan = self.plan.with_helm(self.rules.helm_cards[0])

    @property
    def forced_helm(self) -> Card | None:
        """The card at the helm, if no other may take its place."""
        return self.plan.helm if len(self.rules.helm_cards) == 1 else None

    @property
    def odds(self) -> PlanOdds:
        return self._ahead.odds(self.plan)

    @property
    def contributions(self) -> list[Contribution]:
        return self.rules.contributions(self.plan, self.odds)

    @property
    def target(self) -> str:
        """The enemy at which a station is pointed when it is first worked."""
        move, fixed = self.plan.job(ENGINES), any(gun.fixed for gun in self.ship.design.guns.values())
        return self._target or (move.target if move and fixed else "") or self.rules.usual_target(self.plan)

    @property
    def finished(self) -> bool:
        return self.rules.is_finished(self.plan)

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def place_of(self, card: Card) -> str:
        """Name the place at which a card is laid. It is empty for a card that is still in the hand."""
        if card == self.plan.helm:
            return HELM
        if card in self.plan.sleeve:
            return SLEEVE
        return next((job.station for job in self.plan.jobs if job.card == card), "")

    def job_at(self, station: str, card: Card | None = None) -> Job | None:
        """Return a station's job or, if it is idle, that which it would take up with a card.

        That is the usual one, unless the sensors or the engines would want the card against another enemy.
        Of several such enemies, one that the plan has not yet answered comes first. Unless the player has
        picked a target, the sensors then take the most harmful.
        """
        if job := self.plan.job(station):
            return job._replace(card=card) if card else job
        jobs = self._usual_jobs(station)
        if card and station in (SENSORS, ENGINES) and len(jobs) > 1:
            alike = [job.with_card(card) for job in jobs if job.verb is jobs[0].verb]
            wanted = [job for job in alike if self.rules.boost(self.plan, job).wanted]
            if station == SENSORS and len(wanted) > 1 and not self._target:
                wanted.sort(key=lambda job: -self.rules.harm(job.target, self.odds))
            jobs = sorted(wanted, key=self._is_answered) if len(wanted) > 1 else wanted or jobs
        return jobs[0].with_card(card) if jobs else None

    def _usual_jobs(self, station: str) -> list[Job]:
        """List what a station could do, the most usual first."""
        if self._usual[0] != (now := (self.plan, self._target, self.odds)):
            self._usual = now, {}
        if station not in (known := self._usual[1]):
            target = self._gun_target() if station in self.ship.design.guns else self.target
            fleeing = self.ship.lead > 0 or self.fight.goal.kind == "escape"
            known[station] = sorted(
                self.rules.jobs.get(station, ()),
                key=lambda job: ((job.verb is Verb.OUTRUN) != fleeing, job.target not in ("", target)),
            )
        return known[station]

    def _is_answered(self, job: Job) -> bool:
        """Tell whether the plan all but surely keeps a job's target from acting already."""
        odds = self.odds.ships.get(job.target)
        return odds is not None and 1 - odds.acts >= _NEARLY_SURE

    def _gun_target(self) -> str:
        """Pick the target of a gun that is still idle.

        Unless the player has picked one, it leaves a ship that the other guns will all but surely put out,
        for the weakest of the rest.
        """
        target = self.target
        if self._target or not any(job.station in self.ship.design.guns for job in self.plan.jobs):
            return target
        doomed = {name for name, odds in self.odds.ships.items() if odds.out >= _NEARLY_SURE}
        rest = [foe for foe in self.fight.foes(self.ship) if foe.name not in doomed]
        return min(rest, key=lambda foe: foe.hull).name if rest and target in doomed else target

    def with_card(self, place: str, card: Card) -> Plan | None:
        """Return the plan with a card at a place, or None if it cannot go there.

        If the card comes from another place, the card that it displaces goes there in exchange.
        """
        plan, source = self.plan, self.place_of(card)
        if place == SLEEVE:
            plan = plan.with_sleeved(card)
            return plan._replace(sleeve=plan.sleeve[-self.rules.sleeve_room :])
        if place == HELM:
            if card not in self.rules.helm_cards:
                return None
            displaced, plan = plan.helm, plan.with_helm(card)
        elif job := self.job_at(place, card):
            worked = plan.job(place)
            displaced, plan = worked.card if worked else None, plan.with_job(job)
        else:
            return None
        if displaced and source != place:
            if source == HELM and displaced in self.rules.helm_cards:
                plan = plan.with_helm(displaced)
            elif left := plan.job(source):
                plan = plan.with_job(left._replace(card=displaced))
        return self._manned(plan, place)

    def _manned(self, plan: Plan, keep: str = "") -> Plan | None:
        """Stand stations down until each job has a hand: those without a card first, and the latest first."""
        while self.rules.free_hands(plan) < 0:
            spare = [job for job in plan.jobs if job.station != keep and job.verb is not Verb.OUTRUN]
            if not spare:
                return None
            plan = plan.cleared(min(reversed(spare), key=lambda job: job.card is not None).station)
        return plan

    def _change(self, plan: Plan | None, keep: str = "", target: str = "") -> str:
        """Take up a plan. A station other than `keep` may be stood down to free a hand for it."""
        manned = self._manned(plan, keep) if plan else None
        if manned is None:
            return REASONS[self.rules.closed.get(keep, "no_crew")]
        old, target = self.plan, target or self._target
        if (manned, target) != (old, self._target):
            self._history.append(_Step(old, self.cursor, self._target))
            self.plan, self._target = manned, target
        gone = [job.station for job in old.jobs if job.station != keep and not manned.job(job.station)]
        return f"That takes the hand from {terms.listed(map(plan_words.place, gone))}." if gone else ""

    def lay(self, card: Card) -> str:
        """Lay a card at the cursor and move on or, if it lies there already, take it back.

        A forced helm card stays where it is. The cursor moves on, so that further digits land as meant.
        """
        place, forced = self.cursor, self.forced_helm
        if forced and (place == HELM or card == forced):
            self.cursor = self._next_place()
            if (place, card) == (HELM, forced):
                return ""
            why = "The Piloting check failed" if len(self.cards) > 1 else "It is your only card"
            return f"{why}, so the {terms.card(forced.face)} stays at the helm."
        if self.place_of(card) == place:
            return self._change(self.plan.without_card(card), place)
        if (plan := self.with_card(place, card)) is None:
            if place == HELM:
                return REASONS["stuck"]
            # The cursor still moves on, so that the next card typed goes where it was meant to.
            self.cursor = self._next_place()
            return self._change(None, place)
        said = self._change(plan, place)
        self.cursor = self._next_place()
        return said

    def _next_place(self) -> str:
        """Find the next station that is empty, while there is a hand for it, and then the sleeve.

        A station that is broken or has no shot is not passed over, so keys can be typed ahead.
        """
        plan, at = self.plan, self.places.index(self.cursor)
        if plan.helm is None:
            return HELM
        if not self.rules.free_cards(plan):
            return self.cursor
        free = self.rules.free_hands(plan) > 0 or bool(self.rules.cards_with_a_hand(plan))
        for station in (*self.places[at + 1 :], *self.places[:at]):
            job, needed = (
                plan.job(station),
                self.rules.closed.get(station) not in ("nothing_broken", "no_plate"),
            )
            if station in self.wants and needed and (job.card is None if job else free):
                return station
        return SLEEVE if self.rules.sleeve_room > len(plan.sleeve) else self.cursor

    def move(self, step: int) -> None:
        self.cursor = self.places[(self.places.index(self.cursor) + step) % len(self.places)]

    def toggle(self, place: str) -> str:
        """Work an idle station without a card, or take back whatever is at a place."""
        if job := self.plan.job(place):
            plan = self.plan.cleared(place)
            return self._change(self._slowed(plan) if job.verb is Verb.OUTRUN else plan, place)
        if place in (HELM, SLEEVE):
            return self._change(self.plan.cleared(place), place)
        job = self.job_at(place)
        return self._change(self.plan.with_job(job) if job else None, place)

    def _slowed(self, plan: Plan) -> Plan:
        return plan.with_speed(self.rules.usual_speed())

    def assign(self, job: Job) -> str:
        """Give a station another job. It keeps its card."""
        old = self.plan.job(job.station)
        plan = self.plan.with_job(job._replace(card=old.card if old else None))
        if old and old.verb is Verb.OUTRUN and job.verb is not Verb.OUTRUN:
            plan = self._slowed(plan)
        return self._change(plan, job.station, job.target if job.verb is Verb.FIRE else "")

    def retarget(self, place: str, step: int) -> str:
        """Turn a station to its next target or job. At the helm or the sleeve, turn every gun."""
        if place in (HELM, SLEEVE):
            names = [foe.name for foe in self.fight.foes(self.ship)]
            if not names:
                return REASONS["no_target"]
            return self.point(place, names[(names.index(self.target) + step) % len(names)])
        if (job := self.job_at(place)) is None:
            return self._change(None, place)
        jobs = self.rules.jobs[place]
        return self.assign(jobs[(jobs.index(job._replace(card=None, aim="")) + step) % len(jobs)])

    def point(self, place: str, name: str) -> str:
        """Turn a station on an enemy. If it is one that takes no target, turn every gun."""
        if job := next((job for job in self.rules.jobs.get(place, ()) if job.target == name), None):
            return self.assign(job)
        return self._change(self._turned(self.plan, name), target=name)

    def _turned(self, plan: Plan, name: str, kept: tuple[Job, ...] = ()) -> Plan:
        for job in plan.jobs:
            if job.verb is Verb.FIRE and job.target != name and job not in kept:
                plan = plan.with_job(job._replace(target=name, aim=""))
        return plan

    def aim(self, place: str) -> str:
        """Turn a gun on the next system of its target, or back on the whole ship."""
        if place not in self.ship.design.guns:
            return "Only a gun can go for one system. Move to a gun first."
        if (job := self.job_at(place)) is None:
            return self._change(None, place)
        if not (systems := self.rules.aims(job)):
            return f"There is no system of {job.target} that this weapon can go for."
        aims = ["", *systems]
        return self.assign(job._replace(aim=aims[(aims.index(job.aim) + 1) % len(aims)]))

    def change_speed(self) -> str:
        """Take the next speed down, or from the slowest the fastest, which alone can cost a hand."""
        speeds = self.rules.speeds()
        if len(speeds) == 1:
            return REASONS[self.rules.why_not_speed("full") or "no_engines"]
        return self._change(self.plan.with_speed(speeds[speeds.index(self.plan.speed) - 1]), ENGINES)

    def fill(self) -> None:
        """Lay out the plain plan round what is laid, with its guns on any enemy that was picked."""
        plan = self._ahead.plain(self.plan)
        self.load(self._turned(plan, self._target, self.plan.jobs) if self._target else plan)

    def load(self, plan: Plan) -> None:
        """Put a whole plan on the table, as one step that can be undone."""
        self._change(plan)
        self.fills += 1

    def undo(self) -> str:
        if not self._history:
            return "There is nothing to take back."
        self.plan, self.cursor, self._target = self._history.pop()
        return ""
