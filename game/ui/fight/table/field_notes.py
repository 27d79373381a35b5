"""The notes under the lanes: who is to come, the rules in force, and the marks in the hand."""

import re
from collections.abc import Iterator
from itertools import chain

from game.rules.abilities import Talent
from game.rules.cards import Card
from game.rules.fight.state import Fight
from game.ui.art.card_art import BACK
from game.ui.fight.table import captions
from game.ui.kit.canvas import Line, Span, wrap
from game.ui.kit.text_fit import could_fit, packed, spaced
from game.words import terms, threats

_Notes = dict[Talent, Line]


def _label(note: Line) -> Span:
    text, style = note[-2]
    return text.strip(": "), style


def _gist(trait: Talent) -> Line:
    """Name a trait, and give the first clause of its first sentence with a figure, or else of its text."""
    sentences = re.split(r"(?<=\.) ", threats.rule_text(trait))
    sentence = next((each for each in sentences if re.search(r"\d", each)), sentences[0])
    clause, more, _ = sentence.partition(", and ")
    return [(f"{trait.name}: ", "enemy bold"), (clause + ("…" if more else ""), "text")]


def _layouts(notes: list[Line], names: list[Span], hint: list[Span], width: int) -> Iterator[list[Line]]:
    """Yield the ways to lay out some notes and then some names, the roomiest first."""
    apart = [line for note in notes for line in wrap(note, width)]
    if names:
        yield apart + packed(names + hint, width)
    yield apart + packed(names, width)
    if notes:
        run_on = [span for note in notes for span in (*note, (" " if note[-1][0] else ". ", "text"))]
        yield wrap([*run_on, *spaced(names + hint if names else [], "  ")], width)


def _abridgements(
    fight: Fight, laid: tuple[Card, ...], rules: list[Line], traits: _Notes, marks: _Notes
) -> Iterator[tuple[list[Line], list[Span]]]:
    """Yield ever fewer notes, each time with the names of the rest.

    An enemy's traits are cut to their gist, and take the room of the marks, before they are only named.
    """
    notes, names = [*rules, *traits.values()], [(trait.name, "enemy bold") for trait in traits]
    for whole in range(len(marks), -1, -1):
        yield [*notes, *list(marks.values())[:whole]], captions.marked_cards(fight, laid, list(marks)[whole:])
    cards, gists = captions.marked_cards(fight, laid, marks), [_gist(trait) for trait in traits]
    for whole in range(len(traits), 0, -1):
        yield [*rules, *gists[:whole]], [*names[whole:], *cards]
        yield [*rules, *gists[:whole]], names[whole:]
    labels, counted = [*map(_label, rules), *names], [("marked cards", "emp bold")] if cards else []
    for whole in range(len(notes), -1, -1):
        yield notes[:whole], [*labels[whole:], *cards]
        yield notes[:whole], [*labels[whole:], *counted]
        if whole == len(rules) > 0 and len(names) > 1:
            yield rules, [(f"{len(names)} more rules", "enemy bold"), *counted]


def field_notes(
    fight: Fight, late: str, laid: tuple[Card, ...], key: str, width: int, rows: int
) -> list[Line]:
    """Lay out who hides or is to come, the rules in force, the traits and the marks, and then the statuses.

    If all but the statuses do not fit, they run on in one paragraph, and the last give only their names.
    `key` is that of the page which has them all.
    """
    rules = captions.rule_notes(fight)
    if late:
        rules.insert(0, [(f"To come: {late}", "warn bold"), ("", "warn")])
    if hidden := len(fight.contacts):
        what = f" {terms.count(hidden, 'ship')} in hiding: "
        rules.insert(0, [BACK, (what, "warn bold"), ("may fire first. Sensors sweep.", "warn")])
    traits, marks = captions.trait_notes(fight), captions.mark_notes(fight, laid)
    notes = [*rules, *traits.values(), *marks.values()]
    if len(notes) <= rows:
        lines = [line for note in notes + captions.status_lines(fight) for line in wrap(note, width)]
        if len(lines) <= rows and (rows > 2 or notes):
            return lines
    hint = [(f"{key} explains", "dim")] if key else []
    for told, names in _abridgements(fight, laid, rules, traits, marks):
        if (told or len(notes) > rows or not (rules or traits)) and could_fit(
            chain(*told, names), width, rows
        ):
            for lines in _layouts(told, names, hint, width):
                if len(lines) <= rows:
                    return lines
    first = wrap(notes[0], width) if notes else []
    return first if len(first) == rows else notes[:rows]
