"""Numbers, cards, parts and effects, as a player reads them."""

from collections.abc import Iterable

from game.rules.cards import RANK, SUIT, Card
from game.rules.dice import ContestRoll, D20Roll, Modifiers, TraitRoll
from game.rules.effects import Effect, Stat, Tag
from game.rules.parts import Crew, Part
from game.rules.tables import Dice

SUIT_SIGNS = {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣", "joker": "★"}
SPEEDS = {"slow": "slow", "cruise": "cruise", "full": "full run"}
RANGES = {"short": "short range", "medium": "medium range", "long": "long range", "out": "out of range"}
TERRAINS = {"open": "open space", "asteroids": "asteroids", "debris": "debris", "atmosphere": "atmosphere"}

_RANK_NAMES = dict(
    zip(
        ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"),
        (
            "Two",
            "Three",
            "Four",
            "Five",
            "Six",
            "Seven",
            "Eight",
            "Nine",
            "Ten",
            "Jack",
            "Queen",
            "King",
            "Ace",
        ),
        strict=True,
    )
)


def percent(chance: float) -> str:
    """To the nearest point, but never 0% for what can happen nor 100% for what can fail."""
    chance = round(chance, 12)
    if 0 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1:
        return ">99%"
    return f"{int(chance * 100 + 0.5)}%"


def signed(amount: int) -> str:
    return f"{amount:+}"


def count(number: int, thing: str, things: str = "") -> str:
    return f"{number:,} {thing if number == 1 else things or thing + 's'}"


def credits(amount: int) -> str:
    return f"{amount:,} cr"


def listed(items: Iterable[str], last: str = "and") -> str:
    *first, final = [*items] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def clauses(*parts: object) -> str:
    """The parts that are text, as one line. Any other is a condition that did not hold."""
    return "; ".join(part for part in parts if part and isinstance(part, str))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def plural(system: str) -> bool:
    """Whether a system's name takes a plural verb, as `quad lasers 2` does."""
    return system.rstrip("0123456789 ").endswith("s")


def card(card: Card) -> str:
    """Short, as `10♥`."""
    return card_name(card).lower() if SUIT[card] == "joker" else RANK[card] + SUIT_SIGNS[SUIT[card]]


def card_name(card: Card) -> str:
    if SUIT[card] == "joker":
        return "Red joker" if card == "RJ" else "Black joker"
    return f"{_RANK_NAMES[RANK[card]]} of {SUIT[card]}s"


def dice(dice: Dice) -> str:
    return f"{dice.count}d{dice.sides}{signed(dice.plus) if dice.plus else ''}"


def modifiers(modifiers: Modifiers) -> str:
    return ", ".join(f"{name} {signed(amount)}" for name, amount in modifiers.items() if amount)


def _with(bonus: Modifiers) -> str:
    text = modifiers(bonus)
    return f", {text}" if text else ""


def trait_roll(roll: TraitRoll) -> str:
    shown = f"d{roll.die} rolls {'+'.join(map(str, roll.faces))}"
    if roll.veteran_faces:
        shown += f" (veteran's d6: {'+'.join(map(str, roll.veteran_faces))})"
    return f"{shown}{_with(roll.modifiers)} = {roll.total}, needing 4"


def d20_roll(roll: D20Roll) -> str:
    return f"d20 rolls {roll.face}{_with(roll.modifiers)} = {roll.total}"


def contest(roll: ContestRoll, ours: str, theirs: str) -> tuple[str, str]:
    return f"{ours}: {d20_roll(roll.ours)}", f"{theirs}: {d20_roll(roll.theirs)}"


def check_result(roll: TraitRoll) -> str:
    if not roll.passed:
        return "a failure"
    return "a success" + {0: "", 1: " and a raise"}.get(roll.raises, f" and {roll.raises} raises")


_STATS: dict[Stat, str] = {
    "hit": "{n} to hit",
    "damage": "{n} damage",
    "ac": "{n} AC",
    "shields": "{n} to what shields stop",
    "piloting": "{n} Piloting",
    "jinx": "{minus} to enemy Piloting",
    "vigor": "{n} Vigor",
    "repair": "{n} Repair",
    "scan": "{n} to scan",
    "maneuver": "{n} in maneuvers",
    "outrun": "{n} in a chase",
    "beam": "{n} in a beam's contest",
    "cards": "{n} card{s} on a Piloting success",
    "steady": "a failed Piloting check leaves the choice of cards",
    "sleeve": "{n} place{s} in the sleeve",
    "primed": "a fight starts with {size} card{s} in the sleeve",
    "initiative": "acts {size} rank{s} {sooner}",
    "closer": "{size} range band{s} {closer}",
    "as_spade": "counts as ♠",
    "as_heart": "counts as ♥",
    "as_diamond": "counts as ♦",
    "immune": "no complication",
    "recharge": "shields recharge",
    "restore": "restores {size} offline system{s}",
    "mend": "mends {size} hull",
    "actions": "{n} slot action{s} for the pilot",
    "pierce": "hits pass through shields",
    "traverse": "turrets fire at any enemy",
    "gimbal": "fixed guns fire without advantage",
    "reload": "shots use no ammunition",
    "pulse": "{n} system{s} for every EMP hit",
    "strain": "{n} shield strain from a hit",
    "lock": "{n} to hit from a lock",
    "softening": "{n} wound{s} needed for a capture",
    "insight": "enemy loadouts are known",
    "well": "{minus} hour{s} to climb a gravity well",
    "jump_days": "{n} day{s} a jump",
    "misjump": "{n} point{s} to the chance of a misjump",
    "refinery": "skimmed fuel is refined",
    "markup": "{n}% on port prices",
    "notice": "{n} point{s} to the chance that a climb is contested",
    "salvage": "{n}% on bounties and prizes",
    "hangar": "{n} place{s} for an escort",
    "patch": "{n} hull mended after each fight",
    "medic": "wounds to the ship hurt nobody",
    "options": "{n} reward{s} to choose from",
}

_TAGS: dict[Tag, str] = {
    "veteran": "for a veteran",
    "wounded": "when wounded",
    "first_round": "in round 1",
    "open": "in open space",
    "asteroids": "among asteroids",
    "debris": "among debris",
    "atmosphere": "in an atmosphere",
    "slow": "when slow",
    "cruise": "at cruise",
    "full": "at a full run",
    "spade": "on ♠",
    "heart": "on ♥",
    "diamond": "on ♦",
    "club": "on ♣",
    "joker": "on a joker",
    "ace": "on an ace",
    "face": "on J, Q or K",
    "short": "at short range",
    "medium": "at medium range",
    "long": "at long range",
    "out": "out of range",
    "pair": "on one of a pair",
    "suited": "holding another of the suit",
    "streak": "on last round's suit",
    "sleeved": "from the sleeve",
    "lowest": "on the lowest card",
    "stuck": "after a failed Piloting check",
    "fixed": "with fixed guns",
    "turret": "with turrets",
    "laser": "with lasers",
    "radium": "with radium cannons",
    "ordnance": "with torpedoes and missiles",
    "emp": "with an EMP",
    "beam": "with a beam",
    "advantage": "with advantage",
    "disadvantage": "without advantage",
    "locked": "against a locked target",
    "revenge": "returning fire",
    "target_wounded": "against a wounded ship",
    "target_larger": "against a larger ship",
    "target_smaller": "against a smaller ship",
    "natural_20": "on a natural 20",
}


def effect(effect: Effect, conditions: bool = True) -> str:
    n = effect.amount
    text = _STATS[effect.stat].format(
        n=signed(n),
        minus=signed(-n),
        size=abs(n),
        s="" if abs(n) == 1 else "s",
        sooner="sooner" if n > 0 else "later",
        closer="closer" if n > 0 else "further",
    )
    when = [words for tag, words in _TAGS.items() if tag in effect.when] if conditions else []
    return " ".join([text, *when])


_PART_KINDS = {
    "armor": "+{} AC",
    "shields": "stops {} of each hit",
    "engines": "+{} Agility",
    "sensors": "+{} Sensors",
    "drive": "jumps; fuel for {}",
    "tank": "fuel for {} more",
    "passengers": "{} seats",
    "cargo": "{} tons",
}


def part(part: Part) -> str:
    """What a part does, in its figures."""
    facts = [_PART_KINDS[part.kind].format(part.amount)] if part.kind in _PART_KINDS else []
    if weapon := part.weapon:
        if weapon.disables:
            facts.append(f"disables {count(weapon.disables, 'system')}")
        else:
            facts.append("grabs" if weapon.family == "beam" else dice(weapon.damage))
        facts += [f"{signed(weapon.to_hit)} to hit", RANGES[weapon.range], *["snapfire"] * weapon.snapfire]
    return ", ".join([*facts, *map(effect, part.effects)])


def pitch(offered: Part) -> str:
    """A part for someone who might take it. A weapon gives its figures; other rare ones, their own words."""
    if offered.effects and offered.text and not offered.weapon:
        return offered.text
    return capital(part(offered)) + "."


def crew(member: Crew) -> str:
    """One of the crew, in their figures."""
    figures = f"DEX {member.dex:+}, MND {member.mnd:+}, Piloting d{member.piloting}, Repair d{member.repair}"
    return ", ".join(
        [figures, *["robot"] * member.robot, *["hurt"] * member.hurt, *(t.name for t in member.talents)]
    )
