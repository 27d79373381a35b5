"""Whether a weapon can fire, and all that goes into a shot. The roll and the odds both read `Shot`."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import fsum

from game.rules.design import Gun
from game.rules.dice import Modifiers, totals
from game.rules.effects import Tags
from game.rules.fight.boosts import NO_BOOST, Boost
from game.rules.fight.crewing import gunner_bonus
from game.rules.fight.state import Combatant
from game.rules.parts import Crew
from game.rules.tables import RANGES, Dice

_BAND = {band: place for place, band in enumerate(RANGES)}
_MOST_DICE, _MOST_PIPS = 40, 400
"""Further dice take a shot no higher than so many, or than can show so much together."""
_WHOLE, _MOST_FACTOR = 10_000, 100
"""Multipliers are reckoned in so many parts, and come to no more than so many times together."""
CRITICAL = frozenset(("natural_20",))


def why_not_loaded(ship: Combatant, gun: Gun) -> str | None:
    """Why a weapon cannot fire at any range."""
    system = gun.system
    if system in ship.faults:
        return ship.faults[system]
    if system in ship.disabled:
        return "disabled"
    if system in ship.fired:
        return "fired"
    if gun.weapon.ammo and ship.ammo(system) == 0:
        return "no_ammo"
    return None


def why_not_ready(ship: Combatant, gun: Gun) -> str | None:
    """Why a weapon cannot fire at anything now."""
    if reason := why_not_loaded(ship, gun):
        return reason
    if ship.range == "out":
        return "out_of_range"
    if _BAND[ship.range] > _BAND[gun.weapon.range] + gun.weapon.snapfire:
        return "too_far"
    return None


def why_not_bearing(ship: Combatant, gun: Gun, target: Combatant) -> str | None:
    """Why a ready weapon cannot fire at this target."""
    if ship.has_advantage(target):
        return None
    if gun.fixed and ship.amount("gimbal") <= 0:
        return "needs_advantage"
    if target.name in ship.attackers or ship.amount("traverse") > 0:
        return None
    return "not_fired_on"


@lru_cache(maxsize=8192)
def _damage_odds(count: int, sides: int, plus: int, hull: int) -> tuple[float, float]:
    """The hull that the dice take off on average, and their chance of taking it all."""
    sums = totals(count, sides).items()
    mean = fsum(p * min(hull, max(0, total + plus)) for total, p in sums)
    return mean, fsum(p for total, p in sums if total + plus >= hull)


def dealt(total: int, halved: bool) -> int:
    """The damage that dice do before shields, from their total."""
    return max(0, (total + 1) // 2 if halved else total)


def hit_chance(needed: int) -> float:
    """For a shot that needs this on the d20. A 20 always hits and a 1 always misses."""
    return 0.95 if needed <= 2 else 0.05 if needed >= 20 else (21 - needed) / 20


@dataclass(slots=True)
class DamageSum:
    """What makes a shot's dice of its weapon's, each term under the name of its source."""

    weapon: Dice
    dice: Modifiers
    damage: Modifiers
    percents: Modifiers
    """These come last, and multiply each other."""


def _most_dice(sides: int) -> int:
    return min(_MOST_DICE, _MOST_PIPS // sides)


def multiplied(count: int, sides: int, plus: int, percents: Modifiers) -> tuple[int, int]:
    """Return the dice and the bonus of a multiplied shot. What makes no whole die joins the bonus."""
    factor = _WHOLE
    for percent in percents.values():
        factor = min(_MOST_FACTOR * _WHOLE, factor * max(0, 100 + percent) // 100)
    dice = max(1, min(_most_dice(sides), count * factor // _WHOLE))
    doubled = 2 * plus * factor + (count * factor - dice * _WHOLE) * (sides + 1)
    return dice, (doubled + _WHOLE) // (2 * _WHOLE)


@dataclass(slots=True)
class Shot:
    modifiers: Modifiers
    defence: Modifiers
    needed: int
    """The least face of the d20 that reaches the AC."""
    count: int
    sides: int
    plus: int
    shields: int
    """What the shields take off an ordinary hit, and below, off a natural 20."""
    critical_shields: int
    hull: int
    halved: bool = False
    """Whether it goes for one system, and so does half of what its dice show."""
    pierces: bool = False
    """Whether an ordinary hit passes through shields, in a standard fight."""
    terms: DamageSum | None = None
    """None if nothing adds to the weapon's own dice."""

    @property
    def dice(self) -> Dice:
        return Dice(self.count, self.sides, self.plus)

    @property
    def chance(self) -> float:
        return hit_chance(self.needed)

    def hits(self, face: int) -> bool:
        return face == 20 or (face > 1 and face >= self.needed)

    def harm(self, edge: int = 0) -> tuple[float, float]:
        """The hull that the shot takes on average and its chance to kill, with `edge` more to hit."""
        if not self.count:
            return 0.0, 0.0
        chance = hit_chance(self.needed - edge)
        mean, kill = _damage_odds(self.count, self.sides, self.plus - self.shields, self.hull)
        if self.critical_shields == self.shields:
            return chance * mean, chance * kill
        best, sure = _damage_odds(self.count, self.sides, self.plus - self.critical_shields, self.hull)
        return (chance - 0.05) * mean + 0.05 * best, (chance - 0.05) * kill + 0.05 * sure


