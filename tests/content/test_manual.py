"""The authoring page and the schema, against what the game reads."""

import re
from typing import get_args

import jsonschema
import pytest
import yaml

from game import limits
from game.content import ability_forms, scenario_forms, ship_forms, station_forms
from game.content.form import Form
from game.content.record_form import RecordForm
from game.content.scenarios import schema
from game.rules.cards import MOST_MARKS
from game.rules.effects import Stat, Tag
from game.rules.vocabulary import ACTIONS, MOMENTS
from tests.content.writing import FIGHT, PLAYER, ROOT, play, read
from tools.builtin import CONTENT

PAGES = ROOT / "docs" / "authors"
PAGE = "".join((PAGES / f"{name}.md").read_text("utf-8") for name in ("campaigns", "scenarios"))
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
FILES = sorted([*ROOT.glob("scenarios/*.yaml"), *ROOT.glob("tests/examples/*.yaml")])


class EditorLoader(yaml.CSafeLoader):
    """Reads `on` as text, as the YAML 1.2 of editors does."""

    bool_values = yaml.CSafeLoader.bool_values | {"on": "on"}


@pytest.fixture(scope="module")
def editor():
    jsonschema.Draft202012Validator.check_schema(schema(CONTENT))
    return jsonschema.Draft202012Validator(schema(CONTENT))


@pytest.mark.parametrize("text", EXAMPLES, ids=lambda text: text.split("\n")[0])
def test_each_example_can_be_won(text):
    scenario = read(text)
    assert any(play(scenario, str(seed)).outcome.won for seed in range(40))


def test_the_page_names_every_key_stat_tag_and_common_part():
    forms = [
        f
        for module in (ability_forms, scenario_forms, ship_forms, station_forms)
        for f in vars(module).values()
        # The forms that are made from the run's records are in content.md.
        if isinstance(f, type) and not issubclass(f, RecordForm)
    ]
    words = {key for form in forms if issubclass(form, Form) for key in form.model_fields}
    words |= {
        *get_args(Stat),
        *get_args(Tag),
        *MOMENTS,
        *ACTIONS,
        *CONTENT.common_parts,
        *CONTENT.temperaments,
    }
    shown = " ".join(re.findall(r"`([^`\n]+)`", PAGE))
    assert len(EXAMPLES) >= 4
    assert [word for word in sorted(words) if not re.search(rf"\b{word}\b", shown)] == []


def test_the_page_states_the_limits():
    stated = set(re.findall(r"\d+(?:,\d{3})*", PAGE[PAGE.index("## Limits") :]))
    figures = {f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
    assert figures | {str(MOST_MARKS)} <= stated


def test_the_schema_accepts_every_shipped_file_and_example(editor):
    for text in [*EXAMPLES, *(path.read_text("utf-8") for path in FILES)]:
        editor.validate(yaml.load(text, EditorLoader))


def test_the_schema_describes_a_forms_own_keys_and_those_that_it_inherits():
    keys = schema(CONTENT)["$defs"]["WeaponForm"]["properties"]
    assert keys["ammo"]["description"] == "Shots in its magazine; 0 if it never runs out."
    assert keys["effects"]["description"].startswith("They act on the whole ship")


@pytest.mark.parametrize(
    "mistake",
    [
        *("brefing: Hi", "rules: modern", "goal: win", "days: 0", "goal: {}"),
        "talents: [{name: A, triggers: [{'on': lunch, do: [draw]}]}]",
        "talents: [{name: A, triggers: [{'on': kill, do: [dance]}]}]",
        "models: [{name: A, deck: [1S]}]",
        "models: [{name: A, intents: [{name: B}]}]",
        "models: [{name: A, intents: [{name: B, suits: [club], bonus: {jump_days: 1}}]}]",
        "models: [{name: A, phases: [{rule: B}]}]",
        "weapons: [{name: A, damage: d6, wants: {suit: cups, gives: {hit: 1}}}]",
    ],
)
def test_the_schema_refuses_mistakes(editor, mistake):
    assert editor.is_valid(yaml.safe_load(PLAYER + FIGHT))
    assert not editor.is_valid(yaml.safe_load(PLAYER + FIGHT + mistake))
