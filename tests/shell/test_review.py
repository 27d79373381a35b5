from dataclasses import replace

import pytest

from game.rules.choice import Choice
from game.rules.game_state import Outcome
from game.storage.fingerprint import fingerprint
from game.storage.playback import Playback
from game.storage.saves import Saves
from game.storage.session import Session
from game.ui.kit.menu import Item
from game.ui.menus.title_page import TitlePage
from game.ui.review.ending_page import EndingPage
from game.ui.review.replay_page import ReplayPage
from game.ui.voyage.deck.deck_page import DeckPage
from game.words import debrief
from tests import one_card
from tests.shell.screens import duel, ended, fight_over, press_on, prose, saved_duel
from tools.builtin import run_scenario
from tools.driver import Driver


def watching(replay):
    driver = Driver()
    driver.shell.push(ReplayPage(driver.shell, Playback(replay)))
    return driver.settle()


def test_a_won_game_ends_on_its_stars_score_and_seed_and_joins_the_history(tmp_path):
    driver = press_on(saved_duel(tmp_path), ended)
    (entry,) = Saves(tmp_path).history()
    for words in ("Won", "Heron has arrived.", "★ Destroy Drone", f"Score {entry.result.score:,}", "Seed 1"):
        assert words in driver.text
    assert isinstance(driver.press("escape").page, TitlePage)
    assert "Ada: DEX +20" in driver.click_on("History").press("enter").text
    assert "Replay 0/" in driver.press("v").text


def test_a_lost_game_says_so_and_can_be_played_again():
    driver = Driver.playing(replace(duel(), encounters=(), fuel="none", credits=0))
    text = press_on(driver, ended).text
    assert "Lost" in text
    assert "☆ Reach Away" in text
    assert driver.click_on("Play again").bridge.view.outcome is None


def test_a_replay_steps_forward_and_back_through_the_same_games():
    session, games = Session.unsaved(duel(), "1"), []
    while session.default:
        games.append(session.game)
        session.decide(session.default)
    driver, last = watching(session.replay()), len(session.moves)
    while driver.page.at < last:
        assert driver.bridge.session.game == games[driver.page.at]
        driver.press("1", "w", "o", "escape", "right")
    assert "Won. Heron has arrived." in driver.text
    for number in reversed(range(last)):
        assert driver.press("left").bridge.session.game == games[number]
    assert driver.press("pagedown").bridge.view.fight is None
    assert driver.press("home", "end").page.at == last


def test_a_replay_that_differs_stops_there_and_says_so():
    replay = press_on(Driver.playing(duel()), fight_over).bridge.session.replay()
    driver = watching(replace(replay, moves=(*replay.moves[:2], ("hold", "0"), *replay.moves[3:])))
    assert "Decision 3 of" in prose(driver.press("end"))
    assert driver.press("right").page.at == 2


def test_advice_comes_from_a_job_marks_the_game_and_can_be_taken(tmp_path):
    driver = saved_duel(tmp_path).press("enter")
    driver.working = False
    assert "Playing it out" in driver.press("a", "enter", "1").text
    driver.working = True
    assert "Best: " in driver.settle().text
    best = driver.page.counsel.rows[0].choice
    assert driver.press("enter").bridge.session.moves[-1][0] == best.id
    driver.press("ctrl+q")
    assert Saves(tmp_path).resume().advised


def test_a_costly_decision_in_the_debrief_opens_in_the_replay():
    driver = Driver.playing(replace(duel(), encounters=()))
    driver.bridge.decide(Choice("jump", "0403"))
    driver.press("y")
    if driver.bridge.view.outcome:
        driver.press("enter", "a")
    else:
        driver.press("escape").click_on("Debrief so far")
    assert all(words in driver.text for words in ("You chose", "Better", "Mistake: Day 0, Home"))
    assert driver.press("enter").page.at == 0
    assert "Better: Climb" in prose(driver)


def test_the_debrief_after_a_fight_weighs_its_decisions_and_is_no_advice():
    driver = press_on(Driver.playing(duel()), fight_over)
    session = driver.bridge.session
    assert "DEBRIEF OF FIGHT 1" in driver.press("a").text
    assert len(driver.page.debriefing.moments) == len(session.moves)
    assert not session.advised


def test_the_plot_makes_room_for_a_long_turning_point():
    page = (driver := press_on(Driver.playing(duel()), fight_over).press("a")).page
    rows = tuple(debrief.Row(None, f"gun {n}", f"gun {n} fires") for n in range(9))
    sides = [
        debrief.Side(last, "", (*rows, debrief.Row(None, "helm", last)), "", "")
        for last in ("Ours", "Theirs")
    ]
    point = debrief.Point(0, "mistake", "Round 1", tuple(sides), "It was the wrong card. " * 9 + "Amen.")
    page.report = replace(page.report, points=(point,))
    page.menu.set([Item("Round 1", point)])
    assert all(words in driver.settle().text for words in ("Amen.", "·  Theirs", "and 9 the same in both"))


@pytest.mark.parametrize("seed", ["3", " padded "])
def test_same_seed_again_starts_the_same_run_in_a_new_slot(tmp_path, seed):
    """Release 0.1.0 kept the spaces round a seed, and they make another game."""
    session = Saves(tmp_path).start_exactly(run_scenario(), seed)
    start = session.game
    while session.default:
        session.decide(session.default)
    driver = press_on(Driver(session, folder=tmp_path), ended).click_on("Same seed again")
    again = driver.bridge.session
    assert (again.game.seed, again.game, again.moves) == (seed, start, [])
    assert [slot.name for slot in Saves(tmp_path).slots()] == [again.slot]
    assert len(Saves(tmp_path).history()) == 1


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
def test_the_history_shows_the_fingerprint_of_a_challenge(tmp_path, size):
    driver = press_on(saved_duel(tmp_path, size=size), ended).press("escape").click_on("History")
    assert fingerprint(duel()) in driver.text


@pytest.mark.parametrize("has_deck", [True, False])
def test_the_ending_of_a_run_opens_its_deck_only_if_it_had_one(has_deck):
    driver = Driver()
    session = Session.unsaved(run_scenario() if has_deck else one_card.run_scenario(), "1")
    session.game.outcome = Outcome(False, "destroyed")
    driver.shell.push(EndingPage(driver.shell, Session(session.game, [])))
    assert ("the final deck" in driver.settle().text) == has_deck
    assert isinstance(driver.press("k").shell.pages[-1], DeckPage) == has_deck
