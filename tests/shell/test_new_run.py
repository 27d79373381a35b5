"""The pages of a new run and of the daily run."""

from dataclasses import replace
from datetime import date

import pytest

from game.content.deed_list import builtin_deeds
from game.content.runs import daily, ships_of
from game.storage.facts import Facts
from game.storage.history import Entry, GameResult
from game.storage.saves import Saves
from game.ui.menus.new_run_page import NewRunPage
from tests.clocks import MorningInAuckland
from tests.shell.screens import prose
from tools.builtin import CONTENT
from tools.driver import Driver

RUN = CONTENT.run
SHIPS = [start.name for start in RUN.starts]
WIN = GameResult("Run", SHIPS[0], "1", True, "Won.", 10, 0, 9, 9, 1e9, difficulty="normal", rules="standard")


def after(folder, *results):
    """The page of a new run, for a player with these games behind them, the latest last."""
    for number, result in enumerate(results):
        Entry(replace(result, ended=1e9 + number), folder / "history" / f"{number}.json").write("", b"")
    return Driver(folder=folder).click_on("New run")


def all_open():
    driver = Driver()
    driver.shell.settings.all_open = True
    return driver.click_on("New run")


def launched(driver):
    scenario = driver.press("enter").bridge.session.game.scenario
    variant = scenario.campaign.variant
    twists = [twist.name for twist in variant.twists]
    return scenario.player.design.name, scenario.campaign.difficulty.name, variant.level, twists


def test_enter_starts_a_newcomer_in_the_first_ship_on_normal(tmp_path):
    assert launched(after(tmp_path)) == (SHIPS[0], "normal", 0, [])


def test_a_run_takes_its_ship_difficulty_and_typed_seed(tmp_path):
    driver = after(tmp_path).press("down", "right", "tab", *"w1? 名rtx", "backspace", "escape")
    assert launched(driver) == (SHIPS[1], "hard", 0, [])
    assert driver.bridge.session.game.seed == "w1? 名rt"


def test_each_ship_climbs_only_as_far_as_it_has_won(tmp_path):
    driver = after(tmp_path, WIN, replace(WIN, level=1)).press(*["right"] * 5)
    assert "won 1" in driver.text and RUN.ladder[1].name in driver.text
    assert f"Win level 2 with {SHIPS[0]} to open level 3." in driver.text
    assert f"✓  1 {RUN.ladder[0].name}" in driver.press("i").text
    assert "◄normal►" in driver.press("escape", "down").text
    assert launched(driver.press("up")) == (SHIPS[0], "normal", 2, [])


def test_a_locked_ship_shows_its_rule_its_deed_and_how_near_that_is_and_does_not_launch(tmp_path):
    deed = next(deed for deed in builtin_deeds() if deed.opens and deed.goal > 1)
    for best in (deed.goal - 1, deed.goal):
        facts = Facts(figures={deed.figure: best})
        Entry(replace(WIN, won=False), tmp_path / "history" / f"{best}.json", facts).write("", b"")
        driver = after(tmp_path).press(*["down"] * SHIPS.index(deed.opens))
        assert RUN.starts[SHIPS.index(deed.opens)].design.traits[0].name in driver.text
        locked = best < deed.goal
        assert (f"{best} of {deed.goal}" in prose(driver) and deed.name in prose(driver)) == locked
        assert isinstance(driver.press("enter").page, NewRunPage) == locked


def test_the_last_set_up_is_remembered_as_far_as_it_is_allowed(tmp_path):
    twist = next(each.name for each in RUN.twists if each.fits(SHIPS[1]))
    last = replace(WIN, ship=SHIPS[1], difficulty="easy", twists=(twist, "Gone"))
    assert launched(after(tmp_path / "a", WIN, last)) == (SHIPS[1], "easy", 0, [twist])
    last = replace(WIN, ship="From a pack", level=9, won=False)
    assert launched(after(tmp_path / "b", last)) == (SHIPS[0], "normal", 0, [])


