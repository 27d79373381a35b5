"""The commands. Each imports what it needs when it runs, so that the title screen starts fast."""

import json
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from game.exits import Interrupted, Refused, say, status_of
from game.garbage import collect_less_often, hold_collections
from game.map_command import map_command
from game.run_options import chosen_content, chosen_game, game_options
from game.storage.saves import Saves
from game.storage.user_text import clean_seed, printable
from game.streams import dumb_terminal

if TYPE_CHECKING:
    from game.content.content import Content
    from game.storage.session import Session

F = TypeVar("F", bound=Callable[..., Any])


@dataclass
class Home:
    """The saves folder, which may be named before or after the command, and the game's content."""

    folder: Path | None = None

    @cached_property
    def saves(self) -> Saves:
        return Saves(self.folder)

    @cached_property
    def content(self) -> "Content":
        from game.content.assets import builtin_content

        return builtin_content()


def _remember_folder(context: click.Context, parameter: click.Parameter, folder: str | None) -> None:
    if folder == "":
        raise click.BadParameter("it is empty; name a folder, or leave the option out.")
    if folder:
        context.obj.folder = Path(folder)


_saves_option = click.option(
    "--saves",
    metavar="DIR",
    type=click.Path(readable=False),
    callback=_remember_folder,
    expose_value=False,
    help="The saves folder. BULKRUNNER_SAVES also sets it.",
)


def _front_options(command: F) -> F:
    command = click.option("--json", "as_json", is_flag=True, help="Speak the JSON protocol.")(command)
    return click.option("--plain", is_flag=True, help="Lines of text with numbered choices.")(command)


def _need_terminal(instead: str) -> None:
    if dumb_terminal():
        raise click.UsageError(f"The screens cannot be drawn where TERM is dumb. Use {instead}.")
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise click.UsageError(f"The screens need a terminal. Without one, use {instead}.")


def _play(
    saves: Saves, begin: Callable[[], "Session"], plain: bool, as_json: bool, content: "Content | None" = None
) -> int:
    if plain and as_json:
        raise click.UsageError("Choose one of --plain and --json.")
    if not (plain or as_json or dumb_terminal()):
        _need_terminal("--plain or --json")
        from game.ui import app

        return app.run(saves.folder, session=begin(), content=content)
    session = begin()
    try:
        with closing(session), suppress(Interrupted):
            if as_json:
                from game.protocol import json_loop as protocol
                from game.protocol.channel import Channel

                protocol.play(session, Channel())
            else:
                from game.content.assets import builtin_content
                from game.logbook.news import news_of
                from game.plain.text_loop import play

                def load() -> "Content":
                    return content or builtin_content()

                play(session, load, lambda entry: news_of(entry, saves, load()))
    finally:
        if session.trouble:
            say("The latest decisions of this game could not be saved.")
    return 0


def _latest_or_new(home: Home) -> "Session":
    """What stands in for the title screen in plain play."""
    saves = home.saves
    if not saves.latest():
        return saves.start(chosen_game(home.content))
    session = saves.resume()
    session.notices.append(f'This is your saved game "{session.slot}". `bulkrunner play` starts a new run.')
    return session


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="bulkrunner")
@_saves_option
@click.pass_context
def bulkrunner(context: click.Context) -> int:
    """A roguelike of space combat. Without a command, the title screen opens."""
    if context.invoked_subcommand:
        return 0
    if dumb_terminal():
        return _play(context.obj.saves, lambda: _latest_or_new(context.obj), plain=True, as_json=False)
    _need_terminal("`bulkrunner play --plain` or `bulkrunner play --json`")
    hold_collections()
    from game.ui import app

    return app.run(context.obj.saves.folder)


@bulkrunner.command()
@game_options
@click.option("--slot", metavar="NAME", help="The name of the save. A taken one is refused.")
@_front_options
@_saves_option
@click.pass_obj
def play(home: Home, /, seed: str | None, slot: str | None, plain: bool, as_json: bool, **game: Any) -> int:
    """Start a run, or SCENARIO: a file, or the name of a shipped challenge."""

    def begin() -> "Session":
        content = chosen_content(home.content, game.pop("packs"), game)
        return home.saves.start(chosen_game(content, seed=seed, **game), seed, slot)

    return _play(home.saves, begin, plain, as_json, home.content)


@bulkrunner.command()
@click.argument("name", required=False)
@_front_options
@_saves_option
@click.pass_obj
def resume(home: Home, name: str | None, plain: bool, as_json: bool) -> int:
    """Go on with the saved game NAME, or with the latest."""
    return _play(home.saves, lambda: home.saves.resume(name), plain, as_json)


_CHAPTERS = ("ships", "deeds", "cards", "talents", "parts", "enemies", "dailies")


