"""Counts the AI's work from the sizes of things and never by the clock, so that answers repeat.

The unit is about the work of lining up one shot. `python -m tools.bench_ai` shows how well the counts hold.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.ai.stopping import checkpoint
from game.rules.choice import Choice, Verb
from game.rules.design import Design
from game.rules.fight.plan_samples import sample_count
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.triggers import MOST_ACTIONS
from game.rules.game_state import Game
from game.rules.ship import Ship
from game.rules.travel.jumps import plot

_EFFECTS_A_SHOT = 150
_ALIKE_A_SHOT = 20
"""This many effects on one stat, or `_EFFECTS_A_SHOT` in all, add a shot's work to each roll."""
_RATED_ROUNDS = 10
"""The shots that it takes to rate one weapon against one ship."""
_FACE_DOWN = 11
"""The cards that a forecast tries in place of one that it cannot see."""


class Budget:
    def __init__(self, work: float) -> None:
        self.left = work
        self._rated: dict[tuple[int, int], tuple[Design, Design]] = {}

    def spend(self, work: float) -> bool:
        """Pay for some work before doing it. False if it cannot be paid for, and from then on."""
        checkpoint()
        self.left -= work
        return self.left >= 0

    def spend_on_race(self, fight: Fight) -> bool:
        """Pay for sizing up a fight. A pair of designs is paid for once, since its rates are remembered."""
        foes, work = fight.foes(fight.player), 0.0
        for ship in (ship for ship in fight.fighting() if ship.side == "player"):
            for foe in foes:
                ours, theirs = ship.design, foe.design
                guns = len(ours.guns) + len(theirs.guns)
                work += 2 + (guns + len(ours.crew) + len(theirs.crew)) / 4
                if (id(ours), id(theirs)) not in self._rated:
                    self._rated[id(ours), id(theirs)] = ours, theirs
                    work += _RATED_ROUNDS * (2 + guns) * _effect_factor((ship, foe))
        return self.spend(work + len(fight.contacts) * 2)


def _effect_factor(ships: Iterable[Ship]) -> float:
    """Return how many times the usual work a roll of these ships takes, given their effects."""
    counts = [ship.design.effect_counts for ship in ships]
    return 1 + max([every / _EFFECTS_A_SHOT + alike / _ALIKE_A_SHOT for every, alike in counts])


def _most(ship: Ship, stat: str) -> int:
    return sum([max(0, effect.amount) for effect in ship.design.index.get(stat, ())])


def _orders(ship: Combatant, foes: int) -> float:
    """Return the work of planning a crew's orders once."""
    hands = len(ship.design.crew) + _most(ship, "actions")
    return len(ship.design.guns) * (foes + 1) + hands * (1 + len(ship.faults)) / 2


def decision(fight: Fight) -> float:
    """Return the work of making the choice that a fight waits for, and of carrying it out."""
    ship, present = fight.actor, fight.fighting()
    foes, guns = fight.foes(ship), len(ship.design.guns)
    theirs = sum([len(foe.design.guns) for foe in foes])
    hands = len(ship.design.crew) + _most(ship, "actions")
    work: float = 0
    if fight.phase == "card":
        if ship is fight.player:
            each = sum([(1 if foe.card else 3) * 2 * (4 + guns + len(foe.design.guns)) for foe in foes])
            each += hands * len(foes) // 8
        else:
            answers, largest = ship.design.temperament.foresight, theirs // max(1, len(foes))
            each = 2 + guns + answers * (4 + 2 * guns + 2 * largest + hands // 8)
        work = len(ship.playable) * each
    elif fight.phase == "move":
        work = (len(foes) + 2) * (guns * (3 if ship is fight.player else len(foes)) + hands / 8) + theirs
    elif fight.phase == "act":
        # The plan is made again after each repair and each kill.
        plans = (3 if ship is fight.player else 1.5) + min(hands, len(ship.faults)) + min(guns, len(foes)) / 2
        work = plans * _orders(ship, len(foes)) + 4 * min(guns, hands)
    elif fight.phase == "speed" and ship is fight.player:
        work = 10 * (len(foes) + 1) + 4 * len(present)
    elif fight.phase == "sleeve":
        work = len(ship.playable)
    return 4 + (4 + work) * _effect_factor(present) + len(fight.ships) / 2 + len(fight.contacts) / 4


def forecast(fight: Fight) -> float:
    """Return the most work that the odds of one of the player's choices take."""
    ship = fight.player
    foes, guns = fight.foes(ship), len(ship.design.guns)
    work = 4 + _orders(ship, len(foes)) + guns**2 / 2
    if fight.phase == "card":
        sizes = [(foe, guns + len(foe.design.guns)) for foe in foes]
        work = sum([(1 if foe.card else _FACE_DOWN) * (6 + 2 * size + size**2 / 4) for foe, size in sizes])
    return work * _effect_factor(fight.fighting())


class PlanWork(NamedTuple):
    """The work of forecasting the plans of one standard round."""

    stance: float
    """For each new helm card, speed or set."""
    branch: float
    """For each course that a plan's round may take."""
    shot: float
    """For each of the player's jobs."""
    samples: float
    """For the rounds that a full forecast plays, if it needs any."""


def plan_work(fight: Fight) -> PlanWork:
    ships = fight.fighting()
    factor, own = _effect_factor(ships), fight.player.design
    shots = min(len(own.crew), len(own.guns)) + sum([len(ship.volley) for ship in ships])
    actions = 0.0
    for ship in ships:
        heard = sum([len(each.trigger.do) for listed in ship.design.listeners.values() for each in listed])
        queued = min(MOST_ACTIONS, heard) + (len(ship.intent.do) if ship.intent else 0)
        actions += queued * (len(fight.foes(ship)) + len(ship.design.fittings) / 10)
    stance = (6 + 2 * len(ships) + 2 * shots) * factor + actions
    branch = 3 * len(ships) + shots / 4 + 2 ** min(6, shots) / 8
    return PlanWork(stance, branch, factor / 2, 2 * sample_count(fight) * (stance + 10 * len(ships) * factor))


def travel_step(game: Game, choice: Choice) -> float:
    """The work of a choice between fights, and of the days that it takes, each with its try at a repair."""
    ship, days = game.ship, 1.0
    if choice.verb == Verb.JUMP:
        days = min(plot(game, choice.what).days.mean, game.scenario.days - game.voyage.day + 1)
    elif choice.verb == Verb.MEND:
        days = game.rules.travel.days.mean
    crew, factor = len(ship.design.crew), _effect_factor([ship])
    repairs = (1 + crew / 2) * factor if "damaged" in ship.faults.values() else 0
    return (
        (4 + crew / 4 + len(ship.faults) + len(ship.spent)) * factor
        + repairs
        + days * (0.2 + crew / 100 + repairs)
    )
