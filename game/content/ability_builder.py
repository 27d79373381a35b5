"""Builds talents, effects and triggers from their forms, and checks triggers against the vocabulary."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Any

from game import limits
from game.content.ability_forms import ActionForm, EffectForm, TalentForm, TriggerForm, keys_of
from game.content.form import Form
from game.content.problems import quoted
from game.content.record_form import record_from
from game.content.spelling import Index, either
from game.rules.abilities import Action, Talent, Trigger
from game.rules.effects import OWN_CARD, Effect
from game.rules.vocabulary import ACTIONS, COUNTS, MOMENTS, SCALED_STATS, STATION_STATS, STATION_TAGS, TAGS

_ON_A_CARD = 'it must be on a card: among its "marks", or given by "mark" or "plant"'


class AbilityBuilder:
    """Builds abilities, and finds talents by name. Those added to it hide the `inherited` ones."""

    def __init__(self, inherited: Callable[[], dict[str, Talent]], *, stock: bool = False) -> None:
        self._inherited, self._stock = inherited, stock
        self._chains: dict[int, tuple[Talent, int, int]] = {}
        """The answers of `_chain` by a talent's id, each with the talent, which keeps that id in use."""

    @cached_property
    def _talents(self) -> Index[Talent]:
        return Index(self._inherited().items())

    def add_talents(self, forms: list[TalentForm]) -> dict[str, Talent]:
        """Build and return some talents, which may name each other. Of two with one name, the later wins."""
        own = Index((form.name, form) for form in forms)
        built = {name: Talent(name, ()) for name in own.names}
        for name, placeholder in built.items():
            self._talents.add(name, placeholder)
        for form in _in_building_order(own):
            built[form.name] = talent = self._talent(form)
            self._talents.add(form.name, talent)
        return built

    def talent(self, name: str) -> Talent | None:
        return self._talents.get(name)

    def named(self, form: Form, key: str) -> tuple[Talent, ...]:
        """Return the talents that a form lists by name, and refuse each unknown name."""
        find = self.find if key == "marks" else self.find_for_ship
        found = (find(name, form, key, place) for place, name in enumerate(getattr(form, key)))
        return tuple(filter(None, found))

    def abilities(self, form: Any) -> dict[str, Any]:
        """Return the `effects` and the `triggers` of a talent, a part or a rule set."""
        return {
            "effects": tuple(map(_effect, form.effects or ())),
            "triggers": tuple(map(self._trigger, form.triggers or ())),
        }

    def find(self, name: str, form: Form, *path: str | int) -> Talent | None:
        if name not in self._talents:
            form.refuse(self._talents.unknown("talent", name), *path)
        return self._talents.get(name)

    def find_for_ship(self, name: str, form: Form, *path: str | int) -> Talent | None:
        """Find a talent that is to be on no card, and refuse it if it can act only from one."""
        talent = self.find(name, form, *path)
        if talent and any(trigger.on == "held" for trigger in talent.triggers):
            form.refuse(f"{quoted(talent.name)} has a trigger on held, so {_ON_A_CARD}", *path)
        elif talent and (word := _asks_after_card(talent)):
            form.refuse(f"{quoted(talent.name)} uses {word}, so {_ON_A_CARD}", *path)
        return talent

    def _talent(self, form: TalentForm) -> Talent:
        if not (form.given("triggers") or form.node.has_unknown_keys):
            form.require("effects", 'or else "triggers"')
        talent = record_from(form, Talent, stock=self._stock and not form.report.pack, **self.abilities(form))
        depth, count = self._chain(talent)
        if depth > limits.TALENT_DEPTH:
            excess = f"a chain of {depth} talents, each from the last; the limit is {limits.TALENT_DEPTH}"
        elif count > limits.TALENTS_GAINED:
            excess = f"{count:,} talents, with every repeat counted; the limit is {limits.TALENTS_GAINED}"
        else:
            return talent
        form.refuse(f"triggers: {quoted(form.name)} leads to {excess}", "triggers")
        return replace(talent, triggers=())

    def _chain(self, talent: Talent) -> tuple[int, int]:
        """Return the length of the longest chain of talents that one leads to, and how many it leads to."""
        if id(talent) not in self._chains:
            below = [self._chain(a.talent) for trigger in talent.triggers for a in trigger.do if a.talent]
            depth = max((1 + depth for depth, _ in below), default=0)
            self._chains[id(talent)] = talent, depth, sum(1 + count for _, count in below)
        return self._chains[id(talent)][1:]

    def _trigger(self, form: TriggerForm) -> Trigger:
        if form.has("on"):
            _check_moment(form)
        if form.given("per"):
            form.require("limit", 'the number of times that "per" counts')
        return record_from(form, Trigger, do=tuple(map(self._action, form.do)), when=frozenset(form.when))

    def action(self, form: ActionForm, *, of_item: bool = False) -> Action:
        """Build an action of an intent or an item."""
        if form.has("per"):
            form.refuse("per: only the actions of a trigger can have it", "per")
        if form.has("kind") and form.kind == "grow":
            form.refuse("grow is for a trigger, whose talent or part it charges", "kind")
        return self._action(form, of_item=of_item)

    def _action(self, form: ActionForm, *, of_item: bool = False) -> Action:
        if form.suit == "choose" and not of_item:
            form.refuse("suit: only an item can leave the suit to be chosen", "suit")
        talent, reads = None, ACTIONS[form.kind].reads
        if form.has("kind"):
            _check_action(form)
            if form.has("talent") and "talent" in keys_of(form.kind):
                find = self.find_for_ship if form.kind == "gain" else self.find
                talent = find(form.talent, form, "talent")
        name = talent.name if talent and "name" in reads else ""
        return record_from(form, Action, talent=talent if "talent" in reads else None, name=name)