@bulkrunner.command()
@click.argument(
    "chapters", metavar="[CHAPTER]...", nargs=-1, type=click.Choice(_CHAPTERS, case_sensitive=False)
)
@_saves_option
@click.pass_obj
def logbook(home: Home, chapters: tuple[str, ...]) -> None:
    """Print the logbook, or some of: ships, deeds, cards, talents, parts, enemies, dailies."""
    from game.logbook import printout
    from game.logbook.chapters import Logbook
    from game.logbook.progress import Progress

    book = Logbook(Progress.read(home.saves, home.content))
    click.echo(printable("\n".join(printout.lines(book, [name.title() for name in chapters])).strip()))


@bulkrunner.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--fingerprint", is_flag=True, help="Print the fingerprint of each good file.")
@_saves_option
@click.pass_obj
def check(home: Home, files: tuple[str, ...], fingerprint: bool) -> int:
    """Report every problem in scenarios and packs. Each pack is checked with the good ones before it."""
    from game.check_command import check_files

    return check_files(home.content, files, with_fingerprint=fingerprint)


@bulkrunner.command()
@_saves_option
@click.pass_obj
def schema(home: Home) -> None:
    """Print the JSON Schema of scenario and pack files."""
    from game.content import scenarios

    click.echo(json.dumps(scenarios.schema(home.content), indent=2))


bulkrunner.add_command(_saves_option(map_command))


@bulkrunner.command()
@game_options
@click.option(
    "--bot",
    metavar="B",
    default="greedy",
    help="random, naive, greedy (the default), myopic, expert or stdio.",
)
@click.option("--fights", metavar="B", help="Another bot, for the decisions inside fights.")
@click.option("--games", metavar="N", type=click.IntRange(1, 10**9), default=100, show_default=True)
@click.option("--jobs", metavar="N", type=click.IntRange(1, 256), default=1, help="Processes to play in.")
@click.option("--json", "as_json", is_flag=True, help="Print the summary as one JSON object.")
@click.option(
    "--events",
    metavar="FILE",
    type=click.Path(readable=False, allow_dash=True),
    help="Write every event here; - is standard output.",
)
@_saves_option
@click.pass_obj
def sim(
    home: Home,
    /,
    bot: str,
    fights: str | None,
    games: int,
    seed: str | None,
    jobs: int,
    as_json: bool,
    events: str | None,
    **game: Any,
) -> None:
    """Have a bot play the run, or SCENARIO, many times. Nothing is saved."""
    from game import sim_command
    from game.sim import Plan

    sim_command.check_bots(bot, fights)
    if events is not None:
        sim_command.check_events(events, (bot, fights), game["scenario"])
    content = chosen_content(home.content, game.pop("packs"), game)
    scenario = chosen_game(content, seed=seed, **game)
    seed = clean_seed((scenario.seed or "sim") if seed is None else seed)
    plan = Plan(scenario, bot, seed, games, events is not None, fights, content.packs)
    sim_command.play_all(plan, jobs, events, as_json=as_json)


@bulkrunner.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--verify", is_flag=True, help="Play it without screens, and name the first decision that differs."
)
@click.option("--debrief", is_flag=True, help="Print why it was won or lost, and its turning points.")
@_saves_option
@click.pass_obj
def replay(home: Home, file: Path, verify: bool, debrief: bool) -> int:
    """Step forward and back through a replay."""
    from game.storage import verify as checking
    from game.storage.playback import Playback
    from game.storage.replay import Replay

    if verify and debrief:
        raise click.UsageError("Choose one of --verify and --debrief.")
    recorded = Replay.read(file)
    if debrief:
        from game.plain.reading import debrief_of

        lines = debrief_of(Playback(recorded), lambda progress: click.echo(progress, err=True))
        click.echo(printable("\n".join(lines)))
        return 0
    if not verify:
        playback = Playback(recorded)
        _need_terminal("--verify or --debrief")
        from game.ui import app

        return app.run(home.saves.folder, replay=playback)
    verdict = checking.verify(recorded)
    if verdict.problem:
        raise Refused(checking.verdict_text(recorded, verdict))
    click.echo(checking.verdict_text(recorded, verdict))
    if notice := checking.notice(home.content, recorded, home.saves.folder / "scenarios"):
        click.echo(notice)
    return 0


def main(arguments: list[str] | None = None) -> int:
    collect_less_often()
    home = Home()

    def run() -> int | None:
        given = sys.argv[1:] if arguments is None else list(arguments)
        with bulkrunner.make_context("bulkrunner", given, obj=home) as context:
            status: int | None = bulkrunner.invoke(context)
        return status

    return status_of(run, lambda error: home.saves.report_crash(error))
