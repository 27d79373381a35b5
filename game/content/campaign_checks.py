"""The checks of a run's content that compare one section with another.

Each looks at what was built, and reads the files again only to say where a problem is.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from game.content.ability_forms import ItemForm, TalentForm
from game.content.form import Form
from game.content.goods_builder import UpgradeForm
from game.content.layers import Layer, Section, reading
from game.content.problems import quoted
from game.content.run_forms import EventForm
from game.content.ship_forms import AnyPartForm
from game.content.spelling import Index, fold
from game.rules.run import rewards
from game.rules.run.campaign import Leg, by_stage
from game.rules.run.stories import Story

_GOODS: dict[Section, tuple[str, type[Form]]] = {
    "parts": ("a part", AnyPartForm),
    "rare_parts": ("a rare part", AnyPartForm),
    "upgrades": ("an upgrade", UpgradeForm),
    "talents": ("a talent", TalentForm),
    "marks": ("a mark", TalentForm),
    "items": ("an item", ItemForm),
}
"""The sections whose things a reward can be, each with its noun and its form."""


def refuse_shared_names(layers: Sequence[Layer], named: Mapping[Section, Iterable[str]]) -> None:
    """Refuse a name that two sections have, or that is a kind of reward, in the last layer that gives it."""
    nouns = {fold(kind): ["a kind of reward"] for kind in rewards.KINDS}
    for section, names in named.items():
        for name in names:
            nouns.setdefault(fold(name), []).append(_GOODS[section][0])
    if not (shared := {name: each for name, each in nouns.items() if len(each) > 1}):
        return
    for layer in reversed(layers):
        for section, (noun, kind) in reversed(_GOODS.items()):
            with reading([layer], section) as reader:
                forms: list[Any] = reader.items(kind)
                for form in forms:
                    if noun in shared.get(fold(form.name), []):
                        other = next(each for each in shared.pop(fold(form.name)) if each != noun)
                        form.refuse(f"{quoted(form.name)} is {other}, so it cannot be {noun}", "name")


def refuse_endless_passages(layers: Sequence[Layer], events: Sequence[Story], legs: Sequence[Leg]) -> None:
    """Refuse a result that opens the way out of the last stage, where nothing follows, and has no ending."""
    stages = by_stage(legs)
    endless = [
        event.id
        for event in events
        if any(change.passage and not change.ending for change in event.changes)
        and any(_can_happen(event, len(stages), leg) for leg in stages[-1])
    ]
    if not endless:
        return
    with reading(layers, "events") as reader:
        forms: list[Any] = reader.items(EventForm, "id")
        by_id = Index((form.id, form) for form in forms)
        for name in endless:
            for result in result_forms(by_id.get(name)):
                if result.has("passage") and result.passage and not (result.has("ending") and result.ending):
                    result.refuse('passage: no sector follows the last stage, so add an "ending"', "passage")


def _can_happen(event: Story, stage: int, leg: Leg) -> bool:
    if event.where == "set_piece":
        return event.id == leg.set_piece
    if event.where == "boss" and leg.set_piece:
        return False
    return event.belongs(stage, leg.name) and (event.where != "opening" or stage == 1)


def result_forms(event: Any) -> Iterator[Any]:
    """Yield the form of each result of an event's options and of their fights."""
    for option in event.options:
        for result in _given(option, "then", "otherwise"):
            yield result
            for battle in _given(result, "battle"):
                yield from _given(battle, "won", "beaten", "lost")


def _given(form: Form, *keys: str) -> list[Any]:
    return [getattr(form, key) for key in keys if form.has(key)]
