"""The last picture of a fight, which the game itself has already put away."""

from game.rules.events import Log
from game.rules.fight.events import FightEnded
from game.rules.fight.state import Fight
from game.rules.fight.visibility import as_seen
from game.rules.record import Record
from game.rules.state import View


def end_of_fight(events: Log) -> int:
    """How many of these events lead up to a fight's end; 0 if none ended."""
    return next((n for n, event in enumerate(events, 1) if isinstance(event, FightEnded)), 0)


def last_picture(seen: View, ended: Fight) -> View:
    """The player's view from before a fight's last decision, with the fight as it ended."""
    picture = Record.copy(seen)
    picture.fight = as_seen(ended, "player")
    return View(picture)
