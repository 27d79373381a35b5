"""Talents that come and go in a fight: by a trigger, a card's marks, an intent or a boss's phase."""

from game.rules.cards import Card
from game.rules.event_log import Log
from game.rules.fight.events import TalentChanged
from game.rules.fight.state import Combatant, Fight, TalentChange, report


def refresh(ship: Combatant, laid: tuple[Card, ...] = ()) -> None:
    """Give a ship the design that its changes, its cards' marks, its intent and its phase make.

    Every rule then reads that design. `laid` are the cards of a plan that are still in the hand.
    """
    gained = [change.gained for change in ship.changes if change.gained]
    muted = tuple([change.name for change in ship.changes if not change.gained])
    cards = laid or ((ship.card, *ship.laid) if ship.card else ())
    marks = {mark.name: mark for card in cards for mark in card.marks}
    gained += [marks[name] for name in sorted(marks)]
    if ship.card and ship.intent and ship.intent.effects and not ship.foiled:
        gained.append(ship.intent.talent)
    if ship.design.phases and (rule := ship.design.phases[ship.stage].rule):
        gained.append(rule)
    ship.design = ship.design.altered(tuple(gained), muted)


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
