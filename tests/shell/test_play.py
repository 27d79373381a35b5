import errno
import json
import threading
from dataclasses import replace
from unittest.mock import patch

import pytest

from game.rules.choice import Choice
from game.rules.scenario import Hint
from game.storage.saves import Saves
from game.storage.session import Session
from game.ui.kit.dialogs import Confirm
from game.ui.play.play_page import PlayPage
from tests import one_card
from tests.shell.screens import duel, ended, fight_over, press_on, prose, saved_duel, travelling
from tools.builtin import load_shipped, read_scenario, run_scenario
from tools.driver import Driver
from tools.monkey import ODD_NAMES, check


def test_a_new_game_opens_on_its_briefing_which_b_brings_back():
    driver = Driver()
    driver.shell.start(duel(), "1")
    briefing = driver.settle().text
    assert "One drone is in the way." in briefing
    assert "Reach Away" in briefing
    assert "One drone" not in driver.press("enter").text
    assert driver.bridge.session.moves == []
    assert driver.press("b").text == briefing


@pytest.mark.parametrize(("key", "tab"), [("w", "weapons"), ("d", "damage"), ("m", "map")])
def test_the_panes_are_one_key_apart_and_the_same_key_or_escape_goes_back(key, tab):
    driver = Driver.playing(duel())
    for other in "wdm".replace(key, ""):
        assert driver.press(other, key).bridge.tab == tab
    assert driver.press(key).bridge.tab == "main"
    assert driver.click_on(f"{key} {tab}").bridge.tab == tab
    assert driver.press("escape").bridge.tab == "main"


@pytest.mark.parametrize("key", ["?", "l", "x", "b", "a", "escape"])
def test_a_key_pressed_twice_closes_what_it_opened(key):
    driver = Driver.playing(duel()).press("enter")
    assert not isinstance(driver.press(key).page, PlayPage)
    assert isinstance(driver.press(key).page, PlayPage)


def test_a_closed_choice_says_why_and_changes_nothing():
    driver = Driver.playing(duel()).press("enter", "e")
    moves = list(driver.bridge.session.moves)
    driver.bridge.decide(Choice("outrun"))
    assert "full run" in driver.settle().lines[-2]
    assert driver.bridge.session.moves == moves


def test_a_jump_from_the_planet_gives_its_chance_and_goes_only_on_a_yes():
    driver = Driver.playing(duel())
    for answer, jumps in (("enter", 0), ("escape", 0), ("n", 0), ("y", 1)):
        driver.bridge.decide(Choice("jump", "0403"))
        driver.bridge.decide(Choice("jump", "0403"))
        assert "100% to be scattered" in prose(driver.settle())
        assert not isinstance(driver.press(answer).page, Confirm)
        assert driver.bridge.session.game.tally.jumps == jumps


def test_a_jump_that_could_starve_the_crew_asks_first():
    driver = Driver.playing(replace(duel(), encounters=(), food=0, hours=5))
    driver.bridge.decide(Choice("jump", "0403"))
    assert "% to kill the crew" in prose(driver.settle())


def test_a_fight_stays_on_screen_with_its_result_until_a_key():
    driver = press_on(Driver.playing(duel()), fight_over)
    assert "V I C T O R Y" in driver.text
    assert driver.bridge.view.fight.ships["Drone"].status == "destroyed"
    moves = len(driver.bridge.session.moves)
    assert "V I C T O R Y" in driver.press("l", "l", "d", "d").text
    assert travelling(driver.press("1"))
    assert len(driver.bridge.session.moves) == moves


def test_the_log_shows_the_dice_of_any_line():
    driver = press_on(Driver.playing(duel()), fight_over).press("l")
    assert "rolls" in driver.text
    assert "No dice" in driver.press("home").text
    assert "Agility: d6 rolls" in driver.press("right").text


def test_a_key_ends_an_animation_and_still_does_its_job():
    moving, still = (Driver(Session.unsaved(duel(), "1"), animation=on) for on in (True, False))
    assert moving.press("enter").shell.animating
    assert not still.press("enter").shell.animating
    assert moving.press("e", "w").text == still.press("e", "w").text
    assert len(moving.bridge.session.moves) == 2


