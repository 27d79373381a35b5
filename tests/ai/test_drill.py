"""The drill values any change to a design by trying it, and a fight is sized up by what it finds."""

import os
import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import pytest

from game.ai import autoplay
from game.ai.damage_race import Race
from game.ai.drill import measured
from game.ai.drill.deal_odds import HandOdds, picks
from game.ai.fight_payoffs import Payoffs
from game.ai.planners import ExpertPlanner
from game.ai.ship_strength import StrengthScale
from game.ai.voyage_gains import VOYAGE_STATS, voyage_gains
from game.rules import engine
from game.rules.abilities import Action, Talent, Trigger
from game.rules.cards import Card, another
from game.rules.design import Design
from game.rules.effects import Effect
from game.rules.fight.plan import sets
from game.rules.parts import Crew, Fitting
from game.rules.scenario import Encounter, Entry, Scenario
from game.rules.vocabulary import ACTIONS, COUNTS, MOMENTS, STATS, TAGS
from tools import fit_worths
from tools.builtin import CONTENT
from tools.practice_fights import CAMPAIGN, RUN, STARTS, enemies_of, squads_of, varied_design

ENEMIES = enemies_of(squads_of(0))
SCALE = StrengthScale(RUN.rules, ENEMIES)
EVEN = "AS JS 9S 4S QH 10H 7H 4H KD 9D 6D 3D QC 10C 7C 5C"
CLUBS = "AC JC 9C 4C QH 10H 7H 4H KD 9C 6C 3D QC 10C 7C 5C"


def ship(cards=EVEN, parts=("quad lasers", "radium cannon", "shields", "shields"), crew=3):
    deck = []
    for face in cards.split():
        deck.append(another(face, deck))
    fittings = tuple(Fitting(CONTENT.parts.get(name) or CAMPAIGN.upgrade[name][1]) for name in parts)
    hands = tuple(Crew(f"Hand {n}", 5, 3, 8) for n in range(crew))
    return Design("Ship", CONTENT.chassis["large"], fittings, hands, veteran=True, deck=tuple(deck))


def effect(stat, amount=1, *when, harmful=False, **more):
    return Talent("Test", (Effect(stat, amount, frozenset(when), **more),), harmful=harmful)


def trigger(on, *actions, when=()):
    return Talent("Test", (), triggers=(Trigger(on, actions, frozenset(when)),))


def having(design, talent):
    return replace(design, traits=(*design.traits, talent))


def marked(design, face, mark):
    return replace(
        design, deck=tuple(c._replace(marks=(mark,)) if c.face == face else c for c in design.deck)
    )


def without(design, *faces):
    return replace(design, deck=tuple(card for card in design.deck if card.face not in faces))


def gain(before, after):
    return SCALE.strength(after) - SCALE.strength(before)


def worth(design, talent):
    return gain(design, having(design, talent))


@pytest.mark.parametrize(
    ("table", "names"),
    [
        (measured.STATS, STATS),
        (measured.ACTIONS, ACTIONS),
        (measured.TAGS, TAGS),
        (measured.MOMENTS, MOMENTS),
    ],
)
def test_the_measured_table_has_the_whole_vocabulary(table, names):
    assert set(table) == set(names), "Run python -m tools.fit_worths --missing"


def test_the_command_measures_what_helps_and_what_does_nothing():
    fights = fit_worths.PairedFights(4)
    assert fights.worth(effect("ac", 30)) > 0
    assert fights.worth(effect("markup", 30)) == 0


def test_the_chances_of_a_deal_are_those_of_every_hand_counted():
    faces = ["2C", "3C", "4D", "4C", "9S", "9H", "JC", "QD", "KS"]
    hands = list(combinations(range(len(faces)), 4))
    best = [sum(max(hand) == at for hand in hands) / len(hands) for at in range(len(faces))]
    assert picks([4 / 9] * 9, range(9)) == pytest.approx(best)
    odds, holding = HandOdds(faces, 4), [[Card(faces[at]) for at in hand] for hand in hands if 3 in hand]
    for kind, chance in (("pair", odds.pair("4C")), ("flush", odds.flush("4C"))):
        made = [
            sets(tuple(c for c in hand if c.rank == "4" or kind == "flush")).get(kind, ()) for hand in holding
        ]
        assert chance == pytest.approx(sum(Card("4C") in each for each in made) / len(holding))


