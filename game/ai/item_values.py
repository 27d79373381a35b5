"""What it is worth to hold a one-use item, from the table that `python -m tools.item_table` generates.

For each item the table gives its worth with 0, 1, 2 and more rounds of fighting still to come, to a player
who uses it in the first round in which it gains more than it is worth to keep.
"""

import json
from functools import cache
from importlib.resources import files
from statistics import fmean
from typing import TypedDict

from game.rules.abilities import Item

TABLE = "item_values.json"
USUAL_ROUNDS = 12
"""The rounds for which an item is taken to be held in a run. Others turn up, and the ship has little room."""


class Row(TypedDict):
    price: int
    worths: list[float]


@cache
def _table() -> dict[str, Row]:
    table: dict[str, Row] = json.loads((files("game.ai") / TABLE).read_text("utf-8"))
    return table


def _at(row: Row, rounds: float) -> float:
    worths = row["worths"]
    at = min(max(0.0, rounds), len(worths) - 1)
    below = min(int(at), len(worths) - 2)
    return worths[below] + (at - below) * (worths[below + 1] - worths[below])


def holding_value(item: Item, rounds: float = USUAL_ROUNDS) -> float:
    """Return what an item is worth, in points of the ship's own hull, with so many rounds to come.

    One that the table lacks is worth as much for its price as the others are on average.
    """
    table = _table()
    if row := table.get(item.name):
        return _at(row, rounds)
    return item.price * fmean([_at(each, rounds) / each["price"] for each in table.values()])


def stopping_values(gains: list[float], rounds: int) -> list[float]:
    """Return an item's worth with 0 to so many rounds to come, given what it gained in a sample of rounds."""
    worths = [0.0]
    for _ in range(rounds):
        worths.append(fmean([max(gain, worths[-1]) for gain in gains]))
    return worths
