"""Dataclasses to JSON and back, led by their type hints.

Decoding builds only the types that the hints name, and checks every value against its hint. A dataclass
is an object with its kind under `$`. A frozen one that is in the table of `Specs` is its number there, and
its row leaves out each field that is empty and has that as its default.
"""

import dataclasses
import json
import math
from collections.abc import Callable
from enum import EnumType
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

from game.storage.errors import Damaged, OutOfBounds, Unfamiliar
from game.storage.field_bounds import TOTALS, Bounds, bounds
from game.storage.kinds import CHECKS, SHORT_FORMS, ShortForm, defaults, family, hints, kind_name
from game.storage.user_text import printable

T = TypeVar("T")

KIND = "$"
_EMPTY: tuple[object, ...] = (None, 0, "", (), {}, frozenset())
dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Specs:
    """The table of a value's frozen parts, each stored once. A row refers only to rows before it."""

    def __init__(self, root: object = None) -> None:
        self.rows: dict[str, int] = {}
        self.known: dict[int, int] = {}
        self._root = root  # Keeps alive the objects whose ids are in `known`.
        self.growing = True
        self.written: dict[int, tuple[object, Any]] = {}
        self.written_before: dict[int, tuple[object, Any]] = {}
        """By identity, each frozen record outside the table with its data, which must not be changed."""
        if root is not None:
            encode(root, self)
        self.growing = False

    @classmethod
    def stored_in(cls, table: "Table", root: object) -> "Specs | None":
        """Return the specs of a value that was decoded from a table's last row, or None if it was not.

        They serve to go on writing with that table, and have no `text`.
        """
        numbers = {id(row): number for number, row in enumerate(table.rows)}
        records = [
            (record, numbers[id(data)]) for record, data in table.built.values() if id(data) in numbers
        ]
        specs = cls()
        specs.known, specs._root = {id(record): number for record, number in records}, records
        return specs if specs.known.get(id(root)) == len(table.rows) - 1 else None

    def forget_unused(self) -> None:
        """Drop the data of each record that has not been written since the last call."""
        self.written_before, self.written = self.written, {}

    @property
    def text(self) -> str:
        """The table as JSON. The root is its last row."""
        return f"[{','.join(self.rows)}]"


class Table:
    """A stored table of `Specs`. A row is decoded when it is first referred to."""

    def __init__(self, rows: Any) -> None:
        self.rows: list[Any] = _expect(rows, list)
        self.built: dict[tuple[type, int], tuple[object, object]] = {}
        """Each record decoded so far, by the identity of its data, so that one that recurs is shared."""

    def root(self, kind: type[T]) -> T:
        return decode(kind, len(self.rows) - 1, self)


def encode(value: Any, specs: Specs) -> Any:
    """Turn a dataclass into JSON data."""
    return _codec(value.__class__).write(value, specs)


def encode_changed(value: Any, earlier: Any, data: Any, specs: Specs) -> Any:
    """Do as `encode` does, given the `data` of an earlier copy. A field that the two share keeps its data."""
    found = data.copy()
    for field, write, _ in _writers(value.__class__, False):
        if (held := getattr(value, field)) is (old := getattr(earlier, field)):
            continue
        if _is_copy(held, old):
            found[field] = encode_changed(held, old, data[field], specs)
        elif type(held) is type(old) is dict and list(held) == list(old) and _are_copies(held, old):
            found[field] = [[key, encode_changed(held[key], old[key], d, specs)] for key, d in data[field]]
        else:
            found[field] = write(held, specs) if write else held
    return found


@cache
def _is_changeable(kind: Any) -> bool:
    return hasattr(kind, "__dataclass_fields__") and not _plan(kind)[2]


def _is_copy(held: Any, old: Any) -> bool:
    return type(held) is type(old) and _is_changeable(held.__class__)


def _are_copies(held: dict[Any, object], old: dict[Any, object]) -> bool:
    return all(map(_is_copy, held.values(), old.values()))


def decode(kind: type[T], data: Any, table: Table) -> T:
    """Build a value of a type from JSON data. Raises `Damaged`."""
    hint: Any = kind
    try:
        value: T = _codec(hint).read(data, table)
    except (TypeError, ValueError, OverflowError, RecursionError) as error:
        raise Damaged(f"it holds a malformed {kind.__name__}") from error
    return value


def prepare() -> int:
    """Work out ahead of its first use how each registered class is stored. Return how many there are."""
    kinds: list[Any] = list(family(object).values())
    for kind in kinds:
        _readers(kind)
    return len(kinds)


