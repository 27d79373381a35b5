"""Splits the lines of a sector file into fields, in whichever of the three formats they are."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from game import limits

PROFILE = re.compile(r"[A-Z?][0-9A-Z?]{6}-[0-9A-Z?-]|[A-EX][0-9A][0-9A-F]{3}[0-9A-Z]{2} [0-9A-H]\b", re.I)
"""A world profile, such as `B564500-B`. The oldest files have a space for the dash."""

_HEADINGS = {"hex": "hex", "name": "name", "uwp": "profile", "pbg": "pbg", "z": "zone", "zone": "zone"}
_DELIMITERS = "\t,;"
_DASHES = re.compile(r" *-++(?: ++-++)+ *")
_LEGACY = re.compile(rf"([0-9]{{4}})\s*+({PROFILE.pattern})", re.I)
_LEGACY_PBG = re.compile(r"(?<!\S)[A-Z]?([0-9X?][0-9A-FX?]{2})(?![0-9:)}\]])")
_LIKE_A_WORLD = re.compile(r"(?<![A-Za-z])[A-Z?][0-9A-Z?][0-9?][0-9A-Z?]{3,5}-|[0-9]{4}\s++[A-EX][0-9]{3}")
_BASES_END = 3
"""A letter within so many characters of a legacy profile is a base, though it may be the letter of a zone."""

Tell = Callable[[int, str], None]
"""Takes the number of a line, and what the user should know of it."""
_Split = Callable[[str], dict[str, str]]
"""Takes a line, and returns its fields by their names in `WorldRow`."""


@dataclass(frozen=True)
class WorldRow:
    """The fields that the game uses, as the file spells them."""

    line: int
    hex: str = ""
    name: str = ""
    profile: str = ""
    pbg: str = ""
    """The digits for population, belts and gas giants."""
    zone: str = ""


def _delimited(delimiter: str, line: str) -> list[str]:
    # A spreadsheet quotes its cells. The format itself has no quoting, so any other quote is part of a name.
    with suppress(csv.Error):
        return next(csv.reader([line], delimiter=delimiter, strict=True))
    return line.split(delimiter)


def _in_cells(delimiter: str, places: dict[str, int], line: str) -> dict[str, str]:
    cells = _delimited(delimiter, line)
    return {name: cells[place] for name, place in places.items() if place < len(cells)}


def _in_columns(spans: dict[str, tuple[int, int]], line: str) -> dict[str, str]:
    """Cut a line at its columns. Where a long or short name has moved the profile, the rest moves with it."""
    usual = spans["profile"][0]
    found = None if PROFILE.match(line, usual) else PROFILE.search(line)
    shift = found.start() - usual if found else 0

    def moved(edge: int) -> int:
        return edge + shift if edge >= usual else edge

    return {name: line[moved(start) : moved(end)] for name, (start, end) in spans.items()}


def _fields(headings: list[str]) -> dict[str, int]:
    """Return the place of each field among some headings, or nothing if they do not head a list of worlds."""
    names = [_HEADINGS.get(heading.strip().lower()) for heading in headings]
    places = {name: names.index(name) for name in _HEADINGS.values() if name in names}
    return places if {"hex", "profile"} <= places.keys() else {}


def _header(line: str, below: str) -> _Split | None:
    """Return how to split the lines under a header, or None for any other line."""
    if "uwp" not in line.lower():
        return None
    if _DASHES.fullmatch(below):
        spans = list(pairwise([*(run.start() for run in re.finditer("-+", below)), limits.FILE_BYTES]))
        if places := _fields([line[start:end] for start, end in spans]):
            return partial(_in_columns, {name: spans[place] for name, place in places.items()})
    for delimiter in _DELIMITERS:
        if places := _fields(_delimited(delimiter, line)):
            return partial(_in_cells, delimiter, places)
    return None


def _legacy_rows(found: list[tuple[int, re.Match[str]]]) -> Iterator[WorldRow]:
    """Read legacy lines. Where a remark looks like a PBG, the one in the file's usual column is taken."""
    tails = [match.string[match.end() :] for _, match in found]
    candidates = [list(_LEGACY_PBG.finditer(tail)) for tail in tails]
    usual = Counter(pbg.start(1) for each in candidates for pbg in each)
    for (number, match), tail, pbgs in zip(found, tails, candidates, strict=True):
        pbg = max(pbgs, key=lambda pbg: usual[pbg.start(1)], default=None)
        before = tail[: pbg.start(1)].rstrip() if pbg else ""
        zone = before.split()[-1] if len(before) > _BASES_END or (pbg and pbg[0] != pbg[1]) else ""
        name = match.string[: match.start()]
        yield WorldRow(
            number, match[1], name, match[2], pbg[1] if pbg else "", zone if len(zone) == 1 else ""
        )


def world_rows(lines: list[str], tell: Tell) -> list[WorldRow]:
    """Return a row for each line that lists a world, and tell of any that seems to and is unread.

    It stops at the first row past the limit.
    """
    rows: list[WorldRow] = []
    legacy: list[tuple[int, re.Match[str]]] = []
    listed = []
    for number, line in enumerate(lines, 1):
        if line.startswith("#"):
            if _LIKE_A_WORLD.search(line):
                tell(number, 'left out: it looks like a world, but "#" makes it a comment')
        elif line.strip().strip(_DELIMITERS):
            listed.append((number, line))
    table = None
    for (number, line), (_, below) in pairwise([*listed, (0, "")]):
        if len(rows) + len(legacy) > limits.WORLDS:
            break
        if header := _header(line, below):
            table = header
            for field in sorted({"name", "zone"} - table(line).keys()):
                tell(number, f"no column is headed {field.capitalize()}, so no world has a {field}")
        elif _DASHES.fullmatch(line):
            continue
        elif table:
            rows.append(WorldRow(number, **{name: text.strip() for name, text in table(line).items()}))
        elif match := _LEGACY.search(line):
            legacy.append((number, match))
        elif _LIKE_A_WORLD.search(line):
            tell(
                number,
                "left out: with no header above it, a world is a name, a hex and a profile, "
                'as in "Anvil 0105 B564500-B"',
            )
    return [*_legacy_rows(legacy), *rows]
