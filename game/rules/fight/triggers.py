"""Setting triggers off. The rules announce each moment here, and what it sets off joins the fight's queue."""

from dataclasses import replace

from game.rules.abilities import Action, Listener, Moment, Target, index_triggers
from game.rules.cards import Card
from game.rules.effects import NO_TAGS, Tags
from game.rules.event_log import Log
from game.rules.fight.events import ChainBroken, Triggered
from game.rules.fight.state import HULL_TAGS, Combatant, Fight, Task, report
from game.rules.vocabulary import ACTIONS

MOST_ACTIONS = 60
"""The actions that one ship's triggers may queue in a round. It is what ends a loop of them."""
_MOST_AMOUNT, _MOST_REPEATS = 100, 10
"""How far a count can raise the amount of an action, or repeat one that has no amount."""


def notify(
    fight: Fight,
    ship: Combatant,
    moment: Moment,
    log: Log,
    other: Combatant | None = None,
    shot: Tags = NO_TAGS,
    *,
    stopped: int = 0,
) -> None:
    """Queue the actions of each of a ship's triggers that this moment sets off.

    `stopped` is what its shields have just taken off a hit.
    """
    listeners = ship.rules.listeners.get(moment, ()) + ship.design.listeners.get(moment, ())
    if listeners:
        _set_off(fight, ship, listeners, log, other, shot, stopped)


def notify_held(fight: Fight, ship: Combatant, card: Card, log: Log) -> None:
    """Queue what the marks of a card do when it is not laid down."""
    if any(trigger.on == "held" for mark in card.marks for trigger in mark.triggers):
        listeners = index_triggers((mark.name, mark.triggers) for mark in card.marks)["held"]
        _set_off(fight, ship, listeners, log, None, NO_TAGS)


def _set_off(
    fight: Fight,
    ship: Combatant,
    listeners: tuple[Listener, ...],
    log: Log,
    other: Combatant | None,
    shot: Tags,
    stopped: int = 0,
) -> None:
    if ship.status != "fighting" or fight.ending:
        return
    # An effect reads the hull as the round began, and a trigger as it is now.
    tags = (ship.tags | shot) - HULL_TAGS | ship.hull_tags
    for listener in listeners:
        if listener.trigger.when <= tags and ship.queued <= MOST_ACTIONS:
            actions = scaled(ship, listener.source, listener.trigger.do, stopped)
            if actions and _is_due(ship, listener):
                _enqueue(fight, ship, listener.source, actions, other, log)


def scaled(ship: Combatant, source: str, actions: tuple[Action, ...], stopped: int = 0) -> tuple[Action, ...]:
    """Return some actions with their owner's counts applied, and without those that come to nothing."""
    found = []
    for action in actions:
        if action.per is None or action.per == "hull_left":
            found.append(action)
        else:
            found += _repeated(action, stopped if action.per == "stopped" else ship.count(action.per, source))
    return tuple(found)


def done_to(hull: int, action: Action) -> list[Action]:
    """Return what an action comes to for a target with so much hull left."""
    return _repeated(action, hull) if action.per == "hull_left" else [action]


def _repeated(action: Action, count: int) -> list[Action]:
    if not (times := count // action.every):
        return []
    if "amount" in ACTIONS[action.kind].reads:
        amount = max(-_MOST_AMOUNT, min(_MOST_AMOUNT, action.amount * times))
        return [replace(action, amount=amount, per=None, every=1)]
    return [replace(action, per=None, every=1)] * min(_MOST_REPEATS, times)


def _counted(counts: dict[str, int], key: str) -> dict[str, int]:
    return {**counts, key: counts.get(key, 0) + 1}


def _is_due(ship: Combatant, listener: Listener) -> bool:
    """Count one more time that a trigger's moment and tags hold, and say whether it acts on this one."""
    trigger, _, key = listener
    uses = ship.uses_this_round if trigger.per == "round" else ship.uses
    if trigger.limit and uses.get(key, 0) >= trigger.limit:
        return False
    if trigger.every > 1:
        ship.counts = _counted(ship.counts, key)
        if ship.counts[key] % trigger.every:
            return False
    if trigger.limit:
        ship.uses, ship.uses_this_round = _counted(ship.uses, key), _counted(ship.uses_this_round, key)
    return True


def _targets(fight: Fight, ship: Combatant, target: Target, other: Combatant | None) -> list[Combatant]:
    match target:
        case "self":
            return [ship]
        case "other":
            return [other] if other else []
        case "enemies":
            return fight.foes(ship)
        case "allies":
            return [each for each in fight.fighting() if each.side == ship.side and each is not ship]


def _enqueue(
    fight: Fight, ship: Combatant, source: str, actions: tuple[Action, ...], other: Combatant | None, log: Log
) -> None:
    ship.queued += len(actions)
    if ship.queued > MOST_ACTIONS:
        report(log, ship, ChainBroken(ship.name, fight.round))
        return
    report(log, ship, Triggered(ship.name, fight.round, source))
    enqueue_actions(fight, ship, source, actions, other)


def enqueue_actions(
    fight: Fight, ship: Combatant, source: str, actions: tuple[Action, ...], other: Combatant | None
) -> None:
    for action in actions:
        for target in _targets(fight, ship, action.target, other):
            for each in done_to(target.hull, action):
                fight.pending += (Task(ship.name, target.name, source, each),)
