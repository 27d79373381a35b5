"""The kinds of value in a file: how each may be typed, and what editors are told of it.

A reader here raises ValueError with what it expected, and the form adds where and what was found.
"""

import re
from collections.abc import Callable, Collection
from copy import deepcopy
from typing import Annotated, Any, NamedTuple, get_args
from unicodedata import normalize

from pydantic import (
    AfterValidator,
    BeforeValidator,
    GetPydanticSchema,
    ValidationInfo,
    WrapValidator,
)
from pydantic_core import core_schema

from game import limits
from game.content.nodes import Items, Map, Node, Text, text_at
from game.content.problems import Position, Report, quoted
from game.content.spelling import Index, either, fold, index_of
from game.rules.cards import FACES
from game.rules.tables import Dice

_WHOLE = re.compile(r"([+-]?) ?(\d{1,12}|\d{1,3}(?:[,_ ']\d{3}){1,3})(?:\.00?)?")
COUNTED = re.compile(r"(.{1,60}?) [x×] ?([1-9][0-9]{0,2})")
_NOT_DIGIT = re.compile(r"\D")
_DICE = re.compile(r"(\d{0,9})d(\d{1,9})([+-]\d{1,9})?")
_FIGURE = 10_000
"""The most that a figure of the rules or the run may be, unless it is money."""
_TRAIT_DICE = (4, 6, 8, 10, 12)
_FLAGS = dict.fromkeys(("true", "yes", "on", "y", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "n", "0"), False
)
_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")
_CARDS = Index([*((card, card) for card in FACES), ("red joker", "RJ"), ("black joker", "BJ")])
_AS_A_LIST = "write [one, two], or start each line with a dash and a space"
NAMES_IN = "$namesIn"
# An editor's parser makes a number of 1701 and a boolean of No.
ANY_SCALAR = {"type": ["string", "number", "boolean"]}


def describe(node: object) -> str:
    if isinstance(node, str):
        return quoted(node) if node else "nothing"
    return "a list" if isinstance(node, list) else "a mapping"


def expected(what: str, node: object, advice: str = "") -> ValueError:
    return ValueError(f"expected {what}, not {describe(node)}" + (f"; {advice}" if advice else ""))


def _tidy(node: object, what: str) -> str:
    """Return a short scalar with its digits, signs and spaces made plain."""
    if not isinstance(node, str) or len(node) > 200:
        raise expected(what, node)
    return " ".join(normalize("NFKC", node).replace("−", "-").replace("–", "-").lower().split())


def scalar(read: Callable[[Any], object], schema: dict[str, Any]) -> Any:
    """Return the annotation for a field that `read` makes from its node."""
    return GetPydanticSchema(
        lambda *_: core_schema.no_info_plain_validator_function(read), lambda *_: deepcopy(schema)
    )


def _read_whole(node: Node, least: int, most: int, what: str, unit: str = "") -> int:
    found = _WHOLE.fullmatch(_tidy(node, what).removesuffix(unit).rstrip())
    if found and least <= (number := int(found[1] + _NOT_DIGIT.sub("", found[2]))) <= most:
        return number
    raise expected(what, node)


def whole(least: int, most: int, unit: str = "") -> Any:
    """Return the annotation for a whole number in a range, which may be followed by its unit."""
    what = f"a whole number from {least:,} to {most:,}"
    schema = {"type": "integer", "minimum": least, "maximum": most}
    return scalar(lambda node: _read_whole(node, least, most, what, unit), schema)


def never_or(least: int, most: int) -> Any:
    """Return the type of a whole number, or of the word `never`, which is read as None."""
    what = f"never, or a whole number from {least:,} to {most:,}"

    def read(node: Node) -> int | None:
        return None if _tidy(node, what) == "never" else _read_whole(node, least, most, what)

    schema = {"anyOf": [{"const": "never"}, {"type": "integer", "minimum": least, "maximum": most}]}
    return Annotated[int | None, scalar(read, schema)]


def one_of(literal: Any, **synonyms: str) -> Any:
    """Return the annotation for a word from a Literal type."""
    words: tuple[str, ...] = get_args(literal)
    known = Index([*synonyms.items(), *((word, word) for word in words)])
    what = either(words) if len(words) <= 12 else f"a word such as {either(words[:8])}"

    def read(node: Node) -> str:
        if word := known.get(_tidy(node, what)):
            return word
        nearest = index_of(words).nearest(str(node))
        raise expected(what, node, f"did you mean {quoted(nearest)}?" if nearest else "")

    return scalar(read, {"enum": list(words)})


def _text(node: Node, most: int, what: str) -> str:
    if not isinstance(node, str):
        raise expected(what, node, 'put text that starts with a bracket or holds ": " in quotes')
    if len(node) > most or len(text := normalize("NFC", node.replace("\t", " ")).strip()) > most:
        raise ValueError(f"expected {what} of at most {most:,} characters, not {len(node):,}")
    return text


