"""Builds those sections of a `Content` that have no builder of their own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.content.ability_builder import AbilityBuilder
from game.content.ability_forms import TalentForm
from game.content.layers import Layer, Section, reading
from game.content.part_builder import build_part
from game.content.problems import quoted
from game.content.record_form import merged
from game.content.rule_forms import NamesForm, RulesForm, TemperamentForm
from game.content.ship_builder import Definitions, ShipBuilder
from game.content.ship_forms import AnyPartForm, ModelForm
from game.content.spelling import Index, index_of
from game.content.station_builder import build_station_rules
from game.rules.abilities import Talent
from game.rules.design import Design
from game.rules.parts import Part
from game.rules.run.campaign import Names
from game.rules.tables import Rules
from game.rules.temperament import Temperament


def build_talents(layers: Sequence[Layer]) -> tuple[dict[str, Talent], list[str]]:
    with reading(layers, "talents") as talents, reading(layers, "marks") as marks:
        forms, mark_forms = talents.items(TalentForm), marks.items(TalentForm)
        taken = index_of(form.name for form in forms)
        for form in mark_forms:
            if form.name in taken:
                form.refuse(f"{quoted(form.name)} is a talent, so it cannot be a mark", "name")
        built = AbilityBuilder(dict, stock=True).add_talents(forms + mark_forms)
    return built, [form.name for form in mark_forms]


def build_rules(layers: Sequence[Layer], abilities: AbilityBuilder) -> dict[str, Rules]:
    with reading(layers, "rules") as reader:
        forms: list[Any] = reader.items(RulesForm)
        built = [
            form.build(
                {}, stations=build_station_rules(form.stations, abilities), **abilities.abilities(form)
            )
            for form in forms
        ]
    return _by_name(reader.require(built))


def build_parts(
    layers: Sequence[Layer], abilities: AbilityBuilder, section: Section, taken: Index[str]
) -> dict[str, Part]:
    with reading(layers, section) as reader:
        forms = reader.items(AnyPartForm)
        for form in forms:
            if form.name in taken:
                form.refuse(f"{quoted(form.name)} is a common part, so it cannot be a rare one", "name")
        built = [(build_part(form, abilities), not form.report.pack) for form in forms]
    return _by_name([replace(part, stock=own) for part, own in built if part])


def build_temperaments(layers: Sequence[Layer]) -> dict[str, Temperament]:
    with reading(layers, "temperaments") as reader:
        built = [form.build({}) for form in reader.items(TemperamentForm)]
    return _by_name(list(filter(None, built)))


def build_models(layers: Sequence[Layer], content: Definitions) -> tuple[dict[str, Design], list[str]]:
    read: list[tuple[str, bool]] = []

    def noted(form: ModelForm) -> ModelForm:
        read.append((form.name, form.report.pack))
        return form

    with reading(layers, "ships") as reader:
        built = ShipBuilder(content, dict).add_models(map(noted, reader.each(ModelForm)))
    packed = index_of(name for name, in_pack in read if in_pack)
    models = {n: replace(each, stock_model="" if n in packed else n) for n, each in built.items()}
    return models, [name for name, _ in read]


def build_names(layers: Sequence[Layer]) -> Names:
    with reading(layers, "names") as reader:
        forms = reader.require(reader.mappings(NamesForm))
        names: Names = merged([form for form in forms if not form.report.pack], {})
    for form in (form for form in forms if form.report.pack):
        lists = {key: index_of((*getattr(names, key), *getattr(form, key))).names for key in form.node}
        names = replace(names, **{key: tuple(each) for key, each in lists.items()})
    return names


def _by_name(items: list[Any]) -> dict[str, Any]:
    return Index((item.name, item) for item in items).as_dict()
