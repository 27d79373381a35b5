"""The base of all forms. A form validates one mapping of a file, so that one mistake hides no other.

A form never fails. A bad value is reported and its field keeps the default, so what is valid in a file can
still be checked for sense.
"""

import ast
import inspect
from functools import cache
from itertools import pairwise
from typing import Any, ClassVar, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    GetJsonSchemaHandler,
    ModelWrapValidatorHandler,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)
from pydantic_core import CoreSchema, PydanticUseDefault

from game.content.nodes import Map, Node, Text, descend
from game.content.problems import Position, Report, quoted
from game.content.spelling import Index, fold, index_of
from game.content.values import describe

_NOT_NULL = {
    **dict.fromkeys(("name", "model", "capture", "protect", "destroy"), ("~", "null", "Null", "NULL")),
    **dict.fromkeys(("seed", "at", "start", "reach", "faction"), ("Null", "NULL")),
}
"""By key, the spellings of YAML's null that are words like any other."""


def _report(info: ValidationInfo) -> Report:
    assert isinstance(info.context, Report)
    return info.context


class Form(BaseModel):
    model_config = ConfigDict(defer_build=True, extra="forbid")
    __slots__ = ("_node", "_report")

    what: ClassVar[str]
    """What messages call it: "a ship"."""
    short: ClassVar[str | None] = None
    """The key whose value may stand for the whole mapping."""
    required: ClassVar[tuple[str, ...]] = ()
    elsewhere: ClassVar[dict[str, str]] = {}
    """Keys that authors look for here, each with what to write instead."""
    synonyms: ClassVar[dict[str, str]] = {}
    """Other words that are accepted for some keys, and never suggested."""

    @classmethod
    def read(cls, node: Node, report: Report) -> Self:
        return cls.model_validate(node, context=report)

    @classmethod
    @cache
    def keys(cls) -> Index[str]:
        return index_of(cls.model_fields)

    @classmethod
    def expand(cls, text: Text) -> dict[str, Node] | None:
        """Return the mapping that a lone scalar stands for, if any."""
        return {cls.short: text} if cls.short else None

    @classmethod
    def likely_slip(cls, text: Text) -> str | None:
        """Return advice if a lone scalar without quotes was probably meant as something else."""
        return None

    @classmethod
    def schemas(cls, mapping: dict[str, Any]) -> list[dict[str, Any]]:
        """Return a JSON Schema for each way to write it, given the schema of its mapping."""
        return [mapping, mapping["properties"][cls.short]] if cls.short else [mapping]

    @classmethod
    def entries(cls, node: Node, report: Report) -> Map:
        """Return a node's values under the proper spelling of their keys."""
        entries = Map()
        entries.position = node.position
        if isinstance(node, Map):
            for key, value in node.items():
                field = cls._field(key, node, entries, report)
                if field and isinstance(value, Text) and value.null and value not in _NOT_NULL.get(field, ()):
                    entries.blanks += ((field, value.position),)
                elif field:
                    entries[field] = value
        elif isinstance(node, Text) and not node.quoted and (advice := cls.likely_slip(node)):
            entries.bad = True
            report.add(node.position, f"{advice}; if {quoted(node)} is a name, put it in quotes")
        elif isinstance(node, Text) and not node.bad and (expanded := cls.expand(node)) is not None:
            entries.update(expanded)
        else:
            entries.bad = True
            if not node.bad:
                keys = ", ".join(f"{key}: ..." for key in list(cls.model_fields)[:2])
                report.add(node.position, f"expected {cls.what} ({keys}), not {describe(node)}")
        return entries

    @classmethod
    def _field(cls, key: str, node: Map, entries: Map, report: Report) -> str | None:
        if key in cls.model_fields and key not in entries:
            return key
        assert isinstance(key, Text)
        field = cls.keys().get(key) or cls.synonyms.get(fold(key))
        if field and field in entries:
            report.add(
                key.position,
                f"duplicate key {quoted(key)}; it is also on line {entries[field].position.line}",
            )
            return None
        if field:
            return field
        entries.has_unknown_keys = True
        if advice := cls.elsewhere.get(key.lower()):
            report.add(key.position, f"unknown key {quoted(key)} in {cls.what}; {advice}")
            return None
        if node[key] == "" and ":" in key:
            report.add(key.position, f"unknown key {quoted(key)}; a colon needs a space after it")
        elif node[key] == "" and not cls.keys().nearest(key):
            report.add(
                key.position, f"unknown key {quoted(key)}; inside braces, text with a comma needs quotes"
            )
        else:
            report.add(key.position, cls.keys().unknown("key", key).replace('";', f'" in {cls.what};', 1))
        # Read on under the key that was surely meant, to find what else is wrong there.
        meant = cls.keys().nearest(key, 0.75)
        if meant is None or meant in node or meant in entries:
            return None
        return meant

    @model_validator(mode="wrap")
    @classmethod
    def _read_mapping(
        cls, node: Node, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        report = _report(info)
        entries = cls.entries(node, report)
        form = handler(entries)
        object.__setattr__(form, "_node", entries)
        object.__setattr__(form, "_report", report)
        for key in cls.required:
            form.require(key)
        return form

    @field_validator("*", mode="wrap")
    @classmethod
    def _read_value(cls, node: Node, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
        if isinstance(node, Text) and node.bad:
            raise PydanticUseDefault
        try:
            return handler(node)
        except ValidationError as invalid:
            for error in invalid.errors():
                message = error["msg"].removeprefix("Value error, ")
                _report(info).add(descend(node, error["loc"]).position, f"{info.field_name}: {message}")
        node.bad = True
        raise PydanticUseDefault

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        reference = handler(core)
        schema = handler.resolve_ref_schema(reference)
        if "properties" in schema:
            schema["title"] = cls.what
            descriptions = cls._descriptions()
            for key, field in schema["properties"].items():
                if key in descriptions:
                    field["description"] = descriptions[key]
                field.pop("title", None)
                field.pop("default", None)  # many stand for "not given", and an editor would offer them
            for word, key in cls.synonyms.items():
                schema["properties"].setdefault(word, schema["properties"][key] | {"doNotSuggest": True})
            if cls.required:
                schema["required"] = list(cls.required)
            if len(ways := cls.schemas(dict(schema))) > 1:
                schema.clear()
                schema["anyOf"] = ways
        return reference

    @classmethod
    def _descriptions(cls) -> dict[str, str]:
        """Return the docstring under each field. Pydantic can find these too, but does so at every start."""
        found = {}
        for form in reversed(cls.__mro__[: cls.__mro__.index(Form)]):
            (definition,) = ast.parse(inspect.getsource(form)).body
            for pair in pairwise(ast.iter_child_nodes(definition)):
                match pair:
                    case ast.AnnAssign(target=ast.Name(key)), ast.Expr(ast.Constant(str(text))):
                        found[key] = inspect.cleandoc(text)
        return found

    @property
    def node(self) -> Map:
        node: Map = object.__getattribute__(self, "_node")
        return node

    @property
    def report(self) -> Report:
        report: Report = object.__getattribute__(self, "_report")
        return report

    def given(self, key: str) -> bool:
        """Say whether the file has this key, with a good value or a bad one."""
        return key in self.node

    def valid(self, *keys: str) -> bool:
        """Say whether nothing has been reported of the mapping itself or of these values."""
        node = self.node
        return not (node.bad or any(node[key].bad for key in keys if key in node))

    def has(self, key: str) -> bool:
        """Say whether the file has this key, with a good value."""
        return self.given(key) and self.valid(key)

    def position(self, *path: str | int) -> Position:
        return descend(self.node, path).position

    def refuse(self, message: str, *path: str | int) -> None:
        """Report a problem at one of this form's values, or at the form."""
        self.report.add(self.position(*path), message)

    def refuse_blank(self, key: str, none: str) -> None:
        """Refuse a null for a key where it could mean either the default or none."""
        if position := dict(self.node.blanks).get(key):
            message = f'{key}: has no value; write "{key}: {none}", or leave the key out for the default'
            self.report.add(position, message)

    def require(self, key: str, advice: str = "") -> None:
        """Refuse the form if it lacks a key."""
        if self.valid() and not self.given(key):
            self.refuse(f"{self.what} needs {quoted(key)}" + (f": {advice}" if advice else ""))
