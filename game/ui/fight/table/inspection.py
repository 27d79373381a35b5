"""The page that tells all that is known: the player's deck, and each ship's intent, deck and next card."""

from game.rules.cards import Card
from game.rules.fight.plan_odds import PlanOdds
from game.rules.fight.state import Combatant, Fight
from game.rules.queries import about_plan
from game.ui.art.card_art import pile_lines
from game.ui.fight import short_words
from game.ui.fight.table import captions
from game.ui.kit.canvas import Line, wrap
from game.words import deck_words, item_words, situation, terms, threats, wants

_LABEL = 10


def _pile(label: str, cards: tuple[Card, ...], width: int) -> list[Line]:
    return pile_lines(f"  {label:<{_LABEL}}", cards, width)


def _said(spans: Line, width: int) -> list[Line]:
    return [[("    " if n else "  ", "text"), *line] for n, line in enumerate(wrap(spans, width - 4))]


def _statuses(ship: Combatant) -> list[Line]:
    return [[(f"{t.name}: ", "warn bold"), (threats.rule_text(t), "text")] for t in threats.statuses(ship)]


def _own(fight: Fight, width: int) -> list[Line]:
    ship = fight.player
    lines: list[Line] = [[(ship.name, "player bold")]]
    told = captions.mark_notes(fight)
    lines += [line for note in told.values() for line in _said(note, width)]
    lines += [*_pile(f"deck {len(ship.deck)}", ship.deck, width), *_pile("discards", ship.discards, width)]
    notes: list[Line] = [
        [
            (f"{deck_words.faces(cards)} {mark.name}: ", "bad bold" if mark.harmful else "emp bold"),
            ("as above." if mark in told else threats.rule_text(mark), "text"),
        ]
        for mark, cards in deck_words.marks_among((*ship.deck, *ship.discards))
    ]
    notes += [
        [(f"{item.name}: ", "good"), (item_words.text(item), "text")] for item in dict.fromkeys(ship.items)
    ]
    for talent in ship.design.altered().talents:
        charges = f" (now {ship.growth[talent.name]})" if talent.name in ship.growth else ""
        notes.append([(f"{talent.name}{charges}: ", "accent"), (threats.rule_text(talent), "text")])
    notes += _statuses(ship)
    notes += [[(f"{terms.capital(wants.paid_set(fight.rules, kind))}.", "dim")] for kind in wants.SETS]
    return lines + [line for note in notes for line in _said(note, width)]


def _other(fight: Fight, ship: Combatant, odds: PlanOdds | None, width: int) -> list[Line]:
    facts = f"  hull {ship.hull} of {ship.max_hull}, AC {ship.ac}"
    lines: list[Line] = [[(ship.name, f"{short_words.paint(fight, ship)} bold"), (facts, "dim")]]
    notes: list[Line] = []
    if ship.design.phases:
        notes.append([(f"{threats.phase(ship)}. ", "accent"), (threats.phase_rule(ship), "text")])
    notes += [[(f"{t.name}: ", "accent"), (threats.rule_text(t), "text")] for t in threats.traits(ship)]
    notes += _statuses(ship)
    if ship.intent and ship.card:
        each = odds.ships.get(ship.name) if odds else None
        does = threats.threat(fight, ship, each, named=True) if each else threats.does(ship.intent)
        notes.append([(f"{terms.card(ship.card.face)} {ship.intent.name}: ", "bright bold"), (does, "text")])
        notes += [[(text, "dim")] for text in threats.handed_out(ship)]
        notes.append([(terms.capital(threats.sequel(ship.intent)), "warn")])
        notes.append([(terms.capital(terms.listed(threats.answers(fight, ship), "or")), "player")])
    elif ship.face_down:
        notes.append([("Its card is face down, as no sensors are working.", "warn")])
    lines += [line for note in notes if note[0][0] for line in _said(note, width)]
    if not ship.hand:
        return [*lines, [("  A scan would show its deck, its intents and its next card.", "dim italic")]]
    lines += [[(f"  {'next':<{_LABEL}}", "dim"), (threats.next_card(fight, ship), "bright")]]
    lines += [*_pile("deck", ship.deck, width), *_pile("discards", ship.discards, width)]
    for suit, intent in sorted(about_plan.meanings(fight, ship).items(), reverse=True):
        meant: Line = [
            (f"{terms.SUIT_SIGNS[suit]} ", "bright bold"),
            (threats.in_full(fight.rules, intent), "text"),
        ]
        lines += _said(meant, width)
    return lines


def _one_card(fight: Fight, ship: Combatant, width: int) -> list[Line]:
    """Describe a ship of a one-card fight, which has no intents."""
    notes: list[Line] = [[(situation.combatant(fight, ship).removeprefix(f"{ship.name} "), "text")]]
    notes += [[(ship.design.text, "dim italic")]] if ship.design.text else []
    talents = ship.design.altered().talents
    notes += [[(f"{t.name}: ", "accent"), (threats.rule_text(t), "text")] for t in talents] + _statuses(ship)
    lines: list[Line] = [[(ship.name, f"{short_words.paint(fight, ship)} bold")]]
    lines += [line for note in notes for line in _said(note, width)]
    return lines + (_pile(f"deck {len(ship.deck)}", ship.deck, width) if ship.deck else [])


def inspection(fight: Fight, odds: PlanOdds | None, first: str, width: int) -> list[Line]:
    """Describe every ship in the fight: the one that is named, then enemies with rules, then the rest."""
    lines: list[Line] = []
    ruled = [foe.name for foe in fight.foes(fight.player) if foe.design.phases or threats.traits(foe)]
    for ship in sorted(fight.fighting(), key=lambda ship: (ship.name != first, ship.name not in ruled)):
        if not fight.rules.stations:
            lines += [[], *_one_card(fight, ship, width)]
        else:
            lines += [[], *(_own(fight, width) if ship is fight.player else _other(fight, ship, odds, width))]
    return lines[1:]
