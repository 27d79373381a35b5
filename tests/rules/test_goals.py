import pytest

from game.rules import challenge, engine
from game.rules.choice import Choice, IllegalChoice
from game.rules.fight import damage
from game.rules.scenario import Bonus, Encounter, Entry, Goal, Hint, Scenario
from game.rules.travel.sector import System
from tests.rules.build import CLASSIC, HOME, Loaded, design, them, us, voyage

FIGHT = Encounter((Entry(them()), Entry(design("Prize"))), (Entry(design("Ward")),))


def start(goal, *encounters, **more):
    scenario = Scenario("Test", CLASSIC, Entry(us()), encounters=encounters or (FIGHT,), goal=goal, **more)
    return engine.new_game(scenario, "0")[0]


def settle(game, ending="parted", **fates):
    """Take ships out of the fight, end it if that has not, and let the next step notice."""
    fight = game.fight
    for name, status in fates.items():
        fight.ships[name].hull *= status != "destroyed"
        damage.take_out(fight, fight.ships[name], status, [])
    damage.end(fight, ending, [])
    engine.step(game, Choice("speed", "slow"), [])
    return game.outcome


@pytest.mark.parametrize(
    ("goal", "fates", "won", "reason"),
    [
        (Goal("survive"), {}, True, "survived"),
        (Goal("escape"), {}, True, "escaped"),
        (Goal("protect", "Ward"), {}, True, "ward_safe"),
        (Goal("destroy"), {"Them": "destroyed"}, False, "enemy_survived"),
        (Goal("capture", "Prize"), {}, False, "prize_escaped"),
        (Goal("survive"), {"Us": "destroyed"}, False, "destroyed"),
        (Goal("survive"), {"Us": "captured"}, False, "captured"),
        (Goal("escape"), {"Us": "gone"}, True, "escaped"),
        (Goal("destroy"), {"Them": "destroyed", "Prize": "surrendered"}, True, "enemies_destroyed"),
        (Goal("destroy"), {"Them": "destroyed", "Prize": "gone"}, False, "enemy_survived"),
        (Goal("capture", "Prize"), {"Prize": "captured"}, True, "prize_taken"),
        (Goal("capture", "Prize"), {"Prize": "surrendered"}, True, "prize_taken"),
        (Goal("capture", "Prize"), {"Prize": "destroyed"}, False, "prize_destroyed"),
        (Goal("protect", "Ward"), {"Ward": "destroyed"}, False, "ward_lost"),
        (Goal("protect", "Ward"), {"Us": "gone"}, False, "ward_abandoned"),
        (Goal("protect", "Ward"), {"Ward": "gone", "Us": "gone"}, True, "ward_safe"),
    ],
)
def test_goals(goal, fates, won, reason):
    outcome = settle(start(goal), **fates)
    assert (outcome.won, outcome.reason, outcome.stars) == (won, reason, int(won))


def test_encounters_come_in_order_and_damage_carries_over():
    game = start(Goal(), Encounter((Entry(them()),)), Encounter((Entry(design("Next")),)))
    game.fight.player.hull = 9
    assert settle(game) is None
    assert (list(game.fight.ships), game.player.hull) == (["Us", "Next"], 9)
    assert settle(game).won


def test_each_optional_goal_met_is_a_star():
    bonuses = (Bonus("destroy", target="Them"), Bonus("rounds", 0))
    outcome = settle(start(Goal(), bonuses=bonuses), Them="destroyed")
    assert (outcome.stars, outcome.bonuses) == (2, (True, False))
    assert settle(start(Goal(), bonuses=bonuses), Them="destroyed", Us="destroyed").stars == 0


def test_a_fight_at_the_goal_comes_before_the_win():
    guard = Encounter((Entry(them()),), at="0809")
    game = voyage(HOME, System("0809", "End"), goal=Goal("reach", "0809"), encounters=(guard,))
    assert game.fight is None
    engine.step(game, Choice("jump", "0809"), [])
    assert game.outcome is None
    assert settle(game).reason == "reached"


def test_an_encounter_can_wait_for_the_climb():
    game = voyage(hours=0, encounters=(Encounter((Entry(them()),), at="0808", leaving=True),))
    assert game.fight is None
    engine.step(game, Choice("climb", "out"), [])
    assert (game.fight.round, game.voyage.hours) == (1, 0)


LEAVING = Encounter((Entry(design("Blockade")),), at="0808", leaving=True)


@pytest.mark.parametrize("settings", [{"hours": 5}, {"hours": 0, "goal": Goal("reach", "0808")}])
def test_nothing_waits_for_a_climb_that_will_not_be_made(settings):
    assert "Blockade" in voyage(encounters=(LEAVING,), **settings).fight.ships


def test_a_long_fight_on_the_way_in_does_not_spare_the_one_on_the_way_out():
    game = voyage(hours=0, goal=Goal("survive"), fuel="none", encounters=(FIGHT, LEAVING))
    game.voyage.hours = 7
    assert settle(game) is None
    while not game.fight:
        engine.step(game, engine.default(game), [])
    assert ("Blockade" in game.fight.ships, game.voyage.hours) == (True, 0)


@pytest.mark.parametrize(
    ("target", "hours", "dice", "won"),
    [("0809", 5, [1], True), ("0810", 5, [1], False), ("0809", 0, [1, 1, 1, 1, 10, 1, 100, 100], False)],
)
def test_a_jump_that_maroons_the_ship_is_no_escape(target, hours, dice, won):
    game = voyage(HOME, System("0809", "Dry"), hours=hours, goal=Goal("escape"), encounters=(FIGHT,))
    game.dice = Loaded(*dice)
    engine.step(game, Choice("jump", target), [])
    while not game.outcome:
        engine.step(game, engine.default(game), [])
    assert game.outcome.won == won


@pytest.mark.parametrize(("tanks", "hexes"), [((), 3), (("fuel tank",), 1)])
def test_with_no_encounter_the_default_jump_is_an_escape(tanks, hexes):
    ship = us("bulk drive", *tanks, veteran=True)
    game = voyage(HOME, System("0811", "Far"), player=ship, goal=Goal("escape"))
    jump = engine.default(game)
    assert engine.odds(engine.view(game), jump).distance == hexes
    engine.step(game, jump, [])
    assert game.outcome.reason == "escaped"


def test_a_ship_named_like_the_hex_to_reach_decides_nothing():
    enemies = (Entry(design("1601")), Entry(them()))
    fight = voyage(encounters=(Encounter(enemies),)).fight
    damage.take_out(fight, fight.ships["1601"], "surrendered", [])
    assert fight.ending is None


def test_a_deadline_ends_the_game():
    game = voyage(days=4)
    engine.step(game, Choice("jump", "0809"), [])
    assert (game.outcome.reason, game.voyage.day) == ("out_of_time", 5)


def test_the_first_hint_that_fits_is_shown():
    hints = (
        Hint("later", "speed", round=2),
        Hint("cards", "card"),
        Hint("now", "speed", 1, 1),
        Hint("any", "speed"),
    )
    assert challenge.hint(engine.view(start(Goal(), hints=hints))).text == "now"


def test_a_choice_that_is_not_open_is_refused_and_apply_leaves_its_game_alone():
    game = start(Goal())
    before = game.copy()
    for choice in (Choice("card", "AS"), Choice("jump", "0101"), Choice("speed", "warp")):
        with pytest.raises(IllegalChoice):
            engine.apply(game, choice)
    after, _ = engine.apply(game, Choice("speed", "full"))
    assert game == before != after
