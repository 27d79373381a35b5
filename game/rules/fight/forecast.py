"""The odds and consequences of each choice in a fight, worked out from what the chooser knows."""

from dataclasses import dataclass, replace
from math import fsum

from game.rules.cards import DECK, Card
from game.rules.choice import Choice
from game.rules.dice import Modifiers
from game.rules.effects import Effect
from game.rules.fight import actions, checks, hands, orders
from game.rules.fight.gunnery import line_up, volley_harm, why_not_bearing, why_not_ready
from game.rules.fight.rounds import set_speed
from game.rules.fight.state import Combatant, Fight
from game.rules.tables import Dice, Range, Speed

_SAMPLE_CARDS = DECK[::5]
"""An even spread of ranks and suits, for guessing at a card that is face down."""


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
    """Like `deal`, the damage expected this round if every ship holds steady and fires what it can.

    Each enemy is reckoned apart, and as if no complication struck and no hit broke a system.
    """
    guessed: bool
    """Whether `take` rests on an unscanned loadout or an unseen card."""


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


@dataclass(frozen=True)
class Threat:
    """What one ship can do to another this round, as the cards lie."""

    damage: float
    guns: tuple[str, ...]
    reason: str | None
    """Why it has no shot."""


FightOdds = SpeedOdds | CardOdds | ContestOdds | ShotOdds | CheckOdds | OrdersOdds


def odds(fight: Fight, choice: Choice) -> FightOdds | None:
    """For a choice that is open, or a card that the pilot may not play. None where nothing is rolled."""
    ship = fight.actor
    verb, what, target, who = choice
    match verb:
        case "speed":
            return speed_odds(
                fight, ship, next(speed for speed in fight.rules.rounds.speeds if speed == what)
            )
        case "card":
            return card_odds(fight, ship, what)
        case "maneuver":
            contest = checks.maneuver_contest(ship, fight.ships[target])
            return ContestOdds(contest.chance(), target, contest.ours, contest.theirs)
        case "outrun":
            if pursuer := checks.best_pursuer(fight, ship):
                contest = checks.outrun_contest(ship, pursuer)
                return ContestOdds(contest.chance(), pursuer.name, contest.ours, contest.theirs)
            return ContestOdds(1.0, None, {}, {})
        case "fire":
            return shot_odds(ship, what, fight.ships[target], who)
        case "repair":
            check = ship.repair_check(ship.design.roster[who], what)
            return CheckOdds(check.chance(), check.die, 4, check.modifiers)
        case "scan":
            member = ship.design.roster[who]
            needed = (
                checks.scan_difficulty(fight, fight.ships[target])
                if target
                else checks.sweep_difficulty(fight, ship)
            )
            return CheckOdds(
                orders.scan_chance(fight, ship, target, member), 20, needed or 0, ship.scan_bonus(member)
            )
        case "disable" if fight.rules.turns.emp_resisted_rounds:
            check = fight.ships[ship.aim].vigor_check({})
            return CheckOdds(1 - check.chance(), check.die, 4, check.modifiers)
        case "orders":
            plan = orders.plan(fight, ship)
            return OrdersOdds(tuple(plan), fsum(_dealt(ship, plan, foe) for foe in fight.foes(ship)))
    return None


def _dealt(ship: Combatant, plan: list[Choice], foe: Combatant) -> float:
    guns, roster = ship.design.guns, ship.design.roster
    fire = [order for order in plan if order.verb == "fire" and order.target == foe.name]
    return volley_harm([line_up(ship, guns[order.what], foe, roster[order.who]) for order in fire], foe)


def speed_odds(fight: Fight, ship: Combatant, speed: Speed) -> SpeedOdds:
    ship = ship.copy()
    set_speed(ship, speed)
    agility = checks.agility_check(ship).chance()
    good, bad = (checks.piloting_check(fight, ship, passed) for passed in (True, False))
    success, *raises = (agility * good.chance(n) + (1 - agility) * bad.chance(n) for n in range(4))
    modifiers = {name: n for name, n in good.modifiers.items() if name != "Agility check"}
    snapfire = speed != "slow" and any(gun.weapon.snapfire for gun in ship.design.guns.values())
    hands_free = len(actions.slot_actions(ship))
    return SpeedOdds(
        ship.velocity, agility, success, tuple(raises), good.die, modifiers, hands_free, snapfire
    )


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


