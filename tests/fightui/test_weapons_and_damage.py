from dataclasses import replace

import pytest

from game.rules import engine
from game.rules.choice import Choice
from game.rules.effects import Effect
from game.words.terms import percent
from tests.fightui.seats import UNHURT, happened, line, reach, scenario, sit, stacked, with_player


def at_the_guns(name="pair", seed="1"):
    return reach(sit(stacked(name, *UNHURT), seed=seed), "act")


def test_only_one_thing_has_the_cursor_while_a_part_is_picked():
    driver = sit(scenario("pair")).press("w", "tab", "tab", "tab")
    assert "Shields, 1 slot" in driver.text
    assert not any(row.startswith(" ►") for row in driver.lines)


def test_an_unscanned_enemys_crew_is_shown():
    assert "DEX +5" in line(sit(scenario("pair")).press("d", "right"), "Pilot DEX")


def test_a_repair_is_made_from_the_readout_by_whoever_is_picked():
    driver = at_the_guns("prize").press("d")
    chances = {
        who: engine.odds(driver.bridge.view, Choice("repair", "quad lasers", "", who)).chance
        for who in ("Ada", "Bo")
    }
    assert f"Bo can try now: {percent(chances['Bo'])}" in driver.text
    assert "1 wound (-1)" in driver.text
    driver.press("g")
    assert f"Ada can try now: {percent(chances['Ada'])}" in driver.text
    driver.press("enter")
    assert (happened(driver, "repair")[0].who, happened(driver, "repair")[0].system) == ("Ada", "quad lasers")


def test_a_ruined_system_cannot_be_repaired():
    driver = at_the_guns("prize").press("d").click_on("torpedoes").click_on("torpedoes")
    assert "only a port can replace it" in driver.text
    assert not happened(driver, "repair")


@pytest.mark.parametrize(("insight", "shown"), [(0, False), (1, True)])
def test_an_enemys_weapons_are_shown_only_once_known(insight, shown):
    driver = sit(stacked("pair", Effect("insight", insight))).press("d", "right")
    assert ("twin lasers" in driver.text) is shown
    assert ("A scan would show" in driver.text) is not shown


def test_out_of_a_fight_both_screens_work_and_the_crew_can_stop_for_repairs():
    quiet = with_player(replace(scenario("pair"), encounters=()), {"faults": {"missiles": "damaged"}})
    driver = sit(quiet).press("w")
    assert "✗ damaged" in line(driver, "3d8")
    assert "4d6" in line(driver, "ready")
    assert "jumps" in driver.click_on("bulk drive").text
    assert "Stop for repairs" in driver.press("d").text
    driver.press("enter")
    assert happened(driver, "mended")[0].system == "missiles"
