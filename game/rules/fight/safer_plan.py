"""The search for a plan with a lower chance of death, for a round that could be the player's last.

It changes one thing at a time, and never what the player has laid.
"""

from collections.abc import Callable, Iterable, Iterator

from game.rules.choice import Verb
from game.rules.fight import availability, hands, planning, stations
from game.rules.fight.plan import Job, Plan
from game.rules.fight.plan_preview import PlanPreview, fate_of
from game.rules.fight.state import Combatant, Fight

NEEDLESS = 0.02
"""A plan gives way to one whose chance of death is lower by more than this."""
_MOST_THREATS = 3
_MOST_GUNS = 4
_MOST_PLANS, _MOST_WORK = 250, 4000
"""The plans that one search may rate, and those times the shots in a round."""


def threats(fight: Fight) -> list[Combatant]:
    """Return the few enemies that mean the player most harm this round, the worst first."""

    def harm(foe: Combatant) -> float:
        dice = [foe.design.guns[system].weapon.damage.mean or 4 for system in foe.volley]
        outright = (
            [action.amount for action in foe.intent.do if action.kind == "damage"] if foe.intent else []
        )
        return round(2 * sum(dice)) + 2 * sum(outright) + foe.face_down

    foes = [foe for foe in fight.foes(fight.player) if foe.face_down or foe.target == fight.player.name]
    return sorted(filter(harm, foes), key=harm, reverse=True)[:_MOST_THREATS]


def most_plans(preview: PlanPreview) -> int:
    """Return how many plans one search may rate."""
    return min(_MOST_PLANS, _MOST_WORK // preview.shots)


def _exchanged(jobs: tuple[Job, ...], old: Job, new: Job) -> tuple[Job, ...]:
    """Return some jobs with one replaced. Any that gives up its card to the new one takes the old one's."""
    kept = [job.with_card(old.card) if new.card and job.card == new.card else job for job in jobs]
    kept[jobs.index(old)] = new
    return tuple(kept)


class SaferPlan:
    """`fill` gives a plan's idle hands something to do."""

    def __init__(self, fight: Fight, laid: Plan, fill: Callable[[Plan], Plan]) -> None:
        self._fight, self._ship, self._laid, self._fill = fight, fight.player, laid, fill
        self._preview = PlanPreview(fight)
        self._left = most_plans(self._preview)
        self._helms = planning.helm_cards(self._ship)

    def death(self, plan: Plan) -> float:
        self._left -= 1
        return fate_of(self._preview.of(plan), self._ship.name).out

    def best(self, plan: Plan, others: Iterable[Plan]) -> Plan:
        """Return a plan, or one that is clearly safer: the best of `others`, with small changes."""
        if (risk := self.death(plan)) <= NEEDLESS:
            return plan
        best, least = self._best_of(others, plan, risk)
        changes, unchanged, turn = (self._swaps, self._other_jobs, self._speeds), 0, 0
        while unchanged < len(changes):
            before, others = best, changes[turn % len(changes)](best)
            best, least = self._best_of(self._manned(others), best, least)
            unchanged, turn = unchanged + 1 if best is before else 0, turn + 1
        return best if least < risk - NEEDLESS else plan

    def _best_of(self, plans: Iterable[Plan], best: Plan, least: float) -> tuple[Plan, float]:
        for plan in plans:
            if self._left <= 0 or least <= NEEDLESS / 2:
                break
            if (risk := self.death(plan)) < least - NEEDLESS / 4:
                best, least = plan, risk
        return best, least

    def _manned(self, plans: Iterable[Plan]) -> Iterator[Plan]:
        """Yield each plan with as many jobs as hands. With a hand too few, each new job goes in turn."""
        for plan in plans:
            spare = planning.free_hands(self._ship, plan)
            if spare >= 0:
                yield self._fill(plan) if spare else plan
            else:
                fewer = (plan.cleared(job.station) for job in plan.jobs[len(self._laid.jobs) :])
                yield from (each for each in fewer if planning.free_hands(self._ship, each) == 0)

    def _swaps(self, plan: Plan) -> Iterator[Plan]:
        helms = () if self._laid.helm else self._helms
        return plan.swaps(planning.free_cards(self._ship, plan), helms, len(self._laid.jobs))

    def _answers(self) -> Iterator[Job]:
        """Yield the jobs that can do something about this round's threats."""
        fight, ship = self._fight, self._ship
        foes = {foe.name: foe for foe in threats(fight)}
        guns = sorted(ship.design.guns.values(), key=lambda gun: -gun.weapon.weight)
        names = stations.names(ship)[len(guns) :] + [gun.system for gun in guns[:_MOST_GUNS]]
        for job, reason in (entry for name in names for entry in stations.jobs(fight, ship, name)):
            if reason is None and (not job.target or job.target in foes):
                yield job
                if job.verb is Verb.FIRE and (volley := foes[job.target].volley):
                    aims = stations.aims(ship, job.what, foes[job.target])
                    yield from (job._replace(aim=system) for system in volley[:1] if system in aims)

    def _other_jobs(self, plan: Plan) -> Iterator[Plan]:
        """Yield the plan with one of its new jobs given up for another, which takes a card that it wants."""
        fresh, stance = plan.jobs[len(self._laid.jobs) :], self._preview.stance(plan)
        taken = self._laid.laid + self._laid.sleeve
        cards = [card for card in hands.held_cards(self._ship) if card != plan.helm and card not in taken]
        for job in self._answers():
            if self._laid.job(job.station) or (job.verb is Verb.OUTRUN and not self._may_change_speed):
                continue
            wanted = next((card for card in cards if stance.boost(job.with_card(card)).wanted), None)
            speed = "full" if job.verb is Verb.OUTRUN else plan.speed
            for old in [same] if (same := plan.job(job.station)) else fresh:
                # The wanted card may do more where it lies, so the job is also tried without it.
                needed = wanted != old.card and any(each.card == wanted for each in plan.jobs)
                for card in (wanted, old.card) if wanted and needed else (wanted or old.card,):
                    if (new := job.with_card(card)) != old:
                        yield plan._replace(speed=speed, jobs=_exchanged(plan.jobs, old, new))

    @property
    def _may_change_speed(self) -> bool:
        return self._laid.speed == planning.empty_plan(self._ship).speed

    def _speeds(self, plan: Plan) -> Iterator[Plan]:
        for speed in self._fight.rules.rounds.speeds if self._may_change_speed else ():
            if speed != plan.speed and not availability.why_not_speed(self._ship, speed):
                yield plan.with_speed(speed)
