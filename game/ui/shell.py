"""The page stack of the app, with the saves folder and the ways to start a game.

The title screen stands on this, so the rules and the content are imported only when a game needs them.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from game.storage.errors import StorageError
from game.storage.saves import Saves
from game.ui.kit.dialogs import Note
from game.ui.kit.page_stack import PageStack
from game.ui.kit.settings import Settings

if TYPE_CHECKING:
    from game.content.content import Content
    from game.content.pack_shelf import PackShelf
    from game.rules.scenario import Scenario
    from game.storage.session import Session


class Shell(PageStack):
    def __init__(
        self,
        saves: Saves,
        open_game: "Callable[[Shell, Session, bool], None]",
        content: "Content | None" = None,
    ) -> None:
        """`open_game` pushes the page of a game. It is passed in because that page needs the shell."""
        super().__init__(Settings.read(saves.settings()))
        self._open_game = open_game
        self.saves, self._content = saves, content

    @property
    def content(self) -> "Content":
        """The content that it was given, or else the game's own, loaded when a page first needs it."""
        if self._content is None:
            from game.content.assets import builtin_content

            self._content = builtin_content()
        return self._content

    @cached_property
    def shelf(self) -> "PackShelf":
        from game.content.pack_shelf import PackShelf

        return PackShelf(self.content, self.saves.pack_folder())

    @property
    def run_content(self) -> "Content":
        """The content for a new run other than the daily: with the packs that are switched on and work."""
        if not self.settings.packs:
            return self.content
        content, left_out = self.shelf.switched_on(self.settings.packs)
        if left_out:
            self.notify(f"Left out: {', '.join(left_out)}. Packs, on the title screen, says why.")
        return content

    @contextmanager
    def showing_errors(self, title: str) -> Iterator[None]:
        """Show the player a storage error, and carry on."""
        try:
            yield
        except StorageError as error:
            self.push(Note.of(self, title, str(error), "bad"))

    def keep_settings(self) -> None:
        try:
            self.saves.save_settings(self.settings.stored())
        except StorageError as error:
            self.notify(f"{error} They hold until you quit.")

    def home(self) -> None:
        """Close every page but the first, which is the title."""
        self.unwind(1)

    def start(self, scenario: "Scenario", seed: str | None = None, *, briefed: bool = False) -> None:
        with self.showing_errors("The game cannot start"):
            self.play(self.saves.start(scenario, seed), briefed=briefed)

    def resume(self, slot: str) -> None:
        with self.showing_errors("The game cannot be opened"):
            self.play(self.saves.resume(slot))

    def practise(self, session: "Session") -> None:
        """Open a practice over the pages that are open, among which a real game may be waiting."""
        self._open_game(self, session, True)

    def play(self, session: "Session", *, briefed: bool = False) -> None:
        self.home()
        self.saves.session = session
        self._open_game(self, session, briefed)
