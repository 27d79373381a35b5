"""A short name for what a scenario holds, by which results are compared."""

import dataclasses
from functools import cache
from hashlib import sha256
from typing import Any

import game.storage.rule_kinds  # noqa: F401 (registers every kind that a scenario may hold)
from game.rules.scenario import Scenario
from game.storage.codec import dumps
from game.storage.kinds import kind_name


def fingerprint(scenario: Scenario) -> str:
    """Hash a scenario's own content and then its rules' tables, as in `3f09c1a7be24-51d0`."""
    tables = _Digests().of(scenario.rules)
    own = _Digests({id(scenario.rules): scenario.rules.name}).of(scenario)
    return f"{own[:12]}-{tables[:4]}"


def identity(fingerprint: str) -> str:
    """Return the part of a fingerprint that stays the same when a release retunes the tables."""
    return fingerprint.partition("-")[0]


@cache
def _defaults(kind: Any) -> dict[str, object]:
    return {
        field.name: field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
        for field in dataclasses.fields(kind)
    }


class _Digests:
    """Digests of records. A field at its default is left out, so a release that adds one changes none."""

    def __init__(self, known: dict[int, str] | None = None) -> None:
        self._known = known or {}

    def of(self, record: Any) -> str:
        if id(record) not in self._known:
            fields = {
                name: self._plain(value)
                for name, default in sorted(_defaults(record.__class__).items())
                if (value := getattr(record, name)) != default
            }
            self._known[id(record)] = sha256(dumps([kind_name(type(record)), fields]).encode()).hexdigest()
        return self._known[id(record)]

    def _plain(self, value: Any) -> object:
        if isinstance(value, str | int | None):
            return value
        if isinstance(value, frozenset):
            return sorted(value)
        if isinstance(value, dict | tuple):
            return [self._plain(item) for item in (value.items() if isinstance(value, dict) else value)]
        return self.of(value)
