"""The player's plan for a round: a speed, a card for the helm, the stations to work and what to sleeve."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from game.rules.cards import JOKERS, VALUE, Card
from game.rules.choice import Verb
from game.rules.design import ENGINES, SENSORS, SHIELDS
from game.rules.tables import Speed

HELM = "helm"
SLEEVE = "sleeve"
DAMAGE_CONTROL = "damage control"

SetKind = Literal["pair", "run", "flush"]

_STATIONS = {
    Verb.SHIELD: SHIELDS,
    Verb.SCAN: SENSORS,
    Verb.MANEUVER: ENGINES,
    Verb.OUTRUN: ENGINES,
    Verb.REPAIR: DAMAGE_CONTROL,
}
"""The station of each job but a shot, whose station is its gun."""


class Job(NamedTuple):
    """One station at work."""

    verb: Verb
    what: str = ""
    """The gun to fire or the system to repair."""
    target: str = ""
    card: Card | None = None
    aim: str = ""
    """The system of the target that a gun goes for."""

    @property
    def station(self) -> str:
        return _STATIONS.get(self.verb, self.what)

    def with_card(self, card: Card | None) -> "Job":
        return Job(self.verb, self.what, self.target, card, self.aim)


class Plan(NamedTuple):
    """Its cards stay in the hand or the sleeve until it is committed."""

    speed: Speed = "cruise"
    helm: Card | None = None
    jobs: tuple[Job, ...] = ()
    sleeve: tuple[Card, ...] = ()

    @property
    def laid(self) -> tuple[Card, ...]:
        """The cards at the helm and the stations, which are those that make sets."""
        at_stations = tuple([job.card for job in self.jobs if job.card])
        return (self.helm, *at_stations) if self.helm else at_stations

    def job(self, station: str) -> Job | None:
        for job in self.jobs:
            if job.station == station:
                return job
        return None

    def without_card(self, card: Card) -> "Plan":
        """With a card back in the hand. A station that had it is worked plain."""
        return Plan(
            self.speed,
            None if self.helm == card else self.helm,
            tuple([job.with_card(None) if job.card == card else job for job in self.jobs]),
            tuple([kept for kept in self.sleeve if kept != card]),
        )

    def with_helm(self, card: Card) -> "Plan":
        speed, _, jobs, sleeve = self.without_card(card)
        return Plan(speed, card, jobs, sleeve)

    def with_sleeved(self, card: Card) -> "Plan":
        plan = self.without_card(card)
        return plan._replace(sleeve=(*plan.sleeve, card))

    def with_job(self, job: Job) -> "Plan":
        """With a job in place of any other at its station. To outrun is to make a full run."""
        plan, station = self.without_card(job.card) if job.card else self, job.station
        if plan.job(station):
            jobs = tuple([job if other.station == station else other for other in plan.jobs])
        else:
            jobs = (*plan.jobs, job)
        return Plan("full" if job.verb is Verb.OUTRUN else plan.speed, plan.helm, jobs, plan.sleeve)

    def with_jobs(self, jobs: Iterable[Job]) -> "Plan":
        """With these jobs in place of all its own."""
        return Plan(self.speed, self.helm, tuple(jobs), self.sleeve)

    def with_speed(self, speed: Speed) -> "Plan":
        jobs = tuple([job for job in self.jobs if speed == "full" or job.verb is not Verb.OUTRUN])
        return Plan(speed, self.helm, jobs, self.sleeve)

    def swaps(self, spare: Sequence[Card | None], helms: Sequence[Card], fixed: int = 0) -> Iterator["Plan"]:
        """This plan with the cards of any two places changed over, or one of them for a `spare` one.

        The helm takes only one of `helms`, and the first `fixed` jobs keep their cards.
        """
        kept, loose = self.jobs[:fixed], self.jobs[fixed:]
        places = [self.helm, *[job.card for job in loose], *spare]
        for first, second in combinations(range(len(places)), 2):
            if first > len(loose):
                return
            if places[first] == places[second] or (first == 0 and places[second] not in helms):
                continue
            cards = list(places)
            cards[first], cards[second] = cards[second], cards[first]
            jobs = [job.with_card(card) for job, card in zip(loose, cards[1:], strict=False)]
            yield Plan(self.speed, cards[0], (*kept, *jobs), self.sleeve)

    def cleared(self, place: str) -> "Plan":
        """With nothing at the helm, in the sleeve or at one station."""
        if place == HELM:
            return self._replace(helm=None)
        if place == SLEEVE:
            return self._replace(sleeve=())
        return self.with_jobs([job for job in self.jobs if job.station != place])


def sets(cards: tuple[Card, ...]) -> dict[SetKind, tuple[Card, ...]]:
    """The sets among some cards, each kind once. A joker has every suit and no rank."""
    found: dict[SetKind, tuple[Card, ...]] = {}
    if len(cards) < 2:
        return found
    by_value: dict[int, Card] = {}
    by_suit: dict[str, list[Card]] = {}
    jokers = []
    for card in cards:
        face = card.face
        if face in JOKERS:
            jokers.append(card)
            continue
        if (value := VALUE[face]) in by_value:
            found["pair"] = (by_value[value], card)
        by_value[value] = card
        by_suit.setdefault(face[-1], []).append(card)
    if len(cards) >= 3:
        for value, card in by_value.items():
            if value + 1 in by_value and value + 2 in by_value:
                found["run"] = (card, by_value[value + 1], by_value[value + 2])
        for suited in by_suit.values():
            if len(suited) + len(jokers) >= 3:
                found["flush"] = (*suited, *jokers)
    return found
