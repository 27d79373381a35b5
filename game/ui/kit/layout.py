"""Splits a canvas into rows or columns, so that a screen states its sizes and does no arithmetic."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from game.ui.kit.canvas import Canvas


@dataclass(frozen=True)
class Flex:
    """A size that takes a share of what the fixed sizes leave, by its weight and within its bounds."""

    weight: int = 1
    least: int = 0
    most: int | None = None

    def bounded(self, size: int) -> int:
        """Return the nearest size within the bounds. If they contradict each other, `least` holds."""
        return max(0, self.least, size if self.most is None else min(size, self.most))


Size = int | Flex
"""A number is a fixed size, in cells."""

FILL = Flex()


def share_out(total: int, sizes: Sequence[Size], gap: int = 0) -> list[int]:
    """Return the length of each part. If the fixed and least sizes do not fit, the last parts are cut."""
    lengths = [0 if isinstance(size, Flex) else max(0, size) for size in sizes]
    flexible = {n: size for n, size in enumerate(sizes) if isinstance(size, Flex)}
    spare = total - sum(lengths) - gap * (len(sizes) - 1)
    while flexible:
        shares = dict(zip(flexible, _by_weight(spare, list(flexible.values())), strict=True))
        changes = {n: flexible[n].bounded(share) - share for n, share in shares.items()}
        # As in CSS flexbox, the parts held to a bound on the side that weighs more are settled first.
        balance = sum(changes.values())
        for n in [n for n, change in changes.items() if balance == 0 or change * balance > 0]:
            lengths[n] = flexible.pop(n).bounded(shares[n])
            spare -= lengths[n]
    starts = _starts(lengths, gap)
    return [max(0, min(length, total - start)) for start, length in zip(starts, lengths, strict=True)]


def _by_weight(total: int, sizes: list[Flex]) -> list[int]:
    weights = max(1, sum(size.weight for size in sizes))
    ends = [total * weight // weights for weight in accumulate(size.weight for size in sizes)]
    return [end - start for start, end in zip([0, *ends], ends, strict=False)]


def _starts(lengths: list[int], gap: int) -> list[int]:
    return list(accumulate((length + gap for length in lengths), initial=0))[:-1]


@lru_cache(maxsize=256)
def _stretches(total: int, sizes: tuple[Size, ...], gap: int) -> list[tuple[int, int]]:
    """Return the start and the length of each part."""
    lengths = share_out(total, sizes, gap)
    return list(zip(_starts(lengths, gap), lengths, strict=True))


def split_rows(canvas: Canvas, *sizes: Size, gap: int = 0) -> list[Canvas]:
    """Split a canvas from top to bottom into one part for each size."""
    return [canvas.part(0, y, canvas.width, n) for y, n in _stretches(canvas.height, sizes, gap)]


def split_columns(canvas: Canvas, *sizes: Size, gap: int = 0) -> list[Canvas]:
    """Split a canvas from left to right into one part for each size."""
    return [canvas.part(x, 0, n, canvas.height) for x, n in _stretches(canvas.width, sizes, gap)]


def inset(canvas: Canvas, *, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0) -> Canvas:
    """Return a canvas without its margins."""
    return canvas.part(left, top, canvas.width - left - right, canvas.height - top - bottom)


def centred(canvas: Canvas, width: int, height: int) -> Canvas:
    """Return a part of this size in the middle of a canvas, or as much of it as fits."""
    return canvas.part((canvas.width - width) // 2, (canvas.height - height) // 2, width, height)
