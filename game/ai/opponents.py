"""The ships that the player does not fly. Each decides by its temperament, from its side's view."""

from math import fsum

from game.ai import ace_cards, behaviour
from game.ai.shot_values import promise, trouble
from game.rules.cards import DECK, Card
from game.rules.choice import Choice, Verb
from game.rules.design import ENGINES
from game.rules.fight import availability, checks, orders, temper, what_if
from game.rules.fight.gunnery import hit_chance, line_up, why_not_ready
from game.rules.fight.state import Combatant, Fight
from game.rules.scenario import Goal

# In points of hull taken from an enemy.
_SYSTEM = 2.5
_LIKED_RANGE = 2.0

_BEHIND = {True: 0.45, False: 0.8}
"""What is left of a fixed weapon's worth, and of a turret's, without the advantage."""
_SURE_SHOT = 0.7
"""The chance at which even a bomber does without a lock."""


def choose(fight: Fight) -> Choice:
    """The choice of the ship that is to decide, from its side's view of the fight."""
    ship = fight.actor
    match fight.phase:
        case "speed":
            speed = _speed(fight, ship)
            return Choice(Verb.SPEED, speed if ship.works(ENGINES) and not ship.ambushed else "slow")
        case "card":
            return Choice(Verb.CARD, _card(fight, ship).id)
        case "sleeve":
            return Choice(Verb.SLEEVE, max(ship.playable, key=lambda card: _keeping(ship, card)).id)
        case "move":
            return _move(fight, ship)
        case "act":
            return _act(fight, ship)
        case "emp":
            if ship.design.temperament.grabs and ENGINES in availability.emp_targets(fight):
                return Choice(Verb.DISABLE, ENGINES)
            return orders.default(fight)
        case "choose" | "plan" | "stations":
            return orders.default(fight)


def _speed(fight: Fight, ship: Combatant) -> str:
    if behaviour.running(fight, ship):
        return "full"
    liked = ship.design.temperament.speed
    return "cruise" if liked == "full" and len(ship.crew) <= len(temper.loaded_guns(ship)) else liked


def _card(fight: Fight, ship: Combatant) -> Card:
    foes = fight.foes(ship)
    if not foes:
        return ship.playable[0]
    foe, caution = temper.prey(fight, ship, foes) or foes[0], behaviour.caution(fight, ship)
    if ship.design.temperament.foresight and not foe.card:
        return ace_cards.best_card(fight, ship, foe, caution)
    punch = caution * fsum([gun.weapon.damage.mean for gun in foe.design.guns.values()])
    return max(ship.playable, key=lambda card: _card_worth(fight, ship, card, foe, punch))


def _card_worth(fight: Fight, holder: Combatant, card: Card, foe: Combatant, punch: float) -> float:
    """A quick reckoning of the shots that a card gives, less those that it lets through."""
    ship = what_if.ready_to_fire(holder, card)
    # An enemy plays the better of about two cards.
    ahead = float(ship.initiative > foe.initiative) if foe.card else (card.order / len(DECK)) ** 2
    if foe.card:
        ship = what_if.after_maneuver(ship, foe, won=True)
    deal, pilot = 0.0, ship.pilot
    for gun in ship.design.guns.values():
        if why_not_ready(ship, gun) is None:
            shot = orders.shot_worth(fight, ship, gun, foe, line_up(ship, gun, foe, pilot))
            deal += shot * (ahead + (1 - ahead) * _BEHIND[gun.fixed])
    worth = deal - punch * hit_chance(ship.ac - foe.pilot.dex) * (1 - ahead / 4)
    if deal and ship.range == ship.design.temperament.range:
        worth += _LIKED_RANGE + deal / 2
    worth -= trouble(ship) * (_SYSTEM + deal / 4)
    return worth + _SYSTEM * (len(holder.faults) - len(ship.faults))


def _keeping(ship: Combatant, card: Card) -> float:
    liked = ship.rules.rounds.ranges[card.rank] == ship.design.temperament.range
    return promise(card) + (1 if liked and card.suit != "club" else 0)


def _move(fight: Fight, ship: Combatant) -> Choice:
    if behaviour.running(fight, ship) and availability.why_not_outrun(ship) is None:
        return availability.OUTRUN
    foes = fight.foes(ship)
    foe = temper.prey(fight, ship, foes)
    move = orders.best_attack_move(behaviour.narrowed(fight, ship, foe) if foe else fight, ship)
    if move == availability.HOLD and ship.design.temperament.dogfights:
        foe = foe or foes[0]
        if checks.maneuver_contest(ship, foe).chance() >= 0.4:
            return Choice(Verb.MANEUVER, "", foe.name)
    return move


def _act(fight: Fight, ship: Combatant) -> Choice:
    """The standing orders, or the next of those that the ship's habits put in their place."""
    habits = ship.design.temperament
    if habits.prey == "best" and not (habits.locks or habits.grabs):
        return availability.ORDERS
    foes = fight.foes(ship)
    if not foes or (len(foes) == 1 and not (habits.locks or habits.grabs)):
        return availability.ORDERS
    foe = temper.prey(fight, ship, foes) or foes[0]
    if habits.locks and (scan := _lock_first(ship, foe)):
        return scan
    duel = behaviour.narrowed(fight, ship, foe)
    if habits.grabs and behaviour.can_swallow(fight, ship, foe):
        duel.goal = Goal("capture", foe.name)
        return next(iter(orders.plan(duel, ship)), availability.END)
    return next(iter(orders.plan(duel, ship)), availability.ORDERS)


def _lock_first(ship: Combatant, foe: Combatant) -> Choice | None:
    """A scan as the turn's first action, if there is ordnance aboard that needs the lock."""
    if (
        foe.name in ship.locks
        or ship.fired
        or ship.amount("lock") <= 0
        or availability.why_not_scan(ship, foe)
    ):
        return None
    if len(ship.idle) < len(ship.crew) - (ship.speed == "full"):
        return None
    racks = [gun for gun in temper.loaded_guns(ship) if gun.weapon.family == "ordnance"]
    ready = [gun for gun in racks if why_not_ready(ship, gun) is None]
    if not racks or any(line_up(ship, gun, foe, ship.pilot).chance >= _SURE_SHOT for gun in ready):
        return None
    hands = [member for member in ship.scanners if member.name in ship.idle]
    return Choice(Verb.SCAN, "", foe.name, max(hands, key=lambda member: member.mnd - member.dex).name)
