"""A list of what can be done, with what the line under the cursor would do beside or beneath it."""

from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.parts import Crew
from game.rules.queries.voyage_odds import ContractOdds, HireOdds, OptionOdds, RefitOdds
from game.rules.run.run_state import Contract
from game.ui.art.ship_art import draw_ship
from game.ui.kit.canvas import Canvas, Line, width_of
from game.ui.kit.layout import FILL, Flex, Size, inset, split_columns, split_rows
from game.ui.kit.menu import Menu
from game.ui.voyage.jump_planner import JumpPlanner
from game.ui.voyage.map.sector_drawing import SectorDrawing
from game.ui.voyage.map.viewport import Viewport
from game.ui.voyage.place import refit_preview
from game.ui.voyage.place.crew_lines import aboard_lines, draw_portrait, roster
from game.ui.voyage.place.entry_details import details
from game.ui.voyage.place.option_lines import at_best
from game.ui.voyage.place.place_menu import ROOMS, Entry, PlaceMenu, Room
from game.ui.voyage.place.supply_gauges import supply_gauges
from game.ui.voyage.system_picture import draw_surroundings
from game.ui.voyage.text_lines import GAP, lay_out, write

_WIDEST_DETAIL = 70
_WIDEST_OPTIONS = 120
_LEAST_RESULT_WIDTH = 20
_PORTRAIT_ROWS = 11
_STORES_WIDTH = 41
_THIRD_COLUMN = 130
"""The width from which the ship's stores have a column of their own."""


def _divide(canvas: Canvas, left: Size, right: Size = FILL) -> tuple[Canvas, Canvas]:
    """Split a canvas into two columns, and draw a line between them."""
    first, line, second, _ = split_columns(canvas, left, 2, right, 1)
    for y in range(line.height):
        line.text(0, y, "│", "faint")
    return first, second


