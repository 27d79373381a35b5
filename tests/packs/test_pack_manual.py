"""The pages on packs and the schema, against what the game reads."""

import re

import jsonschema
import pytest
import yaml

from game.content import pack_checks, rule_forms
from game.content.pack_contents import NOUNS
from game.content.pack_forms import PackForm
from game.content.runs import run_scenario
from game.content.scenarios import schema
from game.rules.run.rewards import KINDS
from tests.content.test_manual import EditorLoader
from tests.content.writing import ROOT, play
from tests.packs.packing import LAUNDRY, packed
from tools.builtin import CONTENT


def page(name):
    return (ROOT / "docs" / "authors" / f"{name}.md").read_text("utf-8")


def shown(*names):
    return {
        word
        for name in names
        for code in re.findall(r"`([^`\n]+)`", page(name))
        for word in re.findall(r"\w+", code)
    }


*STEPS, BOSS, SECOND = re.findall(r"```yaml\n(.*?)```", page("packs"), re.DOTALL)


@pytest.mark.parametrize("steps", range(1, len(STEPS)))
def test_the_example_loads_at_each_step_with_nothing_unused(steps):
    content = packed("".join(STEPS[:steps]))
    assert list(pack_checks.unused(content.packs[0], content)) == []


def test_the_whole_example_is_played_with_the_other_packs():
    scenario = run_scenario(packed("".join(STEPS), BOSS, SECOND), "skep", twists=["royal jelly"])
    assert scenario.campaign.variant.packs == ("Bees", "The Queen", "Short Notice")
    assert play(scenario, "1").outcome.reason


def keys_of(mapping):
    """Return the keys in the schema of a mapping, without their synonyms."""
    return [key for key, field in mapping.get("properties", {}).items() if "doNotSuggest" not in field]


def words_of(node):
    """Yield the keys and the listed values of a part of a schema."""
    if isinstance(node, dict):
        yield from keys_of(node)
        yield from node.get("enum", ())
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from words_of(child)


def test_the_docs_name_every_key_of_every_form():
    forms = {}
    for top in (PackForm, rule_forms.RulesForm, rule_forms.ChassisTypeForm):
        whole = top.model_json_schema()
        forms |= whole.pop("$defs", {}) | {top.__name__: whole}
    keys = {key for form in forms.values() for way in form.get("anyOf", [form]) for key in keys_of(way)}
    assert len(keys) > 300 and keys - shown("content", "packs", "scenarios", "twists") <= {"pack"}
    of_the_run = [
        form for name, form in forms.items() if re.search("Story|Option|Result|Battle|Leg|Squad", name)
    ]
    words = {word for word in words_of(of_the_run) if word.islower()} | {*KINDS}
    assert len(words) > 100 and words - shown("content") == set()
    assert set(PackForm.model_fields) - {"pack", "text"} == set(NOUNS) <= shown("content")


def test_the_page_states_the_limits():
    stated = page("packs").partition("## Limits")[2]
    for limit in (pack_checks.MOST_PACKS, pack_checks.MOST_ENTRIES, pack_checks.MOST_BYTES):
        assert f" {limit:,} " in stated


def test_the_schema_accepts_packs_and_refuses_their_mistakes():
    editor = jsonschema.Draft202012Validator(schema(CONTENT))
    for text in ("".join(STEPS), SECOND, LAUNDRY.read_text("utf-8")):
        editor.validate(yaml.load(text, EditorLoader))
    for mistake in ("evnets: []", "squads: [{text: A, role: cook}]", "sectors: [{name: A}]"):
        assert not editor.is_valid(yaml.safe_load(f"pack: P\n{mistake}"))
