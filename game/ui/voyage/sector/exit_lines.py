"""What the list at a sector's exit says of facing the boss and of going on."""

from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.queries import about_sector
from game.rules.queries.voyage_odds import OnwardOdds
from game.ui.kit.canvas import Line
from game.ui.voyage.sector.boss_lines import (
    boss_heading,
    company_lines,
    rule_lines,
    section_lines,
    standing_lines,
)
from game.ui.voyage.sector.boss_measure import BossMeasure
from game.ui.voyage.text_lines import GAP
from game.words import sector_facts, terms
from game.words.voyage.sector_words import passage

EXIT_VERBS = Verb.CONFRONT, Verb.ONWARD
_WHOLE_RULES = 56
"""The width from which the rule of each section has room to be given in full."""


def _rule_names(guard: about_sector.Guard, measure: BossMeasure | None) -> list[Line]:
    names = [rule.name for rule in sector_facts.standing_rules(guard)]
    names += [phase.rule.name for phase in (guard.boss.phases if guard.boss else ()) if phase.rule]
    more = [(f" {measure.key}", "key bold"), (" explains", "dim")] if measure else []
    return [[("Rules: ", "dim"), (f"{terms.listed(names)}.", "warn"), *more]] if names else []


def exit_lines(
    view: View, choice: Choice, odds: object, measure: BossMeasure | None, width: int
) -> list[Line]:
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
    rules = [*standing_lines(guard), *section_lines(guard, named=False)]
    return [
        boss_heading(guard),
        *(measure.lines(brief=True) if measure else ()),
        [("Shop and mend first: no backing out.", "warn")],
        GAP,
        *company_lines(guard),
        *(rules if width >= _WHOLE_RULES else _rule_names(guard, measure)),
    ]
