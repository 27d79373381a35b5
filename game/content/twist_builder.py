"""Builds the twists and the levels of the ladder from the layers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.content.ability_builder import AbilityBuilder, refuse_held
from game.content.deck_builder import build_deck
from game.content.goods_builder import build_carried_item
from game.content.layers import Layer, Section, distinct, reading
from game.content.problems import quoted
from game.content.record_form import record_from
from game.content.ship_builder import Definitions
from game.content.spelling import Index, index_of
from game.content.twist_figures import FIGURES, FigureChange
from game.content.twist_forms import DeckChangeForm, EnemyChangeForm, PlayerChangeForm, TwistForm
from game.content.twist_specs import DeckChange, ShipChange, TwistSpec
from game.rules.abilities import Talent

_EDITS = ("remove", "double", "mark", "rank", "suit")
_CHANGES = ("player", "enemies", "bosses", "aces", "deck", "items", "set", "scale", "add")


def build_twists(
    layers: Sequence[Layer],
    section: Section,
    content: Definitions,
    starts: Iterable[str],
    taken: Iterable[str] = (),
) -> list[TwistSpec]:
    """Return a section's twists in order. None may have a name that a level has `taken`."""
    with reading(layers, section) as reader:
        forms = reader.items(TwistForm)
        names, ships = index_of(form.name for form in forms), index_of(starts)
        others = index_of(taken)
        for form in forms:
            if form.name in others:
                form.refuse(f"name: {quoted(form.name)} is already a level of the ladder", "name")
        built = [_twist(form, content, names, ships) for form in forms]
    return Index((spec.name, spec) for spec in built).values


def _twist(form: TwistForm, content: Definitions, twists: Index[str], ships: Index[str]) -> TwistSpec:
    if form.valid() and not (form.node.has_unknown_keys or any(map(form.given, _CHANGES))):
        form.refuse(
            f"{quoted(form.name)} changes nothing; give it a key such as player, enemies, deck or add"
        )
    abilities = AbilityBuilder(lambda: content.talents, stock=not form.report.pack)
    abilities.add_talents(distinct(form.talents))
    known = Index(content.items.items())
    return record_from(
        form,
        TwistSpec,
        **{side: _ship(getattr(form, side), form, abilities) for side in _CHANGES[:4]},
        deck=tuple(_deck(change, abilities) for change in form.deck),
        items=tuple(filter(None, [build_carried_item(item, abilities, known) for item in form.items])),
        figures=tuple(_figures(form)),
        excludes=_known(form, "excludes", "twist", twists),
        not_for=_known(form, "not_for", "ship", ships),
    )


def _known(form: TwistForm, key: str, what: str, known: Index[str]) -> tuple[str, ...]:
    names: list[str] = getattr(form, key)
    for place, name in enumerate(names):
        if name not in known:
            form.refuse(known.unknown(what, name), key, place)
    return tuple(filter(None, map(known.get, names)))


def _ship(form: PlayerChangeForm | None, twist: TwistForm, abilities: AbilityBuilder) -> ShipChange:
    if form is None:
        return ShipChange()
    talents = abilities.named(form, "talents")
    if form.effects or form.triggers:
        refuse_held(form)
        own = Talent(twist.name, text=form.text or twist.text, **abilities.abilities(form))
        talents = (replace(own, stock=not twist.report.pack), *talents)
    return ShipChange(talents, form.hull if isinstance(form, EnemyChangeForm) else 100)


def _deck(form: DeckChangeForm, abilities: AbilityBuilder) -> DeckChange:
    edits = [key for key in _EDITS if form.given(key)]
    if not (edits or form.node.has_unknown_keys):
        form.require("add", "or else remove, double, mark, rank or suit")
    if form.remove and len(edits) > 1:
        form.refuse(f"{edits[1]}: cards that are removed cannot be changed too", edits[1])
    if form.cards in ("highest", "lowest"):
        form.require("count", f"how many of the {form.cards} cards")
    mark = abilities.find(form.mark, form, "mark") if form.has("mark") else None
    return record_from(form, DeckChange, add=build_deck(form, abilities, "add"), mark=mark)


def _figures(form: TwistForm) -> Iterable[FigureChange]:
    for how in ("set", "scale", "add"):
        for name, amount in getattr(form, how).items():
            figure = FIGURES[name]
            if how == "set" and not figure.least <= amount <= figure.most:
                form.refuse(f"set: {name} must be from {figure.least:,} to {figure.most:,}", how, name)
            yield FigureChange(figure, how, amount)
