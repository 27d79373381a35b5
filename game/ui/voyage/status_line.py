"""The status line at the top of every screen between fights."""

from game.rules.game_state import View
from game.rules.queries import about_run
from game.ui.kit.canvas import Canvas, Line, width_of
from game.ui.kit.pane import Bridge
from game.ui.voyage.text_lines import gauge
from game.words import terms

_LEAST_NAME = 13


def _readings(view: View, roomy: bool) -> list[Line]:
    voyage, ship, food = view.voyage, view.player, view.food_days
    longest = view.rules.travel.days.count * view.rules.travel.days.sides + view.rules.travel.days.plus
    late = not view.run and view.scenario.days - voyage.day < 100
    day = f"{voyage.day}/{view.scenario.days}" if late else str(voyage.day)
    health = ("good", "warn", "warn", "bad")[min(3, ship.wounds)]
    bar = [*gauge(ship.hull / ship.max_hull, 8, health), (" ", "text")] if roomy else []
    readings = [
        [("Day ", "dim"), (day, "bright")],
        [("Hull ", "dim"), *bar, (f"{ship.hull}/{ship.max_hull}", health)],
    ]
    if (tanks := ship.design.fuel_capacity) and voyage.sector:
        grade = ""
        if voyage.unrefined and not voyage.refined:
            grade = " unrefined" if roomy else " unref."
        loads = f"{voyage.fuel}/{tanks}", "port" if voyage.fuel else "bad"
        readings.append([("Fuel ", "dim"), loads, (grade, "gas")])
    if food is not None:
        role = "bad" if food < longest else "warn" if food < 2 * longest else "text"
        readings.append([("Food ", "dim"), (terms.count(food, "day") if roomy else f"{food}d", role)])
    readings.append([(terms.credits(voyage.credits), "heading")])
    if view.run:
        lead = about_run.fleet_lead(view)
        role = "bad bold" if lead <= 0 else "warn" if lead <= longest else "text"
        behind = f"{terms.count(lead, 'day')} behind" if roomy else f"{lead}d"
        readings.append([("Fleet ", "dim"), (behind if lead > 0 else "HERE", role)])
    return readings


def draw_status(canvas: Canvas, bridge: Bridge) -> None:
    view, roomy = bridge.view, canvas.width >= 110
    readings = _readings(view, roomy)
    size = sum(width_of(text) for reading in readings for text, _ in reading)
    gap = max(1, min(3, (canvas.width - 2 - _LEAST_NAME - size) // len(readings)))
    x = start = max(_LEAST_NAME, canvas.width - 1 - size - gap * (len(readings) - 1))
    for reading in readings:
        x = canvas.spans(x, 0, reading) + gap
    system, sector = view.voyage.system, view.voyage.sector
    name = system.name if system else "Empty space" if sector else view.scenario.name
    x = canvas.text(1, 0, name, "heading bold", start - 2)
    if sector and sector.name and x + width_of(sector.name) + 4 < start:
        canvas.text(x + 2, 0, sector.name, "dim")
