"""Reads a sector file into a `Sector`, and notes each line that was not taken as it stands."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from game import limits
from game.content.document import read_bytes
from game.content.problems import LEGACY_ENCODING, ContentError, Problem, printable, quoted
from game.content.star_maps.world_rows import PROFILE, Tell, WorldRow, world_rows
from game.rules.tables import Terrain
from game.rules.travel.hexes import Hex, Size, on_map, place
from game.rules.travel.sector import Sector, System, Zone

_SUBSECTOR, _SECTOR = (8, 10), (32, 40)
_ZONES: dict[str, Zone] = {"A": "amber", "U": "amber", "R": "red", "F": "red"}
_ZONE_WORDS = {"AMBER": "A", "RED": "R"}
_PBG = re.compile("[0-9A-Z?]{3}")
_NONE_KNOWN = "0?X"
_AIR = "456789"
"""The atmospheres that can be breathed, with or without a filter."""
_PLACEHOLDERS = ("", ".", "?", "-")
_TITLE = re.compile(r"#? *(?:Name|Sector):[ \t]*+(\w[^\t]*)")
_UNDECODED = "\ufffd"


@dataclass(frozen=True)
class SectorFile:
    sector: Sector
    notices: tuple[Problem, ...]
    """What was left out or changed, by line."""


def _tidy(text: str) -> str:
    """Return text on one line, with control characters spelled out. The joiners of some scripts are kept."""
    words = normalize("NFC", text).replace("\0", " ").split()
    return re.sub("[^\u200c\u200d]+", lambda run: printable(run[0]), " ".join(words))


def _name(row: WorldRow, where: Hex, tell: Tell) -> str:
    name = _tidy(row.name)
    if _UNDECODED in name:
        tell(row.line, f"the name {quoted(name)} lacks a letter, which the file has as {_UNDECODED}")
    if len(name) > limits.NAME:
        tell(row.line, f"the name {quoted(name)} is cut to {limits.NAME} characters")
    return f"System {where}" if name in _PLACEHOLDERS else name[: limits.NAME].rstrip()


def _with_zeros(digits: str, width: int) -> str:
    """Return a number with the zeros that a spreadsheet takes off its front."""
    return digits.zfill(width) if digits.isdecimal() else digits


def _system(row: WorldRow, where: Hex, tell: Tell) -> System:
    profile, pbg = row.profile.upper(), _with_zeros(row.pbg.upper(), 3)
    if not PROFILE.match(profile):
        tell(row.line, f"{quoted(row.profile)} is no profile such as B564500-B, so {where} has no starport")
        profile = "???"
    if not _PBG.fullmatch(pbg):
        what = f"{quoted(row.pbg)} is no PBG such as 503" if row.pbg else "there is no PBG"
        tell(row.line, f"{what}, so {where} has no gas giant")
        pbg = "???"
    starport, size, air = profile[0], profile[1], profile[2]
    belt = size == "0" or pbg[1] not in _NONE_KNOWN
    terrain: Terrain = "asteroids" if belt else "atmosphere" if air in _AIR else "open"
    return System(
        where,
        _name(row, where, tell),
        port=starport in "AB",
        gas_giant=pbg[2] not in _NONE_KNOWN,
        terrain=terrain,
        depot=starport in "CD",
        zone=_ZONES.get(_ZONE_WORDS.get(row.zone.upper(), row.zone.upper()), ""),
    )


def _systems(rows: list[WorldRow], tell: Tell) -> list[System]:
    found: dict[Hex, tuple[int, System]] = {}
    for row in rows:
        where = _with_zeros(row.hex, 4)
        if not (re.fullmatch("[0-9]{4}", where) and on_map(where, (limits.MAP, limits.MAP))):
            tell(row.line, f"left out: {quoted(row.hex)} is no hex, such as 0105")
        elif where in found:
            line, first = found[where]
            tell(row.line, f"left out: hex {where} already holds {quoted(first.name)}, from line {line}")
        else:
            found[where] = row.line, _system(row, where, tell)
    return [found[where][1] for where in sorted(found)]


def _size(systems: list[System]) -> Size:
    """Return the size of a subsector if that holds every system, or else that of a sector, grown to fit."""
    if all(on_map(system.hex, _SUBSECTOR) for system in systems):
        return _SUBSECTOR
    columns, rows = zip(_SECTOR, *(place(system.hex) for system in systems), strict=True)
    return max(columns), max(rows)


def _title(lines: list[str], path: Path) -> str:
    given = next((found[1] for line in lines if (found := _TITLE.match(line))), path.stem)
    return _tidy(given)[: limits.NAME].rstrip(" ,;") or "Sector"


def read_sector_file(path: Path) -> SectorFile:
    """Read a sector file in any of its formats. Raises `ContentError` if it has no world or is too large."""
    notices: list[Problem] = []

    def tell(line: int, message: str) -> None:
        notices.append(Problem(str(path), line, 1, message))

    def refusal(message: str) -> ContentError:
        return ContentError([*notices[: limits.PROBLEMS], Problem(str(path), 0, 0, message)])

    raw = read_bytes(path, str(path))
    if len(raw) > limits.FILE_BYTES:
        raise refusal(f"the file is too large; the limit is {limits.FILE_BYTES:,} bytes")
    encoding = json.detect_encoding(raw)
    lines = re.split("\r\n?|\n", raw.decode(encoding, "replace"))
    rows = world_rows(lines, tell)
    # A stray byte in a comment harms nothing, and some real files have U+FFFD itself in a name.
    if (row := next((row for row in rows if _UNDECODED in row.name), None)) and (
        _UNDECODED not in raw.decode(encoding, "ignore")
    ):
        message = f"the name {quoted(row.name)} is not {encoding.upper()}: {LEGACY_ENCODING}"
        raise ContentError([Problem(str(path), row.line, 1, message)])
    if len(rows) > limits.WORLDS:
        raise refusal(f"it lists too many worlds; the limit is {limits.WORLDS:,}")
    if not (systems := _systems(rows, tell)):
        advice = "this is XML, such as a sector's metadata; give its list of worlds"
        usual = 'a world has a hex and a profile, as in "Anvil 0105 B564500-B"'
        raise refusal(f"no world is listed: {advice if lines[0].startswith('<') else usual}")
    return SectorFile(Sector(_size(systems), tuple(systems), _title(lines, path)), tuple(sorted(notices)))
