"""Numbers, cards, dice and crew, as a player reads them."""

from collections.abc import Iterable

from game.rules.cards import RANK, SUIT, Face, face_of
from game.rules.dice import ContestRoll, D20Roll, Modifiers, TraitRoll
from game.rules.parts import Crew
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


def card(face: Face) -> str:
    """A face, or a card's id, in short: `10♥`."""
    face = face_of(face)
    return card_name(face).lower() if SUIT[face] == "joker" else RANK[face] + SUIT_SIGNS[SUIT[face]]


def card_name(face: Face) -> str:
    face = face_of(face)
    if SUIT[face] == "joker":
        return "Red joker" if face == "RJ" else "Black joker"
    return f"{_RANK_NAMES[RANK[face]]} of {SUIT[face]}s"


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


def crew(member: Crew) -> str:
    """One of the crew, in their figures."""
    figures = f"DEX {member.dex:+}, MND {member.mnd:+}, Piloting d{member.piloting}, Repair d{member.repair}"
    states = [state for state, holds in (("robot", member.robot), ("hurt", member.hurt)) if holds]
    return ", ".join([figures, *states, *(talent.name for talent in member.talents)])
