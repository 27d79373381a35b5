"""The ladder and the twists: what they do to a run, and how a mistake in one is told."""

import re
from dataclasses import replace
from itertools import combinations

import pytest

from game.ai import autoplay
from game.ai.bots import make_bot
from game.content.layers import FolderLayer
from game.content.problems import ContentError
from game.content.runs import twist_conflict
from game.content.twist_builder import build_twists
from game.content.twist_figures import FIGURES, FigureChange, with_figure
from game.content.twist_specs import twisted
from game.rules import engine
from game.rules.cards import faces
from game.rules.design import with_granted
from game.rules.game_state import Outcome
from game.rules.run import run_mode
from game.rules.scenario import Encounter, Entry, Scenario
from game.storage.saves import Saves
from tests.content.writing import ROOT
from tools.builtin import CONTENT, run_scenario

LADDER, TWISTS = CONTENT.run.ladder, CONTENT.run.twists
SHIPS = [start.name for start in CONTENT.run.starts]
PLAIN = run_scenario()
PAGE = (ROOT / "docs" / "authors" / "twists.md").read_text("utf-8")


def built(folder, text):
    (folder / "twists.yaml").write_text(text, "utf-8")
    return build_twists([FolderLayer(folder, "mine")], "twists", CONTENT, SHIPS, ["Red Tape"])


def with_twist(folder, keys, run=PLAIN):
    return twisted(run, (), built(folder, f"- {{name: Mine Own, text: Hm., {keys}}}"))


def play(game, decisions):
    choose = make_bot("random", game.seed)
    for _ in range(decisions):
        if not game.outcome:
            autoplay.advance(game, choose(engine.view(game)), [])
    return game


def test_each_level_adds_one_rule_to_those_below_and_scores_more():
    assert len(LADDER) == 12
    assert run_scenario(level=0) == PLAIN
    game, _ = engine.new_game(PLAIN, "1")
    scores, below = [], PLAIN
    for level in range(1, 13):
        game.scenario = run = run_scenario(level=level)
        assert [rule.name for rule in run.campaign.variant.ladder] == [each.name for each in LADDER[:level]]
        told_alike = replace(
            run.campaign, variant=below.campaign.variant, difficulty=below.campaign.difficulty
        )
        assert replace(run, campaign=told_alike) != below
        scores.append(run_mode.finish(game, Outcome(True, "reached")).score)
        below = run
    assert scores == sorted(set(scores))


def test_the_pool_is_large_and_the_score_follows_a_twists_kind():
    assert len(TWISTS) >= 24
    assert all(twist.score < 0 for twist in TWISTS if twist.kind == "boon")
    assert all(twist.score > 0 for twist in TWISTS if twist.kind == "bane")


def test_no_talent_of_a_twist_is_offered_or_has_the_name_of_another():
    for spec in (*LADDER, *TWISTS):
        sides = (spec.player, spec.enemies, spec.bosses, spec.aces)
        for talent in with_granted(talent for side in sides for talent in side.talents):
            assert talent.name not in PLAIN.campaign.talents
            assert CONTENT.talents.get(talent.name, talent) == talent


def test_twists_make_one_run_in_any_order_and_spelling():
    assert run_scenario(twists=["audit", "LONG-SLEEVES", "Audit"]) == run_scenario(
        twists=["Long Sleeves", "Audit"]
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"level": 13}, "--level: expected a level from 0 to 12, not 13"),
        ({"level": -1}, "from 0 to 12"),
        ({"level": 1, "difficulty": "hard"}, "cannot be climbed on hard"),
        ({"twists": ["audid"]}, 'did you mean "Audit"'),
        ({"twists": ["Abridged", "In Duplicate"]}, "Abridged cannot be played with In Duplicate"),
        ({"twists": ["Orderly Queue"], "ship": "blunt instrument"}, "cannot be played in Blunt Instrument"),
        ({"twists": [twist.name for twist in TWISTS[-5:]]}, "at most 4 twists"),
    ],
)
def test_a_run_that_cannot_be_set_up_says_why(options, message):
    with pytest.raises(ContentError, match=message):
        run_scenario(**options)


def test_every_pair_leaves_every_ship_a_deck_within_its_limits():
    for ship in SHIPS:
        run = run_scenario(ship)
        for pair in combinations([twist for twist in TWISTS if twist.deck], 2):
            if twist_conflict(pair, ship) is None:
                design = twisted(run, (), pair).player.design
                assert run.campaign.deck.fewest <= len({card.id for card in design.deck}) == len(design.deck)
                assert len(design.deck) <= run.campaign.deck.most


