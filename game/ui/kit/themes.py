"""The colour of each role, by theme."""

DARK = {
    "back": "#0b0e17",
    "panel": "#1d2740",  # behind what is selected
    "text": "#d5dae6",
    "bright": "#ffffff",
    "dim": "#8f99b0",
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
    "red_ink": "#b01824",
    "marked_card": "#eddeff",
    "bad_card": "#6b1f2a",  # printed in the colour of a plain card
}

LIGHT = {
    "back": "#f3efe4",
    "panel": "#e2dac3",
    "text": "#252a36",
    "bright": "#000000",
    "dim": "#565d6e",
    "faint": "#bfbaab",
    "line": "#8d8a80",
    "heading": "#7d4e00",
    "key": "#7d4e00",
    "accent": "#7d4e00",
    "player": "#00608a",
    "ally": "#0c6a4c",
    "enemy": "#ad2a19",
    "good": "#14682a",
    "warn": "#8c4a00",
    "bad": "#b3162c",
    "shield": "#2b4fc0",
    "emp": "#7336b8",
    "fire": "#a63e00",
    "port": "#00608a",
    "gas": "#92308f",
    "card": "#ffffff",
    "ink": "#161a24",
    "red_ink": "#b01824",
    "marked_card": "#eddeff",
    "bad_card": "#6b1f2a",
}

HIGH_CONTRAST = {
    "back": "#000000",
    "panel": "#001c70",
    "text": "#ffffff",
    "bright": "#ffffff",
    "dim": "#d4d4d4",
    "faint": "#707070",
    "line": "#c0c0c0",
    "heading": "#ffff00",
    "key": "#ffff00",
    "accent": "#ffff00",
    "player": "#00ffff",
    "ally": "#70ffb0",
    "enemy": "#ff9d90",
    "good": "#50ff50",
    "warn": "#ffc800",
    "bad": "#ff9aa5",
    "shield": "#a8c8ff",
    "emp": "#e8b0ff",
    "fire": "#ffb050",
    "port": "#00ffff",
    "gas": "#ffa8ff",
    "card": "#ffffff",
    "ink": "#000000",
    "red_ink": "#940000",
    "marked_card": "#f6eaff",
    "bad_card": "#800000",
}

# Blue against orange, which stay apart without red or green vision.
COLOUR_BLIND = DARK | {
    "heading": "#f0e442",
    "key": "#f0e442",
    "accent": "#f0e442",
    "player": "#56b4e9",
    "ally": "#c4e6ff",
    "enemy": "#f08a24",
    "good": "#6cc0ff",
    "warn": "#f5d77a",
    "bad": "#ff8330",
    "shield": "#8fa0ff",
    "emp": "#e0a8d0",
    "port": "#56b4e9",
    "gas": "#e0a8d0",
    "red_ink": "#8c3400",
    "bad_card": "#663000",
}

THEMES = {"dark": DARK, "light": LIGHT, "high contrast": HIGH_CONTRAST, "colour-blind": COLOUR_BLIND}

CHANGES_256 = {
    "dark": {"panel": 17, "heading": 221, "key": 221, "accent": 221},
    "light": {"panel": 229},
    "high contrast": {"panel": 17},
    "colour-blind": {"panel": 17, "card": 231},
}
"""With 256 colours, the numbers of the roles whose nearest colour would be hard to read or to tell apart."""

_DARK_SHADES = {"enemy": {10: 52, 20: 88}, "emp": {10: 53, 20: 54, 35: 55, 45: 56}}
_LIGHT_SHADES = {"enemy": {10: 224, 20: 217}, "emp": {10: 189, 20: 183, 35: 147, 45: 141}}
SHADES_256 = dict.fromkeys(THEMES, _DARK_SHADES) | {"light": _LIGHT_SHADES}
"""The numbers of the map's tints up to each strength, whose nearest colours would all be the same."""


def _named(colours: dict[str, str]) -> dict[str, str]:
    return {role: colour for colour, roles in colours.items() for role in roles.split()}


# The nearest of sixteen colours to a theme's own would make the cursor and the frames vanish.
SIXTEEN = _named(
    {
        "black": "back ink",
        "blue": "panel",
        "white": "text dim",
        "bright_white": "bright card",
        "bright_black": "faint line",
        "bright_yellow": "heading key accent warn",
        "yellow": "fire",
        "bright_cyan": "player port marked_card",
        "cyan": "shield",
        "bright_green": "ally good",
        "bright_red": "enemy bad",
        "red": "red_ink bad_card",
        "bright_magenta": "emp gas",
    }
)

SIXTEEN_CHANGES = {
    "light": _named(
        {
            "bright_white": "back",
            "white": "panel faint card",
            "black": "text bright dim",
            "bright_black": "line",
            "blue": "heading key accent player port shield ally good",
            "red": "enemy bad fire",
            "magenta": "warn emp gas",
        }
    ),
    "high contrast": _named({"bright_white": "text dim", "white": "line"}),
    "colour-blind": _named({"bright_cyan": "good", "bright_white": "ally", "yellow": "enemy bad"}),
}
