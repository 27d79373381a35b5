"""A choice's name, its odds in a line, and the reason that it is closed."""

from game.rules.choice import Choice, Verb
from game.rules.fight.hands import held_cards
from game.rules.game_state import View
from game.rules.perils import Perils, perils
from game.rules.queries import about_travel
from game.rules.queries.about_game import current_goal
from game.words import item_words, odds_lines, plan, terms  # noqa: F401 (it registers the fight's odds)
from game.words.reasons import REASONS
from game.words.situation import goal
from game.words.told import summarise
from game.words.voyage import all_words

_LIKELY = 0.25
"""A chance of being stranded that is worth a question. A smaller one is shown with the other odds."""

_DEATH = "kill the crew"
_NOUNS = {Verb.JUMP: "jump", Verb.OPTION: "choice"}
"""What a warning calls a choice, if not a stop."""

_FIXED = {
    Verb.HOLD: "Hold steady",
    Verb.OUTRUN: "Outrun",
    Verb.ORDERS: "Give the crew their orders",
    Verb.END: "End the turn",
}
_REASONS = REASONS | all_words.REASONS


def _card(view: View, card_id: str) -> str:
    """A card of the player's by name, with its marks."""
    held = held_cards(view.fight.player) if view.fight else ()
    marks = [mark.name for card in held if card.id == card_id for mark in card.marks]
    return terms.card_name(card_id) + (f" ({', '.join(marks)})" if marks else "")


def label(view: View, choice: Choice) -> str:
    if wording := all_words.WORDING.get(choice.verb):
        return wording.name(view, choice)
    if view.fight and choice.verb is Verb.USE:
        return item_words.label(view.fight, choice)
    if view.fight and view.fight.phase == "plan":
        return plan.label(view.fight, choice)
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
    return _FIXED[verb]


def summary(view: View, choice: Choice, odds: object) -> str:
    """What `engine.odds` gave for a choice, in a line. Empty where there is nothing to say."""
    return summarise(odds, view, choice)


def reason(view: View, choice: Choice, code: str) -> str:
    return _REASONS[code]


def warning(view: View, choice: Choice) -> str | None:
    """What to tell a player, and have them confirm, before a choice that may end the game."""
    wording = all_words.WORDING.get(choice.verb)
    if wording and wording.warning and (text := wording.warning(view, choice)):
        return text
    risks = perils(view, choice)
    if risks.forfeit:
        asked = view.fight.goal if view.run and view.fight else current_goal(view)
        return f"Leaving this fight loses the game, since your goal is: {goal(asked)}."
    warnings = _fuel_warnings(view, choice)
    if chances := _dangers(view, risks):
        warnings.append(f"This {_NOUNS.get(choice.verb, 'stop')} is {chances}.")
    if risks.setback and (chances := _dangers(view, risks.setback)):
        deed = "Leaving this fight" if view.fight else "Failing in the fight"
        warnings.append(f"{deed} costs days, and is {chances}.")
    return " ".join(warnings) or None


def _fuel_warnings(view: View, choice: Choice) -> list[str]:
    if (short := about_travel.fuel_money_spent(view, choice)) is None:
        return []
    load, left = map(terms.credits, short)
    skim = view.voyage.system and view.voyage.system.gas_giant
    then = "You would have to skim, or sell something." if skim else "You could not jump."
    return [f"The tanks are empty. This leaves {left}, and fuel for a jump costs {load}. {then}"]


def _dangers(view: View, risks: Perils) -> str:
    """Empty if none is worth a question."""
    if not (risks.death or risks.late or risks.catastrophic or risks.stranded >= _LIKELY):
        return ""
    dangers = {
        "be scattered": risks.catastrophic,
        _DEATH: risks.death,
        "miss the court date" if view.run else "run past the last day": risks.late,
        "leave the ship stranded": risks.stranded,
        "land in the fleet": risks.overtaken,
    }
    # Being scattered reads as death unless the chance of that is given too, even where it is none.
    named = [danger for danger, p in dangers.items() if p or (danger == _DEATH and risks.catastrophic)]
    return terms.listed(f"{terms.percent(dangers[danger])} to {danger}" for danger in named)
