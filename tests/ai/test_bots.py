from dataclasses import replace

import pytest

from game.ai import autoplay, expert
from game.ai.bots import BOTS, make_bot
from game.ai.run_win_chance import WEIGHTS, chance, run_win_chance
from game.ai.ship_strength import strength_scale
from game.rules import engine
from game.rules.abilities import Talent
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.effects import Effect
from game.rules.run.run_state import Reward
from game.rules.run.stories import Option, Result, Story
from game.rules.scenario import Goal
from tests.ai.arena import corvette, duel, melee, play, scrambled, ship, steps
from tests.one_card import load_scenario, run_scenario
from tests.run.docked import tell
from tools import fit_standing

FIGHTER = ship("Fighter", "small", ["fixed quad lasers"], "interceptor", dex=5)


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_repeats_itself(name):
    first, second = (play(melee(1), 1, make_bot(name, "seed"))[1] for _ in range(2))
    assert first == second


@pytest.mark.parametrize("seed", range(25))
def test_the_expert_is_legal_and_owes_nothing_to_what_is_hidden(seed):
    for game, choice, _ in steps(melee(seed), seed, expert.choose):
        assert expert.choose(engine.view(scrambled(game, "player", Stream.seeded(seed)))) == choice


def test_greedy_plays_its_highest_card():
    played = [(g, c) for g, c, _ in steps(duel(FIGHTER), 1, make_bot("greedy", "")) if c.verb == "card"]
    assert played
    assert all(choice.what == game.fight.player.playable[0].id for game, choice in played)


def test_the_expert_comes_out_of_a_fight_better_than_greedy():
    def hull(bot):
        return sum(play(duel(FIGHTER, FIGHTER), seed, bot)[0].ship.hull for seed in range(160))

    assert hull(expert.choose) > 1.15 * hull(engine.default)


def test_the_expert_runs_from_what_it_cannot_beat_unless_it_must_destroy_it():
    giant = ship("Giant", "colossal", ["twin lasers", *["shields"] * 6, *["armor"] * 6], "zealot", dex=9)

    def outruns(goal):
        scenario = duel(giant, player=corvette("engines"), goal=goal, parting=False)
        return any(choice.verb == "outrun" for _, choice, _ in steps(scenario, 1, expert.choose))

    assert outruns(Goal("survive")) and not outruns(Goal("destroy"))


def test_the_expert_takes_two_safe_jumps_over_one_that_may_strand_it():
    games = [
        play(load_scenario("tests/examples/long-jump.yaml"), seed, expert.choose)[0] for seed in range(3)
    ]
    assert all(game.voyage.route[1] == "0907" for game in games)


def test_the_expert_finishes_a_run_by_legal_choices():
    made = list(steps(run_scenario(), "legal", expert.choose))
    assert made[-1][2].outcome and len(made) < 2000


def a_run(**content):
    scenario = run_scenario()
    return autoplay.begin(replace(scenario, campaign=replace(scenario.campaign, **content)), "content")[0]


@pytest.mark.parametrize("order", [1, -1])
def test_the_expert_knows_a_talent_by_its_effects(order):
    names = ["First", "Second"][::order]
    talents = {
        names[0]: Talent(names[0], (Effect("hit", 2),)),
        names[1]: Talent(names[1], (Effect("hit", 3, frozenset({"joker"})),)),
    }
    game = a_run(talents=talents)
    game.run.rewards = (Reward("talent", "First"), Reward("talent", "Second"))
    assert expert.choose(engine.view(game)) == Choice("take", names[0])


@pytest.mark.parametrize(("luck", "wanted"), [(100, "dare"), (50, "pass")])
def test_the_expert_knows_an_option_by_its_odds(luck, wanted):
    dare = Option("dare", "Dare", Result(credits=2000), Result(ending="lost"), "luck", luck)
    story = Story("test", "Test", "", (dare, Option("pass", "Pass", Result())))
    game = tell(a_run(), story)
    assert expert.choose(engine.view(game)) == Choice("option", wanted)


def test_a_gun_adds_little_without_a_hand_to_fire_it():
    measure = strength_scale(a_run()).strength

    def second_gun(crew):
        one, two = (ship("Ship", "large", ["quad lasers"] * n, crew=crew).design for n in (1, 2))
        return measure(two) - measure(one)

    assert second_gun(crew=2) > 0.1 > second_gun(crew=1) >= 0


def test_standing_falls_with_a_weaker_ship_and_a_closer_fleet():
    game = a_run()
    weak, late = game.copy(), game.copy()
    weak.ship.design = ship("Weak", "large", ["bulk drive", "laser cannon"]).design
    late.run.fleet_day -= 25
    assert 0 < max(run_win_chance(weak), run_win_chance(late)) < run_win_chance(game) < 1


@pytest.mark.parametrize(("days", "mends"), [(1000, True), (10, False)])
def test_the_expert_mends_the_hull_only_if_the_deadline_allows(days, mends):
    game = autoplay.begin(replace(load_scenario("tests/examples/long-jump.yaml"), days=days), "deadline")[0]
    game.ship.hull, game.voyage.credits, chosen = 10, 9000, []
    while not game.tally.jumps:
        chosen.append(expert.choose(engine.view(game)))
        autoplay.advance(game, chosen[-1], [])
    assert (Choice("buy", "hull") in chosen) == mends


def test_the_fit_finds_the_weights_that_made_its_data():
    stream, true = Stream.seeded("fit"), dict.fromkeys(WEIGHTS, 0.0) | {"base": -2.0, "might": 3.0}
    rows = [{name: stream.d(100) / 100 for name in WEIGHTS} | {"base": 1.0} for _ in range(2000)]
    data = [(facts, stream.percent(round(100 * chance(true, facts)))) for facts in rows]
    assert fit_standing.fit(data, sweeps=4) == pytest.approx(true, abs=0.5)


def test_no_decision_rests_on_the_built_in_sum_of_floats(monkeypatch):
    """Python 3.12 changed its last digit, which is enough to break a tie otherwise. `fsum` never varies."""
    scenarios, built_in = [run_scenario(), *map(melee, range(10))], sum

    def whole_numbers_only(values, start=0):
        total = built_in(values, start)
        assert not isinstance(total, float)
        return total

    monkeypatch.setattr("builtins.sum", whole_numbers_only)
    for scenario in scenarios:
        assert play(scenario, "sums", expert.choose)[0].outcome
