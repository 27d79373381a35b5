"""One enemy as the expert sizes it up: its fire, its hull, and what its intent will cost later on."""

from math import fsum

from game.rules.abilities import Action, ActionKind
from game.rules.fight import intents, temper
from game.rules.fight.state import Combatant, Fight

GETS_THROUGH = 0.35
"""The share of its guns' dice that an enemy takes off the player in an average round, answers allowed for."""
NO_DICE = 7.0
"""The dice that a weapon which does no damage counts as."""
OVERKILL = 4.0
_UNANSWERED = 0.55
"""The share of next round's known attack that will not be answered."""
_ACTIONS: dict[ActionKind, float] = {
    "draw": 0.0, "discard": 2.0, "mark": 1.0, "rank": 0.3, "damage": 0.0, "mend": 0.4, "restore": 1.5,
    "recharge": 0.0, "fire": 4.0, "gain": 3.0, "lose": 1.5, "plant": 2.5, "break": 4.0, "call": 11.0,
    "redraw": 0.5, "dig": 0.0, "copy": 0.0, "jam": 0.0, "repair": 2.0, "climb": 0.0, "grow": 0.0,
}  # fmt: skip
"""What each point of an action of an enemy's intent costs the player later on."""


def gun_dice(ship: Combatant, hands: int) -> float:
    """The average dice of as many of a ship's guns as it has hands for. One that is out counts for less."""
    loaded = {gun.system for gun in temper.loaded_guns(ship)}
    means = [
        (gun.weapon.damage.mean or NO_DICE)
        * (1.0 if system in loaded else 0.0 if ship.ammo(system) == 0 else 0.6)
        for system, gun in ship.design.guns.items()
    ]
    return fsum(sorted(means, reverse=True)[:hands])


class Foe:
    """One enemy in the race, and what it is worth to harm it."""

    def __init__(self, fight: Fight, ship: Combatant) -> None:
        self.ship, self.name, intent = ship, ship.name, ship.intent
        self.leaving = intent is not None and (intent.leaves or bool(intent.then and intent.then.leaves))
        self.threat = 0.0 if self.leaving else GETS_THROUGH * gun_dice(ship, len(ship.crew)) + 1
        self.hull = ship.hull + ship.phases_left * (ship.max_hull + 2 * OVERKILL) + OVERKILL
        self.point = self.kill = self.capture = 0.0
        """A point of its hull, its end, and its capture over and above that."""
        self.menace = fsum(map(self._cost, intent.do)) + 3.0 * intent.repairs if intent else 0.0
        """What its intent costs the player later on, if it is carried out; below, what its follow-up adds."""
        self.charge = max(0.0, _UNANSWERED * self._follow_up(fight) - self.threat / 2)

    @staticmethod
    def _cost(action: Action) -> float:
        many = 1.5 if action.target in ("allies", "enemies") and action.kind == "gain" else 1.0
        return _ACTIONS[action.kind] * abs(action.amount) * many

    def _follow_up(self, fight: Fight) -> float:
        then = self.ship.intent.then if self.ship.intent else None
        shots = [
            shot.chance * (shot.dice.mean or NO_DICE) for _, shot in intents.sequel_shots(fight, self.ship)
        ]
        return fsum([*shots, *map(self._cost, then.do)]) if then else 0.0
