from datetime import date
from statistics import mean

import pytest

from game.content.runs import daily_seed
from game.rules import engine
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.run import pursuit, sector_setup
from game.rules.run.run_events import Overtaken, Salvaged
from game.rules.travel.hexes import distance, every_hex, hex_at
from tests.run.docked import arrive, do, docked, of, win


def jumps_to_cross(sector, start, end, reach):
    """By breadth-first search, stopping only where there is fuel. None if there is no way."""
    left = {s.hex for s in sector.systems if s.port or s.gas_giant} - {start}
    wave, count = {start}, 0
    while wave and end not in wave:
        wave = {b for b in left if any(distance(a, b) <= reach for a in wave)}
        left, count = left - wave, count + 1
    return count if wave else None


@pytest.fixture(scope="module")
def runs():
    game, drawn = docked(), []
    stages = game.scenario.campaign.stages
    for seed in range(200):
        game.chart = Stream.seeded(seed, "chart")
        drawn.append(
            [sector_setup.draw(game, n, game.dice.d(len(legs)) - 1) for n, legs in enumerate(stages)]
        )
    return drawn


def test_every_sector_can_be_crossed_by_safe_jumps_on_one_tank(runs):
    lengths = [[jumps_to_cross(*sector[:3], 3) for sector in run] for run in runs]
    assert all(all(run) for run in lengths)
    assert 15 <= mean(map(sum, lengths)) <= 20


def test_a_risky_short_cut_usually_exists(runs):
    sectors = [sector[:3] for run in runs for sector in run]
    assert mean(jumps_to_cross(*s, 4) < jumps_to_cross(*s, 3) for s in sectors) > 0.8


def test_about_a_third_of_the_hexes_hold_a_system_and_each_has_a_sign(runs):
    sectors = [sector for run in runs for sector in run]
    assert 0.3 < mean(len(s.systems) / len(every_hex(s.size)) for s, *_ in sectors) < 0.4
    assert all(set(signs) == set(sector.by_hex) for sector, _, _, signs in sectors)


def test_no_name_comes_twice_in_a_run_or_needs_a_number(runs):
    for run in runs:
        names = [system.name for sector, *_ in run for system in sector.systems]
        assert len(set(names)) == len(names)
        assert not any(name[-1].isdigit() for name in names)


def test_a_seed_gives_the_same_sectors_and_stock_whatever_the_dice_did():
    calm, eventful = docked("shared"), docked("shared")
    arrive(eventful, "hostile")
    win(eventful)
    eventful.run.rewards = ()
    for game in (calm, eventful):
        game.voyage.at, game.run.cleared = game.voyage.destination, True
        do(game, "onward")
    assert calm.run.leg == 1
    assert (calm.voyage.sector, calm.run.signs) == (eventful.voyage.sector, eventful.run.signs)
    assert calm.run.markets[calm.voyage.at].parts == eventful.run.markets[eventful.voyage.at].parts
    assert docked("other").voyage.sector != docked("shared").voyage.sector


def test_the_daily_seed_is_the_date():
    assert daily_seed(date(2027, 3, 9)) == "daily-2027-03-09"


def test_the_fleet_takes_each_column_on_the_day_shown():
    game = docked()
    for column in range(1, game.voyage.sector.size[0] + 1):
        day = pursuit.day_taken(game, hex_at(column, 3))
        assert (pursuit.fleet_column(game, day - 1), pursuit.fleet_column(game, day)) == (column - 1, column)


def test_the_chance_of_being_overtaken_is_that_of_the_days():
    game = docked()
    game.voyage.at, game.voyage.hours = "0104", 5
    game.run.fleet_day += 9 - pursuit.lead(game, "0204")
    odds = engine.odds(engine.view(game), Choice("jump", "0204"))
    assert odds.overtaken == pytest.approx(2 / 6)
    assert odds.lead == (-1, 4)


def test_the_fleet_meets_a_late_ship_pays_nothing_and_shuts_the_yard():
    game = docked()
    game.run.fleet_day = -5
    assert of(arrive(game, "signal", port=True), Overtaken)
    assert not of(win(game), Salvaged)
    assert game.run.phase == "system"
    verbs = {choice.verb for choice in engine.offer(game)}
    assert "buy" in verbs
    assert not verbs & {"fit", "sell", "hire", "accept"}


def test_a_climb_is_rolled_for_again_after_days_in_port():
    game = docked()
    do(game, "climb")
    assert pursuit.climb_attack_chance(game) == 0
    game.voyage.day = pursuit.day_taken(game, game.voyage.at)
    assert engine.odds(game, Choice("climb")).contested == 1
    do(game, "climb")
    assert game.fight


def test_climbs_are_contested_as_often_as_shown():
    game, fights = docked(), 0
    game.run.climbed = ()
    shown = engine.odds(game, Choice("climb", "out")).contested
    for seed in range(400):
        game.chart = Stream.seeded(seed)
        fights += engine.apply(game, Choice("climb", "out"))[0].fight is not None
    assert shown > 0
    assert fights / 400 == pytest.approx(shown, abs=0.06)


def test_a_ship_that_lingers_is_foreclosed_and_is_told_so_first():
    game = docked()
    game.voyage.day, game.voyage.hours = pursuit.last_day(game), 5
    jump = next(choice for choice in engine.choices(game) if choice.verb == "jump")
    assert engine.odds(game, jump).late == pytest.approx(1)
    assert engine.apply(game, jump)[0].outcome.reason == "foreclosed"


def test_some_of_a_lead_is_carried_into_the_next_sector():
    leads = []
    for ahead in (0, 6):
        game = docked()
        game.voyage.at, game.run.cleared = game.voyage.destination, True
        game.run.fleet_day += ahead - pursuit.lead(game)
        shown = engine.odds(game, Choice("onward")).head_start
        do(game, "onward")
        assert pursuit.lead(game) == shown
        leads.append(shown)
    assert leads[1] > leads[0]
