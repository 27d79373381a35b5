"""What a design's talents and parts bring between fights, in a stage of a run, by the rules' own figures."""

from math import fsum
from typing import NamedTuple

from game.rules.design import Design
from game.rules.effects import Stat
from game.rules.game_state import Game
from game.rules.run.pursuit import campaign_of, leg_of
from game.rules.ship import Ship
from game.rules.travel.sector import SAFE_JUMP

VOYAGE_STATS: frozenset[Stat] = frozenset(
    (
        "well",
        "jump_days",
        "misjump",
        "refinery",
        "markup",
        "notice",
        "salvage",
        "hangar",
        "patch",
        "medic",
        "options",
    )
)
_JUMP = 2.3
"""The hexes of a usual jump."""
_LONG = 0.2
"""The share of jumps that go a hex beyond what is safe."""
_FIGHTS = 0.7
"""The fights for each jump."""
_SKIMMED = 0.25
"""The share of jumps that are made on skimmed fuel."""
_SPENT = 8
"""What is spent at ports in a stage, in the sector's purses."""
_CLIMB_HULL = 6
"""The hull that a contested climb of the whole well costs."""
_WOUNDS = 0.5
"""The wounds in a fight."""


class VoyageGains(NamedTuple):
    days: float
    credits: float


def voyage_gains(view: Game, design: Design) -> VoyageGains:
    """Return the days and credits that a design saves or earns in one stage like the present one."""
    rules, campaign, leg = view.rules, campaign_of(view), leg_of(view)
    ship = Ship(design.name, rules, design, design.chassis.hull)
    have = {stat: ship.amount(stat) for stat in VOYAGE_STATS}
    jumps = leg.size[0] / _JUMP
    fights, travel = _FIGHTS * jumps, rules.travel

    days = -jumps * max(have["jump_days"], -travel.days.plus)
    for often, hexes in ((1 - _LONG, round(_JUMP)), (_LONG, SAFE_JUMP + 1)):
        leap = travel.leaps[min(travel.reach, hexes)]
        risks = [(1 - _SKIMMED, leap.refined), (_SKIMMED, leap.unrefined)]
        plain = fsum([share * risk for share, risk in risks])
        if have["refinery"] > 0:
            risks = [(1.0, leap.refined)]
        risk = fsum([share * max(0, risk + have["misjump"]) for share, risk in risks if risk])
        days += often * jumps * (plain - risk) / 100 * (leap.lost.mean + travel.days.mean)

    contested = min(100, max(0, leg.contested + have["notice"])) / 100
    well = max(0.0, 1 - have["well"] / max(1, travel.well_hours))
    hull = jumps * _CLIMB_HULL * (leg.contested / 100 - contested * well) / 2
    hull += fights * min(have["patch"], _CLIMB_HULL) * 0.7
    days += hull / rules.ports.hull_a_day

    squads = [[campaign.ships[name] for name in squad.ships] for squad in leg.squads]
    bounties = [campaign.fights.bounty[model.chassis.name] for squad in squads for model in squad]
    bounty = sum(bounties) / max(1, len(squads))
    credits = hull * rules.ports.hull + fights * bounty * have["salvage"] / 100
    credits -= _SPENT * leg.purse * max(-90, have["markup"]) / 100
    # The best of some rewards, of which the worst is worth nothing and the best two purses.
    offered = campaign.fights.rewards
    credits += fights * 2 * leg.purse * (1 / (offered + 1) - 1 / (max(1, offered + have["options"]) + 1))
    if have["refinery"] > 0:
        credits += jumps * _SKIMMED * ship.fuel_price
    if have["medic"] > 0:
        credits += fights * _WOUNDS * campaign.crew.hurt / 100 * rules.ports.repair * 2
    if any(gun.weapon.family == "beam" for gun in design.guns.values()):
        credits += min(have["hangar"], 2) * bounty * campaign.fights.prize / 100
    return VoyageGains(days, credits)
