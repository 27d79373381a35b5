"""Colours by role. Screens name a role and never a colour, and never tell anything by colour alone."""

from rich.style import Style

DARK = {
    "back": "#0b0e17",
    "panel": "#182033",  # behind what is selected
    "text": "#d5dae6",
    "bright": "#ffffff",
    "dim": "#8791a8",
    "faint": "#3b445c",  # stars, grids and the empty part of a gauge; never words
    "line": "#4a5677",
    "heading": "#f2c46d",
    "key": "#f2c46d",
    "accent": "#f2c46d",  # the cursor, and the default
    "player": "#6fd3f2",
    "ally": "#8fe0b0",
    "enemy": "#ff7a6b",
    "good": "#7ddc8c",
    "warn": "#ffb454",
    "bad": "#ff6470",
    "shield": "#7fa8ff",
    "emp": "#c89bff",
    "fire": "#ff9440",
    "port": "#6fd3f2",
    "gas": "#e0a0e8",
    "card": "#efe9da",  # a card's face, and below, what is printed on it
    "ink": "#161a24",
    "red_ink": "#c0202e",
}


class Palette:
    def __init__(self, colours: dict[str, str]) -> None:
        self._colours = colours
        self._styles: dict[str, Style] = {}

    def style(self, name: str) -> Style:
        """The style for a role with its extras, such as `enemy bold on panel`."""
        if name not in self._styles:
            front, _, back = name.partition(" on ")
            role, *extras = front.split()
            words = [self._colours[role], *extras, "on", self._colours[back or "back"]]
            self._styles[name] = Style.parse(" ".join(words))
        return self._styles[name]
