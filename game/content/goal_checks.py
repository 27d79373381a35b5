"""Refuses a goal that cannot be met, and a scene that cannot happen. In any doubt, it refuses nothing."""

from collections.abc import Iterable, Sequence

from game.content.form import Form
from game.content.problems import quoted
from game.rules.abilities import Talent
from game.rules.design import Design, numbered, with_granted
from game.rules.fight.checks import fits_in_bay
from game.rules.fight.opening import ship_names
from game.rules.parts import Part
from game.rules.plot import outlook
from game.rules.scenario import Bonus, Goal, Plot, Scenario
from game.rules.travel.sector import Sector


class Means:
    """All that the player's side has, or may come to have, in a scenario."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, plot = scenario, scenario.plot
        self._designs = [scenario.player.design, *(a.design for e in scenario.encounters for a in e.allies)]
        self._enemies: dict[str, list[Design]] = {}
        for encounter in scenario.encounters:
            names = ship_names(scenario.player.design.name, encounter)[1 + len(encounter.allies) :]
            self._add_enemies(names, [entry.design for entry in encounter.enemies])
        goods: list[Talent | Part] = []
        items, self._may_grow = list(scenario.player.items), False
        if plot:
            campaign = plot.campaign
            self._add_fights_of_events(plot)
            goods += [*campaign.talents.values(), *campaign.marks.values()]
            goods += [*campaign.parts.values(), *campaign.rare_parts.values()]
            items += campaign.items.values()
            stalls = plot.stalls.values()
            self._may_grow = any(s.yard or set(s.goods) & set(campaign.chassis) for s in stalls)
        self._designs += [design.reserve for design in self._designs if design.reserve]
        goods += [owner for design in self._designs for owner in design.able]
        goods += [mark for design in self._designs for card in design.deck for mark in card.marks]
        goods += [action.talent for item in items for action in item.do if action.talent]
        self._owners, self._has_items = with_granted(goods), bool(items)

    def _add_enemies(self, names: Iterable[str], designs: Iterable[Design]) -> None:
        for name, design in zip(names, designs, strict=True):
            self._enemies.setdefault(name, []).append(design)

    def _add_fights_of_events(self, plot: Plot) -> None:
        ships, stories = plot.campaign.ships, plot.campaign.stories
        battles = [battle for story in stories for battle in story.battles]
        for battle in battles:
            names = battle.ships + battle.hidden + battle.late
            self._add_enemies(numbered(names), [ships[name] for name in names])
        terms = [scene.terms for scene in plot.scenes if scene.terms]
        changes = [
            *(c for story in stories for c in story.changes),
            *(c for t in terms for c in (t.won, t.lost)),
        ]
        friends = [name for battle in battles + terms for name in (*battle.allies, battle.vehicle)]
        self._designs += [ships[name] for name in (*friends, *(c.escort for c in changes)) if name]

    def _families(self) -> set[str]:
        return {owner.weapon.family for owner in self._owners if isinstance(owner, Part) and owner.weapon}

    def why_not_taken(self, name: str) -> str:
        """Say why an enemy can never be captured, or return an empty string."""
        designs = self._enemies.get(name, [])
        if not designs or any(design.guns for design in designs):
            return ""
        unarmed = "and a ship with no weapon never surrenders"
        derelict = 'if it is a wreck to be salvaged, give it "derelict: true"'
        if "beam" not in self._families():
            return f"no gravitic beam is to be had, {unarmed}; {derelict}"
        stretches = self._may_grow or any(e.stat == "bay" for owner in self._owners for e in owner.effects)
        if stretches or any(fits_in_bay(ours, theirs, 0) for ours in self._designs for theirs in designs):
            return ""
        return f"a beam takes only a smaller ship, {unarmed}; make it smaller, or {derelict}"

    def can_harm(self) -> bool:
        """Whether any enemy could come to harm. By the classic rules, its own clubs can do it."""
        designs = [*self._designs, *(design for each in self._enemies.values() for design in each)]
        scripted = any(d.intents or d.phases or d.deck or d.listeners or d.reserve for d in designs)
        triggered = self._has_items or any(owner.triggers for owner in self._owners)
        disarmed = any(entry.faults for e in self._scenario.encounters for entry in e.enemies)
        return bool(
            self._families() or scripted or triggered or disarmed or not self._scenario.rules.stations
        )


def why_not_jump(scenario: Scenario) -> str:
    """Say why the player's ship can never finish a jump, or return an empty string."""
    travel, sector, design = scenario.rules.travel, scenario.sector, scenario.player.design
    if scenario.plot is None and not design.index.get("jump_days"):
        least = travel.days.count + travel.days.plus
        if scenario.days < least:
            return f'a jump takes {least} days at least, and "days" allows {scenario.days}'
    if scenario.plot or not isinstance(sector, Sector):
        return ""
    if scenario.fuel == "none" and scenario.start not in sector.fuel_stops:
        return "the ship has no fuel, and starts where there is none"
    ruined = scenario.player.faults.get("bulk drive") == "ruined"
    return (
        "its drive is ruined, and it starts at no port"
        if ruined and scenario.start not in sector.ports
        else ""
    )


