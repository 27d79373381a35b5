from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from game.rules import engine
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.parts import Crew
from game.rules.scenario import Encounter, Entry, Goal
from game.rules.travel import days, hexes, jumps, port, routes, travel_events
from game.rules.travel.jump_odds import jump_odds
from game.rules.travel.sector import SectorPlan, System, generate
from tests.one_card import ONE_CARD
from tests.rules.build import HOME, Loaded, near, only, them, us, voyage


def act(game, *words, dice=None):
    log = []
    assert engine.offer(game)[Choice(*words)] is None
    game.dice = Loaded(*dice) if dice else game.dice
    engine.step(game, Choice(*words), log)
    return log


def walk(where, direction, steps):
    """One hex at a time, by the picture of the map and with no coordinates but column and row."""
    column, row = int(where[:2]), int(where[2:])
    for _ in range(steps):
        lower = column % 2 == 0
        across, down = [(0, -1), (1, lower - 1), (1, lower), (0, 1), (-1, lower), (-1, lower - 1)][direction]
        column, row = column + across, row + down
    return f"{column:02}{row:02}" if 1 <= column <= 16 and 1 <= row <= 16 else None


def test_even_columns_are_half_a_hex_lower():
    assert set(hexes.within("0404", 1, (9, 9))) == {"0403", "0504", "0505", "0405", "0305", "0304"}
    assert set(hexes.within("0101", 1, (9, 9))) == {"0201", "0102"}


def test_distance_is_the_fewest_steps():
    ring, seen = {"0709"}, {"0709"}
    for steps in range(1, 6):
        ring = {walk(where, direction, 1) for where in ring for direction in range(6)} - seen
        seen |= ring
        assert {hexes.distance("0709", where) for where in ring} == {steps}
        assert set(hexes.within("0709", steps, (16, 16))) == seen - {"0709"}


@pytest.mark.parametrize(
    ("length", "fuel", "risk", "lost", "off"),
    [
        *((n, "refined", 0, (1, 6), 0) for n in (1, 2, 3)),
        *((n, "unrefined", 0.05, (1, 6), 1) for n in (1, 2, 3)),
        (4, "refined", 0.10, (3, 18), 1),
        (4, "unrefined", 0.15, (3, 18), 1),
        (5, "refined", 0.20, (6, 36), 2),
        (5, "unrefined", 0.25, (6, 36), 2),
    ],
)
def test_the_jump_table(length, fuel, risk, lost, off):
    target = f"08{8 + length:02}"
    odds = jump_odds(voyage(fuel=fuel), target)
    assert (odds.days, odds.lost, odds.displaced, odds.lost_days) == ((5, 10), risk, risk, lost)
    assert odds.mean_days == pytest.approx(7.5 + risk * sum(lost) / 2)
    ends = {walk(target, direction, off): risk / 6 for direction in range(6)}
    assert odds.landing == pytest.approx(ends | {target: 1 - risk})


@pytest.mark.parametrize(("hours", "risk"), list(enumerate([1, 0.8, 0.6, 0.4, 0.2, 0, 0])))
def test_the_gravity_well(hours, risk):
    odds = jump_odds(voyage(hours=hours), "0809")
    assert (odds.catastrophic, odds.drive_damaged, odds.drive_ruined, odds.fried) == pytest.approx(
        (risk, risk * 0.12, risk * 0.48, risk * 0.25)
    )


def test_an_empty_hex_has_no_well():
    assert jumps.well_risk(voyage(System("0101", "Far"), hours=0)) == 0


def test_climbing():
    game = voyage(hours=0)
    act(game, "climb")
    assert jumps.well_risk(game) == 80
    act(game, "climb", "out")
    assert (jumps.well_risk(game), game.voyage.day, engine.offer(game)[Choice("climb")]) == (
        0,
        0,
        "out_of_well",
    )


def test_a_scatter_near_the_edge_agrees_with_every_path_counted_out():
    chances = {"0202": Fraction(1)}
    for _ in range(3):
        spread = Counter()
        for where, chance in chances.items():
            ends = [end for way, steps in product(range(6), range(1, 5)) if (end := walk(where, way, steps))]
            for end in ends:
                spread[end] += chance / len(ends)
        chances = spread
    shown = jump_odds(voyage(start="0303", hours=0), "0202").landing
    assert shown == pytest.approx({where: float(chance) for where, chance in chances.items()})


