"""Draws the ship and the two twists of a date's daily run."""

from collections.abc import Sequence
from datetime import date
from itertools import combinations

from game.content.twist_specs import TwistSpec
from game.rules.dice import Stream

Draw = tuple[str, tuple[TwistSpec, TwistSpec]]


def may_be_drawn(ship: str, first: TwistSpec, second: TwistSpec) -> bool:
    """Say whether a daily can be this. It never has two boons or two banes."""
    lopsided = first.kind == second.kind != "trade"
    return first.fits(ship) and second.fits(ship) and not (lopsided or first.clashes(second))


def draw_daily(ships: Sequence[str], twists: Sequence[TwistSpec], day: date) -> Draw:
    """Return a date's ship and twists, none of which the day before or the day after has.

    Every second day is drawn freely, and each day between from what its two neighbours leave.
    """
    number = day.toordinal()
    if number % 2:
        for ship, pair in [_draw(ships, twists, number + step) for step in (-1, 1)]:
            ships = [each for each in ships if each != ship]
            twists = [each for each in twists if each not in pair]
    return _draw(ships, twists, number)


def _draw(ships: Sequence[str], twists: Sequence[TwistSpec], number: int) -> Draw:
    dice = Stream.seeded("daily", number)
    ship = dice.pick(ships)
    return ship, dice.pick([pair for pair in combinations(twists, 2) if may_be_drawn(ship, *pair)])
