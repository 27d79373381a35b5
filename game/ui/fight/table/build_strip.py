"""The lines under the table: what the build adds to the plan, and the items that the ship carries."""

from game.rules.abilities import Item
from game.rules.queries.about_build import Contribution
from game.ui.kit.canvas import Line, Span, line_width, width_of
from game.words import build_words, item_words, terms

_GAP = "  "


def _entry(found: Contribution, lit: str) -> Line:
    name = "bad" if found.harms else "emp"
    figure = "bad bold" if found.harms else "fire bold" if "multiplier" in found.amounts else "bright bold"
    if found.progress:
        name, figure = "dim", "text"
    flash = " bold reverse" if found.source == lit else ""
    return [(found.source, name + flash), (f" {build_words.adds(found)}", figure)]


def _only_grants(found: Contribution, sources: set[str]) -> bool:
    """Tell whether all that a source does is to grant statuses that have entries of their own."""
    granted = [each.kind == "gain" and each.talent and each.talent.name in sources for each in found.actions]
    return not (found.amounts or found.progress) and all(granted)


def _rows(entries: list[Line], width: int) -> list[Line]:
    lines: list[Line] = []
    for entry in entries:
        if lines and line_width(lines[-1]) + len(_GAP) + line_width(entry) <= width:
            lines[-1] += [(_GAP, "text"), *entry]
        else:
            lines.append([*entry])
    return lines


def build_lines(found: list[Contribution], width: int, rows: int, key: str, lit: str = "") -> list[Line]:
    """Lay out as many contributions as fit. The rest are counted, after the key that lists them all."""
    sources = {each.source for each in found}
    entries = [_entry(each, lit) for each in found if not _only_grants(each, sources)]
    for shown in range(len(entries), 0, -1):
        more: list[Span] = [(key, "key bold"), (f" {len(entries) - shown} more", "dim")]
        if len(lines := _rows(entries[:shown] + ([more] if shown < len(entries) else []), width)) <= rows:
            return lines
    return []


def item_lines(items: tuple[Item, ...], key: str) -> list[Line]:
    """Give each item a line with its text."""
    return [
        [(key, "key bold"), (f" {item.name}: ", "good bold"), (item_words.text(item), "text")]
        for item in items
    ]


def item_label(items: tuple[Item, ...], key: str, width: int) -> Line:
    """Name the items within a width, or as many as fit, or else count them."""
    names = [item.name for item in items]
    labels = [
        ", ".join(names[:n]) + (f" +{len(names) - n}" if n < len(names) else "")
        for n in range(len(names), 0, -1)
    ]
    room = width - width_of(key) - 3
    label = next((each for each in labels if width_of(each) <= room), terms.count(len(names), "item"))
    return [(f" {key}", "key bold"), (f" {label} ", "good bold")] if items else []
