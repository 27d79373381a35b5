"""The screens of a game in progress are panes. Each fills the room between the status line and the log."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from game.rules.choice import Choice, Offer
from game.rules.dice import Modifiers
from game.rules.events import Log
from game.rules.fight.state import Fight
from game.rules.state import View
from game.ui.kit.page import Host, Page

Tab = Literal["main", "weapons", "damage", "map"]
"""`main` is the hand in a fight, and otherwise whatever the game is asking."""


@dataclass(frozen=True)
class Breakdown:
    """A number on the screen, opened into what makes it."""

    title: str
    modifiers: Modifiers = field(default_factory=dict)
    note: str = ""


class Bridge(Protocol):
    """The game as a pane may see and steer it. In a replay, `decide` does nothing."""

    @property
    def host(self) -> Host: ...
    @property
    def view(self) -> View: ...
    @property
    def offer(self) -> Offer: ...
    @property
    def default(self) -> Choice | None: ...
    @property
    def tab(self) -> Tab: ...
    @property
    def pictures(self) -> list[Fight | None]:
        """The fight after each event of the latest decision; none if the rules cannot show them."""

    def decide(self, choice: Choice) -> None:
        """Make a choice, or tell the player why it is closed. A jump that could kill asks first."""

    def show(self, tab: Tab) -> None: ...


class Pane(Page):
    def __init__(self, bridge: Bridge) -> None:
        self.bridge = bridge

    def changed(self, before: View | None, events: Log) -> None:
        """The game has moved on, or been opened (`before` is None). Every pane hears of it, shown or not."""

    def explain(self) -> list[Breakdown]:
        """The numbers of whatever is under the cursor."""
        return []

    def wants_log(self) -> bool:
        """Whether it has rows to spare, which the log may have. It then gets no fewer than 14."""
        return False