@pytest.mark.parametrize("start", STARTS, ids=lambda start: start.name)
@pytest.mark.parametrize("stat", ["hit", "damage", "ac", "shields", "dice", "worth", "mend", "piloting"])
def test_more_of_a_good_stat_is_better_and_less_is_worse(start, stat):
    less, more, most = (worth(start, effect(stat, amount)) for amount in (-1, 1, 3))
    assert less <= 0 < more < most


@pytest.mark.parametrize("tag", sorted(set(TAGS) - {"here", "at_helm", "new_section"}))
def test_no_tag_is_worth_nothing_to_a_ship_that_can_meet_it(tag):
    guns = {"ordnance": "missiles", "emp": "EMP cannon", "beam": "gravitic beam", "radium": "radium cannon"}
    design = ship(
        EVEN + " RJ 2S 3S 5S", (guns.get(tag, "radium cannon" if tag == "long" else "quad lasers"),)
    )
    design = marked(marked(design, "AS", effect("scan")), "JS", effect("scan", -1, harmful=True))
    if tag == "fixed":
        design = replace(design, fittings=(replace(design.fittings[0], mount="fixed"),))
    if tag == "target_larger":
        design = replace(design, chassis=CONTENT.chassis["small"])
    if tag in ("emp", "beam"):
        design = replace(design, fittings=(*design.fittings, Fitting(CONTENT.parts["laser cannon"])))
    assert worth(design, effect("ac" if tag == "out" else "hit", 6, tag)) > 0


@pytest.mark.parametrize("count", sorted(set(COUNTS) - {"copies", "growth", "stopped", "hull_left"}))
def test_every_count_raises_what_scales_by_it(count):
    cards = {"thin": EVEN.removesuffix(" 7C 5C"), "thick": EVEN + " 8S 8H"}.get(count, EVEN)
    design = ship(cards, ("quad lasers", "gravitic beam"))
    design = marked(marked(design, "AS", effect("scan")), "JS", effect("scan", -1, harmful=True))
    assert worth(design, effect("damage", 3, per=count)) > 0


def test_a_talent_that_grows_is_worth_more_the_faster_it_does():
    def growing(amount):
        return replace(effect("damage", per="growth"), triggers=(Trigger("hit", (Action("grow", amount),)),))

    assert 0 < worth(ship(), growing(1)) < worth(ship(), growing(3))


@pytest.mark.parametrize(
    ("action", "sign"),
    [
        (Action("damage", 3, "enemies"), 1),
        (Action("damage", 3), -1),
        (Action("mend", 3), 1),
        (Action("fire"), 1),
        (Action("draw"), 1),
        (Action("break"), -1),
        (Action("gain", talent=effect("hit", 4), rounds=1), 1),
        (Action("gain", target="enemies", talent=effect("hit", 4), rounds=1), -1),
    ],
)
def test_a_trigger_is_worth_what_it_does_as_often_as_it_goes_off(action, sign):
    always, seldom = (worth(ship(), trigger("card", action, when=when)) for when in ((), ("wounded",)))
    assert sign * always > sign * seldom > 0


@pytest.mark.parametrize(("target", "sign"), [("enemies", 1), ("self", -1)])
def test_damage_by_the_hull_left_is_worth_more_the_larger_its_share(target, sign):
    fifth, tenth = (
        worth(ship(), trigger("card", Action("damage", 1, target, per="hull_left", every=every)))
        for every in (5, 10)
    )
    assert sign * fifth > sign * tenth > 0


@pytest.mark.parametrize(
    "talent",
    [
        effect("damage", 6, "club"),
        effect("dice", 2, "laid_club"),
        effect("damage", 3, per="clubs"),
        trigger("hit", Action("damage", 6, "other"), when=["laid_club"]),
    ],
)
def test_a_club_talent_is_worth_more_with_more_clubs_and_makes_a_club_worth_more(talent):
    assert worth(ship(CLUBS), talent) > worth(ship(), talent) + 0.02
    plain, clubbed = ship(), ship(EVEN.replace("9D", "9C"))
    assert gain(having(plain, talent), having(clubbed, talent)) > gain(plain, clubbed)


