"""Facts that a plan depends on: the sleeve's cards, the last round, statuses, and where damage comes from."""

from dataclasses import replace

import pytest

from game.ai import autoplay
from game.rules.effects import Effect
from game.rules.fight import events
from game.rules.run import battles
from game.rules.run.stories import Battle
from game.storage.session import Session
from game.ui.fight.recap import recap
from tests.fightui.seats import happened
from tests.fightui.tables import GUNS, STEADY, enemy, go_to, lane, table
from tools.builtin import run_scenario
from tools.driver import Driver


def harmless(name="Rook", **intent):
    return enemy(name, intent={"fires": [], "repairs": True, **intent}, bulkheads=90)


def next_round(driver):
    return driver.press("1", "e")


def test_only_the_cards_from_the_sleeve_have_its_sign():
    driver = table([harmless()], effects=(*STEADY, Effect("sleeve", 1)))
    assert "^" not in driver.text
    next_round(driver)
    kept = [n for n, card in enumerate(driver.draft.cards, 1) if card in driver.draft.ship.sleeve]
    keys = next(row for row in driver.lines if "^ " in row)
    assert kept and keys.count("^") == len(kept) and all(f"^ {n} " in keys for n in kept)
    assert "^sleeve" in driver.text


def test_the_top_line_keeps_the_last_round_beside_the_odds_of_a_jump():
    driver = table([harmless()], encounters=[{"enemies": [harmless()], "rounds": 6}])
    assert "ROUND 1/6" in driver.lines[0] and "scattered" in driver.lines[0]


def test_the_top_line_warns_of_a_round_after_which_the_ships_may_part():
    driver = table([harmless()])
    for n in range(1, 5):
        assert f"ROUND {n}/5+" in driver.lines[0]
        next_round(driver)
    assert "ROUND 5 last?" in driver.lines[0]
    assert "ROUND 1 of 5+" in table(size=(140, 45)).lines[0]


def test_an_enemys_status_is_named_in_its_lane_and_explained():
    haste = {"name": "Haste", "text": "Acts sooner.", "effects": [{"stat": "initiative", "amount": 4}]}
    driver = next_round(table([harmless(do=[{"kind": "gain", "talent": "Haste"}])], talents=[haste]))
    assert "Haste" in lane(driver, "Rook").splitlines()[0] and "Haste: Acts sooner." in driver.text
    assert "Haste: Acts sooner." in driver.press("i").text


def test_an_intent_says_whom_its_damage_falls_on():
    amounts = {"enemies": 6, "allies": 18, "self": 9}
    blast = [{"kind": "damage", "target": whom, "amount": n} for whom, n in amounts.items()]
    driver = table([harmless(do=blast), harmless("Wren"), harmless("Jay")])
    assert "6 damage, 18 to its allies," in driver.text and "loses 9 hull" in driver.text


@pytest.mark.parametrize(
    ("harms", "told"),
    [
        ([("Wren", "Blast", 4), ("Wren", "Blast", 2)], "You take 6 from Wren."),
        ([("Kestrel", "Wire", 2), ("Kestrel", "Wire", 2)], "You take 4 from Wire."),
        ([("Kestrel", "Wire", 2), ("Wren", "Blast", 2)], "You take 4."),
    ],
)
def test_a_shot_that_the_shields_stop_is_not_blamed_for_other_damage(harms, told):
    driver = next_round(table([enemy("Rook")]))
    shot = next(each for each in happened(driver, "attack") if each.ship == "Rook")
    log = [events.Triggered("Kestrel", 1, "Wire"), replace(shot, hit=True, damage=0)]
    log += [events.Damaged(ship, "Kestrel", 1, source, damage, 9) for ship, source, damage in harms]
    assert [each.text for each in recap(log, driver.bridge.view)] == [told]


@pytest.mark.parametrize(("dice", "second"), [(0, "Wren"), (40, "Rook")])
def test_a_second_gun_leaves_a_ship_that_the_first_will_put_out(dice, second):
    foes = [enemy("Rook", bulkheads=30), enemy("Wren", "10D", bulkheads=10)]
    driver = table(foes, effects=(*STEADY, Effect("hit", 40), Effect("dice", dice))).lay("KS", "QC", "9H")
    assert [driver.draft.plan.job(gun).target for gun in GUNS] == ["Wren", second]


@pytest.mark.parametrize(("dice", "jammed"), [(0, "Wren"), (40, "Rook")])
def test_a_jam_goes_to_a_ship_that_the_guns_will_not_stop(dice, jammed):
    foes = [enemy("Rook", bulkheads=30), enemy("Wren", "10D", bulkheads=10, intent={"bonus": {"dice": 2}})]
    driver = table(foes, effects=(*STEADY, Effect("hit", 40), Effect("dice", dice))).lay("KS", "9H")
    assert go_to(driver, "sensors").lay("QC").draft.plan.job("sensors").target == jammed


def test_a_lone_boss_has_its_picture_once_its_rules_have_been_read():
    playing, _ = autoplay.begin(run_scenario(), "1")
    playing.run.story = ""
    battles.begin(playing, Battle(ships=("Final Notice",)), [])
    assert "Every round costs you" in Driver(Session(playing, [])).text
    playing.fight.round = 2
    playing.fight.ships["Final Notice"].tags -= {"new_section"}
    driver = Driver(Session(playing, []))
    art = [row for row in driver.lines[1:9] if set(row[66:]) & set("▀▄█")]
    assert len(art) >= 3 and "1 of 3: " in driver.text


def test_a_status_granted_by_a_mark_is_listed_once():
    deck = ["KS", {"card": "QC", "marks": ["Iron"]}, "9H", "4S"]
    driver = table(player={"deck": deck}).lay("KS")
    assert "Ironclad" in driver.text and "gives Ironclad" not in driver.text
