"""The choices by which a plan is laid, one short step at a time, and then committed.

A place that is taken is not offered again until it is cleared, and the choices that can be made without end
come after the commit. So a program that keeps taking the first open choice comes to the commit.
"""

from abc import abstractmethod
from typing import ClassVar

from game.rules.cards import find
from game.rules.choice import Choice, ChoiceKind, Offer, Verb
from game.rules.design import ENGINES, SENSORS, SHIELDS
from game.rules.event_log import Log
from game.rules.fight import availability, hands, planning, stations
from game.rules.fight.plain_plan import filled, plain_plan
from game.rules.fight.plan import DAMAGE_CONTROL, HELM, SLEEVE, Job, Plan
from game.rules.fight.plan_odds import PlanOdds, plan_odds
from game.rules.fight.plan_preview import PlanPreview
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.visibility import as_seen

COMMIT = Choice(Verb.COMMIT)


def plan_of(fight: Fight) -> Plan:
    plan = fight.player.plan
    assert plan
    return plan


class PlanChoice(ChoiceKind[Fight]):
    """A step of the plan. Its odds are the forecast of the plan as it leaves it."""

    @abstractmethod
    def applied(self, fight: Fight, plan: Plan, choice: Choice) -> Plan:
        """The plan after this step."""

    def odds(self, fight: Fight, choice: Choice) -> PlanOdds:
        return plan_odds(PlanPreview(as_seen(fight, "player")), self.applied(fight, plan_of(fight), choice))

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        fight.player.plan = self.applied(fight, plan_of(fight), choice)


def _if_manned(ship: Combatant, plan: Plan) -> str | None:
    return None if planning.could_be_manned(ship, plan) else "no_crew"


class SetPace(PlanChoice):
    verb = Verb.SPEED

    def offer(self, fight: Fight) -> Offer:
        ship, plan = fight.player, plan_of(fight)
        return {
            Choice(self.verb, speed): availability.why_not_speed(ship, speed)
            or _if_manned(ship, plan.with_speed(speed))
            for speed in fight.rules.rounds.speeds
            if speed != plan.speed
        }

    def applied(self, fight: Fight, plan: Plan, choice: Choice) -> Plan:
        return plan.with_speed(next(speed for speed in fight.rules.rounds.speeds if speed == choice.what))


class TakeHelm(PlanChoice):
    verb = Verb.CARD

    def offer(self, fight: Fight) -> Offer:
        ship = fight.player
        if plan_of(fight).helm:
            return {}
        allowed = planning.helm_cards(ship)
        return {Choice(self.verb, c.id): None if c in allowed else "stuck" for c in hands.held_cards(ship)}

    def applied(self, fight: Fight, plan: Plan, choice: Choice) -> Plan:
        return plan.with_helm(find(hands.held_cards(fight.player), choice.what))


class Sleeve(PlanChoice):
    verb = Verb.SLEEVE

    def offer(self, fight: Fight) -> Offer:
        ship, plan = fight.player, plan_of(fight)
        cards = planning.free_cards(ship, plan) if planning.sleeve_room(ship, plan) else []
        return {Choice(self.verb, card.id): None for card in cards}

    def applied(self, fight: Fight, plan: Plan, choice: Choice) -> Plan:
        return plan.with_sleeved(find(hands.held_cards(fight.player), choice.what))


class Man(PlanChoice):
    """Gives a hand to a station, as yet without a card."""

    station: ClassVar[str] = ""
    """Empty for the guns."""

    def offer(self, fight: Fight) -> Offer:
        ship, plan, offer = fight.player, plan_of(fight), Offer()
        idle = [s for s in ([self.station] if self.station else ship.design.guns) if not plan.job(s)]
        if idle and idle[0] in stations.names(ship):
            probe = plan.with_job(Job(self.verb, idle[0]))
            short = _if_manned(ship, probe)
            for job, reason in (entry for station in idle for entry in stations.jobs(fight, ship, station)):
                if job.verb is self.verb:
                    offer[Choice(job.verb, job.what, job.target)] = reason or short
        return offer

    def applied(self, fight: Fight, plan: Plan, choice: Choice) -> Plan:
        return plan.with_job(Job(self.verb, choice.what, choice.target))


class ManGun(Man):
    verb = Verb.FIRE


class ManShields(Man):
    verb, station = Verb.SHIELD, SHIELDS


class ManSensors(Man):
    verb, station = Verb.SCAN, SENSORS


class ManEngines(Man):
    verb, station = Verb.MANEUVER, ENGINES


class MakeRun(Man):
    verb, station = Verb.OUTRUN, ENGINES


class ManDamageControl(Man):
    verb, station = Verb.REPAIR, DAMAGE_CONTROL


class Place(PlanChoice):
    """Lays a card at a station that is manned."""

    verb = Verb.PLACE

    def offer(self, fight: Fight) -> Offer:
        plan = plan_of(fight)
        cards = planning.free_cards(fight.player, plan)
        return {
            Choice(self.verb, c.id, job.station): None for job in plan.jobs if not job.card for c in cards
        }

    def applied(self, fight: Fight, plan: Plan, choice: Choice) -> Plan:
        job = plan.job(choice.target)
        assert job
        return plan.with_job(job.with_card(find(hands.held_cards(fight.player), choice.what)))


