"""The setting of Python's garbage collector under which a search runs best."""

import gc


def collect_less_often() -> None:
    """Set the collector for this process.

    A search makes many short-lived objects and hardly any cycles, so with the usual thresholds a quarter
    of its time goes on collections that free nothing.
    """
    gc.set_threshold(20_000, 20, 20)
