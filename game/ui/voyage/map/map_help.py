"""The map's help text, for `?`, and the breakdowns of its figures, for `x`."""

from game.rules.game_state import View
from game.rules.queries import about_sector, about_travel
from game.rules.queries.voyage_odds import RunClimbOdds
from game.rules.travel.hexes import Hex
from game.ui.kit.keys import Keymap
from game.ui.kit.pane import Breakdown
from game.ui.voyage.jump_planner import JumpPlanner
from game.ui.voyage.text_lines import range_text
from game.words import chart, terms
from game.words.terms import percent


def map_help(view: View, keymap: Keymap) -> str:
    if view.voyage.sector is None:
        return "This game has no sector, so there is nowhere to jump to."
    rules = view.rules.travel
    paragraphs = [
        f"A jump goes 1 to {rules.reach} hexes, burns a load of fuel and takes {terms.dice(rules.days)} days "
        "at any length. Inside ring 3 it is safe on refined fuel. Out to rings 4 and 5 you may be lost for "
        "days, or land off target: the shaded hexes show where, and how likely.",
        f"Every star has a gravity well, {rules.well_hours} hours deep, and a jump from inside can scatter "
        f"the ship and wreck the drive. {keymap.label('accept')} climbs out first; {keymap.label('jump')} "
        "jumps at once. In a fight each round is an hour, and you may jump as any round starts.",
        "▲ is you and ⚑ your goal. ○ marks the stops of a suggested route, and blue dots your wake. "
        "⌂ ports sell refined fuel; ◉ gas giants give it unrefined, free. ∴ is a belt or debris, "
        "● a world with air, ✶ a bare star, † a note.",
    ]
    if view.run:
        paragraphs.append(
            "The fleet takes the sector from the left, and the top row counts the days until each column "
            "falls. Your lead is the days until it reaches you, which the status line calls Fleet. "
            "It holds × now, will hold › when you arrive, and may hold the red dots. "
            "! is a fight, ★ an ace, ◆ a cache, & a story's next part, ≈ a signal, ? either a fight or a "
            "signal, $ a delivery."
        )
        paragraphs += chart.star_map_help(view)
        paragraphs.insert(
            0,
            f"{chart.SAFE_AND_POOR} Beside a sign is its prize, or the initial of its first, and then the "
            "jumps that a call there adds: red if the fleet would catch you at the exit, "
            "and × if it would be there first. "
            f"{chart.carrying(view)} {keymap.label('target')} steps through the prizes, and "
            f"{keymap.label('briefing')} shows the boss and the sector's rule.",
        )
    return "\n\n".join(paragraphs)


def climb_breakdown(odds: RunClimbOdds, view: View) -> Breakdown:
    threats = about_sector.climb_threats(view)
    parts = {
        "the fleet and its scouts": threats.fleet,
        "pickets" if threats.pickets else "local ships": threats.locals,
    }
    note = f"{terms.capital(chart.climb(threats))}. " if odds.contested else ""
    return Breakdown(
        "Percent chance of a fight on the climb", parts, f"{note}Scouts come as the fleet draws near."
    )


def detour_breakdowns(planner: JumpPlanner, where: Hex) -> list[Breakdown]:
    if (detour := planner.detour(where)) is None:
        return []
    stops = ", ".join(planner.name(stop) for stop in (*detour.there, *detour.onward))
    note = f"By safe jumps that take the average, with no days spent at any stop: {stops}."
    return [Breakdown(terms.capital(chart.cost(detour)), note=f"{note} {chart.carrying(planner.view)}")]


def jump_breakdowns(planner: JumpPlanner, where: Hex) -> list[Breakdown]:
    view, odds = planner.view, planner.odds(where)
    if odds is None:
        return detour_breakdowns(planner, where)
    rules, course = view.rules.travel, about_travel.jump_course(view, where)
    base = course.leap.refined if course.refined else course.leap.unrefined
    fuel = "refined" if odds.refined else "unrefined"
    leap = f"for {terms.count(odds.distance, 'hex', 'hexes')} on {fuel} fuel"
    parts = view.player.effects("misjump", frozenset(), {leap: base}) if base else {leap: 0}
    results = (
        f"Each is rolled apart. Lost, the jump takes {terms.dice(course.leap.lost)} days more. Displaced, "
        f"it ends {terms.count(course.leap.displaced, 'hex', 'hexes')} from the target."
    )
    days = f"{terms.dice(course.days)}: {range_text(odds.days)}, and {odds.mean_days:.1f} on average in all."
    breakdowns = [
        Breakdown(f"{percent(odds.lost)} to get lost, and as much to be displaced", parts, results),
        Breakdown("Days", note=days),
    ]
    if planner.hours:
        climbed = terms.count(rules.well_hours - planner.hours, "hour")
        parts = {"at the foot of the well": 100, f"for {climbed} of climbing": planner.risks[0] - 100}
        results = (
            f"That moves the ship {rules.scatters} times by 1d{rules.scatter_die} hexes, wrecks the drive "
            f"{rules.drive_wrecked}% of the time, and {rules.fried}% of the time damages another system."
        )
        breakdowns.append(Breakdown(f"{planner.risks[0]}% to be scattered, jumping now", parts, results))
    if isinstance(planner.climb, RunClimbOdds):
        breakdowns.append(climb_breakdown(planner.climb, view))
    if odds.stranded:
        why = "of landing with no fuel or a ruined drive, and no way to get fuel or a new drive there."
        breakdowns.append(Breakdown("Stranded", note=f"{percent(odds.stranded)} {why}"))
    if odds.death:
        why = f"Nobody lasts {rules.starving_days} days without food, or {rules.airless_days} without air."
        breakdowns.append(Breakdown("The crew dies", note=f"{percent(odds.death)}. {why}"))
    return breakdowns + detour_breakdowns(planner, where)
