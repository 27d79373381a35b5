"""Laying, changing and committing a plan, by keys and by mouse."""

from unittest.mock import patch

import pytest

from game.rules.choice import Choice, IllegalChoice, Verb
from game.rules.effects import Effect
from game.rules.fight.plan import Job, Plan
from game.storage.saves import Saves
from game.storage.slots import Slot
from game.ui.kit.dialogs import Confirm
from game.words.terms import percent
from tests.fightui.seats import happened, line
from tests.fightui.tables import GUNS, HAND, STEADY, enemy, game, go_to, laid, table
from tests.shell.keyboards import KEYBOARDS, Player
from tools.driver import Driver


def test_digits_fill_the_helm_the_guns_and_the_shields_and_enter_commits():
    driver = table().lay("KS", "4S", "QC", "9H")
    assert laid(driver) == {"helm": "KS", GUNS[0]: "4S", GUNS[1]: "QC", "shields": "9H"}
    assert driver.bridge.session.moves == []
    assert driver.press("enter").bridge.view.fight.round == 2
    worked = {event.station: event.card for event in happened(driver, "station")}
    assert (worked["shields"], worked[GUNS[0]]) == ("9H", "4S")


def test_enter_fills_in_round_what_is_laid_and_only_then_commits():
    driver = table().lay("9H").press("enter")
    assert laid(driver)["helm"] == "9H"
    assert len(laid(driver)) == 4
    assert driver.bridge.session.moves == []
    assert "Enter commit" in driver.lines[-1]
    assert driver.press("enter").bridge.session.moves[-1][0] == "commit"


def test_a_plan_with_idle_hands_can_be_committed_but_not_one_without_a_helm():
    driver = table().press("e")
    assert driver.bridge.session.moves == []
    assert [move for move, _ in driver.lay("KS").press("e").bridge.session.moves] == ["card KS", "commit"]


def test_undo_takes_back_each_step_with_its_cursor():
    driver, before = table(), []
    for key in ("1", "t", "2", "s", "p", "enter"):
        before.append((driver.draft.plan, driver.draft.cursor))
        driver.press(key)
    for state in reversed(before):
        assert (driver.press("backspace").draft.plan, driver.draft.cursor) == state
    assert "nothing to take back" in driver.press("backspace").text


def test_a_laid_card_changes_places_with_the_one_at_the_cursor_or_goes_back():
    driver = go_to(table().lay("KS", "4S"), "helm").lay("4S")
    assert laid(driver) == {"helm": "4S", GUNS[0]: "KS"}
    assert laid(go_to(driver, GUNS[0]).lay("KS"))[GUNS[0]] is None


def test_a_station_is_worked_without_a_card_and_stood_down():
    driver = go_to(table(), "shields").press(" ")
    assert laid(driver) == {"shields": None}
    assert f"stops {driver.draft.odds.shields}" in driver.text
    assert laid(driver.press(" ")) == {}


def test_one_station_too_many_takes_the_hand_from_the_last():
    driver = go_to(table().lay("KS", "4S", "9H", "QC"), "sensors").lay("QC")
    assert list(laid(driver)) == ["helm", *GUNS, "sensors"]
    assert "takes the hand from the shields" in driver.text


def test_a_full_run_that_leaves_no_hand_refuses_a_station():
    driver = go_to(table(crew=1).press("s", "s"), GUNS[0]).lay("KS")
    assert (driver.draft.plan.speed, laid(driver)) == ("full", {})
    assert "Nobody is free" in driver.text


def test_the_next_gun_and_the_plain_plan_follow_the_target_that_was_picked():
    usual = table().draft.target
    by_hand, filled = table().lay("KS").press("t").lay("4S", "QC"), table().press("t", "enter")
    for driver in (by_hand, filled):
        assert {driver.draft.plan.job(gun).target for gun in GUNS} == {"Rook", "Wren"} - {usual}


