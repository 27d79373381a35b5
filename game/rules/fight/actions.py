"""What each action of a trigger does."""

from dataclasses import replace
from typing import assert_never

from game.rules.abilities import Action
from game.rules.cards import MOST_MARKS, Card, another, faces, shifted
from game.rules.event_log import Event, Log, Secret
from game.rules.fight import events, hand_actions, orders, piles, stations, talents, turns
from game.rules.fight.crewing import best_first
from game.rules.fight.damage import after_damage, lose_hull, working_systems
from game.rules.fight.foiling import foil
from game.rules.fight.joining import add_reserve
from game.rules.fight.state import Combatant, Fight, TalentChange, Task, report

_PLANTED = "2D"
_MOST_PLANTED = 5
_MOST_CHARGES = 100


def perform(fight: Fight, task: Task, card: Card | None, log: Log) -> None:
    """Carry out a task on a target that is still fighting. `card` is the one picked, where it needs one."""
    action, ship = task.action, fight.ships[task.target]
    match action.kind:
        case "draw":
            if cards := piles.draw(fight, ship, min(action.amount, piles.spare_cards(fight, ship)), log):
                _report_cards(fight, ship, events.Drew(ship.name, fight.round, faces(cards)), log)
        case "discard":
            if card:
                _discard(fight, ship, task, card, log)
        case "mark" | "rank":
            if card:
                _alter(fight, ship, action, card, log)
        case "damage":
            _damage(fight, fight.ships[task.ship], ship, task, log)
        case "mend":
            turns.report_recovery(fight, ship, [], False, turns.mend(ship, action.amount), log)
        case "restore":
            turns.report_recovery(fight, ship, turns.restore(ship, action.amount), False, 0, log)
        case "recharge":
            turns.report_recovery(fight, ship, [], turns.recharge(ship), 0, log)
        case "fire":
            _fire_again(fight, ship, log)
        case "gain" | "lose":
            until = fight.round + action.rounds - 1 if action.rounds else 0
            name = action.talent.name if action.talent else action.name
            talents.change(fight, ship, TalentChange(name, action.talent, until), log)
        case "plant":
            _plant(fight, ship, action, log)
        case "break":
            for system in turns.by_need(ship, working_systems(ship))[: action.amount]:
                ship.harm(system, "offline")
                ship.show(system)
                report(log, ship, events.SystemLost(ship.name, fight.round, system))
        case "call":
            _call(fight, ship, log)
        case "redraw":
            _report_drawn(fight, ship, hand_actions.redraw(fight, ship, log), log)
        case "dig":
            _report_drawn(fight, ship, hand_actions.dig(fight, ship, action), log)
        case "copy":
            _report_drawn(fight, ship, hand_actions.copy(fight, ship, card) if card else (), log)
        case "jam":
            foil(fight, ship, "jammed", log)
        case "repair":
            systems = stations.repairable(ship)[: action.amount]
            for system in systems:
                stations.bring_back(ship, system)
            turns.report_recovery(fight, ship, systems, False, 0, log)
        case "climb":
            if ship is fight.player:
                fight.hours_gained += action.amount
                log.append(events.HoursGained(ship.name, fight.round, action.amount))
        case "grow":
            _grow(fight, ship, task, log)
        case _:
            assert_never(action.kind)


def _report_drawn(fight: Fight, ship: Combatant, cards: tuple[Card, ...], log: Log) -> None:
    if cards:
        _report_cards(fight, ship, events.Drew(ship.name, fight.round, faces(cards)), log)


def _report_cards(fight: Fight, ship: Combatant, event: Event, log: Log) -> None:
    log.append(event if ship is fight.player else Secret(event))


def _discard(fight: Fight, ship: Combatant, task: Task, card: Card, log: Log) -> None:
    piles.discard(fight, ship, "hand" if card in ship.hand else "sleeve", (card,))
    _report_cards(fight, ship, events.Discarded(ship.name, fight.round, card.face), log)
    if task.action.amount > 1:
        rest = replace(task, action=replace(task.action, amount=task.action.amount - 1))
        fight.pending = (rest, *fight.pending)


def _alter(fight: Fight, ship: Combatant, action: Action, card: Card, log: Log) -> None:
    altered, mark = card, action.talent
    if mark is None:
        if (face := shifted(card.face, action.amount)) != card.face:
            altered = another(face, piles.all_cards(fight, piles.dealer(fight, ship)), card.marks)
    elif len(card.marks) < MOST_MARKS and all(mark.name != other.name for other in card.marks):
        altered = card._replace(marks=(*card.marks, mark))
    if altered is not card:
        piles.alter(ship, "hand" if card in ship.hand else "sleeve", card, altered)
        event = events.CardAltered(ship.name, fight.round, card.face, altered.face, mark.name if mark else "")
        _report_cards(fight, ship, event, log)


def _plant(fight: Fight, ship: Combatant, action: Action, log: Log) -> None:
    """Put marked cards of the lowest face on top of a ship's own deck."""
    for _ in range(action.amount):
        cards = piles.all_cards(fight, ship)
        room = len(cards) < len(ship.design.deck) + _MOST_PLANTED
        if action.talent and ship.design.deck and room and not ship.intent:
            card = another(_PLANTED, cards, (action.talent,))
            ship.stack = (card, *ship.stack)
            _report_cards(
                fight, ship, events.Planted(ship.name, fight.round, card.face, action.talent.name), log
            )


def _grow(fight: Fight, ship: Combatant, task: Task, log: Log) -> None:
    charges = min(_MOST_CHARGES, ship.growth.get(task.source, 0) + task.action.amount)
    ship.growth = {**ship.growth, task.source: charges}
    report(log, ship, events.Grew(ship.name, fight.round, task.source, charges))


def _call(fight: Fight, ship: Combatant, log: Log) -> None:
    if ship.design.reserve and not ship.called:
        ship.called = True
        add_reserve(fight, ship.design.reserve, ship.side)
        report(log, ship, events.Called(ship.name, fight.round))


def _damage(fight: Fight, owner: Combatant, target: Combatant, task: Task, log: Log) -> None:
    """Shields do not stop it, and neither ship stays hidden."""
    if target.sheltered:
        return
    turns.reveal(fight, owner, log)
    turns.reveal(fight, target, log)
    damage = task.action.amount
    wounds = lose_hull(target, damage)
    log.append(events.Damaged(owner.name, target.name, fight.round, task.source, damage, target.hull))
    after_damage(fight, target, wounds, log, None if owner is target else owner)


def _fire_again(fight: Fight, ship: Combatant, log: Log) -> None:
    """Take the best shot that does damage, at the ship last fired on if it is there, with no slot action."""
    if not (ship.crew and fight.turns_begun):
        return
    foes = [foe for foe in fight.foes(ship) if not foe.sheltered]
    gunner, rested = best_first(ship, ship.crew)[0], ship.copy()
    rested.fired = ()
    aimed = [foe for foe in foes if foe.name == ship.aim] or foes
    for _, gun, foe, _ in orders.best_shots(fight, rested, gunner, aimed):
        if gun.weapon.damage.count:
            fired = ship.fired
            turns.fire(fight, ship, gun.system, foe, gunner, log)
            ship.fired = fired
            return
