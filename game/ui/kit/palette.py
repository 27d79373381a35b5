"""Turns roles into what a terminal can show. Screens never name a colour, nor tell anything by one alone."""

from functools import cache
from typing import Literal

from rich.color import blend_rgb, parse_rgb_hex
from rich.style import Style

from game.ui.kit.ascii import to_ascii
from game.ui.kit.colours256 import nearest
from game.ui.kit.themes import CHANGES_256, SHADES_256, SIXTEEN, SIXTEEN_CHANGES, THEMES

Depth = Literal["full", "256", "sixteen", "none"]

_GROUNDS = ("back", "panel")
_EMPHASIS = {
    "bright": "bold",
    "heading": "bold",
    "key": "bold",
    "accent": "bold",
    "bad": "bold",
    "faint": "dim",
}
_GROUND_EMPHASIS = {"card": "reverse", "marked_card": "reverse", "panel": "bold"}
_LOST_ON_BLUE = ("bright_red", "bright_magenta", "cyan", "yellow")
_SHADES = "░▒▓█"
_SOLID = str.maketrans("▀▄", "██")


class Palette:
    def __init__(self, theme: str, depth: Depth, ascii_only: bool) -> None:
        self._colours = SIXTEEN | SIXTEEN_CHANGES.get(theme, {}) if depth == "sixteen" else THEMES[theme]
        self._depth, self._ascii = depth, ascii_only
        self._changes, self._shades = CHANGES_256[theme], SHADES_256[theme]
        self._styles: dict[tuple[str, bool], Style] = {}

    def style(self, name: str, *, pixels: bool = False) -> Style:
        """Return the style for a name such as `enemy bold on panel`. `gas/40` is a 40% tint of a role.

        With `pixels` the ground is half of a picture's cell, and not a shade behind text.
        """
        if (name, pixels) not in self._styles:
            front, _, back = name.partition(" on ")
            role, *extras = front.split()
            if self._depth == "none":
                words = [_EMPHASIS.get(role, ""), *extras, _GROUND_EMPHASIS.get(back, "")]
            else:
                ground = "back" if not back or ("/" in back and self._depth == "sixteen") else back
                if self._colours[ground.partition("/")[0]] == "blue" and self._colour(role) in _LOST_ON_BLUE:
                    role = "bright"
                words = [self._colour(role), *extras, "on", self._colour(ground, shade=not pixels)]
            self._styles[name, pixels] = Style.parse(" ".join(words).strip() or "none")
        return self._styles[name, pixels]

    def _colour(self, tinted: str, *, shade: bool = False) -> str:
        role, _, percent = tinted.partition("/")
        if self._depth == "sixteen":
            return self._colours[role]
        strength = int(percent or 100)
        ground, pure = (parse_rgb_hex(self._colours[each][1:]) for each in ("back", role))
        colour = blend_rgb(ground, pure, strength / 100) if percent else pure
        if self._depth == "full":
            return colour.hex
        if percent and shade:
            steps = (number for most, number in self._shades.get(role, {}).items() if strength <= most)
            return f"color({next(steps, None) or nearest(colour, pure, may_be_grey=False)})"
        number = None if percent else self._changes.get(role)
        return f"color({number or nearest(colour, pure, may_be_grey=True)})"

    def paint(self, text: str, name: str) -> tuple[str, Style]:
        if self._ascii or self._depth in ("sixteen", "none"):
            text, name = self._flatten(text, name)
        return to_ascii(text) if self._ascii else text, self.style(name, pixels="▀" in text)

    def _flatten(self, text: str, name: str) -> tuple[str, str]:
        """Keep a picture in blocks readable without tints, without colours, or without half blocks."""
        front, _, back = name.partition(" on ")
        # A half block on a colour is two pixels, and both are lit.
        two_pixels = back and back not in _GROUNDS and ("▀" in text or "▄" in text)
        if two_pixels and (self._ascii or self._depth == "none" or "/" in name):
            text, name = text.translate(_SOLID), front
        if percent := front.split()[0].partition("/")[2]:
            text = text.replace("█", _SHADES[min(3, int(percent) // 25)])
        elif self._depth == "none" and front in ("faint", "line"):
            text = text.replace("█", "▒")
        return text, name


@cache
def palette(theme: str = "dark", depth: Depth = "full", ascii_only: bool = False) -> Palette:
    return Palette(theme, depth, ascii_only)
