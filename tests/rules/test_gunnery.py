import icepool
import pytest

from game.rules.choice import Choice
from game.rules.fight import availability, choices, events, forecast, rounds
from game.rules.parts import Crew
from tests.one_card import ONE_CARD
from tests.rules.build import CLASSIC, at_turn, do, every, near, only, pass_round, them, us


def closed(state, weapon, target="Them"):
    """Why a weapon cannot fire, or None."""
    offer = choices.offer(state)
    return next(why for c, why in offer.items() if c[:2] == ("fire", weapon) and c.target in ("", target))


def shot(state, weapon):
    return forecast.shot_odds(state.player, weapon, state.ships["Them"], "Ann")


def fire(state, weapon, *dice, who="Ann"):
    return do(state, "fire", weapon, "Them", who, dice=dice)


@pytest.mark.parametrize(
    ("weapon", "card", "speed", "bonus"),
    [
        ("twin lasers", "KH", "cruise", 2),
        ("twin lasers", "9H", "cruise", 0),
        ("twin lasers", "7H", "cruise", "too_far"),
        ("radium cannon", "3H", "cruise", -3),
        ("radium cannon", "2H", "cruise", "out_of_range"),
        ("heat seeking missiles", "JH", "slow", "too_far"),
        ("torpedoes", "KH", "cruise", -5),
        ("torpedoes", "9H", "cruise", -9),
        ("torpedoes", "9H", "slow", -7),
        ("torpedoes", "7H", "slow", "too_far"),
        ("missiles", "7H", "cruise", -9),
        ("missiles", "2H", "slow", "out_of_range"),
    ],
)
def test_range_and_snapfire(weapon, card, speed, bonus):
    state = at_turn(us(weapon), them(), cards=(card, "2C"), speed=speed)
    assert (closed(state, weapon) or sum(shot(state, weapon).modifiers.values())) == bonus


@pytest.mark.parametrize(
    ("rules", "mount", "fired_on", "result"),
    [
        (CLASSIC, "", False, "not_fired_on"),
        (CLASSIC, "", True, 0),
        (CLASSIC, "fixed ", True, "needs_advantage"),
        (ONE_CARD, "", False, 0),
        (ONE_CARD, "fixed ", True, "needs_advantage"),
    ],
)
def test_without_advantage(rules, mount, fired_on, result):
    state = at_turn(us(mount + "twin lasers"), them(), cards=("QH", "QS"), rules=rules)
    state.player.attackers = ("Them",) * fired_on
    assert (closed(state, "twin lasers") or sum(shot(state, "twin lasers").modifiers.values())) == result


def test_a_spade_is_an_attack_run_in_the_standard_rules_only():
    for rules, bonus in ((CLASSIC, 2), (ONE_CARD, 6)):
        state = at_turn(us("twin lasers"), them(), cards=("AS", "QD"), rules=rules)
        assert sum(shot(state, "twin lasers").modifiers.values()) == bonus


@pytest.mark.parametrize(
    ("dex", "face", "hit"), [(0, 11, False), (0, 12, True), (30, 1, False), (-30, 20, True)]
)
def test_a_shot_meets_the_ac_but_a_20_hits_and_a_1_misses(dex, face, hit):
    state = at_turn(us("twin lasers", crew=[Crew("Ann", dex)]), them())
    attack = only(fire(state, "twin lasers", face, *[1, 1] * hit), events.Attack)
    assert (attack.hit, attack.roll, attack.bonus, attack.ac) == (hit, face, dex + 2, 14)


@pytest.mark.parametrize(
    ("mount", "shields", "rolled", "damage"),
    [("", 0, 5, 5), ("fixed ", 0, 7, 7), ("", 2, 5, 1), ("", 3, 5, 0)],
)
def test_damage(mount, shields, rolled, damage):
    state = at_turn(us(mount + "twin lasers"), them(*["shields"] * shields))
    attack = only(fire(state, "twin lasers", 20, 2, 3), events.Attack)
    target = state.ships["Them"]
    assert (attack.rolled, attack.damage, target.hull, target.shaken) == (
        rolled,
        damage,
        32 - damage,
        damage > 0,
    )
    assert target.shielding == 2 * shields


@pytest.mark.parametrize(
    ("weapon", "dice", "damage", "left"),
    [("twin lasers", [19, 2, 3], 1, 2), ("twin lasers", [20, 2, 3], 5, 4), ("missiles", [19, 1, 1, 3], 5, 4)],
)
def test_standard_shields_strain_and_are_passed_by_a_20_and_by_ordnance(weapon, dice, damage, left):
    state = at_turn(us(weapon, crew=2), them("shields", "shields"), cards=("AH", "QD"), rules=ONE_CARD)
    assert only(fire(state, weapon, *dice), events.Attack).damage == damage
    assert state.ships["Them"].shielding == left


def test_a_weapon_fires_once_a_round_and_each_of_the_crew_acts_once():
    state = at_turn(us("twin lasers", "radium cannon", crew=2), them())
    fire(state, "twin lasers", 1)
    assert closed(state, "twin lasers") == "fired"
    assert {choice.who for choice in choices.offer(state)} == {"", "Bo"}


def test_ordnance_runs_out_in_the_standard_rules_only():
    for rules, reason in ((CLASSIC, None), (ONE_CARD, "no_ammo")):
        state = at_turn(us("torpedoes", crew=2), them(), rules=rules)
        state.player.spent = {"torpedoes": state.player.design.guns["torpedoes"].weapon.ammo - 1}
        fire(state, "torpedoes", 1)
        state.player.fired = ()
        assert closed(state, "torpedoes") == reason


