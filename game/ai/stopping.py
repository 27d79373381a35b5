"""Lets another thread stop a piece of thinking whose answer is no longer wanted."""

from collections.abc import Callable
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

T = TypeVar("T")

_stop: ContextVar[Event | None] = ContextVar("stop", default=None)


class _Stopped(BaseException):
    """Not an `Exception`, so that nothing on the way out takes it for a fault."""


def unless_stopped(stop: Event, job: Callable[[], T]) -> T | None:
    """Do a job, or give it up at its next `checkpoint` once `stop` is set, and return None."""
    token = _stop.set(stop)
    try:
        checkpoint()
        return job()
    except _Stopped:
        return None
    finally:
        _stop.reset(token)


def checkpoint() -> None:
    """Give up the job in hand if it has been stopped. Outside `unless_stopped` it does nothing."""
    if (stop := _stop.get()) and stop.is_set():
        raise _Stopped
