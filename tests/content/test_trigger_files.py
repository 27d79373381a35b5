"""Triggers and decks that are YAML alone: as they are read, played, forecast and worded."""

from dataclasses import replace
from statistics import fmean

import pytest

from game import limits
from game.ai import autoplay
from game.content.layers import FolderLayer
from game.rules import challenge, engine
from game.rules.abilities import Action, Trigger
from game.rules.cards import MOST_MARKS, Card
from game.rules.choice import Verb
from game.rules.fight import events, forecast
from game.rules.vocabulary import ACTIONS, MOMENTS, TAGS
from game.storage.codec import Specs, Table, decode, encode
from game.storage.errors import OutOfBounds
from game.storage.saves import Saves
from game.words.reference import search, topics
from tests.content.writing import FIGHT, PLAYER, ROOT, assert_one_problem, play, player, problems, read
from tests.one_card import ONE_CARD
from tests.rules import test_forecast as rounds
from tests.rules.build import every, them
from tools.builtin import CONTENT
from tools.driver import Driver

STANDARD = read((ROOT / "tests/examples/triggers.yaml").read_bytes())
EXAMPLE = replace(STANDARD, rules=ONE_CARD)
"""The example in a fight of one card a round. tests/standard/test_example_triggers.py has it in the other."""
KNAVE, (SHILL, DEALER) = EXAMPLE.player.design, [entry.design for entry in EXAMPLE.encounters[0].enemies]
SMALL = "chassis: small, crew: [A]"


@pytest.fixture(scope="module")
def games():
    """Each of some whole games as its steps: the view, the choice made, and the events that followed."""

    def steps(seed):
        game, _ = autoplay.begin(EXAMPLE, str(seed))
        while not game.outcome:
            view = engine.view(game)
            game, log = autoplay.decide(game, choice := engine.default(view))
            yield view, choice, log

    return [list(steps(seed)) for seed in range(20)]


def logs(games):
    return [[event for *_, log in steps for event in log] for steps in games]


def test_a_kill_draws_a_card(games):
    drawn = 0
    for log in logs(games):
        outs = every(log, events.ShipOut)
        # The last kill ends the fight, and nothing is drawn after that.
        kills = [out.round for out in outs[:1] if out.ship != "Knave" and out.status == "destroyed"]
        assert [(e.ship, e.round, len(e.cards)) for e in every(log, events.Drew)] == [
            ("Knave", round_, 1) for round_ in kills
        ]
        drawn += len(kills)
    assert drawn >= 5


def test_every_third_spade_fires_the_gun_again(games):
    repeats = 0
    for log in logs(games):
        last = every(log, events.CardPlayed)[-1].round
        spades = [e.round for e in every(log, events.CardPlayed) if e.ship == "Knave" and e.card[-1] == "S"]
        shots = [e.round for e in every(log, events.Attack) if e.ship == "Knave"]
        repairs = [e.round for e in every(log, events.Repair) if e.ship == "Knave"]
        armed = [round_ for round_ in range(1, last) if round_ in shots and round_ not in repairs]
        twice = [round_ for round_ in armed if shots.count(round_) == 2]
        assert twice == [round_ for round_ in spades[2::3] if round_ in armed]
        repeats += len(twice)
    assert repeats >= 5


def test_a_wound_has_the_player_choose_a_card_to_discard(games):
    asked = [step for steps in games for step in steps if step[1].verb == Verb.CHOOSE]
    for view, choice, log in asked:
        held = {card.id: card.face for card in view.fight.player.hand + view.fight.player.sleeve}
        assert sorted(open_.what for open_ in engine.choices(view)) == sorted(held)
        assert every(log, events.Discarded)[0].card == held[choice.what]
        assert view.fight.player.wounds and challenge.hint(view).text.startswith("A wound costs you a card")
    assert len(asked) >= 2


def test_the_dealer_changes_its_talents_at_half_hull(games):
    seen = set()
    for view, *_ in (step for steps in games for step in steps):
        if (ship := view.fight.ships["Dealer"]).hull:
            seen.add((ship.hull <= 20, ship.amount("damage"), *(t.name for t in ship.design.talents)))
    assert seen == {(False, 0, "Plating", "Temper"), (True, 8, "Temper", "Fury")}


