"""What `sim --jobs 2` gains, and whether memory grows with the number of games.

    python -m tools.bench_sim [--scenario NAME] [--games N]

Each row is the real command, start-up included, at its best of three. It needs two idle cores.
"""

import argparse
import os
import subprocess
import sys
import time


def measure(scenario, games, jobs, *more):
    """The seconds taken, the peak megabytes of the largest process, and the summary."""
    command = [sys.executable, "-m", "game", "sim", scenario, "--json", f"--games={games}", f"--jobs={jobs}"]
    start = time.perf_counter()
    with subprocess.Popen([*command, *more], stdout=subprocess.PIPE) as process:
        summary = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, megabytes, summary


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scenario", default="tests/examples/two-on-one.yaml")
    parser.add_argument("--games", type=int, default=4000)
    options = parser.parse_args()
    scenario, games = options.scenario, options.games
    rounds = [[measure(scenario, games, jobs) for jobs in (1, 2)] for _ in range(3)]
    one, two = map(min, zip(*rounds, strict=True))
    assert one[2] == two[2], "The results depend on --jobs"
    print(f"--jobs 1: {games / one[0]:.0f} games a second")
    print(f"--jobs 2: {games / two[0]:.0f} games a second, {one[0] / two[0]:.2f} times as many")
    for jobs in (1, 2):
        few, many = (measure(scenario, n, jobs, f"--events={os.devnull}")[1] for n in (games // 10, games))
        print(f"--jobs {jobs} --events: {few:.1f} MB for {games // 10} games, {many:.1f} MB for {games}")


if __name__ == "__main__":
    main()
