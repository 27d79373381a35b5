"""Ends the app when a signal tells it to."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

_GRACE_SECONDS = 2.0

_over = threading.Event()


def watch(leave: Callable[[], None]) -> None:
    """Call `leave` in the running event loop when it is time to go."""
    loop = asyncio.get_running_loop()

    def go(number: int, frame: FrameType | None) -> None:
        threading.Thread(target=_force_exit, daemon=True).start()

    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            loop.add_signal_handler(number, leave)
            # The loop is woken for `leave` whatever Python's own handler is, and this runs if it is stuck.
            signal.signal(number, go)


@contextmanager
def exit_deadline() -> Iterator[None]:
    """Run the app inside this, so that the process is ended if it is too slow to obey a signal."""
    _over.clear()
    try:
        yield
    finally:
        _over.set()


def _force_exit() -> None:
    """End the process unless the app finishes in time. Every decision is on disk already."""
    if not _over.wait(_GRACE_SECONDS):
        os._exit(0)
