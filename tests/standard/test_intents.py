"""What the other ships' cards mean, each answer to them, and the phases of a boss."""

from dataclasses import replace

import pytest

from game.rules.abilities import Action
from game.rules.cards import faces
from game.rules.choice import Choice
from game.rules.event_log import unveiled
from game.rules.fight import events, piles
from game.rules.intent import BossPhase
from game.rules.scenario import Entry, Goal
from game.rules.temperament import Temperament
from tests.rules.build import every, only
from tests.standard.bench import (
    MINE,
    PAINTED,
    cards,
    design,
    do,
    effect,
    fight,
    gun,
    intent,
    odds,
    play,
    talent,
    them,
    trigger,
    us,
)

STOUT = us("laser", "zapper", "hook", "shields", hand="KS 9H 6D AC", hull=400)


def fired(log, ship="Them"):
    return [shot.weapon for shot in every(log, events.Attack) if shot.ship == ship]


def foils(log):
    return [event.how for event in every(log, events.Foiled)]


@pytest.mark.parametrize(
    ("card", "name"), [("5H", "own"), ("5S", "close pass"), ("BJ", "close pass"), ("5C", "plain shot")]
)
def test_a_card_means_what_the_model_says_or_else_what_the_rules_do(card, name):
    fight(us(), them("laser", card=card, does=intent("own", suits=["heart"])), log=(log := []))
    assert only(log, events.Declared) == events.Declared("Them", 1, card, name, "Us")


def test_a_ship_turns_up_its_cards_in_the_order_that_it_drew_them():
    state = fight(STOUT, them(deck="2S 3S 4S 5S"))
    for _ in range(6):
        (coming,) = state.ships["Them"].hand
        assert only(play(state, "KS"), events.Declared).card == coming.face


@pytest.mark.parametrize(
    ("fires", "crew", "volley"),
    [
        (["all"], 4, "torpedo cannon laser hook"),
        (["all"], 2, "torpedo cannon"),
        (["radium", "laser"], 4, "cannon laser"),
        (["torpedo"], 4, "torpedo"),
        ([], 4, ""),
    ],
)
def test_an_intent_fires_the_weapons_that_it_names_as_far_as_there_are_hands(fires, crew, volley):
    foe = them("hook", "laser", "cannon", "torpedo", crew=crew, card="KD", does=intent(fires=fires))
    assert fired(play(fight(STOUT, foe), "KS")) == volley.split()


def test_an_intents_bonus_holds_from_the_moment_that_it_is_shown_until_it_is_foiled():
    state = fight(STOUT, them("laser", does=intent(bonus={"hit": 4, "ac": 3})))
    ours, theirs = every(play(state.copy(), "KS", "fire laser>Them"), events.Attack)
    assert (ours.ac, theirs.modifiers["shoots"]) == (13, 4)
    assert only(play(state, "KS", "fire laser>Them", "scan>Them=AC"), events.Attack).ac == 10


CHARGE = intent("charges", (), then=intent("lets fly", suits=(), bonus={"dice": 2}), spoiled_by=6)
ANSWERS = {
    "none": (intent(), "KS", [], None),
    "a jam": (intent(), "9H", ["scan>Them=AC"], "jammed"),
    "within reach": (intent(reach="medium"), "9H", [], None),
    "standing off": (intent(reach="medium"), "6D", [], "out_of_reach"),
    "standing off a little": (intent(reach="short"), "9H", [], "out_of_reach"),
    "hitting first": (intent(spoiled_by=6), "KS", ["fire laser>Them"], "spoiled"),
    "hitting too lightly": (intent(spoiled_by=7), "KS", ["fire laser>Them"], None),
    "hitting too late": (intent(spoiled_by=6), "9H", ["fire laser>Them"], None),
}


@pytest.mark.parametrize("case", ANSWERS)
def test_each_answer_to_an_intent(case):
    does, helm, jobs, how = ANSWERS[case]
    log = play(fight(STOUT, them("laser", does=does)), helm, *jobs)
    assert (foils(log), fired(log)) == (([how], []) if how else ([], ["laser"]))


def test_the_hull_that_spoils_an_intent_is_counted_within_one_round_and_after_shields():
    state = fight(STOUT, them("laser", "shields", hull=400, does=intent(spoiled_by=4)))
    assert not foils(play(state, "KS", "fire laser>Them") + play(state, "KS", "fire laser>Them"))


def test_a_ship_that_is_destroyed_first_does_not_fire():
    assert not fired(play(fight(STOUT, them("laser", hull=5), them(name="Other")), "KS", "fire laser>Them"))


@pytest.mark.parametrize(
    ("helm", "jobs", "follows"),
    [
        ("KS", [], "lets fly"),
        ("KS", ["scan>Them=AC"], "charges"),
        ("KS", ["fire laser>Them"], "charges"),
        ("9H", ["fire laser>Them"], "charges"),
    ],
)
def test_a_follow_up_comes_whatever_the_card_unless_its_charge_is_foiled(helm, jobs, follows):
    state = fight(STOUT, them("laser", does=CHARGE))
    assert only(play(state, helm, *jobs), events.Declared).intent == follows
    assert only(play(state, "KS"), events.Declared).intent != follows


