"""The classes that can be stored: their names in a file, their fields, and which may stand for which."""

import dataclasses
from collections.abc import Iterator
from functools import cache
from typing import Any, get_type_hints


def kind_name(kind: type) -> str:
    """An event goes by its `type`, and anything else by the name of its class."""
    name = kind.__dict__.get("type")
    return name if isinstance(name, str) and "type" not in hints(kind) else kind.__name__


@cache
def hints(kind: Any) -> dict[str, Any]:
    """The stored fields of a dataclass or named tuple."""
    names = getattr(kind, "_fields", None) or [field.name for field in dataclasses.fields(kind) if field.init]
    found = get_type_hints(kind)
    return {name: found[name] for name in names}


def family(base: Any) -> Iterator[type]:
    """The classes that may stand where `base` is hinted."""
    if hasattr(base, "__dataclass_fields__") or hasattr(base, "_fields"):
        yield base
    for child in base.__subclasses__():
        # `dataclass(slots=True)` makes a second class, and the first lingers until it is collected.
        if "__slots__" in child.__dict__ or not any(_twins(child, other) for other in base.__subclasses__()):
            yield from family(child)


def _twins(one: type, other: type) -> bool:
    return one is not other and (one.__module__, one.__qualname__) == (other.__module__, other.__qualname__)
