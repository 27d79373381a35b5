"""Every model that the run can meet is a puzzle that works as it is written."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.ai import autoplay
from game.rules import engine
from game.rules.dice import Stream
from game.rules.encounters import begin_fight
from game.rules.fight import events, intents
from game.rules.fight.gunnery import line_up, why_not_ready
from game.rules.fight.opening import new_ship, set_up
from game.rules.fight.plan import Plan
from game.rules.fight.plan_choices import next_step
from game.rules.fight.planning import helm_cards
from game.rules.run.stories import Battle, models_named
from game.rules.scenario import Encounter, Entry, Goal
from tests.run.docked import docked, of
from tools.builtin import CONTENT, run_scenario

RULES = CONTENT.rules["standard"]
FLOWN = [start.name for start in CONTENT.run.starts]
OTHERS = [model for model in CONTENT.models.values() if model.faction != "Marchers"]
CAMPAIGN = run_scenario().campaign


def ships_of(squad):
    return (*squad.ships, *squad.hidden, *squad.late)


def line_ups(leg):
    return [
        (tuple(sorted(squad.ships + squad.hidden)), tuple(sorted(squad.late))) for squad in leg.every_squad
    ]


def locals_of(leg):
    """The models of a sector's squads, but for the Receivers, who go everywhere."""
    names = {name for squad in leg.every_squad for name in ships_of(squad)}
    return {name for name in names if CONTENT.models[name].faction != "Receivers"}


def fought(*enemies, ally=None, rounds=3):
    """Return a fight in which the player only steers, in a hull that will last, and its log."""
    game, log = docked(), []
    design = game.ship.design
    game.ship.design = replace(design, chassis=replace(design.chassis, hull=900))
    game.ship.hull = 900
    allies = (Entry(ally),) if ally else ()
    begin_fight(
        game, Encounter(tuple(map(Entry, enemies)), allies, rounds=rounds, parting=False), Goal(), log
    )
    fight = game.fight
    game.run.battle = Battle()
    while game.fight:
        choice = engine.default(engine.view(game))
        if fight.phase == "plan":
            choice = next_step(fight, Plan("slow", helm_cards(fight.player)[0]))
        autoplay.advance(game, choice, log)
    return fight, log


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


def test_every_model_can_be_met_as_an_enemy():
    squads = [squad for leg in CAMPAIGN.legs for squad in leg.every_squad]
    enemies, _ = models_named(squads, CAMPAIGN.stories)
    called = {model.reserve.name for model in OTHERS if model.reserve and model.name in enemies}
    assert {model.name for model in OTHERS} <= {*enemies, *called}
    assert len({name for squad in squads for name in ships_of(squad)}) >= 64


def test_no_two_models_have_the_same_intents_under_other_names():
    def unnamed(intent):
        return intent and replace(intent, name="", then=unnamed(intent.then))

    for one, other in combinations(OTHERS, 2):
        assert set(map(unnamed, one.intents)) != set(map(unnamed, other.intents)), (one.name, other.name)


@pytest.mark.parametrize("leg", CAMPAIGN.legs, ids=lambda leg: leg.name)
def test_a_sector_has_a_rule_and_enough_squads_that_all_differ(leg):
    assert leg.rule.text
    assert len(leg.squads) >= 15
    assert len(leg.opening) >= (10 if leg.stage == 1 else 0)
    assert len(leg.pickets) >= 6
    assert len(leg.fleet) >= 3
    assert len({squad.ships[0] for squad in leg.aces}) >= 3
    assert all(len(CONTENT.models[squad.ships[0]].phases) == 2 for squad in leg.aces)
    assert all(squad.late and squad.arrives in (2, 3) for squad in leg.pickets + leg.fleet)
    assert len(set(line_ups(leg))) == len(leg.every_squad)


@pytest.mark.parametrize("stage", CAMPAIGN.stages, ids=lambda stage: stage[0].name)
def test_the_sectors_of_a_stage_share_no_squad_and_no_locals(stage):
    one, other = stage
    assert not set(line_ups(one)) & set(line_ups(other))
    assert not locals_of(one) & locals_of(other)


@pytest.mark.parametrize(
    "model", [model for model in OTHERS if model.traits and not model.phases], ids=lambda model: model.name
)
def test_a_model_with_a_trait_acts_as_an_enemy_and_as_an_escort(model):
    target = CONTENT.models["Old Sweat"]
    for fight, log in (fought(model), fought(target, ally=model)):
        assert fight.ending
        assert model.name in {event.ship for event in of(log, events.IntentBegun)}


def test_the_poacher_gets_away_with_a_card():
    fight, _ = fought(CONTENT.models["Poacher"], CONTENT.models["Scarecrow"], rounds=8)
    assert fight.ships["Poacher"].status == "gone"
    assert "Poached" in [talent.name for talent in fight.player.design.talents]


def test_the_dud_does_not_outlive_its_own_blast():
    dud = CONTENT.models["Dud"]
    (blast,) = [intent.then for intent in dud.intents if intent.then]
    assert sum(action.amount for action in blast.do if action.target == "self") >= dud.chassis.hull


def test_the_pyramid_falls_by_itself_in_the_round_that_its_text_names():
    fight, _ = fought(CONTENT.models["Pyramid"], rounds=8)
    assert (fight.ships["Pyramid"].status, fight.round) == ("destroyed", 5)


def test_no_two_starting_ships_have_one_deck():
    decks = {frozenset(CONTENT.models[name].deck) for name in FLOWN}
    assert len(decks) == len(FLOWN)
    assert all(len(deck) > CONTENT.run.settings.deck.fewest for deck in decks)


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
