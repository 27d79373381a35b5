from dataclasses import replace

import pytest

from game.rules import engine
from game.rules.cards import faces
from game.rules.choice import Choice
from game.rules.effects import Effect
from game.ui.fight.short_words import amount
from game.words.terms import percent
from tests.fightui.seats import (
    UNHURT,
    gifted,
    happened,
    line,
    reach,
    scenario,
    sit,
    stacked,
    with_enemies,
    with_player,
)


def test_each_speed_shows_its_odds_and_the_well_its_risk():
    driver = sit(scenario("pair"))
    odds = [engine.odds(driver.bridge.view, Choice("speed", speed)) for speed in ("slow", "cruise", "full")]
    assert [word for word in line(driver, "success").split() if "%" in word][:3] == [
        percent(o.success) for o in odds
    ]
    assert "100% scattered" in driver.lines[0]
    assert "20› Red One" in driver.text


def test_jumping_now_opens_the_map_and_decides_nothing():
    driver = sit(scenario("pair")).press("4")
    assert driver.bridge.tab == "map"
    assert not driver.bridge.session.moves


def test_a_closed_speed_says_why():
    base = scenario("pair")
    driver = sit(replace(base, encounters=(replace(base.encounters[0], ambush="player"),)))
    assert "Ambushed" in driver.text
    driver.press("3")
    assert not driver.bridge.session.moves


def test_a_round_takes_at_most_six_keys_and_the_well_gets_shallower():
    driver, keys = sit(stacked("pair", *UNHURT, Effect("damage", -99))), 0
    while driver.bridge.view.fight.round == 1:
        driver.press("enter")
        keys += 1
    assert keys <= 6
    assert "80% scattered" in driver.lines[0]


def test_the_picture_and_the_words_preview_the_card_under_the_cursor():
    driver = reach(sit(stacked("pair")), "card")
    assert "▲Q ♦ Red One" in driver.text
    assert "advantage over both" in driver.text
    assert "a system goes offline" in driver.text
    driver.press("right")
    assert "▼Q ♦ Red One" in driver.text
    assert "acts after both" in driver.text
    assert "cannot fire: missiles" in driver.text
    assert "medium" in line(driver, "Kestrel")[:23]


def test_deal_and_take_are_the_forecasts_and_the_lines_of_fire_add_up_to_take():
    driver = reach(sit(stacked("pair")), "card")
    odds = [engine.odds(driver.bridge.view, Choice("card", card)) for card in ("KC", "9S")]
    assert line(driver, " deal  ").split()[1:3] == [amount(o.deal) for o in odds]
    assert line(driver, " take  ").split()[1:3] == [amount(o.take) + "?" for o in odds]
    rows = [row[25:29].strip("─╌ │╭") for row in driver.lines[2:11]]
    assert sum(float(row) for row in rows if row[:1].isdigit()) == pytest.approx(odds[0].take, abs=0.11)


def test_enemies_stand_at_the_range_of_their_cards():
    red = scenario("pair").encounters[0].enemies[0]
    hands = [("AH", "AD"), ("9H", "9D"), ("4H", "4D"), ("2H", "2D"), ("3H", "3D")]
    driver = reach(sit(with_enemies(stacked("pair"), [replace(red, cards=hand) for hand in hands])), "card")
    ruler = driver.lines[1][25:]
    for number, band in enumerate(("short", "med", "long", "out", "long"), 1):
        assert line(driver, f" Red One {number} ")[25:].index("◄=") == ruler.index(band)


def test_a_stuck_card_says_why_and_cannot_be_played():
    driver = reach(sit(gifted(scenario("pair"), Effect("piloting", -99))), "card")
    assert "barred" in driver.text
    driver.press("1")
    assert "only the lower card" in driver.text
    assert driver.bridge.view.fight.player.card is None


