"""Layers of content, and the reading of one section across all of them.

Pydantic and PyYAML are imported by the first read.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Literal, Protocol, TypeVar

from game import limits
from game.content.nodes import Items, Node
from game.content.problems import ContentError, Problem, Report, quoted
from game.content.spelling import Index

if TYPE_CHECKING:
    from game.content.form import Form

T = TypeVar("T")
F = TypeVar("F", bound="Form")

Section = Literal[
    "rules", "chassis", "parts", "rare_parts", "talents", "temperaments", "ships",
    "names", "run", "starts", "difficulties", "sectors", "events", "marks", "items", "upgrades",
    "squads",
    "ladder", "twists",
]  # fmt: skip


class Layer(Protocol):
    """A source of content, such as the game's own assets."""

    def documents(self, section: Section) -> Iterable[tuple[Node, Report]]:
        """Return what it has for a section, each piece with the report for the file that holds it."""

    def waiting(self) -> list[Problem]:
        """Return those of its problems so far that the reading of a section does not raise."""
        return []


@dataclass(frozen=True)
class FolderLayer(Layer):
    """A folder that has each section in a file such as `talents.yaml`, or in a subfolder of such files."""

    folder: Traversable
    name: str
    """What messages call the folder."""

    def documents(self, section: Section) -> Iterator[tuple[Node, Report]]:
        from game.content.document import read_file

        subfolder = self.folder / section
        inside = sorted(file.name for file in subfolder.iterdir()) if subfolder.is_dir() else []
        for path in (f"{section}.yaml", *(f"{section}/{name}" for name in inside if name.endswith(".yaml"))):
            if (file := self.folder / path).is_file():
                report = Report(f"{self.name}/{path}")
                yield read_file(file, report), report


class KeptLayer(Layer):
    """Keeps what is read of a layer, for the sake of content that is built again with other packs."""

    def __init__(self, layer: Layer) -> None:
        self._layer = layer
        self._sections: dict[Section, list[tuple[Node, Report]]] = {}

    def documents(self, section: Section) -> list[tuple[Node, Report]]:
        if section not in self._sections:
            self._sections[section] = list(self._layer.documents(section))
            for item, _ in _items(self._sections[section]):
                item.forms = {}
        return self._sections[section]

    def forget_refused(self) -> None:
        """Drop each section in which a problem was found, since its nodes and reports remember that."""
        for section, documents in list(self._sections.items()):
            if any(report.problems for _, report in documents):
                del self._sections[section]

    def item_at(self, problem: Problem) -> Node | None:
        """Return the item of a section in which a problem lies, if that is in this layer."""
        for documents in self._sections.values():
            for node in (node for node, report in documents if report.file == problem.file):
                items = reversed(node) if isinstance(node, Items) else [node]
                return next((item for item in items if item.position.line <= problem.line), None)
        return None


class SectionReader:
    """Reads one section of every layer into forms, in the order of the layers."""

    def __init__(self, layers: Sequence[Layer], section: Section) -> None:
        self.section, self._layers = section, layers
        self._reports: list[Report] = []

    def _documents(self, layer: Layer) -> Iterator[tuple[Node, Report]]:
        for node, report in layer.documents(self.section):
            self._reports.append(report)
            yield node, report

    def mappings(self, kind: type[F]) -> list[F]:
        """Return a form for each document of a section that is a mapping. Any of them may leave keys out."""
        documents = (document for layer in self._layers for document in self._documents(layer))
        return [kind.read(node, report) for node, report in documents if node != ""]

    def items(self, kind: type[F], key: str = "name", in_packs: type[F] | None = None) -> list[F]:
        """Return the items of a section that is a list. Within a layer, no two may have the same `key`.

        `in_packs` is the form of a pack's items, where that is another.
        """
        return list(self.each(kind, key, in_packs))

    def each(self, kind: type[F], key: str = "name", in_packs: type[F] | None = None) -> Iterator[F]:
        """Yield the same items as they are read. A form takes many times the memory of what it builds."""
        kinds = {False: kind, True: in_packs or kind}
        for layer in self._layers:
            items = _items(self._documents(layer))
            yield from _first_of_each(
                (_read(kinds[report.pack], item, report) for item, report in items), key
            )

    def require(self, found: list[T]) -> list[T]:
        """Return what was found in a section that must not be empty."""
        if not found:
            raise ContentError([Problem(f"{self.section}.yaml", 0, 0, "is missing or empty in every layer")])
        return found

    def close(self) -> None:
        """Raise the problems of the section's files. Those of packs wait, so that all are told together."""
        reports = dict.fromkeys(report for report in self._reports if not report.pack)
        if problems := [problem for report in reports for problem in report.problems]:
            raise ContentError(problems)


@contextmanager
def reading(layers: Sequence[Layer], section: Section) -> Iterator[SectionReader]:
    """Read a section, and at the end raise every problem that was reported of it outside the packs."""
    reader = SectionReader(layers, section)
    yield reader
    reader.close()


def waiting_problems(layers: Sequence[Layer]) -> list[Problem]:
    return [problem for layer in layers for problem in layer.waiting()]


def _read(kind: type[F], node: Node, report: Report) -> F:
    if node.forms is None:
        return kind.read(node, report)
    if kind not in node.forms:
        node.forms[kind] = kind.read(node, report)
    form: F = node.forms[kind]
    return form


def _items(documents: Iterable[tuple[Node, Report]]) -> Iterator[tuple[Node, Report]]:
    from game.content.values import list_items

    for node, report in documents:
        try:
            items = list_items(node, limits.DEFINITIONS) if node != "" else []
        except ValueError as error:
            report.add(node.position, str(error))
        else:
            yield from ((item, report) for item in items)


def distinct(forms: Iterable[F], key: str = "name") -> list[F]:
    """Return the forms that have a name, and refuse each that repeats an earlier one's."""
    return list(_first_of_each(forms, key))


def _first_of_each(forms: Iterable[F], key: str) -> Iterator[F]:
    seen = Index[None]()
    for form in forms:
        if form.has(key):
            name = str(form.node[key])
            if name in seen:
                form.refuse(f"{quoted(name)} is defined twice", key)
            else:
                seen.add(name, None)
                yield form
