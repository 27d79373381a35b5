"""Leaving when told to from outside: by a signal, or by a terminal that has gone."""

import asyncio
import os
import select
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

_GRACE_SECONDS = 2.0

_over = threading.Event()


def watch(leave: Callable[[], None]) -> None:
    """Call `leave` in the running event loop when it is time to go."""
    if sys.platform == "win32":
        return
    loop = asyncio.get_running_loop()

    def go() -> None:
        threading.Thread(target=_insist, daemon=True).start()
        leave()

    def await_hangup() -> None:
        poll = select.poll()
        poll.register(0, 0)
        if any(events & select.POLLHUP for _, events in poll.poll()):
            _write_nowhere()
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(go)

    _over.clear()
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        loop.add_signal_handler(number, go)
    threading.Thread(target=await_hangup, daemon=True).start()


def done() -> None:
    """The app has let go of the terminal."""
    _over.set()


def _write_nowhere() -> None:
    """Textual's writer would die on a closed terminal, and the app then wait for it."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)


def _insist() -> None:
    """Every decision is on disk already, so a terminal that takes no more output is not worth waiting for."""
    if not _over.wait(_GRACE_SECONDS):
        os._exit(0)