class _Codec(NamedTuple):
    write: Callable[[Any, Specs], Any]
    read: Callable[[Any, Table], Any]
    holds: tuple[type, ...]
    """The classes of the values that it writes."""


def _same(value: Any, specs: Specs) -> Any:
    return value


def _expect(data: Any, *kinds: type) -> Any:
    if type(data) not in kinds:
        raise Damaged(f"it has {type(data).__name__} where {kinds[0].__name__} belongs")
    return data


def _read_text(data: Any, table: Table) -> Any:
    if type(data) is str and data.isprintable():
        return data
    return printable(_expect(data, str)).replace("\t", " ")


def _read_int(data: Any, table: Table) -> Any:
    if (data if type(data) is int else _expect(data, int, bool)).bit_length() > 64:
        raise Damaged("it holds a number that is too large")
    return data


def _read_float(data: Any, table: Table) -> Any:
    if math.isnan(_expect(data, float, int)):
        raise Damaged("it holds something that is not a number")
    return data


_SCALARS: dict[Any, _Codec] = {
    str: _Codec(_same, _read_text, (str,)),
    int: _Codec(_same, _read_int, (int,)),
    float: _Codec(_same, _read_float, (float, int)),
    bool: _Codec(_same, lambda data, _: _expect(data, bool), (bool,)),
    NoneType: _Codec(_same, lambda data, _: _expect(data, NoneType), (NoneType,)),
}


@cache
def _codec(hint: Any) -> _Codec:
    origin, arguments = get_origin(hint), get_args(hint)
    if hint in _SCALARS:
        return _SCALARS[hint]
    if hasattr(hint, "__supertype__"):
        return _codec(hint.__supertype__)
    if origin is Literal:
        return _literal(arguments)
    if isinstance(hint, EnumType):
        return _literal(tuple(hint))
    if hint in SHORT_FORMS:
        return _shortened(_record(hint), SHORT_FORMS[hint])
    if origin in (Union, UnionType):
        return _union([_codec(argument) for argument in arguments])
    if origin is dict:
        return _mapping(_codec(arguments[0]), _codec(arguments[1]))
    if origin is tuple and arguments[-1] is not ...:
        return _row([_codec(argument) for argument in arguments])
    if origin in (tuple, list, frozenset, set):
        return _collection(origin, _codec(arguments[0]))
    if origin is None and isinstance(hint, type) and hint.__module__ != "builtins" and hint is not Any:
        return _record(hint)
    raise NotImplementedError(f"{hint} cannot be saved")


def _literal(allowed: tuple[Any, ...]) -> _Codec:
    def read(data: Any, table: Table) -> Any:
        if data not in allowed:
            raise Unfamiliar(f"it holds the unknown value {data!a:.40}")
        return allowed[allowed.index(data)]

    return _Codec(_same, read, tuple(map(type, allowed)))


def _shortened(whole: _Codec, short: ShortForm) -> _Codec:
    return _Codec(
        lambda value, specs: short.write(value) or whole.write(value, specs),
        lambda data, table: short.read(data) if type(data) is str else whole.read(data, table),
        whole.holds,
    )


def _union(members: list[_Codec]) -> _Codec:
    def write(value: Any, specs: Specs) -> Any:
        for member in members:
            if isinstance(value, member.holds):
                return member.write(value, specs)
        raise TypeError(f"{type(value).__name__} is not among a field's types")

    def read(data: Any, table: Table) -> Any:
        if data is None and NoneType in holds:
            return None
        faults = []
        for member in members:
            try:
                return member.read(data, table)
            except OutOfBounds:
                raise
            except Damaged as fault:
                faults.append(fault)
        raise faults[0]

    holds = tuple(kind for member in members for kind in member.holds)
    if int in holds and any(map(dataclasses.is_dataclass, holds)):
        raise NotImplementedError("A union of a number and a dataclass cannot be saved")
    return _Codec(_same if all(member.write is _same for member in members) else write, read, holds)


def _collection(kind: Any, item: _Codec) -> _Codec:
    unordered = kind in (frozenset, set)

    def write(value: Any, specs: Specs) -> Any:
        if not value:
            return []
        items = list(value) if item.write is _same else [item.write(each, specs) for each in value]
        return sorted(items, key=str) if unordered else items

    def read(data: Any, table: Table) -> Any:
        return kind([item.read(each, table) for each in _expect(data, list)])

    return _Codec(write, read, (kind,))


