"""The short words, figures and colours that every screen of a fight uses."""

from game.rules.fight import forecast
from game.rules.fight.state import Combatant, Fight
from game.rules.ship import Ship
from game.ui.kit.canvas import width_of
from game.ui.kit.text_fit import shorten
from game.words.terms import percent

_BRIEFLY = {
    "needs_advantage": "needs advantage",
    "not_fired_on": "only returns fire",
    "too_far": "too far",
    "out_of_range": "out of range",
    "no_ammo": "no ammunition",
    "no_crew": "no free hand",
    "no_target": "no target",
    "no_sensors": "no sensors",
    "fired": "has fired",
    "scanned": "known already",
    "disabled": "disabled by EMP",
    "not_full_run": "needs a full run",
}


_LOSSES = {
    "shields": "The shields stop nothing.",
    "engines": "The ship is slow and has no move.",
    "sensors": "The ship cannot scan, and sees other ships' cards face down.",
    "bulk drive": "The ship cannot jump.",
    "life support": "The living crew are at {airless:+} on every roll, and die after {days} days.",
    "robot": "The built-in robot does nothing.",
    "thrusters": "Agility is at {thrusters:+}.",
}


def briefly(code: str | None) -> str:
    """Give the reason for a closed choice in a word or two."""
    return _BRIEFLY.get(code or "") or (code or "").replace("_", " ")


def loss(ship: Ship, system: str) -> str:
    """Say what a ship suffers while a system is out."""
    rules = ship.rules
    return _LOSSES.get(system, "The weapon cannot fire.").format(
        airless=rules.ships.airless, days=rules.travel.airless_days, thrusters=rules.ships.thruster_damage
    )


def paint(fight: Fight | None, ship: Ship) -> str:
    if fight is None or not isinstance(ship, Combatant) or ship.name == fight.player.name:
        return "player"
    return "ally" if ship.side == "player" else "enemy"


def ship_name(fight: Fight, name: str, width: int) -> str:
    """Name a ship within a width, by its last words if those are enough to tell it from the rest."""
    words = name.split()
    for start in range(len(words)):
        tail = " ".join(words[start:])
        unique = not any(other != name and other.endswith(tail) for other in fight.ships)
        if width_of(tail) <= width and (start == 0 or (unique and len(tail) > 4)):
            return tail
    return shorten(name, width)


def amount(damage: float) -> str:
    return f"{damage:.1f}" if damage < 9.95 else f"{damage:.0f}"


def chances(odds: object) -> str:
    """Give the odds of a slot action or a move in a few words."""
    if isinstance(odds, forecast.ShotOdds):
        hit = f"{percent(odds.hit)} hit"
        if odds.grab is not None:
            return f"{hit} {percent(odds.grab):>4} {'take' if odds.captures else 'hold'}"
        return f"{hit} {percent(odds.kill):>4} kill" if odds.dice.count else hit
    return percent(odds.chance) if isinstance(odds, forecast.CheckOdds | forecast.ContestOdds) else ""


def hull_tone(ship: Ship) -> str:
    return ("good", "warn", "fire", "bad")[min(3, ship.wounds)]


def fault_of(ship: Ship, system: str) -> str:
    """Return what is wrong with a system, or an empty string if it works."""
    disabled = isinstance(ship, Combatant) and system in ship.disabled
    return ship.faults.get(system) or ("disabled" if disabled else "")
