"""Advice, the debrief and the expert answer on any legal scenario, with bounded work that can be stopped."""

from dataclasses import replace
from random import Random
from threading import Event

import pytest

from game.ai import adviser, autoplay, decision_review, expert, firepower, game_review, scenario_routes
from game.ai.adviser import advise
from game.ai.stopping import unless_stopped
from game.rules import engine
from game.rules.fight import gunnery
from game.rules.scenario import Goal
from game.rules.travel import routes
from game.rules.travel.hexes import distance
from game.words.advice import explain
from game.words.debrief import report
from tests import one_card
from tests.ai.arena import duel, ship, steps
from tests.ai.stop_signal import Fuse
from tools import builtin
from tools.odd_scenarios import odd_scenario

TUG = """
player: {name: Tug, chassis: large, crew: [Ada]}
encounters:
  - enemies: [{name: Yacht, chassis: small, crew: [Bo], faults: {ruined: [engines]}}]
"""
FAR = """
player: {chassis: huge, slots: [bulk drive, fuel tank x20, quad lasers], crew: [Ada, Bo], food: 1000}
sector: {size: [99, 99], generate: GENERATE, systems: [{hex: "0101", port: true}]}
start: "0101"
hours: 5
goal: {reach: "9999"}
"""
BATTLE = """
parts: [{name: charm, effects: [{stat: ac, amount: LUCK}, {stat: as_heart, amount: LUCK}]}]
models: [{name: Hulk, chassis: {name: colossal, slots: 500}, slots: [PARTS], crew: [{count: HANDS}]}]
player: Hulk
encounters: [{enemies: [{model: Hulk, count: FOES}], allies: [ALLIES]}]
"""


def read(text, content=one_card, **blanks):
    for name, value in blanks.items():
        text = text.replace(name.upper(), str(value))
    return content.read_scenario(text.encode(), "test.yaml")


def battle(parts, hands=1, foes=1, allies=0, luck=1, content=one_card):
    allies = ", ".join(["Hulk"] * allies)
    return read(BATTLE, content, parts=parts, hands=hands, foes=foes, allies=allies, luck=luck)


def opening(scenario):
    return engine.view(autoplay.begin(scenario, "a")[0])


def sound_advice(view, effort=adviser.EFFORT):
    given = advise(view, effort)
    assert {rated.choice for rated in given.rated} <= set(engine.choices(view))
    assert all(rated.prospects is None or 0 <= rated.prospects <= 1 for rated in given.rated)
    assert len(explain(view, given).rows) == len(given.rated)
    return given


def ask_everyone(scenario, rng, prompts):
    game, moments = autoplay.begin(scenario, "a")[0], []
    while not game.outcome and len(moments) < prompts:
        view = engine.view(game)
        assert expert.choose(view) in engine.choices(view)
        option = rng.choice(sound_advice(view, effort=1).rated).option
        *laying, choice = option.steps if option else [rng.choice(engine.choices(view))]
        for step in laying:
            game = autoplay.decide(game, step)[0]
        before, game = game, autoplay.decide(game, choice)[0]
        moments.append(decision_review.weigh(len(moments), before, choice, game))
    summed = game_review.sum_up(moments)
    assert all(0 <= share <= 1 for share in summed.prospects) and report(summed).why


BOTH_FIGHTS = pytest.mark.parametrize("content", [one_card, builtin], ids=["one card", "standard"])


@BOTH_FIGHTS
def test_an_unarmed_ship_that_must_make_a_capture_is_advised(content):
    # `check` refuses this goal, but a stored game may have it.
    ask_everyone(replace(read(TUG, content), goal=Goal("capture", "Yacht")), Random(0), 4)


@BOTH_FIGHTS
@pytest.mark.parametrize("luck", [-100, 100])
def test_any_number_of_talents_can_be_sized_up(luck, content):
    ask_everyone(battle("quad lasers, charm x100", luck=luck, content=content), Random(0), 1)


@pytest.mark.parametrize("seed", range(25))
def test_odd_scenarios_are_advised_played_and_debriefed(seed):
    ask_everyone(odd_scenario(seed), Random(seed), 3)


