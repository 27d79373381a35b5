"""The words for fitting a part, trading up and selling a part."""

from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.run import (
    run_events,
    yard,
)
from game.rules.run.pursuit import campaign_of
from game.rules.run.refit_choices import RefitOdds
from game.words import abilities, run_terms, terms, wants
from game.words.terms import clauses
from game.words.told import Told, narrate, summarise
from game.words.voyage.wording import Wording


def _sale_warning(view: View, choice: Choice) -> str | None:
    if choice.what in campaign_of(view).rare_parts:
        return f"The {choice.what} is rare, and cannot be bought back."
    return f"Selling the {choice.what} cannot be undone." if choice.what in view.ship.design.guns else None


def swap_clause(choice: Choice) -> str:
    """Return what a label adds if a part is fitted by a swap."""
    return f", selling the {choice.target}" if choice.target else ""


WORDING = {
    Verb.FIT: Wording(lambda view, choice: f"Fit {choice.what}{swap_clause(choice)}", "buy"),
    Verb.TRADE: Wording("Trade up to a {what} hull", "trade"),
    Verb.SELL: Wording("Sell the {what}", "sell", _sale_warning),
}

REASONS = {
    "no_slots": "Not enough free slots. Sell something first.",
    "armor_limit": "The hull can carry no more armor.",
    "have_one": "The ship has one already.",
    "last_weapon": "It is the only weapon, and there is none here to replace it.",
    "in_use": "A contract needs the room.",
}


def part_summary(view: View, name: str) -> str:
    fitting, campaign = yard.fitting_named(view, name), campaign_of(view)
    part = fitting.part
    facts = abilities.part(part) if part.weapon else part.text.rstrip(".") if abilities.rules_of(part) else ""
    rare = part.name in campaign.rare_parts
    want = wants.of_part(view.rules, part)
    return clauses(
        rare and "rare", facts, want and wants.bargain(want), fitting.mount == "fixed" and "needs advantage"
    )


@summarise.register
def _(odds: RefitOdds, view: View, choice: Choice) -> str:
    paid = odds.price < 0 or choice.verb == Verb.SELL
    money = f"brings {terms.credits(-odds.price)}" if paid else terms.credits(odds.price)
    return clauses(money, choice.verb == Verb.FIT and part_summary(view, choice.what), run_terms.refit(odds))


@narrate.register
def _(event: run_events.Refitted, view: View) -> Told:
    price = terms.credits(abs(event.price))
    if event.verb == Verb.TRADE:
        return Told(f"For {price} everything is moved into a {event.name} hull, the name last.", "good")
    return Told(f"You {event.verb} the {event.name} for {price}.")
