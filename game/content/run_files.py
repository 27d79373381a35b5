"""The run's files in `assets/`, with every name in them checked against what it must name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from game.content.assets import asset_names, convert, open_asset
from game.content.catalog import catalog
from game.content.errors import Report
from game.content.nodes import Items, Map, Node, Text
from game.content.spelling import index_of
from game.rules.run.campaign import (
    CrewRules,
    Difficulty,
    FightRules,
    Leg,
    MarketRules,
    PursuitRules,
    ScoreRules,
)
from game.rules.run.stories import Story

_MODEL_KEYS = ("ships", "hidden", "late", "allies", "vehicle", "escort")


@dataclass(frozen=True)
class Start:
    ship: str
    credits: int
    food: int


@dataclass(frozen=True)
class Settings:
    name: str
    briefing: str
    opening: str
    stranded: str
    escort: str
    needs_working: bool
    starts: tuple[Start, ...]
    difficulty: str
    difficulties: tuple[Difficulty, ...]
    pursuit: PursuitRules
    fights: FightRules
    crew: CrewRules
    market: MarketRules
    score: ScoreRules
    cargoes: dict[str, tuple[str, ...]]


def _values(node: Node, keys: tuple[str, ...], wanted: bool = False) -> Iterator[Text]:
    """Every text under one of these keys, at any depth."""
    if isinstance(node, Map):
        for key, value in node.items():
            yield from _values(value, keys, key in keys)
    elif isinstance(node, Items):
        for item in node:
            yield from _values(item, keys, wanted)
    elif wanted and isinstance(node, Text):
        yield node


def _check(node: Node, report: Report, keys: tuple[str, ...], what: str, names: Iterable[str]) -> None:
    known = list(names)
    for name in _values(node, keys):
        if name not in known:
            report.add(name.spot, index_of(known).unknown(what, name))


@cache
def stories() -> tuple[Story, ...]:
    known, found = catalog(), list[Story]()
    for name in asset_names("events"):
        node, report = open_asset(name)
        _check(node, report, _MODEL_KEYS, "model", known.models)
        _check(node, report, ("reward",), "reward", ["any", "talent", "rare", *known.talents, *known.parts])
        found += convert(node, list[Story], report)
    return tuple(found)


@cache
def legs() -> tuple[Leg, ...]:
    node, report = open_asset("sectors.yaml")
    _check(node, report, _MODEL_KEYS, "model", catalog().models)
    _check(node, report, ("set_piece",), "event", (story.id for story in stories()))
    return tuple(convert(node, list[Leg], report))


@cache
def settings() -> Settings:
    node, report = open_asset("run.yaml")
    _check(node, report, ("ship",), "model", catalog().models)
    _check(node, report, ("escort",), "temperament", catalog().temperaments)
    return convert(node, Settings, report)
