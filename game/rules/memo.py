"""Ways to remember answers, for where a `cache` is too slow."""

from collections.abc import Callable
from functools import wraps
from types import MethodType
from typing import TypeVar, cast
from weakref import ref

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """Works out each value when it is first looked up. It is quicker to make and to read than a `cache`."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        value = self[key] = self._work_out(key)
        return value


class MethodMemo(Memo[K, V]):
    """A table that an object keeps of one of its own methods.

    It does not keep the object alive, since the two would be a cycle that only a full collection frees.
    """

    def __init__(self, method: Callable[[K], V]) -> None:
        bound = cast(MethodType, method)
        function, owner = bound.__func__, ref(bound.__self__)
        super().__init__(lambda key: function(owner(), key))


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
