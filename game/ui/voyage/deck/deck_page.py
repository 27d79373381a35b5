"""The page that shows the deck, what the stations want of it, and the talents and items aboard."""

from game.rules.abilities import Talent
from game.rules.game_state import View
from game.rules.parts import Part
from game.rules.queries import about_deck, about_goods
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.chrome import key_bar, page_frame
from game.ui.kit.layout import FILL, inset, split_columns, split_rows
from game.ui.kit.page import Host, KeyHint, Page
from game.ui.kit.scroll import Scroll
from game.ui.voyage.deck import deck_lines
from game.ui.voyage.deck.deck_grid import DeckGrid, legend
from game.ui.voyage.text_lines import GAP, lay_out, write
from game.words import abilities, deck_words, terms, variant_words, wants

_SETS_WIDTH = 30
_ALL_AT_ONCE = (120, 34)
"""The room in which the sections have two columns, and need no tabs."""


def _entry(name: str, role: str, text: str, note: str = "") -> Line:
    return [(f"{terms.capital(name)}:", f"{role} bold"), (f" {text}", "text"), (note and f" {note}", "dim")]


class DeckPage(Page):
    def __init__(self, host: Host, view: View) -> None:
        self.host, self.view, self.cards = host, view, about_deck.deck(view)
        self._grid, self._scroll, self._tabbed = DeckGrid(self.cards), Scroll(), True
        self._entries = {"Marks": self._marks(), "Talents": self._talents(), "Items": self._items()}
        if rules := variant_words.in_force(view.scenario):
            self._entries["Rules"] = [_entry(f"{r.name}, {r.source}", "accent", r.text) for r in rules]
        self._sections = ("Stations", *self._entries, "Sets")
        self.section = self._sections[0]

    def _marks(self) -> list[Line]:
        found = deck_words.marks_among(self.cards)
        return [deck_lines.mark_line(mark, deck_words.faces(cards)) for mark, cards in found]

    def _talents(self) -> list[Line]:
        """List the talents, and the parts that bend a rule as a talent does."""
        view, design = self.view, self.view.ship.design
        parts = {f.part.name: f.part for f in design.fittings if abilities.rules_of(f.part)}
        in_force = {rule.name for rule in variant_words.in_force(view.scenario)}
        owners: list[Talent | Part] = [
            *(t for t in design.talents if t.name not in in_force),
            *parts.values(),
        ]
        rule, lines = about_goods.sector_rule(view), []
        for owner in owners:
            name = f"{owner.name}, this sector's rule" if owner == rule else owner.name
            asks = " ".join(deck_words.conditions(view, owner))
            lines.append(_entry(name, "emp", deck_words.text_of(owner), asks))
        return lines

    def _items(self) -> list[Line]:
        return [_entry(item.name, "ally", item.text) for item in self.view.player.items]

    def _lines(self, section: str, width: int) -> list[Line]:
        if section == "Stations":
            return deck_lines.station_table(self.view, width)
        if section == "Sets":
            paid = (wants.paid_set(self.view.rules, kind) for kind in wants.SETS)
            return lay_out([[(f"{terms.capital(each)}.", "text")] for each in paid], width)
        notes = {
            "Marks": "A mark acts in a round in which its card is laid, unless it says otherwise.",
            "Talents": "" if self._entries["Talents"] else "None yet.",
            "Items": f"Each is used once, in a fight. You have room for {about_goods.item_room(self.view)}.",
            "Rules": "",
        }
        note: Line = [(notes[section], "dim")] if notes[section] else GAP
        return lay_out([*self._entries[section], GAP, note], width)

    def _title(self, section: str) -> str:
        if section in self._entries:
            return f"{section} ({len(self._entries[section])})"
        return "Stations want" if section == "Stations" else section

    def draw(self, canvas: Canvas) -> None:
        room = page_frame(canvas, "The deck", deck_words.size(self.cards), 136, 44)
        self._tabbed = room.width < _ALL_AT_ONCE[0] or room.height < _ALL_AT_ONCE[1]
        if self._tabbed:
            self._draw_tabbed(room)
        else:
            self._draw_whole(room)
        key_bar(canvas, self.host.keymap, self.keys(), [("help", "help")])

    def _draw_tabbed(self, canvas: Canvas) -> None:
        rows = self._grid.height(canvas.width - _SETS_WIDTH - 1, max(10, canvas.height - 13))
        top, tabs, body = split_rows(canvas, max(6, rows) + 1, 1, FILL)
        grid, aside = split_columns(inset(top, bottom=1), FILL, _SETS_WIDTH, gap=1)
        self._grid.draw(grid)
        write(aside, [*deck_lines.set_gauges(self.view, aside.width), GAP, legend(self.cards)], 1)
        tabs.rule(0, style="faint")
        x = 0
        for section in self._sections:
            style = "heading bold reverse" if section == self.section else "dim"
            after = tabs.text(x, 0, f" {self._title(section)} ", style)
            tabs.hot(x, 0, after - x, 1, f"section {section}")
            x = after + 1
        self._scroll.draw(body, self._lines(self.section, body.width - 2))

    def _draw_whole(self, canvas: Canvas) -> None:
        left, right = split_columns(inset(canvas, top=1), FILL, FILL, gap=3)
        stations = self._lines("Stations", left.width)
        sets = deck_lines.set_gauges(self.view, left.width) + self._lines("Sets", left.width)
        below = [legend(self.cards), GAP, [(self._title("Stations"), "heading")], *stations, GAP, *sets]
        below = lay_out(below, left.width)
        grid, rest = split_rows(left, self._grid.height(left.width, max(8, left.height - len(below))), FILL)
        self._grid.draw(grid)
        write(rest, below)
        lines: list[Line] = []
        for section in self._entries:
            lines += [[(self._title(section), "heading")], *self._lines(section, right.width - 2), GAP]
        self._scroll.draw(right, lines[:-1])

    def act(self, action: str) -> bool:
        command, _, what = action.partition(" ")
        if action in ("deck", "inspect", "accept"):
            self.host.pop()
        elif command == "section":
            self.section, self._scroll = what, Scroll()
        elif action in ("left", "right", "next", "previous") and self._tabbed:
            step = 1 if action in ("right", "next") else -1
            place = (self._sections.index(self.section) + step) % len(self._sections)
            return self.act(f"section {self._sections[place]}")
        else:
            return self._scroll.act(action)
        return True

    def keys(self) -> list[KeyHint]:
        keys = [("left right", ", ".join(self._sections).lower())] if self._tabbed else []
        return [*keys, *([("up down", "scroll")] if self._scroll.needed else []), ("back", "close")]

    def subject(self) -> str:
        return "the deck"

    def help(self) -> str:
        return (
            "These are the cards that you take into every fight. Beside each station is the number of them "
            "that it wants; that varies where it depends on the helm's suit or the target's card. The "
            "chances of a set are for the first hand of a fight, without the cards that a good Piloting "
            "check or a talent draws.\n\nA smaller deck brings its best cards round sooner. A bad card can "
            "be removed for money in port, or worked out anywhere for some days."
        )
