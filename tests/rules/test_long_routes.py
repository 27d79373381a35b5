"""A long route is found with bounds, and must be the one that a search with none finds."""

from dataclasses import replace

import pytest

from game.rules import engine
from game.rules.scenario import Goal
from game.rules.travel import routes
from game.rules.travel.sector import SectorPlan
from tools.builtin import load_shipped


def voyage(size, density, goal, seed, tanks=0):
    plan, base = SectorPlan(size, ("Far",), density), load_shipped("breakout")
    scenario = replace(base, sector=plan, start="0101", goal=Goal("reach", goal), encounters=())
    game, _ = engine.new_game(scenario, seed)
    design = game.ship.design
    tank = next(fitting for fitting in design.fittings if fitting.part.kind == "drive")
    game.ship.design = replace(design, fittings=design.fittings + (tank,) * tanks)
    return game


@pytest.mark.parametrize("risk_per_jump", [routes.RISK_PER_JUMP, 40])
@pytest.mark.parametrize("density", [3, 33, 100])
@pytest.mark.parametrize(("size", "goal"), [((30, 14), "3014"), ((40, 1), "4001"), ((2, 40), "0240")])
def test_a_long_route_is_the_one_that_a_plain_search_finds(size, goal, density, risk_per_jump):
    for tanks, credits in ((0, 5000), (6, 5000), (1, 0)):
        game = voyage(size, density, goal, f"{tanks}", tanks)
        game.voyage.credits = credits
        assert routes.route(game, goal, risk_per_jump) == list(routes.search(game, goal, risk_per_jump).way)


def test_a_route_across_the_largest_map_tries_few_stops(monkeypatch):
    game, tried, nearby = voyage((99, 99), 33, "9999", "1", tanks=10), [], routes.within_by_distance
    monkeypatch.setattr(routes, "within_by_distance", lambda *where: tried.append(None) or nearby(*where))
    assert routes.route(game, "9999")[-1] == "9999"
    assert len(tried) < 1500
