"""A one-card fight on the table: the speed, a whole turn laid and committed, and where it stops."""

from dataclasses import replace

import pytest

from game.ai import autoplay
from game.rules import engine
from game.rules.cards import faces
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.effects import Effect
from game.rules.scenario import Hint
from game.storage.playback import Playback
from game.storage.saves import Saves
from game.ui.review.replay_page import ReplayPage
from game.words.terms import percent
from tests.fightui.seats import (
    UNHURT,
    gifted,
    happened,
    line,
    reach,
    scenario,
    sit,
    stacked,
    with_enemies,
    with_player,
)
from tools.builtin import CONTENT
from tools.driver import Driver

DEADLY = Effect("hit", 99), Effect("damage", 99)


def sturdy(game):
    """No enemy is wounded in a round."""
    enemies = game.encounters[0].enemies
    designs = [replace(each.design, chassis=replace(each.design.chassis, hull=400)) for each in enemies]
    return with_enemies(game, [replace(each, design=d) for each, d in zip(enemies, designs, strict=True)])


def classic(*effects, name="pair"):
    """The player holds K♣ and 9♠, against Red One's Q♦ and Red Two's 10♦."""
    return replace(sturdy(stacked(name, *effects)), rules=CONTENT.rules["classic"])


def dealt(*effects, seed="1", size=(80, 24)):
    return sit(classic(*UNHURT, *effects), size, seed).press("enter")


def moves(driver):
    return [name for name, _ in driver.bridge.session.moves]


def plan(driver):
    return driver.bridge.hand.turn.plan


def test_each_speed_shows_its_odds_and_the_well_its_risk():
    driver = sit(scenario("pair"))
    for speed in ("slow", "cruise", "full"):
        odds = engine.odds(driver.bridge.view, Choice("speed", speed))
        assert f"{odds.speed}: {percent(odds.success)}" in driver.text
    assert "100% scattered" in driver.lines[0]
    assert "cruise 20" in driver.text
    assert "outrun" in driver.press("right").text
    assert driver.press("j").bridge.tab == "map"
    assert not moves(driver)


def test_a_closed_speed_says_why():
    base = scenario("pair")
    driver = sit(replace(base, encounters=(replace(base.encounters[0], ambush="player"),)))
    assert "Ambushed" in driver.press("3").text
    assert not moves(driver)


def test_a_round_without_surprises_takes_two_keys_and_makes_the_turn_that_was_shown():
    driver = dealt()
    shown = plan(driver)
    chances = [shown.turn.odds(shot).hit for shot in shown.actions]
    assert len(chances) == 3
    assert all(percent(chance) in line(driver, "4d6 ") for chance in chances)
    driver.press("enter")
    assert moves(driver) == ["speed cruise", "card KC", "hold", *(shot.id for shot in shown.actions)]
    assert [shot.chance for shot in happened(driver, "attack") if shot.ship == "Kestrel"] == chances
    assert driver.bridge.view.fight.round == 2
    assert "80% scattered" in driver.lines[0]


def test_another_card_is_previewed_and_can_be_taken_back():
    driver = dealt()
    assert "▲Q ♦ Red One" in driver.text
    assert "short 1st" in driver.text
    driver.press("2")
    assert "▼Q ♦ Red One" in driver.text
    assert "medium 3rd" in driver.text
    assert "short 1st" in driver.press("backspace").text
    assert moves(driver) == ["speed cruise"]


def test_a_club_gives_its_chance_and_a_stuck_card_cannot_be_laid():
    assert "a system goes offline" in sit(classic()).press("enter").text
    driver = reach(sit(gifted(scenario("pair"), Effect("piloting", -99))), "card")
    assert "stuck" in driver.text
    assert "only the lower card" in driver.press("1").text
    assert plan(driver).card.face == "9S"


def test_a_gun_is_given_its_target_and_gunner_and_another_is_stood_down():
    driver = dealt().press("right", "right")
    before = plan(driver).at("quad lasers")
    shot = plan(driver.press("t", "g")).at("quad lasers")
    assert shot.target != before.target and shot.who != before.who
    driver.press("right", "space", "enter")
    assert shot.id in moves(driver)
    assert not any("radium" in move for move in moves(driver))


def test_the_helm_and_a_click_turn_every_gun_and_a_click_at_the_move_picks_a_maneuver():
    driver = dealt()
    assert {shot.target for shot in plan(driver.click_on("Red Two")).actions} == {"Red Two"}
    assert {shot.target for shot in plan(driver.press("t")).actions} == {"Red One"}
    assert plan(driver.click_on("move").click_on("Red Two")).move == Choice("maneuver", "", "Red Two")
    assert plan(driver.press("o")).move == Choice("hold")


def test_a_failed_maneuver_stops_the_turn_and_a_won_one_does_not():
    lost = dealt(Effect("maneuver", -99)).press("right", "t", "enter")
    assert moves(lost)[-1] == "maneuver Red One"
    assert "The maneuver failed." in lost.text
    assert lost.press("enter").bridge.view.fight.round == 2
    won = dealt(Effect("maneuver", 99)).press("right", "t", "enter")
    assert "maneuver Red One" in moves(won)
    assert won.bridge.view.fight.round == 2


