"""Leaving when a signal says to."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_GRACE_SECONDS = 2.0

_over = threading.Event()


def watch(leave: Callable[[], None]) -> None:
    """Call `leave` in the running event loop when it is time to go."""

    def go() -> None:
        threading.Thread(target=_insist, daemon=True).start()
        leave()

    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, go)


@contextmanager
def promptly() -> Iterator[None]:
    """Around the app, which has only so long to finish once it is told to go."""
    _over.clear()
    try:
        yield
    finally:
        _over.set()


def _insist() -> None:
    """Every decision is on disk already, so a terminal that takes no more output is not worth waiting for."""
    if not _over.wait(_GRACE_SECONDS):
        os._exit(0)
