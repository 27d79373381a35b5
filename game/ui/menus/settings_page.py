"""The settings, beside a sample of what they change. Each is kept as soon as it is made."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.chrome import key_bar, list_and_detail, page_frame
from game.ui.kit.layout import FILL, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.kit.themes import THEMES
from game.ui.menus.rebind_page import RebindPage
from game.ui.shell import Shell

_ABOUT = {
    "Theme": "Nothing is told by colour alone. With NO_COLOR set, there is none.",
    "Characters": "Choose ASCII if the cards or the lines look wrong in your terminal.",
    "Animation": "Shots, deals and jumps. Any key skips one, and still does its job.",
    "Ships and levels": "Open them all without earning them. What you earn is still kept.",
    "Keys": "Give any action another key.",
}


class SettingsPage(Page):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.menu = Menu[str](self._change, eager=True)
        self.uncovered()

    def uncovered(self) -> None:
        settings = self.shell.settings
        changed = len(settings.keymap.changes)
        values = (
            f"◄ {settings.theme} ►",
            f"◄ {'ASCII only' if settings.ascii else 'Unicode'} ►",
            f"◄ {'on' if settings.animation else 'off'} ►",
            f"◄ {'all open' if settings.all_open else 'earned'} ►",
            f"{changed} changed" if changed else "default",
        )
        self.menu.set(
            Item(name, name, value, note_style="accent") for name, value in zip(_ABOUT, values, strict=True)
        )

    def _change(self, name: str, step: int = 1) -> None:
        settings, themes = self.shell.settings, list(THEMES)
        match name:
            case "Theme":
                settings.theme = themes[(themes.index(settings.theme) + step) % len(themes)]
            case "Characters":
                settings.ascii = not settings.ascii
            case "Animation":
                settings.animation = not settings.animation
            case "Ships and levels":
                settings.all_open = not settings.all_open
            case "Keys":
                self.shell.push(RebindPage(self.shell))
                return
        self.shell.keep_settings()
        self.uncovered()

    def draw(self, canvas: Canvas) -> None:
        side, room = list_and_detail(page_frame(canvas, "Settings", width=80, height=17), 35)
        menu, about = split_rows(side, len(_ABOUT), FILL, gap=1)
        self.menu.draw(menu)
        about.paragraph(2, 0, about.width - 3, [(list(_ABOUT.values())[self.menu.cursor], "dim")])
        _draw_sample(room)
        key_bar(canvas, self.shell.keymap, self.keys(), [("help", "help")])

    def act(self, action: str) -> bool:
        name = list(_ABOUT)[self.menu.cursor]
        if action in ("left", "right") and name != "Keys":
            self._change(name, 1 if action == "right" else -1)
            return True
        return self.menu.act(action)

    def keys(self) -> list[KeyHint]:
        return [("up down", "choose"), ("accept", "change"), ("back", "back")]

    def subject(self) -> str:
        return "settings"

    def help(self) -> str:
        return (
            "A change shows at once, and holds for every game from now on.\n\n"
            "For a screen reader, `bulkrunner play --plain` plays the whole game as lines of text."
        )


def _draw_sample(canvas: Canvas) -> None:
    for n, (rank, suit) in enumerate(zip("AK73", "♠♥♦♣", strict=True)):
        card, ink = canvas.part(1 + 9 * n, 0, 7, 5), "red_ink" if suit in "♥♦" else "ink"
        card.text(0, 0, "▄" * 7, "card")
        card.write(
            0, 1, [[(text, f"{ink} bold on card")] for text in (f" {rank:6}", f"{suit:^7}", f"{rank:>6} ")]
        )
        card.text(0, 4, "▀" * 7, "card")
    for y, (name, role, hull, state) in enumerate(
        (("You", "player", 26, "good"), ("Enemy", "enemy", 7, "bad")), 6
    ):
        canvas.text(
            canvas.bar(canvas.text(1, y, f"{name:7}", f"{role} bold"), y, 16, hull, 32, state),
            y,
            f" {hull}/32",
        )
    news = (("You hit for 14.", "good"), ("The enemy locks on.", "warn"), ("The engines are damaged.", "bad"))
    canvas.write(1, 9, [[span] for span in news])
