"""How a fight is likely to end, reckoned as a race: who wears whom down, and whether time is called first.

It is a smooth model and no simulation, so it can be asked what a point of hull is worth on either side.
"""

from dataclasses import dataclass
from math import erf, fsum, sqrt
from typing import Literal, NamedTuple

from game.ai import behaviour
from game.ai.fight_payoffs import Payoffs
from game.ai.firepower import grip, pressure, skill_factor, suspicion
from game.ai.ship_form import fire_on, losses_to
from game.ai.shot_values import promise
from game.rules.design import DRIVE, ENGINES
from game.rules.fight import checks
from game.rules.fight.results import BEATEN_SHARE, beaten_enough
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.triggers import done_to
from game.rules.scenario import Goal

Plan = Literal["fight", "outrun", "jump"]

_SHARPNESS = 3.0
"""How surely the quicker of two processes ends first."""
_OVERKILL = 3.0
_BLOW = 11.0
"""The variance of the damage taken, for each point of its mean."""
_FADING = 0.8
"""The share of its firepower that a ship keeps, on average, while it is being shot apart."""
_CONTACT = (16.0, 7.0, 2.0)
"""The hull of an enemy that is still hidden, what it will suffer a round and what it will do."""
_SPIRAL = 0.6
"""In a standard fight, the most that wounds add to the damage by taking the answers away."""
_LEAST_FIRE = 0.05
"""What even an unarmed ship is taken to do in a round, so that everything takes a finite time."""
_SLEEVE = 0.12
_LOCK = 0.25
"""In rounds of the ship's fire: a promising card in the sleeve, and a lock."""


@dataclass(slots=True)
class Foe:
    name: str
    hull: float
    suffers: float
    does: float
    to_ward: float = 0.0
    grip: float = 0.0
    exposure: float = 1.0
    """The share of its fire that is for the player."""


class Course(NamedTuple):
    taken: float
    warded: float
    """The damage to the player's ship, and to the ship that it protects."""
    clutch: float
    """The times that an enemy's beam takes hold."""
    beaten: float
    won: float


def _first(time: float, other: float) -> float:
    """The chance that what takes about `time` is over before what takes about `other`."""
    return float(1 / (1 + (time / other) ** _SHARPNESS))


def _sooner(time: float, other: float) -> float:
    return float(time * _first(time, other) ** (1 / _SHARPNESS))


def overwhelmed(mean: float, hull: float) -> float:
    """The chance that damage with this mean comes to `hull` or more."""
    if hull <= 0:
        return 1.0
    if mean <= 0.01:
        return 0.0
    spread = sqrt(_BLOW + 0.12 * mean) / 2
    tail = 0.5 - 0.5 * erf((sqrt(hull + 1.5) - sqrt(mean)) / spread / sqrt(2))
    return min(tail, mean / 4)


def _tempered(lost: float) -> float:
    """The race knows nothing of good cards in a crisis, so a ship is lost less often than it reckons."""
    return lost * (0.6 + 0.4 * lost**6)


