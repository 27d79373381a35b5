"""The run by the classic rules: what it is dealt, what it refuses, and that every front end can play it."""

import re
from dataclasses import replace

import pytest

from game.ai.bots import make_bot
from game.content.problems import ContentError
from game.content.runs import set_up_again, ships_of
from game.rules.abilities import Action, Talent, Trigger
from game.rules.classic_fit import flies_classic, suits_classic
from game.rules.effects import Effect
from game.rules.run.classic_stories import classic_stories
from game.rules.run.stories import Option, Result, Story, models_named
from game.storage.saves import Saves
from game.storage.session import Session
from game.words.reference import topics
from tools.builtin import CONTENT, run_scenario
from tools.driver import Driver

STANDARD_WORDS = re.compile(
    r"[♠♥♦]|\b(sleeve|at the helm|at a station|stations|intents?|laid|your deck|jams?)\b"
)


@pytest.fixture(scope="module")
def run():
    return run_scenario(rules="classic")


def test_no_ship_has_a_deck_or_more_hull_than_the_tabletop_gives_it(run):
    assert len(ships_of(CONTENT, "classic")) >= 5
    for design in (*(start.design for start in CONTENT.classic_run.starts), *run.campaign.ships.values()):
        assert flies_classic(design), design.name
        usual = CONTENT.chassis[design.chassis.name]
        assert design.chassis.hull == usual.hull or usual.name == "colossal", design.name
    assert run.rules.stations is None
    assert (run.campaign.deck, run.campaign.marks, run.campaign.items) == (None, {}, {})


def test_no_talent_part_or_ship_speaks_of_the_standard_rules(run):
    campaign = run.campaign
    designs = [*campaign.ships.values(), *(start.design for start in CONTENT.classic_run.starts)]
    goods = [*campaign.talents.values(), *campaign.rare_parts.values(), *(leg.rule for leg in campaign.legs)]
    goods += [
        part for base in (*campaign.parts, *campaign.rare_parts) for part in campaign.upgrades.get(base, ())
    ]
    goods += [talent for design in designs for talent in design.talents]
    squads = [squad for leg in campaign.legs for squad in leg.every_squad]
    assert [each.text for each in (*goods, *designs, *squads) if STANDARD_WORDS.search(each.text)] == []


def test_every_stage_has_a_choice_of_sectors_and_bosses_and_every_classic_model_is_met(run):
    campaign = run.campaign
    assert [len(legs) for legs in campaign.stages] == [2, 2, 2]
    assert all(len(campaign.guards(n, legs[0])) == 3 for n, legs in enumerate(campaign.stages))
    enemies, friends = models_named([s for leg in campaign.legs for s in leg.every_squad], campaign.stories)
    assert {*enemies, *friends} <= campaign.ships.keys()
    assert sum(story.where == "system" for story in campaign.stories) >= 20


@pytest.mark.parametrize(
    ("talent", "suits"),
    [
        (Talent("a", (Effect("hit", 2, frozenset({"club"})),)), True),
        (Talent("a", (Effect("hit", 2, frozenset({"spade"})),)), False),
        (Talent("a", (Effect("hit", 2), Effect("sleeve"))), False),
        (Talent("a", (Effect("dice", per="clubs"),)), False),
        (Talent("a", (), triggers=(Trigger("kill", (Action("draw"),)),)), True),
        (
            Talent(
                "a", (), triggers=(Trigger("kill", (Action("gain", talent=Talent("b", (Effect("jam"),))),)),)
            ),
            False,
        ),
    ],
)
def test_a_talent_suits_by_what_it_needs(talent, suits):
    assert suits_classic(talent) is suits


def test_an_event_keeps_the_options_that_need_no_deck_and_goes_if_no_choice_is_left(run):
    def story(name, *results, flag=""):
        return Story(
            name, "", "", tuple(Option(str(n), "", each) for n, each in enumerate(results)), flag=flag
        )

    pay, edit = Result(credits=1), Result(reward="edit", flag="edited")
    stories = (
        story("kept", edit, Result(reward="edit", also="rare"), pay),
        story("no choice", edit, pay),
        story("sequel", pay, pay, flag="edited"),
    )
    (kept,) = classic_stories(replace(run.campaign, stories=stories))
    assert [(option.then.reward, option.then.also) for option in kept.options] == [("rare", ""), ("", "")]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"level": 1}, "the ladder cannot be climbed by the classic rules"),
        ({"twists": ["long sleeves"]}, "Long Sleeves cannot be played by the classic rules"),
    ],
)
def test_what_does_not_suit_is_refused(options, message):
    with pytest.raises(ContentError, match=message):
        run_scenario(rules="classic", **options)


def test_a_ship_that_needs_its_deck_is_refused_with_those_that_can_fly():
    for ship in set(ships_of(CONTENT)) - set(ships_of(CONTENT, "classic")):
        with pytest.raises(ContentError, match=f"{ship} needs a deck of its own.*Fair Copy"):
            run_scenario(ship, rules="classic")


def test_every_twist_that_lists_the_classic_rules_suits_them():
    twists = [twist for twist in CONTENT.run.twists if "classic" in twist.rules]
    assert twists
    for twist in twists:
        scenario = run_scenario(twists=[twist.name], rules="classic")
        assert all(map(flies_classic, (scenario.player.design, *scenario.campaign.ships.values())))
        assert set_up_again(CONTENT, scenario) == scenario


@pytest.mark.parametrize("seed", ["1", "2"])
def test_a_run_is_played_to_its_end_with_no_prompt_of_the_standard_rules(run, seed):
    session, bot, phases = Session.unsaved(run, seed), make_bot("greedy", seed), set()
    while not session.view.outcome:
        phases |= {session.view.fight.phase} if session.view.fight else set()
        session.decide(bot(session.view))
        assert not session.view.ship.design.deck
    assert {"speed", "card"} <= phases <= {"speed", "card", "move", "act", "emp"}


def test_the_market_and_the_reference_have_nothing_for_a_deck(run, tmp_path):
    driver = Driver(Saves(tmp_path).start(run, "heron"), folder=tmp_path)
    while "Market" not in driver.text:
        driver.press("enter")
    assert "Gain 3 days" in driver.click_on("Market").click_on("Market").text
    assert "Cards" not in driver.text
    assert " deck" not in driver.text
    found = topics(CONTENT, run.rules, driver.bridge.view)
    assert {topic.section for topic in found} == {"Rules", "Parts", "Talents", "Ships"}
    assert "sleeve" not in next(topic for topic in found if topic.title == "Carbon Copy").words
