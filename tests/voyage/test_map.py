"""The jump map, by keys and clicks."""

from dataclasses import replace

import pytest

from game.rules import engine
from game.rules.choice import Choice
from game.rules.run import pursuit, run_jump_odds
from game.rules.scenario import Goal
from game.rules.travel.hexes import distance, every_hex, hex_at
from game.rules.travel.sector import Sector, System
from game.storage.session import Session
from game.ui.kit.canvas import Canvas
from game.ui.voyage.map.hexgrid import SIDES, Grid, beside
from game.words.terms import percent
from tests.rules.build import CLASSIC
from tests.voyage.voyages import (
    CHART,
    UNDER_FIRE,
    charted,
    click_hex,
    docked,
    hex_text,
    opened,
    scenario,
    waylaid,
    words,
)
from tools.driver import Driver


def on_map(game=None, size=(80, 24)):
    return opened(game or charted(), size).press("m")


def next_round(driver):
    number = driver.bridge.view.fight.round
    while driver.bridge.view.fight.round == number:
        driver.bridge.decide(driver.bridge.default)
    return driver.press("m")


@pytest.mark.parametrize("shape", [(1, 3), (1, 4), (2, 6)])
@pytest.mark.parametrize("scroll", [(0, 0), (7, 3), (-2, -1)])
def test_the_lattice_is_the_outlines_of_all_the_hexes(shape, scroll):
    grid, ruled, outlined = Grid((5, 4), *shape, *scroll), Canvas(30, 14), Canvas(30, 14)
    grid.draw_all(ruled, "faint")
    for where in every_hex(grid.size):
        grid.outline(outlined, where, "faint")
    assert ruled.lines() == outlined.lines()


def test_hexes_that_share_an_edge_on_screen_are_neighbours_in_the_rules():
    for where in every_hex((5, 4)):
        across = {beside(where, side, (5, 4)) for side in SIDES} - {None}
        assert across == {other for other in every_hex((5, 4)) if distance(where, other) == 1}


def test_the_map_shows_ship_goal_and_route_and_starts_on_the_next_stop():
    driver = on_map()
    assert {"▲", "⌂"} <= set(hex_text(driver, "0304"))
    assert {"○", "◉"} <= set(hex_text(driver, "0503"))
    assert "⚑" in hex_text(driver, "0704")
    assert driver.bridge.map.cursor == "0503"
    assert "► ◉ ◄" in driver.text
    assert "No risk of a misjump" in driver.text


def test_a_long_jump_shows_its_risks_and_where_it_may_land():
    driver = on_map().press("end")
    for line in ("4 hexes", "5–10 days", "90% on target", "10% lost, 3–18 days more", "10% you are stranded"):
        assert line in words(driver)
    assert all("2%" in hex_text(driver, beside("0704", side, (12, 8))) for side in SIDES)
    assert "4 hexes on refined fuel" in driver.press("x").text


def test_a_jump_that_could_kill_says_so_and_asks_first():
    driver = on_map(charted(food=0, hours=5))
    assert "67% the crew dies" in words(driver)
    driver.press("enter", "enter")
    assert driver.bridge.view.tally.jumps == 0
    assert driver.press("enter", "y").bridge.view.tally.jumps == 1


def test_a_jump_that_may_pass_the_last_day_says_so():
    assert "33% too late" in words(on_map(charted(CHART + "days: 8")))


def test_enter_climbs_and_jumps_in_one_step():
    driver = on_map().press("enter")
    assert (driver.bridge.view.voyage.at, driver.bridge.tab) == ("0503", "main")


def test_c_climbs_an_hour_and_j_jumps_at_the_risk_shown():
    driver = on_map().press("c", "c")
    assert "60% scattered" in driver.text
    driver.press("j", "y")
    assert next(e for e in driver.bridge.session.recent if e.type == "jumped").well_risk == 60


def test_a_fight_on_the_climb_leaves_the_target_remembered():
    driver = Driver.playing(waylaid()).press("m", "down", "enter")
    assert driver.bridge.view.fight and driver.bridge.view.tally.jumps == 0
    while driver.bridge.tab != "map":
        driver.press("enter")
    assert driver.bridge.map.cursor == "0504"


def test_arrows_stop_at_the_edge_and_tab_visits_every_system_in_reach():
    driver = on_map().press(*["up"] * 4, *["left"] * 6)
    assert driver.bridge.map.cursor == "0101"
    assert [driver.press("tab").bridge.map.cursor for _ in range(3)] == ["0704", "0503", "0704"]


