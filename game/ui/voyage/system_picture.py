"""Draws the ship's surroundings: a system's planets, station and belt, and the ships among them."""

import random
from functools import lru_cache

from game.rules.design import Design
from game.rules.game_state import View
from game.rules.queries import about_run
from game.rules.travel.sector import System
from game.ui.art.ship_art import picture_of, sprite
from game.ui.kit.canvas import Canvas, Stroke
from game.ui.kit.pixels import Pixels, strokes
from game.ui.voyage.scenery import RING, paint_globe, paint_sprite, rows_of, scenery

_FLEET_IN_SIGHT = 10
"""The lead in days from which the fleet's drives can be seen."""


def _belt(pixels: Pixels, kind: str, width: int, tall: int, rng: random.Random) -> None:
    """Paint a diagonal band of rocks or wreckage, with the largest pieces in front."""
    kinds = (1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 7 if tall > 26 else 4)
    sizes = sorted(rng.choice(kinds) for _ in range(width * tall // 48))
    for size in sizes:
        x = rng.randrange(width)
        y = round(tall * (0.4 + 0.5 * x / width + rng.gauss(0, 0.12)))
        # The lower left corner is the ship's.
        if size == 1 or x > width * 0.36 or y + size < tall * 0.6:
            paint_sprite(pixels, rows_of(kind, size, size), x, y, "heading/60")


@lru_cache(maxsize=12)
def _painted(system: System, width: int, height: int) -> tuple[Stroke, ...]:
    pixels: Pixels = {}
    rng, tall, globes = random.Random(system.name + system.hex), 2 * height, scenery().globes
    kinds = (["gas giant"] if system.gas_giant else []) + (
        ["world"] if system.terrain == "atmosphere" else []
    )
    first, *others = kinds or ["moon" if system.port else "star"]
    globe = rng.choice(globes[first])
    reach = RING if globe.ring else 1.0
    radius = min(tall / 2 - 1, width * (0.36 if globe.ring else 0.27) / reach)
    x = width - 2 - round(radius * reach)
    if first != "star" and tall > 26:
        star = rng.choice(globes["star"])
        paint_globe(pixels, star, tall // 9, tall // 6 + 1, tall / 11, rng)
    paint_globe(pixels, globe, x, tall // 2, radius, rng)
    for kind in others:
        small = radius * 0.5
        paint_globe(
            pixels, rng.choice(globes[kind]), width - 1 - round(small), tall - round(small), small, rng
        )
    if system.terrain in scenery().sprites:
        _belt(pixels, system.terrain, width, tall, rng)
    if system.port:
        rows = rows_of("station", width * 3 // 10, tall // 2)
        paint_sprite(pixels, rows, max(0, x - round(radius * 1.15) - 1 - len(rows[0])), 1 + tall // 14)
    return strokes(pixels, width, height)


@lru_cache(maxsize=12)
def _sky(seed: str, width: int, height: int) -> list[tuple[int, int, str, str]]:
    rng = random.Random(seed)
    looks = [("·", "faint")] * 5 + [(".", "faint"), (".", "line"), ("·", "dim"), ("+", "line")]
    return [
        (rng.randrange(width), rng.randrange(height), *rng.choice(looks)) for _ in range(width * height // 22)
    ]


def _fleet(canvas: Canvas, view: View) -> None:
    lead = about_run.fleet_lead(view)
    rng = random.Random(view.voyage.at)
    for _ in range(min(12, _FLEET_IN_SIGHT - lead)):
        x, y = rng.randrange(max(1, canvas.width // 3)), rng.randrange(max(1, canvas.height // 2))
        canvas.text(x, y, "=►" if lead <= 0 else "•", "enemy")


def draw_system(canvas: Canvas, system: System) -> None:
    """Draw a system with no ships in it."""
    for star in _sky(system.hex, canvas.width, canvas.height):
        canvas.text(*star)
    canvas.picture(0, 0, _painted(system, canvas.width, canvas.height))


def draw_surroundings(
    canvas: Canvas, view: View, other_ship: Design | None = None, *, derelict: bool = False
) -> None:
    """Draw the ship where it is. `other_ship` replaces the planets, and is unlit if `derelict`."""
    width, height, system, ship = canvas.width, canvas.height, view.voyage.system, view.ship
    if width < 2 or height < 2:
        return
    for star in _sky(view.voyage.at, width, height):
        canvas.text(*star)
    if system and not other_ship:
        canvas.picture(0, 0, _painted(system, width, height))
    if view.run:
        _fleet(canvas, view)
    if other_ship:
        paint, harm = ("dim", 0.6) if derelict else ("enemy", 0.0)
        art = sprite(picture_of(other_ship), width * 2 // 3, height - 1, paint, True, harm, 0, derelict)
        art.draw(canvas, width - art.width - 1, (height - art.height) // 3)
    alone = not (system or other_ship)
    room = (width * 2 // 3, height - 1) if alone else (width // 3, max(3, height // 3))
    harm = round(1 - ship.hull / ship.max_hull, 1)
    art = sprite(picture_of(ship.design), *room, "player", False, harm, ship.scars, not view.voyage.fuel)
    x, y = (
        ((width - art.width) // 2, (height - art.height) // 2)
        if alone
        else (1, height - art.height - height // 12)
    )
    art.draw(canvas, x, y)
