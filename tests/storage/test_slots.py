import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import datetime
from unittest.mock import Mock

import pytest

from game.storage.errors import BadName, StorageError
from game.storage.playback import Playback
from game.storage.replay import Replay
from game.storage.saves import Saves
from game.storage.scenario_results import Results
from game.storage.user_text import clean_seed, slot_name, slug
from tests.storage.playing import JUMP, ROOT, contents, play, rewrite, save_path, saved, scenario


@pytest.fixture
def saves(tmp_path):
    return Saves(tmp_path / "saves")


def test_slots_are_listed_latest_first_with_ship_place_day_and_date(saves):
    saved(saves, slot="fight")
    saved(saves, 0, "voyage", JUMP)
    voyage, fight = saves.slots()
    assert (voyage.name, voyage.title, voyage.ship, voyage.place, voyage.day) == (
        "voyage",
        "The long jump",
        "Kestrel",
        "Harrow",
        0,
    )
    assert (fight.name, fight.place) == ("fight", "fight 1")
    assert abs((datetime.now() - voyage.saved).total_seconds()) < 600
    assert saves.resume().slot == "voyage"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_saved_again_is_listed_as_it_was(saves, encoding):
    saved(saves, slot="one")
    before, path = saves.latest(), saves.folder / "games" / "one.json"
    path.write_text(path.read_text(), encoding, newline="\r\n")
    path.with_suffix(".json.bak").unlink(missing_ok=True)
    assert replace(saves.latest(), saved=before.saved) == before


def test_a_report_has_a_long_seed_on_one_line(saves):
    seed = "a long-winded  seed " * 9 + "ends"
    assert f"\nSeed     {seed}\n" in play(saves.start(scenario(JUMP), seed)).entry.report()


def test_a_scenario_whose_save_could_not_be_opened_is_refused_at_the_start(saves):
    with pytest.raises(StorageError, match="too large to be saved"):
        saves.start(replace(scenario(), briefing="灯" * 2**21), slot="one")
    assert saves.slots() == []
    saves.start(scenario(), slot="one")


def test_a_taken_slot_is_refused_and_left_alone(saves):
    saved(saves)
    before = contents(saves.folder)
    with pytest.raises(StorageError, match="taken"):
        saves.start(scenario(), slot="one")
    assert contents(saves.folder) == before


def test_games_without_a_slot_get_fresh_ones(saves):
    sessions = [saves.start(scenario()) for _ in range(3)]
    assert [session.slot for session in sessions] == ["kestrel", "kestrel-2", "kestrel-3"]
    assert len({session.game.seed for session in sessions}) == 3


@pytest.mark.parametrize(
    "name",
    [
        "",
        " ",
        "..",
        "../x",
        "/tmp/x",
        "a/b",
        "a\\b",
        "C:x",
        ".hidden",
        "NUL",
        "a\0",
        "\x1b[2J",
        "\udcff",
        "x" * 300,
    ],
)
def test_a_slot_name_cannot_leave_the_folder(saves, name):
    for act in (
        lambda: saves.start(scenario(), slot=name),
        lambda: saves.resume(name),
        lambda: saves.delete(name),
    ):
        with pytest.raises(BadName) as refusal:
            act()
        assert str(refusal.value).isprintable()
    assert not saves.folder.exists()


@pytest.mark.parametrize(
    "name", ["My run 2", "v1.2", "Ines's", "灯台", "दूसरा", "𠮷" * 50, "locks", "a.json", "x.bak", "x (1)"]
)
def test_ordinary_slot_names_work(saves, name):
    saved(saves, slot=name)
    assert [slot.name for slot in saves.slots()] == [name]
    assert saves.resume(name).slot == name


@pytest.mark.parametrize("text", ["[/]", "", "CON", "../..", "İ" * 60, "No. 7's"])
def test_any_ship_can_name_a_slot(text):
    assert slot_name(slug(text)) == slug(text)


def test_a_seed_is_any_text_and_can_be_typed_as_shown(saves):
    shown = saves.start(scenario(), "a\x1b[31m\n\udcff é").game.seed
    assert shown == "a\\x1b[31m\\n\\udcff é" == clean_seed(shown)
    assert saves.start(scenario(), "").game.seed == ""
    assert saves.start(replace(scenario(), seed="its own")).game.seed == "its own"
    with pytest.raises(BadName):
        saves.start(scenario(), "x" * 1001)


def test_a_slot_in_use_cannot_be_opened_or_deleted_until_it_is_closed(saves):
    session = saves.start(scenario(), slot="one")
    for act in (saves.resume, saves.delete):
        with pytest.raises(StorageError, match="in use"):
            act("one")
    session.close()
    saves.delete("one")
    assert saves.slots() == []


