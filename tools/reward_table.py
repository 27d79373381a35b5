"""Generate the table of what each kind of reward is worth, by dealing it to ships in the expert's runs.

python -m tools.reward_table [--runs 10] [--seed rewards]
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from game.ai import reward_worths
from game.ai.run_values import RunValues
from game.ai.trade_values import TradeValues
from game.rules import engine
from game.rules.choice import Verb
from game.rules.game_state import Game
from game.rules.run import rewards
from game.rules.run.pursuit import run_of
from tools.balance_runs import play
from tools.builtin import CONTENT

_EVERY = 4
"""The ship is tried after every so many jumps."""


def best_pick(game: Game, kind: str) -> float:
    """Deal a kind of reward to a copy of a game, and return the value of the best."""
    game = game.copy()
    run = run_of(game)
    run.prizes, run.owed = (), ()
    rewards.deal(game, kind)
    view = engine.view(game)
    return max(TradeValues(RunValues(view), engine.offer(view)).worths().values())


def measure(runs: int, seed: str) -> dict[str, float]:
    found, starts = defaultdict(list), CONTENT.run.starts

    def watch(game, choice, log):
        if choice.verb is Verb.JUMP and game.tally.jumps % _EVERY == 1 and not (game.fight or game.outcome):
            for kind in rewards.KINDS:
                found[kind].append(best_pick(game, kind))

    for number in range(runs):
        play("expert", starts[number % len(starts)].name, None, f"{seed}-{number}", watch)
    return {kind: round(fmean(worths), 3) for kind, worths in found.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--seed", default="rewards")
    args = parser.parse_args()
    text = json.dumps(measure(args.runs, args.seed), indent=1) + "\n"
    (Path(reward_worths.__file__).parent / reward_worths.TABLE).write_text(text, "utf-8")
    print(text)


if __name__ == "__main__":
    main()
