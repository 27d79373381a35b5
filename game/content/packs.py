"""Opens pack files, and makes the content of a run with them. A challenge never uses that content."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from threading import Lock

from game.content import pack_checks
from game.content.content import Content
from game.content.document import read_bytes
from game.content.layers import KeptLayer, waiting_problems
from game.content.pack_contents import NOUNS, EntryKey, Pack, Packing, entry_key
from game.content.pack_layer import PackLayer, read_pack
from game.content.pack_replacing import in_the_packs
from game.content.problems import ContentError, Problem, quoted
from game.content.run_content import StartingShip
from game.rules.run.campaign import Campaign

_building = Lock()
"""Held while the kept layers are in use, which the Packs screen does in the background."""


def open_pack(path: str | Path) -> Pack:
    """Read a pack from a file."""
    return read_pack(read_bytes(Path(path), str(path)), str(path))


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
            _ = packed.run, packed.rules  # These are read when first used, and must not fail then.
            complete = not waiting_problems(layers)
            pack_checks.refuse_unset_flags(layers, packed)
            pack_checks.refuse_unworded(
                layers, {*pack_checks.endings_of(content.run.events), *packed.endings}
            )
            if complete:
                pack_checks.refuse_unreachable(layers, packed)
        except ContentError as error:
            problems = [*dict.fromkeys((*error.problems, *waiting_problems(layers)))]
            raise ContentError(in_the_packs(problems, packs, content, kept)) from None
        if problems := waiting_problems(layers):
            raise ContentError(problems)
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
