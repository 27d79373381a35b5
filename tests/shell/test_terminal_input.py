"""Input that the player never meant, sent to the real app in a pseudo-terminal."""

import os
import signal
import termios
from pathlib import Path

import pytest

from game.storage.saves import Saves
from tests.shell.screens import duel, in_a_game
from tools.terminal import Terminal


def left(terminal, folder, key="ctrl+q"):
    """The game as it is stored once the player has quit."""
    terminal.press(key)
    assert terminal.finish() == 0
    return Saves(folder).resume()


def test_split_sequences_are_no_keys_and_escdelay_is_honoured(tmp_path):
    with in_a_game(tmp_path, environment={"ESCDELAY": "600"}) as terminal:
        terminal.send(b"\x1b", b"[<35;11;12M", b"\x1b[", b"A", gap=0.2)
        terminal.press("escape")
        assert "Back to the game" not in terminal.text
        assert terminal.wait_for("Back to the game") > 0.55
        terminal.send(b"[<35;11;", b"12M", gap=0.05)
        session = left(terminal, tmp_path)
    assert (session.moves, session.advised) == ([], False)


@pytest.mark.parametrize(
    ("press", "repeat"), [(b"\r", b"\r"), (b"\x1b[?31u\x1b[13u", b"\x1b[13;1:2u")], ids=["plain", "kitty"]
)
def test_a_held_enter_sets_the_speed_and_commits_no_turn(tmp_path, press, repeat):
    with in_a_game(tmp_path) as terminal:
        terminal.send(press, gap=0.3)
        terminal.send(*[repeat] * 60, gap=0.005)
        terminal.wait_for("Play a card")
        session = left(terminal, tmp_path)
    assert [name for name, _ in session.moves] == ["speed cruise"]


def test_a_double_click_makes_no_decision_on_the_page_that_it_opens(tmp_path):
    Saves(tmp_path).start(duel(), "1").close()
    with Terminal("-m", "game", "--saves", tmp_path, "resume") as terminal:
        terminal.wait_for("One drone")
        terminal.send(b"\x1b[<0;4;24M\x1b[<0;4;24m" * 2)
        terminal.wait_for("Set your speed")
        assert left(terminal, tmp_path).moves == []


def test_kitty_keys_on_a_russian_layout_play_and_quit_and_leave_the_shell_nothing(tmp_path):
    with in_a_game(tmp_path) as terminal:
        terminal.press("\x1b[?31u\x1b[1094::119;;1094u\x1b[1094::119;1:3u")
        terminal.wait_for("WEAPONS")
        terminal.press("\x1b[57442;5u\x1b[1089::99;5u")
        while b"\x1b[=0u\x1b[?u" not in terminal.output:
            assert terminal.process.poll() is None
            terminal.drain(0.01)
        terminal.send(b"\x1b[1089::99;5:3u\x1b[?0u")
        assert terminal.finish() == 0
        assert terminal.restored
        assert b"1089" not in terminal.output


JOB_CONTROL = """
import os, signal, subprocess, sys
signal.signal(signal.SIGTTOU, signal.SIG_IGN)

def enter():
    os.setpgid(0, 0)
    os.tcsetpgrp(0, os.getpid())
    signal.signal(signal.SIGTTOU, signal.SIG_DFL)

# As under make, the game is a child of the process that the shell waits for.
job = subprocess.Popen(["sh", "-c", '"$@"; exit $?', "sh", sys.executable, "-m", "game", *sys.argv[1:]],
                       preexec_fn=enter)
while os.WIFSTOPPED(status := os.waitpid(job.pid, os.WUNTRACED)[1]):
    os.tcsetpgrp(0, os.getpgrp())
    if input("stopped> ") == "fg":
        os.tcsetpgrp(0, job.pid)
    os.killpg(job.pid, signal.SIGCONT)
sys.exit(os.waitstatus_to_exitcode(status))
"""


def test_ctrl_z_gives_the_terminal_back_and_fg_repaints(tmp_path):
    with in_a_game(tmp_path, "-c", JOB_CONTROL) as terminal:
        terminal.press("ctrl+z")
        terminal.wait_for("stopped>", 10)
        assert terminal.restored
        terminal.press("bg\n")
        terminal.wait_for("stopped>", 10)
        assert termios.tcgetattr(terminal.theirs) == terminal.modes
        terminal.press("fg\n")
        terminal.wait_for("Set your speed", 10)
        terminal.press("enter")
        terminal.wait_for("Play a card")
        assert len(left(terminal, tmp_path).moves) == 1
        assert terminal.restored


def test_ctrl_z_keeps_the_action_that_the_settings_give_it(tmp_path):
    Saves(tmp_path).save_settings({"keys": {"weapons": "ctrl+z"}})
    with in_a_game(tmp_path) as terminal:
        terminal.press("ctrl+z")
        terminal.wait_for("WEAPONS", 10)
        assert b"\x1b[?1049l" not in terminal.output


def test_the_game_goes_on_after_a_stop_from_outside_or_a_ctrl_z_with_no_shell(tmp_path):
    with in_a_game(tmp_path) as terminal:
        terminal.drain()
        terminal.press("ctrl+z")
        terminal.wait_for("Set your speed", 10)
        terminal.drain()
        terminal.press("")
        os.kill(terminal.process.pid, signal.SIGSTOP)
        os.kill(terminal.process.pid, signal.SIGCONT)
        terminal.wait_for("Set your speed", 10)
        assert left(terminal, tmp_path).moves == []
        assert terminal.restored


def test_a_failure_in_the_input_thread_is_a_crash_with_a_report(tmp_path):
    code = (
        "import sys, game.cli; from game.ui.key_events import Decoder; decode = Decoder.decode\n"
        "Decoder.decode = lambda self, piece: 1 / 0 if piece == b'!' else decode(self, piece)\n"
        "sys.exit(game.cli.main())"
    )
    with in_a_game(tmp_path, "-c", code) as terminal:
        terminal.press("!")
        assert terminal.finish() == 1
        assert terminal.restored
        assert "Traceback" not in terminal.text
        report = Path(terminal.text.partition("choices is in ")[2].strip()).read_text()
    assert all(words in report for words in ("ZeroDivisionError", "run_input_thread"))
