"""The view from the bridge: a system's planets, station and belt, and the ships among them."""

import random
from functools import lru_cache

from game.rules.design import Design
from game.rules.queries import about_run
from game.rules.state import View
from game.rules.travel.sector import System
from game.ui.art.ship_art import sprite
from game.ui.kit.canvas import Canvas
from game.ui.kit.pixels import Pixels, Stroke, strokes
from game.ui.voyage.scenery import RING, paint_globe, paint_sprite, rows_of, scenery

_FLEET_IN_SIGHT = 10
"""The lead in days from which the fleet's drives can be seen."""


def _belt(pixels: Pixels, kind: str, width: int, tall: int, chance: random.Random) -> None:
    """A band of rocks or wreckage that falls across the picture, the largest nearest."""
    kinds = (1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 7 if tall > 26 else 4)
    sizes = sorted(chance.choice(kinds) for _ in range(width * tall // 48))
    for size in sizes:
        x = chance.randrange(width)
        y = round(tall * (0.4 + 0.5 * x / width + chance.gauss(0, 0.12)))
        # The lower left corner is the ship's.
        if size == 1 or x > width * 0.36 or y + size < tall * 0.6:
            paint_sprite(pixels, rows_of(kind, size, size), x, y, "heading/60")


@lru_cache(maxsize=32)
def _painted(system: System, width: int, height: int) -> list[Stroke]:
    pixels: Pixels = {}
    chance, tall, globes = random.Random(system.name + system.hex), 2 * height, scenery().globes
    kinds = ["gas giant"] * system.gas_giant + ["world"] * (system.terrain == "atmosphere")
    first, *others = kinds or ["moon" if system.port else "star"]
    globe = chance.choice(globes[first])
    reach = RING if globe.ring else 1.0
    radius = min(tall / 2 - 1, width * (0.36 if globe.ring else 0.27) / reach)
    x = width - 2 - round(radius * reach)
    if first != "star" and tall > 26:
        star = chance.choice(globes["star"])
        paint_globe(pixels, star, tall // 9, tall // 6 + 1, tall / 11, chance)
    paint_globe(pixels, globe, x, tall // 2, radius, chance)
    for kind in others:
        small = radius * 0.5
        paint_globe(
            pixels, chance.choice(globes[kind]), width - 1 - round(small), tall - round(small), small, chance
        )
    if system.terrain in scenery().sprites:
        _belt(pixels, system.terrain, width, tall, chance)
    if system.port:
        rows = rows_of("station", width * 3 // 10, tall // 2)
        paint_sprite(pixels, rows, max(0, x - round(radius * 1.15) - 1 - len(rows[0])), 1 + tall // 14)
    return strokes(pixels, width, height)


@lru_cache(maxsize=32)
def _sky(seed: str, width: int, height: int) -> list[Stroke]:
    chance = random.Random(seed)
    looks = [("·", "faint")] * 5 + [(".", "faint"), (".", "line"), ("·", "dim"), ("+", "line")]
    return [
        (chance.randrange(width), chance.randrange(height), *chance.choice(looks))
        for _ in range(width * height // 22)
    ]


def _fleet(canvas: Canvas, view: View) -> None:
    lead = about_run.fleet_lead(view)
    chance = random.Random(view.voyage.at)
    for _ in range(min(12, _FLEET_IN_SIGHT - lead)):
        x, y = chance.randrange(max(1, canvas.width // 3)), chance.randrange(max(1, canvas.height // 2))
        canvas.text(x, y, "=►" if lead <= 0 else "•", "enemy")


def draw_system(canvas: Canvas, system: System) -> None:
    """A system as it looks from afar."""
    for stroke in (
        *_sky(system.hex, canvas.width, canvas.height),
        *_painted(system, canvas.width, canvas.height),
    ):
        canvas.text(*stroke)


def draw_surroundings(
    canvas: Canvas, view: View, other_ship: Design | None = None, *, cold: bool = False
) -> None:
    """`stranger` is another ship that has the foreground; a `cold` one is a hulk or a prize."""
    width, height, system, ship = canvas.width, canvas.height, view.voyage.system, view.ship
    if width < 2 or height < 2:
        return
    for stroke in _sky(view.voyage.at, width, height):
        canvas.text(*stroke)
    for stroke in _painted(system, width, height) if system and not other_ship else ():
        canvas.text(*stroke)
    if view.run:
        _fleet(canvas, view)
    if other_ship:
        paint, harm = ("dim", 0.6) if cold else ("enemy", 0.0)
        art = sprite(other_ship.chassis.name, width * 2 // 3, height - 1, paint, True, harm, 0, cold)
        art.draw(canvas, width - art.width - 1, (height - art.height) // 3)
    alone = not (system or other_ship)
    room = (width * 2 // 3, height - 1) if alone else (width // 3, max(3, height // 3))
    harm = round(1 - ship.hull / ship.max_hull, 1)
    art = sprite(ship.design.chassis.name, *room, "player", False, harm, ship.scars, not view.voyage.fuel)
    x, y = (
        ((width - art.width) // 2, (height - art.height) // 2)
        if alone
        else (1, height - art.height - height // 12)
    )
    art.draw(canvas, x, y)
