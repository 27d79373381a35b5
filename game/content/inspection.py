"""Checks on a ship once it is built: its limits, and the damage that it starts with."""

from game import limits
from game.content.errors import quoted
from game.content.ship_forms import DesignForm, ShipForm
from game.content.spelling import index_of
from game.rules.design import THRUSTERS, Design
from game.rules.ship import Fault

FIGURES = {"hull": limits.HULL, "sensors": limits.BONUS, "slots": limits.SLOTS, "agility": limits.BONUS}
"""What some chassis let a ship set for itself, and the most that a file may."""
_FAULTS: tuple[Fault, ...] = ("offline", "damaged", "ruined")


def check_limits(form: DesignForm, design: Design) -> None:
    chassis, name, where = design.chassis, quoted(design.name), "slots" if form.given("slots") else "chassis"
    if form.chassis and not form.chassis.sound(*FIGURES):
        return
    if design.overfull:
        used = f"its parts take {design.slots_used} slots, and a {chassis.name} chassis has {chassis.slots}"
        form.fault(f"{name} is overfull: {used}", where)
    if design.overarmored:
        most = f"a {chassis.name} chassis takes +{design.armor_limit} at most, half its hull"
        form.fault(f"{name} has too much armor: +{design.armor} AC, and {most}", where)
    if (weapons := sum(fitting.part.kind == "weapon" for fitting in design.fittings)) > limits.WEAPONS:
        form.fault(f"{name} has too many weapons: {weapons}; the limit is {limits.WEAPONS}", where)
    if sum(fitting.part.kind == "drive" for fitting in design.fittings) > 1:
        form.fault(f"{name} has more than one bulk drive; for more jumps, add fuel tanks", where)


def starting_faults(form: ShipForm, design: Design) -> dict[str, Fault]:
    if form.faults is None or not form.sound("slots", "crew"):
        return {}
    systems, faults = index_of((*design.systems, THRUSTERS)), dict[str, Fault]()
    for fault in _FAULTS:
        for place, name in enumerate(getattr(form.faults, fault)):
            if (system := systems.get(name)) is None:
                form.faults.fault(systems.unknown(f"system of {quoted(design.name)}:", name), fault, place)
            elif system in faults:
                form.faults.fault(f"{quoted(system)} is {faults[system]} already", fault, place)
            else:
                faults[system] = fault
    return faults
