"""What a save costs, in a whole run and in one made ten times as long.

    python -m tools.bench_saves [--scenario NAME] [--content TIMES] [--folder DIR]

A save is all that a decision adds for the disk: digest, encoding, checksum, write and renames. The flush is
timed apart. For the longer game the same states are saved with nine more games recorded behind them.
The run's ship is helped to last to the end, and `--content` multiplies the content that it is dealt from.
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from game.storage.frames import digest
from game.storage.playback import played_again
from game.storage.replay import Replay
from game.storage.saves import Saves
from game.storage.session import Session
from tools.builtin import load_scenario
from tools.multiplied import multiplied
from tools.random_runs import aided

AID = (4, 4, 4, 3)
"""Enough to see the last sector, and too little to cut its fights short."""


def longest_game(scenario):
    """The seed and moves of the longest of a few games played by the defaults."""
    sessions = [Session.unsaved(scenario, f"bench-{number}") for number in range(4)]
    for session in sessions:
        while session.default:
            session.decide(session.default)
    longest = max(sessions, key=lambda session: len(session.moves))
    return longest.game.seed, longest.moves


def timed_decision(session):
    """The milliseconds that its save took beyond the flush, and in it."""
    keep, flush, flushes, saves = session._decided, os.fsync, [], []

    def timed(action, times):
        def call(*arguments):
            start = time.perf_counter()
            action(*arguments)
            times.append((time.perf_counter() - start) * 1000)

        return call

    def save(frames, wait):
        digest(session.game)
        keep(frames, wait)

    with patch("os.fsync", timed(flush, flushes)), patch.object(session, "_decided", timed(save, saves)):
        session.decide(session.default)
    return sum(saves) - sum(flushes), sum(flushes)


def row(saves, session, times):
    beyond, flushes = zip(*times, strict=True)
    session.close()
    size = (saves.folder / "games" / f"{session.slot}.json").stat().st_size
    start = time.perf_counter()
    saves.resume(session.slot).close()
    resume = (time.perf_counter() - start) * 1000
    return (
        f"{len(session.moves):9}{statistics.median(beyond):11.2f} ms"
        f"{statistics.quantiles(beyond, n=20)[-1]:14.2f} ms{statistics.median(flushes):12.2f} ms"
        f"{size / 1000:5.0f} kB{resume:6.0f} ms{len(session.replay().to_bytes()) / 1000:5.0f} kB"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scenario", help="the run, if left out")
    parser.add_argument("--folder", help="on the disk to measure; the temporary folder if left out")
    parser.add_argument("--content", type=int, default=1, help="how many times the run's content there is")
    options = parser.parse_args()
    run = multiplied(aided(None, None, AID), options.content)
    scenario = load_scenario(options.scenario) if options.scenario else run
    seed, moves = longest_game(scenario)
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        saves = Saves(Path(folder))
        short, long = saves.start(scenario, seed), saves.start(scenario, seed)
        frames = list(played_again(Replay(scenario, seed, tuple(moves), "")))
        for move, frame in zip(moves * 9, frames[1:] * 9, strict=True):
            long.moves.append(move)
            long._writer.add_move(move)
            long._writer.recorder.add(frame)
        # In turns, so that a busy moment slows both alike. The last move would end the game.
        times = [(timed_decision(short), timed_decision(long)) for _ in moves[:-1]]
        print("decisions  save, median  95th percentile  flush, median    file   resume  replay")
        for session, own in zip((short, long), zip(*times, strict=True), strict=True):
            print(row(saves, session, own))


if __name__ == "__main__":
    main()