def dealt(enemy, card, own=(), other=()):
    """The Knave about to play a card, against an enemy that has played the queen of spades."""
    state = rounds.dealt(
        replace(KNAVE, name="Us", deck=()), replace(enemy, name="Them"), card, "QS", own, other
    )
    # A forecast leaves out what a wound may break, so here it breaks nothing.
    state.rules = replace(
        ONE_CARD, turns=replace(ONE_CARD.turns, wounds=dict.fromkeys(range(2, 13), "maimed"))
    )
    for ship in state.ships.values():
        ship.rules = state.rules
    return state


def forecast_and_rounds(state, card):
    odds = forecast.card_odds(state, state.player, Card(card))
    return odds, [rounds.play(state, card, seed) for seed in range(400)]


def damage_by(name, played):
    return [sum(shot.damage for shot in every(log, events.Attack) if shot.ship == name) for log in played]


@pytest.mark.parametrize(
    ("source", "enemy", "card", "hull"),
    [("Trophy", SHILL, "KS", 14), ("Rattled", DEALER, "JD", 40), ("Temper", DEALER, "KS", 30)],
)
def test_the_forecast_gives_the_chance_that_a_trigger_is_set_off(source, enemy, card, hull):
    state = dealt(enemy, card, other={"hull": hull})
    # A bystander keeps the fight going after a kill.
    state.ships["Other"] = replace(state.ships["Them"], name="Other", design=them(), hull=32, hidden=True)
    odds, played = forecast_and_rounds(state, card)
    share = fmean(any(e.source == source for e in every(log, events.Triggered)) for log in played)
    assert 0.2 < share < 0.8
    assert odds.triggers[source] == pytest.approx(share, abs=0.12)


def test_the_forecast_counts_the_third_spades_shot():
    stout, deals = replace(DEALER, chassis=replace(DEALER.chassis, hull=400)), []
    for spades in (1, 2):
        odds, played = forecast_and_rounds(dealt(stout, "KS", {"counts": {"autoloader 1": spades}}), "KS")
        assert rounds.agrees(odds.deal, damage_by("Us", played))
        deals.append((odds.deal, odds.triggers.get("autoloader")))
    assert deals[1] == (pytest.approx(2 * deals[0][0]), 1.0) and deals[0][1] is None


def test_the_forecast_counts_the_fury_that_our_own_shot_may_bring():
    calm, _ = forecast_and_rounds(
        dealt(replace(DEALER, traits=DEALER.traits[:1]), "KS", other={"hull": 26}), "KS"
    )
    odds, played = forecast_and_rounds(dealt(DEALER, "KS", other={"hull": 26}), "KS")
    assert rounds.agrees(odds.take, damage_by("Them", played))
    assert odds.take > 1.3 * calm.take


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("trophy", "on a kill, the ship draws a card"),
        ("autoloader", "as the turn ends on ♠, every third time, the ship fires its best gun again"),
        ("rattled", "on a wound, the ship discards a card of its choice"),
        (
            "temper",
            "on losing hull at half hull or less, the ship loses Plating and gains Fury (once a fight)",
        ),
        ("fury", "+8 damage"),
        ("lucky", "+2 to hit"),
        ("knave", "7♦ ×2, 10♣ (Lucky)"),
    ],
)
def test_the_reference_in_a_game_words_what_the_file_defines(typed, words):
    driver = Driver.playing(STANDARD, size=(140, 45)).press("/", *typed)
    assert words in " ".join(" ".join(line[30:].strip(" │") for line in driver.lines).split())


def test_the_reference_tells_nothing_of_a_ship_that_is_not_seen_yet():
    (encounter,) = EXAMPLE.encounters
    late = replace(encounter, enemies=(encounter.enemies[0], replace(encounter.enemies[1], arrives=3)))
    driver = Driver.playing(replace(STANDARD, encounters=(late,))).press("/", *"gains fury")
    assert "Nothing has those words" in driver.text


def test_the_example_is_saved_whole(tmp_path):
    Saves(tmp_path).start(EXAMPLE, "1").close()
    session = Saves(tmp_path).resume()
    session.close()
    assert session.game.scenario == EXAMPLE


def test_a_stored_card_may_have_no_more_marks_than_a_file_may_give_it():
    fitting = Card("AS", 1, KNAVE.traits[:1] * MOST_MARKS)
    assert decode(Card, encode(fitting, Specs()), Table([])) == fitting
    with pytest.raises(OutOfBounds):
        decode(Card, encode(fitting._replace(marks=fitting.marks * 2), Specs()), Table([]))