@pytest.mark.parametrize("rules", [CLASSIC, ONE_CARD])
@pytest.mark.parametrize(
    ("weapon", "hull"), [("fixed quad lasers", 14), ("radium cannon", 9), ("torpedoes", 20)]
)
def test_hit_and_kill_odds_agree_with_icepool_and_with_rolls(rules, weapon, hull):
    state = at_turn(
        us(weapon, crew=[Crew("Ann", 6)]), them("shields", "shields"), cards=("AH", "QD"), rules=rules
    )
    state.ships["Them"].hull = hull
    name = weapon.removeprefix("fixed ")
    to_hit, dice = {
        "quad lasers": (2, 4 @ icepool.d6 + 4),
        "radium cannon": (1, 2 @ icepool.d10),
        "torpedoes": (-5, 4 @ icepool.d8),
    }[name]

    def damage(face, rolled):
        passes = rules is ONE_CARD and (face == 20 or name == "torpedoes")
        return min(hull, max(0, rolled - 4 * (not passes))) if face > 1 and face + 6 + to_hit >= 14 else 0

    expected, shown = icepool.map(damage, icepool.d20, dice), shot(state, name)
    assert (shown.kill, shown.damage) == pytest.approx(
        (float(expected.probability(hull)), float(expected.mean()))
    )

    attacks = []
    for _ in range(2000):
        trial, log = state.copy(), []
        trial.dice = state.dice
        rounds.perform(trial, Choice("fire", name, "Them", "Ann"), log)
        attacks.append(only(log, events.Attack))
    assert {attack.chance for attack in attacks} == {shown.hit}
    assert near(sum(attack.hit for attack in attacks), 2000, shown.hit)
    assert near(sum(attack.hull == 0 for attack in attacks), 2000, shown.kill)


def test_an_emp_disables_the_systems_picked_past_shields_and_repair():
    state = at_turn(us("heavy EMP cannon"), them("shields", "twin lasers"))
    assert only(fire(state, "heavy EMP cannon", 13), events.Attack).damage == 0
    for system, face in (("twin lasers", 1), ("sensors", 6), ("shields", 3)):
        do(state, "disable", system, dice=[face])
    target = state.ships["Them"]
    assert (target.hull, target.disabled) == (32, {"twin lasers": 12, "sensors": 17, "shields": 14})
    assert state.actor is target
    target.harm("sensors", "offline")
    assert availability.why_not_repair(target, "sensors") == "disabled"


@pytest.mark.parametrize(("dice", "rounds_lost"), [([4], 2), ([3, 2], 12)])
def test_a_standard_emp_ignores_armor_and_can_be_resisted(dice, rounds_lost):
    state = at_turn(us("EMP cannon"), them("armor"), cards=("AH", "QD"), rules=ONE_CARD, parting=False)
    assert only(fire(state, "EMP cannon", 11), events.Attack).ac == 14
    assert only(do(state, "disable", "sensors", dice=dice), events.Disabled).rounds == rounds_lost
    while "sensors" in state.ships["Them"].disabled:
        pass_round(state)
    assert state.round == 2 + rounds_lost


@pytest.mark.parametrize(
    ("rules", "chassis", "hull", "engines", "dice", "result"),
    [
        (CLASSIC, "small", 16, True, [1, 13], "captured"),
        (CLASSIC, "small", 16, True, [1, 14], "slipped"),
        (CLASSIC, "large", 1, True, [10, 10], "held"),
        (ONE_CARD, "small", 9, True, [10, 10], "held"),
        (ONE_CARD, "small", 8, True, [10, 10], "captured"),
        (ONE_CARD, "small", 16, False, [10, 10], "captured"),
    ],
)
def test_the_gravitic_beam(rules, chassis, hull, engines, dice, result):
    state = at_turn(us("gravitic beam"), them(chassis=chassis), rules=rules)
    target = state.ships["Them"]
    target.hull, target.faults = hull, {} if engines else {"engines": "offline"}
    assert only(fire(state, "gravitic beam", 20, *dice), events.Beam).result == result
    assert (target.status == "captured", target.held) == (result == "captured", 2 * (result == "held"))


def test_a_held_ship_cannot_outrun_until_the_end_of_the_next_round():
    state = at_turn(us("gravitic beam"), them())
    fire(state, "gravitic beam", 20, 20, 1)
    reasons = []
    for _ in range(3):
        reasons.append(availability.why_not_outrun(state.ships["Them"]))
        pass_round(state)
    assert reasons == ["held", "held", "not_full_run"]


def test_orders_move_on_to_another_target_after_a_kill():
    flier = them(chassis="flier")
    state = at_turn(us("quad lasers", "twin lasers", crew=2), flier, flier, cards=("AH", "QH", "JH"))
    assert {order.target for order in choices.odds(state, Choice("orders")).orders} == {"Them 1"}
    attacks = every(do(state, "orders", dice=[20, 6, 6, 6, 6, 1]), events.Attack)
    assert [attack.target for attack in attacks] == ["Them 1", "Them 2"]


def test_orders_promise_no_more_damage_than_the_enemy_has_hull():
    state = at_turn(us("quad lasers", "quad lasers", "quad lasers", crew=3), them())
    state.ships["Them"].hull = 2
    odds = choices.odds(state, availability.ORDERS)
    assert sum(choices.odds(state, order).damage for order in odds.orders) > 2
    assert odds.damage == 2