def check_means(scenario: Scenario, aims: Sequence[tuple[Goal | Bonus, Form]]) -> None:
    """Refuse each goal or optional goal for which the player can never have the means."""
    means = Means(scenario)
    for aim, form in aims:
        if aim.kind == "capture" and (why := means.why_not_taken(aim.target)):
            form.refuse(f"capture: {quoted(aim.target)} cannot be taken: {why}")
        elif aim.kind == "reach" and (why := why_not_jump(scenario)):
            form.refuse(f"reach: {aim.target} cannot be reached: {why}")
        elif (aim.kind == "destroy" or (isinstance(aim, Bonus) and aim.kind == "kills" and aim.amount)) and (
            not means.can_harm()
        ):
            form.refuse(f"{aim.kind}: the player's side has no weapon, and none is to be had")


def check_plot(scenario: Scenario, sources: Sequence[Form], goals: Sequence[Sequence[Form]]) -> None:
    """Refuse a goal that no order of play can meet, or else each scene that none can reach.

    `sources` has the form of each scene, and `goals` that of each goal of each act.
    """
    plot = scenario.plot
    assert plot
    prospect, ways = outlook.Prospect(set()), list(outlook.ways(plot))
    possible = [way for way in ways if not way.needs & set(plot.scenes[way.scene].unless)]
    if found := outlook.first_impossible(plot, possible, prospect):
        act, place = found
        goal, later = plot.acts[act].goals[place], plot.acts[act + 1 :]
        what = f"no scene that sets the flag {quoted(goal.target)}"
        what = what if goal.kind == "flag" else f"no fight with {quoted(goal.target)}"
        what = what if not goal.target.startswith("(") else "nothing that leads to that derelict"
        after = f", so {quoted(later[0].name)} is never reached" if later else ""
        by_then = " by the end of this act" if len(plot.acts) > 1 else ""
        goals[act][place].refuse(f"goal: it cannot be met, as {what} can happen{by_then}{after}")
        return
    last = outlook.Prospect(set())
    for act in range(len(plot.acts)):
        last.follow([way for way in possible if plot.scenes[way.scene].act in (None, act)])
    for number, (scene, form) in enumerate(zip(plot.scenes, sources, strict=True)):
        blocking = [flag for flag in scene.requires if flag in scene.unless or flag not in last.flags]
        # A flag in brackets is one of a derelict's scenes, of which only the first is reported.
        flag = next(iter(blocking + list(scene.requires)), "(")
        if number not in last.scenes and not flag.startswith("("):
            why = "that flag also rules it out" if flag in scene.unless else "nothing sets it in time"
            form.refuse(f"this can never happen: it needs the flag {quoted(flag)}, and {why}")
