"""Builds a ship's own deck from its form."""

from game import limits
from game.content.ability_builder import AbilityBuilder
from game.content.problems import quoted
from game.content.ship_forms import DesignForm
from game.rules.cards import Card, another


def build_deck(form: DesignForm, abilities: AbilityBuilder) -> tuple[Card, ...]:
    """Return the cards in the order of the file, or none if it is not clear what they are."""
    if (size := sum(item.count for item in form.deck)) > limits.DECK:
        form.refuse(f"deck: too many cards: {size:,}; the limit is {limits.DECK}", "deck")
        return ()
    deck: list[Card] = []
    for item in form.deck:
        marks = abilities.named(item, "marks")
        names = [mark.name for mark in marks]
        if repeated := [name for name in names if names.count(name) > 1]:
            item.refuse(f"marks: {quoted(repeated[0])} is on this card twice, and would count once", "marks")
        for _ in range(item.count):
            deck.append(another(item.card, deck, marks))
    return tuple(deck) if all(item.has("card") for item in form.deck) else ()
