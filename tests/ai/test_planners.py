"""The bots of the standard fight."""

import ast
import os
import subprocess
import sys
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from game.ai import autoplay, expert, plan_search
from game.ai.bots import BOTS, make_bot
from game.ai.fight_payoffs import Payoffs
from game.ai.planners import ExpertPlanner
from game.rules import engine
from game.rules.abilities import Talent
from game.rules.cards import FACES
from game.rules.choice import Verb
from game.rules.effects import Effect
from game.rules.fight import planning
from game.rules.fight.plan_choices import COMMIT
from game.rules.fight.plan_odds import plan_odds
from game.rules.fight.plan_preview import PlanPreview
from game.rules.run import battles
from game.rules.run.stories import Battle
from tests.ai.arena import play, steps
from tests.ai.skirmishes import (
    CHARGE,
    MORTAR,
    STEADY,
    charging,
    dealt,
    laid,
    plan_by,
    scenario,
    skirmish,
    with_other_secrets,
)
from tests.run.docked import docked
from tests.standard.bench import MINE, cards, design, gun, intent, plan, them, us
from tools import builtin
from tools.random_runs import aided

PLANNERS = ("naive", "greedy", "myopic", "expert")


def made_by(name, game):
    return plan_by(make_bot(name, ""), game)


def forecast(game, made):
    return plan_odds(PlanPreview(engine.view(game).fight), made)


def test_naive_cruises_leads_its_highest_card_and_fires_on_the_weakest():
    player = us("laser", "cannon", "shields", hand="4S AC 9H QD", has=STEADY)
    game = dealt(player, them("cannon", name="Big"), them("laser", name="Small", hull=9))
    jobs = "fire cannon>Small=QD", "fire laser>Small=9H", "shield=4S"
    assert made_by("naive", game) == plan(game.fight, "AC", *jobs)


def test_greedy_does_what_enter_does():
    made = list(steps(skirmish(0), 0, make_bot("greedy", "")))
    assert all(choice == engine.default(before) for before, choice, _ in made)
    assert [choice.verb for _, choice, _ in made[:2]] == [Verb.ORDERS, Verb.COMMIT]


def test_greedy_loses_no_more_hull_than_naive():
    fight = scenario(us("laser", "cannon", "shields", hand="", hull=80), *[design(n, "cannon") for n in "AB"])

    def hull(name):
        return sum(play(fight, seed, make_bot(name, ""))[0].ship.hull for seed in range(60))

    assert hull("greedy") >= hull("naive")


@pytest.mark.parametrize("name", ["myopic", "expert"])
def test_a_forecast_bot_stands_off_from_a_close_pass(name):
    close = them(MORTAR, card="AD", does=intent("close pass", reach="medium"), hull=200)
    game = dealt(us("laser", hand="KS QH JD 5D", has=STEADY), close)
    assert forecast(game, made_by(name, game)).ships["Them"].foiled == "out_of_reach"
    assert forecast(game, made_by("naive", game)).take > 5


@pytest.mark.parametrize(("hand", "answer"), [("KS 9H 8D", "spoiled"), ("KS QS JC 8D", "jammed")])
def test_the_expert_answers_a_charge_that_myopic_ignores(hand, answer):
    charge = CHARGE if answer == "spoiled" else intent("charges", (), then=CHARGE.then)
    game = charging(hand, charge, crew=len(hand.split()) - 2)
    short, far = (forecast(game, made_by(name, game)).ships["Them"] for name in ("myopic", "expert"))
    assert (short.foiled, short.spoiled) == (None, 0)
    assert far.foiled == "jammed" if answer == "jammed" else far.spoiled > 0.5


def test_the_expert_keeps_a_good_card_that_would_add_nothing_this_round():
    """The gun hits on anything but a 1, whatever its card."""
    player = us(gun("sure thing", to_hit=30), hand="AH KD QD 2D", crew=2, has=STEADY)
    game = dealt(player, them("laser", does=intent("idles", ()), hull=200))
    assert [card.face for card in planning.kept(game.fight.player, made_by("expert", game))] == ["AH"]


@pytest.mark.parametrize("name", ["Mine", "Lucky Charm"])
def test_the_expert_lays_a_mine_down_whatever_it_is_called(name):
    player = us("laser", deck=cards("AS KS 2D", _2D=replace(MINE, name=name)), crew=2, has=STEADY)
    game = dealt(player, them("laser"))
    assert "2D" in [card.face for card in made_by("expert", game).laid]


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("seed", range(4))
def test_a_bot_takes_only_open_choices_and_comes_to_the_commit(name, seed):
    since = 0
    for _, choice, _ in steps(skirmish(seed), seed, make_bot(name, "seed")):
        since = 0 if choice == COMMIT else since + 1
        assert since < (300 if name == "random" else 15)


