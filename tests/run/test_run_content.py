"""Every event, talent and enemy is sound, and can be met."""

from collections import Counter
from dataclasses import replace
from functools import cache
from typing import get_args

import pytest

from game.content.problems import ContentError
from game.rules import engine
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.parts import Crew, Fitting
from game.rules.run import battles, deck_edits, pools, story_play
from game.rules.run.run_state import Contract, Escort
from game.rules.run.stories import Need, Option, models_named
from game.rules.run.usefulness import is_useful
from game.words import choices, narration
from tests.run.docked import docked, refit, tell, win
from tools.builtin import CONTENT, run_scenario

CAMPAIGN = run_scenario().campaign
SQUADS = [squad for leg in CAMPAIGN.legs for squad in leg.every_squad]
ENEMIES, FRIENDS = models_named(SQUADS, CAMPAIGN.stories)
EVENTS = [story for story in CAMPAIGN.stories if story.where != "set_piece"]
FLAGS = {change.flag for story in CAMPAIGN.stories for change in story.changes} - {""}


def with_everything():
    return _with_everything().copy()


@cache
def _with_everything():
    game = docked()
    parts = ("quad lasers", "radium cannon", "torpedoes", "EMP cannon", "gravitic beam", "armor", "shields")
    crew = (Crew("Ann"), Crew("Bolt", robot=True))
    refit(game, *parts, "sensors", "cargo berth", "passenger berth", "fuel tank", chassis="huge", crew=crew)
    to, run = game.voyage.destination, game.run
    run.contracts = (Contract("gin", "contraband", 1, to, 1), Contract("nuns", "passengers", 1, to, 1))
    run.escorts, run.flags = (
        (Escort(replace(CAMPAIGN.ships["Magpie"], name="Our Magpie"), 1),),
        tuple(sorted(FLAGS)),
    )
    game.voyage.passengers, game.voyage.food = 1, 200
    for mark in ("Dent", "Lucky"):
        deck_edits.add(game, "2C", (CAMPAIGN.marks[mark],), [])
    game.ship.items = (CAMPAIGN.items["second wind"],)
    return game


def test_there_is_as_much_as_a_run_needs():
    designs = [CAMPAIGN.ships[name] for name in ENEMIES]
    assert len(CONTENT.run.starts) == 10
    assert len(CONTENT.run.difficulties) == 3
    assert len(EVENTS) >= 50
    assert len(CAMPAIGN.talents) + len(CAMPAIGN.rare_parts) >= 40
    assert len(designs) >= 30
    assert len({design.faction for design in designs}) >= 4
    assert sum(len(leg.aces) for leg in CAMPAIGN.legs) >= 6
    assert {design.chassis.name for design in designs} == set(CONTENT.chassis)
    guns = {gun.fitting.part.name for design in designs for gun in design.guns.values()}
    assert guns >= {part.name for part in CONTENT.common_parts.values() if part.weapon and not part.built_in}


def test_every_model_is_met_or_flown_and_none_is_a_reskin():
    models = CONTENT.models
    assert {*ENEMIES, *FRIENDS, *(ship.name for ship in CONTENT.run.starts)} == set(models)
    builds = Counter((m.chassis, frozenset(Counter(m.fittings).items())) for m in models.values())
    assert max(builds.values()) == 1
    assert all(model.text and model.faction for model in models.values())


def test_no_two_talents_or_rare_parts_do_the_same():
    perks = [*CAMPAIGN.talents.values(), *CAMPAIGN.marks.values(), *CAMPAIGN.rare_parts.values()]
    rules = Counter(frozenset((*p.effects, *p.triggers)) for p in perks if p.effects or p.triggers)
    assert max(rules.values()) == 1
    assert all(perk.text for perk in (*perks, *CONTENT.talents.values()))


def test_every_talent_and_rare_part_is_offered_to_some_starting_ship():
    offered = set()
    for start in CONTENT.run.starts:
        game = docked(ship=start.name)
        for pool in (pools.talents, pools.rare_parts):
            offered |= {reward.name for reward in pool(game, Stream.seeded(start.name))}
    waiting = {*CAMPAIGN.talents, *CAMPAIGN.rare_parts} - offered
    perks = CAMPAIGN.talents | CAMPAIGN.rare_parts
    # tests/builds shows that what no ship can use at the start is of use to a later one.
    starts = [CONTENT.models[start.name] for start in CONTENT.run.starts]
    assert [name for name in waiting if any(is_useful(design, perks[name]) for design in starts)] == []
    assert len(waiting) <= 10


