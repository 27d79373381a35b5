import pytest

from game.rules.cards import DECK, RANKS, Card, faces, highest_first
from game.rules.choice import Choice
from game.rules.effects import Effect
from game.rules.event_log import unveiled, visible
from game.rules.fight import (
    availability,
    checks,
    choices,
    events,
    forecast,
    hands,
    piles,
    turns,
)
from game.rules.parts import Crew
from game.rules.scenario import Entry
from tests.one_card import ONE_CARD
from tests.rules.build import (
    CLASSIC,
    Loaded,
    at_turn,
    do,
    every,
    fight,
    near,
    only,
    pass_round,
    them,
    us,
)  # fmt: skip


def dealt(cards, dice, player=None, rules=ONE_CARD, **more):
    """A fight at the player's card prompt. The dice are the player's checks; the enemy fails its own."""
    state = fight(
        player or us(veteran=True), Entry(them(), cards=("9H", "5H")), cards=cards, rules=rules, **more
    )
    do(state, "speed", "cruise")
    return state, do(state, "speed", "cruise", dice=[*dice, 1, 1])


def open_cards(state):
    return [choice.what for choice, closed in choices.offer(state).items() if not closed]


def test_card_order():
    assert len(set(DECK)) == 54
    assert faces(highest_first(DECK))[:7] == ("RJ", "BJ", "AS", "AH", "AD", "AC", "KS")
    assert faces(highest_first(DECK))[-1] == "2C"


@pytest.mark.parametrize(
    ("card", "band"),
    [*zip([r + "S" for r in RANKS], ["out", *["long"] * 5, *["medium"] * 4, *["short"] * 3], strict=True),
     ("RJ", "short"), ("BJ", "short")],
)  # fmt: skip
def test_ranges(card, band):
    assert at_turn(us(), them(), cards=(card, "3H")).player.range == band


@pytest.mark.parametrize(
    ("speed", "number", "hands_free"), [("slow", 7, 2), ("cruise", 14, 2), ("full", 21, 1)]
)
def test_speeds(speed, number, hands_free):
    state = at_turn(us(crew=2), them(), speed=speed)
    assert (state.player.velocity, state.player.idle) == (number, ("Ann", "Bo")[-hands_free:])


@pytest.mark.parametrize(
    ("ours", "theirs", "terrain", "chassis", "modifier"),
    [
        ("cruise", "cruise", "open", "large", 0),
        ("full", "cruise", "open", "large", 2),
        ("cruise", "slow", "open", "large", 4),
        ("slow", "full", "asteroids", "large", -2),
        ("slow", "full", "debris", "large", -2),
        ("slow", "full", "atmosphere", "large", 0),
        ("slow", "full", "atmosphere", "small", 2),
        ("slow", "full", "open", "small", 0),
    ],
)
def test_piloting_modifiers(ours, theirs, terrain, chassis, modifier):
    state = fight(us(chassis=chassis), them(), terrain=terrain)
    state.player.speed, state.ships["Them"].speed = ours, theirs
    for passed, step in ((True, 1), (False, -1)):
        assert sum(checks.piloting_check(state, state.player, passed).modifiers.values()) == modifier + step


def test_wounds_and_being_shaken_weigh_on_the_check_and_shaken_wears_off():
    state = fight(us(), them())
    state.player.hull, state.player.shaken = 16, True
    assert checks.agility_check(state.player).modifiers == {"wounds": -2}
    assert sum(checks.piloting_check(state, state.player, True).modifiers.values()) == 1 - 2 - 1
    hands.deal(state, [])
    assert not state.player.shaken


def test_a_pilot_who_fails_is_stuck_with_the_lower_card():
    state, log = dealt(("KS", "4D"), [1, 1, 2, 2])
    assert choices.offer(state) == {Choice("card", "KS"): "stuck", Choice("card", "4D"): None}
    check = only(log, events.Piloting)
    assert (check.speed, check.agility_passed, check.modifier, check.total) == (14, False, -1, 1)


def test_each_raise_draws_a_card():
    state, log = dealt(("KS", "4D", "7H", "AD", "2S"), [4, 1, 8, 3, 1])
    assert open_cards(state) == ["AD", "KS", "7H", "4D"]
    assert only(log, events.Piloting).hand == ("KS", "4D", "7H", "AD")


@pytest.mark.parametrize("speed", ["slow", "cruise", "full"])
def test_speed_odds_agree_with_the_deal(speed):
    state = fight(us(veteran=True), them(), terrain="asteroids")
    state.player.hull = 20
    shown, rolls = forecast.speed_odds(state, state.player, speed), []
    hands.set_speed(state.player, speed)
    for _ in range(3000):
        trial = state.copy()
        trial.dice = state.dice
        hands.deal(trial, [])
        rolls.append(trial.player.piloting)
    assert near(sum(roll.passed for roll in rolls), 3000, shown.success)
    assert near(sum(roll.raises >= 1 for roll in rolls), 3000, shown.raises[0])
    assert near(sum(roll.raises >= 2 for roll in rolls), 3000, shown.raises[1])