def test_a_kill_stops_the_turn_only_if_the_other_guns_have_a_choice():
    red = scenario("pair").encounters[0].enemies[1]
    three = [replace(red, cards=hand) for hand in (("3H", "3D"), ("4H", "4D"), ("5H", "5D"))]
    driver = sit(with_enemies(classic(*UNHURT, *DEADLY), three)).press("enter", "enter")
    assert "is out of the fight." in driver.text
    assert "hit " in line(driver, "cruise")
    assert len(happened(driver, "attack")) == 1
    assert driver.press("enter").bridge.view.fight.ending == "victory"


def test_return_fire_is_planned_for_a_ship_that_will_have_fired():
    driver = sit(classic(Effect("ac", 99), Effect("immune"))).press("enter", "2", "right")
    while plan(driver).move != Choice("hold"):
        driver.press("t")
    assert "missiles" not in [shot.what for shot in plan(driver).actions]
    assert "A fixed weapon needs advantage" in driver.press("right", "right", "right").text
    driver.press("enter")
    assert {shot.weapon for shot in happened(driver, "attack") if shot.ship == "Kestrel"} == {
        "quad lasers",
        "radium cannon",
    }


def test_one_step_at_a_time_keeps_the_rest_of_the_plan():
    driver = dealt().press("t")
    shots = plan(driver).actions
    assert moves(driver.press("e", "e", "e"))[1:] == ["card KC", "hold", shots[0].id]
    assert plan(driver).actions == shots[1:]


def test_cards_that_are_face_down_are_feared_and_the_turn_stops_once_they_are_seen():
    driver = sit(with_player(classic(Effect("immune")), {"faults": {"sensors": "damaged"}})).press("enter")
    assert "░░░ Red One" in driver.text
    assert "♦" not in driver.text
    assert all(threat.shots for threat in plan(driver).forecast.ships.values())
    assert "Their cards are face up now." in driver.press("enter").text


def test_a_hint_for_the_move_stops_the_turn():
    game = replace(classic(*UNHURT), hints=(Hint("Try a maneuver.", "move"),))
    assert "Try a maneuver." in sit(game).press("enter", "enter").text


def test_an_emp_hit_asks_for_each_of_its_systems():
    driver = sit(classic(*UNHURT, name="prize")).press("enter", "enter")
    assert "Pick a system to disable" in driver.text
    driver.click_on("life support").click_on("life support")
    assert happened(driver, "disabled")[0].system == "life support"
    driver.press("1", "1")
    assert [move.split()[0] for move in moves(driver)].count("disable") == 3


def test_a_hidden_ship_is_only_a_contact():
    driver = sit(scenario("prize"))
    assert "1 ship in hiding" in driver.text
    assert all("Lurker" not in driver.press(key).text for key in ("enter", "i", "i", "w", "d", "right"))


def test_the_sleeve_of_an_old_save_is_asked_for_and_the_turn_then_goes_on():
    driver = sit(gifted(sturdy(scenario("pair")), *UNHURT, Effect("piloting", 12))).press("enter", "enter")
    assert "in the sleeve" in driver.text
    second = list(driver.bridge.offer)[1].what
    driver.press("2")
    assert faces(driver.bridge.view.fight.player.sleeve) == (second,)
    assert any(move.startswith("fire") for move in moves(driver))


def test_the_forecast_is_close_to_rounds_that_are_played():
    game, losses = classic(Effect("immune"), Effect("insight")), []
    driver = sit(game).press("enter", "2", "right")
    while plan(driver).move != Choice("hold"):
        driver.press("t")
    for seed in range(300):
        trial = driver.bridge.session.game.copy()
        trial.fight.dice = Stream.seeded(seed)
        losses.append(32 - autoplay.decide(trial, Choice("card", "9S"))[0].fight.player.hull)
    assert sum(losses) / len(losses) == pytest.approx(plan(driver).forecast.take, abs=1.2)


def test_a_round_plays_out_place_by_place_and_hides_its_end():
    driver = sit(classic(*UNHURT), animation=True).press("enter", "enter")
    assert "ROUND 1" in driver.lines[0]
    seen = set()
    while driver.bridge.hand.playing:
        seen.add(line(driver, "cruise").count("miss") + line(driver, "cruise").count("hit"))
        driver.wait(0.2)
    assert seen == {0, 1, 2, 3}
    assert "ROUND 2" in driver.lines[0]


def test_a_turn_is_one_save_and_a_replay_shows_each_step_that_was_chosen(tmp_path):
    driver = Driver(Saves(tmp_path).start(classic(*UNHURT), "1"), folder=tmp_path)
    made = moves(driver.press("enter", "2", "enter"))
    replay = driver.bridge.session.replay()
    driver.press("ctrl+q")
    driver = Driver(folder=tmp_path).press("enter")
    assert moves(driver) == made
    driver.shell.push(ReplayPage(driver.shell, Playback(replay), 1))
    assert plan(driver.settle()).card.face == "9S"


@pytest.mark.parametrize("phase", ["speed", "card", "move", "act"])
def test_every_phase_has_keys_help_and_numbers(phase):
    driver = reach(sit(stacked("pair", *UNHURT)), phase)
    assert "Enter" in driver.lines[-1]
    assert phase.replace("act", "slot action") in driver.bridge.pane.help()
    assert "The numbers" in driver.press("x").text
