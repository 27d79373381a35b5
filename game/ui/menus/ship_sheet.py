"""A starting ship on one sheet: its picture, figures, rule, guns and deck, and its slots if there is room."""

from collections.abc import Collection, Sequence

from game.content.run_content import StartingShip
from game.rules.abilities import Talent
from game.rules.ship import Ship
from game.rules.tables import Rules
from game.ui.art.card_art import pile_lines
from game.ui.art.ship_art import draw_ship, picture_of
from game.ui.art.slot_grid import draw_slots
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.layout import FILL, inset, split_columns, split_rows
from game.ui.voyage.text_lines import GAP, lay_out
from game.words import deck_words, terms
from game.words.reference import fitted

_SMALL, _LARGE = (24, 5), (46, 10)
"""The room for a picture."""
_SLOT_ROWS = 6


def _figures(start: StartingShip, ship: Ship) -> list[Line]:
    design = start.design
    robots = sum(member.robot for member in design.crew)
    crew = f"{len(design.crew) - robots} crew" if robots < len(design.crew) else ""
    facts = (
        ", ".join(filter(None, (crew, terms.count(robots, "robot") if robots else ""))),
        f"Hull {ship.max_hull}  AC {ship.ac}",
        f"Agility {ship.agility:+}  shields {design.shields}",
        f"{terms.credits(start.credits)}  fuel {design.fuel_capacity}",
    )
    return [[(start.name, "player bold")], *([(fact, "dim")] for fact in facts)]


def _text(
    start: StartingShip, ship: Ship, talents: list[Talent], lock: Sequence[Line], width: int, height: int
) -> list[Line]:
    """Lay out what is said of a ship. Where room is short its rule and its lock are the last to go."""
    design, stations = start.design, ship.rules.stations
    tagline = wrap([(start.text, "bright")], width)
    rules = [[(f"★ {each.name}. ", "accent"), (deck_words.text_of(each), "text")] for each in talents]
    guns = [("Guns ", "dim"), (fitted(gun.fitting for gun in design.guns.values()), "text")]
    crew = [("Crew ", "dim"), (", ".join(member.name for member in design.crew), "text")]
    deck = pile_lines("Deck ", design.deck or stations.deck, width) if stations else []
    if len(lines := lay_out([*lock, GAP, *tagline, GAP, *rules, GAP, guns, crew, *deck], width)) < height:
        return lines
    for paragraphs in (
        [*tagline, GAP, *rules, GAP, guns, *deck],
        [*tagline, GAP, *rules] if lock else [*rules, GAP, guns, *deck],
        [*rules, GAP, *([] if lock else deck)],
    ):
        whole = [*lock, GAP, *paragraphs]
        if sum(map(bool, lay_out(whole, width))) <= height:
            break
    return lay_out(whole, width, height)


def draw_ship_sheet(
    canvas: Canvas, start: StartingShip, rules: Rules, lock: Sequence[Line] = (), told: Collection[str] = ()
) -> None:
    """Draw the sheet. `lock` says what opens a closed ship. The talents named in `told` are left out."""
    design = start.design
    ship = Ship(design.name, rules, design, design.chassis.hull)
    wide, tall = _LARGE if canvas.width >= _LARGE[0] + 26 and canvas.height >= 2 * _LARGE[1] else _SMALL
    top, rest = split_rows(canvas, tall, FILL)
    picture, figures = split_columns(top, wide, FILL, gap=2)
    draw_ship(picture, picture_of(design))
    figures.write(0, (tall - _SMALL[1]) // 2, _figures(start, ship))
    talents = [each for each in design.talents if each.name not in told]
    lines = _text(start, ship, talents, lock, rest.width, rest.height)
    slots = inset(rest, top=1 + rest.write(0, 1 if len(lines) < rest.height else 0, lines))
    if slots.height >= _SLOT_ROWS:
        draw_slots(slots, design)
