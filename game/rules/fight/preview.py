"""What the rest of a round would bring, found by playing it by the real rules on a copy of the fight.

In a preview every ship holds steady and fires what it can, and every enemy fires at the ship that asks. No
complication strikes, and no wound breaks a system. Shots are noted and not rolled, which gives their average
damage. Where a trigger waits on the dice, the round is instead rolled many times and the results averaged.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import fsum

from game.rules.abilities import Trigger
from game.rules.cards import DECK
from game.rules.design import with_granted
from game.rules.dice import EvenStream
from game.rules.event_log import Log
from game.rules.fight import availability, hands, orders, resolve, stages, turns
from game.rules.fight.crewing import spend
from game.rules.fight.events import Damaged, Triggered
from game.rules.fight.gunnery import Shot, volley_harm
from game.rules.fight.state import Combatant, Fight
from game.rules.vocabulary import ACTIONS, MOMENTS

GUESSES = DECK[::5]
"""An even spread of ranks and suits, which stand in for a card that is face down."""

_SAMPLES = (41, 23, 11)
_MOST_TURNS = 130
"""A preview takes the most samples that keep it within so many ships' turns."""


@dataclass(frozen=True)
class Threat:
    """What a ship does in its turn, if it lives to take it."""

    damage: float
    guns: tuple[str, ...]
    """The weapons that can fire."""
    reason: str | None
    """Why it has no shot."""
    target: str = ""
    """The ship that takes most of the damage."""


@dataclass(frozen=True)
class Preview:
    own: Threat
    enemies: dict[str, Threat]
    """Those that have yet to act."""
    triggers: dict[str, float]
    """By name, the chance that each talent or part of the ship, or of an enemy, is set off."""
    sampled: bool
    """Whether the figures come from rolled rounds, and so are estimates."""

    @property
    def take(self) -> float:
        return fsum([threat.damage for threat in self.enemies.values()])


class _Trial:
    """One playing of the round. It is the fight's `Observer`."""

    def __init__(self, fight: Fight, own: Combatant, rolled: bool) -> None:
        self.fight, self.own, self.rolled, self.log = fight, own, rolled, Log()
        self.turns: dict[str, tuple[tuple[str, ...], str | None]] = {}
        """For each ship that has had its turn, the weapons that could fire, or why none could."""
        self._volleys: dict[tuple[str, str], list[Shot]] = {}
        fight.observer = self

    def shot(self, ship: Combatant, target: Combatant, shot: Shot) -> bool:
        self._volleys.setdefault((ship.name, target.name), []).append(shot)
        return self.rolled

    def play(self, only_own_turn: bool) -> None:
        fight, log = self.fight, self.log
        if fight.resume:
            fight.phase, fight.resume, fight.queue = fight.resume, None, fight.queue[1:]
        if not fight.turns_begun:
            stages.show_cards(fight, log)
        while fight.queue and self._goes_on():
            ship = fight.actor
            if fight.starting:
                stages.begin_turn(fight, log)
            elif ship.acted and only_own_turn:
                return
            elif ship.acted:
                stages.pass_turn(fight)
            else:
                if ship.status == "fighting" and (ship is self.own or ship.side != self.own.side):
                    self._fire(ship)
                stages.end_turn(fight, ship, log)

    def _goes_on(self) -> bool:
        if self.fight.pending:
            resolve.run_queue(self.fight, self.log)
        return self.fight.ending is None

    def _foes(self, ship: Combatant) -> list[Combatant]:
        return [foe for foe in self.fight.foes(ship) if ship is self.own or foe is self.own]

    def _fire(self, ship: Combatant) -> None:
        fight, names = self.fight, {foe.name for foe in self._foes(ship)}
        reasons = [
            (job.what, why) for job, why in availability.shots(fight, ship) if job.target in {"", *names}
        ]
        guns = tuple({gun: None for gun, why in reasons if why is None}) if ship.idle else ()
        reason = "unarmed" if not ship.design.guns else "no_crew" if not ship.idle else None
        self.turns[ship.name] = guns, None if guns else reason or next((why for _, why in reasons), None)
        todo = orders.open_fire(fight, ship, self._foes(ship)) if guns else []
        while todo:
            _, system, name, who = todo.pop(0)
            turns.fire(fight, ship, system, fight.ships[name], spend(ship, who), self.log)
            changed = bool(fight.pending) or fight.ships[name].status != "fighting"
            if not self._goes_on() or ship.status != "fighting":
                return
            if changed:
                todo = orders.open_fire(fight, ship, self._foes(ship))

    def damage(self) -> dict[tuple[str, str], float]:
        """The average hull that each ship takes off each other. Luck counts only through what it sets off."""
        harm: dict[tuple[str, str], float] = defaultdict(float)
        for (name, target), shots in self._volleys.items():
            if self.rolled:
                harm[name, target] = fsum([shot.harm()[0] for shot in shots])
            else:
                harm[name, target] = volley_harm(shots, self.fight.ships[target])
        for event in self.log:
            if isinstance(event, Damaged) and event.ship != event.target:
                harm[event.ship, event.target] += event.damage
        return harm


