"""A page fills the window or lies over one. It draws itself whole from its state, and answers actions."""

from collections.abc import Callable
from typing import Protocol

from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Keymap

KeyHint = tuple[str, str]
"""An action, and what it does here in a word or two."""


class Page:
    overlay = False
    """Whether the page beneath is drawn first."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def act(self, action: str) -> bool:
        """Answer a key's action or a click's. False if it means nothing here."""
        return False

    def keys(self) -> list[KeyHint]:
        """What the keys do here, the most useful first."""
        return []

    def help(self) -> str:
        """What this page shows and asks, for someone who has not read the manual."""
        return ""


class Animation(Protocol):
    """Something that moves for a moment. It changes only how pages draw, never the game."""

    @property
    def seconds(self) -> float: ...

    def seek(self, elapsed: float) -> None:
        """Go to a moment. The last call is always with `seconds`, skipped or not."""


class Host(Protocol):
    """What pages may ask of the app."""

    @property
    def keymap(self) -> Keymap: ...

    def push(self, page: Page) -> None: ...
    def pop(self) -> None: ...
    def confirm(self, question: str, yes: str, then: Callable[[], None]) -> None:
        """Ask first. The default answer is no."""

    def animate(self, animation: Animation) -> None:
        """Play it, unless animations are off. Any key ends it and then does what it always does."""
