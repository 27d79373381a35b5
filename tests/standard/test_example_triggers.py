"""The four triggers of tests/examples/triggers.yaml in a standard fight, as played and as forecast."""

from dataclasses import replace

import pytest

from game.rules.cards import faces
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.fight import events
from game.rules.fight.plan_odds import plan_odds
from game.rules.fight.plan_preview import PlanPreview
from game.rules.fight.plan_samples import played
from game.rules.fight.visibility import as_seen
from game.rules.scenario import Entry
from tests.content.writing import ROOT, read
from tests.content.writing import play as play_out
from tests.rules.build import every, only
from tests.standard.bench import do, effect, fight, intent, odds, play, talent, them, us
from tests.standard.test_round_odds import case, errors

EXAMPLE = read((ROOT / "tests/examples/triggers.yaml").read_bytes())
KNAVE, DEALER = EXAMPLE.player.design, EXAMPLE.encounters[0].enemies[1].design
(TROPHY,), (RATTLED,) = KNAVE.crew[0].talents, KNAVE.traits
AUTOLOADER = KNAVE.fittings[1].part
DECK = "KS QS JS 10S AS 9S 8S 7S 6S 5S 4S 3S"
SHOT = "fire laser>Them"
HARD = intent(bonus={"hit": 6})


def with_talents(design, *talents):
    return replace(design, traits=(talent(effect("steady")), *talents))


def test_the_file_is_played_to_its_end_by_the_games_own_rules():
    assert EXAMPLE.rules.stations and all(play_out(EXAMPLE, str(seed)).outcome for seed in range(5))


def test_a_kill_draws_a_card_for_the_next_hand():
    state = fight(with_talents(us("laser", hand=DECK), TROPHY), them(hull=5), them(name="Other"))
    assert only(play(state, "KS", SHOT), events.Drew).cards == ("AS",)
    assert faces(state.player.hand) == ("AS", "9S", "8S", "7S", "6S")


def test_a_wound_has_the_player_choose_a_card_to_discard_and_the_round_goes_on():
    state = fight(with_talents(us("laser", hand=DECK, hull=20), RATTLED), them("laser", card="RJ"))
    play(state, "KS", SHOT, d6=(3, 3, 1))
    assert (state.phase, faces(state.player.sleeve)) == ("choose", ("AS", "QS"))
    do(state, Choice("choose", "AS"), log := [])
    assert only(log, events.Discarded).card == "AS" and only(log, events.Attack).ship == "Us"


def test_every_third_spade_at_the_helm_fires_the_gun_again():
    state = fight(us("laser", AUTOLOADER, hand="KS QS JS 10S"), them(hull=400))
    assert [len(every(play(state, "KS", SHOT), events.Attack)) for _ in range(6)] == [1, 1, 2] * 2


def test_the_dealer_trades_its_plating_for_fury_at_half_hull():
    state = fight(us("laser", "cannon", hull=400), Entry(with_talents(them("laser"), *DEALER.traits), 24))
    first, second, theirs = every(
        play(state, "KS", SHOT, "fire cannon>Them", d6=(3, 3, 3, 3, 1, 1, 3)), events.Attack
    )
    assert (first.ac, second.ac, theirs.dice.plus) == (14, 10, 8)


ARMED = us("laser", "cannon", hull=400)
BOTH = "fire laser>Them=9H", "fire cannon>Them=6D"
CASES = {
    "Trophy": case(with_talents(ARMED, TROPHY), [them(hull=16), them(name="Other")], "KS", *BOTH),
    "Rattled": case(with_talents(us("laser"), RATTLED), [them("cannon", does=HARD)], "KS", SHOT),
    "autoloader": case(
        us("laser", AUTOLOADER), [them(hull=9)], "KS", SHOT, own={"counts": {"autoloader 1": 2}}
    ),
    "Temper": case(
        ARMED, [Entry(with_talents(them("laser", hull=80, does=HARD), *DEALER.traits), 52)], "KS", *BOTH
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_the_forecast_of_a_round_with_each_is_close_to_what_happens(name):
    assert {key: error for key, error in errors(*CASES[name], 500).items() if abs(error) > 0.1} == {}


@pytest.mark.parametrize("name", CASES)
def test_the_forecast_gives_the_chance_that_each_is_set_off(name):
    state, whole = CASES[name]
    times = 0
    for seed in range(300):
        end = state.copy()
        end.dice = Stream.seeded(seed)
        played(end, whole, log := [])
        times += any(event.source == name for event in every(log, events.Triggered))
    chance = plan_odds(PlanPreview(as_seen(state, "player")), whole).triggers[name]
    assert times > 50 and chance == pytest.approx(times / 300, abs=0.13)


def test_the_forecast_counts_the_third_spades_shot_and_no_other():
    losses = []
    for spades in (1, 2):
        state = fight(us("laser", AUTOLOADER), them(hull=400))
        state.player.counts = {"autoloader 1": spades}
        losses.append(odds(state, "KS", SHOT).ships["Them"].loss)
    assert losses[1] == pytest.approx(2 * losses[0], rel=0.15)
