from random import Random

import pytest

from game.rules import engine
from game.rules.cards import DECK
from game.rules.fight import choices as fight_choices
from game.rules.fight import orders, piles
from tests.rules.playouts import random_choice, walk


def check(game):
    choices = engine.choices(game)
    assert bool(choices) != bool(game.outcome)
    assert len({choice.id for choice in choices}) == len(choices)
    assert min(game.voyage.credits, game.voyage.food, game.voyage.refined, game.voyage.unrefined) >= 0
    if game.outcome:
        return
    assert engine.default(game) in choices
    if engine.decider(game):
        seen = engine.fight_view(game)
        assert (fight_choices.offer(seen), orders.default(seen)) == (engine.offer(game), engine.default(game))
    else:
        view = engine.view(game)
        assert (engine.offer(view), engine.default(view)) == (engine.offer(game), engine.default(game))
        # The odds of a plan are slower, and tests/standard compares them.
        planning = game.fight and game.fight.phase == "plan"
        for choice in [] if planning else choices[:: 1 + len(choices) // 4]:
            # Only a preview may rest on a guess. All other odds are the true ones.
            if choice.verb not in ("card", "orders"):
                assert engine.odds(view, choice) == engine.odds(game, choice)
            elif game.fight.round <= 2:
                assert engine.odds(view, choice)
    if fight := game.fight:
        ships = fight.ships.values()
        for owner in (fight, *(ship for ship in ships if ship.design.deck)):
            cards = piles.all_cards(fight, owner)
            assert len({card.id for card in cards}) == len(cards)
            if owner is fight:
                assert len(cards) == len(DECK)
            else:
                assert len(cards) >= len(owner.design.deck)
        assert all(0 < ship.hull <= ship.max_hull for ship in fight.fighting())


@pytest.mark.parametrize("seed", range(40))
def test_random_choices_on_random_ships_keep_every_invariant_and_end(seed):
    rng = Random(seed)
    for game, _ in walk(rng, lambda game: random_choice(rng, game)):
        check(game)
    assert game.outcome


@pytest.mark.parametrize("seed", range(30))
def test_defaults_always_reach_an_ending(seed):
    for game, _ in walk(Random(seed), engine.default):
        check(game)
    assert game.outcome


@pytest.mark.parametrize("seed", range(20))
def test_a_copy_is_untouched_by_play_and_plays_on_the_same(seed):
    ends = []
    for game, _ in walk(Random(seed), engine.default):
        if game.tally.decisions % 40 == 0:
            ends.append(game.copy())
    for copy in ends[:3]:
        while not copy.outcome:
            engine.step(copy, engine.default(copy), [])
        assert copy == game
