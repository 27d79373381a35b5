"""Which entries of a pack replace the game's own, and which is to blame when that breaks its files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from game import limits
from game.content.content import Content
from game.content.layers import KeptLayer
from game.content.nodes import Map, Node, Text
from game.content.pack_checks import endings_of
from game.content.pack_contents import NOUNS, Pack, PackEntry
from game.content.problems import Problem, quoted
from game.content.spelling import Index, index_of


@lru_cache(maxsize=2)
def _names(content: Content) -> dict[str, Index[str]]:
    """Return the names in some content, by the section of a pack that would replace them."""
    run = content.run
    names: dict[str, Iterable[str]] = {
        "starts": [start.name for start in run.starts],
        "models": content.models,
        "chassis": content.chassis,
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
        "endings": endings_of(run.events),
        "names": (),
    }
    return {section: index_of(each) for section, each in names.items()}


def replaces(content: Content, entry: PackEntry) -> bool:
    """Say whether an entry takes the place of something in content that has no packs."""
    return entry.section == "run" or entry.name in _names(content)[entry.section]


def in_the_packs(
    problems: Sequence[Problem], packs: Sequence[Pack], content: Content, kept: Sequence[KeptLayer]
) -> list[Problem]:
    """Return the packs' own problems or, if they only break the game's files, the entries that do so."""
    files = {pack.file for pack in packs}
    if own := [problem for problem in problems if problem.file in files]:
        return own
    entries = [(pack, entry) for pack in reversed(packs) for entry in pack.entries]
    suspects = [(pack, entry) for pack, entry in entries if replaces(content, entry)] or entries
    suspects.sort(key=lambda suspect: -len(suspect[1].name))
    blamed: dict[tuple[Pack, PackEntry], Problem] = {}
    for problem in problems[: limits.PROBLEMS // 10]:
        texts = [*(word for layer in kept for word in _words(layer.item_at(problem))), problem.message]
        if suspect := _first_named(suspects, " ".join(texts)):
            blamed.setdefault(suspect, problem)
    return sorted(
        pack.problem(
            entry.position,
            f"the {NOUNS[entry.section]} {quoted(entry.name)} does not fit the game's own content: {problem}",
        )
        for (pack, entry), problem in (blamed or {suspects[0]: problems[0]}).items()
    )


def _first_named(suspects: Sequence[tuple[Pack, PackEntry]], text: str) -> tuple[Pack, PackEntry] | None:
    """Return the first entry whose name is in a text, as whole words."""
    spaced = _spaced(text)
    return next((suspect for suspect in suspects if _spaced(suspect[1].name) in spaced), None)


def _spaced(text: str) -> str:
    return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])


def _words(node: Node | None) -> Iterator[str]:
    if isinstance(node, Text):
        yield node
    elif node:
        for child in node.values() if isinstance(node, Map) else node:
            yield from _words(child)
