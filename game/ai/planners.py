"""The bots of the standard fight. Each makes a whole plan from the player's view of a fight."""

from game.ai.fight_payoffs import Payoffs
from game.ai.plan_search import PlanSearch
from game.ai.plan_values import FightValue
from game.ai.round_value import RoundValue
from game.rules.choice import Verb
from game.rules.design import SHIELDS
from game.rules.fight import intents, planning
from game.rules.fight.plan import Job, Plan
from game.rules.fight.plan_preview import PlanPreview
from game.rules.fight.state import Fight


def naive_plan(fight: Fight) -> Plan:
    """The highest card to the helm, and the rest in rank order to the guns and then the shields."""
    holder = fight.player
    plan = planning.empty_plan(holder).with_helm(planning.helm_cards(holder)[0])
    ship, foes = planning.in_force(holder, plan), sorted(fight.foes(holder), key=lambda foe: foe.hull)
    jobs = []
    for gun in sorted(ship.design.guns.values(), key=lambda gun: -gun.weapon.damage.mean):
        if foe := next((foe for foe in foes if not intents.why_not_shot(ship, gun, foe)), None):
            jobs.append(Job(Verb.FIRE, gun.system, foe.name))
    if ship.has_working(SHIELDS):
        jobs.append(Job(Verb.SHIELD))
    cards = planning.free_cards(holder, plan)
    for job in jobs[: planning.free_hands(holder, plan)]:
        plan = plan.with_job(job.with_card(cards.pop(0) if cards else None))
    return plan


def myopic_plan(fight: Fight) -> Plan:
    """The plan with the best forecast for this round alone."""
    preview = PlanPreview(fight)
    return PlanSearch(fight, preview, RoundValue(preview)).best()


class ExpertPlanner:
    """The plan that is best once the rest of the fight is allowed for, and the search behind it."""

    def __init__(self, fight: Fight, payoffs: Payoffs) -> None:
        self.preview = PlanPreview(fight)
        self.value = FightValue(self.preview, payoffs)
        self.search = PlanSearch(fight, self.preview, self.value)
        best = self.search.best()
        self.plan = best._replace(sleeve=self.value.sleeved(best))

    @property
    def prospects(self) -> float:
        return self.value.prospects(self.preview.of(self.plan))