def guarded(does=None, **entry):
    guard = them("laser", name="Guard", card="5H", hull=10, does=does or intent("screens", (), screens=4))
    return fight(STOUT, them(hull=400), Entry(guard, **entry))


@pytest.mark.parametrize(("jobs", "stopped"), [([], 4), (["scan>Guard=AC"], 0)])
def test_a_screen_shields_the_largest_friend_unless_it_is_jammed(jobs, stopped):
    state = guarded()
    assert odds(state, "KS", "fire laser>Them", *jobs).ships["Them"].shields == stopped
    assert only(play(state, "KS", "fire laser>Them", *jobs), events.Attack).stopped == stopped


@pytest.mark.parametrize(
    "does", [intent(screens=4), intent(fires=(), screens=4, do=(Action("plant", 1, "other", MINE),))]
)
def test_a_ship_that_also_fires_or_acts_on_its_target_screens_itself_and_goes_for_the_player(does):
    _, friend, guard = guarded(does).ships.values()
    assert (friend.barrier, guard.barrier, guard.target) == (0, 4, "Us")


def test_a_ship_that_is_alone_screens_itself():
    assert fight(STOUT, them(does=intent(fires=(), screens=4))).ships["Them"].barrier == 4


def test_a_planted_card_comes_in_the_next_hand_and_only_so_many_are_planted():
    state = fight(STOUT, them(does=intent(fires=(), do=(Action("plant", 2, "other", MINE),))))
    assert len(every(play(state, "KS"), events.Planted)) == 2
    assert [card.marks for card in state.player.hand[:2]] == [(MINE,)] * 2
    sizes = []
    for _ in range(12):
        play(state, state.player.hand[0].id)
        sizes.append(len(piles.all_cards(state, state.player)))
    assert sizes[-1] == sizes[-4] < 16


@pytest.mark.parametrize(
    ("helm", "jobs", "sleeve", "lost"),
    [("KS", [], "", 5), ("KS", [], "AD", 5), ("AD", [], "", 0), ("KS", ["shield=AD"], "", 0)],
)
def test_a_mine_goes_off_unless_it_is_laid_down_and_is_never_sleeved_unasked(helm, jobs, sleeve, lost):
    state = fight(us("shields", deck=cards("KS 9H 6D AD", _AD=MINE)), them())
    assert odds(state, helm, *jobs, sleeve=sleeve).take == lost
    play(state, helm, *jobs, sleeve=sleeve)
    assert (state.player.hull, "AD" in faces(state.player.sleeve)) == (40 - lost, bool(sleeve))


def test_an_intents_actions_come_before_its_shots():
    actions = (
        Action("gain", 1, "other", PAINTED, rounds=2),
        Action("break", 1, "other"),
        Action("damage", 2, "other"),
    )
    state = fight(STOUT, them("laser", does=intent(do=actions)))
    log = play(state, "KS")
    assert (only(log, events.Attack).ac, only(log, events.SystemLost).system) == (6, "engines")
    assert state.player.hull == 400 - 2 - 6 and state.player.faults == {"engines": "offline"}


def test_a_reserve_is_called_once_and_joins_next_round_under_a_name_of_its_own():
    calls = intent("calls", (), do=(Action("call"),))
    state = fight(STOUT, them("laser", does=calls, reserve=design("Them", "laser", intents=(calls,))))
    log = play(state, "KS")
    assert only(log, events.Called) and only(log, events.Joined) == events.Joined("Them 2", 2)
    assert "calls" not in [event.intent for event in every(log, events.Declared)]
    assert not every(play(state, "KS"), events.Called) and len(state.ships) == 3


def test_the_fight_goes_on_for_a_reserve_that_was_called_in_time():
    foe = them(hull=5, card="AD", does=intent(fires=(), do=(Action("call"),)), reserve=design("Boy"))
    state = fight(STOUT, foe)
    play(state, "KS", "fire laser>Them")
    assert (state.ending, [ship.name for ship in state.fighting()]) == (None, ["Us", "Boy"])


@pytest.mark.parametrize(
    ("jobs", "how", "status"),
    [
        ([], [], "gone"),
        (["fire laser>Them@engines"], ["pinned"], "fighting"),
        (["fire hook>Them"], ["pinned"], "fighting"),
        (["scan>Them=AC"], ["jammed"], "fighting"),
    ],
)
def test_a_beaten_ship_gives_a_rounds_warning_and_leaves_unless_it_is_stopped(jobs, how, status):
    foe = them("laser", hull=200, size=5, temperament=Temperament(flees_wounds=1))
    state = fight(STOUT, Entry(foe, hull=140))
    assert state.ships["Them"].intent.name == "runs"
    assert only(play(state, "KS"), events.Declared).intent == "leaves"
    assert (odds(state, "KS", *jobs).ships["Them"].acts < 0.7) == bool(jobs)
    assert (foils(play(state, "KS", *jobs)), state.ships["Them"].status) == (how, status)


