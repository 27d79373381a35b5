"""The problems found in a file, each with its position. This module imports neither pydantic nor PyYAML."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.limits import PROBLEMS

LEGACY_ENCODING = "the file is in a legacy encoding such as Windows-1252, or is not text; save it as UTF-8"


class Position(NamedTuple):
    """A place in a file, counted from 1."""

    line: int
    column: int


def printable(text: str) -> str:
    """Return text with anything that a terminal would act on spelled out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    """Return a user's words in quotes, shortened to fit in a message."""
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    """0, like `column`, where the file could not be opened."""
    column: int
    message: str

    def __str__(self) -> str:
        place = f":{self.line}:{self.column}" if self.line else ""
        return printable(f"{self.file}{place}: {self.message}")


class ContentError(Exception):
    """A file that cannot be used. Its text is the whole message for the user, a line to a problem."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Report:
    """Collects the problems of one file. One that an alias repeats is kept once."""

    def __init__(self, file: str, *, pack: bool = False, strict: bool = False) -> None:
        self.file = file
        self.pack = pack
        """Whether the file is a pack, and so no part of the game's own content."""
        self.strict = strict
        """Whether a scenario that can be played, but has a goal that cannot be met, has a problem."""
        self._found: set[Problem] = set()

    def add(self, position: Position, message: str) -> None:
        self._found.add(Problem(self.file, *position, message))
        if len(self._found) >= PROBLEMS:
            enough = Problem(self.file, *position, f"stopped looking after {PROBLEMS} problems")
            raise ContentError([*sorted(self._found), enough])

    def fatal(self, position: Position, message: str) -> ContentError:
        """Return the error to raise for a problem that stops the reading."""
        return ContentError(sorted({*self._found, Problem(self.file, *position, message)}))

    @property
    def problems(self) -> list[Problem]:
        return sorted(self._found)

    def close(self) -> None:
        """Raise what was found, if anything."""
        if self._found:
            raise ContentError(self.problems)
