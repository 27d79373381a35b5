"""The balance tables: the fight's, the run's, the ships', the ladder's, and what is taken.

    python -m tools.balance [--runs 10] [--expert 100] [--only NAME]... [--seed ledger] [--jobs 2]

Every table needs the free expert. `--only` picks the other bots by the start of their names.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from game.content.runs import ships_of
from tools.balance_bots import BUILDS, HABITS
from tools.balance_runs import Played, play
from tools.balance_targets import (
    Results,
    Row,
    fight_targets,
    ladder_targets,
    run_targets,
    share,
    ship_targets,
    wins,
)
from tools.builtin import CONTENT, run_scenario

LADDER = [level.name for level in CONTENT.run.ladder]
_SETTINGS = ("easy", "hard", "classic", *(f"level {number}" for number in range(1, len(LADDER) + 1)))
_QUICK = ("greedy", "random")
OTHERS = (*HABITS, *_QUICK, *(f"expert on {setting}" for setting in _SETTINGS))


def play_numbered(trial: str, seed: str, number: int) -> Played:
    """Play one run of a trial. The ships take turns, but a build has the ship that suits it."""
    bot, _, setting = trial.partition(" on ")
    ships = ships_of(CONTENT, "classic" if setting == "classic" else "standard")
    build = BUILDS.get(bot.removeprefix("build: "), {})
    return play(bot, build.get("ship", ships[number % len(ships)]), setting or None, f"{seed}-{number}")


def measure(counts: dict[str, int], seed: str, jobs: int) -> Results:
    """Play so many runs of each trial, all on the same seeds."""
    games = [(trial, seed, number) for trial, count in counts.items() for number in range(count)]
    results: Results = {trial: [] for trial in counts}
    with ProcessPoolExecutor(jobs) as pool:
        runs = pool.map(play_numbered, *zip(*games, strict=True), chunksize=2)
        for done, (game, played) in enumerate(zip(games, runs, strict=True), 1):
            results[game[0]].append(played)
            if sys.stderr.isatty():
                print(f"\r{done} of {len(games)} runs", end="", file=sys.stderr)
    return results


def markdown(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


def _targets(rows: list[Row]) -> str:
    return markdown(
        ("Measure", "Target", "Measured", "Met"), [(*row[:3], "yes" if row[3] else "NO") for row in rows]
    )


def _shares(counts: Counter[str], whole: int) -> str:
    return ", ".join(f"{name.replace('_', ' ')} {count / whole:.0%}" for name, count in counts.most_common())


def _course(expert: list[Played]) -> str:
    """Say how the expert's runs go, and what it does in their rounds."""
    won, count = [run for run in expert if run.won] or expert, len(expert)
    fights = [fight for run in won for fight in run.fights]
    rounds = sum((run.rounds for run in expert), Counter[str]())
    uses = Counter({use: n for use, n in rounds.items() if use not in ("all", "dull", "lower helm")})
    return "\n\n".join(
        (
            f"A run that the expert wins has {fmean(run.jumps for run in won):.1f} jumps, "
            f"{len(fights) / len(won):.1f} fights and {sum(f.rounds for f in fights) / len(won):.0f} rounds. "
            f"Its fights: {_shares(Counter(fight.kind for fight in fights), len(fights))}.",
            f"Its runs end: {_shares(Counter(run.reason for run in expert), count)}. "
            f"They are lost in {_shares(Counter(f'stage {r.stage}' for r in expert if not r.won), count)}. "
            f"They have {_shares(Counter(use for run in expert for use in run.used), count)}.",
            f"Its shots hit {sum(r.hits for r in expert) / sum(r.shots for r in expert):.0%}. "
            f"Of its rounds: {_shares(uses, rounds['all'])}.",
        )
    )


def _picks(expert: list[Played], names: Iterable[str]) -> list[tuple[str, ...]]:
    rows = []
    for name in names:
        offered = [run for run in expert if name in run.offered]
        taken = [run for run in offered if name in run.taken]
        often = share(name in run.taken for run in offered)
        rows.append((often, name, str(len(offered)), f"{wins(taken):.0%}" if taken else ""))
    return [(name, offered, f"{often:.0%}", won) for often, name, offered, won in sorted(rows, reverse=True)]


def report(results: Results) -> str:
    campaign, expert = run_scenario().campaign, results["expert"]
    assert campaign
    kinds = {
        "Part": campaign.parts | campaign.rare_parts,
        "Upgrade": campaign.upgrade,
        "Talent": campaign.talents,
        "Mark": [name for name, mark in campaign.marks.items() if not mark.harmful],
        "Item": campaign.items,
    }
    picks = [
        markdown((kind, "Runs that offered it", "Taken", "Won with it"), _picks(expert, names))
        for kind, names in kinds.items()
    ]
    tables = (
        fight_targets(results),
        run_targets(results),
        ship_targets(expert),
        ladder_targets(results, LADDER),
    )
    return "\n\n".join((*map(_targets, filter(None, tables)), _course(expert), *picks))


def main() -> None:
    parser = argparse.ArgumentParser(description="Print the balance tables.")
    parser.add_argument("--runs", type=int, default=10, help="the runs of each other bot and each level")
    parser.add_argument(
        "--expert", type=int, default=100, help="the runs of the free expert, greedy and random"
    )
    parser.add_argument("--only", action="append", help=f"the start of any of: {', '.join(OTHERS)}")
    parser.add_argument("--seed", default="ledger", help="the family of seeds; tune on another")
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    others = [name for name in OTHERS if name.startswith(tuple(args.only or [""]))]
    counts = {name: args.expert if name in ("expert", *_QUICK) else args.runs for name in ("expert", *others)}
    print(report(measure(counts, args.seed, args.jobs)))


if __name__ == "__main__":
    main()
