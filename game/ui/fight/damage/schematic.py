"""A ship from above, with a mark where each of its systems sits."""

from functools import lru_cache

from game.rules.design import DRIVE, ENGINES, LIFE_SUPPORT, ROBOT, SENSORS, SHIELDS, THRUSTERS
from game.ui.art.ship_art import Sprite

_PLACES = {
    ENGINES: (0.12, 0.5),
    THRUSTERS: (0.15, 0.9),
    DRIVE: (0.3, 0.5),
    SHIELDS: (0.45, 0.5),
    LIFE_SUPPORT: (0.62, 0.5),
    ROBOT: (0.72, 0.3),
    SENSORS: (0.93, 0.5),
}
"""From the stern to the bow, and from one side to the other."""

_MOUNTS = ((0.55, 0.1), (0.55, 0.9), (0.75, 0.7), (0.35, 0.1), (0.35, 0.9), (0.8, 0.2), (0.2, 0.2))


@lru_cache(maxsize=32)
def system_cells(art: Sprite, systems: tuple[str, ...]) -> dict[str, tuple[int, int]]:
    """Pick a cell of the picture for each system's mark, until no cell has room for another."""
    free, found = [(x, y) for x, y, _, _ in art.cells], {}
    for n, system in enumerate(systems):
        along, across = _PLACES.get(system, _MOUNTS[n % len(_MOUNTS)])
        if free:
            x, y = min(
                free,
                key=lambda c: abs(c[0] - along * art.width) + 2 * abs(c[1] - across * (art.height - 1.1)),
            )
            found[system] = x, y
            free = [cell for cell in free if cell[1] != y or abs(cell[0] - x) > 2]
    return found
