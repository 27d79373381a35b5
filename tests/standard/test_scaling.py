"""Counts, multipliers, marks that ask where their card lies, and the moments and charges that builds use."""

from dataclasses import replace

import pytest

from game.rules.abilities import Action
from game.rules.effects import Effect
from game.rules.fight import events, planning
from game.rules.fight.gunnery import multiplied
from game.rules.fight.plan import Plan
from game.rules.fight.plan_odds import plan_odds
from game.rules.fight.plan_preview import PlanPreview
from game.rules.fight.visibility import as_seen
from game.rules.scenario import Entry
from game.rules.tables import Dice
from game.rules.vocabulary import COUNTS
from game.words import abilities
from tests.standard.bench import (
    MINE,
    cards,
    effect,
    fight,
    intent,
    odds,
    plan,
    play,
    talent,
    them,
    trigger,
    us,
)

GOOD = talent(effect("scan"), name="Good")
BAD = replace(talent(effect("scan", -1), name="Bad"), harmful=True)
WIDE = [effect("hand", 3)]
LASER = "fire laser>Them"
PARTS = ("laser", "cannon", "shields")


def per(stat, count, amount=1, every=1):
    return Effect(stat, amount, per=count, every=every)


def shots(log, ship="Us"):
    """Those of a ship's laser."""
    return [e for e in log if isinstance(e, events.Attack) and (e.ship, e.weapon) == (ship, "laser")]


def laying(text):
    """The helm card and the jobs that lay up to four cards."""
    helm, *rest = text.split()
    jobs = (LASER, "fire cannon>Them", "shield")
    return helm, *(f"{job}={card}" for job, card in zip(jobs, rest, strict=False))


HAND = "KS KH QS JS 7C 4D RJ"
COUNTED = [
    ("spades", "KS QS KH", 2),
    ("spades", "KH RJ", 1),
    ("hearts", "KS KH", 1),
    ("diamonds", "KS KH", 0),
    ("clubs", "KS 7C RJ", 2),
    ("helm_suit", "KH QS JS", 1),
    ("helm_suit", "RJ QS JS KH", 3),
    ("suits", "KS QS 7C", 2),
    ("suits", "KS KH 7C RJ", 4),
    ("low", "KS 7C 4D RJ", 2),
    ("faces", "KS JS 7C RJ", 2),
    ("paired", "KS KH QS RJ", 2),
    ("paired", "KS QS", 0),
    ("in_row", "KS QS JS KH", 3),
    ("in_row", "KS QS RJ", 0),
    ("marked", "KS QS JS 7C", 2),
    ("bad", "KS QS JS 7C", 1),
    ("from_sleeve", "KS KH QS", 1),
    ("unlaid", "KS KH", 5),
    ("unlaid_suit", "KS KH", 3),
    ("unlaid_suit", "KH KS RJ", 0),
    ("thin", "KS KH", 9),
    ("thick", "KS KH", 0),
    ("bad_in_deck", "KS KH", 1),
    ("escorts", "KS KH", 1),
]


@pytest.mark.parametrize(("count", "laid", "expected"), COUNTED)
def test_a_count_is_the_same_in_the_forecast_and_the_roll(count, laid, expected):
    deck = cards(HAND, _QS=GOOD, _JS=GOOD, _7C=BAD)
    player = us(*PARTS, deck=deck, has=[*WIDE, effect("primed"), per("hit", count, 2)])
    state = fight(player, them(hull=400), allies=[them(name="Pal")])
    forecast = odds(state, *laying(laid)).jobs["laser"].gun.modifiers
    assert forecast == shots(play(state, *laying(laid)))[0].modifiers
    assert forecast.get("knack") == (2 * expected or None)


def test_every_count_has_a_test():
    assert {count for count, _, _ in COUNTED} | {"copies", "growth", "stopped", "hull_left"} == COUNTS.keys()


@pytest.mark.parametrize(("size", "expected"), [(16, None), (18, None), (19, 1), (22, 2)])
def test_every_counts_whole_steps(size, expected):
    state = fight(us("laser", hand=" ".join(["KS"] * size), has=[per("hit", "thick", every=3)]), them())
    assert odds(state, "KS", LASER).jobs["laser"].gun.modifiers.get("knack") == expected


