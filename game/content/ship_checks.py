"""Checks a built ship against the limits, and reads the faults that it starts with."""

from game import limits
from game.content.problems import quoted
from game.content.ship_forms import VARIABLE_FIGURES, DesignForm, ShipForm
from game.content.spelling import index_of
from game.rules.design import THRUSTERS, Design
from game.rules.ship import Fault

_FAULTS: tuple[Fault, ...] = ("offline", "damaged", "ruined")


def check_limits(form: DesignForm, design: Design) -> None:
    """Refuse a ship that carries more than its chassis or the game allows."""
    chassis, name, where = design.chassis, quoted(design.name), "slots" if form.given("slots") else "chassis"
    if form.chassis and not form.chassis.valid(*VARIABLE_FIGURES):
        return
    if design.overfull:
        used = f"its parts take {design.slots_used} slots, and a {chassis.name} chassis has {chassis.slots}"
        form.refuse(f"{name} is overfull: {used}", where)
    if design.overarmored:
        most = f"a {chassis.name} chassis takes +{design.armor_limit} at most, half its hull"
        form.refuse(f"{name} has too much armor: +{design.armor} AC, and {most}", where)
    if (weapons := sum(fitting.part.kind == "weapon" for fitting in design.fittings)) > limits.WEAPONS:
        form.refuse(f"{name} has too many weapons: {weapons}; the limit is {limits.WEAPONS}", where)
    if sum(fitting.part.kind == "drive" for fitting in design.fittings) > 1:
        form.refuse(f"{name} has more than one bulk drive; for more jumps, add fuel tanks", where)


def starting_faults(form: ShipForm, design: Design) -> dict[str, Fault]:
    """Return the fault of each system that the form lists, and refuse a system that the ship lacks."""
    if form.faults is None or not form.valid("slots", "crew"):
        return {}
    systems, faults = index_of((*design.systems, THRUSTERS)), dict[str, Fault]()
    for name, gun in design.guns.items():
        if name == gun.fitting.part.system:
            systems.add(gun.fitting.part.name, name)
    for fault in _FAULTS:
        for place, name in enumerate(getattr(form.faults, fault)):
            if (system := systems.get(name)) is None:
                form.faults.refuse(systems.unknown(f"system of {quoted(design.name)}:", name), fault, place)
            elif system in faults:
                form.faults.refuse(f"{quoted(system)} is {faults[system]} already", fault, place)
            else:
                faults[system] = fault
    return faults
