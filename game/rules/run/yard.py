"""Changes to the ship's parts: what forbids them, how they are made, and the figures that result."""

from dataclasses import dataclass, replace
from math import fsum

from game.rules.design import Design
from game.rules.fight.boosts import NO_BOOST
from game.rules.fight.crewing import assign, free_hands, slot_actions
from game.rules.fight.gunnery import line_up
from game.rules.fight.state import Combatant
from game.rules.fight.stations import own_shields
from game.rules.game_state import Game
from game.rules.parts import Fitting, Part
from game.rules.run import crew
from game.rules.run.pursuit import campaign_of, run_of
from game.rules.run.run_state import Market

FIXED = "fixed "
"""The prefix of a weapon's name that stands for its fixed mount."""
PRACTICE_AC = 17
"""The AC of the practice target that firepower is measured on, at short range and with advantage."""
_PRACTICE_HULL = 1000


@dataclass(frozen=True)
class Figures:
    """The figures by which a ship is compared before and after a refit."""

    hull: int
    ac: int
    agility: int
    shields: int
    sensors: int
    firepower: float
    """The mean damage of a round at a practice target, with misses and the lack of hands counted."""
    fuel: int
    tons: int
    seats: int
    bunks: int
    slots_used: int
    slots: int


def fitting_named(game: Game, name: str) -> Fitting:
    part = campaign_of(game).part(name.removeprefix(FIXED))
    return Fitting(part, "fixed" if name.startswith(FIXED) else "turret")


def saleable(design: Design) -> dict[str, int]:
    """Return the index among the fittings of each part that could be sold. Weapons go by system name."""
    guns = iter(design.guns)
    return {
        next(guns) if fitting.part.weapon else fitting.part.name: place
        for place, fitting in enumerate(design.fittings)
        if fitting.part.kind != "drive"
    }


def with_part(game: Game, name: str) -> Design:
    design = game.ship.design
    return replace(design, fittings=(*design.fittings, fitting_named(game, name)))


def without_part(design: Design, name: str) -> Design:
    """Return a design without a part, which is named as in `saleable`."""
    place = saleable(design)[name]
    return replace(design, fittings=design.fittings[:place] + design.fittings[place + 1 :])


def shots_a_round(game: Game, design: Design) -> int:
    """Return how many weapons the crew can fire in a round."""
    return len(slot_actions(Combatant(design.name, game.rules, design, design.chassis.hull)))


def _firepower(ship: Combatant) -> float:
    """Return the mean damage of a round at a practice target, with the guns crewed as in a fight."""
    design, chassis = (
        ship.design,
        replace(ship.design.chassis, agility=PRACTICE_AC - ship.rules.ships.base_ac),
    )
    mark = Combatant(
        "", ship.rules, Design("", replace(chassis, hull=_PRACTICE_HULL), (), ()), _PRACTICE_HULL
    )
    shots_a_round = free_hands(ship)
    guns = sorted(design.guns.values(), key=lambda gun: -line_up(ship, gun, mark, ship.pilot).harm()[0])
    return round(
        fsum([line_up(ship, gun, mark, hand).harm()[0] for gun, hand in assign(guns, shots_a_round)]), 1
    )


def figures(game: Game, design: Design) -> Figures:
    ship = Combatant(design.name, game.rules, design, design.chassis.hull, initiative=1, range="short")
    shields = own_shields(ship, NO_BOOST) if game.rules.stations else ship.shielding
    return Figures(
        ship.max_hull, ship.ac, ship.agility, shields, design.sensors or 0, _firepower(ship),
        design.fuel_capacity, design.total("cargo"), design.total("passengers"), crew.bunks(game, design),
        design.slots_used, design.chassis.slots,
    )  # fmt: skip


def free_room(game: Game, design: Design, kind: str) -> int:
    """Return the seats, for passengers, or else the tons that contracts leave free."""
    seated = kind == "passengers"
    taken = sum(c.size for c in run_of(game).contracts if (c.kind == "passengers") == seated)
    return design.total("passengers" if seated else "cargo") - taken


def list_price(game: Game, fitting: Fitting) -> int:
    percent = campaign_of(game).market.fixed if fitting.mount == "fixed" else 100
    return fitting.part.price * percent // 100


def is_fitted(game: Game, part: Part) -> bool:
    return any(fitting.part.name == part.name for fitting in game.ship.design.fittings)


def why_not_hold(design: Design) -> str | None:
    """Return the reason for which a design's hull cannot hold its parts, if there is one."""
    return "no_slots" if design.overfull else "armor_limit" if design.overarmored else None


def why_not_add(game: Game, name: str) -> str | None:
    """Return the reason, other than its price, for which a part cannot be fitted."""
    part = fitting_named(game, name).part
    if part.name in campaign_of(game).rare_parts and is_fitted(game, part):
        return "have_one"
    return why_not_hold(with_part(game, name))


def why_not_remove(game: Game, name: str) -> str | None:
    design = game.ship.design
    kind = design.fittings[saleable(design)[name]].part.kind
    if kind == "weapon" and len(design.guns) == 1 and not _weapon_on_offer(game):
        return "last_weapon"
    in_use = kind in ("cargo", "passengers") and free_room(game, without_part(design, name), kind) < 0
    return "in_use" if in_use else None


def _weapon_on_offer(game: Game) -> bool:
    run = run_of(game)
    names = [reward.name for reward in run.rewards if reward.kind == "part"]
    stock = names if run.rewards else run.markets.get(game.voyage.at, Market()).parts
    return any(fitting_named(game, name).part.weapon for name in stock)


def rebuild(game: Game, after: Design, removed: str | None = None) -> None:
    """Give the ship a new design. Faults and magazines follow their weapons, whose numbers may shift."""
    ship, voyage = game.ship, game.voyage
    kept = [name for name in ship.design.guns if name != removed]
    names = dict(zip(kept, after.guns, strict=False))
    gone = set(ship.design.systems) - set(after.systems) | set(ship.design.guns)
    ship.faults = {names.get(s, s): f for s, f in ship.faults.items() if s in names or s not in gone}
    ship.spent = {names[s]: shots for s, shots in ship.spent.items() if s in names}
    ship.design = after
    voyage.refined = min(voyage.refined, after.fuel_capacity)
    voyage.unrefined = min(voyage.unrefined, after.fuel_capacity - voyage.refined)


def remove_part(game: Game, name: str) -> None:
    rebuild(game, without_part(game.ship.design, name), name)