def _list_width(canvas: Canvas, menu: Menu[Entry]) -> int:
    wanted = max(width_of(item.label) + width_of(item.note) + 7 for item in menu.items)
    return min(max(wanted, min(40, canvas.width * 2 // 5)), canvas.width * 53 // 100)


def _draw_best_results(canvas: Canvas, place: PlaceMenu, menu: Menu[Entry]) -> Canvas:
    """Write beside each option what it brings at best, if there is room. Return the room for the options."""
    widest = max(width_of(item.label) + width_of(item.note) + 8 for item in menu.items)
    if canvas.width - widest < _LEAST_RESULT_WIDTH or canvas.height < len(menu.items):
        return canvas
    options, results = split_columns(inset(canvas, right=1), widest, FILL, gap=1)
    for y, item in enumerate(menu.items):
        if isinstance(item.value, Choice) and isinstance(odds := place.odds(item.value), OptionOdds):
            closed = place.reason(item.value)
            if width_of(closed) > results.width:
                closed = "not open to you"
            line = [(closed, "dim")] if closed else at_best(place.view, odds, results.width)
            results.spans(0, y, line, results.width)
    return options


def option_rows(place: PlaceMenu, menu: Menu[Entry], planner: JumpPlanner, width: int) -> int:
    """Return the rows that an event's list needs, with the longest of its options' details in full."""
    width = min(width, _WIDEST_OPTIONS) - 3
    longest = max(len(lay_out(details(place, item.value, planner, width), width)) for item in menu.items)
    return 1 + len(menu.items) + longest


def draw_main_list(canvas: Canvas, place: PlaceMenu, menu: Menu[Entry], planner: JumpPlanner) -> None:
    """Draw the bridge's list, with the details of the line under the cursor beside it or beneath it."""
    canvas.rule(0)
    if not menu.current:
        return
    body = inset(canvas, top=2 if canvas.height > max(13, len(menu.items) + 1) else 1)
    if place.phase == "story":
        _, body = split_columns(body, 2 if body.width >= 110 else 0, Flex(most=_WIDEST_OPTIONS))
        listing, detail = split_rows(body, min(len(menu.items), body.height - 3), FILL)
        listing, detail = _draw_best_results(listing, place, menu), inset(detail, left=2, right=1)
        lines = details(place, menu.current.value, planner, detail.width)
        write(detail, lines, 1 if len(lay_out(lines, detail.width)) < detail.height else 0)
    else:
        listing, detail = _divide(body, _list_width(body, menu))
        if canvas.width >= _THIRD_COLUMN:
            detail, aside = _divide(detail, FILL, _STORES_WIDTH)
            detail, view = inset(detail, right=1), place.view
            name: Line = [(view.ship.name, "player bold")]
            write(aside, [name, GAP, *supply_gauges(view, aside.width), GAP, *roster(view)])
        (detail,) = split_columns(detail, _WIDEST_DETAIL)
        write(detail, details(place, menu.current.value, planner, detail.width))
    menu.draw(listing)


def draw_tabs(canvas: Canvas, rooms: list[Room], room: Room) -> None:
    canvas.rule(0)
    names = {each: f" {ROOMS.get(each, '‹ Bridge')} " for each in ("bridge", *rooms)}
    x = gap = 1 if sum(len(name) + 1 for name in names.values()) < canvas.width else 0
    for each, name in names.items():
        after = canvas.text(x, 0, name, "heading bold reverse" if each == room else "dim")
        canvas.hot(x, 0, after - x, 1, f"room {each}")
        x = after + gap


def _draw_contract_map(canvas: Canvas, planner: JumpPlanner, contract: Contract) -> None:
    """Show where a contract goes, on a map that takes no input."""
    voyage = planner.view.voyage
    if voyage.sector and canvas.height >= 6:
        grid = Viewport().grid(canvas, voyage.sector.size, voyage.at, contract.to)
        SectorDrawing(canvas, grid, planner, contract.to, aiming=False).draw()


def _slot_rows(canvas: Canvas, view: View, room: Room) -> int:
    """Return the height of the grid of slots, which only the shipyard's rooms have."""
    if room not in ("buy", "sell"):
        return 0
    if view.ship.design.chassis.slots <= 10:
        return 4
    return 7 if canvas.height >= 21 else 5


def draw_room(canvas: Canvas, place: PlaceMenu, menu: Menu[Entry], planner: JumpPlanner, room: Room) -> None:
    """Draw one room of a port: its tabs, its list, and the details of the line under the cursor."""
    view, entry = place.view, menu.items[menu.cursor].value
    odds = place.odds(entry) if isinstance(entry, Choice) else None
    slot_rows = _slot_rows(canvas, view, room)
    tabs, body, slots = split_rows(canvas, 2 if canvas.height - slot_rows > 12 else 1, FILL, slot_rows)
    draw_tabs(tabs, place.rooms, room)
    listing, detail = _divide(body, _list_width(body, menu))
    menu.draw(listing)
    under_list = inset(listing, top=len(menu.items))
    if isinstance(member := odds.member if isinstance(odds, HireOdds) else entry, Crew):
        draw_portrait(split_rows(under_list, _PORTRAIT_ROWS)[0], member)
    elif room == "supplies" and under_list.height < 13:
        draw_surroundings(inset(under_list, top=1), view)
    text, beside_text = split_columns(detail, _WIDEST_DETAIL, FILL)
    lines = details(place, entry, planner, text.width)
    if room == "supplies":
        lines = [*lines, GAP, *supply_gauges(view, text.width)]
    elif isinstance(entry, Crew):
        lines = aboard_lines(view, entry, text.width, text.height)
    under_text = inset(detail, top=write(text, lines))
    if isinstance(contract := odds.contract if isinstance(odds, ContractOdds) else entry, Contract):
        _draw_contract_map(inset(under_text, top=1), planner, contract)
    if slot_rows:
        choice = place.way(entry) if isinstance(entry, Choice) and isinstance(odds, RefitOdds) else None
        hull = choice.what if choice and choice.verb == Verb.TRADE else view.ship.design.chassis.name
        picture = beside_text if beside_text.width >= 30 else under_text
        if picture.height >= 5:
            draw_ship(picture, hull)
        refit_preview.draw_slot_grid(slots, view, choice)
