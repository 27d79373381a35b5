"""Tables that fill themselves in."""

from collections.abc import Callable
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
