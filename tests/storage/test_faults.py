import errno
import random
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import Mock, patch

import pytest

from game.storage import files, versions
from game.storage.errors import StorageError
from game.storage.saves import Saves
from tests.storage.faults import JUNK, failing, full_disk, mutate
from tests.storage.playing import JUMP, contents, play, rewrite, save_path, saved, scenario


@pytest.fixture
def saves(tmp_path):
    return Saves(tmp_path / "saves")


@contextmanager
def read_only_disk():
    with (
        failing("filelock.FileLock.acquire", errno.EROFS),
        failing("pathlib.Path.mkdir", errno.EROFS),
        failing("pathlib.Path.rename", errno.EROFS),
    ):
        yield


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:-3],
        lambda data: data.replace(b'"round":1', b'"round":2'),
        lambda data: data.replace(b'"content":"e', b'"content":"f'),
        lambda data: data.replace(b'"record":"e', b'"record":"f'),
        lambda data: data.replace(b"speed ", b"spied "),
        lambda data: data + b" " * files.LARGEST_FILE,
        *(lambda data, junk=junk: junk for junk in JUNK),
    ],
)
def test_a_damaged_save_falls_back_says_so_and_is_kept(saves, damage):
    last, path = saved(saves, 2), save_path(saves)
    path.write_bytes(bad := damage(path.read_bytes()))
    assert [(slot.ship, slot.problem) for slot in saves.slots()] == [("Kestrel", None)]
    session = saves.resume("one")
    assert session.moves == last.moves[:1]
    (aside,) = path.parent.glob("*.damaged-*")
    assert aside.read_bytes() == bad
    assert "damaged" in session.notices[0]
    assert str(aside) in session.notices[0]
    assert play(session, 1).game == last.game


def test_with_no_good_save_nothing_is_touched_and_other_games_open(saves):
    saved(saves, slot="good")
    saved(saves)
    for path in save_path(saves).parent.glob("one.*"):
        path.write_bytes(b"{")
    before = contents(saves.folder)
    with pytest.raises(StorageError, match=r"damaged.*Other saved games: good"):
        saves.resume()
    assert contents(saves.folder) == before
    assert {slot.name: slot.problem for slot in saves.slots()} == {"one": "damaged", "good": None}
    assert saves.resume("good").notices == []


@pytest.mark.parametrize(
    "change",
    [
        lambda save: save.update(version=versions.VERSION + 1, game="of another shape"),
        lambda save: save["game"].update(added_later=1),
        lambda save: save["recent"].append({"$": "event_added_later"}),
    ],
)
def test_a_save_from_a_newer_version_is_refused_and_untouched(saves, change):
    saved(saves)
    rewrite(save_path(saves), change)
    before = contents(saves.folder)
    with pytest.raises(StorageError, match="newer version"):
        saves.resume("one")
    assert contents(saves.folder) == before


def test_a_save_of_an_older_version_goes_through_the_migrations(saves, monkeypatch):
    before = saved(saves)
    rewrite(save_path(saves), lambda save: save["game"].update(old_seed=save["game"].pop("seed")))

    def rename(record):
        if record["$"] == "Game":
            record["seed"] = record.pop("old_seed")

    monkeypatch.setitem(versions.MIGRATIONS, versions.VERSION, rename)
    monkeypatch.setattr(versions, "VERSION", versions.VERSION + 1)
    assert saves.resume().game == before.game


@pytest.mark.parametrize("step", [1, 2])
def test_a_stop_between_the_steps_of_a_save_loses_only_that_decision(saves, step):
    session, replace, calls = play(saves.start(scenario(), "seed"), 1), Path.replace, []
    before = session.game

    def stop(path, target):
        calls.append(path)
        if len(calls) == step:
            raise KeyboardInterrupt
        return replace(path, target)

    with patch("pathlib.Path.replace", stop), pytest.raises(KeyboardInterrupt):
        play(session, 1)
    session.close()
    resumed = saves.resume()
    assert (resumed.game, resumed.notices) == (before, [])


def test_a_save_that_stopped_half_way_outlives_a_full_disk(saves):
    before, path = saved(saves), save_path(saves)
    path.replace(path.with_suffix(".json.bak"))
    path.with_suffix(".json.tmp").touch()
    with full_disk():
        play(saves.resume(), 1).close()
    assert saves.resume().game == before.game


def test_on_macos_a_flush_goes_through_the_drives_cache(saves, monkeypatch):
    fcntl = Mock()
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(sys, "platform", "darwin")
    with patch("os.fsync") as weaker:
        saves.save_settings({})
    assert [call.args[1] for call in fcntl.fcntl.call_args_list] == [fcntl.F_FULLFSYNC] * 2
    assert not weaker.called


