import json
from pathlib import Path

import pytest

from game.storage.errors import BadName
from game.storage.saves import Saves
from game.storage.user_text import clean_seed, slot_name, slug
from tests.commands.command import bulkrunner
from tests.storage.playing import FIGHT, scenario


@pytest.mark.parametrize("typed", [" two words", "two words  ", "\ttwo words\r\n", "\xa0two words\u3000"])
def test_spaces_round_a_seed_change_nothing_by_any_way_in(tmp_path, typed):
    file = tmp_path / "seeded.yaml"
    file.write_text(f"{Path(FIGHT).read_text()}seed: {json.dumps(typed.replace(chr(13), ''))}\n")
    for place, arguments in enumerate(([FIGHT, "--seed", typed], [file])):
        bulkrunner(tmp_path / str(place), "play", *arguments, "--json")
        assert Saves(tmp_path / str(place)).resume().game.seed == "two words"
        summary = bulkrunner(tmp_path, "sim", *arguments, "--games", 1, "--json")
        assert json.loads(summary.out)["seed"] == "two words"
    assert Saves(tmp_path).start(scenario(), typed).game.seed == "two words"


def test_spaces_do_not_count_towards_a_seeds_length():
    assert clean_seed(f" {'x' * 1000} ") == "x" * 1000


def test_a_stored_seed_keeps_its_spaces(tmp_path, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("game.storage.saves.clean_seed", str)
        Saves(tmp_path).start(scenario(), " a ").close()
    assert Saves(tmp_path).resume().game.seed == " a "


@pytest.mark.parametrize("name", ["con", "con .x", "Aux  .x.y", "nul.", "PRN .", "com1 .a", "COM¹", "lpt³.x"])
def test_no_slot_is_named_as_a_windows_device(name):
    with pytest.raises(BadName, match="device"):
        slot_name(name)
    assert slot_name(slug(name)) == slug(name)


@pytest.mark.parametrize("name", ["con x", "con x.y", "conway", "com10", "com", "x.con", "nul-2"])
def test_a_name_that_only_looks_like_a_device_is_a_slot(name):
    assert slot_name(name) == name
