"""The forecast with each build aboard, and what Enter and the expert make of marks and triggers."""

from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from game.ai.fight_payoffs import Payoffs
from game.ai.planners import ExpertPlanner
from game.rules.abilities import Action
from game.rules.effects import Effect
from game.rules.fight.plain_plan import plain_plan
from game.rules.fight.plan import Plan
from game.rules.fight.plan_preview import PlanPreview, fate_of
from game.rules.fight.visibility import as_seen
from game.rules.scenario import Encounter, Entry, Scenario
from tests.builds.test_pieces import RULES, RUN, deck
from tests.standard import bench
from tests.standard.bench import fight, them, trigger, us
from tests.standard.chance import prompts, random_plan
from tests.standard.test_round_odds import errors
from tools.measure_builds import BUILDS, assembled


def rounds_of(name):
    """The first prompts of a fight of a build, with the random source that plays it."""
    foes = [bench.design(f"Foe {n}", "laser", "armor", "shields", hull=70, deck="QS 9H 8D") for n in range(3)]
    encounter = Encounter(tuple(map(Entry, foes)), parting=False)
    rng, scenario = (
        Random(name),
        Scenario("", RULES, Entry(replace(assembled(RUN, name), name="Us")), encounters=(encounter,)),
    )
    states = (
        game.fight.copy() for game, _ in prompts(rng, scenario) if game.fight and game.fight.phase == "plan"
    )
    return rng, list(islice(states, 3))


@pytest.mark.parametrize("name", BUILDS)
def test_a_preview_that_has_served_other_plans_gives_what_a_fresh_one_does(name):
    rng, states = rounds_of(name)
    for state in states:
        shared = PlanPreview(seen := as_seen(state, "player"))
        for plan in [random_plan(rng, state) for _ in range(25)]:
            used, fresh = shared.of(plan), PlanPreview(seen).of(plan)
            for ship in seen.ships:
                assert fate_of(used, ship) == pytest.approx(fate_of(fresh, ship))


@pytest.mark.parametrize("name", BUILDS)
def test_the_forecast_of_a_build_is_close_to_what_happens(name):
    _, states = rounds_of(name)
    state = next(state for state in reversed(states) if state.player.scanners)
    for foe in state.foes(state.player):
        foe.scanned = True
    plan = ExpertPlanner(as_seen(state, "player"), Payoffs()).plan
    found = [abs(error) for error in errors(state, plan, 150).values()]
    # A loss of 25 hull counts as 1, and a build may take three times that. Some forecasts are sampled.
    assert max(found) < 0.2 and fmean(found) < 0.06


def entered(cards, *parts, has=(), crew=3):
    state = fight(
        us(*parts, deck=deck(cards.split(", ")), crew=crew, has=[bench.effect("hand"), *has]), them("laser")
    )
    plan = plain_plan(as_seen(state, "player"), Plan())
    return plan.helm.face, {job.station: job.card and job.card.face for job in plan.jobs}


@pytest.mark.parametrize(
    ("cards", "helm", "laser"),
    [
        ("KS, QS, 4D", "KS", "QS"),
        ("KS, QS, 4D Hot", "KS", "4D"),
        ("KS, QS, 4D Noisy", "KS", "QS"),
        ("KS, QS Captain, 4D", "QS", "KS"),
        ("KS, QS, 4D Captain", "KS", "QS"),
        ("KS Debt, QS, 4D", "QS", "4D"),
        ("KS, 2S Dent", "KS", None),
        ("KS, QS Reserve, 4D", "KS", "QS"),
        ("KS, 5D Reserve, 4S", "KS", "4S"),
        ("KS, 9D, 3C Summons", "KS", "3C"),
    ],
)
def test_enter_lays_each_mark_where_it_helps(cards, helm, laser):
    assert entered(cards, "laser", crew=1) == (helm, {"laser": laser})


def test_enter_lays_a_bad_card_if_something_pays_for_it():
    assert entered("KS, 2S Dent", "laser", has=[Effect("dice", per="bad")], crew=1) == ("KS", {"laser": "2S"})


def expert(player, *foes):
    return ExpertPlanner(as_seen(fight(player, *foes), "player"), Payoffs()).plan


FOE = them(bench.gun("pin", dice=(1, 2)), card="AD", hull=30)
THORNS = trigger("blocked", Action("damage", 20, "other", per="stopped"))
SHRAPNEL = trigger("hit", Action("damage", 20, "other"), when=["laser"])


@pytest.mark.parametrize(("has", "station"), [([], "cannon"), ([THORNS], "shields"), ([SHRAPNEL], "laser")])
def test_the_expert_works_the_station_whose_trigger_pays(has, station):
    player = us("cannon", "laser", "shields", hand="KD 6D", crew=1, has=has, hull=200)
    assert [job.station for job in expert(player, FOE).jobs] == [station]


def test_the_expert_does_not_spare_the_last_enemy_to_keep_a_rich_sleeve():
    has = [bench.effect("hand", 3), bench.effect("sleeve", 2), Effect("multiplier", 100, per="from_sleeve")]
    player = us("laser", hand="KS QS JS 9S 8S", crew=1, has=has)
    assert expert(player, Entry(them("laser", "cannon", crew=2), 1)).job("laser")


def test_the_expert_gives_up_a_little_now_for_a_charge_that_pays_later():
    growing = [trigger("card", Action("grow"), when=["heart"]), Effect("multiplier", 30, per="growth")]
    idle = [growing[0], replace(growing[1], stat="scan")]
    foe = them("laser", hull=120)
    helms = [expert(us("laser", hand="KS 7H", crew=1, has=has), foe).helm.face for has in (idle, growing)]
    assert helms == ["KS", "7H"]
