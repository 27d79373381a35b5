"""The game's content with 0.1.0's standard rules in place of today's, and the loaders with it already given.

A fight under these rules is played one card a round, with the prompts `speed`, `card` and `act`. The loaders
have the names of those in `tools.builtin`, so a test of those prompts changes only its import.
"""

from functools import partial
from pathlib import Path

from game.content import runs, scenarios
from game.content.layers import FolderLayer
from tools import builtin

LAYER = FolderLayer(Path(__file__).parent / "one_card_layer", "tests/one_card_layer")
CONTENT = builtin.CONTENT.with_layer(LAYER)
ONE_CARD = CONTENT.rules["standard"]

run_scenario = partial(runs.run_scenario, CONTENT)
read_scenario = partial(scenarios.read_scenario, CONTENT)
load_scenario = partial(scenarios.load_scenario, CONTENT)
load_shipped = partial(scenarios.load_shipped, CONTENT)
