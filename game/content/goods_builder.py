"""Builds the run's one-use items and the upgrades of its parts."""

# ruff: noqa: RUF012 (pydantic copies a default for each form)

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from game import limits
from game.content.ability_builder import AbilityBuilder
from game.content.ability_forms import ActionForm
from game.content.form import Form
from game.content.layers import Layer, reading
from game.content.nodes import Node
from game.content.part_builder import build_part
from game.content.problems import Report, quoted
from game.content.record_form import record_from
from game.content.ship_forms import AnyPartForm, PartForm, WeaponForm, is_armed
from game.content.spelling import Index
from game.content.values import Amount, Name, Prose, at_most
from game.rules.abilities import Item
from game.rules.parts import Part


class ItemForm(Form):
    what, required = "an item", ("name", "do")

    name: Name = ""
    do: Annotated[list[ActionForm], at_most(limits.ACTIONS, 1)] = []
    """Its actions, as of a trigger."""
    price: Amount = 500
    text: Prose = ""


class UpgradeForm(AnyPartForm):
    """A whole part, with the name of the one that it replaces. Its price is that of the upgrade."""

    required = ("name", "of")

    of: Name = ""
    """A part, or an upgrade that is listed earlier."""

    @classmethod
    def read(cls, node: Node, report: Report) -> Any:
        return (_WeaponUpgradeForm if is_armed(node) else _PartUpgradeForm).model_validate(
            node, context=report
        )


class _WeaponUpgradeForm(UpgradeForm, WeaponForm):
    pass


class _PartUpgradeForm(UpgradeForm, PartForm):
    pass


def build_items(layers: Sequence[Layer], abilities: AbilityBuilder) -> dict[str, Item]:
    with reading(layers, "items") as reader:
        built = [
            record_from(form, Item, do=tuple(map(abilities.action, form.do)))
            for form in reader.items(ItemForm)
        ]
    return Index((item.name, item) for item in built).as_dict()


def build_upgrades(
    layers: Sequence[Layer], abilities: AbilityBuilder, parts: dict[str, Part]
) -> dict[str, tuple[Part, ...]]:
    """Return, by the name of a part, those that it can be made into."""
    known, found = Index(parts.items()), dict[str, tuple[Part, ...]]()
    with reading(layers, "upgrades") as reader:
        for form in reader.items(UpgradeForm):
            if not (form.has("of") and (part := build_part(form, abilities))):
                continue
            if (base := known.get(form.of)) is None:
                form.refuse(known.unknown("part", form.of), "of")
            elif part.name in known:
                form.refuse(f"{quoted(part.name)} is the name of another part", "name")
            elif part.kind != base.kind:
                form.refuse(
                    f"an upgrade must be of the same kind as the {base.name}, which is {base.kind}", "of"
                )
            else:
                known.add(part.name, part)
                found[base.name] = (*found.get(base.name, ()), replace(part, stock=True))
    return found
