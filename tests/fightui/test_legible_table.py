"""The smallest table says why hull is lost, keeps its texts apart, and tells its cards apart."""

import re

import pytest

from game.ai import autoplay
from game.rules.effects import Effect
from game.rules.run import battles
from game.rules.run.stories import Battle
from game.storage.session import Session
from game.ui.fight.short_words import target_name
from tests.fightui.tables import GUNS, STEADY, enemy, laid, table
from tests.shell.screens import prose
from tools.builtin import CONTENT, whole_run
from tools.driver import Driver

IDLE = {"fires": [], "screens": 99}
STUCK = [Effect("piloting", -99)]


def in_a_run(*ships, items=()):
    game, _ = autoplay.begin(whole_run(), "1")
    game.run.story, game.ship.items = "", tuple(game.scenario.campaign.items[name] for name in items)
    battles.begin(game, Battle(ships=ships), [])
    return Driver(Session(game, []))


def marked(*cards):
    deck = [{"card": face, "marks": marks} for face, *marks in map(str.split, cards)]
    foes = [enemy(f"Rook {n}", intent=IDLE) for n in range(4)]
    return table(foes, hand=[card["card"] for card in deck], player={"deck": deck})


@pytest.mark.parametrize("name", [name for name, m in CONTENT.models.items() if m.phases and m.traits])
def test_a_bosss_standing_rules_are_on_the_table_and_open_the_inspection(name):
    driver, rules = in_a_run(name), CONTENT.models[name].traits
    beside_the_ship = " ".join(" ".join(row[23:] for row in driver.lines).split())
    assert all(rule.name in beside_the_ship for rule in rules)
    assert any(" ".join(rule.text.split()[:6]) in beside_the_ship for rule in rules)
    page = prose(driver.press("i"))
    assert all(f"{rule.name}: {rule.text[:40]}" in page for rule in rules)


def test_a_certain_loss_names_its_causes_the_heaviest_first():
    toll = {"on": "card", "do": [{"kind": "damage", "amount": 2, "target": "enemies"}]}
    blow = {"name": "rams", "do": [{"kind": "damage", "amount": 3, "target": "enemies"}]}
    foe = enemy("Rook", traits=["Toll Gate"], intent=IDLE | blow, bulkheads=100)
    driver = table([foe], talents=[{"name": "Toll Gate", "triggers": [toll]}]).lay("KS")
    assert "Lose 5.0" in driver.text and "-3 rams -2 Toll Gate" in driver.text


@pytest.mark.parametrize(("helm", "cost"), [("KS", 2), ("9H", 1)])
def test_the_build_gives_the_cost_of_the_trigger_that_applies(helm, cost):
    costs = {"short": 2, "medium": 1}
    triggers = [{"on": "card", "when": [band], "do": [f"damage {n}"]} for band, n in costs.items()]
    deck = [{"card": helm, "marks": ["Duty"]}, "QC", "8H", "4S"]
    talents = [{"name": "Duty", "triggers": triggers}]
    driver = table(hand=[helm, *deck[1:]], player={"deck": deck}, talents=talents).lay(helm)
    assert f"-{cost} Duty" in driver.text and f"Duty costs {cost} hull" in driver.text


def test_the_tabs_have_the_deck_and_the_items_side_by_side():
    driver = in_a_run("Magpie", items=["gaffer tape"])
    assert "k deck ─ u gaffer tape " in driver.text


def test_an_item_of_no_use_says_why_in_the_list():
    driver = in_a_run("Magpie", items=["gaffer tape"])
    assert re.search(r"gaffer tape +✗ (the hull is whole|nothing needs repair)", driver.press("u").text)


def test_a_lanes_chances_never_run_into_its_hull():
    phases = [{"name": f"Part {n}"} for n in range(3)]
    foes = [enemy("Overdraft Facility", intent={"spoiled_by": 3}, bulkheads=60, phases=phases), enemy("Wren")]
    driver = table(foes, effects=(*STEADY, Effect("dice", 8)), size=(80, 24)).press("t").lay("KS", "QC", "9H")
    assert re.search(r"(Overdraft|Facility)[ ■□]+\d+ ◆◆◆ +(stop \S+ )?break", driver.text)


