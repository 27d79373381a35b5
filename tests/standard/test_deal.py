"""The hand, the helm, the sleeve, speed and the jump."""

from dataclasses import replace

import pytest

from game.rules import engine
from game.rules.abilities import Action
from game.rules.cards import faces
from game.rules.choice import Choice
from game.rules.fight import choices, events, planning
from game.rules.fight.plan import sets
from game.rules.scenario import Encounter, Entry, Goal
from tests.rules.build import every, only, voyage
from tests.standard.bench import (
    RULES,
    STATIONS,
    cards,
    do,
    effect,
    fight,
    lay,
    odds,
    plan,
    play,
    talent,
    them,
    trigger,
    us,
    with_effects,
)

DECK = "KS 9H 6D 4C AS QS JS 10S 9S 8S 7S 6S"
PASS, FAIL, RAISE, TWO_RAISES = 5, 4, (8, 1), (8, 5)


@pytest.mark.parametrize(
    ("crew", "piloting", "has", "dealt"),
    [
        (1, PASS, [], 2),
        (3, PASS, [], 4),
        (3, FAIL, [], 4),
        (1, RAISE, [], 3),
        (2, TWO_RAISES, [], 5),
        (1, PASS, [effect("hand", 2)], 4),
        (1, FAIL, [effect("hand", 2), effect("cards")], 4),
        (1, PASS, [effect("cards")], 3),
        (3, PASS, [effect("hand", -5)], 2),
        (3, PASS, [effect("hand", 50)], STATIONS.most_cards),
    ],
)
def test_the_hand_is_two_cards_and_one_for_each_raise_and_further_hand(crew, piloting, has, dealt):
    state = fight(us(hand=DECK, crew=crew, has=has), them(), piloting=piloting)
    assert faces(state.player.hand) == tuple(DECK.split()[:dealt])
    assert (state.phase, state.queue) == ("plan", ("Us",))


def test_a_ship_without_a_deck_is_lent_that_of_the_rules():
    state = fight(us(hand=""), them(deck=""))
    assert [ship.design.deck for ship in state.ships.values()] == [STATIONS.deck, STATIONS.other_deck]


def test_the_discards_are_shuffled_only_when_the_deck_runs_out():
    state = fight(us(hand="KS 9H 6D 4C 3C", crew=1), them(), rules=replace(RULES, effects=()))
    assert not every(play(state, "KS"), events.Shuffled)
    assert (faces(state.player.hand), faces(state.player.discards)) == (("6D", "4C"), ("9H", "KS"))
    assert only(play(state, "6D"), events.Shuffled) and state.player.hand[0].face == "3C"


@pytest.mark.parametrize(
    ("piloting", "has", "helms"),
    [
        (PASS, [], "KS 9H 6D 4C"),
        (FAIL, [], "9H"),
        (FAIL, [effect("steady")], "KS 9H 6D 4C"),
        (FAIL, [trigger("dealt", Action("draw"))], "9H"),
        (FAIL, [trigger("dealt", Action("discard", 3, pick="highest"))], "4C"),
        (FAIL, [effect("primed")], "KS 6D"),
    ],
)
def test_a_failed_check_leaves_the_helm_the_pilots_lower_card_or_the_sleeve(piloting, has, helms):
    state = fight(us(hand=DECK, has=has), them(), piloting=piloting)
    offered = {choice.what: why for choice, why in choices.offer(state).items() if choice.verb == "card"}
    assert [card for card, why in offered.items() if why is None] == helms.split()
    assert set(offered.values()) <= {None, "stuck"}


def test_a_card_that_the_helm_may_not_take_still_serves_at_a_station():
    state = fight(us("laser"), them(), piloting=FAIL)
    assert only(play(state, "9H", "fire laser>Them=KS"), events.Worked).card == "KS"


def test_a_hand_that_triggers_have_emptied_gets_one_card():
    state = fight(us(has=[trigger("dealt", Action("discard", 9))]), them())
    assert len(state.player.hand) == 1 and choices.default(state) == Choice("orders")


