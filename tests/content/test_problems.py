"""A bad file gets every one of its problems, each with its place and its cause."""

import subprocess
import sys
import tracemalloc

import pytest

from game import limits
from game.content.problems import ContentError
from game.storage.user_text import LONGEST_SEED
from tests.content.writing import FIGHT, PLAYER, SECTOR, assert_one_problem, encounter, player, problems, read
from tools.builtin import folder_scenarios, load_scenario, load_shipped

GOOD = PLAYER + FIGHT
SMALL = "chassis: small, crew: [A]"
CREW = FIGHT + "player:\n  chassis: small\n  crew:"
LOW_CARDS = ", ".join(rank + suit for rank in "234567" for suit in "SHDC")
REACH = SECTOR + "goal: {reach: Away}\n"

# `^` marks where the problem is to be reported, and is taken out of the file.
CASES = [
    (GOOD + "^brefing: Hi", 'unknown key "brefing" in a scenario; did you mean "briefing"?'),
    (GOOD + "name: A\n^name: B", 'duplicate key "name"; it is also on line 3'),
    (GOOD + "name: A\n^Name: B", 'duplicate key "Name"'),
    (GOOD + "rules: ^clasic", 'expected standard or classic, not "clasic"; did you mean "classic"?'),
    (GOOD + "goal: ^survve", 'did you mean "survive"?'),
    (GOOD + "goal: ^reach", "{reach: HEX}"),
    (GOOD + "goal: {destroy: ^Rex}", 'did you mean "Red"'),
    (GOOD + "goal: {capture: ^Rad}", 'unknown enemy "Rad"; did you mean "Red"?'),
    (GOOD + "goal: {protect: ^Red}", 'expected an ally, and "Red" is an enemy'),
    (GOOD + "goal: {reach: ^0405}", 'has no "sector"'),
    (GOOD + "bonuses: [{hull: ^33}]", "32 at most"),
    (GOOD + "bonuses: [{kills: ^2}]", "at most 1"),
    (GOOD + "bonuses: [{hull: 3, rounds: ^2}]", "has one key"),
    (GOOD + "bonuses: ^[{hull: 3}, {rounds: 2}, {kills: 1}]", "the limit is 2"),
    (GOOD + "hints: [{phase: card, text: A, encounter: ^2}]", "has only 1"),
    ("^" + PLAYER, 'needs "encounters"'),
    ("^" + FIGHT, 'needs "player"'),
    (PLAYER + "goal: ^destroy", "nothing to destroy"),
    (PLAYER + "goal: ^escape", "needs an encounter"),
    (PLAYER + SECTOR + "goal: {reach: ^0905}", "off the map, which runs from 0101 to 0808"),
    (PLAYER + SECTOR + "goal: {reach: ^405}", "did you mean 0405?"),
    (PLAYER + SECTOR + "goal: {reach: ^Awy}", 'did you mean "Away"?'),
    (PLAYER + SECTOR + "goal: ^{reach: Home}", "nowhere to go"),
    (PLAYER + REACH + "start: ^0100", "off the map"),
    (PLAYER + REACH.replace("0405", "^0409"), "off the map"),
    (GOOD + SECTOR.replace("0405", "^0105"), 'already holds "Home"'),
    (GOOD + SECTOR.replace("[8, 8]", "^[100, 8]"), "each from 1 to 99"),
    (player(SMALL) + REACH.replace("{reach", "^{reach"), "needs a bulk drive"),
    (player("chassis: ^smal, crew: [A]"), 'did you mean "small"?'),
    ("player: ^{chassis: small}\n" + FIGHT, 'needs "crew"'),
    (player("chassis: small, crew: ^[]"), "needs a crew"),
    (player("chassis: small, crew: [{piloting: ^d7}]"), 'expected d4, d6, d8, d10 or d12, not "d7"'),
    (player("chassis: small, crew: [{dex: ^2.5}]"), "a whole number"),
    (player("chassis: small, crew: [{talents: [^zzz]}]"), 'unknown talent "zzz"'),
    (player(SMALL + ", credits: ^1.500"), "a whole number"),
    (player(SMALL + ", slots: [^quad lazers]"), 'did you mean "quad lasers"?'),
    (player(SMALL + ", slots: ^[quad lasers x2]"), "take 6 slots, and a small chassis has 5"),
    (player(SMALL + ", slots: ^[armor x5]"), "too much armor: +10 AC, and a small chassis takes +8"),
    (player(SMALL + ", slots: [{part: armor, mount: ^fixed}]"), "only a weapon"),
    (player(SMALL + ", slots: [^cargo berth 30]"), "5, 20 or 50 tons"),
    (player(SMALL + ", hull: ^17"), "16 at most"),
    (
        player(SMALL + ", faults: {damaged: [^shields]}"),
        "expected engines, sensors, life support or thrusters",
    ),
    (player(SMALL + ", text: Fast, ^but frail"), "a comma needs quotes"),
    (player("chassis: large, crew: [A], slots: ^[bulk drive x2]"), "more than one bulk drive"),
    (player("chassis: {name: small, hull: ^20}, crew: [A]"), "fixed at 16"),
    (player("chassis: {name: colossal, hull: ^50}, crew: [A]"), "expected 55 to"),
    (player("chassis: flier, crew: [A]").replace("[{enemies", "[^{enemies"), "cannot fight in space"),
    (encounter("enemies: [{chassis: ^speeder, crew: [A]}]"), "cannot fight in space"),
    (encounter("enemies: [^Redd]"), 'unknown model "Redd"; did you mean "Red"?'),
    (encounter("enemies: ^[]"), "needs an enemy"),
    (encounter("enemies: [Red], at: ^0105"), 'has no "sector"'),
    (encounter("enemies: [Red], leaving: ^true"), 'has no "sector"'),
    (encounter("enemies: [{model: Red, arrives: ^4}], rounds: 3"), "before it comes"),
    (encounter("enemies: [Red, Red]", "goal: {capture: ^Red}"), 'such as "Red 1" or "Red 2"'),
    (encounter("enemies: [Red]}, {enemies: [Red]", "goal: {capture: ^Red}"), "in several encounters"),
    (encounter("enemies: [Red], cards: [AS, ^1H]"), "expected a card"),
    (encounter("cards: [AS], enemies: [{model: Red, cards: [2C, ^as]}]"), "AS is stacked twice"),
    (encounter("enemies: [{model: Red, count: 2, cards: ^[AS]}]"), "the same cards"),
    (
        encounter(f"enemies: [{{model: Red, count: 30}}], cards: ^[{LOW_CARDS}]"),
        "the most is 22",
    ),
    (GOOD + "weapons: [^{name: A}]", 'needs "damage"'),
    (GOOD + "weapons: [{name: A, damage: ^1000000d6}]", "1 to 30 dice"),
    (GOOD + "weapons: [{name: A, damage: ^30d100}]", "at most 300"),
    (GOOD + "weapons: [{name: ^Engines, damage: d6}]", "a ship's system"),
    (GOOD + "weapons: [{name: A, damage: d6}, {name: ^a, damage: d8}]", "defined twice"),
    (GOOD + "talents: [{name: A, effects: [^peirce]}]", 'did you mean "pierce"?'),
    (player(SMALL + ", fuel: ^null"), 'write "fuel: none"'),
    (player(SMALL + ", food: ^~"), 'write "food: 0"'),
    (FIGHT + "player:\n  chassis: small\n  crew: [A]\n  credits:^\n", 'write "credits: 0"'),
    (player("model: Fair Copy, slots: ^null"), 'write "slots: []"'),
    (player(SMALL + ", veteran: ^false"), "always veterans"),
    (player(SMALL + ", ^cards: [AS]"), 'stacked in one of the "encounters"'),
    (CREW + " ^Ada, Bo", 'expected a list, not "Ada, Bo"'),
    (CREW + "\n    ^-Ada\n    -Bo", "a dash and a space"),
    (CREW + "\n    ^- Ada\n      - Bo", "dashes under one another"),
    (CREW + " ^3", "[{count: 3}]"),
    (CREW + " [^Gunner x3]", "{name: Gunner, count: 3}"),
    (CREW + " [Ada, ^dex:7]", "a space after each colon"),
    (CREW + " [{robot: false, built_in: ^true}]", "only a robot"),
    (player(SMALL + ", slots: [{part: fixed missiles, mount: ^turret}]"), "fixed in the part's name"),
    (player(SMALL + ", slots: [^cargo berth (20 seats)]"), 'unknown part "cargo berth (20 seats)"'),
    (GOOD + "parts: [{name: A, amount: ^3}]", 'Give the part a "kind"'),
    (GOOD + "hints: [{phase: travel, text: A, round: ^2}]", "never be shown"),
    (GOOD + "seed: ^" + "x" * (LONGEST_SEED + 1), "at most 1,000"),
    ("^{\\rtf1\\ansi name: A\\\n}", "rich text"),
    ("^PK\3\4", "word processor"),
    ("^", "empty"),
    ("^- a list", "expected a scenario"),
    (GOOD + "---\n^name: B", "a second document"),
    (GOOD + "briefing: Warning^: go", "in quotes"),
    ("^```yaml\n" + GOOD, "code fence"),
    ("player:\n^\tchassis: small", "a tab is used to indent"),
    (GOOD + "name: a^\x1b[31m", "control character U+001B"),
    (GOOD + 'name: ^"\\e[31m"', "control character U+001B"),
    (GOOD + "name: a^\u202eb", "control character U+202E"),
    (GOOD + "name: ^!!python/object/apply:os.getcwd x", "tags"),
    (GOOD + "briefing: ^!include notes.txt", "tags"),
    (GOOD + "name: &a [^*a]\n".replace("name", "models"), "no finished anchor"),
    (GOOD + "name: ^" + "x" * 61, "at most 60"),
]


