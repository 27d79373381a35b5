"""Times a key on the jump map up to the finished canvas, with no terminal: `python -m tools.bench_map`."""

import statistics
import time
from dataclasses import replace

from game.rules.scenario import Goal
from game.rules.travel.sector import SectorPlan
from tools.builtin import load_shipped, run_scenario
from tools.driver import Driver

_MOVES = ["right", "down", "left", "left", "up", "up", "right", "tab", "tab"] * 6


def _milliseconds(driver: Driver, key: str) -> float:
    start = time.process_time()
    driver.press(key)
    return 1000 * (time.process_time() - start)


def main() -> None:
    fight = load_shipped("breakout")
    vast = replace(fight, sector=SectorPlan((99, 99), ("Far",)), start="2050", goal=Goal("reach", "9999"))
    games = {
        "a run": run_scenario(),
        "under fire": fight,
        "99x99": replace(vast, encounters=()),
        "99x99 under fire": replace(vast, encounters=fight.encounters[:1]),
    }
    print(f"{'ms of CPU':18}{'window':>8}{'opening':>9}{'median':>8}{'most':>7}")
    for name, scenario in games.items():
        for size in ((80, 24), (160, 50)):
            driver = Driver.playing(scenario, size=size)
            opening, *moves = (_milliseconds(driver, key) for key in ("m", *_MOVES))
            window = f"{size[0]}x{size[1]}"
            print(f"{name:18}{window:>8}{opening:9.1f}{statistics.median(moves):8.1f}{max(moves):7.1f}")


if __name__ == "__main__":
    main()
