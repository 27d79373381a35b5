"""Triggers that ask for a card, and cards that are doubled or marked."""

import re
from dataclasses import replace

import pytest

from game.rules.abilities import Action, Talent, Trigger
from game.rules.cards import Card
from game.rules.effects import Effect
from game.storage.playback import Playback
from game.storage.saves import Saves
from game.ui.art.card_art import draw_card
from game.ui.kit.canvas import Canvas
from game.ui.review.replay_page import ReplayPage
from tests.fightui.seats import UNHURT, reach, scenario, sit, with_player
from tools.driver import Driver

SIZES = [(80, 24), (140, 45)]
FURY = Talent("Fury", (Effect("hit", 5),))
DECK = (Card("9S"), Card("9S", 2, (FURY,)), Card("10H", 1, (FURY, Talent("Calm", (Effect("ac", 1),)))))


def with_deck(*triggers, deck=DECK):
    """The Piloting check has so many raises that the whole deck is dealt."""
    talent = Talent("Sharp", (*UNHURT, Effect("piloting", 99)), triggers=triggers)
    base = scenario("pair")
    base = replace(base, encounters=(replace(base.encounters[0], cards=()),))
    return with_player(base, traits=(talent,), deck=deck)


def asking(action, deck=DECK):
    return with_deck(Trigger("round_start", (Action("draw", len(deck)), action)), deck=deck)


def held(driver):
    ship = driver.bridge.view.fight.player
    return sorted(card.id for card in ship.hand + ship.sleeve)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("action", "question", "outcome", "left"),
    [
        (Action("discard"), "to discard", "Kestrel discards the 9♠.", ["10H", "9S"]),
        (Action("rank", 3), "to raise by 3 ranks", "The 9♠ becomes the Q♠.", ["10H", "9S", "QS"]),
        (Action("mark", talent=FURY), "to mark with Fury", "Nothing would change.", ["10H", "9S", "9S#2"]),
    ],
)
def test_a_trigger_asks_for_a_card_and_says_what_would_become_of_it(size, action, question, outcome, left):
    driver = sit(asking(action), size)
    assert f"Sharp: Pick a card {question}." in driver.text
    marked = [choice.what for choice in driver.bridge.offer].index("9S#2")
    driver.press(*["right"] * ((marked - list(driver.bridge.offer).index(driver.bridge.default)) % 3))
    assert outcome in driver.text
    assert driver.text.count("+5 to hit") == 1
    assert driver.press("enter").bridge.view.fight.phase == "speed"
    assert held(driver) == left


def test_a_question_survives_a_look_at_each_screen_a_save_and_a_replay(tmp_path):
    first = Driver(Saves(tmp_path).start(asking(Action("discard")), "1"), folder=tmp_path)
    for key in "wdmxl?a":
        assert "Pick a card to discard" in first.press(key, "escape").text
    first.press("ctrl+q")
    driver = Driver(folder=tmp_path).press("enter", "escape", "1")
    assert held(driver) == ["9S", "9S#2"]
    driver.shell.push(ReplayPage(driver.shell, Playback(driver.bridge.session.replay())))
    assert "Kestrel discards the 10♥." in driver.settle().text


@pytest.mark.parametrize(("card", "marks"), [("9S", 0), ("9S#2", 1)])
def test_each_of_two_like_cards_is_played_by_its_own_key(card, marks):
    driver = reach(sit(with_deck()), "card")
    number = [choice.what for choice in driver.bridge.offer].index(card) + 1
    played = driver.press(str(number), "e").bridge.view.fight.player.card
    assert (played.id, len(played.marks)) == (card, marks)


@pytest.mark.parametrize("size", [(4, 5), (5, 5), (7, 5), (9, 7), (11, 8)])
@pytest.mark.parametrize(("face", "name"), [("10H", "10"), ("BJ", "Jkr|BLACK"), ("RJ", "Jkr|RED")])
def test_a_card_of_any_size_shows_that_it_is_marked_and_keeps_its_name(size, face, name):
    for count in range(4):
        canvas = Canvas(*size)
        draw_card(canvas, Card(face, 1, (FURY,) * count))
        assert re.search(name, canvas.lines()[1])
        assert ("*" in "".join(canvas.lines())) == (count > 0)
