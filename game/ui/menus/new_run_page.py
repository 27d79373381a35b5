"""The start of a run: a ship, a difficulty or a level, the rules, twists and a seed."""

from functools import partial

from game.logbook import deed_words
from game.logbook.progress import Progress
from game.storage.user_text import LONGEST_SEED
from game.ui.kit.canvas import Canvas, Line, fit, width_of
from game.ui.kit.chrome import key_bar, page_frame
from game.ui.kit.dialogs import Note
from game.ui.kit.layout import FILL, inset, split_columns, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.kit.text_field import TextField
from game.ui.menus import ladder_row
from game.ui.menus.run_setup import RunSetup
from game.ui.menus.ship_sheet import draw_ship_sheet
from game.ui.menus.twist_picker import OFF_THE_LADDER, TwistPicker
from game.ui.shell import Shell
from game.ui.voyage.text_lines import write

_RULES, _TWISTS, _SEED, _LADDER = "restock", "target", "next", "inspect"
"""The actions whose keys change each setting."""
_LIST_WIDTH, _LABEL_WIDTH = 28, 11
_STEPS = {"left": -1, "right": 1, "page_up": -1, "page_down": 1}
_ROOMY_ROWS = 30


class NewRunPage(Page):
    def __init__(self, shell: Shell) -> None:
        self.shell, content = shell, shell.run_content
        self.setup = RunSetup(content, Progress.read(shell.saves, content), all_open=shell.settings.all_open)
        self.menu = Menu[str](lambda _: self._launch(), numbered=False)
        self.field, self.typing = TextField(LONGEST_SEED), False
        self._list()

    def _item(self, ship: str) -> Item[str]:
        setup = self.setup
        if not setup.is_open(ship):
            return Item(ship, ship, "locked", style="dim")
        if not setup.can_fly(ship):
            return Item(ship, ship, "✗", style="dim")
        won = setup.progress.level_won(ship)
        return Item(ship, ship, "" if won is None else f"won {won or ''}".strip(), note_style="good")

    def _list(self) -> None:
        self.menu.set(map(self._item, self.setup.ships), self.setup.ship)

    def _launch(self) -> None:
        if problem := self.setup.problem():
            self.shell.notify(problem)
        else:
            self.shell.start(self.setup.scenario(), self.field.text.strip() or None)

    def _lock(self) -> list[Line]:
        """Say what opens the ship under the cursor and how near that is, if it is locked."""
        setup = self.setup
        if setup.is_open(setup.ship) or (deed := setup.progress.opener(setup.ship)) is None:
            return []
        near = deed_words.so_far(setup.progress.standing(deed))
        best: Line = (
            [(" Best so far: ", "dim"), (f"{near}.".replace(" ", "\u00a0"), "bright")] if near else []
        )
        return [[(f"Locked. {deed.name}: ", "warn bold"), (deed.text, "warn"), *best]]

    def _standing(self) -> Line:
        """Say why the run cannot start, or else how it stands to the ladder."""
        setup = self.setup
        if problem := setup.problem():
            return [(f"✗ {problem}", "warn")]
        if setup.twists:
            return [(OFF_THE_LADDER, "warn")]
        if setup.classic and setup.content.packs:
            return [("Whatever in the packs needs the standard rules is left out. Off the ladder.", "warn")]
        if setup.classic:
            return [("The tabletop rules: one shared deck and one card a round. Off the ladder.", "dim")]
        if setup.content is not self.shell.content:
            return [("Packs are switched on, so this run earns no level and no deed.", "warn")]
        following = setup.progress.level_open(setup.ship) + 1
        if setup.level + 1 == following <= len(setup.ladder) and setup.top_level < following:
            base = "" if setup.level else f" on {setup.content.run.settings.difficulty} or above"
            return [(f"A win{base} opens level {following} for this ship.", "dim")]
        return []

    def draw(self, canvas: Canvas) -> None:
        setup, room = self.setup, page_frame(canvas, "New run", width=124, height=39)
        air = 1 if room.height >= _ROOMY_ROWS else 0
        body, options = split_rows(inset(room, top=air), FILL, 6 + 2 * air)
        side, line, sheet = split_columns(body, _LIST_WIDTH - 1 + 3 * air, 2 + air, FILL)
        self.menu.draw(side)
        line.part(0, 0, 1, line.height).fill("│", "faint")
        draw_ship_sheet(sheet, setup.start, setup.ship_rules, self._lock())
        rule, steps, about, _, settings, standing = split_rows(options, 1, 1, 2, air, 1, 1)
        rule.rule(0, style="faint")
        steps.text(1, 0, "Difficulty", "heading")
        ladder_row.draw_steps(inset(steps, left=1 + _LABEL_WIDTH), setup)
        write(inset(about, left=1), [ladder_row.step_line(setup, self.shell.keymap.label(_LADDER))])
        about.hot(0, 0, about.width, about.height, _LADDER)
        self._draw_settings(settings)
        standing.spans(1, 0, self._standing())
        key_bar(canvas, self.shell.keymap, self.keys(), [] if self.typing else [("help", "help")])

    def _draw_settings(self, row: Canvas) -> None:
        names = [twist.name for twist in self.setup.twists]
        twists = ", ".join(names) or "none"
        if width_of(twists) > row.width - 60:
            twists = f"{len(names)} picked"
        x = 1
        for action, name, value in ((_RULES, "Rules", self.setup.rules), (_TWISTS, "Twists", twists)):
            key = self.shell.keymap.label(action), "faint" if self.typing else "key bold"
            after = row.spans(x, 0, [key, (f" {name} ", "heading"), (value.ljust(8), "bright")])
            row.hot(x, 0, after - x, 1, action)
            x = after + 3
        after = row.spans(x, 0, [(self.shell.keymap.label(_SEED), "key bold"), (" Seed ", "heading")])
        row.hot(x, 0, row.width - x, 1, _SEED)
        field = row.part(after, 0, 40, 1)
        if self.typing:
            self.field.draw(field, "any words")
        else:
            field.text(0, 0, fit(self.field.text.strip() or "random", field.width), "bright")

    def typed(self, key: str, text: str) -> bool:
        return self.typing and self.field.typed(key, text)

    def act(self, action: str) -> bool:
        setup, (name, _, number) = self.setup, action.partition(" ")
        if action in _STEPS:
            self._pick_step(setup.step + _STEPS[action])
        elif name == "step":
            self._pick_step(int(number))
        elif action in (_SEED, "previous") or (action == "back" and self.typing):
            self.typing = not self.typing
        elif action == _RULES:
            setup.change_rules()
            self._list()
        elif action == _TWISTS and setup.pool:
            self.shell.push(TwistPicker(self.shell, setup))
        elif action == _LADDER and setup.has_ladder:
            self.shell.push(Note(self.shell, "The ladder", partial(ladder_row.ladder_lines, setup), _LADDER))
        elif self.menu.act(action):
            setup.ship = setup.ships[self.menu.cursor]
        else:
            return self.field.act(action)
        return True

    def _pick_step(self, step: int) -> None:
        setup = self.setup
        if step <= setup.last_step:
            setup.step = step
        elif setup.has_ladder and setup.top_level < len(setup.ladder):
            top = setup.top_level
            feat = f"level {top}" if top else f"on {setup.content.run.settings.difficulty}"
            self.shell.notify(f"Win {feat} with {setup.ship} to open level {top + 1}.")

    def keys(self) -> list[KeyHint]:
        steps = "page_up page_down" if self.typing and self.field.text else "left right"
        if self.typing:
            return [("accept", "launch"), (_SEED, "done"), ("up down", "ship"), (steps, "difficulty")]
        ladder = [(_LADDER, "ladder")] if self.setup.has_ladder else []
        return [("accept", "launch"), ("up down", "ship"), (steps, "difficulty"), *ladder, ("back", "back")]

    def more_keys(self) -> list[KeyHint]:
        return [(_RULES, "standard or classic rules"), (_TWISTS, "twists"), (_SEED, "type a seed")]

    def subject(self) -> str:
        return "new run"

    def help(self) -> str:
        return (
            f"{self.setup.content.run.settings.briefing.strip()}\n\n"
            f"Each ship has a rule of its own, marked ★. {self.setup.ships[0]} is the one to learn on. A "
            "locked ship names the deed that opens it. Each ship climbs the ladder for itself, a level for "
            "each win, and the list gives the highest that it has won. Settings can open everything.\n\n"
            "A seed decides the maps and the dice. Type a friend's to fly the run that they flew. A new run "
            "never touches another saved game."
        )
