"""What the shots that are tried against one ship in a round do to it: its loss, its wounds and its end."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.rules.design import ENGINES
from game.rules.dice import Contest
from game.rules.fight.damage import gun_risk
from game.rules.fight.foiling import spoil_margin
from game.rules.fight.gunnery import Shot
from game.rules.fight.losses import Blow, Loss, losses
from game.rules.fight.state import Combatant, Fight

_MOST_WAYS = 8
"""The ships that fire at one target are followed both ways, firing and not, until there are so many ways."""
_MOST_ATTEMPTS = 24
"""With more than these against one ship, none is followed both ways."""
_MOST_BEAMS = 3


class Fate(NamedTuple):
    """What the round does to one ship. All but `loss` are chances."""

    loss: float = 0.0
    out: float = 0.0
    """Destroyed or captured or, for a boss, a section lost."""
    stopped: float = 0.0
    """Out, or its intent spoiled."""
    wound: float = 0.0
    """A new wound, or worse."""
    armed: float = 1.0
    """Not stopped, and no wound has broken any one of its guns or, if it is leaving, its engines."""
    captured: float = 0.0


UNTOUCHED = Fate()


@dataclass(eq=False, slots=True)
class Attempt:
    """One shot that is to be tried, or what takes hull without one."""

    system: str
    target: str
    shot: Shot | None = None
    reason: str | None = None
    """Why there is no shot."""
    blow: Blow | None = None
    knocks: tuple[str, ...] = ()
    """The systems that a hit puts out."""
    contest: Contest | None = None
    """For a beam, that which follows a hit."""
    softening: int = 0
    """The wounds at which that captures; more than any ship can have if it cannot."""
    share: float = 1.0
    """How often it is made. The chance of its blow allows for that already."""

    @property
    def lands(self) -> float:
        return self.share * self.shot.chance if self.shot else 0.0

    @property
    def grab(self) -> float:
        """For a beam, the chance of both the hit and the contest."""
        return self.lands * self.contest.chance() if self.contest else 0.0


Volley = tuple[Attempt, ...]
Incoming = tuple[tuple[float, Volley], ...]
"""Volleys at one ship in the order that they come, each with its chance."""


def unharmed(attempts: Volley, system: str) -> float:
    """The chance that no aimed shot or EMP among some puts a system out."""
    chance = 1.0
    for attempt in attempts:
        if system in attempt.knocks:
            chance *= 1 - attempt.lands
    return chance


def thinned(attempt: Attempt, share: float) -> Attempt:
    """An attempt that is made only so often."""
    if share == 1:
        return attempt
    blow = (round(attempt.blow[0] * share, 2), attempt.blow[1]) if attempt.blow else None
    return replace(attempt, blow=blow, share=attempt.share * share)


def weighted(ways: list[tuple[float, Fate]]) -> Fate:
    """The average of some fates, each with its chance."""
    loss = out = stopped = wound = armed = captured = 0.0
    for p, (a, b, c, d, e, f) in ways:
        loss += p * a
        out += p * b
        stopped += p * c
        wound += p * d
        armed += p * e
        captured += p * f
    return Fate(loss, out, stopped, wound, armed, captured)


def _blows(attempts: Volley) -> tuple[Blow, ...]:
    return tuple([attempt.blow for attempt in attempts if attempt.blow])


class Fates:
    """Works out the fates of one ship, as it stands, and remembers them."""

    def __init__(self, fight: Fight, ship: Combatant) -> None:
        self._hull, self._cap, self._wounds = ship.hull, ship.max_hull, ship.wounds
        self._margin = min(spoil_margin(ship) or ship.hull, ship.hull)
        most, lost = ship.rules.ships.most_wounds, ship.max_hull - ship.hull
        self._steps = [-(-n * ship.max_hull // (most + 1)) - lost for n in range(ship.wounds + 1, most + 1)]
        """The loss that brings each further wound."""
        needed = [ENGINES] if ship.intent and ship.intent.leaves else [*ship.volley, *ship.design.guns]
        system = next((system for system in needed if ship.works(system)), None)
        self._risk = gun_risk(fight, ship, system) if system else 0.0
        self._by_loss: dict[Loss, Fate] = {}
        self._by_blows: dict[tuple[tuple[Blow, ...], int], Fate] = {}
        self._by_volley: dict[tuple[Volley, int], Fate] = {}
        self._by_incoming: dict[tuple[Incoming, int], Fate] = {}

    def of(self, incoming: Incoming, barrier: int) -> Fate:
        if (fate := self._by_incoming.get(key := (incoming, barrier))) is None:
            fate = self._by_incoming[key] = self._of_incoming(incoming, barrier)
        return fate

    def _of_incoming(self, incoming: Incoming, barrier: int) -> Fate:
        most = _MOST_WAYS if sum([len(volley) for _, volley in incoming]) <= _MOST_ATTEMPTS else 1
        ways: list[tuple[float, Volley]] = [(1.0, ())]
        for chance, volley in incoming:
            if chance <= 0.995 and len(ways) < most:
                without = [(p * (1 - chance), before) for p, before in ways]
                ways = [(p * chance, before + volley) for p, before in ways] + without
                continue
            if chance <= 0.995:
                volley = tuple([thinned(attempt, chance) for attempt in volley])
            ways = [(p, before + volley) for p, before in ways]
        if len(ways) == 1:
            return self._of_volley(ways[0][1], barrier)
        return weighted([(p, self._of_volley(volley, barrier)) for p, volley in ways])

    def _of_volley(self, attempts: Volley, barrier: int) -> Fate:
        if not attempts:
            return UNTOUCHED
        if (fate := self._by_volley.get((attempts, barrier))) is None:
            fate = self._of_blows(_blows(attempts), barrier)
            beams = [place for place, attempt in enumerate(attempts) if attempt.contest]
            for place in beams[-_MOST_BEAMS:]:
                fate = self._with_beam(fate, attempts[place], attempts[:place], barrier)
            self._by_volley[attempts, barrier] = fate
        return fate

    def _of_blows(self, blows: tuple[Blow, ...], barrier: int) -> Fate:
        if (fate := self._by_blows.get(key := (blows, barrier))) is None:
            known, ways = self._by_loss, losses(blows, barrier, self._cap)
            fate = weighted([(p, known.get(loss) or self._of_loss(loss)) for p, loss in ways])
            self._by_blows[key] = fate
        return fate

    def _of_loss(self, loss: Loss) -> Fate:
        hull, stopped = self._hull, loss.at_least(self._margin)
        armed, kept = 1 - stopped, 1.0
        for step in self._steps:
            if step < self._margin:
                armed -= kept * self._risk * (loss.at_least(step) - stopped)
                kept *= 1 - self._risk
        wound = loss.at_least(min(self._steps[0], hull) if self._steps else hull)
        fate = self._by_loss[loss] = Fate(loss.mean_up_to(hull), loss.at_least(hull), stopped, wound, armed)
        return fate

    def _with_beam(self, fate: Fate, beam: Attempt, before: Volley, barrier: int) -> Fate:
        """Add to a fate the chance that a beam finds the ship whole and weak enough, and captures it."""
        needed, hull = beam.softening - self._wounds, self._hull
        if needed > len(self._steps) or beam.contest is None:
            return fate
        step = min(self._steps[needed - 1], hull) if needed > 0 else 0
        adrift = 1 - unharmed(before, ENGINES)
        captured = soft = gone = 0.0
        for p, loss in losses(_blows(before), barrier, self._cap):
            gone += p * loss.at_least(hull)
            for low, high, weak in ((0, step, adrift), (step, hull, 1.0)):
                if (chance := loss.at_least(low) - loss.at_least(high)) * weak > 1e-4:
                    # The hull that it has lost by then is missing from its side of the contest.
                    lost = loss.mean_up_to(high) - loss.mean_up_to(low)
                    lost += low * loss.at_least(low) - high * loss.at_least(high)
                    captured += p * chance * weak * beam.lands * beam.contest.chance(round(lost / chance))
                    soft += p * chance * weak
        if not captured:
            return fate
        captured *= max(0.0, 1 - fate.captured / soft)
        # Some of what it captures would have been destroyed later in the round.
        later = max(0.0, fate.out - fate.captured - gone) / max(soft, (1 - gone + soft) / 2)
        out = min(1.0, fate.out + captured * max(0.0, 1 - later))
        stopped = max(out, fate.stopped + captured * (1 - fate.stopped))
        wound = max(out, fate.wound if needed > 0 else fate.wound + captured * (1 - fate.wound))
        return Fate(fate.loss, out, stopped, wound, max(0.0, fate.armed - captured), fate.captured + captured)
