"""A chassis with what only the builders of ships need to know of it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.parts import Chassis

Spans = dict[str, Sequence[int]]


class ChassisType(NamedTuple):
    chassis: Chassis
    varies: Spans
    like: str
    """The chassis of the game's whose picture, bounty and bunks it has, which may be itself."""
