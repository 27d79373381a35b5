"""What one ship does to another in an average round, from the core's odds over a spread of cards."""

from dataclasses import dataclass
from functools import lru_cache
from math import exp, fsum
from typing import Generic, TypeVar

from game.ai.classic_prices import edge
from game.ai.stopping import checkpoint
from game.rules.cards import Card
from game.rules.design import SHIELDS, Design, Gun
from game.rules.fight import checks, what_if
from game.rules.fight.boosts import Boost, want_of
from game.rules.fight.crewing import assign, best_first
from game.rules.fight.gunnery import Shot, hit_chance, line_up, why_not_bearing, why_not_ready
from game.rules.fight.state import Combatant
from game.rules.fight.temper import loaded_guns
from game.rules.parts import Crew
from game.rules.tables import Rules

T = TypeVar("T")

_ROUNDS = (
    ("AS", "QH"), ("KH", "9S"), ("QC", "6H"), ("JS", "10D"),
    ("QD", "KC"), ("9H", "AD"), ("10S", "JH"), ("6D", "8C"),
)  # fmt: skip
"""The attacker's card and the target's, about as they are played: higher than dealt, and short of clubs."""
_UNCOUNTED = 0.3
_VETERAN = 0.12
"""What that spread misses: this share of a ship's talents, and a veteran's choice of cards."""
_MOST_SKILL = 2.0
"""The most that this comes to, as a logarithm. A file may give a ship any number of talents."""
_USUAL_WORTH, _USUAL_INTENT = 6, 7
"""In a standard fight, what the player's card at a gun adds to hit, and what an intent does."""
_MANNED, _UNANSWERED = 1.0, 0.33
"""The share of such rounds in which one of the player's guns fires, and in which another ship's does."""
_VOLLEY = 18
"""The damage of a usual round's hits, against which shields are weighed."""
_SHIELD_STATION = 3
"""What the cards laid at the player's shields add to them, over all rounds."""
_PULSE = 4.0
_GRAB = 12.0
"""In points of hull: a system disabled, and a beam that takes hold of a smaller ship."""


@dataclass(frozen=True)
class Rate:
    """One weapon against one ship, a round, with the crew's best gunner."""

    bare: float
    shielded: float
    """The damage without the target's shields, and with them fresh."""
    per_point: float
    """The share that a point less to hit takes off."""
    grab: float
    """For a beam, the chance that it takes hold."""


class Same(Generic[T]):
    """A key that stands for one object. A design is too deep to hash at every step."""

    def __init__(self, rules: Rules, thing: T) -> None:
        self.rules, self.thing = rules, thing

    def __hash__(self) -> int:
        return id(self.thing)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.thing is self.thing and other.rules is self.rules


def fresh(rules: Rules, design: Design, *, flown: bool = False) -> Combatant:
    """An unharmed ship, cruising in open space. `flown` is for the player's own."""
    ship = Combatant(design.name, rules, design, design.chassis.hull, status="fighting")
    ship.tags = frozenset(("open", "cruise", "veteran") if design.veteran else ("open", "cruise"))
    if flown and rules.stations:
        ship.tags |= {"stations"}
    return ship


@lru_cache(maxsize=256)
def _dealt(key: Same[Design], seat: int, flown: bool) -> list[Combatant]:
    ship = fresh(key.rules, key.thing, flown=flown)
    ship.name = str(seat)
    return [what_if.ready_to_fire(ship, Card(cards[seat])) for cards in _ROUNDS]


def _in_standard_fight(
    ship: Combatant, gun: Gun, target: Combatant, gunner: Crew, number: int
) -> tuple[Shot, float, float]:
    """A usual shot, the share of rounds in which it is fired, and the share that shields let through."""
    shields = target.design.shields
    if "stations" in ship.tags:
        gives = want_of(ship, gun.system).gives if number % 2 else ()
        shot = line_up(ship, gun, target, gunner, Boost(_USUAL_WORTH, gives))
        fires, stopped = _MANNED, shields / (shields + _VOLLEY)
    else:
        shot = line_up(ship, gun, target, gunner, Boost(_USUAL_INTENT))
        fires, stopped = (
            _UNANSWERED,
            (_SHIELD_STATION + shields) / (shields + 2 * _VOLLEY) if shields else 0.0,
        )
    return shot, fires, 1.0 if shot.pierces else 1 - stopped


