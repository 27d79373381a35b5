"""Rewards, the market, the pickers and the deck screen, by keys and clicks."""

from dataclasses import replace

import pytest

from game.rules import engine
from game.rules.cards import Card, is_bad
from game.rules.choice import Choice
from game.rules.game_state import Outcome
from game.rules.queries import about_goods
from game.rules.run import deck_edits, market, pools, rewards
from game.rules.run.run_state import Reward
from game.storage import report
from game.ui.review.ending_page import EndingPage
from game.ui.voyage.place.place_menu import Gone, Link
from game.words import abilities, terms
from tests.voyage.voyages import crowded, docked, opened, point_at, words
from tools.builtin import CONTENT

SKIP = Reward("credits", "credits", 200)


def offered(game, *goods):
    game.run.rewards = (*goods, SKIP)
    return opened(game)


def selling(game, *wares):
    market.set_stock(game, replace(market.stock(game), wares=wares))
    return opened(game).press("3")


def with_cards(game, *names):
    for face, *marks in map(str.split, names):
        deck_edits.add(game, face, tuple(game.scenario.campaign.marks[mark] for mark in marks), [])
    return game


def deck(driver):
    return driver.bridge.view.ship.design.deck


def first_box(driver):
    """The text in the box under the cursor."""
    return " ".join(" ".join(line.split("║")[1] for line in driver.lines if "║" in line).split())


def every_good(game):
    """Each talent, rare part, item and mark, with what its screen must say."""
    campaign = game.scenario.campaign
    yield from ((Reward("talent", name), each.text) for name, each in campaign.talents.items())
    yield from ((Reward("part", name), abilities.pitch(each)) for name, each in campaign.rare_parts.items())
    yield from ((Reward("item", name), each.text) for name, each in campaign.items.items())
    for name, mark in campaign.marks.items():
        yield pools.marking(name), mark.text
        yield Reward("card", f"7S {name}", card=Card("7S", marks=(mark,))), mark.text


def test_every_reward_can_be_read_whole_beside_three_others():
    base = crowded(docked())
    others = [pools.REMOVE, pools.COPY, Reward("rank", "rank 7", 2, to="7")]
    for goods, text in every_good(base):
        driver = offered(base.copy(), goods, *others).press("home")
        assert " ".join(text.split()) in first_box(driver), goods.name
        assert "…" not in driver.text and "5 Skip, and take 200 cr" in driver.text, goods.name


def test_every_upgrade_shows_what_it_was_and_what_it_becomes():
    base = docked()
    campaign = base.scenario.campaign
    known = (
        campaign.parts | campaign.rare_parts | {name: part for name, (_, part) in campaign.upgrade.items()}
    )
    for name, (old, part) in campaign.upgrade.items():
        game, design = base.copy(), base.ship.design
        was = known.get(old) or CONTENT.parts[old]
        game.ship.design = replace(
            design, fittings=(replace(design.fittings[0], part=was), *design.fittings[1:])
        )
        ware = Reward("upgrade", name, to=old, price=part.price)
        for driver in (
            offered(game.copy(), ware, pools.REMOVE, pools.COPY),
            selling(game, ware).press("right"),
        ):
            assert f"Before: {abilities.pitch(was)}" in words(driver) and "…" not in driver.text, name
        assert abilities.pitch(part) in words(driver), name


def test_a_card_says_who_wants_it_and_a_number_takes_it_or_skips_it():
    game, card = docked(), Reward("card", "10S", card=Card("10S"))
    driver = offered(game.copy(), card)
    assert "Wanted by quad lasers." in first_box(driver)
    assert len(deck(driver.press("1"))) == len(game.ship.design.deck) + 1
    assert driver.text.count("The 10♠ joins the deck.") == 2, "once as news, and once in the log"
    skipped = offered(game, card).press("2")
    assert deck(skipped) == game.ship.design.deck and skipped.bridge.view.voyage.credits == 50_200


def test_an_edit_is_one_entry_and_backing_out_of_it_costs_nothing():
    driver = selling(docked(), replace(pools.REMOVE, price=400))
    price = terms.credits(about_goods.price(driver.bridge.view, Choice("shop", "remove")))
    assert len(driver.bridge.place.menu.items) == 1
    assert "which?" in driver.press("enter").text and price in driver.text and "gone" in driver.text
    assert "which?" not in driver.press("right", "escape").text
    assert driver.bridge.view.tally.decisions == 0 and driver.bridge.place.room == "cards"


@pytest.mark.parametrize("key", ["right", "left"])
def test_the_picker_reaches_every_card_and_edits_the_one_under_the_cursor(key):
    game = with_cards(docked(), "7S", "7S Gilded", "RJ", *["2H"] * 18)
    driver, seen = offered(game, pools.COPY).press("enter"), set()
    for _ in game.ship.design.deck:
        seen.add(driver.press(key).bridge.place.picker.cursor)
    assert seen == set(game.ship.design.deck)
    spot = next(spot for spot in driver.canvas.hotspots if spot.action == "card 2H#5")
    driver.click(spot.x, spot.y).click(spot.x, spot.y)
    assert sum(card.face == "2H" for card in deck(driver)) == 19


def test_an_edit_of_several_cards_asks_for_each_and_refuses_one_that_it_would_not_change():
    driver = offered(docked(), Reward("suit", "suit spade", 2, to="spade")).press("enter")
    spades = sum(card.suit == "spade" for card in deck(driver))
    driver.bridge.place.picker.cursor = next(card for card in deck(driver) if card.suit == "spade")
    assert "It has that suit already." in driver.press("enter").text
    assert "which?" in driver.press("down", "enter").text
    assert sum(card.suit == "spade" for card in deck(driver.press("enter"))) == spades + 2
    assert not driver.bridge.view.run.rewards


