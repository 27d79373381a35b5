"""Who of the crew is free to act, and who takes which gun."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.rules.dice import Modifiers
from game.rules.fight.state import Combatant
from game.rules.parts import Crew

T = TypeVar("T")


def slot_actions(ship: Combatant) -> tuple[str, ...]:
    """A name for each slot action that the crew have this round."""
    names = tuple([member.name for member in ship.crew])
    pilot = max(0, 1 + ship.amount("actions") - (ship.speed == "full" and not ship.intent))
    return names[:1] * pilot + names[1:]


def spend(ship: Combatant, who: str) -> Crew:
    """Use up one slot action of one of the crew."""
    at = ship.idle.index(who)
    ship.idle = ship.idle[:at] + ship.idle[at + 1 :]
    return ship.design.roster[who]


def gunner_bonus(ship: Combatant, gunner: Crew) -> Modifiers:
    return ship.personal(gunner, {"DEX": gunner.dex})


def best_first(ship: Combatant, crew: Iterable[Crew], *, by_dex: bool = False) -> list[Crew]:
    """Crew in the order of their aim or, `by_dex`, of what it would be unhurt and with air."""
    hands = list(crew)
    if len(hands) > 1:
        hands.sort(key=lambda member: -(member.dex if by_dex else sum(gunner_bonus(ship, member).values())))
    return hands


def free_hands(ship: Combatant, *, by_dex: bool = False) -> list[Crew]:
    """One of the crew for each slot action left, or that the next turn brings, the best shot first."""
    roster = ship.design.roster
    return best_first(ship, [roster[name] for name in ship.idle or slot_actions(ship)], by_dex=by_dex)


def assign(guns: Sequence[T], hands: Sequence[Crew]) -> list[tuple[T, Crew]]:
    """Pair the best gun with the best hand, and so on down. Guns beyond the last hand stay silent."""
    return list(zip(guns, hands, strict=False))