@pytest.fixture
def shots(monkeypatch):
    """Every shot that is lined up, which is most of the work of a fight."""
    made, shot = [], gunnery.Shot
    monkeypatch.setattr(gunnery, "Shot", lambda *facts: made.append(None) or shot(*facts))
    return made


@pytest.mark.parametrize(
    ("sizes", "answer"),
    [
        (("twin lasers x2", 2, 200), "played out"),
        (("laser cannon x100", 50, 2), "played out"),
        (("twin lasers x12", 12, 8, 7), "untried"),
        (("laser cannon x100, charm x400", 50, 8, 7), "Nothing was played out"),
    ],
)
def test_a_larger_fight_gets_a_rougher_answer_for_no_more_work(shots, sizes, answer):
    view = opening(battle(*sizes))
    shots.clear()
    given = sound_advice(view)
    assert len(shots) < 60_000
    assert answer in explain(view, given).note
    assert (given.samples > 0) == (answer == "played out")


@pytest.mark.parametrize(
    ("sizes", "weighed"),
    [
        (("twin lasers x2", 2, 200), True),
        (("laser cannon x100", 50, 2), True),
        (("twin lasers x12, charm x20", 12, 8, 7), True),
        (("laser cannon x100, charm x400", 50, 8, 7), False),
    ],
)
def test_a_vast_standard_round_gets_a_whole_plan_for_bounded_work(shots, sizes, weighed):
    view = opening(battle(*sizes, content=builtin))
    shots.clear()
    best = sound_advice(view).rated[0]
    expert.choose(view)
    assert len(shots) < 60_000
    assert (best.prospects is not None) == weighed
    assert len(best.option.move.jobs) >= sizes[1] - 1


def test_advice_that_is_cut_short_owes_nothing_to_what_was_worked_out_before():
    view = opening(battle("twin lasers x3", 3, 8, 7))
    firepower._rates.cache_clear()
    cold = advise(view)
    assert 0 < cold.samples < 10 and advise(view) == cold


@pytest.mark.parametrize("generate", ["true", "false"])
def test_advice_on_the_largest_map_tries_few_stops(monkeypatch, generate):
    view, tried, nearby = opening(read(FAR, generate=generate)), [], routes.within_by_distance
    monkeypatch.setattr(routes, "within_by_distance", lambda *where: tried.append(None) or nearby(*where))
    given = sound_advice(view)
    assert len(tried) < 5000
    if generate == "true":
        assert given.samples and given.best.verb == "jump"
        assert distance(given.best.what, "9999") < distance("0101", "9999")


def test_the_expert_crosses_the_largest_map_by_safe_jumps_and_few_more_than_the_fewest():
    view = opening(read(FAR, generate="true"))
    way = ["0101", *scenario_routes.find_route(view).way]
    assert way[-1] == "9999" and max(map(distance, way, way[1:])) <= 3
    assert len(way) - 1 <= 1.1 * distance("0101", "9999") / 3


def test_the_luck_of_a_long_voyage_does_not_lure_the_expert_into_a_risky_jump():
    scenario = read(FAR.replace("x20", "x3"), generate="true")
    for seed in "abcde":
        view = engine.view(autoplay.begin(scenario, seed)[0])
        assert distance("0101", expert.choose(view).what) <= 3


RAID = duel(ship("Raider", "medium", ["quad lasers"]))


@pytest.mark.parametrize("scenario", [RAID, read(FAR, generate="true")], ids=["fight", "voyage"])
def test_advice_and_the_debrief_stop_in_the_middle_of_their_work(scenario):
    before, _, _ = next(steps(scenario, 0, expert.choose))
    view = engine.view(before)
    choice = next(choice for choice in engine.choices(view) if choice != expert.choose(view))
    after = autoplay.decide(before, choice)[0]
    for job in (lambda: advise(view, effort=100), lambda: decision_review.weigh(0, before, choice, after)):
        whole, stop = job(), Fuse(50)
        assert unless_stopped(stop, job) is None and stop.looks == 0
        assert unless_stopped(Event(), job) == whole
