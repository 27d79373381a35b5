"""Playing cards, named by rank and suit: `2C`, `10H`, `AS`, and the jokers `BJ` and `RJ`."""

Card = str

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
JOKERS = ("BJ", "RJ")

DECK: tuple[Card, ...] = (*(rank + suit for rank in RANKS for suit in SUITS), *JOKERS)
"""Every card, from the one that acts last to the one that acts first."""

ORDER = {card: place for place, card in enumerate(DECK)}
RANK = {card: "joker" if card in JOKERS else card[:-1] for card in DECK}
SUIT = {card: "joker" if card in JOKERS else SUITS[card[-1]] for card in DECK}


def highest_first(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=ORDER.__getitem__, reverse=True))
