"""What the fight says is whole, can be told apart, and agrees from one prompt to the next."""

from dataclasses import replace

import pytest

from game.rules.effects import Effect
from tests.fightui.seats import UNHURT, gifted, line, reach, scenario, sit, stacked, with_enemies


def test_an_enemy_that_has_played_has_its_range_in_words_and_lit_on_the_ruler():
    driver = reach(sit(stacked("pair")), "card")
    assert "medium  AC" in driver.text and "short  AC" in driver.text
    row, styles = driver.lines[1], driver.canvas.styles[1]
    assert [styles[row.index(band)] for band in ("med", "long")] == ["enemy bold", "dim"]


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (140, 45), (160, 50)])
def test_the_ruler_and_the_key_to_advantage_stay_apart(size):
    assert " advantage ▲ you ▼ them" in reach(sit(scenario("swarm"), size), "card").lines[1]


def test_maneuvers_against_like_ships_can_be_told_apart():
    driver = reach(sit(gifted(scenario("swarm"), *UNHURT)), "move")
    labels = [row[5:40] for row in driver.lines if "Maneuver against" in row]
    assert len(set(labels)) == len(labels) > 5


def test_ships_that_arrive_together_are_counted_in_the_news():
    driver = reach(sit(gifted(scenario("swarm"), *UNHURT)), "act").press("enter")
    assert "7 more enemies join the fight." in [told.text for told in driver.bridge.log_strip.terse]


def test_neither_the_move_nor_the_orders_promise_more_damage_than_there_is_hull():
    base = stacked("pair", *UNHURT)
    weak = replace(base.encounters[0].enemies[1], hull=2)
    driver = reach(sit(with_enemies(base, [weak])), "move")
    while "Hold steady" not in line(driver, "► "):
        driver.press("up")
    assert "deal 2.0 to Red Two" in driver.text
    assert "deal 2.0" in line(driver.press("enter"), "Give orders")


def test_a_failed_check_that_bars_no_card_names_the_talent():
    assert "a failure. Knack: play any card." in reach(sit(stacked("pair")), "card").text


def test_a_sleeve_of_two_says_which_card_is_asked_for():
    game = gifted(scenario("pair"), Effect("piloting", 12), Effect("sleeve", 1))
    driver = reach(sit(game), "sleeve")
    assert "Keep 2 cards" in driver.text
    assert "Keep another card" in driver.press("enter").text


def test_an_unscanned_enemys_crew_is_shown():
    assert "DEX +5" in line(sit(scenario("pair")).press("d", "right"), "Pilot DEX")


def test_only_one_thing_has_the_cursor_while_a_part_is_picked():
    driver = sit(scenario("pair")).press("w", "tab", "tab", "tab")
    assert "Shields, 1 slot" in driver.text
    assert not any(row.startswith(" ►") for row in driver.lines)
