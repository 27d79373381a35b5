"""Every model that the run can meet is a puzzle that works as it is written."""

import pytest

from game.rules.dice import Stream
from game.rules.fight import intents
from game.rules.fight.gunnery import line_up, why_not_ready
from game.rules.fight.opening import new_ship, set_up
from game.rules.scenario import Encounter, Entry, Goal
from tools.builtin import CONTENT

RULES = CONTENT.rules["standard"]
FLOWN = [start.name for start in CONTENT.run.starts]
OTHERS = [model for model in CONTENT.models.values() if model.faction != "Marchers"]


def shown(model):
    """The model with each card of its deck turned up, in each phase, and with each follow-up on it."""
    player = new_ship(Entry(CONTENT.run.starts[0].design), RULES)
    for stage in range(max(1, len(model.phases))):
        meanings = [intents.meaning(RULES.stations, model, stage, card) for card in model.deck]
        follow_ups = list(dict.fromkeys(intent.then for intent in meanings if intent.then))
        for card, meaning in zip(model.deck, meanings, strict=True):
            for intent in (meaning, *follow_ups):
                fight = set_up(player, Encounter((Entry(model),)), Goal(), Stream(1), Stream(2))
                ship = fight.ships[model.name]
                ship.stage = stage
                intents.set_intent(fight, ship, card, intent)
                yield ship, card, intent


@pytest.mark.parametrize("model", OTHERS, ids=lambda model: model.name)
def test_a_model_has_its_own_intents_and_can_fire_all_that_they_name(model):
    assert len(model.intents) >= 2
    for ship, card, intent in shown(model):
        assert intent not in RULES.stations.intents, card.id
        guns = [ship.design.guns[system] for system in ship.volley]
        assert [why_not_ready(ship, gun) for gun in guns] == [None] * len(guns), (intent.name, card.id)
        fired = {name for gun in guns for name in ("all", gun.fitting.part.name, gun.weapon.family)}
        assert fired >= set(intent.fires), intent.name


def test_no_two_starting_ships_have_one_deck():
    decks = {frozenset(CONTENT.models[name].deck) for name in FLOWN}
    assert len(decks) == len(FLOWN)
    assert all(len(deck) >= 12 for deck in decks)


def test_the_dice_shown_for_a_follow_up_are_those_that_it_rolls():
    player, model = new_ship(Entry(CONTENT.run.starts[0].design), RULES), CONTENT.models["Magpie"]
    charge = next(intent for intent in model.intents if intent.then)
    fight = set_up(player, Encounter((Entry(model),)), Goal(), Stream(1), Stream(2))
    ship = fight.ships[model.name]
    intents.set_intent(fight, ship, model.deck[0], charge)
    ((gun, foreseen),) = intents.sequel_shots(fight, ship)
    intents.set_intent(fight, ship, model.deck[1], charge.then)
    assert foreseen.dice == line_up(ship, gun, fight.player, ship.pilot).dice
    assert foreseen.plus > 0
