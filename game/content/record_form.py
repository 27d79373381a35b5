"""Derives forms from dataclasses, and fills dataclasses from forms, by the names of their fields."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import create_model

from game.content.form import Form
from game.content.spelling import Index
from game.content.values import Damage, Figure, Flag, Name, Prose, Reference, list_of, one_of, table
from game.rules.tables import Dice

T = TypeVar("T")

Lookups = Mapping[str, Index[Any]]
"""For each kind of reference, the names that exist and the value that each stands for."""

_PROSE = ("text", "briefing")
_BY_ROW = ("bounty", "bunks", "stock", "prices", "rising", "cargoes")
"""The tables of which a pack gives only the rows that it changes."""


class RecordForm(Form):
    """A form whose keys are the fields of a dataclass. `form_for` makes its subclasses."""

    record: ClassVar[Any]
    check: ClassVar[Callable[[Any, Any], None] | None]
    """Refuses values that are each valid but do not fit together. It is given the form and the record."""
    nullable: ClassVar[tuple[str, ...]]
    """The fields that have no default, and are None when their key is left out."""
    partial: ClassVar[bool] = False
    """Whether a pack may give only the keys that it changes."""

    @classmethod
    def _descriptions(cls) -> dict[str, str]:
        """Return none, since a derived form has no source."""
        return {}

    @classmethod
    def schemas(cls, mapping: dict[str, Any]) -> list[dict[str, Any]]:
        if "like" in cls.model_fields:
            return [mapping, mapping | {"required": ["name", "like"]}]
        return [mapping, mapping | {"required": []}] if cls.partial else [mapping]

    def require(self, key: str, advice: str = "") -> None:
        """Refuse the form if it lacks a key. One that is `like` another record needs only a name."""
        if (key == "name" or not self.given("like")) and not (self.partial and self.report.pack):
            super().require(key, advice)

    def build_like(self, base: Any, lookups: Lookups) -> Any:
        """Return the record, with the fields of `base` for the keys that are left out."""
        left_out = {field.name: getattr(base, field.name) for field in fields(base)}
        return self.build(lookups, **{key: value for key, value in left_out.items() if not self.given(key)})

    def changes(self, old: Mapping[str, Any], lookups: Lookups) -> dict[str, Any] | None:
        """Return the new value of each given key, or None if any was refused.

        A group of figures keeps those that are left out, and so do the tables in `_BY_ROW`.
        """
        groups = {key: form for key in self.node if isinstance(form := getattr(self, key), RecordForm)}
        values = self.values(lookups, [key for key in self.node if key not in groups])
        built = {key: form.build_over(old.get(key), lookups) for key, form in groups.items()}
        if values is None or None in built.values():
            return None
        return values | built | {key: old[key] | values[key] for key in _BY_ROW if key in values}

    def build_over(self, base: Any, lookups: Lookups) -> Any:
        """Return `base` with this form's changes. With no base, every required key must be given."""
        if base is None:
            for key in self.required:
                super().require(key)
            return self.build(lookups)
        changes = self.changes(vars(base), lookups)
        return None if changes is None else self.build(lookups, **(vars(base) | changes))

    def build(self, lookups: Lookups, **ready: object) -> Any:
        """Return the record, or None if any of it was refused. `ready` has fields that the caller built."""
        values = self.values(lookups, [key for key in self.node if key not in ready])
        if values is None or not self.valid() or not all(self.given(k) or k in ready for k in self.required):
            return None
        known = {key: value for key, value in values.items() if key in self.record.__dataclass_fields__}
        record = self.record(**(dict.fromkeys(self.nullable) | known | ready))
        if check := type(self).check:
            check(self, record)
        return record

    def values(self, lookups: Lookups, keys: list[str]) -> dict[str, Any] | None:
        """Return the values of some given keys, with names looked up, or None if any was refused."""
        refused: list[object] = []
        values = {key: self._converted(getattr(self, key), lookups, refused) for key in keys}
        return values if not refused and self.valid(*keys) else None

    def _converted(self, value: object, lookups: Lookups, refused: list[object]) -> object:
        """Return a value as a record holds it, and add to `refused` each part that is bad or unknown."""
        if isinstance(value, str | int):
            return value
        if isinstance(value, list):
            return tuple([self._converted(item, lookups, refused) for item in value])
        if isinstance(value, dict):
            convert = partial(self._converted, lookups=lookups, refused=refused)
            return {convert(key): convert(item) for key, item in value.items()}
        if isinstance(value, Reference):
            built = self._look_up(value, lookups[value.kind])
        elif isinstance(value, RecordForm):
            built = value.build(lookups)
        else:
            return value
        if built is None:
            refused.append(value)
        return built

    def _look_up(self, reference: Reference, known: Index[Any]) -> object:
        if reference.name not in known:
            self.report.add(reference.position, known.unknown(reference.kind, reference.name))
        return known.get(reference.name)


