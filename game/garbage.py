"""When Python's garbage collector runs, so that neither a search nor a key waits long for it."""

import gc

_DUE = 2_000
"""How many more objects than at the last collection make another worth its time."""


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


def collect_if_due() -> None:
    """Collect at a moment that is idle, well before the collector would interrupt something."""
    if gc.get_count()[0] > _DUE:
        gc.collect()
