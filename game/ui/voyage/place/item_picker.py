"""Asks which item to leave behind, when there is no room for a new one."""

from collections.abc import Callable

from game.rules.choice import Choice
from game.rules.queries import about_run
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.chrome import dialog
from game.ui.kit.layout import FILL, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.voyage.place.place_menu import PlaceMenu
from game.ui.voyage.text_lines import lay_out, write
from game.words import terms

_WIDTH = 62


class ItemPicker(Page):
    def __init__(self, place: PlaceMenu, stem: Choice, decide: Callable[[Choice], None]) -> None:
        self._new = about_run.campaign(place.view).items[stem.what]
        self._carried = {item.name: item for item in place.view.ship.items}
        self.menu = Menu[Choice](decide, [Item(f"Leave the {way.target}", way) for way in place.ways(stem)])

    def draw(self, canvas: Canvas) -> None:
        name = terms.capital(self._new.name)
        new = lay_out([[(f"{name}:", "ally bold"), (f" {self._new.text}", "text")]], _WIDTH)
        texts: list[list[Line]] = [
            lay_out(
                [[("You would lose:", "dim"), (f" {self._carried[item.value.target].text}", "text")]], _WIDTH
            )
            for item in self.menu.items
        ]
        height = len(new) + len(texts) + max(map(len, texts)) + 2
        room = dialog(canvas, _WIDTH, height, "There is no room for it. Which will you leave?", "accent")
        top, listing, detail = split_rows(room, len(new), len(texts), FILL, gap=1)
        write(top, new)
        self.menu.draw(listing)
        write(detail, texts[self.menu.cursor])

    def act(self, action: str) -> bool:
        return self.menu.act(action)

    def keys(self) -> list[KeyHint]:
        return [("accept", "leave it"), ("up down", "look"), ("back", "back, at no cost")]

    def help(self) -> str:
        return "The ship can carry no more items. To take this one, leave another behind."
