"""Shows the ship's hull, fuel, food and ammunition as gauges."""

from game.rules.game_state import View
from game.ui.kit.canvas import Line, width_of
from game.ui.voyage.text_lines import gauge
from game.words import terms

_WIDEST_LABEL = 14


def supply_gauges(view: View, width: int) -> list[Line]:
    ship, voyage, food = view.ship, view.voyage, view.food_days
    magazines = {system: left for system in ship.design.guns if (left := ship.ammo(system)) is not None}
    pad = max(size for size in map(width_of, ["hull", *magazines]) if size <= _WIDEST_LABEL)
    bar = max(4, min(16, width - pad - 21))

    def row(label: str, share: float, role: str, figure: str) -> Line:
        label = terms.capital(label)
        label += " " * (pad + 1 - width_of(label))
        return [(label, "dim"), *gauge(share, bar, role), (f" {figure}", "text")]

    hull = f"{ship.hull} of {ship.max_hull}" + (
        f", {terms.count(ship.wounds, 'wound')}" if ship.wounds else ""
    )
    lines = [row("hull", ship.hull / ship.max_hull, "warn" if ship.wounds else "good", hull)]
    if tanks := ship.design.fuel_capacity:
        figure = f"{voyage.fuel} of {tanks}" + (f", {voyage.unrefined} unrefined" if voyage.unrefined else "")
        lines.append(row("fuel", voyage.fuel / tanks, "port", figure))
    if food is not None:
        lines.append(row("food", food / view.rules.ports.food_stock, "ally", terms.count(food, "day")))
    for system, left in magazines.items():
        full = ship.design.guns[system].weapon.ammo
        if too_long := width_of(system) > pad:
            lines.append([(terms.capital(system), "dim")])
        lines.append(row("" if too_long else system, left / full, "fire", f"{left} of {full}"))
    return lines + [[(f"✗ {terms.capital(system)} {fault}", "bad")] for system, fault in ship.faults.items()]
