"""The base of every changeable piece of game state."""

from typing import Self


class Record:
    """A dataclass whose fields are replaced, never changed in place.

    Fields hold immutable values, or dicts that are treated as such, so a shallow copy is a whole one and
    costs under a microsecond. A record that holds other records extends `copy` to copy them.
    """

    def copy(self) -> Self:
        twin = object.__new__(self.__class__)
        twin.__dict__ = self.__dict__.copy()
        return twin