def _row(items: list[_Codec]) -> _Codec:
    def read(data: Any, table: Table) -> Any:
        if len(_expect(data, list)) != len(items):
            raise Damaged("it holds a list of the wrong length")
        return tuple(item.read(each, table) for item, each in zip(items, data, strict=True))

    return _Codec(
        lambda row, specs: [i.write(v, specs) for i, v in zip(items, row, strict=True)], read, (tuple,)
    )


def _mapping(key: _Codec, item: _Codec) -> _Codec:
    """Store a dict as a list of pairs, since its keys need not be text and its order must be kept."""
    pair = _row([key, item])
    return _Codec(
        lambda value, specs: [[key.write(k, specs), item.write(v, specs)] for k, v in value.items()],
        lambda data, table: dict(pair.read(each, table) for each in _expect(data, list)),
        (dict,),
    )


@cache
def _plan(kind: Any) -> tuple[str, dict[str, _Codec], bool]:
    frozen = dataclasses.is_dataclass(kind) and kind.__dataclass_params__.frozen  # type: ignore[union-attr]
    return kind_name(kind), {name: _codec(hint) for name, hint in hints(kind).items()}, frozen


@cache
def _readers(kind: Any) -> dict[str, tuple[Callable[[Any, Table], Any], Bounds]]:
    name, fields, _ = _plan(kind)
    return {field: (codec.read, bounds(name, field)) for field, codec in fields.items()}


@cache
def _writers(kind: Any, in_table: bool) -> list[tuple[str, Callable[[Any, Specs], Any] | None, object]]:
    """List each field with its writer, if it needs one, and the value at which it is left out."""
    empty = omitted(kind) if in_table else {}
    return [
        (field, None if codec.write is _same else codec.write, empty.get(field, dataclasses.MISSING))
        for field, codec in _plan(kind)[1].items()
    ]


@cache
def omitted(kind: Any) -> dict[str, object]:
    """Return the fields that a row leaves out while they are empty, each with its default."""
    return {field: default for field, default in defaults(kind).items() if default in _EMPTY}


def _write_record(value: Any, specs: Specs) -> Any:
    if (number := specs.known.get(key := id(value))) is not None:
        return number
    if earlier := specs.written.get(key) or specs.written_before.get(key):
        specs.written[key] = earlier
        return earlier[1]
    name, _, frozen = _plan(value.__class__)
    data = {KIND: name}
    for field, write, empty in _writers(value.__class__, frozen and specs.growing):
        held = getattr(value, field)
        if empty is dataclasses.MISSING or held != empty:
            data[field] = write(held, specs) if write else held
    if frozen and specs.growing:
        specs.known[key] = number = specs.rows.setdefault(dumps(data), len(specs.rows))
        return number
    if frozen:
        specs.written[key] = value, data
    return data


def _record(base: type) -> _Codec:
    def read(data: Any, table: Table) -> Any:
        if type(data) is int:
            if not 0 <= data < len(table.rows):
                raise Damaged("it refers to content that it does not hold")
            data = table.rows[data]
        if (key := (base, id(data))) not in table.built:
            table.built[key] = _build(base, data, table), data
        return table.built[key][0]

    return _Codec(_write_record, read, (base,))


def _build(base: type, data: Any, table: Table) -> Any:
    kind: Any = family(base).get(_expect(_expect(data, dict).get(KIND), str))
    if kind is None:
        raise Unfamiliar(f"it has {data[KIND]!a:.40} where {base.__name__} belongs")
    values, readers = data.copy(), _readers(kind)
    name = values.pop(KIND)
    if not values.keys() <= readers.keys():
        raise Unfamiliar(f"its {name} has the unknown field {min(values.keys() - readers.keys())!a:.40}")
    for field, held in values.items():
        read, allowed = readers[field]
        # A list that is far too long is refused before any of it is built.
        too_long = type(held) is list and len(held) > allowed.items
        values[field] = value = held if too_long else read(held, table)
        if fault := allowed.fault(value):
            raise OutOfBounds(f'the field "{field}" of its {name} {fault}')
    try:
        record = kind(**values)
    except TypeError:
        raise Damaged(f"its {name} lacks a field") from None
    if name in TOTALS:
        what, count, most = TOTALS[name]
        if (total := count(record)) > most:
            raise OutOfBounds(f"its {name} has {total:,} {what}, and the limit is {most:,}")
    if kind in CHECKS and (fault := CHECKS[kind](record)):
        raise OutOfBounds(f"its {name} {fault}")
    return record