def test_a_displacement_with_no_way_to_go_stays_put():
    assert jump_odds(voyage(size=(1, 6), start="0101"), "0106").landing == pytest.approx(
        {"0106": 0.8, "0104": 0.2}
    )
    game = voyage(size=(6, 1), start="0101")
    assert jump_odds(game, "0601").landing == pytest.approx({"0601": 1})


def test_jump_odds_agree_with_many_jumps():
    systems = (HOME, System("0813", "Far", gas_giant=True), System("0811", "Yard", port=True))
    player = us("bulk drive", crew=[Crew("Ann", repair=4)])
    game = voyage(*systems, player=player, fuel="unrefined", hours=2, food=14, credits=9000)
    odds, trials, seen = jump_odds(game, "0813"), 4000, Counter()
    for seed in range(trials):
        trial = game.copy()
        trial.dice = Stream.seeded(seed)
        jumped = only(act(trial, "jump", "0813"), travel_events.Jumped)
        seen.update(
            [jumped.arrived, "drive_" + jumped.drive]
            + [name for name in ("lost", "displaced", "catastrophic", "fried") if getattr(jumped, name)]
            + ["death"] * bool(trial.outcome)
            + ["hungry"] * (jumped.days > 14)
            + ["stranded"] * (Choice("drift") in engine.offer(trial) if not trial.outcome else 0)
        )
        if trial.outcome:
            seen["stranded"] += port.stranded_at(trial, jumped.arrived, 0, jumped.drive == "ruined")
    for name in (
        "lost",
        "displaced",
        "catastrophic",
        "fried",
        "drive_damaged",
        "drive_ruined",
        "death",
        "hungry",
        "stranded",
    ):
        assert near(seen[name], trials, getattr(odds, name)), name
    assert sum(odds.landing.values()) == pytest.approx(1)
    assert all(near(seen[where], trials, chance) for where, chance in odds.landing.items() if chance > 0.003)


def test_the_chance_of_death_with_damaged_life_support():
    player = Entry(us("bulk drive", crew=[Crew("Ann", repair=4)]), faults={"life support": "damaged"})
    # Four jumps in six last seven days, and each day's d4 at -3 must reach 7.
    assert jump_odds(voyage(player=player), "0809").death == pytest.approx(4 / 6 * (1 - 2 / 16) ** 7)


def test_refined_fuel_burns_first_and_skimming_fills_the_tanks():
    game = voyage(HOME, System("0809", "Gas", gas_giant=True), player=us("bulk drive", "fuel tank"))
    act(game, "jump", "0809", dice=[3])
    assert (game.voyage.day, game.voyage.food, game.voyage.hours) == (7, 53, 0)
    act(game, "skim")
    assert (game.voyage.refined, game.voyage.unrefined, game.voyage.day) == (1, 1, 8)
    act(game, "climb", "out")
    assert only(act(game, "jump", "0808", dice=[1]), travel_events.Jumped).refined
    assert (game.voyage.refined, game.voyage.unrefined) == (0, 1)


@pytest.mark.parametrize(
    ("player", "fuel", "reason"),
    [
        (us("laser cannon"), "refined", "no_drive"),
        (us("bulk drive"), "none", "no_fuel"),
        (Entry(us("bulk drive"), faults={"bulk drive": "damaged"}), "refined", "drive_damaged"),
    ],
)
def test_why_a_ship_cannot_jump(player, fuel, reason):
    assert engine.offer(voyage(player=player, fuel=fuel))[Choice("jump")] == reason


def test_a_system_that_starts_offline_is_back_once_the_ship_is_under_way():
    game = voyage(player=Entry(us("bulk drive"), faults={"bulk drive": "offline"}))
    assert engine.default(game).verb == "jump"


@pytest.mark.parametrize(
    ("faults", "food", "reason", "day"),
    [({}, 3, "starved", 10), ({"life support": "ruined"}, 60, "suffocated", 7)],
)
def test_the_living_die_after_seven_days_without(faults, food, reason, day):
    game = voyage(player=Entry(us("bulk drive", crew=2), faults=faults), food=food)
    days.pass_days(game, 30, [])
    assert (game.outcome.reason, game.voyage.day) == (reason, day)