def read_name(node: Node) -> str:
    name = " ".join(_text(node, limits.NAME, "a name").split())
    if not name:
        raise expected("a name", "")
    return name


def _flag_name(node: Node) -> str:
    if isinstance(node, Items):
        raise expected("one flag", node, "in a scenario, an encounter can require several and set one")
    return read_name(node)


def suggesting(section: str) -> Any:
    """Return the annotation for a name that a builder looks up.

    `scenarios.schema` puts the names in that section of the content in place of `NAMES_IN`, for editors.
    """
    return scalar(read_name, {"anyOf": [{NAMES_IN: section}, ANY_SCALAR]})


class Reference(NamedTuple):
    """A name of something that is defined elsewhere, which `RecordForm.build` looks up."""

    kind: str
    name: str
    position: Position


def reference(kind: str) -> Any:
    """Return the type of a reference to a thing of some kind, such as `model`."""
    return Annotated[Any, scalar(lambda node: Reference(kind, read_name(node), node.position), ANY_SCALAR)]


def _verbatim(node: Node) -> str:
    _text(node, limits.TEXT, "text")
    return str(node)


def _flag(node: Node) -> bool:
    flag = _FLAGS.get(_tidy(node, "true or false"))
    if flag is None:
        raise expected("true or false", node)
    return flag


def flag_or_names(most: int) -> Any:
    """Return the type of true or false, or else a list of names."""

    def read(node: Node) -> bool | list[str]:
        if isinstance(node, Text) and node.lower() in _FLAGS:
            return _flag(node)
        return [read_name(item) for item in list_items(node, most)]

    names = {"type": "array", "items": ANY_SCALAR, "maxItems": most}
    return Annotated[bool | list[str], scalar(read, {"anyOf": [{"type": "boolean"}, names]})]


def one_or_list(item: Any, most: int = limits.DEFINITIONS, fewest: int = 1) -> Any:
    """Return the type of a list that editors also know may be written as its only item."""

    def schema(core: Any, handler: Any) -> dict[str, Any]:
        listed = handler(core)
        return {"anyOf": [listed["items"], listed]}

    return Annotated[list_of(item, fewest, most), GetPydanticSchema(None, schema)]


def _die(node: Node) -> int:
    what = either(f"d{sides}" for sides in _TRAIT_DICE)
    found = re.fullmatch(r"(?:1? ?d ?)?(\d\d?)", _tidy(node, what))
    if not found or int(found[1]) not in _TRAIT_DICE:
        raise expected(what, node)
    return int(found[1])


def _dice(node: Node) -> Dice:
    what = "dice such as 2d6 or 1d8+2"
    found = _DICE.fullmatch(_tidy(node, what).replace(" ", ""))
    if not found:
        raise expected(what, node)
    dice = Dice(int(found[1] or 1), int(found[2]), int(found[3] or 0))
    if not (1 <= dice.count <= limits.DICE and 2 <= dice.sides <= limits.SIDES):
        raise expected(f"1 to {limits.DICE} dice of 2 to {limits.SIDES} sides", node)
    if dice.count * dice.sides > limits.DICE_TOTAL:
        raise expected(f"dice that show at most {limits.DICE_TOTAL} together", node)
    if not -dice.count <= dice.plus <= limits.BONUS:
        raise expected(f"from {-dice.count} to +{limits.BONUS} after the dice", node)
    return dice


def read_hex(node: object) -> str:
    what = "a hex of four digits, column then row, such as 0105"
    text = _tidy(node, what)
    if re.fullmatch("[0-9]{4}", text):
        return text
    # Not taken as meant: a program that read 0205 as a number wrote it back as 133.
    raise expected(what, node, f"did you mean 0{text}?" if re.fullmatch("[0-9]{3}", text) else "")


def _size(node: Node) -> tuple[int, int]:
    what = f"[columns, rows], each from 1 to {limits.MAP}"
    sides = [_tidy(side, what) for side in node] if isinstance(node, Items) else [_tidy(node, what)]
    found = re.fullmatch(r"\+?(\d{1,9}) ?[x×,] ?\+?(\d{1,9})", ",".join(sides))
    if not found or not all(1 <= int(side) <= limits.MAP for side in found.groups()):
        raise expected(what, ", ".join(sides))
    return int(found[1]), int(found[2])


def _card(node: Node) -> str:
    what = "a card such as 2C, 10H, AS, RJ or BJ"
    card = _CARDS.get(fold(_tidy(node, what).translate(_SUIT_SIGNS)))
    if card is None:
        raise expected(what, node)
    return card