def volley_harm(shots: list[Shot], target: Combatant) -> float:
    """The hull that shots in a row take on average. Each hit strains the shields for those that follow."""
    strain = max(0, target.amount("strain")) if target.shielding else 0
    harm, losses = [], {0: 1.0}
    for fresh in shots:
        after: dict[int, float] = {}
        for lost, chance in losses.items():
            shields, critical = max(0, fresh.shields - lost), max(0, fresh.critical_shields - lost)
            shot = replace(fresh, shields=shields, critical_shields=critical) if lost else fresh
            harm.append(chance * shot.harm()[0])
            strains = (shot.chance if critical else shot.chance - 0.05) if strain and shields else 0.0
            after[lost] = after.get(lost, 0.0) + chance * (1 - strains)
            if strains:
                after[lost + strain] = after.get(lost + strain, 0.0) + chance * strains
        losses = after
    return min(fsum(harm), float(target.hull))


def shot_tags(ship: Combatant, gun: Gun, target: Combatant, boost: Boost = NO_BOOST, aim: str = "") -> Tags:
    tags = ["advantage" if ship.has_advantage(target) else "disadvantage"]
    if aim:
        tags.append("aimed")
    if target.name in ship.locks:
        tags.append("locked")
    if target.name in ship.attackers:
        tags.append("revenge")
    if target.wounds:
        tags.append("target_wounded")
    if "wounded" not in target.tags:
        tags.append("target_fresh")
    elif "half_hull" in target.tags:
        tags.append("target_half")
    if target.foiled == "jammed":
        tags.append("target_jammed")
    if larger := target.design.chassis.size - ship.design.chassis.size:
        tags.append("target_larger" if larger > 0 else "target_smaller")
    return ship.tags.union(gun.tags, boost.tags, tags)


def line_up(
    ship: Combatant, gun: Gun, target: Combatant, gunner: Crew, boost: Boost = NO_BOOST, aim: str = ""
) -> Shot:
    """The shot that a ready weapon that bears would take, with its station's card and at any one system."""
    rules, weapon, stations = ship.rules.turns, gun.weapon, ship.rules.stations
    modifiers = gunner_bonus(ship, gunner)
    modifiers["weapon"] = weapon.to_hit
    modifiers["range"] = rules.range_to_hit[ship.range]
    if not ship.has_advantage(target):
        modifiers["no advantage"] = rules.no_advantage
    if weapon.snapfire and ship.range != "short" and ship.pace != "slow":
        modifiers["snapfire"] = rules.snapfire
    if ship.distraction:
        modifiers["distraction"] = ship.distraction
    if ship.fumbled:
        modifiers["lost maneuver"] = rules.maneuver
    if target.evading == ship.name:
        modifiers["outmaneuvered"] = stations.evasion if stations else rules.maneuver
    if target.name in ship.locks:
        modifiers["lock"] = ship.amount("lock")

    count, plus, pierces, halved = weapon.damage.count, weapon.damage.plus, False, False
    shields = critical_shields = target.shielding if count else 0
    dice: Modifiers = {}
    damage: Modifiers = {}
    percents: Modifiers = {}
    if ship.rules.effects or ship.design.index or stations:
        tags = shot_tags(ship, gun, target, boost, aim)
        ship.effects("hit", tags, modifiers)
        if count:
            boost.given("damage", ship.effects("damage", tags, damage))
            boost.given("multiplier", ship.effects("multiplier", tags, percents))
        if stations:
            boost.added("hit", modifiers)
            if aim and count:
                modifiers["aimed"], halved = stations.aimed + ship.amount("aim", tags), True
            if count:
                target.effects("exposure", target.tags, percents)
                boost.given("dice", ship.effects("dice", tags, dice))
                count = max(1, min(_most_dice(weapon.damage.sides), count + sum(dice.values())))
            pierces = ship.amount("pierce", tags) + boost.amount("pierce") > 0
        if shields and (pierces or ship.amount("pierce", tags | CRITICAL) > 0):
            critical_shields = 0
            if pierces or ship.amount("pierce", tags) > 0:
                shields = 0
    if gun.fixed and count:
        damage["fixed"] = damage.get("fixed", 0) + count * rules.fixed_damage
    plus += sum(damage.values())
    if percents:
        count, plus = multiplied(count, weapon.damage.sides, plus, percents)
    terms = DamageSum(weapon.damage, dice, damage, percents) if dice or damage or percents else None

    defence = target.defence()
    if weapon.disables and rules.emp_ignores_armor:
        del defence["armor"]
    needed = sum(defence.values()) - sum(modifiers.values())
    return Shot(
        modifiers, defence, needed, count, weapon.damage.sides, plus, shields, critical_shields, target.hull,
        halved, pierces, terms,
    )  # fmt: skip
