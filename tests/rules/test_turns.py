import pytest

from game.rules.choice import Choice
from game.rules.fight import availability, choices, damage, events, forecast
from game.rules.fight.opening import after_fight
from game.rules.parts import Crew
from game.rules.scenario import Entry
from tests.one_card import ONE_CARD
from tests.rules.build import CLASSIC, Loaded, at_turn, do, every, fight, only, pass_round, them, us

FULL = us("twin lasers", "shields", "bulk drive", crew=[Crew("Ann"), Crew("R", robot=True, built_in=True)])


def wounded(built, *dice, faults=None, amount=8):
    state, log = at_turn(built, them()), []
    state.player.faults, state.dice = faults or {}, Loaded(*dice)
    damage.after_damage(state, state.player, damage.lose_hull(state.player, amount), log)
    assert not state.dice.faces
    return state.player, every(log, events.Wound)


def pair(total):
    return min(6, total - 1), total - min(6, total - 1)


@pytest.mark.parametrize(
    ("total", "effect", "fault", "systems"),
    [
        *((n, "offline", "offline", FULL.systems) for n in (3, 4)),
        *(
            (n, "internal", "damaged", ("twin lasers", "shields", "engines", "bulk drive", "life support"))
            for n in (5, 6, 7, 8, 9)
        ),
        *((n, "cockpit", "offline", ("twin lasers", "sensors", "robot")) for n in (11, 12)),
    ],
)
def test_the_damage_table(total, effect, fault, systems):
    for pick, system in enumerate(systems, 1):
        ship, (wound,) = wounded(FULL, *pair(total), pick)
        assert (wound.roll, wound.effect, ship.faults) == (total, effect, {system: fault})
    with pytest.raises(AssertionError, match="cannot show"):
        wounded(FULL, *pair(total), len(systems) + 1)


def test_a_two_leaves_a_scar():
    ship, (wound,) = wounded(FULL, 1, 1)
    assert (wound.effect, ship.scars, ship.faults, after_fight(ship).scars) == ("maimed", 1, {}, 1)


@pytest.mark.parametrize(
    ("faults", "dice", "drive", "agility"),
    [
        ({}, [1, 1], False, 4),
        ({}, [2, 1], True, 2),
        ({"bulk drive": "damaged"}, [1], False, 2),
        ({"thrusters": "damaged"}, [2], True, 2),
    ],
)
def test_a_ten_takes_the_drive_or_agility_once(faults, dice, drive, agility):
    ship, (wound,) = wounded(FULL, 6, 4, *dice, faults=faults)
    assert (wound.effect, ship.works("bulk drive"), ship.agility) == ("engine", drive, agility)


def test_a_result_with_nothing_left_to_break_does_nothing():
    _, (wound,) = wounded(us(chassis="flier"), 6, 6, amount=2)
    assert (wound.effect, wound.system) == ("cockpit", None)


@pytest.mark.parametrize(("amount", "wounds"), [(7, 0), (16, 2), (31, 3), (32, 0)])
def test_one_roll_for_each_new_wound_on_a_ship_that_survives(amount, wounds):
    ship, rolled = wounded(FULL, *[1, 1] * wounds, amount=amount)
    assert (len(rolled), ship.status) == (wounds, "destroyed" if amount == 32 else "fighting")


def test_only_what_is_offline_comes_back_after_the_fight():
    player = at_turn(FULL, them()).player
    player.faults = {"sensors": "offline", "shields": "damaged", "bulk drive": "ruined"}
    player.disabled = {"engines": 12}
    after = after_fight(player)
    assert after.faults == {"shields": "damaged", "bulk drive": "ruined"}
    assert after.works("engines")


def test_lost_systems():
    state = at_turn(FULL, them())
    player = state.player
    player.faults = dict.fromkeys(("twin lasers", "shields", "engines", "sensors"), "offline")
    offer = choices.offer(state)
    assert (offer[Choice("fire", "twin lasers")], offer[Choice("scan", "", "Them")]) == (
        "offline",
        "no_sensors",
    )
    assert (player.shielding, player.velocity, availability.why_not_speed(player, "cruise")) == (
        0,
        7,
        "no_engines",
    )


def test_a_ship_without_engines_has_no_move():
    state = at_turn(us(), them("twin lasers"))
    state.ships["Them"].faults = {"engines": "damaged"}
    do(state, "end")
    assert (state.actor.name, state.phase) == ("Them", "act")


@pytest.mark.parametrize(
    ("parts", "faults", "ending"),
    [
        (["twin lasers"], ["engines", "twin lasers"], "victory"),
        (["twin lasers"], ["engines"], None),
        (["twin lasers"], ["twin lasers"], None),
        ([], ["engines"], None),
    ],
)
def test_an_armed_enemy_surrenders_with_no_engines_and_no_weapon(parts, faults, ending):
    state = at_turn(us("twin lasers"), them(*parts))
    state.ships["Them"].faults = dict.fromkeys(faults, "damaged")
    state.player.faults = {"engines": "damaged", "twin lasers": "damaged"}
    pass_round(state)
    assert (state.ending, state.player.status) == (ending, "fighting")