class Race:
    """One fight from the player's side, at a moment."""

    def __init__(self, fight: Fight, payoffs: Payoffs) -> None:
        self.fight, self.payoffs = fight, payoffs
        self.ship = ship = fight.player
        friends = [other for other in fight.fighting() if other.side == "player" and other is not ship]
        self.ward = next((friend for friend in friends if behaviour.is_ward(fight, friend)), None)
        foes = fight.foes(ship)
        losses = losses_to(ship, foes) if fight.rules.stations else [None] * len(foes)
        self.foes = [self._size_up(foe, friends, loss) for foe, loss in zip(foes, losses, strict=True)]
        self.foes += [Foe("", *_CONTACT) for _ in fight.contacts]
        self.quarry = fight.goal.ship if any(foe.name == fight.goal.ship for foe in self.foes) else ""
        self.foes.sort(key=lambda foe: (foe.name != self.quarry, -self._urgency(foe)))
        statuses = [other.status for other in fight.ships.values() if other.side == "enemy"]
        self.beaten = len(statuses) - statuses.count("fighting") - statuses.count("gone")
        enough = BEATEN_SHARE if payoffs.half_beaten_wins else 1.0
        self.needed = (
            enough * (len(statuses) + len(fight.contacts)) - len(statuses) + statuses.count("fighting")
        )
        self.spoilt = fight.goal == Goal("destroy") and "gone" in statuses and not payoffs.parted

        begun = 0.5 * fight.turns_begun
        self.rounds = fight.limit - fight.round + 1 - begun
        if fight.parting:
            self.rounds = min(self.rounds, max(0, fight.rules.rounds.parting - fight.round) + 2 - begun)
        self.exits: dict[Plan, float] = {"fight": 0.0}
        if ship.works(ENGINES) and payoffs.fled:
            self.exits["outrun"] = self._time_to_outrun()
        if (
            payoffs.safe_jump_round is not None
            and ship.faults.get(DRIVE) != "ruined"
            and DRIVE in ship.design.systems
        ):
            delay = max(0.0 if ship.works(DRIVE) else 2.0, ship.held - fight.round + 1)
            self.exits["jump"] = max(0.3, payoffs.safe_jump_round - fight.round - begun, delay)
        self.calm = 1 - _spared(ship, fight.foes(ship))

    @staticmethod
    def _urgency(foe: Foe) -> float:
        return (
            (foe.does * foe.exposure + foe.to_ward + 8 * foe.grip + 0.3)
            * foe.suffers
            / (foe.hull + _OVERKILL)
        )

    def _size_up(self, foe: Combatant, friends: list[Combatant], loss: float | None) -> Foe:
        """`loss` is the hull that the enemy takes off the player in a round of a standard fight."""
        fight, ship = self.fight, self.ship
        upper_hand = skill_factor(ship) / skill_factor(foe) if loss is None else 1.0
        ours = pressure(ship, foe) * upper_hand if loss is None else fire_on(ship, foe)
        helped = fsum([pressure(friend, foe) for friend in friends if not behaviour.running(fight, friend)])
        suffers = max(_LEAST_FIRE, ours + _FADING * helped)
        spare = int(behaviour.running(fight, foe))
        marks = [pressure(foe, mark, spare) * suspicion(foe) for mark in (ship, *friends)]
        pull = [rate**2 + 1e-9 for rate in marks]
        does, exposure = marks[0] / upper_hand, pull[0] / fsum(pull)
        if loss is not None:
            # A toll is taken from every ship, so no ally draws it off.
            does, exposure = loss * suspicion(foe) * exposure + _toll(foe, ship) * _FADING, 1.0
        to_ward = 0.0
        if self.ward:
            place = 1 + friends.index(self.ward)
            to_ward = marks[place] * pull[place] / fsum(pull)
        head_start = (_LOCK if foe.name in ship.locks else 0.0) + _SLEEVE * fsum(map(promise, ship.sleeve))
        hull = max(foe.hull / 2, foe.hull - head_start * ours)
        hull += foe.phases_left * (foe.max_hull + 2 * _OVERKILL + _turned_aside(foe) * suffers)
        if fight.goal.kind == "capture" and fight.goal.target == foe.name:
            # It must be worn down to the point of capture, and then caught.
            soft = checks.capturable(ship, foe)
            catch = 1 / max(0.08, grip(ship, foe))
            hull = (0 if soft else max(1, foe.hull - foe.max_hull / 2)) + catch * suffers
        return Foe(foe.name, hull, suffers, does, to_ward, grip(foe, ship), exposure)

    def _time_to_outrun(self) -> float:
        ship, fight = self.ship, self.fight
        pursuer = checks.best_pursuer(fight, ship)
        chance = max(0.02, checks.outrun_contest(ship, pursuer).chance()) if pursuer else 1.0
        step = total = 0.0
        for lead in range(fight.rules.turns.lead_to_escape):
            step = (1 + (1 - chance) * step) / chance
            if lead >= ship.lead:
                total += step
        # The last of those rounds is cut short.
        return total - 0.4 + (ship.held - fight.round + 1 if ship.held else 0)

    def best(self) -> tuple[float, Plan]:
        return max(((self.worth(plan), plan) for plan in self.exits), key=lambda entry: entry[0])

    def course(self, plan: Plan, at: str = "", blow: float = 0.0) -> Course:
        """How the fight goes on a plan, once the enemy `at` has lost `blow` more hull."""
        rounds, leaving = self.rounds, self.exits[plan]
        if plan == "jump":
            rounds = min(rounds, leaving)
        elif plan == "outrun":
            rounds = _sooner(leaving, rounds)
        effort = self.calm if plan == "outrun" else 1.0
        time = taken = warded = clutch = 0.0
        beaten, won = float(self.beaten), 1.0
        for place, foe in enumerate(self.foes):
            hull = foe.hull - blow if foe.name == at else foe.hull
            if hull > 0:
                time += (hull + _OVERKILL) / (foe.suffers * effort * _FADING**0.5)
            alive = _sooner(time + 0.3, rounds) if hull > 0 else 0.0
            if self.quarry and foe.name != self.quarry:
                alive = rounds * (1 - won) + min(alive, rounds) * won * 0.7
            elif self.quarry or place < self.needed:
                won = _first(time, rounds + 0.5)
            keen = alive * _FADING * (0.6 + 0.4 * max(0.0, hull) / foe.hull)
            taken += keen * foe.does * foe.exposure
            warded += keen * foe.to_ward
            clutch += keen * foe.grip
            beaten += _first(time, rounds + 0.5)
        return Course(taken, warded, clutch, beaten, won)

    def worth(self, plan: Plan, hurt: float = 0.0, at: str = "", blow: float = 0.0) -> float:
        """The prospects on a plan, once the player has lost `hurt` more hull and the enemy `at`, `blow`."""
        payoffs, ship, leaving = self.payoffs, self.ship, self.exits[plan]
        taken, warded, clutch, beaten, won = self.course(plan, at, blow)
        hull = ship.hull - hurt
        standard = self.fight.rules.stations is not None
        lost = overwhelmed(taken * (1 + min(_SPIRAL, taken / max(1.0, hull))) if standard else taken, hull)
        if clutch:
            soft = overwhelmed(taken * 0.7, hull - ship.max_hull / 2)
            lost += (1 - lost) * soft * clutch / (1.5 + clutch)
        lost = lost if standard else _tempered(lost)
        away = _first(leaving, self.rounds) if leaving else 0.0
        value = won + (1 - won) * (away * payoffs.fled + (1 - away) * payoffs.parted)
        if self.ward:
            value *= 1 - overwhelmed(warded, self.ward.hull) * (1 - payoffs.ward)
        value *= kept(payoffs, max(1.0, hull - taken) / ship.max_hull) * (1 + payoffs.bounty * beaten)
        return 0.0 if self.spoilt else (1 - lost) * value + lost * payoffs.wrecked


