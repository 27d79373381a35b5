"""The game's own content, loaded once for a tool or a test run, and the loaders with it already given."""

from dataclasses import replace
from functools import partial

from game.content import runs, scenarios
from game.content.assets import builtin_content
from game.garbage import collect_less_often

collect_less_often()
CONTENT = builtin_content(cached=False)
"""It is built from the files, so that the tests exercise the builders."""

run_scenario = partial(runs.run_scenario, CONTENT)
read_scenario = partial(scenarios.read_scenario, CONTENT)
load_scenario = partial(scenarios.load_scenario, CONTENT)
load_shipped = partial(scenarios.load_shipped, CONTENT)
shipped_scenarios = partial(scenarios.shipped_scenarios, CONTENT)
folder_scenarios = partial(scenarios.folder_scenarios, CONTENT)


def whole_run(ship=None, difficulty=None, **changes):
    """Return a run that keeps all the content, and is dealt no share. `changes` are made to its campaign."""
    scenario = run_scenario(ship, difficulty)
    return replace(scenario, campaign=replace(scenario.campaign, deal=None, **changes))
