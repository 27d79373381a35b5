"""The order in which the cards of a deck are suggested for an edit. No bot or default reads it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from game.rules.abilities import Talent
from game.rules.cards import Card, is_bad
from game.rules.fight.boosts import satisfies
from game.rules.game_state import View
from game.rules.queries import about_deck
from game.rules.run import deck_edits
from game.rules.run.pursuit import campaign_of
from game.rules.run.run_state import Reward
from game.rules.station_rules import Want

Place = Literal["held", "helm", "sensors", "gun", "anywhere"]


def _place_of(mark: Talent) -> Place:
    """Return where a card must be for a mark to act."""
    whens = [ability.when for each in (mark.effects, mark.triggers) for ability in each]
    if not mark.effects and all(trigger.on == "held" for trigger in mark.triggers):
        return "held"
    if any("at_helm" in when for when in whens):
        return "helm"
    if any("here" in when for when in whens):
        return "sensors" if any(effect.stat == "jam" for effect in mark.effects) else "gun"
    return "anywhere"


def _is_wild(mark: Talent) -> bool:
    return any(effect.stat == "satisfied" for effect in mark.effects)


def _places(card: Card) -> Counter[Place]:
    return Counter(_place_of(mark) for mark in card.marks if not mark.harmful)


class _Deck:
    """What a ship's stations make of the cards of its deck."""

    def __init__(self, view: View) -> None:
        self.cards, wants = about_deck.deck(view), about_deck.station_wants(view)
        self.suits = Counter(card.suit for card in self.cards)
        self._guns = [want for station, want in wants.items() if station in view.ship.design.guns]
        self._supply = [(want, sum(self._meets(want, c) for c in self.cards)) for want in wants.values()]

    def _meets(self, want: Want, card: Card) -> bool:
        """Whether a station is likely to want a card. The helm is taken to have the commonest suit."""
        if want.match == "helm_rank" and not any(c.rank == card.rank and c != card for c in self.cards):
            return False
        if want.match == "helm_suit" and self.suits[card.suit] < max(self.suits.values()):
            return False
        return satisfies(replace(want, match=None) if want.match else want, card, None, None)

    def is_for_guns(self, card: Card) -> bool:
        return any(map(_is_wild, card.marks)) or any(self._meets(want, card) for want in self._guns)

    def is_needed(self, card: Card) -> bool:
        """Whether it is the only card that some station wants."""
        return any(supply == 1 and self._meets(want, card) for want, supply in self._supply)

    def for_mark(self, mark: Talent, card: Card) -> tuple[int, ...]:
        """Rank a card for a mark. One whose other marks would keep it from the mark's place comes late."""
        place, has, guns = _place_of(mark), _places(card), self.is_for_guns(card)
        suited = ("helm", "sensors", "gun", "anywhere") if place == "anywhere" else (place, "anywhere")
        kindred = has["held"] if place == "held" else sum(n for each, n in has.items() if each in suited)
        fit = has.total() > kindred, -kindred
        if place in ("held", "sensors"):
            return *fit, self.is_needed(card), guns, card.order
        if place == "helm":
            return *fit, self.is_needed(card), card.suit == "club", -card.order
        if _is_wild(mark):
            return fit[0], guns, self.is_needed(card), fit[1], -card.order
        return fit[0], not guns, fit[1], self.is_needed(card) and not guns, -card.order

    def for_copy(self, card: Card) -> tuple[int, ...]:
        """Rank a card for a copy. A second card to hold adds nothing, so marks for holding do not count."""
        has = _places(card)
        return has["held"] - has.total(), has["held"], not self.is_for_guns(card), -self.suits[card.suit]


def ranking(view: View, edit: Reward) -> Callable[[Card], tuple[int, ...]]:
    """Return a sort key that puts the likeliest card for an edit first. Ties keep the offer's order."""
    deck, campaign = _Deck(view), campaign_of(view)

    def rank(card: Card) -> tuple[int, ...]:
        if edit.kind == "remove":
            return not is_bad(card), len(card.marks), deck.is_needed(card), deck.is_for_guns(card)
        if edit.kind == "mark":
            return is_bad(card), *deck.for_mark(campaign.marks[edit.to], card)
        if edit.kind == "copy":
            return deck.for_copy(card)
        (made,) = deck_edits.results(campaign, edit, card)
        return is_bad(card), deck.is_needed(card), deck.is_for_guns(card) - deck.is_for_guns(made)

    return rank
