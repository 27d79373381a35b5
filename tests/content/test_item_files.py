"""The items that a scenario gives its player."""

import pytest

from game.rules import engine
from game.storage.fingerprint import Digests
from tests.content.writing import assert_one_problem, player, read
from tools.builtin import CONTENT

SHIP = "chassis: large, slots: [quad lasers], crew: [Ines]"


def test_a_player_carries_the_games_items_and_the_files_own():
    scenario = read(player(f"{SHIP}, items: [Gaffer Tape, {{name: lucky dip, do: [redraw, draw 2]}}]"))
    tape, dip = engine.new_game(scenario, "1")[0].player.items
    assert tape == CONTENT.items["gaffer tape"]
    assert [(action.kind, action.amount) for action in dip.do] == [("redraw", 1), ("draw", 2)]


def test_a_file_without_items_has_none_in_its_fingerprint():
    assert "items" not in Digests().fields(read(player(SHIP)).player)
    assert "items" in Digests().fields(read(player(f"{SHIP}, items: [new deal]")).player)


@pytest.mark.parametrize(
    ("items", "words"),
    [
        ("[^gaffer tap]", "gaffer tape"),
        ("[{name: new deal, text: ^Mine.}]", 'its own "do"'),
        ("[{name: x, do: [^fire]}]", "no gun fires before the commit"),
        ("[{name: x, do: [^jam]}]", "no intent to jam"),
        ("[{name: x, do: [{kind: ^climb, target: allies}]}]", "own ship"),
        ("[{name: x, do: [{kind: ^discard, target: other}]}]", "cannot be chosen"),
        ("[{name: x, do: [copy, {kind: ^jam, target: other}]}]", "takes one target"),
        ("[{name: x, do: [draw, ^copy]}]", "must be the item's first"),
        ("^[new deal, {name: new deal, do: [draw]}]", "the same name"),
    ],
)
def test_an_item_that_makes_no_sense_is_refused(items, words):
    assert_one_problem(player(f"{SHIP}, items: {items}"), words)


def test_the_classic_rules_have_no_items():
    assert_one_problem("rules: classic\n" + player(f"{SHIP}, items: ^[new deal]"), "have no items")


def test_only_an_item_can_ask_for_a_suit():
    talents = "talents: [{name: T, triggers: [{on: dealt, do: [{kind: dig, suit: ^choose}]}]}]\n"
    assert_one_problem(talents + player(SHIP), "only an item")
