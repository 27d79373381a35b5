"""One ship in the picture: where it stands and how it looks."""

from dataclasses import dataclass

from game.rules.design import ENGINES
from game.rules.fight.state import Combatant, Fight
from game.ui.art.ship_art import Sprite, picture_of, sprite
from game.ui.fight import short_words
from game.ui.kit.canvas import Canvas


@dataclass(frozen=True)
class PlacedShip:
    """A ship's picture, and where on the canvas it was drawn."""

    art: Sprite
    x: int
    y: int
    left: bool

    @property
    def middle(self) -> tuple[int, int]:
        return self.x + self.art.width // 2, self.y + (self.art.height - 1) // 2

    @property
    def nose(self) -> tuple[int, int]:
        return self.x - 1 if self.left else self.x + self.art.width, self.middle[1]


def sprite_for(fight: Fight, ship: Combatant, width: int, height: int) -> Sprite:
    lost = ship.status == "destroyed"
    harm = 2.0 if lost else 1 - ship.hull / ship.max_hull
    cold = ship.status != "fighting" or not ship.works(ENGINES)
    paint, left = short_words.paint(fight, ship), ship.side == "enemy"
    return sprite(picture_of(ship.design), width, height, paint, left, harm, ship.scars, cold)


def draw_placed_ship(canvas: Canvas, ship: Combatant, placed: PlacedShip) -> None:
    if ship.status == "fighting":
        placed.art.draw(canvas, placed.x, placed.y)
        if ship.shielding:
            draw_shield(canvas, placed, "shield")
    elif ship.status != "gone":
        placed.art.draw(canvas, placed.x, placed.y, "faint" if ship.status == "destroyed" else "line")


def draw_shield(canvas: Canvas, placed: PlacedShip, style: str) -> None:
    x, y = placed.nose
    top, side, bottom, single = tuple("╭│╰(" if placed.left else "╮│╯)")
    reach = (placed.art.height - 1) // 2
    for dy in range(-reach, reach + 1):
        arc = {-reach: top, reach: bottom}.get(dy, side) if reach else single
        canvas.text(x, y + dy, arc, style)
