"""Generates the table of what each one-use item is worth: `python -m tools.item_table [--rounds N]`.

The expert flies whole runs. In a sample of their rounds, every item is tried as if the ship had it.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from game.ai import autoplay, expert, item_values
from game.ai.bots import make_bot
from game.ai.fight_payoffs import payoffs_of
from game.ai.planners import ExpertPlanner
from game.rules import engine
from game.rules.abilities import Item
from game.rules.event_log import Log
from game.rules.game_state import Game
from tools.builtin import CONTENT, run_scenario

_LONGEST = 24
"""The most rounds to come that the table has a figure for."""
_EVERY = 2


def rounds_of_runs() -> Iterator[Game]:
    """Yield the view at the start of each round of one run after another, with each ship in turn."""
    starts = CONTENT.run.starts
    for number in count():
        seed, last = f"items {number}", None
        game, _ = autoplay.begin(run_scenario(starts[number % len(starts)].name), seed)
        bot = make_bot("expert", seed)
        while not game.outcome:
            view = engine.view(game)
            if view.fight and view.fight.phase == "plan" and last != (game.tally.fights, view.fight.round):
                last = game.tally.fights, view.fight.round
                yield view.copy()
            autoplay.advance(game, bot(view), Log())


def gains(view: Game, items: tuple[Item, ...]) -> list[float]:
    """Return what each item would gain in a round, or 0 where it is better left alone."""
    assert view.fight
    view.fight.player.items = items
    trials = expert.item_trials(view, ExpertPlanner(view.fight, payoffs_of(view)))
    return [max(0.0, use[1]) if (use := trials.trial(item, 1.0)) else 0.0 for item in items]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300, help="how many rounds to try the items in")
    items, rounds = tuple(CONTENT.run.items.values()), parser.parse_args().rounds
    sample = [gains(view, items) for view in islice(rounds_of_runs(), 0, rounds * _EVERY, _EVERY)]
    rows = []
    for item, gained in zip(items, zip(*sample, strict=True), strict=True):
        # The few rounds in which an item saves the ship would otherwise decide its worth by their luck.
        most = sorted(gained)[int(0.98 * (len(gained) - 1))]
        worths = item_values.stopping_values([min(gain, most) for gain in gained], _LONGEST)
        row = item_values.Row(price=item.price, worths=[round(worth, 1) for worth in worths])
        rows.append(f"{json.dumps(item.name)}: {json.dumps(row)}")
        usual = worths[item_values.USUAL_ROUNDS]
        print(f"{item.name:16} {item.price:4} credits: {worths[1]:4.1f} hull in any round, {usual:4.1f} held")
    path = Path(item_values.__file__).with_name(item_values.TABLE)
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
