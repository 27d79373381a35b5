"""A sector's rule and its boss as styled paragraphs, for every page that shows them."""

from game.rules.queries.about_sector import Guard, Leg
from game.ui.art.ship_art import draw_ship, picture_of
from game.ui.kit.canvas import Canvas, Line
from game.words import sector_facts, terms
from game.words.variant_words import RuleInForce


def in_force_line(rule: RuleInForce) -> Line:
    """State a twist, or the rule of a level."""
    return [
        (f"{terms.capital(rule.source)}: ", "dim"),
        (f"{rule.name}. ", "accent bold"),
        (rule.text, "text"),
    ]


def rule_lines(leg: Leg) -> list[Line]:
    if leg.rule is None:
        return []
    text = sector_facts.rule_text(leg.rule)
    return [[("Rule: ", "dim"), (f"{leg.rule.name}. ", "accent bold"), (text, "text")]]


def boss_heading(guard: Guard) -> Line:
    size = ", " + sector_facts.size(guard.boss).replace(" ", "\u00a0") + "." if guard.boss else "."
    return [("Boss: ", "dim"), (sector_facts.boss_name(guard), "enemy bold"), (size, "text")]


def standing_lines(guard: Guard) -> list[Line]:
    """Return a paragraph for each rule that a boss has in every section."""
    return [
        [("· ", "enemy bold"), (f"{rule.name}, always: ", "warn"), (sector_facts.rule_text(rule), "text")]
        for rule in sector_facts.standing_rules(guard)
    ]


def section_lines(guard: Guard, *, named: bool = True) -> list[Line]:
    """Return a paragraph for each section of a boss. Without `named`, it has only the section's rule."""
    lines: list[Line] = []
    for number, phase in enumerate(guard.boss.phases if guard.boss else (), 1):
        line: Line = [(f"{number} ", "enemy bold"), *([(f"{phase.name}. ", "bright")] if named else [])]
        if phase.rule:
            line += [(f"{phase.rule.name}: ", "warn"), (sector_facts.rule_text(phase.rule), "text")]
        else:
            line.append(("No rule of its own.", "dim"))
        lines.append(line)
    return lines


def company_lines(guard: Guard) -> list[Line]:
    company = sector_facts.company(guard)
    return [[(company, "enemy")]] if company else []


def draw_boss(canvas: Canvas, guard: Guard) -> None:
    if guard.boss and canvas.height > 0:
        draw_ship(canvas, picture_of(guard.boss), "enemy", left=True)
