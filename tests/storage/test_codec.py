import json
from dataclasses import dataclass, field, make_dataclass
from typing import Literal, NamedTuple

import pytest

from game.rules.tables import Dice
from game.storage.codec import Specs, Table, decode, dumps, encode
from game.storage.errors import Damaged
from game.storage.kinds import register


class Pair(NamedTuple):
    name: str
    number: int = 0


@dataclass(frozen=True)
class Spec:
    name: str


@dataclass(frozen=True)
class Other:
    name: str


@dataclass(frozen=True)
class Bundle:
    specs: tuple[Spec, ...]


@dataclass
class Sample:
    either: Spec | Other | None = None
    by_number: dict[int, tuple[str, float]] = field(default_factory=dict)
    tags: frozenset[Literal["a", "b", "c"]] = frozenset()
    pairs: list[Pair] = field(default_factory=list)
    mixed: int | str | tuple[int, ...] = 0
    dice: Dice | None = None
    flag: bool = False


register({"Pair": Pair, "Spec": Spec, "Other": Other, "Bundle": Bundle, "Sample": Sample, "Dice": Dice})


def round_trip(value, root=None):
    specs = Specs(root)
    return decode(type(value), json.loads(dumps(encode(value, specs))), Table(json.loads(specs.text)))


@pytest.mark.parametrize(
    "value",
    [
        Sample(),
        Sample(Spec("x")),
        Sample(Other("x")),
        Sample(by_number={9: ("a", 0.1), 2: ("灯台", 3)}),
        Sample(tags=frozenset("ca")),
        Sample(pairs=[Pair("a", 2**40)]),
        Sample(mixed="7"),
        Sample(mixed=(7,)),
    ],
)
def test_a_value_comes_back_with_its_types_and_order(value):
    back = round_trip(value)
    assert back == value
    assert repr((back.by_number, back.pairs)) == repr((value.by_number, value.pairs))


def test_sets_are_stored_sorted():
    assert encode(Sample(tags=frozenset("cab")), Specs())["tags"] == ["a", "b", "c"]


def test_equal_specs_are_stored_once_and_come_back_shared():
    bundle = Bundle((Spec("x"), Spec("y"), Spec("x")))
    specs = Specs(bundle)
    assert len(specs.rows) == 3
    assert encode(Sample(bundle.specs[1]), specs)["either"] == 1
    back = Table(json.loads(specs.text)).root(Bundle)
    assert back == bundle
    assert back.specs[0] is back.specs[2]


def test_a_row_leaves_out_only_what_is_empty_by_default():
    terse = make_dataclass("Terse", [("a", int), ("b", int, 0), ("c", str, ""), ("d", int, 1)], frozen=True)
    register({"Terse": terse})
    rows = json.loads(Specs(value := terse(0, 0, "x", 0)).text)
    assert rows == [{"$": "Terse", "a": 0, "c": "x", "d": 0}]
    assert Table(rows).root(terse) == value


def test_a_field_added_later_takes_its_default():
    later = make_dataclass("Spec", [("name", str), ("added", int, 7)])
    register({"Spec": later})
    assert decode(later, encode(Spec("x"), Specs()), Table([])).added == 7


@pytest.mark.parametrize(
    "fields",
    [
        {"$": "Popen"},
        {"$": None},
        {"unheard_of": 1},
        {"either": {"$": "Bundle", "specs": []}},
        {"either": {"$": "Spec"}},
        {"either": 5},
        {"either": -1},
        {"by_number": {"1": ["a", 1]}},
        {"by_number": [[1, ["a"]]]},
        {"by_number": [[1, ["a", float("nan")]]]},
        {"by_number": [[1, ["a", 10**400]]]},
        {"tags": ["z"]},
        {"tags": "a"},
        {"mixed": 2**70},
        {"mixed": 1.5},
        {"flag": 1},
        {"dice": {"$": "Dice", "count": 10**9}},
    ],
)
def test_what_does_not_fit_its_hint_is_refused(fields):
    with pytest.raises(Damaged):
        decode(Sample, {"$": "Sample"} | fields, Table([]))


def test_control_characters_are_spelled_out():
    assert round_trip(Spec("a\x1b[2J\x9b\ud800\tb")).name == "a\\x1b[2J\\x9b\\ud800 b"


def test_a_class_keeps_its_stored_name_when_it_is_renamed():
    renamed = make_dataclass("Renamed", [("name", str)])
    register({"Spec": renamed})
    assert encode(renamed("x"), Specs()) == encode(Spec("x"), Specs()) == {"$": "Spec", "name": "x"}
    assert decode(renamed, {"$": "Spec", "name": "x"}, Table([])) == renamed("x")


def test_a_class_without_a_stored_name_cannot_be_saved():
    with pytest.raises(NotImplementedError, match="no stored name"):
        encode(make_dataclass("Game", [])(), Specs())