def test_a_club_at_the_sensors_goes_to_the_enemy_that_it_can_jam():
    driver = table([enemy("Rook", "AS", chassis="small"), enemy("Wren", "5D")])
    assert driver.draft.target == "Rook"
    assert go_to(driver, "sensors").lay("QC").draft.plan.job("sensors").target == "Wren"


@pytest.mark.parametrize(("dice", "jammed"), [(2, "Wren"), (-1, "Rook")])
def test_a_club_that_could_jam_either_goes_to_the_more_harmful(dice, jammed):
    driver = table([enemy("Rook", chassis="small"), enemy("Wren", intent={"bonus": {"dice": dice}})])
    assert go_to(driver.lay("KS"), "sensors").lay("QC").draft.plan.job("sensors").target == jammed


@pytest.mark.parametrize(
    ("guns", "faults"), [(["fixed quad lasers"], {}), (["quad lasers"], {"damaged": ["quad lasers"]})]
)
def test_cards_typed_ahead_reach_their_stations_past_a_gun_that_cannot_fire(guns, faults):
    driver = table(guns=guns, player={"faults": faults}).lay("9H", "4S", "KS")
    assert laid(driver)["shields"] == "KS"


def test_a_fixed_gun_takes_the_target_of_a_maneuver_that_would_let_it_fire():
    driver = table(guns=["fixed quad lasers"]).lay("9H")
    go_to(go_to(driver, "engines").lay("KS"), GUNS[0]).lay("QC")
    assert driver.draft.plan.job(GUNS[0]).target == driver.draft.plan.job("engines").target == "Rook"


def test_outrunning_makes_a_full_run_for_as_long_as_it_is_the_job():
    driver = go_to(table().lay("KS"), "engines")
    while (job := driver.press("t").draft.plan.job("engines")).verb != Verb.OUTRUN:
        assert job.verb == Verb.MANEUVER
    assert driver.draft.plan.speed == "full"
    assert driver.press("t").draft.plan.speed == "cruise"


def test_a_commit_that_could_lose_the_game_by_getting_away_asks_first():
    driver = table(goal="destroy")
    driver.bridge.view.fight.player.lead = driver.bridge.view.rules.turns.lead_to_escape - 1
    go_to(driver.lay("KS"), "engines").press(" ", "e")
    assert isinstance(driver.page, Confirm)
    assert driver.press("enter").draft.plan.job("engines").verb == Verb.OUTRUN


def test_an_aimed_shot_is_shown_and_made():
    driver = go_to(table().lay("KS", "4S"), GUNS[0]).press("p")
    job = driver.draft.plan.job(GUNS[0])
    assert f"At {job.target}'s {job.aim}" in driver.text
    assert [shot.aim for shot in happened(driver.press("e"), "attack") if shot.ship == "Kestrel"] == [job.aim]


def test_a_stuck_helm_takes_its_one_card_at_once_and_refuses_the_rest():
    driver = table(effects=[Effect("piloting", -99)])
    assert laid(driver) == {"helm": "QC"}
    assert "Piloting failed: only the Q♣" in driver.text
    assert laid(go_to(driver, "helm").lay("KS")) == {"helm": "QC"}
    assert "Piloting check failed" in driver.text


def test_a_card_is_sleeved_by_choice():
    driver = go_to(table().lay("KS"), "sleeve").lay("4S").press("e")
    assert [card.face for card in driver.bridge.view.fight.player.sleeve] == ["4S"]


def test_the_mouse_lays_targets_and_commits():
    driver = table().click_on(" 1 ▄").click_on("shields").click_on(" 3 ▄")
    driver.click_on(GUNS[0]).click_on(GUNS[0]).click_on("Rook ■").click_on("s cruise")
    plan = driver.draft.plan
    assert laid(driver) == {"helm": "KS", "shields": "9H", GUNS[0]: None}
    assert (plan.job(GUNS[0]).target, plan.speed) == ("Rook", "slow")
    assert driver.click_on("fill in").click_on("Enter commit").bridge.view.fight.round == 2


