"""Refuses what makes no sense in the keys of the standard fight."""

from collections.abc import Iterator, Sequence

from game.content.problems import quoted
from game.content.scenario_forms import ScenarioForm
from game.content.ship_forms import DesignForm
from game.rules.abilities import Action, Talent
from game.rules.classic_fit import STANDARD_MOMENTS
from game.rules.design import Design, with_granted
from game.rules.intent import ALL_GUNS, Intent
from game.rules.parts import Part


def _intents(design: Design, key: str) -> Iterator[Intent]:
    """Yield the intents that a ship has under `intents` or under `phases`, with their follow-ups."""
    listed = design.intents if key == "intents" else [i for phase in design.phases for i in phase.intents]
    for intent in listed:
        yield from filter(None, (intent, intent.then))


def _actions(design: Design) -> dict[str, list[Action]]:
    """Return all that a ship can come to do, by the key of the file that brings it."""
    owners: dict[str, Sequence[Talent | Part]] = {
        "traits": design.traits,
        "crew": [talent for member in design.crew for talent in member.talents],
        "slots": [fitting.part for fitting in design.fittings if fitting.part.triggers],
        "deck": [mark for card in design.deck for mark in card.marks],
        "intents": [],
        "phases": [phase.rule for phase in design.phases if phase.rule],
    }
    found = {}
    for key, able in owners.items():
        intents = _intents(design, key) if key in ("intents", "phases") else ()
        own = [action for intent in intents for action in intent.do]
        able = with_granted([*able, *(action.talent for action in own if action.talent)])
        found[key] = own + [action for owner in able for trigger in owner.triggers for action in trigger.do]
    return found


def check_reserve(form: DesignForm, design: Design) -> None:
    """Refuse a call with no reserve to answer it, and a reserve that nothing calls."""
    if form.given("reserve") != bool(design.reserve) or not form.valid(*form.node):
        return
    calls = {
        key: [action for action in actions if action.kind == "call"]
        for key, actions in _actions(design).items()
    }
    if design.reserve and not any(calls.values()):
        form.refuse('reserve: nothing calls it in; give an intent or a trigger "do: [call]"', "reserve")
    for key, actions in calls.items():
        if not design.reserve and form.given(key) and any(action.target == "self" for action in actions):
            form.refuse(f'{key}: {quoted(design.name)} calls for help, and needs "reserve": a model', key)


def check_inherited_guns(form: DesignForm, design: Design) -> None:
    """Refuse new slots that lack a weapon which one of the model's intents names.

    The intents of the game's own models are let off: where their weapons are missing, the rules' take over.
    """
    weapons = {ALL_GUNS}
    for fitting in design.fittings:
        weapons.update((fitting.part.name, fitting.part.weapon.family) if fitting.part.weapon else ())
    for key in ("intents", "phases") if form.has("slots") else ():
        for intent in () if form.given(key) or design.is_stock(key) else _intents(design, key):
            if lacking := [name for name in intent.fires if name not in weapons]:
                fires = f"the model's intent {quoted(intent.name)} fires {quoted(lacking[0])}"
                form.refuse(f"slots: {fires}; keep that weapon, or give the ship {quoted(key)} too", "slots")
                return


def check_classic(form: ScenarioForm) -> None:
    """Refuse what a file writes for the standard fight when it has the classic rules."""
    why = "the classic rules have no"
    ships = [ship for encounter in form.all_encounters for ship in encounter.enemies + encounter.allies]
    for ship in (*form.models, *ships):
        for key in ("intents", "phases"):
            if getattr(ship, key):
                ship.refuse(f"{key}: {why} {key}", key)
    if form.player and form.player.items:
        form.player.refuse(f"items: {why} items", "items")
    for encounter in (encounter for encounter in form.all_encounters if encounter.unaided):
        encounter.refuse(f"unaided: {why} plan for Enter to lay out", "unaided")
    for key in ("items", "marks"):
        if getattr(form, key):
            form.refuse(f"{key}: {why} {key} to give", key)
    for part in (*form.weapons, *form.parts):
        if part.wants:
            part.refuse(f"wants: {why} stations", "wants")
    triggers = [trigger for talent in form.talents for trigger in talent.triggers]
    for trigger in triggers + [trigger for part in (*form.weapons, *form.parts) for trigger in part.triggers]:
        if trigger.on in STANDARD_MOMENTS:
            trigger.refuse(f"on: {why} such moment as {trigger.on}", "on")
    for hint in form.hints:
        if hint.phase == "plan":
            hint.refuse(f"phase: {why} plan, so this hint would never be shown", "phase")
