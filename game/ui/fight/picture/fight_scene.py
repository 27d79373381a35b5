"""What the picture of a fight shows: the ships, where they stand, and what each can do to the player."""

from dataclasses import dataclass, field

from game.rules.fight import preview
from game.rules.fight.state import Combatant, Fight
from game.rules.tables import RANGES
from game.ui.kit.canvas import Span

_ROOM_FOR_WRECKS = 3
"""With more ships than this, those out of the fight give up their places."""


@dataclass
class Scene:
    fight: Fight
    own: Combatant
    """The player's ship, as it is or as a choice would leave it."""
    others: list[Combatant]
    bands: dict[str, float]
    """How far off each ship is: 0 at short range, 3 out of range."""
    threats: dict[str, preview.Threat] = field(default_factory=dict)
    """What each enemy that has yet to act can do to the player."""
    targets: tuple[str, ...] = ()
    """The enemies that the choice under the cursor is aimed at."""
    marks: dict[str, Span] = field(default_factory=dict)
    """What has just happened to each ship."""


def range_index(ship: Combatant) -> int:
    """Return the index of a ship's range. Until its card is seen, that is the range of its last card."""
    if ship.card:
        return RANGES.index(ship.range)
    return RANGES.index(ship.rules.rounds.ranges[ship.last_card.rank]) if ship.last_card else 2


def roster(fight: Fight) -> list[str]:
    """Name the ships that have a place in the picture, besides the player's."""
    others = list(fight.ships.values())[1:]
    return [s.name for s in others if s.status == "fighting" or len(others) <= _ROOM_FOR_WRECKS]


def bare_scene(fight: Fight, names: list[str], own: Combatant | None = None) -> Scene:
    """Make a scene of the ships alone, without a preview of their shots."""
    own, others = own or fight.player, [fight.ships[name] for name in names if name in fight.ships]
    return Scene(fight, own, others, {ship.name: range_index(ship) for ship in (own, *others)})


def previewed_scene(fight: Fight, own: Combatant | None = None, targets: tuple[str, ...] = ()) -> Scene:
    scene = bare_scene(fight, roster(fight), own)
    scene.targets = targets
    if scene.own.card and not fight.ending:
        threats = preview.rest_of_round(fight, scene.own).enemies
        scene.threats = {name: threat for name, threat in threats.items() if fight.ships[name].card}
    return scene
