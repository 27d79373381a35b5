"""Dumb terminals, and what Windows does differently."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from game import sim
from game.storage.saves import Saves
from game.streams import WindowsOutput
from tests.commands.command import bulkrunner, by_default
from tests.storage.playing import FIGHT, JUMP, launch, saved, scenario


@pytest.fixture
def dumb(monkeypatch):
    monkeypatch.setenv("TERM", "dumb")


@pytest.mark.parametrize("command", [[], ["resume"], ["play", FIGHT]])
def test_a_dumb_terminal_gets_plain_play(tmp_path, dumb, command):
    saved(Saves(tmp_path), 0)
    ran = bulkrunner(tmp_path, *command, given=b"speed slow\n")
    assert (ran.status, ran.err) == (0, "")
    assert "Type ? for help." in ran.out and "\x1b" not in ran.out
    assert [chosen for chosen, _ in Saves(tmp_path).resume().moves] == ["speed slow"]


def test_the_bare_command_on_a_dumb_terminal_starts_a_run_and_then_goes_on_with_it(tmp_path, dumb):
    assert "your saved game" not in bulkrunner(tmp_path, given=b"\n").out
    assert "`bulkrunner play` starts a new run" in bulkrunner(tmp_path).out
    session = Saves(tmp_path).resume()
    assert session.game.run and len(session.moves) == len(Saves(tmp_path).slots()) == 1


def test_a_dumb_terminal_still_gets_json_and_is_told_how_to_read_a_replay(tmp_path, dumb):
    last = bulkrunner(tmp_path, "play", FIGHT, "--json", given=by_default).lines[-1]
    ran = bulkrunner(tmp_path, "replay", last["replay"])
    assert ran.status == 2 and "TERM is dumb. Use --verify" in ran.err


def test_pipes_are_utf_8_whatever_the_systems_code_page(tmp_path):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    game = launch("play", FIGHT, "--plain", "--seed", "a", "--saves", tmp_path, env=environment)
    text = game.communicate("\ufeff1\n\n\n".encode())[0].decode()
    assert set(text) & set("♠♥♦♣")
    assert "Type a number" not in text


@pytest.mark.skipif(not hasattr(os, "eventfd"), reason="needs a file that refuses a write with EINVAL")
def test_the_error_that_windows_gives_for_a_closed_pipe_becomes_the_usual_one():
    with WindowsOutput(os.eventfd(0), "w") as output, pytest.raises(BrokenPipeError):
        output.write(b"short")


def test_check_expands_a_pattern_that_the_shell_did_not(tmp_path):
    folder = tmp_path / "mine [1]"
    folder.mkdir()
    files = [shutil.copy(source, folder) for source in (JUMP, FIGHT)]
    ran = bulkrunner(tmp_path, "check", folder / "*.yaml")
    assert (ran.status, ran.out) == (0, "".join(f"{file}: ok\n" for file in files))
    ran = bulkrunner(tmp_path, "check", folder / "*.yml")
    assert ran.status == 1 and "*.yml: no file matches" in ran.err
    starred = shutil.copy(FIGHT, folder / "*.yaml")
    assert bulkrunner(tmp_path, "check", starred).out == f"{starred}: ok\n"


@pytest.mark.parametrize(("system", "jobs"), [("win32", 61), ("linux", 62)])
def test_sim_asks_for_no_more_processes_than_the_system_allows(monkeypatch, system, jobs):
    asked, plan = [], sim.Plan(scenario(), "random", "seed", 62)

    def pool(size, **_):
        asked.append(size)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(sim, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(sim, "_plan", plan, raising=False)
    monkeypatch.setattr("sys.platform", system)
    assert (len(list(sim.by_bot(plan, 62))), asked) == (62, [jobs])
