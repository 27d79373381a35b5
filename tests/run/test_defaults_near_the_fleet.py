"""Enter's choices between fights, with the fleet close behind."""

import pytest

from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.run import run_default
from game.rules.run.pursuit import lead
from game.words import choices
from tests.voyage.voyages import docked


def pursued(game, days_ahead):
    game.run.fleet_day += days_ahead - lead(game)
    return game


@pytest.mark.parametrize(("days_ahead", "repairs"), [(20, True), (1, False)])
def test_enter_leaves_a_repair_that_would_bring_the_fleet(days_ahead, repairs):
    game = pursued(docked(), days_ahead)
    game.ship.hull -= 12
    default = engine.default(game)
    assert (default == Choice(Verb.BUY, "hull")) == repairs
    assert choices.warning(engine.view(game), default) is None


@pytest.mark.parametrize(("days_ahead", "turns_back"), [(60, True), (12, False)])
def test_a_ship_with_no_money_turns_back_for_free_fuel_only_if_it_has_the_days(days_ahead, turns_back):
    game = docked("6", credits=0)
    game.voyage.at, game.voyage.refined = "0407", 1
    first = run_default.suggested_route(pursued(game, days_ahead))[0]
    assert (lead(game, first) < days_ahead) == turns_back
