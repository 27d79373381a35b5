"""Reads every sector file under a folder, and checks each against a count that is made in another way.

    python -m tools.read_maps FOLDER [--load] [--fly N] [--bot B]

`--load` loads what `map` prints as a scenario. `--fly` has a bot fly runs across so many of the maps.
"""

import argparse
import re
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from game import sim
from game.content.assets import builtin_content
from game.content.problems import ContentError
from game.content.runs import run_scenario
from game.content.scenarios import load_scenario
from game.content.star_maps.sector_file import read_sector_file
from game.content.star_maps.sector_text import as_yaml
from game.rules.scenario import Scenario
from game.rules.travel.sector import Sector

_SUFFIXES = (".sec", ".tab", ".txt")
_PLAYER = "name: Check\nplayer: {chassis: large, slots: [bulk drive], crew: [Ada]}\ngoal: {reach: '%s'}\n"


def count_profiles(path: Path) -> int:
    """Count the lines that are no comment and have a word shaped as a world profile, whatever the format."""
    lines = [line.split() for line in path.read_bytes().splitlines() if not line.startswith(b"#")]
    return sum(
        any(len(word) == 9 and word.find(b"-") == 7 and word == word.upper() for word in words)
        for words in lines
    )


def loads_as_it_is(sector: Sector) -> bool:
    with TemporaryDirectory() as folder:
        file = Path(folder) / "map.yaml"
        file.write_text(_PLAYER % sector.systems[-1].hex + as_yaml(sector), encoding="utf-8")
        loaded = load_scenario(builtin_content(), str(file)).sector
    assert loaded
    return [(s.hex, s.name, s.port) for s in loaded.systems] == [
        (s.hex, s.name, s.port) for s in sector.systems
    ]


def fly(runs: list[Scenario], count: int, bot: str) -> None:
    """Have a bot fly one run across each of an even sample of the maps."""
    totals, count = sim.Totals(), min(count, len(runs))
    plans = [sim.Plan(runs[n * len(runs) // count], bot, f"map {n}", 1) for n in range(count)]
    for plan in plans:
        for played in sim.by_bot(plan, 1):
            totals.add(played)
    if plans:
        print(totals.text(plans[0]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--load", action="store_true")
    parser.add_argument("--fly", type=int, default=0, metavar="N")
    parser.add_argument("--bot", default="greedy")
    options, content = parser.parse_args(), builtin_content()
    counts, runs = Counter[str](), []
    for path in sorted(path for path in options.folder.rglob("*") if path.suffix in _SUFFIXES):
        expected = count_profiles(path)
        counts.update({"files": 1, "lines with a profile": expected})
        try:
            read = read_sector_file(path)
        except ContentError as error:
            counts["files with no world"] += 1
            print(f"{error} ({expected} expected)")
            continue
        sector = read.sector
        counts.update({"files with worlds": 1, "worlds": len(sector.systems), "notices": len(read.notices)})
        for notice in read.notices:
            print(notice)
        if len(sector.systems) != expected:
            counts["files whose counts differ"] += 1
            print(f"{path}: {len(sector.systems)} worlds, and {expected} lines with a profile")
        if options.load and len(sector.systems) > 1:
            counts["load as a scenario" if loads_as_it_is(sector) else "LOAD DIFFERENTLY"] += 1
        try:
            runs.append(run_scenario(content, star_map=sector))
            counts["can be flown"] += 1
        except ContentError as error:
            counts["cannot be flown: " + re.sub(r"\d+", "N", str(error).rpartition(": ")[2])[:45]] += 1
    for what, count in counts.items():
        print(f"{count:8,} {what}")
    fly(runs, options.fly, options.bot)


if __name__ == "__main__":
    main()