def _turned_aside(foe: Combatant) -> float:
    """The share of the fire that comes to nothing in the first round of each of a boss's sections."""
    return -foe.amount("exposure", frozenset(("new_section",))) / 100 if foe.phases_left else 0.0


def _toll(foe: Combatant, ship: Combatant) -> int:
    """The hull that an enemy's triggers take off a ship in every round, once its hull has run low."""
    triggers = [listener.trigger for listener in foe.design.listeners.get("card", ())]
    actions = [action for trigger in triggers if not trigger.when for action in trigger.do]
    actions = [each for action in actions for each in done_to(ship.hull // 3, action)]
    return sum([each.amount for each in actions if each.kind == "damage" and each.target == "enemies"])


def _spared(ship: Combatant, foes: list[Combatant]) -> float:
    """The share of its fire that a ship gives up at a full run."""
    whole = pressure(ship, foes[0]) if foes else 0.0
    return min(0.95, 1.05 - pressure(ship, foes[0], 1) / whole) if whole else 0.0


def kept(payoffs: Payoffs, share: float) -> float:
    """What is left of the prospects with this share of the hull."""
    return float(1 - payoffs.hull * max(0.0, 1 - share) ** 1.3)


def worth(fight: Fight, payoffs: Payoffs) -> float:
    """The player's prospects in a fight as they see it, over or not."""
    if fight.ending is None:
        return Race(fight, payoffs).best()[0]
    ship, named = fight.player, fight.ships.get(fight.goal.ship)
    if fight.ending in ("destroyed", "captured"):
        return payoffs.wrecked
    fates = [other.status for other in fight.ships.values() if other.side == "enemy"]
    value = {"escaped": payoffs.fled, "jumped": payoffs.fled, "victory": 1.0, "decided": 1.0}.get(
        fight.ending, payoffs.parted
    )
    out = len(fates) - fates.count("fighting")
    if fight.ending == "parted" and payoffs.half_beaten_wins and beaten_enough(out, len(fates)):
        value = 1.0
    if named and named.side == "player":
        value = payoffs.ward if named.status in ("destroyed", "captured") else value
    elif named and fight.goal.kind == "capture" and named.status not in ("captured", "surrendered"):
        value = 0.0
    elif fight.goal == Goal("destroy") and "gone" in fates:
        value = min(value, payoffs.parted)
    beaten = len(fates) - fates.count("fighting") - fates.count("gone") - fates.count("waiting")
    return value * kept(payoffs, ship.hull / ship.max_hull) * (1 + payoffs.bounty * beaten)
