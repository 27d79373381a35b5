"""The panel beside the map: what is in the hex under the cursor, and what a jump there would risk."""

from game.rules.game_state import View
from game.rules.queries import about_run, about_sector
from game.rules.queries.voyage_odds import JumpOdds, RunClimbOdds, RunJumpOdds
from game.rules.travel.hexes import Hex, distance
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.keys import Keymap
from game.ui.kit.layout import FILL, inset, split_columns, split_rows
from game.ui.voyage import symbols
from game.ui.voyage.jump_planner import JumpPlanner
from game.ui.voyage.map import site_lines
from game.ui.voyage.system_picture import draw_system
from game.ui.voyage.text_lines import GAP, dotted_row, gauge, lay_out, range_text, write
from game.words import chart, terms
from game.words.terms import percent
from game.words.voyage import travel_words

_BARS = "▁▂▃▄▅▆▇█"
_PICTURE_ROWS = 10
_PLACES_ROWS = 18
_NARROW = 30


def _chance(chance: float, what: str, role: str, *, always: bool = False) -> list[Line]:
    if not (chance or always):
        return []
    return [[(f"{percent(chance):>4}".replace(" ", "\u00a0"), f"{role} bold"), (f" {what}", role)]]


def _what_is_there(planner: JumpPlanner, where: Hex, keymap: Keymap) -> list[Line]:
    """Return what waits at a hex, apart from its planets."""
    view = planner.view
    lines = site_lines.what_waits(planner, where, keymap.label("briefing"))
    if where == view.voyage.destination and not lines:
        aim = "The way out of the sector." if view.run else "Your goal."
        lines.append([symbols.GOAL, (f" {aim}", "good")])
    if danger := chart.zone_warning(view, where):
        lines.append([(danger, "warn")])
    if pay := sum(contract.pay for contract in view.run.contracts if contract.to == where) if view.run else 0:
        lines.append([symbols.DELIVERY, (f" Delivery pays {terms.credits(pay)}.", "good")])
    return lines


def _costs(view: View, odds: JumpOdds, width: int) -> list[Line]:
    days, food, fuel = range_text(odds.days), view.food_days, view.voyage.fuel
    lines = [dotted_row(terms.count(odds.distance, "hex", "hexes"), f"{days} days", width, "bright")]
    burn = f"1 of {fuel}, {'refined' if odds.refined else 'unrefined'}" if fuel else "1, and has none"
    lines.append(
        dotted_row("Burns", burn, width, "dim", "bad" if not fuel else "text" if odds.refined else "warn")
    )
    if food is not None:
        lines.append(
            dotted_row("Eats", f"{days} of {food} days", width, "dim", "warn" if odds.hungry else "text")
        )
    if isinstance(odds, RunJumpOdds):
        lines.append(site_lines.lead_row("Lead there", *odds.lead, width))
    return lines


def _dangers(odds: JumpOdds) -> list[Line]:
    """Return a line for each way in which a jump can go wrong, the worst first."""
    run = odds if isinstance(odds, RunJumpOdds) else None
    return [
        # Being scattered reads as death unless the chance of that is given too.
        *_chance(odds.death, "the crew dies", "bad" if odds.death else "text", always=odds.catastrophic > 0),
        *_chance(odds.late, "too late: game lost", "bad"),
        *_chance(odds.stranded, "you are stranded", "bad"),
        *_chance(odds.catastrophic, "you are scattered", "bad"),
        *_chance(odds.drive_ruined + odds.drive_damaged, "the drive is wrecked", "bad"),
        *_chance(run.overtaken if run else 0, "you land in the fleet", "bad"),
        *_chance(odds.hungry, "the food runs out", "warn"),
        *_chance(odds.lost, f"lost, {range_text(odds.lost_days)} days more", "warn"),
        *_chance(odds.displaced, "you land off target", "warn"),
        *_chance(run.fight if run and run.fight < 1 else 0, "a fight on arrival", "warn"),
    ]


