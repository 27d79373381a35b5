"""Find and store a replay with every star of each shipped scenario: `python -m tools.solve [NAME...]`.

A stored replay that still verifies is left alone. The search is over the true game, and always the same.
Each scenario is also listed in scenarios/editions.txt, which joins it to the stars of its earlier editions.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

import click

from game.ai import autoplay
from game.ai.bots import Bot, make_bot
from game.content.scenarios import shipped_names
from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.dice import Stream
from game.rules.fight.plan_choices import COMMIT, plan_of, steps
from game.rules.game_state import Game
from game.rules.scenario import Scenario
from game.rules.travel.voyage_choice import phase_of
from game.storage.errors import StorageError
from game.storage.playback import played_again
from game.storage.recording import record
from game.storage.replay import Replay
from game.storage.session import Session
from game.storage.verify import verify
from tools.builtin import load_shipped
from tools.challenges import best_style
from tools.keep_saves import list_editions
from tools.puzzles import sure_plans
from tools.styles import Style, changed, habits_for

SOLUTIONS = Path(__file__).parent.parent / "scenarios" / "solutions"

_PRACTICE = 12
_TRIES_A_SEED = 8
_TRIES = 4000
_PUZZLE_TRIES = 200

Line = list[tuple[Game, Choice]]
"""The game at each of the player's prompts, and what was chosen there."""


def flaw(name: str) -> str | None:
    """Why the stored replay is no solution with every star of the scenario as it now is."""
    try:
        replay = Replay.read(SOLUTIONS / f"{name}.replay")
    except StorageError as error:
        return str(error)
    scenario = load_shipped(name)
    if replay.scenario != scenario or scenario.seed not in (None, replay.seed):
        return "The scenario or the rules have changed."
    verdict = verify(replay)
    if verdict.problem or not verdict.last:
        return verdict.problem
    outcome = verdict.last.game.outcome
    return None if outcome and outcome.stars == 1 + len(scenario.bonuses) else "It does not earn every star."


def _play_on(game: Game, choose: Bot) -> tuple[Line, Game]:
    line = []
    while game.outcome is None:
        line.append((game, choice := choose(engine.view(game))))
        game, _ = autoplay.decide(game, choice)
    return line, game


def _merit(game: Game) -> tuple[int, int, int]:
    assert game.outcome
    return game.outcome.stars, game.outcome.score, game.tally.rounds


def _dutiful(seed: str) -> Bot:
    """Return the expert, but taking the first option of every event."""
    expert = make_bot("expert", seed)
    return lambda view: engine.default(view) if phase_of(view) == "story" and not view.fight else expert(view)


def _attempts(scenario: Scenario, seed: str, style: Style) -> Iterator[tuple[Line, Game]]:
    """Yield the style's game or the expert's, and then better ones made by going back to a prompt."""
    chance, habits = Stream.seeded("solve", seed), habits_for(scenario)
    start = autoplay.begin(scenario, seed)[0]
    bots = [style.choose, make_bot("expert", seed), *([_dutiful(seed)] if scenario.plot else [])]
    firsts = [_play_on(start, choose) for choose in bots]
    best, end = max(firsts, key=lambda first: _merit(first[1]))
    while True:
        yield best, end
        cut = chance.d(len(best)) - 1
        game, habit = best[cut][0], chance.pick(list(habits))
        other = changed(style, habit, chance.pick(habits[habit]))
        whim = chance.pick([c for c in engine.choices(game) if c.verb != Verb.JUMP] or [best[cut][1]])
        rest, after = _play_on(autoplay.decide(game, whim)[0], chance.pick([style, other]).choose)
        if _merit(after) >= _merit(end):
            best, end = [*best[:cut], (game, whim), *rest], after


def _replay(scenario: Scenario, seed: str, choices: list[Choice]) -> Replay:
    session = Session.unsaved(scenario, seed)
    for choice in choices:
        session.decide(choice)
    replay = session.replay()
    return replace(replay, recording=record(scenario, played_again(replay)))


def _solve_puzzle(scenario: Scenario) -> Replay | None:
    sure, seed = sure_plans(scenario, _PUZZLE_TRIES)[0], scenario.seed or ""
    fight = autoplay.begin(scenario, seed)[0].fight
    return _replay(scenario, seed, [*steps(plan_of(fight), sure[0]), COMMIT]) if fight and sure else None


def solve(scenario: Scenario) -> Replay | None:
    """On the scenario's own seed or, where it has none, the first of 1, 2, 3... that yields."""
    if scenario.is_puzzle:
        return _solve_puzzle(scenario)
    style, tries = Style() if scenario.plot else best_style(scenario, _PRACTICE), count()
    for seed in [scenario.seed] if scenario.seed else map(str, count(1)):
        for attempt, (line, end) in enumerate(_attempts(scenario, seed, style)):
            if _merit(end)[0] == 1 + len(scenario.bonuses):
                return _replay(scenario, seed, [choice for _, choice in line])
            if next(tries) >= _TRIES:
                return None
            if attempt >= _TRIES_A_SEED and not scenario.seed:
                break
    return None


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(shipped_names()), metavar="[NAME]...")
def main(names: tuple[str, ...]) -> None:
    unsolved = []
    for name in names or shipped_names():
        if flaw(name) is None:
            click.echo(f"{name}: still verifies")
        elif replay := solve(load_shipped(name)):
            SOLUTIONS.mkdir(exist_ok=True)
            replay.write(SOLUTIONS / f"{name}.replay")
            click.echo(f"{name}: solved on seed {replay.seed} in {len(replay.moves)} decisions")
        else:
            unsolved.append(name)
    list_editions()
    if unsolved:
        raise click.ClickException(f"no line with every star found for {', '.join(unsolved)}")


if __name__ == "__main__":
    main()
