"""What the list at a sector's exit says of facing the boss and of going on."""

from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.queries import about_sector
from game.rules.queries.voyage_odds import OnwardOdds
from game.ui.kit.canvas import Line
from game.ui.voyage.sector.boss_lines import boss_heading, company_lines, rule_lines, section_lines
from game.ui.voyage.text_lines import GAP
from game.words import terms
from game.words.voyage.sector_words import passage

EXIT_VERBS = Verb.CONFRONT, Verb.ONWARD


def exit_lines(view: View, choice: Choice, odds: object) -> list[Line]:
    if isinstance(odds, OnwardOdds):
        fork = next(fork for fork in about_sector.forks(view) if fork.choice == choice)
        lead = f"The fleet will be {terms.count(fork.head_start, 'day')} behind."
        return [
            *rule_lines(fork.leg),
            boss_heading(fork.guard),
            GAP,
            [(f"{lead} ", "bright"), (f"{terms.capital(passage(odds))}.", "dim")],
        ]
    guard = about_sector.guard(view)
    return [
        boss_heading(guard),
        *company_lines(guard),
        *section_lines(guard, named=False),
        GAP,
        [("Shop and mend first: there is no backing out.", "warn")],
    ]
