"""Play an installed Bulkrunner. Run this outside the checkout, with the Python that it is installed in."""

import json
import os
import pty
import select
import subprocess
import sys
import tempfile
import termios
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("bulkrunner"))


def output(*arguments, given=""):
    return subprocess.run(
        [COMMAND, *arguments], input=given, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def play_by_defaults(*arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([COMMAND, *arguments, "--json"], **pipes) as game:
        while not (line := json.loads(game.stdout.readline()))["outcome"]:
            print(next(c["id"] for c in line["choices"] if c["default"]), file=game.stdin, flush=True)
    assert game.returncode == 0


def open_the_title_screen():
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    game = subprocess.Popen([COMMAND], stdin=theirs, stdout=theirs, stderr=theirs)
    try:
        shown = b""
        while b"Challenges" not in shown:
            assert select.select([ours], [], [], 30)[0], shown
            shown += os.read(ours, 2**16)
        os.write(ours, b"\x11")  # Ctrl+Q
        while game.poll() is None and select.select([ours], [], [], 2)[0]:
            os.read(ours, 2**16)
        assert game.wait(30) == 0
    finally:
        game.kill()


def main():
    import game

    assert Path(game.__file__).is_relative_to(sys.prefix), f"{game.__file__} is not the installed game"
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("BULKRUNNER_SAVES", None)
        os.environ.update(HOME=home, XDG_DATA_HOME=home, XDG_CACHE_HOME=home, TERM="xterm-256color")
        open_the_title_screen()
        output("play", "--plain", "--slot", "first", given="\n\nquit\n")
        assert json.loads(output("resume", "first", "--json"))["view"]["run"]
        play_by_defaults("play", "breakout")
        (replay,) = Path(home).rglob("bulkrunner/history/*.replay")
        assert output("replay", str(replay), "--verify").startswith("Verified")
        assert list(Path(home).rglob("content.cache"))
        assert json.loads(output("sim", "--games", "2", "--jobs", "2", "--json"))["games"] == 2
        forms = json.loads(output("schema"))["$defs"]
    assert "player" in forms["ScenarioForm"]["properties"] and "pack" in forms["PackForm"]["properties"]
    print("The installed game plays.")


if __name__ == "__main__":
    main()
