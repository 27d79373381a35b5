"""Whole runs, with everything checked at every prompt between the fights."""

import json
from dataclasses import replace

import pytest

from game.ai import autoplay
from game.ai.bots import make_bot
from game.rules import engine
from game.rules.abilities import Talent
from game.rules.dice import Stream
from game.rules.effects import Effect
from game.rules.event_log import Secret
from game.rules.game_state import Game
from game.rules.run import crew, yard
from game.storage import codec
from game.words import choices, narration, run, situation
from tools.builtin import CONTENT, run_scenario


def wanderer(seed):
    """Random in port and at events, but sensible enough in fights and jumps to see the whole run."""
    random, dice = make_bot("random", seed), Stream.seeded(seed)

    def choose(view):
        choice = random(view)
        rash = choice.verb == "jump" or choice.what == "surrender"
        return engine.default(view) if view.fight or rash or dice.percent(30) else choice

    return choose


def check_state(game):
    ship, voyage, design = game.ship, game.voyage, game.ship.design
    assert min(voyage.credits, voyage.food, voyage.refined, voyage.unrefined, voyage.passengers) >= 0
    assert voyage.fuel <= design.fuel_capacity
    assert 0 < ship.hull <= ship.max_hull
    assert not (design.overfull or design.overarmored)
    assert 0 < len(design.roster) == len(design.crew) <= crew.bunks(game, design)
    assert set(ship.faults) <= {*design.systems, "thrusters"}
    assert set(ship.spent) <= set(design.guns)
    assert min(yard.free_room(game, design, kind) for kind in ("cargo", "passengers")) >= 0
    assert voyage.passengers == sum(c.size for c in game.run.contracts if c.kind == "passengers")
    assert game.run.battle is game.run.parked is None


def check_prompt(game):
    view, offer = engine.view(game), engine.offer(game)
    assert engine.offer(view) == offer
    assert offer[engine.default(view)] is None
    assert engine.default(view) == engine.default(game)
    assert len({choice.id for choice in offer}) == len(offer)
    assert sum(choice.verb != "jump" for choice in offer) < 60
    assert situation.prompt(view)
    assert situation.describe(view)
    assert json.dumps(run.summary(view))
    jumps = [choice for choice in offer if choice.verb == "jump"]
    for choice in [choice for choice in offer if choice.verb != "jump"] + jumps[:1]:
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


@pytest.mark.parametrize("ship", [ship.name for ship in CONTENT.run.starts])
def test_any_run_ends_and_every_prompt_is_whole(ship):
    for number, level in enumerate(CONTENT.run.difficulties):
        seed = f"{ship} {number}"
        bot = make_bot("random", seed) if number == 1 else wanderer(seed)
        game, log = play(
            run_scenario(ship, level.name), seed, bot, lambda g: (check_state(g), check_prompt(g))
        )
        seen = [event for event in log if not isinstance(event, Secret)]
        assert narration.tell_all(seen, engine.view(game))
        assert game.outcome.score >= 0


def test_defaults_take_a_ship_that_wins_its_fights_through_a_run_of_about_the_right_length():
    scenario = run_scenario(difficulty=CONTENT.run.difficulties[0].name)
    mighty = Talent("Mighty", tuple(Effect(stat, 30) for stat in ("hit", "damage", "ac", "patch")))
    design = replace(scenario.player.design, traits=(mighty,))
    scenario = replace(scenario, player=replace(scenario.player, design=design))
    games = [play(scenario, f"defaults {n}", engine.default, check_state)[0] for n in range(5)]
    won = [game for game in games if game.outcome.won]
    assert won
    assert 14 <= sum(game.tally.jumps for game in won) / len(won) <= 20
    assert 9 <= sum(game.tally.fights for game in won) / len(won) <= 16


def test_a_view_is_the_same_whatever_waits_on_the_map():
    """All that is still to come is drawn from the chart's stream, so two games differ in nothing else."""

    def check(game):
        other = game.copy()
        other.chart, other.dice, other.seed = Stream.seeded("elsewhere"), Stream.seeded("other"), "other"
        assert engine.view(other) == engine.view(game)
        assert set(game.run.markets) <= set(game.voyage.route)

    play(run_scenario(), "secrets", wanderer("secrets"), check)


def test_a_run_is_saved_whole_in_every_phase():
    phases = {}
    for seed in range(40):
        game, log = autoplay.begin(
            run_scenario("Finders Keepers", CONTENT.run.difficulties[0].name), str(seed)
        )
        bot = wanderer(str(seed))
        while not game.outcome:
            phase = "chase" if game.run.parked else "fight" if game.fight else game.run.phase
            phases[phase] = game.copy()
            autoplay.advance(game, bot(engine.view(game)), log)
        if len(phases) == 6:
            break
    assert set(phases) == {"chase", "fight", "prize", "reward", "story", "system"}
    for game in phases.values():
        specs = codec.Specs(game.scenario)
        stored = json.loads(codec.dumps(codec.encode(game, specs)))
        loaded = codec.decode(Game, stored, codec.Table(json.loads(specs.text)))
        assert loaded == game
        assert engine.apply(loaded, engine.default(loaded)) == engine.apply(game, engine.default(game))