def test_one_setting_opens_every_ship_and_level_and_is_kept(tmp_path):
    Driver(folder=tmp_path).click_on("Settings").click_on("Ships and levels")
    driver = after(tmp_path).press("end").click_on(f" {len(RUN.ladder)} ")
    assert launched(driver) == (SHIPS[-1], "normal", len(RUN.ladder), [])


def test_the_picker_refuses_a_twist_that_clashes_and_says_that_the_run_is_off_the_ladder(tmp_path):
    one, other = next((a, b) for a in RUN.twists for b in RUN.twists if a.clashes(b) and a.fits(SHIPS[0]))
    driver = after(tmp_path).click_on("Twists")
    for twist in (one, other):
        driver.press("home", *["down"] * RUN.twists.index(twist), "enter")
    assert "cannot be played with" in prose(driver)
    assert "kept off the ladder" in driver.press("escape").text
    assert launched(driver) == (SHIPS[0], "normal", 0, [one.name])


def test_a_difficulty_is_described_by_the_chosen_rules():
    driver = all_open().press("r", "left")
    assert CONTENT.classic_run.difficulties[0].text[:40] in driver.text
    assert CONTENT.run.difficulties[0].text[:40] in driver.press("r").text


def test_the_classic_rules_take_only_their_own_ships():
    able = ships_of(CONTENT, "classic")
    driver = all_open().press("r").click_on(next(ship for ship in SHIPS if ship not in able))
    assert isinstance(driver.press("enter").page, NewRunPage) and "cannot fly by the classic" in driver.text
    driver.press("home", *["down"] * SHIPS.index(able[0]), "enter")
    assert driver.bridge.view.rules.name == "classic"


@pytest.mark.parametrize("earned", [True, False])
def test_nothing_is_cut_short_for_any_ship_or_level(tmp_path, earned):
    driver = after(tmp_path) if earned else all_open()
    for _ in range(max(len(SHIPS), len(RUN.ladder) + 1)):
        assert "…" not in driver.press("down", "right").text


@pytest.fixture
def today(monkeypatch):
    monkeypatch.setattr("game.ui.menus.daily_page.datetime", MorningInAuckland)
    monkeypatch.setattr("game.storage.dailies.datetime", MorningInAuckland)
    return daily(CONTENT, date(2027, 3, 9))


def test_the_daily_is_started_continued_and_then_spent(tmp_path, today):
    driver = Driver(folder=tmp_path).click_on("Daily run")
    assert all(name in driver.text for name in (today.ship, *(twist.name for twist in today.twists)))
    session = driver.press("enter").bridge.session
    assert (session.game.seed, session.game.ship.name, session.first_try) == (today.seed, today.ship, True)
    driver.shell.home()
    assert "Fly it for practice" in driver.settle().click_on("Daily run").text
    assert driver.press("enter").bridge.session.slot == session.slot
    driver.shell.home()
    Saves(tmp_path).delete(session.slot)
    assert "Your first try is spent" in driver.settle().click_on("Daily run").text
    assert not driver.press("enter").bridge.session.first_try


def test_a_finished_daily_shows_its_result_and_copies_the_same_lines(tmp_path, today):
    scenario = replace(today.scenario, player=replace(today.scenario.player, hull=1))
    session = Saves(tmp_path).start(scenario, today.seed)
    while not session.game.outcome:
        jumps = [choice for choice, why in session.offer.items() if choice.verb == "jump" and not why]
        session.decide(jumps[0] if jumps else session.default)
    driver = Driver(folder=tmp_path).click_on("Daily run")
    assert "First try: You lost." in driver.text
    assert driver.click_on("Copy the result").shell.clipboard == ["\n".join(session.share_lines())]
    session.entry.replay_path.unlink()
    assert "The result cannot be read" in driver.press("escape").click_on("Copy the result").text
