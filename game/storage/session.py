"""A game being played by a person or their program. Every front end goes through one of these."""

from game.ai import table
from game.rules import engine
from game.rules.choice import Choice
from game.rules.events import Log, visible
from game.rules.scenario import Scenario
from game.rules.state import Game

RECENT_EVENTS = 400


class Session:
    def __init__(self, game: Game, recent: Log) -> None:
        self.recent = recent
        """The last events that the player saw, oldest first."""
        self.advised = False
        """Whether the player has asked for advice."""
        self.trouble: str | None = None
        """Why the game is not on disk, for as long as it is not."""
        self._show(game)

    @classmethod
    def unsaved(cls, scenario: Scenario, seed: str) -> "Session":
        game, log = table.begin(scenario, seed)
        return cls(game, visible(log))

    def _show(self, game: Game) -> None:
        self.game = game
        self.view = engine.view(game)
        self.offer = engine.offer(self.view)
        self.default = None if game.outcome else engine.default(self.view)

    def decide(self, choice: Choice) -> Log:
        """Make a choice and return what the player sees of it. Raises `IllegalChoice`."""
        game, log = table.decide(self.game, choice)
        seen = visible(log)
        self.recent = (self.recent + seen)[-RECENT_EVENTS:]
        self._show(game)
        return seen

    def mark_advised(self) -> None:
        self.advised = True

    def close(self) -> None:
        """Let go of the slot."""
