"""The register of the classes that can be stored, each under a name that never changes."""

import dataclasses
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, get_type_hints


class ShortForm(NamedTuple):
    """A way to store the commonest values of a class as text, and not as objects."""

    write: Callable[[Any], str | None]
    """None for a value that has no short form."""
    read: Callable[[str], Any]


CHECKS: dict[type, Callable[[Any], str | None]] = {}
"""By class, a function that says what is wrong with a record, as the end of a sentence about it."""

SHORT_FORMS: dict[type, ShortForm] = {}
_NAMES: dict[type, str] = {}


def register(kinds: dict[str, type]) -> None:
    """Give each class the name that files call it by. Renaming the class then changes no file."""
    _NAMES.update({kind: name for name, kind in kinds.items()})
    family.cache_clear()


def kind_name(kind: type) -> str:
    if kind not in _NAMES:
        raise NotImplementedError(f"{kind.__name__} has no stored name; add it to storage/rule_kinds.py")
    return _NAMES[kind]


@cache
def hints(kind: Any) -> dict[str, Any]:
    """Return the type of each stored field of a dataclass or named tuple."""
    names = getattr(kind, "_fields", None) or [field.name for field in dataclasses.fields(kind) if field.init]
    found = get_type_hints(kind)
    return {name: found[name] for name in names}


@cache
def defaults(kind: Any) -> dict[str, object]:
    """Return the default of each field of a dataclass, which is `dataclasses.MISSING` where it has none."""
    return {
        field.name: field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
        for field in dataclasses.fields(kind)
    }


@cache
def family(base: type) -> dict[str, type]:
    """Return the classes that may stand where `base` is hinted, by their stored names."""
    return {name: kind for kind, name in _NAMES.items() if issubclass(kind, base)}
