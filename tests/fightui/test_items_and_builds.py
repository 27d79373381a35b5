"""Items, marked cards and the build on the table, and names that must stay whole."""

import re

import pytest

from game.ai import autoplay
from game.rules import engine
from game.rules.effects import Effect
from game.rules.run import battles
from game.rules.run.stories import Battle
from game.storage.saves import Saves
from game.storage.session import Session
from game.ui.fight.short_words import in_whole_words
from game.words.terms import percent
from tests.fightui.seats import happened, line
from tests.fightui.tables import GUNS, enemy, game, go_to, laid, table
from tools.builtin import CONTENT, run_scenario
from tools.driver import Driver

ITEMS = ["gaffer tape", "parcel bomb", "sharp pencil"]
TALENTS = [
    {"name": "Loud", "effects": [{"stat": "dice", "amount": 6, "when": ["here"]}]},
    {"name": "Twice", "effects": [{"stat": "multiplier", "amount": 100, "when": ["spade"]}]},
    {"name": "Prickly", "triggers": [{"on": "card", "do": [{"kind": "damage", "target": "enemies"}]}]},
    {"name": "Rust", "harmful": True, "effects": [{"stat": "ac", "amount": -2}]},
    {"name": "True Aim", "effects": [{"stat": "hit", "amount": 30}]},
]
DECK = [
    {"card": "KS", "marks": ["Twice", "True Aim"]},
    {"card": "QC", "marks": ["Rust"]},
    "9H",
    {"card": "4S", "marks": ["Loud", "Prickly"]},
]
LONG = ["Commissioner Ogilvie", "Nothing to Declare", "Rushlight Procession", "The Beneficial Owner"]


def carrying(**options):
    return table(player={"items": ITEMS}, **options)


def built(more=(), **options):
    """A ship with marked cards, whose pilot has `more` talents."""
    crew = [{"name": "Ada", "talents": [talent["name"] for talent in more]}, "Bo", "Cy"]
    foes, ship = [enemy("Rook", bulkheads=90)], {"deck": DECK, "crew": crew}
    return table(foes, player=ship, talents=[*TALENTS, *more], **options)


def test_the_table_names_the_items_and_a_large_one_gives_their_text():
    assert "u gaffer tape, parcel bomb +1" in carrying().text
    large = carrying(size=(140, 45)).text
    assert all(CONTENT.items[name].text in large for name in ITEMS)


@pytest.mark.parametrize(("more_cards", "warned"), [(0, False), (4, True)])
def test_an_item_says_if_it_would_bring_fewer_cards_than_it_promises(more_cards, warned):
    ship = {"items": ["second wind"], "deck": [rank + suit for rank in "49QK" for suit in "SHDC"]}
    driver = table(player=ship, effects=[Effect("hand", more_cards)]).press("u")
    assert ("short: the hand is full" in driver.text) == warned


def test_an_item_is_used_on_the_picked_target_and_the_plan_stays():
    driver = carrying().lay("KS", "4S").press("u")
    assert "► parcel bomb" in driver.text and "as it is" in driver.text and "with it" in driver.text
    first = re.search(r"◄ on (\w+) ►", driver.text)[1]
    driver.press("right", "enter")
    (used,) = happened(driver, "item_used")
    assert {used.target, first} == {"Rook", "Wren"}
    assert laid(driver) == {"helm": "KS", GUNS[0]: "4S"} and driver.draft.cursor == GUNS[1]
    assert driver.bridge.view.fight.round == 1 and len(driver.bridge.view.player.items) == 2
    assert "nothing to take back" in driver.press("backspace").text


def test_a_changed_card_stays_at_its_station():
    driver = carrying().lay("KS", "4S").press("u", "down", "left", "enter")
    assert laid(driver) == {"helm": "KS", GUNS[0]: "AS"}


def test_leaving_the_box_or_an_item_of_no_use_spends_nothing():
    driver = carrying().press("u", "up", "enter")
    assert "The hull is whole." in driver.text
    assert not driver.press("escape").bridge.session.moves
    assert "no items" in table().press("u").text


def test_a_click_opens_the_items():
    assert "Use an item" in carrying().click_on("gaffer tape").text


def test_marked_and_bad_cards_are_told_apart_without_colour():
    text = built().text
    assert all(sign in text for sign in ("K ♠**", "Q ♣!", "4 ♠**", "Rust"))
    assert {"marked_card", "bad_card"} <= {s.rpartition(" ")[2] for row in built().canvas.styles for s in row}


def test_the_build_follows_the_plan():
    driver = built().lay("KS")
    assert "Twice ×2" not in driver.text
    driver.lay("4S", "QC")
    assert all(
        text in driver.text for text in ("Twice ×2", "Loud +6 dice", "Prickly deals 1 to all", "Rust -2 AC")
    )
    assert "4d6 +7 dice ×2 = 22d6" in go_to(driver, GUNS[0]).text
    assert "Loud +6 dice" not in go_to(driver, "shields").lay("4S").text


def test_what_does_not_fit_of_a_build_is_counted_and_a_key_away():
    more = [
        {"name": f"Talent Number {n}", "effects": [{"stat": "damage", "amount": n}]} for n in range(1, 13)
    ]
    driver = built(more=more).lay("KS", "4S")
    shown = len(re.findall(r"Talent Number \d+ \+", driver.text))
    assert f"x {12 + 4 - 3 - shown} more" in driver.text
    assert "Talent Number 1: +1 damage" in driver.resize(140, 45).press("x").text


