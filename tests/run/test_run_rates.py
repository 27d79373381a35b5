"""The figures that a run and its difficulty put in place of the usual ones."""

from dataclasses import replace

from game.rules.travel import port
from tests.run.docked import docked
from tools.builtin import CONTENT, run_scenario


def test_a_run_has_its_own_price_for_fuel():
    game = docked()
    game.voyage.refined = 0
    usual, percent = game.ship.design.chassis.refuel, CONTENT.run.settings.yards.fuel
    assert percent != 100
    assert port.bill(game, "fuel").cost == port.price(game, game.voyage.system, usual * percent // 100)


def test_a_difficulty_scales_the_hull_of_enemies_and_not_of_friends():
    campaign = CONTENT.run.campaign(replace(CONTENT.run.difficulties[0], enemy_hull=50))
    name = campaign.legs[0].squads[0].ships[0]
    whole = CONTENT.models[name].chassis.hull
    assert campaign.ships[name].chassis.hull == whole // 2
    assert campaign.friend(name).chassis.hull == whole


def test_only_the_standard_run_softens_a_scattered_jump():
    rates, usual = CONTENT.run.settings.scatter, CONTENT.rules["standard"].travel
    assert run_scenario().rules.travel.scatters == rates.scatters < usual.scatters
    assert run_scenario(rules="classic").rules.travel == CONTENT.rules["classic"].travel
