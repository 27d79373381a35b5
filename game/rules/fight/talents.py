"""Talents that come and go in a fight: by a trigger, or by the marks on the card that is played."""

from game.rules.events import Log
from game.rules.fight.events import TalentChanged
from game.rules.fight.state import Combatant, Fight, TalentChange, report


def refresh(ship: Combatant) -> None:
    """Give a ship the design that its changes and its card's marks make, which every rule then reads."""
    gained = tuple([change.gained for change in ship.changes if change.gained])
    muted = tuple([change.name for change in ship.changes if not change.gained])
    ship.design = ship.design.altered(gained + (ship.card.marks if ship.card else ()), muted)


def _has(ship: Combatant, name: str) -> bool:
    return any(talent.name == name for talent in ship.design.talents)


def _set_changes(fight: Fight, ship: Combatant, name: str, changes: list[TalentChange], log: Log) -> None:
    had, ship.changes = _has(ship, name), tuple(changes)
    refresh(ship)
    if _has(ship, name) != had:
        report(log, ship, TalentChanged(ship.name, fight.round, name, not had))


def change(fight: Fight, ship: Combatant, new: TalentChange, log: Log) -> None:
    """Gain or lose a talent. It takes the place of any earlier change to that talent."""
    _set_changes(fight, ship, new.name, [*(old for old in ship.changes if old.name != new.name), new], log)


def expire(fight: Fight, ship: Combatant, log: Log) -> None:
    """Undo the changes whose last round this is."""
    for old in ship.changes:
        if 0 < old.until <= fight.round:
            _set_changes(fight, ship, old.name, [each for each in ship.changes if each is not old], log)
