"""The small pages that lie over others: a question, and something to read."""

from collections.abc import Callable

from game.ui.kit.canvas import Canvas, Line, line_width, width_of, wrap
from game.ui.kit.chrome import dialog, key_bar
from game.ui.kit.layout import FILL, split_rows
from game.ui.kit.page import Host, KeyHint, Page
from game.ui.kit.scroll import Scroll


class Confirm(Page):
    overlay = True

    def __init__(self, host: Host, question: str, yes: str, then: Callable[[], None]) -> None:
        self.host, self.question, self.yes, self.then = host, question, yes, then
        self.agreed = False

    def draw(self, canvas: Canvas) -> None:
        lines = wrap([(self.question, "bright")], 56)
        room = dialog(canvas, 56, len(lines) + 2, "Are you sure?", "warn")
        question, buttons = split_rows(room, FILL, 1, gap=1)
        question.write(0, 0, lines)
        x = 0
        for action, label, here in (("no", "Not now", not self.agreed), ("yes", self.yes, self.agreed)):
            back = " on panel" if here else ""
            spans = [
                ("► " if here else "  ", "accent bold" + back),
                (self.host.keymap.label(action), "key bold" + back),
                (f" {label} ", ("bright bold" if here else "text") + back),
            ]
            after = buttons.spans(x, 0, spans)
            buttons.hot(x, 0, after - x, 1, action)
            x = after + 3
        key_bar(canvas, self.host.keymap, self.keys())

    def keys(self) -> list[KeyHint]:
        return [
            ("yes", "yes"),
            ("no", "no"),
            ("left right", "choose"),
            ("accept", "answer"),
            ("back", "back"),
        ]

    def act(self, action: str) -> bool:
        if action in ("left", "right", "up", "down", "next", "previous"):
            self.agreed = not self.agreed
        elif action in ("accept", "yes", "no"):
            self.host.pop()
            if action == "yes" or (action == "accept" and self.agreed):
                self.then()
        else:
            return False
        return True


class Note(Page):
    """A dialog of text. `write` wraps the text to a width, and the action `opener` closes the dialog."""

    overlay = True

    def __init__(
        self,
        host: Host,
        title: str,
        write: Callable[[int], list[Line]],
        opener: str = "",
        style: str = "line",
    ) -> None:
        self.host, self.title, self.write, self.opener, self.style = host, title, write, opener, style
        self.scroll = Scroll()

    @classmethod
    def of(cls, host: Host, title: str, text: str, style: str = "line") -> "Note":
        return cls(host, title, lambda width: wrap([(text, "text")], min(width, 62)), style=style)

    def draw(self, canvas: Canvas) -> None:
        lines = self.write(min(canvas.width - 10, 84))
        widest = max((line_width(line) for line in lines), default=0)
        width = max(widest + 2, width_of(self.title) + 2, 36)
        self.scroll.draw(dialog(canvas, width, len(lines), self.title, self.style), lines)
        key_bar(canvas, self.host.keymap, self.keys())

    def keys(self) -> list[KeyHint]:
        return [("accept", "close"), *([("up down", "scroll")] if self.scroll.needed else [])]

    def act(self, action: str) -> bool:
        if action in ("accept", self.opener):
            self.host.pop()
            return True
        return self.scroll.act(action)


class Help(Note):
    def __init__(self, host: Host, page: Page) -> None:
        super().__init__(host, f"Help: {page.subject()}".strip(": "), self._write, "help")
        self.page = page

    def _write(self, width: int) -> list[Line]:
        lines = [*wrap([(self.page.help(), "text")], width), []]
        hints = dict(self.page.keys())
        hints |= {action: what for action, what in self.page.more_keys() if action not in hints}
        keys = [(self.host.keymap.label(action), what) for action, what in hints.items()]
        keys.append(("Ctrl+Q", "quit"))
        pad, wide = max(width_of(key) for key, _ in keys), max(width_of(what) for _, what in keys) + 2
        rows = -(-len(keys) // max(1, width // (pad + 1 + wide)))
        for row in range(rows):
            line: Line = []
            for key, what in keys[row::rows]:
                line += [(key.rjust(pad), "key bold"), (" " + what.ljust(wide), "dim")]
            lines.append(line)
        return lines
