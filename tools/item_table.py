"""Generates the table of what each one-use item is worth: `python -m tools.item_table [ITEM...]`.

The expert flies whole runs. In each of their rounds, every item is tried as if the ship had it.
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


def row_of(item: Item, gained: tuple[float, ...]) -> item_values.Row:
    # The few rounds in which an item saves the ship would otherwise decide its worth by their luck.
    most = sorted(gained)[int(0.98 * (len(gained) - 1))]
    worths = item_values.stopping_values([min(gain, most) for gain in gained], _LONGEST)
    return item_values.Row(price=item.price, worths=[round(worth, 1) for worth in worths])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("items", nargs="*", help="the items to try again; all of them if none is named")
    parser.add_argument("--rounds", type=int, default=600, help="how many rounds to try the items in")
    asked, known = parser.parse_args(), CONTENT.items
    if unknown := [name for name in asked.items if name not in known]:
        parser.error(f"there is no item called {unknown[0]}")
    items = tuple([known[name] for name in asked.items or known])
    sample = [gains(view, items) for view in islice(rounds_of_runs(), asked.rounds)]
    path = Path(item_values.__file__).with_name(item_values.TABLE)
    table = json.loads(path.read_text("utf-8"))
    for item, gained in zip(items, zip(*sample, strict=True), strict=True):
        table[item.name] = row_of(item, gained)
    rows = {name: table[name] | {"price": item.price} for name, item in known.items() if name in table}
    for name, row in rows.items():
        once, held = row["worths"][1], row["worths"][item_values.USUAL_ROUNDS]
        print(f"{name:16} {row['price']:4} credits: {once:4.1f} hull in any round, {held:4.1f} held")
    lines = [f"{json.dumps(name)}: {json.dumps(row)}" for name, row in rows.items()]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
