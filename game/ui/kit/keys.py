"""Named actions and their keys. Pages see actions, so every key can be rebound in one place."""

DEFAULT_KEYS: dict[str, tuple[str, ...]] = {
    "up": ("up",),
    "down": ("down",),
    "left": ("left",),
    "right": ("right",),
    "page_up": ("pageup",),
    "page_down": ("pagedown",),
    "next": ("tab",),
    "previous": ("shift+tab",),
    "accept": ("enter",),
    "back": ("escape",),
    "help": ("question_mark",),
    "weapons": ("w",),
    "damage": ("d",),
    "map": ("m",),
    "log": ("l",),
    "explain": ("x",),
    "advice": ("a",),
    "orders": ("o",),
    "gunner": ("g",),
    "end": ("e",),
    "restock": ("r",),
    "climb": ("c",),
    "skim": ("s",),
    "jump": ("j",),
    **{f"pick {n}": (str(n),) for n in range(1, 10)},
}

_LABELS = {"question_mark": "?", "escape": "Esc", "up": "↑", "down": "↓", "left": "←", "right": "→"}


class Keymap:
    def __init__(self, keys: dict[str, tuple[str, ...]] = DEFAULT_KEYS) -> None:
        self._keys = keys
        self._actions = {key: action for action, bound in keys.items() for key in bound}

    def action(self, key: str) -> str | None:
        return self._actions.get(key)

    def label(self, action: str) -> str:
        """The action's key as a player would name it."""
        key = self._keys[action][0]
        return _LABELS.get(key, key if len(key) == 1 else key.title())
