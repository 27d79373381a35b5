"""Days of lead that are spent on rewards at a sector's exit."""

from dataclasses import replace

import pytest

from game.ai import run_expert
from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.run.pursuit import lead
from tests.run.docked import do, docked
from tools.builtin import CONTENT

SHOP = replace(CONTENT.run.settings.shop, preparing={"talent": 7, "mark": 4})
TALENT, MARK = Choice(Verb.PREPARE, "talent"), Choice(Verb.PREPARE, "mark")


def at_the_exit(days_ahead, **changes):
    game = docked(shop=SHOP, credits=0, **changes)
    game.voyage.at = game.voyage.destination
    game.run.fleet_day += days_ahead - lead(game)
    return game


def offered(game):
    return {choice: reason for choice, reason in engine.offer(game).items() if choice.verb == Verb.PREPARE}


@pytest.mark.parametrize(
    ("days_ahead", "reasons"),
    [(8, [None, None]), (7, ["fleet_first", None]), (4, ["fleet_first"] * 2), (0, [])],
)
def test_the_work_must_end_before_the_fleet_comes(days_ahead, reasons):
    assert list(offered(at_the_exit(days_ahead)).values()) == reasons


def test_it_takes_its_days_and_deals_its_kind_once():
    game = at_the_exit(20)
    assert engine.odds(engine.view(game), TALENT).lead == 13
    do(game, *TALENT)
    assert lead(game) == 13
    assert {reward.kind for reward in game.run.rewards} == {"talent", "credits"}
    do(game, Verb.TAKE, "credits")
    assert offered(game) == {TALENT: "prepared", MARK: None}


def test_it_is_offered_only_at_an_exit_before_its_boss():
    assert not offered(docked(shop=SHOP))
    game = at_the_exit(20)
    game.run.cleared = True
    assert not offered(game)


def test_the_next_sector_offers_it_again():
    game = at_the_exit(20)
    game.run.prepared, game.run.cleared = ("talent", "mark"), True
    do(game, Verb.ONWARD)
    assert game.run.prepared == ()


def test_a_kind_with_nothing_left_to_give_is_not_offered():
    assert list(offered(at_the_exit(20, talents={}))) == [MARK]


@pytest.mark.parametrize(("days_ahead", "expected"), [(20, TALENT), (8, MARK), (6, Choice(Verb.CONFRONT))])
def test_enter_spends_the_days_that_it_can_spare(days_ahead, expected):
    assert engine.default(engine.view(at_the_exit(days_ahead))) == expected


def test_the_expert_spends_a_long_lead():
    assert run_expert.choose(engine.view(at_the_exit(30))).verb == Verb.PREPARE
