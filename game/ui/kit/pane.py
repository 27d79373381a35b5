"""The screens of a game in progress are panes. Each fills the room between the status line and the log."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, Protocol

from game.rules.choice import Choice, Offer
from game.rules.dice import Modifiers
from game.rules.event_log import Log
from game.rules.fight.plan import Plan
from game.rules.fight.state import Fight
from game.rules.game_state import View
from game.ui.kit.page import Host, Page

Tab = Literal["main", "weapons", "damage", "map"]
"""`main` is the table in a fight, and otherwise whatever the game is asking."""


@dataclass(frozen=True)
class Breakdown:
    """A number on the screen, with the modifiers that make it."""

    title: str
    modifiers: Modifiers = field(default_factory=dict)
    note: str = ""


class Bridge(Protocol):
    """A pane's access to the game that it shows. In a replay, `decide`, `commit` and `follow` do nothing."""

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

    def commit(self, plan: Plan, steps: list[Choice]) -> None:
        """Make the choices that lay a plan and commit it, as one decision."""

    def follow(self, first: Choice, then: Callable[[View, Choice], Choice | None]) -> None:
        """Make a choice as `decide` does and, as one decision with it, each that `then` gives in its turn."""

    def show(self, tab: Tab) -> None: ...
    def act(self, action: str) -> bool: ...


class Pane(Page):
    def __init__(self, bridge: Bridge) -> None:
        self.bridge = bridge

    def changed(self, before: View | None, events: Log) -> None:
        """React to a change in the game.

        `before` is None if it was just opened. Hidden panes are told too.
        """

    def explain(self) -> list[Breakdown]:
        """Break down the numbers of whatever is under the cursor."""
        return []

    def wants_log(self) -> bool:
        """Say whether the log may take this pane's spare rows. The pane keeps at least 14."""
        return False