def test_a_hex_out_of_reach_is_refused_without_a_climb():
    driver = click_hex(on_map(), "1104").press("enter")
    assert "8 hexes away" in driver.text and driver.bridge.view.voyage.hours == 0


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_a_click_selects_and_a_second_commits_even_on_the_suggested_hex(size):
    driver = click_hex(on_map(size=size), "0503")
    assert driver.bridge.view.voyage.at == "0304"
    assert click_hex(driver, "0503").bridge.view.voyage.at == "0503"


def test_a_closed_jump_says_why():
    driver = on_map(charted(refined=0))
    assert "There is no fuel." in driver.text
    assert driver.press("enter").bridge.view.voyage.hours == 0


def test_a_game_with_no_sector_says_so():
    fight = replace(scenario(UNDER_FIRE), sector=None, start="", goal=Goal())
    driver = Driver.playing(fight).press("m", "right", "tab", "j")
    assert "No chart covers this place" in driver.text
    assert driver.press("enter").bridge.tab == "main"


def test_in_a_fight_the_map_shows_the_risk_of_each_round_and_jumps_from_the_present_hour():
    driver = Driver.playing(scenario(UNDER_FIRE)).press("m")
    assert "100% 80% 60% 40% 20% 0%" in words(driver)
    next_round(driver)
    odds = engine.odds(driver.bridge.view, Choice("jump", "0503"))
    assert "80% 60% 40% 20% 0%" in words(driver) and "100%" not in driver.text
    assert f"{percent(odds.stranded)} you are stranded" in words(driver)
    driver.press("enter", "y")
    assert next(e for e in driver.bridge.session.recent if e.type == "jumped").well_risk == 80


def test_while_a_plan_is_laid_the_map_prices_a_jump_in_this_round():
    driver = Driver.playing(scenario(UNDER_FIRE)).press("m")
    assert "100% you are scattered" in words(driver) and "the crew dies" in words(driver)


def test_in_the_middle_of_a_round_the_map_looks_to_the_next():
    driver = Driver.playing(replace(scenario(UNDER_FIRE), rules=CLASSIC)).press("enter", "m")
    assert "80% you are scattered" in words(driver) and "made at the start" in words(driver)
    assert driver.press("enter").bridge.view.fight


def test_the_largest_map_scrolls_with_the_cursor_and_by_mouse():
    sector = Sector((99, 99), (System("9090", "Far", port=True), System("9393", "Near", port=True)))
    game, _ = engine.new_game(
        replace(scenario(), sector=sector, start="9090", goal=Goal("reach", "9393")), "1"
    )
    driver = on_map(game).press(*["right", "down"] * 12)
    assert driver.bridge.map.cursor == "9999" and "╲" in hex_text(driver, "9999") + hex_text(driver, "9899")
    driver.click_on("←")
    assert not any(spot.action == "hex 9999" for spot in driver.canvas.hotspots)


def test_a_run_shows_the_fleet_now_and_on_arrival():
    game = docked()
    game.voyage.at, game.voyage.day = "0704", pursuit.day_taken(game, "0201")
    driver = on_map(game, (160, 50))
    odds = run_jump_odds.jump_odds_in_run(game, driver.bridge.map.cursor, climbed=True)
    arrival = pursuit.fleet_column(game, game.voyage.day + odds.days[0])
    for column, mark in ((2, "×"), (arrival, "›")):
        assert any(mark in hex_text(driver, hex_at(column, row)) for row in range(1, 9))
    assert not any("×" in hex_text(driver, hex_at(3, row)) for row in range(1, 9))
    assert f"{pursuit.lead(game)}d" in words(driver) and f"{odds.lead[0]}–{odds.lead[1]} days" in driver.text


def test_the_jump_is_animated_and_a_key_ends_it():
    driver = Driver(Session.unsaved(scenario(), "1"), animation=True).press("m", "enter").wait(0.3)
    assert "IN THE BULK" in driver.text
    assert "IN THE BULK" not in driver.press("down").text and "gas giant" in words(driver)


@pytest.mark.parametrize("width", [80, 120, 140])
def test_the_fleets_days_are_explained_in_a_window_of_any_height(width):
    driver = opened(docked()).press("m")
    for height in range(24, 61):
        assert "days until the fleet comes" in driver.resize(width, height).text, height
