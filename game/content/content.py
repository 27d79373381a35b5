"""The content that games are made from, as one value built from an ordered list of layers.

Each builder is imported when its section is read, so that content from the cache needs none of them.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from game.content.chassis_type import ChassisType, Spans
from game.content.classic_run import LAYER, ClassicRun
from game.content.layers import Layer, Section, waiting_problems
from game.content.pack_contents import Pack, Packing
from game.content.prebuilt import kept
from game.content.problems import ContentError
from game.content.run_content import RunContent
from game.content.spelling import Index, index_of
from game.rules.abilities import Item, Talent
from game.rules.design import Design
from game.rules.parts import Chassis, Part
from game.rules.run.campaign import Names
from game.rules.tables import Rules
from game.rules.temperament import Temperament

if TYPE_CHECKING:
    from game.content.ability_builder import AbilityBuilder
    from game.content.run_builder import RunBuilder

T = TypeVar("T")

CLASSIC_RUN = "classic-run"
"""Its name in the cache."""
_SECTIONS = (
    "_talents_and_marks", "marks", "items", "rules", "common_parts", "rare_parts", "upgrades", "temperaments",
    "_chassis", "_models_and_names", "names", "run",
)  # fmt: skip
"""The properties of a `Content` that are kept in the cache. The others follow from them."""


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
    cached: bool = False
    """Whether what is built of it is kept in the cache, which is only for the game's own files."""

    def __post_init__(self) -> None:
        if self.cached:
            vars(self).update(kept("content", lambda: {name: getattr(self, name) for name in _SECTIONS}))

    def kept(self, name: str, build: Callable[[], T]) -> T:
        """Return what `build` makes of this content and the game's own files, from the cache if it may."""
        return kept(name, build) if self.cached else build()

    def with_layer(self, layer: Layer) -> "Content":
        """Return the content with one more layer, which lies under any packs."""
        own = len(self.layers) - len(self.packs)
        return replace(self, layers=(*self.layers[:own], layer, *self.layers[own:]), cached=False)

    @cached_property
    def _talents_and_marks(self) -> tuple[dict[str, Talent], list[str]]:
        from game.content.section_builders import build_talents

        return build_talents(self.layers)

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
    def _abilities(self) -> "AbilityBuilder":
        from game.content.ability_builder import AbilityBuilder

        return AbilityBuilder(lambda: self.talents)

    @cached_property
    def items(self) -> dict[str, Item]:
        from game.content.goods_builder import build_items

        return build_items(self.layers, self._abilities)

    @cached_property
    def rules(self) -> dict[str, Rules]:
        from game.content.section_builders import build_rules

        return build_rules(self.layers, self._abilities)

    def _parts(self, section: Section, taken: Index[str]) -> dict[str, Part]:
        from game.content.section_builders import build_parts

        return build_parts(self.layers, self._abilities, section, taken)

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
        from game.content.goods_builder import build_upgrades

        return build_upgrades(self.layers, self._abilities, self.parts)

    @cached_property
    def temperaments(self) -> dict[str, Temperament]:
        from game.content.section_builders import build_temperaments

        return build_temperaments(self.layers)

    @cached_property
    def _chassis(self) -> dict[str, ChassisType]:
        from game.content.chassis_builder import build_chassis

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
        from game.content.section_builders import build_models

        return build_models(self.layers, self)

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
        from game.content.section_builders import build_names

        return build_names(self.layers)

    @property
    def endings(self) -> dict[str, str]:
        """The last words that its packs give to the run."""
        return {name: text for pack in self.packs for name, text in pack.endings.items()}

    def _run_builder(self) -> "RunBuilder":
        from game.content.run_builder import RunBuilder

        return RunBuilder(self.layers, self, self.names, self.packing)

    @cached_property
    def run(self) -> RunContent:
        return self._run_builder().whole()

    @cached_property
    def classic_run(self) -> ClassicRun:
        """The run by the classic rules, whose own layer is read only now."""
        return self.kept(CLASSIC_RUN, self._classic_run)

    def _classic_run(self) -> ClassicRun:
        never_offered = frozenset(self.talents.keys() - self.run.talents.keys())
        try:
            run = self.with_layer(LAYER)._run_builder().without_twists()
            if problems := waiting_problems(self.layers):
                raise ContentError(problems)
            return ClassicRun(run, never_offered)
        except ContentError as error:
            if not self.packs:
                raise
            return ClassicRun(self.run, never_offered, str(error.problems[0]))
