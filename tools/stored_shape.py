"""The shape of everything that can be stored, and the changes to it that an old file would not survive."""

import dataclasses
from enum import EnumType
from types import UnionType
from typing import Literal, Union, get_args, get_origin

from game.rules.choice import Choice
from game.rules.event_log import Event
from game.rules.game_state import Game
from game.storage.codec import omitted
from game.storage.history import GameResult
from game.storage.kinds import SHORT_FORMS, family, hints, kind_name
from game.storage.savefile import SaveNotes


def _forms(hint, met):
    """Every form that a value may take, such as `tuple 0 str`. The classes found are added to `met`."""
    origin, arguments = get_origin(hint), get_args(hint)
    if hasattr(hint, "__supertype__"):
        return _forms(hint.__supertype__, met)
    if origin is Literal:
        return [f"{type(value).__name__} {value}" for value in arguments]
    if isinstance(hint, EnumType):
        return [f"str {value}" for value in hint]
    if origin in (Union, UnionType):
        return [form for argument in arguments for form in _forms(argument, met)]
    if origin:
        if origin is dict or (origin is tuple and arguments[-1] is not ...):
            labels = [f"{origin.__name__} {place}/{len(arguments)}" for place in range(len(arguments))]
        else:
            labels = ["list"]
        return [
            f"{label} {form}" for label, a in zip(labels, arguments, strict=False) for form in _forms(a, met)
        ]
    kinds = list(family(hint).values()) if hint.__module__ != "builtins" else []
    met += [kind for kind in kinds if kind not in met]
    return [kind_name(kind) for kind in kinds] + (["str"] if hint in SHORT_FORMS else []) or [hint.__name__]


def _required(kind):
    if not dataclasses.is_dataclass(kind):
        return [name for name in kind._fields if name not in kind._field_defaults]
    missing = dataclasses.MISSING
    return [f.name for f in dataclasses.fields(kind) if f.init and f.default is missing is f.default_factory]


def _omitted(kind):
    frozen = dataclasses.is_dataclass(kind) and kind.__dataclass_params__.frozen
    return {field: repr(default) for field, default in omitted(kind).items()} if frozen else {}


def shape(*roots):
    """By kind, the forms of each field, the fields that have no default, and those that rows leave out."""
    met, kinds = [], {}
    for root in roots or (Game, Event, Choice, SaveNotes, GameResult):
        _forms(root, met)
    for kind in met:  # It grows as it is read.
        name = kind_name(kind)
        assert name not in kinds, f"Two stored classes go by the name {name}"
        fields = {field: _forms(hint, met) for field, hint in hints(kind).items()}
        kinds[name] = {"fields": fields, "required": _required(kind), "omitted": _omitted(kind)}
    return kinds


def breaks(old, new):
    """Why a file of the old shape might not load into the new."""
    for kind, was in old.items():
        if kind not in new:
            yield f"{kind} is gone"
            continue
        fields = new[kind]["fields"]
        yield from (
            f"{kind}.{f} is new and has no default" for f in new[kind]["required"] if f not in was["fields"]
        )
        yield from (
            f"{kind}.{field} no longer defaults to {default}"
            for field, default in was.get("omitted", {}).items()
            if field in fields and new[kind]["omitted"].get(field) != default
        )
        for field, forms in was["fields"].items():
            if field not in fields:
                yield f"{kind}.{field} is gone"
            elif lost := [f for f in forms if not any(f"{f} ".startswith(f"{n} ") for n in fields[field])]:
                yield f"{kind}.{field} can no longer be {lost[0]}"
