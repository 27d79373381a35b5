"""The expert in a fight. The race says what hull is worth on each side, and the core's odds do the rest."""

from math import fsum

from game.ai import behaviour
from game.ai.classic_prices import edge
from game.ai.damage_race import Race
from game.ai.fight_payoffs import Payoffs
from game.ai.firepower import gun_rates, suspicion
from game.ai.shot_values import promise, strike, trouble, volley
from game.rules.cards import Card
from game.rules.choice import Choice, Verb
from game.rules.design import DRIVE, ENGINES, SHIELDS
from game.rules.fight import availability, checks, orders, what_if
from game.rules.fight.damage import working_systems
from game.rules.fight.forecast import speed_odds
from game.rules.fight.hands import held_cards
from game.rules.fight.state import Combatant, Fight
from game.rules.record import Record
from game.rules.tables import Speed

_GUESSES = (Card("KD"), Card("10H"), Card("6S"))
"""Stand-ins for a card that is face down."""

# Each as a share of what a whole round's fire, given and taken, is worth.
_SLEEVE = 0.22
_CHOICE = 0.26
"""For each further card to choose from."""
_THEIR_CHOICE = 0.12
_SPARE_HAND = 0.09

_SNAPFIRE = 0.17
"""The share that flying slow adds to ordnance."""
_EVADED = 0.22
"""The share that a won maneuver takes off an enemy's fire."""
_OUTAGE = 1.6
"""Rounds for which a system that goes offline is missed."""


