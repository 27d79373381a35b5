"""What an effect is worth, from its data alone: its stat, its amount, and how often its tags hold."""

from collections.abc import Iterable
from math import prod

from game.rules.design import Design
from game.rules.effects import Effect

_WORTH = {
    "hit": 0.075, "damage": 0.085, "ac": 0.10, "shields": 0.075, "piloting": 0.035, "jinx": 0.03,
    "vigor": 0.008, "repair": 0.01, "scan": 0.008, "maneuver": 0.012, "outrun": 0.004, "beam": 0.003,
    "cards": 0.12, "steady": 0.09, "sleeve": 0.06, "primed": 0.04, "initiative": 0.035, "closer": 0.14,
    "as_spade": 0.28, "as_heart": 0.32, "as_diamond": 0.12, "immune": 0.2, "recharge": 0.09,
    "restore": 0.05, "mend": 0.17, "actions": 0.2, "pierce": 0.16, "traverse": 0.02, "gimbal": 0.25,
    "reload": 0.06, "pulse": 0.02, "strain": -0.04, "lock": 0.035, "softening": -0.02, "insight": 0.015,
    "well": 0.03, "jump_days": -0.04, "misjump": -0.003, "refinery": 0.03, "markup": -0.003,
    "notice": -0.002,
}  # fmt: skip
"""For each point that always holds, the share by which it raises damage done over damage taken."""
_UNKNOWN = 0.01

_OFTEN = {
    "veteran": 1.0, "wounded": 0.35, "first_round": 0.27, "open": 0.6, "asteroids": 0.18, "debris": 0.12,
    "atmosphere": 0.1, "slow": 0.35, "cruise": 0.7, "full": 0.45, "spade": 0.38, "heart": 0.33,
    "diamond": 0.26, "club": 0.2, "joker": 0.07, "ace": 0.13, "face": 0.38, "short": 0.48, "medium": 0.34,
    "long": 0.2, "out": 0.02, "pair": 0.22, "suited": 0.5, "streak": 0.36, "sleeved": 0.3, "lowest": 0.25,
    "stuck": 0.25, "advantage": 0.7, "disadvantage": 0.3, "locked": 0.4, "revenge": 0.25,
    "target_wounded": 0.45, "target_larger": 0.25, "target_smaller": 0.55, "natural_20": 0.07,
}  # fmt: skip
"""The share of rounds, or of shots, in which a tag holds for a pilot who plays towards it."""


def _gun_share(design: Design, tag: str) -> float:
    """The share of a ship's firepower that is of one mount or family."""
    weights = [(gun.weapon.damage.mean or 8, tag in gun.tags) for gun in design.guns.values()]
    return sum(weight for weight, has in weights if has) / (sum(weight for weight, _ in weights) or 1)


def _use(design: Design, stat: str) -> float:
    """How much of a stat a ship has the parts to use."""
    match stat:
        case "shields" | "recharge" | "strain":
            return min(1.0, design.shields / 3)
        case "gimbal":
            return _gun_share(design, "fixed")
        case "reload":
            return _gun_share(design, "ordnance")
        case "pulse":
            return 6 * _gun_share(design, "emp")
        case "softening" | "beam":
            return 0.3 + 6 * _gun_share(design, "beam")
    return 1.0


def edge(design: Design, effects: Iterable[Effect], given: frozenset[str] = frozenset()) -> float:
    """What effects add to a ship, as a share of its strength. The tags `given` are taken to hold."""
    total = 0.0
    for effect in effects:
        tags = sorted(effect.when - given)
        often = prod(_OFTEN[tag] if tag in _OFTEN else _gun_share(design, tag) for tag in tags)
        total += _WORTH.get(effect.stat, _UNKNOWN) * effect.amount * often * _use(design, effect.stat)
    return total


def own_effects(design: Design) -> list[Effect]:
    return [effect for group in design.index.values() for effect in group]


def edge_with(design: Design, tag: str) -> float:
    """What a ship's own effects that ask for a tag add while it holds."""
    asking = [effect for effect in own_effects(design) if tag in effect.when and effect.stat != "piloting"]
    return edge(design, asking, frozenset((tag,)))
