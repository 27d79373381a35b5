"""Kill a real game at random moments, and check that it never loses more than the decision in flight.

    python -m tools.kill_test [--kills 200] [--scenario NAME] [--seed S]

The game speaks `--json`. Half of the kills come after a random wait. The others come within 3 ms of the
save's temporary file showing, to catch each step of a write.
Each resumed game must give, byte for byte, the last line that it gave or the one that it was about to give,
as worked out by a twin that is never killed.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from game.protocol.channel import encode
from game.protocol.messages import prompt
from game.storage.replay import Replay
from game.storage.saves import Saves
from game.storage.session import Session
from game.storage.verify import verify
from tools.builtin import load_scenario, run_scenario

SLOT = "victim"


def line_of(session):
    return comparable(encode(prompt(session)))


def comparable(line):
    """A line of the protocol, but for the path of a finished game's replay, which an unsaved twin lacks."""
    return json.loads(line) | {"replay": None}


def launch(folder):
    command = [sys.executable, "-m", "game", "resume", SLOT, "--json", "--saves", str(folder)]
    environment = os.environ | {"PYTHONHASHSEED": "random"}
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)


def send(process, choice):
    process.stdin.write(choice.id.encode() + b"\n")
    process.stdin.flush()


def stamp(path):
    try:
        return path.stat().st_mtime_ns
    except FileNotFoundError:
        return None


def kill_during(process, choice, draft, chance):
    """Whether it died in the middle of a write."""
    old = stamp(draft)
    send(process, choice)
    if chance.random() < 0.5:
        time.sleep(chance.expovariate(1 / 0.004))
    else:
        deadline = time.monotonic() + 0.2
        while stamp(draft) in (None, old) and time.monotonic() < deadline:
            pass
        time.sleep(chance.choice([0, chance.uniform(0, 0.003)]))
    process.kill()
    process.wait()
    return stamp(draft) not in (None, old)


def play_to_the_end(saves, twin, kills, chance, counts):
    """One game, killed and resumed until it is over or `counts` has enough kills."""
    draft = saves.folder / "games" / f"{SLOT}.json.tmp"
    in_flight, answered = None, False
    while saves.slots():
        with launch(saves.folder) as process:
            line = comparable(process.stdout.readline())
            if in_flight and (answered or line != line_of(twin)):
                twin.decide(in_flight)
            elif in_flight:
                counts["decisions in flight lost"] += 1
            assert line == line_of(twin), f"The game differs after decision {len(twin.moves)}"
            in_flight = None
            for _ in range(chance.randrange(6)):
                if twin.default:
                    send(process, twin.default)
                    twin.decide(twin.default)
                    assert comparable(process.stdout.readline()) == line_of(twin)
            if not twin.default or counts["kills"] == kills:
                break
            in_flight = twin.default
            counts["in mid-write"] += kill_during(process, in_flight, draft, chance)
            counts["kills"] += 1
            answered = bool(process.stdout.read())
    if in_flight:
        twin.decide(in_flight)
        assert twin.game.outcome, "The save is gone, and the game is not over"


def run(folder, scenario, kills, seed):
    chance, saves, counts = random.Random(seed), Saves(folder), Counter()
    while counts["kills"] < kills:
        counts["games"] += 1
        game_seed = f"{seed}-{counts['games']}"
        saves.start(scenario, game_seed, SLOT).close()
        twin = Session.unsaved(scenario, game_seed)
        play_to_the_end(saves, twin, kills, chance, counts)
        if twin.game.outcome:
            (entry,) = [entry for entry in saves.history() if entry.result.seed == game_seed]
            replay = Replay.read(entry.replay_path)
            assert list(replay.moves) == twin.moves
            assert verify(replay).problem is None
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--scenario", help="the run, if left out")
    parser.add_argument("--seed", default="kill")
    options = parser.parse_args()
    scenario = load_scenario(options.scenario) if options.scenario else run_scenario()
    with tempfile.TemporaryDirectory() as folder:
        counts = run(Path(folder), scenario, options.kills, options.seed)
    print(", ".join(f"{what}: {count}" for what, count in counts.items()) + ". Nothing else was lost.")


if __name__ == "__main__":
    main()
