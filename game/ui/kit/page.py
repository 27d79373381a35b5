"""A page fills the window or lies over one. It draws itself whole from its state, and answers actions."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Keymap

T = TypeVar("T")

KeyHint = tuple[str, str]
"""An action, and what it does here in a word or two. `up down` and `pick 1-4` stand for several actions."""


class Page:
    overlay = False
    """Whether it is a dialog, drawn over the page beneath."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def act(self, action: str) -> bool:
        """Answer a key's action or a click's. False if it means nothing here."""
        return False

    def typed(self, key: str, text: str) -> bool:
        """Take a key, with the text that it types, before it becomes an action. Few pages need to."""
        return False

    def keys(self) -> list[KeyHint]:
        """List what the keys do here, the most useful first."""
        return []

    def more_keys(self) -> list[KeyHint]:
        """List further keys, which the help shows and the key bar does not."""
        return []

    def subject(self) -> str:
        """Return the title of this page's help."""
        return ""

    def help(self) -> str:
        """Explain what this page shows and asks, for someone who has not read the manual."""
        return ""

    def scene(self) -> object:
        """Return a value that changes whenever a held key must stop repeating, or None if it never must."""
        return None

    def busy(self) -> bool:
        """Say whether an animation hides what the next key would act on, so that a key may only skip it."""
        return False

    def uncovered(self) -> None:
        """React to the closing of the page that lay over this one."""

    def close(self) -> None:
        """Release what this page holds, now that it has been closed."""


class Animation(Protocol):
    """Something that moves for a moment. It changes only how pages draw, never the game."""

    @property
    def seconds(self) -> float: ...

    def seek(self, elapsed: float) -> None:
        """Go to a moment. The last call is always with `seconds`, skipped or not."""


class Host(Protocol):
    """The services of the app that a page may use."""

    @property
    def keymap(self) -> Keymap: ...
    @property
    def animating(self) -> bool: ...

    def push(self, page: Page) -> None: ...
    def pop(self) -> None: ...
    def confirm(self, question: str, yes: str, then: Callable[[], None]) -> None:
        """Ask first. The default answer is no."""

    def notify(self, text: str, style: str = "warn") -> None:
        """Say something at the foot of the window, until the next key."""

    def copy(self, text: str, title: str = "Text") -> None:
        """Send text to the clipboard. Not every terminal takes it, so it is also shown, to be selected."""

    def animate(self, animation: Animation) -> None:
        """Play it, unless animations are off. Any key ends it, and then does what it always does.

        While the page is `busy`, a key or click ends it and does nothing else.
        """

    def work(self, job: Callable[[], T], then: Callable[[T], None]) -> None:
        """Do a slow job while the screen stays alive, and hand its result to `then`."""