def test_a_save_is_flushed_before_it_replaces_the_last(saves):
    session, path, seen = saves.start(scenario()), save_path(saves, "kestrel"), []
    old = path.read_bytes()
    with patch("os.fsync", lambda file: seen.append(path.read_bytes())):
        play(session, 1)
    assert seen == [old, path.read_bytes()]
    assert path.with_suffix(".json.bak").read_bytes() == old != path.read_bytes()


@pytest.mark.parametrize(("fault", "words"), [(full_disk, "no space left"), (read_only_disk, "read-only")])
def test_on_a_bad_disk_play_goes_on_and_saving_resumes(saves, fault, words):
    session = saves.start(scenario(), "seed")
    before = contents(saves.folder)
    with fault():
        assert words in play(session, 1).trouble
    assert contents(saves.folder) == before
    assert play(session, 1).trouble is None
    session.close()
    assert saves.resume().game == session.game


def test_a_game_that_ends_on_a_full_disk_reaches_the_history_on_closing(saves):
    with full_disk():
        session = play(saves.start(scenario(JUMP)))
    assert session.trouble
    session.close()
    assert [entry.result.seed for entry in saves.history()] == [session.game.seed]


def test_a_read_only_disk_is_told_of_as_a_game_opens(saves):
    before = saved(saves)
    with read_only_disk():
        session = saves.resume()
        assert (session.game, bool(session.trouble)) == (before.game, True)
    session.save()
    assert (session.slot, session.trouble) == ("one", None)


def test_a_game_that_could_not_lock_its_slot_never_overwrites_another(saves):
    with read_only_disk():
        late = saves.start(scenario(), "late", "one")
    saved(saves)
    play(late, 1).close()
    assert {slot.name: saves.resume(slot.name).game.seed for slot in saves.slots()} == {
        "one": "seed",
        "one-2": "late",
    }


def test_a_saves_folder_that_is_a_file_blocks_nothing(saves):
    saves.folder.write_text("in the way")
    assert (saves.slots(), saves.history(), saves.settings()) == ([], [], {})
    assert play(saves.start(scenario())).trouble
    with pytest.raises(StorageError, match="could not be saved"):
        saves.save_settings({})


@pytest.mark.parametrize("junk", JUNK, ids=range(len(JUNK)))
def test_bad_files_block_neither_the_lists_nor_the_settings(saves, junk):
    entry = play(saves.start(scenario(JUMP))).entry
    for path in ("games/bad.json", "games/\x1b.json", "history/bad.json", "settings.json"):
        (saves.folder / path).write_bytes(junk)
    entry.report_path.write_bytes(junk + b"\x1b")
    assert {slot.name: slot.problem for slot in saves.slots()} == {"bad": "damaged", "\\x1b": "damaged"}
    assert saves.history() == [entry]
    assert "\x1b" not in entry.report()
    assert "theme" not in saves.settings()


def test_settings_that_cannot_be_read_are_kept_aside(saves):
    saves.save_settings({})
    (saves.folder / "settings.json").write_text('{"theme": "light",}')
    saves.save_settings({"theme": "dark"})
    assert "light" in (saves.folder / "settings.json.damaged").read_text()


def test_a_signed_save_of_nonsense_opens_or_gets_a_message(saves):
    saved(saves)
    path, chance, opened = save_path(saves), random.Random(1), 0
    path.with_suffix(".json.bak").unlink()
    good = path.read_bytes()
    for _ in range(120):
        path.write_bytes(good)
        rewrite(path, lambda save: mutate(save[chance.choice(["game", "game", "recent"])], chance))
        with suppress(StorageError):
            session = saves.resume("one")
            session.close()
            opened += 1
            assert "\\x1b" not in repr(session.game).replace("\\\\x1b", "")
    assert 0 < opened < 120


def test_a_crash_report_has_the_seed_and_every_choice(saves):
    session = play(saves.start(scenario(), "the seed", "one"), 2)
    fatal = session.default
    with (
        patch("game.ai.autoplay.advance", Mock(side_effect=KeyError("boom"))),
        pytest.raises(KeyError) as crash,
    ):
        session.decide(fatal)
    message = saves.report_crash(crash.value)
    (report,) = saves.folder.glob("crashes/*.txt")
    assert message.endswith(str(report))
    assert 'saved as "one"' in message
    assert "KeyError: 'boom'" in report.read_text()
    assert report.read_text().endswith(
        "\n".join(["Seed: the seed", "Choices:", *(c for c, _ in session.moves), fatal.id, ""])
    )
    assert report.with_suffix(".replay").is_file()


def test_a_crash_report_that_cannot_be_written_is_shown(saves):
    saved(saves)
    with failing("tempfile.mkstemp", errno.ENOSPC):
        assert "Seed: seed" in saves.report_crash(KeyError())
