"""Every verb has one kind of choice in the rules, and every kind between fights has its words."""

import pytest

from game.ai.run_values import RunValues
from game.ai.trial_values import trial_value
from game.rules import challenge, engine
from game.rules.choice import Choice, Verb
from game.rules.fight import choices as fight_choices
from game.rules.fight import plan_choices
from game.rules.plot import plot_mode
from game.rules.run import run_choices
from game.rules.travel.travel_choices import Skim
from game.rules.travel.voyage_choice import ChoiceTable
from game.words.voyage.all_words import WORDING
from tests.run.docked import do, docked

BETWEEN_FIGHTS = {*challenge.CHOICES.kinds, *run_choices.CHOICES.kinds, *plot_mode.CHOICES.kinds}


def test_every_verb_has_a_kind_either_in_fights_or_between_them():
    in_fights = {*fight_choices.KINDS, *plan_choices.KINDS, Verb.USE}
    assert BETWEEN_FIGHTS | in_fights == set(Verb)
    assert not BETWEEN_FIGHTS & in_fights


def test_every_kind_between_fights_has_its_words():
    assert set(WORDING) == BETWEEN_FIGHTS


def test_a_table_refuses_two_kinds_with_one_verb():
    with pytest.raises(ValueError, match="same verb"):
        ChoiceTable(Skim(), Skim())


def test_only_business_at_the_planet_undoes_a_climb():
    game = docked()
    game.voyage.hours, game.voyage.refined, game.voyage.unrefined = 2, 0, 0
    game.ship.harm("bulk drive", "damaged")
    undone = {}
    for choice in engine.choices(game):
        undone[choice.verb] = engine.apply(game, choice)[0].voyage.hours == 0
        assert run_choices.CHOICES.returns_to_planet(game, choice) == undone[choice.verb]
    assert undone[Verb.SKIM] and undone[Verb.BUY] and undone[Verb.SELL]
    assert not (undone[Verb.MEND] or undone[Verb.CLIMB])


def test_a_choice_can_be_priced_by_trying_it():
    game = docked()
    game.voyage.food = 0
    view = engine.view(game)
    assert trial_value(RunValues(view), Choice(Verb.BUY, "food")) > 0
    assert view.voyage.food == 0
    for _ in range(12):
        do(game, "buy", "food")
    game.ship.hull = 1
    values = RunValues(engine.view(game))
    assert trial_value(values, Choice(Verb.BUY, "hull")) > trial_value(values, Choice(Verb.CLIMB)) == 0
