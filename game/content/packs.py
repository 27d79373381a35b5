"""Opens pack files, and makes the content of a run with them. A challenge never uses that content."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from threading import Lock

from game import limits
from game.content import pack_checks
from game.content.content import Content
from game.content.document import read_bytes
from game.content.layers import KeptLayer
from game.content.nodes import Map, Node, Text
from game.content.pack_contents import NOUNS, EntryKey, Pack, PackEntry, Packing, entry_key
from game.content.pack_layer import PackLayer, read_pack
from game.content.problems import ContentError, Problem, quoted
from game.content.run_builder import StartingShip
from game.content.spelling import Index, fold, index_of
from game.rules.run.campaign import Campaign

_building = Lock()
"""Held while the kept layers are in use, which the Packs screen does in the background."""


def open_pack(path: str | Path, shown: str | None = None) -> Pack:
    """Read a pack from a file, which messages call `shown`."""
    file = shown or str(path)
    return read_pack(read_bytes(Path(path), file), file)


def load_packs(content: Content, paths: Iterable[str]) -> Content:
    """Return the content with the packs in some files. A file that is named twice counts once."""
    packs, problems = list[Pack](), list[Problem]()
    for path in {os.path.realpath(path): path for path in paths}.values():
        try:
            packs.append(open_pack(path))
        except ContentError as error:
            problems += error.problems
        pack_checks.refuse_excess(packs)
    if problems:
        raise ContentError(problems)
    return with_packs(content, packs)


@lru_cache(maxsize=2)
def _kept(content: Content) -> tuple[KeptLayer, ...]:
    return tuple(map(KeptLayer, content.layers))


def with_packs(content: Content, packs: Sequence[Pack]) -> Content:
    """Return the content with some packs, each of which may use what is in those before it.

    The whole run is built and checked. Every problem that is raised has a place in one of the packs.
    """
    if not packs:
        return content
    pack_checks.refuse_excess(packs)
    pack_checks.refuse_clashes(packs)
    with _building:
        packing = Packing(
            tuple(pack.name for pack in packs),
            tuple(entry.name for pack in packs for entry in pack.entries),
            tuple(content.talents),
            tuple(content.run.talents),
        )
        kept, layers = _kept(content), [PackLayer(pack) for pack in packs]
        for layer in kept:
            layer.forget_refused()
        packed = Content((*kept, *layers), packing, tuple(packs))
        try:
            pack_checks.refuse_unreachable(layers, packed)
            _ = packed.run.twists, packed.rules  # These are read when first used, and must not fail then.
        except ContentError as error:
            raise ContentError(_in_the_packs(error.problems, packs, content, kept)) from None
    return packed


@dataclass
class Stack:
    """Content with as many of some packs as can be played together, and why each other is left out."""

    content: Content
    refused: dict[Pack, ContentError] = field(default_factory=dict)


def stack(content: Content, packs: Sequence[Pack]) -> Stack:
    """Add packs in order, and leave out each that is broken or clashes with those before it."""
    if len(packs) > 1:
        try:
            return Stack(with_packs(content, packs))
        except ContentError:
            pass
    result = Stack(content)
    for pack in packs:
        try:
            result.content = with_packs(content, [*result.content.packs, pack])
        except ContentError as error:
            result.refused[pack] = error
    return result


@lru_cache(maxsize=2)
def _names(content: Content) -> dict[str, Index[str]]:
    """Return the names in some content, by the section of a pack that would replace them."""
    run = content.run
    names: dict[str, Iterable[str]] = {
        "starts": [start.name for start in run.starts],
        "models": content.models,
        "squads": [squad.text for leg in run.sectors for squad in leg.every_squad],
        "events": [event.id for event in run.events],
        "sectors": [leg.name for leg in run.sectors],
        "talents": content.talents,
        "marks": content.marks,
        "items": content.items,
        "weapons": content.common_parts,
        "parts": content.common_parts,
        "rare_parts": content.rare_parts,
        "upgrades": [part.name for parts in content.upgrades.values() for part in parts],
        "twists": [twist.name for twist in run.twists],
        "temperaments": content.temperaments,
        "difficulties": [level.name for level in run.difficulties],
        "names": (),
        "run": vars(run.settings),
    }
    return {section: index_of(each) for section, each in names.items()}


def replaces(content: Content, entry: PackEntry) -> bool:
    """Say whether an entry takes the place of something in content that has no packs."""
    return entry.name in _names(content)[entry.section]


def not_classic(content: Content) -> Iterator[Problem]:
    """Yield a note for each entry of some content's packs that the standard run has and the classic lacks."""
    classic = content.classic_run
    standard, kept = (
        _in_play(run.campaign(run.difficulties[0]), run.starts) for run in (content.run, classic)
    )
    for pack in content.packs:
        for entry in pack.entries:
            if (key := entry_key(entry.section, entry.name)) in standard and key not in kept:
                what = f"the {NOUNS[entry.section]} {quoted(entry.name)}"
                yield pack.problem(entry.position, f"note: {what} needs the standard rules, and is left out")


def _in_play(campaign: Campaign, starts: Sequence[StartingShip]) -> set[EntryKey]:
    goods = campaign.talents, campaign.marks, campaign.items, campaign.parts, campaign.rare_parts
    names: dict[str, Iterable[str]] = {
        "starts": [start.name for start in starts],
        "squads": [squad.text for leg in campaign.legs for squad in leg.every_squad],
        "events": campaign.story,
        "sectors": [leg.name for leg in campaign.legs],
        "talents": [name for each in (*goods, campaign.upgrade) for name in each],
    }
    return {entry_key(section, name) for section, each in names.items() for name in each}


def _in_the_packs(
    problems: Sequence[Problem], packs: Sequence[Pack], content: Content, kept: Sequence[KeptLayer]
) -> list[Problem]:
    """Return the packs' own problems or, if they only break the game's files, the entries that do so."""
    files = {pack.file for pack in packs}
    if own := [problem for problem in problems if problem.file in files]:
        return own
    entries = [(pack, entry) for pack in reversed(packs) for entry in pack.entries]
    suspects = [(pack, entry) for pack, entry in entries if replaces(content, entry)] or entries
    found: dict[PackEntry, Problem] = {}
    for problem in problems[: limits.PROBLEMS // 10]:
        words = fold(" ".join(word for layer in kept for word in _words(layer.item_at(problem))))
        named = (
            each for text in (fold(problem.message), words) for each in suspects if fold(each[1].name) in text
        )
        pack, entry = next(named, suspects[0])
        message = f"the {NOUNS[entry.section]} {quoted(entry.name)} does not fit the game's own content"
        found.setdefault(entry, pack.problem(entry.position, f"{message}: {problem}"))
    return sorted(found.values())


def _words(node: Node | None) -> Iterator[str]:
    if isinstance(node, Text):
        yield node
    elif node:
        for child in node.values() if isinstance(node, Map) else node:
            yield from _words(child)
