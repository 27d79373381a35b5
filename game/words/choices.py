"""A choice's name, its odds in a line, and the reason that it is closed."""

from game.rules.choice import Choice, Verb
from game.rules.fight.hands import held_cards
from game.rules.perils import Perils, perils
from game.rules.state import View
from game.words import odds_lines, run, terms  # noqa: F401 (they register their odds)
from game.words.reasons import REASONS
from game.words.situation import goal
from game.words.told import summarise

_LIKELY = 0.25
"""A chance of being stranded that is worth a question. A smaller one is shown with the other odds."""

_DEEDS = {"jump": "jump", "option": "choice"}

_FIXED = {
    "hold": "Hold steady",
    "outrun": "Outrun",
    "orders": "Give the crew their orders",
    "end": "End the turn",
    "climb": "Climb for an hour",
    "climb out": "Climb out of the well",
    "skim": "Skim fuel",
    "restock": "Restock",
    "buy fuel": "Buy refined fuel",
    "buy food": "Buy food",
    "buy ammo": "Buy ammunition",
    "buy repairs": "Repair systems",
    "buy hull": "Repair the hull",
    "mend": "Stop for repairs",
    "drift": "Drift to the end",
    "jump": "Jump",
}


def _card(view: View, card_id: str) -> str:
    """A card of the player's by name, with its marks."""
    held = held_cards(view.fight.player) if view.fight else ()
    marks = [mark.name for card in held if card.id == card_id for mark in card.marks]
    return terms.card_name(card_id) + (f" ({', '.join(marks)})" if marks else "")


def label(view: View, choice: Choice) -> str:
    if view.run and (text := run.label(view, choice)):
        return text
    verb, what, target, who = choice
    by = f" ({who})" if who else ""
    match verb:
        case Verb.SPEED:
            return terms.capital(terms.SPEEDS[what])
        case Verb.CARD | Verb.CHOOSE:
            return _card(view, what)
        case Verb.SLEEVE:
            return f"Keep the {_card(view, what)[0].lower()}{_card(view, what)[1:]}"
        case Verb.MANEUVER:
            return f"Maneuver against {target}"
        case Verb.FIRE:
            return f"Fire the {what}{f' at {target}' if target else ''}{by}"
        case Verb.REPAIR:
            return f"Repair the {what}{by}"
        case Verb.SCAN:
            return f"Scan {target or 'for hidden ships'}{by}"
        case Verb.DISABLE:
            return f"Disable the {what}"
        case Verb.JUMP if what:
            system = view.voyage.sector.by_hex.get(what) if view.voyage.sector else None
            return f"Jump to {system.name} ({what})" if system else f"Jump to empty hex {what}"
    return _FIXED[choice.id]


def summary(view: View, choice: Choice, odds: object) -> str:
    """What `engine.odds` gave for a choice, in a line. Empty where there is nothing to say."""
    return summarise(odds, view, choice)


def reason(view: View, choice: Choice, code: str) -> str:
    return run.REASONS[code] if view.run and code in run.REASONS else REASONS[code]


def warning(view: View, choice: Choice) -> str | None:
    """What to tell a player, and have them confirm, before a choice that may end the game."""
    if view.run and (text := run.warning(view, choice)):
        return text
    if choice.verb == Verb.DRIFT:
        return "Nobody is coming. Drifting ends the game."
    risks = perils(view, choice)
    if risks.forfeit:
        return f"Leaving this fight loses the game, since your goal is: {goal(view.scenario.goal)}."
    warnings = []
    if chances := _dangers(view, risks):
        warnings.append(f"This {_DEEDS.get(choice.verb, 'stop')} is {chances}.")
    if risks.setback and (chances := _dangers(view, risks.setback)):
        deed = "Leaving this fight" if view.fight else "Failing in the fight"
        warnings.append(f"{deed} costs days, and is {chances}.")
    return " ".join(warnings) or None


def _dangers(view: View, risks: Perils) -> str:
    """Empty if none is worth a question."""
    if not (risks.death or risks.late or risks.catastrophic or risks.stranded >= _LIKELY):
        return ""
    dangers = {
        "kill the crew": risks.death,
        "miss the court date" if view.run else "run past the last day": risks.late,
        "be catastrophic": risks.catastrophic,
        "leave the ship stranded": risks.stranded,
    }
    return terms.listed(f"{terms.percent(p)} to {danger}" for danger, p in dangers.items() if p)
