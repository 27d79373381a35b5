"""Lasting changes to the ship's deck: the cards that join it and leave it, and the edits made to one card."""

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from game.rules.abilities import Talent
from game.rules.cards import JOKERS, MOST_MARKS, SUITS, Card, Face, highest_first, is_bad, shifted
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run.campaign import Campaign
from game.rules.run.pursuit import campaign_of
from game.rules.run.run_events import Cause, DeckChanged
from game.rules.run.run_state import Reward
from game.rules.run.stories import DeckChange

EDITS = ("remove", "copy", "mark", "rank", "suit")
"""The kinds of reward that are done to a card of the player's choice."""
_LETTERS = {suit: letter for letter, suit in SUITS.items()}

Deck = tuple[Card, ...]


def deck_of(game: Game) -> Deck:
    """Return the ship's deck between fights, which is the usual one if its model has none."""
    stations = game.rules.stations
    return game.ship.design.deck or (stations.deck if stations else ())


def renumbered(cards: Iterable[Card]) -> Deck:
    """Return a deck in which the copies of each face are numbered from 1."""
    deck, copies = list[Card](), dict[Face, int]()
    for face, _, marks in cards:
        copies[face] = copies.get(face, 0) + 1
        deck.append(Card(face, copies[face], marks))
    return tuple(deck)


def results(campaign: Campaign, edit: Reward, card: Card) -> Deck:
    """Return what an edit makes of a card: none, one or two cards. It is the card itself if it cannot."""
    match edit.kind:
        case "remove":
            return ()
        case "copy" if not is_bad(card):
            return (card, card)
        case "mark" if len(card.marks) < MOST_MARKS and all(mark.name != edit.to for mark in card.marks):
            return (card._replace(marks=(*card.marks, campaign.marks[edit.to])),)
        case "rank" if card.face not in JOKERS:
            return (card._replace(face=edit.to + card.face[-1]),)
        case "suit" if card.face not in JOKERS:
            return (card._replace(face=card.rank + _LETTERS[edit.to]),)
    return (card,)


def edited(game: Game, edit: Reward, card: Card) -> Deck:
    made = results(campaign_of(game), edit, card)
    return renumbered(each for old in deck_of(game) for each in (made if old == card else (old,)))


def candidates(game: Game, edit: Reward) -> list[Card]:
    """Return one of each sort of card that an edit would change, with the plain choice first.

    That is a bad card or the lowest for an edit that gives a card up, and otherwise the highest good one.
    """
    unlike = {(card.face, *[mark.name for mark in card.marks]): card for card in reversed(deck_of(game))}
    cards = [c for c in highest_first(tuple(unlike.values())) if results(campaign_of(game), edit, c) != (c,)]
    if edit.kind == "remove":
        return sorted(cards, key=lambda card: (not is_bad(card), len(card.marks), card.order))
    return sorted(reversed(cards) if edit.kind in ("rank", "suit") else cards, key=is_bad)


def why_not_resize(game: Game, cards: int) -> str | None:
    """Return the reason for which the deck cannot gain so many cards or, below zero, lose them."""
    rules, size = campaign_of(game).deck, len(deck_of(game)) + cards
    if rules is None or (cards > 0 and size > rules.most):
        return "deck_full"
    return "deck_thin" if cards < 0 and size < rules.fewest else None


def why_not_remove(game: Game, card: Card) -> str | None:
    """Return the reason for which a card must stay. Bad cards do not count towards the smallest deck."""
    return None if is_bad(card) else why_not_resize(game, -1 - sum(map(is_bad, deck_of(game))))


def _set_deck(game: Game, cards: Iterable[Card]) -> None:
    game.ship.design = replace(game.ship.design, deck=renumbered(cards))


def _names(card: Card) -> tuple[str, ...]:
    return tuple(mark.name for mark in card.marks)


def add(game: Game, face: Face, marks: tuple[Talent, ...], log: Log, cause: Cause = "") -> None:
    """Put a card into the deck, unless that is full."""
    if why_not_resize(game, 1) is None:
        _set_deck(game, (*deck_of(game), card := Card(face, marks=marks)))
        log.append(DeckChanged("added", face, _names(card), cause=cause))


def remove(game: Game, card: Card, log: Log) -> None:
    _set_deck(game, (other for other in deck_of(game) if other != card))
    log.append(DeckChanged("removed", card.face, _names(card)))


def apply_edit(game: Game, edit: Reward, card: Card, log: Log) -> None:
    made = results(campaign_of(game), edit, card)
    if not made:
        remove(game, card, log)
        return
    _set_deck(game, edited(game, edit, card))
    if len(made) > 1:
        log.append(DeckChanged("added", card.face, _names(card)))
    else:
        log.append(DeckChanged("changed", made[0].face, _names(made[0]), card.face))


def card_taken(game: Game, change: DeckChange) -> Card | None:
    """Return the card that an event would take from the deck, unless the dice pick it."""
    good = [card for card in highest_first(deck_of(game)) if not is_bad(card)]
    if not good or change not in ("loses_highest", "loses_lowest"):
        return None
    card = good[-1 if change == "loses_lowest" else 0]
    return None if why_not_remove(game, card) else card


def apply_deck_change(game: Game, change: DeckChange, log: Log) -> None:
    """Do what an event does to the deck without asking."""
    deck = deck_of(game)
    match change:
        case "cleansed":
            while bad := next(filter(is_bad, deck_of(game)), None):
                remove(game, bad, log)
        case "raised" | "lowered":
            ranks = 1 if change == "raised" else -1
            _set_deck(game, (card._replace(face=shifted(card.face, ranks)) for card in deck))
            log.append(DeckChanged(change))
        case "loses_highest" | "loses_lowest":
            if taken := card_taken(game, change):
                remove(game, taken, log)
        case "loses_marked":
            marked = game.dice.shuffled(c for c in highest_first(deck) if c.marks and not is_bad(c))
            if marked and not why_not_remove(game, marked[0]):
                remove(game, marked[0], log)
        case _:
            assert_never(change)