def test_robots_eat_nothing_and_outlast_the_living_but_not_for_ever():
    player = us("bulk drive", crew=[Crew("Ann"), Crew("R", robot=True)])
    game = voyage(System("0101", "Far"), player=player, fuel="none", food=2)
    assert game.voyage.food == 2
    died = only(act(game, "drift"), travel_events.CrewDied)
    assert (died.day, died.names, game.outcome.reason) == (9, ("Ann",), "adrift")


def test_one_try_a_day_at_what_is_damaged_with_life_support_first():
    faults = {"shields": "damaged", "life support": "damaged", "sensors": "ruined"}
    game, log = voyage(player=Entry(us("bulk drive", "shields"), faults=faults)), []
    game.dice = Loaded(1, 6, 1, 6, 1)
    days.pass_days(game, 5, log)
    assert [(e.system, e.passed) for e in log] == [
        ("life support", False),
        ("life support", True),
        ("shields", True),
    ]


def test_restocking_buys_what_is_most_needed_first_and_goes_back_down_the_well():
    player = Entry(us("bulk drive", "torpedoes", "fuel tank"), faults={"sensors": "damaged"})
    game = voyage(player=player, fuel="none", food=0, credits=650, rules=ONE_CARD)
    bill = engine.odds(game, Choice("restock"))
    assert ([line.ware for line in bill.lines], bill.short) == (["fuel", "food"], True)
    game.voyage.credits, game.ship.spent = 5000, {"torpedoes": 2}
    bill = engine.odds(game, Choice("restock"))
    act(game, "restock")
    assert (game.voyage.refined, game.ship.faults, game.ship.spent, game.voyage.hours) == (2, {}, {}, 0)
    assert (game.voyage.credits, game.food_days) == (5000 - bill.cost, ONE_CARD.ports.food_stock)
    assert engine.offer(game)[Choice("restock")] == "not_needed"


def test_a_load_of_fuel_costs_the_chassis_price():
    game = voyage(fuel="unrefined", credits=1000)
    act(game, "buy", "fuel")
    assert (game.voyage.credits, game.voyage.refined, game.voyage.unrefined) == (400, 1, 0)


def test_each_round_is_an_hour_and_a_jump_ends_the_fight():
    game = voyage(hours=0, encounters=(Encounter((Entry(them()),), parting=False),), seed="hours")
    risks = {}
    while game.fight.round < 7:
        if game.fight.phase == "speed" and not engine.decider(game):
            risks[game.fight.round] = jumps.well_risk(game)
        engine.step(game, engine.default(game), [])
        game.fight.player.faults, game.fight.ships["Them"].hull = {}, 32
    assert risks == {1: 100, 2: 80, 3: 60, 4: 40, 5: 20, 6: 0}
    while engine.decider(game):
        engine.step(game, engine.default(game), [])
    game.fight.player.held = 7
    assert engine.offer(game)[Choice("jump")] == "held"
    game.fight.player.held = 0
    assert [event.type for event in act(game, "jump", "0809")][:2] == ["fight_ended", "jumped"]
    assert (game.fight, game.voyage.at) == (None, "0809")


def test_the_route_takes_two_safe_jumps_over_one_long_one():
    game = voyage(HOME, System("0910", "Gas", gas_giant=True), System("0812", "End"))
    assert routes.route(game, "0812") == ["0910", "0812"]
    assert routes.route(game, "0116") == []
    assert routes.route(voyage(), "0812") == ["0812"]


@pytest.mark.parametrize("density", [0, 10, 33])
def test_a_generated_sector_can_be_crossed_safely(density):
    for seed in range(20):
        sector = generate(SectorPlan((16, 16), ("A", "B"), density), "0101", ["1616"], Stream.seeded(seed))
        game = voyage(*sector.systems, start="0101", credits=9000, goal=Goal("reach", "1616"))
        way = ["0101", *routes.route(game, "1616", risk_per_jump=0.01)]
        assert way[-1] == "1616"
        assert max(map(hexes.distance, way, way[1:])) <= 3
        assert len({system.name for system in sector.systems}) == len(sector.systems)
