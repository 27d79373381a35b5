"""The settings of Python's garbage collector: one for loading and searching, and one for the screens."""

import gc
from functools import cache


def collect_less_often() -> None:
    """Set the collector for this process.

    A search makes many short-lived objects and hardly any cycles, so with the usual thresholds a quarter
    of its time goes on collections that free nothing.
    """
    gc.set_threshold(20_000, 20, 20)


def hold_collections() -> None:
    """Collect nothing until `keep_loaded`. Importing makes next to no garbage."""
    gc.disable()


def keep_loaded() -> None:
    """Leave all that exists by now out of later collections, and let those run."""
    gc.freeze()
    gc.enable()


@cache
def keep_pauses_short() -> None:
    """Make collections small and frequent, so that no key waits long. Only the first call does anything."""
    keep_loaded()
    gc.set_threshold(2_000, 5, 5)
