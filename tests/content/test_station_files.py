"""Wants, intents, phases and reserves as an author writes them, and files of 0.1.0 in the standard fight."""

import pytest

from game import limits
from game.ai import autoplay
from game.rules import challenge, engine
from game.rules.abilities import Action
from game.rules.choice import Choice
from game.rules.effects import Effect
from game.rules.fight import events, losses, plan_preview, safer_plan
from game.rules.intent import Intent
from game.rules.station_rules import Want
from game.storage.saves import Saves
from tests.content.writing import FIGHT, PLAYER, assert_one_problem, play, player, read
from tests.rules.build import every

SMALL = "chassis: small, crew: [A]"
MINE = "talents: [{name: Dud, triggers: {on: held, do: damage 1}}]\n"
CLASSIC = "rules: classic\n"


def enemy(keys, rest=""):
    return f"{PLAYER}encounters: [{{enemies: [{{{SMALL}, slots: [twin lasers], {keys}}}]}}]\n{rest}"


def intent(keys, more=""):
    return enemy(f"intents: [{{name: a, suits: spade, {keys}}}]{more}")


def defined(section, keys):
    return f"{PLAYER}{FIGHT}{section}: [{{name: a, {keys}}}]\n"


def test_every_key_of_an_intent_is_carried_over():
    keys = (
        "fires: Twin-Lasers, bonus: {hit: 2}, reach: short, spoiled_by: 3, screens: 4, do: call, repairs: yes"
    )
    text = intent(f"{keys}, then: {{name: b, leaves: true}}", ", reserve: Magpie")
    design = read(text).encounters[0].enemies[0].design
    then, hit = Intent("b", leaves=True), (Effect("hit", 2),)
    assert design.intents == (
        Intent("a", ("spade",), ("twin lasers",), hit, "short", 3, 4, (Action("call"),), then, True),
    )
    assert design.reserve.name == "Magpie"


def test_every_key_of_a_want_is_carried_over():
    wants = "{suit: Hearts, lowest: 5, highest: q, match: helm_suit, gives: {dice: 2}}"
    text = f"weapons: [{{name: a, damage: d6, wants: {wants}}}]\n" + player(f"{SMALL}, slots: [a]")
    want = read(text).player.design.fittings[0].part.wants
    assert want == Want((Effect("dice", 2),), "heart", 5, 12, "helm_suit")


