from collections import Counter
from contextlib import suppress

import pytest

from game.rules import engine
from game.rules.choice import Verb
from game.rules.event_log import unveiled, visible
from game.rules.run import run_choices
from game.rules.run.deck_edits import EDITS
from tools import balance
from tools.balance_bots import BUILDS, Build, pieces_of
from tools.balance_runs import Fought, Played, play
from tools.balance_targets import (
    fight_targets,
    ladder_targets,
    last_damage,
    repeats,
    run_targets,
    ship_targets,
)
from tools.builtin import CONTENT

SHIP = CONTENT.run.starts[0].name


def runs(wins, fights=()):
    rounds = Counter({"all": 10, "dull": 2, "lower helm": 6})
    return [Played("Ship", n < wins, lowest=0.2, fights=list(fights), rounds=rounds) for n in range(10)]


def missed(rows):
    return [name for name, _, _, met in rows if not met]


def test_the_table_of_the_fight_says_which_targets_are_missed():
    fights = [
        Fought("squads", rounds=4, ending="victory"),
        Fought("pickets", rounds=1, damage=3, ending="jumped"),
        Fought("set piece", boss="Boss", rounds=3, damage=9),
    ]
    wins = {"expert": 8, "myopic fights": 8, "greedy fights": 2, "naive fights": 0}
    assert missed(fight_targets({bot: runs(won, fights) for bot, won in wins.items()})) == [
        "with `myopic`",
        "Rounds that Boss lasts",
        "Rounds with nothing hit, broken or answered",
    ]


@pytest.mark.parametrize(("wins", "met"), [(9, False), (8, True), (6, True), (5, False)])
def test_a_build_must_win_no_more_than_the_free_expert_and_not_far_less(wins, met):
    results = {"expert": runs(8, [Fought("squads")] * 4), f"build: {next(iter(BUILDS))}": runs(wins)}
    assert [row[3] for row in run_targets(results) if row[0].startswith("Forced")] == [met]


def test_repeats_are_counted_against_the_run_before():
    met = [Played("Ship", stories=set(stories)) for stories in ("abcd", "aefg", "bcef")]
    assert repeats(met, lambda run: run.stories) == 3 / 8


def test_the_best_tenth_is_set_against_the_median():
    played = [Played("Ship", fights=[Fought("squads", stage=3, rounds=2, dealt=2 * n)]) for n in range(1, 22)]
    assert last_damage([*played, Played("Ship", fights=[Fought("squads", rounds=1, dealt=99)])]) == (20.5, 11)


def test_a_measured_run_counts_every_round_of_its_fights():
    run = play("greedy", SHIP, None, "measured")
    assert run.rounds["all"] == sum(fight.rounds for fight in run.fights) > 0
    assert sum(run.rounds[f"speed {speed}"] for speed in ("slow", "cruise", "full")) == run.rounds["all"]
    assert run.ship in balance.report({"expert": [run]})


class Enough(Exception):
    pass


def first_sector(bot, ship, look):
    def watch(game, choice, log):
        if game.run.leg:
            raise Enough
        look(game, list(unveiled(log)))

    with suppress(Enough):
        play(bot, ship, "easy", "habits", watch)


def test_the_bot_with_a_fixed_deck_is_offered_cards_and_takes_none():
    offered, taken = set(), set()

    def look(game, log):
        choices = [c for c in engine.choices(game) if c.verb is Verb.TAKE]
        offered.update(run_choices.goods_of(game, choice).kind for choice in choices)
        taken.update(event.kind for event in visible(log) if event.type == "rewarded")

    first_sector("fixed deck", SHIP, look)
    assert "card" in offered
    assert taken
    assert not taken & {"card", *EDITS} - {"remove"}


def test_a_build_likes_each_of_its_pieces_once():
    build, design = Build(next(iter(BUILDS))), CONTENT.run.starts[0].design
    build.own = set(pieces_of(design)[:2])
    assert build.liking(design) == pytest.approx(0.3)


def so_many(won, runs, ship="Ark"):
    return [Played(ship, won=number < won) for number in range(runs)]


def test_each_ship_is_held_to_the_mean_of_the_ships():
    rows = ship_targets(so_many(9, 10) + so_many(8, 10, "Bark") + so_many(12, 20, "Cog"))
    assert [(ship, met) for ship, _, _, met in rows] == [("Ark", False), ("Bark", True), ("Cog", False)]


def test_the_ladder_is_held_to_a_straight_fall():
    results = {"expert": so_many(85, 100)} | {
        f"expert on level {level}": so_many(won, 100) for level, won in enumerate((62, 70, 20), 1)
    }
    assert [met for *_, met in ladder_targets(results, ["One", "Two", "Three"])] == [True, False, True]