def _jump(planner: JumpPlanner, where: Hex, width: int) -> tuple[list[Line], list[Line]]:
    """Return what a jump costs, and what it risks."""
    view, odds = planner.view, planner.odds(where)
    if odds is None and planner.detour(where):
        return [], []
    if odds is None:
        hexes, reach = distance(view.voyage.at, where), view.rules.travel.reach
        limit = f" A jump goes {reach} at most." if hexes > reach else ""
        text = f"{terms.count(hexes, 'hex', 'hexes')} away.{limit}" if hexes else "You are here."
        lines: list[Line] = [[(text, "dim" if hexes else "player")]]
        if view.run:
            lead = about_run.fleet_lead(view, where)
            news = f"takes it in {terms.count(lead, 'day')}" if lead > 0 else "holds it"
            lines.append([(f"The fleet {news}.", "text" if lead > 0 else "bad")])
        return lines, []
    risks = _dangers(odds)
    if odds.on_target < 1:
        role = "warn" if odds.on_target >= 0.5 else "bad"
        aim = [(f" {percent(odds.on_target):>4}", "bright bold"), (" on target", "text")]
        risks.insert(0, [*gauge(odds.on_target, min(24, width - 15), role), *aim])
    elif not odds.lost:
        risks.insert(0, [("✓ No risk of a misjump.", "good")])
    return _costs(view, odds, width), risks


