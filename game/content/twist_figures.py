"""The figures of a run that a twist may turn, and the turning of one in a scenario."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from game.rules.run.campaign import WARES, Shelf
from game.rules.scenario import Scenario

_PERCENT, _FEW, _SOME, _DAYS, _MONEY = (0, 100), (0, 10), (1, 10), (0, 1000), (0, 1_000_000)
_RATE, _PRICE = (0, 1000), (1, 10_000)

_GROUPS: dict[str, tuple[str, dict[str, tuple[int, int]]]] = {
    "start": ("", {"credits": _MONEY, "food": (10, 1000)}),
    "pay": ("campaign.difficulty", {"pay": _RATE}),
    "pursuit": (
        "campaign.pursuit",
        {
            "grace": _DAYS, "carried": _PERCENT, "most_carried": _DAYS, "most_lost": _DAYS, "near": (1, 100),
            "scouts": _PERCENT, "contraband": _PERCENT, "caught_at": (0, 3),
        },
    ),
    "fights": (
        "campaign.fights",
        {
            "opening": _FEW, "answered": _PERCENT, "surrender_bounty": _RATE, "prize": _RATE,
            "escorts": (0, 4), "rewards": (1, 6), "patch": _PERCENT, "wreck": _PERCENT,
        },
    ),
    "crew": ("campaign.crew", {"hurt": _PERCENT, "lost": _PERCENT, "level": (1, 100), "talented": _PERCENT}),
    "market": (
        "campaign.market",
        {
            "weapons": _FEW, "parts": _FEW, "rare": _FEW, "resale": (0, 60), "hulls": _PERCENT,
            "hull_price": _PERCENT, "recruits": _FEW, "contracts": _FEW, "contraband": _PERCENT,
            "contraband_pay": _RATE,
        },
    ),
    "deck": (
        "campaign.deck",
        {
            "fewest": (6, 20), "marked": _PERCENT, "reranked": _SOME, "resuited": _SOME, "skip": _MONEY,
            "dented": _PERCENT, "purge_days": (1, 100),
        },
    ),
    "shop": (
        "campaign.shop",
        {
            "delay": (1, 100), "item_room": (1, 9),
            **{f"stock.{shelf}": _FEW for shelf in get_args(Shelf)},
            **{f"prices.{ware}": _MONEY for ware in WARES},
            **{f"rising.{ware}": _MONEY for ware in ("remove", "delay")},
        },
    ),
    "sectors": (
        "campaign.legs",
        {
            "ports": _PERCENT, "gas_giants": _PERCENT, "asteroids": _PERCENT, "atmospheres": _PERCENT,
            "debris": _PERCENT, "unknown_fight": _PERCENT, "contested": _PERCENT, "head_start": _DAYS,
            "pace": (1, 100), "purse": _MONEY, "caches": _FEW,
            **{f"signs.{sign}": (1, 100) for sign in ("signal", "unknown", "hostile", "ace")},
        },
    ),
    "yards": ("rules.ports", {"hull": _PRICE, "hull_a_day": (1, 100), "fuel": _PRICE, "repair": _PRICE}),
    "travel": ("rules.travel", {"well_hours": (3, 10), "skim_days": _FEW}),
    "stations": (
        "rules.stations",
        {"aimed": (-20, 20), "evasion": (-20, 0), "most_cards": (5, 9), "most_welded": (1, 100)},
    ),
}  # fmt: skip


@dataclass(frozen=True)
class Figure:
    path: tuple[str, ...]
    """The fields that lead to it from a scenario."""
    least: int
    most: int


FIGURES = {
    (key if key == group else f"{group}.{key}"): Figure(tuple(f"{owner}.{key}".strip(".").split(".")), *span)
    for group, (owner, spans) in _GROUPS.items()
    for key, span in spans.items()
}
"""By the name that a twist gives it, such as `shop.prices.remove`."""


@dataclass(frozen=True)
class FigureChange:
    figure: Figure
    how: Literal["set", "scale", "add"]
    amount: int

    def of(self, old: int) -> int:
        """Return the new value, within the figure's bounds."""
        new = {"set": self.amount, "scale": old * self.amount // 100, "add": old + self.amount}[self.how]
        return max(self.figure.least, min(self.figure.most, new))


def with_figure(scenario: Scenario, change: FigureChange) -> Scenario:
    """Return a run with a figure turned. A run that lacks the figure is unchanged."""
    changed: Scenario = _changed(scenario, change.figure.path, change)
    return changed


def _changed(value: Any, path: Sequence[str], change: FigureChange) -> Any:
    if value is None:
        return None
    if not path:
        return change.of(value)
    if isinstance(value, tuple):
        return tuple(_changed(each, path, change) for each in value)
    key, *rest = path
    if isinstance(value, dict):
        return value | {key: _changed(value[key], rest, change)} if key in value else value
    return replace(value, **{key: _changed(getattr(value, key), rest, change)})
