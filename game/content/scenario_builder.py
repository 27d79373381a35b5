"""Builds a scenario from the form of a whole file. The result refers to nothing outside itself."""

from dataclasses import replace

from game import limits
from game.content import goal_checks, story_checks
from game.content.content import Content
from game.content.encounter_builder import EncounterBuilder, ship_count
from game.content.form import Form
from game.content.goal_builder import ShipNames, build_bonus, check_goal, read_goals
from game.content.goods_builder import build_carried_item, build_item
from game.content.goods_catalog import GoodsCatalog
from game.content.layers import distinct
from game.content.plot_builder import PlotBuilder
from game.content.scenario_forms import ActForm, HintForm, ScenarioForm
from game.content.sector_builder import SectorBuilder
from game.content.ship_builder import ShipBuilder
from game.content.ship_forms import PlayerForm
from game.content.spelling import Index
from game.content.station_checks import check_classic
from game.rules.abilities import Item
from game.rules.design import Design
from game.rules.scenario import Act, Bonus, Entry, Goal, Hint, Scenario
from game.rules.tables import Rules


def build_scenario(form: ScenarioForm, content: Content, untitled: str) -> Scenario | None:
    """Return the scenario, and report all that makes no sense. Only one with no problems may be played."""
    if not (form.valid() and _is_within_limits(form)):
        return None
    rules, places = _rules(form, content), SectorBuilder(form, content)
    builder, items = _definitions(form, content, rules)
    player = _player(form.player, builder, items) if form.player else None
    design = player.design if player else None
    fitted = design if form.player and form.player.valid("slots") else None
    story_checks.refuse_run_keys(form, classic=not rules.stations)
    story_checks.link_flags(form)
    endings = story_checks.link_endings(form)

    fights, story = EncounterBuilder(design, builder, places, rules), None
    if form.tells_story:
        story = PlotBuilder(form, fights, GoodsCatalog(form, content, rules, builder, items))
    else:
        for encounter in form.encounters:
            fights.add(encounter)
    if fitted and not fitted.total("drive"):
        _refuse_other_places(form, places)

    ships = _ship_names(form, fights, story)
    acts = _acts(form, ships, places, fitted)
    plot = story.plot(acts) if story else None
    bonuses = tuple(
        build_bonus(bonus, ships, None if plot and plot.stalls else design) for bonus in form.bonuses
    )
    hints = _hints(form, fights, places)
    if not (form.player and player):
        return None
    scenario = Scenario(
        form.name or untitled,
        rules,
        player,
        briefing=form.briefing,
        seed=form.seed or None,
        fuel=form.player.fuel,
        food=form.player.food,
        credits=form.player.credits,
        encounters=tuple(fights.built),
        sector=places.sector,
        start=places.start,
        hours=form.hours,
        goal=acts[-1].goals[-1],
        days=form.days,
        bonuses=bonuses,
        hints=hints,
        practice=form.practice,
        plot=plot,
        endings=endings,
    )
    if not form.report.problems:
        _check_goals(scenario, form, acts, story)
    return scenario


def _is_within_limits(form: ScenarioForm) -> bool:
    counts = {
        "ships": (sum(map(ship_count, form.all_encounters)), limits.SHIPS),
        "encounters": (len(form.all_encounters), limits.ENCOUNTERS),
        "events": (len(form.all_events), limits.DEFINITIONS),
    }
    for what, (total, most) in counts.items():
        if total > most:
            form.refuse(
                f"too many {what}: {total:,}; the limit is {most:,}", "acts" if form.acts else "encounters"
            )
            return False
    return True


def _rules(form: ScenarioForm, content: Content) -> Rules:
    rules = content.rules[form.rules]
    if not rules.stations:
        check_classic(form)
    if form.complications == "cards":
        return replace(rules, rounds=replace(rules.rounds, draws_for_systems=True))
    return rules


def _definitions(form: ScenarioForm, content: Content, rules: Rules) -> tuple[ShipBuilder, Index[Item]]:
    """Return a builder that knows the scenario's own things, and the items that it can name."""
    builder = ShipBuilder(content, lambda: models_for(content, rules))
    builder.abilities.add_talents(distinct([*form.talents, *form.marks]))
    builder.add_parts(distinct([*form.weapons, *form.parts]))
    builder.add_chassis(distinct(form.chassis))
    builder.add_models(distinct(form.models))
    items = Index(content.items.items() if form.player and form.player.items else ())
    for item in distinct(form.items):
        items.add(item.name, build_item(item, builder.abilities))
    return builder, items


