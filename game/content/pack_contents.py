"""A pack that has been read, and the list of what it holds. This imports neither pydantic nor PyYAML."""

from dataclasses import dataclass
from typing import NamedTuple

from game.content.problems import ContentError, Position, Problem
from game.content.spelling import fold

NOUNS = {
    "starts": "starting ship",
    "models": "model",
    "chassis": "chassis",
    "squads": "squad",
    "events": "event",
    "sectors": "sector",
    "talents": "talent",
    "marks": "mark",
    "items": "item",
    "weapons": "weapon",
    "parts": "part",
    "rare_parts": "rare part",
    "upgrades": "upgrade",
    "twists": "twist",
    "temperaments": "temperament",
    "difficulties": "difficulty",
    "endings": "ending",
    "names": "list of names",
    "run": "setting",
}
"""The sections of a pack, each with what one of its entries is called."""
GOODS = ("talents", "marks", "items", "weapons", "parts", "rare_parts", "upgrades")
"""The sections whose entries can be rewards, which go by name alone."""


EntryKey = tuple[str, str]


def entry_key(section: str, name: str) -> EntryKey:
    """Return what two entries have in common if they are of the same thing."""
    return "goods" if section in GOODS else section, fold(name)


class Clash(ContentError):
    """Two packs define the same name."""


class PackEntry(NamedTuple):
    """One thing that a pack defines."""

    section: str
    name: str
    """An event goes by its id, a squad by its text, and a setting or a list of names by its keys."""
    position: Position


@dataclass(frozen=True, eq=False)
class Pack:
    """A file whose keys and values are well formed. The names that it uses have not been looked up."""

    name: str
    text: str
    file: str
    """What messages call it."""
    raw: bytes
    position: Position
    """That of its name."""
    entries: tuple[PackEntry, ...]
    endings: dict[str, str]

    def place(self, position: Position) -> str:
        return f"{self.file}:{position.line}:{position.column}"

    def problem(self, position: Position, message: str) -> Problem:
        return Problem(self.file, *position, message)


@dataclass(frozen=True)
class Packing:
    """What a run is told of the packs among its layers."""

    names: tuple[str, ...] = ()
    favoured: tuple[str, ...] = ()
    """The names of their entries, as they were typed."""
    own_talents: tuple[str, ...] = ()
    """The names of the talents and marks that there are without them."""
    offered: tuple[str, ...] = ()
    """Those of `own_talents` that the crew are offered. A pack's use of one does not change that."""
