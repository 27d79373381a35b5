"""The files that each release wrote must open in all later ones. `python -m tools.keep_saves` adds them."""

import json
import tarfile
from dataclasses import make_dataclass
from typing import Literal

import pytest

from game.storage import versions
from game.storage.playback import Playback
from game.storage.replay import Replay, digest
from game.storage.saves import Saves
from tests.storage.playing import play
from tools.keep_saves import RELEASED
from tools.stored_shape import breaks, shape

RELEASES = sorted(path.name for path in RELEASED.glob("*"))


def kept_shape(release):
    return json.loads((RELEASED / release / "shape.json").read_text())


@pytest.fixture(params=RELEASES)
def saves(request, tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)
    with tarfile.open(RELEASED / request.param / "saves.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    return Saves(tmp_path)


@pytest.mark.parametrize("share", range(4))
def test_every_kept_replay_plays_to_its_recorded_end(saves, share):
    results = {entry.replay_path: entry.result for entry in saves.history()}
    assert len(results) == len(list(saves.folder.glob("history/*.json"))) > 100
    for path in sorted(saves.folder.glob("history/*.replay"))[share::4]:
        playback = Playback(Replay.read(path))
        assert playback.verify() is None, path.name
        end = playback.frame(playback.last).game.outcome
        result = results.get(path, end)
        assert (end.won, end.score, end.stars) == (result.won, result.score, result.stars)


def test_every_kept_save_opens_and_plays_on(saves):
    slots = saves.slots()
    assert len(slots) >= 20
    for slot in slots:
        session = saves.resume(slot.name)
        assert (slot.problem, session.notices, digest(session.game)) == (None, [], session.moves[-1][1])
        session.close()
        assert play(session).game.outcome


def test_the_present_version_has_kept_files_and_every_earlier_one_a_migration():
    assert versions.VERSION in [kept_shape(release)["version"] for release in RELEASES]
    assert sorted(versions.MIGRATIONS) == list(range(1, versions.VERSION))


@pytest.mark.parametrize("release", RELEASES)
def test_the_stored_shape_changes_only_by_defaults_or_with_a_new_version(release):
    kept = kept_shape(release)
    found = list(breaks(kept["kinds"], shape())) if kept["version"] == versions.VERSION else []
    assert not found, "Give new fields defaults, or raise the version and add a migration: see docs/saves.md"


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ([("a", Literal["x", "y"]), ("b", tuple[int, ...])], []),
        ([("a", Literal["x", "y", "z"] | None), ("b", list[int]), ("c", int, 0)], []),
        ([("a", str), ("b", tuple[int, ...])], []),
        ([("a", Literal["x"]), ("b", tuple[int, ...])], ["Kept.a can no longer be str y"]),
        ([("a", str), ("b", tuple[str, ...])], ["Kept.b can no longer be list int"]),
        ([("a", str), ("c", int)], ["Kept.c is new and has no default", "Kept.b is gone"]),
    ],
)
def test_the_shape_check_tells_safe_changes_from_others(fields, expected):
    old = shape(make_dataclass("Kept", [("a", Literal["x", "y"]), ("b", tuple[int, ...])]))
    assert list(breaks(old, shape(make_dataclass("Kept", fields)))) == expected