@pytest.mark.parametrize(
    ("helm", "band", "order"),
    [
        ("KS", "short", "Us Them"),
        ("9H", "medium", "Them Us"),
        ("6D", "long", "Them Us"),
        ("2D", "out", "Them Us"),
    ],
)
def test_the_helms_card_gives_the_order_and_the_range(helm, band, order):
    log = play(fight(us(hand="KS 9H 6D 2D"), them()), helm)
    assert (only(log, events.CardPlayed).range, list(only(log, events.TurnOrder).cards)) == (
        band,
        order.split(),
    )


def test_only_a_club_at_the_helm_brings_a_complication():
    at_helm, at_station = (
        play(fight(us("laser"), them("laser", card="5C")), helm, f"fire laser>Them={other}")
        for helm, other in (("4C", "KS"), ("KS", "4C"))
    )
    assert only(at_helm, events.Complication).ship == "Us" and not every(at_station, events.Complication)


def test_nothing_is_rolled_or_moved_until_the_commit_which_needs_a_helm():
    state = fight(us("laser", "shields"), them("laser"))
    before, commit = state.copy(), Choice("commit")
    lay(state, plan(state, "", "fire laser>Them=KS@engines", "shield=9H", speed="slow", sleeve="4C"))
    assert choices.offer(state)[commit] == "no_helm"
    lay(state, before.player.plan)
    assert (state.ships, state.shuffle) == (before.ships, before.shuffle)


@pytest.mark.parametrize(
    ("has", "asked", "kept"),
    [
        ([], "", "9H"),
        ([], "4C", "4C"),
        ([effect("sleeve")], "4C", "4C 9H"),
        ([effect("sleeve", 1, "spade")], "", "9H 6D"),
        ([effect("sleeve", 1, "heart")], "", "9H"),
        ([effect("sleeve", -1)], "", ""),
    ],
)
def test_the_sleeve_takes_what_is_put_there_and_then_the_highest_left(has, asked, kept):
    state = fight(us(hand=DECK, has=has), them())
    assert odds(state, "KS", sleeve=asked).kept == tuple(kept.split())
    play(state, "KS", sleeve=asked)
    assert faces(state.player.sleeve) == tuple(kept.split())


def test_a_sleeved_card_serves_next_round_at_the_helm_or_a_station():
    state = fight(us("laser", hand=DECK), them())
    play(state, "KS")
    assert only(play(state.copy(), "9H"), events.CardPlayed).sleeved
    assert only(play(state, "AS", "fire laser>Them=9H"), events.Worked).card == "9H"


@pytest.mark.parametrize(
    ("laid", "found"),
    [
        ("7S 7H", "pair"),
        ("7S 7S", "pair"),
        ("7S 8H", ""),
        ("9D 7S 8H", "run"),
        ("QD KS AH", "run"),
        ("AD 2S 3H", ""),
        ("2S 9S KS", "flush"),
        ("2S 9S KH", ""),
        ("2S 9S RJ", "flush"),
        ("7S 8H RJ", ""),
        ("BJ RJ", ""),
        ("7S 7H 8S 9S", "pair run flush"),
    ],
)
def test_the_sets_among_some_cards(laid, found):
    assert list(sets(cards(laid))) == found.split()


def test_a_set_counts_the_helm_and_the_stations_but_not_the_hand_or_the_sleeve():
    state = fight(us("laser", hand="KS KH KD 4C"), them(), rules=with_effects(effect("worth", 2, "set_pair")))
    assert not every(play(state.copy(), "KS", "fire laser>Them=4C", sleeve="KH"), events.SetMade)
    log = play(state, "KS", "fire laser>Them=KH")
    assert (only(log, events.SetMade).cards, only(log, events.Worked).worth) == (("KS", "KH"), 6 + 2)