def test_a_click_selects_and_a_second_plays():
    driver = reach(sit(stacked("pair", *UNHURT)), "card")
    y = driver.lines.index(line(driver, "►1◄"))
    spot = driver.lines[y].index("2"), y - 3
    driver.click(*spot)
    assert "►2◄" in driver.text
    assert driver.bridge.view.fight.player.card is None
    driver.click(*spot)
    assert driver.bridge.view.fight.player.card.face == "9S"


def test_every_card_of_a_huge_hand_can_be_reached():
    driver = reach(sit(gifted(scenario("pair"), Effect("piloting", 50))), "card")
    cards = [choice.what for choice in driver.bridge.offer]
    assert len(cards) > 12
    driver.press("left", "enter")
    assert driver.bridge.view.fight.player.card.face == cards[-1]
    assert driver.bridge.view.fight.phase == "sleeve"
    driver.press("2")
    assert faces(driver.bridge.view.fight.player.sleeve) == (cards[1],)


def test_without_sensors_cards_are_face_down():
    driver = reach(sit(with_player(stacked("pair"), {"faults": {"sensors": "damaged"}})), "card")
    assert "░░░ Red One" in driver.text
    assert "♦" not in driver.text
    assert "face down: both" in driver.text


def test_a_hidden_ship_is_only_a_contact():
    driver = sit(scenario("prize"))
    assert "1 contact in hiding" in driver.text
    assert all("Lurker" not in driver.press(key).text for key in ("w", "d", "right", "right"))


def test_a_click_on_an_enemy_picks_the_maneuver_against_it():
    driver = reach(sit(stacked("pair", *UNHURT)), "move").click_on("Red Two")
    assert "► 3 Maneuver against Red Two" in driver.text
    assert "needs a full run" in line(driver, "Outrun")
    driver.click_on("Red Two")
    assert happened(driver, "maneuver")[0].target == "Red Two"


def test_the_orders_are_shown_before_they_are_given():
    driver = reach(sit(stacked("pair", *UNHURT)), "act")
    view = driver.bridge.view
    shots = [order for order in engine.odds(view, Choice("orders")).orders if order.verb == "fire"]
    assert shots
    for order in shots:
        odds = engine.odds(view, order)
        row = line(driver, f"{order.who:<5} {order.what}")
        assert row.split()[-2:] == [percent(odds.hit), percent(odds.kill)]
    assert line(driver, f"At {shots[0].target}").split()[-2:] == ["chance", "kill"]
    driver.press("o")
    assert happened(driver, "attack")[0].gunner == shots[0].who


@pytest.mark.parametrize("count", [1, 3, 8, 15])
@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_every_enemy_has_its_place(count, size):
    red = replace(scenario("pair").encounters[0].enemies[0], cards=())
    driver = reach(sit(with_enemies(scenario("pair"), [red] * count), size), "card")
    clicks = {spot.action.partition("ship ")[2] for spot in driver.canvas.hotspots}
    assert clicks >= {str(n) for n in range(count + 1)}
    assert driver.text.count("■■ 16") == count


@pytest.mark.parametrize("phase", ["speed", "card", "move", "act"])
def test_every_phase_has_keys_help_and_numbers(phase):
    driver = reach(sit(stacked("pair", *UNHURT)), phase)
    assert "Enter" in driver.lines[-1]
    assert phase.replace("act", "slot action") in driver.bridge.pane.help()
    assert "The numbers" in driver.press("x").text


def test_a_lanes_signs_stay_clear_of_the_players_ship():
    red = replace(scenario("pair").encounters[0].enemies[1], cards=())
    driver = sit(with_enemies(scenario("pair"), [red] * 8))
    own = [row[:24] for row in driver.lines[1:11]]
    for foe in driver.bridge.view.fight.foes(driver.bridge.view.player):
        foe.lead, foe.held, foe.hull, foe.aim, foe.locks = 2, 3, 5, "Red Two 1", {"Kestrel": 2}
    driver.settle()
    assert driver.text.count("»2 held") == 8
    assert [row[:24] for row in driver.lines[1:11]] == own
