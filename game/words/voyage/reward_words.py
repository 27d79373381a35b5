"""The words for rewards and captured ships."""

from collections.abc import Iterable

from game.rules.cards import Card, Face, find
from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.run import (
    run_events,
)
from game.rules.run.deck_edits import EDITS, deck_of
from game.rules.run.reward_choices import PrizeOdds, RewardOdds, displaced_escort
from game.rules.run.run_choices import goods_of
from game.rules.run.shop_choices import PurgeOdds
from game.words import run_terms, terms
from game.words.terms import clauses
from game.words.told import Told, narrate, summarise
from game.words.voyage.refit_words import part_summary
from game.words.voyage.wording import Wording


def _card(face: Face, marks: Iterable[str]) -> str:
    return " ".join([terms.card(face), *marks])


def _whole_card(card: Card) -> str:
    return _card(card.face, (mark.name for mark in card.marks))


def _reward_label(view: View, choice: Choice) -> str:
    reward = goods_of(view, choice)
    assert reward
    card = (
        _whole_card(find(deck_of(view), choice.target))
        if reward.kind in EDITS and choice.target
        else "a card"
    )
    match reward.kind:
        case "talent":
            return f"Learn {reward.name}"
        case "part":
            return f"Fit the {reward.name}" + (f", selling the {choice.target}" if choice.target else "")
        case "upgrade":
            return f"Make the {reward.to} into the {reward.name}"
        case "item":
            return f"Take the {reward.name}" + (f", leaving the {choice.target}" if choice.target else "")
        case "repairs":
            return "Mend the ship"
        case "credits":
            return f"Take {terms.credits(reward.amount)}" if reward.amount else "Leave the rest"
        case "delay":
            return f"Lodge an appeal, to hold the fleet up for {terms.count(reward.amount, 'day')}"
        case "card":
            assert reward.card
            return f"Add {_whole_card(reward.card)}"
        case "remove" | "copy":
            return f"{reward.kind.capitalize()} {card}"
        case "mark":
            return f"Mark {card} {reward.to}"
        case "rank" | "suit":
            return f"Change the {reward.kind} of {card} to {reward.to}"


def _escort_warning(view: View, choice: Choice) -> str | None:
    old = displaced_escort(view)
    return f"There is no room for both: {old.design.name} will be sold." if old else None


WORDING = {
    Verb.TAKE: Wording(_reward_label, "take"),
    Verb.SHOP: Wording(_reward_label, "buy"),
    Verb.PURGE: Wording(
        lambda view, choice: f"Work {_whole_card(find(deck_of(view), choice.what))} out", "work"
    ),
    Verb.KEEP: Wording("Keep {what} as an escort", "keep", _escort_warning),
    Verb.RANSOM: Wording("Sell {what}", "sell"),
}

REASONS = {
    "no_air": "It cannot leave the atmosphere.",
    "no_room": "There is no room for another item.",
    "deck_full": "The deck can hold no more cards.",
    "deck_thin": "The deck can spare no more cards.",
}


@summarise.register
def _(odds: PurgeOdds, view: View, choice: Choice) -> str:
    return terms.count(odds.days, "day")


@narrate.register
def _(event: run_events.DeckChanged, view: View) -> Told:
    if event.card is None:
        return Told(f"Every card is {event.what} by a rank.")
    card = _card(event.card, event.marks)
    if event.was:
        return Told(f"{terms.card(event.was)} becomes {card}.", "good")
    return Told(f"{card} {'joins' if event.what == 'added' else 'leaves'} the deck.")


@narrate.register
def _(event: run_events.CacheFound, view: View) -> Told:
    return Told("The cache is where the chart said.", "good")


@summarise.register
def _(odds: RewardOdds, view: View, choice: Choice) -> str:
    price = odds.price and terms.credits(odds.price)
    if odds.refit:
        facts = part_summary(view, choice.what) if odds.reward.kind == "part" else odds.text
        return clauses(price, facts, run_terms.refit(odds.refit))
    if odds.reward.kind == "repairs":
        return f"{odds.reward.amount} hull, and every system mended"
    return clauses(price, f"{odds.text} {odds.who} learns it." if odds.who else odds.text)


@summarise.register
def _(odds: PrizeOdds, view: View, choice: Choice) -> str:
    if choice.verb == Verb.RANSOM:
        return f"brings {terms.credits(odds.price)}"
    return clauses(
        f"it fights beside you with {terms.listed(odds.weapons)}",
        f"hull {odds.hull} of {odds.max_hull}, mended free at each port of call",
        odds.replaces and f"{odds.replaces} is sold to make room",
    )


@narrate.register
def _(event: run_events.Rewarded, view: View) -> Told:
    texts = {
        "talent": f"{event.who} learns {event.name}.",
        "part": f"You fit the {event.name}.",
        "credits": f"You take {terms.credits(event.amount)}.",
        "repairs": f"You mend {event.amount} hull, and every system.",
    }
    return Told(texts.get(event.kind, f"You take: {event.name}."), "good")


@narrate.register
def _(event: run_events.EscortChanged, view: View) -> Told:
    match event.what:
        case "joined":
            return Told(f"{event.ship} will fly beside you from now on.", "good")
        case "sold":
            return Told(f"{event.ship} brings {terms.credits(event.credits)}.", "good")
        case "lost":
            return Told(f"Your escort, {event.ship}, is not coming back.", "bad")