def test_one_preview_tells_apart_plans_that_differ_only_in_a_count_or_a_mark():
    hot = talent(effect("dice", 3, "here"), name="Hot")
    deck = (*cards("KS 9C 9H 9D"), cards("9H 9H", _9H=hot)[1])
    state = fight(us(*PARTS, deck=deck, has=[*WIDE, per("dice", "clubs")]), them())
    preview = PlanPreview(as_seen(state, "player"))
    found = [
        plan_odds(preview, plan(state, *laying(laid))).jobs["laser"].gun.dice.count
        for laid in ("KS 9D", "KS 9C", "KS 9H 9H#2", "KS 9H#2 9H")
    ]
    assert found == [2, 3, 2, 5]


def test_an_enemy_counts_its_one_card():
    state = fight(us(), them("laser", card="10C", has=[per("hit", "clubs", 3), per("hit", "faces", 9)]))
    assert shots(play(state, "KS"), "Them")[0].modifiers["knack"] == 3


def test_a_card_that_is_face_down_keeps_its_counts_to_itself():
    state = fight(us(sensors=None), them("laser", card="10C", has=[per("hit", "clubs")]))
    assert state.ships["Them"].card_counts and not as_seen(state, "player").ships["Them"].card_counts


@pytest.mark.parametrize(
    ("dice", "percents", "expected"),
    [
        ((4, 6, 2), [100], (8, 4)),
        ((4, 6, 2), [50, 100], (12, 6)),
        ((2, 10, 0), [25], (2, 3)),
        ((4, 6, 0), [-50], (2, 0)),
        ((30, 10, 0), [100], (40, 110)),
        ((1, 6, 0), [100] * 50, (40, 210)),
    ],
)
def test_multipliers_multiply_each_other_and_keep_the_average(dice, percents, expected):
    assert multiplied(*dice, {str(place): percent for place, percent in enumerate(percents)}) == expected


def test_a_multiplier_comes_after_all_that_is_added_and_the_arithmetic_says_so():
    double = talent(effect("multiplier", 100, "here"), name="Double")
    has = [effect("damage", 2), per("multiplier", "spades", 25)]
    state = fight(us("laser", deck=cards("KS 9S 4C", _9S=double), has=has), them(hull=400))
    gun = odds(state, "KS", f"{LASER}=9S").jobs["laser"].gun
    assert gun.dice == shots(play(state, "KS", f"{LASER}=9S"))[0].dice == Dice(9, 6, 6)
    assert abilities.damage_sum(gun.terms, gun.dice) == (
        "2d6, +1 die wanted, +2 knack, ×1.5 knack, ×2 Double = 9d6+6"
    )


CARD_TAGS = {
    # For each tag, cards laid with which it holds at the laser, and the nearest with which it does not.
    "laid_face": ("KH JS", "KH 7C"),
    "laid_marked": ("KH JS", "KH 7C"),
    "laid_bad": ("KH 7C", "KH JS"),
    "laid_sleeved": ("KH KS", "KS KH"),
    "here": ("KH QS", "KH JS QS"),
    "at_helm": ("QS KH", "JS QS"),
    "target_jammed": None,
}


@pytest.mark.parametrize("tag", [tag for tag, laid in CARD_TAGS.items() if laid])
def test_an_effect_counts_where_its_tag_holds_and_nowhere_near(tag):
    asking = talent(effect("hit", 1, tag), name="Asking")
    other = talent(effect("scan", 1, "here"), effect("scan", 1, "at_helm"), name="Other")
    player = us(*PARTS, deck=cards(HAND, _QS=asking, _JS=other, _7C=BAD), has=[*WIDE, effect("primed")])
    if tag not in ("here", "at_helm"):
        player = replace(player, traits=(*player.traits, asking))
    logs = [play(fight(player, them(hull=400)), *laying(laid)) for laid in CARD_TAGS[tag]]
    assert ["Asking" in shots(log)[0].modifiers for log in logs] == [True, False]


def test_a_ship_is_jammed_only_by_a_jam_and_not_by_being_out_of_reach():
    player = us("laser", hand="7S JC 9H", has=[effect("hit", 1, "target_jammed")])
    for jobs, jammed in (((LASER, "scan>Them=JC"), True), ((LASER,), False)):
        state = fight(player, them("laser", does=intent(reach="short")))
        forecast = odds(state, "7S", *jobs).jobs["laser"].gun.modifiers
        assert ("knack" in forecast) == ("knack" in shots(play(state, "7S", *jobs))[0].modifiers) == jammed


def test_a_mark_counts_once_unless_it_counts_its_copies():
    once, each = talent(effect("hit"), name="Once"), talent(per("hit", "copies"), name="Each")
    deck = tuple(card._replace(marks=(once, each)) for card in cards("KS 9H 6D"))
    modifiers = shots(play(fight(us(*PARTS, deck=deck), them()), *laying("KS 9H")))[0].modifiers
    assert (modifiers["Once"], modifiers["Each"]) == (1, 2)


