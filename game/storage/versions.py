"""The version of saves, replays and history entries, and the one place where old ones are upgraded."""

from collections.abc import Callable
from typing import Any

from game.storage.errors import Damaged, TooNew

VERSION = 2


def _mark_tutorial(record: dict[str, Any]) -> None:
    """Mark the tutorial as practice, for which version 1 had no field."""
    scenario = record["$"] == "Scenario" and record.get("name") == "Checkride" and record.get("hints")
    entry = record["$"] == "Finish" and (record.get("title"), record.get("ship")) == ("Checkride", "Learner")
    if scenario or entry:
        record["practice"] = True


MIGRATIONS: dict[int, Callable[[dict[str, Any]], None]] = {1: _mark_tutorial}
"""By the version that it upgrades from, a function that changes one stored record in place.

It is given every object that has a `$`, innermost first. A new field with a default needs none.
"""


def version_of(document: dict[str, Any], kind: str) -> int:
    """Return a document's version. Raises `Damaged` if it is not of this kind, or `TooNew`."""
    version = document.get("version")
    if document.get("format") != f"bulkrunner {kind}" or type(version) is not int or version < 1:
        raise Damaged(f"it is not a Bulkrunner {kind}")
    if version > VERSION:
        raise TooNew(
            f"it was made by a newer version of Bulkrunner (format {version}; this one reads up to {VERSION})"
        )
    return version


def stamp(kind: str) -> dict[str, Any]:
    """Return the members with which every document starts."""
    return {"format": f"bulkrunner {kind}", "version": VERSION}


def migrated(data: Any, version: int) -> Any:
    """Return stored data upgraded to the present version, as a copy. Raises `Damaged`."""
    try:
        for step in range(version, VERSION):
            data = _changed(data, MIGRATIONS[step])
    except (RecursionError, LookupError, TypeError, ValueError) as error:
        raise Damaged("it holds a malformed record") from error
    return data


def _changed(data: Any, change: Callable[[dict[str, Any]], None]) -> Any:
    if type(data) is list:
        return [_changed(item, change) for item in data]
    if type(data) is not dict:
        return data
    record = {key: _changed(value, change) for key, value in data.items()}
    if "$" in record:
        change(record)
    return record
