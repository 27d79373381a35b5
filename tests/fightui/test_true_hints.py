"""The table's hints and forecasts hold under the rules in force, and its short words can be understood."""

import pytest

from game.plain import round_lines
from game.rules.effects import Effect
from game.rules.fight import events
from game.rules.queries import about_plan
from game.ui.fight.short_words import abbreviated, ship_name
from game.ui.fight.table.captions import as_many_as_fit
from game.ui.kit.ascii import to_ascii
from game.words.narration import tell_all
from tests.fightui.tables import STEADY, enemy, go_to, lane, table
from tests.shell.screens import prose

PLAIN_SHIELDS = {"slots": ["bulk drive", "shields x3", "quad lasers"]}


@pytest.mark.parametrize(
    ("moved", "hint"),
    [
        ([], "helm J or lower"),
        ([Effect("closer")], "helm 7 or lower"),
        ([Effect("closer", 1, frozenset({"spade"}))], "helm 7 or lower"),
        ([Effect("closer", -1)], "helm A or lower"),
        ([Effect("closer", 3)], None),
    ],
)
def test_the_card_that_stands_off_heeds_what_moves_the_range(moved, hint):
    driver = table([enemy("Rook", intent={"reach": "short"})], effects=(*STEADY, *moved))
    view = driver.bridge.view
    for shown in (lane(driver, "Rook"), round_lines.table(view, view.fight)[2]):
        assert hint in shown if hint else "helm" not in shown


def hull_lost(driver):
    before = driver.bridge.view.player.hull
    return before - driver.press("e").bridge.view.player.hull


@pytest.mark.parametrize("seed", "123")
def test_no_round_costs_more_than_the_worst_that_was_shown(seed):
    blow = {"bonus": {"hit": 20}, "do": [{"kind": "damage", "amount": 2, "target": "other"}]}
    driver = table([enemy("Rook", "AS", intent=blow), enemy("Wren", "AH", intent=blow)], seed=seed)
    draft = go_to(driver.lay("KS"), "shields").lay("9H").draft
    dice = [gun.dice for each in draft.odds.ships.values() for gun in each.guns]
    worst = 4 + max(0, sum(each.count * each.sides + each.plus for each in dice) - draft.odds.shields)
    assert f"worst {worst}" in driver.text and hull_lost(driver) <= worst


@pytest.mark.parametrize(("toll", "warned"), [(1, False), (13, True)])
def test_a_wound_that_comes_before_the_shields_are_up_is_warned_of(toll, warned):
    tax = {"on": "card", "do": [{"kind": "damage", "amount": toll, "target": "enemies"}]}
    foes = [enemy("Rook", traits=["Toll"])]
    driver = table(foes, talents=[{"name": "Toll", "triggers": [tax]}], player=PLAIN_SHIELDS)
    draft = go_to(driver.lay("KS"), "shields").lay("9H").draft
    (gun,) = draft.odds.ships["Rook"].guns
    most = gun.dice.count * gun.dice.sides + gun.dice.plus
    assert draft.odds.shields >= most
    assert draft.rules.worst_loss(draft.plan, draft.odds) == toll + (most if warned else 0)
    laid = round_lines.laid(about_plan.view_with_plan(driver.bridge.view, draft.plan).fight)
    assert ("shields at risk" in driver.text) == warned == ("may break the shields" in " ".join(laid))


def test_a_talent_that_pays_for_several_cards_counts_toward_them():
    thrice = Effect("dice", 2, per="spades", every=3)
    driver = table(hand=("KS", "9S", "4S", "4H"), effects=(*STEADY, thrice))
    assert "knack 1 of 3" in driver.lay("KS").text and "knack 2 of 3" in driver.lay("9S").text
    assert "with 2 of 3 ♠ laid" in prose(driver.press("x"))
    assert "knack +2 dice" in driver.press("escape").lay("4S").text


def test_a_card_whose_mark_makes_it_wanted_is_listed_under_each_station():
    deck = [{"card": "9D", "marks": ["Wild"]}, "KH", "QH", "JH", "2H", "3H", "4H", "5H"]
    driver = table(hand=("9D", "KH", "QH", "JH"), player={"deck": deck})
    assert next(row for row in driver.lines if "cruise" in row).count("9♦") >= 2


@pytest.mark.parametrize(
    ("word", "width", "short"),
    [("Paperwork", 5, "Paper"), ("Gilded", 5, "Gild"), ("Volatile", 5, "Vol."), ("Captain", 5, "Capt."),
     ("Passenger", 7, "Passen."), ("Echo", 5, "Echo"), ("Audio tape", 5, "Aud.")],
)  # fmt: skip
def test_a_mark_is_abbreviated_as_people_would(word, width, short):
    assert abbreviated(word, width) == short


def test_a_ship_that_came_alone_keeps_the_name_that_the_log_gives_it():
    idle = {"fires": [], "screens": 99}
    driver = table([enemy("Rook", intent=idle), enemy("Rook", intent=idle, arrives=2)])
    assert ship_name(driver.bridge.view.fight, "Rook", 20) == "Rook" and "Rook 1" not in driver.text
    driver.lay("KS").press("e")
    assert lane(driver, "Rook ■") != lane(driver, "Rook 2") and "Rook 1" not in driver.text


@pytest.mark.parametrize(
    ("intent", "said"),
    [
        ({"do": [{"kind": "discard", "pick": "highest", "target": "other"}]}, "discards your"),
        ({"do": [{"kind": "draw", "amount": 2, "target": "other"}]}, "deals you 2 cards"),
        ({"repairs": True}, "a system"),
    ],
)
@pytest.mark.parametrize("others", [0, 3])
def test_an_intent_says_whose_cards_it_touches(intent, said, others):
    foes = [enemy("Rook", intent={"fires": [], **intent}), *(enemy(f"Wren {n}") for n in range(others))]
    assert said in lane(table(foes), "Rook")


def test_a_shot_past_the_shields_has_its_sign_explained_and_a_cut_intent_says_that_there_is_more():
    deeds = [{"kind": kind, "amount": 2, "target": "other"} for kind in ("draw", "break", "damage", "rank")]
    deeds[-1]["pick"] = "lowest"
    bomber = enemy("Rook", slots=["missiles"], intent={"do": deeds})
    driver = table([bomber, *(enemy(f"Wren {n}") for n in range(3))])
    assert "! past shields" in driver.text and "+more" in lane(driver, "Rook")


def test_a_hit_that_rolls_no_damage_is_not_told_as_a_hit_for_0():
    driver = table([enemy("Rook", "AS", intent={"bonus": {"hit": 30, "damage": -30}})]).lay("KS").press("e")
    shots = [e for e in driver.bridge.session.recent if isinstance(e, events.Attack) and e.ship == "Rook"]
    assert [told.text for told in tell_all(shots, driver.bridge.view)] == [
        "Rook hits Kestrel with the twin lasers, but does no damage."
    ]


@pytest.mark.parametrize(("width", "shown"), [(14, "One two. Four."), (13, "One two.")])
def test_a_sentence_under_the_stations_is_whole_or_left_out(width, shown):
    (line,) = as_many_as_fit([("One two.", "text"), ("Four.", "dim")], width, 1)
    assert "".join(text for text, _ in line) == shown


def test_the_card_that_stands_off_is_the_same_in_ascii():
    foes = [enemy("Rook", intent={"reach": "medium"}), *(enemy(f"Wren {n}") for n in range(6))]
    assert "helm 2-7" in to_ascii(lane(table(foes), "Rook"))
