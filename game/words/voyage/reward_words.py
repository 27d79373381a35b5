"""The words for rewards and captured ships."""

from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.run import (
    run_events,
)
from game.rules.run.reward_choices import PrizeOdds, RewardOdds, displaced_escort, reward_named
from game.words import run_terms, terms
from game.words.terms import clauses
from game.words.told import Told, narrate, summarise
from game.words.voyage.refit_words import part_summary
from game.words.voyage.wording import Wording


def _reward_label(view: View, choice: Choice) -> str:
    reward = reward_named(view, choice.what)
    match reward.kind:
        case "talent":
            return f"Learn {reward.name}"
        case "part":
            return f"Fit the {reward.name}"
        case "repairs":
            return "Mend the ship"
        case "credits":
            return f"Take {terms.credits(reward.amount)}"


def _escort_warning(view: View, choice: Choice) -> str | None:
    old = displaced_escort(view)
    return f"There is no room for both: {old.design.name} will be sold." if old else None


WORDING = {
    Verb.TAKE: Wording(_reward_label, "take"),
    Verb.KEEP: Wording("Keep {what} as an escort", "keep", _escort_warning),
    Verb.RANSOM: Wording("Sell {what}", "sell"),
}

REASONS = {"no_air": "It cannot leave the atmosphere."}


@summarise.register
def _(odds: RewardOdds, view: View, choice: Choice) -> str:
    if odds.refit:
        return clauses(part_summary(view, choice.what), run_terms.refit(odds.refit))
    if odds.reward.kind == "repairs":
        return f"{odds.reward.amount} hull, and every system mended"
    return f"{odds.text} {odds.who} learns it." if odds.who else ""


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
    return Told(texts[event.kind], "good")


@narrate.register
def _(event: run_events.EscortChanged, view: View) -> Told:
    match event.what:
        case "joined":
            return Told(f"{event.ship} will fly beside you from now on.", "good")
        case "sold":
            return Told(f"{event.ship} brings {terms.credits(event.credits)}.", "good")
        case "lost":
            return Told(f"Your escort, {event.ship}, is not coming back.", "bad")
