"""Builds a scenario from the form of a whole file. The result refers to nothing outside itself."""

from dataclasses import replace

from game import limits
from game.content.content import Content
from game.content.encounter_builder import build_encounter, ship_count
from game.content.goal_builder import ShipNames, build_bonus, build_goal
from game.content.goods_builder import build_carried_item
from game.content.layers import distinct
from game.content.scenario_forms import HintForm, ScenarioForm
from game.content.sector_builder import SectorBuilder
from game.content.ship_builder import ShipBuilder
from game.content.ship_forms import PlayerForm
from game.content.spelling import Index
from game.content.station_checks import check_classic
from game.rules.design import Design
from game.rules.scenario import Entry, Hint, Scenario
from game.rules.tables import Rules


def build_scenario(form: ScenarioForm, content: Content, untitled: str) -> Scenario | None:
    """Return the scenario, and report all that makes no sense. Only one with no problems may be played."""
    if not form.valid():
        return None
    if (total := sum(map(ship_count, form.encounters))) > limits.SHIPS:
        form.refuse(f"too many ships: {total:,}; the limit is {limits.SHIPS:,}", "encounters")
        return None
    rules, places = content.rules[form.rules], SectorBuilder(form, content)
    builder = ShipBuilder(content, lambda: models_for(content, rules))
    if not rules.stations:
        check_classic(form)
    builder.abilities.add_talents(distinct(form.talents))
    builder.add_parts(distinct([*form.weapons, *form.parts]))
    builder.add_models(distinct(form.models))

    player = _player(form.player, builder, content) if form.player else None
    design = player.design if player else None
    fitted = design if form.player and form.player.valid("slots") else None
    built = [build_encounter(encounter, design, builder, places, rules) for encounter in form.encounters]
    encounters = [encounter for encounter, _ in built]
    if fitted and not fitted.total("drive"):
        for source, encounter in zip(form.encounters, encounters, strict=True):
            if encounter.at not in (None, places.start) and places.start:
                source.refuse(f"at: the player's ship needs a bulk drive to get to {encounter.at}", "at")

    complete = form.valid("encounters") and all(whole for _, whole in built)
    ships = ShipNames(design.name if design else "", encounters, complete)
    goal = build_goal(form, ships, places, fitted)
    bonuses = tuple(build_bonus(bonus, ships, design) for bonus in form.bonuses)
    hints = tuple(_hint(hint, form, places) for hint in form.hints)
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
        sector=places.sector,
        start=places.start,
        hours=form.hours,
        goal=goal,
        days=form.days,
        bonuses=bonuses,
        hints=hints,
        practice=form.practice,
    )


def models_for(content: Content, rules: Rules) -> dict[str, Design]:
    """Return the game's models. For a fight of one card, they lack what only the standard fight uses."""
    if rules.stations:
        return content.models
    models = {}
    for name, model in content.models.items():
        chassis = model.chassis
        if "hull" not in content.variable_figures(chassis.name):
            chassis = replace(chassis, hull=content.chassis[chassis.name].hull)
        models[name] = replace(model, chassis=chassis, deck=(), intents=(), phases=(), reserve=None)
    return models


def _player(form: PlayerForm, builder: ShipBuilder, content: Content) -> Entry | None:
    for key, none in (("fuel", "none"), ("food", "0"), ("credits", "0")):
        form.refuse_blank(key, none)
    if form.has("veteran") and not form.veteran:
        form.refuse("veteran: the player's crew are always veterans; leave this out", "veteran")
    for key in ("intents", "phases"):
        if getattr(form, key):
            form.refuse(f"{key}: these are for ships that the player does not fly", key)
    entry = builder.entry(form, "Your ship")
    known = Index(content.items.items() if form.items else ())
    items = tuple(filter(None, [build_carried_item(item, builder.abilities, known) for item in form.items]))
    if len({item.name.casefold() for item in items}) < len(set(items)):
        form.refuse("items: two different items have the same name", "items")
    return entry and replace(entry, design=replace(entry.design, veteran=True, phases=()), items=items)


def _hint(form: HintForm, scenario: ScenarioForm, places: SectorBuilder) -> Hint:
    if form.has("phase") and form.phase == "travel" and form.round:
        form.refuse("round: travel has no rounds, so this hint would never be shown", "round")
    if form.encounter > len(scenario.encounters) and scenario.valid("encounters"):
        form.refuse(f"encounter: the scenario has only {len(scenario.encounters)}", "encounter")
    return Hint(
        form.text, form.phase, form.encounter or None, form.round or None, places.find(form, "at") or None
    )
