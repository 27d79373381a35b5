"""The options by which `play` and `sim` say which game is to be played."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING, Any, TypeVar

import click

from game.exits import Refused, say
from game.map_command import read_star_map

if TYPE_CHECKING:
    from game.content.content import Content
    from game.rules.scenario import Scenario

F = TypeVar("F", bound=Callable[..., Any])

_RUN_OPTIONS: dict[str, tuple[str, dict[str, Any]]] = {
    "ship": ("--ship", {"metavar": "NAME", "help": "The starting ship of a run."}),
    "difficulty": ("--difficulty", {"metavar": "NAME", "help": "The difficulty of a run."}),
    "level": ("--level", {"metavar": "N", "type": int, "help": "The ladder, from 0 (normal) to 12."}),
    "twists": ("--twist", {"metavar": "NAME", "multiple": True, "help": "A twist. Repeat it for more."}),
    "rules": ("--rules", {"metavar": "NAME", "help": "The rules of a run: standard or classic."}),
    "star_map": ("--map", {"metavar": "FILE", "help": "A sector file to fly the run across."}),
}  # fmt: skip
"""By the keyword that `run_scenario` takes it as, each option's name and settings."""


def game_options(command: F) -> F:
    """Give a command the SCENARIO, the seed and the run's options. It passes them all to `chosen_game`."""
    command = click.option(
        "--date",
        "day",
        metavar="DATE",
        type=click.DateTime(["%Y-%m-%d"]),
        help="With --daily, the run of an earlier date, such as 2026-12-09.",
    )(command)
    command = click.option(
        "--pack", "packs", metavar="FILE", multiple=True, help="A pack to add to the run. Repeat it for more."
    )(command)
    command = click.option("--daily", is_flag=True, help="Today's daily run, by the UTC date.")(command)
    for keyword, (name, settings) in reversed(_RUN_OPTIONS.items()):
        command = click.option(name, keyword, **settings)(command)
    command = click.option("--seed", metavar="S", help="Any text. The same seed deals the same game.")(
        command
    )
    return click.argument("scenario", required=False)(command)


def chosen_content(content: "Content", packs: Sequence[str], game: Mapping[str, Any]) -> "Content":
    """Return the content with the packs of `--pack`. `game` has the other options."""
    if not packs:
        return content
    if game["scenario"] is not None:
        raise click.UsageError(
            "--pack is for the run, so it goes without a SCENARIO. Give one for each file."
        )
    if game["daily"]:
        raise click.UsageError("The daily run is the same for everyone, so it takes no --pack.")
    from game.content.packs import load_packs
    from game.content.problems import ContentError

    try:
        return load_packs(content, packs)
    except ContentError as error:
        raise Refused(str(error)) from error


def chosen_game(
    content: "Content",
    *,
    scenario: str | None = None,
    seed: str | None = None,
    daily: bool = False,
    day: datetime | None = None,
    **run: Any,
) -> "Scenario":
    """Return the scenario that the options ask for. The caller starts it with the seed."""
    from game.content.scenarios import ContentError, load_scenario

    run = {keyword: value for keyword, value in run.items() if value not in (None, ())}
    given = [_RUN_OPTIONS[keyword][0] for keyword in run]
    if day and not daily:
        raise click.UsageError("--date is for the daily run, so it goes with --daily.")
    if scenario is not None and (given or daily):
        raise click.UsageError(f"{[*given, '--daily'][0]} is for the run, so it goes without a SCENARIO.")
    if daily and (given or seed is not None):
        raise click.UsageError(
            f"The daily run is the same for everyone, so it takes no {[*given, '--seed'][0]}."
        )
    if "star_map" in run:
        run["star_map"] = read_star_map(run["star_map"])
    try:
        if scenario is not None:
            return load_scenario(content, scenario)
        from game.content import runs

        game = runs.daily(content, _date(day)).scenario if daily else runs.run_scenario(content, **run)
    except ContentError as error:
        raise (click.UsageError if scenario is None else Refused)(str(error)) from error
    if content.packs and game.rules.name == "classic":
        from game.content.packs import not_classic

        for note in not_classic(content):
            say(str(note))
    return game


def _date(day: datetime | None) -> date:
    today = datetime.now(UTC).date()
    if day and day.date() > today:
        raise click.UsageError(f"The daily run of {day.date()} is not out yet. The UTC date is {today}.")
    return day.date() if day else today
