"""The fight as a picture: the player on the left, and a lane for every other ship, placed by its range."""

from math import ceil

from game.rules.fight.state import Combatant
from game.rules.tables import RANGES
from game.ui.art.card_art import small_card
from game.ui.art.terrain import draw_planet, draw_terrain
from game.ui.fight import short_words
from game.ui.fight.picture import ship_labels
from game.ui.fight.picture.fight_scene import Scene
from game.ui.fight.picture.placed_ship import PlacedShip, draw_placed_ship, sprite_for
from game.ui.kit.canvas import Canvas, Line, Span, line_width, width_of
from game.ui.kit.text_fit import packed, shorten, spaced
from game.words import terms

_JOINTS = {
    "ud": "│", "udr": "├", "udl": "┤", "udlr": "┼", "ur": "╰", "dr": "╭",
    "ul": "╯", "dl": "╮", "lr": "─", "ulr": "┴", "dlr": "┬",
}  # fmt: skip
"""The piece of line that joins the directions named: up, down, left and right."""

_WIDE = 116
"""The width from which the largest pictures have room."""

_STEP = 6
"""The fewest columns from one range to the next."""

_STACKED = 8
"""A lane this tall may have its words under its ship, and not in a column at the right."""


def _draw_name(row: Canvas, own: Combatant, zone: int) -> None:
    """Draw the player's name, and its card or speed at the end of its zone or after the name."""
    sign = (
        [small_card(own.card), (f" {own.range}", "text")]
        if own.card
        else [(f"{own.pace} {own.velocity}›", "text")]
    )
    size = line_width(sign)
    start = min(row.width - size, max(zone - size, width_of(own.name) + 2))
    row.text(1, 0, shorten(own.name, start - 2), "player bold")
    row.spans(start, 0, sign)


