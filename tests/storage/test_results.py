"""Results go by a scenario's content."""

import re
from dataclasses import make_dataclass, replace
from pathlib import Path

import pytest

from game.content import scenarios
from game.content.layers import FolderLayer
from game.rules.scenario import Goal
from game.storage.fingerprint import fingerprint, identity
from game.storage.kinds import register
from game.storage.replay import Replay
from game.storage.saves import Saves
from game.storage.scenario_results import Results
from game.storage.verify import notice
from tests.commands.command import bulkrunner
from tests.storage.playing import FIGHT, play, rewrite, scenario
from tools.builtin import CONTENT, load_scenario, read_scenario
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
    (shipped,) = (line[:28] for line in driver.lines if "Breakout" in line[:28])
    (own,) = (line[:28] for line in driver.press("end").lines if "Breakout" in line[:28])
    assert ("☆☆☆" in shipped, "★★★" in own, "★ 0 of 48" in driver.text) == (True, True, True)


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
    fields = [("kind", str), ("target", str), ("added", tuple[int, ...], ())]
    register({"Goal": (later := make_dataclass("Later", fields, frozen=True))})
    goals = Goal("capture", "Prize"), later("capture", "Prize"), later("capture", "Prize", (1,))
    today, unused, used = (fingerprint(replace(scenario(), goal=goal)) for goal in goals)
    assert today == unused != used


MINE = """player: {chassis: large, slots: [twin lasers], crew: [A], traits: [Gravedigger]}
encounters: [{enemies: [{model: Magpie}, {chassis: small, crew: [B], temperament: zealot}]}]
"""


@pytest.mark.parametrize(
    ("section", "text"),
    [
        ("parts", "- {name: twin lasers, slots: 2, damage: 9d6, wants: {suit: club, gives: {hit: 1}}}"),
        ("temperaments", "- {name: zealot, caution: 1}"),
        ("talents", "- {name: Gravedigger, effects: [ac]}"),
        ("ships", "- {name: Magpie, model: Magpie, bulkheads: 99, crew: [{dex: 0}], deck: [2C]}"),
    ],
)
def test_a_retuning_of_what_a_file_takes_from_the_game_changes_only_the_second_half(tmp_path, section, text):
    (tmp_path / f"{section}.yaml").write_text(text)
    retuned = scenarios.read_scenario(CONTENT.with_layer(FolderLayer(tmp_path, "later")), MINE.encode(), "a")
    before, after = fingerprint(read_scenario(MINE.encode(), "a")), fingerprint(retuned)
    assert identity(before) == identity(after) and before != after
    assert "is not that of this version" in notice(CONTENT, Replay(retuned, "", (), ""), tmp_path / "none")


@pytest.mark.parametrize(
    "edited",
    [
        MINE + "weapons: [{name: twin lasers, slots: 2, damage: 9d6}]",
        MINE + "talents: [{name: Gravedigger, effects: [ac]}]",
        *(MINE.replace("Magpie", f"Magpie, {key}") for key in ("deck: [2C]", "intents: []", "bulkheads: 99")),
        MINE.replace("Magpie", "Tick, name: Magpie"),
    ],
)
def test_what_a_file_defines_for_itself_counts_in_its_identity(tmp_path, edited):
    honest, changed = (read_scenario(text.encode(), "a") for text in (MINE, edited))
    assert identity(fingerprint(honest)) != identity(fingerprint(changed))
    assert notice(CONTENT, Replay(changed, "", (), ""), tmp_path) is None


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