def _waits_on_dice(trigger: Trigger) -> bool:
    return MOMENTS[trigger.on].rolled or any(ACTIONS[action.kind].rolled for action in trigger.do)


def _needs_dice(ships: list[Combatant]) -> bool:
    owners = with_granted([owner for ship in ships if ship.design.listeners for owner in ship.design.able])
    triggers = [*ships[0].rules.triggers, *(trigger for owner in owners for trigger in owner.triggers)]
    return any(map(_waits_on_dice, triggers))


def _trial(seen: Fight, own: Combatant, number: int, samples: int, only_own_turn: bool) -> _Trial:
    fight = seen.copy()
    fight.ships[own.name] = own = own.copy()
    unplayed = [ship for ship in fight.fighting() if not ship.card]
    for place, ship in enumerate(unplayed):
        hands.apply_card(ship, GUESSES[(number + 3 * place) % len(GUESSES)])
    if samples:
        fight.dice = EvenStream.of(number, samples)
    trial = _Trial(fight, own, rolled=samples > 0)
    trial.play(only_own_turn)
    return trial


def rest_of_round(fight: Fight, own: Combatant) -> Preview:
    """The round from here on for a ship that has a card. `own` may be a copy as a choice would leave it."""
    return _preview(fight, own, only_own_turn=False)


def rest_of_turn(fight: Fight, own: Combatant) -> Threat:
    """What a ship whose turn it is would still do in it."""
    return _preview(fight, own, only_own_turn=True).own


def _preview(fight: Fight, own: Combatant, only_own_turn: bool) -> Preview:
    ships = [own, *(ship for ship in fight.fighting() if ship.name != own.name)]
    samples = 0
    if _needs_dice(ships):
        samples = next((n for n in _SAMPLES if n * len(ships) <= _MOST_TURNS), _SAMPLES[-1])
    guesses = 1 if all(ship.card for ship in ships) else len(GUESSES)
    trials = [_trial(fight, own, number, samples, only_own_turn) for number in range(samples or guesses)]
    harms, foes = [trial.damage() for trial in trials], fight.foes(own)

    def threat(name: str, targets: list[str]) -> Threat:
        lived = [n for n, trial in enumerate(trials) if name in trial.turns] or range(len(trials))
        dealt = {target: fsum([harms[n][name, target] for n in lived]) / len(lived) for target in targets}
        taken = [trial.turns[name] for trial in trials if name in trial.turns]
        guns = tuple({gun: None for able, _ in taken for gun in able})
        reason = None if guns or not taken else taken[0][1]
        return Threat(fsum(dealt.values()), guns, reason, max(dealt, key=dealt.__getitem__, default=""))

    set_off = Counter(
        source
        for trial in trials
        for source in {e.source: None for e in trial.log if isinstance(e, Triggered)}
    )
    return Preview(
        threat(own.name, [foe.name for foe in foes]),
        {foe.name: threat(foe.name, [own.name]) for foe in foes if not foe.acted},
        {source: count / len(trials) for source, count in set_off.items()},
        samples > 0,
    )
