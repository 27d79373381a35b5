"""Builds a ship's own deck from its form."""

from game import limits
from game.content.ability_builder import AbilityBuilder
from game.content.form import Form
from game.content.problems import quoted
from game.content.ship_forms import CardForm
from game.rules.cards import Card, another


def build_deck(form: Form, abilities: AbilityBuilder, key: str = "deck") -> tuple[Card, ...]:
    """Return the cards in the order of the file, or none if it is not clear what they are."""
    items: list[CardForm] = getattr(form, key) or []
    if (size := sum(item.count for item in items)) > limits.DECK:
        form.refuse(f"{key}: too many cards: {size:,}; the limit is {limits.DECK}", key)
        return ()
    deck: list[Card] = []
    for item in items:
        marks = abilities.named(item, "marks")
        names = [mark.name for mark in marks]
        if repeated := [name for name in names if names.count(name) > 1]:
            item.refuse(f"marks: {quoted(repeated[0])} is on this card twice, and would count once", "marks")
        for _ in range(item.count):
            deck.append(another(item.card, deck, marks))
    return tuple(deck) if all(item.has("card") for item in items) else ()
