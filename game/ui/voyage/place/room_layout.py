"""A list of what can be done, with what the line under the cursor would do beside or beneath it."""

from game.rules.choice import Choice, Verb
from game.rules.parts import Crew
from game.rules.run.market_choices import ContractOdds, HireOdds
from game.rules.run.refit_choices import RefitOdds
from game.rules.run.run_state import Contract
from game.rules.run.story_choices import OptionOdds
from game.ui.art.ship_art import draw_ship
from game.ui.kit.canvas import Canvas, width_of
from game.ui.kit.menu import Menu
from game.ui.voyage.jump_planner import JumpPlanner
from game.ui.voyage.map.sector_drawing import SectorDrawing
from game.ui.voyage.map.viewport import Viewport
from game.ui.voyage.place import refit_preview
from game.ui.voyage.place.crew_lines import draw_portrait, roster, talent_lines
from game.ui.voyage.place.entry_details import details
from game.ui.voyage.place.option_lines import at_best
from game.ui.voyage.place.place_menu import ROOMS, Entry, PlaceMenu, Room
from game.ui.voyage.place.supply_gauges import supply_gauges
from game.ui.voyage.system_picture import draw_surroundings
from game.ui.voyage.text_lines import GAP, lay_out, write

_WIDEST_DETAIL = 70
_LEAST_RESULT_WIDTH = 20
_THIRD_COLUMN = 130
"""The width from which the ship's stores have a column of their own."""


def _divide(canvas: Canvas, left: int) -> tuple[Canvas, Canvas]:
    for y in range(canvas.height):
        canvas.text(left, y, "│", "faint")
    return canvas.part(0, 0, left, canvas.height), canvas.part(
        left + 2, 0, canvas.width - left - 3, canvas.height
    )


def _list_width(canvas: Canvas, menu: Menu[Entry]) -> int:
    wanted = max(width_of(item.label) + width_of(item.note) + 7 for item in menu.items)
    return min(max(wanted, min(40, canvas.width * 2 // 5)), canvas.width * 48 // 100)


def _draw_best_results(canvas: Canvas, place: PlaceMenu, menu: Menu[Entry]) -> Canvas:
    """Beside each option, what it brings at best, so that all can be weighed at once. Returns their room."""
    left = max(width_of(item.label) + width_of(item.note) + 8 for item in menu.items)
    if canvas.width - left < _LEAST_RESULT_WIDTH or canvas.height < len(menu.items):
        return canvas
    for y, item in enumerate(menu.items):
        if isinstance(item.value, Choice) and isinstance(odds := place.odds(item.value), OptionOdds):
            text = place.reason(item.value) or at_best(odds)
            canvas.text(left + 1, y, text, "dim", canvas.width - left - 2)
    return canvas.part(0, 0, left, canvas.height)


def draw_main_list(canvas: Canvas, place: PlaceMenu, menu: Menu[Entry], planner: JumpPlanner) -> None:
    canvas.rule(0)
    if not menu.current:
        return
    top = 1 + (canvas.height > 13)
    body = canvas.part(0, top, canvas.width, canvas.height - top)
    if place.phase == "story":
        body = body.part(int(body.width >= 110) * 2, 0, 120, body.height)
        rows = min(len(menu.items), body.height - 3)
        listing, detail = body.part(0, 0, body.width, rows), body.part(2, rows, body.width - 3, body.height)
        listing = _draw_best_results(listing, place, menu)
        lines = details(place, menu.current.value, planner, detail.width)
        write(detail, lines, int(len(lay_out(lines, detail.width)) < detail.height))
    else:
        listing, detail = _divide(body, _list_width(body, menu))
        if canvas.width >= _THIRD_COLUMN:
            detail, aside = _divide(detail, detail.width - 44)
            name = place.view.ship.name
            write(
                aside,
                [
                    [(name, "player bold")],
                    GAP,
                    *supply_gauges(place.view, aside.width),
                    GAP,
                    *roster(place.view),
                ],
            )
        detail = detail.part(
            0, 0, min(_WIDEST_DETAIL, detail.width - (canvas.width >= _THIRD_COLUMN)), detail.height
        )
        write(detail, details(place, menu.current.value, planner, detail.width))
    menu.draw(listing)


def _draw_tabs(canvas: Canvas, rooms: list[Room], room: Room) -> None:
    canvas.rule(0)
    x = 1
    for each in ("bridge", *rooms):
        name = ROOMS.get(each, "‹ Bridge")
        after = canvas.text(x, 0, f" {name} ", "heading bold reverse" if each == room else "dim")
        canvas.hot(x, 0, after - x, 1, f"room {each}")
        x = after + 1


def _draw_contract_map(canvas: Canvas, planner: JumpPlanner, job: Contract) -> None:
    """Where a contract goes, on a map that is only for looking at."""
    voyage = planner.view.voyage
    if voyage.sector and canvas.height >= 6:
        SectorDrawing(
            canvas,
            Viewport().grid(canvas, voyage.sector.size, voyage.at, job.to),
            planner,
            job.to,
            aiming=False,
        ).draw()


def draw_room(canvas: Canvas, place: PlaceMenu, menu: Menu[Entry], planner: JumpPlanner, room: Room) -> None:
    view, entry = place.view, menu.items[menu.cursor].value
    odds = place.odds(entry) if isinstance(entry, Choice) else None
    _draw_tabs(canvas, place.rooms, room)
    slot_rows = (7 if view.ship.design.chassis.slots > 10 else 4) if room in ("buy", "sell") else 0
    slot_rows -= 2 * (slot_rows > 4 and canvas.height < 21)
    top = 1 + (canvas.height - slot_rows > 12)
    body = canvas.part(0, top, canvas.width, canvas.height - top - slot_rows)
    listing, detail = _divide(body, _list_width(body, menu))
    menu.draw(listing)
    if isinstance(member := odds.member if isinstance(odds, HireOdds) else entry, Crew):
        draw_portrait(listing.part(0, len(menu.items), listing.width, 11), member)
    elif room == "supplies" and listing.height - len(menu.items) < 13:
        draw_surroundings(listing.part(0, len(menu.items) + 1, listing.width, listing.height), view)
    text = detail.part(0, 0, _WIDEST_DETAIL, detail.height)
    lines = details(place, entry, planner, text.width)
    if room == "supplies":
        lines = [*lines, GAP, *supply_gauges(view, text.width)]
    elif room == "aboard" and (traits := view.ship.design.traits):
        lines += [GAP, [(view.ship.name, "player bold")], *(line for t in traits for line in talent_lines(t))]
    y = write(text, lines) + 1
    if (
        job := odds.contract
        if isinstance(odds, ContractOdds)
        else entry
        if isinstance(entry, Contract)
        else None
    ):
        _draw_contract_map(detail.part(0, y, detail.width, detail.height), planner, job)
    if slot_rows:
        choice = entry if isinstance(entry, Choice) and isinstance(odds, RefitOdds) else None
        beside = detail.width - _WIDEST_DETAIL >= 30
        berth = detail.part(_WIDEST_DETAIL * beside, 0 if beside else y - 1, detail.width, detail.height)
        if berth.height >= 5:
            draw_ship(
                berth, choice.what if choice and choice.verb == Verb.TRADE else view.ship.design.chassis.name
            )
        refit_preview.draw_slot_grid(
            canvas.part(0, canvas.height - slot_rows, canvas.width, slot_rows), view, choice
        )
