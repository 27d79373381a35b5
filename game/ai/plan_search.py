"""The search for the best plan of a hand. It knows the rules only through the preview, and no card by name.

A hand has thousands of plans. The search rates each job alone at each footing (the range and the place in
the order that a helm card gives), puts the best jobs together, and then improves the best of those plans by
one small change at a time. Its work is counted, so in a vast fight it stops early with the best plan so far.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress

from game.ai.budget import Budget, plan_work
from game.rules.cards import Card
from game.rules.choice import Verb
from game.rules.fight import availability, hands, planning, stations
from game.rules.fight.boosts import needs_hand
from game.rules.fight.own_rule_plan import has_counting_rule
from game.rules.fight.plain_plan import filled, marks, usual_plan
from game.rules.fight.plan import Job, Plan
from game.rules.fight.plan_preview import Outcome, PlanPreview
from game.rules.fight.state import Fight

Value = Callable[[Plan, Outcome], float]

_MOST_FOES = 4
_MOST_GUNS = 6
_MOST_HELMS = 6
_IMPROVED = 2
"""How many of the first plans, each with another helm card, are improved."""
_CLOSE = 4.0
"""A first plan that is further than this behind the best improved one is dropped."""
_MOST_WORK = 4000
"""The plans that one search may rate, times the ships in the fight."""
WORK = 40_000
"""The most work that one search may take, as `budget` counts it. No usual fight comes near it."""
_HAIR = 1e-6


class _Spent(Exception):
    """The search has used up its budget."""


class PlanSearch:
    def __init__(self, fight: Fight, preview: PlanPreview, value: Value) -> None:
        self.fight, self.preview, self._value = fight, preview, value
        self.ship = ship = fight.player
        self.cards, self.helms = hands.held_cards(ship), planning.helm_cards(ship)
        self.empty = planning.empty_plan(ship)
        foes = sorted(marks(fight, self.empty), key=lambda foe: not foe.volley)[:_MOST_FOES]
        known = {"", *(foe.name for foe in foes)}
        guns = sorted(ship.design.guns.values(), key=lambda gun: -gun.weapon.weight)
        silent = {gun.system for gun in guns[_MOST_GUNS:]}
        self.jobs = [
            job
            for station in stations.names(ship)
            if station not in silent
            for job, reason in stations.jobs(fight, ship, station)
            if reason is None and job.target in known
        ]
        self.speeds = [s for s in fight.rules.rounds.speeds if not availability.why_not_speed(ship, s)]
        self.rated: dict[tuple[object, ...], tuple[float, Plan]] = {}
        """Every plan that has been looked at, with its value."""
        self.cut_short = False
        """Whether the budget ran out before the search was done."""
        self._every_gun = not silent
        self._budget, self._work = Budget(WORK), plan_work(preview.fight)
        self._most = _MOST_WORK // len(preview.fight.fighting())
        self._gains: dict[tuple[object, ...], dict[Job, float]] = {}
        """For each footing, what each job gains by itself, the best first."""
        self._line_ups: dict[tuple[object, ...], list[Job]] = {}
        """For each footing, the order of jobs that made its best first plan."""

    def value(self, plan: Plan) -> float:
        jobs = frozenset([(*job[:3], job.card and job.card[:2], job.aim) for job in plan.jobs])
        key = (plan.speed, plan.helm and plan.helm[:2], jobs)
        if (known := self.rated.get(key)) is None:
            outcome = self.preview.of(plan)
            self._budget.spend(self._work.branch * len(outcome.branches) + self._work.shot * len(plan.jobs))
            manned = len(outcome.work) == len(plan.jobs)
            known = self.rated[key] = self._value(plan, outcome) if manned else -1e9, plan
        return known[0]

    @property
    def spent(self) -> float:
        return WORK - self._budget.left + self._work.stance * self.preview.stance_count

    def _rate(self, plan: Plan) -> float:
        """Return the value of a plan if the budget has room for one more, and otherwise end the search."""
        self._check_budget()
        return self.value(plan)

    def _check_budget(self) -> None:
        if self.spent + self._work.stance > WORK:
            raise _Spent

    def best(self) -> Plan:
        """Return the best plan that is found. A ship too large to search in full is filled in plainly."""
        with suppress(_Spent):
            best = self._search()
            return best if self._every_gun else max(best, filled(self.fight, best), key=self._rate)
        self.cut_short, plain = True, filled(self.fight, self.empty)
        if not self.rated:
            return plain
        _, best = max(self.rated.values(), key=lambda entry: entry[0])
        return max(plain, filled(self.fight, best), key=self.value)

    def adapted(self, plan: Plan, new: list[Card], *, thorough: bool) -> Plan:
        """Return a good plan that is made from one which was found before the round changed.

        Unless it is `thorough`, it only fills the gaps and tries each of the `new` cards in each place.
        """
        plan = plan._replace(sleeve=())
        if plan.helm is None:
            plan = plan.with_helm(self.helms[0])
        for job in plan.jobs:
            if job.card is None and new:
                plan = plan.with_job(self._card_for(plan, job, [c for c in new if c not in plan.laid]))
        plan = max(plan, filled(self.fight, plan), key=self.value)
        if thorough:
            with suppress(_Spent):
                return self._improved(plan)
            return max(self.rated.values(), key=lambda entry: entry[0])[1]
        for card in new or [card for card in self.helms if card not in self.ship.playable]:
            places = [plan.with_job(job.with_card(card)) for job in plan.jobs if card != plan.helm]
            if card in self.helms:
                places.append(plan.with_helm(card))
            plan = max([plan, *places], key=self.value)
        return plan

    def _search(self) -> Plan:
        unlike = {(card.face, *[mark.name for mark in card.marks]): card for card in self.helms}
        helms = list(unlike.values())[:_MOST_HELMS]
        firsts = [self._first(card) for card in helms]
        if has_counting_rule(self.ship):
            # Such a rule may pay only for several cards at once, which no small change would find.
            firsts.append(usual_plan(self.fight, self.empty))
        firsts.sort(key=self.value, reverse=True)
        best = self._improved(firsts[0])
        for plan in firsts[1:_IMPROVED]:
            if self.value(plan) > self.value(best) - _CLOSE:
                best = max(best, self._improved(plan), key=self.value)
        return best

    def _card_for(self, plan: Plan, job: Job, cards: list[Card]) -> Job:
        """A job with whichever card does most for it: one that it wants, or else the highest."""
        if not cards:
            return job
        stance = self.preview.stance(plan)
        for card in cards:
            if stance.boost(option := job.with_card(card)).wanted:
                return option
        return job.with_card(cards[0])

    def _first(self, helm: Card) -> Plan:
        """The best of a few plans with one helm card, made of the jobs that are best alone."""
        bare, cards = self.empty.with_helm(helm), [card for card in self.cards if card != helm]
        self._check_budget()
        footing = self._footing(bare)
        if footing in self._line_ups:
            return self._staffed(bare, self._line_ups[footing], cards)
        gains = self._gains[footing] = self._gains_alone(bare, cards)
        ranked = list(gains)
        lists = [ranked]
        for target in {job.target: None for job in ranked if job.verb is Verb.FIRE}:
            shots = [job for job in ranked if job.verb is Verb.FIRE and job.target == target]
            rest = [job for job in ranked if job.verb is not Verb.FIRE]
            if gains[shots[0]] > 0:
                lists.append([job for job in shots if gains[job] > 0] + rest)
            elif turn := [job for job in rest if job.verb is Verb.MANEUVER and job.target == target]:
                lists.append(turn + shots + rest)
        best = max(lists, key=lambda jobs: self._rate(self._staffed(bare, jobs, cards)))
        self._line_ups[footing] = best
        return self._staffed(bare, best, cards)

    def _footing(self, plan: Plan) -> tuple[object, ...]:
        """Return the range and the place in the order that a plan's helm card gives."""
        stance = self.preview.stance(plan)
        return stance.ship.range, *[ship.name for ship in stance.order]

    def _gains_alone(self, bare: Plan, cards: list[Card]) -> dict[Job, float]:
        """Return what each job adds to a plan that has none, the best first."""
        base, gains = self._rate(bare), dict[Job, float]()
        for job in self.jobs:
            trial = self._card_for(bare, job, cards)
            if job.target and job.verb is not Verb.FIRE and self._is_idle(bare, trial):
                gains[job] = 0.0
            elif job.verb is Verb.OUTRUN:
                known = [each[job] for each in self._gains.values() if each[job] < 0]
                gains[job] = known[0] if known else self._rate(bare.with_job(trial)) - base
            else:
                gains[job] = self._rate(bare.with_job(trial)) - base
        return dict(sorted(gains.items(), key=lambda entry: -entry[1]))

    def _is_idle(self, plan: Plan, job: Job) -> bool:
        """Whether a scan or a maneuver can do nothing by itself, and so is not worth rating alone."""
        if job.verb is Verb.SCAN:
            return not self.preview.stance(plan).boost(job).wanted
        return not self.preview.fight.ships[job.target].volley

    def _staffed(self, bare: Plan, jobs: list[Job], cards: list[Card]) -> Plan:
        """The first jobs of a list that there are hands for, each at its own station, with the cards."""
        spare, chosen = len(self.preview.stance(bare).hands), dict[str, Job]()
        for job in jobs:
            if job.station not in chosen and spare > 0:
                chosen[job.station] = job
                spare -= 1
        plan, left, stance, plain = bare, list(cards), self.preview.stance(bare), []
        for job in chosen.values():
            if (tried := self._card_for(bare, job, left)).card and stance.boost(tried).wanted:
                left.remove(tried.card)
                plan = plan.with_job(tried)
            else:
                plain.append(job)
        for job in plain:
            plan = plan.with_job(job.with_card(left.pop(0) if left else None))
        return plan

    def _improved(self, plan: Plan) -> Plan:
        """Take any small change that is for the better, until a whole pass finds none."""
        # The jobs come first: they gain most, and need few new stances.
        value, changes = self.value(plan), [self._other_jobs, self._swaps, self._speeds, self._trims]
        if self.ship.design.cards_bring_hands:
            changes.insert(1, self._further_jobs)
        unchanged = turn = 0
        while unchanged < len(changes) and len(self.rated) < self._most:
            unchanged += 1
            for other in changes[turn % len(changes)](plan):
                if (worth := self._rate(other)) > value + _HAIR:
                    plan, value, unchanged = other, worth, 0
            turn += 1
        return plan

    def _swaps(self, plan: Plan) -> Iterator[Plan]:
        """With no card to spare, a station may still be left plain."""
        laid = plan.laid
        return plan.swaps([card for card in self.cards if card not in laid] or [None], self.helms)

    def _other_jobs(self, plan: Plan) -> Iterator[Plan]:
        """The plan with one job in place of another, or with one more."""
        taken = {job.station: job for job in plan.jobs}
        free, stance = [card for card in self.cards if card not in plan.laid], self.preview.stance(plan)
        spare = len(stance.hands) - sum([needs_hand(job.verb) for job in plan.jobs])
        targets = {job.target for job in plan.jobs if job.verb is Verb.FIRE}
        gains = self._gains.get(self._footing(plan), {})
        fixed = any(gun.fixed for gun in self.ship.design.guns.values())
        for place, job in enumerate(gains or self.jobs):
            if job.verb is Verb.OUTRUN and gains.get(job, 1.0) <= 0:
                continue
            if old := taken.get(job.station):
                if old[:3] != job[:3] and (job.verb is not Verb.OUTRUN or place < len(taken)):
                    yield plan.with_job(job.with_card(old.card))
            elif spare > 0:
                yield plan.with_job(self._card_for(plan, job, free))
            elif job.verb is Verb.MANEUVER and place >= len(taken) and not (fixed and job.target in targets):
                continue
            elif place < len(taken) + 3 or job.target in targets:
                for old in plan.jobs:
                    cards = [old.card, *free] if old.card else free
                    yield plan.cleared(old.station).with_job(self._card_for(plan, job, cards))

    def _further_jobs(self, plan: Plan) -> Iterator[Plan]:
        """The plan with one more job, whose card brings the hand for it."""
        idle = [job for job in self.jobs if needs_hand(job.verb) and not plan.job(job.station)]
        for card in planning.cards_with_a_hand(self.ship, plan):
            yield from (plan.with_job(job.with_card(card)) for job in idle)

    def _speeds(self, plan: Plan) -> Iterator[Plan]:
        for speed in self.speeds:
            if speed == plan.speed:
                continue
            other = plan.with_speed(speed)
            if speed == "full" and planning.free_hands(self.ship, other) < 0:
                yield from (other.cleared(job.station) for job in other.jobs)
            else:
                yield other

    def _trims(self, plan: Plan) -> Iterator[Plan]:
        """The plan with a gun aimed otherwise or left silent."""
        for job in plan.jobs:
            if job.verb is Verb.FIRE:
                yield plan.cleared(job.station)
                systems = stations.aims(self.ship, job.what, self.fight.ships[job.target])
                yield from (
                    plan.with_job(job._replace(aim=aim)) for aim in ("", *systems[:3]) if aim != job.aim
                )
