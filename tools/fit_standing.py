"""Fit the weights of game/ai/run_win_chance.py to the expert's runs, and show how true its chances are.

    python -m tools.fit_standing [--runs 140] [--seed fit] [--jobs 2]

The table is for the weights now in the code. To judge them, use another seed than they were fitted on.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from statistics import fmean

from game.ai import autoplay
from game.ai.bots import make_bot
from game.ai.run_win_chance import WEIGHTS, chance, features
from game.rules import engine
from game.rules.choice import Verb
from tools.builtin import CONTENT, run_scenario

Facts = dict[str, float]
Sample = tuple[Facts, bool]
_NEVER_HELP = ("hunger", "stranded")
"""These are so rare that a sample can make them look good."""
_LATE_STARTS = (0, 3, 5, 0, 7, 10, 13)
"""The jumps after which the expert takes over."""
BANDS = (0.0, 0.3, 0.5, 0.7, 0.8, 0.9, 1.0)


def samples(seed: str, number: int) -> list[Sample]:
    """How one run stood after each jump, and whether it was won.

    Most runs begin with Enter's choices between the fights, so that weak ships are among the samples.
    Those jumps are left out, since the curve is of the expert's chance.
    """
    ships, seed, seen = CONTENT.run.starts, f"{seed}-{number}", list[Facts]()
    game, _ = autoplay.begin(run_scenario(ships[number % len(ships)].name), seed)
    expert, late = make_bot("expert", seed), _LATE_STARTS[number % len(_LATE_STARTS)]
    while not game.outcome:
        view = engine.view(game)
        choice = expert(view) if game.fight or game.tally.jumps >= late else engine.default(view)
        autoplay.advance(game, choice, [])
        if choice.verb in (Verb.JUMP, Verb.ONWARD) and game.tally.jumps >= late and not game.outcome:
            seen.append(features(engine.view(game)))
    return [(facts, game.outcome.won) for facts in seen]


def fit(data: list[Sample], sweeps: int = 60) -> Facts:
    """Logistic regression, by Newton's step on one centred weight at a time."""
    means = {name: 0.0 if name == "base" else fmean(facts[name] for facts, _ in data) for name in WEIGHTS}
    data = [({name: value - means[name] for name, value in facts.items()}, won) for facts, won in data]
    weights = dict.fromkeys(WEIGHTS, 0.0)
    for _ in range(sweeps):
        for name in weights:
            rows = [(facts[name], won, chance(weights, facts)) for facts, won in data]
            slope = sum(value * (won - p) for value, won, p in rows)
            weights[name] += slope / (1 + sum(value**2 * p * (1 - p) for value, _, p in rows))
            if name in _NEVER_HELP:
                weights[name] = min(0.0, weights[name])
    weights["base"] -= sum(weights[name] * mean for name, mean in means.items())
    return {name: round(weight, 2) for name, weight in weights.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=140)
    parser.add_argument("--seed", default="fit")
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        runs = pool.map(samples, [args.seed] * args.runs, range(args.runs), chunksize=5)
        data = [sample for run in runs for sample in run]
    print(f"WEIGHTS = {fit(data)}\n\n| Prospects | Jumps | Mean | Runs then won |\n|---|---|---|---|")
    told = [(chance(WEIGHTS, facts), won) for facts, won in data]
    for low, high in pairwise(BANDS):
        if band := [(p, won) for p, won in told if low < p <= high]:
            mean, won = (fmean(column) for column in zip(*band, strict=True))
            print(f"| {low:.0%} to {high:.0%} | {len(band):,} | {mean:.0%} | {won:.0%} |")


if __name__ == "__main__":
    main()
