"""The weapons, parts and talents that a file defines for itself."""

from game.content.errors import quoted
from game.content.ship_forms import EffectForm, PartForm, TalentForm, WeaponForm
from game.content.spelling import index_of
from game.rules.abilities import Talent
from game.rules.design import DRIVE, ENGINES, LIFE_SUPPORT, ROBOT, SENSORS, SHIELDS, THRUSTERS
from game.rules.effects import Effect
from game.rules.parts import Part, Weapon

_SYSTEMS = index_of((SHIELDS, ENGINES, SENSORS, DRIVE, LIFE_SUPPORT, ROBOT, THRUSTERS))


def talent(form: TalentForm) -> Talent:
    return Talent(form.name, _effects(form.effects), form.text)


def part(form: PartForm | WeaponForm) -> Part | None:
    if form.name in _SYSTEMS:
        form.fault(f"{quoted(form.name)} is the name of a ship's system; choose another", "name")
        return None
    if isinstance(form, WeaponForm):
        return Part(form.name, "weapon", form.slots, 0, form.price, _weapon(form), text=form.text)
    if form.kind != "device":
        form.require("amount", "what it adds")
    elif form.amount and form.sound("kind"):
        form.fault(
            'amount: of what? Give the part a "kind", or put the amount in one of its "effects"', "amount"
        )
    return Part(
        form.name, form.kind, form.slots, form.amount, form.price, None, _effects(form.effects), form.text
    )


def _effects(forms: list[EffectForm]) -> tuple[Effect, ...]:
    return tuple(Effect(form.stat, form.amount, frozenset(form.when)) for form in forms)


def _weapon(form: WeaponForm) -> Weapon:
    if form.family not in ("emp", "beam"):
        if form.sound("family"):
            form.require("damage", "dice such as 2d6")
    elif form.given("damage"):
        form.fault(f"a weapon of the {form.family} family does no damage", "damage")
    if form.given("disables") and form.family != "emp" and form.sound("family"):
        form.fault('only a weapon with "family: emp" disables', "disables")
    disables, ammo_price = form.disables if form.family == "emp" else 0, form.ammo_price if form.ammo else 0
    return Weapon(
        form.family, form.to_hit, form.range, form.damage, form.snapfire, disables, form.ammo, ammo_price
    )
