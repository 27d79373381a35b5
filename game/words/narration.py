"""Any event as a line of the log."""

from game.rules.event_log import Event, GameEnded, Log
from game.rules.game_state import Outcome, View
from game.words import fight_log, plan_log, run_log, trigger_log  # noqa: F401 (they register their events)
from game.words.endings import ending
from game.words.told import Told, narrate
from game.words.voyage import all_words  # noqa: F401 (so does this)


def tell(event: Event, view: View) -> Told | None:
    """None for an event that needs no words. `view` is any of this game's, at or after the event."""
    if isinstance(event, GameEnded):
        return Told(ending(Outcome(event.won, event.reason), view), "good" if event.won else "bad")
    return narrate(event, view)


def tell_all(events: Log, view: View) -> list[Told]:
    return [told for event in events if (told := tell(event, view))]
