"""What one side knows of a fight."""

from dataclasses import replace

from game.rules.cards import highest_first
from game.rules.dice import Stream
from game.rules.fight.checks import scan_difficulty
from game.rules.fight.hands import cards_lie_open, sees_cards
from game.rules.fight.state import Combatant, Fight, Task
from game.rules.fight.talents import refresh
from game.rules.record import Record
from game.rules.scenario import Side
from game.rules.vocabulary import SHIP_TAGS

BLANK = Stream(0)
"""Stands in a view for every random stream."""


def as_seen(fight: Fight, side: Side) -> Fight:
    """The fight without the deck, the dice, others' hands, unscanned loadouts, or ships not yet seen.

    The side's own ships are shared with the fight, not copied, unless they hold a secret.
    """
    seen = Record.copy(fight)
    seen.dice = seen.shuffle = BLANK
    seen.deck, seen.discards, seen.joker, seen.unclaimed = (), (), False, ()
    seen.ships = ships = {}
    face_down = False
    if fight.rules.stations:
        face_down = not cards_lie_open(fight)
    elif fight.phase in ("card", "sleeve") and fight.queue:
        # Only the player's side commits after its opponents, so only it can have cards to see.
        watcher = fight.actor if fight.actor.side == side else fight.player
        face_down = side == "enemy" or not sees_cards(watcher)
    partial = False
    for name, ship in fight.ships.items():
        if ship.status == "waiting":
            partial = True
        elif ship.side == side:
            ships[name] = _own(ship) if ship.stack or ship.scanned else ship
        elif ship.hidden:
            seen.contacts += (scan_difficulty(fight, ship),)
            partial = True
        else:
            ships[name] = _from_outside(ship, face_down)
    if partial:
        seen.queue = tuple([name for name in fight.queue if name in ships])
    if fight.pending:
        # The orders that a question has interrupted may be an enemy's.
        seen.pending, seen.orders = _known_tasks(fight, ships), None
    return seen


def _known_tasks(fight: Fight, ships: dict[str, Combatant]) -> tuple[Task, ...]:
    """The tasks for ships in sight. One that an unseen ship set off looks like its target's own."""
    known = [task for task in fight.pending if task.target in ships]
    return tuple(
        [task if task.ship in ships else replace(task, ship=task.target, source="") for task in known]
    )


def _own(ship: Combatant) -> Combatant:
    """Without its coming cards, or what the enemy, who may be hiding, has learnt of it."""
    ship = ship.copy()
    if ship.design.deck and ship.stack:
        ship.deck = highest_first(ship.deck + ship.stack)
    ship.stack, ship.scanned = (), False
    return ship


def _from_outside(ship: Combatant, face_down: bool) -> Combatant:
    ship = ship.copy()
    if ship.intent and ship.scanned and not face_down:
        # A scan shows its deck, and its next card, which is the one in its hand.
        ship.deck, ship.stack = highest_first(ship.deck + ship.stack), ()
    else:
        ship.hand = ship.playable = ship.sleeve = ship.stack = ship.deck = ship.discards = ()
    ship.piloting, ship.items = None, ()
    if face_down and ship.card:
        marked = bool(ship.card.marks or ship.intent)
        if ship.intent:
            ship.intent, ship.target, ship.volley, ship.barrier = None, "", (), 0
        ship.card, ship.face_down, ship.initiative, ship.range = None, True, 0, "out"
        ship.tags &= SHIP_TAGS
        ship.card_counts = {}
        if marked:
            refresh(ship)
    if not ship.scanned:
        if ship.faults:
            ship.faults = {s: fault for s, fault in ship.faults.items() if not ship.conceals(s)}
        ship.design = ship.design.outside(ship.seen)
    return ship