@pytest.mark.parametrize("dice", [0, 5, 30])
def test_a_guns_chance_and_its_dice_are_parted(dice):
    effects = (*STEADY, Effect("dice", dice), Effect("damage", 14))
    driver = table(effects=effects, guns=(*GUNS, "laser cannon")).lay("KS", "QC", "9H")
    assert re.search(r"\d% [~\d]", driver.text) and not re.search(r"%\d", driver.text)


def test_the_ships_name_stands_clear_of_the_lanes():
    driver = table([enemy(f"Poacher {n}") for n in (1, 2, 3)], player={"name": "Nothing to Declare"}).lay(
        "KS"
    )
    assert "Declare" in driver.text and not re.search(r"\w[▲▼]", driver.text)


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Poacher 1", "Poacher 2"], ["Poach. 1", "Poach. 2"]),
        (["Underwriter", "Wren"], ["Underwr.", "Wren"]),
        (["Interceptor", "Interception"], ["Inte. #1", "Inte. #2"]),
    ],
)
def test_a_target_is_labelled_by_its_name(names, short):
    fight = table([enemy(name) for name in names]).draft.fight
    assert [target_name(fight, name, 8) for name in names] == short


def test_like_cards_are_told_apart_by_their_numbers_and_further_marks_are_no_bonus():
    driver = marked("10S Hot", "10S Hot Aged Echo", "10S Hot", "4D")
    keys = {n: len(card.marks) for n, card in enumerate(driver.draft.cards, 1)}
    one, three = (",".join(str(n) for n in keys if keys[n] == count) for count in (1, 3))
    assert f"10♠[{one}] Hot" in driver.text and f"10♠[{three}] Hot, Aged, Echo" in driver.text
    assert "Hot…" in driver.text and "Hot+" not in driver.text


def test_the_inspection_gives_each_marks_text_once():
    driver = table(player={"deck": [{"card": "KS", "marks": ["Hot"]}] * 12}, hand=["KS"] * 4, size=(140, 45))
    assert prose(driver.press("i")).count(whole_run().campaign.marks["Hot"].text) == 1


@pytest.mark.parametrize("first", ["QC", "KS"])
def test_with_a_forced_helm_a_run_of_digits_lands_as_in_any_round(first):
    driver = table(effects=STUCK)
    assert "only the Q♣ can take the helm" in driver.text
    assert laid(driver.lay(first, "9H", "4S")) == {"helm": "QC", GUNS[0]: "9H", GUNS[1]: "4S"}


def test_a_forced_helm_card_is_not_taken_to_a_station_by_its_digit():
    driver = table(effects=STUCK).lay("KS", "QC")
    assert "the Q♣ stays at the helm" in driver.text
    assert laid(driver.lay("9H")) == {"helm": "QC", GUNS[1]: "9H"}


def test_marks_too_many_to_name_give_way_to_a_pointer_and_are_not_cut():
    marks = {"KS": "Volatile", "QC": "Captain", "9H": "Overtime", "4S": "Gilded", "5D": "Reserve"}
    deck = [{"card": face, "marks": [mark, "Lucky", "Barbed"]} for face, mark in marks.items()]
    foes = [enemy("Rook", intent=IDLE), enemy("Wren", intent=IDLE), enemy("Late", arrives=2)]
    driver = table(foes, hand=list(marks), player={"deck": deck}, crew=4)
    assert "marked cards" in driver.text and "…" not in "".join(driver.lines[:9])


def test_an_intent_that_only_leads_to_another_is_parted_from_it():
    wait = {"name": "lifts a finger", "fires": [], "then": {"name": "points", "fires": ["all"]}}
    driver = table([enemy(f"Rook {n}", intent=wait) for n in range(3)])
    assert "finger next" not in driver.text and "◄ ;" not in driver.text and "· ;" not in driver.text
    assert "next" in driver.text


def test_a_sections_rule_comes_before_the_names_of_many_standing_ones():
    names = [f"Standing Rule Number {n}" for n in range(6)]
    talents = [{"name": name, "text": "It has some armor.", "effects": ["ac"]} for name in names]
    talents.append(
        {
            "name": "Own",
            "text": "This section has a rule that takes a row or more to tell.",
            "effects": ["ac"],
        }
    )
    boss = enemy("Keep", intent=IDLE, traits=names, phases=[{"name": "Gate", "rule": "Own"}, "Tower"])
    driver = table([boss, enemy("Wren", intent=IDLE)], talents=talents)
    assert "This section has a rule" in driver.text and "6 more rules" in driver.text
