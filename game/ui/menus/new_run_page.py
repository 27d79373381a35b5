"""The start of a run: a ship, a difficulty and a seed."""

from datetime import UTC, datetime

from game.content.runs import daily_seed, run_scenario
from game.rules.ship import Ship
from game.storage.user_text import LONGEST_SEED
from game.ui.art.card_art import pile_lines
from game.ui.art.ship_art import draw_ship, picture_of
from game.ui.art.slot_grid import draw_slots
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.chrome import key_bar, page_frame
from game.ui.kit.layout import FILL, Flex, inset, split_columns, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.kit.text_field import TextField
from game.ui.shell import Shell
from game.words import terms
from game.words.reference import fitted

_SEED_KINDS = ("random", "daily", "typed")
_SIDE = 27


class NewRunPage(Page):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        run = shell.content.run
        self.ships, self.levels, self.briefing = run.starts, run.difficulties, run.settings.briefing
        self.rules = run_scenario(shell.content).rules
        self.menu = Menu(lambda _: self._launch(), [Item(s.name, s.name) for s in self.ships], numbered=False)
        self.level = [level.name for level in self.levels].index(run.settings.difficulty)
        self.seed_kind = 0
        self.today = datetime.now(UTC).date()
        self.field = TextField(LONGEST_SEED)
        last = next((entry.result for entry in shell.saves.history() if entry.result.difficulty), None)
        if last:
            self.menu.set(self.menu.items, last.ship)
            self.level = next((n for n, v in enumerate(self.levels) if v.name == last.difficulty), self.level)

    @property
    def typing(self) -> bool:
        return _SEED_KINDS[self.seed_kind] == "typed"

    def _launch(self) -> None:
        seeds = {"random": None, "daily": daily_seed(self.today), "typed": self.field.text.strip()}
        if (seed := seeds[_SEED_KINDS[self.seed_kind]]) == "":
            self.shell.notify("Type a seed first: any words will do.")
            return
        scenario = run_scenario(
            self.shell.content, self.ships[self.menu.cursor].name, self.levels[self.level].name
        )
        self.shell.start(scenario, seed)

    def draw(self, canvas: Canvas) -> None:
        body, options = split_rows(page_frame(canvas, "New run", height=34), FILL, 4)
        start = self.ships[self.menu.cursor]
        design = start.design
        ship = Ship(design.name, self.rules, design, design.chassis.hull)
        figures = (
            f"{design.chassis.name} hull {ship.max_hull}  AC {ship.ac}",
            f"Agility {ship.agility:+}  shields {design.shields}",
            f"{terms.credits(start.credits)}  fuel {design.fuel_capacity}",
        )
        width = body.width - 2
        lines = wrap([(start.text, "bright")], width) + self._guns_crew_and_talents(ship, width)
        above = 1 if body.height - len(lines) > len(self.ships) + 5 else 0
        _, upper, text = split_rows(body, above, Flex(most=12), len(lines))
        side, picture = split_columns(upper, _SIDE, FILL)
        menu, facts = split_rows(side, len(self.ships), FILL, gap=1)
        self.menu.draw(inset(menu, right=2))
        facts.write(2, 0, [[(terms.capital(text), "dim")] for text in figures])
        draw_ship(picture, picture_of(design))
        text.write(2, 0, lines)
        slots = inset(body, left=2, top=2 + upper.height + len(lines), right=2)
        if slots.height > 3:
            draw_slots(slots, design)
        self._draw_options(options)
        key_bar(canvas, self.shell.keymap, self.keys(), [] if self.typing else [("help", "help")])

    def _guns_crew_and_talents(self, ship: Ship, width: int) -> list[Line]:
        crew = ", ".join(f"{one.name} (robot)" if one.robot else one.name for one in ship.design.crew)
        armament = fitted(gun.fitting for gun in ship.design.guns.values())
        lines = wrap([("Guns ", "dim"), (armament, "text"), ("\nCrew ", "dim"), (crew, "text")], width)
        if ship.rules.stations:
            deck = ship.design.deck or ship.rules.stations.deck
            lines += pile_lines("Deck ", deck, width)
        for talent in ship.design.talents:
            lines += wrap([(f"★ {talent.name}. ", "accent"), (talent.text, "text")], width)
        return lines

    def _draw_options(self, canvas: Canvas) -> None:
        canvas.rule(0, style="faint")
        self._draw_choices(canvas, 1, "Difficulty", [level.name for level in self.levels], self.level)
        about = self.levels[self.level].text
        # Only the last sentence says what changes.
        canvas.text(
            2,
            2,
            about if len(about) < canvas.width - 2 else about.rpartition(". ")[2],
            "dim",
            canvas.width - 2,
        )
        x = self._draw_choices(canvas, 3, "Seed", list(_SEED_KINDS), self.seed_kind)
        if self.typing:
            self.field.draw(canvas.part(x, 3, 40, 1), "a friend's seed")
        elif _SEED_KINDS[self.seed_kind] == "daily":
            canvas.text(x, 3, f"everyone's map for {self.today:%d %b} (UTC)", "dim")

    def _draw_choices(self, canvas: Canvas, y: int, name: str, options: list[str], chosen: int) -> int:
        x = canvas.text(2, y, name.ljust(11), "heading")
        for n, option in enumerate(options):
            text, style = (
                (f"◄ {option} ►", "bright bold on panel") if n == chosen else (f"  {option}  ", "dim")
            )
            canvas.hot(x, y, len(text), 1, f"{name} {n}")
            x = canvas.text(x, y, text, style)
        return x + 2

    def typed(self, key: str, text: str) -> bool:
        return self.typing and self.field.typed(key, text)

    def act(self, action: str) -> bool:
        name, _, number = action.partition(" ")
        steps = {"left": -1, "right": 1, "page_up": -1, "page_down": 1}
        if action in steps:
            self.level = max(0, min(len(self.levels) - 1, self.level + steps[action]))
        elif action in ("next", "previous"):
            self.seed_kind = (self.seed_kind + (1 if action == "next" else -1)) % len(_SEED_KINDS)
        elif name == "Difficulty":
            self.level = int(number)
        elif name == "Seed":
            self.seed_kind = int(number)
        else:
            return self.field.act(action) or self.menu.act(action)
        return True

    def keys(self) -> list[KeyHint]:
        return [
            ("accept", "launch"),
            ("up down", "ship"),
            ("page_up page_down" if self.typing and self.field.text else "left right", "difficulty"),
            ("next", "seed"),
            ("back", "back"),
        ]

    def subject(self) -> str:
        return "new run"

    def help(self) -> str:
        return (
            f"{self.briefing}\n\n"
            f"Each ship has a rule of its own, marked ★. {self.ships[0].name} is the one to learn on.\n\n"
            "A seed decides the maps and the dice. Type a friend's to fly the run that they flew, or take "
            "the daily one, which is the same for everyone today. A new run never touches another saved "
            "game."
        )
