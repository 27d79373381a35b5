"""What two ships can do to each other in one round, once each has a card."""

from math import fsum

from game.ai.stopping import checkpoint
from game.rules.cards import DECK, Card
from game.rules.design import ENGINES
from game.rules.fight import checks
from game.rules.fight.crewing import assign, free_hands
from game.rules.fight.gunnery import line_up, why_not_bearing, why_not_ready
from game.rules.fight.orders import shot_worth
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.what_if import after_maneuver

_SUIT_PROMISE = {"joker": 0.6, "spade": 0.3, "heart": 0.25, "diamond": 0.05, "club": -0.2}
_FUMBLED = 0.8
"""About what a lost maneuver leaves of a volley."""


def promise(card: Card) -> float:
    """How good a card is likely to be in some later round, from about 0 to 1.6."""
    return card.order / len(DECK) + _SUIT_PROMISE[card.suit]


def volley(fight: Fight, ship: Combatant, target: Combatant) -> float:
    """What a ship's manned weapons are worth against one target, in points of its hull."""
    checkpoint()
    guns = [
        gun
        for gun in ship.design.guns.values()
        if not (why_not_ready(ship, gun) or why_not_bearing(ship, gun, target))
    ]
    if not guns:
        return 0.0
    guns.sort(key=lambda gun: -gun.weapon.weight)
    manned = assign(guns, free_hands(ship, by_dex=True))
    return fsum(
        [shot_worth(fight, ship, gun, target, line_up(ship, gun, target, hand)) for gun, hand in manned]
    )


def strike(fight: Fight, ship: Combatant, target: Combatant) -> float:
    """The volley, with a maneuver first if the ship is behind and that helps."""
    if ship.range == "out":
        return 0.0
    steady = volley(fight, ship, target)
    if ship.has_advantage(target) or not ship.works(ENGINES):
        return steady
    if steady and not any(gun.fixed for gun in ship.design.guns.values()):
        return steady
    ship = after_maneuver(ship, target, won=True)
    chance = checks.maneuver_contest(ship, target).chance()
    return max(steady, chance * volley(fight, ship, target) + (1 - chance) * _FUMBLED * steady)


def trouble(ship: Combatant) -> float:
    """The chance that a ship's card costs it a system."""
    club = checks.club(ship)
    check = checks.club_check(ship, club) if club else None
    return 1 - check.chance() if check else 0.0