@pytest.mark.parametrize(("text", "words"), CASES, ids=[words for _, words in CASES])
def test_one_mistake_gives_one_problem_at_its_place(text, words):
    assert_one_problem(text, words)


def test_mistakes_of_shape_do_not_hide_those_of_sense():
    found = problems("""\
name: A
name: B
player:
  chassis: small
  slots: [quad lasers, quad lasers, amor]
  crew: [{dex: high, pilotting: d7}]
encounters:
  - enemys:
      - &twice {name: Red, chassis: speeder}
      - *twice
sector: {size: [4, 4], systems: [{hex: 0505, port: perhaps}]}
goal: {capture: Blue}
""")
    assert [problem.line for problem in found] == [2, 5, 5, 6, 6, 6, 8, 9, 9, 11, 11, 12]


def test_a_legacy_encoding_is_named():
    (problem,) = problems((GOOD + "name: Café").encode("cp1252"))
    assert (problem.line, problem.column) == (3, 10)
    assert "save it as UTF-8" in problem.message


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}x]\n" for n in range(1, 12))
TOO_MUCH = {
    "too large": "#" * limits.FILE_BYTES + "\n",
    "nested too deeply": "[" * 400_000,
    "nested too": "a0: &a0 x\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99)),
    "every alias written out": BOMB,
    "too much text": f"a: &a [&b {'x' * 5000}, *b]\nb: [{'*a, ' * 100}]",
    "too many values": "[" + "a," * 400_000 + "]",
    "200 to an encounter": encounter("enemies: [{model: Red, count: 200}], allies: [Mule]"),
    "the limit is 1,000": encounter("}, {".join(["enemies: [{model: Red, count: 200}]"] * 6)),
    "too many weapons": player("chassis: {name: colossal, slots: 200}, crew: [A], slots: [torpedoes x101]"),
    "too many parts": player(SMALL + ", slots: [armor x500, armor x500]"),
    "the limit is 50": player("chassis: small, crew: [{count: 50}, B]"),
    "stopped looking": GOOD + "".join(f"key{n}: x\n" for n in range(500)),
}