MODEL = f"""
models: {{name: M, {SMALL}, slots: [twin lasers], intents: {{name: a, suits: club, fires: twin lasers}}}}
"""
CALLS = "talents: [{name: Cry, triggers: {on: wound, do: call}}]"
# `^` marks where the problem is to be reported, and is taken out of the file.
CASES = [
    (intent("fires: [^missiles]"), 'the ship has no "missiles"'),
    (intent("bonus: {^jump_days: 1}"), '"jump_days"'),
    (intent("bonus: {hit: ^101}"), "100"),
    (intent("fires: all, reach: ^near"), '"near"'),
    (intent("reach: ^short"), "nothing to stand off from"),
    (intent("spoiled_by: ^0"), "from 1 to"),
    (intent("leaves: true, then: ^{name: b}"), "no next round"),
    (intent("leaves: true, fires: ^all"), "gone before it fires"),
    (intent("then: {name: b, ^then: {name: c}}"), "has none of its own"),
    (intent("then: {name: b, ^suits: club}"), "whatever the card"),
    (intent("do: [^plant Mine]"), 'write "target: other"'),
    (enemy("intents: [^{name: a}]"), 'needs "suits"'),
    (enemy("intents: [{name: a, suits: club}, {name: b, suits: ^[heart, club]}]"), "has club already"),
    (enemy("intents: ^[{name: a, suits: club, do: call}]"), 'needs "reserve"'),
    (
        enemy("phases: ^[{name: a, intents: {name: a, suits: club, then: {name: b, do: call}}}]"),
        "calls for help",
    ),
    (enemy("traits: ^[Cry]", CALLS), 'traits: "Enemy" calls for help'),
    (enemy("reserve: ^Magpie"), "nothing calls it in"),
    (intent("do: call", ", reserve: ^Magpei"), 'did you mean "Magpie"?'),
    (enemy(f"phases: ^{list('abcdefghij')}"), f"the limit is {limits.PHASES}"),
    (enemy("phases: [{name: a, rule: ^Nothing}]"), 'unknown talent "Nothing"'),
    (enemy("phases: [{name: a, rule: ^Dud}]", MINE), "must be on a card"),
    (enemy("traits: [^Dud]", MINE), "has a trigger on held"),
    (MINE + player("chassis: small, crew: [{talents: [^Dud]}]"), "trigger on held"),
    (MINE + defined("parts", "triggers: {on: hit, do: ^gain Dud}"), "on held, so"),
    (defined("parts", "triggers: {on: ^held, do: draw}"), "held is for a talent"),
    (defined("talents", "triggers: {on: dealt, do: draw, when: ^set_pair}"), "never holds on dealt"),
    (defined("talents", "effects: {stat: ac, when: ^wanted}"), "ac does not count there"),
    (
        MODEL + PLAYER + "encounters: {enemies: {model: M, slots: ^[missiles]}}",
        'intent "a" fires "twin lasers"',
    ),
    (player(f"{SMALL}, intents: ^[{{name: a, suits: club}}]"), "that the player does not fly"),
    (player(f"{SMALL}, phases: ^[a, b]"), "phases: these are for ships"),
    (defined("weapons", "damage: d6, wants: ^{suit: club}"), 'needs "gives"'),
    (defined("weapons", "damage: d6, wants: {gives: {jam: ^1}}"), "jam does nothing here"),
    (defined("weapons", "family: emp, wants: {gives: {dice: ^1}}"), "dice does nothing here"),
    (defined("weapons", "damage: d6, wants: {lowest: ^9, highest: 5, gives: {hit: 1}}"), "no card is both"),
    (defined("parts", "kind: armor, amount: 1, wants: ^{gives: {hit: 1}}"), "are a station"),
    (
        defined("parts", "kind: shields, amount: 1, wants: {match: ^target_suit, gives: {double: 1}}"),
        "no target",
    ),
    (CLASSIC + enemy("intents: ^[{name: a, suits: club}]"), "the classic rules have no intents"),
    (CLASSIC + enemy("phases: ^[a, b]"), "the classic rules have no phases"),
    (CLASSIC + defined("weapons", "damage: d6, wants: ^{gives: {hit: 1}}"), "have no stations"),
    (CLASSIC + defined("talents", "triggers: {on: ^dealt, do: draw}"), "no such moment"),
    (CLASSIC + PLAYER + FIGHT + "hints: {phase: ^plan, text: Hm.}", "would never be shown"),
]


@pytest.mark.parametrize(("text", "words"), CASES, ids=[words for _, words in CASES])
def test_one_mistake_gives_one_problem_at_its_place(text, words):
    assert_one_problem(text, words)


@pytest.mark.parametrize(
    "keys", ["slots: [laser cannon]", "slots: []", "cards: [2C, 3C, RJ]", "chassis: colossal"]
)
@pytest.mark.parametrize("model", ["Garnisher", "Final Notice"])
def test_one_of_the_games_models_may_be_changed_as_before_it_had_a_deck_and_intents(model, keys):
    assert play(read(f"{PLAYER}encounters: {{enemies: {{model: {model}, {keys}}}}}"), "1").outcome


@pytest.mark.parametrize("name", ["helm", "sleeve", "damage control", "Helm", "all"])
def test_a_weapon_may_have_the_name_of_another_place_for_cards(tmp_path, name):
    ship = f"chassis: large, crew: [A, B], slots: [{name}]"
    text = f"""
weapons: [{{name: {name}, damage: 2d6, range: long}}]
player: {{{ship}, faults: {{offline: [{name}]}}}}
encounters: {{enemies: {{{ship}, intents: {{name: a, suits: spade, fires: {name}}}}}}}
"""
    saves, log = Saves(tmp_path), []
    session = saves.start(read(text), "1")
    while session.default:
        for choice in engine.choices(session.view):
            engine.apply(session.game, choice)
        log += session.decide(session.default)
        if len(session.moves) == 3:
            session.close()
            session = saves.resume()
    assert {(shot.ship, shot.weapon) for shot in every(log, events.Attack)} == {
        ("Your ship", name),
        ("Enemy", name),
    }


