"""Changes to the ship's parts: what forbids them, how they are made, and the figures that result."""

from dataclasses import dataclass, replace
from math import fsum

from game.rules.design import Design, Gun
from game.rules.fight.boosts import NO_BOOST, fed_factor, satisfies, want_of
from game.rules.fight.crewing import assign, free_hands, slot_actions
from game.rules.fight.gunnery import line_up
from game.rules.fight.planning import least_dealt
from game.rules.fight.state import Combatant
from game.rules.fight.stations import own_shields
from game.rules.game_state import Game
from game.rules.parts import Crew, Fitting, Part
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


def with_part(game: Game, name: str) -> Design:
    design = game.ship.design
    return replace(design, fittings=(*design.fittings, fitting_named(game, name)))


def without_part(design: Design, name: str) -> Design:
    """Return a design without a part, which is named as in `Design.saleable`."""
    place = design.saleable[name]
    return replace(design, fittings=design.fittings[:place] + design.fittings[place + 1 :])


def upgraded(game: Game, name: str) -> Design:
    """Return the design with an upgrade in the place of its part, or the same design if it has none."""
    design, (base, part) = game.ship.design, campaign_of(game).upgrade[name]
    fittings = list(design.fittings)
    for place, fitting in enumerate(fittings):
        if fitting.part.name == base:
            fittings[place] = replace(fitting, part=part)
            return replace(design, fittings=tuple(fittings))
    return design


def outgrown(game: Game) -> set[str]:
    """Return the names of the parts from which those aboard were upgraded."""
    known, found = campaign_of(game).upgrade, set[str]()
    for fitting in game.ship.design.fittings:
        name = fitting.part.name
        while name in known:
            found.add(name := known[name][0])
    return found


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

    def harm(gun: Gun, gunner: Crew) -> float:
        return line_up(ship, gun, mark, gunner).harm()[0] * _usual_feeding(ship, gun)

    guns = sorted(design.guns.values(), key=lambda gun: -harm(gun, ship.pilot))
    return round(fsum([harm(gun, hand) for gun, hand in assign(guns, free_hands(ship))]), 1)


def _usual_feeding(ship: Combatant, gun: Gun) -> float:
    """Return the mean factor that a hand from the deck gives a gun that is little without its card."""
    if not (ship.rules.stations and (deck := ship.design.deck)):
        return 1.0
    want = want_of(ship, gun.system)
    others = sum([not satisfies(want, card, None, None) for card in deck]) / len(deck)
    return 1 + (fed_factor(ship, gun) - 1) * (1 - others ** least_dealt(ship))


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


def sale_price(game: Game, name: str) -> int:
    """Return what a part brings, named as in `Design.saleable`. Damage and an empty magazine lower it."""
    ship, resale = game.ship, campaign_of(game).market.resale
    fitting = ship.design.fittings[ship.design.saleable[name]]
    worth, fault = list_price(game, fitting) * resale // 100, ship.faults.get(name)
    if weapon := fitting.part.weapon:
        worth -= ship.spent.get(name, 0) * weapon.ammo_price
    return 0 if fault == "ruined" else max(0, worth - (game.rules.ports.repair if fault else 0))


def is_fitted(game: Game, part: Part) -> bool:
    """Whether a part is aboard, as it is or upgraded."""
    return any(f.part.name == part.name for f in game.ship.design.fittings) or part.name in outgrown(game)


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
    kind = design.fittings[design.saleable[name]].part.kind
    if kind == "weapon" and len(design.guns) == 1 and not _weapon_on_offer(game):
        return "last_weapon"
    return "in_use" if in_use(game, name) else None


def in_use(game: Game, name: str) -> bool:
    """Whether a contract needs the room that a part gives."""
    design = game.ship.design
    kind = design.fittings[design.saleable[name]].part.kind
    return kind in ("cargo", "passengers") and free_room(game, without_part(design, name), kind) < 0


def _weapon_on_offer(game: Game) -> bool:
    run = run_of(game)
    names = [reward.name for reward in run.rewards if reward.kind == "part"]
    stock = names if run.rewards else run.markets.get(game.voyage.at, Market()).parts
    return any(fitting_named(game, name).part.weapon for name in stock)


def rebuild(game: Game, after: Design, *removed: str) -> None:
    """Give the ship a new design. Faults and magazines follow their weapons, whose numbers may shift."""
    ship, voyage = game.ship, game.voyage
    kept = [name for name in ship.design.guns if name not in removed]
    names = dict(zip(kept, after.guns, strict=False))
    gone = set(ship.design.systems) - set(after.systems) | set(ship.design.guns)
    ship.faults = {names.get(s, s): f for s, f in ship.faults.items() if s in names or s not in gone}
    magazines = {old: after.guns[new].weapon.ammo for old, new in names.items()}
    ship.spent = {names[s]: min(shots, magazines[s]) for s, shots in ship.spent.items() if magazines.get(s)}
    ship.design = after
    voyage.refined = min(voyage.refined, after.fuel_capacity)
    voyage.unrefined = min(voyage.unrefined, after.fuel_capacity - voyage.refined)


def remove_part(game: Game, name: str) -> None:
    rebuild(game, without_part(game.ship.design, name), name)
