"""A change to the ship, shown before it is paid for: the part, the figures and the slots."""

from game.rules.choice import Choice, Verb
from game.rules.design import Design
from game.rules.game_state import View
from game.rules.parts import Fitting
from game.rules.queries import about_goods, about_run
from game.rules.queries.voyage_odds import Figures, RefitOdds
from game.ui.art.slot_grid import draw_slots
from game.ui.kit.canvas import Canvas, Line, line_width
from game.ui.kit.layout import inset
from game.ui.voyage.place.place_menu import RARE, SWAP, PlaceMenu
from game.words import abilities, terms, wants

_FIGURES = {
    "firepower": "Firepower",
    "ac": "AC",
    "shields": "Shields",
    "agility": "Agility",
    "hull": "Hull",
    "sensors": "Sensors",
    "fuel": "Fuel loads",
    "tons": "Cargo tons",
    "seats": "Seats",
    "bunks": "Bunks",
}
_COLUMN = 21


def _figure(figures: Figures, name: str) -> str:
    return f"{getattr(figures, name):g}"


def _cell(odds: RefitOdds, name: str) -> Line:
    before, after = _figure(odds.before, name), _figure(odds.after, name)
    if before == after:
        return [(f"{_FIGURES[name]} ", "dim"), (before, "text")]
    better = getattr(odds.after, name) > getattr(odds.before, name)
    change = f"{after}{'▲' if better else '▼'}"
    return [
        (f"{_FIGURES[name]} ", "bright"),
        (f"{before}→{change}", "good bold" if better else "bad bold"),
    ]


def change_line(odds: RefitOdds) -> Line:
    """Return the figures that would change, and the slots, in a line that wraps only between them."""
    before, after = odds.before, odds.after
    cells = [_cell(odds, name) for name in _FIGURES if getattr(before, name) != getattr(after, name)]
    used = f"{before.slots_used}→" if before.slots_used != after.slots_used else "still "
    cells.append([("Slots ", "dim"), (f"{used}{after.slots_used} of {after.slots}", "text")])
    return [
        (("  " if n else "") + (name + figure).replace(" ", "\u00a0"), style)
        for n, ((name, _), (figure, style)) in enumerate(cells)
    ]


def swap_lines(place: PlaceMenu, stem: Choice) -> list[Line]:
    """Say what is sold in the swap on show, and how many others there are."""
    if not (swaps := place.swaps(stem)):
        return []
    way = place.way(stem)
    which = f" {swaps.index(way) + 1} of {len(swaps)}" if len(swaps) > 1 else ""
    proceeds = terms.credits(about_goods.swap_proceeds(place.view, way))
    return [[(f"{SWAP} Swap{which}:", "warn bold"), (f" sells the {way.target} for {proceeds}.", "warn")]]


def table(odds: RefitOdds, width: int) -> list[Line]:
    """Return all the figures, laid out in columns."""
    across, names = max(1, min(3, (width + 4) // _COLUMN)), list(_FIGURES)
    rows, lines = -(-len(names) // across), []
    for row in range(rows):
        line: Line = []
        for column, name in enumerate(names[row::rows]):
            used = line_width(line)
            line += [(" " * max(1 if column else 0, column * _COLUMN - used), "text"), *_cell(odds, name)]
        lines.append(line)
    return lines


def part_lines(view: View, fitting: Fitting) -> list[Line]:
    part, lines = fitting.part, []
    slots = terms.count(view.ship.design.width(part), "slot")
    if view.story_state and part.name in about_run.campaign(view).rare_parts:
        slots += f", {RARE} rare"
    lines.append([(abilities.pitch(part), "bright"), (" " + f"({slots})".replace(" ", "\u00a0"), "dim")])
    if bargain := wants.part_bargain(view.rules, part):
        lines.append([(bargain, "good")])
    if part.weapon and fitting.mount == "fixed":
        extra = terms.signed(view.rules.turns.fixed_damage)
        lines.append([(f"Fixed: {extra} damage a die, but fires only with advantage.", "text")])
    elif part.text and part.text != abilities.pitch(part) and not bargain:
        lines.append([(part.text, "dim italic")])
    return lines


def too_many_guns_lines(view: View, choice: Choice) -> list[Line]:
    """Return a warning if a new weapon leaves the ship with more than the crew can fire at once."""
    design = about_run.design_after(view, choice)
    guns, hands = len(design.guns), about_run.shots_a_round(view, design)
    if guns <= max(hands, len(view.ship.design.guns)):
        return []
    return [[(f"That makes {guns} weapons, and the crew can fire {hands} a round.", "warn")]]


def draw_slot_grid(canvas: Canvas, view: View, choice: Choice | None) -> None:
    """Draw the slots as a refit would leave them or, for a sale or for no choice, as they are."""
    design: Design = view.ship.design
    marked, notes, title = [], {}, design.name
    if choice and choice.verb == Verb.SELL:
        marked = [about_run.part_indices(view)[choice.what]]
    elif choice:
        design, title = about_run.design_after(view, choice), f"{design.name}, refitted"
        marked = about_goods.changed_slots(view, choice)
    used = (about_run.design_after(view, choice) if choice else design).slots_used
    if design.overfull:
        design, marked, title = view.ship.design, [], view.ship.design.name
    for name, number in about_run.part_indices(view).items():
        if name in view.ship.faults:
            notes[number] = str(view.ship.faults[name])
    over, now = used - design.chassis.slots, view.ship.design.slots_used
    tally = f"{now}{f'→{used}' if used != now else ''} of {design.chassis.slots} slots"
    canvas.rule(0, title)
    if over > 0:
        tally += f": {over} too many"
    canvas.right(canvas.width - 1, 0, f" {tally} ", "bad" if over > 0 else "text")
    draw_slots(inset(canvas, left=1, top=1, right=1), design, marked, notes)
