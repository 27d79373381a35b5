"""The content that games are made from, as one value built from an ordered list of layers."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.content.ability_builder import AbilityBuilder
from game.content.ability_forms import TalentForm
from game.content.chassis_builder import ChassisType, build_chassis
from game.content.goods_builder import build_items, build_upgrades
from game.content.layers import Layer, Section, reading, waiting_problems
from game.content.pack_contents import Pack, Packing
from game.content.part_builder import build_part
from game.content.problems import ContentError, quoted
from game.content.record_form import merged
from game.content.rule_forms import NamesForm, RulesForm, TemperamentForm
from game.content.ship_builder import ShipBuilder, Spans
from game.content.ship_forms import AnyPartForm, ModelForm
from game.content.spelling import Index, index_of
from game.content.station_builder import build_station_rules
from game.rules.abilities import Item, Talent
from game.rules.design import Design
from game.rules.parts import Chassis, Part
from game.rules.run.campaign import Names
from game.rules.tables import Rules
from game.rules.temperament import Temperament

if TYPE_CHECKING:
    from game.content.classic_run import ClassicRun
    from game.content.run_builder import RunContent


@dataclass(frozen=True)
class Content:
    """The rules, parts, talents, ships and events of some layers, each by its name.

    A later layer adds to the earlier ones. Where it repeats a name, its item takes the earlier one's place,
    for all that refer to that name. A section is read when it is first used, and then raises `ContentError`
    with every problem that it has. Those of packs are raised by `packs.with_packs`.
    """

    layers: tuple[Layer, ...]
    packing: Packing = field(default_factory=Packing)
    packs: tuple[Pack, ...] = ()
    """Those that are the last of its layers. `packs.with_packs` makes such content."""

    def with_layer(self, layer: Layer) -> "Content":
        """Return the content with one more layer, which lies under any packs."""
        own = len(self.layers) - len(self.packs)
        return replace(self, layers=(*self.layers[:own], layer, *self.layers[own:]))

    @cached_property
    def _talents_and_marks(self) -> tuple[dict[str, Talent], list[str]]:
        with reading(self.layers, "talents") as talents, reading(self.layers, "marks") as marks:
            forms, mark_forms = talents.items(TalentForm), marks.items(TalentForm)
            taken = index_of(form.name for form in forms)
            for form in mark_forms:
                if form.name in taken:
                    form.refuse(f"{quoted(form.name)} is a talent, so it cannot be a mark", "name")
            built = AbilityBuilder(dict, stock=True).add_talents(forms + mark_forms)
        return built, [form.name for form in mark_forms]

    @cached_property
    def talents(self) -> dict[str, Talent]:
        """Every talent, with the marks."""
        return self._talents_and_marks[0]

    @cached_property
    def marks(self) -> dict[str, Talent]:
        """The talents that a run puts on cards."""
        marks = index_of(self._talents_and_marks[1])
        return {name: talent for name, talent in self.talents.items() if name in marks}

    @cached_property
    def _abilities(self) -> AbilityBuilder:
        return AbilityBuilder(lambda: self.talents)

    @cached_property
    def items(self) -> dict[str, Item]:
        return build_items(self.layers, self._abilities)

    @cached_property
    def rules(self) -> dict[str, Rules]:
        with reading(self.layers, "rules") as reader:
            forms: list[Any] = reader.items(RulesForm)
            abilities = self._abilities
            built = [
                form.build(
                    {}, stations=build_station_rules(form.stations, abilities), **abilities.abilities(form)
                )
                for form in forms
            ]
        return _by_name(reader.require(built))

    def _parts(self, section: Section, taken: Index[str]) -> dict[str, Part]:
        with reading(self.layers, section) as reader:
            forms = reader.items(AnyPartForm)
            for form in forms:
                if form.name in taken:
                    form.refuse(f"{quoted(form.name)} is a common part, so it cannot be a rare one", "name")
            built = [(build_part(form, self._abilities), not form.report.pack) for form in forms]
        return _by_name([replace(part, stock=own) for part, own in built if part])

    @cached_property
    def common_parts(self) -> dict[str, Part]:
        """The parts that any yard may stock."""
        return self._parts("parts", Index())

    @cached_property
    def rare_parts(self) -> dict[str, Part]:
        return self._parts("rare_parts", index_of(self.common_parts))

    @cached_property
    def parts(self) -> dict[str, Part]:
        return self.common_parts | self.rare_parts

    @cached_property
    def upgrades(self) -> dict[str, tuple[Part, ...]]:
        """By the name of a part, those that a run can make it into."""
        return build_upgrades(self.layers, self._abilities, self.parts)

    @cached_property
    def temperaments(self) -> dict[str, Temperament]:
        with reading(self.layers, "temperaments") as reader:
            built = [form.build({}) for form in reader.items(TemperamentForm)]
        return _by_name(list(filter(None, built)))

    @cached_property
    def _chassis(self) -> dict[str, ChassisType]:
        return build_chassis(self.layers, self.common_parts)

    @cached_property
    def chassis(self) -> dict[str, Chassis]:
        return {name: each.chassis for name, each in self._chassis.items()}

    @cached_property
    def chassis_like(self) -> dict[str, str]:
        """For each chassis that a pack adds, the one of the game's that it takes after."""
        return {name: each.like for name, each in self._chassis.items() if each.like != name}

    def variable_figures(self, chassis: str) -> Spans:
        """Return the figures that a ship of this chassis may set for itself."""
        return self._chassis[chassis].varies

    @cached_property
    def _models_and_names(self) -> tuple[dict[str, Design], list[str]]:
        read: list[tuple[str, bool]] = []

        def noted(form: ModelForm) -> ModelForm:
            read.append((form.name, form.report.pack))
            return form

        with reading(self.layers, "ships") as reader:
            built = ShipBuilder(self, dict).add_models(map(noted, reader.each(ModelForm)))
        packed = index_of(name for name, in_pack in read if in_pack)
        models = {n: replace(each, stock_model="" if n in packed else n) for n, each in built.items()}
        return models, [name for name, _ in read]

    @cached_property
    def models(self) -> dict[str, Design]:
        """The ships that can be used by name. Each may start from one that is defined before it."""
        return self._models_and_names[0]

    @property
    def model_names(self) -> list[str]:
        """The names of the models, with those of a pack that were refused."""
        return self._models_and_names[1]

    @cached_property
    def names(self) -> Names:
        """The names for systems and hired crew. A folder replaces whole lists, and a pack adds."""
        with reading(self.layers, "names") as reader:
            forms = reader.require(reader.mappings(NamesForm))
            names: Names = merged([form for form in forms if not form.report.pack], {})
        for form in (form for form in forms if form.report.pack):
            lists = {key: index_of((*getattr(names, key), *getattr(form, key))).names for key in form.node}
            names = replace(names, **{key: tuple(each) for key, each in lists.items()})
        return names

    @property
    def endings(self) -> dict[str, str]:
        """The last words that its packs give to the run."""
        return {name: text for pack in self.packs for name, text in pack.endings.items()}

    @cached_property
    def run(self) -> "RunContent":
        # Imported here so that a challenge does not wait for the run's forms to be made.
        from game.content.run_builder import RunContent

        return RunContent(self.layers, self, self.names, self.packing)

    @cached_property
    def classic_run(self) -> "ClassicRun":
        """The run by the classic rules, whose own layer is read only now."""
        from game.content.classic_run import LAYER, ClassicRun

        try:
            run = self.with_layer(LAYER).run
            if problems := waiting_problems(self.layers):
                raise ContentError(problems)
            return ClassicRun(run, self.run, self.talents)
        except ContentError as error:
            if not self.packs:
                raise
            return ClassicRun(self.run, self.run, self.talents, str(error.problems[0]))


def _by_name(items: list[Any]) -> dict[str, Any]:
    return Index((item.name, item) for item in items).as_dict()
