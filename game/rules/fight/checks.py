"""Every check of a fight but the shot, built once for the roll, the odds and the opponents alike."""

from game.rules.cards import FACES, SUIT
from game.rules.design import ENGINES, Design
from game.rules.dice import Contest, Modifiers, TraitCheck
from game.rules.effects import Stat
from game.rules.fight.state import Combatant, Fight
from game.rules.tables import Club, Rules, Terrain

_NEVER = 10**6


def agility_check(ship: Combatant) -> TraitCheck:
    return ship.trait(ship.agility_die, {})


def piloting_check(fight: Fight, ship: Combatant, agility_passed: bool) -> TraitCheck:
    """The check for initiative. A ship that is still hidden counts for nothing in it."""
    rules, foes = fight.rules.rounds, fight.foes(ship)
    modifiers = {"Agility check": rules.agility_check if agility_passed else -rules.agility_check}
    if foes:
        speed, fastest = ship.velocity, max([foe.velocity for foe in foes])
        if speed >= 2 * fastest:
            modifiers["twice as fast"] = rules.twice_as_fast
        elif speed > fastest:
            modifiers["faster"] = rules.faster
        if fight.terrain == "atmosphere" and all(ship.agility > foe.agility for foe in foes):
            modifiers["better climb"] = rules.better_climb
        for foe in foes:
            if "jinx" in foe.design.index:
                modifiers.update({name: -n for name, n in foe.effects("jinx", foe.tags, {}).items()})
    if fight.terrain in rules.terrain:
        modifiers[fight.terrain] = rules.terrain[fight.terrain]
    if ship.shaken:
        modifiers["shaken"] = rules.shaken
    return _pilot_check(ship, modifiers)


def _pilot_check(ship: Combatant, modifiers: Modifiers) -> TraitCheck:
    pilot = ship.pilot
    return ship.trait(pilot.piloting, ship.effects("piloting", ship.tags, ship.personal(pilot, modifiers)))


def club(ship: Combatant) -> Club | None:
    """The complication that the ship's card brings, if any."""
    if ship.card is None or ship.card.suit != "club" or ship.intent or ship.amount("immune") > 0:
        return None
    return ship.rules.rounds.clubs[ship.card.rank]


def club_check(ship: Combatant, trouble: Club) -> TraitCheck | None:
    """The check that avoids a complication. Nothing avoids a distraction."""
    if trouble.kind == "distraction":
        return None
    modifiers: Modifiers = {trouble.kind: trouble.modifier}
    return _pilot_check(ship, modifiers) if trouble.kind == "disaster" else ship.vigor_check(modifiers)


def club_share() -> float:
    """The chance that a complication which strikes puts any one system offline, where each draws a card."""
    return sum(SUIT[face] == "club" for face in FACES) / len(FACES)


def _flying(ship: Combatant, stat: Stat) -> Modifiers:
    pilot = ship.pilot
    return ship.effects(stat, ship.tags, ship.personal(pilot, {"DEX": pilot.dex, "Agility": ship.agility}))


def maneuver_contest(ship: Combatant, target: Combatant) -> Contest:
    return Contest(_flying(ship, "maneuver"), _flying(target, "maneuver"))


def best_pursuer(fight: Fight, ship: Combatant) -> Combatant | None:
    chasers = [foe for foe in fight.foes(ship) if foe.works(ENGINES)]
    return max(chasers, key=lambda foe: sum(_flying(foe, "outrun").values()), default=None)


def outrun_contest(ship: Combatant, pursuer: Combatant) -> Contest:
    return Contest(_flying(ship, "outrun"), _flying(pursuer, "outrun"))


def beam_contest(ship: Combatant, target: Combatant) -> Contest:
    ours, theirs = (s.effects("beam", s.tags, {"hull": s.hull, "Agility": s.agility}) for s in (ship, target))
    return Contest(ours, theirs)


def fits_in_bay(captor: Design, target: Design, bay: int) -> bool:
    """Whether a ship is small enough for a beam to take, where the bay holds so many sizes more."""
    return target.chassis.size < captor.chassis.size + bay


def wounds_to_capture(ship: Combatant, target: Combatant) -> int:
    """Those that a target with engines needs before a beam can take it; more than it can have, if none do."""
    if target.phases_left or not fits_in_bay(ship.design, target.design, ship.amount("bay")):
        return _NEVER
    return ship.amount("softening")


def capturable(ship: Combatant, target: Combatant) -> bool:
    """Whether a beam that wins its contest takes the target, and does not just hold it."""
    wounds = wounds_to_capture(ship, target)
    return wounds != _NEVER and (target.wounds >= wounds or not target.works(ENGINES))


def scan_difficulty(fight: Fight, target: Combatant) -> int:
    return scan_needed(fight.rules, fight.terrain, target.agility, hidden=target.hidden)


def scan_needed(rules: Rules, terrain: Terrain, agility: int, *, hidden: bool) -> int:
    cover = rules.turns.hiding.get(terrain, 0) if hidden else 0
    return rules.turns.scan_difficulty + agility + cover


def sweep_difficulty(fight: Fight, ship: Combatant) -> int | None:
    """What a scan needs to find the easiest hidden enemy; None if there is none."""
    return min(fight.contacts or [scan_difficulty(fight, s) for s in fight.lurkers(ship)], default=None)


def scan_target(fight: Fight, ship: Combatant, target: str) -> int:
    """What a ship's scan must reach: of the enemy named or, with no name, of a sweep."""
    return scan_difficulty(fight, fight.ships[target]) if target else sweep_difficulty(fight, ship) or 0
