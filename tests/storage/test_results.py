"""Results go by a scenario's content."""

import re
from dataclasses import make_dataclass, replace
from pathlib import Path

import pytest

from game.rules.scenario import Goal
from game.storage.fingerprint import fingerprint, identity
from game.storage.kinds import register
from game.storage.saves import Saves
from game.storage.scenario_results import Results
from tests.commands.command import bulkrunner
from tests.storage.playing import FIGHT, play, rewrite, scenario
from tools.builtin import load_scenario, read_scenario
from tools.driver import Driver

NAMESAKE = b"""name: Breakout
player: {chassis: colossal, slots: [quad lasers x3], crew: [A, B, C]}
encounters: [{enemies: [{chassis: small, crew: [X], hull: 1}]}]
bonuses: [{hull: 1}, {rounds: 99}]
"""


@pytest.fixture
def saves(tmp_path):
    return Saves(tmp_path)


@pytest.mark.parametrize("old", [False, True])
def test_a_namesake_earns_its_own_stars_and_not_the_challenges(saves, old):
    (saves.scenario_folder() / "mine.yaml").write_bytes(NAMESAKE)
    entry = play(saves.start(read_scenario(NAMESAKE, "mine.yaml"), "a")).entry
    assert entry.result.stars == 3
    if old:
        rewrite(entry.path, lambda stored: stored["result"].pop("fingerprint"))
    driver = Driver(folder=saves.folder).click_on("Challenges")
    shipped, own = (line[:28] for line in driver.lines if "Breakout" in line[:28])
    assert ("☆☆☆" in shipped, "★★★" in own, "★ 0 of 36" in driver.text) == (True, True, True)


def test_an_old_entry_whose_replay_is_gone_keeps_its_stars(saves):
    entry = play(saves.start(scenario(), "seed")).entry
    rewrite(entry.path, lambda stored: stored["result"].pop("fingerprint"))
    entry.replay_path.unlink()
    assert Results(saves.history()).best(scenario()).path == entry.path


def test_the_editions_of_a_shipped_challenge_share_their_stars(saves, monkeypatch):
    earlier = scenario("breakout")
    retuned = replace(earlier, credits=1)
    play(saves.start(earlier, "seed"))
    editions = {identity(fingerprint(each)): "Breakout" for each in (earlier, retuned)}
    monkeypatch.setattr("game.storage.scenario_results.released", lambda: editions)
    results = Results(saves.history())
    assert (len(results.of(retuned)), len(results.of(replace(earlier, credits=2)))) == (1, 0)


def test_a_fingerprint_ignores_how_the_file_is_laid_out():
    text = Path(FIGHT).read_text()
    retyped = read_scenario(f"# Mine\n{text}\n\n".replace("\n", "\r\n").encode("utf-16"), "other.yaml")
    assert fingerprint(retyped) == fingerprint(scenario())


def test_a_fingerprint_outlasts_a_field_that_a_later_release_adds():
    fields = [("kind", str), ("target", str), ("added", tuple, ())]
    register({"Goal": (later := make_dataclass("Later", fields, frozen=True))})
    goals = Goal("capture", "Prize"), later("capture", "Prize"), later("capture", "Prize", (1,))
    today, unused, used = (fingerprint(replace(scenario(), goal=goal)) for goal in goals)
    assert today == unused != used


def test_an_edited_copy_of_a_friends_challenge_shows_in_its_fingerprint(saves):
    original = saves.scenario_folder() / "friend.yaml"
    original.write_text(Path(FIGHT).read_text())
    mark = bulkrunner(saves.folder, "check", "--fingerprint", original).out.split()[-1]
    assert re.fullmatch("[0-9a-f]{12}-[0-9a-f]{4}", mark)
    honest = load_scenario(original)
    (encounter,) = honest.encounters
    edited = replace(honest, encounters=(replace(encounter, enemies=encounter.enemies[:1]),))
    for played, same in ((honest, True), (edited, False)):
        entry = play(saves.start(played, "seed")).entry
        said = bulkrunner(saves.folder, "replay", entry.replay_path, "--verify").out
        assert (mark in said, mark in entry.report(), "not your file" not in said) == (same, same, same)


def test_the_tutorial_is_no_won_game(saves):
    assert play(saves.start(scenario("tutorial"), "seed")).game.outcome.won
    play(saves.start(read_scenario(NAMESAKE, "mine.yaml"), "a"))
    text = Driver(folder=saves.folder).click_on("History").text
    assert "1 won of 1" in text
    assert re.search("Checkride.*practice", text)