def _refuse_other_places(form: ScenarioForm, places: SectorBuilder) -> None:
    """Refuse all that waits away from the start, for a ship that has no drive."""
    for source in (*form.all_encounters, *form.all_events):
        if (at := places.find(source, "at")) not in ("", places.start) and places.start:
            source.refuse(f"at: the player's ship needs a bulk drive to get to {at}", "at")


def _lists_every_fight(form: ScenarioForm) -> bool:
    """Whether every list that can hold a fight was read without a problem."""
    return all(part.valid("encounters", "events", "acts") for part in form.parts_of_story)


def _ship_names(form: ScenarioForm, fights: EncounterBuilder, story: PlotBuilder | None) -> ShipNames:
    """Return the names of the ships that a goal may refer to."""
    complete = _lists_every_fight(form) and fights.complete and (not story or story.complete)
    ships = ShipNames(fights.player_name, fights.built, complete)
    if story:
        ships.add_story(story.battles, story.derelicts)
    return ships


def _parts_with_goals(form: ScenarioForm) -> list[ScenarioForm | ActForm]:
    """Return where the goals of each act are written. Those at the top of the file serve the last act."""
    return [*form.acts[:-1], form.acts[-1] if form.acts and form.acts[-1].given("goal") else form]


def _acts(
    form: ScenarioForm, ships: ShipNames, places: SectorBuilder, player: Design | None
) -> tuple[Act, ...]:
    """Return the acts, of which a scenario that lists none has one."""
    acts = []
    if form.acts and form.given("goal") and form.acts[-1].given("goal"):
        form.refuse("goal: the last act has its own; keep one of the two", "goal")
    for number, part in enumerate(_parts_with_goals(form)):
        goals = read_goals(part, ships, places)
        for goal in goals or ():
            check_goal(form, goal, places, player)
        name = (form.acts[number].name or f"Act {number + 1}") if form.acts else ""
        acts.append(Act(name, tuple(goals or [Goal()])))
    return tuple(acts)


def _check_goals(
    scenario: Scenario, form: ScenarioForm, acts: tuple[Act, ...], story: PlotBuilder | None
) -> None:
    sources: list[list[Form]] = [part.goal or [part] for part in _parts_with_goals(form)]
    if form.report.strict:
        aims: list[tuple[Goal | Bonus, Form]] = list(zip(scenario.bonuses, form.bonuses, strict=True))
        for act, forms in zip(acts, sources, strict=True):
            aims += zip(act.goals, forms, strict=True)
        goal_checks.check_means(scenario, aims)
    if story:
        goal_checks.check_plot(scenario, story.sources, sources)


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


def _player(form: PlayerForm, builder: ShipBuilder, known: Index[Item]) -> Entry | None:
    for key, none in (("fuel", "none"), ("food", "0"), ("credits", "0")):
        form.refuse_blank(key, none)
    if form.has("veteran") and not form.veteran:
        form.refuse("veteran: the player's crew are always veterans; leave this out", "veteran")
    for key in ("intents", "phases"):
        if getattr(form, key):
            form.refuse(f"{key}: these are for ships that the player does not fly", key)
    entry = builder.entry(form, "Your ship")
    items = tuple(filter(None, [build_carried_item(item, builder.abilities, known) for item in form.items]))
    if len({item.name.casefold() for item in items}) < len(set(items)):
        form.refuse("items: two different items have the same name", "items")
    return entry and replace(entry, design=replace(entry.design, veteran=True, phases=()), items=items)


def _hints(form: ScenarioForm, fights: EncounterBuilder, places: SectorBuilder) -> tuple[Hint, ...]:
    count = len(fights.built) if _lists_every_fight(form) else limits.ENCOUNTERS
    return tuple(_hint(hint, count, places) for hint in form.hints)


def _hint(form: HintForm, fights: int, places: SectorBuilder) -> Hint:
    if form.has("phase") and form.phase == "travel" and form.round:
        form.refuse("round: travel has no rounds, so this hint would never be shown", "round")
    if form.encounter > fights:
        form.refuse(f"encounter: the scenario has only {fights}", "encounter")
    return Hint(
        form.text, form.phase, form.encounter or None, form.round or None, places.find(form, "at") or None
    )
