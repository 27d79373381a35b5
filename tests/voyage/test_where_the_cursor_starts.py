"""The card picker and the last exit start on a sensible choice, and a port's lists say what they hold."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.rules import engine
from game.rules.cards import Card
from game.rules.queries import about_sector
from game.rules.queries.voyage_odds import RESTOCK
from game.rules.run import battles, deck_edits, market
from game.rules.run.run_state import Reward
from game.rules.run.stories import Battle, Result
from game.rules.station_rules import Want
from game.ui.voyage.place.counter_memory import recalled
from game.ui.voyage.place.option_lines import at_best
from game.ui.voyage.place.place_menu import PlaceMenu
from game.words import sector_facts
from tests.run.docked import refit, win
from tests.shell.screens import prose
from tests.voyage.test_fair_warning import certain
from tests.voyage.voyages import docked, opened, point_at

CLUBS = "AS Iron Reserve, KH, QC Captain, JC Hot Echo, 10C, 9C, 6S, 5D, 3C"


@pytest.mark.parametrize(
    ("kind", "to", "face"),
    [
        ("mark", "Gilded", "JC"),
        ("mark", "Aged", "JC"),
        ("mark", "Hot", "10C"),
        ("mark", "Iron", "6S"),
        ("mark", "Foggy", "QC"),
        ("mark", "Wild", "6S"),
        ("copy", "", "JC"),
        ("remove", "", "6S"),
        ("suit", "club", "6S"),
    ],
)
def test_the_picker_starts_on_a_card_that_suits_the_edit(kind, to, face):
    game = refit(docked(), "quad lasers", "shields")
    campaign, design = game.scenario.campaign, game.ship.design
    drive, gun, shields = design.fittings
    gun = replace(gun, part=replace(gun.part, wants=Want((), "club")))
    cards = [
        Card(f, marks=tuple(campaign.marks[m] for m in ms)) for f, *ms in map(str.split, CLUBS.split(","))
    ]
    deck = deck_edits.renumbered([*cards, *[Card("4C")] * campaign.deck.fewest])
    game.ship.design = replace(design, fittings=(drive, gun, shields), deck=deck)
    game.run.rewards = (Reward(kind, "edit", to=to), Reward("credits", "credits", 200))
    assert opened(game).press("1").bridge.place.picker.cursor.face == face


def at_the_exit(*, last):
    game = docked()
    if last:
        campaign = game.scenario.campaign
        game.scenario = replace(game.scenario, campaign=replace(campaign, legs=tuple(campaign.stages[0])))
    game.voyage.at, game.voyage.refined, game.voyage.unrefined = game.voyage.destination, 0, 0
    market.dock(game, [])
    return game


@pytest.mark.parametrize(("last", "broken"), [(False, False), (True, False), (True, True)])
def test_the_last_exit_does_not_suggest_food_and_fuel(last, broken):
    game = at_the_exit(last=last)
    if broken:
        game.ship.harm(next(iter(game.ship.design.guns)), "damaged")
    driver = opened(game)
    assert driver.bridge.default == RESTOCK
    assert (driver.bridge.place.menu.current.value == RESTOCK) == (broken or not last)
    assert ("after a win" in prose(point_at(driver, RESTOCK))) == last


def test_a_bosss_standing_rules_are_in_plain_words():
    guard = about_sector.guard(docked())
    said = [f"Always, {rule.name}: {rule.text}" for rule in guard.boss.traits]
    assert said and set(said) <= set(sector_facts.guard_lines(guard))


def test_a_counter_keeps_its_numbers_after_a_fight_at_the_same_port_and_when_then_resumed():
    driver = opened(start := docked()).press("3", "home")
    bridge, pane, bought = driver.bridge, driver.bridge.place, driver.bridge.place.menu.current.value
    driver.press("enter")
    before, game = [(item.label, item.note == "sold") for item in pane.menu.items], bridge.session.game
    assert before[0][1]
    frames = [SimpleNamespace(game=start, after=None), SimpleNamespace(game=game, after=bought)]
    for step in (lambda game: battles.begin(game, Battle(ships=("Magpie",)), []), win):
        step(game := game.copy())
        game.run.rewards, game.run.agenda = (), ()
        frames.append(SimpleNamespace(game=game, after=None))
        was, bridge.view = bridge.view, engine.view(game)
        bridge.offer, bridge.default = engine.offer(bridge.view), engine.default(bridge.view)
        pane.changed(was, [])
    driver.settle().press("3")
    for items in (
        pane.menu.items,
        recalled(frames).items(PlaceMenu(bridge.view, bridge.offer, None), "cards"),
    ):
        assert [(item.label, item.note == "sold") for item in items] == before


def test_an_option_that_brings_a_mark_says_that_it_is_one():
    line = at_best(docked(), certain(Result(reward="Lucky", experience=1)), 60)
    assert line[0][0] == "the Lucky mark, experience"
