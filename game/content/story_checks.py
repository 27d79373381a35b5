"""Checks the events and results of a scenario: what needs a run, and the flags and endings that they name."""

from collections.abc import Iterator
from typing import Any

from game.content.campaign_checks import result_forms
from game.content.form import Form
from game.content.problems import quoted
from game.content.scenario_forms import ScenarioForm
from game.content.spelling import Index, index_of

_ACTS = 'list the event under one of the "acts"'
_RUN_KEYS = {
    "sectors": f"a scenario has no stages; {_ACTS}",
    "places": 'a scenario has one sector; give a system as "at"',
    "boss": 'a scenario has no exit to guard; put a ship with "phases" in a fight',
    "delay": 'a scenario has no fleet; "days" takes time instead',
    "forfeit": "a scenario has no contracts",
}
_CARGOES = ("cargo", "contraband", "passengers")
_USUAL_ENDINGS = ("won", "lost")


def results(scenario: ScenarioForm) -> Iterator[Any]:
    """Yield the form of every result in a scenario, of an option or of a fight."""
    for event in scenario.all_events:
        yield from result_forms(event) if event.has("options") else ()
    for encounter in scenario.all_encounters:
        yield from filter(None, (encounter.won, encounter.lost))


def _options(scenario: ScenarioForm) -> list[Any]:
    return [option for event in scenario.all_events for option in event.options or ()]


def refuse_run_keys(scenario: ScenarioForm, *, classic: bool) -> None:
    """Refuse the keys of an event that mean something only in the run, or only by the standard rules."""
    for form in (*scenario.all_events, *_options(scenario), *results(scenario)):
        for key in filter(form.given, _RUN_KEYS):
            form.refuse(f"{key}: {_RUN_KEYS[key]}", key)
        if form.has("needs") and form.needs in _CARGOES:
            form.refuse('needs: a scenario has no contracts; ask for a "hold", a "berth" or a flag', "needs")
        for key in filter(form.given, ("cards", "deck") if classic else ()):
            form.refuse(f"{key}: by the classic rules the deck never changes", key)
        battle = form.battle if form.has("battle") else None
        if battle and battle.valid() and not (battle.given("ships") or battle.given("hidden")):
            battle.require("ships", "the models to fight")
    for event in scenario.all_events:
        _check_place(event, scenario)


def _check_place(event: Any, scenario: ScenarioForm) -> None:
    if not event.has("where"):
        if event.given("weight"):
            event.refuse('weight: is for an event that is drawn, which has "where"', "weight")
    elif event.where in ("boss", "set_piece"):
        event.refuse('where: a scenario has no exit to guard; give a system as "at"', "where")
    elif key := next(filter(event.given, ("at", "repeat")), None):
        event.refuse(f'{key}: an event with "where" is drawn once, at any such place', key)
    elif event.where != "opening" and not scenario.given("sector"):
        event.refuse('where: the scenario has no "sector" to draw it on', "where")


def link_flags(scenario: ScenarioForm) -> None:
    """Spell every flag as it is first set, and refuse each that is asked for and that nothing sets."""
    flags = Index[str]()
    for result in (result for result in results(scenario) if result.has("flag")):
        result.flag = flags.get(result.flag) or result.flag
        flags.add(result.flag, result.flag)

    def known(form: Form, typed: str, *path: str | int) -> str:
        if typed not in flags and _is_whole(scenario):
            nearest = flags.nearest(typed)
            advice = f"did you mean {quoted(nearest)}?" if nearest else 'give a result "flag" with that name'
            form.refuse(f"nothing sets the flag {quoted(typed)}; {advice}", *path)
        return flags.get(typed) or typed

    asking: list[tuple[Form, str]] = [(form, "flag") for form in (*scenario.all_events, *_options(scenario))]
    asking += [(form, "unless") for form in (*scenario.all_events, *scenario.all_encounters)]
    asking += [(form, "requires") for form in scenario.all_encounters]
    asking += [(goal, "flag") for part in scenario.parts_of_story for goal in part.goal]
    asking += [(bonus, "flag") for bonus in scenario.bonuses]
    for form, key in (entry for entry in asking if entry[0].has(entry[1])):
        if isinstance(typed := getattr(form, key), str):
            setattr(form, key, known(form, typed, key))
        else:
            setattr(form, key, [known(form, each, key, place) for place, each in enumerate(typed)])


def _is_whole(scenario: ScenarioForm) -> bool:
    """Whether every result could be read, so that a name which none has is really missing."""
    lists = all(part.valid("acts", "events", "encounters") for part in scenario.parts_of_story)
    return lists and all(event.has("options") for event in scenario.all_events)


def link_endings(scenario: ScenarioForm) -> dict[str, str]:
    """Return the scenario's last words, and refuse an ending that has none or that nothing names."""
    usual, texts = index_of(_USUAL_ENDINGS), dict[str, str]()
    for name, text in scenario.ending.items():
        texts[usual.get(name) or name] = text
    known, named = index_of(texts), set(_USUAL_ENDINGS)
    for result in (result for result in results(scenario) if result.has("ending")):
        if name := known.get(result.ending):
            result.ending = name
            named.add(name)
            if name in _USUAL_ENDINGS and (name == "won") != bool(result.passage):
                way = 'add "win: true"' if name == "won" else 'leave out "win"'
                result.refuse(f"ending: for a game that is {name}, {way}", "ending")
        elif scenario.valid("ending"):
            result.refuse(f'ending: give {quoted(result.ending)} a text, under "ending" at the top', "ending")
    for name in (name for name in texts if name not in named and _is_whole(scenario)):
        message = f'ending: nothing leads to {quoted(name)}; expected won, lost, or the "ending" of a result'
        scenario.refuse(message, "ending", name)
    return texts