@lru_cache(maxsize=2048)
def _rates(attacker: Same[Design], defender: Same[Design], flown: tuple[bool, bool]) -> dict[str, Rate]:
    gunner = max(attacker.thing.crew, key=lambda member: member.dex)
    rates = {}
    for system, gun in attacker.thing.guns.items():
        checkpoint()
        bare = shielded = hits = fewer = grab = 0.0
        spread = zip(_dealt(attacker, 0, flown[0]), _dealt(defender, 1, flown[1]), strict=True)
        for number, (dealt, target) in enumerate(spread):
            ship, share = dealt, 1 / len(_ROUNDS)
            if why_not_ready(ship, gun):
                continue
            if why_not_bearing(ship, gun, target):
                ship = what_if.after_maneuver(ship, target, won=True)
                share *= checks.maneuver_contest(ship, target).chance()
            if ship.rules.stations:
                shot, fires, through = _in_standard_fight(ship, gun, target, gunner, number)
                share *= fires
            else:
                shot, through = line_up(ship, gun, target, gunner), None
            hits += share * shot.chance
            fewer += share * hit_chance(shot.needed + 1)
            if gun.weapon.family == "beam":
                grab += share * shot.chance * checks.beam_contest(ship, target).chance()
            bare += share * shot.chance * shot.dice.mean
            shielded += share * (
                shot.harm()[0] if through is None else shot.chance * shot.dice.mean * through
            )
        if not gun.weapon.damage.count:
            larger = attacker.thing.chassis.size > defender.thing.chassis.size
            bare = shielded = hits * _PULSE * gun.weapon.disables + grab * _GRAB * larger
        rates[system] = Rate(bare, shielded, 1 - fewer / hits if hits else 0.0, grab)
    return rates


def rates(ship: Combatant, target: Combatant) -> dict[str, Rate]:
    rules, flown = ship.rules, ("stations" in ship.tags, "stations" in target.tags)
    if rules.stations:
        # An intent's passing bonuses say nothing of the rounds to come.
        return _rates(Same(rules, ship.design.altered()), Same(rules, target.design.altered()), flown)
    return _rates(Same(rules, ship.design), Same(rules, target.design), flown)


def gun_rates(ship: Combatant, target: Combatant, spare: int = 0) -> dict[str, float]:
    """The damage a round of each weapon that has a gunner, the best first, with `spare` fewer hands."""
    table, full = rates(ship, target), target.design.shields
    # Shields that strain are, on average, weaker than they stand.
    cover = min(1.0, max(0, target.shielding - target.amount("strain") / 2) / full) if full else 0.0
    if ship.rules.stations:
        cover = float(target.has_working(SHIELDS))
    loaded = {gun.system for gun in loaded_guns(ship)}
    guns = []
    for system, rate in table.items():
        damage = rate.bare + (rate.shielded - rate.bare) * cover
        guns.append((damage if system in loaded else damage * _return(ship, system), system))
    guns.sort(reverse=True)
    hands = best_first(ship, ship.crew, by_dex=True)
    return {
        system: damage * (1 - table[system].per_point) ** (hands[0].dex - hand.dex)
        for (damage, system), hand in assign(guns, hands[: max(0, len(hands) - spare)])
    }


def _return(ship: Combatant, system: str) -> float:
    """The share of the coming rounds in which a weapon that is out will be back."""
    if system in ship.disabled or ship.ammo(system) == 0:
        return 0.0
    return {"offline": 0.6, "damaged": 0.35, "ruined": 0.0}[ship.faults[system]]


@lru_cache(maxsize=256)
def _skill_factor(key: Same[Design]) -> float:
    talents = max(-_MOST_SKILL, min(_MOST_SKILL, _UNCOUNTED * edge(key.thing)))
    return exp(talents + _VETERAN * key.thing.veteran)


def skill_factor(ship: Combatant) -> float:
    """What good play multiplies a ship's fire by in the classic fight, and divides its enemy's by."""
    return _skill_factor(Same(ship.rules, ship.design))


def pressure(ship: Combatant, target: Combatant, spare: int = 0) -> float:
    """The hull that a ship takes off another in an average round."""
    return fsum(gun_rates(ship, target, spare).values())


def grip(ship: Combatant, target: Combatant) -> float:
    """The chance, a round, that a ship's beam takes hold of one that fits in its bay."""
    if ship.design.chassis.size <= target.design.chassis.size:
        return 0.0
    table = rates(ship, target)
    return max([rate.grab for system, rate in table.items() if ship.works(system)], default=0.0)


def unseen_guns(ship: Combatant) -> int:
    """How many more weapons than are known an enemy has the hands for, if it has not been scanned."""
    return 0 if ship.scanned else max(0, min(3, len(ship.design.crew) - len(ship.design.guns)))


def suspicion(ship: Combatant) -> float:
    """The factor by which an enemy's firepower is likely to exceed what is known of it."""
    return 1 + 0.5 * unseen_guns(ship) / max(1, len(ship.design.guns))
