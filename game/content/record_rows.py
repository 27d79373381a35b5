"""Built content as flat rows of JSON, for the cache. Whatever two records share is still shared afterwards.

A row is a scalar, the name of a class, or a list of the numbers of earlier rows: a class, and then its items
or fields. Unlike `storage/codec.py`, this checks no value, so it is never used on a file that players share.
"""

import dataclasses
from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from types import NoneType
from typing import Any

_SCALARS = (str, int, float, bool, NoneType)
_BUILT_IN: dict[str, Callable[..., object]] = {
    "tuple": lambda *items: items,
    "list": lambda *items: list(items),
    "frozenset": lambda *items: frozenset(items),
    "dict": lambda *items: dict(zip(items[::2], items[1::2], strict=True)),
    "range": range,
}


@cache
def _fields(kind: Any) -> list[str]:
    return [field.name for field in dataclasses.fields(kind) if field.init]


def _parts(value: Any) -> Iterable[object]:
    if isinstance(value, tuple | list | frozenset):
        return value
    if isinstance(value, dict):
        return (each for pair in value.items() for each in pair)
    if isinstance(value, range):
        return value.start, value.stop, value.step
    return (getattr(value, name) for name in _fields(value.__class__))


def to_rows(root: object) -> list[Any]:
    """Flatten dataclasses, named tuples and plain collections. The root is the last row."""
    rows: list[Any] = []
    numbers: dict[object, int] = {}

    def number(value: Any) -> int:
        scalar = type(value) in _SCALARS
        key = repr(value) if scalar else id(value)
        if key not in numbers:
            if isinstance(value, type):
                value = {"module": value.__module__, "name": value.__name__}
            elif not scalar:
                value = [number(type(value)), *map(number, _parts(value))]
            numbers[key] = len(rows)
            rows.append(value)
        return numbers[key]

    number(root)
    return rows


def _maker(module: str, name: str) -> Any:
    if module == "builtins":
        return _BUILT_IN[name]
    kind = getattr(import_module(module), name) if module.startswith("game.") else None
    if not (dataclasses.is_dataclass(kind) or hasattr(kind, "_fields")):
        raise ValueError(f"{module}.{name} is not one of the game's records")
    return kind


def from_rows(rows: list[Any]) -> Any:
    """Build again what `to_rows` flattened. Only the game's own records and plain collections are made."""
    values: list[Any] = []
    earlier = values.__getitem__
    for row in rows:
        if type(row) is list:
            make, *parts = map(earlier, row)
            values.append(make(*parts))
        else:
            values.append(_maker(**row) if type(row) is dict else row)
    return values[-1]
