"""A YAML document as text, lists and mappings that remember where they were written.

No scalar is given a type here, so `0105` and `No` reach the field that wants them as they were typed.
"""

from collections.abc import Iterable

from game.content.errors import Spot

NULLS = ("", "~", "null", "Null", "NULL")


class Located:
    spot = Spot(1, 1)
    size = 1
    """The values in it, itself included, with aliases written out."""
    characters = 0
    """Of its text, likewise."""
    height = 0
    bad = False
    """Whether it has been reported, so that nothing more is concluded from it."""


class Text(Located, str):
    quoted = False
    wrapped = False
    """Whether YAML joined it from several lines, with no quotes to show that this was meant."""

    @property
    def null(self) -> bool:
        return not self.quoted and self in NULLS


class Items(Located, list["Node"]):
    pass


class Map(Located, dict[str, "Node"]):
    """Its keys are `Text` as they come from a file."""

    strays = False
    """Whether keys have been left out of it as unknown."""
    blanks: tuple[tuple[str, Spot], ...] = ()
    """The keys that have been left out of it for having no value, and where they are."""


Node = Text | Items | Map


def text_at(text: str, spot: Spot) -> Text:
    node = Text(text)
    node.spot = spot
    return node


def plain(node: Node) -> object:
    """As ordinary strings, lists and dicts, with None for a null."""
    if isinstance(node, Text):
        return None if node.null else str(node)
    if isinstance(node, Items):
        return [plain(item) for item in node]
    return {str(key): plain(value) for key, value in node.items()}


def descend(node: Node, path: Iterable[str | int]) -> Node:
    """The node at a path, or the nearest to it that exists."""
    for step in path:
        if isinstance(node, Map):
            node = node.get(str(step), node)
        elif isinstance(node, Items) and isinstance(step, int) and step < len(node):
            node = node[step]
    return node
