"""A pack that is wrong is refused, at the place of its mistake."""

import pytest

from game.content.pack_contents import Clash
from game.content.problems import ContentError
from game.content.runs import run_scenario
from tests.packs.packing import MOTHS, packed
from tools.bench_files import aliases


def event(keys="", then="{}", name="e"):
    return f"events: [{{id: {name}, title: T, text: T, {keys} options: [{{id: a, label: A, then: {then}}}]}}]"


BOSS = "where: boss, sectors: [1], boss: Tick,"
# `^` marks where the problem is to be reported, and is taken out of the file.
CASES = [
    ("^evnets: []", 'did you mean "events"?'),
    ("^enemies: []", 'under "squads"'),
    ("chassis: [{name: a, like: ^lage}]", 'did you mean "large"?'),
    ("run: {deck: ^{most: 2}}", 'must not be above "most"'),
    ("^rules: []", "cannot change this part"),
    ("text: ^!!python/object/apply:os.getcwd []", "YAML tags"),
    ("talents: [{name: A, triggers: [{on: hit, do: [^gain A]}]}]", "leads back to itself"),
    ("talents: ^[" + "{name: A, effects: ac}, " * 501 + "]", "the limit is 500"),
    ("weapons: [{name: A, damage: d6}]\nparts: [{name: ^a}]", "defined twice"),
    ("squads: [^{ships: [Tick]}]", 'needs "text"'),
    ("squads: [{sector: ^The Arears, ships: [Tick], text: A}]", 'did you mean "The Arrears"?'),
    ("squads: [{stage: ^7, ships: [Tick], text: A}]", "no sector fits"),
    ("sectors: [{name: A, like: ^Nowhere}]", 'unknown sector "Nowhere"'),
    ("sectors: [{name: A, like: Chancery, size: ^[99, 99]}]", "4 to 40 columns"),
    ("sectors: [{name: A, like: Chancery, stage: ^4, set_piece: stranded}]", "no run gets here"),
    ("sectors: [{name: A, like: Chancery, set_piece: ^stranded}]", 'has "passage: true"'),
    (event("flag: ^Friends,"), 'did you mean "friends"?'),
    (event("flag: ^[a, b],"), "expected one flag"),
    (event(then="{reward: ^gravediger}"), 'did you mean "Gravedigger"?'),
    (event("sectors: ^[4],"), "can never happen"),
    (event(then="{ending: ^fin}"), "has no last words"),
    (event(then="{days: ^-1}"), "from 0 to"),
    (event(then="{experience: ^-1}"), "from 0 to"),
    (event(then="^{days: 2, delay: 2}", name="stranded"), "each try must lose days"),
    (event(BOSS, "{battle: ^{ships: [Tick], won: {passage: true}}}"), 'write "lost: {days: 2}"'),
    (
        event(BOSS, "{days: 1, battle: {ships: [Tick]}}").replace("options: ", "options: ^"),
        "nobody could leave",
    ),
    (event(BOSS.replace("Tick", "^Tick"), "{passage: true}"), "none of its battles"),
    ("twists: [{name: A, text: A, items: [^Nothing]}]", 'unknown item "Nothing"'),
    ("marks: [{name: Hot, effects: ac}]\nweapons: [{name: ^twin lasers, damage: d6, slots: 90}]", "overfull"),
]


@pytest.mark.parametrize(("text", "words"), CASES, ids=[words for _, words in CASES])
def test_a_mistake_is_told_at_its_place(text, words):
    text = f"pack: P\n{text}"
    before = text[: text.index("^")]
    with pytest.raises(ContentError) as caught:
        packed(text.replace("^", ""))
    (problem,) = [each for each in caught.value.problems if words in each.message]
    place = before.count("\n") + 1, len(before) - before.rfind("\n")
    assert (problem.file, problem.line, problem.column) == ("1.yaml", *place)


def test_every_unknown_name_is_told_at_once_and_none_that_follows_from_another():
    text = f"""pack: P
talents: [{{name: T, triggers: [{{on: hit, do: [gain one]}}]}}]
models: [{{name: M, chassis: large, slots: [two], crew: [A], traits: [T]}}]
starts: [{{ship: M, credits: 1, food: 30}}]
{event("flag: three,", "{flag: f, reward: four}")}
sectors: [{{name: S, like: five, stage: 1, set_piece: e}}]
squads: [{{sector: S, ships: [M x2], text: A}}, {{ships: [six], text: B}}]
twists: [{{name: W, text: W, items: [seven], not_for: [M]}}]
run: {{opening: e, escort: eight}}"""
    with pytest.raises(ContentError) as caught:
        packed(text)
    named = [problem.message.split('"')[1] for problem in caught.value.problems]
    assert named == ["one", "two", "three", "four", "five", "six", "seven", "eight"]


def test_a_pack_that_broke_the_games_files_leaves_no_trace():
    with pytest.raises(ContentError, match="does not fit the game's own content: assets/starts"):
        packed("pack: P\nmodels: [{name: Fair Copy, chassis: small, crew: [Ada]}]")
    assert run_scenario(packed(MOTHS), "moth").credits == 7


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        ([""], "the file is empty"),
        (["player: {}"], "this is a scenario"),
        ([f"pack: P\n{aliases()}"], "too many values"),
        ([f"pack: P{n}" for n in range(21)], "21.yaml:1:7: this makes 21 packs"),
        ([f"pack: P{n}\n#{'.' * 900_000}" for n in range(3)], "is 2,000,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_no_packs_or_past_a_limit_are_refused(texts, words):
    with pytest.raises(ContentError, match=words):
        packed(*texts)


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        (
            "talents: [{name: Zed, effects: ac}]",
            "items: [{name: zed, do: draw}]",
            "2.yaml:2:16: .* 1.yaml:2:18",
        ),
        (
            event(),
            event(),
            '2.yaml:2:15: the event "e" clashes with the event in the pack "A", at 1.yaml:2:15',
        ),
        ("run: {fights: {rare: 1}}", "run: {fights: {rare: 2}}", 'the setting "fights.rare" clashes'),
        ("run: {name: X}", "run: {name: Y}", 'the setting "name" clashes'),
    ],
)
def test_two_packs_that_clash_say_so_with_both_places(first, second, words):
    with pytest.raises(Clash, match=words):
        packed(f"pack: A\n{first}", f"pack: B\n{second}")
