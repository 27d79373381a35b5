"""The list that every screen chooses from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.ui.kit.canvas import Canvas, fit, width_of
from game.ui.kit.scroll import scrollbar
from game.ui.kit.text_fit import shorten

T = TypeVar("T")


@dataclass(frozen=True)
class Item(Generic[T]):
    label: str
    value: T
    note: str = ""
    """Set against the right edge: a price, a chance or a date."""
    closed: str = ""
    """Why it cannot be chosen. This takes the place of the note."""
    style: str = "text"
    note_style: str = "dim"


class Menu(Generic[T]):
    """Arrows move, Enter or a number chooses, and a click moves the cursor or, on the cursor, chooses.

    With `eager` the first click chooses, for lists that have no consequences to read first. `refuse` hears
    of a closed item that was chosen. `name` keeps the clicks of two menus on one page apart.
    """

    def __init__(
        self,
        choose: Callable[[T], object],
        items: Iterable[Item[T]] = (),
        *,
        refuse: Callable[[Item[T]], object] | None = None,
        numbered: bool = True,
        eager: bool = False,
        name: str = "item",
    ) -> None:
        self.items = list(items)
        self.cursor = 0
        self.further_keys: list[str] = []
        """The keys to show beside the lines after the ninth, for a page that answers any."""
        self._choose, self._refuse = choose, refuse
        self._numbered, self._eager, self._name = numbered, eager, name
        self._top, self._rows = 0, 1

    @property
    def current(self) -> Item[T] | None:
        return self.items[self.cursor] if self.items else None

    def key_of(self, index: int) -> str:
        """Return the key that picks a line, or a space if it has none."""
        keys = [*"123456789", *self.further_keys]
        return keys[index] if index < len(keys) else " "

    def set(self, items: Iterable[Item[T]], start: T | None = None) -> None:
        """Put the cursor on `start` or, failing that, keep it on its value or in its place."""
        was, self.items = self.current, list(items)
        values = [item.value for item in self.items]
        wanted = [value for value in (start, was and was.value) if value is not None and value in values]
        self.cursor = values.index(wanted[0]) if wanted else max(0, min(self.cursor, len(values) - 1))

    def act(self, action: str) -> bool:
        last = len(self.items) - 1
        if last < 0:
            return False
        verb, _, number = action.rpartition(" ")
        leaps = {"page_up": -self._rows, "page_down": self._rows, "first": -last, "last": last}
        if action in ("up", "down"):
            self.cursor = (self.cursor + (1 if action == "down" else -1)) % (last + 1)
        elif action in leaps:
            self.cursor = max(0, min(last, self.cursor + leaps[action]))
        elif action == "accept":
            self._take(self.cursor)
        elif verb == "pick" and self._numbered and int(number) - 1 <= last:
            self._take(int(number) - 1)
        elif verb == self._name and int(number) <= last:
            if self._eager or int(number) == self.cursor:
                self._take(int(number))
            else:
                self.cursor = int(number)
        else:
            return False
        return True

    def _take(self, index: int) -> None:
        self.cursor, item = index, self.items[index]
        if not item.closed:
            self._choose(item.value)
        elif self._refuse:
            self._refuse(item)

    def draw(self, canvas: Canvas, *, focus: bool = True) -> None:
        """Draw a row for each item, scrolled to the cursor."""
        self._rows = rows = max(1, canvas.height)
        spare = min(1, (rows - 1) // 2)
        top = max(min(self._top, self.cursor - spare), self.cursor + spare - rows + 1)
        self._top = top = max(0, min(top, len(self.items) - rows))
        width = canvas.width - scrollbar(canvas, top, len(self.items))
        for y, item in enumerate(self.items[top : top + rows]):
            self._draw_row(canvas.part(0, y, width, 1), top + y, item, focus and top + y == self.cursor)

    def _draw_row(self, row: Canvas, index: int, item: Item[T], here: bool) -> None:
        back = " on panel" if here else ""
        row.fill(" ", "text" + back)
        x = row.text(0, 0, "► " if here else "  ", "accent bold" + back)
        if self._numbered:
            x = row.text(x, 0, f"{self.key_of(index)} ", ("dim" if item.closed else "key") + back)
        room, note = row.width - x - 1, item.closed or item.note
        # The label gives way to the note only as far as half of the row.
        note = fit(note, max(room // 2, room - width_of(item.label) - 2))
        style = "dim" if item.closed else "bright" if here and item.style == "text" else item.style
        label = shorten(item.label, room - width_of(note) - bool(note))
        row.text(x, 0, label, style + (" bold" if here else "") + back)
        row.right(row.width - 1, 0, note, ("dim italic" if item.closed else item.note_style) + back)
        row.hot(0, 0, row.width, 1, f"{self._name} {index}")
