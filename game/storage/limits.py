"""Bounds on the stored numbers that say how long the rules will work, far above any real content."""

from collections.abc import Iterator

_LARGEST = {
    ("Dice", "count"): 100,
    ("Dice", "sides"): 1000,
    ("Sector", "size"): 99,
    ("SectorPlan", "size"): 99,
    ("Leg", "size"): 99,
    ("Leg", "signs"): 10_000,
    ("TravelRules", "leaps"): 99,
    ("TravelRules", "scatters"): 99,
    ("TravelRules", None): 10_000,
    ("ShipRules", None): 10_000,
    ("RoundRules", None): 10_000,
    ("TurnRules", None): 10_000,
    ("MarketRules", None): 10_000,
    ("FightRules", "rewards"): 100,
    ("Effect", "amount"): 10_000,
}
"""By kind and field. None stands for the kind's other fields."""


def _numbers(value: object) -> Iterator[int]:
    if isinstance(value, int):
        yield value
    elif isinstance(value, tuple | dict):
        for item in value.items() if isinstance(value, dict) else value:
            yield from _numbers(item)


def within_limits(kind: str, field: str, value: object) -> bool:
    largest = _LARGEST.get((kind, field)) or _LARGEST.get((kind, None))
    return largest is None or all(abs(number) <= largest for number in _numbers(value))
