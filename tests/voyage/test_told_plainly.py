"""What a newcomer must be told: the boss's measure, a missed prize, spent fuel money and what suits."""

import re
from dataclasses import replace

import pytest

from game.ai.boss_practice import practise
from game.rules import engine
from game.rules.abilities import Talent
from game.rules.cards import Card
from game.rules.choice import Choice, Verb
from game.rules.dice import Stream
from game.rules.effects import Effect
from game.rules.queries import about_goods, about_sector
from game.rules.run import battles, market, pools, yard
from game.rules.run.run_events import PrizeMissed
from game.rules.run.run_state import Reward
from game.rules.travel import port
from game.storage.saves import Saves
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialogs import Confirm
from game.ui.kit.keys import Keymap
from game.ui.voyage.deck.deck_grid import DeckGrid
from game.words import choices, deck_words, practice_words
from game.words.narration import tell_all
from tests.run.docked import end_fight, of, refit, stock
from tests.shell.screens import prose
from tests.voyage.voyages import docked, opened, point_at
from tools.builtin import CONTENT, run_scenario
from tools.driver import Driver


def test_the_measure_follows_the_ship_and_not_the_games_dice():
    game = docked()
    before = game.copy()
    usual = practise(engine.view(game))
    assert game == before
    game.dice = game.deck = Stream.seeded("other")
    assert practise(engine.view(game)) == usual
    mighty = Talent("Mighty", (Effect("hit", 40), Effect("damage", 900), Effect("ac", 40)))
    game.ship.design = replace(game.ship.design, traits=(mighty,))
    strong = practise(engine.view(game))
    assert (strong.won, strong.boss_hull) == (usual.fights, usual.boss_hull)
    assert strong.rounds_to_win < min(usual.rounds_to_win, strong.rounds_lasted)
    assert "for an even fight" not in practice_words.sentences(strong)


def test_the_boss_page_and_the_exit_give_the_measure_until_the_way_is_open():
    game = docked()
    game.voyage.at = game.voyage.destination
    driver = point_at(opened(game), Choice(Verb.CONFRONT))
    assert "On Enter alone, you need" in driver.text and "…" not in driver.text
    driver.working = False
    assert "Measuring your ship" in driver.press("b").text
    driver.working = True
    assert "On Enter alone, you need" in driver.settle().text
    game.run.cleared = True
    assert about_sector.practice_fight(engine.view(game), 0) is None
    assert "On Enter alone" not in opened(game).press("b").text


@pytest.mark.parametrize(
    ("ending", "enemies", "said"),
    [
        ("parted", "fighting", "You beat 0 of 1 ship, which is too few, so you miss out on a talent."),
        ("escaped", "fighting", "You left the fight, so you miss out on a talent."),
        ("victory", "destroyed", None),
    ],
)
def test_a_missed_prize_is_told(ending, enemies, said):
    game = docked()
    squad = game.scenario.campaign.stages[0][0].squads[0]
    battles.meet_charted(game, replace(squad, ships=squad.ships[:1], hidden=(), late=()), ("talent",), [])
    missed = of(end_fight(game, ending, enemies), PrizeMissed)
    assert [told.text for told in tell_all(missed, engine.view(game))] == ([said] if said else [])


@pytest.mark.parametrize(("fuel", "spare", "warned"), [(0, -1, True), (0, 0, False), (1, -1, False)])
def test_spending_the_money_for_the_next_jumps_fuel_asks_first(fuel, spare, warned):
    game, choice = docked(), Choice(Verb.SHOP, "delay")
    voyage = game.voyage
    load = port.price(game, voyage.system, game.ship.fuel_price)
    voyage.refined, voyage.unrefined = fuel, 0
    voyage.credits = about_goods.price(engine.view(game), choice) + load + spare
    driver = opened(game)
    driver.bridge.decide(choice)
    assert isinstance(driver.page, Confirm) == warned
    assert ("The tanks are empty" in prose(driver.settle())) == warned
    assert choices.warning(engine.view(game), Choice(Verb.RESTOCK)) is None


