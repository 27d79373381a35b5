"""What an effect is worth in the classic fight, from its stat, its amount and how often its tags hold.

Aces choose by these prices, so a stored replay verifies only while they stay as they are. Whatever they
leave out goes by the drill's measured table.
"""

from functools import lru_cache
from math import fsum, prod

from game.ai.drill.table_prices import how_often, stat_worth
from game.rules.design import Design
from game.rules.effects import Effect, Stat
from game.rules.vocabulary import STATS, TAGS

_WORTH: dict[Stat, float] = {
    "hit": 0.065, "damage": 0.07, "ac": 0.085, "shields": 0.075, "piloting": 0.025, "jinx": 0.047,
    "vigor": 0.008, "repair": 0.01, "scan": 0.008, "maneuver": 0.006, "outrun": 0.004, "beam": 0.03,
    "cards": 0.1, "steady": 0.05, "sleeve": 0.035, "primed": 0.03, "initiative": 0.05, "closer": 0.1,
    "as_spade": 0.22, "as_heart": 0.25, "as_diamond": 0.06, "immune": 0.04, "recharge": 0.09,
    "restore": 0.05, "mend": 0.16, "actions": 0.13, "pierce": 0.12, "traverse": 0.02, "gimbal": 0.2,
    "reload": 0.06, "pulse": 0.3, "strain": -0.04, "lock": 0.035, "softening": -0.2, "insight": 0.015,
    "well": 0.03, "jump_days": -0.04, "misjump": -0.003, "refinery": 0.06, "markup": -0.003,
    "notice": -0.002,
    "salvage": 0.002, "hangar": 0.4, "patch": 0.015, "medic": 0.02, "options": 0.03,
}  # fmt: skip
"""For each point that always holds, the share by which it raises damage done over damage taken."""

_OFTEN = {
    "veteran": 1.0, "wounded": 0.35, "half_hull": 0.15,
    "first_round": 0.27, "open": 0.6, "asteroids": 0.18, "debris": 0.12,
    "atmosphere": 0.1, "slow": 0.4, "cruise": 0.7, "full": 0.6, "spade": 0.38, "heart": 0.33,
    "diamond": 0.26, "club": 0.2, "joker": 0.07, "ace": 0.13, "face": 0.38, "short": 0.48, "medium": 0.34,
    "long": 0.25, "out": 0.02, "pair": 0.18, "suited": 0.5, "streak": 0.3, "one_up": 0.1,
    "sleeved": 0.3, "lowest": 0.2,
    "stuck": 0.25, "advantage": 0.7, "disadvantage": 0.3, "locked": 0.4, "revenge": 0.2,
    "target_wounded": 0.45, "target_larger": 0.25, "target_smaller": 0.55, "natural_20": 0.07,
}  # fmt: skip
"""The share of rounds, or of shots, in which a tag holds for a pilot who plays towards it.

A tag that needs equipment is not here: it holds for the share of the ship's firepower that has it.
"""


@lru_cache(maxsize=1024)
def _terms(effect: Effect, given: str) -> tuple[float, tuple[str, ...]]:
    """An effect's worth to a ship that can make full use of it, and what that takes."""
    tags = sorted(tag for tag in effect.when if tag != given)
    often = prod(_OFTEN.get(tag, how_often(tag)) for tag in tags if not TAGS[tag].needs)
    worth = _WORTH.get(effect.stat, stat_worth(effect.stat, 1)) * effect.amount * often
    needs = [*(TAGS[tag].needs for tag in tags), STATS[effect.stat].needs]
    return worth, tuple(need for need in needs if need)


def _uses(design: Design) -> dict[str, float]:
    """The share of a ship's firepower that is of each mount and family, and how well it is shielded."""
    weapons = [(f.part.weapon, f.mount) for f in design.fittings if f.part.weapon]
    total, uses = fsum([weapon.weight for weapon, _ in weapons]), dict[str, float]()
    for weapon, mount in weapons:
        for tag in (mount, weapon.family):
            uses[tag] = uses.get(tag, 0.0) + weapon.weight / total
    return uses | {"shields": min(1.0, design.shields / 3)}


def _effects(design: Design) -> list[Effect]:
    return [effect for owner in design.able for effect in owner.effects]


def edge(design: Design, given: str = "") -> float:
    """What its talents and parts add to a ship, as a share of its strength.

    With a tag `given`, only the effects that ask for it count, and it is taken to hold.
    """
    total, uses = 0.0, _uses(design)
    for effect in _effects(design):
        # The odds of the Piloting check allow for such a tag already.
        if not given or (given in effect.when and effect.stat != "piloting"):
            worth, needs = _terms(effect, given)
            for need in needs:
                worth *= uses.get(need, 0.0)
            total += worth
    return total
