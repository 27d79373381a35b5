"""The screens between fights, by keys and clicks."""

import re
from dataclasses import replace

import pytest

from game.rules import challenge, engine
from game.rules.choice import Choice
from game.rules.parts import Fitting
from game.rules.queries import about_goods, about_run
from game.rules.run import crew, story_play
from game.rules.run.pursuit import campaign_of
from game.rules.run.run_state import Escort
from game.rules.run.stories import Option, Result, Story
from game.rules.travel.sector import Sector
from game.rules.travel.travel_choices import RESTOCK
from game.rules.travel.voyage_choice import VoyageChoice
from game.ui.kit.canvas import width_of
from game.ui.voyage.place import refit_preview
from game.ui.voyage.place.place_menu import BACK, PlaceMenu, made_on_map
from game.words import choices, terms, wants
from game.words.voyage import story_words
from game.words.voyage.all_words import WORDING
from game.words.voyage.wording import Wording
from tests.run.docked import tell
from tests.voyage.voyages import charted, crowded, docked, opened, point_at, scenario, words
from tools.builtin import run_scenario
from tools.driver import Driver


def first(driver, verb):
    return next(c for c, code in driver.bridge.offer.items() if c.verb == verb and code is None)


def test_the_bill_is_shown_first_and_one_key_pays_it():
    driver = opened(charted(refined=0, food=10))
    for line in ("1 load of fuel", "30 rations", "leaving 280", "720 cr"):
        assert line in driver.text
    voyage = driver.press("r").bridge.view.voyage
    assert (voyage.fuel, voyage.food, voyage.credits) == (1, 40, 280)
    assert "Fuel 1/1" in driver.lines[0] and "280 cr" in driver.lines[0]


def test_docking_again_warns_that_it_undoes_the_climb():
    driver = opened(charted(food=10))
    assert "back down" not in driver.text and "back down" in driver.press("c").text


def test_a_closed_choice_says_why():
    driver = opened(charted()).press("1")
    assert "Nothing is needed." in driver.text and driver.bridge.view.tally.decisions == 0


def test_enter_alone_finishes_a_voyage_and_never_jumps_blind():
    driver = opened(charted())
    while not driver.bridge.view.outcome:
        jumps, tab = driver.bridge.view.tally.jumps, driver.bridge.tab
        assert driver.press("enter").bridge.view.tally.jumps == jumps or tab == "map"
    assert driver.bridge.view.voyage.route[1] == "0503"


def test_the_mouse_alone_refuels_and_leaves():
    driver = opened(charted(refined=0)).click_on("Supplies").click_on("Supplies")
    driver.click_on("Buy refined fuel").click_on("‹ Bridge").click_on("Set a course").click_on("Climb 5h")
    assert driver.bridge.view.voyage.at == "0503"


def test_a_stranded_ship_is_told_so_and_asked_before_it_drifts():
    driver = opened(charted(refined=0, at="0101"))
    assert "Stranded" in driver.text
    assert not driver.press("enter", "enter").bridge.view.outcome
    assert not driver.press("enter", "y").bridge.view.outcome.won


class Juggle(VoyageChoice):
    verb = "juggle"

    def offer(self, game):
        return {Choice(self.verb, "knives"): None}

    def perform(self, game, choice, log):
        game.voyage.credits += 7


def test_a_choice_with_no_layout_of_its_own_is_listed_and_can_be_made(monkeypatch):
    monkeypatch.setitem(challenge.CHOICES.kinds, "juggle", Juggle())
    monkeypatch.setitem(WORDING, "juggle", Wording("Juggle {what}", "throw"))
    monkeypatch.setattr(choices, "summary", lambda view, choice, odds: "one in three to drop one")
    driver = opened(charted()).click_on("Juggle knives")
    assert "One in three to drop one." in driver.text and "throw" in driver.text
    assert driver.press("enter").bridge.view.voyage.credits == 1007


