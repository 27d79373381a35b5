"""The slow answers about a plan, worked out between keys so that no key waits for them."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.rules.fight.plan import Plan
from game.rules.fight.plan_odds import PlanOdds
from game.rules.queries.about_plan import PlanQueries
from game.ui.kit.page import Host

T = TypeVar("T")


class LookAhead:
    """Runs one job at a time, for the plan that was last drawn, so keys typed ahead pile up no work."""

    def __init__(self, rules: PlanQueries, host: Host) -> None:
        self._rules, self._host = rules, host
        self._sampled: dict[Plan, PlanOdds] = {}
        self._plain: dict[Plan, Plan] = {}
        self._busy = False
        self._latest: tuple[Plan, PlanOdds] | None = None
        """The last answer. Drawing one frame asks for it dozens of times."""

    def odds(self, plan: Plan) -> PlanOdds:
        """Return a plan's forecast. One that needs samples is given without them until they are in."""
        if self._latest and self._latest[0] is plan:
            return self._latest[1]
        odds = self._rules.reckoned_odds(plan)
        if odds.sampled and plan not in self._sampled:
            self._start(self._rules.odds, plan, self._sampled)
        elif self._rules.could_be_last and plan not in self._plain:
            self._start(self._rules.plain, plan, self._plain)
        self._latest = plan, self._sampled.get(plan, odds)
        return self._latest[1]

    def plain(self, plan: Plan) -> Plan:
        """Return what Enter makes of a plan, and work it out now if it is not ready."""
        return self._plain.get(plan) or self._rules.plain(plan)

    def _start(self, answer: Callable[[Plan], T], plan: Plan, answers: dict[Plan, T]) -> None:
        def keep(found: T) -> None:
            answers[plan], self._busy, self._latest = found, False, None

        if not self._busy:
            self._busy = True
            self._host.work(partial(answer, plan), keep)
