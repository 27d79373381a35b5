"""Builds wants, intents and the phases of bosses from their forms."""

from collections.abc import Iterable
from typing import Any, get_args

from game.content.ability_builder import AbilityBuilder
from game.content.deck_builder import build_deck
from game.content.problems import quoted
from game.content.record_form import record_from
from game.content.spelling import Index, either
from game.content.station_forms import FollowUpForm, IntentForm, PhaseForm, WantForm
from game.rules.cards import VALUE
from game.rules.effects import Effect
from game.rules.intent import ALL_GUNS, BossPhase, Intent, Suit
from game.rules.parts import Fitting
from game.rules.station_rules import StationRules, Want
from game.rules.vocabulary import GIVEN


def _effects(amounts: dict[Any, int]) -> tuple[Effect, ...]:
    return tuple(Effect(stat, amount) for stat, amount in amounts.items())


def build_want(form: WantForm | None, station: str) -> Want | None:
    """Return what a station wants. `station` is its kind, or a family of weapon."""
    if form is None:
        return None
    for stat in form.gives:
        if stat not in GIVEN[station]:
            form.refuse(f"gives: {stat} does nothing here; expected {either(GIVEN[station])}", "gives", stat)
    if station in ("shields", "damage control") and form.has("match") and "target" in form.match:
        form.refuse(f"match: there is no target for {station}; expected helm_rank or helm_suit", "match")
    lowest, highest = (VALUE[f"{rank}S"] for rank in (form.lowest, form.highest))
    if lowest > highest:
        form.refuse(f"lowest: no card is both {form.lowest} or higher and {form.highest} or lower", "lowest")
    suit, match = form.suit if form.has("suit") else None, form.match if form.has("match") else None
    return Want(_effects(form.gives), suit, lowest, highest, match)


def _check_intent(form: FollowUpForm) -> None:
    if form.leaves and form.given("then"):
        form.refuse("then: a ship that leaves has no next round", "then")
    if form.leaves and form.fires:
        form.refuse('fires: a ship that leaves is gone before it fires; put "leaves" under "then"', "fires")
    threatens = form.fires or any(action.target in ("other", "enemies") for action in form.do)
    if form.reach != "any" and not threatens and form.valid("fires", "do") and not form.given("then"):
        form.refuse(
            "reach: it neither fires nor acts on an enemy, so there is nothing to stand off from", "reach"
        )
    for action in form.do:
        if action.kind == "plant" and action.target == "self" and action.valid("target"):
            action.refuse('plant: only the player can be given a card; write "target: other"')


class IntentBuilder:
    """Builds the intents of one ship. With `fittings` None, the weapons that they name are not checked."""

    def __init__(self, abilities: AbilityBuilder, fittings: Iterable[Fitting] | None) -> None:
        self._abilities, self._checked = abilities, fittings is not None
        armed = [(f.part.name, f.part.weapon.family) for f in fittings or () if f.part.weapon]
        self._weapons = Index((name, name) for name in (ALL_GUNS, *(name for both in armed for name in both)))

    def intent(self, form: FollowUpForm) -> Intent:
        fires = []
        for place, name in enumerate(form.fires):
            if known := self._weapons.get(name):
                fires.append(known)
            elif not self._checked:
                fires.append(name)
            else:
                form.refuse(f"fires: the ship has no {quoted(name)}", "fires", place)
        then = getattr(form, "then", None)
        _check_intent(form)
        return record_from(
            form,
            Intent,
            fires=tuple(fires),
            effects=_effects(form.bonus),
            do=tuple(map(self._abilities.action, form.do)),
            then=self.intent(then) if then else None,
        )

    def intents(self, forms: list[IntentForm]) -> tuple[Intent, ...]:
        taken: set[str] = set()
        for form in forms:
            for suit in taken.intersection(form.suits):
                form.refuse(f"suits: another intent has {suit} already", "suits")
            taken.update(form.suits)
        return tuple(map(self.intent, forms))

    def phases(self, forms: list[PhaseForm]) -> tuple[BossPhase, ...]:
        return tuple(
            BossPhase(
                form.name,
                self._abilities.find_for_ship(form.rule, form, "rule") if form.has("rule") else None,
                self.intents(form.intents),
            )
            for form in forms
        )


def build_station_rules(form: Any, abilities: AbilityBuilder) -> StationRules | None:
    """Return the tables of the standard fight, or None for a rule set without them."""
    if form is None:
        return None
    builder = IntentBuilder(abilities, None)
    intents = builder.intents(form.intents or [])
    for suit in get_args(Suit):
        if not any(suit in intent.suits for intent in intents):
            form.refuse(f"intents: needs one for {suit}", "intents")
    built: StationRules | None = form.build(
        {},
        wants={station: build_want(want, station) for station, want in (form.wants or {}).items()},
        deck=build_deck(form, abilities),
        other_deck=build_deck(form, abilities, "other_deck"),
        intents=intents,
        running=form.running and builder.intent(form.running),
        mending=form.mending and builder.intent(form.mending),
    )
    return built