def test_a_refit_shows_before_and_after_and_is_paid_for_once():
    driver = opened(docked()).press("4")
    choice = first(driver, "fit")
    odds = engine.odds(driver.bridge.view, choice)
    point_at(driver, choice)
    assert f"{odds.before.slots_used}→{odds.after.slots_used} of {odds.after.slots} slots" in driver.text
    assert terms.credits(odds.price) in driver.text and "▲" in driver.text
    driver.press("enter")
    assert driver.bridge.place.menu.current.value == BACK
    assert driver.press("enter").bridge.view.voyage.credits == 50_000 - odds.price


def test_every_part_in_a_yard_shows_all_that_it_does_in_the_smallest_window():
    game = crowded(docked(credits=2000))
    campaign = game.scenario.campaign
    stock = (*campaign.parts, *campaign.rare_parts)
    game.run.markets = {at: replace(market, parts=stock) for at, market in game.run.markets.items()}
    driver = opened(game).press("4", "home")
    for item in driver.bridge.place.menu.items[:-1]:
        assert "Slots" in driver.text and "…" not in driver.text, item.label
        fitting = about_run.fitting_of(driver.bridge.view, item.value)
        if fitting and fitting.part.weapon:
            side = " ".join(" ".join(line.partition("│")[2] for line in driver.lines).split())
            assert f"Wants {wants.want(wants.of_part(game.rules, fitting.part))}" in side, item.label
        driver.press("down")


def test_in_a_shop_a_number_shows_the_terms_before_it_accepts_them():
    driver = opened(docked()).press("right").click_on("Hiring").press("2")
    recruit = driver.bridge.place.menu.current.value
    assert "Piloting" in driver.text and recruit.what not in driver.bridge.view.ship.design.roster
    assert recruit.what in driver.press("2").bridge.view.ship.design.roster


def test_a_click_on_a_slot_offers_its_part_for_sale():
    driver = opened(docked()).press("4")
    name, number = next(iter(driver.bridge.view.ship.design.saleable.items()))
    spot = next(spot for spot in driver.canvas.hotspots if spot.action == f"slot {number}")
    assert driver.click(spot.x, spot.y).bridge.place.menu.current.value == Choice("sell", name)


def test_a_larger_hull_shows_its_figures():
    game = docked(credits=500_000)
    game.run.markets = {at: replace(stock, hull="gargantuan") for at, stock in game.run.markets.items()}
    driver = point_at(opened(game).press("4"), Choice("trade", "gargantuan"))
    assert f"Hull {game.ship.max_hull}→48" in words(driver)
    assert driver.press("enter").bridge.view.ship.max_hull == 48


def test_the_crew_show_their_injuries_and_are_not_dismissed_unasked():
    game = docked()
    pilot = game.ship.design.crew[0]
    game.ship.design = replace(game.ship.design, crew=(pilot, replace(pilot, name="Wren", hurt=True)))
    while crew.has_bunk(game):
        crew.join(game, replace(pilot, name=f"Hand {len(game.ship.design.crew)}"), 0, [])
    driver = opened(game).press("left", "down")
    assert "Hurt" in driver.text and "Experience" in driver.text
    assert "Wren" in driver.press("enter", "enter").bridge.view.ship.design.roster
    assert "Wren" not in driver.press("enter", "y").bridge.view.ship.design.roster


def test_every_event_fits_the_smallest_window_with_the_odds_of_each_option():
    base = docked()
    for story in base.scenario.campaign.stories:
        game = base.copy()
        game.run.flags = tuple(option.flag for option in story.options)
        story_play.begin(game, story, [])
        driver = opened(game)
        assert story.text.split()[-1] in driver.text, story.id
        for choice, code in driver.bridge.offer.items():
            odds = engine.odds(game, choice)
            pane = "\n".join(point_at(driver, choice).lines[1:20])
            assert choices.label(game, choice) in pane and not re.search(r"^(?!..\d ).* …\s*$", pane, re.M), (
                story.id
            )
            assert not odds.roll or f"✓ {terms.percent(odds.chance)}" in pane
            named = story_words.things_named(game, odds)
            assert all(thing.text in " ".join(pane.split()) for thing in named), story.id
            assert not code or choices.reason(game, choice, code) in pane


