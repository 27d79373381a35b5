"""Builds weapons and other parts from their forms."""

from game.content.ability_builder import AbilityBuilder, refuse_held
from game.content.problems import quoted
from game.content.record_form import record_from
from game.content.ship_forms import AnyPartForm, PartForm, WeaponForm
from game.content.spelling import index_of
from game.content.station_builder import build_want
from game.rules.design import DRIVE, ENGINES, LIFE_SUPPORT, ROBOT, SENSORS, SHIELDS, THRUSTERS
from game.rules.fight.plan import DAMAGE_CONTROL, HELM, SLEEVE
from game.rules.parts import Part, Weapon
from game.rules.vocabulary import GIVEN

_SYSTEMS = index_of((SHIELDS, ENGINES, SENSORS, DRIVE, LIFE_SUPPORT, ROBOT, THRUSTERS))
_PLACES = index_of((HELM, SLEEVE, DAMAGE_CONTROL))
_SYSTEM_OF_KIND = {"shields": SHIELDS, "engines": ENGINES, "sensors": SENSORS, "drive": DRIVE}
"""A part of one of these kinds may have the name of the system that it provides."""


def build_part(form: AnyPartForm, abilities: AbilityBuilder) -> Part | None:
    """Return the part, or None if its name cannot be used."""
    built, station = abilities.abilities(form), ""
    refuse_held(form)
    if isinstance(form, WeaponForm):
        alias = f"{form.name} gun" if form.name in _PLACES else ""
        built |= {"kind": "weapon", "weapon": _weapon(form), "system": alias}
        station = form.family
    elif isinstance(form, PartForm):
        _check_amount(form)
        station = form.kind
    if form.wants and station not in GIVEN and form.valid("kind"):
        form.refuse("wants: only a weapon, shields, sensors or engines are a station", "wants")
    built["wants"] = build_want(form.wants, station) if station in GIVEN and form.valid("family") else None
    part = record_from(form, Part, **built)
    if form.name in _SYSTEMS and _SYSTEMS.get(form.name) != _SYSTEM_OF_KIND.get(part.kind):
        form.refuse(f"{quoted(form.name)} is the name of a ship's system; choose another", "name")
        return None
    return part


def _check_amount(form: PartForm) -> None:
    if form.kind != "device":
        form.require("amount", "what it adds")
    elif form.amount and form.valid("kind"):
        form.refuse(
            'amount: of what? Give the part a "kind", or put the amount in one of its "effects"', "amount"
        )


def _weapon(form: WeaponForm) -> Weapon:
    if form.family not in ("emp", "beam"):
        if form.valid("family"):
            form.require("damage", "dice such as 2d6")
    elif form.given("damage"):
        form.refuse(f"a weapon of the {form.family} family does no damage", "damage")
    if form.given("disables") and form.family != "emp" and form.valid("family"):
        form.refuse('only a weapon with "family: emp" disables', "disables")
    disables, ammo_price = form.disables if form.family == "emp" else 0, form.ammo_price if form.ammo else 0
    return record_from(form, Weapon, disables=disables, ammo_price=ammo_price)
