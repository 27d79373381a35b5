"""Reads a pack file, and offers its sections as a layer of content."""

from collections.abc import Iterator
from typing import Any

from game.content.document import read_document
from game.content.form import Form
from game.content.layers import Layer, Section, distinct
from game.content.nodes import Map, Node
from game.content.pack_contents import NOUNS, Pack, PackEntry
from game.content.pack_forms import PackForm
from game.content.problems import Position, Problem, Report

_KEYS = {"starts": "ship", "events": "id", "squads": "text"}
"""The key that an entry goes by, where that is not `name`."""
_SECTIONS: dict[Section, tuple[str, ...]] = {"ships": ("models",), "parts": ("weapons", "parts")}
"""The keys of a pack that hold a section of the content, where they have other names."""


def read_pack(raw: bytes, file: str) -> Pack:
    """Read a pack from bytes, and raise every mistake in its keys and values. `file` is for messages."""
    report = Report(file, pack=True)
    node = read_document(raw, report)
    if node == "":
        raise report.fatal(Position(1, 1), 'the file is empty; a pack starts with "pack:" and its name')
    keys = {PackForm.keys().get(key) or key.lower() for key in node} if isinstance(node, Map) else set()
    if "player" in keys and "pack" not in keys:
        raise report.fatal(node.position, 'this is a scenario, not a pack; use "bulkrunner play FILE"')
    form = PackForm.read(node, report)
    entries = tuple(_entries(form))
    _check_keys(form)
    report.close()
    return Pack(form.pack, form.text, file, raw, form.position("pack"), entries, form.endings)


def _entries(form: PackForm) -> Iterator[PackEntry]:
    for section in filter(form.has, NOUNS):
        held: Any = getattr(form, section)
        if isinstance(held, Form):
            yield from (PackEntry(section, name, position) for name, position in _settings(held))
            continue
        if isinstance(held, dict):
            yield from (PackEntry(section, key, form.position(section, key)) for key in held)
            continue
        key = _KEYS.get(section, "name")
        for each in distinct(held, key):
            name = getattr(each, key)
            yield PackEntry(section, getattr(name, "name", name), each.position(key))


def _settings(form: Form) -> Iterator[tuple[str, Position]]:
    """Yield each key of a mapping with its place. The keys of a group are named as in `fights.rewards`."""
    for key in form.node:
        if isinstance(group := getattr(form, key), Form):
            yield from ((f"{key}.{inner}", group.position(inner)) for inner in group.node)
        else:
            yield key, form.position(key)


def _check_keys(form: Any) -> None:
    """Refuse what the game's own files may hold and a pack may not."""
    for sector in form.sectors:
        sector.require("stage", "1, 2 or 3, for the sectors that it is an alternative to")
    for chassis in form.chassis:
        chassis.require("like", "the chassis whose other figures it has, such as large")
    if form.run and form.run.given("deal"):
        form.run.refuse("deal: a pack cannot change this, since it bounds the size of a save", "deal")


class PackLayer(Layer):
    """The sections of a pack. Problems stay in its report, so each content needs a new one."""

    def __init__(self, pack: Pack) -> None:
        self.report = Report(pack.file, pack=True)
        self._sections = PackForm.entries(read_document(pack.raw, self.report), self.report)

    def documents(self, section: Section) -> list[tuple[Node, Report]]:
        keys = _SECTIONS.get(section, (section,))
        return [(self._sections[key], self.report) for key in keys if key in self._sections]

    def waiting(self) -> list[Problem]:
        return self.report.problems
