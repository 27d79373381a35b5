"""What each station of a ship does in a round against a panel, with one card or another."""

from game.ai.drill.panel import Panel
from game.rules.cards import Card
from game.rules.choice import Verb
from game.rules.design import ENGINES, SENSORS, Gun
from game.rules.dice import d20_chance
from game.rules.fight import checks, stations, turns
from game.rules.fight.boosts import NO_BOOST, Boost, boost, reads_target, want_of
from game.rules.fight.gunnery import line_up, why_not_bearing
from game.rules.fight.plan import DAMAGE_CONTROL, Job
from game.rules.fight.state import Combatant
from game.rules.fight.stations import Work
from game.rules.parts import Crew

USUAL = Boost(4)
"""The card that every other is compared with."""
SUPPORT = (SENSORS, ENGINES, DAMAGE_CONTROL)
WORST_FOE = 0.5
"""The share of a round's danger that comes from the enemy which is picked out for an answer."""
_PULSED = 0.75
"""The share of that enemy's fire that an EMP hit saves, with the rounds to come."""
_LOCKED = 0.06
"""What a point of a lock adds to the ship's fire."""
_WELDED = 0.03
"""The share of the damage taken that a point of a weld's worth gives back."""
_TAKEN = 0.5
"""The share of its hull that a ship has left when it is captured."""
_USUAL_AC = 18
_SHOTS = 9
"""The shots that a weapon is asked for between two ports."""


def gun_yield(panel: Panel, ship: Combatant, gun: Gun, gunner: Crew, card: Boost) -> tuple[float, float]:
    """Return what a shot does, and its chance to hit.

    That is the hull that it takes, less what is wasted on a kill, or for an EMP the share of the enemy's
    fire that it saves.
    """
    target, weapon = panel.target[ship.design.chassis.size], gun.weapon
    if why_not_bearing(ship, gun, target):
        return 0.0, 0.0
    shot = line_up(ship, gun, target, gunner, card)
    chance = panel.hit[sum(shot.modifiers.values()), "armor" not in shot.defence]
    if shot.count:
        damage = shot.harm()[0] / shot.chance
        done = damage * panel.hull / (panel.hull + damage / 2)
    elif weapon.disables:
        pulses = max(0, weapon.disables + ship.amount("pulse") + card.amount("pulse"))
        done = WORST_FOE * (1 - (1 - _PULSED) ** pulses)
    else:
        done = _capture(panel, ship, card) * _TAKEN * panel.hull
    if (shots := ship.ammo(gun.system)) and turns.uses_ammo(ship, gun, target, card):
        done *= min(1.0, 0.45 + 0.5 * shots / _SHOTS)
    return chance * done, chance


def _capture(panel: Panel, ship: Combatant, card: Boost) -> float:
    """Return the chance that a beam's hit takes its target."""
    smaller = [foe for foe in panel.foes if checks.fits_in_bay(ship.design, foe.design, ship.amount("bay"))]
    if not smaller:
        return 0.0
    foe = smaller[len(smaller) // 2]
    soft = max(0.0, 1 - checks.wounds_to_capture(ship, foe) / (ship.rules.ships.most_wounds + 1))
    return len(smaller) / len(panel.foes) * soft * turns.grab_contest(ship, foe, card).chance()


def shield_yield(panel: Panel, ship: Combatant, card: Boost) -> float:
    """Return the share of the damage that a hand at the shields saves."""
    return 1 - panel.through(stations.own_shields(ship, card)) / panel.through(
        stations.own_shields(ship, None)
    )


def support_yield(panel: Panel, ship: Combatant, station: str, card: Boost) -> float:
    """Return the share of the damage that a support station saves, or of the ship's fire that it adds."""
    target = panel.target[ship.design.chassis.size]
    if station == DAMAGE_CONTROL:
        return min(WORST_FOE, _WELDED * card.worth) if card.amount("weld") > 0 else 0.0
    if station == ENGINES:
        work = Work(Job(Verb.MANEUVER, "", target.name), ship.pilot, card)
        rules = ship.rules.stations.evasion if ship.rules.stations else ship.rules.turns.maneuver
        whole, evaded = (panel.incoming[ac, 1, -1][0] for ac in (_USUAL_AC, _USUAL_AC - rules))
        chance = 1.0 if stations.is_sure(work) else stations.contest(ship, work, target).chance()
        return chance * WORST_FOE * (1 - evaded / whole) if whole else 0.0
    work = Work(Job(Verb.SCAN, "", target.name), ship.pilot, card)
    if stations.jams(work):
        return WORST_FOE
    needed = checks.scan_difficulty(panel.races[0], target) - sum(stations.scan_bonus(ship, work).values())
    return d20_chance(needed) * min(WORST_FOE, _LOCKED * max(0, ship.amount("lock")))


def boosts_of(panel: Panel, ship: Combatant, station: str, card: Card | None) -> list[tuple[float, Boost]]:
    """Return what a card may do at a station, with the chance of each: the target's card may decide."""
    if card is None or not ship.rules.stations:
        return [(1.0, NO_BOOST)]
    want = want_of(ship, station)
    unmet = boost(ship, station, card, None)
    if not (want.match and reads_target(want)):
        return [(1.0, unmet)]
    target = panel.target[ship.design.chassis.size].copy()
    target.card = Card("2" + card.face[-1] if card.suit != "joker" else "2S")
    chance = panel.matched[want.match, card.face]
    return [(chance, boost(ship, station, card, target)), (1 - chance, unmet)]
