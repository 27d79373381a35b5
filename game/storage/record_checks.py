"""What must hold between the fields of a stored record, so that the rules can play a stranger's file.

Each function returns what is wrong, as the end of a sentence about the record, or None.
"""

from typing import get_args

from game import limits
from game.rules.cards import RANKS
from game.rules.choice import Verb
from game.rules.design import Design
from game.rules.fight.plan import DAMAGE_CONTROL, HELM, SLEEVE, Job, Plan
from game.rules.fight.state import Combatant, Fight
from game.rules.intent import Intent, Suit
from game.rules.parts import Weapon
from game.rules.station_rules import WANTING, StationRules
from game.rules.tables import Dice, Leap, RoundRules, TravelRules, TurnRules
from game.storage.kinds import CHECKS

_TARGETED = (Verb.FIRE, Verb.MANEUVER)
_JOBS = (*_TARGETED, Verb.SHIELD, Verb.SCAN, Verb.OUTRUN, Verb.REPAIR)


def _dice(record: object) -> str | None:
    """Hold the dice of content to a scenario's limits. Cards may take those of a shot past them."""
    for dice in (value for value in vars(record).values() if isinstance(value, Dice)):
        if (pips := dice.count * dice.sides) > limits.DICE_TOTAL:
            return f"has {pips:,} pips, and the limit is {limits.DICE_TOTAL:,}"
        if dice.count > limits.DICE or abs(dice.plus) > limits.BONUS:
            return f"has more than {limits.DICE} dice, or adds more than {limits.BONUS} to them"
    return None


def _station_rules(rules: StationRules) -> str | None:
    suits = {suit for intent in rules.intents for suit in intent.suits}
    tables = (rules.worths, (*RANKS, "joker")), (rules.wants, WANTING), (suits, get_args(Suit))
    missing = [row for table, rows in tables for row in rows if row not in table]
    return f"has no row for {missing[0]}" if missing else None


def _intent(intent: Intent) -> str | None:
    return "has a follow-up with one of its own" if intent.then and intent.then.then else None


def _design(design: Design) -> str | None:
    return "has a reserve with one of its own" if design.reserve and design.reserve.reserve else None


def _job(job: Job) -> str | None:
    return (
        None
        if job.verb in _JOBS and (job.target or job.verb not in _TARGETED)
        else "is none that a station does"
    )


def _plan(plan: Plan) -> str | None:
    placed = [card.id for card in plan.laid + plan.sleeve]
    if len(set(placed)) < len(placed) or len({job.station for job in plan.jobs}) < len(plan.jobs):
        return "uses a card or a station twice"
    return None


def _combatant(ship: Combatant) -> str | None:
    if ship.stage >= max(1, len(ship.design.phases)):
        return "is in a phase that it lacks"
    fired = [job.what for job in ship.plan.jobs if job.verb is Verb.FIRE] if ship.plan else []
    if any(system not in ship.design.guns for system in (*ship.volley, *fired)):
        return "is to fire a weapon that it lacks"
    return None


def _fight(fight: Fight) -> str | None:
    phase, (player, *others) = fight.resume or fight.phase, fight.ships.values()
    if not fight.rules.stations:
        staffed = any(ship.plan or ship.intent or ship.rules.stations for ship in fight.ships.values())
        return "has plans without the rules for them" if staffed or phase in ("plan", "stations") else None
    if phase in ("card", "sleeve", "emp") or (fight.phase == "speed" and fight.queue and not fight.ending):
        return "is in a phase that its rules lack"
    if player.intent or any(ship.plan for ship in others) or not (player.plan or phase == "speed"):
        return "has a plan or an intent on the wrong ship"
    for ship in fight.ships.values():
        cards = ship.deck + ship.discards + ship.stack + ship.hand + ship.sleeve + ship.laid
        if not (ship.rules.stations and ship.design.deck and (cards or ship.card)):
            return "has a ship without cards"
    if {HELM, SLEEVE, DAMAGE_CONTROL} & player.design.guns.keys():
        return "has a weapon with the name of another station"
    return (
        _laid_plan(fight, player, player.plan)
        if player.plan and phase != "speed" and not fight.ending
        else None
    )


def _laid_plan(fight: Fight, ship: Combatant, plan: Plan) -> str | None:
    if fight.turns_begun:
        held, foes = ship.laid + ((ship.card,) if ship.card else ()), list(fight.ships.values())
        cards = plan.laid
    else:
        held, foes, cards = ship.hand + ship.sleeve, fight.foes(ship), plan.laid + plan.sleeve
    if any(card not in held for card in cards):
        return "has a plan with a card that is not held"
    if not {job.target for job in plan.jobs} <= {"", *(foe.name for foe in foes)}:
        return "has a plan against a ship that is not there"
    return None


def add_checks() -> None:
    CHECKS.update(dict.fromkeys((Weapon, RoundRules, TurnRules, TravelRules, Leap), _dice))
    CHECKS.update({StationRules: _station_rules, Intent: _intent, Design: _design})
    CHECKS.update({Job: _job, Plan: _plan, Combatant: _combatant, Fight: _fight})
