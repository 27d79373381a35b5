"""Rates a design against a sector's enemies, as a sum of the logarithms of firepower and endurance."""

from dataclasses import replace
from functools import lru_cache
from math import fsum, log, tanh
from statistics import fmean

from game.ai.ability_values import edge, extra
from game.ai.firepower import Same, fresh, pressure, rates
from game.rules.design import Design, Gun
from game.rules.game_state import Game
from game.rules.parts import Crew, Fitting
from game.rules.run.campaign import Campaign
from game.rules.run.pursuit import campaign_of, run_of
from game.rules.tables import Rules

_GUNNER = Crew("gunner", dex=7)
_FIREPOWER, _ENDURANCE = 0.8, 1.0
"""The weights of firepower and endurance. Endurance has more, since a run is lost by dying."""
_EMP_WEIGHT = 1.5
"""The factor on an EMP's rated damage. Most enemies have one gun, so it does more than the race shows."""
_SUPPORT = 0.8
"""The most that weapons which do no damage can add to those that do."""
_USUAL_HIT = 12
"""The damage of a usual hit. A lighter one gains more from what is added to every hit."""
_SPARE_HANDS = (0.0, 0.3, 0.42)
"""The gain from none, one and more of the crew without a gun, who can shield, jam, repair and fly fast."""
_SPARE_GUN = 0.15
_MAGAZINE = 7
"""The shots that last from one port to the next."""
_PILOTING = 0.025
_AGILITY = 0.02
_SENSORS = 0.014
_REPAIR = 0.004


class StrengthScale:
    """Rates designs against the enemies of a sector and the next, and remembers each part's rating."""

    def __init__(self, rules: Rules, campaign: Campaign, leg: int) -> None:
        squads = [
            squad for stage in campaign.stages[leg : leg + 2] for sector in stage for squad in sector.squads
        ]
        names = dict.fromkeys(name for squad in squads for name in squad.ships + squad.hidden)
        self.rules, self.enemies = rules, [campaign.ships[name] for name in names]
        self._guns: dict[tuple[str, str, str], tuple[float, float]] = {}
        self._incoming: dict[tuple[str, int, int, int, int], float] = {}

    def gun(self, design: Design, gun: Gun) -> tuple[float, float]:
        """Return a weapon's damage a round, and the share of it that hangs on each point of DEX."""
        key = (design.chassis.name, gun.fitting.part.name, gun.fitting.mount)
        if key not in self._guns:
            probe = Design("probe", design.chassis, (gun.fitting,), (_GUNNER,), veteran=True)
            ship = fresh(self.rules, probe, flown=True)
            damage = fmean(pressure(ship, fresh(self.rules, enemy)) for enemy in self.enemies)
            slope = fmean(
                r.per_point for e in self.enemies for r in rates(ship, fresh(self.rules, e)).values()
            )
            if shots := ship.ammo(gun.fitting.part.name):
                damage *= min(1.0, 0.5 + 0.4 * shots / _MAGAZINE)
            self._guns[key] = damage * (_EMP_WEIGHT if gun.weapon.disables else 1), slope
        return self._guns[key]

    def incoming(self, design: Design) -> float:
        key = (design.chassis.name, design.armor, design.plates, design.shields, design.agility)
        if key not in self._incoming:
            plain = tuple(Fitting(replace(f.part, effects=())) for f in design.fittings if not f.part.weapon)
            ship = fresh(
                self.rules, Design("probe", design.chassis, plain, (_GUNNER,), veteran=True), flown=True
            )
            self._incoming[key] = fmean(pressure(fresh(self.rules, enemy), ship) for enemy in self.enemies)
        return self._incoming[key]

    def firepower(self, design: Design) -> float:
        """Return the damage of a round, with the best number of guns crewed and the rest at other work."""
        bonus, guns = extra(design, "damage"), []
        for gun in design.guns.values():
            damage, slope = self.gun(design, gun)
            if blow := gun.weapon.damage.mean:
                damage *= (1 + bonus / blow) / (1 + bonus / _USUAL_HIT)
            guns.append((damage, slope, bool(blow)))
        guns.sort(reverse=True)
        # Whatever else is aboard, something has to do the damage.
        main = next((gun for gun in guns if gun[2]), None)
        guns.sort(key=lambda gun: gun is not main)
        crew = design.crew + design.crew[:1] * int(extra(design, "actions"))
        hands = sorted((member.dex for member in crew), reverse=True)
        best, lethal, support = 0.0, 0.01, 0.0
        for manned, ((damage, slope, harms), dex) in enumerate(zip(guns, hands, strict=False), 1):
            damage *= (1 + slope) ** (dex - _GUNNER.dex)
            lethal, support = (lethal + damage, support) if harms else (lethal, support + damage)
            fire = lethal * (1 + _SUPPORT * tanh(support / lethal / _SUPPORT))
            fire *= 1 + _SPARE_HANDS[min(len(_SPARE_HANDS) - 1, len(hands) - manned)]
            best = max(best, fire + _SPARE_GUN * fsum(gun[0] for gun in guns[manned:][:1] if gun[2]))
        return best

    def strength(self, design: Design) -> float:
        skill = _PILOTING * design.crew[0].piloting + _REPAIR * max(member.repair for member in design.crew)
        skill += _AGILITY * design.agility + _SENSORS * (design.sensors or 0)
        fire, endurance = self.firepower(design) + 0.5, design.chassis.hull / (self.incoming(design) + 0.3)
        return _FIREPOWER * log(fire) + _ENDURANCE * log(endurance) + skill + edge(design)


@lru_cache(maxsize=12)
def _strength_scale(key: Same[Campaign], leg: int) -> StrengthScale:
    return StrengthScale(key.rules, key.thing, leg)


def strength_scale(game: Game) -> StrengthScale:
    return _strength_scale(Same(game.rules, campaign_of(game)), run_of(game).leg)
