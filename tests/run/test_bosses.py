"""The bosses: each can be met, is unlike the others, and can be got past."""

from dataclasses import replace

import pytest

from game.ai import autoplay
from game.ai.bots import make_bot
from game.content.problems import ContentError
from game.rules import engine
from game.rules.abilities import Talent
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.effects import Effect
from game.rules.fight import intents
from game.rules.run import pursuit, sector_setup
from game.storage.fingerprint import fingerprint
from game.ui.art.ship_art import picture_of, sprite
from game.ui.kit.ascii import to_ascii
from game.words import run as run_words
from tests.run.docked import do, docked, end_fight, tell
from tools.builtin import CONTENT, read_scenario, run_scenario

CAMPAIGN = run_scenario().campaign
GUARDS = [story for story in CAMPAIGN.stories if story.where == "boss"]
BOSSES = [CONTENT.models[story.boss] for story in GUARDS]
WAYS = [pytest.param(s, o, id=f"{s.id}-{o.id}") for s in GUARDS for o in s.options]
ROOMS = [(6, 1), (10, 2), (11, 3), (22, 5), (33, 8), (44, 10)]
MIGHT = Talent(
    "Might",
    (
        Effect("damage", 1000),
        *(Effect(stat, 60) for stat in ("hit", "ac", "outrun", "mend", "initiative", "immune")),
    ),
)


def test_each_sector_can_have_any_of_its_stages_three_bosses():
    met = {leg.name: set() for leg in CAMPAIGN.legs}
    game = docked()
    for seed in range(15):
        game.chart = Stream.seeded(seed)
        for number, stage in enumerate(CAMPAIGN.stages):
            for fork, leg in enumerate(stage):
                sector_setup.enter(game, number, fork, 10, [])
                met[leg.name].add(pursuit.guard_of(game).id)
    for leg in CAMPAIGN.legs:
        assert met[leg.name] == {story.id for story in GUARDS if story.sectors == (leg.stage,)}
        assert len(met[leg.name]) == 3


def test_no_text_of_a_boss_names_a_sector_or_an_exit():
    places = {name for leg in CAMPAIGN.legs for name in (leg.name, leg.exit)}
    for story, boss in zip(GUARDS, BOSSES, strict=True):
        texts = [story.title, story.text, boss.text, *(each.text for each in story.changes + story.battles)]
        assert not [place for place in places if place.lower() in " ".join(texts).lower()]


def test_every_section_has_a_rule_of_its_own():
    rules = [phase.rule for boss in BOSSES for phase in boss.phases]
    assert [len(boss.phases) for boss in BOSSES] == [3] * 9
    assert len({(rule.effects, rule.triggers) for rule in rules}) == len(rules)
    assert all(rule.text for rule in rules)


@pytest.mark.parametrize("boss", BOSSES, ids=lambda boss: boss.name)
def test_no_intent_comes_in_two_sections(boss):
    stations = CONTENT.rules["standard"].stations
    sections = [{intents.meaning(stations, boss, stage, card) for card in boss.deck} for stage in range(3)]
    every = [intent for section in sections for intent in section]
    assert min(map(len, sections)) >= 3
    assert len({intent.name for intent in every}) == len(every)
    assert len({replace(intent, name="", suits=()) for intent in every}) == len(every)


@pytest.mark.parametrize("room", ROOMS)
def test_every_boss_has_a_picture_of_its_own_that_fills_the_room(room):
    names = [*map(picture_of, BOSSES), *CONTENT.chassis]
    pictures = [sprite(name, *room) for name in names]
    assert len(set(pictures)) == len(names)
    for art in pictures[: len(BOSSES)]:
        assert art.width <= room[0] and art.height == room[1]
        assert "?" not in to_ascii("".join(char for _, _, char, _ in art.cells))


def test_a_stored_ship_whose_picture_is_gone_is_drawn_as_its_chassis():
    assert picture_of(replace(BOSSES[0], art="withdrawn")) == BOSSES[0].chassis.name


def test_a_scenario_may_borrow_a_picture_and_keeps_its_fingerprint():
    text = "name: Trial\nplayer: Fair Copy\nencounters: {{enemies: {{model: Magpie{}}}}}"
    plain, drawn = (read_scenario(text.format(art).encode(), "trial.yaml") for art in ("", ", art: casino"))
    assert picture_of(drawn.encounters[0].enemies[0].design) == "casino"
    assert fingerprint(plain) == fingerprint(drawn)
    with pytest.raises(ContentError, match=r'unknown picture "casio".*casino'):
        read_scenario(text.format(", art: casio").encode(), "trial.yaml")


@pytest.mark.parametrize("story", GUARDS, ids=lambda story: story.id)
def test_a_boss_offers_the_straight_fight_first_another_way_and_help_from_stories(story):
    straight, *others = [option.then.battle for option in story.options if not option.flag]
    assert (straight.ships, straight.goal, straight.softened) == ((story.boss,), "destroy", 0)
    assert any(other.goal != "destroy" or story.boss not in other.ships for other in others)
    assert sum(bool(option.flag) for option in story.options) == 2
    assert all(result.battle for result in story.results)


def test_every_ending_has_its_words_and_belongs_to_one_finale():
    endings = [{change.ending for change in story.changes} - {""} for story in GUARDS]
    assert [len(codes) >= 3 for codes in endings] == [story.sectors == (3,) for story in GUARDS]
    assert len(set().union(*endings)) == sum(map(len, endings))
    assert set().union(*endings) <= set(run_words.ENDINGS)


def facing(story, option, *traits):
    """A game at a boss, in which the ship and any that it must protect have some traits."""
    battle = option.then.battle
    wards = [CAMPAIGN.friend(battle.target)] if traits and battle and battle.goal == "protect" else []
    friends = CAMPAIGN.friends | {ward.name: replace(ward, traits=traits) for ward in wards}
    game = docked(friends=friends) if wards else docked()
    game.run.leg, game.run.fork = story.sectors[0] - 1, 0
    game.ship.design = replace(game.ship.design, traits=traits)
    certain = replace(option, flag="", needs=None, roll=None, otherwise=None)
    tell(game, replace(story, id="trial", options=(certain,)))
    return game


@pytest.mark.parametrize(("story", "option"), WAYS)
def test_every_way_through_opens_the_exit_by_each_of_its_goals(story, option):
    battle = option.then.battle
    for way in battle.wins:
        game = facing(story, option)
        do(game, "option", option.id)
        ending = {"beaten": "victory", "escaped": "escaped", "outlasted": "time"}[way]
        end_fight(game, ending, "destroyed" if way == "beaten" else "fighting")
        assert game.run.cleared
        if story.sectors == (3,):
            assert game.outcome.won
        else:
            assert game.run.rewards and not game.outcome


@pytest.mark.parametrize(("story", "option"), [way for way in WAYS if not way.values[1].then.battle.vehicle])
def test_a_mighty_ship_wins_every_way_through_by_playing_it(story, option):
    game, bot = facing(story, option, MIGHT), make_bot("myopic", "bosses")
    autoplay.advance(game, Choice("option", option.id), [])
    while game.fight:
        autoplay.advance(game, bot(engine.view(game)), [])
    assert game.run.cleared
