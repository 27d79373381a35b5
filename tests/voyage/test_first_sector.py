"""What a first sector explains in the smallest window."""

from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.run import pursuit
from game.rules.run.stories import Option, Result, Story
from game.ui.play.pause_menu import PauseMenu
from game.ui.voyage.place.place_menu import TO_MAP
from game.words import chart, reference, wants
from tests.run.docked import tell
from tests.voyage.voyages import crowded, docked, opened, point_at
from tools.builtin import CONTENT, run_scenario
from tools.driver import Driver


def test_the_deck_page_says_what_each_set_pays():
    driver = opened(docked()).press("k", "left")
    assert all(wants.pays(driver.bridge.view.rules, kind)[:40] in driver.text for kind in wants.SETS)


def test_esc_opens_the_menu_over_a_sectors_title_as_the_key_bar_says():
    driver = Driver.playing(run_scenario())
    assert "Esc menu" in driver.text
    assert isinstance(driver.press("escape").page, PauseMenu)
    assert driver.press("escape").bridge.place.opening


def test_a_new_sector_says_how_much_of_its_lead_was_carried_over():
    game = docked()
    assert chart.carried_in(engine.view(game)) == ""
    game.voyage.at, game.run.cleared = game.voyage.destination, True
    game.run.fleet_day += 9 - pursuit.lead(game)
    engine.step(game, Choice(Verb.ONWARD), [])
    assert chart.carried_in(engine.view(game)) == ", 9 of them carried over"


def test_an_event_that_offers_hull_says_so_if_none_is_lost():
    story = Story("pipes", "Pipes", "", (Option("go", "Go", Result(hull=5, credits=1)), Option("no", "No")))
    game = tell(docked(), story)
    assert "whole already" in opened(game).text
    game.ship.hull -= 1
    assert "whole already" not in opened(game).text


def test_the_titles_reference_gives_the_runs_figures():
    driver = Driver().click_on("Reference")
    assert driver.page.rules == run_scenario().rules


def test_the_reference_explains_vigor():
    topics = reference.topics(CONTENT, run_scenario().rules)
    assert reference.search(topics, "vigor")[0].title == "Vigor"


def test_the_suggested_route_is_called_poor_where_it_is_offered():
    assert "with few prizes" in point_at(opened(docked()), TO_MAP).text


def test_a_yard_that_can_sell_only_by_swaps_starts_on_none_of_them():
    for seed in "123456":
        driver = opened(crowded(docked(seed, credits=300))).press("4")
        assert "Enter swap" not in driver.text
