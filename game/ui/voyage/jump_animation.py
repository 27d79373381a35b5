"""The animation of a jump: the stars stretch into streaks while the days count up."""

import random
from dataclasses import dataclass
from functools import cache

from game.rules.game_state import View
from game.rules.travel.travel_events import Jumped
from game.ui.art.ship_art import picture_of, sprite
from game.ui.kit.canvas import Canvas

_OUT = 0.8
"""The share of the animation that has passed when the ship comes out of the bulk."""


@cache
def _stars() -> list[tuple[float, float, float]]:
    """Return each star's column, row and nearness, all from 0 to 1."""
    sky = random.Random(5)
    return [(sky.random(), sky.random(), sky.random()) for _ in range(160)]


def draw_star_streaks(canvas: Canvas, role: str, speed: float = 1.0, share: float = 0.5) -> None:
    """Draw stars as streaks, as they are when `share` of a jump has passed."""
    for across, down, near in _stars()[: canvas.width * canvas.height // 32]:
        length = int(speed * (2 + near * near * canvas.width / 3))
        x = int((across - share * share * (0.5 + 2 * near)) % 1 * (canvas.width + length)) - length
        style = "bright" if near > 0.9 else role if near > 0.6 else f"{role}/50"
        canvas.text(x, int(down * canvas.height), ("━" if near > 0.8 else "─") * length or "·", style)


@dataclass
class JumpAnimation:
    jumped: Jumped
    before: View
    elapsed: float = 0.0

    @property
    def troubled(self) -> bool:
        return self.jumped.catastrophic or self.jumped.lost or self.jumped.displaced

    @property
    def seconds(self) -> float:
        return 1.5 if self.troubled else 0.9

    @property
    def playing(self) -> bool:
        return self.elapsed < self.seconds

    def seek(self, elapsed: float) -> None:
        self.elapsed = elapsed

    def _caption(self, share: float) -> tuple[str, str]:
        jumped = self.jumped
        if self.troubled and share > 0.35:
            trouble = "SCATTERED BY THE WELL" if jumped.catastrophic else "LOST IN THE BULK"
            return trouble if jumped.catastrophic or jumped.lost else "OFF COURSE", "bad"
        return "IN THE BULK", "emp"

    def draw(self, canvas: Canvas) -> None:
        share, ship = self.elapsed / self.seconds, self.before.player
        speed = min(1.0, share / 0.3, max(0.0, (1 - share) / (1 - _OUT)))
        caption, role = self._caption(share)
        draw_star_streaks(canvas, role, speed, share)
        art = sprite(picture_of(ship.design), canvas.width // 3, canvas.height // 2)
        shudder = int(share * 30) % 3 - 1 if role == "bad" and share < _OUT else 0
        y = (canvas.height - art.height) // 2 - 1
        art.draw(canvas, (canvas.width - art.width) // 2 + shudder, y)
        day = self.before.voyage.day + round(self.jumped.days * min(1.0, share / _OUT))
        canvas.centre(y + art.height + 1, f"  {caption}  ", f"{role} bold")
        canvas.centre(y + art.height + 2, f"  day {day}  ", "bright")
