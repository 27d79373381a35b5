"""The words that every kind of choice between fights has."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.choice import Choice
from game.rules.game_state import View


@dataclass(frozen=True)
class Wording:
    label: str | Callable[[View, Choice], str]
    """The name of a choice. In a string, `{what}` stands for the choice's `what`."""
    key_hint: str
    """What the key bar says that Enter does, in a word or two."""
    warning: Callable[[View, Choice], str | None] | None = None
    """Returns what the player must confirm first, if anything. `rules/perils.py` adds the dangers of days."""

    def name(self, view: View, choice: Choice) -> str:
        return (
            self.label.format(what=choice.what) if isinstance(self.label, str) else self.label(view, choice)
        )
