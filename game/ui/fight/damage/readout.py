"""The pieces of the damage readout."""

from game.rules import engine
from game.rules.design import with_granted
from game.rules.fight.state import Combatant, Fight
from game.rules.game_state import View
from game.rules.ship import Ship
from game.ui.art.ship_art import draw_ship, picture_of
from game.ui.fight import short_words
from game.ui.fight.named_choices import MEND
from game.ui.fight.short_words import short_name
from game.ui.kit.canvas import Canvas, width_of
from game.ui.kit.layout import FILL, split_rows
from game.ui.kit.pane import Breakdown
from game.ui.kit.scroll import first_shown
from game.ui.kit.text_fit import packed, shorten, spaced
from game.words import abilities, choices, terms

_TONES = {"offline": "warn", "damaged": "bad", "ruined": "bad bold", "disabled": "emp"}


def mend_summary(view: View) -> str:
    return choices.summary(view, MEND, engine.odds(view, MEND))


def draw_tabs(row: Canvas, fight: Fight | None, ships: list[Ship], shown: Ship) -> None:
    """Draw a tab for each ship, or as many as fit round the one that is shown."""
    size = min(max(width_of(ship.name) for ship in ships), max(12, row.width // len(ships) - 4)) + 3
    count, at = max(1, (row.width - 3) // size), ships.index(shown)
    first = first_shown(at, count, len(ships))
    x = 1
    row.rule(0)
    for n, ship in list(enumerate(ships))[first : first + count]:
        style = short_words.paint(fight, ship) + (" bold reverse" if n == at else "")
        name = short_name(ship.name, size - 3, [each.name for each in ships])
        end = row.text(x, 0, f" {name} ", style)
        row.hot(x, 0, end - x, 1, f"tab {n}")
        x = end + 1
    for more, place, sign, action in ((first, 0, "‹", "left"), (first + count < len(ships), x, "›", "right")):
        if more:
            row.text(place, 0, sign, "key bold")
            row.hot(place, 0, 1, 1, action)
    if x + len(shown.design.chassis.name) + 4 < row.width:
        row.right(row.width - 1, 0, f" {shown.design.chassis.name} ", "dim")


def draw_system(row: Canvas, ship: Ship, system: str, number: int, chance: float | None, here: bool) -> None:
    """Draw a system's row: its state, with the chance of a repair or the last round of an EMP."""
    back, fault = " on panel" if here else "", short_words.fault_of(ship, system)
    words = fault or "ok"
    if isinstance(ship, Combatant) and system in ship.disabled:
        words = f"EMP to {'round ' if row.width > 30 else 'r'}{ship.disabled[system]}"
    elif chance is not None and row.width > 28:
        words += f" {terms.percent(chance)}"
    elif not fault and isinstance(ship, Combatant) and system == "shields" and ship.shielding:
        words = f"stop {ship.shielding}"
    elif not fault and system in ship.design.guns and (ammo := ship.ammo(system)) is not None:
        words = f"{ammo} left"
    row.fill(" ", "text" + back)
    row.spans(0, 0, [("►" if here else " ", "accent bold" + back), (str(number), "key" + back)])
    start = row.right(row.width, 0, f"✗ {words}" if fault else words, _TONES.get(fault, "good") + back)
    x = 3 + (number > 9)
    row.text(x, 0, shorten(system, start - x - 1), ("bright bold" if here else "text") + back)


def draw_pointer_line(canvas: Canvas, x: int, y: int, row: int) -> None:
    """Draw a line from a cell to the right edge, where it bends to end at `row`."""
    turn = canvas.width - 1
    canvas.text(x, y, "─" * (canvas.width - x), "accent")
    if y != row:
        for between in range(min(y, row), max(y, row)):
            canvas.text(turn, between, "│", "accent")
        canvas.text(turn, y, "╮" if row > y else "╯", "accent")
        canvas.text(turn, row, "╰" if row > y else "╭", "accent")


def draw_hull(canvas: Canvas, ship: Ship) -> None:
    """Draw the hull as a bar with a section for each wound, and below it AC, Agility and wounds."""
    parts, figure = ship.rules.ships.most_wounds + 1, f"{ship.hull}/{ship.max_hull}"
    x = canvas.text(0, 0, "Hull ", "dim")
    size, share = max(1, (canvas.width - x - len(figure)) // parts - 1), ship.max_hull / parts
    for n in range(parts):
        x = canvas.bar(x, 0, size, ship.hull - n * share, share, short_words.hull_tone(ship)) + 1
    canvas.text(x, 0, figure, "bright bold")
    facts = [(f"AC {ship.ac}", "text"), (f"Agility {ship.agility:+}", "text")]
    if ship.wounds:
        facts.append(
            (f"{terms.count(ship.wounds, 'wound')} ({ship.wounds * ship.rules.ships.wound:+})", "warn")
        )
    facts += [(terms.count(ship.scars, "scar"), "bad")] if ship.scars else []
    canvas.write(0, 1, packed(facts, canvas.width))


def draw_crew(canvas: Canvas, ship: Ship, odds: dict[str, float], chosen: str) -> int:
    """Draw an enemy's temperament, and the crew with their repair odds. Return the rows needed."""
    crew, y = ship.design.crew, 0
    if isinstance(ship, Combatant) and ship.side == "enemy":
        temper = ship.design.temperament
        y = canvas.paragraph(
            1, 0, canvas.width - 1, [(f"{terms.capital(temper.name)}. ", "enemy"), (temper.text, "dim")]
        )
    rows = canvas.height - y
    names = min(16, canvas.width - 36, max([width_of(member.name) for member in crew], default=0))
    at = next((n for n, member in enumerate(crew) if member.name == chosen), 0)
    first = first_shown(at, rows, len(crew))
    below = max(0, len(crew) - first - rows)
    for n, member in list(enumerate(crew))[first : first + rows]:
        row, roomy = canvas.part(0, y + n - first, canvas.width, 1), canvas.width > 70
        row.text(0, 0, "►" if member.name == chosen else "", "accent")
        row.text(1, 0, member.name, "bright" if member in ship.crew else "dim", names)
        figures = [("DEX", f"{member.dex:+}"), ("MND", f"{member.mnd:+}")]
        figures += ([("Piloting", f"d{member.piloting:<2}")] if roomy else []) + [
            ("Repair", f"d{member.repair:<2}")
        ]
        x = row.spans(
            names + 2, 0, [s for name, n in figures for s in ((f"{name} ", "dim"), (f"{n} ", "text"))]
        )
        notes = [(terms.percent(odds[member.name]), "good bold")] if member.name in odds else []
        notes += ([("hurt", "warn")] if member.hurt else []) + (
            [("out", "bad")] if member not in ship.crew else []
        )
        notes += ([("pilot", "dim")] if member == ship.pilot else []) + (
            [("robot", "dim")] if member.robot else []
        )
        notes += [(", ".join(talent.name for talent in member.talents), "accent")] if member.talents else []
        more = f" +{below} more" if below and n == first + rows - 1 else ""
        row.spans(x, 0, spaced(notes, " "), row.right(row.width, 0, more, "dim") - x)
        row.hot(0, 0, row.width, 1, f"crew {n}")
    return y + len(crew)


def talents(ship: Ship) -> list[Breakdown]:
    """List the known talents and parts that have abilities, each with what it does."""
    owners = {owner.name: abilities.exactly(owner) for owner in with_granted(ship.design.able)}
    return [Breakdown(terms.capital(name), {}, rules) for name, rules in owners.items() if rules]


def draw_fleet(canvas: Canvas, fight: Fight | None, ships: list[Ship]) -> None:
    """Draw every ship in the fight side by side. A click on one shows it."""
    canvas.rule(0, "In the fight")
    width = max(13, min(26, canvas.width // len(ships)))
    for n, ship in enumerate(ships[: canvas.width // width]):
        tile, paint = canvas.part(1 + n * width, 1, width - 2, canvas.height), short_words.paint(fight, ship)
        picture, label = split_rows(tile, FILL, 2)
        draw_ship(
            picture,
            picture_of(ship.design),
            paint,
            paint == "enemy",
            1 - ship.hull / ship.max_hull,
            ship.scars,
        )
        label.centre(0, short_name(ship.name, tile.width), f"{paint} bold")
        label.centre(1, f"{ship.hull} of {ship.max_hull}", short_words.hull_tone(ship))
        tile.hot(0, 0, tile.width, tile.height, f"tab {n}")