def test_a_missing_game_is_refused_with_the_names_of_the_others(saves):
    with pytest.raises(StorageError, match="no saved game"):
        saves.resume()
    saved(saves)
    with pytest.raises(StorageError, match="Other saved games: one"):
        saves.resume("two")


def test_a_finished_game_leaves_its_slot_for_the_history(saves):
    session = play(saves.start(scenario(JUMP), "far", "one"))
    (entry,) = saves.history()
    assert saves.slots() == []
    assert entry == session.entry
    assert (entry.result.won, entry.result.score) == (session.game.outcome.won, session.game.outcome.score)
    for fact in (
        "Kestrel",
        "Ines",
        "Route    Harrow (0805)",
        session.game.voyage.at,
        entry.result.ending,
        "Seed     far",
    ):
        assert fact in entry.report()
    assert Playback(Replay.read(entry.replay_path)).frame(10**6).game == session.game


def test_a_game_that_stopped_on_its_way_to_the_history_gets_there_once(saves, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("game.storage.slots.Slot.erase", Mock(side_effect=KeyboardInterrupt))
        play(saves.start(scenario(), "seed"))
    saves.session.close()
    assert saves.resume().game.outcome
    assert (len(saves.history()), saves.slots()) == (1, [])


def test_the_best_result_is_a_win_with_most_stars(saves):
    for won, stars, score in ((False, 0, 9000), (True, 2, 10), (True, 1, 5000), (True, 2, 5)):
        facts = {"won": won, "stars": stars, "score": score}
        rewrite(
            play(saves.start(scenario(JUMP))).entry.path,
            lambda entry, facts=facts: entry["result"].update(facts),
        )
    assert Results(saves.history()).best(scenario(JUMP)).result.score == 10


@pytest.mark.parametrize("name", ["one [1]", "one, copy", "cafe\u0301", "one & two", " spaced ", "x" * 80])
def test_a_save_opens_under_any_name_that_it_is_copied_to(saves, name):
    before = saved(saves)
    save_path(saves).rename(save_path(saves, name))
    assert [slot.name for slot in saves.slots()] == [name]
    session = play(saves.resume(name), 1)
    session.close()
    assert session.moves[:-1] == before.moves
    assert saves.resume().game == session.game


def test_accents_name_one_slot_however_they_are_typed(saves):
    saved(saves)
    save_path(saves).rename(save_path(saves, "cafe\u0301"))
    with pytest.raises(StorageError, match="taken"):
        saves.start(scenario(), slot="café")
    saves.delete("café")
    assert saves.slots() == []


def test_a_save_that_is_moved_away_leaves_no_game_behind(saves):
    saved(saves)
    save_path(saves).rename(saves.folder / "elsewhere.json")
    assert saves.slots() == []
    with pytest.raises(StorageError, match="no saved game"):
        saves.resume("one")
    saves.start(scenario(JUMP), slot="one").close()
    save_path(saves).write_text("torn")
    with pytest.raises(StorageError, match="no good one before it"):
        saves.resume("one")


def test_each_copy_of_a_save_keeps_its_own_entry(saves):
    saved(saves)
    for name in ("two", "three"):
        shutil.copy(save_path(saves), save_path(saves, name))
    first = play(saves.resume("one")).entry
    kept = contents(saves.folder / "history")
    play(saves.resume("two"))
    fleeing = saves.resume("three")
    while fleeing.default:
        fleeing.decide([choice for choice, closed in fleeing.offer.items() if not closed][-1])
    assert len(saves.history()) == 3
    assert first in saves.history()
    assert kept.items() <= contents(saves.folder / "history").items()


def test_settings_last(saves):
    assert saves.settings() == {}
    saves.save_settings({"theme": "light"})
    assert Saves(saves.folder).settings() == {"theme": "light"}


def test_the_folder_is_the_checkouts_unless_one_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("BULKRUNNER_SAVES", str(tmp_path))
    assert (Saves().folder, Saves(tmp_path / "x").folder) == (tmp_path, tmp_path / "x")
    monkeypatch.delenv("BULKRUNNER_SAVES")
    assert Saves().folder == ROOT / "saves"


def test_listing_imports_neither_rules_nor_content(saves):
    saved(saves)
    play(saves.start(scenario(JUMP)))
    script = f"""
import sys, game.cli
saves = game.cli.Saves({str(saves.folder)!r})
assert saves.slots() and saves.history() and not saves.settings()
print([name for name in sys.modules if name.startswith(("game.rules", "game.content", "pydantic", "yaml"))])
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "[]\n"
