"""Scenario files: finding, reading and listing them. Pydantic is imported by the first read."""

import os
from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from game import limits
from game.content.errors import ContentError, Problem, Report, Spot, printable, quoted
from game.content.spelling import Index, index_of
from game.rules.scenario import Scenario

__all__ = [
    "ContentError",
    "Listing",
    "check",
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


def read_scenario(raw: bytes, file: str) -> Scenario:
    """From the bytes of a file. `file` is for messages, and names a scenario that does not name itself."""
    from game.content.catalog import catalog
    from game.content.document import read_document
    from game.content.resolve import resolve
    from game.content.scenario_forms import ScenarioForm

    report = Report(file)
    node = read_document(raw, report)
    if node == "":
        raise report.fatal(Spot(1, 1), 'the file is empty; a scenario needs "player" and "encounters"')
    scenario = resolve(ScenarioForm.read(node, report), catalog(), printable(Path(file).stem)[: limits.NAME])
    report.close()
    assert scenario
    return scenario


def _open(file: Traversable, shown: str) -> Scenario:
    try:
        with file.open("rb") as stream:
            raw = stream.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise ContentError([Problem(shown, 0, 0, f"cannot be read: {error.strerror}")]) from None
    return read_scenario(raw, shown)


def shipped_names() -> list[str]:
    """In the order in which they are best played."""
    return (files("scenarios") / "order.txt").read_text("utf-8").split()


def load_shipped(name: str) -> Scenario:
    return _open(files("scenarios") / f"{name}.yaml", f"{name}.yaml")


def load_scenario(source: str | Path) -> Scenario:
    """From a path, or the name or title of a shipped scenario. A file of that name comes first."""
    source, shipped = str(source), index_of(shipped_names())
    if not os.path.isfile(source) and (name := shipped.get(source)):  # noqa: PTH113 (never raises)
        return load_shipped(name)
    if os.path.lexists(source) or os.path.dirname(source):  # noqa: PTH120
        return _open(Path(source), source)
    titled = Index((each.scenario.name, each.scenario) for each in shipped_scenarios() if each.scenario)
    if scenario := titled.get(source):
        return scenario
    beside = (source + suffix for suffix in _SUFFIXES)
    nearest = next(filter(os.path.isfile, beside), None) or shipped.nearest(source.removesuffix(".yaml"))
    advice = f"; did you mean {quoted(nearest)}?" if nearest else "."
    message = f"no such file or shipped scenario{advice} The shipped ones are {', '.join(shipped.names)}"
    raise ContentError([Problem(source, 0, 0, message)])


def check(source: str | Path) -> list[Problem]:
    """All that is wrong with a scenario, in the order of the file."""
    try:
        load_scenario(source)
    except ContentError as error:
        return list(error.problems)
    return []


def shipped_scenarios() -> list[Listing]:
    return [Listing(name, name, load_shipped(name)) for name in shipped_names()]


def named_as_scenario(name: str) -> bool:
    # Notepad adds .txt to a name unless it is told not to.
    return name.lower().removesuffix(".txt").endswith(_SUFFIXES)


def folder_scenarios(folder: Path) -> list[Listing]:
    """The YAML files of a folder, by name. One that is missing or closed has none."""
    listings = []
    for path in sorted(folder.glob("[!.]*"), key=lambda path: path.name.casefold()):
        if named_as_scenario(path.name) and os.path.isfile(path):  # noqa: PTH113
            try:
                listings.append(Listing(printable(path.name), str(path), _open(path, path.name)))
            except ContentError as error:
                listings.append(Listing(printable(path.name), str(path), error=error))
    return listings


def schema() -> dict[str, Any]:
    """The JSON Schema of a scenario file, for editors."""
    from game.content.scenario_forms import ScenarioForm

    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return dialect | ScenarioForm.model_json_schema() | {"title": "Bulkrunner scenario"}