@pytest.mark.parametrize("name", PLANNERS)
@pytest.mark.parametrize("seed", range(4))
def test_a_plan_owes_nothing_to_what_is_hidden(name, seed):
    prompts = [before for before, choice, _ in steps(skirmish(seed), seed) if choice.verb == Verb.ORDERS]
    for prompt in prompts[:2]:
        assert made_by(name, with_other_secrets(prompt)) == made_by(name, prompt)


def test_the_expert_comes_to_its_own_plan_from_any_that_is_half_laid():
    game = dealt(us("laser", "cannon", "shields", has=STEADY), them("cannon"))
    begun = laid(game, plan(game.fight, "4C", "shield=KS", speed="slow", sleeve="9H"))
    assert plan_by(expert.choose, begun) == made_by("expert", game)


def test_a_search_that_is_cut_short_still_mans_the_ship(monkeypatch):
    game = dealt(us("laser", "cannon", "shields", has=STEADY), them("cannon"))
    assert not ExpertPlanner(engine.view(game).fight, Payoffs()).search.cut_short
    for work in (0, 100, 300):
        monkeypatch.setattr(plan_search, "WORK", work)
        planner = ExpertPlanner(engine.view(game).fight, Payoffs())
        assert planner.search.cut_short and len(laid(game, planner.plan).fight.player.plan.jobs) == 3


CHOICES = """
from game.ai.bots import make_bot
from tests.ai.arena import steps
from tests.ai.skirmishes import skirmish
for name in ("naive", "greedy", "myopic", "expert"):
    print([choice.id for _, choice, _ in steps(skirmish(1), 1, make_bot(name, ""))])
"""


def test_the_bots_choose_alike_in_any_process():
    def choices(hashing):
        env = os.environ | {"PYTHONHASHSEED": hashing}
        return subprocess.run(
            [sys.executable, "-c", CHOICES], env=env, capture_output=True, check=True
        ).stdout

    assert b"commit" in (first := choices("1")) and first == choices("2")


def test_no_plan_rests_on_the_built_in_sum_of_floats(monkeypatch):
    fights, built_in = list(map(skirmish, range(3))), sum

    def whole_numbers_only(values, start=0):
        total = built_in(values, start)
        assert not isinstance(total, float)
        return total

    monkeypatch.setattr("builtins.sum", whole_numbers_only)
    assert all(play(fight, 0, make_bot("expert", ""))[0].outcome for fight in fights)


def test_the_planners_name_no_card_talent_or_ship():
    content = builtin.CONTENT
    names = {*FACES, *content.talents, *content.models}
    for path in Path(expert.__file__).parent.glob("plan*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text())))
        # To make up a card, as a guess at one to come, is not to know one by name.
        made_up = [n.args[0] for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "Card"]
        spelled = {n.value for n in nodes if isinstance(n, ast.Constant) and n not in made_up}
        assert not names & spelled, path.name


def test_the_expert_has_an_open_choice_at_each_kind_of_prompt_in_each_stage_of_a_standard_run():
    """Enter flies a ship that is hard to beat. In test_balance.py the expert flies a sector itself."""
    asked = set()
    for game, _, _ in steps(aided(None, None), "legal"):
        at_exit = game.voyage.at == game.voyage.destination
        kind = game.run.leg, at_exit, game.fight.phase if game.fight else game.run.phase
        if kind not in asked:
            asked.add(kind)
            assert make_bot("expert", "")(engine.view(game)) in engine.choices(game)
    stages = range(len(game.scenario.campaign.stages))
    assert asked >= set(product(stages, [True], ("plan", "story", "system")))


@pytest.mark.parametrize("seed", "ab")
def test_the_expert_spends_a_sleeve_that_is_worth_a_great_deal(seed):
    game = docked(seed, "Rainy Day")
    counted = Effect("multiplier", 25, per="from_sleeve"), Effect("dice", 1, per="from_sleeve")
    rich = Talent("rich", (*counted, Effect("sleeve", 2)))
    game.ship.design = replace(game.ship.design, traits=(*game.ship.design.traits, rich))
    battles.begin(game, Battle(("Magpie",) * 3, parting=False), [])
    fight, bot = game.fight, make_bot("expert", seed)
    while game.fight:
        autoplay.advance(game, bot(engine.view(game)), [])
    assert (fight.ending, fight.round <= 5) == ("victory", True)
