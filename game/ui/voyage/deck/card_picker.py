"""Asks which card of the deck an edit is for, and shows what would come of it."""

from collections.abc import Callable

from game.rules.cards import Card, faces, find
from game.rules.choice import Choice, Verb
from game.rules.queries import about_deck, about_goods, about_run
from game.rules.queries.voyage_odds import PurgeOdds
from game.ui.art.card_art import draw_card
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.layout import FILL, Flex, centred, inset, split_columns, split_rows
from game.ui.kit.page import KeyHint, Page
from game.ui.voyage.deck import deck_lines
from game.ui.voyage.deck.deck_grid import DeckGrid, legend
from game.ui.voyage.place.place_menu import PlaceMenu
from game.ui.voyage.text_lines import GAP, write
from game.words import choices, deck_words, terms
from game.words.voyage import reward_words

_CARD_WIDTH, _CARD_HEIGHT = 9, 7
_ART_WIDTH = 3 * _CARD_WIDTH + 6
_TEXT_ROWS = 8


class CardPicker(Page):
    """The whole deck, with a cursor. `stem` stands for the edit, or for working a bad card out."""

    def __init__(self, place: PlaceMenu, stem: Choice, decide: Callable[[Choice], None]) -> None:
        self._place, self._stem, self._decide = place, stem, decide
        self._cards, self._edit = about_deck.deck(place.view), place.goods(stem)
        self._grid = DeckGrid(self._cards)
        named = {find(self._cards, about_goods.way_of(way)): way for way in place.ways(stem)}
        # One choice serves all the cards that are alike.
        self._ways = {
            card: way
            for one, way in named.items()
            for card in self._cards
            if (card.face, card.marks) == (one.face, one.marks)
        }
        self._closed = [card for card in self._cards if self._why_not(card)]
        self.cursor = next(iter(named))

    def _why_not(self, card: Card) -> str:
        if way := self._ways.get(card):
            return self._place.reason(way)
        return reward_words.why_unchanged(self._edit, card) if self._edit else "It is not a bad card."

    def _results(self) -> tuple[Card, ...]:
        return about_goods.edit_results(self._place.view, self._edit, self.cursor) if self._edit else ()

    def draw(self, canvas: Canvas) -> None:
        view = self._place.view
        canvas.rule(0, f"{choices.label(view, self._stem)}: which?")
        canvas.right(canvas.width - 1, 0, f" {deck_words.size(self._cards)} ", "dim")
        _, body, _ = split_columns(inset(canvas, top=1), FILL, Flex(100, most=110), FILL)
        rows = self._grid.height(body.width - _ART_WIDTH - 2, body.height - _TEXT_ROWS)
        top, text = split_rows(inset(body, left=1, right=1), max(rows, _CARD_HEIGHT + 1), FILL)
        grid, art = split_columns(top, FILL, _ART_WIDTH)
        self._grid.draw(grid, self.cursor, self._closed)
        self._draw_change(art)
        write(inset(text, left=1, top=1 if text.height > _TEXT_ROWS else 0), self._lines())

    def _draw_change(self, canvas: Canvas) -> None:
        """Draw the card under the cursor, and what it would become."""
        room, key = split_rows(centred(canvas, canvas.width, _CARD_HEIGHT + 1), _CARD_HEIGHT, 1)
        _, before, arrow, *after = split_columns(room, 2, _CARD_WIDTH, 3, _CARD_WIDTH, 1, _CARD_WIDTH)
        draw_card(before, self.cursor)
        key.spans(2, 0, legend(self._cards))
        if self.cursor in self._ways:
            arrow.centre(_CARD_HEIGHT // 2, "→", "accent bold")
            for spot, card in zip(after[::2], made := self._results(), strict=False):
                draw_card(spot, card)
            if not made:
                after[0].box(style="faint").centre(_CARD_HEIGHT // 2 - 1, "gone", "dim")

    def _cost(self, way: Choice) -> Line:
        view = self._place.view
        if isinstance(odds := self._place.odds(way), PurgeOdds):
            lead = about_run.fleet_lead(view) - odds.days
            then = f"is then {terms.count(lead, 'day')} behind" if lead > 0 else "is here by then"
            return [(f"  {terms.count(odds.days, 'day')}. The fleet {then}.", "warn" if lead > 0 else "bad")]
        if way.verb != Verb.SHOP:
            return []
        left = view.voyage.credits - (price := about_goods.price(view, way))
        return [
            (f"  {terms.credits(price)}", "heading bold"),
            (f", leaving {left:,}" if left >= 0 else "", "dim"),
        ]

    def _lines(self) -> list[Line]:
        view, card, why_not = self._place.view, self.cursor, self._why_not(self.cursor)
        refusal: Line = [(f"✗ {why_not}", "warn")] if why_not else GAP
        if (way := self._ways.get(card)) is None:
            return [[(terms.card_name(card.face), "bright bold")], refusal, *deck_lines.mark_lines(card)]
        made, after = self._results(), about_goods.deck_after(view, way)
        others = tuple(other for other in self._cards if other != card)
        now = deck_words.wanted_by(view, card, others)
        wanted: list[Line] = [[(now, "text")]]
        if len(made) == 1 and (then := deck_words.wanted_by(view, made[0], others)) != now:
            wanted = [[("Now: ", "dim"), (now, "text"), ("  After: ", "dim"), (then, "bright")]]
        return [
            [(choices.label(view, way), "bright bold"), *self._cost(way)],
            *([refusal] if why_not else []),
            *wanted,
            deck_lines.set_changes(view, after) if faces(made) != (card.face,) else GAP,
            GAP,
            *reversed(deck_lines.mark_lines(made[0] if made else card)),
        ]

    def act(self, action: str) -> bool:
        command, _, what = action.partition(" ")
        direction = {"next": "right", "previous": "left"}.get(action, action)
        if direction in ("up", "down", "left", "right"):
            self.cursor = self._grid.moved(self.cursor, direction, self._closed)
        elif command == "card" and what != self.cursor.id:
            self.cursor = find(self._cards, what)
        elif command not in ("accept", "card"):
            return False
        elif way := self._ways.get(self.cursor):
            self._decide(way)
        return True

    def keys(self) -> list[KeyHint]:
        accept = [] if self._why_not(self.cursor) else [("accept", "this card")]
        return [*accept, ("up down left right", "look"), ("back", "back, at no cost")]

    def help(self) -> str:
        return (
            "Pick a card. Beside the deck is what would become of it, and beneath are the stations that want "
            "it and the chances that a hand holds each set, before and after. A dark card cannot be picked: "
            "click it to see why. "
            "Nothing is spent until you pick one."
        )