class FightExpert:
    """The worth of each choice at one prompt of a fight, in prospects."""

    def __init__(self, fight: Fight, payoffs: Payoffs) -> None:
        self.fight, self.ship, self.foes = fight, fight.player, fight.foes(fight.player)
        self.race = race = Race(fight, payoffs)
        base, self.plan = race.best()
        dent = min(6.0, self.ship.hull - 0.5)
        self.own = max(1e-6, (base - race.worth(self.plan, dent)) / dent)
        """What a point of the ship's own hull is worth and, below, one of each enemy's."""
        self.theirs = {}
        self.seen = {foe.name: foe for foe in race.foes if foe.name}
        for foe in self.seen.values():
            blow = min(foe.hull, max(4.0, foe.suffers))
            gain = (race.worth(self.plan, 0, foe.name, blow) - base) / blow
            self.theirs[foe.name] = max(gain, self.own * 0.08)
        self.mark = max(
            self.foes, key=lambda f: self.theirs[f.name] * self.seen[f.name].suffers, default=None
        )
        self.guns: dict[str, float] = {}
        """What a round of each manned weapon is worth."""
        if self.mark:
            rates = gun_rates(self.ship, self.mark)
            self.guns = {system: rate * self.theirs[self.mark.name] for system, rate in rates.items()}
        self.incoming = self.own * fsum([foe.does * foe.exposure for foe in race.foes])
        self.round = fsum(self.guns.values()) + self.incoming
        self.later = min(1.0, max(0.0, race.rounds - 1))

    def choose(self) -> Choice:
        fight, ship = self.fight, self.ship
        match fight.phase:
            case "speed":
                speeds = [s for s in fight.rules.rounds.speeds if availability.why_not_speed(ship, s) is None]
                return Choice(Verb.SPEED, max(speeds, key=self.speed))
            case "card":
                return Choice(Verb.CARD, max(ship.playable, key=self.card).id)
            case "sleeve":
                return Choice(Verb.SLEEVE, max(ship.playable, key=self.promise).id)
            case "move":
                return self.move()
            case "act":
                return self.act()
            case "emp":
                return self.pulse()
            case "choose" | "plan" | "stations":
                return self.pick()

    def speed(self, speed: Speed) -> float:
        ship, trial = what_if.at_speed(self.ship, speed), Record.copy(self.fight)
        trial.ships = {**trial.ships, ship.name: ship}
        worth = self.round * (_CHOICE * _options(trial, ship) + edge(ship.design, speed) / 3)
        for foe in self.foes:
            worth -= self.round * _THEIR_CHOICE * _options(trial, foe) / len(self.foes)
        if speed == "slow":
            guns = ship.design.guns
            worth += _SNAPFIRE * fsum([w for system, w in self.guns.items() if guns[system].weapon.snapfire])
        elif speed == "full":
            if self.plan == "outrun":
                return worth + 10
            hands = len(ship.crew) + ship.amount("actions")
            if hands > len(self.guns):
                worth -= self.round * _SPARE_HAND / (hands - len(self.guns)) ** 2
            else:
                worth -= min(self.guns.values(), default=0.0)
        return worth

    def promise(self, card: Card) -> float:
        return promise(card) + edge(self.ship.design, card.suit)

    def pick(self) -> Choice:
        """The most promising card to mark, and the least to give up or to change."""
        marking = self.fight.pending[0].action.kind == "mark"
        return Choice(Verb.CHOOSE, (max if marking else min)(held_cards(self.ship), key=self.promise).id)

    def card(self, card: Card) -> float:
        fight, holder = self.fight, self.ship
        ship = what_if.ready_to_fire(holder, card)
        mended = what_if.at_its_turn(what_if.playing(holder, card))
        taken, gains = 0.0, [0.0]
        for foe in self.foes:
            guesses = [foe.copy()] if foe.card else [what_if.ready_to_fire(foe, guess) for guess in _GUESSES]
            gain = 0.0
            for other in guesses:
                ahead = ship.initiative > other.initiative
                ship.attackers, other.attackers = ((), (ship.name,)) if ahead else ((foe.name,), ())
                ours = strike(fight, ship, other)
                theirs = strike(fight, other, mended if ahead else ship) * self.seen[foe.name].exposure
                theirs *= suspicion(foe)
                taken += theirs * self.own / len(guesses)
                # What is shot first may not shoot back.
                silenced = min(0.85, ours / (foe.hull + 12)) if ahead else 0.0
                gain += (self._dealt(foe, ours) + silenced * theirs * self.own) / len(guesses)
            gains.append(gain)
        worth = max(gains) - taken
        if risk := trouble(ship):
            systems = working_systems(ship)
            worth -= risk * fsum([self._system(system) for system in systems]) / max(1, len(systems))
        worth += fsum([self._system(system) for system in holder.faults if system not in ship.faults]) / 2
        worth += self.own * (mended.hull - ship.hull)
        worth += self.own * 0.5 * self.later * min(ship.design.shields, ship.strain - mended.strain)
        if holder.amount("sleeve") > 0 and (left := [c for c in holder.playable if c != card]):
            worth += self.round * _SLEEVE * self.later * max(map(self.promise, left))
        return worth

    def _dealt(self, foe: Combatant, damage: float) -> float:
        """What damage to an enemy is worth. More than it can take goes to the next, if there is one."""
        needed = min(damage, foe.hull + 10)
        others = [worth for name, worth in self.theirs.items() if name != foe.name]
        return needed * self.theirs[foe.name] + (damage - needed) * max(others, default=0.0) * 0.7

    def _system(self, system: str) -> float:
        """What it costs to have a system go offline. Bringing it back takes a hand."""
        cost = self.guns.get(system, 0.0) * _OUTAGE
        if system == SHIELDS:
            cost = self.incoming * min(0.8, self.ship.shielding / 7) * _OUTAGE
        elif system == ENGINES:
            cost = self.round * (1.0 if self.plan == "outrun" else 0.35)
        elif system == DRIVE and self.plan == "jump":
            cost = self.incoming
        return cost + self.round * _SPARE_HAND

    def _best_volley(self, ship: Combatant) -> float:
        return max([self._dealt(foe, volley(self.fight, ship, foe)) for foe in self.foes])

    def move(self) -> Choice:
        fight, ship = self.fight, self.ship
        if self.plan == "outrun" and availability.why_not_outrun(ship) is None:
            return availability.OUTRUN
        best, most = availability.HOLD, self._best_volley(ship)
        lost, steady = self._best_volley(what_if.after_maneuver(ship, self.foes[0], won=False)), most
        for foe in self.foes:
            trial = what_if.after_maneuver(ship, foe, won=True)
            won = (
                steady
                if ship.has_advantage(foe)
                else max(steady, self._dealt(foe, volley(fight, trial, foe)))
            )
            seen = self.seen[foe.name]
            coming = 0.4 * self.later * seen.does + (0.0 if foe.acted else strike(fight, foe, ship))
            spared = _EVADED * coming * seen.exposure * self.own
            if foe is self.mark:
                spared *= 1 - min(0.8, seen.suffers / (foe.hull + 6))
            chance = checks.maneuver_contest(ship, foe).chance()
            if (worth := chance * (won + spared) + (1 - chance) * lost) > most:
                best, most = Choice(Verb.MANEUVER, "", foe.name), worth
        return best

    def act(self) -> Choice:
        """The standing orders, unless they would spend a shot on an enemy that matters less."""
        fight, ship = self.fight, self.ship
        if len(self.foes) < 2:
            return availability.ORDERS
        foe = max(self.foes, key=lambda foe: self.theirs[foe.name] * volley(fight, ship, foe))
        plan = orders.plan(behaviour.narrowed(fight, ship, foe), ship)
        if not any(order.verb == Verb.FIRE for order in plan) or plan == orders.plan(fight, ship):
            return availability.ORDERS
        return plan[0]

    def pulse(self) -> Choice:
        """Engines for a capture, a getaway or the surrender of a disarmed ship; otherwise its best gun."""
        fight, systems = self.fight, availability.emp_targets(self.fight)
        foe = fight.ships[self.ship.aim]
        rates = {s: rate for s, rate in gun_rates(foe, self.ship).items() if s in systems}
        if ENGINES in systems and (
            self.plan == "outrun" or not rates or behaviour.can_swallow(fight, self.ship, foe)
        ):
            return Choice(Verb.DISABLE, ENGINES)
        return Choice(Verb.DISABLE, max(rates, key=rates.__getitem__) if rates else systems[0])


def _options(fight: Fight, ship: Combatant) -> float:
    """About how much choice of cards a ship can expect, each further card counting for less."""
    odds = speed_odds(fight, ship, ship.speed)
    return odds.success + 0.45 * odds.raises[0] + 0.3 * odds.raises[1]