def test_the_keys_can_be_rebound():
    driver = table()
    driver.shell.keymap.bind("undo", "z")
    assert "z undo" in driver.lay("KS").lines[-1]
    assert laid(driver.press("backspace")) == {"helm": "KS"}
    assert laid(driver.press("z")) == {}


def test_the_draft_survives_every_other_screen():
    driver = table().lay("KS", "4S")
    plan = driver.draft.plan
    for key in "wdmlx?ib":
        assert driver.press(key, "esc").draft.plan == plan
    assert driver.press("esc", "esc").draft.plan == plan


def test_the_weapons_show_and_change_the_plan_on_the_table():
    driver = table().lay("KS", "4S").press("w", "t")
    job, shot = driver.draft.plan.job(GUNS[0]), driver.draft.odds.jobs[GUNS[0]].gun
    assert job.target != table().draft.target
    assert all(text in line(driver, "●") for text in (job.target, "4♠", percent(shot.hit)))
    assert f"At {job.target}." in go_to(driver.press("w"), GUNS[0]).text


def test_the_damage_screen_gives_damage_control_its_job_and_shows_the_plans_odds():
    driver = table(hand=("KS", "QC", "9H", "4D"), player={"faults": {"damaged": [GUNS[1]]}})
    driver.lay("KS").press("d", "enter").lay("4D")
    assert driver.draft.plan.job("damage control")[:2] == (Verb.REPAIR, GUNS[1])
    assert "repairs it: 100%" in driver.press("d").text


def test_a_plan_from_elsewhere_is_loaded_as_one_step():
    driver = table().press("w")
    king, queen, *_ = driver.draft.cards
    driver.bridge.load_plan(Plan("slow", queen, (Job(Verb.SHIELD, card=king),)))
    assert (driver.bridge.tab, laid(driver.settle())) == ("main", {"helm": "QC", "shields": "KS"})
    assert laid(driver.press("backspace")) == {}


@pytest.mark.parametrize("keyboard", KEYBOARDS)
def test_a_held_enter_never_commits_a_plan_that_was_not_seen(keyboard):
    player = Player(driver := table())
    player.hold("enter", *keyboard)
    assert driver.draft.finished
    assert driver.bridge.session.moves == []
    player.hold("enter", *keyboard)
    assert (driver.bridge.view.fight.round, laid(driver)) == (2, {})


def test_a_commit_is_one_save_from_which_the_game_resumes(tmp_path):
    driver = Driver(Saves(tmp_path).start(game(), "1"), folder=tmp_path)
    with patch.object(Slot, "write", autospec=True, side_effect=Slot.write) as write:
        session = driver.lay(*HAND).press("enter").bridge.session
    driver.press("ctrl+q")
    resumed = Saves(tmp_path).resume()
    assert write.call_count == 1
    assert len(session.moves) > 4
    assert (resumed.game, resumed.moves, resumed.latest) == (session.game, session.moves, session.latest)


def test_choices_in_a_row_are_all_made_or_none_is():
    session = table().bridge.session
    before = session.game
    with pytest.raises(IllegalChoice):
        session.decide_all([Choice(Verb.CARD, "KS"), Choice(Verb.CARD, "QC")])
    assert (session.game, session.moves) == (before, [])


def test_a_crowded_ship_reaches_its_last_gun_with_its_ninth_card():
    hand = ("AS", "KH", "QD", "JC", "10S", "9H", "8D", "7C", "6S")
    driver = table(hand=hand, guns=["twin lasers x9"], effects=(*STEADY, Effect("hand", 5)))
    go_to(driver.press("1"), "twin lasers 9").press("9")
    assert laid(driver) == {"helm": "AS", "twin lasers 9": "6S"}
    assert "6 ♠" in line(driver, "lasers 9")
