"""Builds the sectors of the run, and adds to them the squads that are written apart."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from game.content.layers import Layer, reading
from game.content.record_form import Lookups
from game.content.run_forms import PlacedSquad, PlacedSquadForm
from game.content.spelling import Index
from game.rules.run.campaign import Leg, by_stage
from game.rules.run.stories import Squad

_LISTS = {"usual": "squads", "opening": "opening", "ace": "aces", "picket": "pickets", "fleet": "fleet"}
"""By a squad's role, the list of a sector that it joins."""


def build_sectors(forms: Sequence[Any], lookups: Lookups) -> list[Leg]:
    """Return the sectors that can be built. Each may be `like` one that is defined before it."""
    legs = Index[Leg | None]()
    for form in forms:
        if not form.given("like"):
            legs.add(form.name, form.build(lookups))
        elif form.has("like") and form.like not in legs:
            form.refuse(legs.unknown("sector", form.like), "like")
        elif form.has("like") and (base := legs.get(form.like)):
            legs.add(form.name, form.build_like(base, lookups))
        elif form.name not in legs:
            legs.add(form.name, None)
    return list(filter(None, legs.values))


def with_squads(legs: Sequence[Leg], layers: Sequence[Layer], lookups: Lookups) -> list[Leg]:
    """Return sectors with the squads of the section `squads`. Each replaces any that has its text."""
    stages = {leg.name: stage for stage, each in enumerate(by_stage(legs), 1) for leg in each}
    joining: dict[str, list[PlacedSquad]] = {leg.name: [] for leg in legs}
    complete = len(legs) == len(lookups["sector"].names)
    with reading(layers, "squads") as reader:
        for form in reader.items(PlacedSquadForm, "text"):
            if (squad := form.build(lookups)) is None:
                continue
            if not squad.text:
                form.refuse("text: the chart knows a squad by its text, so it cannot be empty", "text")
            homes = [leg for leg in legs if _joins(squad, leg, stages[leg.name])]
            if complete and not homes:
                key = "stage" if squad.stage else "role"
                form.refuse(f"{key}: no sector fits its sector, its stage and its role", key)
            for leg in homes:
                joining[leg.name].append(squad)
    return [_joined(leg, joining[leg.name]) if joining[leg.name] else leg for leg in legs]


def _joins(squad: PlacedSquad, leg: Leg, stage: int) -> bool:
    if squad.stage and stage not in squad.stage:
        return False
    return leg.name in squad.sector if squad.sector else bool(getattr(leg, _LISTS[squad.role]))


def _joined(leg: Leg, placed: Sequence[PlacedSquad]) -> Leg:
    texts = Index((squad.text, squad) for squad in placed)
    lists: dict[str, Any] = {}
    for role, key in _LISTS.items():
        old: tuple[Squad, ...] = getattr(leg, key)
        new = [_plain(squad) for squad in texts.values if squad.role == role]
        # A list that would be left empty keeps what it had, since a sector needs its squads, aces and fleet.
        lists[key] = (*(squad for squad in old if squad.text not in texts), *new) or old
    return replace(leg, **lists)


def _plain(squad: PlacedSquad) -> Squad:
    return Squad(**{field.name: getattr(squad, field.name) for field in fields(Squad)})
