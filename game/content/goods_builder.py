"""Builds the run's one-use items and the upgrades of its parts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.content.ability_builder import AbilityBuilder
from game.content.ability_forms import CarriedItemForm, ItemForm
from game.content.layers import Layer, reading
from game.content.nodes import Node
from game.content.part_builder import build_part
from game.content.problems import Report, quoted
from game.content.record_form import record_from
from game.content.ship_forms import AnyPartForm, PartForm, WeaponForm, is_armed
from game.content.spelling import Index
from game.content.values import Name
from game.rules.abilities import Action, Item
from game.rules.parts import Part
from game.rules.vocabulary import ACTIONS, ItemTarget, item_target

_NEVER_PLANNED = {
    "fire": "no gun fires before the commit",
    "call": "the player has no reserve",
    "recharge": "shields take no strain in a standard fight",
}
_ON_OWN_SHIP = ("dig", "copy", "climb")
_NOUNS = {"enemy": "an enemy", "card": "a card", "suit": "a suit"}


class UpgradeForm(AnyPartForm):
    """A whole part, with the name of the one that it replaces. Its price is that of the upgrade."""

    required = ("name", "of")

    of: Name = ""
    """A part, or an upgrade that is listed earlier."""

    @classmethod
    def read(cls, node: Node, report: Report) -> Any:
        return (WeaponUpgradeForm if is_armed(node) else PartUpgradeForm).model_validate(node, context=report)


class WeaponUpgradeForm(UpgradeForm, WeaponForm):
    pass


class PartUpgradeForm(UpgradeForm, PartForm):
    pass


def build_items(layers: Sequence[Layer], abilities: AbilityBuilder) -> dict[str, Item]:
    with reading(layers, "items") as reader:
        built = [build_item(form, abilities) for form in reader.items(ItemForm)]
    return Index((item.name, item) for item in built).as_dict()


def build_item(form: ItemForm, abilities: AbilityBuilder) -> Item:
    """Return an item, and refuse the actions that make no sense while a round is being planned."""
    actions = tuple([abilities.action(each, of_item=True) for each in form.do])
    asked: ItemTarget | None = None
    for place, (source, action) in enumerate(zip(form.do, actions, strict=True)):
        if not source.valid():
            continue
        wanted = item_target(action)
        if problem := _why_pointless(action):
            source.refuse(problem, "kind")
        elif wanted and asked and wanted != asked:
            source.refuse(f"an item takes one target, and this one asks for {_NOUNS[asked]} already", "kind")
        elif wanted == "card" and place > 0:
            source.refuse("the action that asks for a card must be the item's first", "kind")
        asked = asked or wanted
    return record_from(form, Item, do=actions)


def build_carried_item(form: CarriedItemForm, abilities: AbilityBuilder, known: Index[Item]) -> Item | None:
    """Return an item of a scenario's player: one of the game's by its name, or one with its own actions."""
    if form.given("do"):
        return build_item(form, abilities)
    for key in ("text", "price"):
        if form.given(key):
            form.refuse(f'{key}: only an item with its own "do" can have this', key)
    if form.has("name") and form.name not in known:
        form.refuse(known.unknown("item", form.name), "name")
    return known.get(form.name)


def _why_pointless(action: Action) -> str:
    if action.kind in _NEVER_PLANNED:
        return f"an item cannot {action.kind}: {_NEVER_PLANNED[action.kind]}"
    if action.per:
        return 'no card is laid yet, so an item has nothing to count; leave out "per"'
    if action.kind == "jam" and action.target == "self":
        return 'the player has no intent to jam; add "target: other" or "target: enemies"'
    if action.kind in _ON_OWN_SHIP and action.target != "self":
        return f"an item can {action.kind} only for the player's own ship; leave out its target"
    if action.target != "self" and "pick" in ACTIONS[action.kind].reads and action.pick == "choose":
        return 'another ship\'s cards cannot be chosen; add "pick: highest" or "pick: lowest"'
    return ""


def build_upgrades(
    layers: Sequence[Layer], abilities: AbilityBuilder, parts: dict[str, Part]
) -> dict[str, tuple[Part, ...]]:
    """Return, by the name of a part, those that it can be made into."""
    known, found = Index(parts.items()), dict[str, tuple[Part, ...]]()
    with reading(layers, "upgrades") as reader:
        for form in Index((form.name, form) for form in reader.items(UpgradeForm)).values:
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
                found[base.name] = (*found.get(base.name, ()), replace(part, stock=not form.report.pack))
    return found