def test_a_rule_set_may_have_triggers(tmp_path):
    text = (ROOT / "tests/one_card_layer/rules.yaml").read_text("utf-8")
    thorns = "- name: standard\n  triggers: {on: round_start, do: damage 99, source: Thorns}"
    (tmp_path / "rules.yaml").write_text(text.replace("- name: standard", thorns), "utf-8")
    content = CONTENT.with_layer(FolderLayer(tmp_path, "mine"))
    rules = content.rules["standard"]
    assert play(replace(read(PLAYER + FIGHT), rules=rules), "1").outcome.reason == "destroyed"
    assert search(topics(content, rules), "thorns as a round starts loses 99 hull")[0].title == "Triggers"


def talent(trigger, more=""):
    """A file whose player has the talent A, with one trigger."""
    talents = f"talents: [{{name: A, triggers: [{{{trigger}}}]}}, {{name: Big Bee, effects: hit}}{more}]\n"
    return talents + player(SMALL + ", traits: [A]")


def trigger_in(text):
    return read(text).player.design.traits[0].triggers[0]


def test_an_action_may_be_written_short_or_whole():
    short = trigger_in(talent("on: hit, do: [draw, Draw 2, rank -1, gain big-bee, lose BIG BEE]"))
    whole = "{kind: draw}, {kind: draw, amount: 2}, {kind: rank, amount: -1}, {kind: gain, talent: Big Bee}"
    assert short == trigger_in(talent(f"true: Hit, do: [{whole}, {{kind: lose, talent: Big Bee}}]"))
    bee = short.do[3].talent
    assert (bee.name, bee.effects[0].stat) == ("Big Bee", "hit")
    actions = Action("draw"), Action("draw", 2), Action("rank", -1), Action("gain", talent=bee)
    assert short == Trigger("hit", (*actions, Action("lose", name="Big Bee")))


def test_every_key_of_a_trigger_and_an_action_is_carried_over():
    do = "{kind: lose, talent: A, rounds: 2, target: other}, {kind: discard, pick: highest}"
    actions = Action("lose", target="other", name="A", rounds=2), Action("discard", pick="highest")
    found = trigger_in(talent(f"on: hit, when: ace, every: 2, limit: 3, per: round, source: S, do: [{do}]"))
    assert found == Trigger("hit", actions, frozenset(["ace"]), 2, 3, "round", "S")


def with_marked_card(moment, kind, when=(), trait=False):
    """A scenario whose player has a trigger on a card and, as a `trait`, on the ship too."""
    action = f"{kind} Big Bee" if {"talent", "name"} & set(ACTIONS[kind].reads) else kind
    keys = "slots: twin lasers, deck: [{card: 2S, marks: A}, KS]"
    keys += ", traits: A" if trait else ""
    keys += ", reserve: Magpie" if kind == "call" else ""
    trigger = f"on: {moment}, do: {action}" + (f", when: {when}" if when else "")
    return read(talent(trigger).replace("traits: [A]", keys))


@pytest.mark.parametrize("moment", MOMENTS)
def test_every_tag_of_a_moment_can_be_written(moment):
    tags = [tag for tag in TAGS if TAGS[tag].scope in MOMENTS[moment].scopes]
    for some in (tags[::2], tags[1::2]):
        (mark,) = with_marked_card(moment, "draw", some).player.design.deck[0].marks
        assert mark.triggers[0].when == frozenset(some)


@pytest.mark.parametrize("kind", ACTIONS)
def test_every_action_of_the_vocabulary_can_be_written_and_played_at_every_moment(kind):
    for moment in MOMENTS:
        scenario = with_marked_card(moment, kind, trait=moment != "held")
        assert all(play(each, moment).outcome for each in (scenario, replace(scenario, rules=ONE_CARD)))


def test_a_deck_may_be_doubled_marked_inherited_and_given_up():
    text = """
models:
- {name: M, chassis: small, crew: A, deck: [7d, 7♦ x2, {card: red joker, count: 2, marks: gravedigger}]}
player: M
encounters:
- {cards: [7D, 7D], enemies: [{model: M, deck: [], cards: 7D}, {model: M, count: 2, cards: RJ}]}"""
    scenario, marks = read(text), (CONTENT.talents["Gravedigger"],)
    deck = Card("7D"), Card("7D", 2), Card("7D", 3), Card("RJ", 1, marks), Card("RJ", 2, marks)
    ships = scenario.player, *scenario.encounters[0].enemies
    assert [entry.design.deck for entry in ships] == [deck, (), deck, deck]
    assert play(scenario, "1").outcome


