"""The game's own data files, read with the same care as a player's."""

from importlib.resources import files
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from game.content.document import read_document
from game.content.errors import Report
from game.content.nodes import Node, descend, plain

T = TypeVar("T")


def asset_names(folder: str) -> list[str]:
    """The YAML files in a folder of `assets/`, in order, as `read_asset` takes them."""
    place = files("assets") / folder
    found = place.iterdir() if place.is_dir() else ()
    return sorted(f"{folder}/{file.name}" for file in found if file.name.endswith(".yaml"))


def has_asset(name: str) -> bool:
    return (files("assets") / name).is_file()


def open_asset(name: str) -> tuple[Node, Report]:
    """A file's nodes, and a report to which a caller may add located problems of its own."""
    report = Report(f"assets/{name}")
    return read_document((files("assets") / name).read_bytes(), report), report


def convert(node: Node, shape: type[T], report: Report) -> T:
    """Nodes as dataclasses, or any type that pydantic knows. Scalars start as text. No unknown keys."""
    try:
        value = TypeAdapter(shape).validate_python(plain(node), extra="forbid")
    except ValidationError as invalid:
        for error in invalid.errors():
            path = ".".join(map(str, error["loc"]))
            report.add(descend(node, error["loc"]).spot, f"{path}: {error['msg']}")
    report.close()
    return value


def read_asset(name: str, shape: type[T]) -> T:
    node, report = open_asset(name)
    return convert(node, shape, report)
