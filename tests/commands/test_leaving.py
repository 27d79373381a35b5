"""Real processes, left in every way."""

import json
import os
import pty
import resource
import signal
from contextlib import suppress

import pytest

from game.storage.saves import Saves
from tests.storage.playing import FIGHT, launch, saved


@pytest.fixture
def saves(tmp_path):
    saves = Saves(tmp_path)
    saved(saves, 0)
    return saves


def resume(saves, front="--json", **options):
    return launch(
        "resume", front, "--saves", saves.folder, preexec_fn=options.pop("first", heed_signals), **options
    )


def heed_signals():
    """A shell starts background jobs deaf to some."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


@pytest.mark.parametrize(
    ("number", "status"), [(signal.SIGINT, 0), (signal.SIGTERM, 0), (signal.SIGHUP, 0), (signal.SIGKILL, -9)]
)
def test_a_signal_leaves_the_game_saved_and_unlocked(saves, number, status):
    with resume(saves) as game:
        game.stdin.write(b"speed slow\n")
        game.stdin.flush()
        assert game.stdout.readline() != game.stdout.readline()
        game.send_signal(number)
        assert (game.wait(30), game.stderr.read()) == (status, b"")
    assert [chosen for chosen, _ in saves.resume().moves] == ["speed slow"]


def test_a_closed_pipe_ends_the_game_quietly(saves):
    with resume(saves) as game:
        game.stdout.readline()
        game.stdout.close()
        game.stdin.write(b"speed slow\n")
        game.stdin.flush()
        assert (game.wait(30), game.stderr.read()) == (0, b"")
    assert len(saves.resume().moves) == 1


def test_a_closed_terminal_ends_a_plain_game(saves):
    ours, theirs = pty.openpty()
    with resume(saves, "--plain", stdin=theirs, stdout=theirs) as game:
        os.close(theirs)
        os.read(ours, 1)
        os.close(ours)
        assert (game.wait(30), game.stderr.read()) == (0, b"")


def test_a_disk_that_really_takes_no_more_leaves_the_last_save_whole(saves):
    game = resume(saves, first=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)))
    lines, _ = game.communicate(b"speed slow\n")
    assert "Not saved" in json.loads(lines.splitlines()[1])["warning"]
    session = saves.resume()
    assert (session.moves, session.notices) == ([], [])


def test_sim_shows_progress_on_a_terminal_and_stops_its_workers_on_ctrl_c():
    ours, theirs = pty.openpty()
    arguments = ("sim", FIGHT, "--games", 10**6, "--jobs", 2, "--json")
    with launch(*arguments, stderr=theirs, start_new_session=True, preexec_fn=heed_signals) as sim:
        shown = b""
        while shown.count(b"/1000000") < 3:
            shown += os.read(ours, 100)
        os.killpg(sim.pid, signal.SIGINT)
        os.close(theirs)
        with suppress(OSError):  # Raised once the last process that had the terminal is gone.
            while more := os.read(ours, 4096):
                shown += more
        os.close(ours)
        assert 0 < json.loads(sim.stdout.read())["games"] < 10**6
    assert sim.returncode == 130
    assert b"Stopped after" in shown
    assert b"Traceback" not in shown
