"""The files that each release wrote must open in all later ones. `python -m tools.keep_saves` adds them."""

import json
import tarfile
from dataclasses import make_dataclass, replace
from typing import Literal

import pytest

from game.storage import versions
from game.storage.fingerprint import fingerprint, identity
from game.storage.frames import digest
from game.storage.kinds import register
from game.storage.playback import recorded_frames
from game.storage.replay import Replay
from game.storage.saves import Saves
from game.storage.scenario_results import Results, released
from game.storage.session import Session
from game.storage.verify import verify
from game.ui.kit.settings import Settings
from tests.storage.playing import FIGHT, play
from tools.builtin import load_scenario, read_scenario, shipped_scenarios
from tools.keep_saves import RELEASED, earned
from tools.stored_shape import breaks, shape

RELEASES = sorted(path.name for path in RELEASED.glob("*"))
MIGRATED = set()
"""The changes of shape that a migration takes care of."""


def kept_shape(release):
    return json.loads((RELEASED / release / "shape.json").read_text())


def kept_saves(release, folder):
    with tarfile.open(RELEASED / release / "saves.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return Saves(folder)


@pytest.fixture(params=RELEASES)
def saves(request, tmp_path):
    return kept_saves(request.param, tmp_path)


@pytest.mark.parametrize("share", range(4))
def test_every_kept_replay_plays_to_its_recorded_end(saves, share):
    results = {entry.replay_path: entry.result for entry in saves.history()}
    assert len(results) == len(list(saves.folder.glob("history/*.json"))) > 50
    for path in sorted(saves.folder.glob("history/*.replay"))[share::4]:
        verdict = verify(Replay.read(path))
        assert verdict.problem is None, path.name
        end = verdict.last.game.outcome
        result = results.get(path, end)
        assert (end.won, end.score, end.stars) == (result.won, result.score, result.stars)


@pytest.mark.parametrize("share", range(2))
def test_every_kept_save_opens_and_plays_on(saves, share):
    slots = sorted(saves.slots(), key=lambda slot: slot.name)
    assert len(slots) >= 20
    for place, slot in list(enumerate(slots))[share::2]:
        session = saves.resume(slot.name)
        assert (slot.problem, session.notices, digest(session.game)) == (None, [], session.moves[-1][1])
        play(session, 1).close()
        session = session if session.game.outcome else saves.resume(slot.name)
        session.close()
        assert len(list(recorded_frames(session.replay()))) == len(session.moves) + 1
        if place % 7 == 0:
            assert play(session).game.outcome
            assert verify(session.replay()).problem is None


def test_the_stars_that_a_release_gave_are_kept(saves):
    history = saves.history()
    for scenario in [*(each.scenario for each in shipped_scenarios()[:13]), load_scenario(FIGHT)]:
        earned = [entry.result for entry in history if entry.result.title == scenario.name]
        assert Results(history).best(scenario).result.stars == max(result.stars for result in earned)
        assert {result.practice for result in earned} == {scenario.practice}


@pytest.mark.parametrize("release", RELEASES[1:])
def test_the_progress_and_the_settings_of_a_release_are_kept(release, tmp_path):
    saves = kept_saves(release, tmp_path)
    then, now = json.loads((RELEASED / release / "progress.json").read_text()), earned(saves)
    assert then["deeds"]
    assert set(then["deeds"]) <= set(now["deeds"])
    assert then["levels"].items() <= now["levels"].items()
    assert Settings.read(saves.settings()).stored() == json.loads((tmp_path / "settings.json").read_text())


@pytest.fixture(scope="module")
def first_challenges():
    with tarfile.open(RELEASED / "0.1.0" / "scenarios.tar.xz") as archive:
        return [read_scenario(archive.extractfile(member).read(), member.name) for member in archive]


def test_the_files_of_the_first_release_load_play_and_keep_their_identities(first_challenges):
    assert len(first_challenges) == 13
    for scenario in first_challenges:
        # The file of the tutorial did not yet say that it is practice.
        marked = replace(scenario, practice=scenario.name == "Checkride")
        assert released()[identity(fingerprint(marked))] == scenario.name
        assert play(Session.unsaved(scenario, "1")).game.outcome


def test_a_file_that_uses_what_the_first_release_had_keeps_its_identity(tmp_path):
    saves = kept_saves("0.1.0", tmp_path)
    runs = (Replay.read(entry.replay_path).scenario for entry in saves.history() if entry.result.difficulty)
    then = next(run for run in runs if run.campaign.difficulty.enemy_dex == 0)
    old = then.campaign
    parts, talents = old.parts | old.rare_parts, old.talents
    text = f"""
player: {{chassis: {{name: colossal, slots: 500}}, crew: [A], slots: {list(parts)}, traits: {list(talents)}}}
encounters:
  - {{terrain: atmosphere, enemies: {list(old.ships)}}}
  - {{enemies: [{{model: Magpie, name: Mine, slots: [], cards: [2C, RJ]}}]}}
"""
    now = read_scenario(text.encode(), "mine.yaml")
    fittings = tuple(replace(f, part=parts[f.part.name]) for f in now.player.design.fittings)
    player = replace(now.player.design, fittings=fittings, traits=tuple(talents.values()))
    designs = old.ships.values(), [replace(old.ships["Magpie"], name="Mine", fittings=())]
    encounters = tuple(
        replace(fight, enemies=tuple(replace(e, design=d) for e, d in zip(fight.enemies, ships, strict=True)))
        for fight, ships in zip(now.encounters, designs, strict=True)
    )
    stored = replace(now, rules=then.rules, player=replace(now.player, design=player), encounters=encounters)
    assert identity(fingerprint(stored)) == identity(fingerprint(now))
    assert fingerprint(replace(stored, rules=now.rules)) != fingerprint(now)


def test_every_earlier_version_has_a_migration():
    assert sorted(versions.MIGRATIONS) == list(range(1, versions.VERSION))


@pytest.mark.parametrize("release", RELEASES)
def test_the_stored_shape_changes_only_by_defaults_or_with_a_migration(release):
    found = set(breaks(kept_shape(release)["kinds"], shape()))
    assert found <= MIGRATED, "Give new fields defaults, or add a migration: see docs/developers/storage.md"


def test_the_shape_check_refuses_a_new_default_for_a_field_that_rows_leave_out():
    def shape_of(default):
        register({"Kept": (kind := make_dataclass("Kept", [("a", int, default)], frozen=True))})
        return shape(kind)

    assert list(breaks(shape_of(0), shape_of(1))) == ["Kept.a no longer defaults to 0"]
    assert list(breaks(shape_of(1), shape_of(0))) == []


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
    def shape_of(fields):
        register({"Kept": (kind := make_dataclass("Kept", fields))})
        return shape(kind)

    old = shape_of([("a", Literal["x", "y"]), ("b", tuple[int, ...])])
    assert list(breaks(old, shape_of(fields))) == expected
