"""What a run costs over the protocol against the same run played inside, and how long its lines are.

    python -m tools.bench_protocol [--games N] [--bot B]

Each ship plays N runs. Inside is `sim --bot B`. Over the protocol, `sim --bot stdio` is sent the same
choices, and writes its lines to memory. The two take turns, and each is timed once in CPU time, without
start-up. What the other program spends on reading a line is its own, and is shown apart.
"""

import argparse
import io
import json
import time
from statistics import fmean

from game import sim
from game.ai.bots import make_bot
from game.protocol.channel import Channel
from game.storage.session import Session
from tools.builtin import CONTENT, run_scenario


class Sink:
    def __init__(self):
        self.lines = []
        self.write = self.lines.append

    def flush(self):
        pass


def answers(plan):
    session, bot = Session.unsaved(plan.scenario, plan.seed), make_bot(plan.bot, plan.seed)
    while session.default:
        session.decide(bot(session.view))
    return "".join(f"{chosen}\n" for chosen, _ in session.moves).encode()


def timed(results):
    start = time.process_time()
    return list(results), time.process_time() - start


def measure(plan):
    """The seconds inside, over the protocol and in reading its lines, and the size of each line."""
    sink = Sink()
    channel = Channel(io.BytesIO(answers(plan)), sink)
    expected, inside = timed(sim.by_bot(plan, 1))
    played, over = timed(sim.by_stdio(plan, channel))
    assert played == expected, "The protocol played another game"
    _, reading = timed(len(json.loads(line)) for line in sink.lines)
    return inside, over, reading, [len(line) for line in sink.lines]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--bot", default="greedy")
    options = parser.parse_args()
    scenarios = [run_scenario(ship.name) for ship in CONTENT.run.starts]
    plans = [
        sim.Plan(scenario, options.bot, f"bench {place} {number}", 1)
        for place, scenario in enumerate(scenarios)
        for number in range(options.games)
    ]
    *seconds, sizes = zip(*map(measure, plans), strict=True)
    inside, over, reading = (1000 * sum(each) / len(plans) for each in seconds)
    sizes = [size / 1000 for game in sizes for size in game]
    print(f"{len(plans)} runs by {options.bot}, {len(sizes):,} lines")
    print(f"Inside:            {inside:.0f} ms a run")
    print(f"Over the protocol: {over:.0f} ms a run, {over / inside:.1f} times as much")
    print(f"Reading the lines: {reading:.0f} ms a run, with Python's json")
    print(f"Lines:             {fmean(sizes):.1f} kB on average, {max(sizes):.1f} at most")


if __name__ == "__main__":
    main()