def threat(ship: Combatant, target: Combatant) -> Threat:
    """The best shots of a ship that has played its card, all at one target."""
    names = ship.idle or actions.slot_actions(ship)
    gunners = sorted((ship.design.roster[name] for name in names), key=lambda member: -member.dex)
    if not gunners or not ship.design.guns:
        return Threat(0.0, (), "no_crew" if ship.design.guns else "unarmed")
    shots, reason = [], None
    for gun in ship.design.guns.values():
        if why := why_not_ready(ship, gun) or why_not_bearing(ship, gun, target):
            reason = reason or why
        else:
            shot = line_up(ship, gun, target, gunners[0])
            shots.append((shot.harm()[0], gun.system, shot))
    shots.sort(key=lambda entry: -entry[0])
    manned = zip(shots, gunners, strict=False)
    volley = [replace(shot, needed=shot.needed + gunners[0].dex - hand.dex) for (_, _, shot), hand in manned]
    return Threat(
        volley_harm(volley, target), tuple([system for _, system, _ in shots]), None if shots else reason
    )


def playing(ship: Combatant, card: Card) -> Combatant:
    """A copy of a ship as it would be on playing this card, before its turn starts."""
    ship = ship.copy()
    hands.adopt(ship, card)
    return ship


def at_its_turn(ship: Combatant) -> Combatant:
    """A copy of a ship as it would start its turn, if no complication strikes."""
    ship = ship.copy()
    actions.ready(ship)
    return ship


def exchange(ship: Combatant, foe: Combatant, *, begun: bool = False) -> tuple[Threat, Threat]:
    """Our threat and theirs, for two ships that have played their cards. `begun` says that our turn has.

    What a card brings as a turn starts comes too late for the fire of a ship that acts sooner. Whoever acts
    second may return that fire.
    """
    leads = ship.initiative > foe.initiative
    first, second = (ship, foe) if leads else (foe, ship)
    if not (begun and leads):
        first = at_its_turn(first)
    opening = threat(first, second)
    second = second.copy() if begun and not leads else at_its_turn(second)
    if opening.guns:
        second.attackers += (first.name,)
    reply = threat(second, first)
    return (opening, reply) if leads else (reply, opening)


def card_odds(fight: Fight, holder: Combatant, card: Card) -> CardOdds:
    played, foes = playing(holder, card), fight.foes(holder)
    ship = at_its_turn(played)
    deal = take = 0.0
    silenced: list[str] = []
    guns: dict[str, None] = {}
    for foe in foes:
        guesses = [foe] if foe.card else [playing(foe, other) for other in _SAMPLE_CARDS]
        exchanges = [exchange(played, guess) for guess in guesses]
        deal = max(deal, fsum([ours.damage for ours, _ in exchanges]) / len(guesses))
        take += fsum([theirs.damage for _, theirs in exchanges]) / len(guesses)
        guns.update(dict.fromkeys(system for ours, _ in exchanges for system in ours.guns))
        if not any(theirs.guns for _, theirs in exchanges):
            silenced.append(foe.name)
    trouble = checks.club(ship)
    check = checks.club_check(ship, trouble) if trouble else None
    return CardOdds(
        range=ship.range,
        to_hit=fight.rules.turns.range_to_hit.get(ship.range, 0),
        ac=ship.ac,
        before=tuple(foe.name for foe in foes if foe.card and ship.has_advantage(foe)),
        after=tuple(foe.name for foe in foes if foe.card and not ship.has_advantage(foe)),
        unknown=tuple(foe.name for foe in foes if not foe.card),
        silenced=tuple(silenced),
        guns=tuple(guns),
        effects=_set_off(holder, ship),
        restores=tuple(system for system in holder.faults if system not in ship.faults),
        complication=trouble.kind if trouble else None,
        trouble=1 - check.chance() if check else float(trouble is not None),
        deal=deal,
        take=take,
        guessed=any(not (foe.scanned and foe.card) for foe in foes),
    )


def _set_off(before: Combatant, after: Combatant) -> tuple[Effect, ...]:
    every = [
        effect
        for index in (after.rules.index, after.design.index)
        for group in index.values()
        for effect in group
    ]
    return tuple(effect for effect in every if effect.when <= after.tags and not effect.when <= before.tags)
