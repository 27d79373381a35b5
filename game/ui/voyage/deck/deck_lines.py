"""Lines about a deck: its marks, its chances of a set, and what the stations want of it."""

from game.rules.abilities import Talent
from game.rules.cards import Card
from game.rules.game_state import View
from game.rules.queries import about_deck
from game.rules.queries.about_deck import Deck
from game.ui.kit.canvas import Line, width_of, wrap
from game.ui.voyage.text_lines import gauge
from game.words import deck_words, terms, wants

_COUNT_WIDTH = 9


def mark_line(mark: Talent, cards: str = "") -> Line:
    """Return a mark's name and text, with the cards that carry it if they are given."""
    role = "bad" if mark.harmful else "emp"
    carriers = f" on {cards}" if cards else ""
    return [(mark.name, f"{role} bold"), (f"{carriers}:", role), (f" {deck_words.text_of(mark)}", "text")]


def mark_lines(card: Card) -> list[Line]:
    return [mark_line(mark) for mark in card.marks]


def set_gauges(view: View, width: int) -> list[Line]:
    """Return the chance of each set in a hand, as a table."""
    chances = about_deck.set_chances(view, about_deck.deck(view))
    pad = max(map(len, wants.SETS.values())) + 1
    bar = min(16, width - pad - 5)
    return [[(f"In a hand of {about_deck.hand_size(view)}", "heading")]] + [
        [
            (terms.capital(wants.SETS[kind]).ljust(pad), "text"),
            *gauge(chance, bar, "player"),
            (terms.percent(chance).rjust(5), "bright"),
        ]
        for kind, chance in chances.items()
    ]


def set_changes(view: View, after: Deck) -> Line:
    """Return a line with the chance of each set in a hand, before and after a change to the deck."""
    line: Line = [(f"A hand of {about_deck.hand_size(view)}:", "dim")]
    for kind, (now, then) in deck_words.set_changes(view, after).items():
        figure = now if now == then else f"{now}→{then}"
        name = f"{wants.SETS[kind]} ".replace(" ", "\u00a0")
        line += [(f"  {name}", "dim"), (figure, "text" if now == then else "bright")]
    return line


def station_table(view: View, width: int) -> list[Line]:
    """Return a row for each station: how many cards meet its want, the want, and what it gives."""
    wanted = about_deck.station_wants(view)
    pad, lines = max(map(width_of, wanted)) + 1, list[Line]()
    for station, want in wanted.items():
        meeting = about_deck.cards_meeting(view, want)
        count = "varies" if meeting is None else terms.count(len(meeting), "card")
        role = "dim" if meeting is None else "bright bold" if meeting else "bad bold"
        head: Line = [
            (terms.capital(station) + " " * (pad - width_of(station)), "player"),
            (count.rjust(_COUNT_WIDTH - 1) + "  ", role),
        ]
        indent = pad + _COUNT_WIDTH + 1
        rest = wrap([(f"{wants.want(want)}:", "text"), (f" {wants.gives(want)}", "good")], width - indent)
        lines += [[*(head if n == 0 else [(" " * indent, "text")]), *line] for n, line in enumerate(rest)]
    return lines
