"""What a save costs, in a whole run and in one made ten times as long.

    python -m tools.bench_saves [--scenario NAME] [--folder DIR]

A save is all that a decision adds for the disk: digest, encoding, checksum, write and renames. The flush is
timed apart. For the longer game the same states are saved with nine more games' worth of moves behind them.
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from game.content.run import run_scenario
from game.content.scenarios import load_scenario
from game.storage.replay import digest
from game.storage.saves import Saves
from game.storage.session import Session


def longest_game(scenario):
    """The seed and moves of the longest of a few games played by the defaults."""
    sessions = [Session.unsaved(scenario, f"bench-{number}") for number in range(10)]
    for session in sessions:
        while session.default:
            session.decide(session.default)
    longest = max(sessions, key=lambda session: len(session.moves))
    return longest.game.seed, longest.moves


def measure(saves, scenario, seed, earlier_moves, decisions):
    """Milliseconds beyond the flush and in it, for each save; and the session."""
    session, beyond, flushes, flush = saves.start(scenario, seed), [], [], os.fsync
    for move in earlier_moves:
        session.moves.append(move)
        session._writer.add_move(move)
    keep = session._decided

    def timed_flush(file):
        start = time.perf_counter()
        flush(file)
        flushes[-1] += (time.perf_counter() - start) * 1000

    def timed_save(seen):
        flushes.append(0)
        start = time.perf_counter()
        digest(session.game)
        keep(seen)
        beyond.append((time.perf_counter() - start) * 1000 - flushes[-1])

    with patch("os.fsync", timed_flush), patch.object(session, "_decided", timed_save):
        for _ in range(decisions - 1):
            session.decide(session.default)
    session.close()
    return beyond, flushes, session


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scenario", help="the run, if left out")
    parser.add_argument("--folder", help="on the disk to measure; the temporary folder if left out")
    options = parser.parse_args()
    scenario = load_scenario(options.scenario) if options.scenario else run_scenario()
    seed, moves = longest_game(scenario)
    print("decisions  save, median  95th percentile  flush, median   file    resume  replay")
    for earlier in ([], moves * 9):
        with tempfile.TemporaryDirectory(dir=options.folder) as folder:
            saves = Saves(Path(folder))
            beyond, flushes, session = measure(saves, scenario, seed, earlier, len(moves))
            size = (saves.folder / "games" / f"{session.slot}.json").stat().st_size
            start = time.perf_counter()
            saves.resume().close()
            resume = (time.perf_counter() - start) * 1000
        print(
            f"{len(session.moves):9}{statistics.median(beyond):11.2f} ms"
            f"{statistics.quantiles(beyond, n=20)[-1]:14.2f} ms{statistics.median(flushes):12.2f} ms"
            f"{size / 1000:5.0f} kB{resume:6.0f} ms{len(session.replay().to_bytes()) / 1000:5.0f} kB"
        )


if __name__ == "__main__":
    main()
