"""Named actions and their keys. Pages see actions, so every key can be rebound in one place."""

import re
from collections.abc import Mapping
from string import ascii_letters

from game.ui.kit.key_layouts import latin_key

_FURTHER_KEYS = (
    "0", "minus", "equals_sign", "left_square_bracket", "right_square_bracket", "semicolon", "apostrophe",
    "comma", "full_stop",
)  # fmt: skip
FURTHER_LINES = {f"further_line {n}": key for n, key in enumerate(_FURTHER_KEYS, 10)}
"""The actions that pick the lines of a long list after the ninth, with their keys."""

SIDEWAYS = {"left": -1, "previous": -1, "right": 1, "next": 1}
"""By action, how far a cursor moves along a row."""

DEFAULT_KEYS: dict[str, str] = {
    "up": "up",
    "down": "down",
    "left": "left",
    "right": "right",
    "accept": "enter",
    "back": "escape",
    "help": "question_mark",
    "weapons": "w",
    "damage": "d",
    "map": "m",
    "log": "l",
    "explain": "x",
    "advice": "a",
    "briefing": "b",
    "replay": "v",
    "take_over": "f",
    "orders": "o",
    "gunner": "g",
    "end": "e",
    "target": "t",
    "aim": "p",
    "work": "space",
    "undo": "backspace",
    "inspect": "i",
    "items": "u",
    "deck": "k",
    "restock": "r",
    "climb": "c",
    "skim": "s",
    "jump": "j",
    "yes": "y",
    "no": "n",
    "search": "slash",
    "delete": "delete",
    "next": "tab",
    "previous": "shift+tab",
    "page_up": "pageup",
    "page_down": "pagedown",
    "first": "home",
    "last": "end",
    **{f"pick {n}": str(n) for n in range(1, 10)},
    **FURTHER_LINES,
}

QUIT_KEYS = ("ctrl+c", "ctrl+q")
"""These always leave the game, and cannot be bound to anything else."""

SUSPEND_KEY = "ctrl+z"
"""This goes to the shell, unless the settings give it to an action."""

_MODIFIER = re.compile(r"(left|right)_(shift|control|alt|super|hyper|meta)|iso_level\d_shift|\w+_lock")

_ALWAYS_BOUND = {
    DEFAULT_KEYS[action]: action for action in ("up", "down", "left", "right", "accept", "back", "next")
}

_LABELS = {
    "question_mark": "?",
    "slash": "/",
    "comma": ",",
    "full_stop": ".",
    "semicolon": ";",
    "apostrophe": "'",
    "minus": "-",
    "plus": "+",
    "equals_sign": "=",
    "left_square_bracket": "[",
    "right_square_bracket": "]",
    "escape": "Esc",
    "delete": "Del",
    "backspace": "Bksp",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
}


def as_pick(action: str) -> str:
    """Return the `pick` that a key for a line after the ninth stands for, or any other action as it is."""
    return f"pick {action.split()[1]}" if action in FURTHER_LINES else action


def is_modifier(key: str) -> bool:
    """Whether this is Shift, Caps Lock or the like, which some terminals report as a key."""
    return bool(_MODIFIER.fullmatch(key.rpartition("+")[2]))


class Keymap:
    """The key of each action. Every action has exactly one, so no rebinding can put it out of reach."""

    def __init__(self, changes: Mapping[str, str] | None = None) -> None:
        self._keys = dict(DEFAULT_KEYS)
        self._actions = {key: action for action, key in self._keys.items()}
        for action, key in (changes or {}).items():
            if action in self._keys and key and latin_key(key) not in QUIT_KEYS and not is_modifier(key):
                self.bind(action, key)

    def bind(self, action: str, key: str) -> str | None:
        """Give an action a key. Another action that had it gets a spare one, and is returned."""
        other, old = self._actions.get(key), self._keys[action]
        self._keys[action] = key
        if other and other != action:
            # An arrow that has been set free must not start to jump.
            spares = (
                ([old] if old not in _ALWAYS_BOUND else [])
                + ([key.upper()] if len(key) == 1 else [])
                + list(ascii_letters)
            )
            self._keys[other] = next(spare for spare in spares if spare not in self._keys.values())
        self._actions = {key: action for action, key in self._keys.items()}
        return None if other == action else other

    @property
    def changes(self) -> dict[str, str]:
        return {action: key for action, key in self._keys.items() if key != DEFAULT_KEYS[action]}

    def resolve(self, key: str, base: str = "") -> str:
        """Name a letter of another script by the Latin key in its place, unless it is bound itself."""
        return key if self.action(key) else latin_key(key, base)

    def action(self, key: str) -> str | None:
        """Return a key's action.

        Unless they are rebound, a capital acts as its small letter, and the arrows, Enter, Esc and Tab keep
        their default actions.
        """
        return self._actions.get(key) or self._actions.get(key.lower()) or _ALWAYS_BOUND.get(key)

    def key(self, action: str) -> str:
        return self._keys[action]

    def label(self, action: str) -> str:
        """Return the name of an action's key, as a player would say it.

        `left right` names both keys, and `pick 1-4` a range of them, with any further lines' after it.
        """
        if action in self._keys:
            key = self._keys[action]
            return _LABELS.get(key, key if len(key) == 1 else key.replace("_", " ").title())
        if action.startswith("pick "):
            numbers = [max(1, int(n)) for n in action[5:].split("-")]
            ends = dict.fromkeys(self.label(f"pick {min(9, n)}") for n in numbers)
            further = list(FURTHER_LINES)[: max(0, numbers[-1] - 9)]
            return " ".join(["-".join(ends), *map(self.label, further)])
        labels = [self.label(each) for each in action.split() if each in self._keys]
        return ("" if all(label in "↑↓←→" for label in labels) else "/").join(labels)
