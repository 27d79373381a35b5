"""The counts by which an effect or an action scales: of the cards laid, and of a ship as a round starts."""

from functools import lru_cache

from game.rules.cards import JOKERS, LOW, RANK, SUIT, SUITS, VALUE, Card, Face, is_bad
from game.rules.fight.state import Combatant, Fight

USUAL_DECK = 16
"""The size from which a deck counts as thin or thick."""
_COURT = ("J", "Q", "K")


def longest_run(values: set[int]) -> int:
    longest = 0
    for value in values:
        length = 1
        while value + length in values:
            length += 1
        longest = max(longest, length)
    return longest


@lru_cache(maxsize=4096)
def _of_faces(laid: tuple[Face, ...], helm: Face | None) -> dict[str, int]:
    """Count what hangs on nothing but the faces of the cards laid."""
    plain = [face for face in laid if face not in JOKERS]
    values, suits, jokers = [VALUE[f] for f in plain], [SUIT[f] for f in plain], len(laid) - len(plain)
    found = {f"{suit}s": suits.count(suit) + jokers for suit in SUITS.values()}
    if helm:
        found["helm_suit"] = max(found.values()) if helm in JOKERS else found[f"{SUIT[helm]}s"]
    found["suits"] = min(len(SUITS), len(set(suits)) + jokers)
    found["low"] = sum([value <= LOW for value in values])
    found["faces"] = sum([RANK[face] in _COURT for face in plain])
    found["paired"] = sum([values.count(value) > 1 for value in values])
    found["in_row"] = run if (run := longest_run(set(values))) >= 3 else 0
    return {name: count for name, count in found.items() if count}


def forget() -> None:
    """Free the counts that have been worked out."""
    _of_faces.cache_clear()


def of_cards(ship: Combatant, helm: Card | None, laid: tuple[Card, ...]) -> dict[str, int]:
    """Count some cards that a ship still holds, and leave out every count that is 0.

    A joker has every suit and no rank, as it does in a set.
    """
    found = _of_faces(tuple(sorted([card.face for card in laid])), helm.face if helm else None).copy()
    if sleeved := [card for card in ship.sleeve if card in laid]:
        found["from_sleeve"] = len(sleeved)
    if unlaid := [SUIT[card.face] for card in ship.hand + ship.sleeve if card not in laid]:
        found["unlaid"] = suited = len(unlaid)
        if helm and helm.face not in JOKERS:
            suited = unlaid.count(helm.suit) + unlaid.count("joker")
        if helm and suited:
            found["unlaid_suit"] = suited
    for card in laid:
        if card.marks:
            for name in ("bad" if is_bad(card) else "marked", *[f"copies {m.name}" for m in card.marks]):
                found[name] = found.get(name, 0) + 1
    return found


def of_ship(fight: Fight, ship: Combatant) -> dict[str, int]:
    """Count a ship's friends and, if it is the player's, its deck. Leave out every count that is 0."""
    side = [other for other in fight.fighting() if other.side == ship.side and not other.hidden]
    found = {"escorts": sum([other is not ship for other in side])}
    if ship is fight.player and (size := len(ship.design.deck)):
        cards = (*ship.deck, *ship.discards, *ship.stack, *ship.hand, *ship.sleeve)
        found |= {
            "thin": USUAL_DECK - size,
            "thick": size - USUAL_DECK,
            "bad_in_deck": sum(map(is_bad, cards)),
        }
    return {name: count for name, count in found.items() if count > 0}