def record_from(form: Form, record: type[T], /, **built: object) -> T:
    """Return a record with the fields in `built`, and every other that the form has under the same name."""
    keys = _shared_keys(type(form), record)  # type: ignore[arg-type]
    return record(**{key: _frozen(getattr(form, key)) for key in keys if key not in built}, **built)


def changed_by(form: Form, base: Any, /, **built: object) -> Any:
    """Return a record with the fields in `built` changed, and every other that the file gives a value."""
    keys = [key for key in _shared_keys(type(form), type(base)) if key not in built and form.has(key)]  # type: ignore[arg-type]
    given = {key: _frozen(value) for key in keys if (value := getattr(form, key)) != ""}
    return replace(base, **given, **built)


@cache
def _shared_keys(form: type[Form], record: Any) -> list[str]:
    return [field.name for field in fields(record) if field.name in form.model_fields]


def _frozen(value: object) -> object:
    """Return a form's value as a record holds it, with tuples for lists and records for their forms."""
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    return value.build({}) if isinstance(value, RecordForm) else value


def merged(forms: list[RecordForm], lookups: Lookups) -> Any:
    """Return one record from several forms, each key from the last that gives it, or None if any was refused.

    The first form must give every key that has no default. A pack's changes only the figures that it gives.
    """
    needed = [field.name for field in fields(forms[0].record) if field.default is MISSING]
    for key in needed:
        forms[0].require(key)
    values: dict[str, Any] = {}
    complete = True
    for form in forms:
        over = form.report.pack and values
        part = form.changes(values, lookups) if over else form.values(lookups, list(form.node))
        values |= part or {}
        complete = complete and part is not None
    if not (complete and values.keys() >= set(needed)):
        return None
    return forms[0].record(**values)


def form_for(
    record: Any,
    what: str,
    /,
    *,
    numbers: Any = Figure,
    strings: Any = Name,
    check: Callable[[Any, Any], None] | None = None,
    **types: Any,
) -> type[RecordForm]:
    """Make the form for a dataclass. A field without a default is required.

    A field is read as its entry in `types` says, or else as its annotation suggests, with `numbers` for an
    int and `strings` for a str. An entry that is no field adds a key, which the caller reads from the form.
    """
    hints = get_type_hints(record)
    bare = [f.name for f in fields(record) if f.default is MISSING and f.default_factory is MISSING]
    nullable = tuple(name for name in bare if NoneType in get_args(hints[name]))
    derived = {
        field.name: types.get(field.name)
        or (Prose if field.name in _PROSE else _derive(hints[field.name], numbers, strings))
        for field in fields(record)
    }
    keys: dict[str, Any] = {name: (kind, None) for name, kind in (derived | types).items()}
    form = create_model(f"{record.__name__}Form", __base__=RecordForm, **keys)
    form.what, form.record, form.check, form.nullable = what, record, check, nullable
    form.required = tuple(name for name in bare if name not in nullable)
    return form


def _derive(hint: Any, numbers: Any, strings: Any) -> Any:
    if simple := {int: numbers, str: strings, bool: Flag, Dice: Damage}.get(hint):
        return simple
    if is_dataclass(hint) and isinstance(hint, type):
        return form_for(hint, f"the {hint.__name__.lower()}", numbers=numbers, strings=strings)
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return Annotated[str, one_of(Literal[tuple(filter(None, arguments))])]
    if origin in (Union, UnionType) and arguments[1:] == (NoneType,):
        return _derive(arguments[0], numbers, strings)
    if origin is tuple and arguments[1:] == (...,):
        return list_of(_derive(arguments[0], numbers, strings))
    if origin is dict:
        return table(*(_derive(argument, numbers, strings) for argument in arguments))
    raise TypeError(f"A form cannot be derived for {hint}; give the field's type to form_for.")
