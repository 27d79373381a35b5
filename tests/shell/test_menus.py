from dataclasses import replace

import pytest

from game.storage.saves import Saves
from game.ui.kit.dialogs import Help
from game.ui.kit.keys import FURTHER_LINES, Keymap
from game.ui.menus.title_page import TitlePage
from game.words.reference import search, topics
from tests.shell.screens import DUEL, duel, ended, press_on, prose, saved_duel
from tools.builtin import CONTENT
from tools.driver import Driver
from tools.monkey import rampage


def test_enter_gives_a_newcomer_the_tutorial_and_next_time_continues_it(tmp_path):
    driver = Driver(folder=tmp_path).press("enter", "enter", "enter")
    game = driver.bridge.session.game
    assert game.scenario.hints
    driver.press("escape").click_on("Title screen")
    assert driver.press("enter").bridge.session.game == game


@pytest.mark.parametrize(
    "name", ["New run", "Daily run", "Challenges", "Saved games", "History", "Reference", "Settings"]
)
def test_each_page_opens_by_a_click_has_help_and_goes_back(tmp_path, name):
    Saves(tmp_path).start(duel()).close()
    driver = Driver(folder=tmp_path).click_on(name)
    assert name.upper() in driver.text
    assert isinstance(driver.press("?").page, Help)
    assert "Esc back" in prose(driver)
    assert isinstance(driver.press("escape", "escape").page, TitlePage)


def test_the_title_has_room_for_what_it_says_of_each_line_and_a_key_for_the_last():
    driver = Driver()
    assert "the jump in five minutes." in driver.text
    key = driver.page.menu.key_of(len(driver.page.menu.items) - 1)
    name = next(name for name in FURTHER_LINES.values() if key == Keymap().label(Keymap().action(name)))
    assert driver.press(name).shell.pages == []


def test_deleting_a_game_asks_first(tmp_path):
    saves = Saves(tmp_path)
    saves.start(duel(), slot="keep me").close()
    driver = Driver(folder=tmp_path).click_on("Saved games")
    assert 'Delete the game "keep me"?' in driver.press("delete", "delete").text
    driver.press("enter")
    assert len(saves.slots()) == 1
    assert "No game is in progress" in driver.press("delete", "y").text
    assert saves.slots() == []


def test_a_game_in_use_elsewhere_is_refused_with_a_message(tmp_path):
    other = Saves(tmp_path).start(duel())
    assert "in use by another copy" in prose(Driver(folder=tmp_path).press("enter"))
    other.close()


def test_bad_files_never_block_the_title(tmp_path):
    for name in ("settings.json", "games/torn.json", "history/torn.json"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(b"\xff{")
    driver = Driver(folder=tmp_path)
    assert "cannot be opened" in driver.press("enter").text
    assert "No game has ended" in driver.press("enter").click_on("History").text


def test_a_players_own_file_shows_its_error_then_plays_once_mended_and_keeps_its_stars(tmp_path):
    file = Saves(tmp_path).scenario_folder() / "mine.yaml"
    file.write_text(DUEL.read_text().replace("quad lasers", "quad lazers"))
    driver = Driver(folder=tmp_path, size=(160, 50)).click_on("Challenges").press("end")
    assert "mine.yaml:7:" in driver.text
    assert "did you mean" in prose(driver)
    assert str(file.parent)[:40] in driver.press("up").text
    file.write_text(DUEL.read_text())
    press_on(driver.press("down", "enter"), ended).click_on("Challenges").press("end")
    assert "Best: 2 stars" in driver.text


def test_settings_and_keys_last(tmp_path):
    driver = Driver(folder=tmp_path, animation=True).click_on("Settings").press("right", "2", "3", "5")
    driver.click_on("Weapons").press("enter", "q", "ctrl+q")
    assert Saves(tmp_path).settings() == {
        "theme": "light",
        "ascii": True,
        "animation": False,
        "keys": {"weapons": "q"},
    }
    driver = saved_duel(tmp_path)
    assert "q weapons" in driver.text
    assert driver.press("w").bridge.tab == "main"
    assert driver.press("q").bridge.tab == "weapons"


def test_the_reference_has_all_the_content_and_finds_each_by_its_name():
    known = CONTENT
    every = topics(CONTENT, known.rules["standard"])
    for name in [*known.parts, *known.talents, *known.temperaments, *known.models]:
        assert search(every, name)[0].title.casefold() == name.casefold()


def test_the_reference_reads_its_figures_from_the_rules_in_play():
    classic, standard = CONTENT.rules["classic"], CONTENT.rules["standard"]
    changed = replace(classic, turns=replace(classic.turns, lead_to_escape=77))
    assert [topic.title for topic in search(topics(CONTENT, changed), "77 away")] == ["Moves"]
    assert search(topics(CONTENT, standard), "sleeve keeps a card")
    assert not search(topics(CONTENT, classic), "sleeve keeps a card")
    assert "4d6" in Driver.playing(duel()).press("/", *"quad la").text


def test_random_keys_clicks_and_resizes_crash_nothing(tmp_path):
    assert len(rampage(tmp_path, 700, "ci", spell=35)) >= 10