def chain(length, width=1, mark=-1):
    """Talents T0 to Tn, each of which gains the next so many times."""
    gains = (", ".join([f"gain T{n + 1}"] * width) for n in range(length))
    rows = [
        f"- {{name: T{n}, triggers: {'^' * (n == mark)}[{{on: hit, do: [{do}]}}]}}\n"
        for n, do in enumerate(gains)
    ]
    return f"{PLAYER}{FIGHT}talents:\n{''.join(rows)}- {{name: T{length}, effects: hit}}"


DECKED = "models: [{name: M, chassis: small, crew: A, deck: [AS, KS]}]\n"
# `^` marks where the problem is to be reported, and is taken out of the file.
CASES = [
    (talent("on: ^kil, do: draw"), 'did you mean "kill"?'),
    (talent("on: kill, do: [^drew 2]"), 'did you mean "draw"?'),
    (talent("on: kill, do: ^[]"), "at least 1"),
    (talent("on: kill, do: ^" + str(["draw"] * 11)), "the limit is 10"),
    (talent("do: draw").replace("[{do", "[^{do"), 'a trigger needs "on"'),
    (talent("on: kill, do: [{^gain: Big Bee}]"), '"gain" with no colon'),
    (talent("on: kill, do: [^gain]"), 'an action needs "talent"'),
    (talent("on: kill, do: [^gain Big Be]"), 'did you mean "Big Bee"?'),
    (talent("on: kill, do: [^lose Nothing]"), 'unknown talent "Nothing"'),
    (talent("on: kill, do: [^draw two]"), "a whole number"),
    (talent("on: kill, do: [^damage -3]"), "1 or more"),
    (talent("on: kill, do: [^rank 0]"), "change nothing"),
    (talent("on: kill, do: [^fire 2]"), 'fire takes only "target"'),
    (talent("on: kill, do: [{kind: draw, rounds: ^2}]"), 'draw takes only "amount" and "target"'),
    (talent("on: kill, do: [{kind: draw, target: ^other}]"), "no other ship on kill"),
    (talent("on: round_start, do: draw, when: [wounded, ^spade]"), "spade never holds on round_start"),
    (talent("on: struck, do: draw, when: ^laser"), "only on hit, miss or kill"),
    (talent("on: kill, do: draw, every: ^0"), "from 1 to 100"),
    (talent("on: kill, do: draw, per: round").replace("[{on", "[^{on"), 'needs "limit"'),
    (talent("on: kill, do: draw", ", ^{name: C}"), 'needs "effects": or else "triggers"'),
    (talent("on: kill, do: ^gain a"), '"A" leads back to itself'),
    (talent("on: hit, do: ^mark C", ", {name: C, triggers: {on: hit, do: gain A}}"), 'itself by way of "C"'),
    (chain(limits.TALENT_DEPTH + 1, mark=0), "a chain of 6 talents"),
    (chain(2, width=10, mark=0), "110 talents"),
    (player(SMALL + ", deck: [AS, ^1S]"), "a card such as"),
    (player(SMALL + ", deck: [^AS x0]"), "from 1 to 100"),
    (player(SMALL + ", deck: ^[AS x60, KS x60]"), "too many cards: 120"),
    (player(SMALL + ", deck: [{card: AS, marks: ^[a, b, c, d]}]"), "the limit is 3"),
    (player(SMALL + ", deck: [{card: AS, marks: [^zzz]}]"), 'unknown talent "zzz"'),
    (player(SMALL + ", deck: [{card: AS, marks: ^[Gravedigger, gravedigger]}]"), "on this card twice"),
    (DECKED + player("model: M, deck: ^null"), 'write "deck: []"'),
    (DECKED + "player: M\nencounters: {enemies: M, cards: [AS, ^2C]}", "deck has none"),
    (DECKED + PLAYER + "encounters: {enemies: {model: M, cards: [AS, ^AS]}}", "deck has only 1"),
]


@pytest.mark.parametrize(("text", "words"), CASES, ids=[words for _, words in CASES])
def test_one_mistake_gives_one_problem_at_its_place(text, words):
    assert_one_problem(text, words)


def test_a_chain_at_the_limit_is_read_and_the_longest_that_a_file_can_hold_is_refused():
    assert read(chain(limits.TALENT_DEPTH))
    assert "a chain of" in problems(chain(limits.DEFINITIONS - 1))[0].message
    assert "leads back" in str(problems(chain(limits.DEFINITIONS - 1).replace("gain T499", "gain T0")))
