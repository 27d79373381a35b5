"""The last picture of a fight, which the game itself has already put away."""

from game.ai import table
from game.rules.choice import Choice
from game.rules.events import Log
from game.rules.fight.events import FightEnded
from game.rules.fight.sight import as_seen
from game.rules.record import Record
from game.rules.state import Game, View


def end_of_fight(events: Log) -> int:
    """How many of these events lead up to a fight's end; 0 if none ended."""
    return next((n for n, event in enumerate(events, 1) if isinstance(event, FightEnded)), 0)


def last_picture(before: Game, seen: View, choice: Choice) -> View:
    """`seen`, the player's view of `before`, with its fight as this choice leaves it."""
    game = before.copy()
    fight = game.fight
    assert fight
    table.advance(game, choice, Log())
    picture = Record.copy(seen)
    picture.fight = as_seen(fight, "player")
    return View(picture)
