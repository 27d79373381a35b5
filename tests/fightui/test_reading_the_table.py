"""What the table shows: intents and their answers, the forecast, the round's playout and its replay."""

import random
import re
from dataclasses import replace

import pytest

from game.rules.abilities import Action, Talent, Trigger
from game.rules.cards import Card
from game.rules.effects import Effect
from game.storage.playback import Playback
from game.ui.art.card_art import small_card
from game.ui.fight.short_words import amount
from game.ui.review.replay_page import ReplayPage
from game.words import threats, wants
from game.words.terms import percent
from game.words.voyage.travel_words import jump_now
from tests.fightui.seats import happened, line, sit, with_enemies, with_player
from tests.fightui.tables import GUNS, HAND, STEADY, enemy, game, go_to, laid, lane, table
from tests.shell.screens import prose
from tools.builtin import CONTENT
from tools.driver import Driver
from tools.monkey import check

SIZES = [(80, 24), (100, 32), (140, 45)]
DEADLY = (*STEADY, Effect("hit", 99), Effect("damage", 99))


def with_talent(talent, **options):
    base = game(**options)
    return with_player(base, traits=(*base.player.design.traits, talent))


def boss(rule=None):
    base = game([enemy("Keep", phases=["Gate", "Tower"])])
    (entry,) = base.encounters[0].enemies
    first, second = entry.design.phases
    design = replace(entry.design, phases=(replace(first, rule=rule), second))
    return with_enemies(base, [replace(entry, design=design)])


def frames(driver):
    while driver.shell.animating:
        yield driver.wait(0.05).text


@pytest.mark.parametrize("size", SIZES)
def test_an_intent_gives_its_shot_and_its_answer_and_changes_once_answered(size):
    driver = table(size=size).lay("KS")
    (shot,) = driver.draft.odds.ships["Rook"].guns
    rook = driver.bridge.view.fight.ships["Rook"]
    assert threats.shot(shot) in lane(driver, "Rook")
    assert f"helm {threats.stand_off(rook.rules, rook.intent)}" in lane(driver, "Rook")
    assert "✓ out of reach" in lane(go_to(driver, "helm").lay("4S"), "Rook")
    assert "✓ jammed" in lane(go_to(driver, "sensors").lay("QC"), "Wren")


def test_spoiling_needs_a_higher_card_until_the_helm_has_one():
    driver = table().lay("9H")
    assert "beat 10♦ and deal 3" in lane(driver, "Wren")
    go_to(driver, "helm").lay("KS", "4S")
    assert "stop it: deal 3" in lane(driver, "Wren")
    assert f"stop {percent(1 - driver.draft.odds.ships['Wren'].acts)}" in lane(driver, "Wren")


def test_a_system_that_will_be_broken_is_not_told_as_the_enemys_own():
    breaks = {"kind": "break", "amount": 1, "target": "other"}
    rook = enemy("Rook", intent={"fires": [], "then": {"name": "pounces", "do": [breaks]}})
    assert "pounces: knocks out 1 system" in table([rook], size=(140, 45)).text


def test_what_comes_next_round_is_told_with_its_dice():
    driver = table([enemy("Rook", intent={"fires": [], "then": {"name": "lets fly", "fires": ["all"]}})])
    damage = driver.bridge.view.fight.ships["Rook"].design.guns["twin lasers"].weapon.damage
    assert f"next round, lets fly: {damage.count}d{damage.sides}" in driver.text


@pytest.mark.parametrize("size", SIZES)
def test_the_forecast_is_that_of_the_plan(size):
    driver = table(size=size, player={"hull": 6}).lay("9H", "KS", "QC")
    odds = driver.draft.odds
    assert 0 < odds.death < 1
    assert all(text in line(driver, "Lose") for text in (amount(odds.take), f"death {percent(odds.death)}"))
    assert f"kill {percent(odds.ships['Wren'].out)}" in lane(driver, "Wren")


def test_a_station_names_the_cards_that_it_wants_and_a_gun_why_it_is_wasted():
    driver = go_to(table(hand=("KS", "QC", "9H", "2S")), "shields")
    column = line(driver, "HELM").index("shields")
    assert any(row[column:].startswith("9♥") for row in driver.lines)
    assert "✓" in line(driver, "sleeve")
    go_to(go_to(driver, "helm").lay("2S"), GUNS[0]).lay("KS")
    assert "Wasted. Out of range" in go_to(driver, GUNS[0]).text


def test_a_set_is_hinted_in_the_hand_and_shown_once_it_forms():
    driver = table(hand=("KS", "KH", "9H", "4D"), size=(140, 45))
    assert "pair" in driver.lay("KS").lines[driver.lines.index(line(driver, "sleeve")) - 1]
    assert driver.lay("KH").text.count("▀pair▀") == 2
    assert wants.pays(driver.bridge.view.rules, "pair") in driver.text


