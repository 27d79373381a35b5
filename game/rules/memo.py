"""Two ways to remember answers, for where a `cache` is too slow."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """Works out each value when it is first looked up. It is quicker to make and to read than a `cache`."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        value = self[key] = self._work_out(key)
        return value


def remember_last(work_out: Callable[[K], V]) -> Callable[[K], V]:
    """Keep a function's answer while it is asked about the same object, which may be too deep to hash."""
    last: tuple[K, V] | None = None

    @wraps(work_out)
    def answer(key: K) -> V:
        nonlocal last
        if (known := last) is None or known[0] is not key:
            known = last = key, work_out(key)
        return known[1]

    return answer
