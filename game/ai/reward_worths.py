"""What a choice of rewards that is yet to be dealt is worth, from the table of `tools.reward_table`."""

import json
from functools import cache
from importlib.resources import files

TABLE = "reward_worths.json"


@cache
def _table() -> dict[str, float]:
    table: dict[str, float] = json.loads((files("game.ai") / TABLE).read_text("utf-8"))
    return table


def usual_worth(kind: str) -> float:
    """Return the mean value of the best pick, for one of the kinds of reward."""
    return _table()[kind]
