"""The content of a run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Campaign:
    difficulty: str