@pytest.mark.parametrize("words", TOO_MUCH)
def test_past_a_limit_a_file_is_refused_in_little_memory(words):
    read(GOOD)
    tracemalloc.start()
    try:
        found = problems(TOO_MUCH[words])
        assert tracemalloc.get_traced_memory()[1] < 50_000_000
    finally:
        tracemalloc.stop()
    assert words in found[-1].message


def test_a_shipped_scenario_goes_by_its_title_too():
    assert load_scenario("a hand of clubs") == load_shipped("hand-of-clubs")
    assert load_scenario(load_shipped("tutorial").name) == load_shipped("tutorial")


def test_an_unknown_name_suggests_a_shipped_one():
    with pytest.raises(ContentError, match=r'did you mean "breakout"\? The shipped ones are tutorial, '):
        load_scenario("brakeout")


@pytest.mark.parametrize("source", ["no/such.yaml", ".", "x" * 5000, ""])
def test_what_cannot_be_opened_gets_a_message(source):
    with pytest.raises(ContentError) as caught:
        load_scenario(source)
    (problem,) = caught.value.problems
    assert problem.line == 0 and ("cannot be read" in problem.message or "no such file" in problem.message)


def test_a_file_comes_before_a_shipped_name_but_a_folder_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "breakout").write_text(GOOD + "name: Mine")
    (tmp_path / "tutorial").mkdir()
    assert (load_scenario("breakout").name, load_shipped("breakout").name) == ("Mine", "Breakout")
    assert load_scenario("tutorial") == load_scenario("Tutorial") == load_shipped("tutorial")


def test_a_folder_lists_each_file_with_its_scenario_or_its_error(tmp_path):
    for name in ("b.YML", "c.yaml.txt", ".hidden.yaml", "notes.txt"):
        (tmp_path / name).write_text(GOOD)
    (tmp_path / "A.yaml").write_text(GOOD + "rules: x")
    (tmp_path / "folder.yaml").mkdir()
    broken, *rest = folder_scenarios(tmp_path)
    assert broken.scenario is None and str(broken.error).startswith("A.yaml:3:8: rules")
    assert [listing.name for listing in rest] == ["b.YML", "c.yaml.txt"]
    assert all(listing.scenario == load_scenario(listing.source) for listing in rest)
    assert folder_scenarios(tmp_path / "missing") == []


def test_the_error_and_the_shipped_names_need_neither_pydantic_nor_yaml():
    code = "import sys, game.content.scenarios as s; s.shipped_names()"
    code += "; print({'pydantic', 'yaml'} & {*sys.modules})"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
