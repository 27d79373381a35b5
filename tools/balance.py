"""The table of the run: how the bots fare in it, and how often each part and talent is taken and wins.

python -m tools.balance [--runs 200] [--seed table] [--jobs 2]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from game.sim import wilson
from tools.balance_runs import ONE_SIDED, Played, play
from tools.builtin import CONTENT, run_scenario

Trial = tuple[str, str]
"""A bot and a difficulty."""
Results = dict[Trial, list[Played]]

USES = ("long jump", "early jump")
_OPENING = 3


def measure(runs: int, seed: str, jobs: int) -> Results:
    """Each bot gets `runs` at each of its difficulties, on the same seeds, shared among the ships."""
    ships, normal = [ship.name for ship in CONTENT.run.starts], CONTENT.run.settings.difficulty
    counts = {(bot, normal): runs for bot in ("expert", *ONE_SIDED, "greedy", "random")}
    counts |= {
        (bot, level.name): runs
        for level in CONTENT.run.difficulties
        if level.name != normal
        for bot in ("expert", "greedy")
    }
    games = [
        (bot, ships[number % len(ships)], level, f"{seed}-{number}")
        for (bot, level), count in counts.items()
        for number in range(count)
    ]
    results: Results = {trial: [] for trial in counts}
    with ProcessPoolExecutor(jobs) as pool:
        for done, (game, played) in enumerate(
            zip(games, pool.map(play, *zip(*games, strict=True), chunksize=5), strict=True)
        ):
            results[game[0], game[2]].append(played)
            if sys.stderr.isatty():
                print(f"\r{done + 1} of {len(games)} runs", end="", file=sys.stderr)
    return results


def share(runs: Iterable[Played], test: Callable[[Played], bool] = lambda run: run.won) -> float:
    return fmean([test(run) for run in runs] or [0.0])


def rate(runs: Sequence[Played]) -> str:
    low, high = wilson(sum(run.won for run in runs), len(runs))
    return f"{share(runs):.1%} ({low:.0%} to {high:.0%}; {len(runs):,} runs)"


def targets(results: Results) -> list[tuple[str, str, str, bool]]:
    """Each measure, its target, what was measured, and whether that meets the target."""
    normal = CONTENT.run.settings.difficulty
    random, greedy, expert = (results[bot, normal] for bot in ("random", "greedy", "expert"))
    rows = [
        ("Runs won by `random`", "1% at most", rate(random), share(random) <= 0.01),
        ("Runs won by `greedy`", "10 to 25%", rate(greedy), 0.1 <= share(greedy) <= 0.25),
        ("Runs won by `expert`", "60% or more", rate(expert), share(expert) >= 0.6),
    ]
    for bot in ONE_SIDED:
        runs = results[bot, normal]
        name = "A bot that always flees"
        if bot != "fleeing":
            name = f"A bot that stacks {bot} (ends with {fmean(run.defences[bot] for run in runs):.1f})"
        rows.append((name, "no better than `expert`", rate(runs), share(runs) <= share(expert)))
    early = share(expert, lambda run: not run.won and run.fights <= _OPENING)
    hits = sum(run.hits for run in expert) / sum(run.shots for run in expert)
    rows += [
        ("`expert` runs lost in the first three fights", "3% at most", f"{early:.1%}", early <= 0.03),
        ("`expert`'s shots that hit", "55 to 75%", f"{hits:.1%}", 0.55 <= hits <= 0.75),
    ]
    for use in USES:
        often = fmean(use in run.used for run in expert)
        rows.append((f"`expert` runs with: {use}", "10% or more", f"{often:.1%}", often >= 0.1))
    for bot in ("expert", "greedy"):
        levels = {level.name: share(results[bot, level.name]) for level in CONTENT.run.difficulties}
        rates = list(levels.values())
        measured = " / ".join(f"{won:.1%}" for won in rates)
        rows.append(
            (f"`{bot}` on {' / '.join(levels)}", "in order", measured, rates == sorted(rates, reverse=True))
        )
    return rows


def picks(expert: list[Played], names: Iterable[str]) -> list[tuple[str, ...]]:
    rows = []
    for name in names:
        offered = [run for run in expert if name in run.offered]
        taken = [run for run in offered if name in run.taken]
        won = f"{share(taken):.0%}" if taken else ""
        rows.append((len(taken) / (len(offered) or 1), name, str(len(offered)), won))
    return [(name, offered, f"{often:.0%}", won) for often, name, offered, won in sorted(rows, reverse=True)]


def markdown(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


def report(results: Results) -> str:
    campaign, normal = run_scenario().campaign, CONTENT.run.settings.difficulty
    assert campaign
    expert, parts = results["expert", normal], campaign.parts | campaign.rare_parts
    rows = [(name, target, found, "yes" if met else "NO") for name, target, found, met in targets(results)]
    sections = [markdown(("Measure", "Target", "Measured", "Met"), rows)]
    for bot in ("expert", "greedy"):
        runs = results[bot, normal]
        won = [run for run in runs if run.won]
        endings = Counter(run.reason for run in runs).most_common()
        sectors = sorted(Counter(run.sector for run in runs if not run.won).items())
        opening = f"`{bot}` wins no run."
        if won:
            jumps, fights = fmean(run.jumps for run in won), fmean(run.fights for run in won)
            opening = f"A run that `{bot}` wins has {jumps:.1f} jumps and {fights:.1f} fights."
        sections.append(
            f"{opening} Its runs end: "
            + ", ".join(f"{reason.replace('_', ' ')} {count / len(runs):.1%}" for reason, count in endings)
            + ". It loses "
            + ", ".join(f"{count / len(runs):.0%} in sector {sector}" for sector, count in sectors)
            + "."
        )
    kinds = {
        "Weapon": [name for name, part in parts.items() if part.weapon],
        "Other part": [name for name, part in parts.items() if not part.weapon],
        "Talent": list(campaign.talents),
    }
    for kind, names in kinds.items():
        sections.append(
            markdown((kind, "Runs that offered it", "Taken", "Won with it"), picks(expert, names))
        )
    return "\n\n".join(sections)


def main() -> None:
    parser = argparse.ArgumentParser(description="Print the balance table.")
    parser.add_argument("--runs", type=int, default=200, help="the least runs behind any win rate")
    parser.add_argument("--seed", default="table", help="the family of seeds; tune on another")
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    print(report(measure(args.runs, args.seed, args.jobs)))


if __name__ == "__main__":
    main()