def test_what_is_unseen_is_never_shown_as_safe():
    blind = table(player={"faults": {"damaged": ["sensors"]}}).lay("4S")
    assert "face down" in lane(blind, "Rook")
    assert "✓" not in lane(blind, "Rook")
    stalked = table([enemy("Spy", hidden=True)], effects=(*STEADY, Effect("scan", -99))).lay("4S")
    assert "1 ship in hiding" in stalked.text
    assert "Spy" not in stalked.text + stalked.press("i").text
    for driver in (blind, stalked.press("i")):
        assert f"Lose {amount(driver.draft.odds.take)}?" in driver.text
        assert driver.draft.odds.take > 0


def test_a_mine_a_status_and_a_boss_rule_are_plain_to_see():
    mine = Talent("Burr", (), "Lay it or bleed.", (Trigger("held", (Action("damage", 2),)),))
    dazed = Talent("Dazed", (Effect("hit", -1),), "-1 to hit.")
    base = boss(Talent("Curfew", (), "Nobody sings."))
    curse = Talent("curse", (), triggers=(Trigger("fight_start", (Action("gain", talent=dazed),)),))
    deck = tuple(Card("4S", marks=(mine,)) if card.face == "4S" else card for card in base.player.design.deck)
    text = prose(sit(with_player(base, deck=deck, traits=(*base.player.design.traits, curse))))
    assert all(
        each in text for each in ("4♠ Burr: Lay it or bleed.", "Dazed", "Gate, 1 of 2: Nobody sings.", "◆◆")
    )


@pytest.mark.parametrize("size", SIZES)
def test_four_enemies_and_two_allies_are_whole(size):
    names = ["Rook", "Wren", "Kite", "Crow"]
    foes = [enemy(name, intent={"spoiled_by": 11 + n}) for n, name in enumerate(names)]
    driver = table(foes, allies=[enemy("Tug"), enemy("Mule")], size=size).lay("KS")
    for n, name in enumerate(names):
        assert threats.shot(driver.draft.odds.ships[name].guns[0]) in lane(driver, name)
        assert f"deal {11 + n}" in lane(driver, name)
    for name in ("Tug", "Mule"):
        below = driver.lines[driver.lines.index(line(driver, f"♠ {name}")) + 1]
        assert percent(driver.draft.odds.ships[name].guns[0].hit) in below[:30]


def test_a_swarm_scrolls_to_the_target_and_counts_the_rest():
    driver = table([enemy(f"Gnat {letter}") for letter in "ABCDEFGHIJK"])
    assert "more, which the forecast counts" in driver.text
    for _ in range(11):
        assert driver.press("t").draft.target in driver.text


def test_the_deck_can_be_seen_and_an_enemys_only_once_scanned():
    driver = table([enemy("Rook")], effects=(*STEADY, Effect("scan", 99)), size=(80, 40))
    assert "3 ♥ 2 ♥" in driver.press("i").text
    assert "A scan would show" in driver.text
    go_to(driver.press("i").lay("KS"), "sensors").press(" ", "e")
    assert "next card: J♠ opens fire" in prose(driver)
    assert "deck      J ♠" in driver.press("i").text


def test_the_numbers_open_each_shot_of_both_sides():
    driver = table(size=(80, 50)).lay("KS", "4S").press("x")
    assert f"+{driver.draft.odds.jobs[GUNS[0]].worth} card" in driver.text
    assert "Rook, twin lasers" in driver.text


def test_the_jump_is_priced_and_a_key_away():
    driver = table()
    assert f"safe in 5  j jump  {jump_now(driver.bridge.view)}" in driver.lines[0]
    assert driver.press("j").bridge.tab == "map"


def test_a_hint_is_shown_with_the_whole_table():
    driver = table(hints=[{"phase": "plan", "round": 1, "text": "Mind the Rook. " * 12}])
    assert prose(driver).count("Mind the Rook.") == 12
    assert all(text in driver.text for text in ("HELM", "stop it", "Lose"))


def test_a_round_plays_out_station_by_station_and_hides_its_end():
    driver = table(hand=("KS", "KH", "QC", "4S"), animation=True).wait(1).lay("KS", "KH")
    shown = list(frames(go_to(driver, "sensors").lay("QC").press("e")))
    firsts = [
        next(n for n, text in enumerate(shown) if word in text) for word in ("A PAIR", "JAMMED", "► K ♥")
    ]
    assert firsts == sorted(firsts)
    (shot,) = [event for event in happened(driver, "attack") if event.ship == "Kestrel"]
    result = f"hit {shot.damage}" if shot.hit else "miss"
    assert result not in shown[firsts[-1]]
    assert any(result in text for text in shown)
    assert "ROUND 1" in shown[firsts[-1]]
    assert "ROUND 2" in shown[-1]


