"""The version of saves, replays and history entries, and the one place where old ones are upgraded."""

from collections.abc import Callable
from typing import Any

from game.storage.errors import Damaged, TooNew

VERSION = 1

MIGRATIONS: dict[int, Callable[[dict[str, Any]], None]] = {}
"""By the version that it upgrades from, a function that changes one stored record in place.

It is given every object that has a `$`, innermost first. A new field with a default needs none.
"""


def version_of(document: dict[str, Any], kind: str) -> int:
    """Raises `Damaged` if the document is not of this kind, and `TooNew`."""
    version = document.get("version")
    if document.get("format") != f"bulkrunner {kind}" or type(version) is not int or version < 1:
        raise Damaged(f"it is not a Bulkrunner {kind}")
    if version > VERSION:
        raise TooNew(
            f"it was made by a newer version of Bulkrunner (format {version}; this one reads up to {VERSION})"
        )
    return version


def stamp(kind: str) -> dict[str, Any]:
    """The members with which every document starts."""
    return {"format": f"bulkrunner {kind}", "version": VERSION}


def migrate(data: Any, version: int) -> None:
    for step in range(version, VERSION):
        _visit(data, MIGRATIONS[step])


def _visit(data: Any, change: Callable[[dict[str, Any]], None]) -> None:
    if isinstance(data, dict | list):
        for child in data.values() if isinstance(data, dict) else data:
            _visit(child, change)
        if isinstance(data, dict) and "$" in data:
            change(data)
