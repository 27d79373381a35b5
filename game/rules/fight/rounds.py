"""The course of a fight: carry out a choice, then run on to the next one."""

from typing import assert_never

from game.rules.choice import Choice, Verb
from game.rules.design import DRIVE, ENGINES
from game.rules.event_log import Log
from game.rules.fight import (
    availability,
    choices,
    hands,
    orders,
    piles,
    planning,
    resolve,
    stages,
    standard_round,
    turns,
)
from game.rules.fight.state import Combatant, Fight


def perform(fight: Fight, choice: Choice, log: Log) -> None:
    """Carry out a choice that is open, and run on until a ship must decide or the fight is over."""
    choices.kind(fight, choice).perform(fight, choice, log)
    proceed(fight, log)


def proceed(fight: Fight, log: Log) -> None:
    """Run through everything that needs no decision."""
    while fight.ending is None:
        if fight.pending and fight.phase != "choose":
            resolve.run_queue(fight, log)
        elif not fight.queue:
            _next_stage(fight, log)
        elif _must_decide(fight, fight.ships[fight.queue[0]], log):
            # A trigger may have brought the sensors back since the cards were turned up.
            hands.show_intents(fight)
            return


def _must_decide(fight: Fight, ship: Combatant, log: Log) -> bool:
    """Whether the first ship in the queue has a choice to make. If it has none, take one step for it."""
    match fight.phase:
        case "speed":
            may_jump = fight.may_jump and ship is fight.player and not ship.held and ship.has_working(DRIVE)
            if ship.status != "fighting":
                fight.queue = fight.queue[1:]
            elif may_jump or availability.why_not_speed(ship, "cruise") is None:
                return True
            else:
                hands.declare_speed(fight, ship, "slow", log)
        case "card":
            # The player is always shown their hand.
            if len(ship.playable) > 1 or ship is fight.player:
                return True
            hands.play(fight, ship, ship.playable[0], log)
        case "sleeve":
            room = hands.sleeve_room(fight, ship) if ship.playable else 0
            if 0 < room < len(ship.playable):
                return True
            if room > 0:
                hands.keep(fight, ship, ship.playable, log)
            hands.discard_hand(fight, ship)
            fight.phase, fight.queue = "card", fight.queue[1:]
        case "stations":
            standard_round.advance(fight, log)
        case "move" | "act" if fight.rules.stations:
            standard_round.advance(fight, log)
        case "move":
            if fight.starting:
                stages.begin_turn(fight, log)
            elif ship.status == "fighting" and ship.crew and ship.works(ENGINES) and fight.foes(ship):
                return True
            else:
                fight.phase = "act"
        case "act":
            if ship.acted:
                stages.pass_turn(fight)
            elif ship.status == "fighting" and fight.following:
                _follow_orders(fight, ship, log)
            elif ship.status == "fighting" and choices.can_act(fight, ship):
                return True
            else:
                stages.end_turn(fight, ship, log)
        case "emp":
            if fight.pulses <= 0 or not availability.emp_targets(fight):
                fight.pulses, fight.phase = 0, "act"
            elif fight.following:
                turns.disable(fight, fight.ships[ship.aim], orders.default(fight).what, log)
            else:
                return True
        case "plan":
            if not hands.held_cards(ship):
                piles.draw(fight, ship, 1, log)
            return True
        case "choose":
            return True
        case _:
            assert_never(fight.phase)
    return False


def _follow_orders(fight: Fight, ship: Combatant, log: Log) -> None:
    """Carry out the next of the crew's orders, and plan again whenever a result changes what is best."""
    todo = orders.plan(fight, ship) if fight.orders is None else fight.orders
    if not todo:
        stages.end_turn(fight, ship, log)
        return
    order, faults = todo[0], len(ship.faults)
    choices.kind(fight, order).perform(fight, order, log)
    if target := fight.ships.get(order.target):
        changed = target.status != "fighting"
    else:
        changed = order.verb == Verb.SCAN or len(ship.faults) < faults
    fight.orders = None if changed or fight.pending else tuple(todo[1:])


def _next_stage(fight: Fight, log: Log) -> None:
    if fight.phase == "speed" and fight.rules.stations:
        planning.deal(fight, log)
    elif fight.phase == "speed":
        hands.deal(fight, log)
        fight.phase, fight.queue = "card", stages.declaring_order(fight)
    elif fight.phase == "card":
        stages.show_cards(fight, log)
    else:
        stages.end_round(fight, log)
        if fight.ending is None:
            stages.start_round(fight, log)
