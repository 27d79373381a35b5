"""What the chart promises, the way from one sector to the next, and what a fight leaves behind."""

from dataclasses import replace

import pytest

from game.rules import engine
from game.rules.cards import is_bad
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.run import arrival, battles, pursuit, sector_setup, sites, story_play
from game.rules.run.deck_edits import deck_of
from game.rules.run.stories import Battle, Change, Option, Result, Story
from tests.run.docked import do, docked, end_fight, pass_up_rewards, win
from tools.builtin import run_scenario

CAMPAIGN = run_scenario().campaign
SECTORS = [(stage, fork) for stage, legs in enumerate(CAMPAIGN.stages) for fork in range(len(legs))]
KINDS = {"rare": {"part"}, "edit": {"remove", "copy", "mark", "rank", "suit"}}


def entered(stage, fork, seed="1"):
    game = docked()
    game.chart = Stream.seeded(seed)
    sector_setup.enter(game, stage, fork, 100, [])
    return game


def visit(game, where):
    game = game.copy()
    game.voyage.at, game.run.agenda = where, ("site",)
    arrival.resume(game, [])
    return game


def at_exit(game):
    game.voyage.at, game.run.cleared, game.voyage.food = game.voyage.destination, True, 500
    return game


@pytest.mark.parametrize(("stage", "fork"), SECTORS)
def test_caches_lie_off_the_direct_way_and_every_fight_on_the_chart_names_its_squad(stage, fork):
    for seed in range(8):
        game = entered(stage, fork, seed)
        voyage, signs = game.voyage, game.run.signs
        caches = [where for where, sign in signs.items() if sign == "cache"]
        assert len(caches) == pursuit.leg_of(game).caches
        assert all(sites.detour(voyage.at, where, voyage.destination) > 0 for where in caches)
        assert not game.run.sites.keys() & {voyage.at, voyage.destination}
        fights = [sites.shown(game, where) for where, sign in signs.items() if sign in ("hostile", "ace")]
        assert all(shown.prizes and (shown.ships or shown.hidden) for shown in fights)
        aces = [game.run.sites[where].squad for where, sign in signs.items() if sign == "ace"]
        assert len(set(aces)) == len(aces)


@pytest.mark.parametrize(("stage", "fork"), SECTORS)
def test_a_site_brings_the_squad_and_the_prizes_that_are_charted_and_only_once(stage, fork):
    start = entered(stage, fork)
    for where in start.run.sites:
        shown, game = sites.shown(engine.view(start), where), visit(start, where)
        if fought := start.run.signs[where] != "cache":
            battle = game.run.battle
            assert (battle.ships, battle.late, bool(battle.hidden)) == (shown.ships, shown.late, shown.hidden)
            assert len(game.fight.ships) == 1 + len(battle.ships + battle.hidden + battle.late)
            win(game)
        dealt = [{reward.kind for reward in offered} for offered in pass_up_rewards(game)]
        assert not fought or "card" in dealt.pop()
        for prize, kinds in zip(shown.prizes, dealt, strict=True):
            assert kinds and kinds <= KINDS.get(prize, {prize, *KINDS["edit"]})
        again = visit(game, where)
        assert (sites.shown(game, where), again.fight, again.run.rewards) == (None, None, ())


def test_a_sequel_is_charted_in_the_next_sector_and_waits_only_there():
    sequel = Story("two", "Part two", "", (Option("go", "Go", Result()),), flag="one")
    barred = replace(sequel, id="barred", unless="one")
    game = at_exit(docked(stories=(*CAMPAIGN.stories, sequel, barred)))
    assert not any(site.story for site in game.run.sites.values())
    game.run.flags = ("one",)
    do(game, "onward")
    (where,) = (where for where, site in game.run.sites.items() if site.story)
    assert (sites.shown(game, where).story, visit(game, where).run.story) == ("Part two", "two")
    assert story_play.unused_story(game, ("system",)).id != "two"


@pytest.mark.parametrize("fork", [0, -1])
def test_each_exit_leads_to_the_sector_rule_and_boss_that_it_shows(fork):
    game, rules = docked(), {leg.rule.name for leg in CAMPAIGN.legs}
    own = [trait for trait in game.ship.design.traits if trait.name not in rules]
    for legs in CAMPAIGN.stages[1:]:
        ways = [choice for choice in engine.choices(at_exit(game)) if choice.verb == "onward"]
        odds = [engine.odds(engine.view(game), way) for way in ways]
        assert [each.sector for each in odds] == [leg.name for leg in legs]
        assert len({each.guard for each in odds}) == min(
            len(legs), len(CAMPAIGN.guards(game.run.leg + 1, legs[0]))
        )
        do(game, *ways[fork])
        assert (pursuit.leg_of(game).name, pursuit.guard_of(game).id) == (odds[fork].sector, odds[fork].guard)
        assert list(game.ship.design.traits) == [*own, legs[fork].rule]
        assert odds[fork].rule == legs[fork].rule.name
    assert pursuit.forks_ahead(game) == []


@pytest.mark.parametrize(("lead", "kept"), [(0, 0), (7, 7), (50, 30), (-2, -2), (-20, -6)])
def test_the_lead_is_carried_within_its_limits(lead, kept):
    rules = replace(CAMPAIGN.pursuit, carried=100, most_carried=30, most_lost=6, grace=24)
    game = at_exit(docked(pursuit=rules))
    game.run.fleet_day += lead - pursuit.lead(game)
    shown = engine.odds(game, Choice("onward")).head_start
    do(game, "onward")
    assert pursuit.lead(game) == shown == pursuit.leg_of(game).head_start + kept
    assert game.run.days_ahead == max(0, lead)


def bad_cards(game):
    return [card.marks for card in deck_of(game) if is_bad(card)]


def test_the_fleet_leaves_a_bad_card_and_no_reward():
    game = docked(deck=replace(CAMPAIGN.deck, summonses=CAMPAIGN.deck.summonses[:1]))
    before = bad_cards(game)
    battles.meet_fleet(game, [])
    win(game)
    assert (bad_cards(game), game.run.rewards) == ([*before, CAMPAIGN.deck.summonses[0].marks], ())


@pytest.mark.parametrize(("chance", "dents"), [(0, 0), (100, 2)])
def test_each_wound_may_dent_the_deck(chance, dents):
    game = docked(deck=replace(CAMPAIGN.deck, dented=chance))
    before = len(bad_cards(game))
    battles.meet_locals(game, "arrival", [])
    game.fight.player.wounds_taken = 2
    end_fight(game, "escaped")
    assert (len(bad_cards(game)) - before, game.run.rewards) == (dents, ())


def test_a_prize_of_cards_is_not_the_same_as_the_cards_of_the_win():
    game = docked()
    battles.begin(game, Battle(("Magpie",), won=Change(reward="card")), [])
    win(game)
    prize, usual = pass_up_rewards(game)
    assert prize != usual


def test_pickets_contest_a_climb_once_the_first_fights_are_over_and_do_not_part():
    game = docked()
    game.tally.fights = CAMPAIGN.fights.opening
    battles.meet_pickets(game, [])
    assert game.run.battle.text in {squad.text for squad in pursuit.leg_of(game).pickets}
    assert not game.run.battle.parting
