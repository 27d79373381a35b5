"""Time a greedy fight under each set of rules against `random.randint`: `python -m tools.bench_core`."""

import random
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import process_time

from game.ai import autoplay
from game.ai.bots import make_bot
from game.rules import engine
from game.rules.scenario import Scenario
from tools.builtin import read_scenario

FILE = Path("tests/examples/two-on-one.yaml")
CALLS = 10_000
FIGHTS = 100
REPEATS = 15


def _seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def _fights(scenario: Scenario, batch: int) -> None:
    for number in range(FIGHTS):
        seed = f"{batch} {number}"
        bot = make_bot("greedy", seed)
        game, log = autoplay.begin(scenario, seed)
        while not game.outcome:
            autoplay.advance(game, bot(engine.view(game)), log)


def _yardstick() -> None:
    for _ in range(CALLS * FIGHTS):
        random.randint(1, 20)


def _measure(rules: str) -> str:
    scenario = read_scenario(
        FILE.read_bytes().replace(b"rules: classic", f"rules: {rules}".encode()), FILE.name
    )
    assert scenario.rules.name == rules
    # Taking turns keeps a busy machine from slowing one side only.
    pairs = [(_seconds(lambda n=n: _fights(scenario, n)), _seconds(_yardstick)) for n in range(REPEATS)]
    fight, yardstick = (median(times) / FIGHTS * 1000 for times in zip(*pairs, strict=True))
    return f"{fight:.2f} ms, the time of {fight / yardstick * CALLS:,.0f} calls of random.randint"


def main() -> None:
    for rules in ("standard", "classic"):
        print(f"A greedy {rules} fight, with its events: {_measure(rules)}")


if __name__ == "__main__":
    main()
