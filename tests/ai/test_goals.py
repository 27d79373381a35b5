"""The bots of the standard fight, where the goal is other than to sink everything."""

import pytest

from game.ai import autoplay, expert
from game.ai.fight_payoffs import Payoffs
from game.ai.planners import ExpertPlanner, myopic_plan
from game.rules import engine
from game.rules.choice import Verb
from game.rules.fight.plain_plan import plain_plan
from game.rules.fight.plan import Plan
from game.rules.intent import BossPhase
from game.rules.scenario import Entry, Goal
from tests.content.writing import SECTOR, read
from tests.standard.bench import effect, fight, intent, them, us

PLANNERS = {
    "greedy": lambda state: plain_plan(state, Plan()),
    "myopic": myopic_plan,
    "expert": lambda state: ExpertPlanner(state, Payoffs(parted=0.0, fled=0.0)).plan,
}


@pytest.mark.parametrize("bot", PLANNERS)
@pytest.mark.parametrize("phases", [1, 2])
def test_a_prize_is_spared_only_in_its_last_phase(bot, phases):
    prize = them(does=intent(fires=()), phases=(BossPhase("hull"), BossPhase("core"))[:phases])
    state = fight(us("laser"), Entry(prize, hull=2), goal=Goal("capture", "Them"))
    assert any(job.verb is Verb.FIRE for job in PLANNERS[bot](state).jobs) == (phases == 2)


def test_the_expert_runs_on_the_helm_card_that_wins_the_chase():
    runner = us("laser", has=[effect("outrun", 30, "long")])
    state = fight(runner, them("laser", hull=400, has=[effect("outrun", 20)]), goal=Goal("escape"))
    best = ExpertPlanner(state, Payoffs()).plan
    assert best.helm.face == "6D" and any(job.verb is Verb.OUTRUN for job in best.jobs)


def test_the_expert_waits_a_round_for_a_safe_jump_from_a_long_fight_that_it_is_in_no_danger_from():
    scenario = read(f"""
weapons: [{{name: pea, damage: 1d4+8, range: long}}]
player: {{chassis: large, bulkheads: 68, slots: [bulk drive, fuel tank x3, pea], crew: [Ada]}}
{SECTOR}
encounters:
  - {{hours: 4, parting: false, enemies: [{{chassis: huge, slots: [pea, shields x10], crew: [Bo]}}]}}
goal: {{reach: Away}}
""")
    game, _ = autoplay.begin(scenario, "1")
    assert isinstance(expert.plan_or_jump(engine.view(game)), Plan)


@pytest.mark.parametrize(("hull", "targets"), [(1, {"Them", "Other"}), (90, {"Them"})])
def test_enter_turns_a_gun_on_the_next_enemy_if_the_first_will_be_gone(hull, targets):
    ship = us("laser", "cannon", has=[effect("hit", 20)])
    state = fight(ship, them(hull=hull), them(name="Other", hull=100))
    assert {job.target for job in plain_plan(state, Plan()).jobs if job.verb is Verb.FIRE} == targets