@pytest.mark.parametrize("number", range(0, len(TWISTS), 2))
def test_each_twist_plays_some_rounds_on_top_of_the_ladder(number):
    twists = [TWISTS[number], TWISTS[-1 - number]]
    ship = next(ship for ship in SHIPS[number % len(SHIPS) :] + SHIPS if not twist_conflict(twists, ship))
    run = run_scenario(ship, level=12, twists=[twist.name for twist in twists])
    enemies = [Entry(run.campaign.ships[name]) for name in run.campaign.legs[0].aces[0].ships]
    game, _ = autoplay.begin(
        Scenario("Trial", run.rules, run.player, encounters=(Encounter(tuple(enemies)),)), "1"
    )
    game = play(game, 30)
    assert game.outcome or game.fight.round > 1


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("{cards: lowest, count: 2, remove: true}", "AS KS QH JD 10C 9D 8H 7S 6C 5C"),
        ("{cards: low, remove: true}", "AS KS QH JD 10C 9D 8H 4H 2D"),
        ("{cards: face, rank: 2}", "AS AS AH KD 10C 9D 8H 7S 6C 5C 4H 2D"),
        ("{cards: club, count: 2, suit: heart}", "AS KS QH JD 10H 9D 8H 7S 6H 5C 4H 2D"),
        (
            "{cards: highest, count: 1, double: true}, {add: [RJ]}",
            "AS KS QH JD 10C 9D 8H 7S 6C 5C 4H 2D AS RJ",
        ),
        ("{add: [2S x40]}", "AS KS QH JD 10C 9D 8H 7S 6C 5C 4H 2D 2S 2S 2S"),
    ],
)
def test_changes_to_the_deck_stop_at_its_limits(tmp_path, change, expected):
    cards = tuple(
        PLAIN.player.design.deck[0]._replace(face=face, marks=())
        for face in ["AS", "KS", "QH", "JD", "10C", "9D", "8H", "7S", "6C", "5C", "4H", "2D"]
    )
    campaign = replace(PLAIN.campaign, deck=replace(PLAIN.campaign.deck, fewest=9, most=15))
    run = replace(PLAIN, player=Entry(replace(PLAIN.player.design, deck=cards)), campaign=campaign)
    deck = with_twist(tmp_path, f"deck: [{change}]", run).player.design.deck
    assert " ".join(faces(deck)) == expected
    assert len({card.id for card in deck}) == len(deck)


def test_only_the_enemies_named_change_and_not_once_they_are_friends(tmp_path):
    before = PLAIN.campaign
    after = with_twist(tmp_path, "bosses: {hull: 200}, aces: {effects: [ac]}").campaign
    aces = {squad.ships[0] for leg in before.legs for squad in leg.aces if squad.ships}
    for name, old in before.ships.items():
        new = after.ships[name]
        assert new.chassis.hull == old.chassis.hull * (2 if old.phases else 1)
        assert name not in aces or new.traits[-1].name == "Mine Own"
        assert name in aces or new.traits == old.traits
        assert after.friend(name) == before.friend(name)


def test_figures_are_set_then_scaled_then_added_to_within_their_bounds(tmp_path):
    keys = (
        "add: {start.credits: 5, sectors.pace: -99}, scale: {start.credits: 50%}, set: {start.credits: 100}"
    )
    run = with_twist(tmp_path, keys + ", score: -25, items: [new deal]")
    assert (run.credits, {leg.pace for leg in run.campaign.legs}) == (55, {1})
    assert (run.campaign.difficulty.score, run.player.items[0].name) == (75, "new deal")


@pytest.mark.parametrize("end", ["least", "most"])
def test_a_run_with_every_figure_at_its_bound_is_played_and_saved(tmp_path, end):
    run = PLAIN
    for figure in FIGURES.values():
        run = with_figure(run, FigureChange(figure, "set", getattr(figure, end)))
    session = Saves(tmp_path).start(run, end)
    session.close()
    session = Saves(tmp_path).resume()
    session.close()
    assert session.game.voyage.credits == getattr(FIGURES["start.credits"], end)
    assert play(session.game, 60).tally.decisions > 5


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("add: {sectors.pase: 1}", 'did you mean "sectors.pace"'),
        ("set: {sectors.pace: 0}", "sectors.pace must be from 1 to 100"),
        ("score: 5", "changes nothing"),
        ("player: {talents: [Hot]}", "must be on a card"),
        ("player: {effects: [{stat: dice, when: [here]}]}", "must be on a card"),
        ("player: {hull: 50}", 'unknown key "hull"'),
        ("player: {triggers: [{on: kill, do: [gain Nothing At All]}]}", "unknown talent"),
        ("deck: [{cards: lowest, remove: true}]", 'needs "count"'),
        ("deck: [{cards: heart}]", 'needs "add"'),
        ("deck: [{remove: true, rank: 1}]", "cannot be changed too"),
        ("items: [new dael]", 'did you mean "new deal"'),
        ("items: [new deal], excludes: [Nobody]", 'unknown twist "Nobody"'),
        ("items: [new deal], not_for: [Fair Cop]", 'did you mean "Fair Copy"'),
    ],
)
def test_a_mistake_is_told_with_its_place(tmp_path, keys, message):
    with pytest.raises(ContentError, match=rf"mine/twists.yaml:1:\d+: .*{re.escape(message)}"):
        with_twist(tmp_path, keys)


def test_the_page_has_a_good_example_and_names_every_figure(tmp_path):
    (example,) = built(tmp_path, re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1])
    run = twisted(PLAIN, (), [example])
    assert sum(bool(card.marks) for card in run.player.design.deck) == 3
    assert "Blooded" not in run.campaign.talents
    for name in FIGURES:
        group, _, key = name.partition(".")
        assert re.search(rf"`{group}`.*`{key}`" if key else f"`{group}`", PAGE)
