"""The difference between two pieces of JSON data, as JSON data.

An object changes the members or items that it names, and its `+` adds items to the end of a list. An object
under `=`, or any other value, takes the old one's place.
"""

from typing import Any


def difference(old: Any, new: Any) -> Any:
    if type(new) is dict:
        if type(old) is dict and old.keys() == new.keys():
            return {key: difference(old[key], value) for key, value in new.items() if value != old[key]}
        return {"=": new}
    if type(new) is list and type(old) is list and 0 < len(old) <= len(new):
        changed = [place for place, item in enumerate(old) if item != new[place]]
        if 2 * len(changed) < len(old) or any(type(new[place]) in (dict, list) for place in changed):
            changes = {str(place): difference(old[place], new[place]) for place in changed}
            return changes | {"+": new[len(old) :]} if len(new) > len(old) else changes
    return new


def patched(old: Any, changes: Any) -> Any:
    """Return `old` with a difference applied. `old` is not changed, and shares its unchanged parts."""
    if type(changes) is not dict:
        return changes
    if "=" in changes:
        return changes["="]
    if type(old) is dict:
        return old | {key: patched(old[key], change) for key, change in changes.items()}
    items = old + changes.get("+", [])
    for place, change in changes.items():
        if place != "+":
            items[int(place)] = patched(old[int(place)], change)
    return items
