"""The words for a captured ship, which is kept or sold."""

from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.run import run_events
from game.rules.run.reward_choices import PrizeOdds, displaced_escort
from game.words import terms
from game.words.terms import clauses
from game.words.told import Told, narrate, summarise
from game.words.voyage.wording import Wording


def _escort_warning(view: View, choice: Choice) -> str | None:
    old = displaced_escort(view)
    return f"There is no room for both: {old.design.name} will be sold." if old else None


WORDING = {
    Verb.KEEP: Wording("Keep {what} as an escort", "keep", _escort_warning),
    Verb.RANSOM: Wording("Sell {what}", "sell"),
}

REASONS = {"no_air": "It cannot leave the atmosphere."}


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
def _(event: run_events.EscortChanged, view: View) -> Told:
    match event.what:
        case "joined":
            return Told(f"{event.ship} will fly beside you from now on.", "good")
        case "sold":
            return Told(f"{event.ship} brings {terms.credits(event.credits)}.", "good")
        case "lost":
            return Told(f"Your escort, {event.ship}, is not coming back.", "bad")
