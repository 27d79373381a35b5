"""The odds of each choice in a fight, worked out from what the chooser knows.

The chance of a single check or shot is exact. What a whole turn or round deals and takes is an estimate.
"""

from dataclasses import dataclass, replace

from game.rules.cards import Card
from game.rules.choice import Choice, Verb
from game.rules.dice import SUCCESS, Modifiers
from game.rules.effects import Effect
from game.rules.fight import checks, orders, preview, what_if
from game.rules.fight.crewing import slot_actions
from game.rules.fight.gunnery import line_up
from game.rules.fight.state import Combatant, Fight
from game.rules.parts import Crew
from game.rules.ship import Ship
from game.rules.tables import Dice, Range, Speed


@dataclass(frozen=True)
class SpeedOdds:
    speed: int
    agility: float
    """The chance of passing the Agility check, which the chances below allow for."""
    success: float
    raises: tuple[float, ...]
    """The chances of at least one, two and three raises."""
    die: int
    modifiers: Modifiers
    """On the Piloting check, but for the Agility check."""
    actions: int
    snapfire: bool
    """Whether the ship has a weapon that this speed makes harder to aim."""


@dataclass(frozen=True)
class CardOdds:
    range: Range
    to_hit: int
    ac: int
    before: tuple[str, ...]
    """The enemies that it gives advantage over; below, those that it gives it to."""
    after: tuple[str, ...]
    unknown: tuple[str, ...]
    """Enemies whose cards cannot be seen."""
    silenced: tuple[str, ...]
    """Enemies that, as far as is known, can fire nothing at this ship unless they win a maneuver."""
    guns: tuple[str, ...]
    """The weapons that could fire without a maneuver."""
    effects: tuple[Effect, ...]
    """The rules and talents that the card sets off."""
    restores: tuple[str, ...]
    complication: str | None
    trouble: float
    """The chance that the complication strikes."""
    deal: float
    take: float
    """Like `deal`, the damage expected this round in a preview, whose assumptions `preview.py` states."""
    guessed: bool
    """Whether `take` rests on an unscanned loadout or an unseen card, or on sampled rounds."""
    triggers: dict[str, float]
    """By name, the chance that each talent or part of this ship, or of an enemy, is set off this round."""


@dataclass(frozen=True)
class ContestOdds:
    chance: float
    against: str | None
    modifiers: Modifiers
    opposing: Modifiers


@dataclass(frozen=True)
class ShotOdds:
    hit: float
    kill: float
    damage: float
    """Expected, misses counted."""
    dice: Dice
    shields: int
    modifiers: Modifiers
    defence: Modifiers
    grab: float | None
    """For a beam, the chance of both the hit and the contest."""
    captures: bool
    lasting: float | None
    """For an EMP, the chance that a system stays out for the full time."""


@dataclass(frozen=True)
class CheckOdds:
    chance: float
    die: int
    difficulty: int
    modifiers: Modifiers


@dataclass(frozen=True)
class OrdersOdds:
    orders: tuple[Choice, ...]
    damage: float


def speed_odds(fight: Fight, ship: Combatant, speed: Speed) -> SpeedOdds:
    ship = what_if.at_speed(ship, speed)
    agility = checks.agility_check(ship).chance()
    good, bad = (checks.piloting_check(fight, ship, passed) for passed in (True, False))
    success, *raises = (agility * good.chance(n) + (1 - agility) * bad.chance(n) for n in range(4))
    modifiers = {name: n for name, n in good.modifiers.items() if name != "Agility check"}
    snapfire = speed != "slow" and any(gun.weapon.snapfire for gun in ship.design.guns.values())
    hands = len(slot_actions(ship))
    return SpeedOdds(ship.velocity, agility, success, tuple(raises), good.die, modifiers, hands, snapfire)


def repair_odds(ship: Ship, member: Crew, system: str) -> CheckOdds:
    check = ship.repair_check(member, system)
    return CheckOdds(check.chance(), check.die, SUCCESS, check.modifiers)


def shot_odds(ship: Combatant, system: str, target: Combatant, who: str) -> ShotOdds:
    gun = ship.design.guns[system]
    shot = line_up(ship, gun, target, ship.design.roster[who])
    damage, kill = shot.harm()
    grab = shot.chance * checks.beam_contest(ship, target).chance() if gun.weapon.family == "beam" else None
    captures = grab is not None and checks.capturable(ship, target)
    lasting = None
    if gun.weapon.disables:
        lasting = 1 - target.vigor_check({}).chance() if ship.rules.turns.emp_resisted_rounds else 1.0
    return ShotOdds(
        shot.chance,
        kill,
        damage,
        shot.dice,
        shot.shields,
        shot.modifiers,
        shot.defence,
        grab,
        captures,
        lasting,
    )


def orders_odds(fight: Fight, ship: Combatant) -> OrdersOdds:
    """The crew's orders, and what the turn deals once those on repairs and scans are spoken for."""
    plan, gunners = orders.plan(fight, ship), ship.copy()
    gunners.idle = tuple([order.who for order in plan if order.verb == Verb.FIRE])
    return OrdersOdds(tuple(plan), preview.rest_of_turn(fight, gunners).damage)


def card_odds(fight: Fight, holder: Combatant, card: Card) -> CardOdds:
    played, foes = what_if.playing(holder, card), fight.foes(holder)
    ship, ahead = what_if.at_its_turn(played), preview.rest_of_round(fight, played)
    trouble = checks.club(ship)
    check = checks.club_check(ship, trouble) if trouble else None
    return CardOdds(
        range=ship.range,
        to_hit=fight.rules.turns.range_to_hit.get(ship.range, 0),
        ac=ship.ac,
        before=tuple(foe.name for foe in foes if foe.card and ship.has_advantage(foe)),
        after=tuple(foe.name for foe in foes if foe.card and not ship.has_advantage(foe)),
        unknown=tuple(foe.name for foe in foes if not foe.card),
        silenced=tuple(name for name, threat in ahead.enemies.items() if threat.reason),
        guns=ahead.own.guns,
        effects=_set_off(holder, ship),
        restores=tuple(system for system in holder.faults if system not in ship.faults),
        complication=trouble.kind if trouble else None,
        trouble=1 - check.chance() if check else float(trouble is not None),
        deal=ahead.own.damage,
        take=ahead.take,
        guessed=ahead.sampled or any(not (foe.scanned and foe.card) for foe in foes),
        triggers=ahead.triggers,
    )


def _set_off(before: Combatant, after: Combatant) -> tuple[Effect, ...]:
    """The effects that hold for a ship on its card, and did not before."""

    def holding(ship: Combatant) -> list[Effect]:
        groups = (*ship.rules.index.values(), *ship.design.index.values())
        held = [effect for group in groups for effect in group if effect.when <= ship.tags]
        return [
            replace(effect, amount=ship.scaled(effect), per=None, every=1) if effect.per else effect
            for effect in held
            if not effect.per or ship.scaled(effect)
        ]

    had = holding(before)
    return tuple(effect for effect in holding(after) if effect not in had)
