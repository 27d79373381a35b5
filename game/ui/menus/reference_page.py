"""The reference: rules, parts, talents, temperaments and ships, searched by typing."""

from game.rules.game_state import View
from game.ui.art.ship_art import draw_ship
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.chrome import key_bar, list_and_detail, page_frame, picture_above, tab_row
from game.ui.kit.layout import FILL, inset, split_columns, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.kit.scroll import Scroll
from game.ui.kit.text_field import TextField
from game.ui.shell import Shell
from game.words.reference import Topic, search, topics

_SIDE = 26


class ReferencePage(Page):
    def __init__(self, host: Shell, view: View | None = None) -> None:
        content = host.content if view else host.run_content
        self.host, self.rules = host, view.rules if view else content.run.rules(content.rules["standard"])
        self.topics = topics(content, self.rules, view)
        self.sections = list(dict.fromkeys(topic.section for topic in self.topics))
        self.section = 0
        self.field, self.scroll = TextField(40), Scroll()
        self.menu = Menu[Topic](lambda _: None, numbered=False, eager=True)
        self._list()

    def _list(self) -> None:
        query, section = self.field.text.strip(), self.sections[self.section]
        found = search(self.topics, query) if query else [t for t in self.topics if t.section == section]
        self.menu.set(Item(topic.title, topic) for topic in found)
        self.menu.cursor = self.scroll.top = 0

    def draw(self, canvas: Canvas) -> None:
        inside = page_frame(canvas, "Reference", f"{self.rules.name} rules")
        side, room = list_and_detail(inside, _SIDE)
        field, tabs = split_columns(split_rows(inside, 1)[0], _SIDE, FILL, gap=3)
        self.field.draw(field, "type to search")
        tab_row(tabs, self.sections, "" if self.field.text.strip() else self.sections[self.section])
        self.menu.draw(inset(side, top=1))
        room = inset(room, left=1, top=1)
        if self.menu.current:
            topic = self.menu.current.value
            lines = _topic_lines(topic, min(room.width - 2, 76))
            picture, below = picture_above(room, len(lines))
            if topic.picture and picture:
                draw_ship(split_columns(picture, 60)[0], topic.picture)
                room = below
            self.scroll.draw(room, lines)
        else:
            room.text(0, 0, "Nothing has those words.", "dim")
        key_bar(canvas, self.host.keymap, self.keys(), [("help", "help")])

    def typed(self, key: str, text: str) -> bool:
        was = self.field.text
        if key in ("question_mark", "slash") or not self.field.typed(key, text):
            return False
        if self.field.text != was:
            self._list()
        return True

    def act(self, action: str) -> bool:
        if self.field.act(action):
            return True
        steps = {"left": -1, "previous": -1, "right": 1, "next": 1}
        if action in steps or action.startswith("section "):
            wanted = self.section + steps[action] if action in steps else int(action[8:])
            self.section = wanted % len(self.sections)
            self.field.clear()
            self._list()
        elif action == "back" and self.field.text:
            self.field.clear()
            self._list()
        elif action in ("page_up", "page_down") and self.scroll.needed:
            self.scroll.act(action)
        else:
            self.scroll.top = 0
            return self.menu.act(action)
        return True

    def keys(self) -> list[KeyHint]:
        more = [("page_up page_down", "read on")] if self.scroll.needed else []
        return [
            ("up down", "topic"),
            ("next" if self.field.text else "left right", "section"),
            *more,
            ("back", "clear" if self.field.text else "back"),
        ]

    def subject(self) -> str:
        return "reference"

    def help(self) -> str:
        return (
            "Every figure here is read from the game's own data. Type any words to search all the "
            "sections at once."
        )


def _topic_lines(topic: Topic, width: int) -> list[Line]:
    lines = wrap([(topic.title, "bright bold"), (f"  {topic.kind}", "dim")], width)
    for block in topic.blocks:
        lines.append([])
        if isinstance(block, str):
            lines += wrap([(block, "text")], width)
            continue
        pad = min(16, max(map(len, block), default=0)) + 2
        for name, text in block.items():
            for n, line in enumerate(wrap([(text, "text")], width - max(pad, len(name) + 2))):
                lines.append([(("" if n else f"{name}  ").ljust(pad), "accent"), *line])
    return lines
