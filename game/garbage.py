"""The settings of Python's garbage collector: one for loading and searching, and one for the screens."""

import gc
from functools import cache


def collect_less_often() -> None:
    """Set the collector for this process.

    A search makes many short-lived objects and hardly any cycles, so with the usual thresholds a quarter
    of its time goes on collections that free nothing.
    """
    gc.set_threshold(20_000, 20, 20)


@cache
def keep_pauses_short() -> None:
    """Set the collector so that no key waits long for it. Only the first call does anything.

    All that has been loaded by now is left out of later collections, which are small and frequent.
    """
    gc.freeze()
    gc.set_threshold(2_000, 5, 5)