def test_a_shot_is_counted_up_and_then_all_its_dice_fall():
    driver, frames = built(animation=True).lay("KS", "4S").press("e"), []
    while driver.bridge.hand.playing:
        frames.append(driver.wait(0.1).text)
    shot = next(event for event in happened(driver, "attack") if event.ship == "Kestrel")
    at = [
        next(n for n, frame in enumerate(frames) if text in frame)
        for text in ("Loud +6 dice → 10d6", "Twice ×2 → 22d6", f"= {shot.rolled}")
    ]
    assert at == sorted(set(at))
    assert " ".join(map(str, shot.faces)) in " ".join(frames[at[-1]].split())


@pytest.mark.parametrize("count", [2, 3, 4, 6])
@pytest.mark.parametrize("size", [(80, 24), (100, 30), (140, 45)])
def test_no_name_runs_out_of_its_room(count, size):
    names = [*LONG, "Two-Spoons Maud", "Incontrovertible"][:count]
    driver = table([enemy(name, f"{5 + n}D") for n, name in enumerate(names)], size=size).press("enter")
    for _ in names:
        rows = driver.press("t").lines
        assert "…" not in "".join(rows[: rows.index(line(driver, "TABLE"))])


@pytest.mark.parametrize(
    ("name", "width", "others", "short"),
    [
        ("Commissioner Oyle", 9, [], "Oyle"),
        ("Nothing to Declare", 12, [], "Declare"),
        ("Two-Spoons Maud 2", 9, ["Two-Spoons Maud 1"], "Maud 2"),
        ("Red Barge", 6, ["Blue Barge"], "Red"),
        ("heavy radium cannon", 14, ["twin radium cannons"], "heavy radium"),
        ("Rushlight", 7, [], ""),
    ],
)
def test_a_name_is_shortened_by_whole_words_that_tell_it_apart(name, width, others, short):
    assert in_whole_words(name, width, others) == short


def test_a_sign_in_a_crowded_lane_is_explained_beside_it():
    shielded = [enemy(name, slots=["twin lasers", "shields"]) for name in LONG]
    text = table([*shielded, enemy("Wren"), enemy("Tick")]).text
    assert re.search(r"◈\d", text) and "◈ its shields" in text
    assert "1 wound" in table(player={"hull": 30}).text


@pytest.mark.parametrize(
    ("faults", "said"),
    [({}, r"♦ shields stop \d+ unmanned"), ({"damaged": ["shields"]}, "♦ nothing without")],
)
def test_a_diamond_at_the_helm_is_told_as_this_ship_has_it(faults, said):
    assert re.search(said, table(player={"faults": faults}).text)


def test_the_well_fills_as_the_rounds_pass():
    assert "◗━━━►·· safe in 2" in table(hours=3).lines[0]
    assert "j clear to jump" in table(hours=5).lines[0]


def test_a_runs_latecomers_are_announced_until_they_come():
    playing, _ = autoplay.begin(run_scenario(), "1")
    first, second = list(playing.scenario.campaign.ships)[:2]
    playing.run.story = ""
    battles.begin(playing, Battle(ships=(first,), late=(second,), arrives=3), [])
    assert f"To come: {second} in round 3" in Driver(Session(playing, [])).text
    for ship in playing.fight.ships.values():
        ship.status = "fighting"
    assert engine.view(playing).run.battle.late == ()


def test_a_used_item_and_the_plan_are_there_after_a_resume(tmp_path):
    session = Saves(tmp_path).start(game(player={"items": ITEMS}), "1")
    Driver(session, folder=tmp_path).lay("KS", "4S").press("u", "enter")
    session.close()
    driver = Driver(Saves(tmp_path).resume(), folder=tmp_path)
    assert [item.name for item in driver.bridge.view.player.items] == ["gaffer tape", "sharp pencil"]
    assert laid(driver) == {"helm": "KS", GUNS[0]: "4S"}
    driver.bridge.session.close()


def test_what_helps_the_enemy_is_shown_as_harm():
    gift = {"name": "Liability", "triggers": [{"on": "card", "do": [{"kind": "mend", "target": "enemies"}]}]}
    driver = built(more=[gift], size=(140, 45)).lay("KS")
    row = line(driver, "Liability each enemy mends 1 hull")
    assert driver.canvas.styles[driver.lines.index(row)][row.index("Liability")] == "bad"


def test_a_key_is_answered_before_the_samples_are_played_and_the_forecast_then_takes_them_in():
    shrapnel = {"on": "hit", "do": [{"kind": "damage", "amount": 9, "target": "other"}]}
    driver = built([{"name": "Shrapnel", "triggers": [shrapnel]}])
    driver.working = False
    draft = driver.lay("KS", "9H").draft
    reckoned = draft.odds
    assert reckoned.sampled and len(driver.shell.jobs) == 1
    driver.working = True
    driver.settle()
    assert draft.odds == draft.rules.odds(draft.plan)
    assert draft.odds.ships["Rook"].loss > reckoned.ships["Rook"].loss + 5


def test_an_item_that_draws_cards_is_given_no_forecast():
    driver = table(player={"items": ["second wind"]}).lay("KS", "4S").press("u")
    assert "depends on the draw" in driver.text and "as it is" not in driver.text


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
def test_a_capture_is_told_apart_from_a_kill_and_the_beam_agrees(size):
    driver = table([enemy("Rook", chassis="small")], guns=["quad lasers", "gravitic beam"], size=size)
    odds = driver.lay("KS", "4S", "9H").draft.odds.ships["Rook"]
    assert min(odds.captured, odds.out - odds.captured) > 0.05
    assert f"kill {percent(odds.out - odds.captured)}" in driver.text
    assert f"take {percent(odds.captured)}" in driver.text and f"{percent(odds.captured)} take" in driver.text


def test_an_ally_that_cannot_fire_gets_no_tick():
    driver = table(
        [enemy("Rook", "5S")], allies=[enemy("Pal", "4H", intent={"reach": "short"})], size=(140, 45)
    )
    assert "✗ out of reach" in driver.text
