"""Ships whose own rule counts their cards: the rules, Enter's plan, the expert's plan and the table."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.ai.fight_payoffs import Payoffs
from game.ai.planners import ExpertPlanner
from game.rules.cards import Card
from game.rules.choice import Verb
from game.rules.effects import Effect
from game.rules.fight import next_rank, plan_choices, planning
from game.rules.fight.plain_plan import plain_plan
from game.rules.fight.visibility import as_seen
from game.rules.station_rules import Want
from tests.fightui import tables
from tests.standard.bench import cards, effect, effects, fight, gun, lay, odds, plan, play, talent, them, us

BAD = replace(talent(effect("hit", -1), name="Passenger"), harmful=True)
COUNTS_UP = (effect("dice", 3, "one_up"), effect("steady"))
BAD_CARDS_WORK = (Effect("actions", per="bad"), effect("hand", 3))
SAVES_UP = (Effect("multiplier", 100, per="from_sleeve", every=3), effect("sleeve", 2))
RACES = (
    Effect("dice", 2, frozenset({"full"}), per="unlaid_suit"),
    effect("actions", 1, "full"),
    effect("hand", 3),
)


def enters(state):
    return plain_plan(as_seen(state, "player"), planning.empty_plan(state.player))


def experts(state):
    return ExpertPlanner(as_seen(state, "player"), Payoffs()).plan


PLANNERS = pytest.mark.parametrize("planner", [enters, experts])


def against_a_hulk(ship):
    return fight(ship, them("laser", hull=200))


def dice(state, helm, card="", **more):
    return odds(state, helm, f"fire laser>Them={card}", **more).jobs["laser"].gun.dice.count


@pytest.mark.parametrize(
    ("last", "helm", "count"),
    [("8D", "9H", 5), ("9D", "9H", 2), ("10D", "9H", 2), (None, "9H", 2), ("AD", "RJ", 2)],
)
def test_only_the_rank_just_above_last_rounds_counts_up(last, helm, count):
    state = against_a_hulk(us("laser", hand="KS 9H 6D RJ", has=COUNTS_UP))
    state.player.last_card = last and Card(last)
    assert dice(state, helm) == count


@PLANNERS
def test_a_ship_that_counts_up_takes_the_next_rank_and_keeps_the_one_after(planner):
    state = against_a_hulk(
        us("laser", hand="KS 10H 9H 4D", crew=3, has=COUNTS_UP, deck="KS 10H 9H 4D 2C 3C 4C 5C")
    )
    state.player.last_card = Card("8D")
    made = planner(state)
    assert (made.helm, planning.kept(state.player, made)) == (Card("9H"), (Card("10H"),))


@pytest.mark.parametrize("dealt", [1, 2, 3, 4, 5])
def test_the_chance_of_the_next_rank_is_that_of_every_deal_counted(dealt):
    ship = against_a_hulk(us("laser", has=COUNTS_UP)).player
    ship.hand, ship.deck, ship.discards = cards("9H"), cards("2C 3C"), cards("10S 10D 4C 5C")
    deals = list(combinations(ship.discards + ship.hand, max(0, dealt - 2)))
    expected = sum(any(card.rank == "10" for card in deal) for deal in deals) / len(deals)
    assert next_rank.chance_to_be_dealt(ship, Card("9H"), (), dealt) == pytest.approx(expected)
    assert next_rank.chance_to_be_dealt(ship, Card("9H"), cards("10H"), dealt) == 1


def liner():
    deck = cards("KS QH 9D 5D 4H", _5D=BAD, _4H=BAD)
    return against_a_hulk(us("laser", "cannon", "stub", "shields", deck=deck, crew=1, has=BAD_CARDS_WORK))


def test_each_bad_card_laid_works_a_station_and_a_good_one_does_not():
    state = liner()
    one = plan(state, "KS", "fire laser>Them=QH")
    assert [card.face for card in planning.cards_with_a_hand(state.player, one)] == ["5D", "4H"]
    assert (
        planning.free_hands(state.player, plan(state, "KS", "fire laser>Them=QH", "fire stub>Them=9D")) == -1
    )
    log = play(state, "KS", "fire laser>Them=QH", "fire cannon>Them=5D", "fire stub>Them=4H")
    assert sum(event.type == "attack" and event.ship == "Us" for event in log) == 3


@PLANNERS
def test_the_hands_that_cards_bring_are_all_used(planner):
    state = liner()
    made = planner(state)
    assert (len(made.jobs), planning.free_hands(state.player, made)) == (3, 0)


@PLANNERS
def test_a_sleeve_is_saved_up_and_then_laid_all_at_once(planner):
    deck = "KS QH 9D 8H JS 7D 6S 5H 4D 3S"
    state = against_a_hulk(us("laser", "cannon", deck=deck, has=SAVES_UP))
    assert len(planning.kept(state.player, planner(state))) >= 2
    play(state, "KS")
    saved = set(state.player.sleeve)
    assert len(saved) == 3 and saved <= set(planner(state).laid)


def test_enter_saves_no_more_cards_than_the_rule_pays_for():
    roomy = (*SAVES_UP, effect("sleeve", 4), effect("hand", 3))
    state = against_a_hulk(us("laser", "cannon", deck="KS QH 9D 8H JS 7D 6S 5H 4D 3S", has=roomy))
    assert all(job.card for job in enters(state).jobs if job.verb == "fire")


def racer():
    return against_a_hulk(us("laser", hand="AS JD 10D 9D 8H", crew=1, has=RACES))


@pytest.mark.parametrize(
    ("helm", "card", "speed", "count"),
    [("JD", "8H", "full", 6), ("JD", "10D", "full", 4), ("AS", "8H", "full", 2), ("JD", "8H", "cruise", 2)],
)
def test_cards_of_the_helms_suit_count_while_they_are_held_back(helm, card, speed, count):
    assert dice(racer(), helm, card, speed=speed) == count


@PLANNERS
def test_a_racer_holds_back_its_long_suit_at_a_full_run(planner):
    made = planner(racer())
    assert (made.speed, [card.suit for card in made.laid].count("diamond")) == ("full", 1)
    assert made.helm.suit == "diamond"


def test_a_plan_starts_at_a_full_run_only_if_that_is_free_and_the_engines_work():
    ship = racer().player
    assert planning.empty_plan(ship).speed == "full"
    assert planning.empty_plan(against_a_hulk(us("laser")).player).speed == "cruise"
    ship.harm("engines", "offline")
    assert planning.empty_plan(ship).speed == "slow"


def test_enter_launches_the_fighter_that_has_its_card():
    wing = [replace(gun(suit, dice=(1, 6)), wants=Want(effects(dice=3), suit)) for suit in ("club", "heart")]
    made = enters(against_a_hulk(us(*wing, hand="KS 9H", crew=1)))
    assert [(job.verb, job.what, job.card.face) for job in made.jobs] == [(Verb.FIRE, "heart", "9H")]


def test_the_cursor_stops_for_a_card_that_brings_a_hand():
    rule = (*tables.STEADY, Effect("actions", per="suits", every=3), Effect("hand", 3))
    driver = tables.table(effects=rule, crew=1).lay("KS", "QC")
    assert any("+1 hand: 9♥" in line for line in driver.lines)
    assert tables.laid(driver.lay("9H"))[tables.GUNS[1]] == "9H"


@pytest.mark.parametrize(("stat", "amount", "label"), [("dice", 2, "+2d"), ("multiplier", 100, "×2")])
def test_a_helm_card_shows_the_damage_that_it_would_add(stat, amount, label):
    rule = (*tables.STEADY, Effect(stat, amount, per="unlaid_suit"))
    assert "".join(tables.table(effects=rule).lines).count(label) == 2


def test_enter_commits_a_plan_that_turns_down_a_further_hand():
    state = liner()
    lay(state, plan(state, "KS", "fire laser>Them=QH"))
    assert plan_choices.default(state).verb is Verb.COMMIT