def _draw_own(whole: Canvas, scene: Scene, zone: int, overhang: int) -> PlacedShip:
    """Draw the player's ship with its name, card and hull, and as much of its state as fits."""
    canvas = whole.part(0, 0, zone, whole.height)
    own, width = scene.own, canvas.width - 1
    roomy = width > 40
    art = sprite_for(scene.fight, own, canvas.width, canvas.height - 4 + roomy)
    top = max(0, (canvas.height - art.height - 5) // 3)
    airy = top > 1
    _draw_name(whole.part(0, top, zone if top else zone + overhang, 1), own, zone)
    spare = min(12, canvas.width - art.width)
    x = canvas.width - art.width - round(spare * scene.bands[own.name] / 3)
    placed = PlacedShip(art, x, top + 1 + airy, False)
    y, figure = placed.y + art.height + airy, f" {own.hull}/{own.max_hull}"
    guard = ship_labels.defences(own)
    tail = spaced([(figure, "bright bold"), *(guard if roomy else [])])
    x = canvas.text(1, y, "Hull ", "dim")
    size = canvas.width - x - line_width(tail)
    canvas.spans(canvas.bar(x, y, size, own.hull, own.max_hull, short_words.hull_tone(own)), y, tail)
    lines = ship_labels.own_lines(scene, [] if roomy else guard, width, canvas.height - y - 1)
    for n, line in enumerate(lines, y + 1):
        canvas.spans(1, n, line)
    canvas.hot(0, top, canvas.width, canvas.height - top, "ship 0")
    return placed


def _draw_ruler(canvas: Canvas, scene: Scene, start: int, step: int) -> None:
    """Draw the four range lines, and light those at which an enemy has played."""
    played = {foe.range for foe in scene.fight.foes(scene.own) if foe.card}
    for n, band in enumerate(RANGES):
        words, line = ("enemy bold", "enemy/40") if band in played else ("dim", "faint")
        canvas.text(start + n * step, 0, band if len(band) < step else band[:3], words)
        for y in range(1, canvas.height):
            canvas.text(start + n * step, y, "┊", line)


def _draw_signs(canvas: Canvas, signs: list[Span], placed: PlacedShip, left: int, *, whole: bool) -> bool:
    """Draw a ship's conditions behind it or, if more of them fit there, in front of it.

    With `whole`, draw none and return False unless all of them fit.
    """
    after, tall = placed.x + placed.art.width + 1, placed.art.height

    def fitting(width: int, rows: int) -> list[Line]:
        return packed([sign for sign in signs if width_of(sign[0]) <= width], width, " ")[:rows]

    def count(lines: list[Line]) -> int:
        return sum(span in signs for line in lines for span in line)

    # In front, the line of fire has the row of the nose.
    behind, ahead = fitting(canvas.width - after, tall), fitting(placed.x - 2 - left, max(1, (tall - 1) // 2))
    front = count(ahead) > count(behind)
    if whole and max(count(ahead), count(behind)) < len(signs):
        return False
    for y, line in enumerate(ahead if front else behind, placed.y):
        canvas.spans(placed.x - 2 - line_width(line) if front else after, y, line)
    return True


def _draw_lane(
    canvas: Canvas, scene: Scene, ship: Combatant, placed: PlacedShip, words: Canvas, left: int
) -> None:
    """Draw a ship's text in `words`. What does not fit goes beside the ship, in words or else in signs."""
    ship_labels.draw_headline(words.part(0, 0, words.width, 1), scene, ship)
    signs: list[Span] = [scene.marks[ship.name]] if ship.name in scene.marks else []
    worded = signs
    if ship.status == "fighting":
        room = words.width - 1
        lines = [ship_labels.intent(scene, ship, room), ship_labels.stats_line(ship, room)][
            : words.height - 1
        ]
        facts = packed(ship_labels.conditions(scene, ship), room)
        if len(lines) + len(facts) < words.height:
            lines += facts
        else:
            worded = signs + ship_labels.conditions(scene, ship)
            signs = signs + ship_labels.conditions(scene, ship, brief=True)
        for y, line in enumerate(lines, 1):
            words.spans(1, y, line)
    threat = scene.threats.get(ship.name)
    if ship.name in scene.targets and not (threat and threat.guns):
        canvas.text(placed.nose[0] - 1 - bool(ship.shielding), placed.nose[1], "►", "accent bold")
    if not _draw_signs(canvas, worded, placed, left, whole=True):
        _draw_signs(canvas, signs, placed, left, whole=False)


def _draw_fire(canvas: Canvas, scene: Scene, ships_at: dict[str, PlacedShip], trunk: int) -> None:
    """Draw a line to the player from each enemy that has a shot, with the damage to expect."""
    aiming = {name: threat for name, threat in scene.threats.items() if threat.guns and name in ships_at}
    if not aiming:
        return
    rows = set()
    for name, threat in aiming.items():
        x, y = ships_at[name].nose
        busy = ship_labels.chased_ship(scene, scene.fight.ships[name])
        canvas.text(trunk + 1, y, ("╌" if busy else "─") * (x - trunk - 1), "dim" if busy else "bad")
        canvas.text(trunk + 1, y, short_words.amount(threat.damage) if threat.damage else "!", "bad bold")
        rows.add(y)
    nose, middle = ships_at[scene.own.name].nose
    first, last = min(*rows, middle), max(*rows, middle)
    for y in range(first, last + 1):
        ways = (
            ("u" if y > first else "")
            + ("d" if y < last else "")
            + ("l" if y == middle else "")
            + ("r" if y in rows else "")
        )
        canvas.text(trunk, y, _JOINTS[ways], "bad")
    canvas.text(nose + 1, middle, "◄" + "─" * (trunk - nose - 2), "bad")


def _draw_crowd(canvas: Canvas, scene: Scene, left: int) -> dict[str, PlacedShip]:
    """Draw ships that are too many for a lane each in two columns, with ranges as letters."""
    rows, width, ships_at = max(ceil(len(scene.others) / 2), 1), (canvas.width - left) // 2, {}
    for n, ship in enumerate(scene.others):
        x, y = left + n // rows * width, n % rows
        row, threat = canvas.part(x, y, width - 1, 1), scene.threats.get(ship.name)
        row.fill()
        ships_at[ship.name] = placed = PlacedShip(
            sprite_for(scene.fight, ship, 0, 0), x + 2, y, ship.side == "enemy"
        )
        placed.art.draw(row.part(2, 0, 2, 1), 0, 0, None if ship.status == "fighting" else "faint")
        row.text(0, 0, "!" if threat and threat.guns else "", "bad bold")
        row.text(1, 0, ship.range[0].upper() if ship.card else "", "dim")
        ship_labels.draw_headline(row.part(5, 0, row.width - 5, 1), scene, ship)
        row.hot(0, 0, row.width, 1, f"ship {n + 1}")
    if any(ship.card for ship in scene.others):
        key = [("! has a shot at you", "dim"), *((f"{band[0].upper()} {band}", "dim") for band in RANGES)]
        canvas.spans(left, rows, spaced(key))
    return ships_at


def _draw_lanes(
    canvas: Canvas, scene: Scene, rows: int, own: PlacedShip, trunk: int, depth: float
) -> dict[str, PlacedShip]:
    count = max(1, len(scene.others))
    tall, start = min(15, (rows - 1) // count), trunk + 5
    pitch = 2 if tall == 1 and 2 * count <= rows else tall
    top = 1 + (rows - 1 - pitch * (count - 1) - tall) // 2
    largest = 44 if trunk > 44 else 22
    # What is left for the words, if the largest ship is to have all four ranges to stand at.
    spare = canvas.width - 2 - start - largest - 3 * _STEP
    stacked = tall >= _STACKED and spare < 24
    named = min(27, 13 + max([width_of(ship.name) for ship in scene.others], default=0))
    column = 28 if stacked else min(36, max(spare, named) if tall >= 10 else canvas.width // 4 + 4)
    edge = canvas.width - 1 - (0 if stacked else column + 1)
    apart = count > 1 and tall > 4
    limit = (largest, tall - 3) if stacked else (max(11, min(largest, edge - start - 15)), tall - apart)
    arts = [sprite_for(scene.fight, ship, *limit) for ship in scene.others]
    widest = max([art.width for art in arts] + [column - 4 if stacked else 0])
    step = max(_STEP, min(20, (edge - start - widest) // 3))
    ships_at, cards = {scene.own.name: own}, []
    for n, (ship, art) in enumerate(zip(scene.others, arts, strict=True)):
        x, y = min(start + round(step * scene.bands[ship.name]), edge - art.width), top + n * pitch
        if stacked:
            placed = PlacedShip(art, x, y + (tall - art.height - 3) // 2, ship.side == "enemy")
            under = placed.y + art.height
            words = canvas.part(min(x, edge - column), under, column, min(4, y + tall - under))
        else:
            placed = PlacedShip(art, x, y + (tall - art.height) // 2, ship.side == "enemy")
            words = canvas.part(edge, y + (tall > 4), column + 1, min(5, tall - (tall > 4)))
        ships_at[ship.name] = placed
        cards.append((ship, placed, words))
        canvas.hot(start, y, canvas.width - start, tall, f"ship {n + 1}")
    _draw_ruler(canvas, scene, start, step)
    sky = canvas.part(trunk, 1, edge - trunk, canvas.height - 1)
    draw_terrain(sky, scene.fight.terrain)
    if not stacked:
        draw_planet(sky, depth * min(3, canvas.height - max(s.y + s.art.height for s in ships_at.values())))
    _draw_fire(canvas, scene, ships_at, trunk)
    for ship, placed, words in cards:
        words.fill()
        if tall == 1:
            canvas.text(placed.x, placed.y, "┄" * (edge - placed.x - 1), "faint")
        draw_placed_ship(canvas, ship, placed)
        _draw_lane(canvas.part(0, 0, edge, canvas.height), scene, ship, placed, words, start - 1)
    if not stacked and scene.own.card and scene.threats:
        key = [("advantage ", "dim"), ("▲", "good"), (" you ", "dim"), ("▼", "bad"), (" them", "dim")]
        canvas.spans(edge + 2, 0, key)
    return ships_at


def draw_picture(canvas: Canvas, scene: Scene, depth: float) -> dict[str, PlacedShip]:
    """Draw it all, and return where each ship is. A click sends `ship N`, with 0 for the player's."""
    zone = 45 if canvas.width >= _WIDE and canvas.height >= 13 else max(22, min(30, canvas.width // 4))
    hidden = len(scene.fight.contacts)
    rows = canvas.height - bool(hidden)
    lanes = len(scene.others) < rows
    own = _draw_own(canvas, scene, zone, 6 if lanes else 0)
    if lanes:
        ships_at = _draw_lanes(canvas, scene, rows, own, zone + 2, depth)
    else:
        ships_at = {scene.own.name: own, **_draw_crowd(canvas, scene, zone + 1)}
    draw_placed_ship(canvas, scene.own, own)
    if mark := scene.marks.get(scene.own.name):
        canvas.right(zone, own.y, *mark)
    if hidden:
        words = f" {'? ' * min(hidden, 5)}{terms.count(hidden, 'contact')} in hiding: scan to find "
        canvas.text(zone + 6, rows if scene.others else canvas.height // 2, words, "warn")
    return ships_at