@pytest.mark.parametrize(
    ("tag", "cards"), [("set_flush", EVEN.replace("D", "S")), ("set_pair", "AS AH QS QC 9S 9H 9D 4S 4H 4D")]
)
def test_a_talent_for_a_set_is_worth_more_to_a_deck_that_makes_it(tag, cards):
    talent = effect("multiplier", 60, tag)
    assert worth(ship(cards), talent) > worth(ship(), talent) + 0.02


def test_a_multiplier_adds_more_damage_to_a_stronger_gun():
    def added(gun):
        design = ship(parts=(gun,))
        return (
            SCALE.average_round(having(design, effect("multiplier", 50))).fire
            - SCALE.average_round(design).fire
        )

    assert added("twin radium cannons") > 1.5 * added("laser cannon") > 0


def test_thinning_pays_more_for_a_deck_with_a_good_card_and_costs_if_that_goes():
    plain, good = ship(), marked(ship(), "AS", effect("multiplier", 150, "here"))
    assert gain(good, without(good, "3D", "5C")) > gain(plain, without(plain, "3D", "5C")) > 0
    assert gain(good, without(good, "AS")) < gain(plain, without(plain, "AS")) < 0


@pytest.mark.parametrize("name", CAMPAIGN.marks)
def test_each_bad_mark_costs_and_no_good_one_does_much(name):
    mark, design = CAMPAIGN.marks[name], ship()

    def best(mark):
        return max(gain(design, marked(design, face, mark)) for face in ("JS", "3D"))

    # Whether a mark is worth a price in hull is a matter of its figures, so the two are rated apart.
    prices = [t for t in mark.triggers if [(a.kind, a.target) for a in t.do] == [("damage", "self")]]
    free = replace(mark, triggers=tuple(t for t in mark.triggers if t not in prices))
    assert best(mark) < 0.005 if mark.harmful else best(free) > -0.005
    assert not prices or best(mark) < best(free)


def test_crew_guns_armor_and_hull_all_count():
    design = ship(crew=2)
    better = [
        ship(crew=3),
        ship(parts=("quad lasers", "twin radium cannons", "shields", "shields"), crew=2),
        replace(design, fittings=(*design.fittings, Fitting(CONTENT.parts["armor"]))),
        replace(design, chassis=replace(design.chassis, hull=40)),
    ]
    assert all(gain(design, each) > 0.03 for each in better)
    assert (
        gain(design, replace(design, fittings=(*design.fittings, Fitting(CONTENT.parts["cargo berth"])))) == 0
    )


@pytest.mark.parametrize("start", STARTS, ids=lambda start: start.name)
def test_the_best_way_is_about_the_best_of_them_all(start):
    mark = effect("dice", 2, "here")
    for change in (without, lambda design, face: marked(design, face, mark)):
        variants = [change(start, card.face) for card in start.deck]
        (place, strength), (_, second) = SCALE.best_ways(variants)
        assert second <= strength == SCALE.strength(variants[place])
        assert strength > max(map(SCALE.strength, variants)) - 0.02


@pytest.mark.parametrize("start", STARTS, ids=lambda start: start.name)
def test_a_design_near_a_known_one_is_rated_about_as_in_full(start):
    shielded = replace(start, fittings=(*start.fittings, Fitting(CONTENT.parts["shields"])))
    assert SCALE.strength_near(shielded, start) == pytest.approx(SCALE.strength(shielded), abs=0.02)
    for design in (start, having(start, effect("dice", 2, "set_pair")), without(start, start.deck[0].face)):
        assert SCALE.strength_near(design, start) == SCALE.strength(design)


def test_a_strength_owes_nothing_to_what_was_tried_before_or_to_the_process():
    designs = [varied_design(number) for number in range(6)]
    fresh = StrengthScale(RUN.rules, ENEMIES)
    found = [fresh.strength(design) for design in reversed(designs)][::-1]
    assert found == [SCALE.strength(design) for design in designs]
    code = "from tools.fit_worths import *; print([SCALE.strength(varied_design(n)) for n in range(6)])"
    env = os.environ | {"PYTHONHASHSEED": "7"}
    told = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, env=env, check=True)
    assert told.stdout.strip() == str(found)


@pytest.mark.parametrize(
    "design",
    [ship("2C", ()), ship("RJ BJ", crew=1), ship(" ".join([EVEN] * 6), ("quad lasers",) * 100, crew=50)]
    + [
        having(ship(), effect(stat, amount))
        for stat in ("actions", "hand", "ac", "damage")
        for amount in (-100, 100)
    ],
)
def test_an_outlandish_ship_has_a_strength(design):
    assert abs(SCALE.strength(design)) < 20


