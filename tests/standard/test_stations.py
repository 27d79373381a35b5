"""Each station, what it wants, and the stats and tags that bear on it."""

from dataclasses import replace

import pytest

from game.rules.abilities import Action
from game.rules.cards import Card
from game.rules.choice import Choice
from game.rules.fight import choices, events, stations
from game.rules.fight.boosts import satisfies
from game.rules.scenario import Entry, Goal
from game.rules.station_rules import Want
from game.rules.tables import Dice
from tests.rules.build import every, only
from tests.standard.bench import (
    PARTS,
    cards,
    effect,
    effects,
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


def shots(log, ship="Us"):
    return [shot for shot in every(log, events.Attack) if shot.ship == ship]


@pytest.mark.parametrize(
    ("want", "wanted", "unwanted"),
    [
        ({"suit": "heart"}, "2H AH RJ", "AS"),
        ({"highest": 7}, "7S 2C BJ", "8S"),
        ({"lowest": 12}, "QD AS", "JS"),
        ({"suit": "club", "lowest": 5, "highest": 6}, "5C 6C", "4C 7C 5D"),
        ({"match": "helm_rank"}, "9H 9S", "10S"),
        ({"match": "helm_suit"}, "2S", "9H"),
        ({"match": "target_suit"}, "2D", "10S"),
        ({"match": "above_target"}, "JC", "10S 9D"),
    ],
)
def test_a_want_beside_the_nine_of_spades_and_against_the_ten_of_diamonds(want, wanted, unwanted):
    every_card = cards(f"{wanted} {unwanted}")
    found = [card.face for card in every_card if satisfies(Want((), **want), card, Card("9S"), Card("10D"))]
    assert found == wanted.split()


@pytest.mark.parametrize("match", ["helm_rank", "helm_suit", "target_suit", "above_target"])
def test_a_want_is_not_met_by_a_card_that_is_not_there(match):
    assert not satisfies(Want((), match=match), Card("AS"), None, None)


@pytest.mark.parametrize(
    ("weapon", "card", "bonus", "dice", "wanted"),
    [
        ("laser", "", 0, 2, False),
        ("laser", "=AH", 7, 2, False),
        ("laser", "=3S", 1, 3, True),
        ("cannon", "=3S", 1, 3, True),
        ("cannon", "=AH", 7, 2, False),
        ("torpedo", "=KD", 6 + 5, 3, True),
        ("torpedo", "=AH", 7, 3, False),
    ],
)
def test_a_gun_adds_its_cards_worth_and_what_it_gives_for_the_one_that_it_wants(
    weapon, card, bonus, dice, wanted
):
    state = fight(us(weapon, hand="KS KD AH 3S"), them())
    forecast = odds(state, "KS", job := f"fire {weapon}>Them{card}").jobs[weapon]
    log = play(state, "KS", job)
    shot = only(log, events.Attack)
    assert (shot.bonus, shot.dice.count, only(log, events.Worked).wanted) == (bonus, dice, wanted)
    assert (forecast.gun.hit, forecast.gun.dice, forecast.wanted) == (shot.chance, shot.dice, wanted)


@pytest.mark.parametrize(
    ("gives", "dice", "damage", "left"),
    [
        ({"damage": 4}, Dice(2, 6, 4), 7, 0),
        ({"pierce": 1}, Dice(2, 6), 6, 0),
        ({"reload": 1}, Dice(2, 6), 3, 1),
        ({"dice": -5}, Dice(1, 6), 0, 0),
        ({"dice": 100}, Dice(40, 6), 117, 0),
    ],
)
def test_a_part_may_want_its_own_card_and_give_its_own_reward(gives, dice, damage, left):
    part = replace(gun("odd", ammo=1), wants=Want(effects(**gives), "heart"))
    state = fight(us(part), them("shields", hull=500))
    shot = only(play(state, "KS", "fire odd>Them=9H"), events.Attack)
    assert (shot.dice, shot.damage, state.player.ammo("odd")) == (dice, damage, left)


STATION_TAGS = {
    # For each tag, a job at which it holds and the nearest at which it does not. The helm has the 9S.
    "wanted": ("=10S", "=9H"),
    "laid_spade": ("=10S", "=9H"),
    "laid_heart": ("=9H", "=10S"),
    "laid_diamond": ("=8D", "=7C"),
    "laid_club": ("=7C", "=8D"),
    "laid_low": ("=7C", "=8D"),
    "laid_high": ("=8D", "=7C"),
    "aimed": ("@engines", ""),
    "set_pair": ("=9H", "=8D"),
    "set_run": ("=8D", "=7C"),
    "set_flush": ("=2S", "=9H"),
}


@pytest.mark.parametrize("tag", STATION_TAGS)
def test_an_effect_counts_where_its_tag_holds_and_nowhere_near(tag):
    player = us("laser", "shields", hand="9S 10S 9H 8D 7C 2S", has=[effect("hit", 1, tag), effect("hand", 2)])
    beside = ["shield=10S"] if tag in ("set_run", "set_flush") else []
    found = [
        "knack"
        in only(play(fight(player, them()), "9S", f"fire laser>Them{job}", *beside), events.Attack).modifiers
        for job in STATION_TAGS[tag]
    ]
    assert found == [True, False]


def test_only_the_players_ship_has_the_tag_of_stations():
    has = [effect("hit", 1, "stations")]
    state = fight(us("laser", has=has), them("laser", has=has), allies=[them("laser", has=has, name="Pal")])
    log = play(state, "KS", "fire laser>Them")
    assert {s.ship: "knack" in s.modifiers for s in every(log, events.Attack)} == {
        "Us": True,
        "Them": False,
        "Pal": False,
    }


@pytest.mark.parametrize(
    ("has", "job", "bonus", "dice"),
    [
        (effect("worth", 2), "=9H", 6, 2),
        (effect("worth", 2), "", 0, 2),
        (effect("worth", -9), "=9H", 0, 2),
        (effect("satisfied"), "=9H", 4, 3),
        (effect("satisfied"), "", 0, 2),
        (effect("dice", 2), "", 0, 4),
        (effect("aim", 2), "@engines", -1, 2),
        (effect("aim", 2), "", 0, 2),
    ],
)
def test_the_stats_of_a_gun(has, job, bonus, dice):
    shot = only(play(fight(us("laser", has=[has]), them()), "KS", f"fire laser>Them{job}"), events.Attack)
    assert (shot.bonus, shot.dice.count) == (bonus, dice)


@pytest.mark.parametrize(
    ("has", "job", "figure", "value"),
    [
        (effect("double"), "shield=6D", "amount", 3 + 6),
        (effect("double", 1, "laid_club"), "shield=6D", "amount", 3 + 3),
        (effect("jam", 1, "laid_low"), "scan>Them=6D", "jams", True),
        (effect("sure", 1, "laid_club"), "maneuver>Them=4C", "chance", 1),
        (effect("weld"), "repair=9H", "amount", 4),
        (
            effect("scan", 5, "laid_heart"),
            "scan>Them=9H",
            "modifiers",
            {"MND": 0, "Sensors": 0, "card": 4, "knack": 5},
        ),
        (effect("scan", 5), "scan>Them=9H", "modifiers", {"MND": 0, "Sensors": 0, "card": 4, "knack": 5}),
    ],
)
def test_a_talent_can_give_what_a_station_does_and_can_ask_for_its_card(has, job, figure, value):
    state = fight(Entry(us("shields", has=[has]), hull=35), them())
    state.player.lost_before = 5
    (forecast,) = odds(state, "KS", job).jobs.values()
    assert getattr(forecast, figure) == value


def test_a_mark_counts_wherever_its_card_is_laid_and_for_that_round_only():
    state = fight(
        us("laser", "shields", deck=cards("KS 9H 6D 4C", _9H=talent(effect("damage", 2)))), them(hull=400)
    )
    for jobs, plus in ((["shield=9H"], 2), (["shield=6D"], 0)):
        assert only(play(state, "KS", "fire laser>Them", *jobs), events.Attack).dice.plus == plus


@pytest.mark.parametrize(
    ("weapon", "helm", "reason"),
    [("stub", "9H", "too_far"), ("laser", "2D", "out_of_range"), ("fixed laser", "9H", "needs_advantage")],
)
def test_a_gun_that_does_not_reach_or_bear_holds_its_fire_as_forecast(weapon, helm, reason):
    state, name = fight(us(weapon, hand="KS 9H 2D 4C"), them()), weapon.split()[-1]
    assert odds(state, helm, f"fire {name}>Them").jobs[name].gun.reason == reason
    log = play(state, helm, f"fire {name}>Them")
    assert every(log, events.NoShot) == [events.NoShot("Us", 1, reason, name)] and not shots(log)


def test_the_heaviest_gun_fires_first_and_one_whose_target_is_gone_keeps_its_shot():
    state = fight(us("cannon", "torpedo", gun("mortar", dice=(5, 6))), them(hull=5), them(name="Other"))
    log = play(state, "KS", "fire torpedo>Them", "fire mortar>Them", "fire cannon>Other")
    assert [shot.weapon for shot in shots(log)] == ["mortar", "cannon"]
    assert (only(log, events.NoShot).reason, state.player.ammo("torpedo")) == ("target_gone", 2)


@pytest.mark.parametrize(
    ("jobs", "has", "holds"),
    [
        ([], [], 0),
        (["shield"], [], 3),
        (["shield=6D"], [], 3 + 3),
        (["shield=9H"], [], 3 + 2 * 4),
        ([], [effect("standby")], 3),
        (["shield=6D"], [effect("shields", 2, "laid_low")], 3 + 3 + 2),
    ],
)
def test_shields_hold_only_when_worked_and_are_spent_by_what_they_stop(jobs, has, holds):
    state = fight(us("shields", has=has, hull=400), them("laser", "laser", crew=2, card="AS"))
    assert odds(state, "KS", *jobs).shields == holds
    first, second = shots(play(state, "KS", *jobs), "Them")
    assert (first.stopped, second.stopped) == (min(6, holds), max(0, holds - 6))
    assert state.player.hull == 400 - 12 + holds


def test_ordnance_passes_shields_and_leaves_them_whole():
    state = fight(us("shields", hull=400), them("torpedo", "laser", crew=2))
    assert [shot.stopped for shot in shots(play(state, "KS", "shield", d8=3), "Them")] == [0, 3]


def test_an_enemys_shields_hold_without_a_hand_and_afresh_each_round():
    state = fight(us("laser", "cannon"), them("shields", hull=400))
    for _ in range(2):
        assert [shot.stopped for shot in shots(play(state, "KS", "fire laser>Them", "fire cannon>Them"))] == [
            3,
            0,
        ]


@pytest.mark.parametrize(("card", "passed"), [("", False), ("=9H", True)])
def test_a_scan_adds_its_card_and_locks_for_this_rounds_guns_and_the_next(card, passed):
    state = fight(us("laser"), them(hull=400))
    logs = [play(state, "KS", "fire laser>Them", f"scan>Them{card}", d20=6)]
    logs += [play(state, "KS", "fire laser>Them") for _ in range(2)]
    assert only(logs[0], events.Scan).passed == state.ships["Them"].scanned == passed
    assert ["lock" in only(log, events.Attack).modifiers for log in logs] == [passed, passed, False]


@pytest.mark.parametrize(
    ("card", "has", "jammed"),
    [
        ("JC", [], True),
        ("RJ", [], True),
        ("10C", [], False),
        ("JH", [], False),
        ("JH", [effect("satisfied")], True),
        ("9H", [effect("satisfied")], False),
    ],
)
def test_a_club_above_their_card_jams_before_any_turn(card, has, jammed):
    state = fight(us(hand=f"3S {card} 6D 4C", has=has), them("laser"))
    assert odds(state, "3S", f"scan>Them={card}").ships["Them"].foiled == ("jammed" if jammed else None)
    log = play(state, "3S", f"scan>Them={card}", d20=2)
    assert (len(every(log, events.Foiled)), len(shots(log, "Them"))) == (jammed, not jammed)


def test_a_ship_can_answer_a_jam_by_stopping_the_next_one():
    deafen = Action("gain", target="other", talent=talent(effect("jam", -9), name="deaf"), rounds=2)
    boss = them("laser", card="2D", hull=400, has=[trigger("jammed", deafen)])
    state = fight(us(hand="3S JC 6D 4C", hull=400), boss)
    rounds = [play(state, "3S", "scan>Them=JC") for _ in range(3)]
    assert [len(every(log, events.Foiled)) for log in rounds] == [1, 0, 1]


@pytest.mark.parametrize(
    ("card", "rolls", "won"),
    [("", (10, 10), False), ("", (11, 10), True), ("=9H", (7, 10), True), ("=6D", (1, 20), True)],
)
def test_a_maneuver_wins_the_advantage_and_spoils_their_aim_for_one_round(card, rolls, won):
    state = fight(us("fixed laser", hull=400), them("laser", card="AD", hull=400))
    log = play(state, "KS", f"maneuver>Them{card}", "fire laser>Them", d20=rolls)
    maneuver = only(log, events.Maneuver)
    assert (maneuver.won, maneuver.contest is None, len(shots(log))) == (won, card == "=6D", won)
    assert shots(log, "Them")[0].modifiers.get("outmaneuvered") == (-6 if won else None)
    assert "outmaneuvered" not in shots(play(state, "KS"), "Them")[0].modifiers


def test_three_chases_won_are_an_escape_and_one_lost_costs_a_step():
    state, leads = fight(us(crew=1, hand="KS 9H"), them()), []
    for rolls in ((20, 1), (1, 20), (8, 10), (20, 1), (20, 1)):
        leads.append(only(play(state, "KS", "outrun=9H", speed="full", d20=rolls), events.Outrun).lead)
    assert (leads, state.ending) == ([1, 0, 1, 2, 3], "escaped")


@pytest.mark.parametrize(
    ("card", "die", "mended"), [("", 5, False), ("", 1, False), ("=9H", 2, True), ("=6D", 1, True)]
)
def test_damage_control_adds_its_card_and_with_a_diamond_needs_no_roll(card, die, mended):
    state = fight(Entry(us("laser"), faults={"laser": "damaged"}), them())
    repair = only(play(state, "KS", f"repair laser{card}", d6=die), events.Repair)
    assert (repair.passed, state.player.works("laser"), repair.check is None) == (
        mended,
        mended,
        card == "=6D",
    )


def test_damage_control_has_nothing_to_do_for_a_whole_ship_or_a_ruined_system():
    state = fight(Entry(us("laser"), hull=35, faults={"laser": "ruined"}), them())
    assert choices.offer(state)[Choice("repair")] == "nothing_broken"


@pytest.mark.parametrize(("card", "welded"), [("6D", 3), ("AD", 6), ("9H", 0)])
def test_a_diamond_welds_up_to_what_was_lost_last_round(card, welded):
    state = fight(Entry(us(hand="KS 9H 6D AD", hull=400), hull=390), them("laser"))
    play(state, "KS")
    assert odds(state, "KS", f"repair={card}").jobs["damage control"].amount == welded
    play(state, "KS", f"repair={card}", d20=1)
    assert state.player.hull == 384 + welded and not stations.weldable(state.player)


@pytest.mark.parametrize(("helm", "fired"), [("KS", [False, True, True]), ("9H", [True, False, True])])
def test_an_aimed_hit_does_half_damage_and_costs_a_gun_one_shot(helm, fired):
    state = fight(us("laser", hull=400), them("cannon", hull=400))
    logs = [play(state, helm, "fire laser>Them@cannon"), play(state, "KS"), play(state, "KS")]
    assert (shots(logs[0])[0].damage, shots(logs[0])[0].modifiers["aimed"]) == (3, -3)
    assert [bool(shots(log, "Them")) for log in logs] == fired


def test_a_gun_can_aim_only_at_what_is_known_and_works():
    foe = Entry(
        them("laser", "cannon", "shields", does=intent(fires=["laser"])), faults={"engines": "offline"}
    )
    state = fight(us("laser", "hook"), foe)
    assert stations.aims(state.player, "laser", state.ships["Them"]) == ["laser", "shields"]
    assert stations.aims(state.player, "hook", state.ships["Them"]) == []


@pytest.mark.parametrize(
    ("job", "out"), [("", ["cannon"]), ("@engines", ["engines"]), ("=4C@shields", ["shields", "cannon"])]
)
def test_an_emp_takes_what_it_aims_at_and_then_the_best_without_asking(job, out):
    state = fight(us("zapper"), them(gun("cannon", dice=(4, 10)), "shields"))
    assert list(odds(state, "KS", f"fire zapper>Them{job}").jobs["zapper"].gun.knocks) == out
    log = play(state, "KS", f"fire zapper>Them{job}")
    assert [event.system for event in every(log, events.Disabled)] == out and state.phase == "plan"


@pytest.mark.parametrize(
    ("hull", "size", "jobs", "result"),
    [
        (40, 3, [], "held"),
        (20, 3, [], "captured"),
        (20, 4, [], "held"),
        (24, 3, ["fire laser>Them"], "captured"),
        (40, 3, ["fire laser>Them@engines"], "captured"),
    ],
)
def test_a_beam_fires_last_and_takes_a_smaller_ship_with_two_wounds_or_no_engines(hull, size, jobs, result):
    state = fight(us("hook", "laser"), Entry(them(size=size), hull), goal=Goal("capture", "Them"))
    forecast = odds(state, "KS", "fire hook>Them=6D", *jobs).ships["Them"]
    assert only(play(state, "KS", "fire hook>Them=6D", *jobs), events.Beam).result == result
    assert (state.ending == "victory", forecast.captured > 0.1) == (result == "captured",) * 2


@pytest.mark.parametrize(
    ("aims", "status"), [(["engines", "laser"], "surrendered"), (["engines", ""], "fighting")]
)
def test_a_ship_without_engines_and_guns_surrenders(aims, status):
    state = fight(us("laser", "cannon"), them("laser", hull=400))
    play(state, "KS", f"fire laser>Them@{aims[0]}", f"fire cannon>Them@{aims[1]}")
    assert state.ships["Them"].status == status


def test_sensors_engines_and_shields_act_before_the_first_turn_and_the_rest_in_the_ships_own():
    state = fight(Entry(us("laser", "shields", crew=5), faults={"life support": "offline"}), them("laser"))
    log = play(state, "9H", "fire laser>Them", "repair life support", "shield", "maneuver>Them", "scan>Them")
    order = [getattr(e, "station", "Them") for e in log if isinstance(e, events.Worked | events.IntentBegun)]
    assert order == ["sensors", "engines", "shields", "Them", "damage control", "laser"]


def test_a_trigger_on_a_hit_can_ask_for_the_card_at_its_station():
    has = [trigger("hit", Action("damage", 2, "other"), when=["laid_heart"])]
    log = play(
        fight(us("laser", "cannon", has=has), them()), "KS", "fire laser>Them=9H", "fire cannon>Them=6D"
    )
    assert only(log, events.Damaged).damage == 2


def test_shields_sensors_and_engines_may_state_their_own_wants():
    part = replace(PARTS["shields"], wants=Want(effects(shields=10), "club"))
    assert odds(fight(us(part), them()), "KS", "shield=4C").shields == 3 + 2 + 10
