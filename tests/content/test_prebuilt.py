"""The cache of what is built from the game's own files."""

import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

from game.content import prebuilt, runs, scenarios
from game.content.classic_run import LAYER
from game.content.content import _SECTIONS, CLASSIC_RUN, Content
from game.content.deed_list import builtin_deeds
from game.content.record_rows import from_rows, to_rows
from game.storage.codec import Specs
from game.ui.voyage.scenery import scenery
from tools.builtin import CONTENT, load_shipped

ROOT = Path(__file__).parents[2]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BULKRUNNER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def source(tmp_path, monkeypatch, folder):
    """The one file from which things are built. `restart` stands for a new process."""
    monkeypatch.setattr(prebuilt, "files", lambda package: tmp_path / package)
    monkeypatch.setattr(prebuilt, "STARTED", None)
    (file := tmp_path / "assets/ships/one.yaml").parent.mkdir(parents=True)
    file.write_text("one")
    restart()
    yield file
    restart()


def restart():
    prebuilt._fingerprint.cache_clear()
    prebuilt.STARTED = time.time()


@pytest.fixture(scope="module")
def full_folder(tmp_path_factory):
    """A cache that is filled from the content that the tests already hold, which saves building it again."""
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BULKRUNNER_CACHE", str(folder))
        patch.setattr(prebuilt, "_changed_since_start", lambda: False)
        prebuilt.kept("content", lambda: {name: getattr(CONTENT, name) for name in _SECTIONS})
        prebuilt.kept(CLASSIC_RUN, lambda: CONTENT.classic_run)
        prebuilt.kept("deeds", builtin_deeds)
        prebuilt.kept("scenery.yaml", scenery)
        for name in scenarios.shipped_names():
            prebuilt.kept(f"scenario-{name}", lambda name=name: load_shipped(name))
    return folder


@pytest.fixture
def cached(full_folder, monkeypatch):
    monkeypatch.setenv("BULKRUNNER_CACHE", str(full_folder))
    return Content(CONTENT.layers, cached=True)


@pytest.mark.parametrize("rules", runs.RULE_SETS)
def test_a_run_from_the_cache_is_the_run_from_the_files(cached, rules):
    ours, theirs = (runs.run_scenario(content, None, "hard", rules=rules) for content in (cached, CONTENT))
    assert ours.player.design is not theirs.player.design
    assert ours == theirs and Specs(ours).text == Specs(theirs).text


def test_so_are_the_other_sections_and_the_shipped_scenarios(cached):
    for name in set(_SECTIONS) - {"run"}:
        assert getattr(cached, name) == getattr(CONTENT, name)
    for name in ("starts", "ladder", "twists"):
        assert getattr(cached.run, name) == getattr(CONTENT.run, name)
    assert scenarios.shipped_scenarios(cached) == scenarios.shipped_scenarios(CONTENT)


def test_content_with_another_layer_does_not_use_the_cache(cached):
    assert cached.with_layer(LAYER).models != cached.models


def test_a_second_start_imports_neither_pydantic_nor_yaml(full_folder, tmp_path):
    code = (
        "import sys; from game.ui import app, warmup\n"
        "shell = app.open_shell(app.Saves(sys.argv[1]))\n"
        "for step in warmup.STEPS: step(shell)\n"
        "for key in '9 escape 4 escape 5 escape'.split(): shell.press(key, ''); shell.draw(80, 24)\n"
        "shell.home()\n"
        "for key in ('2', 'enter', 'enter', 'enter'): shell.press(key, ''); shell.draw(80, 24)\n"
        "assert shell.saves.session.game.run and shell.content.classic_run\n"
        "print(*sys.modules)"
    )
    environment = os.environ | {"BULKRUNNER_CACHE": str(full_folder)}
    modules = subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True, env=environment)
    assert [name for name in modules.split() if re.match("pydantic|yaml", name)] == []


def test_the_builders_import_only_code_that_is_watched():
    imported = {
        name
        for path in ROOT.glob("game/content/**/*.py")
        for name in re.findall(r"from game(?:\.| import )(\w+)", path.read_text("utf-8"))
    }
    assert imported == {"content", "rules", "limits"} | {"STARTED", "folders"}


def test_a_value_is_built_once_until_its_source_changes(source):
    assert not prebuilt.is_kept("it") and prebuilt.kept("it", source.read_text) == "one"
    restart()
    assert prebuilt.is_kept("it") and prebuilt.kept("it", pytest.fail) == "one"
    before = source.stat()
    source.write_text("two")
    os.utime(source, ns=(before.st_atime_ns, before.st_mtime_ns))
    restart()
    assert prebuilt.kept("it", source.read_text) == "two"


def test_nothing_is_kept_of_a_source_that_changed_after_the_start(source):
    prebuilt.STARTED -= 60
    assert prebuilt.kept("it", source.read_text) == "one"
    assert not prebuilt.is_kept("it")


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-2], lambda data: data.replace(b"one", b"two")]
)
def test_a_damaged_file_is_built_again(source, folder, damage):
    prebuilt.kept("it", source.read_text)
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert prebuilt.kept("it", source.read_text) == "one" and prebuilt.is_kept("it")


def test_a_folder_that_cannot_be_written_only_costs_time(source, folder):
    folder.write_text("a file in its place")
    assert prebuilt.kept("it", source.read_text) == "one"
    assert folder.read_text() == "a file in its place"


def test_rows_keep_types_order_and_what_is_shared():
    shared = [1]
    value = {
        "b": (1, 1.0, True, "1", None),
        "a": [shared, shared, [1]],
        (0,): (frozenset("x"), range(2, 9, 3)),
    }
    again = from_rows(to_rows(value))
    assert repr(again) == repr(value)
    assert again["a"][0] is again["a"][1] is not again["a"][2]


def test_rows_make_only_the_records_of_the_game():
    @dataclass
    class Foreign:
        pass

    for rows in (to_rows(Foreign()), [{"module": "game.folders", "name": "cache_folder"}, [0]]):
        with pytest.raises(ValueError, match="not one of the game's records"):
            from_rows(rows)
