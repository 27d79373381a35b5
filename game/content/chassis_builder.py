"""Builds the chassis of some layers: the game's own in full, and a pack's from one that each is like."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.content.chassis_type import ChassisType
from game.content.layers import Layer, reading
from game.content.rule_forms import ChassisTypeForm, OwnChassisForm
from game.content.spelling import Index
from game.rules.parts import Part


def build_chassis(layers: Sequence[Layer], parts: dict[str, Part]) -> dict[str, ChassisType]:
    known = Index[ChassisType]()
    weapons = Index((name, part) for name, part in parts.items() if part.weapon)
    lookups: dict[str, Index[Any]] = {"weapon": weapons, "chassis": known}
    with reading(layers, "chassis") as reader:
        forms: list[Any] = reader.items(ChassisTypeForm, in_packs=OwnChassisForm)
        for form in reader.require(forms):
            if not form.report.pack:
                known.add(form.name, ChassisType(form.build(lookups), form.varies or {}, form.name))
                continue
            # One that is refused has a stand-in, so that its ships are still checked.
            base, old = known.get(form.like.name) or known.values[-1], known.get(form.name)
            chassis = form.build_like(replace(base.chassis, text=""), lookups) or base.chassis
            if old:
                known.add(old.chassis.name, old._replace(chassis=replace(chassis, name=old.chassis.name)))
            else:
                known.add(form.name, ChassisType(replace(chassis, name=form.name), {}, base.like))
    return known.as_dict()