def test_others_declare_and_commit_first_and_keep_their_hands_secret():
    state, log = dealt(("KS", "4D"), [4, 1, 4, 1])
    assert [(e.ship, e.card) for e in every(visible(log), events.CardPlayed)] == [("Them", "5H")]
    assert [e.ship for e in every(visible(log), events.Piloting)] == ["Us"]
    assert [e.ship for e in every(unveiled(log), events.Piloting)] == ["Us", "Them"]
    assert state.actor is state.player


def test_a_sleeved_card_can_be_played_after_a_failed_check():
    state, _ = dealt(("KS", "4D", "6H", "7H"), [4, 1, 4, 1])
    do(state, "card", "4D")
    assert faces(state.player.sleeve) == ("KS",)
    pass_round(state)
    do(state, "speed", "cruise")
    do(state, "speed", "cruise", dice=[1] * 6)
    assert open_cards(state) == ["6H", "KS"]
    assert only(do(state, "card", "KS"), events.CardPlayed).sleeved
    assert faces(state.player.sleeve) == ("6H",)


def test_the_pilot_picks_among_several_cards_to_sleeve():
    state, _ = dealt(("KS", "4D", "7H"), [4, 1, 7, 1])
    do(state, "card", "7H")
    assert list(choices.offer(state)) == [Choice("sleeve", "KS"), Choice("sleeve", "4D")]
    do(state, "sleeve", "4D")
    assert faces(state.player.sleeve) == ("4D",)
    assert Card("KS") in state.discards


@pytest.mark.parametrize(("veteran", "rules"), [(False, ONE_CARD), (True, CLASSIC)])
def test_only_a_veteran_under_the_standard_rules_has_a_sleeve(veteran, rules):
    state, _ = dealt(("KS", "4D"), [4, 1, 4, 1] if veteran else [4, 4], us(veteran=veteran), rules)
    do(state, "card", "4D")
    assert state.player.sleeve == ()


def test_a_joker_brings_everything_back_but_the_sleeve():
    state, _ = dealt(("RJ", "4D"), [4, 1, 4, 1])
    do(state, "card", "RJ")
    assert only(pass_round(state), events.Shuffled).joker
    assert sorted(state.deck) == sorted(set(DECK) - {Card("4D")})


def test_an_empty_deck_is_made_again_from_the_discards():
    state = fight(us(), them())
    state.deck, state.discards = (Card("2S"),), (Card("3S"), Card("4S"))
    log = []
    assert sorted(faces(piles.draw(state, state.player, 3, log))) == ["2S", "3S", "4S"]
    assert not only(log, events.Shuffled).joker


@pytest.mark.parametrize(
    ("rank", "kind", "die", "modifier"),
    [("2", "disaster", 12, -4), *((r, "major", 8, -4) for r in "34567"),
     *((r, "complication", 8, -2) for r in ("8", "9", "10", "J", "Q", "K"))],
)  # fmt: skip
def test_clubs(rank, kind, die, modifier):
    state = at_turn(us(crew=[Crew("Ann", piloting=12)]), them(), cards=(rank + "C", "3H"))
    trouble = checks.club(state.player)
    check = checks.club_check(state.player, trouble)
    assert (trouble.kind, check.die, sum(check.modifiers.values())) == (kind, die, modifier)


@pytest.mark.parametrize(
    ("card", "dice", "passed", "faults", "hull", "aim"),
    [
        ("2C", [1, 1], False, {"engines": "offline"}, 32, 0),
        ("2C", [1, 2], False, {"life support": "offline"}, 32, 0),
        ("2C", [1, 3, 5], False, {}, 27, 0),
        ("2C", [8, 1], True, {}, 32, 0),
        ("5C", [7, 1], False, {"shields": "offline"}, 32, 0),
        ("KC", [6], True, {}, 32, 0),
        ("AC", [], None, {}, 32, -2),
    ],
)
def test_what_a_club_does(card, dice, passed, faults, hull, aim):
    state, log = at_turn(us("shields"), them(), cards=(card, "3H")), []
    state.dice = Loaded(*dice)
    turns.start_turn(state, state.player, log)
    assert only(log, events.Complication).passed is passed
    assert (state.player.faults, state.player.hull, state.player.distraction) == (faults, hull, aim)


