import json
from pathlib import Path
from unittest.mock import Mock, patch

import pytest

from game.storage.saves import Saves
from tests.commands.command import bulkrunner, by_default
from tests.storage.playing import FIGHT, JUMP, rewrite, scenario


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["nonsense"], 2, "No such command"),
        (["play", "--\x1b[2J"], 2, "No such option"),
        ([], 2, "need a terminal"),
        (["play", FIGHT], 2, "--plain or --json"),
        (["play", FIGHT, "--plain", "--json"], 2, "one of"),
        (["play", FIGHT, "--json", "--ship", "x"], 2, "for the run"),
        (["play", "--json", "--ship", "nonesuch"], 2, "nonesuch"),
        (["play", "--json", "--difficulty", "nonesuch"], 2, "normal"),
        (["play", FIGHT, "--json", "--slot", "../out"], 2, "cannot name a slot"),
        (["play", FIGHT, "--json", "--seed", "x" * 5000], 2, "at most"),
        (["play", "missing\x1b.yaml", "--json"], 1, "no such file"),
        (["play", __file__, "--plain"], 1, "test_cli.py:"),
        (["resume", "--json"], 1, "no saved game"),
        (["check"], 2, "FILE"),
        (["replay", "missing", "--verify"], 1, "no such file"),
        (["replay", FIGHT], 1, "not JSON"),
        (["sim", FIGHT, "--bot", "clever"], 2, "random, naive, greedy, myopic, expert and stdio"),
        (["sim", FIGHT, "--games", "0"], 2, "--games"),
        (["sim", FIGHT, "--jobs", "0"], 2, "--jobs"),
        (["sim", FIGHT, "--events", Path(__file__).parent], 1, "is a directory"),
        (["sim", FIGHT, "--events", ""], 2, "needs a file"),
        (["sim", FIGHT, "--events", "-", "--bot", "stdio"], 2, "for the protocol"),
        (["play", FIGHT, "--json", "--saves", ""], 2, "it is empty"),
    ],
)
def test_a_mistake_gets_its_status_and_a_message_and_starts_no_game(
    tmp_path, monkeypatch, arguments, status, words
):
    monkeypatch.setenv("TERM", "xterm")
    ran = bulkrunner(tmp_path, *arguments)
    assert (ran.status, ran.out) == (status, "")
    assert words in ran.err
    assert "\x1b" not in ran.err
    assert list(tmp_path.iterdir()) == []


def test_help_names_every_command(tmp_path):
    ran = bulkrunner(tmp_path, "--help")
    assert ran.status == 0
    assert {"play", "resume", "check", "sim", "replay", "schema"} <= set(ran.out.split())


def test_check_goes_through_every_file(tmp_path):
    bad = tmp_path / "bad.yaml"
    bad.write_text(Path(FIGHT).read_text().replace("quad lasers", "quad lazers"))
    ran = bulkrunner(tmp_path, "check", bad, JUMP)
    assert (ran.status, ran.out) == (1, f"{JUMP}: ok\n")
    assert ran.err.startswith(f"{bad}:9:")
    assert bulkrunner(tmp_path, "check", FIGHT, "breakout").status == 0


def test_a_save_or_a_replay_given_as_a_scenario_is_called_what_it_is(tmp_path):
    bulkrunner(tmp_path, "play", JUMP, "--json", given=by_default)
    bulkrunner(tmp_path, "play", JUMP, "--json")
    for pattern, command in (
        ("history/*.replay", "bulkrunner replay"),
        ("games/*.json", "bulkrunner resume"),
    ):
        ran = bulkrunner(tmp_path, "play", *tmp_path.glob(pattern), "--json")
        assert (ran.status, ran.err.count("\n")) == (1, 1)
        assert command in ran.err


def test_schema_prints_json(tmp_path):
    forms = json.loads(bulkrunner(tmp_path, "schema").out)["$defs"]
    assert "encounters" in forms["ScenarioForm"]["properties"] and "squads" in forms["PackForm"]["properties"]


def test_saves_may_be_named_after_the_command_and_beats_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("BULKRUNNER_SAVES", str(tmp_path / "environment"))
    bulkrunner(tmp_path / "before", "play", FIGHT, "--json", "--saves", tmp_path / "after")
    assert [path.name for path in tmp_path.iterdir()] == ["after"]


def test_a_taken_or_open_slot_is_status_1(tmp_path):
    session = Saves(tmp_path).start(scenario(), slot="one")
    assert bulkrunner(tmp_path, "resume", "one", "--json").status == 1
    session.close()
    assert bulkrunner(tmp_path, "play", FIGHT, "--json", "--slot", "one").status == 1
    assert bulkrunner(tmp_path, "resume", "one", "--plain").status == 0


def test_replay_verifies_a_finished_game_and_fails_on_a_changed_one(tmp_path):
    lines = bulkrunner(tmp_path, "play", FIGHT, "--json", given=by_default).lines
    (path,) = tmp_path.glob("history/*.replay")
    ran = bulkrunner(tmp_path, "replay", path, "--verify")
    assert ran.status == 0
    assert ran.out.startswith(f"Verified {len(lines) - 1} decisions")
    assert lines[-1]["outcome"]["text"] in ran.out
    rewrite(path, lambda replay: replay["moves"].pop(0))
    ran = bulkrunner(tmp_path, "replay", path, "--verify")
    assert (ran.status, ran.err[:13]) == (1, "Decision 1 of")


@pytest.mark.parametrize("command", [["play", FIGHT, "--json"], ["sim", FIGHT]])
def test_a_crash_writes_a_report_and_says_where(tmp_path, command):
    with patch.multiple(
        "game.ai.autoplay", decide=Mock(side_effect=KeyError), advance=Mock(side_effect=KeyError)
    ):
        ran = bulkrunner(tmp_path, *command, "--seed", "unlucky", given=by_default)
    (report,) = tmp_path.glob("crashes/*.txt")
    assert ran.status == 1
    assert str(report) in ran.err
    assert "Traceback" not in ran.err
    assert "unlucky" in report.read_text()