def test_a_set_can_change_the_order_of_turns():
    rules = with_effects(effect("initiative", 15, "set_run"))
    state = fight(us("laser", "shields", hand="3S 4H 5D 9C"), them(card="AS"), rules=rules)
    log = play(state, "3S", "fire laser>Them=4H", "shield=5D")
    assert list(only(log, events.TurnOrder).cards) == ["Us", "Them"]


@pytest.mark.parametrize(("speed", "hands", "bonus"), [("slow", 3, 0), ("cruise", 3, 0), ("full", 2, 2)])
def test_speed_costs_a_hand_counts_in_the_next_check_and_starts_again_at_cruise(speed, hands, bonus):
    state = fight(us(), them())
    assert planning.free_hands(state.player, plan(state, "KS", speed=speed)) == hands
    log = play(state, "KS", speed=speed)
    assert only(log, events.SpeedSet).setting == speed and state.player.plan.speed == "cruise"
    assert only(log, events.Piloting).check.modifiers.get("faster", 0) == bonus


def test_only_the_speed_of_the_plan_has_its_tag():
    state = fight(us(has=[effect("ac", 5, "full"), effect("ac", 1, "cruise")]), them("laser"))
    assert only(play(state, "KS", speed="full"), events.Attack).ac == 15
    assert only(play(state, "KS"), events.Attack).ac == 11


@pytest.mark.parametrize(
    ("entry", "more", "why"),
    [
        (Entry(us(), faults={"engines": "offline"}), {}, "no_engines"),
        (us(), {"ambush": "player"}, "ambushed"),
    ],
)
def test_a_ship_that_cannot_cruise_is_slow_and_cannot_outrun(entry, more, why):
    state = fight(entry, them(), **more)
    offer = choices.offer(state)
    assert state.player.plan.speed == "slow"
    assert {offer[Choice(*words)] for words in (("speed", "cruise"), ("speed", "full"), ("outrun",))} == {why}


def test_no_more_stations_are_manned_than_there_are_hands():
    state = fight(us("laser", "shields", crew=1), them())
    do(state, Choice("shield"))
    offer = choices.offer(state)
    closed = Choice("fire", "laser", "Them"), Choice("speed", "full"), Choice("outrun")
    assert [offer[choice] for choice in closed] == ["no_crew"] * 3


@pytest.mark.parametrize(
    ("has", "marks"),
    [
        ([effect("actions", 1, "set_pair")], {}),
        ([effect("actions", 1, "spade")], {}),
        ([], {"_9H": talent(effect("actions"))}),
    ],
)
def test_a_station_can_be_manned_before_the_card_that_pays_for_its_hand(has, marks):
    has = [*has, effect("hand")]
    state = fight(us("laser", "shields", crew=1, has=has, deck=cards("9S 9H 4C", **marks)), them())
    assert len(every(play(state, "9S", "fire laser>Them=4C", "shield=9H"), events.Worked)) == 2


def test_a_job_whose_hand_never_came_goes_undone():
    state = fight(
        us("laser", "shields", crew=1, has=[effect("actions", 1, "set_pair")], hand="9S 9H"), them()
    )
    forecast = odds(state, "9S", "fire laser>Them", "shield")
    assert (forecast.hands, forecast.jobs["shields"].who) == (-1, "")
    assert only(play(state, "9S", "fire laser>Them", "shield"), events.Worked).station == "laser"


def test_the_jump_is_offered_with_the_hand_in_sight_and_spares_the_ship_the_round():
    encounters = (Encounter((Entry(them("laser")),)),)
    game = voyage(player=us("bulk drive"), rules=RULES, encounters=encounters, goal=Goal("escape"))
    engine.step(game, Choice("orders"), [])
    jump = next(choice for choice in engine.choices(game) if choice.verb == "jump")
    assert game.fight.player.hand and game.fight.phase == "plan"
    after, log = engine.apply(game, jump)
    assert only(log, events.FightEnded).reason == "jumped" and not every(log, events.Attack)
    game.fight.player.held = 2
    assert jump not in engine.choices(game) and after.fight is None
