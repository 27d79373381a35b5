"""Builds talents and effects from their forms."""

from collections.abc import Callable, Iterable
from functools import cached_property

from game.content.ability_forms import EffectForm, TalentForm
from game.content.form import Form
from game.content.spelling import Index
from game.rules.abilities import Talent
from game.rules.effects import Effect


class AbilityBuilder:
    """Builds abilities, and finds talents by name. Those added to it hide the `inherited` ones."""

    def __init__(self, inherited: Callable[[], dict[str, Talent]]) -> None:
        self._inherited = inherited

    @cached_property
    def _talents(self) -> Index[Talent]:
        return Index(self._inherited().items())

    def add_talents(self, forms: list[TalentForm]) -> dict[str, Talent]:
        """Build and return some talents. Of two with one name, the later counts."""
        own = Index((form.name, Talent(form.name, self.effects(form.effects), form.text)) for form in forms)
        for talent in own.values:
            self._talents.add(talent.name, talent)
        return own.as_dict()

    def named(self, form: Form, key: str) -> tuple[Talent, ...]:
        """Return the talents that a form lists by name, and refuse each unknown name."""
        talents = []
        for place, name in enumerate(getattr(form, key)):
            if talent := self._talents.get(name):
                talents.append(talent)
            else:
                form.refuse(self._talents.unknown("talent", name), key, place)
        return tuple(talents)

    def effects(self, forms: Iterable[EffectForm]) -> tuple[Effect, ...]:
        return tuple(Effect(form.stat, form.amount, frozenset(form.when), form.source) for form in forms)
