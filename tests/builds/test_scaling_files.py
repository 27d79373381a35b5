"""Counts and the tags of a mark's own card, as a file writes them and as they are worded and stored."""

from random import Random

import pytest

from game.rules.dice import Stream
from game.rules.game_state import Game
from game.rules.scenario import Encounter, Entry, Scenario
from game.storage.codec import Specs, Table, decode, encode
from game.words import abilities
from tests.builds.test_pieces import OFFERED, RULES, RUN
from tests.content.writing import FIGHT, PLAYER, assert_one_problem, read
from tests.standard import bench
from tests.standard.chance import prompts
from tools.measure_builds import BUILDS, assembled, with_piece

HOLDER = "player: {chassis: large, slots: [quad lasers], crew: [Ada], %s}\n"


@pytest.mark.parametrize(
    ("written", "worded"),
    [
        ("effects: [{stat: dice, amount: 2, per: clubs}]", "+2 damage dice for each ♣ laid"),
        (
            "effects: [{stat: multiplier, amount: 50, per: low, every: 3, when: [long]}]",
            "+50% damage for every 3 cards laid of 7 or lower at long range",
        ),
        ("effects: [{stat: hit, when: [here]}]", "+1 to hit where this card lies"),
        (
            "triggers: [{on: blocked, do: [{kind: damage, target: other, per: stopped, every: 2}]}]",
            "when shields stop damage, the attacker loses 1 hull for every 2 points stopped",
        ),
        (
            "triggers: [{on: reshuffle, do: [grow 2]}]",
            "when the deck is reshuffled, the ship gains 2 charges",
        ),
    ],
)
def test_a_file_may_write_it_and_the_game_words_it(written, worded):
    text = f"talents: [{{name: A, {written}}}]\n" + HOLDER % "deck: [{card: AS, marks: [A]}, KS]" + FIGHT
    assert abilities.exactly(read(text).player.design.deck[0].marks[0]) == worded


def talent(text):
    return f"talents: [{{name: A, {text}}}]\n{PLAYER}{FIGHT}"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (talent("effects: [{stat: hit, per: ^clubz}]"), 'did you mean "clubs"'),
        (talent("effects: [^{stat: hit, every: 2}]"), 'what "every" counts'),
        (talent("effects: [{stat: sleeve, per: ^clubs}]"), "sleeve cannot scale"),
        (talent("effects: [{stat: hit, per: ^stopped}]"), "only for the actions of a trigger on blocked"),
        (talent("effects: [{stat: hit, per: ^copies, source: B}]"), 'leave out "source"'),
        (talent("effects: [{stat: ac, when: [^here]}]"), "holds only at a station"),
        (talent("triggers: [{on: hit, do: [{kind: draw, per: ^stopped}]}]"), "only on blocked"),
        (talent("triggers: [{on: dealt, do: [{kind: draw, per: ^clubs}]}]"), "no card is laid yet"),
        (talent("triggers: [{on: held, do: [{kind: draw, per: ^copies}]}]"), "acts by itself"),
        ("rules: classic\n" + talent("triggers: [{on: ^reshuffle, do: [draw]}]"), "no such moment"),
        (HOLDER % "traits: [^Hot]" + FIGHT, "uses here, so it must be on a card"),
        (
            f"parts: [{{name: A, effects: [^{{stat: ac, when: [at_helm]}}]}}]\n{PLAYER}{FIGHT}",
            "is for a talent",
        ),
        (
            "models: [{name: A, chassis: small, crew: [B], intents: [{name: C, suits: [club], "
            f"do: [{{kind: draw, per: ^clubs}}]}}]}}]\n{PLAYER}{FIGHT}",
            "only the actions of a trigger",
        ),
    ],
)
def test_what_cannot_work_is_refused_where_it_stands(text, words):
    assert_one_problem(text, words)


@pytest.mark.parametrize("name", BUILDS)
def test_a_build_with_many_more_pieces_fights_to_an_end_and_is_stored_whole(name):
    design, owned = assembled(RUN, name), {*BUILDS[name]["talents"], *BUILDS[name]["parts"]}
    for piece in Stream.seeded(name).shuffled(sorted(OFFERED.keys() - owned))[:30]:
        design = with_piece(RUN, design, piece)
    foes = [Entry(bench.design(f"Foe {n}", "laser", "shields", hull=200, deck="QS 9H 8D")) for n in range(3)]
    scenario = Scenario("", RULES, Entry(design), encounters=(Encounter(tuple(foes), rounds=6),))
    for game, _ in prompts(Random(name), scenario):
        specs = Specs()
        specs.growing = False
        if game.fight and game.fight.round == 3:
            assert decode(Game, encode(game, specs), Table([])) == game
    assert game.outcome
