"""The guesses that a forecast makes for a card that is face down, and for a ship that hides."""

from dataclasses import replace

from game.rules.cards import Card
from game.rules.design import Design
from game.rules.fight import intents, stations, temper
from game.rules.fight.joining import combatant
from game.rules.fight.state import Combatant, Fight
from game.rules.intent import ALL_GUNS, Intent
from game.rules.parts import Fitting
from game.rules.ship import Ship

UNSEEN = "\0"
"""Begins the name of a stand-in for a ship that hides."""
_WORST_CARD = Card("RJ")


def with_stand_ins(seen: Fight) -> Fight:
    """Return a copy of a view in which every unseen card is the highest, and fires all at the player.

    No range, and no hit short of the last, stops such an intent.
    """
    fight, rules = seen.copy(), seen.rules.stations
    assert rules
    like = next(iter(fight.foes(fight.player)), fight.player).design
    for number in range(len(fight.contacts)):
        crew = tuple([replace(member, talents=()) for member in like.crew[:1]])
        name, design = f"{UNSEEN}{number}", Design("", like.chassis, (), crew)
        lurker = combatant(Ship(name, fight.rules, design, like.chassis.hull), name, "enemy")
        lurker.status, lurker.hidden, lurker.face_down = "fighting", True, True
        fight.ships[name] = lurker
    for ship in fight.fighting():
        if ship.face_down:
            usual = next(intent for intent in rules.intents if "spade" in intent.suits)
            _arm(ship)
            foiled = ship.foiled
            intents.set_intent(fight, ship, _WORST_CARD, Intent(usual.name, (), (ALL_GUNS,), usual.effects))
            ship.target, ship.barrier = fight.player.name, stations.own_shields(ship, None)
            ship.foiled = foiled
    return fight


def _arm(ship: Combatant) -> None:
    """Credit an unscanned ship with the usual weapon of its chassis, if none that is known can take hull."""
    if not (ship.scanned or any(gun.weapon.damage.count for gun in temper.loaded_guns(ship))):
        design = ship.design
        guess = replace(design.chassis.presumed, name=f"unseen {design.chassis.presumed.name}")
        ship.design = replace(design, fittings=(*design.fittings, Fitting(guess, presumed=True)))