@pytest.mark.parametrize("size", [(79, 24), (80, 23), (20, 4), (5, 1)])
def test_in_a_small_window_a_notice_fits_and_the_game_waits(size):
    driver = Driver.playing(duel())
    before = driver.text
    assert "80x24" in driver.resize(*size).press("enter", "w").click(1, 0).text
    assert driver.resize(80, 24).text == before


def test_a_large_window_shows_two_panes_and_a_click_gives_one_the_keys():
    driver = Driver.playing(duel(), size=(160, 50)).press("w")
    assert all(words in driver.text for words in ("radium cannon", "life support"))
    assert driver.click_on("life support").bridge.tab == "damage"


def test_a_hint_is_whole_at_80x24_and_covers_none_of_the_pane():
    for hint in load_shipped("tutorial").hints:
        driver = Driver.playing(replace(duel(), hints=(Hint(hint.text, "speed"),)))
        assert hint.text in prose(driver)
        assert all(words in driver.text for words in ("Drone", "HELM", "Set your speed", "cruise"))


def test_odd_names_show_as_typed_and_keep_the_layout():
    driver = Driver.playing(read_scenario(ODD_NAMES.encode(), "odd.yaml"))
    assert "[/]" in driver.text
    assert "幽霊船" in driver.text
    assert "[b]x" in driver.resize(160, 50).press("d").text
    driver.press("d").resize(80, 24)
    while not ended(driver):
        check(driver.press("d").canvas)
        check(driver.press("d", "enter").canvas)


def test_a_full_disk_is_told_at_once_and_saving_resumes_by_itself(tmp_path):
    driver = saved_duel(tmp_path)
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        assert "no space left on device" in prose(driver.press("enter"))
        assert "NOT SAVED" in driver.press("e").wait(5).text
        assert "Leave anyway" in driver.press("escape").click_on("Title screen").text
        driver.press("n")
    assert "Saving works again" in driver.wait(5).text
    driver.shell.home()
    assert len(Saves(tmp_path).resume().moves) == 2


def test_a_decision_is_on_disk_before_its_frame_is_given_out(tmp_path):
    driver, drawn = saved_duel(tmp_path), threading.Event()
    (save,), draw_page = tmp_path.glob("games/*heron.json"), driver.page.draw

    def draw(canvas):
        draw_page(canvas)
        drawn.set()

    # This disk does nothing until the page has been drawn.
    with patch("os.fsync", lambda file: drawn.wait(5)), patch.object(driver.page, "draw", draw):
        driver.shell.press("enter")
        assert json.loads(save.read_bytes())["moves"] == []
        driver.shell.draw(80, 24)
        assert len(json.loads(save.read_bytes())["moves"]) == len(driver.bridge.session.moves) > 0


def test_a_fallback_to_the_previous_save_is_told(tmp_path):
    saved_duel(tmp_path).press("enter", "ctrl+q")
    next(tmp_path.glob("games/*heron.json")).write_text("{")
    assert "goes on from the previous save" in prose(Driver(folder=tmp_path).press("enter"))


@pytest.mark.parametrize(
    ("run", "prompts"),
    [(run_scenario, {"plan"}), (one_card.run_scenario, {"speed", "card", "sleeve", "move", "act"})],
    ids=["standard", "one card"],
)
def test_a_run_resumes_from_every_screen(tmp_path, run, prompts):
    """Quit on each kind of prompt, with each pane and dialog open in turn, and come back to the same one."""
    saves, seen = Saves(tmp_path), set()
    wanted = prompts | {"story", "reward", "system"}
    screens = ["w", "d", "m", "l", "?", "x", "escape", "b", "/"] * 2
    for seed in range(10):
        session = saves.start(run(), str(seed))
        while session.default and not wanted <= seen:
            view = session.view
            if (phase := view.fight.phase if view.fight else view.run.phase) not in seen:
                seen.add(phase)
                driver, game = Driver(session, folder=tmp_path), session.game
                pane = driver.lines[0], driver.bridge.offer
                assert driver.press(screens.pop(), "ctrl+q").shell.pages == []
                driver = Driver(folder=tmp_path).press("enter")
                session = driver.bridge.session
                assert session.game == game
                assert (driver.lines[0], driver.bridge.offer) == pane
            session.decide(session.default)
        session.close()
        if wanted <= seen:
            return
    raise AssertionError(wanted - seen)
