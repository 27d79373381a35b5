"""Whole runs, with everything checked at every prompt between the fights."""

import json

import pytest

from game.ai import autoplay
from game.ai.bots import make_bot
from game.rules import engine
from game.rules.dice import Stream
from game.rules.event_log import Secret
from game.rules.game_state import Game
from game.rules.run import battles
from game.rules.run.stories import Battle
from game.storage import codec
from game.storage.recording import record
from game.words import choices, narration, run, situation
from tests.run.docked import docked, end_fight, tell
from tools import random_runs
from tools.builtin import CONTENT, run_scenario
from tools.random_runs import aided, check_state, frames, wanderer


def check_prompt(game):
    view, offer = engine.view(game), engine.offer(game)
    assert engine.offer(view) == offer
    assert offer[engine.default(view)] is None
    assert engine.default(view) == engine.default(game)
    assert len({choice.id for choice in offer}) == len(offer)
    assert len({(choice.verb, choice.what) for choice in offer if choice.verb != "jump"}) < 70
    assert situation.prompt(view)
    assert situation.describe(view)
    assert json.dumps(run.summary(view))
    # One jump stands for all, and one way to take some goods for the others.
    for choice in {(c.verb, c.verb != "jump" and c.what): c for c in offer}.values():
        assert choices.label(view, choice)
        if reason := offer[choice]:
            assert choices.reason(view, choice, reason)
        else:
            odds = engine.odds(view, choice)
            assert odds == engine.odds(game, choice)
            choices.summary(view, choice, odds)
            choices.warning(view, choice)


def play(scenario, seed, bot, each=None):
    game, log = autoplay.begin(scenario, seed)
    for _ in range(5000):
        if game.outcome:
            return game, log
        if each and not game.fight:
            each(game)
        autoplay.advance(game, bot(engine.view(game)), log)
    pytest.fail("the run does not end")


@pytest.mark.parametrize(("place", "ship"), list(enumerate(ship.name for ship in CONTENT.run.starts)))
def test_any_run_ends_and_every_prompt_is_whole(place, ship):
    number = place % len(CONTENT.run.difficulties)
    seed, level = f"{ship} {number}", CONTENT.run.difficulties[number]
    bot = make_bot("random", seed) if number == 1 else wanderer(seed)
    game, log = play(run_scenario(ship, level.name), seed, bot, lambda g: (check_state(g), check_prompt(g)))
    seen = [event for event in log if not isinstance(event, Secret)]
    assert narration.tell_all(seen, engine.view(game))
    assert game.outcome.score >= 0


def test_a_random_run_with_help_reaches_the_last_sector_and_is_stored_within_the_limits():
    runs = (list(frames(aided(None, None), seed, wanderer(seed, in_fights=25))) for seed in "gabcdef")
    played = next(
        run for run in runs if run[-1].game.run.leg == len(run[-1].game.scenario.campaign.stages) - 1
    )
    assert list(record(played[0].game.scenario, played).read()) == played


def test_a_numbered_random_run_is_the_same_each_time():
    assert random_runs.play(5) == random_runs.play(5)


def test_defaults_take_a_ship_that_wins_its_fights_through_a_run_of_about_the_right_length():
    """The bounds are wide, since three runs are few. `tools.balance` holds the length to its target."""
    scenario = aided(None, CONTENT.run.difficulties[0].name)
    games = [play(scenario, f"defaults {n}", engine.default, check_state)[0] for n in range(3)]
    won = [game for game in games if game.outcome.won]
    assert won
    assert 12 <= sum(game.tally.jumps for game in won) / len(won) <= 24
    assert 6 <= sum(game.tally.fights for game in won) / len(won) <= 20


def test_a_view_is_the_same_whatever_waits_on_the_map():
    """All that is still to come is drawn from the chart's stream, so two games differ in nothing else."""

    def check(game):
        other = game.copy()
        other.chart, other.dice, other.seed = Stream.seeded("elsewhere"), Stream.seeded("other"), "other"
        assert engine.view(other) == engine.view(game)
        assert set(game.run.markets) <= set(game.voyage.route)

    play(run_scenario(), "secrets", wanderer("secrets"), check)


def test_a_run_is_saved_whole_in_every_phase():
    phases, chase = {}, next(each for story in CONTENT.run.events for each in story.battles if each.vehicle)
    start = docked(ship="Finders Keepers")
    phases["system"], phases["story"] = start, tell(start.copy(), CONTENT.run.events[0])
    for phase, battle in (("chase", chase), ("fight", Battle())):
        battles.begin(phases.setdefault(phase, start.copy()), battle, [])
    for fate in ("captured", "destroyed"):
        end_fight(game := phases["fight"].copy(), "victory", fate)
        phases[game.run.phase] = game
    assert set(phases) == {"chase", "fight", "prize", "reward", "story", "system"}
    for game in phases.values():
        specs = codec.Specs(game.scenario)
        stored = json.loads(codec.dumps(codec.encode(game, specs)))
        loaded = codec.decode(Game, stored, codec.Table(json.loads(specs.text)))
        assert loaded == game
        assert engine.apply(loaded, engine.default(loaded)) == engine.apply(game, engine.default(game))
