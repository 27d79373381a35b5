"""Each rule of the ladder that acts in a fight, shown on the bench. No test repeats a figure of one."""

from dataclasses import replace

import pytest

from game.ai.planners import myopic_plan
from game.rules.fight import events, hands, planning
from game.rules.fight.visibility import as_seen
from game.rules.scenario import Entry
from tests.standard.bench import fight, odds, plan, play, them, us
from tools.builtin import CONTENT

LEVELS = {level.name: level for level in CONTENT.run.ladder}
DECK = "KS KH 9S 9D QS JH 8C 4D AS 7H 6D 5C"


def under(name, design, side="player"):
    return replace(design, traits=getattr(LEVELS[name], side).talents) if name else design


def hull_lost(ship):
    return ship.max_hull - ship.hull


@pytest.mark.parametrize(("card", "less"), [("9S", False), ("9D", True)])
def test_wrong_window_spares_a_gun_with_the_card_that_it_wants(card, less):
    def damage(name):
        state = fight(under(name, us("laser", hand=DECK)), them(hull=200))
        play(state, "KH", f"fire laser>Them={card}", d6=6, d8=5)
        return hull_lost(state.ships["Them"])

    assert (damage("Wrong Window") < damage("")) == less
    assert damage("Wrong Window") <= damage("")


def second_round(name, **more):
    """The player holds Q♠ J♥ 8♣ 4♦ and a sleeved K♥, and last round's helm card was K♠."""
    state = fight(under(name, us("laser", hand=DECK)), them(), **more)
    play(state, "KS", sleeve="KH")
    return state


def test_storage_charges_slow_only_a_helm_card_from_the_sleeve():
    def cost(helm):
        states = map(second_round, ("", "Storage Charges"))
        plain, ruled = (planning.in_force(state.player, plan(state, helm)) for state in states)
        return plain.initiative - ruled.initiative

    assert cost("QS") == 0 < cost("KH")


def test_known_habits_cost_hull_for_last_rounds_suit():
    def cost(helm):
        plain, ruled = (odds(second_round(name), helm).take for name in ("", "Known Habits"))
        return ruled - plain

    assert cost("JH") == 0 < cost("QS")


@pytest.mark.parametrize(("card", "costs"), [("QS", True), ("KH", False)])
def test_unlawful_assembly_costs_hull_for_three_of_a_suit(card, costs):
    state = fight(under("Unlawful Assembly", us("laser", "shields", hand="KS 9S QS KH")), them())
    play(state, "KS", "fire laser>Them=9S", f"shield={card}")
    assert (hull_lost(state.player) > 0) == costs


def test_death_duties_are_paid_on_a_kill():
    state = fight(under("Death Duties", us("laser", hand=DECK)), them(hull=1), them(name="Other"))
    play(state, "KS", "fire laser>Them=9S")
    assert [mark.name for card in state.player.hand for mark in card.marks] == ["Summons"]


def test_red_tape_comes_with_a_reshuffle():
    state = fight(under("Red Tape", us(hand="KS KH 9S 9D QS")), them())
    log = play(state, "KS")
    assert [event.mark for event in log if isinstance(event, events.Planted)] == ["Paperwork"]


@pytest.mark.parametrize(("card", "more"), [("AS", True), ("10D", False)])
def test_seniority_helps_only_a_boss_that_acts_first(card, more):
    def damage(name):
        state = fight(us(hand=DECK, hull=200), under(name, them("laser", card=card), "bosses"))
        play(state, "KS", d6=5)
        return hull_lost(state.player)

    assert (damage("Seniority") > damage("")) == more


def test_a_wounded_ship_loses_its_no_claims_bonus():
    ship = under("No-Claims Bonus", us(hand=DECK))
    whole, wounded = (fight(Entry(ship, hull), them()).player for hull in (40, 25))
    assert len(wounded.hand) < len(whole.hand)


def test_distraint_of_every_card_still_leaves_a_round_to_play():
    (rule,) = LEVELS["Distraint"].player.talents
    thrice = replace(rule, triggers=tuple(replace(rule.triggers[0], every=1) for _ in range(3)))
    state = fight(replace(us("laser", hand=DECK, crew=1), traits=(thrice,)), them())
    held = hands.held_cards(state.player)
    assert len(held) <= 1
    assert myopic_plan(as_seen(state, "player")).helm in held