def test_every_mark_item_and_upgrade_is_offered_to_some_ship():
    games = [*(docked(ship=start.name) for start in CONTENT.run.starts), with_everything()]
    offered = {
        each.name for game in games for pool in (pools.marks, pools.items) for each in pool(game, game.dice)
    }
    assert offered == {*CAMPAIGN.items, *(name for name, mark in CAMPAIGN.marks.items() if not mark.harmful)}
    game, parts = games[-1], CONTENT.parts | {name: part for name, (_, part) in CAMPAIGN.upgrade.items()}
    for base, upgrades in CAMPAIGN.upgrades.items():
        game.ship.design = replace(game.ship.design, fittings=(Fitting(parts[base]),))
        assert {reward.name for reward in pools.upgrades(game, game.dice)} == {part.name for part in upgrades}


def test_every_event_comes_up_where_it_belongs():
    game, met = with_everything(), set()
    run = game.run
    run.sites = {}
    for run.leg, legs in enumerate(CAMPAIGN.stages):
        for run.fork, leg in enumerate(legs):
            places = {"asteroids": leg.asteroids, "atmosphere": leg.atmospheres, "debris": leg.debris}
            terrains = [place for place, share in places.items() if share]
            settings = ("opening", "system", "port", "gas_giant", "wreck", "lost", *terrains)
            run.told = ()
            for run.flags in ((), tuple(FLAGS)):
                while story_play.begin_unused(game, settings, []):
                    met.add(run.story)
            assert len(set(run.told)) == len(run.told)
    assert met == {story.id for story in EVENTS if story.where != "boss"}
    assert len(CAMPAIGN.story) == len(CAMPAIGN.stories)


def test_every_need_can_be_met():
    game = with_everything()
    assert all(story_play.has(game, need) for need in get_args(Need))


def test_every_squad_takes_the_field():
    game = docked()
    game.tally.fights, game.run.sites = CAMPAIGN.fights.opening, {}
    for game.run.leg, legs in enumerate(CAMPAIGN.stages):
        for game.run.fork, leg in enumerate(legs):
            assert {battles.local_squad(game, game.dice) for _ in leg.squads} == set(leg.squads)
            assert {squad.answers for squad in leg.squads} >= {"armor", "shields"}
    assert len({squad.text for squad in SQUADS}) == len(SQUADS)


@pytest.mark.parametrize("story", CAMPAIGN.stories, ids=lambda story: story.id)
def test_an_event_is_well_formed_and_every_result_plays(story):
    last = story.options[-1]
    assert not (last.needs or last.flag or last.price or last.rations or last.loads)
    assert len({option.id for option in story.options}) == len(story.options) >= 2
    assert len(story.text) <= 260
    start = with_everything()
    for option in story.options:
        assert len(option.label) <= 50
        assert bool(option.roll) == bool(option.otherwise)
        for result in filter(None, (option.then, option.otherwise)):
            certain = replace(option, roll=None, then=result, otherwise=None)
            game = tell(start.copy(), replace(story, id="trial", options=(certain, Option("other", "No"))))
            choice, view = Choice("option", option.id), engine.view(game)
            assert choices.summary(view, choice, engine.odds(view, choice))
            game, log = engine.apply(game, choice)
            assert bool(game.fight) == bool(result.battle)
            if game.fight:
                ships = game.fight.ships
                assert not result.battle.target or result.battle.target in ships
                assert game.fight.terrain == "atmosphere" or not any(
                    ship.design.chassis.atmosphere_only for ship in ships.values()
                )
                log += win(game)
            assert game.outcome or engine.choices(game)
            assert not any("{" in told.text for told in narration.tell_all(log, engine.view(game)))


@pytest.mark.parametrize("typed", ["last word", "LAST-WORD", "last_word"])
def test_a_ship_is_found_however_it_is_typed(typed):
    assert run_scenario(typed, "Hard").player.design.name == "Last Word"


@pytest.mark.parametrize(("given", "named"), [({"ship": "zzz"}, "Fair Copy"), ({"difficulty": ""}, "easy")])
def test_an_unknown_name_is_refused_with_the_valid_ones(given, named):
    with pytest.raises(ContentError, match=named):
        run_scenario(**given)


def test_difficulty_changes_the_enemy_and_not_friends():
    easy, hard = (run_scenario(difficulty=level.name).campaign for level in CONTENT.run.difficulties[::2])
    assert all(easy.ships[name].crew[0].dex < hard.ships[name].crew[0].dex for name in ENEMIES)
    assert all(easy.ships[name] == hard.ships[name] for name in FRIENDS if name not in ENEMIES)