def test_a_gun_that_nobody_would_man_is_offered_no_upgrade():
    game = docked()
    campaign, crew = game.scenario.campaign, game.ship.design.crew
    steady = [p for p in CONTENT.parts.values() if p.weapon and p.weapon.damage.count and not p.weapon.ammo]
    light = min((p for p in steady if p.name in campaign.upgrades), key=lambda p: p.weapon.weight)
    refit(game, light.name, crew=crew[:1])
    assert light.name in {reward.to for reward in pools.upgrades(game, game.dice)}
    gun = game.ship.design.fittings[-1]
    heavy = replace(light.weapon, damage=replace(light.weapon.damage, count=50), range="long")
    others = [replace(gun, part=replace(light, name="big gun", weapon=heavy))]
    others *= yard.shots_a_round(game, game.ship.design)
    game.ship.design = replace(game.ship.design, fittings=(*game.ship.design.fittings, *others))
    assert light.name not in {reward.to for reward in pools.upgrades(game, game.dice)}


def test_an_offer_names_what_aboard_it_suits():
    game, hearty = docked(), Talent("Hearty", (Effect("shields", 2, per="hearts"),))
    refit(game, "laser cannon", traits=(hearty,))
    view = engine.view(game)
    assert deck_words.serves(view, Card("9H")) == "Counts for Hearty."
    assert deck_words.serves(view, Card("9S")) == ""
    assert deck_words.goes_with(view, replace(hearty, name="Heartier")) == "Goes with your Hearty."
    assert deck_words.goes_with(view, Talent("Sharp", (Effect("hit", 1),))) == ""
    game.run.rewards = Reward("card", "9H", card=Card("9H")), Reward("credits", "credits", 100)
    assert "Counts for Hearty." in prose(opened(game))


def test_lines_past_the_ninth_have_keys():
    game = docked()
    stock(game, parts=tuple(name for name, part in CONTENT.parts.items() if part.weapon)[:8])
    driver = opened(game, (140, 45)).click_on("Shipyard").press("enter")
    menu = driver.bridge.place.menu
    for key, index in (("0", 9), ("minus", 10)):
        assert f"► {menu.key_of(index)} {menu.items[index].label}" in driver.press(key).text
    assert menu.key_of(10) == "-"


@pytest.mark.parametrize(("lines", "keys"), [(1, "1"), (9, "1-9"), (10, "1-9 0"), (12, "1-9 0 - =")])
def test_the_key_bar_names_the_key_of_every_line(lines, keys):
    assert Keymap({}).label(f"pick 1-{lines}") == keys


@pytest.mark.parametrize("size", [(100, 24), (60, 12), (40, 12), (40, 8)])
def test_a_deck_of_any_size_shows_a_sign_for_each_mark(size):
    marks = tuple(Talent(name, ()) for name in "abc")
    canvas = Canvas(*size)
    DeckGrid((Card("10S", marks=marks), Card("9H", marks=marks[:2]), Card("4D"), Card("2C"))).draw(canvas)
    assert re.findall(r"\*+", "\n".join(canvas.lines())) == ["***", "**"]


def test_a_counter_keeps_its_numbers_when_the_game_is_resumed(tmp_path):
    session = Saves(tmp_path).start(replace(run_scenario(), credits=50_000), "1")
    while not about_goods.in_market(session.view):
        session.decide(session.default)
    driver = Driver(session, folder=tmp_path).press("escape", "escape").click_on("Market")
    if driver.bridge.place.room == "bridge":
        driver.press("enter")
    assert market.stock(session.game).wares[0].card
    before = [(item.label, item.note) for item in driver.press("home", "enter").bridge.place.menu.items]
    assert before[0][1] == "sold"
    driver.shell.home()
    driver.shell.resume(session.slot)
    point_at(driver.settle(), next(i.value for i in driver.bridge.place.menu.items if i.label == "Market"))
    assert [(item.label, item.note) for item in driver.press("enter").bridge.place.menu.items] == before


def test_the_card_picker_passes_over_cards_that_cannot_be_picked():
    game = docked()
    dent = game.scenario.campaign.marks["Dent"]
    bad = Card("2C", 7, (dent,)), Card("3H", 7, (dent,))
    game.ship.design = replace(game.ship.design, deck=(*game.ship.design.deck, *bad))
    driver = point_at(opened(game), Choice(Verb.PURGE)).press("enter")
    picker = driver.bridge.place.picker
    for key in ("left", "right", "up", "down"):
        was = picker.cursor
        driver.press(key)
        assert {was, picker.cursor} == set(bad)