@pytest.mark.parametrize(
    ("fault", "face", "fixed"), [("offline", 4, True), ("offline", 3, False), ("damaged", 5, False)]
)
def test_repair(fault, face, fixed):
    state = at_turn(us("shields"), them())
    state.player.faults = {"shields": fault, "engines": "ruined"}
    assert choices.offer(state)[Choice("repair", "engines")] == "ruined"
    chance = choices.odds(state, Choice("repair", "shields", "", "Ann")).chance
    assert chance == pytest.approx(1 / 2 if fault == "offline" else 1 / 6)
    do(state, "repair", "shields", "", "Ann", dice=[face])
    assert state.player.works("shields") == fixed


def moving(*ships, **more):
    state = at_turn(*ships, **more)
    state.phase = "move"
    return state


def test_a_won_maneuver_gives_advantage_and_spoils_the_enemys_aim_until_the_next_turn():
    state = moving(us("fixed twin lasers", crew=[Crew("Ann", 2)]), them("twin lasers"), cards=("QH", "AH"))
    assert choices.odds(state, Choice("maneuver", "", "Them")).chance == pytest.approx(229 / 400)
    do(state, "maneuver", "", "Them", dice=[9, 10])
    player, foe = state.player, state.ships["Them"]
    assert choices.offer(state)[Choice("fire", "twin lasers", "Them", "Ann")] is None
    assert forecast.shot_odds(foe, "twin lasers", player, "Ann").modifiers["outmaneuvered"] == -2
    pass_round(state)
    assert (player.outflanked, player.evading) == ("", "Them")
    pass_round(state)
    assert player.evading == ""


def test_a_lost_maneuver_spoils_ones_own_aim():
    state = moving(us("twin lasers"), them())
    do(state, "maneuver", "", "Them", dice=[10, 10])
    assert (
        sum(forecast.shot_odds(state.player, "twin lasers", state.ships["Them"], "Ann").modifiers.values())
        == 0
    )


@pytest.mark.parametrize(
    ("lead", "dice", "after", "ending"),
    [(0, [1, 20], 0, None), (2, [13, 10], 1, None), (2, [14, 10], 3, "escaped")],
)
def test_outrunning_the_best_pursuer(lead, dice, after, ending):
    state = moving(us(), them(), them(chassis="small"), cards=("AH", "QH", "JH"), speed="full")
    state.player.lead = lead
    assert only(do(state, "outrun", dice=dice), events.Outrun).target == "Them 2"
    assert (state.player.lead, state.ending) == (after, ending)


def test_outrunning_takes_a_full_run():
    assert choices.offer(moving(us(), them()))[Choice("outrun")] == "not_full_run"


@pytest.mark.parametrize(("rules", "face", "lock"), [(CLASSIC, 11, 0), (ONE_CARD, 11, 4), (ONE_CARD, 10, 0)])
def test_a_scan_shows_the_loadout_and_locks_until_the_end_of_the_next_round(rules, face, lock):
    state = at_turn(us("twin lasers", crew=2), them(), rules=rules, terrain="asteroids")
    assert choices.odds(state, Choice("scan", "", "Them", "Ann")).chance == 0.5
    do(state, "scan", "", "Them", "Ann", dice=[face])
    foe = state.ships["Them"]
    assert foe.scanned == (face == 11)
    assert forecast.shot_odds(state.player, "twin lasers", foe, "Bo").modifiers.get("lock", 0) == lock
    pass_round(state)
    assert bool(state.player.locks) == bool(lock)
    pass_round(state)
    assert not state.player.locks


def test_a_hidden_ship_is_no_target_until_it_is_found():
    state = at_turn(us("twin lasers", crew=2), Entry(them(), hidden=True), dice=Loaded(1))
    assert choices.offer(state)[Choice("fire", "twin lasers")] == "no_target"
    do(state, "scan", "", "", "Ann", dice=[11])
    assert choices.offer(state)[Choice("fire", "twin lasers", "Them", "Bo")] is None


def test_a_hidden_ship_gives_itself_away_by_firing():
    state = at_turn(us(), Entry(them("twin lasers"), hidden=True), cards=("QH", "AH"), dice=Loaded(1))
    do(state, "end")
    do(state, "hold")
    assert only(do(state, "fire", "twin lasers", "Us", "Ann", dice=[1]), events.Revealed).ship == "Them"


def test_more_ships_than_a_deck_can_serve_wait_for_a_place():
    state = fight(us(), *[them()] * 40)
    pass_round(state)
    assert len(state.fighting()) == 16