@pytest.mark.parametrize("stat", sorted(VOYAGE_STATS))
def test_each_voyage_stat_brings_days_or_credits(stat):
    view, design = engine.view(autoplay.begin(RUN, "a")[0]), ship(parts=("gravitic beam",))
    amount = -1 if stat in ("jump_days", "misjump", "markup", "notice") else 1
    assert voyage_gains(view, design) == (0, 0)
    gains = voyage_gains(view, having(design, effect(stat, amount)))
    assert min(gains) >= 0 and max(gains) > 0


def test_a_strong_build_knows_that_it_is_strong():
    squad = tuple(Entry(CAMPAIGN.ships[name]) for name in squads_of(1)[0].ships)

    def sized_up(design):
        scenario = Scenario("Test", RUN.rules, Entry(design), encounters=(Encounter(squad),))
        fight = engine.view(autoplay.begin(scenario, "a")[0]).fight
        value = ExpertPlanner(fight, Payoffs()).value
        return Race(fight, Payoffs()).course("fight").taken, value.to_come, -value.own_fire

    built = having(ship(CLUBS), effect("multiplier", 60, per="clubs"))
    assert all(strong < weak for strong, weak in zip(sized_up(built), sized_up(ship(CLUBS)), strict=True))


PAIRS = "QS QH QD QC 10S 10H 10D 10C 9S 9H 9D 9C"
ROWS = "KS QS JS 10S KH QH JH 10H KD QC JC 10D"
SPADES = "AS KS QS JS 10S 9S 8S 7S 6S 5S QH 4D"


@pytest.mark.parametrize(
    ("cards", "tag", "count", "least"),
    [(PAIRS, "set_pair", "paired", 2), (ROWS, "set_run", "in_row", 3), (SPADES, "set_flush", "helm_suit", 3)],
)
def test_a_count_of_a_set_is_worth_at_least_the_cards_that_make_the_set(cards, tag, count, least):
    counted, flat = effect("multiplier", 20, tag, per=count), effect("multiplier", 20 * least, tag)
    assert worth(ship(cards), counted) > 0.95 * worth(ship(cards), flat) > 0
    assert worth(ship(cards), counted) > 1.25 * worth(ship(), counted)


def test_three_of_a_kind_pays_only_in_a_deck_that_can_lay_it():
    thrice = effect("multiplier", 100, per="paired", every=3)
    assert worth(ship("AS AH QS 10H 9D 7C 5S 4H 3D"), thrice) == pytest.approx(0)
    assert worth(ship(PAIRS), thrice) > 0.1


def test_a_jammed_target_comes_as_often_as_the_deck_can_jam():
    heckling = effect("multiplier", 60, "target_jammed")
    none, few, many = (worth(ship(cards), heckling) for cards in (SPADES, EVEN, CLUBS))
    assert none == pytest.approx(0) and 0 < few < many


def test_a_gun_that_wants_the_helms_rank_sets_off_what_asks_for_a_wanted_card():
    blast = trigger("hit", Action("damage", 5, "other"), when=["wanted"])
    assert worth(ship(PAIRS, ("torpedoes",)), blast) > 0.05


def test_marking_a_card_in_a_fight_is_worth_what_the_mark_does_at_its_station():
    weak, strong = (trigger("dealt", Action("mark", talent=effect("dice", n, "here"))) for n in (1, 4))
    assert 0 < worth(ship(), weak) < worth(ship(), strong)


def test_a_second_held_card_that_gives_the_same_talent_adds_less_than_the_first():
    mark = trigger("held", Action("gain", talent=effect("multiplier", 50), rounds=1))
    designs = [ship()]
    for face in ("4S", "4H", "3D", "5C"):
        designs.append(marked(designs[-1], face, mark))
    assert 0 < gain(designs[3], designs[4]) < 0.5 * gain(designs[0], designs[1])


def test_shields_that_hold_by_themselves_are_no_loss_to_a_ship_that_always_works_them():
    deep = ship("AH KH QH JH 10H 9H 7H 6H 4H AS KD QC", ("quad lasers", "radium cannon", "deep shields"))
    assert worth(deep, effect("standby", per="hearts", every=2)) > -0.01
