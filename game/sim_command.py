"""The work of the `sim` command: the checks of its options, its progress bar, and what it writes."""

import json
import os
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import click

from game import sim
from game.ai.bots import BOTS
from game.content.scenarios import named_as_scenario
from game.exits import Interrupted, Refused, say
from game.protocol.channel import Channel
from game.storage.errors import cause
from game.storage.user_text import printable
from game.streams import dumb_terminal


def check_bots(*names: str | None) -> None:
    for name in names:
        if name not in (None, sim.STDIO, *BOTS):
            raise click.UsageError(f'There is no bot "{name}". The bots are {", ".join(BOTS)} and stdio.')


def check_events(events: str, bots: Collection[str | None], source: str | None) -> None:
    """Refuse a value of `--events` that is empty, or that would overwrite the protocol or a scenario."""
    if not events:
        raise click.UsageError("--events needs a file, or - for standard output.")
    if events == "-":
        if sim.STDIO in bots:
            raise click.UsageError(
                "The stdio bot keeps standard output for the protocol; give --events a file."
            )
    elif named_as_scenario(events) or (source and os.path.realpath(events) == os.path.realpath(source)):
        raise click.UsageError(
            f"--events names a file to write, and {events} is the name of a scenario. Try events.jsonl."
        )


@contextmanager
def _event_file(path: str | None) -> Iterator[Callable[[str], object]]:
    if path is None or path == "-":
        yield sys.stdout.write if path else len
        return
    try:
        with Path(path).open("w", encoding="utf-8", newline="\n") as file:
            yield file.write
    except OSError as error:
        raise Refused(f"Cannot write the events to {path}: {cause(error)}.") from error


def play_all(plan: sim.Plan, jobs: int, events: str | None, *, as_json: bool) -> None:
    """Play the games and print their summary. An interruption still prints that of the finished ones."""
    stdio = sim.STDIO in (plan.bot, plan.fights)
    output_taken = stdio or events == "-"
    results, totals = sim.by_stdio(plan, Channel()) if stdio else sim.by_bot(plan, jobs), sim.Totals()

    def print_summary() -> None:
        summary = json.dumps(totals.summary(plan)) if as_json else printable(totals.text(plan))
        click.echo(summary, err=output_taken)

    try:
        with ExitStack() as stack:
            write = stack.enter_context(_event_file(events))
            stack.enter_context(closing(results))
            hidden = output_taken or dumb_terminal() or not sys.stderr.isatty()
            bar = click.progressbar(results, plan.games, show_pos=True, hidden=hidden, file=sys.stderr)
            for played in stack.enter_context(bar):
                write(played.events)
                totals.add(played)
    except Interrupted:
        say(f"Stopped after {totals.games} of {plan.games} games.")
        print_summary()
        raise
    print_summary()