class Aim(PlanChoice):
    """Turns a manned gun on one system of its target."""

    verb = Verb.AIM

    def offer(self, fight: Fight) -> Offer:
        shots = [job for job in plan_of(fight).jobs if job.verb is Verb.FIRE and not job.aim]
        return {
            Choice(self.verb, job.what, system): None
            for job in shots
            for system in stations.aims(fight.player, job.what, fight.ships[job.target])
        }

    def applied(self, fight: Fight, plan: Plan, choice: Choice) -> Plan:
        job = plan.job(choice.what)
        assert job
        return plan.with_job(job._replace(aim=choice.target))


class Clear(PlanChoice):
    """Takes back the helm's card, the sleeve's, or a station's hand and card."""

    verb = Verb.CLEAR

    def offer(self, fight: Fight) -> Offer:
        return {Choice(self.verb, place): None for place in _places(plan_of(fight))}

    def applied(self, fight: Fight, plan: Plan, choice: Choice) -> Plan:
        return plan.cleared(choice.what)


class FillIn(PlanChoice):
    """Lays out the plain plan, round whatever is laid."""

    verb = Verb.ORDERS

    def offer(self, fight: Fight) -> Offer:
        return {availability.ORDERS: None} if _unfinished(fight) else {}

    def applied(self, fight: Fight, plan: Plan, choice: Choice) -> Plan:
        return plain_plan(as_seen(fight, "player"), plan)


class Commit(PlanChoice):
    verb = Verb.COMMIT

    def offer(self, fight: Fight) -> Offer:
        return {COMMIT: None if plan_of(fight).helm else "no_helm"}

    def applied(self, fight: Fight, plan: Plan, choice: Choice) -> Plan:
        return plan

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        planning.lay_down(fight, plan_of(fight), log)


_ALL = (
    TakeHelm(), ManGun(), ManShields(), ManSensors(), ManEngines(), MakeRun(), ManDamageControl(),
    Place(), Aim(), Sleeve(), FillIn(), Commit(), SetPace(), Clear(),
)  # fmt: skip
KINDS: dict[Verb, PlanChoice] = {kind.verb: kind for kind in _ALL}


def _places(plan: Plan) -> list[str]:
    return [
        *([HELM] if plan.helm else []),
        *[job.station for job in plan.jobs],
        *([SLEEVE] if plan.sleeve else []),
    ]


def _unfinished(fight: Fight) -> bool:
    """Whether the helm is empty, or a hand that has a use is idle."""
    plan = plan_of(fight)
    if plan.helm is None:
        return True
    if fight.unaided:
        return False
    if planning.free_hands(fight.player, plan) <= 0:
        return False
    return filled(as_seen(fight, "player"), plan) != plan


def default(fight: Fight) -> Choice:
    """What Enter does: lay out the plain plan, and then commit it."""
    return availability.ORDERS if _unfinished(fight) else COMMIT


def next_step(fight: Fight, plan: Plan) -> Choice:
    """The next choice on the way to a plan, or the commit once it is laid."""
    return next(iter(steps(plan_of(fight), plan)), COMMIT)


def steps(laid: Plan, plan: Plan) -> list[Choice]:
    """The choices that make one plan of another, without the commit. What the two begin with is kept."""
    shared = 0
    while shared < min(len(laid.jobs), len(plan.jobs)) and laid.jobs[shared] == plan.jobs[shared]:
        shared += 1
    if laid.helm != plan.helm and laid.helm:
        shared = 0
    begun = laid.jobs[shared] if len(laid.jobs) == shared + 1 <= len(plan.jobs) else None
    if begun:
        whole = plan.jobs[shared]
        if begun not in (whole._replace(card=None, aim=""), whole._replace(aim="")) or laid.helm != plan.helm:
            begun = None
    found = [Choice(Verb.CLEAR, job.station) for job in laid.jobs[shared:] if job is not begun]
    sleeved = len(laid.sleeve) if laid.sleeve == plan.sleeve[: len(laid.sleeve)] else 0
    if sleeved < len(laid.sleeve):
        found.append(Choice(Verb.CLEAR, SLEEVE))
    if laid.helm != plan.helm:
        found += [Choice(Verb.CLEAR, HELM)] if laid.helm else []
        found += [Choice(Verb.CARD, plan.helm.id)] if plan.helm else []
    if laid.speed != plan.speed:
        found.append(Choice(Verb.SPEED, plan.speed))
    for job in plan.jobs[shared:]:
        so_far = begun if begun and begun.station == job.station else None
        if so_far is None:
            found.append(Choice(job.verb, job.what, job.target))
        if job.card and not (so_far and so_far.card):
            found.append(Choice(Verb.PLACE, job.card.id, job.station))
        if job.aim:
            found.append(Choice(Verb.AIM, job.what, job.aim))
    return found + [Choice(Verb.SLEEVE, card.id) for card in plan.sleeve[sleeved:]]