def test_a_marks_trigger_can_wait_for_its_own_gun():
    echo = talent(trigger("hit", Action("damage", 5, "other"), when=["here"]), name="Echo")
    state = fight(us(*PARTS, deck=cards("KS 9H 6D", _6D=echo)), them(hull=400))
    kinds = [type(event) for event in play(state, *laying("KS 9H 6D"))]
    told = [kind for kind in kinds if kind in (events.Attack, events.Damaged)]
    assert told == [events.Attack, events.Damaged, events.Attack]


def test_an_action_scales_and_one_that_comes_to_nothing_does_not_use_up_its_trigger():
    blast = trigger("card", Action("damage", 3, "enemies", per="clubs"), limit=1)
    state = fight(us(*PARTS, hand="KS 9C 6C 4H", has=[blast]), them(hull=400))
    assert not any(isinstance(event, events.Triggered) for event in play(state, "KS", "shield=4H"))
    assert odds(state, "9C", "shield=6C").ships["Them"].loss == 6
    play(state, "9C", "shield=6C")
    assert state.ships["Them"].hull == 394


def test_an_action_without_an_amount_is_repeated():
    again = trigger("turn_end", Action("fire", per="paired"))
    state = fight(us("laser", "shields", hand="KS KH 6C", has=[again]), them(hull=400))
    assert len(shots(play(state, "KS", "shield=KH"))) == 2


def test_a_talent_grows_through_a_fight():
    has = [trigger("card", Action("grow", 2), when=["spade"]), per("hit", "growth")]
    state = fight(us("laser", hand="KS 9H", crew=1, has=has), them(hull=400))
    assert [shots(play(state, helm, LASER))[0].modifiers["knack"] for helm in ("KS", "9H", "KS")] == [2, 2, 4]


@pytest.mark.parametrize(("hull", "taken"), [(32, 5), (26, 4), (23, 3)])
def test_an_action_can_take_a_share_of_the_hull_that_its_target_has_left(hull, taken):
    toll = trigger("card", Action("damage", 1, "enemies", per="hull_left", every=6))
    state = fight(Entry(us(hull=32), hull), them(has=[toll]))
    unplanned = plan_odds(PlanPreview(as_seen(state, "player")), Plan())
    assert odds(state, "KS").take == unplanned.take == pytest.approx(taken)
    play(state, "KS")
    assert state.player.hull == hull - taken


def test_shields_can_return_what_they_stop():
    thorns = trigger("blocked", Action("damage", 1, "other", per="stopped"))
    state = fight(us("shields", has=[thorns]), them("laser"))
    assert odds(state, "KS", "shield").ships["Them"].loss > 1
    play(state, "KS", "shield")
    assert state.ships["Them"].hull == 37
    play(state, "KS")
    assert state.ships["Them"].hull == 37


@pytest.mark.parametrize(
    ("moment", "job", "other"),
    [("jam", "scan>Them=JC", "scan>Them=9H"), ("capture", "fire hook>Them", "fire hook>Big")],
)
def test_a_moment_comes_with_its_job_and_not_with_the_nearest(moment, job, other):
    player = us("hook", hand="KS JC 9H", has=[trigger(moment, Action("grow")), effect("beam", 99)])
    for tried, grown in ((job, {"knack": 1}), (other, {})):
        state = fight(player, Entry(them(), 5), Entry(them(name="Big", size=4), 5))
        play(state, "KS", tried)
        assert state.player.growth == grown


def test_a_larger_bay_takes_a_ship_of_the_same_size():
    player = us("hook", has=[effect("bay"), effect("beam", 99)])
    for size, status in ((4, "captured"), (5, "fighting")):
        state = fight(player, Entry(them(size=size), 5), them(name="Other"))
        play(state, "KS", "fire hook>Them")
        assert state.ships["Them"].status == status


def test_a_reshuffle_is_a_moment():
    state = fight(us(hand="KS QS JS 9S 8S", crew=1, has=[trigger("reshuffle", Action("grow"))]), them())
    play(state, "KS", sleeve="QS")
    assert state.player.growth == {}
    play(state, "JS")
    assert state.player.growth == {"knack": 1}


def test_the_sleeve_keeps_a_card_that_pays_for_being_held_and_never_a_bad_one():
    saver = talent(trigger("held", Action("draw")), name="Saver")
    state = fight(us(deck=cards("KS QS JS 4C", _QS=BAD, _JS=MINE, _4C=saver)), them())
    assert [card.face for card in planning.kept(state.player, plan(state, "KS"))] == ["4C"]