@pytest.mark.parametrize(
    ("card", "ac"), [("AS", 14), ("AH", 18), ("9S", 16), ("4S", 18), ("2S", 20), ("4H", 22), ("BJ", 18)]
)
def test_hearts_and_distance_protect_in_the_standard_rules_only(card, ac):
    assert at_turn(us(), them(), cards=(card, "3H"), rules=ONE_CARD).player.ac == ac
    assert at_turn(us(), them(), cards=(card, "3H")).player.ac == 14


@pytest.mark.parametrize(("card", "works"), [("9D", True), ("RJ", True), ("9S", False)])
def test_a_diamond_recharges_shields_and_restores_one_offline_system(card, works):
    state = at_turn(us("shields", "quad lasers"), them(), cards=(card, "3H"), rules=ONE_CARD)
    player = state.player
    player.strain, player.faults = 2, {"sensors": "offline", "quad lasers": "offline", "engines": "damaged"}
    turns.start_turn(state, player, [])
    assert (player.shielding, player.works("quad lasers")) == (2 * works, works)
    assert not player.works("sensors")
    assert not player.works("engines")


def test_the_ships_part_on_an_odd_die_from_round_five():
    rolls = []
    for seed in range(60):
        state, log = fight(us(), them(), seed=seed), []
        while not state.ending:
            log += pass_round(state)
        rolls += every(log, events.PartingRoll)
        assert (state.ending, only(log, events.FightEnded).round) == ("parted", rolls[-1].round)
    assert min(roll.round for roll in rolls) == 5
    assert {(roll.roll % 2, roll.parted) for roll in rolls} == {(1, True), (0, False)}


@pytest.mark.parametrize(("settings", "last"), [({"rounds": 2}, 2), ({"parting": False, "rounds": 9}, 9)])
def test_a_round_limit_ends_the_fight(settings, last):
    state = fight(us(), them(), **settings)
    while not state.ending:
        pass_round(state)
    assert (state.ending, state.round) == ("time", last)


@pytest.mark.parametrize(("face", "ambushed"), [(15, True), (16, False)])
def test_failing_the_first_scan_is_an_ambush_for_one_round(face, ambushed):
    # MND 0 and Sensors +3, against 10, Agility +4 and 5 for the asteroids.
    state = fight(us(), Entry(them(), hidden=True), terrain="asteroids", dice=Loaded(face))
    assert (state.player.ambushed, state.ships["Them"].hidden) == (ambushed, ambushed)
    assert availability.why_not_speed(state.player, "cruise") == ("ambushed" if ambushed else None)
    state.dice = state.shuffle.fork()
    speeds = {e.ship: e.setting for e in every(pass_round(state), events.SpeedSet)}
    assert speeds["Us"] == ("slow" if ambushed else "cruise")
    assert not state.player.ambushed


def test_reinforcements_join_in_their_round_or_as_soon_as_no_enemy_is_left():
    late = Entry(them(), arrives=3)
    state = fight(us(), them(), late)
    counts = []
    for _ in range(3):
        counts.append(len(state.foes(state.player)))
        pass_round(state)
    assert counts == [1, 1, 2]

    state = at_turn(us("quad lasers"), them(chassis="flier"), late)
    do(state, "fire", "quad lasers", "Them", "Ann", dice=[20, 6, 6, 6, 6])
    assert (state.ending, state.round, state.ships["Them 2"].status) == (None, 2, "fighting")


@pytest.mark.parametrize(
    ("effect", "cards", "dice", "play", "check"),
    [
        (Effect("cards"), ("KS", "4D", "7H"), [4, 1, 4, 1], "7H", lambda s: s.card.face == "7H"),
        (Effect("steady"), ("KS", "4D"), [1, 1, 1, 1], "KS", lambda s: s.card.face == "KS"),
        (
            Effect("closer", 1, frozenset({"pair"})),
            ("6S", "6H"),
            [4, 1, 4, 1],
            "6S",
            lambda s: s.range == "medium",
        ),
        (
            Effect("as_heart", 1, frozenset({"suited"})),
            ("KS", "QS"),
            [4, 1, 4, 1],
            "KS",
            lambda s: s.ac == 18,
        ),
        (Effect("immune"), ("2C", "KS"), [4, 1, 4, 1], "2C", lambda s: checks.club(s) is None),
        (Effect("sleeve"), ("KS", "4D", "7H"), [4, 1, 7, 1], "7H", lambda s: faces(s.sleeve) == ("KS", "4D")),
        (Effect("initiative", 2, frozenset({"lowest"})), ("KS", "4D"), [4, 1, 4, 1], "4D", lambda s: s.idle),
    ],
)
def test_talents_bend_the_cards(effect, cards, dice, play, check):
    state, _ = dealt(cards, dice, us(veteran=True, effects=[effect]))
    do(state, "card", play)
    assert check(state.player)