def list_items(node: Node, most: int) -> list[Node]:
    """Return a list's items. One may stand without brackets, and a dash with nothing after it is none."""
    if isinstance(node, Text) and not node.quoted and (node.wrapped or "," in node):
        raise expected("a list", node, f"{_AS_A_LIST}; if it is one name, put it in quotes")
    items: list[Node] = [item for item in node if item != ""] if isinstance(node, Items) else [node]
    for item in items:
        if isinstance(item, Text) and item.wrapped and " - " in item:
            raise ValueError(f"{quoted(item)} runs over several lines; put the dashes under one another")
    if len(items) > most:
        raise ValueError(f"too many: {len(items):,}; the limit is {most:,}")
    return items


def at_most(most: int, fewest: int = 0) -> Any:
    """Return the annotation for a list of limited length."""

    def read(node: Node) -> list[Node]:
        if len(items := list_items(node, most)) < fewest:
            raise ValueError(f"expected at least {fewest}, not {len(items)}")
        return items

    return BeforeValidator(read)


def list_of(item: Any, fewest: int = 0, most: int = limits.DEFINITIONS) -> Any:
    """Return the type of a list of limited length."""
    return Annotated[list[item], at_most(most, fewest)]


def counted_list(item: Any, most: int) -> Any:
    """Return the type of a list of names, in which `Moth x3` stands for three of that name."""

    def read(node: Node) -> list[Node]:
        items: list[Node] = []
        for each in list_items(node, most):
            found = COUNTED.fullmatch(each) if isinstance(each, Text) and not each.quoted else None
            items += [text_at(found[1], each.position)] * int(found[2]) if found else [each]
        if len(items) > most:
            raise ValueError(f"too many: {len(items):,}; the limit is {most:,}")
        return items

    return Annotated[list[item], BeforeValidator(read)]


def span(number: Any) -> Any:
    """Return the type of `[least, most]`."""

    def check(ends: list[int]) -> list[int]:
        if len(ends) != 2 or ends[0] > ends[1]:
            raise ValueError("expected [least, most]")
        return ends

    return Annotated[list_of(number), AfterValidator(check)]


def table(key: Any, value: Any, rows: Collection[object] = (), fewest: int = 0) -> Any:
    """Return the type of a mapping whose keys are data. Outside a pack, it must have each of `rows`."""

    def read(node: Node, handler: Callable[[Node], dict[Any, Any]], info: ValidationInfo) -> dict[Any, Any]:
        if not isinstance(node, Map):
            raise expected("a mapping such as {key: value}", node)
        if not fewest <= len(node) <= limits.DEFINITIONS:
            raise ValueError(f"expected {fewest} to {limits.DEFINITIONS} rows, not {len(node):,}")
        if len(found := handler(node)) < len(node):
            raise ValueError("two of its keys mean the same")
        assert isinstance(info.context, Report)
        if (missing := [str(row) for row in rows if row not in found]) and not info.context.pack:
            raise ValueError(f"needs a row for {either(missing, 'and')}")
        return found

    return Annotated[dict[key, value], WrapValidator(read)]


Name = Annotated[str, scalar(read_name, ANY_SCALAR)]
FlagName = Annotated[str, scalar(_flag_name, ANY_SCALAR)]
Prose = Annotated[str, scalar(lambda node: _text(node, limits.TEXT, "text"), ANY_SCALAR)]
Verbatim = Annotated[str, scalar(_verbatim, ANY_SCALAR)]
Seed = Annotated[str, scalar(lambda node: _text(node, limits.SEED, "a seed").replace("\n", " "), ANY_SCALAR)]
Flag = Annotated[bool, scalar(_flag, {"type": "boolean"})]
Modifier = Annotated[int, whole(-limits.BONUS, limits.BONUS)]
Amount = Annotated[int, whole(0, limits.NUMBER)]
Count = Annotated[int, whole(0, 100)]
Few = Annotated[int, whole(1, 10)]
Several = Annotated[int, whole(1, 100)]
Figure = Annotated[int, whole(0, _FIGURE)]
SignedFigure = Annotated[int, whole(-_FIGURE, _FIGURE)]
Positive = Annotated[int, whole(1, _FIGURE)]
Percent = Annotated[int, whole(0, 100, "%")]
Die = Annotated[
    int,
    scalar(
        _die, {"anyOf": [{"enum": [f"d{n}" for n in _TRAIT_DICE]}, {"pattern": "^1?[dD]?(4|6|8|10|12)$"}]}
    ),
]
Damage = Annotated[Dice, scalar(_dice, {"type": "string", "pattern": r"^\d*[dD]\d+ *([+-] *\d+)?$"})]
HexName = Annotated[str, scalar(read_hex, {"type": ["string", "integer"], "pattern": "^[0-9]{4}$"})]
CardName = Annotated[str, scalar(_card, {"enum": list(reversed(FACES))})]
Cards = Annotated[list[CardName], at_most(len(FACES))]
_SIDE = {"type": "integer", "minimum": 1, "maximum": limits.MAP}
MapSize = Annotated[
    tuple[int, int],
    scalar(_size, {"type": ["array", "string"], "items": _SIDE, "minItems": 2, "maxItems": 2}),
]
