"""A chassis as a grid of slots, with each part as wide as it is."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from math import ceil

from game.rules.design import Design
from game.rules.parts import Fitting, Part
from game.ui.kit.canvas import Canvas, width_of

_KINDS = {
    "weapon": "fire",
    "shields": "shield",
    "armor": "text",
    "engines": "good",
    "sensors": "good",
    "drive": "emp",
    "tank": "emp",
    "device": "accent",
    "cargo": "dim",
    "passengers": "dim",
}
_SORTS = {
    "laser": "laser",
    "radium": "gun",
    "ordnance": "tube",
    "emp": "EMP",
    "beam": "beam",
    "shields": "shield",
    "engines": "engine",
    "sensors": "scan",
    "device": "gear",
    "passengers": "seats",
}
"""By weapon family or kind, what a part is called where its own name does not fit."""
_ROOMY_SLOT = 8
_WIDEST_SLOT = 14


def _shape(slots: int, width: int, height: int) -> tuple[int, int, int]:
    """Return the roomiest grid that fits: slots to a row, columns to a slot and lines to a row."""
    for lines, least in ((3, 7), (2, 2), (1, 1)):
        rows = min(max(1, height // lines), ceil(slots * _ROOMY_SLOT / max(1, width)))
        across = ceil(slots / max(1, rows))
        if height >= lines and width // across >= least:
            return across, min(_WIDEST_SLOT, width // across), lines
    return max(1, width), 1, 1


def _pack(tiles: list[tuple[int, int, int]], across: int) -> Iterator[tuple[int, int, int, int]]:
    """Give each (part, count, slots) its first slot. One is split only if no other fits the row's end."""
    at = 0
    while tiles:
        number, count, left = tiles.pop(
            next((n for n, t in enumerate(tiles) if t[2] <= across - at % across), 0)
        )
        whole = left
        while left:
            length = min(left, across - at % across)
            yield number, count if length == whole else 1, at, length
            at, left = at + length, left - length


def drawing_order(design: Design) -> list[int]:
    """Return the indexes of a design's fittings, sorted by kind."""
    kinds = list(_KINDS)
    return sorted(range(len(design.fittings)), key=lambda n: kinds.index(design.fittings[n].part.kind))


def _tiles(design: Design, share: bool, apart: Collection[int]) -> list[tuple[int, int, int]]:
    """Return each tile's (part, count, slots). With `share`, like parts of one slot are one tile."""
    groups = defaultdict[object, list[int]](list)
    for n in drawing_order(design):
        fitting = design.fittings[n]
        alone = not share or n in apart or fitting.part.weapon or design.width(fitting.part) > 1
        groups[n if alone else fitting.part.name].append(n)
    return [
        (each[0], len(each), len(each) * design.width(design.fittings[each[0]].part))
        for each in groups.values()
    ]


def _name(part: Part, width: int) -> str:
    """Return the fullest name of a part that fits the width. No word is cut."""
    words = part.name.split() or [""]
    told = words[:-1] if len(words) > 1 and words[-1].startswith(("berth", "cannon")) else words
    noun = "seats" if part.kind == "passengers" else told[-1]
    sort = _SORTS.get(part.weapon.family if part.weapon else part.kind, part.kind)
    initials = "".join(word[:1] for word in words).upper()
    names = (part.name, " ".join(told), noun, _singular(noun), sort, initials)
    return next((name for name in names if width_of(name) <= width), initials[:1])


def _singular(noun: str) -> str:
    return noun.removesuffix("es") if noun.endswith("oes") else re.sub(r"(?<![su])s$", "", noun)


def _detail(fitting: Fitting) -> str:
    part = fitting.part
    if part.weapon:
        return fitting.mount
    units = {"armor": "+{} AC", "shields": "stop {}", "engines": "+{} Agi", "sensors": "+{}"}
    units |= {"cargo": "{} t", "passengers": "{} seats", "tank": "{} jump", "drive": "{} jump"}
    return units.get(part.kind, "").format(part.amount)


def draw_slots(
    canvas: Canvas,
    design: Design,
    marked: Collection[int] = (),
    notes: Mapping[int, str] | None = None,
) -> int:
    """Draw the grid and return the rows that it took. Parts go by their place among the fittings.

    A part with a note is shown as out of order. A click on a part sends `slot` and its number.
    """
    slots = max(design.chassis.slots, design.slots_used)
    across, size, lines = _shape(slots, canvas.width, canvas.height)
    gap = size > 1
    pip = "▀" * (size - gap)
    for number, count, at, length in _pack(_tiles(design, size < 7, marked), across):
        x, y, width = at % across * size, at // across * lines, length * size - gap
        fitting, note = design.fittings[number], (notes or {}).get(number)
        role = "bad" if note else _KINDS[fitting.part.kind]
        style = f"{role} bold reverse" if number in marked else f"{role} on panel"
        sign = "✗" if note else "►" if number in marked and width > 8 else ""
        detail = note or _detail(fitting)
        if note and lines > 2 and len(note) > width:
            sign, detail = "", "✗ out"
        many = f" ×{count}" if count > 1 and width > 6 else ""
        texts = [sign + _name(fitting.part, width - len(sign + many)) + many, detail]
        for line, text in enumerate(texts[: max(1, lines - 1)]):
            canvas.text(x, y + line, " " * width, style)
            tone = "dim on panel" if line and not note and number not in marked else style
            canvas.part(x, y + line, width, 1).centre(0, text, tone)
        if lines > 1:
            canvas.text(x, y + lines - 1, ("▔" * gap).join([pip] * length), role)
        canvas.hot(x, y, width, lines, f"slot {number}")
    for at in range(design.slots_used, min(slots, across * canvas.height)):
        x, y = at % across * size, at // across * lines
        canvas.text(x + (size - gap - 1) // 2, y, "·", "dim")
        if lines > 1:
            canvas.text(x, y + lines - 1, pip, "faint")
    return min(canvas.height, ceil(slots / across) * lines)
