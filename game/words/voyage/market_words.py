"""The words for hiring, dismissing and contracts."""

from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.run import (
    run_events,
)
from game.rules.run.market_choices import ContractOdds, HireOdds
from game.rules.run.pursuit import campaign_of
from game.words import run_terms, terms
from game.words.terms import clauses
from game.words.told import Told, narrate, summarise
from game.words.voyage.wording import Wording


def _dismissal_warning(view: View, choice: Choice) -> str:
    return f"{choice.what} will leave for good, with every talent learned."


WORDING = {
    Verb.HIRE: Wording("Hire {what}", "hire"),
    Verb.DISMISS: Wording("Put {what} ashore", "dismiss", _dismissal_warning),
    Verb.ACCEPT: Wording("Carry {what}", "accept"),
}

REASONS = {
    "no_bunk": "Every bunk is taken.",
    "no_hold": "Not enough room for the cargo.",
    "no_seats": "Not enough passenger seats.",
}


@summarise.register
def _(odds: HireOdds, view: View, choice: Choice) -> str:
    return clauses(
        odds.price and terms.credits(odds.price),
        terms.crew(odds.member),
        *(talent.text.rstrip(".") for talent in odds.member.talents),
        odds.pilot and "would take the helm",
    )


@summarise.register
def _(odds: ContractOdds, view: View, choice: Choice) -> str:
    contract, hexes = odds.contract, terms.count(odds.distance, "hex", "hexes")
    return clauses(
        f"{run_terms.load(contract)} to {odds.system} ({view.voyage.number(contract.to)}), {hexes}",
        f"pays {terms.credits(contract.pay)} within {terms.count(odds.lead - 1, 'day')}",
        contract.kind == "passengers" and "they eat too",
        contract.kind == "contraband"
        and f"climbs are {campaign_of(view).pursuit.contraband} points more contested",
    )


@narrate.register
def _(event: run_events.ContractChanged, view: View) -> Told:
    pay = terms.credits(event.pay)
    match event.what:
        case "accepted":
            return Told(f"You take on {event.name} for {event.system}, to be paid {pay}.")
        case "delivered":
            return Told(f"You deliver {event.name} to {event.system}, and are paid {pay}.", "good")
        case "lapsed":
            return Told(f"The contract to carry {event.name} to {event.system} lapses.", "warn")
