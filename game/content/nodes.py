"""A YAML document as text, lists and mappings that remember where they were written.

No scalar is given a type here, so `0105` and `No` reach the field that wants them as they were typed.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from game.content.problems import Position

NULLS = ("", "~", "null", "Null", "NULL")


_SLOTS = ("position", "__dict__")
"""A node makes no dict until it has more to tell than its place, which few do. That halves its size."""


class Located:
    """What every node knows of its place in the file."""

    __slots__ = ()

    position: Position
    bad = False
    """Whether it has been reported, so that nothing more is concluded from it."""
    forms: "dict[type, Any] | None" = None
    """What each kind of form has made of it, if its layer keeps that."""


class Text(Located, str):
    __slots__ = _SLOTS

    quoted = False
    wrapped = False
    """Whether YAML joined it from several lines, with no quotes to show that this was meant."""

    @property
    def null(self) -> bool:
        return not self.quoted and self in NULLS


class Items(Located, list["Node"]):
    __slots__ = _SLOTS


class Map(Located, dict[str, "Node"]):
    """Its keys are `Text` as they come from a file."""

    __slots__ = _SLOTS

    has_unknown_keys = False
    """Whether keys have been left out of it as unknown."""
    blanks: tuple[tuple[str, Position], ...] = ()
    """The keys that have been left out of it for having no value, and where they are."""


Node = Text | Items | Map


def text_at(text: str, position: Position) -> Text:
    node = Text(text)
    node.position = position
    return node


def descend(node: Node, path: Iterable[str | int]) -> Node:
    """Return the node at a path, or the nearest to it that exists."""
    for step, following in pairwise((*path, None)):
        if isinstance(node, Map) and following == "[key]":  # pydantic's mark for a fault in the key itself
            return next((key for key in node if isinstance(key, Text) and key == step), node)
        if isinstance(node, Map):
            node = node.get(str(step), node)
        elif isinstance(node, Items) and isinstance(step, int) and step < len(node):
            node = node[step]
    return node
