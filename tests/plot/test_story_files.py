"""What `check` says of a story, and of a goal that cannot be met."""

import pytest

from game.content.problems import ContentError
from game.content.scenarios import load_scenario
from tests.content.writing import FIGHT, assert_one_problem, play, read
from tests.plot.tales import BEGGAR, MAP, SHIP
from tools.builtin import CONTENT

TOLD = SHIP + MAP + BEGGAR
HULK = "encounters: [{enemies: [{name: Hulk, chassis: %s, crew: [Ghost]}]}]\ngoal: ^{capture: Hulk}"
BEAM = SHIP.replace("shields x4", "gravitic beam")
CIRCLE = "[{text: A, requires: b, won: {flag: a}}, {text: B, requires: a, won: {flag: b}}]"


def test_a_count_may_follow_the_name_of_an_enemys_model():
    short, long = (
        SHIP + f"encounters: [{{enemies: [{each}]}}]" for each in ("Tick x2", "{model: Tick, count: 2}")
    )
    assert read(short) == read(long)


def result(keys):
    return TOLD.replace("credits: -100", keys)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TOLD + "encounters: [{text: Hi, requires: ^mop}]", 'flag "mop"; did you mean "Map"?'),
        (TOLD + "goal: {flag: ^key, text: Find it}", 'nothing sets the flag "key"'),
        (TOLD + "goal: ^{flag: map}", 'needs "text"'),
        (
            SHIP + f"acts: [{{goal: ^{{flag: a, text: A}}, encounters: {CIRCLE}}}, {{name: Two}}]",
            '"Two" is never',
        ),
        (
            SHIP + "acts: [{goal: ^{destroy: Gnat}}, {encounters: [{enemies: [Gnat]}]}]",
            "by the end of this act",
        ),
        (
            SHIP
            + "acts: [{encounters: [^{text: A, requires: b}]}, {encounters: [{text: B, won: {flag: b}}]}]",
            "nothing sets it in time",
        ),
        (TOLD + "encounters: [^{text: Hi, requires: map, unless: map}]", "also rules it out"),
        (SHIP + HULK % "small", "no gravitic beam is to be had"),
        (BEAM + HULK % "large", "a beam takes only a smaller ship"),
        (SHIP.replace("quad lasers, ", "") + FIGHT + "goal: ^destroy", "no weapon"),
        (SHIP + MAP + "days: 4\ngoal: ^{reach: Throne}", "5 days at least"),
        (SHIP.replace("Gull,", "Gull, fuel: none,") + MAP + "start: Throne\ngoal: ^{reach: Quay}", "no fuel"),
        (result("delay: ^2"), "no fleet"),
        (result("reward: ^nothing much"), "unknown reward"),
        (result("ending: ^poor"), 'give "poor" a text'),
        (result("battle: ^{rounds: 3}"), 'needs "ships"'),
        (result("cards: ^[2C]") + "rules: classic", "never changes"),
        (TOLD + "ending: {wan: ^Well done}", 'nothing leads to "wan"'),
        (TOLD + "^next: act2.yaml", 'under "acts"'),
        (TOLD + "    at: ^Quay\n    where: port\n", "drawn once"),
        (TOLD + "encounters: [{text: Hi, rounds: ^3}]", "is for a fight"),
        (TOLD.replace("Throne}", "Throne, yard: ^true}"), '"port: true"'),
        (TOLD.replace("port: true", "port: true, shop: [armor, ^armur]"), 'did you mean "armor"'),
        (
            TOLD.replace("name: Gnat,", "name: Gnat, phases: [{^below: 50, text: It sheds}],"),
            "list two phases",
        ),
        (TOLD.replace("Gull,", 'Gull, art: ^"##\\n[/]",'), 'row 2 has "["'),
        (TOLD + "chassis: [^{name: tank, hull: 30}]", 'needs "like"'),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_a_mistake_is_told_once_at_its_place(text, words):
    assert_one_problem(text, words)


@pytest.mark.parametrize(
    "text",
    [
        BEAM + HULK % "small",
        SHIP + HULK % "small, slots: [laser cannon]",
        SHIP + MAP.replace("port: true", "port: true, shop: [gravitic beam]") + HULK % "small",
        BEAM + MAP.replace("port: true", "port: true, yard: [huge]") + HULK % "large",
        BEAM
        + "talents: [{name: Maw, effects: [bay]}]\n"
        + BEGGAR.replace("credits: -100", "reward: Maw")
        + HULK % "large",
        result("win: true")
        + f"encounters: [{{text: C, won: {{flag: a}}}}, {CIRCLE[1:]}\ngoal: {{flag: b, text: B}}",
    ],
    ids=["a beam", "a surrender", "a beam for sale", "a larger hull", "a larger bay", "a way into a circle"],
)
def test_a_goal_that_some_way_can_meet_raises_no_alarm(text):
    assert read(text.replace("^", ""), strict=True).goal.target in ("Hulk", "b")


def test_a_goal_without_the_means_is_told_by_check_but_can_be_played(tmp_path):
    (path := tmp_path / "tug.yaml").write_text((SHIP + HULK % "small").replace("^", ""))
    with pytest.raises(ContentError) as caught:
        load_scenario(CONTENT, path, strict=True)
    (problem,) = caught.value.problems
    assert "cannot be taken" in problem.message
    assert not play(load_scenario(CONTENT, path), "a").outcome.won
