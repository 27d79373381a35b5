"""What the logbook keeps of one run, beside its result."""

from dataclasses import dataclass, field
from typing import Any

from game.storage import kinds


@dataclass
class Facts:
    figures: dict[str, int] = field(default_factory=dict)
    """By the names in `rules/run/deeds.py`. One that the run has not earned is left out."""
    marks: list[str] = field(default_factory=list)
    """Those that were in the deck at any time; below, the same for talents, and for parts and items."""
    talents: list[str] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)
    met: dict[str, int] = field(default_factory=dict)
    """By model, how many enemy ships were seen; below, how many were destroyed or taken."""
    beaten: dict[str, int] = field(default_factory=dict)
    volley_on: str = ""
    """The model that the best volley last hit."""
    lost_to: str = ""
    """The model that ended the run."""


kinds.register({"Facts": Facts})


def _well_formed(value: Any, kind: type) -> bool:
    if kind is dict and type(value) is dict:
        counts = [0, *value.values()]
        return {*map(type, counts)} == {int} and min(counts) == 0 and max(counts) < 10**14
    if kind is list and type(value) is list:
        return {*map(type, value)} <= {str}
    return type(value) is kind


_KINDS = {name: type(empty) for name, empty in vars(Facts()).items()}


def read_facts(data: Any) -> Facts | None:
    """Return the facts of a history entry, or None if it has none or they are malformed.

    This does the codec's work in a tenth of its time, which counts in a history of thousands.
    """
    if type(data) is dict and all(_well_formed(data.get(name), kind) for name, kind in _KINDS.items()):
        return Facts(**{name: data[name] for name in _KINDS})
    return None
