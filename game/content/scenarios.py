"""Finds, reads and lists scenario files. Pydantic and PyYAML are imported by the first read."""

import os
from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game import limits
from game.content.problems import ContentError, Position, Problem, Report, printable, quoted
from game.content.spelling import Index, index_of
from game.rules.scenario import Scenario

if TYPE_CHECKING:
    from game.content.content import Content
    from game.content.nodes import Node

__all__ = [
    "ContentError",
    "Listing",
    "folder_scenarios",
    "load_scenario",
    "load_shipped",
    "named_as_scenario",
    "read_scenario",
    "schema",
    "shipped_names",
    "shipped_scenarios",
]

_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Listing:
    """A file with its scenario, or else with what is wrong with it."""

    name: str
    """The shipped name, or the name of the file."""
    source: str
    """What `load_scenario` takes."""
    scenario: Scenario | None = None
    error: ContentError | None = None


def read_scenario(content: "Content", raw: bytes, file: str, *, strict: bool = False) -> Scenario:
    """Read a scenario from bytes. `file` is for messages, and names a scenario that does not name itself."""
    from game.content.document import read_document

    report = Report(file, strict=strict)
    return _build(content, read_document(raw, report), report)


def _open(content: "Content", file: Traversable, shown: str, *, strict: bool = False) -> Scenario:
    from game.content.document import read_file

    report = Report(shown, strict=strict)
    return _build(content, read_file(file, report), report)


def _is_pack(node: "Node | None") -> bool:
    return isinstance(node, dict) and "pack" in index_of(node)


def holds_pack(path: str) -> bool:
    """Say whether a file is meant as a pack: it has the key `pack`, or a name such as `gulls.pack.yaml`."""
    from game.content.document import read_file

    if not os.path.isfile(path):  # noqa: PTH113 (never raises)
        return False
    try:
        node = read_file(Path(path), Report(path))
    except ContentError:
        node = None
    named = ".pack." in Path(path).name.lower()
    return _is_pack(node) or (named and not (isinstance(node, dict) and "player" in index_of(node)))


def _build(content: "Content", node: "Node", report: Report) -> Scenario:
    from game.content.scenario_builder import build_scenario
    from game.content.scenario_forms import ScenarioForm

    if node == "":
        raise report.fatal(Position(1, 1), 'the file is empty; a scenario needs "player" and "encounters"')
    if _is_pack(node):
        raise report.fatal(node.position, 'this is a pack, not a scenario; use "bulkrunner play --pack FILE"')
    untitled = printable(Path(report.file).stem)[: limits.NAME]
    scenario = build_scenario(ScenarioForm.read(node, report), content, untitled)
    report.close()
    assert scenario
    return scenario


def shipped_names() -> list[str]:
    """Return the names of the shipped scenarios, in the order in which they are best played."""
    return (files("scenarios") / "order.txt").read_text("utf-8").split()


def load_shipped(content: "Content", name: str) -> Scenario:
    file = f"{name}.yaml"
    return content.kept(f"scenario-{name}", lambda: _open(content, files("scenarios") / file, file))


def load_scenario(content: "Content", source: str | Path, *, strict: bool = False) -> Scenario:
    """Load a scenario by its path, or the name or title of a shipped one. A file of that name comes first.

    `strict` also refuses a file that can be played, if the player can never have the means to meet a goal.
    """
    source, shipped = str(source), index_of(shipped_names())
    if not os.path.isfile(source) and (name := shipped.get(source)):  # noqa: PTH113 (never raises)
        return load_shipped(content, name)
    if os.path.lexists(source) or os.path.dirname(source):  # noqa: PTH120
        return _open(content, Path(source), source, strict=strict)
    titled = Index(
        (each.scenario.name, each.scenario) for each in shipped_scenarios(content) if each.scenario
    )
    if scenario := titled.get(source):
        return scenario
    beside = (source + suffix for suffix in _SUFFIXES)
    nearest = next(filter(os.path.isfile, beside), None) or shipped.nearest(source.removesuffix(".yaml"))
    advice = f"; did you mean {quoted(nearest)}?" if nearest else "."
    message = f"no such file or shipped scenario{advice} The shipped ones are {', '.join(shipped.names)}"
    raise ContentError([Problem(source, 0, 0, message)])


def shipped_scenarios(content: "Content") -> list[Listing]:
    return [Listing(name, name, load_shipped(content, name)) for name in shipped_names()]


def named_as_scenario(name: str) -> bool:
    # Notepad adds .txt to a name unless it is told not to.
    return name.lower().removesuffix(".txt").endswith(_SUFFIXES)


def yaml_files(folder: Path) -> list[Path]:
    """List the YAML files of a folder by name. A folder that is missing or unreadable has none."""
    paths = sorted(folder.glob("[!.]*"), key=lambda path: path.name.casefold())
    return [path for path in paths if named_as_scenario(path.name) and os.path.isfile(path)]  # noqa: PTH113


def folder_scenarios(content: "Content", folder: Path) -> list[Listing]:
    listings = []
    for path in yaml_files(folder):
        try:
            listings.append(Listing(printable(path.name), str(path), _open(content, path, path.name)))
        except ContentError as error:
            listings.append(Listing(printable(path.name), str(path), error=error))
    return listings


def schema(content: "Content") -> dict[str, Any]:
    """Return one JSON Schema for scenarios and packs. Editors offer the content's names from it."""
    from pydantic.json_schema import models_json_schema

    from game.content.pack_forms import PackForm
    from game.content.scenario_forms import ScenarioForm
    from game.content.values import NAMES_IN

    def with_names(part: Any) -> Any:
        if isinstance(part, list):
            return list(map(with_names, part))
        if not isinstance(part, dict):
            return part
        if NAMES_IN in part:
            return {"enum": list(getattr(content, part[NAMES_IN]))}
        return {key: with_names(value) for key, value in part.items()}

    forms, definitions = models_json_schema([(ScenarioForm, "validation"), (PackForm, "validation")])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Bulkrunner scenario or pack",
        "if": {"required": ["pack"]},
        "then": forms[PackForm, "validation"],
        "else": forms[ScenarioForm, "validation"],
        **with_names(definitions),
    }
