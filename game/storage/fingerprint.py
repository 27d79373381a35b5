"""A short name for what a scenario holds, by which results are compared.

The game's own parts, talents, temperaments and models count in the first half by name alone, so that a file
keeps its stars when a release retunes them. Their figures count in the second half, with the tables.
"""

import json
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any

import game.storage.rule_kinds  # noqa: F401 (registers every kind that a scenario may hold)
from game.rules.abilities import Talent
from game.rules.design import STOCK_FIELDS, Design
from game.rules.parts import Part
from game.rules.run.campaign import Campaign
from game.rules.scenario import DERELICT, Plot, Scenario
from game.rules.temperament import Temperament
from game.storage.codec import dumps
from game.storage.kinds import defaults, kind_name

Stock = Part | Talent | Temperament | Design

_UNCOUNTED = ("stock", "stock_model", "own_fields", "system", "art")
"""The fields that tell where a record came from or how it is drawn, or follow from its name."""
_SINCE_FIRST = ("deck", "intents", "phases", "reserve")
"""The fields that no model of 0.1.0 had."""


def fingerprint(scenario: Scenario) -> str:
    """Hash a scenario's own content and then all that it takes from the game, as in `3f09c1a7be24-51d0`."""
    rules, figures = scenario.rules, Digests()
    identities = _Identities({id(rules): rules.name + (" cards" if rules.rounds.draws_for_systems else "")})
    own = identities.of(scenario)
    if scenario.campaign and scenario.campaign.variant.packs:
        # A pack may change anything under the game's own names, so nothing counts by its name alone.
        own = figures.of(scenario)
    taken = [figures.of(record) for record in (rules, *identities.stock, *filter(None, [scenario.plot]))]
    return f"{own[:12]}-{_hashed(sorted(set(taken)))[:4]}"


def identity(fingerprint: str) -> str:
    """Return the part of a fingerprint that stays the same when a release retunes the game's content."""
    return fingerprint.partition("-")[0]


def stock_items(scenario: Scenario) -> list[Stock]:
    """Return the items of a scenario that claim to be the game's own, in whole or part."""
    identities = _Identities({id(scenario.rules): ""})
    identities.of(scenario)
    return identities.stock


@cache
def _first_editions() -> dict[str, Any]:
    """Return what stands for each name of release 0.1.0, whose files do not mark what is the game's own.

    That is the digest of each part, talent and temperament, and the digested fields of each model.
    """
    found: dict[str, Any] = json.loads((files("scenarios") / "first_editions.json").read_text("utf-8"))
    return found


@cache
def _defaults(kind: Any) -> dict[str, object]:
    return {name: default for name, default in defaults(kind).items() if name not in _UNCOUNTED}


def _hashed(data: object) -> str:
    return sha256(dumps(data).encode()).hexdigest()


class Digests:
    """Digests of records. A field at its default is left out, so a release that adds one changes none."""

    def __init__(self, known: dict[int, str] | None = None) -> None:
        self._known = known or {}

    def of(self, record: Any) -> str:
        if id(record) not in self._known:
            self._known[id(record)] = self._digest(record)
        return self._known[id(record)]

    def _digest(self, record: Any) -> str:
        return _hashed([kind_name(type(record)), dict(sorted(self.fields(record).items()))])

    def fields(self, record: Any, skipped: tuple[str, ...] = ()) -> dict[str, object]:
        return {
            name: self._plain(value)
            for name, default in _defaults(record.__class__).items()
            if name not in skipped and (value := getattr(record, name)) != default
        }

    def _plain(self, value: Any) -> object:
        if isinstance(value, str | int | None):
            return value
        if isinstance(value, frozenset):
            return sorted(value)
        if isinstance(value, dict | tuple):
            return [self._plain(item) for item in (value.items() if isinstance(value, dict) else value)]
        return self.of(value)


class _Identities(Digests):
    """Digests in which what is the game's own counts by its name."""

    def __init__(self, known: dict[int, str]) -> None:
        super().__init__(known)
        self.stock: list[Stock] = []

    def _digest(self, record: Any) -> str:
        # A scenario cannot define a temperament.
        if not (isinstance(record, Temperament) or (isinstance(record, Part | Talent) and record.stock)):
            return super()._digest(record)
        self.stock.append(record)
        name = f"{kind_name(type(record))} {record.name}"
        return str(_first_editions().get(name, name))

    def fields(self, record: Any, skipped: tuple[str, ...] = ()) -> dict[str, object]:
        if isinstance(record, Plot):
            return super().fields(record, ("purse",))
        if isinstance(record, Campaign) and not record.legs:
            # The rest of a plot's campaign is the run's figures and goods, which its events name.
            goods = record.talents | record.marks | record.rare_parts | record.items
            # A derelict's options follow from the game's prices and tables.
            stories = tuple((s.id, s.text) if s.id.startswith(DERELICT) else s for s in record.stories)
            own = stories, record.ships, tuple(goods.get(name) for name in record.own)
            return {"own": self._plain(own)}
        if not (isinstance(record, Design) and record.stock_model):
            return super().fields(record)
        self.stock.append(record)
        taken = tuple(filter(record.is_stock, STOCK_FIELDS))
        first = _first_editions().get(f"Design {record.stock_model}") or dict.fromkeys(
            taken, record.stock_model
        )
        # To take such a field away from a model must count too, though that leaves it at its default.
        emptied: dict[str, object] = {name: [] for name in _SINCE_FIRST if name in record.own_fields}
        return (
            emptied | super().fields(record, taken) | {name: first[name] for name in taken if name in first}
        )
