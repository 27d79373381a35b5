"""The shipped challenges and the tutorial."""

import pytest

from game.ai import autoplay
from game.ai.bots import make_bot
from game.content.scenarios import shipped_names
from game.rules import challenge, engine
from game.rules.fight.events import Wound
from game.storage.playback import Playback
from tests.content.writing import PLAYER, ROOT, play, read
from tools.builtin import load_shipped, shipped_scenarios
from tools.solve import flaw, solve

CHALLENGES = shipped_names()[1:]


def test_the_tutorial_leads_twelve_challenges_of_which_one_is_classic():
    scenarios = [listing.scenario for listing in shipped_scenarios()]
    assert shipped_names()[0] == "tutorial" and len(CHALLENGES) >= 12
    assert sorted(shipped_names()) == sorted(path.stem for path in ROOT.glob("scenarios/*.yaml"))
    assert len({scenario.name for scenario in scenarios}) == len(scenarios)
    assert all(scenario.briefing and len(scenario.bonuses) == 2 for scenario in scenarios)
    assert any(scenario.rules.name == "classic" for scenario in scenarios)


@pytest.mark.parametrize("name", shipped_names())
def test_the_stored_replay_earns_three_stars(name):
    assert flaw(name) is None, "run: python -m tools.solve"


@pytest.mark.parametrize("name", CHALLENGES)
def test_enter_alone_is_no_sure_win(name):
    scenario = load_shipped(name)
    assert not all(play(scenario, str(seed)).outcome.won for seed in range(30))


def test_the_solver_finds_on_a_fixed_seed_what_enter_does_not():
    ship = PLAYER.replace("[Ines]", "[Ines], credits: 900, food: 20")
    sector = "sector: {systems: [{hex: 0101, port: true}, {hex: 0301}]}\n"
    scenario = read(ship + sector + "seed: x\ngoal: {reach: 0301}\nbonuses: [{credits: 900}, {jumps: 1}]")
    assert play(scenario, "x").outcome.stars == 2
    playback = Playback(solve(scenario))
    assert playback.frame(playback.last).game.outcome.stars == 3


def test_the_tutorial_gives_its_lessons_on_any_seed():
    tutorial, shown, wounded = load_shipped("tutorial"), set(), 0
    for seed in range(20):
        game, log = autoplay.begin(tutorial, str(seed))
        prompts = 0
        while game.outcome is None:
            shown.add(challenge.hint(game))
            game, events = autoplay.decide(game, engine.default(game))
            log += events
            prompts += 1
        assert game.outcome.won and game.met == (0, 1, 2) and prompts <= 45
        wounded += any(isinstance(event, Wound) and event.ship == game.ship.name for event in log)
    assert wounded >= 19
    assert None not in shown and shown >= set(tutorial.hints)
    assert max(len(hint.text) for hint in tutorial.hints) <= 145


def test_the_tutorial_survives_any_choices_but_a_wild_jump():
    tutorial = load_shipped("tutorial")
    for seed in map(str, range(15)):
        bot = make_bot("random", seed)

        def choose(view, bot=bot):
            assert challenge.hint(view)
            return choice if (choice := bot(view)).verb != "jump" else engine.default(view)

        assert play(tutorial, seed, choose).outcome.won
