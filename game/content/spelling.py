"""Matches names as people type them: `Quad Lasers`, `quad_lasers` and `quad-lasers` are one name."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import Generic, TypeVar
from unicodedata import normalize

from game.content.problems import quoted

T = TypeVar("T")

_GAPS = re.compile(r"[\s_\-‐-―'‘’]+")
_LISTED, _EXAMPLES = 24, 8
_COMPARED = 500


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Return a name without its case, gaps and apostrophes."""
    return _GAPS.sub("", normalize("NFKC", name).casefold())


def either(words: Iterable[str], last: str = "or") -> str:
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final


class Index(Generic[T]):
    """Things by name, found however the name is typed. Of two that are spelled alike, the later counts."""

    def __init__(self, named: Iterable[tuple[str, T]] = ()) -> None:
        self._entries = {fold(name): (name, thing) for name, thing in named}
        self._guesses: dict[tuple[str, float], str | None] = {}
        """The answers of `nearest`, kept because an alias can repeat one mistake thousands of times."""

    def add(self, name: str, thing: T) -> None:
        self._entries[fold(name)] = name, thing
        self._guesses.clear()

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._entries

    def get(self, name: str) -> T | None:
        entry = self._entries.get(fold(name))
        return entry[1] if entry else None

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self._entries.values()]

    @property
    def values(self) -> list[T]:
        return [thing for _, thing in self._entries.values()]

    def as_dict(self) -> dict[str, T]:
        return dict(self._entries.values())

    def nearest(self, name: str, cutoff: float = 0.65) -> str | None:
        key = fold(name[:80]), cutoff
        if key not in self._guesses:
            close = get_close_matches(key[0], islice(reversed(self._entries), _COMPARED), 1, cutoff)
            self._guesses[key] = self._entries[close[0]][0] if close else None
        return self._guesses[key]

    def unknown(self, what: str, name: str) -> str:
        """Return the message for a name that is not here."""
        message, nearest = f"unknown {what} {quoted(name)}", self.nearest(name)
        if nearest:
            return f"{message}; did you mean {quoted(nearest)}?"
        names = self.names
        if len(names) > _LISTED:
            return f"{message}; expected one such as {either(names[:_EXAMPLES])}"
        return f"{message}; expected {either(names)}" if names else f"{message}; there is none to name"


def index_of(names: Iterable[str]) -> Index[str]:
    return Index((name, name) for name in names)
