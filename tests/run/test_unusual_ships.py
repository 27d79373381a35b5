"""What a run does with built-in parts, with a ship's own number of bunks, and with a crew of robots."""

from dataclasses import replace

from game.rules import engine
from game.rules.abilities import Talent
from game.rules.cards import is_bad
from game.rules.effects import Effect
from game.rules.run import changes, crew, deck_edits, pools, swaps, yard
from game.rules.run.pursuit import campaign_of
from game.rules.scenario import Entry
from tests.run.docked import docked, refit, whole_run


def test_a_built_in_part_is_not_stocked_sold_swapped_or_taken_by_an_event():
    game = docked()
    refit(game, "bomber", "shields", chassis="medium")
    assert not any(part.built_in for part in campaign_of(game).parts.values())
    assert list(game.ship.design.saleable) == ["shields"]
    assert changes.spare_part(game) == "shields"
    assert swaps.ways_to_fit(game, "quad lasers") == {"": "no_slots"}


def test_a_ships_rule_changes_its_bunks_and_leaves_at_least_one():
    game = docked()
    usual = crew.bunks(game, game.ship.design)
    for amount, left in ((-1, usual - 1), (-50, 1)):
        refit(game, traits=(Talent("cramped", (Effect("bunks", amount),)),))
        assert crew.bunks(game, game.ship.design) == left


def test_a_fighters_firepower_counts_the_card_that_it_wants():
    game, figures = docked(), []
    for fighter in ("brawler", "bomber"):
        refit(game, fighter)
        figures.append(yard.figures(game, game.ship.design).firepower)
    refit(game, "radium cannon")
    assert figures[0] < figures[1]
    assert figures[1] > yard.figures(game, game.ship.design).firepower


def test_a_crew_of_robots_carry_rations_for_one_recruit():
    run = whole_run()
    robots = tuple(replace(member, robot=True) for member in run.player.design.crew)
    game, _ = engine.new_game(replace(run, player=Entry(replace(run.player.design, crew=robots))), "tin")
    assert (game.mouths, game.voyage.food) == (0, run.food)


def test_a_bad_card_can_be_removed_but_not_copied():
    game = docked()
    deck_edits.add(game, "AS", (campaign_of(game).marks["Passenger"],), [])
    assert any(map(is_bad, deck_edits.candidates(game, pools.REMOVE)))
    assert not any(map(is_bad, deck_edits.candidates(game, pools.COPY)))