def _draw_risk_by_round(canvas: Canvas, planner: JumpPlanner) -> None:
    """Draw a bar for the well's risk at the start of this round and of each to come."""
    fight = planner.view.fight
    assert fight
    first = 0 if fight.at_first_prompt else 1
    risks = planner.risks[first:]
    step = min(8, (canvas.width + 2) // len(risks))
    canvas.rule(0, "Scattered, by round")
    tall = canvas.height - 3
    columns = split_columns(inset(canvas, top=1), *[step - 1] * len(risks), gap=1)
    for n, (risk, column) in enumerate(zip(risks, columns, strict=True)):
        role = "good" if not risk else "warn" if risk <= 20 else "bad"
        eighths = max(1, round(8 * tall * risk / 100))
        for row in range(-(-eighths // 8)):
            bar = _BARS[min(7, eighths - 8 * row - 1)] * column.width
            column.text(0, tall - 1 - row, bar, f"{role}/60" if n else role)
        column.centre(tall, f"{risk}%", f"{role} bold")
        column.centre(
            tall + 1, str(fight.round + first + n) if n + first else "now", "dim" if n else "bright"
        )


def _contest(threats: about_sector.ClimbThreats, width: int) -> list[Line]:
    """Return who may contest the climb, and how far up."""
    up = f" {threats.hours}h up" if threats.hours else ""
    stay = ": win or jump" if width > _NARROW else ", who stay"
    local = f"pickets{up}{stay}" if threats.pickets else "a fight on the climb"
    fleet = f"fleet{up}, a bad card" if threats.bad_card else f"the fleet{up}"
    return _chance(threats.locals / 100, local, "warn") + _chance(threats.fleet / 100, fleet, "bad")


def _actions(planner: JumpPlanner, where: Hex, upkeep: str, width: int) -> list[tuple[str, Line]]:
    """Return the panel's lines at the foot, each with its action. A line that only informs has none."""
    if planner.closed:
        return [("", [(planner.closed, "warn")])]
    if where not in planner.reach:
        return []
    actions: list[tuple[str, Line]] = (
        [(upkeep, [(f"{terms.capital(travel_words.upkeep(planner.view, upkeep))} first", "warn")])]
        if upkeep
        else []
    )
    if not planner.climbs:
        return [*actions, ("accept", [("Jump now" if planner.view.fight else "Jump", "bright bold")])]
    actions.append(("accept", [(f"Climb {planner.hours}h, then jump", "bright bold")]))
    if isinstance(planner.climb, RunClimbOdds):
        actions += [("", line) for line in _contest(about_sector.climb_threats(planner.view), width)]
    actions.append(("jump", [("Now: ", "text"), (f"{planner.risks[0]}% scattered", "bad")]))
    odds = planner.odds_at_once(where)
    stranded = [(f"{percent(odds.stranded)} stranded, ", "bad")] if odds.stranded else []
    death = (f"{percent(odds.death)} death", "bad" if odds.death else "text")
    return [*actions, ("", [("\u00a0" * (3 if stranded else 11), "text"), *stranded, death])]


def _body(planner: JumpPlanner, where: Hex, keymap: Keymap, room: Canvas) -> list[Line]:
    """Return as much as fits. The risks come first, since the map and the status line show the rest."""
    view, width = planner.view, room.width
    system = view.voyage.sector.by_hex.get(where) if view.voyage.sector else None
    sights = [symbols.features(system)] if system else [[("No star, no fuel, no well.", "dim")]]
    waits, (costs, risks) = _what_is_there(planner, where, keymap), _jump(planner, where, width)
    detour = site_lines.detour_lines(planner, where, width)
    carry: list[Line] = []
    if (way := planner.detour(where)) and way.exit_lead > 0 and chart.carrying(view):
        carry = [[("Lead carries to next sector", "dim italic")]]
    brief = [costs[0], costs[-1]] if view.run and len(costs) > 1 else costs[:1]
    bodies = [
        [*sights, *waits, GAP, *costs, *detour, *carry, GAP, *risks],
        [*sights, *waits, GAP, *brief, *detour, *carry, GAP, *risks],
        [*sights, *waits, GAP, *brief, *detour, GAP, *risks],
        [*waits, *brief, *detour, *risks],
        [*waits, *costs[:1], *detour[:-3], *detour[-2:], *risks],
        [*waits, *costs[:1], *risks],
        [*costs[:1], *risks],
    ]
    return next((body for body in bodies if len(lay_out(filter(None, body), width)) < room.height), risks)


def draw_jump_panel(canvas: Canvas, planner: JumpPlanner, where: Hex, keymap: Keymap, upkeep: str) -> None:
    """Draw the panel for a hex. `upkeep` is the action, if any, that is due before leaving."""
    view, width = planner.view, canvas.width
    system = view.voyage.sector.by_hex.get(where) if view.voyage.sector else None
    if canvas.text(0, 0, planner.name(where), "accent bold", width) + len(where) < width:
        canvas.right(width, 0, view.voyage.number(where), "dim")

    rows: list[tuple[str, Line]] = []
    for action, words in _actions(planner, where, upkeep, width):
        if action:
            rows.append((action, [(f"{keymap.label(action):>5}", "key bold"), (" ", "text"), *words]))
        else:
            rows += [("", line) for line in lay_out([words], width)]
    bar_rows = 0
    if view.fight and planner.hours > (0 if view.fight.at_first_prompt else 1):
        bar_rows = 4 if canvas.height < 22 else 5 if canvas.height < 30 else 8
    note: list[Line] = [[symbols.NOTE, (f" {system.note}", "text italic")]] if system and system.note else []
    room = inset(canvas, bottom=len(rows) + bar_rows)
    body = _body(planner, where, keymap, room)
    written = write(room, [*body, GAP, *note], 1)
    spare = room.height - written
    above_bars = 1 if bar_rows and spare > 0 else 0
    above_actions = 1 if spare > above_bars else 0
    _, bars, _, actions, rest = split_rows(
        canvas, written + above_bars, bar_rows, above_actions, len(rows), FILL
    )
    if bar_rows:
        _draw_risk_by_round(bars, planner)
    for y, (action, line) in enumerate(rows):
        actions.spans(0, y, line)
        if action:
            actions.hot(0, y, width, 1, action)
    if view.run:
        places = inset(rest, top=max(1, rest.height - _PLACES_ROWS))
        site_lines.draw_places(places, planner, where, keymap.label("target"))
    elif system and rest.height > _PICTURE_ROWS + 2:
        _, picture, _ = split_rows(rest, FILL, _PICTURE_ROWS, 1)
        draw_system(picture, system)