def test_a_key_only_skips_the_round_and_another_shows_it_again():
    driver = table(animation=True).wait(1).press("enter", "enter", "1")
    assert (driver.shell.animating, laid(driver)) == (False, {})
    assert "ROUND 1" in driver.press("v").lines[0]


def test_a_fallen_section_is_an_event_and_the_next_round_shows_the_loss():
    base = with_player(boss(), traits=(Talent("knack", DEADLY),))
    driver = sit(base, animation=True).wait(1).press("enter", "enter")
    assert "A SECTION FALLS" in "".join(frames(driver))
    assert "Tower, 2 of 2" in driver.text
    assert f"-{driver.bridge.view.fight.ships['Keep'].lost_before}" in lane(driver, "Keep")


def test_the_last_round_stays_on_the_table_under_the_result():
    driver = table([enemy("Rook")], effects=DEADLY).press("enter", "enter")
    assert "V I C T O R Y" in driver.text
    assert "K ♠" in driver.text


def test_a_trigger_asks_for_a_card_and_the_plan_is_laid_from_the_rest():
    driver = sit(with_talent(Talent("Tithe", (), triggers=(Trigger("dealt", (Action("discard"),)),))))
    assert "Pick a card to discard" in driver.text
    assert "discards the 9♥" in prose(driver.press("left"))
    assert [card.face for card in driver.press("1").draft.cards] == list(HAND[1:])


def test_a_replay_steps_by_rounds_and_shows_each_committed_plan():
    driver, plans = table(effects=(*STEADY, Effect("hit", -99), Effect("ac", 99))), []
    for _ in range(3):
        plans.append(driver.press("2", "enter").draft.plan)
        driver.press("enter")
    viewer = Driver(animation=True)
    viewer.shell.push(ReplayPage(viewer.shell, Playback(driver.bridge.session.replay()), 1, {1: "A slip."}))
    assert "A slip." in viewer.settle().text
    assert [viewer.draft.plan, viewer.press("right").draft.plan, viewer.press("right").draft.plan] == plans
    assert viewer.press("left").draft.plan == plans[1]


KEYS = [*["enter"] * 4, *"1234567tpse iwdxv", "backspace", "up", "left", "right", "right"]


@pytest.mark.parametrize("foes", [1, 3, 6])
def test_random_keys_clicks_and_sizes_break_nothing(foes):
    dice = random.Random(foes)
    ships = [enemy(f"幽霊船 [b]{n}", hidden=n == 2) for n in range(foes)]
    guns = ["EMP cannon", "gravitic beam", "fixed missiles", f"twin lasers x{foes}"]
    driver = table(ships, guns=guns, effects=[Effect("ac", 5)], allies=[enemy("Tug")], animation=True)
    session = driver.bridge.session
    for _ in range(250):
        if not session.view.fight:
            break
        if (luck := dice.random()) < 0.65:
            driver.press(dice.choice(KEYS))
        elif luck < 0.8:
            driver.click(*dice.choice(driver.canvas.hotspots)[:2])
        elif luck < 0.95:
            driver.wait(dice.random())
        else:
            driver.resize(dice.randint(80, 170), dice.randint(24, 55))
        check(driver.canvas)
        if driver.page is not driver.bridge or driver.bridge.tab == "map":
            driver.press("esc")
    assert any(move == "commit" for move, _ in session.moves)


def test_a_new_run_shows_each_ships_deck_and_rule():
    driver = Driver()
    driver.shell.settings.all_open = True
    driver.press("2")
    for start in CONTENT.run.starts:
        sheet = " ".join(" ".join(line[30:-1] for line in driver.lines).split())
        assert " ".join(start.design.traits[0].text.split()) in sheet
        assert all(small_card(card)[0] in driver.text for card in start.design.deck)
        driver.press("down")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("moment", ["round_start", "dealt"])
def test_the_threats_can_be_read_while_a_trigger_asks_for_a_card(size, moment):
    asks = Talent("Test", (), triggers=(Trigger(moment, (Action("draw", 2), Action("rank"))),))
    driver = sit(with_talent(asks), size)
    assert "Pick a card to raise" in driver.text and "sensors would show" not in driver.text
    assert bool(re.search(r"\d+% 2d6", driver.text)) == (moment == "dealt")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("guns", range(1, 6))
def test_a_laid_cards_worth_is_never_cut_to_a_smaller_figure(size, guns):
    driver = table(effects=(*STEADY, Effect("worth", 11)), guns=["laser cannon"] * guns, size=size)
    go_to(driver.press("1"), "sensors").press("2")
    worth = driver.draft.rules.boost(driver.draft.plan, driver.draft.plan.job("sensors")).worth
    assert worth > 9
    assert not re.search(rf"\+{worth // 10}(?![\d%])(?! (hit|die))", "\n".join(driver.lines[8:-6]))
