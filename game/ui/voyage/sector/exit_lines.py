"""What the list at a sector's exit says of facing the boss and of going on."""

from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.queries import about_run
from game.ui.kit.canvas import Line
from game.ui.voyage.text_lines import GAP
from game.words import choices, terms

EXIT_VERBS = Verb.CONFRONT, Verb.ONWARD


def exit_lines(view: View, choice: Choice, odds: object) -> list[Line]:
    if choice.verb == Verb.CONFRONT:
        warning = "Mend and refit first. You then choose how to go about it."
        return [[(warning, "warn")], GAP, [(about_run.guard(view).text, "text")]]
    return [[(terms.capital(part) + ".", "text")] for part in choices.summary(view, choice, odds).split("; ")]