def _card_words(ability: Any) -> list[str]:
    """Return the tags and counts of an effect or a trigger, or its form, that ask after a mark's own card."""
    counts = [each.per for each in getattr(ability, "do", (ability,))]
    return [*sorted(OWN_CARD.intersection(ability.when)), *[count for count in counts if count == "copies"]]


def _asks_after_card(talent: Talent) -> str:
    return next((word for each in (*talent.effects, *talent.triggers) for word in _card_words(each)), "")


def refuse_held(form: Any) -> None:
    """Refuse what only a mark can use in a part, which is never on a card."""
    for ability in (*form.effects, *form.triggers):
        for word in _card_words(ability)[:1]:
            ability.refuse(f"{word} is for a talent, and {_ON_A_CARD}")
    for trigger in form.triggers:
        if trigger.on == "held":
            trigger.refuse(f"on: held is for a talent, and {_ON_A_CARD}", "on")


def _effect(form: EffectForm) -> Effect:
    for place, tag in enumerate(form.when):
        if tag in STATION_TAGS and form.has("stat") and form.stat not in STATION_STATS:
            form.refuse(
                f"when: {tag} holds only at a station, and {form.stat} does not count there", "when", place
            )
    _check_count(form, form)
    if form.per == "stopped":
        form.refuse("per: stopped is only for the actions of a trigger on blocked", "per")
    elif form.per == "hull_left":
        form.refuse("per: hull_left is only for the actions of a trigger", "per")
    elif form.per and form.has("stat") and form.stat not in SCALED_STATS:
        form.refuse(f"per: {form.stat} cannot scale; those that can are {either(SCALED_STATS, 'and')}", "per")
    return record_from(form, Effect, when=frozenset(form.when))


def _check_count(form: EffectForm | ActionForm, owner: EffectForm | TriggerForm) -> None:
    if form.given("every"):
        form.require("per", 'what "every" counts')
    if form.per == "copies" and owner.given("source"):
        form.refuse('per: copies counts by the name of its mark, so leave out "source"', "per")


def _check_moment(form: TriggerForm) -> None:
    """Refuse the conditions that cannot hold at a trigger's moment, and a target that the moment lacks."""
    moment = MOMENTS[form.on]
    for place, tag in enumerate(form.when):
        if TAGS[tag].scope not in moment.scopes:
            fitting = either(name for name, info in MOMENTS.items() if TAGS[tag].scope in info.scopes)
            form.refuse(f"when: {tag} never holds on {form.on}, only on {fitting}", "when", place)
    for action in form.do:
        _check_count(action, form)
        if action.per == "stopped" and form.on != "blocked":
            action.refuse(f"per: nothing is stopped on {form.on}, only on blocked", "per")
        elif action.per and COUNTS[action.per].scope not in moment.scopes:
            action.refuse(f"per: no card is laid yet on {form.on}", "per")
        elif action.per == "copies" and form.on == "held":
            action.refuse("per: each card that is held acts by itself, so leave out copies", "per")
        if action.target == "other" and not moment.other:
            fitting = either(name for name, info in MOMENTS.items() if info.other)
            action.refuse(f"target: there is no other ship on {form.on}, only on {fitting}", "target")


def _check_action(form: ActionForm) -> None:
    """Refuse the keys that an action does not read, and ask for those that it cannot do without."""
    keys = [*keys_of(form.kind), "target"]
    for key in form.node:
        if key not in ("kind", "per", "every", *keys):
            form.refuse(f"{key}: {form.kind} takes only {either(map(quoted, keys), 'and')}", key)
    if "talent" in keys:
        form.require("talent", f'write "{form.kind}" and then its name')
    if "amount" in keys and ACTIONS[form.kind].signed and form.amount == 0:
        form.refuse("amount: 0 would change nothing", "amount")
    elif "amount" in keys and not ACTIONS[form.kind].signed and form.amount < 1:
        form.refuse(f"amount: expected 1 or more for {form.kind}, not {form.amount}", "amount")


def _granting(triggers: Iterable[TriggerForm]) -> Iterator[ActionForm]:
    """Yield the actions that hold a whole talent, and not only its name."""
    for trigger in triggers:
        yield from (a for a in trigger.do if a.has("talent") and "talent" in ACTIONS[a.kind].reads)


def _in_building_order(forms: Index[TalentForm]) -> list[TalentForm]:
    """Return talents so that each comes after those that it leads to, and refuse each circle of them."""
    named = forms.as_dict()
    leads_to = {
        name: {other.name: a for a in _granting(form.triggers) if (other := forms.get(a.talent))}
        for name, form in named.items()
    }
    while True:
        try:
            return [named[name] for name in TopologicalSorter(leads_to).static_order()]
        except CycleError as error:
            circle = error.args[1][::-1]
            way = f" by way of {quoted(circle[1])}" if circle[1] != circle[0] else ""
            action = leads_to[circle[0]].pop(circle[1])
            action.refuse(f"talent: {quoted(circle[0])} leads back to itself{way}", "talent")