def test_a_prize_is_kept_or_sold():
    game = docked()
    design = game.ship.design
    game.run.prizes = (Escort(replace(design, name="Magpie"), 5),)
    driver = opened(game)
    assert "Keep it as an escort" in driver.text and f"5 of {design.chassis.hull}" in driver.text
    assert driver.press("2").bridge.view.voyage.credits > 50_000


def test_a_whole_run_by_keys_reaches_all_that_is_offered_and_explains_itself():
    driver, seen = Driver.playing(run_scenario()), None
    for _ in range(5000):
        bridge = driver.bridge
        if bridge.session.game.outcome:
            break
        if not bridge.view.fight and bridge.view is not seen:
            seen, place = bridge.view, PlaceMenu(bridge.view, bridge.offer, bridge.default)
            listed = {item.value for room in ("bridge", *place.rooms) for item in place.items(room)}
            listed |= {Choice("dismiss", member.name) for member in bridge.view.ship.design.crew}
            open_choices = [c for c, code in bridge.offer.items() if code is None and not made_on_map(c)]
            assert set(map(about_goods.stem, open_choices)) <= listed
            assert bridge.place.menu.current.value == place.start
            assert bridge.place.help() and bridge.place.keys() and bridge.map.help()
            assert all(each.title for each in bridge.place.explain() + bridge.map.explain())
        driver.press("y" if driver.page.overlay else "enter")
    assert bridge.session.game.outcome and bridge.view.tally.jumps


@pytest.mark.parametrize("name", ["[/]", "[b]x", "星港の門", "W" * 200], ids=range(4))
@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_odd_names_show_as_typed_and_keep_the_layout(name, size):
    base = scenario()
    systems = tuple(replace(system, name=name, note=name) for system in base.sector.systems)
    design = replace(base.player.design, name=name, crew=(replace(base.player.design.crew[0], name=name),))
    odd = replace(
        base, sector=Sector(base.sector.size, systems, name), player=replace(base.player, design=design)
    )
    driver = Driver.playing(odd, size=size)
    for key, landmark in (("x", ""), ("escape", "Set a course"), ("left", "Piloting"), ("m", "then jump")):
        driver.press(key)
        assert {width_of(line) for line in driver.lines} == {size[0]}
        assert name[:8] in driver.text and landmark in driver.text and "1,000 cr" in driver.lines[0]


def test_restock_is_open_to_one_key_from_the_map_too():
    driver = opened(charted(food=1)).press("m")
    assert "Restock first" in words(driver)
    assert driver.press("r").bridge.offer[RESTOCK] == "not_needed"


def test_a_rare_weapon_that_bends_a_rule_shows_its_figures_too():
    game = docked()
    fork = Fitting(campaign_of(game).rare_parts["tuning fork"])
    shown = " ".join(
        text for line in refit_preview.part_lines(opened(game).bridge.view, fork) for text, _ in line
    )
    assert f"{fork.part.weapon.to_hit:+} to hit, medium range" in shown and "every EMP hit" in shown


def test_a_large_window_shows_weapons_and_damage_together_between_fights():
    driver = opened(docked(), (140, 45)).press("d")
    assert all(text in driver.text for text in ("Weapons", "life support", "Carbon Copy: "))
    assert driver.click_on("radium cannon").bridge.tab == "weapons"


def test_an_options_row_has_its_prize_first_and_then_its_loss():
    rich = Result(credits=1200, food=20, hull=-3, days=2, delay=4, reward="talent")
    options = Option("a", "Do the laborious thing with the tape", rich), Option("b", "No", Result())
    driver = opened(tell(docked(), Story("x", "X", "Hm.", options)))
    row = next(row for row in driver.lines if "laborious" in row)
    assert re.search(r"tape +a talent; -3 hull", row)


@pytest.mark.parametrize("count", [15, 16])
def test_the_longest_list_of_a_port_fits_the_smallest_window(count):
    driver = opened(docked())
    menu = driver.bridge.place.menu
    first = menu.items[0]
    menu.items = [replace(first, label=f"Line {n}.") for n in range(count)]
    assert all(f"Line {n}." in driver.settle().text for n in range(count))
    assert driver.bridge.view.voyage.system.name in "".join(driver.lines[1:3])
