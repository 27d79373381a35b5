"""What the player's ship really does and suffers in a round of a standard fight, going by its drill.

The ship is drilled once, against sparring partners. Each enemy is then compared with those.
"""

from dataclasses import replace
from functools import lru_cache
from math import exp, fsum
from typing import NamedTuple

from game.ai.drill.panel import SQUAD, Panel
from game.ai.firepower import Same, fresh, pressure
from game.ai.foe_threat import gun_dice
from game.ai.ship_strength import StrengthScale
from game.rules.abilities import Talent
from game.rules.design import SHIELDS, Design
from game.rules.effects import Effect
from game.rules.fight.state import Combatant
from game.rules.parts import Chassis, Crew, Fitting, Part, Weapon
from game.rules.tables import Dice, Rules

_UNSEEN = Talent("unseen intents", (Effect("hit", 3),))
"""What the intents of a ship that has not been scanned are taken to have over the rules' usual ones."""
_SPARRING = Talent("sparring", (Effect("hit", 6), Effect("damage", 2)))
_GUN = Part("sparring gun", "weapon", weapon=Weapon("laser", 2, "long", Dice(2, 8)))
_PARTNERS = tuple(
    Design(
        "",
        Chassis("", size, hull, agility, 1, 5, 1, 6, _GUN),
        (Fitting(_GUN),),
        (Crew("", 6),),
        traits=(_SPARRING,),
    )
    for size, hull, agility in ((2, 24, 7), (3, 32, 6), (4, 44, 5))
)
_STANDS = ((0, 0, 10), (1, 1, 7), (3, 2, 3))
"""The AC added, the range band and the place in the order of a high, a middling and a low helm card."""
_UNSHIELDED = 0.3
"""The share of the shields' work that other answers cannot take over."""
_LOSS, _POWER = 0.28, 1.5
"""The expert's hull lost a round is `_LOSS` of the drill's at `_USUAL_HARM`, and grows by this power of it.

A hand has only so many answers, so a little danger is mostly stopped and a lot mostly is not.
"""
_USUAL_HARM = 6.0
_LEAST_GUARD = 0.18
"""The least share of a real squad's fire that gets through. A strong ship stops nearly all of a partner's."""


class _Form(NamedTuple):
    fire: float
    """The drill's fire, as a multiple of that which the ship's guns are rated at."""
    guard: float
    """The drill's damage taken, as a share of that which is aimed at the ship."""
    ac: int
    shields: int


@lru_cache(maxsize=4)
def _sparring(key: Same[Rules]) -> StrengthScale:
    return StrengthScale(key.rules, _PARTNERS)


def _aimed(panel: Panel, ac: int) -> float:
    """Return the damage that one of a panel's ships does in a round, if nothing answers it."""
    damage = [blow for more, band, rank in _STANDS for blow in panel.incoming[ac + more, band, rank]]
    return fsum(damage) / len(_STANDS) / SQUAD


@lru_cache(maxsize=32)
def _form(key: Same[Design]) -> _Form:
    rules, scale = key.rules, _sparring(Same(key.rules, key.rules))
    ship, (fire, harm, bonus) = fresh(rules, key.thing, flown=True), scale.average_round(key.thing)
    rated = fsum([pressure(ship, fresh(rules, partner)) for partner in _PARTNERS]) / len(_PARTNERS)
    luck = exp(max(-1.0, min(1.0, bonus)) / 2)
    guard = max(_LEAST_GUARD, harm / luck / SQUAD / _aimed(scale.panel, ship.ac))
    return _Form(fire * luck / max(1.0, rated), guard, ship.ac, key.thing.shields)


@lru_cache(maxsize=256)
def _panel(key: Same[Design], known: bool) -> Panel:
    design = key.thing
    return Panel(key.rules, [design if known else replace(design, traits=(*design.traits, _UNSEEN))])


def fire_on(ship: Combatant, foe: Combatant) -> float:
    """Return the hull that the player's ship takes off an enemy in a round, with the guns that it has."""
    return pressure(ship, foe) * _form(Same(ship.rules, ship.design.altered())).fire


def usual_fire(ship: Combatant) -> float:
    """Return the hull that the player's ship takes off a usual enemy in a round."""
    return fire_on(ship, fresh(ship.rules, _PARTNERS[1]))


def losses_to(ship: Combatant, foes: list[Combatant]) -> list[float]:
    """Return the hull that each enemy takes off the player's ship in a round while they are all there."""
    form, harms = _form(Same(ship.rules, ship.design.altered())), []
    for foe in foes:
        design = foe.design.altered()
        panel = _panel(Same(ship.rules, design), foe.scanned)
        harm = form.guard * _aimed(panel, form.ac)
        if form.shields and not ship.works(SHIELDS):
            harm /= 1 - _UNSHIELDED * (1 - panel.through(2 * form.shields))
        if (foe.faults or foe.disabled or foe.spent) and design.guns:
            hands = len(design.crew)
            harm *= gun_dice(foe, hands) / gun_dice(fresh(ship.rules, design), hands)
        harms.append(harm)
    share = min(1.0, _LOSS * (fsum(harms) / _USUAL_HARM) ** (_POWER - 1))
    return [harm * share for harm in harms]
