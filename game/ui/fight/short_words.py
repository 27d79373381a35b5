"""The short words, figures and colours that every screen of a fight uses."""

from collections.abc import Iterable

from game.rules.fight import forecast
from game.rules.fight.state import Combatant, Fight
from game.rules.ship import Ship
from game.ui.kit.canvas import fit, width_of
from game.ui.kit.text_fit import shorten
from game.words.terms import percent

_SMALL_WORDS = {"the", "a", "an", "of", "to", "in", "on", "at", "and", "for", "no", "not", "mr", "mrs"}
_ENDINGS = ("work", "time", "ing", "ed")
_SHORTEST_CUT = 3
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


def _singular(text: str) -> str:
    """Return a text with a space round each word and no plural, so that `cannon` is found in `cannons`."""
    return f" {text} ".replace("s ", " ")


def in_whole_words(name: str, width: int, others: Iterable[str] = ()) -> str:
    """Return the longest run of a name's words that fits a width and is in no other name. Empty if none is.

    A run never begins or ends with a small word such as `the`, and it keeps any number that the name ends in.
    """
    if width_of(name) <= width:
        return name
    words, rivals = name.split(), [_singular(other) for other in others if other != name]
    number = [words.pop()] if len(words) > 1 and words[-1].isdigit() else []
    for length in range(len(words), 0, -1):
        for start in range(len(words) - length, -1, -1):
            run = words[start : start + length]
            text = " ".join(run + number)
            tidy = not {run[0].casefold(), run[-1].casefold()} & _SMALL_WORDS
            if tidy and width_of(text) <= width and not any(_singular(text) in rival for rival in rivals):
                return text
    return ""


def short_name(name: str, width: int, others: Iterable[str] = ()) -> str:
    """Name a ship or a part within a width. It is cut short only if none of its words fits."""
    return in_whole_words(name, width, others) or shorten(name, width)


def _other_names(fight: Fight, name: str) -> list[str]:
    """List the names that a ship's must not be taken for. A number already tells its namesakes from it."""
    return [other for other in fight.ships if name not in (other, other.rstrip("0123456789").rstrip())]


def whole_ship_name(fight: Fight, name: str, width: int) -> str:
    """Name a ship by whole words within a width. Empty if none fits."""
    return in_whole_words(name, width, _other_names(fight, name))


def ship_name(fight: Fight, name: str, width: int) -> str:
    return short_name(name, width, _other_names(fight, name))


def abbreviated(word: str, width: int) -> str:
    """Shorten a word as people do: to its stem, or else to a consonant and a full stop."""
    if width_of(word) <= width:
        return word
    stem = next((word.removesuffix(end) for end in _ENDINGS if word.endswith(end)), word)
    if _SHORTEST_CUT <= width_of(stem) <= width:
        return stem
    cut = fit(word, width).removesuffix("…").rstrip()
    return (cut.rstrip("aeiou") if len(cut.rstrip("aeiou")) >= _SHORTEST_CUT else cut) + "."


def target_name(fight: Fight, name: str, width: int) -> str:
    """Name an enemy for a narrow column, by whole words or else as `Poach. 2`.

    If two would then read alike, each has its place in the lanes.
    """
    foes, short = [foe.name for foe in fight.foes(fight.player)], ship_name(fight, name, width)
    if name in foes and any(ship_name(fight, other, width) == short for other in foes if other != name):
        place = f" #{foes.index(name) + 1}"
        short = fit(name, width - len(place)) + place
    return short.replace("…", ".")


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


def band(ship: Combatant, *, tight: bool) -> str:
    """Name a ship's range, in five cells at most if room is tight."""
    return ship.range.replace("medium", "med") if tight else ship.range


def fault_of(ship: Ship, system: str) -> str:
    """Return what is wrong with a system, or an empty string if it works."""
    disabled = isinstance(ship, Combatant) and system in ship.disabled
    return ship.faults.get(system) or ("disabled" if disabled else "")
