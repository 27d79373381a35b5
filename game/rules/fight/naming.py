"""Ships that share a name are numbered as the player sees them, so that no number betrays an unseen one."""

from collections.abc import Collection
from dataclasses import replace

from game.rules.fight.state import Combatant, Fight


def _in_sight(ship: Combatant) -> bool:
    return ship.status != "waiting" and not (ship.hidden and ship.side == "enemy")


def number_as_seen(fight: Fight, named: Collection[str]) -> None:
    """As a fight starts, give the lowest numbers to the ships in sight, and none to one that is alone.

    Namesakes of which a goal names any keep the numbers that the goal counts on.
    """
    groups: dict[str, list[Combatant]] = {}
    for ship in fight.ships.values():
        groups.setdefault(ship.design.name, []).append(ship)
    renamed: dict[str, str] = {}
    for shared, ships in groups.items():
        names, seen = [ship.name for ship in ships], sum(map(_in_sight, ships))
        if len(ships) in (1, seen) or any(name in named for name in (shared, *names)):
            continue
        if seen < 2:
            names[0] = shared
        ships.sort(key=lambda ship: not _in_sight(ship))
        renamed |= {ship.name: name for ship, name in zip(ships, names, strict=True)}
        fight.unclaimed += tuple(names[seen:])
    _rename(fight, renamed)


def claim_name(fight: Fight, ship: Combatant) -> None:
    """Give a ship that has just come into sight the lowest number that its namesakes have left."""
    if ship.name in fight.unclaimed and _in_sight(ship):
        lowest = next(name for name in fight.unclaimed if fight.ships[name].design.name == ship.design.name)
        fight.unclaimed = tuple(name for name in fight.unclaimed if name != lowest)
        _rename(fight, {ship.name: lowest, lowest: ship.name})


def _rename(fight: Fight, names: dict[str, str]) -> None:
    """Rename ships that no enemy has aimed at yet, so that only the fight and intents hold their names."""
    for ship in fight.ships.values():
        ship.target = names.get(ship.target, ship.target)
        ship.name = names.get(ship.name, ship.name)
    fight.ships = {ship.name: ship for ship in fight.ships.values()}
    fight.queue = tuple(names.get(name, name) for name in fight.queue)
    fight.pending = tuple(
        replace(task, ship=names.get(task.ship, task.ship), target=names.get(task.target, task.target))
        for task in fight.pending
    )
