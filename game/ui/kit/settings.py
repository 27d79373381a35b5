"""What a player has chosen about the screen and the keys."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.ui.kit.keys import Keymap
from game.ui.kit.themes import THEMES


@dataclass
class Settings:
    theme: str = "dark"
    ascii: bool = False
    animation: bool = True
    keymap: Keymap = field(default_factory=Keymap)
    packs: tuple[str, ...] = ()
    """The names of the files in the packs folder that are switched on."""
    all_open: bool = False
    """Whether every ship and level can be flown without being earned."""

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> "Settings":
        """Build settings from stored data. Whatever is missing or invalid keeps its default."""
        theme, keys, packs = stored.get("theme"), stored.get("keys"), stored.get("packs")
        pairs = keys.items() if isinstance(keys, dict) else ()
        return cls(
            theme if isinstance(theme, str) and theme in THEMES else cls.theme,
            stored.get("ascii") is True,
            stored.get("animation") is not False,
            Keymap({action: key for action, key in pairs if isinstance(key, str)}),
            tuple(name for name in packs if isinstance(name, str)) if isinstance(packs, list) else (),
            stored.get("all_open") is True,
        )

    def stored(self) -> dict[str, Any]:
        return {
            "theme": self.theme,
            "ascii": self.ascii,
            "animation": self.animation,
            "keys": self.keymap.changes,
            **({"packs": list(self.packs)} if self.packs else {}),
            **({"all_open": True} if self.all_open else {}),
        }
