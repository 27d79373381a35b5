"""Splits text into the cells that a terminal gives it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from rich.cells import split_graphemes

_ONE_CELL_EACH = re.compile("[ -~·←-↓─-◼♠-♦]*")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_EMOJI = "\u2190-\u2bff\U0001f000-\U0001faff"
_JOINER = re.compile(f"(?<=[{_EMOJI}\ufe0f])\u200d(?=[{_EMOJI}])|[\U000e0020-\U000e007f]")
"""The invisible characters that are part of an emoji: a joiner between two, and the tags of a flag."""
_HALF_A_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]")


@lru_cache(maxsize=2048)
def cells_of(text: str) -> Sequence[str]:
    """Give one entry for each cell. A letter with its marks, or a whole emoji, is one entry, and an empty one
    follows it if it is wide. Control characters become `?`, and invisible ones are left out."""
    if _ONE_CELL_EACH.fullmatch(text):
        return text
    text = _CONTROLS.sub("?", text)
    text = "".join(
        c for at, c in enumerate(text) if unicodedata.category(c) != "Cf" or _JOINER.match(text, at)
    )
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        cluster = text[start:end]
        if cells and _HALF_A_FLAG.fullmatch(cells[-1]) and _HALF_A_FLAG.match(cluster):
            cells[-1:] = [cells[-1] + cluster, ""]
        else:
            cells += [cluster, ""][:width]
    return tuple(cells)


def chop(text: str, width: int) -> list[str]:
    """Cut text into pieces of at most `width` cells, which must be two or more."""
    cells, pieces, start = cells_of(text), [], 0
    while start < len(cells):
        end = start + width
        if end < len(cells) and not cells[end]:
            end -= 1
        pieces.append("".join(cells[start:end]))
        start = end
    return pieces
