"""Builds fittings from an item of a ship's `slots`, such as `fixed missiles x2`."""

import re
from unicodedata import normalize

from game import limits
from game.content.problems import quoted
from game.content.ship_forms import SlotForm
from game.content.spelling import Index, either
from game.rules.parts import Fitting, Mount, Part

_GAP = re.compile(r"(?:[ _]|(?<!\d)-)+")
"""A hyphen after a number is kept, since `20-passenger berth` is one berth."""
_COUNT = re.compile(r"(\d{1,3}) ?[x×]? (?P<a>.+)|(?P<b>.+?) ?\(?[x×] ?(\d{1,3})\)?")
_MOUNT = re.compile(r"(fixed|turret) (?P<a>.+)|(?P<b>.+?) \(?(fixed|turret)\)?")
_BERTH = re.compile(r"cargo|passenger")
_BERTH_WORDS = re.compile(r"cargo|passengers?|berths?|hold|bay|tons?|tonnes?|seats?|slots?|\d+t?|\W|_")
_UNITS = {"cargo": "tons", "passengers": "seats"}


def _find(name: str, parts: Index[Part]) -> Part | None:
    name = name.replace("armour", "armor")
    spellings = (name, f"{name}s", f"{name}es", name.removesuffix("s"), name.removeprefix("small"))
    return next(filter(None, map(parts.get, spellings)), None)


def _split(pattern: re.Pattern[str], name: str) -> tuple[str | None, str]:
    """Return what the pattern finds before or after a name, and the rest."""
    found = pattern.fullmatch(name)
    return (found[1] or found[4], found["a"] or found["b"]) if found else (None, name)


def _sized_berth(form: SlotForm, kind: str, unit: str, size: int, berths: list[Part]) -> Part | None:
    sizes = {part.slots if unit == "slots" else part.amount: part for part in berths if part.kind == kind}
    if size not in sizes:
        form.refuse(f"no such berth: expected {either(map(str, sizes))} {unit}, not {size}", unit)
    return sizes.get(size)


def _berth_in(name: str) -> tuple[str, str, int] | None:
    """Return the kind, unit and size in words such as `cargo berth (20 tons)` or `20-seat passengers`."""
    numbers, berth = re.findall(r"\d+", name), _BERTH.search(name)
    if not berth or len(numbers) != 1 or _BERTH_WORDS.sub("", name):
        return None
    kind = "cargo" if berth[0] == "cargo" else "passengers"
    if ("seat" if kind == "cargo" else "ton") in name:
        return None
    if "slot" in name:
        return kind, "slots", int(numbers[0])
    counted = re.match(r"\d+ (cargo|passenger) berth", name)
    return None if counted else (kind, _UNITS[kind], int(numbers[0]))


def build_fittings(form: SlotForm, parts: Index[Part], common: list[Part]) -> list[Fitting] | None:
    """Return the fittings, or None if the item is wrong. A berth given by its size is one of `common`."""
    if not form.has("part"):
        return None
    name = _GAP.sub(" ", normalize("NFKC", form.part).lower()).strip()
    number = word = None
    if not (_find(name, parts) or _berth_in(name)):
        number, name = _split(_COUNT, name)
    if not _find(name, parts):
        word, name = _split(_MOUNT, name)
    count, part = form.count * int(number or 1), _find(name, parts)
    mount: Mount = "fixed" if word == "fixed" else form.mount
    if word and form.has("mount") and word != form.mount:
        form.refuse(f"mount: it is {form.mount} here and {word} in the part's name", "mount")
    if part is None and (berth := _berth_in(name)):
        part = _sized_berth(form, *berth, common)
    elif part is None:
        form.refuse(parts.unknown("part", name if number or word else form.part), "part")
    for unit in ("tons", "seats", "slots"):
        if part and form.has(unit):
            if part.kind in _UNITS and unit in ("slots", _UNITS[part.kind]):
                part = _sized_berth(form, part.kind, unit, getattr(form, unit), common)
            else:
                form.refuse(f"{quoted(part.name)} has no {quoted(unit)} to set; for several, use count", unit)
    if part is None:
        return None
    if mount == "fixed" and not part.weapon:
        form.refuse(f"only a weapon can be fixed, and {quoted(part.name)} is none", "mount")
    if count > limits.SLOTS:
        form.refuse(f"too many: {count:,}; the limit is {limits.SLOTS}", "part")
        return None
    return [Fitting(part, mount)] * count
