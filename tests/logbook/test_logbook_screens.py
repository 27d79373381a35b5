"""The logbook and the ending, on the screens and in plain text."""

import io
from dataclasses import replace
from datetime import date

import pytest

from game import cli
from game.content.runs import daily
from game.logbook.news import news_of
from game.plain import text_loop
from game.rules.game_state import Outcome
from game.storage.saves import Saves
from game.storage.session import Session
from game.ui.review.ending_page import EndingPage
from tests.logbook.attempts import entry
from tests.logbook.test_progress import FEATS, store
from tools.builtin import CONTENT, run_scenario
from tools.driver import Driver

SIZES = [(80, 24), (140, 45)]


def ended(folder, scenario, won=True, **fields):
    """A session that is over, with its entry in the history."""
    game = Session.unsaved(scenario, scenario.seed or "old").game
    game.outcome = Outcome(won, "station_broken" if won else "destroyed")
    session = Session(game, [])
    session.entry = entry(won, facts=FEATS, **fields)
    store(folder, session.entry)
    return session


def ending(folder, scenario, size=(80, 24), **fields):
    driver = Driver(size=size, folder=folder)
    driver.shell.push(EndingPage(driver.shell, ended(folder, scenario, **fields)))
    return driver.settle()


@pytest.mark.parametrize("size", SIZES)
def test_each_chapter_shows_the_record(tmp_path, size):
    lost = entry(False, facts=replace(FEATS, lost_to="Canary"), daily="2027-03-09", first_try=True)
    store(tmp_path, entry(level=3, facts=FEATS), lost)
    full, empty = (Driver(size=size, folder=each).click_on("Logbook") for each in (tmp_path, None))
    for shown, blank in [
        ("1 won of 2", "None has ended yet"),
        ("level 3 won", "locked"),
        ("3 of 35 done", "0 of 35 done"),
        ("1 won of 2", "not yet"),
        ("carried", "carried"),
        ("carried", "carried"),
        ("beat 2 of 4, lost 1", "not yet"),
        ("2027-03-09", "No daily run yet"),
    ]:
        assert shown in full.text
        assert blank in empty.press("enter").text
        full.press("right")
        empty.press("right")
    assert "REPORT" in full.click_on("Dailies").press("enter").text


@pytest.mark.parametrize("size", SIZES)
def test_the_ending_has_the_deck_the_news_and_the_next_goal(tmp_path, size):
    text = ending(tmp_path, run_scenario(), size).text
    for words in (
        "The deck",
        "the ship Rainy Day",
        "Balloon Payment",
        "volley of 999",
        "Win level 1",
        "Title screen",
    ):
        assert words in text


@pytest.mark.parametrize(
    "set_up", [{"level": 2}, {"rules": "classic"}, {"twists": [CONTENT.run.twists[0].name]}]
)
def test_one_key_flies_the_same_set_up_with_a_new_seed(tmp_path, set_up):
    scenario = run_scenario("Last Word", **set_up)
    session = ending(tmp_path, scenario).press("r").bridge.session
    session.close()
    again = session.game.scenario
    assert (again.player.design.name, again.rules.name) == ("Last Word", scenario.rules.name)
    assert again.campaign.variant == scenario.campaign.variant
    assert session.game.seed != "old"


def test_a_daily_ends_with_its_lines_to_copy_and_is_flown_again_as_a_custom_run(tmp_path):
    scenario = daily(CONTENT, date(2027, 3, 9)).scenario
    driver = ending(tmp_path, scenario, won=False)
    assert "Seed daily-2027-03-09, fingerprint" in driver.text
    assert driver.press("c").page.text.startswith("Bulkrunner daily 2027-03-09")
    session = driver.press("enter", "r").bridge.session
    session.close()
    assert session.game.scenario.campaign.variant == replace(scenario.campaign.variant, daily="")
    assert session.game.seed != scenario.seed


def test_the_plain_ending_tells_the_news(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    text_loop.play(
        ended(tmp_path, run_scenario()), lambda: CONTENT, lambda each: news_of(each, Saves(tmp_path), CONTENT)
    )
    said = capsys.readouterr().out
    assert "Opened: the ship Rainy Day; level 1 for Fair Copy." in said
    assert "Next: Win level 1 in Fair Copy." in said


def test_the_command_prints_the_logbook_or_a_chapter(tmp_path, capsys):
    store(tmp_path, entry(facts=FEATS))
    assert cli.main(["logbook", "--saves", str(tmp_path)]) == 0
    whole = capsys.readouterr().out
    assert cli.main(["logbook", "enemies", "--saves", str(tmp_path)]) == 0
    chapter = capsys.readouterr().out
    assert "Canary  beat 1 of 2" in chapter
    assert chapter in whole
    assert "[done] Deal 250 damage" in whole
    assert "[done]" not in chapter
