"""How a command ends: on a signal, a closed pipe or terminal, a bad file, or a crash."""

import errno
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import StringIO
from types import FrameType

import click

from game import streams
from game.storage.errors import BadName, StorageError
from game.storage.user_text import printable

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_HUNG_UP = (errno.EPIPE, errno.EIO, errno.ECONNRESET)


class Refused(Exception):
    """Ends the command with its text and the status 1."""


class Interrupted(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.number = number


def say(text: str) -> None:
    """On standard error, which may be gone."""
    with suppress(OSError):
        print(printable(text), file=sys.stderr, flush=True)


def _interrupt(number: int, frame: FrameType | None) -> None:
    raise Interrupted(number)


@contextmanager
def _signals_raised() -> Iterator[None]:
    """One that is ignored, as under `nohup`, stays so."""
    caught = [number for number in _SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, _interrupt) for number in caught}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def status_of(command: Callable[[], int | None], report_crash: Callable[[BaseException], str]) -> int:
    """Run a command, and turn every way in which it can end into an exit status."""
    streams.prepare()
    try:
        with _signals_raised():
            status = command()
            sys.stdout.flush()
        return status or 0
    except Interrupted as interruption:
        return 128 + interruption.number
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        shown = StringIO()
        error.show(shown)
        say(shown.getvalue().rstrip())
        return error.exit_code
    except (Refused, StorageError) as error:
        say(str(error))
        return 2 if isinstance(error, BadName) else 1
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _HUNG_UP and not error.filename:
            return 0
        full = isinstance(error, OSError) and error.errno == errno.ENOSPC
        say("Cannot write the output: no space left on device." if full else report_crash(error))
        return 1
    finally:
        streams.drop_unwritten()
