"""Wraps styled text into a small space, and builds gauges and dotted rows."""

from collections.abc import Iterable

from game.ui.kit.canvas import Canvas, Line, fit, line_width, width_of, wrap

GAP: Line = []
"""A blank row, which is left out where room is short."""

TONES = {"plain": "text", "dim": "dim", "good": "good", "bad": "bad", "warn": "warn", "heading": "bright"}


def lay_out(paragraphs: Iterable[Line], width: int, height: int | None = None) -> list[Line]:
    """Wrap paragraphs. If there are more lines than `height`, drop the gaps and then cut the rest short."""
    lines: list[Line] = []
    for paragraph in paragraphs:
        if paragraph:
            fits = line_width(paragraph) <= width
            plain = not any("\n" in text for text, _ in paragraph)
            lines += [paragraph] if fits and plain else wrap(paragraph, width)
        elif lines and lines[-1]:
            lines.append(GAP)
    if lines and not lines[-1]:
        lines.pop()
    while height is not None and len(lines) > height and GAP in lines:
        del lines[len(lines) - 1 - lines[::-1].index(GAP)]
    if height is not None and len(lines) > height:
        lines = [*lines[: height - 1], [*lines[height - 1], (" …", "dim")]] if height > 0 else []
    return lines


def hanging(paragraph: Line, width: int) -> list[Line]:
    """Wrap a paragraph whose first span is a bullet, with its further lines indented by as much."""
    bullet, *rest = paragraph
    indent = " " * width_of(bullet[0]), "text"
    return [[indent if n else bullet, *line] for n, line in enumerate(wrap(rest, width - len(indent[0])))]


def write(canvas: Canvas, paragraphs: Iterable[Line], y: int = 0) -> int:
    """Write from a row down, and return the row after."""
    for line in lay_out(paragraphs, canvas.width, canvas.height - y):
        canvas.spans(0, y, line)
        y += 1
    return y


def write_centred(canvas: Canvas, lines: Iterable[Line]) -> None:
    """Write lines that are already wrapped, each in the middle of its row."""
    for y, line in enumerate(lines):
        canvas.spans((canvas.width - line_width(line)) // 2, y, line)


def dotted_row(left: str, right: str, width: int, style: str = "text", figure: str = "bright") -> Line:
    """Return a line with a name on the left, a figure on the right and dots between."""
    left = fit(left, width - width_of(right) - 2)
    dots = "·" * max(0, width - width_of(left) - width_of(right) - 2)
    return [(left, style), (f" {dots} ", "faint"), (right, figure)]


def gauge(chance: float, width: int, style: str) -> Line:
    """Return a bar that looks full only when it is, and empty only when it is."""
    filled = width if chance >= 1 else 0 if chance <= 0 else min(width - 1, max(1, round(width * chance)))
    return [("■" * filled, style), ("·" * (width - filled), "line")]


def range_text(ends: tuple[int, int]) -> str:
    return str(ends[0]) if ends[0] == ends[1] else f"{ends[0]}–{ends[1]}"


def chance_style(chance: float) -> str:
    """Return the style for the chance of something that the player wants."""
    return "good" if chance >= 0.75 else "warn" if chance >= 0.4 else "bad"
