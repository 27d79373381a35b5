"""Show how true the prospects are inside fights.

    python -m tools.fight_chances [--runs 100] [--games 16] [--played 3] [--seed fit] [--jobs 2]

The expert flies fights to their end with new dice. At each round, the share of the prospects that the fight
is expected to leave is set beside the share that it did leave. The fights of runs come from those of
`greedy`, whose weak ships bring the long odds that the expert's own runs lack. Advice reckons
the prospects of a challenge. The debrief plays them out, which is slow and is checked on `--played` games.
"""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from math import fsum, sqrt
from random import Random
from statistics import fmean

from game.ai import autoplay, damage_race, expert, played_chances
from game.ai.bots import make_bot
from game.ai.fight_payoffs import payoffs_of
from game.ai.win_chance import prospects
from game.rules import engine
from game.rules.game_state import Game
from tools.builtin import CONTENT, run_scenario, shipped_scenarios

Flown = tuple[list[float], float]
"""The prospects at each round of a fight, and at its end."""
BANDS = (0.0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.0)
KINDS = ("standard run", "classic run", "standard challenge", "classic challenge", "challenge, played out")


def reckoned(game: Game) -> float:
    return prospects(engine.view(game), beyond=1.0)


def played(game: Game) -> float:
    """Return the prospects that the debrief gives a round which is flown as the expert would."""
    results = played_chances.results(game, expert.plan_or_jump(engine.view(game)), game.tally.decisions)
    return fmean(results) if results else reckoned(game)


def fly(start: Game, seed: str, estimate: Callable[[Game], float] = reckoned) -> Flown:
    """Have the expert finish the fight in hand."""
    game, bot, told = engine.with_new_dice(start, seed), make_bot("expert", seed), dict[int, float]()
    fight = game.fight
    assert fight
    while not fight.ending:
        view = engine.view(game)
        if fight.round not in told:
            told[fight.round] = estimate(game)
        payoffs = payoffs_of(view)
        autoplay.advance(game, bot(view), [])
    left = float(game.outcome.won) if game.outcome else min(1.0, damage_race.worth(fight, payoffs))
    return list(told.values()), left


def fights_of(game: Game) -> list[list[Game]]:
    """Play a game by its defaults, and return the start of each round of each fight."""
    fights: dict[int, dict[int, Game]] = {}
    while not game.outcome and game.tally.decisions < 20_000:
        if game.fight and game.fight.round not in (rounds := fights.setdefault(game.tally.fights, {})):
            rounds[game.fight.round] = game.copy()
        autoplay.advance(game, engine.default(engine.view(game)), [])
    return [list(rounds.values()) for rounds in fights.values()]


def from_run(rules: str, seed: str, number: int) -> list[tuple[str, Flown]]:
    """Fly any one fight of a run, and its last from the start and from the middle."""
    run = CONTENT.classic_run if rules == "classic" else CONTENT.run
    rng = Random(seed := f"{seed}-{number}")
    scenario = run_scenario(rng.choice(run.starts).name, rng.choice(run.difficulties).name, rules=rules)
    fights = fights_of(autoplay.begin(scenario, seed)[0])
    starts = [rng.choice(fights)[0], fights[-1][0], fights[-1][len(fights[-1]) // 2]] if fights else []
    return [(f"{rules} run", fly(start, f"{seed}-{n}")) for n, start in enumerate(starts)]


def from_challenges(seed: str, number: int, play_out: bool = False) -> list[tuple[str, Flown]]:
    """Fly each challenge that opens with a fight."""
    seed = f"{seed}-{number}"
    games = [autoplay.begin(each.scenario, seed)[0] for each in shipped_scenarios() if each.scenario]
    if play_out:
        return [(KINDS[-1], fly(game, seed, played)) for game in games if played_chances.applies(game)]
    return [
        (f"{'standard' if game.rules.stations else 'classic'} challenge", fly(game, seed))
        for game in games
        if game.fight
    ]


def rows(flown: list[Flown]) -> list[tuple[str, int, int, float, float, float]]:
    """Return each band's name, fights, rounds, mean prospects, mean result and its margin of error."""
    found = []
    for low, high in pairwise(BANDS):
        banded = [([p for p in told if low <= p < high or p == high == 1], left) for told, left in flown]
        if banded := [(told, left) for told, left in banded if told]:
            rounds = [(p, left) for told, left in banded for p in told]
            mean, result = (fmean(column) for column in zip(*rounds, strict=True))
            # The rounds of one fight share its result, so they count as one sample.
            error = sqrt(fsum((len(told) * (left - result)) ** 2 for told, left in banded)) / len(rounds)
            found.append((f"{low:.0%} to {high:.0%}", len(banded), len(rounds), mean, result, 2 * error))
    return found


def measure(runs: int, games: int, played_games: int, seed: str, jobs: int) -> list[tuple[str, Flown]]:
    with ProcessPoolExecutor(jobs) as pool:
        work = [
            pool.submit(from_run, rules, seed, n) for rules in ("standard", "classic") for n in range(runs)
        ]
        work += [pool.submit(from_challenges, seed, n) for n in range(games)]
        work += [pool.submit(from_challenges, seed, n, play_out=True) for n in range(played_games)]
        return [each for job in work for each in job.result()]


def table(flown: list[tuple[str, Flown]]) -> str:
    lines = [
        "| Game | Prospects | Fights | Rounds | Mean | At the fight's end |",
        "|---|---|---|---|---|---|",
    ]
    for kind in KINDS:
        for band, fights, rounds, mean, result, error in rows([each for k, each in flown if k == kind]):
            figures = f"{fights:,} | {rounds:,} | {mean:.0%} | {result:.0%} ± {100 * error:.0f}"
            lines.append(f"| {kind} | {band} | {figures} |")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=100, help="runs by each set of rules")
    parser.add_argument("--games", type=int, default=16, help="games of each challenge")
    parser.add_argument("--played", type=int, default=3, help="those in which the chances are played out")
    parser.add_argument("--seed", default="fit")
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    print(table(measure(args.runs, args.games, args.played, args.seed, args.jobs)))


if __name__ == "__main__":
    main()
