"""The shipped challenges and the tutorial."""

import re

import pytest

from game.ai import autoplay
from game.ai.bots import make_bot
from game.content.scenarios import shipped_names
from game.rules import challenge, engine
from game.rules.cards import faces
from game.rules.choice import Choice, Verb
from game.rules.fight.events import Attack
from game.rules.fight.hands import held_cards
from game.rules.fight.plain_plan import plain_plan
from game.rules.fight.plan_choices import COMMIT, plan_of, steps
from game.storage.playback import Playback
from tests.content.writing import PLAYER, ROOT, play, read
from tests.rules.build import every
from tests.standard.bench import plan
from tools.builtin import load_shipped, shipped_scenarios
from tools.solve import flaw, solve
from tools.styles import Style

CHALLENGES = shipped_names()[1:13]
GAMES = 16


def mostly_wins(name, choose):
    """Whether more than half of the games are won. They are played only until that is settled."""
    scenario, won = load_shipped(name), 0
    for played in range(1, GAMES + 1):
        won += play(scenario, str(played - 1), choose).outcome.won
        if won > GAMES // 2 or played - won >= GAMES // 2:
            break
    return won > GAMES // 2


def test_the_tutorial_leads_twelve_challenges_of_which_one_is_classic():
    scenarios = [listing.scenario for listing in shipped_scenarios()]
    assert shipped_names()[0] == "tutorial" and len(CHALLENGES) >= 12
    assert sorted(shipped_names()) == sorted(path.stem for path in ROOT.glob("scenarios/*.yaml"))
    assert len({scenario.name for scenario in scenarios}) == len(scenarios)
    assert all(
        scenario.briefing and len(scenario.bonuses) == (0 if scenario.is_puzzle else 2)
        for scenario in scenarios
    )
    assert any(scenario.rules.name == "classic" for scenario in scenarios)


@pytest.mark.parametrize("name", shipped_names())
def test_the_stored_replay_earns_every_star(name):
    assert flaw(name) is None, "run: python -m tools.solve"


@pytest.mark.parametrize("name", CHALLENGES)
def test_enter_alone_mostly_loses(name):
    assert not mostly_wins(name, engine.default)


@pytest.mark.parametrize(
    ("name", "style"),
    [
        ("sleeping-dogs", Style(restraint="provoke nobody")),
        ("torpedo-run", Style(helm="pair", speed="slow", guns="save ordnance")),
        ("five-hours", Style(jump=0, helm="long", chore="jam", guard="shield")),
        ("dead-quiet", Style(chore="sweep", speed="slow")),
        ("the-narrows", Style(chore="run", helm="long", guard="jam")),
        ("the-long-arm", Style(chore="jam", helm="long")),
    ],
)
def test_doing_what_the_briefing_says_mostly_wins(name, style):
    assert mostly_wins(name, style.choose)


def test_the_solver_finds_on_a_fixed_seed_what_enter_does_not():
    ship = PLAYER.replace("[Ines]", "[Ines], credits: 900, food: 20")
    sector = "sector: {systems: [{hex: 0101, port: true}, {hex: 0301}]}\n"
    scenario = read(ship + sector + "seed: x\ngoal: {reach: 0301}\nbonuses: [{credits: 900}, {jumps: 1}]")
    assert play(scenario, "x").outcome.stars == 2
    playback = Playback(solve(scenario))
    assert playback.frame(playback.last).game.outcome.stars == 3


LESSONS = {
    (1, 1): ("KH", "fire school laser>Target=7D"),
    (2, 1): ("AD", "fire school laser>Telltale=10H"),
    (2, 2): ("9D", "fire school laser>Telltale=KS"),
    (3, 1): ("9D", "shield=QH"),
    (3, 2): ("10D",),
    (4, 1): ("KD", "fire school laser>Slowcoach=8S"),
    (4, 2): ("10D", "scan>Slowcoach=QC"),
    (5, 1): ("QD",),
    (5, 2): ("10H", "fire school laser>Quickdraw=9S", "shield=8D"),
    (6, 1): ("5D",),
}
"""What each hint of the tutorial says to lay, by encounter and round: the helm, and then the jobs."""


def follow_the_hints(view):
    """Lay what the hint names, and leave the rest to Enter."""
    if view.fight is None:
        return engine.default(view)
    now, hint = (view.met[-1] + 1, view.fight.round), challenge.hint(view).text
    held = faces(held_cards(view.fight.player))
    named = [rank + "SHDC"["♠♥♦♣".index(suit)] for rank, suit in re.findall(r"(\d+|[JQKA])([♠♥♦♣])", hint)]
    assert set(named) <= {*held, *(foe.card.face for foe in view.fight.foes(view.fight.player))}, hint
    if now == (6, 2):
        return Choice(Verb.JUMP, view.voyage.destination)
    if now not in LESSONS:
        return engine.default(view)
    assert LESSONS[now][0] in named
    laid = plan(view.fight, *LESSONS[now], sleeve="9S" if now == (5, 1) else "")
    return next(iter(steps(plan_of(view.fight), plain_plan(view.fight, laid))), COMMIT)


def checkride(seed, choose):
    """Return the finished tutorial, the hints that it showed and the paint that the player took."""
    game, log = autoplay.begin(load_shipped("tutorial"), seed)
    shown = set()
    while game.outcome is None:
        shown.add(challenge.hint(game))
        game, events = autoplay.decide(game, choose(engine.view(game)))
        log += events
    paint = sum(shot.damage for shot in every(log, Attack) if shot.target == game.ship.name)
    return game, shown, paint


def test_the_tutorials_hints_name_cards_that_are_there_and_earn_its_stars():
    rides = [checkride(str(seed), follow_the_hints) for seed in range(20)]
    assert all(game.outcome.won and game.tally.rounds <= 14 for game, _, _ in rides)
    assert sum(game.outcome.stars == 3 for game, _, _ in rides) >= 17
    assert sum(paint == 0 for _, _, paint in rides) >= 15


def test_enter_alone_passes_the_tutorial_but_is_painted_for_it():
    for seed in range(5):
        game, _, paint = checkride(str(seed), engine.default)
        assert game.outcome.won and paint >= 20


def test_the_tutorial_survives_any_choices_but_a_wild_jump_and_has_a_short_hint_for_each():
    hints, seen = load_shipped("tutorial").hints, set()
    for seed in map(str, range(10)):
        bot = make_bot("random", seed)

        def choose(view, bot=bot):
            return choice if (choice := bot(view)).verb != "jump" else engine.default(view)

        game, shown, _ = checkride(seed, choose)
        assert game.outcome.won
        seen |= shown
    assert seen == set(hints)
    assert max(len(hint.text) for hint in hints) <= 145