def test_a_part_that_does_not_fit_is_a_swap_and_space_steps_through_the_others():
    driver = offered(crowded(docked()), Reward("part", "torpedoes")).press("home")
    swaps = {choice.target for choice in driver.bridge.offer if choice.verb == "take" and choice.target}
    shown = []
    for number in range(1, len(swaps) + 1):
        assert f"Swap {number} of {len(swaps)}" in driver.text and "Slots" in driver.text
        shown.append(driver.text.partition("sells the ")[2].partition(" for ")[0])
        driver.press("space")
    assert set(shown) == swaps and shown[0] not in driver.bridge.view.ship.design.guns
    driver.press("space", "enter")
    assert driver.bridge.session.moves[-1][0] == f"take torpedoes at {shown[1]}"


def test_a_full_rack_asks_which_item_to_leave():
    game = docked()
    *carried, new = list(game.scenario.campaign.items.values())[:4]
    game.ship.items = tuple(carried)
    driver = offered(game, Reward("item", new.name)).press("1", "down")
    assert carried[1].text.split()[0] in driver.text
    assert driver.press("enter").bridge.view.ship.items == (carried[0], carried[2], new)


def test_bad_cards_have_one_entry_and_go_for_days():
    driver = opened(with_cards(docked(), "2C Dent", "3C Summons"))
    assert driver.text.count("bad card out") == 1
    point_at(driver, about_goods.PURGE).press("enter", "enter")
    assert sum(map(is_bad, deck(driver))) == 1 and driver.bridge.view.voyage.day > 0


@pytest.mark.parametrize("seed", "1234")
def test_the_whole_market_is_on_one_screen_with_what_cannot_be_bought_marked(seed):
    driver = opened(docked(seed, credits=700)).press("3")
    place = driver.bridge.place._place
    for item in (*place.items("cards"), *place.items("gear")):
        row = next(line for line in driver.lines[2:] if item.label in line).partition(item.label)[2]
        cannot = all(driver.bridge.offer[way] for way in place.ways(item.value))
        assert row.partition(" cr")[2].startswith(" ✗") == cannot, item.label


@pytest.mark.parametrize("room", ["cards", "gear", "buy", "sell", "hire", "contracts"])
def test_every_line_of_a_port_keeps_its_number_whatever_is_bought_or_sold(room):
    game = docked()
    game.ship.hull -= 3
    driver = opened(game)
    pane = driver.bridge.place
    counters = {n: item.value for n, item in enumerate(pane.menu.items) if isinstance(item.value, Link)}
    driver.bridge.act(f"room {room}")
    labels = [item.label for item in pane.menu.items if not isinstance(item.value, Link)]
    for number in range(min(3, len(labels))):
        pane.menu.cursor = number
        driver.press("enter")
        driver.press(*["y"] * (driver.page is not driver.bridge), *["enter"] * bool(pane.picker))
    assert driver.bridge.view.tally.decisions and any(isinstance(i.value, Gone) for i in pane.menu.items)
    after = [item.label.split(",")[0] for item in pane.menu.items]
    assert after[: len(labels)] == [label.split(",")[0] for label in labels]
    point_at(driver.press("escape"), Choice("buy", "hull")).press("enter")
    assert all(pane.menu.items[n].value == link for n, link in counters.items())


def test_the_deck_is_one_key_away_at_a_reward_on_the_map_and_in_a_fight():
    game = with_cards(docked(), "7S Gilded", "2C Dent")
    rewards.deal(at_reward := game.copy(), "card")
    fighting, _ = engine.new_game(game.scenario, "1")
    while not fighting.fight:
        fighting, _ = engine.apply(fighting, engine.default(fighting))
    for driver in (opened(at_reward), opened(game).press("m"), opened(fighting)):
        assert "THE DECK" in driver.press("k").text and "Three in a row" in driver.text
        assert driver.press("k").page is driver.bridge


def test_the_deck_screen_counts_wanted_cards_and_has_every_text():
    game = with_cards(docked(), "7S Gilded", "2C Dent")
    campaign, design = game.scenario.campaign, game.ship.design
    talents = sorted(campaign.talents.values(), key=lambda talent: -len(talent.text))[:12]
    game.ship.design, game.ship.items = replace(design, traits=(*talents,)), (*campaign.items.values(),)[:3]
    driver = opened(game).press("k")
    spades = sum(card.suit == "spade" for card in design.deck)
    assert f"Quad lasers {spades} cards a ♠" in words(driver) and "* marked ! bad" in words(driver)
    assert f"Dent on 2♣: {campaign.marks['Dent'].text}" in words(driver.press("right"))
    pages = words(driver.press("right")) + "".join(words(driver.press("pagedown")) for _ in range(6))
    assert all(f"{talent.name}:" in pages for talent in talents)
    driver.press("right")
    assert all(item.text in words(driver).replace(" │ │ ", " ") for item in game.ship.items)


def test_the_ending_and_the_report_show_the_final_deck():
    game = with_cards(docked(), "7S Gilded")
    game.outcome = Outcome(False, "destroyed")
    driver = opened(game).press("enter")
    assert isinstance(driver.page, EndingPage) and "7♠*" in driver.text and "Score" in driver.text
    assert "Gilded on 7♠" in driver.press("k", "right").text
    assert "7♠ (Gilded)" in " ".join(report.text(game, report.result(game, 0, False), ()).split())


def test_a_hand_with_more_talents_than_fit_has_them_all_named():
    game = docked()
    design, talents = game.ship.design, tuple(game.scenario.campaign.talents.values())[:6]
    game.ship.design = replace(design, crew=(replace(design.crew[0], talents=talents), *design.crew[1:]))
    text = opened(game).press("left").text
    assert all(talent.name in text for talent in talents) and "…" not in text
