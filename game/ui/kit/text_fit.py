"""Names and short facts, fitted to a width without losing what they say."""

from collections.abc import Iterable, Mapping

from game.ui.kit.canvas import Line, Span, fit, width_of, wrap


def shorten(name: str, width: int) -> str:
    """Cut a name short, but keep a last short word, which is often all that tells two ships apart."""
    head, _, tail = name.rpartition(" ")
    room = width - width_of(tail) - 1
    if width_of(name) <= width or not head or room < 3 or width_of(tail) > 5:
        return fit(name, width)
    return f"{fit(head, room)} {tail}"


def could_fit(spans: Iterable[Span], width: int, rows: int) -> bool:
    """Say whether it is worth wrapping some text to see if it fits. This takes far less time."""
    # Each break may swallow a gap of two cells.
    return sum([width_of(text) for text, _ in spans]) <= (width + 2) * rows


def spaced(spans: list[Span], gap: str = "  ") -> Line:
    return [piece for span in spans for piece in ((gap, "text"), span)][1:]


def packed(spans: list[Span], width: int, gap: str = "  ") -> list[Line]:
    """Put as many spans on each line as fit, and break none."""
    rows: list[list[Span]] = []
    for span in spans:
        if not rows or sum(width_of(text + gap) for text, _ in rows[-1]) + width_of(span[0]) > width:
            rows.append([])
        rows[-1].append(span)
    return [spaced(row, gap) for row in rows]


def hanging(rows: Mapping[str, str], width: int, styles: Mapping[str, str] | None = None) -> list[Line]:
    """Wrap each text beside its heading. `styles` has those of some texts, by heading."""
    pad = max(map(width_of, rows), default=0) + 2
    return [
        [(("" if n else heading).ljust(pad), "accent"), *line]
        for heading, text in rows.items()
        for n, line in enumerate(wrap([(text, (styles or {}).get(heading, "text"))], width - pad))
    ]
