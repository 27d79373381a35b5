"""How long the opponents, the expert, advice and the debrief think: `python -m tools.bench_ai`."""

from collections import defaultdict
from statistics import median
from time import process_time

from game.ai import autoplay, decision_review, opponents
from game.ai.adviser import advise
from game.ai.bots import make_bot
from game.content.scenarios import shipped_names
from game.rules import engine
from game.rules.game_state import View
from game.rules.queries.about_plan import is_decision
from game.rules.scenario import Scenario
from game.words.advice import explain
from tools.builtin import CONTENT, load_scenario, run_scenario
from tools.odd_scenarios import odd_scenario

RUNS = 4
"""In each starting ship."""
ADVISED = 10
"""Advice is timed at one decision in so many."""
VAST = 40
"""Files that go up to the limits. Advice is timed at their first prompts."""
_PROMPTS = 4

Times = dict[str, list[float]]


def timed(times: Times, name: str, work, *args):
    start = process_time()
    result = work(*args)
    times[name].append(process_time() - start)
    return result


def counsel(view: View) -> None:
    explain(view, advise(view))


def sample(scenario: Scenario, times: Times) -> None:
    game, _ = autoplay.begin(scenario, "bench")
    for _ in range(_PROMPTS):
        if game.outcome:
            return
        view = engine.view(game)
        timed(times, "Advice on a vast scenario", counsel, view)
        given = advise(view, effort=1)
        option = given.rated[0].option
        if view.fight and not (given.samples or option):
            # The enemies of such a fight can be very slow over their own turns.
            return
        for step in option.steps if option else (given.best,):
            autoplay.advance(game, step, [])


def play(scenario: Scenario, seed: str, times: Times) -> None:
    game, log = engine.new_game(scenario, seed)
    own: Times = defaultdict(list)
    prompts, bot = [], make_bot("expert", seed)
    while not game.outcome:
        if engine.decider(game):
            choice = timed(times, "An enemy's decision", opponents.choose, engine.fight_view(game))
        else:
            choice = timed(own, "expert", bot, engine.view(game))
            prompts.append((game.copy(), choice))
        engine.step(game, choice, log)
    decisions = [prompt for prompt in prompts if is_decision(*prompt)]
    for before, _ in decisions[::ADVISED]:
        timed(times, "Advice", counsel, engine.view(before))
    if scenario.campaign:
        times["The expert's decisions in a run"].append(sum(own["expert"]))
        afters = [*(before for before, _ in prompts[1:]), game]
        for index, (prompt, after) in enumerate(zip(prompts, afters, strict=True)):
            if is_decision(*prompt):
                timed(own, "debrief", decision_review.weigh, index, *prompt, after)
        times["The debrief of such a run"].append(sum(own["debrief"]))


def main() -> None:
    times: Times = defaultdict(list)
    scenarios = [
        *(run_scenario(ship.name) for ship in CONTENT.run.starts),
        *map(load_scenario, shipped_names()),
    ]
    for scenario in scenarios:
        for number in range(RUNS):
            play(scenario, f"bench-{number}", times)
    for number in range(VAST):
        sample(odd_scenario(number, vast=True), times)
    print("| Thinking | Timed | Median | Longest |\n|---|---|---|---|")
    for name, seconds in times.items():
        usual, longest = median(seconds) * 1000, max(seconds) * 1000
        print(f"| {name} | {len(seconds):,} | {usual:,.2f} ms | {longest:,.0f} ms |")


if __name__ == "__main__":
    main()
