"""Working through the queue of triggered actions, which may stop to ask a ship for a card.

The queue and any open question are part of the fight's state, so a game can be saved half way through.
"""

from game.rules.cards import Card
from game.rules.event_log import Log
from game.rules.fight import actions
from game.rules.fight.hands import held_cards, usual_pick
from game.rules.fight.state import Fight
from game.rules.vocabulary import ACTIONS


def run_queue(fight: Fight, log: Log) -> None:
    """Carry out tasks until none is left, the fight ends, or one needs an answer. A preview never asks."""
    while fight.pending and fight.ending is None:
        task = fight.pending[0]
        ship, action, card = fight.ships[task.target], task.action, None
        if ship.status != "fighting":
            fight.pending = fight.pending[1:]
            continue
        if "pick" in ACTIONS[action.kind].reads and (held := held_cards(ship)):
            spared = len(held) - (action.amount if action.kind == "discard" else 1)
            if action.pick == "choose" and spared > 0 and fight.observer is None:
                fight.resume, fight.phase, fight.queue = fight.phase, "choose", (ship.name, *fight.queue)
                return
            card = usual_pick(ship, action)
        _perform_next(fight, card, log)


def answer(fight: Fight, card: Card, log: Log) -> None:
    """Carry out the task that asked, and go back to the phase that it interrupted."""
    assert fight.resume
    fight.phase, fight.resume, fight.queue = fight.resume, None, fight.queue[1:]
    _perform_next(fight, card, log)


def _perform_next(fight: Fight, card: Card | None, log: Log) -> None:
    task, fight.pending = fight.pending[0], fight.pending[1:]
    actions.perform(fight, task, card, log)
