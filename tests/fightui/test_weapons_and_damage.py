from dataclasses import replace

import pytest

from game.rules import engine
from game.rules.choice import Choice
from game.rules.effects import Effect
from game.words.terms import percent
from tests.fightui.seats import UNHURT, happened, landed, line, reach, scenario, sit, stacked, with_player


def at_the_guns(name="pair", seed="1"):
    return reach(sit(stacked(name, *UNHURT), seed=seed), "act")


def test_a_weapon_is_fired_by_hand_at_the_target_and_by_the_gunner_shown():
    driver = at_the_guns().press("w", "down", "down")
    before = line(driver, "►2")
    driver.press("right", "g")
    row = line(driver, "►2")
    target, who = (
        next(n for n in names if n in row) for names in (("Red One", "Red Two"), ("Ines", "Okoro", "Tally"))
    )
    assert target not in before and who not in before
    odds = engine.odds(driver.bridge.view, Choice("fire", "radium cannon", target, who))
    assert percent(odds.hit) in row
    assert f"d20{sum(odds.modifiers.values()):+}" in driver.text
    driver.press("enter")
    shot = happened(driver, "attack")[-1]
    assert (shot.weapon, shot.target, shot.gunner, shot.chance) == ("radium cannon", target, who, odds.hit)
    assert driver.bridge.tab == "weapons"
    assert "has fired" in line(driver, "2d10")


def test_the_marked_lines_are_the_orders():
    driver = at_the_guns().press("w")
    orders = engine.odds(driver.bridge.view, Choice("orders")).orders
    marked = [row for row in driver.lines if row[4] == "●"]
    assert len(marked) == len(orders)
    assert all(any(order.who in row and order.what in row for row in marked) for order in orders)
    driver.press("enter")
    assert driver.bridge.tab == "main"


def test_a_weapon_that_cannot_fire_says_why():
    driver = sit(stacked("pair", *UNHURT)).press("enter", "2")
    reach(driver, "move").press("1", "w")
    assert "needs advantage" in line(driver, "fixed  3d8")
    moves = len(driver.bridge.session.moves)
    assert "A fixed weapon needs advantage" in driver.press("3").text
    assert len(driver.bridge.session.moves) == moves


def test_the_mouse_can_scan_and_end_the_turn():
    driver = at_the_guns().press("w").click_on("scan")
    assert not happened(driver, "scan")
    driver.click_on("scan")
    assert happened(driver, "scan")[0].ship == "Kestrel"
    driver.click_on("End the turn").click_on("End the turn")
    assert driver.bridge.view.fight.round == 2


def test_the_weapons_preview_the_card_under_the_cursor():
    driver = reach(sit(stacked("pair"), (160, 50)), "card")
    assert "On the K♣, short range" in driver.text
    assert "needs advantage" in driver.press("right").text
    assert "On the 9♠, medium range" in driver.text


def test_an_emp_hit_asks_for_systems_and_the_readout_times_them():
    driver = landed(lambda seed: at_the_guns("prize", seed).press("w", "down", "enter"))
    assert "Pick a system to disable" in driver.text
    driver.click_on("Disable the life support").click_on("Disable the life support")
    assert happened(driver, "disabled")[0].system == "life support"
    driver.press("d", "left")
    assert f"EMP to round {1 + happened(driver, 'disabled')[0].rounds}" in line(driver, " life support  ")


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


def test_a_click_on_an_enemy_opens_its_readout():
    driver = sit(scenario("pair")).click_on("Red Two")
    assert driver.bridge.tab == "damage"
    assert "24/24" in driver.text


def test_out_of_a_fight_both_screens_work_and_the_crew_can_stop_for_repairs():
    quiet = with_player(replace(scenario("pair"), encounters=()), {"faults": {"missiles": "damaged"}})
    driver = sit(quiet).press("w")
    assert "✗ damaged" in line(driver, "3d8")
    assert "4d6" in line(driver, "ready")
    assert "jumps" in driver.click_on("bulk drive").text
    assert "Stop for repairs" in driver.press("d").text
    driver.press("enter")
    assert happened(driver, "mended")[0].system == "missiles"