def test_a_ship_whose_guns_are_all_out_mends_one_and_one_that_has_others_fires_those():
    faults = {"laser": "damaged"}
    state = fight(STOUT, Entry(them("laser"), faults=faults))
    assert not fired(play(state, "KS")) and fired(play(state, "KS")) == ["laser"]
    state = fight(STOUT, Entry(them("laser", "cannon", does=intent(fires=["laser"])), faults=faults))
    assert fired(play(state, "KS")) == ["cannon"]


def test_an_ally_shows_an_intent_and_fires_on_the_weakest_enemy_but_a_prize():
    foes = them(hull=30), them(name="Weak", hull=20)
    for goal, target in ((Goal(), "Weak"), (Goal("capture", "Weak"), "Them")):
        state = fight(STOUT, *foes, allies=[them("laser", name="Pal")], goal=goal)
        assert only(play(state, "KS"), events.Attack).target == target


@pytest.mark.parametrize(("card", "target"), [("10S", "Ward"), ("10H", "Us")])
def test_the_suit_splits_an_enemys_fire_between_a_ward_and_its_guard(card, target):
    state = fight(STOUT, them("laser", card=card), allies=[them(name="Ward")], goal=Goal("protect", "Ward"))
    assert only(play(state, "KS"), events.Attack).target == target


TOLL = talent(trigger("dealt", Action("discard", 1, "enemies", pick="highest")), name="Toll")
PHASES = (BossPhase("one"), BossPhase("two", TOLL, (intent("second wind"),)), BossPhase("three"))
BOSS = them("laser", hull=8, phases=PHASES, temperament=Temperament(flees_wounds=1))


def test_no_volley_skips_a_phase_whoever_or_whatever_else_strikes():
    again = trigger("kill", Action("fire"), Action("damage", 50, "enemies"))
    player = us(*[gun("mortar", dice=(20, 6))] * 2, has=[again], hull=400, hand="KS KH 6D 4C")
    state = fight(player, BOSS, allies=[them("cannon", name="Pal", card="3S")])
    for left in (1, 0):
        helm = state.player.hand[0].id if left == 0 and not state.player.sleeve else "KH"
        log = play(
            state,
            helm if helm in faces(state.player.hand + state.player.sleeve) else "6D",
            "fire mortar 1>Them",
            "fire mortar 2>Them",
        )
        assert (only(log, events.PhaseBegun).left, state.ships["Them"].hull) == (left, 8)
        assert fired(log, "Us") + fired(log, "Pal") == ["mortar"]
        assert {event.reason for event in every(log, events.NoShot)} == {"sheltered"}
    play(state, state.player.hand[0].id, "fire mortar 1>Them", d6=1)
    assert state.ending == "victory"


def test_a_boss_can_be_less_exposed_in_the_first_round_of_each_section():
    boss = them(
        hull=25, phases=(BossPhase("one"), BossPhase("two")), has=[effect("exposure", -50, "new_section")]
    )
    state, dice = fight(us(gun("mortar", dice=(4, 6)), hand="KH 9H 6D 4C"), boss), []
    for _ in range(4):
        dice.append(only(play(state, "KH", "fire mortar>Them", d6=5), events.Attack).damage)
    assert (dice, state.ending) == ([10, 20, 10, 20], "victory")


def test_a_phase_brings_its_rule_and_intents_and_takes_what_was_broken_with_it():
    state = fight(us("stub", hand="KS 9H 6D 4C AS QS JS 10S"), Entry(BOSS, faults={"engines": "damaged"}))
    assert odds(state, "KS", "fire stub>Them").ships["Them"].out > 0.3
    log = play(state, "KS", "fire stub>Them")
    assert (foils(log), fired(log), state.ships["Them"].faults) == (["broken"], [], {})
    assert (only(log, events.Declared).intent, only(log, events.Discarded).card) == ("second wind", "AS")
    assert not every(play(state, "QS", "fire stub>Them"), events.Discarded)


def test_a_boss_takes_no_wounds_never_runs_and_cannot_be_taken_before_its_last_phase():
    faults = {"engines": "ruined", "laser": "ruined"}
    state = fight(STOUT, Entry(BOSS, faults=faults))
    log = play(state, "KS", "fire laser>Them", "fire hook>Them")
    assert only(log, events.Beam).result == "held" and not every(log, events.Wound)
    assert state.ships["Them"].status == "fighting"


def test_a_trigger_on_the_deal_can_ask_for_a_card_before_the_plan():
    asks = replace(TOLL.triggers[0], do=(Action("discard", 1, "enemies"),))
    state = fight(us(), them(has=[asks]))
    assert state.phase == "choose"
    do(state, Choice("choose", "9H"))
    assert (state.phase, faces(state.player.hand)) == ("plan", ("KS", "6D", "4C"))


def test_a_ship_that_the_player_does_not_fly_makes_no_checks_and_has_no_sleeve():
    log = unveiled(
        play(fight(STOUT, them("laser", card="2C", has=[effect("primed"), effect("sleeve")])), "KS")
    )
    kinds = events.Piloting | events.Complication | events.Sleeved
    assert {event.ship for event in log if isinstance(event, kinds)} == {"Us"}
