"""Time the screens that read the history, with many games in it.

    python -m tools.bench_logbook [--games 5000] [--keep DIR]

The entries are those of a few whole runs, dealt out among the ships, levels and dates. Each screen is opened
by a new shell that has the content but has not read the history, which the title screen's warm-up also does.
The times are of CPU.
"""

import argparse
import json
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from game.logbook.news import news_of
from game.storage.saves import Saves
from game.ui import warmup
from tools.builtin import CONTENT, run_scenario
from tools.driver import Driver
from tools.random_runs import aided


def _finished(scenario, seed):
    with tempfile.TemporaryDirectory() as folder:
        session = Saves(Path(folder)).start(scenario, seed)
        while session.default:
            session.decide(session.default)
        return session.entry


def fill(folder, games):
    """Write a history of so many entries, with no reports or replays in the files that stand for them."""
    ships = [start.name for start in CONTENT.run.starts]
    models = [_finished(aided(ship, "normal"), ship) for ship in ships[:3]]
    models += [_finished(run_scenario(ship), ship) for ship in ships[3:5]]
    (history := folder / "history").mkdir(parents=True)
    for n in range(games):
        model = models[n % len(models)]
        ended = model.result.ended - 7200 * (games - n)
        result = replace(model.result, ship=ships[n % 7], level=n % 6, seed=f"bench {n}", ended=ended)
        if n % 12 == 0:
            result = replace(
                result, level=0, daily=time.strftime("%Y-%m-%d", time.gmtime(ended)), first_try=True
            )
        document = replace(model, result=result).document()
        (history / f"{n}.json").write_text(json.dumps(document, indent=1))
        (history / f"{n}.txt").touch()
        (history / f"{n}.replay").touch()


def _timed(job):
    start = time.process_time()
    job()
    return f"{1000 * (time.process_time() - start):7.0f} ms"


def _opening(folder, name):
    driver = Driver(folder=folder)
    if name == "Ending's news":
        entry = Saves(folder).history()[0]
        return lambda: news_of(entry, driver.shell.saves, CONTENT)
    return lambda: Driver(folder=folder) if name == "Title screen" else driver.click_on(name)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--keep", type=Path, help="a saves folder to make, or to use again")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        if not (folder / "history").exists():
            fill(folder, options.games)
        empty = Path(scratch) / "empty"
        for step in warmup.STEPS:
            step(Driver(folder=empty).shell)
        print(f"{'':14}{'no games':>10}{'cached':>10}{'no cache':>10}")
        for name in ("Title screen", "Logbook", "New run", "History", "Ending's news"):
            none = f"{'':10}" if name == "Ending's news" else _timed(_opening(empty, name))
            Saves(folder).history()
            cached, job = _timed(_opening(folder, name)), _opening(folder, name)
            (folder / "history.cache").unlink(missing_ok=True)
            print(f"{name:14}{none}{cached}{_timed(job)}")
        driver = Driver(folder=folder).click_on("Logbook")
        print("The logbook's chapters:", *(_timed(lambda: driver.press("right")).strip() for _ in range(7)))


if __name__ == "__main__":
    main()