def hints_shown(*phases):
    """The hint at each step: with nothing laid, with a helm card, with a gun manned, and with an EMP."""
    hints = ", ".join(f"{{phase: {phase}, text: {phase}}}" for phase in phases)
    text = player("chassis: large, crew: [A, B], slots: [twin lasers, EMP cannon]") + f"hints: [{hints}]"
    game, shown = autoplay.begin(read(text), "1")[0], []
    for choice in (
        engine.choices(game)[0],
        *(Choice("fire", gun, "Red") for gun in game.fight.player.design.guns),
        None,
    ):
        shown.append(hint.text if (hint := challenge.hint(engine.view(game))) else "")
        game = engine.apply(game, choice)[0] if choice else game
    return shown


@pytest.mark.parametrize(
    ("phases", "shown"),
    [
        (["speed", "card", "sleeve", "move", "act", "emp"], ["card", "speed", "act", "emp"]),
        (["card", "plan"], ["plan"] * 4),
        (["speed"], ["speed", "speed", "", ""]),
        (["sleeve", "travel", "choose"], ["", "sleeve", "sleeve", "sleeve"]),
    ],
)
def test_hints_for_the_prompts_of_a_fight_of_one_card_follow_the_steps_of_a_plan(phases, shown):
    assert hints_shown(*phases) == shown


def crowd(dice, hull, ships, guns, more=""):
    """A file in which every ship has so many guns and as many hands as there may be."""
    ship = f"chassis: {{name: colossal, hull: {limits.HULL}, slots: 500}}, hull: {hull}, {more}"
    ship += f"crew: [{{count: {limits.CREW}, dex: 9}}], "
    ship += f"slots: [big x{guns // 2}, odd x{guns - guns // 2}, shields x9]"
    return f"""
weapons:
  - {{name: big, damage: {dice}, range: long}}
  - {{name: odd, damage: 3d100, family: ordnance, range: long}}
talents: [{{name: Again, triggers: {{on: miss, do: fire}}}}]
player: {{{ship}}}
encounters: {{enemies: {{{ship}, count: {ships}, deck: [KS, QD, 9H]}}}}
"""


CROWDS = {
    "everything": crowd("30d10+100", limits.HULL, 15, limits.WEAPONS),
    "a few heavy guns": crowd("30d10", 700, 3, 2),
    "light guns on a wreck": crowd("1d2", 40, 15, 10),
    "triggers that fire again": crowd("1d6", limits.HULL, 15, limits.WEAPONS, "traits: Again, "),
}


@pytest.mark.parametrize("name", CROWDS)
def test_at_the_size_limits_the_work_of_enters_plan_and_its_forecast_is_bounded(monkeypatch, name):
    counts = {"products": 0, "shots": 0}
    added, of = losses._added, plan_preview.PlanPreview.of

    def counted_sum(first, second, cap):
        counts["products"] += len(first) * len(second)
        return added(first, second, cap)

    def counted_plan(preview, plan):
        counts["shots"] += preview.shots
        return of(preview, plan)

    monkeypatch.setattr(losses, "_added", counted_sum)
    monkeypatch.setattr(plan_preview.PlanPreview, "of", counted_plan)
    game, _ = autoplay.begin(read(CROWDS[name]), "1")
    engine.step(game, engine.default(game), [])
    odds = engine.odds(engine.view(game), engine.default(game))
    assert 0 < odds.take <= game.fight.player.hull + 1e-6 and not odds.sampled
    assert counts["products"] < 2_000_000 and counts["shots"] < 2 * safer_plan._MOST_WORK
