"""What the tests of saves and of the commands share."""

import json
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.storage.playback import played_again
from game.storage.recording import record
from game.storage.savefile import checksum_of
from tools.builtin import load_scenario, run_scenario

ROOT = Path(__file__).parents[2]
FIGHT = str(ROOT / "tests" / "examples" / "two-on-one.yaml")
JUMP = str(ROOT / "tests" / "examples" / "long-jump.yaml")


@cache
def scenario(source=FIGHT):
    return run_scenario() if source == "run" else load_scenario(source)


def play(session, decisions=100_000):
    for _ in range(decisions):
        if session.default is None:
            break
        session.decide(session.default)
    return session


def with_record(replay):
    """The replay of a game that was not saved, as a saved one would have it."""
    return replace(replay, recording=record(replay.scenario, played_again(replay)))


def saved(saves, decisions=2, slot="one", source=FIGHT):
    """A session that was played a little and closed."""
    session = play(saves.start(scenario(source), "seed", slot), decisions)
    session.close()
    return session


def save_path(saves, slot="one"):
    return saves.folder / "games" / f"{slot}.json"


def rewrite(path, change, sign=True):
    """Change a stored document, and give a save the checksum that fits."""
    document = json.loads(path.read_bytes())
    change(document)
    if sign and "checksum" in document:
        document["checksum"] = checksum_of(document)
    path.write_text(json.dumps(document, indent=1))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def launch(*arguments, **options):
    """The real command, with pipes for whatever streams are not given."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-m", "game", *map(str, arguments)], cwd=ROOT, **pipes | options)
