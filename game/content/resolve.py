"""From the form of a whole file to a scenario that names nothing outside itself."""

from dataclasses import replace

from game import limits
from game.content import goals
from game.content.atlas import Atlas
from game.content.catalog import Catalog
from game.content.scenario_forms import HintForm, ScenarioForm
from game.content.ship_forms import PlayerForm
from game.content.shipyard import Shipyard
from game.content.staging import head_count, stage
from game.rules.scenario import Entry, Hint, Scenario


def resolve(form: ScenarioForm, catalog: Catalog, untitled: str) -> Scenario | None:
    """Report all that makes no sense. The result is only to be played if nothing was reported."""
    if not form.sound():
        return None
    if (ships := sum(map(head_count, form.encounters))) > limits.SHIPS:
        form.fault(f"too many ships: {ships:,}; the limit is {limits.SHIPS:,}", "encounters")
        return None
    rules, atlas = catalog.rules[form.rules], Atlas(form, catalog)
    yard = Shipyard(catalog, lambda: catalog.models)
    yard.add_talents(form.talents)
    yard.add_parts([*form.weapons, *form.parts])
    yard.add_models(form.models)

    player = _player(form.player, yard) if form.player else None
    design = player.design if player else None
    fitted = design if form.player and form.player.sound("slots") else None
    staged = [stage(encounter, design, yard, atlas, rules) for encounter in form.encounters]
    encounters = [encounter for encounter, _ in staged]
    if fitted and not fitted.total("drive"):
        for source, encounter in zip(form.encounters, encounters, strict=True):
            if encounter.at not in (None, atlas.start) and atlas.start:
                source.fault(f"at: the player's ship needs a bulk drive to get to {encounter.at}", "at")

    complete = form.sound("encounters") and all(whole for _, whole in staged)
    cast = goals.Cast(design.name if design else "", encounters, complete)
    goal = goals.goal(form, cast, atlas, fitted)
    bonuses = tuple(goals.bonus(bonus, cast, design) for bonus in form.bonuses)
    hints = tuple(_hint(hint, form, atlas) for hint in form.hints)
    if not (form.player and player):
        return None
    return Scenario(
        form.name or untitled,
        rules,
        player,
        briefing=form.briefing,
        seed=form.seed or None,
        fuel=form.player.fuel,
        food=form.player.food,
        credits=form.player.credits,
        encounters=tuple(encounters),
        sector=atlas.sector,
        start=atlas.start,
        hours=form.hours,
        goal=goal,
        days=form.days,
        bonuses=bonuses,
        hints=hints,
        practice=form.practice,
    )


def _player(form: PlayerForm, yard: Shipyard) -> Entry | None:
    for key, none in (("fuel", "none"), ("food", "0"), ("credits", "0")):
        form.refuse_blank(key, none)
    if form.has("veteran") and not form.veteran:
        form.fault("veteran: the player's crew are always veterans; leave this out", "veteran")
    entry = yard.entry(form, "Your ship")
    return entry and replace(entry, design=replace(entry.design, veteran=True))


def _hint(form: HintForm, scenario: ScenarioForm, atlas: Atlas) -> Hint:
    if form.has("phase") and form.phase == "travel" and form.round:
        form.fault("round: travel has no rounds, so this hint would never be shown", "round")
    if form.encounter > len(scenario.encounters) and scenario.sound("encounters"):
        form.fault(f"encounter: the scenario has only {len(scenario.encounters)}", "encounter")
    return Hint(
        form.text, form.phase, form.encounter or None, form.round or None, atlas.find(form, "at") or None
    )
