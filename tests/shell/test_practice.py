"""Taking over from a debrief or a replay, on the screens and in plain text."""

import io

import pytest

from game.plain import text_loop
from game.rules import engine
from game.storage.errors import StorageError
from game.storage.playback import Playback
from game.storage.practice_session import PracticeSession
from game.storage.saves import Saves
from game.storage.session import Session
from game.ui.play.practice_page import PracticeMenu, PracticePage
from game.ui.review.debrief_page import DebriefPage
from tests.shell.screens import duel, ended, fight_over, press_on, prose, saved_duel
from tools.builtin import CONTENT, load_shipped


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def played(session, until=lambda session: False):
    while not (session.over or until(session)):
        session.decide(session.default)
    return session


def at_the_menu(driver):
    return isinstance(driver.page, PracticeMenu)


def test_a_practice_from_the_debrief_is_played_to_its_end_and_leaves_no_trace(tmp_path):
    driver = press_on(saved_duel(tmp_path), ended).press("a")
    stored, point = files_in(tmp_path), driver.page.menu.current.value
    seen = engine.view(driver.page.playback.frame(point.index).game)
    assert driver.press("f").page.view == seen
    assert "PRACTICE" in driver.lines[-1] and "counts for nothing" in driver.text
    assert "Practice won" in press_on(driver, at_the_menu).text or "Practice lost" in driver.text
    assert driver.click_on("Try again").page.view == seen
    assert isinstance(driver.press("escape").click_on("End the practice").page, DebriefPage)
    assert files_in(tmp_path) == stored


def test_a_game_in_progress_lends_only_a_finished_fight_and_is_left_as_it_was(tmp_path):
    driver = saved_duel(tmp_path).press("enter")
    real = driver.bridge.session
    assert "still in progress" in prose(driver.press("escape").click_on("Replay so far").press("home", "f"))
    press_on(driver.press("escape"), fight_over).press("enter")
    game, stored = real.game.copy(), files_in(tmp_path)
    assert "still in progress" in prose(driver.press("escape").click_on("Replay so far").press("f"))
    assert isinstance(driver.press("home", "f").page, PracticePage)
    assert fight_over(press_on(driver, at_the_menu)) and "Go on" not in driver.text
    assert driver.press("escape", "escape").page.session is real
    assert (real.game, real.advised, files_in(tmp_path)) == (game, False, stored)


def test_every_step_of_a_finished_game_can_be_taken_over_and_none_keeps_its_dice():
    playback = Playback(played(Session.unsaved(load_shipped("tutorial"), "1")).replay())
    for place in range(playback.last):
        real, practice = playback.frame(playback.span(place)[0]).game, PracticeSession(playback, place)
        assert practice.view == engine.view(real) and practice.default
        states = [stream.state for game in (real, practice.game) for stream in engine.streams(game)]
        assert len(set(states)) == len(states)
    assert engine.streams(practice.again().game) != engine.streams(practice.game)
    with pytest.raises(StorageError, match="over here"):
        PracticeSession(playback, playback.last)


def typed(monkeypatch, capsys, session, *lines, terminal=False):
    stream = io.StringIO("".join(f"{line}\n" for line in lines))
    stream.isatty = lambda: terminal
    monkeypatch.setattr("sys.stdin", stream)
    text_loop.play(session, content=lambda: CONTENT)
    return capsys.readouterr().out


def test_plain_text_debriefs_a_finished_game_and_practises_its_turning_point(tmp_path, monkeypatch, capsys):
    session = played(Saves(tmp_path).start(duel(), "1"))
    stored, lines = files_in(tmp_path), ("Debrief", "practice 9", "practice 1", "debrief", "", "quit", "")
    text = typed(monkeypatch, capsys, session, *lines, terminal=True)
    for words in ("Heron won in ", "\n1. ", "You chose: ", "that debrief lists", "This is a practice."):
        assert words in text
    assert "The practice is over." in text and files_in(tmp_path) == stored


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("debrief", "nothing to look back on"),
        ("reference", "The reference has rules, parts"),
        ("reference parts", "; Quad lasers;"),
        ("Reference  QUAD lasers", "Quad lasers (weapon)\n"),
        ("reference [/]\x1b", "Nothing in the reference has those words."),
    ],
)
def test_plain_text_answers_at_a_plan_and_moves_nothing(monkeypatch, capsys, line, words):
    session = Session.unsaved(load_shipped("breakout"), "1")
    assert words in typed(monkeypatch, capsys, session, line) and not session.moves
